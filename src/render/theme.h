/* Every colour, by what it is for. */
#pragma once

#include "serpentine/app/screen.h"

/* 0xRRGGBBAA */
typedef uint32_t Colour;

typedef struct {
    Colour frame;
    Colour tiles[2];
} Ground;

typedef struct {
    Colour fill;
    Colour edge;
} Skin;

enum { SNAKE_SKINS = 5, RAMP_STOPS = 4 };

typedef struct {
    Colour inks[INK_PAWN];
    Colour board_shadow;
    Ground track; /* of a board that pawns walk along */
    Ground field; /* of any other */
} Theme;

/* What stands on the board looks the same in every theme. */
typedef struct {
    Colour goal, start, label, track_line, arrow, shadow, halo, glow, danger, handle, white, black;
    Colour wall, wall_side, rail, rung, tongue, die_edge;
    Colour apple, apple_edge, fresh, known, passed;
    Skin ghost;
    Skin snakes[SNAKE_SKINS];
    Colour pawns[MAX_PAWNS];
    Colour unvisited;
    Colour heat[RAMP_STOPS]; /* both ever darker, so that they read in greyscale too */
    Colour wave[RAMP_STOPS];
} Palette;

extern const Palette palette;

const Theme *theme_get(ThemeId id);
Colour theme_ink(const Theme *theme, Ink ink);

/* `share` as heat_of_cell gives it. */
Colour theme_heat(double share);

/* `share` runs from the start of a search to the furthest that it gets. */
Colour theme_wave(double share);

Colour colour_faded(Colour colour, double opacity);
Colour colour_mix(Colour from, Colour to, double share);

/* Red is channel 0, alpha channel 3. */
static inline uint8_t colour_channel(Colour colour, unsigned channel)
{
    return (uint8_t)(colour >> (24 - 8 * channel));
}

/* As cairo and SDL store a pixel. */
static inline uint32_t colour_argb(Colour colour)
{
    return colour >> 8U | colour << 24U;
}
