/* Allocation that never returns NULL. Sizes from files are checked against the product's limits
 * before they get here, so running out is the system's failure: it ends the process with exit 3. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `count` zeroed items. */
void *memory_new(size_t count, size_t item_size);

void *memory_resize(void *items, size_t count, size_t item_size);

/* Returns `items`, moved if need be, with room for `needed` of them. Doubles as it grows. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Both return NULL for NULL. */
void *memory_copy(const void *items, size_t count, size_t item_size);
char *memory_copy_string(const char *text);
