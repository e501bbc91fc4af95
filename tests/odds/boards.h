/* Boards for the tests of the odds, and assertions about their figures. */
#pragma once

#include "serpentine/odds/odds.h"
#include "support/cases.h"
#include "support/testing.h"

/* What rounding may do to a chance after a few steps. */
#define ROUNDING (REAL_IS_WIDE ? 1e-18 : 1e-15)

/* The longest run of sixes whose wait is within reach: all that fit a board, or 10^280 throws. */
enum { MOST_SIXES = REAL_IS_WIDE ? 416 : 360 };

#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)

/* The quantity must be known, and right to 14 digits, or 11 in a double. */
#define assert_figure(quantity, expected) check_figure(quantity, expected, __FILE__, __LINE__)

void check_near(Real actual, Real expected, Real tolerance, const char *file, int line);
void check_figure(Quantity quantity, Real expected, const char *file, int line);

/* The odds of a case, which this frees. The caller frees the odds. */
Odds odds_of_case(Case loaded);
Odds odds_of_text(const char *text);

/* `settings` is whole lines, and `jumps` is lines of "from to". */
Odds odds_of_race(const char *settings, const char *jumps);

/* A race that only `sixes` sixes in a row can finish: every other throw leads back to the start. */
Odds odds_of_sixes(int sixes, int players);
