/* Scenarios for tests, read with the built-in puzzles. The caller frees each with case_free. */
#pragma once

#include "serpentine/load/files.h"

#define CASES_DIR SOURCE_DIR "/tests/cases"
#define SCENARIOS_DIR SOURCE_DIR "/scenarios"

extern const LoadOptions default_load_options;

/* Returns a reader's first case, whatever its status, and closes the reader. */
Case first_case(Reader *reader);

/* The first case of a text, whatever its status. */
Case case_from_text(const char *text);

/* The same, but the test fails unless the case can be played. */
Case playable_case(const char *text);
