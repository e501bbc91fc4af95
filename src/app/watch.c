/* Follows the open case's file when another program changes it. */
#include "cases.h"

#include <sys/stat.h>

FileStamp file_stamp(const char *path)
{
    struct stat status;
    if (path == NULL || stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    return (FileStamp){(uint64_t)status.st_ino, (int64_t)status.st_size,
                       status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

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
    playback_seek(&app->playback, app_trace(app), step);
    app->camera = is_same_size ? camera : app->camera;
    app_toast(app, "Reloaded %s", app_title(app));
}

bool cases_check_file(App *app)
{
    Document *document = app_document(app);
    const FileStamp now = file_stamp(app->entry->source->path);
    /* An editor that saves by renaming leaves a moment with no file. */
    if (now.inode == 0 || file_stamp_equal(now, document->seen) || app->editor.stroke.is_active ||
        app->sheet.kind == SHEET_PROMPT || app->sheet.kind == SHEET_CHOICE) {
        return false;
    }
    document->seen = now;
    if (document_is_unsaved(document)) {
        app_toast(app, "The file has changed on disk. Your edits are kept; saving will ask first.");
    } else {
        reload(app);
    }
    return true;
}
