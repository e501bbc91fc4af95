/* Writes the scenarios that are measured into the current folder. They are the same in every run.
 * Each function returns the path that it was given. */
#pragma once

#include "serpentine/core/words.h"

/* This share of the cells have a snake or a ladder. */
const char *write_zigzag(const char *path, int rows, int cols, int percent, int throws);

/* Jumps of up to ten rows each, on a board of 50 × 50. */
const char *write_long_race(const char *path, int jumps, int throws);

/* The usual board, but with six snakes in a row that nobody can pass. */
const char *write_endless_race(const char *path, int throws);

/* A matrix of shortest whose jumps are short, so that the search takes nearly every cell. */
const char *write_matrix(const char *path, int side);

/* A snake that winds to and fro over the lower half of its map, below scattered walls. */
const char *write_snake(const char *path, int rows, int cols);

/* A snake that winds to and fro over the upper half of its board, and eats all that lies there. */
const char *write_apples(const char *path, int side);

/* A folder of small races, each with its answer. */
const char *write_cases(const char *path, int count);

/* The path of a file in such a folder. */
Phrase case_path(const char *folder, int index, const char *extension);
