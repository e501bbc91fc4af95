/* Draws the board of a frame: its painted layers, and all that moves above them. */
#pragma once

#include "draw.h"

/* Returns whether it is all sharp. */
bool stage_draw(Canvas *canvas, const Screen *screen, Rect viewport, bool may_defer);

void stage_draw_pawns(Canvas *canvas, const Stage *stage);
void stage_draw_body(Canvas *canvas, const Stage *stage);
void stage_draw_marks(Canvas *canvas, const Stage *stage);
void stage_draw_rulers(Canvas *canvas, const Stage *stage);

/* The cells that have been reached so far, when they are too small for anything but a colour. */
void stage_draw_specks(Canvas *canvas, const Stage *stage, size_t steps, Colour colour);

void stage_draw_stop_mark(Canvas *canvas, const Stage *stage, Cell cell, double opacity);
