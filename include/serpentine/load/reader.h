/* The one way from bytes to solved cases, shared by files, standard input, drops and paste. */
#pragma once

#include "serpentine/core/game.h"
#include "serpentine/core/progress.h"
#include "serpentine/core/puzzle.h"

/* What one file may hold. A stray line is neither blank nor part of a scenario that was read. */
enum {
    MAX_FILE_MIB = 32,
    MAX_FILE_BYTES = MAX_FILE_MIB * 1024 * 1024,
    MAX_FILE_CASES = 100000,
    MAX_STRAY_LINES = 500000,
};

typedef struct {
    const Registry *registry;
    const Puzzle *puzzle;     /* NULL leaves it to the settings and the content */
    const char *const *rules; /* "key=value"; each overrides the puzzles that have that option */
    size_t rule_count;
    bool strict; /* accept only the judge's exact form, within the statement */
    /* A form of several boards is one case, as in a judge's run: its last board, with the others
     * as the earlier ones. `strict` implies it. */
    bool joins_boards;
    bool joins_calls; /* so are all the cases of a text, where a judge calls a method on each */
} LoadOptions;

typedef enum {
    CASE_SOLVED,
    CASE_LOOPS,   /* can be played, but has no answer */
    CASE_REFUSED, /* a bad scenario */
    CASE_ABSENT,  /* the file could not be read, or holds no scenario at all */
} CaseStatus;

typedef struct {
    CaseStatus status;
    bool is_past_limit; /* so the rest of its text was not read */
    bool is_only;       /* its text has no other case */
    bool is_bare;       /* ...and nothing else that saving over it would lose */
    size_t number;      /* within its text, from 1 */
    Scenario scenario;  /* these two are filled if case_is_playable */
    Solution solution;
    char *expected;    /* NULL when there is no expected answer */
    char *printed;     /* a program's answer that was pasted beside it, or NULL */
    char *answer_path; /* the file that it came from; NULL for a pasted answer, or none */
    Diagnostic error;  /* unless solved */
    Notes notes;
    size_t weight; /* how many of a file's cases it counts as: one a board, more for a long game */
} Case;

bool case_is_playable(const Case *loaded);
void case_free(Case *loaded);

/* Marks it as refused, and returns its diagnostic for the caller to word. */
Diagnostic *case_refuse(Case *loaded);

/* Checks that some puzzle accepts a "key=value" override. */
bool load_check_rule(const LoadOptions *options, const char *assignment, Diagnostic *error);

/* Applies the overrides in `options` to a scenario. */
bool load_apply_rules(const LoadOptions *options, Scenario *scenario, Diagnostic *error);

typedef struct Reader Reader;

/* Empties `bytes`. `options` must outlive the reader. */
Reader *reader_open(GString *bytes, const LoadOptions *options);
Reader *reader_open_string(const char *text, const LoadOptions *options);

/* A reader whose one case is absent for this reason. */
Reader *reader_open_failed(const Diagnostic *reason);

/* Copies the bytes of an answer file, which serves cases that have no pasted answer. */
void reader_set_answers(Reader *reader, const GString *bytes);

/* Whether there is an answer file. */
bool reader_has_answers(const Reader *reader);

/* Reports in bytes how far reader_next has come. Once `progress` is cancelled, the case that is
 * being read ends at once as CASE_ABSENT, and is the last. */
void reader_set_progress(Reader *reader, Progress *progress);

/* Reads and solves the next case, which the caller frees. There is always a first one. */
bool reader_next(Reader *reader, Case *loaded);

void reader_close(Reader *reader);

/* Reads the first case, which the caller frees, and closes the reader. */
Case reader_take_first(Reader *reader);
