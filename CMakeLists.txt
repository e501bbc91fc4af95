# `ctest --no-tests` came in 3.17, and the hooks that make the Debian package in 3.19.
cmake_minimum_required(VERSION 3.19)
project(serpentine VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "A visualizer and judge for snakes-and-ladders and snake puzzles")

option(SERPENTINE_GUI "Build the window, which needs SDL2, SDL2_ttf, cairo, cgif and fontconfig" ON)
option(SERPENTINE_WERROR "Treat the compiler's warnings as errors" OFF)
option(SERPENTINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SERPENTINE_SANITIZE_THREADS "Build with ThreadSanitizer instead" OFF)
option(BUILD_TESTING "Build the tests, which need cmocka" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)

# POSIX 2008, and the type of a directory entry, which saves a stat for each file of a folder.
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wwrite-strings -Wvla)
if(SERPENTINE_WERROR)
    add_compile_options(-Werror)
endif()
if(SERPENTINE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
elseif(SERPENTINE_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(APPLE)
    # Without it, _XOPEN_SOURCE hides all that macOS adds to POSIX, such as flock.
    add_compile_definitions(_DARWIN_C_SOURCE)
elseif(WIN32)
    enable_language(RC)
    # Windows 10, and as much stack as Linux gives.
    add_compile_definitions(_WIN32_WINNT=0x0A00)
    add_link_options(LINKER:--stack,8388608)
    set(for_system /windows)
endif()

add_subdirectory(src)
add_subdirectory(packaging${for_system})

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests${for_system})
endif()
