/* The parts in which verify, stress and grade draw a report. */
#pragma once

#include "serpentine/judge/report.h"

enum { BLOCK_INDENT = 4 };

/* Adds a text, which may be NULL, with each of its lines indented. */
void text_add_lines(const char *text, size_t indent, GString *out);

/* The first lines of the input, the right answers, and what the program printed under `label`. */
void failure_add_case(const Failure *failure, const char *label, size_t most_lines, bool colour,
                      GString *out);

/* What the program did on the case, or what its compiler said. Sentences are indented by `indent`,
 * and what is quoted by BLOCK_INDENT if that is more. */
void report_add_account(const Report *report, size_t indent, bool colour, GString *out);
void report_add_caveats(const Report *report, size_t indent, GString *out);

/* The line where it crashed or spun, quoted, and what its compiler has warned of. */
void report_add_line(const Report *report, size_t indent, GString *out);

/* A tick, a cross or a dot, and a space. */
void tally_add_mark(const Tally *tally, bool colour, GString *out);

/* [{"id", "text", "passed", "failed"}] */
json_t *tallies_to_json(const Tallies *tallies, const Puzzle *puzzle);

/* [{"id", "text"}] */
json_t *report_mistakes_to_json(const Report *report);
