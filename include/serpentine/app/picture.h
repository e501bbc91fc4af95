/* A frame that holds the board, and maybe a caption and code: what an export draws. */
#pragma once

#include "serpentine/app/screen.h"

typedef struct {
    const Trace *trace;
    const char *answer; /* NULL when there is none, or it is to stay hidden */
    Playhead playhead;
    Point size; /* in pixels */
    ThemeId theme;
    JumpStyle jumps;
    bool caption;
    bool code;
    const Heat *heat; /* NULL unless it shows the odds */
    Measure measure;
} Picture;

/* Where the board stands depends on the trace and the size, never on the playhead. */
void picture_build(Screen *screen, const Picture *picture);

/* The title, the rules, the board and the moves. Returns false if they do not fit on the page. */
bool worksheet_build(Screen *screen, const Picture *picture);
