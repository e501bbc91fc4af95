/* The parts of a scenario that several puzzles write alike: a grid of tiles, throws of a die, and
 * timed moves such as "4 L". */
#pragma once

#include "serpentine/core/scanner.h"

/* Reads the numbers of rows and columns, which a refusal calls by these names. */
bool grid_scan_size(Scanner *scanner, Scenario *scenario, const char *rows_name,
                    const char *cols_name);

/* Fills a sized scenario's tiles from a row a line, or from one line that holds them all. */
bool grid_scan(Scanner *scanner, Scenario *scenario);

void grid_format(const Scenario *scenario, bool spaced, GString *out);

static inline bool is_throw(char letter)
{
    return letter >= '1' && letter <= '0' + DIE_FACES;
}

/* Reads throws up to the end of the scenario. */
bool throws_scan_all(Scanner *scanner, Scenario *scenario);

/* Reads the `count` throws that the text has promised. */
bool throws_scan_counted(Scanner *scanner, Scenario *scenario, size_t count);

/* Adds the first `count` throws, parted by spaces. */
void throws_format(const Scenario *scenario, size_t count, GString *out);

/* Reads `count` pairs of a time and a symbol, and puts them in order of time. */
bool timed_moves_scan(Scanner *scanner, Scenario *scenario, size_t count);
void timed_moves_format(const Scenario *scenario, GString *out);
