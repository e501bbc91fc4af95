/* The side panel while judging: what the program gets wrong, its checks, and the open case. */
#include "judge/judge.h"

#include "serpentine/load/files.h"

enum { CARD_PADDING = 12, TITLE_HEIGHT = 22, NOTE_GAP = 5, CHECK_HEIGHT = 22, GAP = 8 };
enum { MOST_NOTES = 2 * MAX_NAMED + MAX_CAVEATS + 14, ROOMY_PANEL = 520 };

static const Font line_font = {FACE_MONO, 11};

/* ---- The card: a verdict, and paragraphs below it ---- */

typedef struct {
    Font font;
    Ink ink;
    char *text;
} Note;

typedef struct {
    Phrase title;
    Ink ink;         /* INK_BAD, INK_GOOD, or INK_MUTED for no verdict */
    Command command; /* of a click on it */
    Note notes[MOST_NOTES];
    size_t count;
    size_t extras; /* how many of the last notes give way to everything else */
} Card;

/* Copies the text, and passes over NULL. */
static void card_add(Card *card, Font font, Ink ink, const char *text)
{
    if (text != NULL) {
        card->notes[card->count++] = (Note){
            font, ink, g_strdelimit(g_strdup(text), font.face == FACE_MONO ? "" : "`", '\'')};
    }
}

static Card card_of(const char *title, Ink ink, const char *text)
{
    Card card = {.title = capitalised(title), .ink = ink};
    card_add(&card, font_small, INK_TEXT, text);
    return card;
}

static double card_height(const Ui *ui, const Card *card, size_t notes, double width)
{
    double height = TITLE_HEIGHT + 2 * CARD_PADDING - 4 + 0.01;
    for (const Note *note = card->notes; note < card->notes + notes; note++) {
        height +=
            NOTE_GAP + ui_paragraph_height(ui, width - 2 * CARD_PADDING, note->font, note->text);
    }
    return height;
}

/* Frees the notes. The last ones are lost if there is no room for them. */
static void card_build(Ui *ui, Rect box, Card *card)
{
    ui_hotspot(ui, box, command_action(card->command));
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
}

/* ---- What it says ---- */

static bool is_working(const Judge *judge)
{
    return task_is_running(judge->view, TASK_JUDGE) || judge->needs_making ||
           (judge->needs_stress && judge->program.arguments != NULL);
}

static void add_mistakes(Card *card, const Report *report, const char *who, bool is_roomy)
{
    for (size_t i = 0; i < report->mistake_count; i++) {
        g_autofree char *sentence = report_mistake_sentence(report, i, who);
        g_autofree char *rule = g_strdup_printf("The rule: %s.", report->mistakes[i].rule);
        card_add(card, is_roomy ? font_strong : font_button, INK_TEXT, sentence);
        card_add(card, is_roomy ? font_small : font_hint, INK_TEXT,
                 is_roomy || report->mistake_count == 1 ? rule : NULL);
    }
    card_add(card, font_small, INK_TEXT, report->rivals);
}

/* The account gives way to a reason, since the sections below show it too. */
static Card failure_card(const Judge *judge, bool is_roomy)
{
    const Report *report = &judge->report;
    const size_t first = tallies_first_failed(&judge->checks);
    Card card = card_of(verdict_meaning(judge->open.attempt.verdict), INK_BAD, NULL);
    if (report->line != NULL) {
        card_add(&card, font_button, INK_TEXT, report->line->sentence);
        card_add(&card, line_font, INK_TEXT, report->line->code);
    }
    add_mistakes(&card, report, judge_subject(judge), is_roomy);
    card_add(&card, font_button, INK_TEXT, report->cause);
    if (card.count == 0 && first != NOWHERE && first == judge->check && judge->are_checks_done) {
        g_autofree char *check =
            tally_describe(&judge->checks.items[first], check_at(judge->puzzle, first));
        card_add(&card, font_button, INK_TEXT, sentence_of(check).text);
    }
    const bool has_reason =
        report->line != NULL || report->mistake_count > 0 || report->cause != NULL;
    card_add(&card, font_small, INK_TEXT, has_reason ? NULL : report->account);
    card_add(&card, font_small, INK_TEXT,
             report->doubt == NULL ? NULL : sentence_of(report->doubt).text);
    card_add(&card, font_small, INK_TEXT, report->finding);
    for (char *const *caveat = report->caveats; *caveat != NULL; caveat++) {
        card_add(&card, font_hint, INK_TEXT, *caveat);
    }
    card_add(&card, font_hint, INK_TEXT, judge->open.attempt.warnings);
    if (is_working(judge)) {
        card_add(&card, font_hint, INK_MUTED, has_reason ? NULL : "Looking for the cause…");
    } else if (!has_reason && judge->name != NULL && failure_exists(&judge->found) &&
               !judge->found.is_studied) {
        card_add(&card, font_hint, INK_TEXT,
                 "The search for the cause was stopped. F5 starts it again.");
    } else if (report->step_print != NULL && is_roomy) {
        card_add(&card, font_hint, INK_MUTED, report->print_advice);
        card_add(&card, line_font, INK_ACCENT, report->step_print);
        card.command = COMMAND_COPY_STEP_PRINT;
    }
    const size_t needed = card.count;
    card_add(&card, font_hint, INK_MUTED,
             report->first_wrong.step > 0 ? report->first_wrong.sentence : NULL);
    card_add(&card, font_hint, INK_MUTED, report->grounds);
    card.extras = has_reason ? card.count - needed : 0;
    return card;
}

/* One case that passes says little of a program, so only a search that is over gets a tick. */
static Card status_card(const Judge *judge)
{
    const Attempt *attempt = judge_attempt(judge, judge->cases->entry);
    Verdict verdict = VERDICT_SKIP;
    Diagnostic words;
    if (judge->pass != NULL) {
        return card_of("No failure found", judge->are_checks_done ? INK_GOOD : INK_MUTED,
                       judge->pass);
    }
    if (is_working(judge)) {
        return card_of("Checking…", INK_MUTED, "It is being run on the cases of each check.");
    }
    if (!case_suits_program(&cases_document(judge->cases)->loaded, judge->cases->options, &verdict,
                            &words)) {
        return card_of(verdict_meaning(verdict), INK_MUTED, sentence_of(words.message).text);
    }
    if (attempt == NULL || attempt->verdict != VERDICT_AC) {
        return card_of("Not run", INK_MUTED, "It has not been run on this case.");
    }
    diagnostic_set(&words, NOWHERE, "It gave the right answer in %.0f ms%s.",
                   attempt->seconds * 1000,
                   failure_exists(&judge->found) ? ", but it fails another case" : "");
    return card_of("Right on this case", INK_MUTED, words.message);
}

static Card result_card(const Judge *judge, bool is_roomy)
{
    const Attempt *compiling = &judge->program.compiling;
    if (attempt_has_failed(compiling)) {
        const char *advice = judge_watches_file(judge) ? "Fix it and save, and it runs again."
                                                       : "Fix it, and paste it again.";
        return card_of(verdict_meaning(VERDICT_CE), INK_BAD,
                       compiling->cause != NULL ? compiling->cause : advice);
    }
    if (judge->not_made.message[0] != '\0') {
        return card_of("It cannot be run", INK_BAD, sentence_of(judge->not_made.message).text);
    }
    if (failure_exists(&judge->open)) {
        return failure_card(judge, is_roomy);
    }
    if (judge->program.input_file != NULL) {
        g_autofree char *words =
            g_strdup_printf("It %s. Its judge has no such file.",
                            judge->program.input_file->without.diagnosis.file_habit.text);
        return card_of("It reads a file", INK_BAD, words);
    }
    return status_card(judge);
}

/* ---- The checks ---- */

/* Until the checks are done, one that passes counts its cases so far. */
static Phrase count_of(const Tally *tally, bool is_done)
{
    Phrase count = {""};
    if (tally->failed > 0) {
        format_into(count.text, sizeof count.text, "%zu fail%s", tally->failed,
                    tally->failed == 1 ? "s" : "");
    }
    return tally->failed == 0 && tally->passed > 0 && !is_done ? grouped((int64_t)tally->passed)
                                                               : count;
}

/* A tick is faint until it is sure. The count gives way to the words. */
static void check_build(Ui *ui, const Judge *judge, Rect row, size_t index)
{
    const Tally *tally = &judge->checks.items[index];
    const bool is_tried = tally->passed + tally->failed > 0;
    if (ui_hotspot(ui, row, (Action){COMMAND_OPEN_CHECK, (int64_t)index}) ||
        index == judge->check) {
        ui_box(ui, row, index == judge->check ? INK_SELECTED : INK_CARD, RADIUS - 1);
    }
    Rect line = rect_inset(row, 6, 0);
    const Point mark = rect_centre(rect_cut_left(&line, 14));
    rect_cut_left(&line, GAP);
    if (tally->failed > 0) {
        ui_icon(ui, mark, 13, ICON_CROSS, INK_BAD);
    } else if (is_tried) {
        ui_icon(ui, mark, 13, ICON_CHECK, judge->are_checks_done ? INK_GOOD : INK_FAINT);
    } else {
        ui_icon(ui, mark, 7, ICON_MARK_DOT, INK_FAINT);
    }
    rect_cut_left(&line, ui_text(ui, line, font_small, is_tried ? INK_TEXT : INK_MUTED, ALIGN_LEFT,
                                 check_at(judge->puzzle, index)->text));
    const Phrase count = count_of(tally, judge->are_checks_done);
    if (ui_text_width(ui, font_hint, count.text) + 4 <= line.w) {
        ui_text(ui, line, font_hint, tally->failed > 0 ? INK_BAD : INK_MUTED, ALIGN_RIGHT,
                count.text);
    }
}

/* A command has them only once it is stressed, and a program only if it compiles. */
static double checks_height(const Ui *ui, const Judge *judge, double width)
{
    (void)ui;
    (void)width;
    const bool has_any = judge->is_file
                             ? !attempt_has_failed(&judge->program.compiling)
                             : judge->checks.items[0].passed + judge->checks.items[0].failed > 0;
    return has_any ? HEADING_HEIGHT - 4 + (double)check_count(judge->puzzle) * CHECK_HEIGHT : 0;
}

static void checks_build(Ui *ui, const Judge *judge, Rect rect)
{
    ui_heading(ui, &rect, "Checks");
    Rect rows = {rect.x - 6, rect.y - 4, rect.w + 12, rect.h + 4};
    const size_t first = tallies_first_failed(&judge->checks);
    const ListView view = ui_list(ui, LIST_CHECKS, rows, CHECK_HEIGHT, check_count(judge->puzzle),
                                  first != NOWHERE ? first : judge->check);
    for (size_t i = view.first; i < view.first + view.shown; i++) {
        check_build(ui, judge, rect_cut_top(&rows, CHECK_HEIGHT), i);
    }
}

/* ---- The panel ---- */

/* Each section is sure of a little room. The card has what is left, and then they do, in order. */
static void result_build(Ui *ui, const Judge *judge, Rect rect)
{
    static const struct {
        double (*height)(const Ui *ui, const Judge *judge, double width);
        void (*build)(Ui *ui, const Judge *judge, Rect rect);
        double least[2]; /* in a tight panel and in a roomy one */
    } sections[] = {
        {checks_height, checks_build, {42, 130}},
        {input_height, input_build, {93, 160}},
        {answers_height, answers_build, {76, 120}},
        {errors_height, errors_build, {18, 68}},
    };
    const bool is_roomy = rect.h > ROOMY_PANEL;
    double wanted[G_N_ELEMENTS(sections)];
    double heights[G_N_ELEMENTS(sections)];
    double spare = rect.h;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        wanted[i] = sections[i].height(ui, judge, rect.w);
        heights[i] = fmin(wanted[i], sections[i].least[is_roomy]);
        spare -= heights[i] > 0 ? heights[i] + GAP : 0;
    }
    Card card = result_card(judge, is_roomy);
    size_t notes = card.count - card.extras;
    double height = fmin(card_height(ui, &card, notes, rect.w), spare);
    spare -= height;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        const double more = fmin(wanted[i] - heights[i], spare);
        heights[i] += more;
        spare -= more;
    }
    for (const double most = height + spare;
         notes < card.count && card_height(ui, &card, notes + 1, rect.w) <= most;) {
        height = card_height(ui, &card, ++notes, rect.w);
    }
    card_build(ui, rect_cut_top(&rect, height), &card);
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (heights[i] > 0) {
            rect_cut_top(&rect, GAP);
            sections[i].build(ui, judge, rect_cut_top(&rect, heights[i]));
        }
    }
}

static void lesson_build(Ui *ui, const Judge *judge, Rect rect)
{
    const Report *report = &judge->report;
    if (report->mistake_count > 0) {
        Card card = card_of("A mistake", INK_BAD, NULL);
        add_mistakes(&card, report, "The ghost", rect.h > ROOMY_PANEL);
        if (play_reveals(judge->player, report->first_wrong.step)) {
            card_add(&card, font_hint, INK_MUTED,
                     report->ghost == NULL ? "It changes no step of this case."
                                           : report->first_wrong.sentence);
        }
        card_build(ui, rect_cut_top(&rect, card_height(ui, &card, card.count, rect.w)), &card);
        rect_cut_top(&rect, SECTION_GAP);
    }
    queue_build(ui, &rect);
    moves_build(ui, judge->player, &rect, fmin(rect.h, 60), NOWHERE);
    steps_build(ui, judge->player, &rect);
}

/* Whose results these are, and what can be done next. */
static void head_build(Ui *ui, const Judge *judge, Rect row)
{
    if (judge->name == NULL) {
        const GradeRow *shown = judge->class.shown;
        g_autofree char *name = utf8_visible_copy(shown == NULL ? "" : shown->submission->name);
        ui_button_right(ui, &row, word_button(COMMAND_SHOW_CLASS, "Show the class"));
        ui_text(ui, row, font_strong, INK_TEXT, ALIGN_LEFT, name);
        return;
    }
    g_autofree char *name =
        judge->is_file ? path_shown_name(judge->name) : utf8_visible_copy(judge->name);
    ui_button_right(ui, &row, word_button(COMMAND_SHRINK, "Shrink"));
    ui_button_right(ui, &row, word_button(COMMAND_STRESS, "Stress"));
    ui_button_right(ui, &row, icon_button(COMMAND_RUN_AGAIN, ICON_REPLAY, BUTTON_PLAIN));
    row.x -= GAP;
    row.w = fmin(row.w + GAP, ui_text_width(ui, font_button, name) + 2 * GAP);
    ui_button(ui, row, (Button){command_action(COMMAND_SET_PROGRAM), name, ICON_NONE, BUTTON_BARE});
}

void judge_panel_build(Ui *ui, const Judge *judge, Rect rect)
{
    if (judge->name == NULL && judge->class.submissions == NULL) {
        lesson_build(ui, judge, rect);
        return;
    }
    rect = rect_inset(rect, 0, -6);
    head_build(ui, judge, rect_cut_top(&rect, BUTTON_HEIGHT));
    rect_cut_top(&rect, GAP);
    if (ui->view->hides_future) {
        ui_button(ui, rect_cut_top(&rect, BUTTON_HEIGHT),
                  word_button(COMMAND_HIDE_FUTURE, "Show the verdict"));
    } else if (judge->name != NULL || failure_exists(&judge->found)) {
        result_build(ui, judge, rect);
    } else {
        ui_paragraph(ui, &rect, font_small, INK_MUTED, ALIGN_LEFT,
                     "A click on a row of the table opens that program's failure.");
    }
}
