/* A board's tiles as rows of text. */
#pragma once

#include "serpentine/core/scanner.h"

/* Reads the numbers of rows and columns, which a refusal calls by these names. */
bool grid_scan_size(Scanner *scanner, Scenario *scenario, const char *rows_name,
                    const char *cols_name);

/* Fills a sized scenario's tiles from a row a line, or from one line that holds them all. */
bool grid_scan(Scanner *scanner, Scenario *scenario);

void grid_format(const Scenario *scenario, bool spaced, Buffer *out);
