/* What both systems do with the texts that a process printed. */
#pragma once

#include <glib.h>

/* Keeps `bytes` at most: half from the start, and half from the end. */
void keep_ends(GString *text, size_t bytes);

/* The same for a text that still grows, so only once it is twice that long. */
void bound_growth(GString *text, size_t bytes);
