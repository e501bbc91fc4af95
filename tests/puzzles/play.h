/* Assertions about the game that a scenario's text plays. */
#pragma once

#include "support/testing.h"

#include <stdbool.h>

/* `answer` is NULL for a game that has none. */
void assert_ending(const char *text, const char *outcome, const char *answer);

/* The members of the JSON state after so many steps, with ' written for ". */
void assert_state(const char *text, size_t steps, const char *members);

/* The sentence of a step, counted from 1, holds these words. */
void assert_told(const char *text, size_t step, const char *words);

void assert_noted(const char *text, const char *words);

/* Whether any step shows the situation of this name, which the puzzle must have. */
bool game_shows(const char *text, const char *situation);
