/* Finds where a program keeps its pawn, its head, or its search's cell and throws. */
#pragma once

#include "lesson.h"
#include "tape.h"

#include "diagnose/positions.h"

/* When a probe is read. The last is for a position that is handed on, as to a recursive call. */
typedef enum { ON_BEAT, BEFORE_NEXT_BEAT, ON_NEXT_BEAT, TIMING_COUNT } Timing;

/* One way to read positions off a tape. Its names are borrowed from the one that it was learnt on.
 */
typedef struct {
    const char *beat;             /* rises once a position: a line, a clock, a queue's size */
    const char *names[MAX_PAWNS]; /* the row and the column, each pawn's cell, or cell and throws */
    const char *top;              /* the line with which each beat's step begins */
    size_t first_set;             /* in the lesson, when it got its first position... */
    size_t early_beats[2]; /* ...and its second and third beats, if it first saw a search's start */
    Timing timing;
    int32_t shift; /* makes a value into our number for it */
    int32_t extra_throws;
    bool is_spot;    /* it has a row and a column */
    bool is_indexed; /* the throws are in a table by cell, and the name is that of any entry */
    bool is_rough;   /* it has not been seen to follow a search over a jump */
    bool sees_end;   /* it shows the move that is blocked, or the goal of a search */
} Probe;

/* Adds every Probe that follows the whole of a game. One explanation may be the mirror image of
 * another, so with `has_rivals` a row must also be what the program indexes first. */
void probes_learn(GArray *probes, const Tape *tape, const Trace *game, Lesson lesson,
                  bool has_rivals);

/* The caller frees their items. */
Positions probe_read(const Probe *probe, const Tape *tape, const Trace *game);

/* How well these positions speak for their program. */
int64_t probe_merit(const Probe *probe, const Tape *tape, const Positions *positions);

/* "Your head is (`nx`, `ny`), counted from 0." The caller frees it. */
char *probe_describe(const Probe *probe, const Scenario *scenario);
