/* An open case: its scenario with every step, and what the window says about them. */
#pragma once

#include "serpentine/app/file_stamp.h"
#include "serpentine/app/history.h"
#include "serpentine/core/trace.h"
#include "serpentine/judge/compare.h"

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

    /* From the first edit on. */
    History history;
    Scenario saved;
    Scenario original; /* the input that `original_expected` is the answer to */
    char *original_expected;

    FileStamp stamp; /* of its file, when that last held `saved` */
    FileStamp seen;  /* ...and when it was last looked at */
    FileStamp answer_seen;
} Document;

/* Takes over a playable case. */
Document *document_new(Case *loaded);
void document_free(Document *document);

/* To be called before the scenario is changed, and document_solve after. */
void document_keep_original(Document *document);
void document_solve(Document *document);

/* The case's own answer, or else the solver's. NULL if there is neither. */
const char *document_right_answer(const Document *document);

bool document_was_edited(const Document *document);
bool document_is_unsaved(const Document *document);
void document_mark_saved(Document *document);

/* For a scenario that exists nowhere else, although it has not been edited. */
void document_mark_unsaved(Document *document);

/* The nearest marked step after or before `step`; the end or the start if there is none. */
size_t document_find_mark(const Document *document, size_t step, int direction);
