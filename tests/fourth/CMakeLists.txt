# A puzzle that src/ has never heard of, and the `serpentine` command with it in its registry.
add_library(fourth STATIC fence.c registry.c)
target_link_libraries(fourth PUBLIC serpentine_puzzles)
add_executable(serpentine_with_fence main.c)
target_link_libraries(serpentine_with_fence PRIVATE fourth serpentine_cli)

function(add_fourth_test name)
    add_executable(test_fourth_${name} test_${name}.c)
    target_link_libraries(test_fourth_${name} PRIVATE fourth ${ARGN})
    add_test(NAME fourth/${name} COMMAND test_fourth_${name})
    set_tests_properties(fourth/${name} PROPERTIES TIMEOUT 300)
endfunction()

add_fourth_test(conformance test_support)
add_fourth_test(commands helpers_cli)
add_dependencies(test_fourth_commands serpentine_with_fence)
target_compile_definitions(test_fourth_commands
                           PRIVATE WITH_FENCE_PATH="$<TARGET_FILE:serpentine_with_fence>")
if(SERPENTINE_GUI)
    add_fourth_test(window helpers_app helpers_render)
endif()
