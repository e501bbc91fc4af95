#include "serpentine/judge/seen.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/puzzle.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256, MOST_REMEMBERED = 2000000 };

/* FNV-1a, stirred so that its low bits can choose a slot. */
uint64_t scenario_fingerprint(const Scenario *scenario)
{
    Buffer text = {0};
    scenario->puzzle->format(scenario, &text);
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text.length; i++) {
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001B3U;
    }
    buffer_free(&text);
    hash = random_next(&(Random){hash});
    return hash == 0 ? 1 : hash;
}

static uint64_t *find_slot(const Seen *seen, uint64_t fingerprint)
{
    const size_t mask = seen->capacity - 1;
    size_t at = (size_t)fingerprint & mask;
    while (seen->slots[at] != 0 && seen->slots[at] != fingerprint) {
        at = (at + 1) & mask;
    }
    return &seen->slots[at];
}

static void grow(Seen *seen)
{
    const Seen old = *seen;
    seen->capacity = old.capacity == 0 ? FIRST_CAPACITY : 2 * old.capacity;
    seen->slots = memory_new(seen->capacity, sizeof *seen->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i] != 0) {
            *find_slot(seen, old.slots[i]) = old.slots[i];
        }
    }
    free(old.slots);
}

bool seen_has(const Seen *seen, uint64_t fingerprint)
{
    return seen->capacity > 0 && *find_slot(seen, fingerprint) != 0;
}

bool seen_add(Seen *seen, uint64_t fingerprint)
{
    if (seen_has(seen, fingerprint)) {
        return false;
    }
    if (seen->count < MOST_REMEMBERED) {
        if (2 * seen->count >= seen->capacity) {
            grow(seen);
        }
        *find_slot(seen, fingerprint) = fingerprint;
        seen->count++;
    }
    return true;
}

void seen_free(Seen *seen)
{
    free(seen->slots);
    *seen = (Seen){0};
}
