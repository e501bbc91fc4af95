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
    FORM_LINES_AFTER, /* among numbers, it comes first; too easily true to go with a mistake */
    FORM_COUNT,
} OutputForm;

enum {
    EVERY_FORM = (1U << FORM_COUNT) - 1,
    SURE_FORMS = EVERY_FORM & ~(1U << FORM_LINES_AFTER),
    DEBUG_FORMS = 1U << FORM_EXTRA_LINES | 1U << FORM_EXTRA_WORDS | 1U << FORM_LINES_AFTER,
};

const Mistake *form_fault(OutputForm form);

/* Those of a set of forms in which an output holds an answer. */
uint32_t forms_of(const char *output, const char *answer, uint32_t among, Comparison comparison);

/* The lines of an output that may be meant for its answer: those made of digits and the answer's
 * own characters, and those with one number among words. The caller frees them. */
char *lines_like_answer(const char *output, const char *answer);
