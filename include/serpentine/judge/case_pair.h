/* Writes cases as pairs of .in and .out files. No content is ever written over. */
#pragma once

#include "serpentine/core/scenario.h"

/* The two files' contents. */
typedef struct {
    GString *input;
    GString *answer;
} CasePair;

/* The scenario must have an answer. Without settings, the input is the judge's exact form. */
void case_pair_init(CasePair *pair, const Scenario *scenario, bool with_settings);
void case_pair_free(CasePair *pair);

/* `stem` is a path without its extension. Returns the extension of a file that is in the way,
 * because it holds something else, or NULL. */
const char *case_pair_obstacle(const CasePair *pair, const char *stem);

/* Creates the files that are not there yet, each whole or not at all. */
bool case_pair_write(const CasePair *pair, const char *stem, Diagnostic *error);

/* Saves a scenario with its settings as FOLDER/PUZZLE-N.in and .out, under the first number that
 * is free or holds the same case. Returns the .in's path, which the caller frees, or NULL. */
char *failure_save(const Scenario *scenario, const char *folder, Diagnostic *error);
