#include "serpentine/core/random.h"

/* SplitMix64, by Steele, Lea and Flood. */
uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

int32_t random_in(Random *random, int32_t min, int32_t max)
{
    if (max <= min) {
        return min;
    }
    const uint64_t count = (uint64_t)((int64_t)max - min) + 1;
    return (int32_t)(min + (int64_t)(random_next(random) % count));
}

int32_t random_low(Random *random, int32_t min, int32_t max)
{
    return random_in(random, min, random_in(random, min, max));
}

bool random_chance(Random *random, int32_t percent)
{
    return random_in(random, 0, 99) < percent;
}
