/* The two forms in which `serpentine analyze` prints a board's odds. */
#pragma once

#include "serpentine/core/puzzle.h"
#include "serpentine/odds/odds.h"

/* One object, on one line. */
void analyze_add_json(const Odds *odds, const Scenario *scenario, Buffer *out);

/* `name` heads the report. */
void analyze_add_text(const Odds *odds, const Scenario *scenario, const char *name, bool colour,
                      Buffer *out);
