/* The parts of the man page and the completions that come from the command's own tables. */
#pragma once

#include "serpentine/core/puzzle.h"

/* Adds whole lines. */
typedef void SectionWriter(const Registry *registry, GString *out);

SectionWriter manual_add_synopsis;
SectionWriter manual_add_commands;
SectionWriter manual_add_puzzles;

SectionWriter bash_add_tables;
SectionWriter zsh_add_tables;
