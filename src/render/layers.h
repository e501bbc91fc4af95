/* The painted board, kept as square chunks of texture. Panning paints only the chunks that come
 * into view; zooming stretches the old ones until the camera has settled. */
#pragma once

#include "ground.h"

typedef struct {
    int column;
    int row;
    double zoom;
    SDL_Texture *texture;
    SDL_Texture *receded; /* the same with faded jumps; NULL if there are none */
    uint64_t last_frame;
} Chunk;

typedef struct {
    Chunk *chunks;
    size_t count;
    size_t capacity;
    Chunk overview; /* the whole board, coarsely, for where no chunk is ready */
    SDL_Rect overview_area;

    /* What all of them were painted for. */
    uint64_t revision;
    const Theme *theme;
    double scale;
    bool has_heat;
    uint64_t frame;
} Layers;

/* The board as this frame sees it. Lengths are in pixels. */
typedef struct {
    const Scene *scene;
    const Scenario *scenario;
    const Theme *theme;
    SDL_Rect viewport;
    SDL_Point origin; /* of the board's top-left corner */
    double zoom;
    double scale;
} Stage;

/* A place on the board, in pixels of the frame. */
Point stage_point(const Stage *stage, Point place);
Rect stage_cell(const Stage *stage, Cell cell);

/* What is in view, in cells. */
Rect stage_view(const Stage *stage);

void layers_clear(Layers *layers);

/* Returns whether every chunk in view is sharp. */
bool layers_draw(Layers *layers, SDL_Renderer *renderer, Fonts *fonts, const Stage *stage,
                 bool may_defer);
