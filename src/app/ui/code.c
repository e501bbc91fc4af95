/* Numbered lines of code, some of them lit. A long line wraps, since the test that fails is often
 * at its end. */
#include "ui/ui.h"

#include <string.h>

/* In columns. */
enum { NUMBER_COLUMNS = 4, WRAP_INDENT = 2, LEAST_COLUMNS = 8 };
enum { BAR_WIDTH = 3 };

/* Shares of the font's size, and of the columns that an indent has in the text. */
static const double column_share = 0.61;
static const double row_share = 1.6;
static const double indent_share = 0.5;

typedef struct {
    size_t line; /* from 1 */
    const char *text;
    size_t length;
    size_t indent; /* in columns */
    bool is_first;
    bool is_last;
} CodeRow;

/* How many bytes of a text fit. It breaks after a space, if there is one in its second half. */
static size_t fitting_bytes(const char *text, size_t columns)
{
    const char *end = text;
    const char *after_space = NULL;
    for (size_t used = 0; *end != '\0'; end = g_utf8_next_char(end)) {
        used += g_unichar_iswide(g_utf8_get_char(end)) ? 2 : 1;
        if (used > columns) {
            return (size_t)((after_space != NULL ? after_space : end) - text);
        }
        after_space = *end == ' ' && 2 * used > columns ? end + 1 : after_space;
    }
    return (size_t)(end - text);
}

/* Values get a row of their own if they ever need one, so that no step moves the lines. */
static void add_rows(GArray *rows, const Code *code, size_t line, size_t columns)
{
    const char *text = code->lines[line - 1];
    const size_t spaces = strspn(text, " ");
    const size_t indent = MIN((size_t)((double)spaces * indent_share), columns / 2);
    const size_t values = code->widest == NULL ? 0 : MIN(code->widest[line], columns / 2);
    CodeRow row = {line, text + spaces, .indent = indent, .is_first = true};
    for (;;) {
        row.length = fitting_bytes(row.text, columns - row.indent);
        row.is_last = row.text[row.length] == '\0' &&
                      (values == 0 || row.length == 0 ||
                       row.indent + utf8_columns(row.text, row.length) + values < columns);
        g_array_append_val(rows, row);
        if (row.is_last) {
            return;
        }
        row = (CodeRow){line, row.text + row.length, .indent = indent + WRAP_INDENT};
    }
}

static size_t weight_of(const Code *code, const GArray *rows, size_t index)
{
    const size_t line = g_array_index(rows, CodeRow, index).line;
    return line == code->crash ? rows->len : code->values != NULL && code->values[line] != NULL;
}

/* The top row of the view that shows the most of what is lit: the present one if that will do, and
 * else one in the middle of those that will. */
static size_t best_first_row(const Code *code, const GArray *rows, size_t shown, size_t present)
{
    Span best = {0};
    size_t most = 0;
    size_t in_view = 0;
    for (size_t i = 0; i < rows->len; i++) {
        in_view += weight_of(code, rows, i) - (i < shown ? 0 : weight_of(code, rows, i - shown));
        const size_t first = i + 1 - MIN(shown, i + 1);
        best.begin = in_view > most ? first : best.begin;
        best.end = in_view > most || (in_view == most && first == best.end + 1) ? first : best.end;
        most = MAX(most, in_view);
    }
    return best.begin <= present && present <= best.end ? present : (best.begin + best.end) / 2;
}

static void ground_build(Ui *ui, Rect rect, const Code *code, size_t line)
{
    const bool is_crash = line == code->crash;
    if (is_crash || (code->values != NULL && code->values[line] != NULL)) {
        ui_box(ui, rect, is_crash ? INK_BAD_CARD : code->ground, 0);
        ui_box(ui, (Rect){rect.x, rect.y, BAR_WIDTH, rect.h}, is_crash ? INK_BAD : code->ink, 0);
    }
}

static void row_build(Ui *ui, Rect rect, const Code *code, const CodeRow *row, Font font)
{
    const double column = font.size * column_share;
    const char *values = code->values == NULL ? NULL : code->values[row->line];
    const bool is_crash = row->line == code->crash;
    ground_build(ui, rect, code, row->line);
    const bool is_hovered =
        ui->view != NULL && ui_hotspot(ui, rect, (Action){COMMAND_GO_TO_LINE, (int64_t)row->line});
    const Rect margin = rect_cut_left(&rect, NUMBER_COLUMNS * column);
    if (row->is_first) {
        Phrase number;
        format_into(number.text, sizeof number.text, "%zu", row->line);
        ui_text(ui, margin, (Font){FACE_MONO, font.size * 0.9},
                is_crash     ? INK_BAD
                : is_hovered ? INK_ACCENT
                             : INK_FAINT,
                ALIGN_RIGHT, number.text);
    }
    rect_cut_left(&rect, (1.5 + (double)row->indent) * column);
    g_autofree char *text = g_strchomp(g_strndup(row->text, row->length));
    const bool is_bright = values != NULL || is_crash || is_hovered || code->values == NULL;
    rect_cut_left(&rect,
                  ui_text(ui, rect, font, is_bright ? INK_TEXT : INK_MUTED, ALIGN_LEFT, text));
    if (row->is_last && is_crash) {
        ui_icon(ui, rect_centre(rect_cut_right(&rect, 2 * column)), font.size, ICON_CROSS, INK_BAD);
    }
    const char *shown = values == NULL && code->earlier != NULL ? code->earlier[row->line] : values;
    if (row->is_last && shown != NULL) {
        ui_text(ui, rect_inset(rect, column / 2, 0), (Font){FACE_MONO, font.size * 0.92}, code->ink,
                ALIGN_RIGHT, shown);
    }
}

void ui_code(Ui *ui, Rect rect, const Code *code, double font_size)
{
    const double height = round(font_size * row_share);
    const double columns = rect.w / (font_size * column_share) - NUMBER_COLUMNS - 1.5;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CodeRow));
    for (size_t line = 1; code->lines[line - 1] != NULL; line++) {
        if (code->lines[line] == NULL && *code->lines[line - 1] == '\0') {
            break; /* it is only what follows the last newline */
        }
        add_rows(rows, code, line, (size_t)fmax(columns, LEAST_COLUMNS));
    }
    ListView view = {.shown = MIN((size_t)(rect.h / height), rows->len)};
    if (ui->view != NULL) {
        const Scroll scroll = ui->view->scrolls[LIST_CODE];
        view = ui_list_from(ui, LIST_CODE, rect, height, rows->len,
                            (double)(scroll.is_pinned
                                         ? scroll.first
                                         : best_first_row(code, rows, view.shown, scroll.first)));
    }
    for (size_t i = view.first; i < view.first + view.shown; i++) {
        row_build(ui, rect_cut_top(&rect, height), code, &g_array_index(rows, CodeRow, i),
                  (Font){FACE_MONO, font_size});
    }
}

void ui_pseudocode(Ui *ui, Rect rect, const Trace *trace, size_t step, double largest)
{
    const Pseudocode pseudocode = trace_pseudocode(trace, step);
    const char *lines[MAX_PSEUDOCODE_LINES + 1] = {0};
    const char *values[MAX_PSEUDOCODE_LINES + 1] = {0};
    for (size_t i = 0; i < MAX_PSEUDOCODE_LINES; i++) {
        lines[i] = pseudocode.lines[i].text;
        values[i + 1] = pseudocode.lines[i].runs ? "" : NULL;
    }
    const double fitting = fmin(rect.w / (PSEUDOCODE_COLUMNS + NUMBER_COLUMNS + 2) / column_share,
                                rect.h / MAX_PSEUDOCODE_LINES / row_share);
    ui_code(ui, rect, &(Code){lines, values, .ink = INK_ACCENT, .ground = INK_SELECTED},
            fmin(largest, fitting));
}
