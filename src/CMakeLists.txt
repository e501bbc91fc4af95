add_compile_options(-Wconversion)

if(WIN32)
    # There, isnan and g_chmod themselves would give these warnings.
    add_compile_options(-Wno-float-conversion -Wno-sign-conversion)
    set(other_system posix)
    set(font_library freetype2)
else()
    set(other_system windows)
    set(font_library fontconfig)
endif()

# Each folder is a library, serpentine_FOLDER, of its C files but main.c and the other system's.
function(add_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/(main|system_fonts|wayland|x11)\\.c$|^platform/${other_system}/")
    add_library(serpentine_${name} STATIC ${sources})
    target_include_directories(serpentine_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(serpentine_${name} PUBLIC ${ARGN})
endfunction()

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
pkg_check_modules(PLUMBING REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68 jansson>=2.11)
# With these, GLib warns of any call that its least version lacks.
target_compile_definitions(PkgConfig::PLUMBING INTERFACE
    GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68 GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68)

add_folder(platform PkgConfig::PLUMBING)
target_include_directories(serpentine_platform PRIVATE platform)
# glibc declares the processors that a process may use only under this.
target_compile_definitions(serpentine_platform PRIVATE _GNU_SOURCE)
add_folder(core serpentine_platform)
add_folder(puzzles serpentine_core)
add_folder(load serpentine_core)
target_include_directories(serpentine_puzzles PRIVATE puzzles)
target_include_directories(serpentine_load PRIVATE load)
add_folder(judge serpentine_load)
target_include_directories(serpentine_judge PRIVATE judge)
embed_folder(serpentine_judge harnesses *.*)
add_folder(odds serpentine_core m)
add_folder(cli serpentine_judge serpentine_odds)
target_compile_definitions(serpentine_cli PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")

add_executable(serpentine cli/main.c)
target_link_libraries(serpentine PRIVATE serpentine_cli serpentine_puzzles)

if(NOT SERPENTINE_GUI)
    return()
endif()

find_package(Threads REQUIRED)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET GLOBAL
    sdl2>=2.0.10 SDL2_ttf>=2.0.18 cairo-pdf>=1.16 libpng>=1.6.22 zlib ${font_library} cgif>=0.2.0)

add_folder(app serpentine_cli serpentine_odds Threads::Threads m)
# Its own headers are named from its top. The tests use them too; the lint keeps other folders out.
target_include_directories(serpentine_app PUBLIC app)
add_folder(render serpentine_app PkgConfig::DRAWING)
add_folder(window serpentine_render)
embed_folder(serpentine_app scenarios *.in *.out)
embed_folder(serpentine_render fonts *.otf *.ttf)

# The lookup of fonts is built here, so that the headless command needs no fontconfig.
file(GLOB font_lookup RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} platform/*/system_fonts.c)
list(FILTER font_lookup EXCLUDE REGEX "^platform/${other_system}/")
target_sources(serpentine_render PRIVATE ${font_lookup})

# Xlib stays out of the headless command too.
if(UNIX AND NOT APPLE)
    pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET GLOBAL x11)
    target_sources(serpentine_window PRIVATE platform/posix/wayland.c platform/posix/x11.c)
    target_link_libraries(serpentine_window PRIVATE PkgConfig::XLIB ${CMAKE_DL_LIBS})
    target_compile_definitions(serpentine_window PRIVATE HAVE_X11)
endif()

add_executable(serpentine-gui window/main.c)
target_link_libraries(serpentine-gui PRIVATE serpentine_window serpentine_puzzles)
