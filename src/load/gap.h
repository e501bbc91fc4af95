/* Crosses what lies before, between and after the scenarios of a text. */
#pragma once

#include "recognise.h"

/* What has been met on the way to the next scenario. */
typedef struct {
    Line next;        /* where that scenario begins, or the end of the text */
    size_t preamble;  /* where its settings may begin */
    size_t setting;   /* the first setting met, or NOWHERE */
    size_t lone_rows; /* rows of tiles with no size above them, just before `next`, or NOWHERE */
    bool has_other;   /* there was more than blank lines and settings */

    Buffer answer; /* a pasted answer for the scenario before */
    size_t answer_offset;

    /* Data that belongs to no scenario. It puts the scenario before in doubt. */
    size_t leftover;
    Diagnostic as_scenario; /* why it is not a scenario of its own */
} Gap;

typedef enum {
    GAP_AT_START,
    GAP_AFTER_SCENARIO,
    GAP_AFTER_REFUSAL, /* the rest of the bad scenario must be passed over */
} GapPlace;

/* The caller frees `answer`. */
Gap gap_cross(const Surroundings *surroundings, size_t at, GapPlace place);
