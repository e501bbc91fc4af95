/* Reading dropped, pasted or named cases into the list. A worker reads them and hands them over one
 * by one, so that no file can stall the window. */
#include "cases/cases.h"

#include "serpentine/core/words.h"
#include "serpentine/judge/submissions.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/handover.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum {
    LARGE_FILE_BYTES = 1024 * 1024, /* has the progress bar to itself */
    BRIEF_WAITS_AT_START = 15,
};

/* Most people come for this puzzle. */
static const char usual_example[] = "shortest-matrix/02-down-to-go-up.in";

/* On its way from the worker to the list: a case, with its backup if it has one; or, with no
 * origin, a backup that has no case to go back to. */
typedef struct {
    Origin *origin;
    OriginCase found;
    Backup *backup;
} Arrival;

/* Some paths, or one text. */
typedef struct {
    char **paths;
    Origin *text;
    const LoadOptions *options;
    const char *backup_folder;
    bool is_start;      /* so it also brings back the edits that have no file */
    bool is_class;      /* though it may have fewer than two programs */
    GPtrArray *backups; /* that have not been claimed */
    size_t damaged_backups;
    GAsyncQueue *arrivals;
    GPtrArray *programs; /* the paths of its source files */
    PastedCode code;     /* in its text, or in its one page */
    size_t passed_over;  /* files that are not cases */

    /* The worker leaves the rest alone. */
    Cases *cases;
    bool wants_case; /* the first playable one is to be opened */
    size_t number;   /* ...if it has this number within its file; 0 for any */
    size_t step;     /* as in CaseChange */
    bool replaces_examples;
    size_t listed;
    const Puzzle *puzzle; /* of the latest of those */
    size_t recovered;
    bool is_file_changed; /* under any of those */
    size_t unplayable;
    char failed_name[MESSAGE_SIZE]; /* the first of those */
    Diagnostic failure;
} DropJob;

static void hand_over(DropJob *drop, Origin *origin, const OriginCase *found, Backup *backup)
{
    Arrival *arrival = g_new(Arrival, 1);
    *arrival = (Arrival){origin == NULL ? NULL : origin_share(origin), *found, backup};
    HAND_OVER(arrival);
    g_async_queue_push(drop->arrivals, arrival);
}

/* Claims the backups of a file; or with NULL those that have none, or whose file is gone. */
static GPtrArray *claim_backups(DropJob *drop, const char *real_path)
{
    GPtrArray *claimed = g_ptr_array_new();
    for (guint i = drop->backups->len; i-- > 0;) {
        const char *path = ((const Backup *)drop->backups->pdata[i])->case_path;
        if (real_path == NULL ? file_info(path).kind != FILE_MISSING
                              : g_strcmp0(path, real_path) != 0) {
            continue;
        }
        Backup *backup = g_ptr_array_steal_index(drop->backups, i);
        if (backup_claim(backup, drop->options->registry, &drop->damaged_backups)) {
            g_ptr_array_add(claimed, backup);
        } else {
            backup_free(backup);
        }
    }
    return claimed;
}

static Backup *take_backup_of(GPtrArray *claimed, const Case *loaded)
{
    for (guint i = 0; i < claimed->len && case_is_playable(loaded); i++) {
        const Backup *backup = claimed->pdata[i];
        if (backup->number == loaded->number &&
            backup->scenario.puzzle == loaded->scenario.puzzle) {
            return g_ptr_array_steal_index(claimed, i);
        }
    }
    return NULL;
}

/* After a cancelled reading they may well have a case, so they wait for the next. */
static void hand_over_strays(DropJob *drop, GPtrArray *claimed, const Progress *progress)
{
    for (guint i = 0; i < claimed->len; i++) {
        if (progress_is_cancelled(progress)) {
            backup_free(claimed->pdata[i]);
        } else {
            hand_over(drop, NULL, &(OriginCase){0}, claimed->pdata[i]);
        }
    }
    g_ptr_array_unref(claimed);
}

static void read_origin(DropJob *drop, Origin *origin, bool is_optional, Progress *progress)
{
    GPtrArray *claimed = claim_backups(drop, origin->key);
    OriginReader reader = origin_open(origin);
    if (origin->path == NULL || reader.file.size >= LARGE_FILE_BYTES) {
        reader_set_progress(reader.reader, progress);
    }
    OriginCase found;
    while (!progress_is_cancelled(progress) && origin_read(&reader, 0, &found)) {
        if (progress_is_cancelled(progress) ||
            (is_optional && found.loaded.status == CASE_ABSENT) ||
            (drop->code.text != NULL && !case_is_playable(&found.loaded))) {
            drop->passed_over++;
            origin_case_free(&found);
        } else {
            hand_over(drop, origin, &found, take_backup_of(claimed, &found.loaded));
        }
    }
    origin_close(&reader);
    hand_over_strays(drop, claimed, progress);
}

static bool holds_code(const char *path)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Diagnostic error;
    return file_read(path, text, &error) && source_holds_code(language_of(path), text->str);
}

/* Samples that are kept in a source file, as in Ruby's heredocs, are cases. If it has no code
 * beside them, it is no program. */
static void read_program(DropJob *drop, const char *path, Progress *progress)
{
    Origin *origin = origin_of_file(path, NULL, drop->options);
    OriginCase first = origin_load(origin, 1, progress);
    const bool has_sample = case_is_playable(&first.loaded);
    if (has_sample) {
        read_origin(drop, origin, true, progress);
    }
    if (!has_sample || holds_code(path)) {
        g_ptr_array_add(drop->programs, g_strdup(path));
    }
    origin_case_free(&first);
    origin_release(origin);
}

static void find_programs(DropJob *drop, const char *folder, const Progress *progress)
{
    g_autoptr(GArray) found =
        submissions_find((const char *const[]){folder, NULL}, NULL, NULL, progress);
    for (guint i = 0; i < found->len; i++) {
        const Submission *sent = &g_array_index(found, Submission, i);
        drop->is_class =
            drop->is_class || (found->len > 1 && (sent->is_download || sent->has_archive));
        for (guint c = 0; c < sent->candidates->len; c++) {
            g_ptr_array_add(drop->programs,
                            g_strdup(g_array_index(sent->candidates, SentProgram, c).path));
        }
    }
}

/* `seen` has the keys of the files that the drop has named already. */
static void read_path(DropJob *drop, const char *path, GHashTable *seen, Progress *progress)
{
    const char *folder = file_info(path).kind == FILE_FOLDER ? path : NULL;
    CaseFiles files = {.progress = progress};
    case_files_add(&files, path);
    drop->passed_over += files.passed_over;
    for (size_t i = 0; i < files.count && !progress_is_cancelled(progress); i++) {
        if (folder != NULL) {
            progress_set(progress, i, files.count);
        }
        Origin *origin = origin_of_file(files.items[i].path, folder, drop->options);
        if (g_hash_table_add(seen, g_strdup(origin->key))) {
            read_origin(drop, origin, files.items[i].is_optional, progress);
        }
        origin_release(origin);
    }
    /* A folder of tests may hold a solution or a generator too, and is opened for its tests. */
    if (folder != NULL && (files.count == 0 || files.items[0].is_optional)) {
        find_programs(drop, folder, progress);
    }
    case_files_free(&files);
}

static PastedCode find_code_in_page(const char *path)
{
    const FileInfo info = file_info(path);
    g_autoptr(GString) text = g_string_new(NULL);
    Diagnostic error;
    const bool is_text = info.kind == FILE_REGULAR && info.size <= LARGE_FILE_BYTES &&
                         strcmp(path, "-") != 0 && file_read(path, text, &error) &&
                         text_decode(text, &error);
    return is_text ? pasted_code_find(text->str) : (PastedCode){0};
}

static void read_paths(DropJob *drop, Progress *progress)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const size_t count = g_strv_length(drop->paths);
    for (size_t i = 0; i < count && !progress_is_cancelled(progress); i++) {
        progress_set(progress, i, count > 1 ? count : 0);
        const char *path = drop->paths[i];
        if (language_of(path) != NULL && file_info(path).kind == FILE_REGULAR) {
            read_program(drop, path, progress);
        } else if (count == 1 || !path_is_answer(path)) {
            /* Whoever selects all of a folder's files selects the answers too. */
            if (count == 1) {
                drop->code = find_code_in_page(path);
            }
            read_path(drop, path, seen, progress);
        }
    }
}

static void read_drop(void *context, Progress *progress)
{
    DropJob *drop = context;
    drop->backups = backups_list(drop->backup_folder, &drop->damaged_backups);
    if (drop->text != NULL) {
        drop->code = pasted_code_find(drop->text->text);
        if (drop->code.is_alone) {
            /* A sample in its comments then replaces that of the paste before. */
            g_free(drop->text->key);
            drop->text->key = g_strdup("pasted code");
        }
        read_origin(drop, drop->text, false, progress);
    } else {
        read_paths(drop, progress);
    }
    if (drop->is_start) {
        hand_over_strays(drop, claim_backups(drop, NULL), progress);
    }
    g_ptr_array_unref(drop->backups);
}

static void open_arrival(DropJob *drop, Entry *entry, OriginCase *found)
{
    Cases *cases = drop->cases;
    if (drop->replaces_examples) {
        g_autoptr(GPtrArray) entries = library_entries(&cases->library);
        for (guint i = 0; i < entries->len; i++) {
            Entry *listed = entries->pdata[i];
            listed->is_obsolete = listed->is_obsolete || listed->origin->is_example;
        }
    }
    drop->wants_case = false;
    if (entry->document != NULL) {
        cases_select(cases, entry);
    } else {
        cases_open(cases, entry, found);
    }
    cases->change.step = drop->step;
}

/* It is opened only if the user has asked for nothing else. */
static void list_stray(DropJob *drop, Backup *backup)
{
    Entry *entry = recovery_list(drop->cases, backup);
    drop->recovered++;
    if (drop->wants_case && drop->paths != NULL && drop->paths[0] == NULL) {
        open_arrival(drop, entry, NULL);
    }
}

static void list_arrival(DropJob *drop, Arrival *arrival)
{
    if (arrival->origin == NULL) {
        list_stray(drop, arrival->backup);
        return;
    }
    const Case *loaded = &arrival->found.loaded;
    if (drop->listed == 0 && drop->code.is_alone && drop->text != NULL &&
        g_hash_table_contains(drop->cases->library.newest, arrival->origin->key)) {
        drop->wants_case = false; /* the next try must not close the case that is being worked on */
    }
    Entry *entry = library_add(&drop->cases->library, arrival->origin, &arrival->found);
    drop->puzzle = entry->puzzle;
    drop->listed++;
    if (arrival->backup != NULL &&
        recovery_restore(drop->cases, entry, &arrival->found, arrival->backup)) {
        drop->recovered++;
        drop->is_file_changed = drop->is_file_changed || entry->document->file.kind == FILE_MISSING;
    }
    if (!entry->is_playable) {
        if (drop->unplayable++ == 0) {
            format_into(drop->failed_name, sizeof drop->failed_name, "%s", entry->name);
            drop->failure = loaded->error;
        }

        /* Stray text is not worth a line in the list. */
        entry->is_obsolete = loaded->status == CASE_ABSENT && entry->origin->path == NULL;
    } else if (drop->wants_case && (drop->number == 0 || drop->number == entry->number)) {
        open_arrival(drop, entry, &arrival->found);
    }
}

static void list_arrivals(void *context)
{
    DropJob *drop = context;
    /* Only those that are there now, or a quick worker would keep the window waiting. */
    for (gint left = g_async_queue_length(drop->arrivals); left > 0; left--) {
        g_autofree Arrival *arrival = g_async_queue_pop(drop->arrivals);
        TAKE_OVER(arrival);
        list_arrival(drop, arrival);
        origin_case_free(&arrival->found);
        g_clear_pointer(&arrival->origin, origin_release);
        g_clear_pointer(&arrival->backup, backup_free);
    }
}

static void report_nothing_opened(const DropJob *drop)
{
    View *view = drop->cases->view;
    if (drop->unplayable > 0) {
        dialog_show_error(view, drop->failed_name, &drop->failure);
        return;
    }
    Diagnostic error;
    if (drop->listed > 0) {
        diagnostic_set(&error, NOWHERE, "there is no case %zu", drop->number);
    } else {
        diagnostic_set(&error, NOWHERE, "there are no cases here; %s passed over",
                       counted((int64_t)drop->passed_over, "other file").text);
        diagnostic_hint(&error,
                        "a folder's cases are its .in files, and .txt files with a scenario");
    }
    dialog_show_error(view, "Nothing to open", &error);
}

static void report_opened(const DropJob *drop)
{
    g_autoptr(GString) report = g_string_new(NULL);
    g_string_append_printf(report, "Opened %s", counted((int64_t)drop->listed, "case").text);
    if (drop->unplayable > 0) {
        g_string_append_printf(report, ", %s invalid", grouped((int64_t)drop->unplayable).text);
    }
    if (drop->passed_over > 0) {
        g_string_append_printf(report, "; passed over %s",
                               counted((int64_t)drop->passed_over, "other file").text);
    }
    view_toast(drop->cases->view, "%s", report->str);
}

static void report_backups(const DropJob *drop)
{
    View *view = drop->cases->view;
    if (drop->damaged_backups > 0) {
        g_autofree char *folder = utf8_visible_copy(drop->backup_folder);
        view_toast(view, "%s of unsaved edits could not be read; see %s",
                   counted((int64_t)drop->damaged_backups, "backup").text, folder);
    } else if (drop->recovered > 0) {
        view_toast(view, "Brought back your unsaved edits to %s%s",
                   counted((int64_t)drop->recovered, "case").text,
                   drop->is_file_changed ? ". The file has changed since; Ctrl+Z shows it." : "");
    }
}

static void drop_free(void *data)
{
    DropJob *drop = data;
    g_strfreev(drop->paths);
    g_free(drop->code.text);
    g_ptr_array_unref(drop->programs);
    g_async_queue_unref(drop->arrivals);
    g_clear_pointer(&drop->text, origin_release);
    g_free(drop);
}

static void start_next_drop(Cases *cases);

static void finish_drop(void *context, bool was_cancelled)
{
    DropJob *drop = context;
    Cases *cases = drop->cases;
    drop->wants_case = drop->wants_case && !was_cancelled;
    list_arrivals(drop);
    library_tidy(&cases->library, cases->entry);
    g_queue_pop_head(&cases->drops);
    if (was_cancelled) {
        g_queue_clear_full(&cases->drops, drop_free);
        view_toast(cases->view, "Stopped reading after %s",
                   counted((int64_t)drop->listed, "case").text);
    } else if (drop->code.text != NULL) {
        g_free(cases->code.text);
        cases->code = drop->code;
        cases->code.is_alone = drop->code.is_alone && drop->text != NULL;
        cases->code_puzzle = drop->puzzle;
        drop->code.text = NULL;
    } else if (drop->programs->len > 0 || drop->is_class) {
        g_clear_pointer(&cases->programs, g_ptr_array_unref);
        cases->programs = g_ptr_array_ref(drop->programs);
        g_strfreev(cases->class_paths);
        cases->class_paths =
            drop->is_class || drop->programs->len > 1 ? g_strdupv(drop->paths) : NULL;
    } else if (drop->wants_case && (drop->text != NULL || drop->paths[0] != NULL)) {
        report_nothing_opened(drop);
    } else if (drop->listed > 1 || drop->passed_over > 0) {
        report_opened(drop);
    }
    report_backups(drop);
    if (!g_queue_is_empty(&cases->drops)) {
        start_next_drop(cases);
    }
    drop_free(drop);
}

static void start_next_drop(Cases *cases)
{
    static const TaskKind kind = {
        .label = "Reading", .work = read_drop, .peek = list_arrivals, .finish = finish_drop};
    cases->library.new_groups = 0;
    task_start(cases->view, TASK_LIST, &kind, g_queue_peek_head(&cases->drops));
}

/* Earlier drops are still listed, but it is the latest that the user wants to see. */
static void add_drop(Cases *cases, const DropJob *request)
{
    DropJob *earlier = g_queue_peek_tail(&cases->drops);
    DropJob *drop = g_memdup2(request, sizeof *drop);
    drop->options = cases->options;
    drop->backup_folder = cases->recovery.folder;
    drop->programs = g_ptr_array_new_with_free_func(g_free);
    drop->arrivals = g_async_queue_new();
    drop->cases = cases;
    drop->wants_case = true;
    /* A program is often dropped together with its cases, and is still to be asked about. */
    if (cases->view->dialog.kind != DIALOG_OFFER) {
        dialog_dismiss(cases->view);
    }
    g_queue_push_tail(&cases->drops, drop);
    if (earlier == NULL) {
        start_next_drop(cases);
    } else {
        earlier->wants_case = false;
    }
    task_wait_briefly(cases->view, TASK_LIST);
}

static char **copy_paths(const char *const *paths, size_t count)
{
    char **copy = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        copy[i] = g_strdup(paths[i]);
    }
    return copy;
}

void cases_add_paths(Cases *cases, const char *const *paths, size_t count)
{
    add_drop(cases, &(DropJob){.paths = copy_paths(paths, count), .step = NOWHERE});
}

void cases_add_text(Cases *cases, const char *text)
{
    g_autofree char *name = g_strdup_printf("Pasted text %zu", ++cases->texts_added);
    add_drop(cases, &(DropJob){.text = origin_of_text(text, "Pasted", name, cases->options),
                               .step = NOWHERE});
}

static bool accept_path(void *asker, const char *text, Diagnostic *error)
{
    g_autofree char *path = expand_home(text);
    if (g_access(path, 0) != 0) {
        return diagnostic_set(error, NOWHERE, "cannot open that: %s", g_strerror(errno));
    }
    cases_add_paths(asker, (const char *const[]){path}, 1);
    return true;
}

void cases_ask_for_path(Cases *cases)
{
    static const Question question = {"Open", "Open", accept_path};
    dialog_ask(
        cases->view, &question, cases,
        "Type the path of a scenario, a source file or a folder. You can also drop one on the "
        "window, or paste code or a case with Ctrl+V.",
        "");
}

static void list_examples(Cases *cases, bool opens_one, const char *wanted)
{
    g_autoptr(GPtrArray) examples = origin_examples(&cases->plain_options);
    for (guint i = 0; i < examples->len; i++) {
        Origin *origin = examples->pdata[i];
        OriginCase found = origin_load(origin, 1, NULL);
        Entry *entry = library_add(&cases->library, origin, &found);
        if (opens_one && (i == 0 || strcmp(origin->name, wanted) == 0)) {
            cases_open(cases, entry, &found);
        }
        origin_case_free(&found);
    }
    g_assert(cases->entry != NULL);
}

void cases_start(Cases *cases, const char *const *paths, size_t count, size_t number, size_t step,
                 const char *example)
{
    add_drop(cases, &(DropJob){.paths = copy_paths(paths, count),
                               .is_start = true,
                               .number = number,
                               .step = step});
    for (int waits = 0; waits < BRIEF_WAITS_AT_START && cases->entry == NULL; waits++) {
        task_wait_briefly(cases->view, TASK_LIST);
    }
    const bool has_case = cases->entry != NULL;
    if (has_case && count > 0) {
        return;
    }
    list_examples(cases, !has_case, example == NULL ? usual_example : example);
    cases->change.step = step;

    /* The examples only stand in for a file that is slow to read. */
    DropJob *unfinished = g_queue_peek_head(&cases->drops);
    if (unfinished != NULL && count > 0) {
        unfinished->replaces_examples = true;
        cases->change.step = 0;
    }
}
