/* The JSON file in which Competitive Companion and cph keep a problem's tests. */
#pragma once

#include "serpentine/core/diagnostic.h"

#include <jansson.h>

/* Fails for such a text that is too long to parse. */
bool test_list_fits(const GString *text, Diagnostic *error);

/* The `tests` of such a text, each with a string `input`; NULL for any other text. */
json_t *test_list_parse(const GString *text);

bool file_is_test_list(const char *path);
