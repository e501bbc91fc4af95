/* The one way from bytes to solved cases, shared by files, standard input, drops and paste. */
#pragma once

#include "serpentine/core/puzzle.h"
#include "serpentine/core/solution.h"

enum { MAX_FILE_MIB = 32, MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024 };

typedef struct {
    const Registry *registry;
    const Puzzle *puzzle;     /* NULL leaves it to the settings and the content */
    const char *const *rules; /* "key=value"; each overrides the puzzles that have that option */
    size_t rule_count;
    bool strict; /* accept only the judge's exact form, within the statement */
} LoadOptions;

typedef enum {
    CASE_SOLVED,
    CASE_LOOPS,   /* can be played, but has no answer */
    CASE_REFUSED, /* a bad scenario */
    CASE_ABSENT,  /* the file could not be read, or holds no scenario at all */
} CaseStatus;

typedef struct {
    CaseStatus status;
    size_t number;     /* within its text, from 1 */
    bool is_only;      /* its text has no other case */
    bool is_bare;      /* ...and nothing else that saving over it would lose */
    Scenario scenario; /* these two are filled if case_is_playable */
    Solution solution;
    char *expected;   /* NULL when there is no expected answer */
    Diagnostic error; /* unless solved */
    Notes notes;
} Case;

bool case_is_playable(const Case *loaded);
void case_free(Case *loaded);

/* Checks that some puzzle accepts a "key=value" override. */
bool load_check_rule(const LoadOptions *options, const char *assignment, Diagnostic *error);

/* Applies the overrides in `options` to a scenario. */
bool load_apply_rules(const LoadOptions *options, Scenario *scenario, Diagnostic *error);

typedef struct Reader Reader;

/* Takes over `bytes`. `options` must outlive the reader. */
Reader *reader_open(Buffer *bytes, const LoadOptions *options);
Reader *reader_open_string(const char *text, const LoadOptions *options);

/* A reader whose one case is absent for this reason. */
Reader *reader_open_failed(const Diagnostic *reason);

/* Takes over the bytes of an answer file, which serves cases that have no pasted answer. */
void reader_set_answers(Reader *reader, Buffer *bytes);

/* Whether an answer file is still serving its cases. */
bool reader_has_answers(const Reader *reader);

/* Reads and solves the next case, which the caller frees. There is always a first one. */
bool reader_next(Reader *reader, Case *loaded);

void reader_close(Reader *reader);

/* Reads the first case, which the caller frees, and closes the reader. */
Case reader_take_first(Reader *reader);
