/* The open case's input, the program's answer beside the right one, and all else that it or its
 * compiler printed. */
#include "judge/judge.h"

#include <string.h>

enum { LISTING_PADDING = 8, FRAME = HEADING_HEIGHT + 2 * LISTING_PADDING, GAP = 8 };
enum { MOST_ROWS = 12, ERRORS_DIALOG_WIDTH = 940 };

static const Font input_font = {FACE_MONO, 12};
static const Font errors_font = {FACE_MONO, 11};

static double height_of_rows(size_t rows, Font font)
{
    return FRAME + (double)MIN(rows, MOST_ROWS) * listing_row_height(font);
}

/* A card that opens on a click. Returns the room within. */
static Rect card_build(Ui *ui, Rect rect, Command command)
{
    const bool is_hovered = ui_hotspot(ui, rect, command_action(command));
    ui_box(ui, rect, is_hovered ? INK_CARD_HOVER : INK_CARD, RADIUS + 1);
    return rect_inset(rect, LISTING_PADDING, LISTING_PADDING);
}

static const Attempt *compiling_of(const Judge *judge)
{
    return judge->class.shown != NULL ? &judge->class.shown->failure.attempt
                                      : &judge->program.compiling;
}

static const Diagnostic *unjudged_of(const Judge *judge)
{
    return judge->class.shown == NULL ? NULL : judge->class.shown->unjudged;
}

static bool has_not_run(const Judge *judge)
{
    return compiling_of(judge)->verdict == VERDICT_CE || unjudged_of(judge) != NULL;
}

/* ---- The input ---- */

static size_t input_rows(const Ui *ui, const Judge *judge, double width)
{
    return listing_rows(ui, &(Listing){judge->input, NULL, input_font},
                        width - 2 * LISTING_PADDING);
}

double input_height(const Ui *ui, const Judge *judge, double width)
{
    return has_not_run(judge) ? 0 : height_of_rows(input_rows(ui, judge, width), input_font) + GAP;
}

void input_build(Ui *ui, const Judge *judge, Rect rect)
{
    const bool is_cut =
        rect.h <
        FRAME + GAP - 0.01 + (double)input_rows(ui, judge, rect.w) * listing_row_height(input_font);
    rect_cut_top(&rect, GAP / 2.0);
    Rect line = rect_inset(ui_heading(ui, &rect, "Input"), 0, -GAP / 2.0);
    rect_cut_top(&rect, GAP / 2.0);
    ui_button_right(ui, &line, word_button(COMMAND_COPY_INPUT, "Copy"));
    ui_text(ui, line, font_hint, INK_MUTED, ALIGN_LEFT, is_cut ? "click for all" : "");
    ui_listing(ui, card_build(ui, rect, COMMAND_SHOW_PUZZLE),
               &(Listing){judge->input, NULL, input_font}, 0);
}

/* ---- The two answers ---- */

static const char *own_answer(const Judge *judge)
{
    const Attempt *attempt = judge_attempt(judge, judge->cases->entry);
    if (attempt == NULL) {
        return "";
    }
    return *attempt->output == '\0' ? "(nothing)" : attempt->output;
}

static double answer_width(double width)
{
    return (width - GAP) / 2 - 2 * LISTING_PADDING;
}

double answers_height(const Ui *ui, const Judge *judge, double width)
{
    const char *right = document_right_answer(cases_document(judge->cases));
    if (right == NULL || has_not_run(judge)) {
        return 0;
    }
    const Font font = listing_fit(ui, right, answer_width(width), INFINITY, 8, 14);
    return height_of_rows(
        MAX(listing_rows(ui, &(Listing){right, NULL, font}, answer_width(width)),
            listing_rows(ui, &(Listing){own_answer(judge), NULL, font}, answer_width(width))),
        font);
}

void answers_build(Ui *ui, const Judge *judge, Rect rect)
{
    const char *right = document_right_answer(cases_document(judge->cases));
    const Font font = listing_fit(ui, right, answer_width(rect.w), rect.h - FRAME + 0.01, 8, 14);
    const bool is_wrong =
        judge->open.attempt.verdict == VERDICT_WA && *judge->open.attempt.output != '\0';
    Rect expected = rect_cut_left(&rect, (rect.w - GAP) / 2);
    rect_cut_left(&rect, GAP);
    ui_heading(ui, &expected, "Expected");
    ui_listing(ui, card_build(ui, expected, COMMAND_SHOW_ANSWER), &(Listing){right, NULL, font}, 0);
    ui_heading(ui, &rect, judge->name != NULL ? "Yours" : "Its answer");
    ui_listing(ui, card_build(ui, rect, COMMAND_SHOW_ANSWER),
               &(Listing){own_answer(judge), is_wrong ? right : NULL, font}, 0);
}

/* ---- All else ---- */

/* Why it has not run, or else all but the answer of its run on the open case. */
static GString *errors_text(const Judge *judge)
{
    const Diagnostic *unjudged = unjudged_of(judge);
    const Attempt *attempt =
        has_not_run(judge) ? compiling_of(judge) : judge_attempt(judge, judge->cases->entry);
    GString *text = g_string_new(attempt == NULL ? NULL : attempt->log);
    if (unjudged != NULL) {
        g_string_printf(text, "%s\n%s", unjudged->message, unjudged->hint);
    } else if (attempt != NULL && attempt->errors != NULL) {
        g_string_append(text, text->len > 0 && text->str[text->len - 1] != '\n' ? "\n" : "");
        g_string_append(text, attempt->errors);
    }
    return text;
}

static const char *errors_title(const Judge *judge)
{
    return has_not_run(judge) ? "What the compiler said" : "What it printed";
}

typedef struct {
    GPtrArray *rows;
    size_t last_own; /* where the last line that names the user's file begins, or NOWHERE */
} ErrorRows;

static void add_wrapped(GPtrArray *rows, const char *line, glong columns)
{
    g_autofree char *visible = utf8_visible_copy(line);
    const char *rest = visible;
    for (glong left = g_utf8_strlen(rest, -1); left > columns;) {
        const char *end = g_utf8_offset_to_pointer(rest, columns);
        const char *middle = g_utf8_offset_to_pointer(rest, columns / 2);
        const char *space = g_strrstr_len(middle, end - middle, " ");
        end = space == NULL ? end : space + 1;
        left -= g_utf8_pointer_to_offset(rest, end);
        g_ptr_array_add(rows, g_strndup(rest, (gsize)(end - rest)));
        rest = end;
    }
    g_ptr_array_add(rows, g_strdup(rest));
}

/* Lines wrap, and the file loses its folders, for a line's number comes after its path. Step
 * prints are left out, since the ghost shows them. */
static ErrorRows error_rows(const Ui *ui, const Judge *judge, Font font, double width)
{
    const char *path = judge_source_path(judge);
    g_autofree char *name = path == NULL ? NULL : g_path_get_basename(path);
    g_autoptr(GString) text = errors_text(judge);
    g_string_replace(text, "\t", "  ", 0);
    if (path != NULL) {
        g_string_replace(text, path, name, 0);
    }
    const double columns = fmax(1, 10 * width / ui_text_width(ui, font, "0000000000"));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
    ErrorRows errors = {g_ptr_array_new_with_free_func(g_free), NOWHERE};
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '@' && (*line)[1 + strspn(*line + 1, " -0123456789\r")] == '\0') {
            continue;
        }
        if (name != NULL && strstr(*line, name) != NULL) {
            errors.last_own = errors.rows->len;
        }
        add_wrapped(errors.rows, g_strchomp(*line), (glong)columns);
    }
    return errors;
}

static void rows_build(Ui *ui, Rect rect, Font font, const GPtrArray *rows, size_t first)
{
    const double height = listing_row_height(font);
    rect.w += 1;
    for (size_t row = first; row < rows->len && rect.h >= height - 0.01; row++) {
        ui_text(ui, rect_cut_top(&rect, height), font, INK_TEXT, ALIGN_LEFT, rows->pdata[row]);
    }
}

double errors_height(const Ui *ui, const Judge *judge, double width)
{
    g_autoptr(GPtrArray) rows =
        error_rows(ui, judge, errors_font, width - 2 * LISTING_PADDING).rows;
    return rows->len == 0 ? 0 : height_of_rows(rows->len, errors_font);
}

/* A compiler's first lines say why, and a program's last ones, back to where it names its line. */
void errors_build(Ui *ui, const Judge *judge, Rect rect)
{
    const ErrorRows errors = error_rows(ui, judge, errors_font, rect.w - 2 * LISTING_PADDING);
    const double room = fmax(0, (rect.h - FRAME + 0.01) / listing_row_height(errors_font));
    const size_t shown = MIN(errors.rows->len, (size_t)room);
    const size_t first = has_not_run(judge) ? 0 : MIN(errors.rows->len - shown, errors.last_own);
    ui_hotspot(ui, rect, command_action(COMMAND_SHOW_ERRORS));
    ui_text(ui, ui_heading(ui, &rect, errors_title(judge)), font_hint, INK_MUTED, ALIGN_RIGHT,
            shown < errors.rows->len ? "click for all" : "");
    if (shown > 0) {
        rows_build(ui, card_build(ui, rect, COMMAND_SHOW_ERRORS), errors_font, errors.rows, first);
    }
    g_ptr_array_unref(errors.rows);
}

static const char *dialog_title(const Judge *judge)
{
    if (unjudged_of(judge) != NULL) {
        return "It could not be graded";
    }
    return has_not_run(judge) ? "It does not compile" : errors_title(judge);
}

void errors_dialog_build(Ui *ui, const Judge *judge, Rect room)
{
    const Font font = {FACE_MONO, 12};
    const double row_height = listing_row_height(font);
    const double width = fmin(room.w, ERRORS_DIALOG_WIDTH);
    g_autoptr(GPtrArray) rows = error_rows(ui, judge, font, width - 2 * PADDING).rows;
    const Rect card =
        dialog_frame_build(ui, dialog_title(judge),
                           (Point){width, fmin(room.h, rows->len * row_height + 2 * PADDING)});
    ui_box(ui, card, INK_CARD, RADIUS + 1);
    const ListView view =
        ui_list(ui, LIST_DIALOG, rect_inset(card, 0, PADDING), row_height, rows->len, NOWHERE);
    rows_build(ui, rect_inset(card, PADDING, PADDING), font, rows, view.first);
}
