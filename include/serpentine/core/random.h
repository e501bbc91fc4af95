/* Random numbers that are the same for a seed on every machine. C leaves the order of arguments
 * and operands open, so never draw twice within one expression. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Start from `{seed}`; any seed will do. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* A number from `min` to `max`, or `min` if there is none. */
int32_t random_in(Random *random, int32_t min, int32_t max);

/* The same, but small numbers are the likelier. */
int32_t random_low(Random *random, int32_t min, int32_t max);

bool random_chance(Random *random, int32_t percent);
