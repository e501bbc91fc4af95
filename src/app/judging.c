#include "judging.h"

#include "cases.h"
#include "round.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>

/* A program solves one puzzle. The user's files are all for it, but most examples are not. */
static bool is_for_program(const App *app, const Entry *entry)
{
    const bool is_in_view = !entry->source->is_example || app->entry->source->is_example;
    return entry->has_answer && is_in_view &&
           (entry->source->path != NULL || entry->puzzle == app->judging.puzzle);
}

static void begin_round(App *app)
{
    Entry **due = NULL;
    size_t count = 0;
    size_t capacity = 0;
    const Library *library = &app->library;
    for (size_t g = 0; g < library->group_count; g++) {
        for (size_t i = 0; i < library->groups[g]->count; i++) {
            Entry *entry = library->groups[g]->entries[i];
            if (entry->is_due && is_for_program(app, entry)) {
                due = memory_reserve(due, &capacity, count + 1, sizeof(Entry *));
                due[count++] = entry;
            }
            entry->is_due = false;
        }
    }
    if (count > 0) {
        round_start(app, due, count);
    }
    free(due);
}

static void forget_explanation(Judging *judging)
{
    explanation_free(&judging->explanation);
    judging->explanation = (Explanation){0};
    judging->explained = 0;
}

static void explain(App *app)
{
    Judging *judging = &app->judging;
    const Attempt *attempt = app->entry->attempt;
    const bool is_wrong = attempt != NULL && attempt->verdict == VERDICT_WA;
    if (is_wrong && judging->explained == app->edition) {
        return;
    }
    forget_explanation(judging);
    if (is_wrong) {
        judging->explained = app->edition;
        explanation_init(&judging->explanation, app_trace(app), attempt->output);
        if (judging->seeks_step && app->panel != PANEL_EDIT) {
            playback_seek(&app->playback, app_trace(app), judging->explanation.steps);
        }
    }
}

void judge_refresh(App *app)
{
    if (app->judging.program.command == NULL) {
        return;
    }
    const bool may_be_due = app->judging.seen_edition != app->edition ||
                            app->judging.seen_rows != library_row_count(&app->library);
    if (may_be_due && judge_is_idle(app) && !library_is_reading(&app->library) &&
        !app->editor.stroke.is_active) {
        app->judging.seen_edition = app->edition;
        app->judging.seen_rows = library_row_count(&app->library);
        begin_round(app);
    }
    explain(app);
}

bool judge_is_idle(const App *app)
{
    return !task_is_running(app, TASK_JUDGE);
}

static void judge_all(App *app)
{
    for (size_t row = library_row_count(&app->library); row-- > 0;) {
        Entry *entry = library_row(&app->library, row).entry;
        if (entry != NULL) {
            entry_set_attempt(entry, NULL);
        }
    }
    task_cancel(app, TASK_JUDGE);
    app->judging.puzzle = app_scenario(app)->puzzle;
    app->judging.seen_rows = 0;
    app->judging.seeks_failure = app->judging.seeks_step = true;
    app->judging.runs++;
    if (app->panel != PANEL_EDIT) {
        app->panel = PANEL_JUDGE;
        app->side_fold = FOLD_SHOWN;
    }
}

bool judge_set_command(App *app, const char *command, Diagnostic *error)
{
    Program program;
    if (!program_init_like(&program, command, &app->judging.program, error)) {
        program_free(&program);
        return false;
    }
    program_free(&app->judging.program);
    app->judging.program = program;
    judge_all(app);
    return true;
}

void judge_ask_for_command(App *app)
{
    static const Question question = {"Judge your program", "Run", judge_set_command};
    const char *command = app->judging.program.command;
    sheet_ask(
        app, &question,
        "Type the command that starts it, such as 'python3 solution.py' or './a.out'. It gets each "
        "case on its standard input, and runs with all your rights.",
        command == NULL ? "" : command);
}

void judge_run_again(App *app)
{
    if (app->judging.program.command == NULL) {
        judge_ask_for_command(app);
    } else {
        judge_all(app);
    }
}

void judge_open_panel(App *app)
{
    if (app->judging.program.command == NULL) {
        judge_ask_for_command(app);
    } else {
        command_run(app, (Action){COMMAND_SHOW_PANEL, PANEL_JUDGE});
    }
}

void judge_free(App *app)
{
    forget_explanation(&app->judging);
    buffer_free(&app->judging.evidence);
    program_free(&app->judging.program);
}
