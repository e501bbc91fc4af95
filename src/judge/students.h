/* Sorts the files of a class by whose they are. */
#pragma once

#include "serpentine/core/progress.h"

#include <glib.h>

/* From the least like a program to the most. */
typedef enum { SENT_PAPERWORK, SENT_UNKNOWN, SENT_ARCHIVE, SENT_HEADER, SENT_SOURCE } SentKind;

typedef struct {
    char *path;
    char *name;      /* within the student's files, parted by '/' on every system */
    char *site_name; /* the same with what the site may have added, or NULL */
    SentKind kind;
    char *text;     /* NULL until it is needed */
    bool is_helper; /* another file uses it */
} SentFile;

typedef struct {
    char *name;
    char *id;         /* on the course's site; NULL unless the files are a download from there */
    char *path;       /* of the first file or folder */
    char *attempt;    /* the date of the files, if the site gives one */
    GPtrArray *files; /* of SentFile */
    bool is_loose;    /* one file in the class's own folder */
    bool holds_downloads; /* so it is a folder of other students */
} Student;

/* The Students, whose names all differ. See submissions_find. */
GPtrArray *students_find(const char *const *paths, const char *tests, const Progress *progress);

/* Those of what was taken for one student, but is a class. */
GPtrArray *students_within(const Student *class, const char *tests, const Progress *progress);

/* Whether it is an archive that no site has named after a student. */
bool is_archive_of_class(const char *path);
