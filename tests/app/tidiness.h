/* What must hold of every frame. */
#pragma once

#include "state.h"

/* Fails if anything lies outside the window, if two texts of the panels overlap, or if a text is
 * not safe to draw. */
void assert_tidy(const App *app);
