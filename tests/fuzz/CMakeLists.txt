add_executable(test_fuzz_replay test_replay.c target.c)
target_link_libraries(test_fuzz_replay PRIVATE test_support)
add_test(NAME fuzz/replay COMMAND test_fuzz_replay)

# scripts/fuzz sets this, along with the compiler and the flags that libFuzzer needs.
if(SERPENTINE_FUZZ)
    add_executable(fuzz_load target.c)
    target_link_libraries(fuzz_load PRIVATE serpentine_puzzles serpentine_load)
    target_link_options(fuzz_load PRIVATE -fsanitize=fuzzer)
endif()
