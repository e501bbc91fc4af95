/* What a recorder has written, read so that any variable can be looked up at any time. Times are
 * indices of runs. docs/dev/recording.md has the format. */
#pragma once

#include "serpentine/judge/recording.h"

typedef struct {
    size_t time;
    int32_t value;
} Assignment;

/* A number of the program's, such as "bfs:q[-1].x". Each line has one too, which is named by its
 * number, and counts its runs. */
typedef struct {
    char *name;
    GArray *assignments;
    GArray *rises; /* of size_t: the times at which it went up by one */
} Variable;

typedef struct {
    GArray *runs;         /* of LineRun */
    GPtrArray *variables; /* in the order in which they first got a value */
    GHashTable *by_name;
    bool is_cut; /* the program ran more lines */
    bool has_crashed;
    bool has_overrun; /* a limit of the judge's */
} Tape;

/* Reads as far as the text makes sense, and stays within the source's lines. */
Tape tape_read(const char *text, size_t line_count);
void tape_free(Tape *tape);

/* These take a variable that does not exist, which is 0 and never rises. */
Assignment tape_assignment(const Tape *tape, const char *name, size_t time);
const GArray *tape_rises(const Tape *tape, const char *name);

static inline int32_t tape_value(const Tape *tape, const char *name, size_t time)
{
    return tape_assignment(tape, name, time).value;
}

/* A name as the source spells it, without its function. The caller frees it. */
char *variable_spelling(const char *name);

static inline bool names_line(const char *name)
{
    return is_digit(*name);
}
