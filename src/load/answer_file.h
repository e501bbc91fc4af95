/* Finds the file that holds the answers to a scenario file, and shares it out among the cases. */
#pragma once

#include "pasted/lines.h"

/* A zeroed one is no file. */
typedef struct {
    char *path;
    GString *text; /* in the plain form; NULL if the file could not be read */
    Diagnostic error;
    char *rival; /* the path of an output beside it that says something else, or NULL */
    Page *page;  /* NULL until it has to be shared out */
    size_t at;   /* NOWHERE once a case without an answer has lost the place */
} AnswerFile;

void answer_file_find(AnswerFile *file, const char *input);

/* For answers that come without a file. */
void answer_file_set(AnswerFile *file, const GString *bytes);

/* Gives the next case its answer, unless it has one. Refuses it if the file cannot be read. */
void answer_file_take(AnswerFile *file, Case *loaded, bool is_last, const LoadOptions *options,
                      Progress *progress);

void answer_file_free(AnswerFile *file);
