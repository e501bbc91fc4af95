/* The dialog that says what the open case's puzzle is, beside the case's input. */
#include "cases/cases.h"

#include <string.h>

enum { DIALOG_WIDTH = 820, INPUT_WIDTH = 400, INPUT_COLUMNS = 52, CARD_PADDING = 10 };

static const Font input_font = {FACE_MONO, 12};

/* A listing would cut a long line short, so it is broken between two of its numbers. Each row of
 * a matrix gets a line. */
static size_t line_length(const char *text, size_t columns)
{
    size_t last_break = columns;
    for (size_t length = 0; length <= columns; length++) {
        if (text[length] == '\n' || text[length] == '\0') {
            return length;
        }
        if (length >= 2 && strncmp(text + length - 2, "],", 2) == 0) {
            return length;
        }
        if (length > 0 && strchr(" ,", text[length - 1]) != NULL) {
            last_break = length;
        }
    }
    return last_break;
}

char *input_listing(const Scenario *scenario, size_t columns)
{
    g_autoptr(GString) input = g_string_new(NULL);
    scenario->puzzle->format(scenario, input);
    const char *text = input->str;
    GString *out = g_string_new(NULL);
    while (*text != '\0') {
        const size_t length = line_length(text, columns);
        g_string_append_len(out, text, (gssize)length);
        g_string_append_c(out, '\n');
        text += length + (text[length] == '\n');
    }
    return g_string_free(out, FALSE);
}

void puzzle_name_build(Ui *ui, Rect rect, const Puzzle *puzzle)
{
    Rect line = rect_cut_top(&rect, rect.h / 2);
    rect_cut_left(&line, ui_text(ui, line, font_strong, INK_TEXT, ALIGN_LEFT, puzzle->about.name));
    ui_text(ui, rect_inset(line, CARD_PADDING, 0), font_hint, INK_MUTED, ALIGN_LEFT, puzzle->id);
    ui_text(ui, rect, font_hint, INK_MUTED, ALIGN_LEFT, sentence_of(puzzle->summary).text);
}

void puzzle_dialog_open(const Cases *cases)
{
    dialog_open(cases->view, DIALOG_PUZZLE);
    cases->view->dialog.listing = input_listing(cases_scenario(cases), INPUT_COLUMNS);
}

static bool has_standard_rules(const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->puzzle->rule_count; i++) {
        if (scenario->rules[i] != scenario->puzzle->rules[i].standard) {
            return false;
        }
    }
    return true;
}

/* The rules as they hold here, which may not be as they were posed. */
static char *rules_of(const Scenario *scenario)
{
    GString *rules = g_string_new(NULL);
    if (has_standard_rules(scenario) || scenario->puzzle->tell_rules == NULL) {
        g_string_append(rules, scenario->puzzle->about.rules);
    } else {
        scenario->puzzle->tell_rules(scenario, rules);
    }
    return g_string_free(rules, FALSE);
}

static void input_build(Ui *ui, Rect rect, const Listing *input, size_t rows)
{
    ui_heading(ui, &rect, "This case's input");
    ui_box(ui, rect, INK_CARD, RADIUS + 1);
    const ListView view = ui_list(ui, LIST_DIALOG, rect_inset(rect, 0, CARD_PADDING),
                                  listing_row_height(input_font), rows, NOWHERE);
    ui_listing(ui, rect_inset(rect, CARD_PADDING, CARD_PADDING), input, view.first);
}

void puzzle_dialog_build(Ui *ui, const Cases *cases, Rect room)
{
    const Scenario *scenario = cases_scenario(cases);
    const Puzzle *puzzle = scenario->puzzle;
    g_autofree char *rules = rules_of(scenario);
    const struct {
        const char *heading;
        const char *text;
    } sections[] = {
        {"Posed", puzzle->about.posed},
        {has_standard_rules(scenario) ? "Rules" : "Rules, as this case changes them", rules},
        {"Form", puzzle->form},
        {"Limits", puzzle->about.limits},
    };
    const double width = fmin(room.w, DIALOG_WIDTH);
    const double words_width = width - INPUT_WIDTH - PADDING;
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        height += HEADING_HEIGHT + SECTION_GAP +
                  ui_paragraph_height(ui, words_width, font_small, sections[i].text);
    }
    const Listing input = {.text = ui->view->dialog.listing, .font = input_font};
    const size_t rows = listing_rows(ui, &input, INPUT_WIDTH - 2 * CARD_PADDING);
    height = fmax(height, HEADING_HEIGHT + 2 * CARD_PADDING +
                              (double)rows * listing_row_height(input_font));

    g_autofree char *title = g_strdup_printf("%s (%s)", puzzle->about.name, puzzle->id);
    Rect rect = dialog_frame_build(ui, title, (Point){width, fmin(height, room.h)});
    Rect words = rect_cut_left(&rect, words_width);
    for (size_t i = 0; i < G_N_ELEMENTS(sections) && words.h > HEADING_HEIGHT; i++) {
        ui_heading(ui, &words, sections[i].heading);
        ui_paragraph(ui, &words, font_small, INK_TEXT, ALIGN_LEFT, sections[i].text);
        rect_cut_top(&words, SECTION_GAP);
    }
    input_build(ui, rect_cut_right(&rect, INPUT_WIDTH), &input, rows);
}
