/* Finds a class's students in files and folders, and what may be the program of each. */
#pragma once

#include "serpentine/judge/source.h"

/* A file that may be the program. */
typedef struct {
    char *name; /* these three as in Source */
    char *path;
    GArray *helpers;
    bool is_likely; /* it gets at the input, and is not named like a test */
} SentProgram;

/* What one student sent. */
typedef struct {
    char *name;          /* unlike any other; UTF-8, but it may hold control characters */
    GArray *candidates;  /* of SentProgram, the likeliest first */
    Diagnostic *problem; /* why there are none, or NULL */
    bool has_archive;
    bool is_download; /* from a course's site */
} Submission;

/* Whether it has more programs than one student is likely to send. */
bool submission_has_many_programs(const Submission *submission);

/* Fails for a path that is missing, or is an archive that no site has named after a student. */
bool submissions_check_path(const char *path, Diagnostic *error);

/* The Submissions in the natural order of their names. `paths` ends in NULL, and `tests` is a
 * folder that is no student's. All but `paths` may be NULL. */
GArray *submissions_find(const char *const *paths, const char *tests, const Puzzle *puzzle,
                         const Progress *progress);
