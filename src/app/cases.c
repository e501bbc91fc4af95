#include "cases.h"

#include "edit.h"

#include <assert.h>
#include <string.h>

/* A frame's worth of reading, counted in cells and moves. */
enum { WORK_PER_FRAME = 400000, WORK_PER_CASE = 2000 };

static const char opening_example[] = "race/03-classic.in";

static void show_entry(App *app, Entry *entry)
{
    Entry *closed = app->entry;
    if (closed != NULL && closed != entry && closed->document != NULL &&
        !document_was_edited(closed->document)) {
        document_free(closed->document);
        closed->document = NULL;
    }
    /* A question about one case must not be answered for another. */
    if (sheet_is_asking(&app->sheet)) {
        sheet_dismiss(app);
    }
    app->judging.seeks_step = true;
    app->entry = entry;
    library_tidy(&app->library, entry);

    app->revision++;
    app->edition++;
    app->camera = (Camera){.is_fitted = true};
    app->follows = false;
    app->scrolls[LIST_CASES].is_pinned = false;
    app->scrolls[LIST_MOVES] = app->scrolls[LIST_STEPS] = (Scroll){0};
    edit_reset(app);
    playback_seek(&app->playback, app_trace(app), 0);
    if (app->panel != PANEL_EDIT && !app->is_presenting && !app->shows_odds) {
        playback_toggle(&app->playback, app_trace(app));
    }
}

void cases_open(App *app, Entry *entry, Case *loaded)
{
    entry_rate(entry, loaded);
    document_free(entry->document);
    entry->document = document_new(loaded);
    entry->document->stamp = entry->document->seen = file_stamp(entry->source->path);
    entry->document->answer_seen = answer_file_stamp(entry->source->path);
    if (!file_stamp_equal(entry->stamp, entry->document->stamp)) {
        entry->stamp = entry->document->stamp;
        entry_set_attempt(entry, NULL);
    }
    show_entry(app, entry);
}

void cases_select(App *app, Entry *entry)
{
    if (entry->document != NULL && document_was_edited(entry->document)) {
        show_entry(app, entry);
        return;
    }
    Case loaded;
    entry_load(entry, &loaded);
    if (case_is_playable(&loaded)) {
        cases_open(app, entry, &loaded);
    } else {
        entry_rate(entry, &loaded);
        sheet_show_error(app, entry->name, &loaded.error);
    }
    case_free(&loaded);
}

void cases_add_scenario(App *app, const char *group, const char *name, const Scenario *scenario)
{
    cases_select(app,
                 library_add_scenario(&app->library, group, name, scenario, &app->plain_options));
}

bool cases_note_saved(App *app, const char *path)
{
    Entry *old = app->entry;
    Document *document = old->document;
    document_mark_saved(document);
    document->stamp = document->seen = file_stamp(path);

    /* The document moves to the file's entry, and the entry that it leaves is as it was again. */
    Entry *entry = library_add_file(&app->library, path, &app->plain_options);
    const bool outdates_answer = entry->verdict == VERDICT_WA;
    entry->document = document;
    entry_rate(entry, &document->loaded);
    old->document = NULL;
    old->is_replaced = old->is_replaced || (old->source->path == NULL && !old->source->is_example);
    Case unedited;
    entry_load(old, &unedited);
    entry_rate(old, &unedited);
    case_free(&unedited);

    entry_set_attempt(old, NULL);
    app->edition++;
    app->entry = entry;
    library_take_place(entry, old);
    library_tidy(&app->library, entry);
    return outdates_answer;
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
    if (entry->source->batch != app->library.batch) {
        case_free(loaded); /* of an earlier drop, which is still being read */
        return work;
    }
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
        cases_open(app, entry, loaded);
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
    library_tidy(&app->library, app->entry);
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
    sheet_dismiss(app);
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
            cases_open(app, entry, &loaded);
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
    assert(app->entry != NULL);
    if (launch->step != NOWHERE) {
        playback_seek(&app->playback, app_trace(app), launch->step);
    }
}
