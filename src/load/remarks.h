/* Puts what a gap held into refusals and notes. `end` is where the scenario before it ends. */
#pragma once

#include "gap.h"
#include "text.h"

void remarks_refuse_leftover(const Surroundings *surroundings, Text *text, const Gap *after,
                             size_t end, Diagnostic *error);
void remarks_refuse_lone_rows(const Surroundings *surroundings, const Gap *before,
                              Diagnostic *error);

void remarks_note_passed_over(const Gap *gap, Notes *notes);

/* Notes all that was not taken for input below a scenario, but may have been meant as it. */
void remarks_note_gap(const Page *page, const Gap *after, size_t end, Notes *notes);
