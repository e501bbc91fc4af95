/* Finds answers among other lines: under an output label, or in a file of several. */
#pragma once

#include "openings.h"

/* The answer below an output label. It is empty when there is none. */
Span find_pasted_answer(const Page *page, Line label);

/* Its lines, without their indentation and trailing blanks. The caller frees them. */
char *copy_pasted_answer(const Page *page, Span section);

/* Makes it the expected answer of a case, mended if copying has damaged it. */
void take_pasted_answer(const Page *page, Span section, Case *loaded);

/* The next of several answers, which may be parted and labelled as their cases are: `lines` lines
 * from `*at` on, or all the rest for the last. NULL when none is left. */
char *take_answer(const Page *answers, size_t *at, size_t lines, bool is_last);
