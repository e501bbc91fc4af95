/* A scenario's moves as text: throws of a die, or timed moves such as "4 L". */
#pragma once

#include "serpentine/core/scanner.h"

static inline bool is_throw(char letter)
{
    return letter >= '1' && letter <= '0' + DIE_FACES;
}

/* Reads throws up to the end of the scenario. */
bool throws_scan_all(Scanner *scanner, Scenario *scenario);

/* Reads the `count` throws that the text has promised. */
bool throws_scan_counted(Scanner *scanner, Scenario *scenario, size_t count);

/* Adds the first `count` throws, parted by spaces. */
void throws_format(const Scenario *scenario, size_t count, Buffer *out);

/* Reads `count` pairs of a time and a symbol, and puts them in order of time. */
bool timed_moves_scan(Scanner *scanner, Scenario *scenario, size_t count);
void timed_moves_format(const Scenario *scenario, Buffer *out);
