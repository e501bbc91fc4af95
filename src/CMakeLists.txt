add_compile_options(-Wconversion)

# Each folder is a library, serpentine_FOLDER, of all its C files but main.c.
function(add_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(serpentine_${name} STATIC ${sources})
    target_include_directories(serpentine_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(serpentine_${name} PUBLIC ${ARGN})
endfunction()

add_folder(core)
add_folder(puzzles serpentine_core)
add_folder(load serpentine_core)
add_folder(judge serpentine_load)
# glibc offers pipe2, which is in POSIX 2024, and the processors that we may use only under this.
target_compile_definitions(serpentine_judge PRIVATE _GNU_SOURCE)
add_folder(odds serpentine_core m)
add_folder(cli serpentine_judge serpentine_odds)
target_compile_definitions(serpentine_cli PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")

add_executable(serpentine cli/main.c)
target_link_libraries(serpentine PRIVATE serpentine_cli serpentine_puzzles)

if(NOT SERPENTINE_GUI)
    return()
endif()

# Builds the files of a top-level folder that match the patterns into `target`, as embedded_FOLDER.
function(embed_folder target name)
    set(folder ${PROJECT_SOURCE_DIR}/${name})
    set(script ${PROJECT_SOURCE_DIR}/scripts/embed.cmake)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
    list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    list(JOIN files "|" joined)
    add_custom_command(OUTPUT embedded_${name}.c DEPENDS ${paths} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=embedded_${name} -DFOLDER=${folder} -DFILES=${joined}
                -DOUTPUT=embedded_${name}.c -P ${script})
    target_sources(${target} PRIVATE embedded_${name}.c)
endfunction()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf cairo fontconfig cgif)

add_folder(app serpentine_cli serpentine_odds Threads::Threads m)
add_folder(render serpentine_app PkgConfig::DRAWING)
add_folder(window serpentine_render)
embed_folder(serpentine_app scenarios *.in *.out)
embed_folder(serpentine_render fonts *.otf *.ttf)

add_executable(serpentine-gui window/main.c)
target_link_libraries(serpentine-gui PRIVATE serpentine_window serpentine_puzzles)
