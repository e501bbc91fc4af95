/* Chooses a GIF's colours by median cut, and maps pixels to them. It does not dither: flat colours
 * stay flat, and a pixel that has not changed keeps its index, so frames compress well. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The index after the last colour is left free to mean "as in the frame before". */
enum { MAX_GIF_COLOURS = 255 };

typedef struct {
    uint32_t
        *pixels;  /* by colour: how many have been sampled. Few of its pages are ever touched. */
    GArray *seen; /* each of those colours once */

    uint8_t colours[MAX_GIF_COLOURS + 1][3];
    size_t colour_count;
    uint8_t *nearest; /* by colour: 1 more than its index, or 0 until it is first asked for */
} Quantiser;

Quantiser quantiser_new(void);

/* Sample some pictures, choose once, and then map any. The top byte of a pixel is ignored. */
void quantiser_sample(Quantiser *quantiser, const uint32_t *pixels, size_t count);
void quantiser_choose(Quantiser *quantiser);
uint8_t quantiser_map(Quantiser *quantiser, uint32_t pixel);
void quantiser_free(Quantiser *quantiser);
