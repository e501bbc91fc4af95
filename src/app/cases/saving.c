/* Saving and quitting so that nothing is lost: neither an edit nor what a file held. */
#include "cases/cases.h"

#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <string.h>

enum { LONGEST_STEM = 40 };

char *expand_home(const char *text)
{
    return text[0] == '~' && G_IS_DIR_SEPARATOR(text[1])
               ? g_strconcat(g_get_home_dir(), text + 1, NULL)
               : g_strdup(text);
}

/* "Classic board" becomes "classic-board". */
static void add_slug(GString *out, const char *words)
{
    const size_t start = out->len;
    bool is_after_gap = false;
    for (; *words != '\0' && out->len - start < LONGEST_STEM; words++) {
        if (!is_digit(*words) && g_ascii_tolower(*words) == g_ascii_toupper(*words)) {
            is_after_gap = out->len > start;
            continue;
        }
        g_string_append_printf(out, "%s%c", is_after_gap ? "-" : "", g_ascii_tolower(*words));
        is_after_gap = false;
    }
    g_string_append(out, out->len == start ? "scenario" : "");
}

/* The open case's file without its extension, or else its name within the current folder. */
static char *proposed_stem(const Cases *cases)
{
    const char *file = cases->entry->origin->path;
    if (file != NULL) {
        return g_strndup(file, length_without_extension(file));
    }
    const char *title = cases_scenario(cases)->title;
    g_autofree char *folder = g_get_current_dir();
    g_autoptr(GString) name = g_string_new(NULL);
    add_slug(name, title == NULL ? cases->entry->name : title);
    return g_build_filename(folder, name->str, NULL);
}

void cases_ask_for_new_file(const Cases *cases, const Question *question, void *asker,
                            const char *detail, const char *ending)
{
    g_autofree char *stem = proposed_stem(cases);
    g_autoptr(GString) path = g_string_new(stem);
    g_string_append(path, ending);
    for (int number = 2; g_file_test(path->str, G_FILE_TEST_EXISTS); number++) {
        g_string_printf(path, "%s-%d%s", stem, number, ending);
    }
    dialog_ask_for_file(cases->view, question, asker, detail, path->str, ending);
}

void save_answer_over_file(Cases *cases)
{
    Document *document = cases_document(cases);
    const char *path = cases->view->pending_path;
    g_autofree char *text = g_strconcat(document->loaded.solution.answer, "\n", NULL);
    Diagnostic error;
    if (!file_write_whole(path, text, strlen(text), &error)) {
        dialog_show_error(cases->view, "Not saved", &error);
        return;
    }
    document_expect_own_answer(document);
    document->answer_seen = file_info(path);
    cases_note_edit(cases, false);
    g_autofree char *name = path_shown_name(path);
    view_toast(cases->view, "Saved the answer as %s", name);
}

static void save_answer_beside_file(Cases *cases)
{
    const char *input = cases->entry->origin->path;
    cases->view->saves_answer = false;
    g_autofree char *path = answer_path_beside(input);
    view_set_pending_path(cases->view, path);
    if (strcmp(path, input) == 0) {
        view_toast(cases->view, "The input has the answer file's name; save it as a .in first");
    } else if (file_info(path).kind == FILE_MISSING) {
        save_answer_over_file(cases);
    } else {
        g_autofree char *name = path_shown_name(path);
        g_autofree char *detail = g_strdup_printf("%s exists already.", name);
        dialog_offer(cases->view, "Replace the answer file?", detail,
                     &(Choice){"Replace it", COMMAND_SAVE_ANSWER_OVER}, 1);
    }
}

static bool write_scenario(Cases *cases, const char *path, Diagnostic *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    scenario_format_file(cases_scenario(cases), text);
    if (!file_write_whole(path, text->str, text->len, error)) {
        return false;
    }
    const bool outdates_answer = cases_note_saved(cases, path);
    view_toast(cases->view, "Saved %s%s", cases_title(cases),
               outdates_answer
                   ? ". The answer file beside it does not fit it; Save answer replaces that."
                   : "");
    if (cases->view->is_quitting) {
        quit_carefully(cases);
    } else if (cases->view->saves_answer) {
        save_answer_beside_file(cases);
    }
    return true;
}

static void write_or_report(Cases *cases, const char *path)
{
    Diagnostic error;
    if (!write_scenario(cases, path, &error)) {
        diagnostic_hint(&error, "the old file is untouched, and your edits are still here");
        dialog_show_error(cases->view, "Not saved", &error);
    }
}

void save_over_file(Cases *cases)
{
    write_or_report(cases, cases->view->pending_path);
}

static void confirm_replacing(Cases *cases, const char *path, const char *detail)
{
    view_set_pending_path(cases->view, path);
    const Choice choices[] = {{"Replace it", COMMAND_SAVE_OVER}, {"Save as…", COMMAND_SAVE_AS}};
    dialog_offer(cases->view, "Replace the file?", detail, choices, G_N_ELEMENTS(choices));
}

static bool accept_save_path(void *asker, const char *text, Diagnostic *error);

static const Question save_question = {"Save as", "Save", accept_save_path};
static const char clean_form[] = "The file gets the judge's clean form.";

static void ask_for_file_of_its_own(Cases *cases)
{
    cases_ask_for_new_file(cases, &save_question, cases,
                           "This case's file holds more than the bare scenario, and stays as it "
                           "is. The case gets a file of its own.",
                           ".in");
}

/* A file may be replaced only if one bare scenario is all that it holds. Finding that out means
 * reading it, which may take long. */
typedef struct {
    char *path;
    const LoadOptions *options;
    bool is_bare;

    /* The worker leaves these alone. */
    Cases *cases;
    uint64_t edition; /* that is to be saved */
    bool is_own;      /* it is the case's file, and the user has named no other */
} OldFile;

static void read_old_file(void *context, Progress *progress)
{
    OldFile *old = context;
    const FileInfo file = file_info(old->path);
    old->is_bare = file.kind == FILE_REGULAR;
    if (old->is_bare && file.size > 0) {
        Reader *reader = reader_open_file(old->path, old->options);
        reader_set_progress(reader, progress);
        Case loaded = reader_take_first(reader);
        old->is_bare = loaded.is_bare;
        case_free(&loaded);
    }
}

static void ask_about_old_file(void *context, bool was_cancelled)
{
    OldFile *old = context;
    Cases *cases = old->cases;
    View *view = cases->view;
    if (was_cancelled || old->edition != cases->edition) {
        view->is_quitting = view->saves_answer = false;
        view_toast(view, "Not saved%s", was_cancelled ? "" : ": the open case changed meanwhile");
    } else if (old->is_bare) {
        confirm_replacing(cases, old->path,
                          old->is_own
                              ? "Another program has changed this file since you began to edit it."
                              : "A file of that name holds a scenario already.");
    } else if (old->is_own) {
        ask_for_file_of_its_own(cases);
    } else {
        dialog_ask(view, &save_question, cases, clean_form, old->path);
        diagnostic_set(&view->dialog.error, NOWHERE,
                       "that file holds more than one bare scenario, and the rest would be lost; "
                       "choose another name");
    }
    g_free(old->path);
    g_free(old);
}

static void check_old_file(Cases *cases, const char *path, bool is_own)
{
    static const TaskKind kind = {"Reading the old file", read_old_file, NULL, ask_about_old_file,
                                  .yields_to_dialog = true};
    OldFile *old = g_new(OldFile, 1);
    *old = (OldFile){.path = g_strdup(path),
                     .options = &cases->plain_options,
                     .cases = cases,
                     .edition = cases->edition,
                     .is_own = is_own};
    task_start(cases->view, TASK_SAVE, &kind, old);
    task_wait_briefly(cases->view, TASK_SAVE);
}

static bool accept_save_path(void *asker, const char *text, Diagnostic *error)
{
    Cases *cases = asker;
    g_autofree char *path = expand_home(text);
    if (*path == '\0' || G_IS_DIR_SEPARATOR(path[strlen(path) - 1])) {
        return diagnostic_set(error, NOWHERE, "type the name of a file");
    }
    const FileKind kind = file_info(path).kind;
    if (kind == FILE_REGULAR) {
        check_old_file(cases, path, false);
        return true;
    }
    if (kind != FILE_MISSING) {
        return diagnostic_set(error, NOWHERE, "that is not a file; choose another name");
    }
    if (!write_scenario(cases, path, error)) {
        const Diagnostic cause = *error;
        return diagnostic_set(error, NOWHERE, "not saved: %s", cause.message);
    }
    return true;
}

/* A file that could not be opened again would be no way of keeping the edits. */
static bool refuse_invalid(Cases *cases)
{
    const Case *loaded = &cases_document(cases)->loaded;
    if (case_is_playable(loaded)) {
        return false;
    }
    Diagnostic error = loaded->error;
    diagnostic_hint(&error, "mend that, or undo with Ctrl+Z, and save again");
    dialog_show_error(cases->view, "Not saved", &error);
    return true;
}

void save_case_as(Cases *cases)
{
    if (!refuse_invalid(cases)) {
        cases_ask_for_new_file(cases, &save_question, cases, clean_form, ".in");
    }
}

void save_case(Cases *cases)
{
    const char *path = cases->entry->origin->path;
    const Document *document = cases_document(cases);
    const FileInfo file = file_info(path);
    if (path == NULL || !case_is_playable(&document->loaded)) {
        save_case_as(cases);
    } else if (file.kind != FILE_MISSING && file_has_changed(document->file, file)) {
        check_old_file(cases, path, true);
    } else if (file.kind != FILE_MISSING && !document->loaded.is_bare) {
        ask_for_file_of_its_own(cases);
    } else {
        write_or_report(cases, path);
    }
}

/* An answer file is of use only beside a file that holds just this input, so that comes first. */
void save_answer(Cases *cases)
{
    const Document *document = cases_document(cases);
    if (cases->entry->origin->path != NULL && document->loaded.is_only &&
        !document_is_unsaved(document)) {
        save_answer_beside_file(cases);
    } else {
        cases->view->saves_answer = true;
        save_case(cases);
    }
}

void quit_carefully(Cases *cases)
{
    static const Choice choices[] = {{"Save", COMMAND_SAVE_AND_QUIT},
                                     {"Quit without saving", COMMAND_QUIT_AT_ONCE}};
    g_autoptr(GPtrArray) unsaved = library_unsaved(&cases->library);
    const size_t count = unsaved->len;
    if (count == 0 && task_is_running(cases->view, TASK_EXPORT)) {
        dialog_offer(cases->view, "Quit now?",
                     "An export is still running, and will not be written.",
                     &(Choice){"Quit", COMMAND_QUIT_AT_ONCE}, 1);
        return;
    }
    if (count == 0) {
        quit_at_once(cases);
        return;
    }
    if (!document_is_unsaved(cases_document(cases))) {
        cases_select(cases, unsaved->pdata[0]);
    }
    char detail[MESSAGE_SIZE];
    if (count == 1) {
        format_into(detail, sizeof detail, "%.200s is not saved.", cases->entry->name);
    } else {
        format_into(detail, sizeof detail, "%.200s and %s are not saved.", cases->entry->name,
                    counted((int64_t)count - 1, "other case").text);
    }
    dialog_offer(cases->view, "Save before quitting?", detail, choices, G_N_ELEMENTS(choices));
}

void quit_after_saving(Cases *cases)
{
    cases->view->is_quitting = true;
    save_case(cases);
}

void quit_at_once(Cases *cases)
{
    recovery_give_up(cases);
    cases->view->requests.quit = true;
}
