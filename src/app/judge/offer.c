/* Asking before a source file runs, and which puzzle it solves. */
#include "judge/judge.h"

#include "serpentine/judge/source.h"
#include "serpentine/load/files.h"

#include <string.h>

enum { OFFER_WIDTH = 560, CHOICE_HEIGHT = 44, RADIO_SIZE = 16, GAP = 12 };

/* The puzzle is guessed while the window waits, so only so much is read for it. */
enum { MOST_VOTERS = 25, MOST_GUESSED_BYTES = 64 * 1024 };

static const Registry *registry_of(const Judge *judge)
{
    return judge->cases->options->registry;
}

static void ask(Judge *judge, const char *path, const Puzzle *puzzle)
{
    g_clear_pointer(&judge->offer.class_paths, g_strfreev);
    g_free(judge->offer.path);
    judge->offer.path = g_strdup(path);
    judge->offer.puzzle = puzzle != NULL ? puzzle : cases_scenario(judge->cases)->puzzle;
    dialog_open(judge->view, DIALOG_OFFER);
    judge->view->dialog.choices[0].command = COMMAND_ACCEPT_OFFER;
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
    const bool is_last = file_is_same(file_info(path), file_info(judge->last.path));
    if (is_last && judge->is_file) {
        judge_set_file(judge, path, judge->puzzle);
    } else {
        ask(judge, path, is_last ? judge->last.puzzle : likeliest_puzzle(judge, path));
    }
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
    ask(judge, NULL, likeliest);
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
    g_autofree char *uri = judge->is_file ? g_filename_to_uri(judge->name, NULL, NULL) : NULL;
    if (uri != NULL && strlen(uri) < sizeof program->uri) {
        g_strlcpy(program->uri, uri, sizeof program->uri);
        g_strlcpy(program->puzzle, judge->puzzle->id, sizeof program->puzzle);
    }
}

/* So that the board is of the program's puzzle while the search goes on. */
static void open_case_of(Cases *cases, const Puzzle *puzzle)
{
    g_autoptr(GPtrArray) entries = library_entries(&cases->library);
    for (guint i = 0; i < entries->len && cases->entry->puzzle != puzzle; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->puzzle == puzzle && entry->has_answer) {
            cases_select(cases, entry);
            return;
        }
    }
}

void offer_run(Judge *judge, Action action)
{
    switch (action.command) {
    case COMMAND_OFFER_LAST:
        ask(judge, judge->last.path, judge->last.puzzle);
        break;
    case COMMAND_CHOOSE_PUZZLE:
        judge->offer.puzzle = registry_of(judge)->puzzles[action.value];
        break;
    case COMMAND_ACCEPT_OFFER:
        judge->news.panel = SHOW_NOW;
        if (judge->offer.class_paths != NULL) {
            judge_set_class(judge, g_strdupv(judge->offer.class_paths), judge->offer.puzzle);
        } else {
            judge_set_file(judge, judge->offer.path, judge->offer.puzzle);
        }
        open_case_of(judge->cases, judge->puzzle);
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
    const bool is_chosen = puzzle == judge->offer.puzzle;
    if (ui_hotspot(ui, row, (Action){COMMAND_CHOOSE_PUZZLE, (int64_t)index}) || is_chosen) {
        ui_box(ui, row, is_chosen ? INK_SELECTED : INK_CARD, RADIUS);
    }
    Rect words = rect_inset(row, GAP, 4);
    const Rect radio =
        rect_around(rect_centre(rect_cut_left(&words, RADIO_SIZE)), RADIO_SIZE, RADIO_SIZE);
    ui_card(ui, radio, INK_PANEL, is_chosen ? INK_ACCENT : INK_FAINT, RADIO_SIZE / 2.0);
    ui_box(ui, rect_inset(radio, 4, 4), is_chosen ? INK_ACCENT : INK_NONE, RADIO_SIZE / 4.0);
    rect_cut_left(&words, GAP);

    Rect line = rect_cut_top(&words, words.h / 2);
    rect_cut_left(&line, ui_text(ui, line, font_strong, INK_TEXT, ALIGN_LEFT, puzzle->id) + GAP);
    if (puzzle->about.posed != NULL) {
        ui_text(ui, line, font_hint, INK_MUTED, ALIGN_RIGHT, puzzle->about.posed);
    }
    ui_text(ui, words, font_hint, INK_MUTED, ALIGN_LEFT, sentence_of(puzzle->summary).text);
}

void offer_dialog_build(Ui *ui, const Judge *judge)
{
    const bool is_class = judge->offer.class_paths != NULL;
    const char *warning = is_class ? "They run on this computer with all your rights: this is no "
                                     "sandbox. Run only code that you trust."
                                   : "It runs on this computer with all your rights, and again "
                                     "each time you save it. Run only code that you trust.";
    const size_t count = registry_of(judge)->count;
    g_autofree char *name =
        is_class ? g_strdup("and grade these programs") : path_shown_name(judge->offer.path);
    g_autofree char *title = g_strdup_printf("Run %s?", name);
    const double height = ui_paragraph_height(ui, OFFER_WIDTH, font_small, warning) + GAP +
                          HEADING_HEIGHT + (double)count * CHOICE_HEIGHT + DIALOG_FOOT_HEIGHT;
    Rect rect = dialog_frame_build(ui, title, (Point){OFFER_WIDTH, height});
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
