/* Crosses what lies before, between and after the scenarios of a text. */
#pragma once

#include "openings.h"
#include "text.h"

/* What has been met on the way to the next scenario. An offset is NOWHERE for "none". */
typedef struct {
    Line next;        /* where that scenario begins, or the end of the text */
    size_t preamble;  /* where its settings may begin */
    size_t setting;   /* the first one */
    bool has_other;   /* there was more than blank lines and settings */
    bool is_labelled; /* an input label announces the scenario */

    Line lone_rows; /* rows of tiles without a size, just before `next`; LINE_END for none */
    Line above_lone_rows;

    Span answer;         /* a pasted answer for the scenario before; may be empty */
    Span printed;        /* what a program gave for it; likewise */
    size_t other_answer; /* a second one, which was not taken */

    size_t leftover;    /* data that belongs to no scenario, and puts the one before in doubt */
    size_t passed_over; /* what may have been meant as data, but is more likely not */
} Gap;

typedef enum {
    GAP_AT_START,
    GAP_AFTER_SCENARIO,
    GAP_AFTER_REFUSAL, /* the rest of the bad scenario must be passed over */
} GapPlace;

Gap gap_cross(const Page *page, size_t at, GapPlace place);

/* These put what a gap held into refusals and notes. `end` is where the scenario before it ends. */
void gap_refuse_leftover(const Page *page, Text *text, const Gap *after, size_t end,
                         Diagnostic *error);
void gap_refuse_lone_rows(const Page *page, const Gap *before, Diagnostic *error);

void gap_note_passed_over(const Gap *gap, Notes *notes);

/* Notes all that was not taken for input below a scenario, but may have been meant as it. */
void gap_note_ignored(const Page *page, const Gap *after, size_t end, Notes *notes);
