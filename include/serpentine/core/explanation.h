/* A wrong answer, put into words and onto the board. It tells what the answer claims and what the
 * rules give; how the program got there cannot be known from an answer, and is never guessed. */
#pragma once

#include "serpentine/core/trace.h"

typedef enum {
    CELL_EXTRA,   /* the answer has it and should not: + */
    CELL_MISSING, /* the answer lacks it: − */
    CELL_CLAIMED, /* where the answer puts a pawn, or ends the game */
} CellMarkKind;

typedef struct {
    Cell cell; /* on the board, or the start cell beside it */
    CellMarkKind kind;
    int32_t pawn; /* whose cell is claimed */
} CellMark;

struct Explanation {
    char sentence[200]; /* "It marks 2 cells too many (+)."; safe to show */
    size_t steps;       /* where the playhead should go: after so many steps */
    CellMark *marks;
    size_t mark_count;
    size_t mark_capacity;
};

/* `output` may be any string at all. The trace's scenario must be valid. */
void explanation_init(Explanation *explanation, const Trace *trace, const char *output);
void explanation_free(Explanation *explanation);

/* For the puzzles. */

void explanation_say(Explanation *explanation, const char *format, ...) G_GNUC_PRINTF(2, 3);
void explanation_mark(Explanation *explanation, CellMark mark);

/* The first run of anything but white space from `at` on. Empty when there is none. */
Span output_word(const char *output, size_t at);
