/* Applying, undoing and copying edits, and new boards. */
#include "edit/editor.h"

#include "serpentine/core/generate.h"

enum { BLANK_SIDE = 8 };

void editor_reset(Editor *editor)
{
    editor->tool = 0;
    editor->stroke = (Stroke){0};
    editor->chosen_link = editor->chosen_move = editor->settled_step = NOWHERE;
}

bool edit_is_on(const Editor *editor)
{
    return editor->view->panel == PANEL_EDIT && !editor->view->is_presenting;
}

Scenario edit_draft(const Editor *editor)
{
    Scenario draft;
    scenario_copy(&draft, cases_scenario(editor->cases));
    return draft;
}

/* Painting the board again is the dear part of an edit, and a changed move does not call for it. */
static bool looks_the_same(const Scenario *a, const Scenario *b)
{
    Scenario with_other_moves = *a;
    with_other_moves.title = b->title;
    with_other_moves.moves = b->moves;
    with_other_moves.times = b->times;
    with_other_moves.move_count = b->move_count;
    return scenario_equal(&with_other_moves, b);
}

/* The scenario has just been changed; the playhead keeps its step. */
static void settle(Editor *editor, bool board_changed)
{
    Playback *playback = &editor->player->playback;
    if (playhead_step(playback->head) != editor->settled_step) {
        editor->wanted_step = playhead_step(playback->head);
    }
    cases_note_edit(editor->cases, board_changed);
    playback_seek(playback, cases_trace(editor->cases), editor->wanted_step);
    editor->settled_step = playback->head.done;
}

void edit_apply(Editor *editor, Scenario *draft)
{
    const Scenario *before = cases_scenario(editor->cases);
    if (scenario_equal(draft, before)) {
        scenario_free(draft);
        return;
    }
    const bool board_changed = !looks_the_same(draft, before);
    if (!editor->stroke.is_active && draft->link_count != before->link_count) {
        editor->chosen_link = NOWHERE;
    }
    Stroke *stroke = &editor->stroke;
    document_edit(cases_document(editor->cases), draft, stroke->is_active && stroke->has_changed);
    stroke->has_changed = true;
    settle(editor, board_changed);
}

static void travel(Editor *editor, GQueue *from, GQueue *to)
{
    document_travel(cases_document(editor->cases), from, to);
    editor->chosen_link = editor->chosen_move = NOWHERE;
    settle(editor, !looks_the_same(cases_scenario(editor->cases), g_queue_peek_head(to)));
}

static void copy_input(Editor *editor)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    GString *input = g_string_new(NULL);
    scenario->puzzle->format(scenario, input);
    view_copy(editor->view, g_string_free(input, FALSE));
    view_toast(editor->view, "Copied the judge's input");
}

static void copy_answer(Editor *editor)
{
    const char *answer = cases_document(editor->cases)->loaded.solution.answer;
    view_copy(editor->view, g_strconcat(answer, "\n", NULL));
    view_toast(editor->view, "Copied the answer");
}

/* An empty board of a handy size, or the emptiest that the statement allows. */
static void make_blank(Scenario *scenario, Random *random)
{
    const Puzzle *puzzle = scenario->puzzle;
    if (puzzle->statement.links.min > 0) {
        generate_attempt(scenario, random, &(Recipe){.clutter = AMOUNT_LEAST});
    } else if (puzzle->sizing != SIZING_FIXED) {
        scenario_set_size(scenario, BLANK_SIDE, BLANK_SIDE);
    }
    if (puzzle->has_free_start) {
        scenario->start = board_cell(&scenario->board, (Spot){BLANK_SIDE - 2, 1});
    }
}

static void open_new(Editor *editor, Scenario *scenario)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "Untitled %s", scenario->puzzle->id);
    cases_add_scenario(editor->cases, "New", name.text, scenario);
    scenario_free(scenario);
    editor->view->panel = PANEL_EDIT;
    editor->view->side_fold = FOLD_SHOWN;
    editor->view->is_presenting = false;
}

static void edit_new_empty(Editor *editor, int64_t puzzle)
{
    Scenario scenario;
    scenario_init(&scenario, editor->cases->options->registry->puzzles[puzzle]);
    make_blank(&scenario, &editor->random);
    open_new(editor, &scenario);
}

static void edit_new_random(Editor *editor, int64_t puzzle)
{
    Scenario scenario;
    scenario_init(&scenario, editor->cases->options->registry->puzzles[puzzle]);
    generate_pleasant(&scenario, &editor->random);
    open_new(editor, &scenario);
    document_mark_unsaved(cases_document(editor->cases));
}

bool editor_allows(const Editor *editor, Command command)
{
    const Document *document = cases_document(editor->cases);
    switch (command) {
    case COMMAND_UNDO:
        return document->undo.length > 0;
    case COMMAND_REDO:
        return document->redo.length > 0;
    case COMMAND_COPY_ANSWER:
        return document->loaded.status == CASE_SOLVED;
    case COMMAND_THROW:
    case COMMAND_ROLL:
        return edit_can_throw(editor);
    case COMMAND_STEER_NORTH:
    case COMMAND_STEER_EAST:
    case COMMAND_STEER_SOUTH:
    case COMMAND_STEER_WEST:
        return edit_can_steer(editor);
    case COMMAND_DELETE:
        return edit_is_on(editor);
    case COMMAND_ADD_MOVE:
        return !cases_scenario(editor->cases)->puzzle->moves.chosen;
    case COMMAND_SET_MOVE:
    case COMMAND_REMOVE_MOVE:
    case COMMAND_MOVE_EARLIER:
    case COMMAND_MOVE_LATER:
        return edit_has_moves(editor);
    default:
        return true;
    }
}

void editor_run(Editor *editor, Action action)
{
    Document *document = cases_document(editor->cases);
    switch (action.command) {
    case COMMAND_UNDO:
        travel(editor, &document->undo, &document->redo);
        break;
    case COMMAND_REDO:
        travel(editor, &document->redo, &document->undo);
        break;
    case COMMAND_COPY_INPUT:
        copy_input(editor);
        break;
    case COMMAND_COPY_ANSWER:
        copy_answer(editor);
        break;
    case COMMAND_CHOOSE_TOOL:
        editor->tool = (size_t)action.value;
        break;
    case COMMAND_THROW:
        edit_throw(editor, action.value);
        break;
    case COMMAND_ROLL:
        edit_roll(editor);
        break;
    case COMMAND_STEER_NORTH:
    case COMMAND_STEER_EAST:
    case COMMAND_STEER_SOUTH:
    case COMMAND_STEER_WEST:
        edit_steer(editor, action.value);
        break;
    case COMMAND_DELETE:
        edit_delete_chosen(editor);
        break;
    case COMMAND_NEW_EMPTY:
        edit_new_empty(editor, action.value);
        break;
    case COMMAND_NEW_RANDOM:
        edit_new_random(editor, action.value);
        break;
    case COMMAND_CHOOSE_MOVE:
        edit_choose_move(editor, action.value);
        break;
    case COMMAND_SET_MOVE:
        edit_set_move(editor, action.value);
        break;
    case COMMAND_ADD_MOVE:
        edit_add_move(editor);
        break;
    case COMMAND_REMOVE_MOVE:
        edit_remove_move(editor);
        break;
    case COMMAND_MOVE_EARLIER:
    case COMMAND_MOVE_LATER:
        edit_shift_move(editor, action.value);
        break;
    case COMMAND_RAISE_SETTING:
        edit_raise_setting(editor, action.value);
        break;
    case COMMAND_LOWER_SETTING:
        edit_lower_setting(editor, action.value);
        break;
    case COMMAND_ASK_SETTING:
        edit_ask_for_setting(editor, action.value);
        break;
    case COMMAND_SET_TITLE:
        edit_ask_for_title(editor);
        break;
    default:
        break;
    }
}
