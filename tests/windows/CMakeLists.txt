# The tests of a cross build, which scripts/windows runs under wine. A test program takes part once
# it is named here; docs/dev/packaging.md says why the others do not.

# Built for Windows.
set(portable
    core/board core/generate core/routes core/text
    puzzles/apples puzzles/conformance puzzles/explain puzzles/mistakes puzzles/race
    puzzles/shortest puzzles/snake puzzles/zigzag
    load/answers load/dressed load/folders load/forms load/limits load/mistakes load/pasted
    load/refused load/settings
    judge/compare judge/fairness
    odds/figures odds/limits odds/simulation
    app/animation app/cases app/editing app/input app/layout app/panels app/playback
    app/preferences app/recovery app/saving app/view
    render/canvas render/text
    windows/command windows/files windows/process)

# Built for Linux, where they have a shell and the tools of X11, and driving the zip's programs.
set(driving
    cli/analyze cli/gen cli/puzzles cli/run cli/usage render/files
    window/window wine/both wine/window)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(tests ${PROJECT_SOURCE_DIR}/tests)
list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# cmocka declares its formats as Microsoft's, though it is built with the standard ones.
add_compile_options(-Wno-format)

# Makes helpers_FOLDER of the folder's C files that are neither tests nor only for POSIX.
function(add_helpers folder)
    file(GLOB sources CONFIGURE_DEPENDS ${tests}/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/test_[^/]*$|/support/posix.c$|_main.c$")
    add_library(helpers_${folder} STATIC ${sources})
    target_link_libraries(helpers_${folder} PUBLIC ${ARGN})
endfunction()

add_helpers(support serpentine_render serpentine_puzzles PkgConfig::CMOCKA)
target_include_directories(helpers_support PUBLIC ${tests})
target_compile_definitions(helpers_support PUBLIC SOURCE_DIR="Z:${PROJECT_SOURCE_DIR}"
                           SUBJECT_PATH="Z:$<TARGET_FILE:subject>")
foreach(folder puzzles load odds app windows)
    add_helpers(${folder} helpers_support)
endforeach()
add_helpers(render helpers_app)

add_library(manifest OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/command.rc)
add_executable(subject subject_main.c)
target_link_libraries(subject PRIVATE manifest serpentine_platform)

foreach(test IN LISTS portable driving)
    string(REPLACE / _ program test_${test})
    if(test IN_LIST portable)
        string(REPLACE / /test_ source ${test}.c)
        get_filename_component(folder ${test} DIRECTORY)
        add_executable(${program} ${tests}/${source})
        target_link_libraries(${program} PRIVATE manifest
                              $<TARGET_NAME_IF_EXISTS:helpers_${folder}> helpers_windows)
        add_test(NAME ${test} COMMAND ${program})
        set_tests_properties(${test} PROPERTIES ENVIRONMENT WINEPATH=${libraries}/bin)
    else()
        add_test(NAME ${test} COMMAND ${SERPENTINE_LINUX_BUILD}/tests/${program})
    endif()
    set_tests_properties(${test} PROPERTIES TIMEOUT 600)
    if(test MATCHES window[/_]|/window$)
        set_tests_properties(${test} PROPERTIES RESOURCE_LOCK display)
    endif()
endforeach()
