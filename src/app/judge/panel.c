/* The side panel while judging: what the program gets wrong, and where the open case shows it. */
#include "judge/judge.h"

#include "serpentine/core/words.h"
#include "serpentine/load/files.h"

#include <string.h>

enum {
    CARD_PADDING = 12,
    TITLE_HEIGHT = 22,
    NOTE_GAP = 6,
    MOST_NOTES = 2 * MAX_NAMED + MAX_CAVEATS + 9
};

/* What a section needs in order to be worth showing. */
enum { LEAST_LISTING = 56, LEAST_STORY = 96, ROOMY_PANEL = 560 };
enum { ERROR_ROWS_BESIDE_ANSWER = 4, ERROR_ROWS = 12 };

/* ---- Cards: a verdict, and paragraphs below it ---- */

typedef struct {
    Font font;
    Ink ink;
    char *text;
} Note;

typedef struct {
    Phrase title;
    Ink ink; /* INK_BAD, INK_GOOD, or INK_MUTED for no verdict */
    Note notes[MOST_NOTES];
    size_t count;
} Card;

/* Copies the text, and passes over NULL. */
static void card_add(Card *card, Font font, Ink ink, const char *text)
{
    if (text != NULL) {
        card->notes[card->count++] = (Note){font, ink, g_strdup(text)};
    }
}

/* Frees the notes. */
static void card_build(Ui *ui, Rect *rect, Card *card)
{
    double height = TITLE_HEIGHT + 2 * CARD_PADDING - 4;
    for (const Note *note = card->notes; note < card->notes + card->count; note++) {
        height +=
            NOTE_GAP + ui_paragraph_height(ui, rect->w - 2 * CARD_PADDING, note->font, note->text);
    }
    const Rect box = rect_cut_top(rect, height + 0.01);
    ui_box(ui, box, card->ink == INK_BAD ? INK_BAD_CARD : INK_CARD, RADIUS + 1);
    Rect inside = rect_inset(box, CARD_PADDING, CARD_PADDING - 2);
    Rect title = rect_cut_top(&inside, TITLE_HEIGHT);
    if (card->ink != INK_MUTED) {
        ui_icon(ui, rect_centre(rect_cut_left(&title, 14)), 14,
                card->ink == INK_BAD ? ICON_CROSS : ICON_CHECK, card->ink);
        rect_cut_left(&title, 5);
    }
    ui_text(ui, title, font_strong, card->ink, ALIGN_LEFT, card->title.text);
    for (const Note *note = card->notes; note < card->notes + card->count; note++) {
        rect_cut_top(&inside, NOTE_GAP);
        ui_paragraph(ui, &inside, note->font, note->ink, ALIGN_LEFT, note->text);
        g_free(note->text);
    }
    rect_cut_top(rect, SECTION_GAP - 2);
}

static void plain_card_build(Ui *ui, Rect *rect, const char *title, Ink ink, const char *text)
{
    Card card = {.title = capitalised(title), .ink = ink};
    card_add(&card, font_small, INK_TEXT, text);
    card_build(ui, rect, &card);
}

/* ---- The verdict and the mistake ---- */

static void add_mistakes(Card *card, const Report *report, const char *who, bool is_roomy)
{
    const Font lead = is_roomy && report->mistake_count == 1 ? font_title : font_button;
    for (size_t i = 0; i < report->mistake_count; i++) {
        g_autofree char *sentence = report_mistake_sentence(report, i, who);
        g_autofree char *rule = g_strdup_printf("The rule: %s.", report->mistakes[i].rule);
        card_add(card, lead, INK_TEXT, sentence);
        card_add(card, is_roomy ? font_body : font_hint, INK_TEXT, rule);
    }
    card_add(card, font_hint, INK_MUTED, report->grounds);
    card_add(card, font_small, INK_TEXT, report->rivals);
}

/* The account gives way to a reason, since the sections below show it too. */
static void verdict_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Report *report = &judge->report;
    Card card = {.title = capitalised(verdict_meaning(judge->open.attempt.verdict)),
                 .ink = INK_BAD};
    if (report->line != NULL) {
        card_add(&card, font_button, INK_TEXT, report->line->sentence);
        card_add(&card, (Font){FACE_MONO, 11}, INK_TEXT, report->line->code);
    }
    add_mistakes(&card, report, judge->name != NULL ? "Your program" : "This program",
                 rect->h > ROOMY_PANEL);
    card_add(&card, font_button, INK_TEXT, report->cause);
    const bool has_reason = card.count > 0;
    card_add(&card, font_button, INK_TEXT, has_reason ? NULL : report->check);
    card_add(&card, font_small, INK_TEXT, has_reason ? NULL : report->account);
    card_add(&card, font_hint, INK_TEXT, judge->open.attempt.warnings);
    card_add(&card, font_small, INK_TEXT,
             report->doubt == NULL ? NULL : sentence_of(report->doubt).text);
    card_add(&card, font_small, INK_TEXT, report->finding);
    for (char *const *caveat = report->caveats; *caveat != NULL; caveat++) {
        card_add(&card, font_hint, INK_TEXT, *caveat);
    }
    card_build(ui, rect, &card);
}

/* For a case that is passed or skipped. */
static void pass_build(Ui *ui, const Judge *judge, Rect *rect, const Attempt *attempt)
{
    Verdict verdict = attempt->verdict;
    Diagnostic words;
    diagnostic_set(&words, NOWHERE, "it gave the right answer in %.0f ms", attempt->seconds * 1000);
    const bool suits = case_suits_program(&cases_document(judge->cases)->loaded,
                                          judge->cases->options, &verdict, &words);
    plain_card_build(ui, rect, verdict_meaning(verdict),
                     verdict == VERDICT_AC ? INK_GOOD : INK_MUTED,
                     suits && verdict != VERDICT_AC ? NULL : sentence_of(words.message).text);
}

/* ---- The first wrong step, or how to find it ---- */

static void wrong_step_build(Ui *ui, Rect *rect, const WrongStep *wrong)
{
    const double height = ui_paragraph_height(ui, rect->w, font_small, wrong->sentence);
    if (rect->h < HEADING_HEIGHT + ui_line_height(font_small)) {
        return;
    }
    Rect section = rect_cut_top(rect, HEADING_HEIGHT + height + 0.01);
    const Rect spot = rect_inset(section, -8, -4);
    if (ui_hotspot(ui, spot, (Action){COMMAND_SEEK, (int64_t)wrong->step})) {
        ui_box(ui, spot, INK_CARD, RADIUS);
    }
    ui_heading(ui, &section, "Where the ghost parts");
    ui_paragraph(ui, &section, font_small, INK_TEXT, ALIGN_LEFT, wrong->sentence);
    rect_cut_top(rect, SECTION_GAP - 2);
}

static void step_print_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Font font = {FACE_MONO, 11};
    const char *advice = judge->report.print_advice;
    const char *line = judge->report.step_print;
    const double advice_height = ui_paragraph_height(ui, rect->w, font_hint, advice) + NOTE_GAP;
    const double line_height = ui_paragraph_height(ui, rect->w - 16, font, line) + 12.01;
    if (rect->h < advice_height + line_height) {
        return;
    }
    Rect words = rect_cut_top(rect, advice_height);
    ui_paragraph(ui, &words, font_hint, INK_MUTED, ALIGN_LEFT, advice);
    const Rect box = rect_cut_top(rect, line_height);
    const bool is_hovered = ui_hotspot(ui, box, command_action(COMMAND_COPY_STEP_PRINT));
    ui_card(ui, box, is_hovered ? INK_CARD_HOVER : INK_CARD, INK_LINE, RADIUS);
    words = rect_inset(box, 8, 6);
    ui_paragraph(ui, &words, font, INK_TEXT, ALIGN_LEFT, line);
    rect_cut_top(rect, SECTION_GAP - 2);
}

/* ---- The panel ---- */

/* Sections claim their room in order of need, and a crash is best told by its own words. */
static void failure_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Report *report = &judge->report;
    const Attempt *attempt = &judge->open.attempt;
    const bool is_wrong = attempt->verdict == VERDICT_WA;
    verdict_build(ui, judge, rect);
    if (report->first_wrong.step > 0) {
        wrong_step_build(ui, rect, &report->first_wrong);
    }
    if (!is_wrong) {
        errors_build(ui, judge, rect, ERROR_ROWS);
    }

    /* A long answer would leave no room for what follows it. */
    const bool suggests_prints =
        report->step_print != NULL && !task_is_running(judge->view, TASK_JUDGE);
    const double later = suggests_prints * 110 + (*attempt->errors != '\0') * 70;
    if (is_wrong && rect->h >= LEAST_LISTING) {
        Rect room = *rect;
        room.h = fmax(LEAST_LISTING + 8, rect->h - later);
        comparison_build(ui, &room, document_right_answer(cases_document(judge->cases)),
                         attempt->output);
        rect_cut_top(rect, room.y - rect->y + 4);
        errors_build(ui, judge, rect,
                     suggests_prints && rect->h < 240 ? 1 : ERROR_ROWS_BESIDE_ANSWER);
    }
    if (suggests_prints) {
        step_print_build(ui, judge, rect);
    }
}

static void status_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const bool is_coming =
        task_is_running(judge->view, TASK_JUDGE) ||
        (judge->program.arguments != NULL && judge->seen_version != judge->cases->library.versions);
    ui_paragraph(ui, rect, font_small, INK_MUTED, ALIGN_LEFT,
                 is_coming ? "Running…" : "It has not been run on this case.");
    rect_cut_top(rect, SECTION_GAP);
}

static void result_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Attempt *attempt = judge_attempt(judge, judge->cases->entry);
    const Attempt *compiling = &judge->program.compiling;
    if (attempt_has_failed(compiling)) {
        plain_card_build(ui, rect, verdict_meaning(VERDICT_CE), INK_BAD,
                         compiling->cause != NULL ? compiling->cause
                                                  : "Fix it and save, and it runs again.");
        errors_build(ui, judge, rect, ERROR_ROWS);
    } else if (judge->not_made.message[0] != '\0') {
        plain_card_build(ui, rect, "It cannot be run", INK_BAD,
                         sentence_of(judge->not_made.message).text);
    } else if (failure_exists(&judge->open)) {
        failure_build(ui, judge, rect);
    } else if (judge->program.input_file != NULL) {
        g_autofree char *words =
            g_strdup_printf("It %s. Its judge has no such file.",
                            judge->program.input_file->without.diagnosis.file_habit.text);
        plain_card_build(ui, rect, "It reads a file", INK_BAD, words);
    } else if (judge->pass != NULL) {
        plain_card_build(ui, rect, "No failure found", INK_GOOD, judge->pass);
    } else if (attempt != NULL) {
        pass_build(ui, judge, rect, attempt);
    } else {
        status_build(ui, judge, rect);
    }
}

static void lesson_build(Ui *ui, const Judge *judge, Rect *rect)
{
    const Report *report = &judge->report;
    const Ghost *ghost = report->ghost;
    if (report->mistake_count == 0) {
        return;
    }
    Card card = {.title = {"A mistake"}, .ink = INK_BAD};
    add_mistakes(&card, report, "The ghost", rect->h > ROOMY_PANEL);
    if (ghost == NULL) {
        card_add(&card, font_hint, INK_MUTED, "It changes no step of this case.");
    }
    card_build(ui, rect, &card);
    if (ghost != NULL && play_reveals(judge->player, ghost->first_wrong.step)) {
        wrong_step_build(ui, rect, &ghost->first_wrong);
    }
}

static void program_build(Ui *ui, const Judge *judge, Rect *rect)
{
    Rect row = rect_cut_bottom(rect, BUTTON_HEIGHT);
    rect_cut_bottom(rect, 10);
    ui_button_share(ui, &row, 3, word_button(COMMAND_RUN_AGAIN, "Run again"));
    ui_button_share(ui, &row, 2, word_button(COMMAND_STRESS, "Stress"));
    ui_button_share(ui, &row, 1, word_button(COMMAND_SHRINK, "Shrink"));

    g_autofree char *name =
        judge->is_file ? path_shown_name(judge->name) : utf8_visible_copy(judge->name);
    Rect line = ui_heading(ui, rect, "Your program");
    line = rect_inset(rect_cut_right(&line, ui_text_width(ui, font_button, name) + 14), 0, -2);
    ui_button(ui, line,
              (Button){command_action(COMMAND_SET_PROGRAM), name, ICON_NONE, BUTTON_BARE});
    if (ui->view->hides_future) {
        ui_button(ui, rect_cut_top(rect, BUTTON_HEIGHT),
                  word_button(COMMAND_HIDE_FUTURE, "Show the verdict"));
        rect_cut_top(rect, SECTION_GAP);
    } else {
        result_build(ui, judge, rect);
    }
}

static void student_build(Ui *ui, const Judge *judge, Rect *rect)
{
    ui_button(ui, rect_cut_bottom(rect, BUTTON_HEIGHT),
              word_button(COMMAND_SHOW_CLASS, "Show the class"));
    rect_cut_bottom(rect, 10);
    if (failure_exists(&judge->open) && !ui->view->hides_future) {
        g_autofree char *name = utf8_visible_copy(judge->class.shown->submission->name);
        ui_text(ui, ui_heading(ui, rect, "Program"), font_button, INK_TEXT, ALIGN_RIGHT, name);
        failure_build(ui, judge, rect);
    }
}

void judge_panel_build(Ui *ui, const Judge *judge, Rect rect)
{
    if (judge->name != NULL) {
        program_build(ui, judge, &rect);
    } else if (judge->class.submissions != NULL) {
        student_build(ui, judge, &rect);
    } else {
        lesson_build(ui, judge, &rect);
    }
    if (rect.h >= LEAST_STORY + 20) {
        story_build(ui, judge->player, &rect);
    }
    moves_build(ui, judge->player, &rect, fmin(rect.h, 60), NOWHERE);
    steps_build(ui, judge->player, &rect);
}
