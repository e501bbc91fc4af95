/* Finds out whether a program reads its input from a file. Its text can only suggest that: many
 * open the file just when they are not on a judge, and are right. So it is run to see. */
#pragma once

#include "language.h"

#include "serpentine/judge/failure.h"

/* Lists the names of data files in a source text, as InputFiles. Each loses its folders there, so
 * that the copy reads and writes in a run's own folder, and not where the user's files are. */
GPtrArray *input_files_confine(const Language *language, GString *text);

/* Makes the one that the program reads, if any, its `input_file`. */
void input_file_find(Program *program, GPtrArray *named, const Puzzle *puzzle, Runner *runner);

void input_file_free(InputFile *file);
