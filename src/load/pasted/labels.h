/* A label is made only of the words that judges and people put above their samples. So "Sample
 * Input 1" is one, and "Input Format" is prose. */
#pragma once

#include "lines.h"

void label_index_init(LabelIndex *index);

/* The kind of label that a whole line is, or LINE_PROSE. */
LineKind label_kind(const Page *page, Span line);

/* Whether a label and its colon stand at `at`. */
bool label_leads(const Page *page, size_t at);

/* Gives a line of its own to each label that shares one with data. Every offset stays as it was. */
void labels_set_apart(const Page *page);
