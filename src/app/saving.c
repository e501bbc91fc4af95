/* Saving so that nothing is lost: neither an edit nor what a file held. */
#include "edit.h"

#include "cases.h"
#include "paths.h"
#include "serpentine/core/memory.h"
#include "serpentine/load/save.h"

#include <stdlib.h>
#include <sys/stat.h>

/* A file may be replaced only if one bare scenario is all that it holds. */
static bool may_replace(const App *app, const char *path, Diagnostic *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0)) {
        return true;
    }
    if (!S_ISREG(status.st_mode)) {
        return diagnose(error, NOWHERE, "that is not a file; choose another name");
    }
    Case loaded = reader_take_first(reader_open_file(path, &app->plain_options));
    const bool is_bare = loaded.is_bare;
    case_free(&loaded);
    return is_bare || diagnose(error, NOWHERE,
                               "that file holds more than one bare scenario, and "
                               "the rest would be lost; choose another name");
}

static bool write_scenario(App *app, const char *path, Diagnostic *error)
{
    Buffer text = {0};
    scenario_format_file(app_scenario(app), &text);
    const bool ok = file_write_whole(path, text.data, text.length, error);
    buffer_free(&text);
    if (!ok) {
        return false;
    }
    const bool outdates_answer = cases_note_saved(app, path);
    app_toast(
        app, "Saved %s%s", app_title(app),
        outdates_answer
            ? ". The answer file beside it does not fit it; Ctrl+Shift+C copies the new answer."
            : "");
    if (app->is_quitting) {
        quit_carefully(app);
    }
    return true;
}

static void write_or_report(App *app, const char *path)
{
    Diagnostic error;
    if (!write_scenario(app, path, &error)) {
        diagnostic_hint(&error, "the old file is untouched, and your edits are still here");
        sheet_show_error(app, "Not saved", &error);
    }
}

void save_over_file(App *app)
{
    write_or_report(app, buffer_text(&app->pending_path));
}

static void confirm_replacing(App *app, const char *path, const char *detail)
{
    path_set_pending(app, path);
    const Choice choices[] = {{"Replace it", COMMAND_SAVE_OVER}, {"Save as…", COMMAND_SAVE_AS}};
    sheet_offer(app, "Replace the file?", detail, choices, COUNT_OF(choices));
}

static bool accept_save_path(App *app, const char *text, Diagnostic *error)
{
    char *path = path_typed(text);
    bool ok = (*path_name(path) != '\0' || diagnose(error, NOWHERE, "type the name of a file")) &&
              may_replace(app, path, error);
    if (ok && path_exists(path)) {
        confirm_replacing(app, path, "A file of that name holds a scenario already.");
    } else if (ok) {
        ok = write_scenario(app, path, error);
    }
    free(path);
    return ok;
}

/* A file that could not be opened again would be no way of keeping the edits. */
static bool refuse_invalid(App *app)
{
    const Case *loaded = &app_document(app)->loaded;
    if (case_is_playable(loaded)) {
        return false;
    }
    Diagnostic error = loaded->error;
    diagnostic_hint(&error, "mend that, or undo with Ctrl+Z, and save again");
    sheet_show_error(app, "Not saved", &error);
    return true;
}

static void ask_for_save_path(App *app, const char *detail)
{
    static const Question question = {"Save as", "Save", accept_save_path};
    char *proposal = path_proposed(app, ".in");
    sheet_ask(app, &question, detail, proposal);
    field_select_stem(&app->sheet.field);
    free(proposal);
}

void save_case_as(App *app)
{
    if (!refuse_invalid(app)) {
        ask_for_save_path(app, "The file gets the judge's clean form.");
    }
}

void save_case(App *app)
{
    const char *path = app->entry->source->path;
    Diagnostic error;
    if (path == NULL || !case_is_playable(&app_document(app)->loaded)) {
        save_case_as(app);
    } else if (!may_replace(app, path, &error)) {
        ask_for_save_path(app,
                          "This case's file holds more than the bare scenario, and stays as it is. "
                          "The case gets a file of its own.");
    } else if (path_exists(path) && !file_stamp_equal(file_stamp(path), app_document(app)->stamp)) {
        confirm_replacing(app, path,
                          "Another program has changed this file since you began to edit it.");
    } else {
        write_or_report(app, path);
    }
}
