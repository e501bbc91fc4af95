/* The "# key: value" lines above a scenario. */
#pragma once

#include "lines.h"
#include "text.h"

/* The lines between a scenario and whatever case came before it. */
typedef struct {
    Text *text;
    const Page *page;
    const Registry *registry;
    Span span;
} Preamble;

bool line_is_setting(const Page *page, Line line);

/* Leaves `puzzle` alone unless a setting names one. */
bool settings_find_puzzle(const Preamble *preamble, const Puzzle **puzzle, Diagnostic *error);

/* Sets the title and the rules. Whatever it leaves out gets a note. */
bool settings_apply(const Preamble *preamble, Scenario *scenario, Notes *notes, Diagnostic *error);
