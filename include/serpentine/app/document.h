/* An open case: its scenario with every step, and what the window says about them. */
#pragma once

#include "serpentine/core/trace.h"
#include "serpentine/judge/compare.h"

enum { TIMELINE_SLOTS = 512 };

typedef struct {
    size_t step; /* from 1 */
    Mark mark;
} TimelineMark;

typedef struct {
    Case loaded;
    Trace trace;
    /* The most telling mark of each stretch, so that a long game costs no more to draw. */
    TimelineMark marks[TIMELINE_SLOTS];
} Document;

/* Takes over a playable case. */
Document *document_new(Case *loaded);
void document_free(Document *document);

/* The nearest marked step after or before `step`; the end or the start if there is none. */
size_t document_find_mark(const Document *document, size_t step, int direction);
