/* Lines and paragraphs of text. */
#include "ui/ui.h"

#include "serpentine/core/words.h"

#include <string.h>

/* More than any line of the window has room for. */
enum { LONGEST_LINE = 1024 };

typedef struct {
    char text[LONGEST_LINE + sizeof "…"];
} TextLine;

double ui_text_width(const Ui *ui, Font font, const char *text)
{
    const double scale = ui->screen->scale;
    return ui->measure.width(ui->measure.context, font.face, font.size * scale, text) / scale;
}

double ui_line_height(Font font)
{
    return round(font.size * 1.45);
}

static TextLine line_of(const char *text, size_t length, const char *ending)
{
    TextLine line;
    format_into(line.text, sizeof line.text, "%.*s%s", (int)length, text, ending);
    return line;
}

static bool is_within_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static size_t whole_characters(const char *text, size_t length)
{
    while (length > 0 && is_within_character(text[length])) {
        length--;
    }
    return length;
}

/* How many of `length` bytes fit into `width`, along with `ending`. */
static size_t fitting_length(const Ui *ui, Font font, const char *text, size_t length, double width,
                             const char *ending)
{
    size_t low = 0;
    size_t high = length;
    while (low < high) {
        const size_t middle = (low + high + 1) / 2;
        const TextLine tried = line_of(text, whole_characters(text, middle), ending);
        if (ui_text_width(ui, font, tried.text) <= width) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return whole_characters(text, low);
}

double ui_text(Ui *ui, Rect rect, Font font, Ink ink, Align align, const char *text)
{
    const size_t length = whole_characters(text, strnlen(text, LONGEST_LINE));
    TextLine line = line_of(text, length, "");
    const double room = rect.w + 0.01;
    if (ui_text_width(ui, font, line.text) > room) {
        line = line_of(text, fitting_length(ui, font, text, length, room, "…"), "…");
    }
    const double width = ui_text_width(ui, font, line.text);
    if (length == 0 || width > room) {
        return 0;
    }
    const Rect place = {rect.x + (rect.w - width) * (double)align / ALIGN_RIGHT,
                        rect.y + (rect.h - font.size) / 2, width, font.size};
    GString *texts = ui->screen->texts;
    ui_add(ui,
           (Item){.kind = ITEM_TEXT, .rect = place, .ink = ink, .font = font, .text = texts->len});
    g_string_append_len(texts, line.text, (gssize)(strlen(line.text) + 1));
    return width;
}

/* "(3, 4)" is one word, and so is "5 → 9". */
static bool may_break_at(const char *text, size_t at)
{
    const bool is_in_pair =
        text[at - 1] == ',' && text[at + strspn(text + at, " 0123456789")] == ')';
    const bool follows_link = is_in_pair || is_within_character(text[at - 1]);
    return text[at] == ' ' && !(follows_link && is_digit(text[at + 1])) &&
           !(is_digit(text[at - 1]) && strncmp(text + at + 1, "→", strlen("→")) == 0);
}

/* The length of the first line of wrapped text. A word is broken only if it fills a line. */
static size_t wrap(const Ui *ui, Font font, const char *text, double width)
{
    const size_t whole = strcspn(text, "\n");
    const size_t length = whole_characters(text, whole < LONGEST_LINE ? whole : LONGEST_LINE);
    if (ui_text_width(ui, font, line_of(text, length, "").text) <= width) {
        return length;
    }
    const size_t fitting = fitting_length(ui, font, text, length, width, "");
    size_t end = fitting;
    while (end > 0 && !may_break_at(text, end)) {
        end--;
    }
    if (end > 0) {
        return end;
    }
    return fitting > 0 ? fitting : length;
}

static const char *next_line(const char *text, size_t length)
{
    return text + length + (text[length] == ' ' || text[length] == '\n' ? 1 : 0);
}

void ui_paragraph(Ui *ui, Rect *rect, Font font, Ink ink, Align align, const char *text)
{
    const double height = ui_line_height(font);
    while (*text != '\0' && rect->h >= height) {
        const size_t length = wrap(ui, font, text, rect->w);
        const char *rest = next_line(text, length);
        const bool is_cut_short = *rest != '\0' && rect->h < 2 * height;
        ui_text(ui, rect_cut_top(rect, height), font, ink, align,
                line_of(text, length, is_cut_short ? "…" : "").text);
        text = rest;
    }
}

double ui_paragraph_height(const Ui *ui, double width, Font font, const char *text)
{
    double height = 0;
    for (; *text != '\0'; text = next_line(text, wrap(ui, font, text, width))) {
        height += ui_line_height(font);
    }
    return height;
}

Phrase capitalised(const char *words)
{
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s", words);
    phrase.text[0] = g_ascii_toupper(phrase.text[0]);
    return phrase;
}

Sentence sentence_of(const char *message)
{
    Sentence sentence;
    const bool needs_stop = *message != '\0' && strchr(message, '\n') == NULL &&
                            strchr(".?", message[strlen(message) - 1]) == NULL;
    format_into(sentence.text, sizeof sentence.text, "%s%s", message, needs_stop ? "." : "");
    sentence.text[0] = g_ascii_toupper(sentence.text[0]);
    return sentence;
}

Rect ui_heading(Ui *ui, Rect *rect, const char *text)
{
    Phrase capitals;
    format_into(capitals.text, sizeof capitals.text, "%s", text);
    for (char *letter = capitals.text; *letter != '\0'; letter++) {
        *letter = g_ascii_toupper(*letter);
    }
    Rect line = rect_cut_top(rect, HEADING_HEIGHT);
    rect_cut_bottom(&line, 6);
    rect_cut_left(&line,
                  ui_text(ui, line, font_heading, INK_MUTED, ALIGN_LEFT, capitals.text) + 10);
    return line;
}
