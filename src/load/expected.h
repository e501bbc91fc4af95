/* A case's expected answer, from a pasted section or from an answer file. */
#pragma once

#include "lines.h"
#include "serpentine/load/reader.h"

/* Reads the answer below an output label, if there is one, and returns where reading goes on. */
size_t expected_read_section(const Page *page, Line label, Buffer *answer);

/* Gives the case a pasted answer, mending one that differs from the solver's only by copy damage.
 */
void expected_set_pasted(Case *loaded, Buffer *answer, size_t offset);

/* Gives the case its share of an answer file from `*at` on: as many lines as the solver's answer
 * has, or all the rest for the last case. */
void expected_take_lines(Case *loaded, const char *answers, size_t *at, bool is_last);
