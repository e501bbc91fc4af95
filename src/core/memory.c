#include "serpentine/core/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_NO_MEMORY = 3, FIRST_CAPACITY = 16 };

static _Noreturn void run_out(void)
{
    fputs("serpentine: error: out of memory\n", stderr);
    exit(EXIT_NO_MEMORY);
}

/* Never 0, for which an allocator may return NULL without having failed. */
static size_t total_size(size_t count, size_t item_size)
{
    if (item_size != 0 && count > SIZE_MAX / item_size) {
        run_out();
    }
    const size_t size = count * item_size;
    return size == 0 ? 1 : size;
}

void *memory_new(size_t count, size_t item_size)
{
    void *items = calloc(1, total_size(count, item_size));
    if (items == NULL) {
        run_out();
    }
    return items;
}

void *memory_resize(void *items, size_t count, size_t item_size)
{
    void *moved = realloc(items, total_size(count, item_size));
    if (moved == NULL) {
        run_out();
    }
    return moved;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity == 0 ? FIRST_CAPACITY : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}

void *memory_copy(const void *items, size_t count, size_t item_size)
{
    if (items == NULL) {
        return NULL;
    }
    return memcpy(memory_resize(NULL, count, item_size), items, count * item_size);
}

char *memory_copy_string(const char *text)
{
    return text == NULL ? NULL : memory_copy(text, strlen(text) + 1, 1);
}
