/* Faults of form: a program works out an answer, and still does not hand it in. */
#pragma once

#include "serpentine/core/mistake.h"
#include "serpentine/judge/compare.h"

/* How an output holds an answer, the closest first. */
typedef enum {
    FORM_RIGHT,
    FORM_LETTER_CASE,
    FORM_SEPARATOR,
    FORM_EXTRA_LINES,
    FORM_EXTRA_WORDS,
    FORM_COUNT,
} OutputForm;

extern const Mistake form_faults[FORM_COUNT];

/* Those of a set of forms in which an output holds an answer. */
uint32_t forms_of(const char *output, const char *answer, uint32_t among, Comparison comparison);
