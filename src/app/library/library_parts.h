/* What the two halves of the library, its list and its queue, share. */
#pragma once

#include "serpentine/app/library.h"

/* Finds the group of this name, or adds it. */
Group *library_group(Library *library, const char *name, bool is_examples);
Entry *library_add_entry(Library *library, Group *group, Source *source, const Case *loaded);

void library_drop_arrivals(Library *library);
