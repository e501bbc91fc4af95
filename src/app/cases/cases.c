/* Choosing the open case, and following its file when another program changes it. */
#include "cases/cases.h"

#include <string.h>

void cases_init(Cases *cases, View *view, const LoadOptions *options, const char *backup_folder)
{
    *cases =
        (Cases){.view = view, .options = options, .plain_options = {.registry = options->registry}};
    cases->whole_options =
        (LoadOptions){.registry = options->registry, .joins_boards = true, .joins_calls = true};
    library_init(&cases->library);
    recovery_init(&cases->recovery, backup_folder);
}

void cases_free(Cases *cases)
{
    recovery_finish(cases);
    library_free(&cases->library);
    g_clear_pointer(&cases->programs, g_ptr_array_unref);
    g_strfreev(cases->class_paths);
    g_free(cases->code.text);
}

const char *cases_title(const Cases *cases)
{
    const Entry *entry = cases->entry;
    return entry->origin->path == NULL ? entry->name : entry->origin->file_name;
}

bool cases_are_being_read(const Cases *cases)
{
    return task_is_running(cases->view, TASK_LIST) || task_is_running(cases->view, TASK_OPEN) ||
           task_is_running(cases->view, TASK_SAVE);
}

static void show_entry(Cases *cases, Entry *entry)
{
    Entry *closed = cases->entry;
    if (closed != NULL && closed != entry && !document_was_edited(closed->document)) {
        g_clear_pointer(&closed->document, document_free);
    }

    /* A question about one case must not be answered for another. */
    if (dialog_is_asking(&cases->view->dialog)) {
        dialog_dismiss(cases->view);
    }
    cases->entry = entry;
    entry->document->trace.ghost = NULL;
    cases->wanted = 0;
    task_cancel(cases->view, TASK_OPEN);
    library_tidy(&cases->library, entry);
    cases->revision++;
    cases->edition++;
    recovery_note_change(&cases->recovery);
    cases->change = (CaseChange){.is_opened = true, .step = NOWHERE};
    cases->view->scrolls[LIST_CASES].is_pinned = false;
}

void cases_open(Cases *cases, Entry *entry, OriginCase *found)
{
    entry_rate(entry, &found->loaded);
    if (file_has_changed(entry->file, found->file)) {
        entry->file = found->file;
        library_note_change(&cases->library, entry);
    }
    document_free(entry->document);
    entry->document = document_new(found);
    show_entry(cases, entry);
}

static void reload(Cases *cases, OriginCase *found)
{
    const Case *loaded = &found->loaded;
    if (!case_is_playable(loaded)) {
        char place[32] = "";
        if (loaded->error.line > 0) {
            format_into(place, sizeof place, "line %zu: ", loaded->error.line);
        }
        view_toast(cases->view, "The file has changed, but cannot be read (%s%s)", place,
                   loaded->error.message);
        return;
    }
    const Board *board = &cases_scenario(cases)->board;
    const bool is_resized =
        loaded->scenario.board.rows != board->rows || loaded->scenario.board.cols != board->cols;
    cases_open(cases, cases->entry, found);
    library_note_change(&cases->library, cases->entry);
    cases->change.is_reloaded = true;
    cases->change.is_resized = is_resized;
    view_toast(cases->view, "Reloaded %s", cases_title(cases));
}

/* The reading of one listed case. */
typedef struct {
    Origin *origin;
    size_t number;
    OriginCase found;

    /* The worker leaves these alone. */
    Cases *cases;
    bool is_reload;
} OpenJob;

static void read_case(void *context, Progress *progress)
{
    OpenJob *job = context;
    job->found = origin_load(job->origin, job->number, progress);
}

static void take_case(OpenJob *job, Entry *entry)
{
    Cases *cases = job->cases;
    OriginCase *found = &job->found;
    if (document_is_unsaved(entry->document)) {
        return; /* it was edited while its file was being read */
    }
    if (job->is_reload) {
        reload(cases, found);
    } else if (case_is_playable(&found->loaded)) {
        cases_open(cases, entry, found);
    } else {
        entry_rate(entry, &found->loaded);
        dialog_show_error(cases->view, entry->name, &found->loaded.error);
    }
}

static void finish_opening(void *context, bool was_cancelled)
{
    OpenJob *job = context;
    Cases *cases = job->cases;
    Entry *wanted = library_find(&cases->library, cases->wanted);
    const bool is_superseded = cases->is_superseded;
    cases->wanted = 0;
    cases->is_superseded = false;
    if (wanted != NULL && is_superseded) {
        cases_select(cases, wanted);
    } else if (wanted != NULL && !was_cancelled) {
        take_case(job, wanted);
    }
    origin_case_free(&job->found);
    origin_release(job->origin);
    g_free(job);
}

static void start_opening(Cases *cases, const Entry *entry, bool is_reload)
{
    static const TaskKind kind = {.label = "Reading", .work = read_case, .finish = finish_opening};
    cases->wanted = entry->id;
    if (task_is_running(cases->view, TASK_OPEN)) {
        cases->is_superseded = true;
        task_cancel(cases->view, TASK_OPEN);
    } else {
        OpenJob *job = g_new(OpenJob, 1);
        *job = (OpenJob){.origin = origin_share(entry->origin),
                         .number = entry->number,
                         .cases = cases,
                         .is_reload = is_reload};
        task_start(cases->view, TASK_OPEN, &kind, job);
    }
    task_wait_briefly(cases->view, TASK_OPEN);
}

void cases_select(Cases *cases, Entry *entry)
{
    if (document_was_edited(entry->document)) {
        show_entry(cases, entry);
    } else {
        start_opening(cases, entry, false);
    }
}

bool cases_check_file(Cases *cases)
{
    Document *document = cases_document(cases);
    const FileInfo now = file_info(cases->entry->origin->path);

    /* An editor that saves by renaming leaves a moment with no file. */
    if (now.kind == FILE_MISSING || dialog_is_asking(&cases->view->dialog) ||
        task_is_running(cases->view, TASK_OPEN) || task_is_running(cases->view, TASK_SAVE)) {
        return false;
    }
    g_autofree char *answer_path = answer_path_beside(cases->entry->origin->path);
    const FileInfo answer = file_info(answer_path);
    const bool has_new_answer =
        !document_is_unsaved(document) && file_has_changed(document->answer_seen, answer);
    if (!has_new_answer && !file_has_changed(document->seen, now)) {
        return false;
    }
    document->seen = now;
    document->answer_seen = answer;
    if (document_is_unsaved(document)) {
        view_toast(cases->view,
                   "The file has changed on disk. Your edits are kept; saving will ask first.");
    } else {
        start_opening(cases, cases->entry, true);
    }
    return true;
}

/* Lists the one case of an origin that the app has just written, and releases the origin. */
static Entry *list_at_once(Cases *cases, Origin *origin, OriginCase *found)
{
    *found = origin_load(origin, 1, NULL);
    cases->library.new_groups = 0;
    Entry *entry = library_add(&cases->library, origin, found);
    origin_release(origin);
    return entry;
}

void cases_add_scenario(Cases *cases, const char *group, const char *name, const Scenario *scenario)
{
    g_autoptr(GString) text = g_string_new(NULL);
    scenario_format_file(scenario, text);
    OriginCase found;
    Entry *entry =
        list_at_once(cases, origin_of_text(text->str, group, name, &cases->whole_options), &found);
    if (case_is_playable(&found.loaded)) {
        cases_open(cases, entry, &found);
    } else {
        dialog_show_error(cases->view, entry->name, &found.loaded.error);
    }
    origin_case_free(&found);
}

void cases_show_ghost(const Cases *cases, const Trace *ghost)
{
    cases_document(cases)->trace.ghost = ghost;
}

void cases_keep_to(const Cases *cases, const Puzzle *puzzle)
{
    for (guint i = 0; i < cases->library.groups->len; i++) {
        Group *group = cases->library.groups->pdata[i];
        group->is_hidden = puzzle != NULL && group->is_examples && group != cases->entry->group &&
                           strcmp(group->key, puzzle->about.name) != 0;
    }
}

void cases_note_edit(Cases *cases, bool board_changed)
{
    entry_rate(cases->entry, &cases_document(cases)->loaded);
    library_note_change(&cases->library, cases->entry);
    cases->revision += board_changed;
    cases->edition++;
    recovery_note_change(&cases->recovery);
    cases->change.is_edited = true;
}

/* The document moves to the file's entry, and the entry that it leaves is as it was again. */
bool cases_note_saved(Cases *cases, const char *path)
{
    Entry *old = cases->entry;
    Document *document = g_steal_pointer(&old->document);
    Case unedited = document_saved_case(document);
    entry_rate(old, &unedited);
    case_free(&unedited);
    library_note_change(&cases->library, old);
    old->is_obsolete = old->is_obsolete || (old->origin->path == NULL && !old->origin->is_example);

    OriginCase found;
    Entry *entry = list_at_once(cases, origin_of_file(path, NULL, &cases->plain_options), &found);
    const bool outdates_answer = entry->verdict == VERDICT_WA;
    document_mark_saved(document);
    document->file = document->seen = found.file;
    document->answer_seen = found.answer_file;
    document->loaded.is_only = document->loaded.is_bare = true;
    origin_case_free(&found);
    entry->document = document;
    entry_rate(entry, &document->loaded);

    cases->edition++;
    recovery_note_change(&cases->recovery);
    cases->entry = entry;
    cases->wanted = 0;
    library_take_place(&cases->library, entry, old);
    library_tidy(&cases->library, entry);
    return outdates_answer;
}

/* Opens the nearest playable case below or above the one that was last chosen. */
static void select_neighbour(Cases *cases, int64_t direction)
{
    const Library *library = &cases->library;
    const Entry *wanted = library_find(library, cases->wanted);
    const size_t rows = library_row_count(library);
    const size_t stride = (size_t)direction; /* wraps round, and so ends the loop, above row 0 */
    for (size_t row = library_find_row(library, wanted != NULL ? wanted : cases->entry) + stride;
         row < rows; row += stride) {
        Entry *entry = library_row(library, row).entry;
        if (entry != NULL && entry->is_playable) {
            cases_select(cases, entry);
            return;
        }
    }
}

static void select_row(Cases *cases, int64_t row)
{
    Entry *entry = library_row(&cases->library, (size_t)row).entry;
    if (entry != NULL) {
        cases_select(cases, entry);
    }
}

bool cases_allow(const Cases *cases, Command command)
{
    const bool saves = command == COMMAND_SAVE || command == COMMAND_SAVE_AS ||
                       command == COMMAND_SAVE_ANSWER || command == COMMAND_SAVE_AND_QUIT;
    if (saves && task_is_running(cases->view, TASK_SAVE)) {
        return false;
    }
    if (command == COMMAND_SAVE_ANSWER || command == COMMAND_SAVE_ANSWER_OVER) {
        return cases_document(cases)->loaded.status == CASE_SOLVED;
    }
    return command != COMMAND_SHOW_NOTES ||
           (cases_document(cases)->loaded.notes.count > 0 && !cases->view->hides_future);
}

void cases_run(Cases *cases, Action action)
{
    switch (action.command) {
    case COMMAND_OPEN:
        cases->view->requests.choose_files = true;
        break;
    case COMMAND_PASTE:
        cases->view->requests.paste = true;
        break;
    case COMMAND_NEXT_CASE:
    case COMMAND_PREVIOUS_CASE:
        select_neighbour(cases, action.value);
        break;
    case COMMAND_SELECT_CASE:
        select_row(cases, action.value);
        break;
    case COMMAND_QUIT:
        quit_carefully(cases);
        break;
    case COMMAND_SAVE:
        save_case(cases);
        break;
    case COMMAND_SAVE_AS:
        save_case_as(cases);
        break;
    case COMMAND_SAVE_OVER:
        save_over_file(cases);
        break;
    case COMMAND_SAVE_ANSWER:
        save_answer(cases);
        break;
    case COMMAND_SAVE_ANSWER_OVER:
        save_answer_over_file(cases);
        break;
    case COMMAND_SHOW_PUZZLE:
        puzzle_dialog_open(cases);
        break;
    case COMMAND_SAVE_AND_QUIT:
        quit_after_saving(cases);
        break;
    case COMMAND_QUIT_AT_ONCE:
        quit_at_once(cases);
        break;
    default:
        break;
    }
}
