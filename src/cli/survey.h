/* Every case under the paths of a command line, one by one and in order. */
#pragma once

#include "case_stream.h"
#include "serpentine/load/files.h"

/* A case with its name, or else a path that turned out to hold none. It outlives its file. */
typedef struct {
    bool is_empty_path;
    Case loaded;
    char *name;         /* "FILE", or "FILE#2" for one of several */
    const char *file;   /* borrowed from the survey */
    size_t file_number; /* from 1 */
} NamedCase;

typedef struct {
    const Invocation *invocation;
    Console *console;
    CaseFiles files;
    size_t *path_ends;  /* for each path, the number of files up to its last */
    size_t passed_over; /* files that are not cases, so far */

    size_t path;
    bool path_has_case;
    size_t opened; /* how many files */
    bool is_reading;
    CaseStream stream;
} Survey;

void survey_open(Survey *survey, const Invocation *invocation, Console *console);
void survey_close(Survey *survey);

/* The caller frees the case. */
bool survey_next(Survey *survey, NamedCase *named);
void named_case_free(NamedCase *named);
