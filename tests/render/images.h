/* Looks into exported files through ImageMagick, which shares no code with what wrote them. */
#pragma once

#include "cli/command.h"

/* The snake grows north for seven ticks, a fifth of a second each, and then meets the edge. */
#define CORRIDOR "8 2 7 0 0\n.#\n..\n..\n..\n..\n..\n..\n..\n"

/* An export that takes long enough to be interrupted. */
#define CLASSIC "\"$SOURCE/scenarios/race/03-classic.in\""

/* As "#RRGGBB", until the shell's next line. */
const char *image_pixel(Shell *shell, const char *file, int x, int y);

/* The peak signal-to-noise ratio of two images in decibels, at most 100. */
double image_likeness(Shell *shell, const char *a, const char *b);

/* The sum of a GIF's delays, in hundredths of a second. */
long gif_duration(Shell *shell, const char *file);

/* The folder holds exactly these, hidden files included, each followed by a space. */
void assert_folder_holds(Shell *shell, const char *folder, const char *names);
