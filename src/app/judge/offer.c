/* Asking before a source file runs, and which puzzle it solves. */
#include "judge/judge.h"

#include "serpentine/load/files.h"

#include <string.h>

enum { OFFER_WIDTH = 560, CHOICE_HEIGHT = 44, GAP = 12 };

/* The puzzle is guessed while the window waits, so only so much is read for it. */
enum { MOST_VOTERS = 25, MOST_GUESSED_BYTES = 64 * 1024 };

static const Registry *registry_of(const Judge *judge)
{
    return judge->cases->options->registry;
}

void offer_clear(Offer *offer)
{
    g_free(offer->path);
    g_free(offer->code);
    g_strfreev(offer->class_paths);
    *offer = (Offer){0};
}

static void ask(Judge *judge, const char *path, const char *code, const Puzzle *puzzle)
{
    offer_clear(&judge->offer);
    judge->offer =
        (Offer){g_strdup(path), g_strdup(code),
                .puzzle = puzzle != NULL ? puzzle : cases_scenario(judge->cases)->puzzle};
    dialog_open(judge->view, DIALOG_OFFER);
    Dialog *dialog = &judge->view->dialog;
    g_autofree char *name =
        path == NULL ? g_strdup("and grade these programs") : path_shown_name(path);
    format_into(dialog->title, sizeof dialog->title, "Run %.200s?", name);
    dialog->choices[0].command = COMMAND_ACCEPT_OFFER;
}

/* NULL if nothing points to one. */
static const Puzzle *likeliest_puzzle(const Judge *judge, const char *path)
{
    const Puzzle *puzzle = judge->cases->options->puzzle;
    g_autoptr(GString) text = g_string_new(NULL);
    Diagnostic error;
    const FileInfo info = file_info(path);
    if (puzzle == NULL && info.kind == FILE_REGULAR && info.size <= MOST_GUESSED_BYTES &&
        file_read(path, text, &error)) {
        puzzle = source_guess_puzzle(text->str, registry_of(judge));
    }
    return puzzle;
}

void judge_offer(Judge *judge, const char *path)
{
    const bool is_last =
        judge->last.code == NULL && file_is_same(file_info(path), file_info(judge->last.path));
    if (is_last && judge->is_file) {
        judge_set_source(judge, path, NULL, judge->puzzle);
    } else {
        ask(judge, path, NULL, is_last ? judge->last.puzzle : likeliest_puzzle(judge, path));
    }
}

/* Only the next try at the same puzzle runs unasked. A page's code is somebody else's. */
void judge_offer_code(Judge *judge, const PastedCode *code, const Puzzle *of_samples)
{
    const Puzzle *puzzle = source_guess_puzzle(code->text, registry_of(judge));
    if (code->is_alone && judge->is_file && judge->last.code != NULL &&
        (puzzle == NULL || puzzle == judge->puzzle ||
         puzzle == source_guess_puzzle(judge->last.code, registry_of(judge)))) {
        judge->news.panel = SHOW_NOW;
        judge_set_source(judge, code->name.text, code->text, judge->puzzle);
        return;
    }
    const Puzzle *known = of_samples != NULL ? of_samples : judge->cases->options->puzzle;
    ask(judge, code->name.text, code->text, known != NULL ? known : puzzle);
    Dialog *dialog = &judge->view->dialog;
    format_into(dialog->title, sizeof dialog->title,
                code->is_alone ? "Run this %s code?" : "Run the %s code in this page?",
                code->language);
}

void judge_offer_class(Judge *judge, const GPtrArray *programs, char **paths)
{
    g_autoptr(GHashTable) votes = g_hash_table_new(NULL, NULL);
    const Puzzle *likeliest = NULL;
    guint most = 0;
    for (guint i = 0; i < programs->len; i += programs->len / MOST_VOTERS + 1) {
        const Puzzle *puzzle = likeliest_puzzle(judge, programs->pdata[i]);
        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, puzzle)) + 1;
        g_hash_table_insert(votes, (void *)puzzle, GUINT_TO_POINTER(count));
        if (puzzle != NULL && count > most) {
            likeliest = puzzle;
            most = count;
        }
    }
    ask(judge, NULL, NULL, likeliest);
    judge->offer.class_paths = g_strdupv(paths);
}

void offer_recall(Judge *judge, const LastProgram *program)
{
    g_autofree char *path = g_filename_from_uri(program->uri, NULL, NULL);
    if (file_info(path).kind == FILE_REGULAR) {
        judge->last.path = g_steal_pointer(&path);
        judge->last.puzzle =
            registry_find(registry_of(judge), program->puzzle, strlen(program->puzzle));
    }
}

void offer_remember(const Judge *judge, LastProgram *program)
{
    g_autofree char *uri =
        judge_watches_file(judge) ? g_filename_to_uri(judge->name, NULL, NULL) : NULL;
    if (uri != NULL && strlen(uri) < sizeof program->uri) {
        g_strlcpy(program->uri, uri, sizeof program->uri);
        g_strlcpy(program->puzzle, judge->puzzle->id, sizeof program->puzzle);
    }
}

void offer_run(Judge *judge, Action action)
{
    switch (action.command) {
    case COMMAND_OFFER_LAST:
        ask(judge, judge->last.path, judge->last.code, judge->last.puzzle);
        break;
    case COMMAND_CHOOSE_PUZZLE:
        judge->offer.puzzle = registry_of(judge)->puzzles[action.value];
        break;
    case COMMAND_ACCEPT_OFFER:
        judge->news.panel = SHOW_NOW;
        if (judge->offer.class_paths != NULL) {
            judge_set_class(judge, g_strdupv(judge->offer.class_paths), judge->offer.puzzle);
        } else {
            judge_set_source(judge, judge->offer.path, judge->offer.code, judge->offer.puzzle);
        }
        judge->kept_entry = 0;
        found_leave(judge);
        judge->seeks_failure = !judge->cases->entry->origin->is_example;
        break;
    default:
        break;
    }
}

void offer_move_choice(Judge *judge, int by)
{
    const Registry *registry = registry_of(judge);
    int chosen = 0;
    while (registry->puzzles[chosen] != judge->offer.puzzle) {
        chosen++;
    }
    judge->offer.puzzle = registry->puzzles[CLAMP(chosen + by, 0, (int)registry->count - 1)];
}

static void puzzle_build(Ui *ui, const Judge *judge, Rect row, size_t index)
{
    const Puzzle *puzzle = registry_of(judge)->puzzles[index];
    const Action choose = {COMMAND_CHOOSE_PUZZLE, (int64_t)index};
    puzzle_name_build(ui, ui_choice(ui, row, choose, puzzle == judge->offer.puzzle), puzzle);
}

void offer_dialog_build(Ui *ui, const Judge *judge)
{
    const bool is_class = judge->offer.class_paths != NULL;
    g_autofree char *warning = g_strdup_printf(
        is_class ? "They run on this computer with all your rights: this is no sandbox. Run only "
                   "code that you trust."
                 : "It runs on this computer with all your rights, and again each time you %s it. "
                   "Run only code that you trust.",
        judge->offer.code == NULL ? "save" : "paste");
    const size_t count = registry_of(judge)->count;
    const double height = ui_paragraph_height(ui, OFFER_WIDTH, font_small, warning) + GAP +
                          HEADING_HEIGHT + (double)count * CHOICE_HEIGHT + DIALOG_FOOT_HEIGHT;
    Rect rect = dialog_frame_build(ui, ui->view->dialog.title, (Point){OFFER_WIDTH, height});
    Rect foot = rect_cut_bottom(&rect, BUTTON_HEIGHT);
    ui_button_right(ui, &foot,
                    (Button){command_action(COMMAND_CONFIRM), "Run", ICON_NONE, BUTTON_PRIMARY});
    ui_button_right(ui, &foot, word_button(COMMAND_DISMISS, "Cancel"));

    ui_paragraph(ui, &rect, font_small, INK_TEXT, ALIGN_LEFT, warning);
    rect_cut_top(&rect, GAP);
    ui_heading(ui, &rect, is_class ? "Which puzzle do they solve?" : "Which puzzle does it solve?");
    for (size_t i = 0; i < count; i++) {
        puzzle_build(ui, judge, rect_cut_top(&rect, CHOICE_HEIGHT), i);
    }
}

/* Whoever has opened a case of their own has come for something else. */
void reminder_build(Ui *ui, const Judge *judge, Rect *rect)
{
    if (judge->last.path == NULL || judge->name != NULL ||
        !judge->cases->entry->origin->is_example) {
        return;
    }
    g_autofree char *name = path_shown_name(judge->last.path);
    g_autofree char *label = g_strdup_printf("Run %s again…", name);
    ui_button(ui, rect_cut_top(rect, BUTTON_HEIGHT),
              (Button){command_action(COMMAND_OFFER_LAST), label, ICON_NONE, BUTTON_ON});
    rect_cut_top(rect, SECTION_GAP);
}
