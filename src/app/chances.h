/* Keeps the odds of the open board up to date while they are shown. */
#pragma once

#include "serpentine/app/app.h"

void chances_refresh(App *app);
void chances_play_shortest(App *app);
bool chances_have_shortest(const App *app);
