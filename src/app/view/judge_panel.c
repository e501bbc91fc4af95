/* The side panel while judging: how the user's program did on the open case. */
#include "view.h"

#include "serpentine/core/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { CARD_PADDING = 12, LISTING_PADDING = 9, LEAST_LISTING = 56, MOST_ERROR_LINES = 6 };

static void describe_attempt(const App *app, const Attempt *attempt, Buffer *out)
{
    Verdict verdict = VERDICT_SKIP;
    Diagnostic reason;
    switch (attempt->verdict) {
    case VERDICT_AC:
        buffer_printf(out, "It gave the right answer in %.0f ms.", attempt->seconds * 1000);
        break;
    case VERDICT_WA:
        buffer_add(
            out, answers_match(app_document(app)->loaded.solution.answer, attempt->output,
                               app->judging.program.comparison, NULL)
                     ? "It agrees with the solver, so the case's own expected answer may be wrong."
                     : app->judging.explanation.sentence);
        break;
    case VERDICT_TLE:
        buffer_printf(out, "It was still running after %g seconds.", app->judging.program.timeout);
        break;
    case VERDICT_RE:
        buffer_printf(out, "It ended with %s.", attempt_ending(attempt).text);
        break;
    case VERDICT_OLE:
        buffer_printf(out, "It printed more than %d MiB.", MAX_OUTPUT_MIB);
        break;
    default:
        if (!case_suits_program(&app_document(app)->loaded, app->options, &verdict, &reason)) {
            buffer_add(out, sentence_of(reason.message).text);
        }
    }
    if (app->judging.evidence_for == app->entry->id && entry_has_failed(app->entry)) {
        buffer_printf(out, "\n%s", buffer_text(&app->judging.evidence));
    }
}

static void verdict_card_build(Ui *ui, Rect *rect, const Attempt *attempt)
{
    const bool has_failed = entry_has_failed(ui->app->entry);
    const Ink good_or_neutral = attempt->verdict == VERDICT_AC ? INK_GOOD : INK_MUTED;
    const Ink ink = has_failed ? INK_BAD : good_or_neutral;
    Buffer words = {0};
    describe_attempt(ui->app, attempt, &words);
    const double height =
        ui_paragraph_height(ui, rect->w - 2 * CARD_PADDING, font_small, buffer_text(&words));
    const Rect card = rect_cut_top(rect, height + 22 + 2 * (CARD_PADDING - 3));
    ui_box(ui, card, has_failed ? INK_BAD_CARD : INK_CARD, RADIUS + 1);

    Rect inside = rect_inset(card, CARD_PADDING, CARD_PADDING - 3);
    Rect title = rect_cut_top(&inside, 22);
    if (attempt->verdict != VERDICT_SKIP) {
        ui_icon(ui, rect_centre(rect_cut_left(&title, 14)), 14,
                has_failed ? ICON_CROSS : ICON_CHECK, ink);
        rect_cut_left(&title, 5);
    }
    ui_text(ui, title, font_strong, ink, ALIGN_LEFT,
            capitalised(verdict_meaning(attempt->verdict)).text);
    ui_paragraph(ui, &inside, font_small, INK_TEXT, ALIGN_LEFT, buffer_text(&words));
    rect_cut_top(rect, SECTION_GAP - 2);
    buffer_free(&words);
}

static void output_build(Ui *ui, Rect rect, const char *heading, const Listing *listing)
{
    ui_heading(ui, &rect, heading);
    const bool is_hovered = ui_hotspot(ui, rect, command_action(COMMAND_SHOW_ANSWER));
    ui_box(ui, rect, is_hovered ? INK_CARD_HOVER : INK_CARD, RADIUS + 1);
    ui_listing(ui, rect_inset(rect, LISTING_PADDING, LISTING_PADDING), listing, 0);
}

/* Maps stand side by side, and long lines one above the other. */
static void comparison_build(Ui *ui, Rect *rect, const char *expected, const char *output)
{
    const bool is_stacked =
        strchr(expected, '\n') == NULL && strlen(expected) > 12 && rect->h > 2 * LEAST_LISTING + 8;
    const double width = is_stacked ? rect->w : (rect->w - 10) / 2;
    const double frame = HEADING_HEIGHT + 2 * LISTING_PADDING;
    const double room = (is_stacked ? rect->h / 2 - 4 : rect->h) - frame;
    const double inner = width - 2 * LISTING_PADDING;
    const Font font = listing_fit(ui, expected, inner, room, 8, 14);
    const Listing listings[] = {{expected, NULL, font}, {output, expected, font}};
    const size_t rows = listing_rows(ui, &listings[0], inner);
    const size_t own_rows = listing_rows(ui, &listings[1], inner);
    const double height =
        frame + fmin(room, (double)(rows > own_rows ? rows : own_rows) * listing_row_height(font));

    Rect first = rect_cut_top(rect, height);
    rect_cut_top(rect, 8);
    const Rect second = is_stacked ? rect_cut_top(rect, height) : rect_cut_right(&first, width);
    first.w = width;
    output_build(ui, first, "Expected", &listings[0]);
    output_build(ui, second, "Yours", &listings[1]);
    rect_cut_top(rect, is_stacked ? 8 : 0);
}

/* The last lines are the ones that say why. */
static void errors_build(Ui *ui, Rect *rect, const char *errors)
{
    const Font font = {FACE_MONO, 11};
    const double frame = HEADING_HEIGHT + 2 * LISTING_PADDING;
    const Listing listing = {errors, NULL, font};
    const size_t rows = listing_rows(ui, &listing, rect->w - 2 * LISTING_PADDING);
    const size_t shown = (size_t)clamp((rect->h - frame) / listing_row_height(font), 1,
                                       fmin((double)rows, MOST_ERROR_LINES));
    Rect card = rect_cut_top(rect, frame + (double)shown * listing_row_height(font));
    ui_heading(ui, &card, "The end of its standard error");
    ui_hotspot(ui, card, command_action(COMMAND_SHOW_ANSWER));
    ui_box(ui, card, INK_CARD, RADIUS + 1);
    ui_listing(ui, rect_inset(card, LISTING_PADDING, LISTING_PADDING), &listing, rows - shown);
    rect_cut_top(rect, 8);
}

static void result_build(Ui *ui, Rect *rect)
{
    const Entry *entry = ui->app->entry;
    const Attempt *attempt = entry->attempt;
    if (attempt == NULL) {
        ui_paragraph(ui, rect, font_small, INK_MUTED, ALIGN_LEFT,
                     entry->is_in_round || entry->is_due ? "Running…"
                                                         : "It has not been run on this case.");
        rect_cut_top(rect, SECTION_GAP);
        return;
    }
    verdict_card_build(ui, rect, attempt);
    if (rect->h < LEAST_LISTING) {
        return;
    }
    if (attempt->verdict == VERDICT_WA) {
        comparison_build(ui, rect, document_right_answer(entry->document), attempt->output);
    } else if (entry_has_failed(entry) && attempt->errors[0] != '\0') {
        errors_build(ui, rect, attempt->errors);
    }
}

static void buttons_build(Ui *ui, Rect row)
{
    ui_button_share(
        ui, &row, 3,
        (Button){command_action(COMMAND_RUN_AGAIN), "Run again", ICON_NONE, BUTTON_PRIMARY});
    ui_button_share(ui, &row, 2, word_button(COMMAND_STRESS, "Stress"));
    ui_button_share(ui, &row, 1, word_button(COMMAND_SHRINK, "Shrink"));
}

void judge_panel_build(Ui *ui, Rect rect)
{
    buttons_build(ui, rect_cut_bottom(&rect, BUTTON_HEIGHT));
    rect_cut_bottom(&rect, 10);
    story_build(ui, &rect);
    if (rect.h > 340) {
        moves_build(ui, &rect, rect.h > 460 ? 90 : 56);
    }
    char *command = utf8_visible_copy(ui->app->judging.program.command);
    Rect line = ui_heading(ui, &rect, "Your program");
    line = rect_inset(rect_cut_right(&line, ui_text_width(ui, font_button, command) + 14), 0, -2);
    ui_button(ui, line,
              (Button){command_action(COMMAND_SET_PROGRAM), command, ICON_NONE, BUTTON_BARE});
    free(command);
    if (ui->app->hides_future) {
        ui_button(ui, rect_cut_top(&rect, BUTTON_HEIGHT),
                  word_button(COMMAND_HIDE_FUTURE, "Show the verdict"));
        rect_cut_top(&rect, SECTION_GAP);
    } else {
        result_build(ui, &rect);
    }
    steps_build(ui, &rect);
}
