/* What the editing commands do. */
#pragma once

#include "serpentine/app/app.h"

/* edit.c. Every edit changes a draft, and then applies it, which solves the scenario again. */
Scenario edit_draft(const App *app);
void edit_apply(App *app, Scenario *draft);
void edit_reset(App *app);
void edit_undo(App *app);
void edit_redo(App *app);
void edit_copy_input(App *app);
void edit_copy_answer(App *app);
bool edit_is_on(const App *app);
bool edit_can_undo(const App *app);
bool edit_can_redo(const App *app);
bool edit_has_answer(const App *app);

/* edit_board.c */
void edit_choose_tool(App *app, int64_t tool);

/* Returns false if the pointer is on nothing to edit. */
bool edit_begin_stroke(App *app);
void edit_continue_stroke(App *app);
void edit_delete_chosen(App *app);

/* edit_moves.c */
void edit_choose_move(App *app, int64_t move);
void edit_set_move(App *app, int64_t symbol);
void edit_add_move(App *app);
void edit_remove_move(App *app);
void edit_shift_move(App *app, int64_t ticks);
bool edit_has_moves(const App *app);

/* edit_by_hand.c */
void edit_throw(App *app, int64_t pips);
void edit_roll(App *app);
void edit_steer(App *app, int64_t heading);
bool edit_can_throw(const App *app);
bool edit_can_steer(const App *app);

/* edit_settings.c */
void edit_raise_setting(App *app, int64_t setting);
void edit_lower_setting(App *app, int64_t setting);
void edit_ask_for_setting(App *app, int64_t setting);
void edit_ask_for_title(App *app);

/* edit_new.c. `puzzle` is an index into the registry. */
void edit_new_empty(App *app, int64_t puzzle);
void edit_new_random(App *app, int64_t puzzle);

/* saving.c */
void save_case(App *app);
void save_case_as(App *app);
void save_over_file(App *app);

/* quitting.c */
void quit_carefully(App *app);
void quit_after_saving(App *app);
void quit_at_once(App *app);
