/* Follows the open case's file when another program changes it. */
#include "cases.h"

static void reload(App *app)
{
    Case loaded;
    entry_load(app->entry, &loaded);
    if (!case_is_playable(&loaded)) {
        char place[32] = "";
        if (loaded.error.line > 0) {
            format_into(place, sizeof place, "line %zu: ", loaded.error.line);
        }
        app_toast(app, "The file has changed, but cannot be read (%s%s)", place,
                  loaded.error.message);
        case_free(&loaded);
        return;
    }
    const size_t step = playhead_step(app->playback.head);
    const Camera camera = app->camera;
    const bool is_same_size = loaded.scenario.board.rows == app_scenario(app)->board.rows &&
                              loaded.scenario.board.cols == app_scenario(app)->board.cols;
    cases_open(app, app->entry, &loaded);
    entry_set_attempt(app->entry, NULL);
    app->judging.seeks_step = false;
    playback_seek(&app->playback, app_trace(app), step);
    app->camera = is_same_size ? camera : app->camera;
    app_toast(app, "Reloaded %s", app_title(app));
}

bool cases_check_file(App *app)
{
    Document *document = app_document(app);
    const FileStamp now = file_stamp(app->entry->source->path);
    const FileStamp answer = answer_file_stamp(app->entry->source->path);
    const bool is_unchanged =
        file_stamp_equal(now, document->seen) &&
        (document_was_edited(document) || file_stamp_equal(answer, document->answer_seen));
    /* An editor that saves by renaming leaves a moment with no file. */
    if (now.inode == 0 || is_unchanged || app->editor.stroke.is_active ||
        sheet_is_asking(&app->sheet)) {
        return false;
    }
    document->seen = now;
    document->answer_seen = answer;
    if (document_is_unsaved(document)) {
        app_toast(app, "The file has changed on disk. Your edits are kept; saving will ask first.");
    } else {
        reload(app);
    }
    return true;
}
