/* An open case: its scenario with every step, its edits, and what the window says about them. */
#pragma once

#include "cases/origin.h"
#include "serpentine/core/trace.h"

enum { TIMELINE_SLOTS = 512 };

typedef struct {
    size_t step; /* from 1 */
    Mark mark;
} TimelineMark;

typedef struct {
    Case loaded; /* an edit may leave it refused, but it keeps its scenario */
    Cell faulty; /* the cell to blame for that, or NO_CELL */
    Trace trace;

    /* The most telling mark of each stretch, so that a long game costs no more to draw. */
    TimelineMark marks[TIMELINE_SLOTS];

    /* From the first edit on. Undo and redo keep whole scenarios, the newest at the head, so that
     * no edit needs to know how to reverse itself. */
    GQueue undo;
    GQueue redo;
    uint64_t changes; /* rises whenever the scenario or `saved` changes */
    Scenario saved;
    Scenario original; /* the input that `original_expected` is the answer to */
    char *original_expected;

    FileInfo file; /* when it last held `saved` */
    FileInfo seen; /* ...and when it was last looked at */
    FileInfo answer_seen;
} Document;

/* Takes over a case that has a scenario. */
Document *document_new(OriginCase *found);

/* The same for a scenario that exists nowhere else, is not yet solved, and may be invalid. */
Document *document_new_unsaved(OriginCase *found);

void document_free(Document *document);

/* Takes over `edited` as the scenario. The one that it replaces can be had back by an undo, unless
 * the edit `continues` the one before, as the moves of one drag do. */
void document_edit(Document *document, const Scenario *edited, bool continues);

/* Undoes, or with the lists swapped redoes. `from` must not be empty. */
void document_travel(Document *document, GQueue *from, GQueue *to);

/* The case's own answer, or else the solver's. NULL if there is neither. */
const char *document_right_answer(const Document *document);

/* These two take NULL, for a case that is not open. */
bool document_was_edited(const Document *document);
bool document_is_unsaved(const Document *document);

/* The solver's answer becomes the expected one. */
void document_expect_own_answer(Document *document);

void document_mark_saved(Document *document);

/* For a scenario that exists nowhere else, although it has not been edited. */
void document_mark_unsaved(Document *document);

/* The case without its unsaved edits, which the caller frees. */
Case document_saved_case(const Document *document);

/* The nearest marked step after or before `step`; the end or the start if there is none. */
size_t document_find_mark(const Document *document, size_t step, int direction);
