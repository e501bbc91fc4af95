/* Lays the app out as a Screen. Each part of the window has its file. */
#pragma once

#include "layout.h"
#include "ui.h"

void view_build(const App *app, Screen *screen);

/* Seconds until the screen changes by itself, or INFINITY. */
double view_patience(const App *app);

void bar_build(Ui *ui, Rect rect);
void case_list_build(Ui *ui, Rect rect);
void transport_build(Ui *ui, Rect rect);
void side_build(Ui *ui, Rect rect);
void sheet_build(Ui *ui);

void edit_panel_build(Ui *ui, Rect rect);
void present_build(Ui *ui, const Layout *layout);
double present_patience(const App *app);
void judge_panel_build(Ui *ui, Rect rect);
void odds_panel_build(Ui *ui, Rect rect);
void tasks_build(Ui *ui, Rect board);
void fault_build(Ui *ui, Rect board);

/* Whether a step, counted from 1, may be shown yet. */
bool view_reveals(const App *app, size_t step);

/* The sections of the side panel. Each cuts what it uses off the top of `rect`... */
void story_build(Ui *ui, Rect *rect);
void moves_build(Ui *ui, Rect *rect, double most_height);
void steps_build(Ui *ui, Rect *rect);

/* ...or off its bottom. */
void answer_build(Ui *ui, Rect *rect, double most_height);
void notes_build(Ui *ui, Rect *rect);

/* The words for where the playhead stands, which at the start are about no step. */
Story story_at(const Trace *trace, Playhead playhead);

/* The contents of sheets. */
Point help_size(Rect room);
void help_build(Ui *ui, Rect rect);
Point answer_sheet_size(const Ui *ui, Rect room);
void answer_sheet_build(Ui *ui, Rect rect);

void tooltip_build(Ui *ui);

/* Seconds until a tooltip is due, or INFINITY. */
double tooltip_wait(const App *app);
