#include "serpentine/app/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const EmbeddedFolder *folder, const char *name)
{
    for (size_t i = 0; i < folder->count; i++) {
        if (strcmp(folder->files[i].name, name) == 0) {
            return &folder->files[i];
        }
    }
    return NULL;
}
