/* Decides by content which puzzle a scenario belongs to, and where one begins and ends. */
#pragma once

#include "lines.h"

/* How well the text at a line fits the form of a puzzle that is read in any layout. */
typedef enum {
    FIT_NONE,
    FIT_NUMBERS,    /* the puzzle has no tiles, so any numbers might do */
    FIT_FIRST_LINE, /* the first line has the right count of numbers */
    FIT_ONE_LINE,   /* the puzzle has no tiles, and a line of many numbers reads as it */
    FIT_TILES,      /* the puzzle's tiles follow the numbers */
    FIT_EXACT,      /* ...and there are as many numbers as it opens with */
} Fit;

/* The nearest of the puzzles that are read in any layout. NULL if none fits at all. */
const Puzzle *nearest_loose_puzzle(const Page *page, Line first, Fit *best);

/* The nearest of those that are known by their shape, when that of the others had this `fit` and
 * was refused at `refused_at`. NULL unless one of them reads further. */
const Puzzle *nearest_shaped_puzzle(const Page *page, Line first, Fit fit, size_t refused_at);

/* Whether a whole scenario begins at `line`. If not, `why_not` may get the likeliest reason,
 * unless it is NULL. */
bool opens_scenario(const Page *page, Line line, Diagnostic *why_not);

/* The same, but not for what could as well be moves: many of those read as a tiny scenario. */
bool opens_surely(const Page *page, Line line);

/* Whether the lines from here on keep to some exact form for longer than other numbers would. */
bool opens_damaged(const Page *page, Line line);

/* What a scanner needs to find the end of a list of moves. */
typedef struct {
    const Page *page;
    const MoveKind *moves;
} ListContext;

/* A scanner's `find_list_end`: a list ends where the next case, or anything but data, begins. */
size_t find_list_end(const Scanner *scanner, size_t counted_end);
