# The programs of scripts/bench. They are no tests, so only the target `bench` builds them.
add_custom_target(bench)
add_compile_options(-O3) # as the product, against which the baselines are held
add_dependencies(bench serpentine)

function(add_bench_program name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${ARGN})
    add_dependencies(bench bench_${name})
endfunction()

add_bench_program(empty baselines/empty.c)
add_bench_program(scanf_race baselines/scanf_race.c)

add_library(bench_support STATIC EXCLUDE_FROM_ALL inputs.c measure.c process.c table.c)
target_link_libraries(bench_support PUBLIC serpentine_core m)
target_compile_definitions(bench_support PUBLIC SERPENTINE_PATH="$<TARGET_FILE:serpentine>"
                                                SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A child's peak memory counts its parent's, so this one links nothing that draws.
add_bench_program(commands commands.c)
target_link_libraries(bench_commands PRIVATE bench_support)
target_compile_definitions(bench_commands PRIVATE EMPTY_PATH="$<TARGET_FILE:bench_empty>"
                                                  SCANF_RACE_PATH="$<TARGET_FILE:bench_scanf_race>")

if(SERPENTINE_GUI)
    add_bench_program(frames frames.c viewer.c)
    add_bench_program(memory memory.c viewer.c)
    foreach(program bench_frames bench_memory)
        target_link_libraries(${program} PRIVATE bench_support serpentine_render serpentine_puzzles)
    endforeach()

    add_bench_program(exports exports.c)
    target_link_libraries(bench_exports PRIVATE bench_support)
    add_dependencies(bench_exports serpentine-gui)

    if(TARGET PkgConfig::XLIB)
        add_bench_program(idle idle.c)
        target_link_libraries(bench_idle PRIVATE bench_support PkgConfig::XLIB)
        add_dependencies(bench_idle serpentine-gui)
    endif()
endif()
