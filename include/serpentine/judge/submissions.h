/* Finds a class's programs in files and folders, and says whose each is. */
#pragma once

#include "serpentine/core/progress.h"
#include "serpentine/core/puzzle.h"

/* Another file of the student's, which the program includes or imports. */
typedef struct {
    char *name; /* as the program knows it: "util.h" */
    char *path;
} Helper;

typedef struct {
    char *name; /* the student's, or else the file's; UTF-8, but it may hold control characters */
    char *path;
    GArray *helpers; /* of Helper; may be NULL */
} Submission;

/* The Submissions in the natural order of their names, none twice. Whatever is not a source file is
 * passed over, but `idle` gets the paths of the students' folders that hold none. `paths` ends in
 * NULL; the other arguments may be NULL. */
GArray *submissions_find(const char *const *paths, const Puzzle *puzzle, GPtrArray *idle,
                         const Progress *progress);
