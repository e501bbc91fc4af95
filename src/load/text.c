#include "text.h"

#include "serpentine/load/files.h"

#include <string.h>

/* ---- From the bytes of a file to UTF-8 with '\n' line ends ---- */

typedef struct {
    const char *bytes;
    const char *encoding; /* NULL for UTF-8 */
    const char *name;
} ByteOrderMark;

/* A mark names the encoding, and text without one is UTF-8. */
static const ByteOrderMark marks[] = {
    {"\xFF\xFE", "UTF-16LE", "UTF-16"},
    {"\xFE\xFF", "UTF-16BE", "UTF-16"},
    {"\xEF\xBB\xBF", NULL, "a byte order mark"},
    {"", NULL, NULL},
};

/* The length of the CRLF, CR, or Unicode line or paragraph separator at `text`, or 0. */
static size_t other_line_end(const char *text)
{
    if (text[0] == '\r') {
        return text[1] == '\n' ? 2 : 1;
    }
    return text[0] == '\xE2' && text[1] == '\x80' && (text[2] == '\xA8' || text[2] == '\xA9') ? 3
                                                                                              : 0;
}

static void unify_line_ends(GString *text)
{
    size_t length = 0;
    for (size_t at = 0; at < text->len; length++) {
        const size_t line_end = other_line_end(text->str + at);
        text->str[length] = (char)(line_end > 0 ? '\n' : text->str[at]);
        at += MAX(line_end, 1);
    }
    g_string_truncate(text, length);
}

static bool convert(GString *bytes, const char *encoding)
{
    /* Asking how much was read lets half a character at the very end pass. */
    gsize read = 0;
    gsize length = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &read, &length, NULL);
    if (text != NULL) {
        g_string_append_len(g_string_truncate(bytes, 0), text, (gssize)length);
    }
    return text != NULL;
}

static bool decode_bytes(GString *bytes, const char **recoded, Diagnostic *error)
{
    const ByteOrderMark *mark = marks;
    while (!g_str_has_prefix(bytes->str, mark->bytes)) {
        mark++;
    }
    g_string_erase(bytes, 0, (gssize)strlen(mark->bytes));
    if (mark->encoding != NULL && !convert(bytes, mark->encoding)) {
        return diagnostic_set(error, NOWHERE,
                              "this is not a text file, though it opens like UTF-16");
    }
    const bool has_returns = strchr(bytes->str, '\r') != NULL;
    *recoded = mark->name == NULL && has_returns ? "carriage returns" : mark->name;
    unify_line_ends(bytes);
    const size_t end = strlen(bytes->str);
    if (end < bytes->len) {
        diagnostic_set(error, NOWHERE, "this is not a text file: line %zu has a NUL character",
                       line_number_at(bytes->str, end));
        return diagnostic_hint(error, "save text as UTF-8, and unpack an archive first");
    }
    g_autofree char *valid = g_utf8_make_valid(bytes->str, -1);
    g_string_assign(bytes, valid);
    /* A stray byte is a blank, but this one may be a word processor's dash, and "-1" is not "1". */
    const char *sign = strstr(valid, "[\uFFFD1");
    if (sign != NULL) {
        diagnostic_set(error, NOWHERE, "line %zu has a byte that is not UTF-8 in place of a sign",
                       line_number_at(valid, (size_t)(sign - valid)));
        return diagnostic_hint(error, "save it again as UTF-8");
    }
    return true;
}

/* ---- From there to the plain form ---- */

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

typedef struct {
    gunichar first;
    gunichar last;
    const char *plain;
} LookAlike;

/* Characters, in order of code, and the ASCII that a person would take them for. */
static const LookAlike folds[] = {
    {0x0009, 0x0009, " "},   /* tab */
    {0x000B, 0x000C, "\n"},  /* a word processor's line and page breaks */
    {0x001A, 0x001A, ""},    /* the end-of-file mark of DOS */
    {0x0085, 0x0085, "\n"},  /* next line */
    {0x00A0, 0x00A0, " "},   /* no-break space */
    {0x00AD, 0x00AD, ""},    /* soft hyphen */
    {0x2000, 0x200A, " "},   /* spaces of set widths */
    {0x200B, 0x200F, ""},    /* zero-width spaces, joiners and direction marks */
    {0x2010, 0x2015, "-"},   /* hyphens and dashes */
    {0x2018, 0x2019, "'"},   /* curly quotes */
    {0x201C, 0x201D, "\""},  /* and double ones */
    {0x2026, 0x2026, "..."}, /* what a word processor makes of three dots */
    {0x202A, 0x202A, ""},    /* left-to-right embedding */
    {0x202C, 0x202C, ""},    /* and its end */
    {0x202F, 0x202F, " "},   /* narrow no-break space */
    {0x205F, 0x205F, " "},   /* mathematical space */
    {0x2060, 0x2064, ""},    /* word joiner and invisible operators */
    {0x2212, 0x2212, "-"},   /* minus sign */
    {0x2217, 0x2217, "*"},   /* asterisk operator */
    {0x2500, 0x2501, "-"},   /* box-drawing rules */
    {0x2502, 0x2503, "|"},   /* and margins */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0x3001, 0x3001, ","},   /* ideographic comma */
    {0xFE0E, 0xFE0F, ""},    /* variation selectors, which chat programs add to '*' and '#' */
    {0xFEFF, 0xFEFF, ""},    /* zero-width no-break space */
    {0xFFFD, 0xFFFD, " "},   /* a byte that is not UTF-8: most often Latin-1's no-break space */
};

static bool is_full_width(gunichar code)
{
    return code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST;
}

/* NULL when the character stays as it is. */
static const char *find_fold(gunichar code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(folds) && code >= folds[i].first; i++) {
        if (code <= folds[i].last) {
            return folds[i].plain;
        }
    }
    return NULL;
}

/* How many bytes of plain text a character becomes. */
static size_t fold_length(gunichar code, size_t shown_length)
{
    if (is_full_width(code)) {
        return 1;
    }
    const char *plain = find_fold(code);
    return plain == NULL ? shown_length : strlen(plain);
}

/* Works in place, since no character grows. */
static void fold(GString *text)
{
    char *data = text->str;
    size_t length = 0;
    for (size_t at = 0; at < text->len;) {
        if (data[at] == '\n' || g_ascii_isprint(data[at])) {
            data[length++] = data[at++];
            continue;
        }
        const gunichar code = g_utf8_get_char(data + at);
        const size_t size = (size_t)g_unichar_to_utf8(code, NULL);
        const char narrow = (char)(code - FULL_WIDTH_FIRST + '!');
        const char *folded = is_full_width(code) ? &narrow : find_fold(code);
        const size_t folded_length = fold_length(code, size);
        memmove(data + length, folded == NULL ? data + at : folded, folded_length);
        length += folded_length;
        at += size;
    }
    g_string_truncate(text, length);
}

/* Printable ASCII and '\n'. No early exit, so that the compiler can check many bytes at a time. */
static bool is_plain(const GString *bytes)
{
    const unsigned char *data = (const unsigned char *)bytes->str;
    unsigned char others = 0;
    for (size_t at = 0; at < bytes->len; at++) {
        others |= (unsigned char)((data[at] & 0x80U) | ((data[at] < ' ') & (data[at] != '\n')));
    }
    return others == 0;
}

bool refuse_file_size(Diagnostic *error)
{
    return diagnostic_set(error, NOWHERE, "this is too large; the limit is %d MiB a file",
                          MAX_FILE_MIB);
}

bool refuse_full_file(Diagnostic *error, size_t offset, Phrase limit)
{
    diagnostic_set(error, offset, "stopped reading here; the limit is %s a file", limit.text);
    return diagnostic_hint(error, "split the file into several");
}

bool text_init(Text *text, GString *bytes, Diagnostic *error)
{
    /* The two strings trade contents, which spares a copy of the file. */
    GString *shown = g_string_new(NULL);
    const GString empty = *shown;
    *shown = *bytes;
    *bytes = empty;
    *text = (Text){.shown = shown, .plain = shown, .last_found = {.line = 1, .column = 1}};
    if (shown->len > MAX_FILE_BYTES) {
        return refuse_file_size(error);
    }
    if (is_plain(shown)) {
        return true;
    }
    if (!decode_bytes(shown, &text->recoded, error)) {
        return false;
    }
    if (!is_plain(shown)) {
        text_edit_plain(text);
        fold(text->plain);
    }
    return true;
}

char *text_edit_plain(Text *text)
{
    if (text->plain == text->shown) {
        text->plain = g_string_new_len(text->shown->str, (gssize)text->shown->len);
    }
    return text->plain->str;
}

void text_free(Text *text)
{
    if (text->plain != text->shown) {
        g_string_free(text->plain, TRUE);
    }
    if (text->shown != NULL) {
        g_string_free(text->shown, TRUE);
    }
    *text = (Text){0};
}

bool text_decode(GString *bytes, Diagnostic *error)
{
    const char *recoded = NULL;
    return decode_bytes(bytes, &recoded, error);
}

bool text_make_plain(GString *bytes, Diagnostic *error)
{
    if (!text_decode(bytes, error)) {
        return false;
    }
    fold(bytes);
    return true;
}

/* ---- From an offset back to a line and a column ---- */

/* How many bytes of a long line are shown on each side of a place. */
enum { EXCERPT_REACH = 44 };

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

/* Returns the length of the character at `at`, and gives that of its plain form. */
static size_t measure(const GString *shown, size_t at, size_t *plain_length)
{
    const unsigned char byte = (unsigned char)shown->str[at];
    if (byte == '\n' || (byte >= ' ' && byte < 0x80)) {
        *plain_length = 1;
        return 1;
    }
    const gunichar code = g_utf8_get_char(shown->str + at);
    const size_t length = (size_t)g_unichar_to_utf8(code, NULL);
    *plain_length = fold_length(code, length);
    return length;
}

static size_t count_column(const char *shown, size_t at)
{
    size_t column = 1;
    for (; at > 0 && shown[at - 1] != '\n'; at--) {
        column += !is_inside_character(shown[at - 1]);
    }
    return column;
}

static Place walk_back(const GString *shown, Place place, size_t offset)
{
    const size_t line = place.line;
    while (place.plain > offset) {
        do {
            place.shown--;
        } while (is_inside_character(shown->str[place.shown]));
        size_t plain_length = 0;
        measure(shown, place.shown, &plain_length);
        place.plain -= plain_length;
        place.line -= shown->str[place.shown] == '\n';
        place.column--;
    }
    place.column = place.line == line ? place.column : count_column(shown->str, place.shown);
    return place;
}

/* Goes on from the last place found, so that a file of many cases is walked only once. */
static Place find_place(Text *text, size_t offset)
{
    Place place = walk_back(text->shown, text->last_found, offset);
    while (place.shown < text->shown->len) {
        size_t plain_length = 0;
        const size_t length = measure(text->shown, place.shown, &plain_length);
        if (place.plain + plain_length > offset) {
            break;
        }
        const bool ends_line = text->shown->str[place.shown] == '\n';
        place = (Place){place.shown + length, place.plain + plain_length, place.line + ends_line,
                        ends_line ? 1 : place.column + 1};
    }
    text->last_found = place;
    return place;
}

/* A tab becomes one space, or the caret would not line up. */
static void add_excerpt_part(GString *out, const char *text, size_t begin, size_t end)
{
    for (size_t at = begin; at < end; at++) {
        if (text[at] == '\t') {
            utf8_add_visible(out, text + begin, at - begin);
            g_string_append_c(out, ' ');
            begin = at + 1;
        }
    }
    utf8_add_visible(out, text + begin, end - begin);
}

static void cut_excerpt(const char *shown, size_t place, Diagnostic *diagnostic)
{
    size_t begin = place;
    size_t end = place;
    while (begin > 0 && shown[begin - 1] != '\n' && place - begin < EXCERPT_REACH) {
        begin--;
    }
    while (shown[end] != '\n' && shown[end] != '\0' && end - place < EXCERPT_REACH) {
        end++;
    }
    while (is_inside_character(shown[begin])) {
        begin++;
    }
    while (is_inside_character(shown[end])) {
        end--;
    }
    g_autoptr(GString) excerpt = g_string_new(NULL);
    g_string_append(excerpt, begin > 0 && shown[begin - 1] != '\n' ? "…" : "");
    add_excerpt_part(excerpt, shown, begin, place);
    diagnostic->caret = excerpt->len;
    add_excerpt_part(excerpt, shown, place, end);
    g_string_append(excerpt, shown[end] != '\n' && shown[end] != '\0' ? "…" : "");
    format_into(diagnostic->excerpt, sizeof diagnostic->excerpt, "%s", excerpt->str);
}

void text_locate(Text *text, Diagnostic *diagnostic)
{
    if (diagnostic->offset != NOWHERE) {
        const Place place = find_place(text, diagnostic->offset);
        diagnostic->line = place.line;
        diagnostic->column = place.column;
        cut_excerpt(text->shown->str, place.shown, diagnostic);
    }
}

size_t text_line_number(Text *text, size_t offset)
{
    return find_place(text, offset).line;
}

Span text_shown_span(Text *text, Span plain)
{
    const size_t begin = find_place(text, plain.begin).shown;
    return (Span){begin, find_place(text, plain.end).shown};
}
