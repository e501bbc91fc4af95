/* The painted board, kept as chunks. Panning paints only those that come into view, and an edit
 * only those that it touches. Until the view is whole, two earlier zooms show through its gaps. */
#pragma once

#include "stage.h"

BoardCache *board_cache_new(void);
void board_cache_clear(BoardCache *cache);
void board_cache_free(BoardCache *cache);

/* Returns whether every chunk in view is sharp. */
bool board_cache_draw(Canvas *canvas, const Stage *stage, bool may_defer);

/* Draws the jumps of a search again, above what has tinted them since. Those that recede stay so.
 */
void board_cache_draw_jumps(const Canvas *canvas, const Stage *stage);
