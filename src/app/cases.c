#include "cases.h"

#include <string.h>

/* A frame's worth of reading, counted in cells and moves. */
enum { WORK_PER_FRAME = 400000, WORK_PER_CASE = 2000 };

static const char opening_example[] = "race/03-classic.in";

static void open_entry(App *app, Entry *entry, Case *loaded)
{
    if (app->entry != NULL) {
        document_free(app->entry->document);
        app->entry->document = NULL;
    }
    app->entry = entry;
    entry->document = document_new(loaded);
    library_tidy(&app->library);

    app->revision++;
    app->camera = (Camera){.is_fitted = true};
    app->scrolls[LIST_CASES].is_pinned = false;
    app->scrolls[LIST_MOVES] = app->scrolls[LIST_STEPS] = (Scroll){0};
    playback_seek(&app->playback, app_trace(app), 0);
    playback_toggle(&app->playback, app_trace(app));
}

void cases_select(App *app, Entry *entry)
{
    Case loaded;
    library_load(&app->library, entry, &loaded);
    if (case_is_playable(&loaded)) {
        open_entry(app, entry, &loaded);
    } else {
        sheet_show_error(app, entry->name, &loaded.error);
    }
    case_free(&loaded);
}

void cases_move(App *app, int direction)
{
    const size_t rows = library_row_count(&app->library);
    const size_t stride = (size_t)direction; /* wraps round, and so ends the loop, above row 0 */
    for (size_t row = library_find_row(&app->library, app->entry) + stride; row < rows;
         row += stride) {
        Entry *entry = library_row(&app->library, row).entry;
        if (entry != NULL && entry->is_playable) {
            cases_select(app, entry);
            return;
        }
    }
}

/* Returns the work that the case took. */
static size_t take_in(App *app, Entry *entry, Case *loaded)
{
    Intake *intake = &app->intake;
    const size_t work = board_span(&loaded->scenario.board) + loaded->scenario.move_count;
    intake->cases++;
    if (!entry->is_playable) {
        if (intake->unplayable++ == 0) {
            format_into(intake->failed_name, sizeof intake->failed_name, "%s", entry->name);
            intake->failure = loaded->error;
        }
        /* Stray text is not worth a line in the list. */
        entry->is_replaced = loaded->status == CASE_ABSENT && entry->source->path == NULL;
    } else if (intake->wants_case && (intake->number == 0 || intake->number == loaded->number)) {
        intake->wants_case = false;
        open_entry(app, entry, loaded);
    }
    case_free(loaded);
    return work;
}

static void report_nothing_opened(App *app)
{
    const Intake *intake = &app->intake;
    if (intake->unplayable > 0) {
        sheet_show_error(app, intake->failed_name, &intake->failure);
        return;
    }
    Diagnostic error;
    if (intake->cases > 0) {
        diagnose(&error, NOWHERE, "there is no case %zu", intake->number);
    } else {
        diagnose(&error, NOWHERE, "there are no cases here; %s passed over",
                 counted((int64_t)app->library.passed_over, "other file").text);
        diagnostic_hint(&error,
                        "a folder's cases are its .in files, and .txt files with a scenario");
    }
    sheet_show_error(app, "Nothing to open", &error);
}

static void finish_intake(App *app)
{
    const Intake *intake = &app->intake;
    library_tidy(&app->library);
    if (intake->wants_case) {
        report_nothing_opened(app);
    } else if (intake->cases > 1 || app->library.passed_over > 0) {
        Buffer report = {0};
        buffer_printf(&report, "Opened %s", counted((int64_t)intake->cases, "case").text);
        if (intake->unplayable > 0) {
            buffer_printf(&report, ", %s invalid", grouped((int64_t)intake->unplayable).text);
        }
        if (app->library.passed_over > 0) {
            buffer_printf(&report, "; passed over %s",
                          counted((int64_t)app->library.passed_over, "other file").text);
        }
        app_toast(app, "%s", report.data);
        buffer_free(&report);
    }
    app->intake = (Intake){0};
}

void cases_read_some(App *app)
{
    for (size_t work = 0; work < WORK_PER_FRAME && library_is_reading(&app->library);
         work += WORK_PER_CASE) {
        Case loaded;
        Entry *entry = library_read_next(&app->library, &loaded);
        work += entry == NULL ? 0 : take_in(app, entry, &loaded);
    }
    if (!library_is_reading(&app->library)) {
        finish_intake(app);
    }
}

static void begin_intake(App *app, size_t number)
{
    sheet_close(app);
    app->intake = (Intake){.wants_case = true, .number = number};
    cases_read_some(app);
}

void cases_add_paths(App *app, const char *const *paths, size_t count)
{
    library_add_paths(&app->library, paths, count, app->options);
    begin_intake(app, 0);
}

void cases_add_text(App *app, const char *text)
{
    library_add_text(&app->library, text, app->options);
    begin_intake(app, 0);
}

static void start_with_examples(App *app)
{
    library_add_examples(&app->library, &app->plain_options);
    while (library_is_reading(&app->library)) {
        Case loaded;
        Entry *entry = library_read_next(&app->library, &loaded);
        if (entry == NULL) {
            continue;
        }
        if (app->entry == NULL || strcmp(entry->source->name, opening_example) == 0) {
            open_entry(app, entry, &loaded);
        }
        case_free(&loaded);
    }
}

void cases_start(App *app, const Launch *launch)
{
    if (launch->path_count > 0) {
        library_add_paths(&app->library, launch->paths, launch->path_count, app->options);
        begin_intake(app, launch->case_number);
        while (app->entry == NULL && library_is_reading(&app->library)) {
            cases_read_some(app);
        }
    }
    if (app->entry == NULL) {
        start_with_examples(app);
    }
    if (launch->step != NOWHERE) {
        playback_seek(&app->playback, app_trace(app), launch->step);
    }
}
