/* Adding, changing and removing single moves; and playing by hand, where the move that is made
 * replaces whatever the scenario had from this step on. */
#include "edit/editor.h"

#include <string.h>

bool edit_has_moves(const Editor *editor)
{
    return cases_scenario(editor->cases)->move_count > 0;
}

size_t editor_chosen_move(const Editor *editor)
{
    if (!edit_has_moves(editor)) {
        return NOWHERE;
    }
    if (editor->chosen_move < cases_scenario(editor->cases)->move_count &&
        editor->step_of_choice == playhead_step(editor->player->playback.head)) {
        return editor->chosen_move;
    }
    const size_t used =
        trace_moves_used(cases_trace(editor->cases), playhead_step(editor->player->playback.head));
    return used > 0 ? used - 1 : 0;
}

/* Shows the step that uses it, if any does. */
void edit_choose_move(Editor *editor, int64_t move)
{
    editor->chosen_link = NOWHERE;
    editor->chosen_move = (size_t)move;
    if ((size_t)move < cases_scenario(editor->cases)->move_count) {
        playback_seek(&editor->player->playback, cases_trace(editor->cases),
                      trace_step_of_move(cases_trace(editor->cases), (size_t)move) + 1);
    }
    editor->step_of_choice = playhead_step(editor->player->playback.head);
}

static void apply_and_choose(Editor *editor, Scenario *draft, size_t move)
{
    edit_apply(editor, draft);
    edit_choose_move(editor, (int64_t)move);
}

void edit_set_move(Editor *editor, int64_t symbol)
{
    const size_t move = editor_chosen_move(editor);
    Scenario draft = edit_draft(editor);
    draft.moves[move] = (Move)symbol;
    apply_and_choose(editor, &draft, move);
}

/* Puts a timed move where it belongs, and returns its index. */
static size_t insert_at_time(Scenario *draft, Move move, int32_t time)
{
    size_t index = draft->move_count;
    while (index > 0 && draft->times[index - 1] > time) {
        index--;
    }
    scenario_insert_move(draft, index, move, time);
    return index;
}

/* The first tick from `time` on, going by `direction`, that has no move; -1 if there is none. */
static int32_t free_tick(const Scenario *scenario, int64_t time, int64_t direction)
{
    const size_t count = scenario->move_count;
    for (size_t i = 0; i < count; i++) {
        time += scenario->times[direction > 0 ? i : count - 1 - i] == time ? direction : 0;
    }
    return time > INT32_MAX ? -1 : (int32_t)time;
}

/* A throw goes after the chosen one, and a timed move on the tick that comes next. */
void edit_add_move(Editor *editor)
{
    const MoveKind *kind = &cases_scenario(editor->cases)->puzzle->moves;
    if (cases_scenario(editor->cases)->move_count == MAX_MOVES) {
        view_toast(editor->view, "The limit is %s", counted(MAX_MOVES, kind->noun).text);
        return;
    }
    Scenario draft = edit_draft(editor);
    size_t index = edit_has_moves(editor) ? editor_chosen_move(editor) + 1 : 0;
    if (kind->timed) {
        const int64_t step = (int64_t)playhead_step(editor->player->playback.head);
        index =
            insert_at_time(&draft, kind->symbols[0], free_tick(&draft, step + draft.first_time, 1));
    } else {
        scenario_insert_move(&draft, index, kind->symbols[0], 0);
    }
    apply_and_choose(editor, &draft, index);
}

void edit_remove_move(Editor *editor)
{
    const size_t move = editor_chosen_move(editor);
    Scenario draft = edit_draft(editor);
    scenario_remove_moves(&draft, move, 1);
    apply_and_choose(editor, &draft, move < draft.move_count ? move : move - 1);
}

void edit_shift_move(Editor *editor, int64_t ticks)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    const size_t move = editor_chosen_move(editor);
    const int32_t time = free_tick(scenario, scenario->times[move] + ticks, ticks);
    if (time >= scenario->first_time) {
        Scenario draft = edit_draft(editor);
        scenario_remove_moves(&draft, move, 1);
        apply_and_choose(editor, &draft, insert_at_time(&draft, scenario->moves[move], time));
    }
}

bool edit_can_throw(const Editor *editor)
{
    const Puzzle *puzzle = cases_scenario(editor->cases)->puzzle;
    return puzzle_uses_die(puzzle) && !puzzle->moves.chosen;
}

bool edit_can_steer(const Editor *editor)
{
    return !puzzle_uses_die(cases_scenario(editor->cases)->puzzle) && edit_is_on(editor);
}

/* Finishes any step under way, and says so if no move can follow it. */
static bool reach_next_move(Editor *editor)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    const Playback *playback = &editor->player->playback;
    const bool is_stepping = playback->is_moving && !playback->is_playing;
    playback_seek(&editor->player->playback, cases_trace(editor->cases),
                  is_stepping ? playback->target : playhead_step(playback->head));
    const State state = trace_state(cases_trace(editor->cases), editor->player->playback.head.done);

    const bool wants_moves = state.outcome == OUTCOME_SPENT && !scenario->puzzle->moves.timed;
    if (!case_is_playable(&cases_document(editor->cases)->loaded)) {
        view_toast(editor->view, "Mend the board first, or undo with Ctrl+Z");
    } else if ((state.outcome != OUTCOME_RUNNING && !wants_moves) || state.steps == MAX_MOVES) {
        view_toast(editor->view,
                   "The game is over. Go back a step with PgUp to play on differently.");
    } else {
        return true;
    }
    return false;
}

/* A draft whose last move decides the step after the playhead. A timed one has that many steps as
 * its time, whether it is made as that step begins or as the one before it ends. */
static Scenario draft_ending_in(const Editor *editor, Move move)
{
    const size_t step = editor->player->playback.head.done;
    Scenario draft = edit_draft(editor);
    while (draft.move_count > 0 && (draft.times != NULL ? (size_t)draft.times[draft.move_count - 1]
                                                        : draft.move_count - 1) >= step) {
        draft.move_count--;
    }
    if (move != NO_MOVE) {
        scenario_add_move(&draft, move, (int32_t)step);
    }
    return draft;
}

static void play_move(Editor *editor, Move move)
{
    const size_t step = editor->player->playback.head.done;
    Scenario draft = draft_ending_in(editor, move);
    const size_t replaced =
        cases_scenario(editor->cases)->move_count + (move != NO_MOVE) - draft.move_count;
    edit_apply(editor, &draft);
    playback_seek(&editor->player->playback, cases_trace(editor->cases), step);
    playback_step(&editor->player->playback, cases_trace(editor->cases), 1);
    if (replaced > 1) {
        view_toast(
            editor->view, "Playing by hand dropped the next %s; Ctrl+Z brings them back",
            counted((int64_t)replaced, cases_scenario(editor->cases)->puzzle->moves.noun).text);
    }
}

void edit_throw(Editor *editor, int64_t pips)
{
    if (reach_next_move(editor)) {
        play_move(editor, move_of_pips((int32_t)pips));
    }
}

void edit_roll(Editor *editor)
{
    edit_throw(editor, random_in(&editor->random, 1, DIE_FACES));
}

static bool leads_towards(const Editor *editor, Move move, int64_t heading)
{
    Scenario draft = draft_ending_in(editor, move);
    Fault fault;
    bool leads_there = false;
    if (scenario_validate(&draft, &fault)) {
        Game game;
        Step step;
        game_init(&game, &draft);
        game_play_to(&game, editor->player->playback.head.done);
        leads_there = game_step(&game, &step) && step.heading == heading;
        game_free(&game);
    }
    scenario_free(&draft);
    return leads_there;
}

/* The puzzle's own rules say which move, if any, leads that way. The last to be tried is none. */
void edit_steer(Editor *editor, int64_t heading)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    if (!reach_next_move(editor)) {
        return;
    }
    const char *symbols = scenario->puzzle->moves.symbols;
    for (size_t i = 0; i <= strlen(symbols); i++) {
        if (leads_towards(editor, symbols[i], heading)) {
            play_move(editor, symbols[i]);
            return;
        }
    }
    const bool is_too_soon = editor->player->playback.head.done < (size_t)scenario->first_time;
    view_toast(editor->view, is_too_soon ? "It cannot turn before its first step"
                                         : "It cannot turn right round in one step");
}
