#include "quantiser.h"

#include <assert.h>
#include <math.h>

enum { CHANNELS = 3, LEVELS = 256, RGB_MASK = 0xFFFFFF };

typedef struct {
    uint32_t rgb;
    uint32_t pixels;
} Tally;

/* Some of the colours seen, which one colour of the GIF is to stand for. */
typedef struct {
    Tally *tallies;
    size_t count;
    double weight;
    double mean[CHANNELS];
    double error; /* the weighted squares of their distances from the mean */
    int widest;   /* the channel that adds most to it */
} Box;

static int level_of(uint32_t rgb, int channel)
{
    return (int)(rgb >> (16 - 8 * channel) & 0xFFU);
}

/* By pixels alone, the background would leave no colours for a tongue or the edge of a letter. */
static double weight_of(const Tally *tally)
{
    return sqrt((double)tally->pixels);
}

Quantiser quantiser_new(void)
{
    return (Quantiser){
        .pixels = g_new0(uint32_t, RGB_MASK + 1),
        .seen = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
        .nearest = g_new0(uint8_t, RGB_MASK + 1),
    };
}

void quantiser_sample(Quantiser *quantiser, const uint32_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t rgb = pixels[i] & RGB_MASK;
        if (quantiser->pixels[rgb]++ == 0) {
            g_array_append_val(quantiser->seen, rgb);
        }
    }
}

static Box box_of(Tally *tallies, size_t count)
{
    Box box = {.tallies = tallies, .count = count};
    double sums[CHANNELS] = {0};
    double squares[CHANNELS] = {0};
    for (size_t i = 0; i < count; i++) {
        const double weight = weight_of(&tallies[i]);
        box.weight += weight;
        for (int channel = 0; channel < CHANNELS; channel++) {
            /* Measured from the first colour, a channel that never varies has no error at all. */
            const int offset = level_of(tallies[i].rgb, channel) - level_of(tallies->rgb, channel);
            sums[channel] += weight * offset;
            squares[channel] += weight * offset * offset;
        }
    }
    double errors[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        box.mean[channel] = level_of(tallies->rgb, channel) + sums[channel] / box.weight;
        errors[channel] = squares[channel] - sums[channel] * sums[channel] / box.weight;
        box.error += errors[channel];
        box.widest = errors[channel] > errors[box.widest] ? channel : box.widest;
    }
    return box;
}

/* The highest level of the lower half. Neither half is empty. */
static int median_level(const Box *box)
{
    double weights[LEVELS] = {0};
    int highest = 0;
    for (size_t i = 0; i < box->count; i++) {
        const int level = level_of(box->tallies[i].rgb, box->widest);
        weights[level] += weight_of(&box->tallies[i]);
        highest = level > highest ? level : highest;
    }
    int level = 0;
    double below = weights[0];
    while (below < box->weight / 2 && level < highest - 1) {
        below += weights[++level];
    }
    return level;
}

/* Keeps the lower half and returns the upper. */
static Box cut_box(Box *box)
{
    const int median = median_level(box);
    Tally *tallies = box->tallies;
    size_t lower = 0;
    for (size_t i = 0; i < box->count; i++) {
        const Tally tally = tallies[i];
        if (level_of(tally.rgb, box->widest) <= median) {
            tallies[i] = tallies[lower];
            tallies[lower++] = tally;
        }
    }
    const Box upper = box_of(tallies + lower, box->count - lower);
    *box = box_of(tallies, lower);
    return upper;
}

/* A colour with most of its box's pixels is kept exactly, so that a background still matches the
 * slide that the GIF is put on. */
static void set_colour(uint8_t colour[CHANNELS], const Box *box)
{
    Tally commonest = {0};
    uint64_t pixels = 0;
    for (size_t i = 0; i < box->count; i++) {
        pixels += box->tallies[i].pixels;
        commonest = box->tallies[i].pixels > commonest.pixels ? box->tallies[i] : commonest;
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        colour[channel] = (uint8_t)(commonest.pixels > pixels / 2 ? level_of(commonest.rgb, channel)
                                                                  : lround(box->mean[channel]));
    }
}

static Box *worst_box(Box *boxes, size_t count)
{
    Box *worst = boxes;
    for (size_t i = 1; i < count; i++) {
        worst = boxes[i].error > worst->error ? &boxes[i] : worst;
    }
    return worst;
}

void quantiser_choose(Quantiser *quantiser)
{
    const size_t seen = quantiser->seen->len;
    assert(seen > 0);
    Tally *tallies = g_new0(Tally, seen);
    for (size_t i = 0; i < seen; i++) {
        const uint32_t rgb = g_array_index(quantiser->seen, uint32_t, i);
        tallies[i] = (Tally){rgb, quantiser->pixels[rgb]};
    }
    Box boxes[MAX_GIF_COLOURS] = {box_of(tallies, seen)};
    size_t count = 1;
    for (; count < MAX_GIF_COLOURS && count < seen; count++) {
        boxes[count] = cut_box(worst_box(boxes, count));
    }
    for (size_t i = 0; i < count; i++) {
        set_colour(quantiser->colours[i], &boxes[i]);
    }
    quantiser->colour_count = count;
    g_free(tallies);
}

static size_t find_nearest(const Quantiser *quantiser, uint32_t rgb)
{
    size_t nearest = 0;
    int least = CHANNELS * LEVELS * LEVELS;
    for (size_t i = 0; i < quantiser->colour_count; i++) {
        int distance = 0;
        for (int channel = 0; channel < CHANNELS; channel++) {
            const int gap = level_of(rgb, channel) - quantiser->colours[i][channel];
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

uint8_t quantiser_map(Quantiser *quantiser, uint32_t pixel)
{
    const uint32_t rgb = pixel & RGB_MASK;
    if (quantiser->nearest[rgb] == 0) {
        quantiser->nearest[rgb] = (uint8_t)(find_nearest(quantiser, rgb) + 1);
    }
    return (uint8_t)(quantiser->nearest[rgb] - 1);
}

void quantiser_free(Quantiser *quantiser)
{
    g_free(quantiser->pixels);
    g_array_unref(quantiser->seen);
    g_free(quantiser->nearest);
}
