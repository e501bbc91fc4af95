/* Chooses a GIF's colours by median cut, and maps pixels to them. It does not dither: flat colours
 * stay flat, and a pixel that has not changed keeps its index, so frames compress well. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The last of a GIF's 256 indexes is left free to mean "as in the frame before". */
enum { MAX_GIF_COLOURS = 255 };

typedef struct {
    uint32_t rgb;
    uint64_t pixels;
} Tally;

/* A zeroed quantiser has seen no pixels. */
typedef struct {
    Tally *tallies; /* a hash table of the colours seen; a slot of no pixels is free */
    size_t slots;
    size_t tally_count;

    uint8_t colours[MAX_GIF_COLOURS][3];
    size_t colour_count;
    uint8_t *nearest; /* by colour: 1 more than its index, or 0 until it is first asked for */
} Quantiser;

/* Sample some pictures, choose once, and then map any. The top byte of a pixel is ignored. */
void quantiser_sample(Quantiser *quantiser, const uint32_t *pixels, size_t count);
void quantiser_choose(Quantiser *quantiser);
void quantiser_map(Quantiser *quantiser, const uint32_t *pixels, size_t count, uint8_t *indexes);
void quantiser_free(Quantiser *quantiser);
