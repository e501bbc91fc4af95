find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC serpentine_puzzles serpentine_load PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tells the tests where a program is, as the string `macro`, and has it built before them.
function(offer_program target macro)
    if(TARGET ${target})
        target_compile_definitions(test_support INTERFACE ${macro}="$<TARGET_FILE:${target}>")
        set(programs_for_tests ${programs_for_tests} ${target} PARENT_SCOPE)
    endif()
endfunction()

if(SERPENTINE_GUI)
    pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
    add_executable(xdnd_drop tools/xdnd_drop.c)
    target_link_libraries(xdnd_drop PRIVATE PkgConfig::X11)
endif()

# Solutions with planted bugs. They start thousands of times, so they go without the sanitizers.
foreach(puzzle zigzag race snake)
    add_executable(subject_${puzzle} subjects/${puzzle}.c)
    set_target_properties(subject_${puzzle} PROPERTIES LINK_OPTIONS ""
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_compile_options(subject_${puzzle} PRIVATE -fno-sanitize=all)
    string(TOUPPER ${puzzle} name)
    offer_program(subject_${puzzle} ${name}_SUBJECT_PATH)
endforeach()

offer_program(serpentine SERPENTINE_PATH)
offer_program(serpentine-gui SERPENTINE_GUI_PATH)
offer_program(xdnd_drop XDND_DROP_PATH)

# Each FOLDER/test_NAME.c is the program test_FOLDER_NAME and the test FOLDER/NAME. The folder's
# other C files are helpers that its tests share.
function(add_test_folder folder)
    set(libraries serpentine_${folder} test_support)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(helpers_${folder} STATIC ${helpers})
        target_link_libraries(helpers_${folder} PUBLIC ${libraries})
        set(libraries helpers_${folder})
    endif()

    foreach(source IN LISTS tests)
        string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name "${source}")
        set(target test_${folder}_${name})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${libraries})
        if(programs_for_tests AND folder MATCHES "^(cli|judge|render|window)$")
            add_dependencies(${target} ${programs_for_tests})
        endif()
        add_test(NAME ${folder}/${name} COMMAND ${target})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
    if(TARGET serpentine_${folder})
        add_test_folder(${folder})
    endif()
endforeach()

# Exports are tested as shell lines, as the other commands are, and the canvas by driving the app.
if(TARGET helpers_render)
    target_link_libraries(helpers_render PUBLIC helpers_cli helpers_app)
endif()

add_subdirectory(fourth)
add_subdirectory(fuzz)
add_subdirectory(bench)
