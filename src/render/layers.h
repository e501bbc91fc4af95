/* The painted board, kept as chunks. Panning paints only those that come into view, and an edit
 * only those that it touches. Until the view is whole, two earlier zooms show through its gaps. */
#pragma once

#include "chunk.h"
#include "ground_record.h"

typedef struct {
    Chunk *chunks;
    size_t count;
    size_t capacity;
    double base_zoom;  /* at which there are chunks of the whole board; 0 for none */
    double sharp_zoom; /* at which the view was last whole */
    uint64_t frame;

    /* What the chunks were painted for. */
    GroundRecord record;
    const Theme *theme;
    double scale;
    bool has_heat;
} Layers;

void layers_clear(Layers *layers);

/* Returns whether every chunk in view is sharp. */
bool layers_draw(Canvas *canvas, const Stage *stage, bool may_defer);
