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
add_folder(cli serpentine_judge)
target_compile_definitions(serpentine_cli PRIVATE SERPENTINE_VERSION="${PROJECT_VERSION}")

add_executable(serpentine cli/main.c)
target_link_libraries(serpentine PRIVATE serpentine_cli serpentine_puzzles)
install(TARGETS serpentine RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
