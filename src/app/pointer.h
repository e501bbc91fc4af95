/* What the mouse does. */
#pragma once

#include "serpentine/app/app.h"

void pointer_move(App *app, Point pixel);
void pointer_press(App *app, bool is_primary_button);
void pointer_release(App *app, bool is_primary_button);
void pointer_turn_wheel(App *app, double notches);

void list_scroll_by(App *app, ListId list, double rows);
