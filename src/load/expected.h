/* A case's expected answer, from a pasted section or from an answer file. */
#pragma once

#include "recognise.h"

/* The answer below an output label. It is empty when there is none. */
Span expected_find_section(const Surroundings *surroundings, Line label);

/* Gives the case a pasted answer, mended if it differs from the solver's only by copy damage. */
void expected_set_pasted(Case *loaded, const Page *page, Span section);

/* Gives the case its share of an answer file from `*at` on: as many lines as the solver's answer
 * has, or all the rest for the last case. */
void expected_take_lines(Case *loaded, const Page *answers, size_t *at, bool is_last);
