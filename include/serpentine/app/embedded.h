/* Files that are built into the program, so that it works from any folder. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;           /* its path within the folder that it came from */
    const unsigned char *bytes; /* followed by a NUL */
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; /* in order of name */
    size_t count;
} EmbeddedFolder;

extern const EmbeddedFolder embedded_scenarios;
extern const EmbeddedFolder embedded_fonts;

/* NULL if the folder has no such file. */
const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *name);
