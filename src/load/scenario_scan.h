/* Reads one scenario, with its settings, from the line where it begins. */
#pragma once

#include "recognise.h"
#include "settings.h"

/* Fills the case's status, scenario, solution, notes and error, but locates nothing; `is_bare` says
 * only whether the scenario holds all that was read. Returns the offset at which the scenario
 * ends, or NOWHERE if it could not be read to its end. */
size_t scenario_scan(const Surroundings *surroundings, const Preamble *preamble, Line first,
                     Case *loaded);

/* strict.c: refuses a solved case that a problem setter should not hand out. */
bool strict_check(const Text *text, const Case *loaded, size_t begin, Diagnostic *error);
