/* Decides by content which puzzle a scenario belongs to, and where one begins and ends. */
#pragma once

#include "lines.h"
#include "serpentine/load/reader.h"

typedef struct {
    Page page;
    const LoadOptions *options;
} Surroundings;

/* How well the text at a line fits a puzzle's form. */
typedef enum {
    FIT_NONE,
    FIT_NUMBERS,    /* the puzzle has no tiles, so any numbers might do */
    FIT_FIRST_LINE, /* the first line has the right count of numbers */
    FIT_ONE_LINE,   /* the puzzle has no tiles, and a line of many numbers reads as it */
    FIT_TILES,      /* the puzzle's tiles follow the numbers */
    FIT_EXACT,      /* ...and there are as many numbers as it opens with */
} Fit;

Fit recognise_fit(const Page *page, Line line, const Puzzle *puzzle);

/* Whether a whole scenario begins at `line`. If not, `why_not` has the likeliest reason. */
bool recognise_opening(const Surroundings *surroundings, Line line, Diagnostic *why_not);

/* The same, but not for what could as well be throws: many of those read as a tiny scenario. */
bool recognise_sure_opening(const Surroundings *surroundings, Line line);

/* A scanner at `at`, whose lists end where the next case, or anything but data, begins. */
Scanner recognise_scanner(const Surroundings *surroundings, size_t at, Diagnostic *error,
                          Notes *notes);

/* Gives `error` a hint that lists every puzzle's form. */
void recognise_hint_forms(const Registry *registry, Diagnostic *error);
