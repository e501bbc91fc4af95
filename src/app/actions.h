/* What the commands do. `by` is 1 or -1 where a command has an opposite. */
#pragma once

#include "serpentine/app/app.h"

/* actions_play.c */
void play_or_pause(App *app);
void play_step(App *app, int64_t by);
void play_frame(App *app, int64_t by);
void play_seek(App *app, int64_t step);
void play_seek_mark(App *app, int64_t by);
void play_ask_for_step(App *app);
void play_change_speed(App *app, int64_t by);
bool play_has_steps(const App *app);
bool play_can_go_on(const App *app);
bool play_can_go_back(const App *app);

/* actions_view.c */
void view_zoom(App *app, int64_t by);
void view_fit(App *app);
void view_toggle_follow(App *app);
void view_fold_cases(App *app);
void view_fold_side(App *app);
void view_switch_theme(App *app);
void view_change_text_size(App *app, int64_t by);
void view_toggle_full_screen(App *app);
void view_open_sheet(App *app, int64_t kind);
void view_toggle_panel(App *app, int64_t panel);
void view_toggle_odds(App *app);
void view_cancel_task(App *app, int64_t task);
void view_toggle_presenting(App *app);
void view_toggle_future(App *app);
void view_escape(App *app);
bool view_shows_future(const App *app);
bool view_is_not_presenting(const App *app);
bool view_has_notes(const App *app);

/* actions_cases.c */
void case_choose_files(App *app);
void case_ask_for_path(App *app);
void case_paste(App *app);
void case_move(App *app, int64_t by);
void case_select_row(App *app, int64_t row);
