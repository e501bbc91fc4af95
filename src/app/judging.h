/* Judging the user's program on the cases in the list. */
#pragma once

#include "serpentine/app/app.h"

/* Sets the command, and has every case judged. */
bool judge_set_command(App *app, const char *command, Diagnostic *error);

/* Starts on any cases that are due to be judged, and explains the open one's wrong answer. */
void judge_refresh(App *app);
void judge_free(App *app);

void judge_open_panel(App *app);
void judge_ask_for_command(App *app);
void judge_run_again(App *app);
bool judge_is_idle(const App *app);

/* stressing.c */
void judge_stress(App *app);
void judge_shrink(App *app);
bool judge_can_stress(const App *app);
bool judge_can_shrink(const App *app);
