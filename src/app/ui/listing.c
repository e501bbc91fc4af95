/* Answers as the judge prints them, with differences picked out. */
#include "ui/ui.h"

#include "serpentine/core/words.h"

#include <string.h>

static double column_width(const Ui *ui, Font font)
{
    static const char sample[] = "00000000000000000000";
    return ui_text_width(ui, font, sample) / (sizeof sample - 1);
}

/* An even number, so that wrapped throws keep to their columns. */
static size_t count_columns(const Ui *ui, Font font, double width)
{
    return 2 * (size_t)fmax(1, width / column_width(ui, font) / 2);
}

double listing_row_height(Font font)
{
    return round(font.size * 1.25);
}

static bool wraps(const char *text)
{
    const char *end = strchr(text, '\n');
    return end == NULL || end[1] == '\0';
}

static const char *skip_lines(const char *text, size_t count)
{
    for (; count > 0 && *text != '\0'; count--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return text;
}

size_t listing_rows(const Ui *ui, const Listing *listing, double width)
{
    const size_t columns = count_columns(ui, listing->font, width);
    if (wraps(listing->text)) {
        return *listing->text == '\0' ? 1 : (strlen(listing->text) + columns - 1) / columns;
    }
    size_t rows = 0;
    for (const char *line = listing->text; *line != '\0'; line = skip_lines(line, 1)) {
        rows++;
    }
    return rows;
}

Font listing_fit(const Ui *ui, const char *text, double width, double height, double smallest,
                 double largest)
{
    Listing listing = {.text = text, .font = {FACE_MONO, largest}};
    const size_t widest = wraps(text) ? 0 : strcspn(text, "\n");
    while (
        listing.font.size > smallest &&
        (widest > count_columns(ui, listing.font, width) ||
         (double)listing_rows(ui, &listing, width) * listing_row_height(listing.font) > height)) {
        listing.font.size--;
    }
    return listing.font;
}

/* The part of a text that one row shows, and what is left of its line from there. */
typedef struct {
    const char *text;
    size_t length;
} Stretch;

static Stretch row_of(const char *text, size_t row, size_t columns, bool is_wrapped)
{
    const char *begin = is_wrapped ? text + strnlen(text, row * columns) : skip_lines(text, row);
    size_t length = 0;
    while (length < columns + !is_wrapped && begin[length] != '\0' && begin[length] != '\n') {
        length++;
    }
    return (Stretch){begin, length};
}

static void mark_differences(Ui *ui, Rect line, double column, Stretch shown, Stretch other)
{
    const size_t longer = shown.length > other.length ? shown.length : other.length;
    for (size_t i = 0; i < longer && (double)(i + 1) * column <= line.w; i++) {
        if ((i < shown.length ? shown.text[i] : ' ') != (i < other.length ? other.text[i] : ' ')) {
            ui_box(ui, (Rect){line.x + (double)i * column, line.y, column, line.h}, INK_BAD_MARK,
                   2);
        }
    }
}

void ui_listing(Ui *ui, Rect rect, const Listing *listing, size_t first_row)
{
    const size_t columns = count_columns(ui, listing->font, rect.w);
    const double height = listing_row_height(listing->font);
    const bool is_wrapped = wraps(listing->text);
    const char *text = row_of(listing->text, first_row, columns, is_wrapped).text;
    const char *other =
        listing->other == NULL ? NULL : row_of(listing->other, first_row, columns, is_wrapped).text;

    g_autoptr(GString) visible = g_string_new(NULL);
    for (size_t row = 0; rect.h >= height - 0.01; row++) {
        const Rect line = rect_cut_top(&rect, height);
        const Stretch shown = row_of(text, row, columns, is_wrapped);
        if (other != NULL) {
            mark_differences(ui, line, column_width(ui, listing->font), shown,
                             row_of(other, row, columns, is_wrapped));
        }
        g_string_truncate(visible, 0);
        utf8_add_visible(visible, shown.text, shown.length);
        ui_text(ui, (Rect){line.x, line.y, line.w + 1, line.h}, listing->font, INK_TEXT, ALIGN_LEFT,
                visible->str);
    }
}
