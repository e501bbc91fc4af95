/* Files that are built into the program, so that it works from any folder. */
#pragma once

#include <string.h>

typedef struct {
    const char *name;           /* its path within the folder that it came from */
    const unsigned char *bytes; /* followed by a NUL */
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; /* in order of name */
    size_t count;
} EmbeddedFolder;

/* Each is linked with the layer that uses it: the judge, the app and the renderer. */
extern const EmbeddedFolder embedded_harnesses;
extern const EmbeddedFolder embedded_scenarios;
extern const EmbeddedFolder embedded_fonts;

/* NULL if the folder has no such file. */
static inline const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *name)
{
    for (size_t i = 0; i < folder->count; i++) {
        if (strcmp(folder->files[i].name, name) == 0) {
            return &folder->files[i];
        }
    }
    return NULL;
}
