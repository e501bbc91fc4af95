/* A folder of slides, step-0000.png and so on, that changes only once all of them are written. */
#pragma once

#include "serpentine/core/diagnostic.h"

typedef struct {
    const char *path;
    bool is_new;     /* so it goes again if nothing is put into it */
    size_t first;    /* the step of the first slide */
    int digits;      /* of each slide's number */
    char *staging;   /* a hidden folder inside it for slides to wait in; NULL until it is needed */
    size_t staged;   /* how many slides are there */
    GPtrArray *held; /* the GBytes of those that follow, which wait in memory */
    size_t held_bytes;
} SlideFolder;

/* Makes the folder if need be, for the slides of steps `first` to `last`. Call slide_folder_close
 * whether or not this succeeds. */
bool slide_folder_open(SlideFolder *folder, const char *path, size_t first, size_t last,
                       Diagnostic *error);
bool slide_folder_add(SlideFolder *folder, const GString *png, Diagnostic *error);

/* Puts the slides in place, and removes those left over from an earlier export. On success `report`
 * tells of these, and of any file that had to make way. */
bool slide_folder_commit(SlideFolder *folder, Diagnostic *report);

/* Takes away whatever was not committed. */
void slide_folder_close(SlideFolder *folder);
