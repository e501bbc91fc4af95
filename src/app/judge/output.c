/* What the program printed: its answer beside the right one, and its errors or its compiler's. */
#include "judge/judge.h"

#include <string.h>

enum { LISTING_PADDING = 9, LEAST_LISTING = 56, ERRORS_DIALOG_WIDTH = 940 };

static void output_build(Ui *ui, Rect rect, const char *heading, const Listing *listing)
{
    ui_heading(ui, &rect, heading);
    const bool is_hovered = ui_hotspot(ui, rect, command_action(COMMAND_SHOW_ANSWER));
    ui_box(ui, rect, is_hovered ? INK_CARD_HOVER : INK_CARD, RADIUS + 1);
    ui_listing(ui, rect_inset(rect, LISTING_PADDING, LISTING_PADDING), listing, 0);
}

/* Maps stand side by side, and long lines one above the other. */
void comparison_build(Ui *ui, Rect *rect, const char *expected, const char *output)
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

/* Why it has not run, or else the standard error of the open case's failure. The caller frees it.
 */
static GString *errors_text(const Judge *judge)
{
    const Diagnostic *unjudged = unjudged_of(judge);
    GString *text =
        g_string_new(has_not_run(judge) ? compiling_of(judge)->errors : judge->open.attempt.errors);
    if (unjudged != NULL) {
        g_string_printf(text, "%s\n%s", unjudged->message, unjudged->hint);
    }
    return text;
}

static const char *errors_title(const Judge *judge)
{
    return has_not_run(judge) ? "What the compiler said" : "Its standard error";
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

/* Lines wrap, and the file loses its folders, for a line's number comes after its path. */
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

/* A compiler's first lines say why, and a program's last ones, back to where it names its line. */
void errors_build(Ui *ui, const Judge *judge, Rect *rect, size_t most_rows)
{
    const Font font = {FACE_MONO, 11};
    const double frame = HEADING_HEIGHT + 2 * LISTING_PADDING;
    const double room = floor((rect->h - frame) / listing_row_height(font));
    g_autoptr(GString) text = errors_text(judge);
    if (text->len == 0 || room < 1) {
        return;
    }
    const ErrorRows errors = error_rows(ui, judge, font, rect->w - 2 * LISTING_PADDING);
    const size_t shown = MIN(MIN(errors.rows->len, most_rows), (size_t)room);
    const size_t first = has_not_run(judge) ? 0 : MIN(errors.rows->len - shown, errors.last_own);
    Rect card = rect_cut_top(rect, frame + (double)shown * listing_row_height(font));
    const Rect line = ui_heading(ui, &card, errors_title(judge));
    if (shown < errors.rows->len) {
        ui_text(ui, line, font_hint, INK_MUTED, ALIGN_RIGHT, "click for all");
    }
    const bool is_hovered = ui_hotspot(ui, card, command_action(COMMAND_SHOW_ERRORS));
    ui_box(ui, card, is_hovered ? INK_CARD_HOVER : INK_CARD, RADIUS + 1);
    rows_build(ui, rect_inset(card, LISTING_PADDING, LISTING_PADDING), font, errors.rows, first);
    rect_cut_top(rect, 8);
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
