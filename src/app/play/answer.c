/* The answer with its verdict, in the side panel and whole in a dialog; and the notes. */
#include "play/play.h"

#include <string.h>

enum {
    CARD_PADDING = 12,
    SMALLEST_CARD_FONT = 9,
    SMALLEST_DIALOG_FONT = 8,
    LARGEST_DIALOG_FONT = 16
};

static bool is_wrong(const Player *player)
{
    return player->cases->entry->verdict == VERDICT_WA;
}

static bool is_short(const char *answer)
{
    return strlen(answer) <= 20 && strchr(answer, '\n') == NULL;
}

static void verdict_build(Ui *ui, const Player *player, Rect *line)
{
    const Case *loaded = &cases_document(player->cases)->loaded;
    if (loaded->status != CASE_SOLVED) {
        ui_badge(ui, line, ICON_ALERT, INK_BAD, "none");
    } else if (loaded->expected == NULL) {
        ui_badge(ui, line, ICON_NONE, INK_MUTED,
                 document_was_edited(cases_document(player->cases))
                     ? ""
                     : "nothing to check it against");
    } else if (player->cases->entry->has_wrong_output && !is_wrong(player)) {
        ui_badge(ui, line, ICON_CROSS, INK_BAD, "wrong answer");
    } else if (is_wrong(player)) {
        ui_badge(ui, line, ICON_CROSS, INK_BAD, "not as expected");
    } else {
        ui_badge(ui, line, ICON_CHECK, INK_GOOD, "as expected");
    }
}

static Rect card_build(Ui *ui, const Player *player, Rect *rect, double content_height, Ink ink)
{
    Rect section = rect_cut_bottom(rect, HEADING_HEIGHT + content_height + 2 * CARD_PADDING);
    rect_cut_bottom(rect, SECTION_GAP - 4);
    Rect line = ui_heading(ui, &section, "Answer");
    verdict_build(ui, player, &line);
    const bool is_hovered = ui_hotspot(ui, section, command_action(COMMAND_SHOW_ANSWER));
    ui_box(ui, section, is_hovered && ink == INK_CARD ? INK_CARD_HOVER : ink, RADIUS + 1);
    return rect_inset(section, CARD_PADDING + 2, CARD_PADDING);
}

static void no_answer_build(Ui *ui, const Player *player, Rect *rect)
{
    const Sentence why = sentence_of(cases_document(player->cases)->loaded.error.message);
    const double width = rect->w - 2 * (CARD_PADDING + 2);
    const double height =
        fmin(ui_paragraph_height(ui, width, font_small, why.text), 3 * ui_line_height(font_small));
    Rect inside = card_build(ui, player, rect, height, INK_BAD_CARD);
    ui_paragraph(ui, &inside, font_small, INK_TEXT, ALIGN_LEFT, why.text);
}

/* The line below the answer: what was expected, or how to see the rest. */
static Phrase footnote_for(const Player *player, bool is_cut_short)
{
    const Case *loaded = &cases_document(player->cases)->loaded;
    const bool has_yours = player->cases->entry->has_wrong_output;
    Phrase note = {""};
    if ((has_yours || is_wrong(player)) &&
        !(is_short(loaded->expected) && (!has_yours || is_short(loaded->printed)))) {
        note = (Phrase){"Click to compare with the expected one"};
    } else if (has_yours) {
        g_autofree char *words =
            g_strdup_printf("yours %s, expected %s", loaded->printed, loaded->expected);
        g_autofree char *visible = utf8_visible_copy(words);
        g_strlcpy(note.text, visible, sizeof note.text);
    } else if (is_wrong(player)) {
        format_into(note.text, sizeof note.text, "Expected %s",
                    quoted(loaded->expected, strlen(loaded->expected)).text);
    } else if (is_cut_short) {
        note = (Phrase){"Click to see all of it"};
    }
    return note;
}

void answer_build(Ui *ui, const Player *player, Rect *rect, double most_height)
{
    const Case *loaded = &cases_document(player->cases)->loaded;
    if (!play_reveals(player, cases_trace(player->cases)->count)) {
        const Rect row = rect_cut_bottom(rect, BUTTON_HEIGHT);
        ui_button(ui, row, word_button(COMMAND_HIDE_FUTURE, "Show the answer and what is to come"));
        rect_cut_bottom(rect, SECTION_GAP);
        return;
    }
    if (loaded->status != CASE_SOLVED) {
        no_answer_build(ui, player, rect);
        return;
    }
    const char *answer = loaded->solution.answer;
    const bool is_map = strchr(answer, '\n') != NULL;
    const double width = rect->w - 2 * (CARD_PADDING + 2);
    const double room = is_map ? most_height - HEADING_HEIGHT - 2 * CARD_PADDING : 50;
    Listing listing = {
        answer, is_wrong(player) ? loaded->expected : NULL,
        listing_fit(ui, answer, width, room, is_map ? SMALLEST_CARD_FONT : 13, is_map ? 13 : 19)};

    const double whole =
        (double)listing_rows(ui, &listing, width) * listing_row_height(listing.font);
    if (whole > room) {
        listing.font = font_code;
    }
    const double height = whole <= room ? whole : 2 * listing_row_height(listing.font);
    const Phrase footnote = footnote_for(player, whole > room);
    const double footnote_height = footnote.text[0] == '\0' ? 0 : ui_line_height(font_small) + 2;

    const bool is_red = is_wrong(player) || player->cases->entry->has_wrong_output;
    Rect inside =
        card_build(ui, player, rect, height + footnote_height, is_red ? INK_BAD_CARD : INK_CARD);
    ui_listing(ui, rect_cut_top(&inside, height), &listing, 0);
    rect_cut_top(&inside, 4);
    ui_text(ui, inside, is_red ? font_button : font_small, is_red ? INK_BAD : INK_MUTED, ALIGN_LEFT,
            footnote.text);
}

void answer_line_build(Ui *ui, const Player *player, Rect *rect)
{
    const Case *loaded = &cases_document(player->cases)->loaded;
    if (!play_reveals(player, cases_trace(player->cases)->count)) {
        return;
    }
    Rect section = rect_cut_bottom(rect, HEADING_HEIGHT);
    const bool is_hovered = ui_hotspot(ui, section, command_action(COMMAND_SHOW_ANSWER));
    Rect line = ui_heading(ui, &section, "Answer");
    if (loaded->status != CASE_SOLVED || loaded->expected != NULL) {
        verdict_build(ui, player, &line);
    }
    if (loaded->status == CASE_SOLVED) {
        const bool is_map = strchr(loaded->solution.answer, '\n') != NULL;
        ui_text(ui, line, is_map ? font_small : font_code, is_hovered ? INK_ACCENT : INK_TEXT,
                ALIGN_LEFT, is_map ? "Click to see it" : loaded->solution.answer);
    }
}

void notes_build(Ui *ui, const Player *player, Rect *rect)
{
    const Notes *notes = &cases_document(player->cases)->loaded.notes;
    if (notes->count == 0 || ui->view->hides_future) {
        return;
    }
    const Sentence first = sentence_of(notes->items[0].message);
    const double lines = rect->h > 320 ? 3 : 1;
    const double height = fmin(ui_paragraph_height(ui, rect->w, font_small, first.text),
                               lines * ui_line_height(font_small));
    Rect section = rect_cut_bottom(rect, HEADING_HEIGHT - 4 + height);
    rect_cut_bottom(rect, SECTION_GAP - 4);

    const bool is_hovered = ui_hotspot(ui, section, command_action(COMMAND_SHOW_NOTES));
    Rect words = rect_cut_bottom(&section, height);
    section.h = HEADING_HEIGHT;
    Rect line = ui_heading(ui, &section, "Notes");
    ui_badge(ui, &line, ICON_ALERT, INK_WARNING, grouped((int64_t)notes->count).text);
    ui_paragraph(ui, &words, font_small, is_hovered ? INK_TEXT : INK_MUTED, ALIGN_LEFT, first.text);
}

/* The texts that the dialog shows side by side. */
typedef struct {
    const char *headings[2];
    const char *texts[2];
    size_t count;
    bool is_of_program;
} Columns;

static Columns columns_of(const Player *player, const char *output)
{
    const Case *loaded = &cases_document(player->cases)->loaded;
    const char *answer = loaded->solution.answer == NULL ? "(none)" : loaded->solution.answer;
    output = output == NULL && player->cases->entry->has_wrong_output ? loaded->printed : output;
    if (output != NULL) {
        const char *right = document_right_answer(cases_document(player->cases));
        return (Columns){{"Expected", "Yours"}, {right, output}, 2, true};
    }
    if (is_wrong(player)) {
        return (Columns){{"Expected", "The solver's"}, {loaded->expected, answer}, 2, false};
    }
    return (Columns){{"The solver's"}, {answer}, 1, false};
}

static double text_width_within(double width, const Columns *columns)
{
    return (width + PADDING) / (double)columns->count - PADDING - 2 * CARD_PADDING;
}

static Font dialog_font(const Ui *ui, const Columns *columns, Point size)
{
    const char *answer = columns->texts[columns->count - 1];
    const double smallest = strchr(answer, '\n') != NULL ? SMALLEST_DIALOG_FONT : 13;
    return listing_fit(ui, answer, text_width_within(size.x, columns),
                       size.y - HEADING_HEIGHT - 2 * CARD_PADDING, smallest, LARGEST_DIALOG_FONT);
}

static size_t most_rows(const Ui *ui, const Columns *columns, Font font, double width)
{
    size_t most = 0;
    for (size_t i = 0; i < columns->count; i++) {
        const size_t rows = listing_rows(ui, &(Listing){columns->texts[i], NULL, font}, width);
        most = rows > most ? rows : most;
    }
    return most;
}

Point answer_dialog_size(const Ui *ui, const Player *player, const char *output, Rect room)
{
    const Columns columns = columns_of(player, output);
    const double width = fmin(room.w, columns.count == 1 ? 560 : 940);
    const Font font = dialog_font(ui, &columns, (Point){width, room.h});
    const double rows = (double)most_rows(ui, &columns, font, text_width_within(width, &columns));
    return (Point){
        width, fmin(room.h, rows * listing_row_height(font) + HEADING_HEIGHT + 2 * CARD_PADDING)};
}

void answer_dialog_build(Ui *ui, const Player *player, const char *output, Rect rect)
{
    const Columns columns = columns_of(player, output);
    const Font font = dialog_font(ui, &columns, (Point){rect.w, rect.h});
    const double width = text_width_within(rect.w, &columns);
    Rect rows = rect_inset(rect, 0, CARD_PADDING);
    rect_cut_top(&rows, HEADING_HEIGHT);
    const ListView view = ui_list(ui, LIST_DIALOG, rows, listing_row_height(font),
                                  most_rows(ui, &columns, font, width), NOWHERE);

    for (size_t i = 0; i < columns.count; i++) {
        Rect column = rect_cut_left(&rect, width + 2 * CARD_PADDING);
        rect_cut_left(&rect, PADDING);
        Rect line = ui_heading(ui, &column, columns.headings[i]);
        if (i + 1 == columns.count && !columns.is_of_program) {
            verdict_build(ui, player, &line);
        }
        ui_box(ui, column, INK_CARD, RADIUS + 1);
        const Listing listing = {columns.texts[i], i == 1 ? columns.texts[0] : NULL, font};
        ui_listing(ui, rect_inset(column, CARD_PADDING, CARD_PADDING), &listing, view.first);
    }
}
