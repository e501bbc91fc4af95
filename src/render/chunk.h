/* One square of the painted board, at one zoom. */
#pragma once

#include "serpentine/render/canvas.h"
#include "stage_space.h"

enum { CHUNK_SIZE = 128 };

typedef struct {
    int column;
    int row;
    double zoom;
    SDL_Texture *texture;
    SDL_Texture *receded; /* the same with faded jumps; NULL if there are none */
    bool is_current;      /* it has been painted, and no edit has touched it since */
    uint64_t last_frame;
} Chunk;

void chunk_free(Chunk *chunk);
Patch chunk_patch(const Chunk *chunk, Canvas *canvas, const Stage *stage);
void chunk_paint(Chunk *chunk, Canvas *canvas, const Stage *stage);

/* Stretches it to the stage's zoom. `focus` is how far its jumps have receded. */
void chunk_draw(const Chunk *chunk, const Canvas *canvas, const Stage *stage, double focus);
