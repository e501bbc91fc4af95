/* The current step in large type, as it stands below the board in a picture or a presentation. */
#pragma once

#include "ui.h"

typedef struct {
    const Trace *trace;
    Playhead playhead;
    double font_size;   /* of the sentence; a long one shrinks until it fits */
    const char *answer; /* shown at the end if it is one short line; may be NULL */
    bool hides_length;  /* of the game */
} Caption;

/* It is the same for every step, so that the board above keeps its place. */
double caption_height(double font_size);

/* Fills `rect`, background and all. The die is that of the screen's scene. */
void caption_build(Ui *ui, Rect rect, const Caption *caption);
