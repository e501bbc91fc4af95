#include "serpentine/judge/compare.h"

#include <string.h>

/* How many bytes of a long line are shown on each side of a difference. */
enum { EXCERPT_REACH = 40 };

typedef struct {
    const char *at;
    const char *line; /* where the line that `at` is on begins */
    size_t line_number;
} Cursor;

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\f' || letter == '\v';
}

static bool ends_text(char letter)
{
    return letter == '\0';
}

static bool ends_line(char letter)
{
    return letter == '\n' || ends_text(letter);
}

static bool ends_token(char letter)
{
    return is_blank(letter) || ends_line(letter);
}

/* A text that has ended goes on with empty lines. */
static void advance(Cursor *cursor)
{
    const char passed = *cursor->at;
    cursor->at += !ends_text(passed);
    if (ends_line(passed)) {
        cursor->line = cursor->at;
        cursor->line_number++;
    }
}

static void skip_common(Cursor *a, Cursor *b, bool (*is_end)(char))
{
    while (*a->at == *b->at && !is_end(*a->at)) {
        advance(a);
        advance(b);
    }
}

static void skip_spacing(Cursor *cursor)
{
    while (is_blank(*cursor->at) || *cursor->at == '\n') {
        advance(cursor);
    }
}

static const char *after_blanks(const char *text)
{
    while (is_blank(*text)) {
        text++;
    }
    return text;
}

/* Each way of matching leaves the cursors where the texts part. */
static bool match_exactly(Cursor *a, Cursor *b)
{
    skip_common(a, b, ends_text);
    return *a->at == *b->at;
}

static bool match_lines(Cursor *a, Cursor *b)
{
    while (!ends_text(*a->at) || !ends_text(*b->at)) {
        skip_common(a, b, ends_line);
        if (!ends_line(*after_blanks(a->at)) || !ends_line(*after_blanks(b->at))) {
            return false;
        }
        a->at = after_blanks(a->at);
        b->at = after_blanks(b->at);
        advance(a);
        advance(b);
    }
    return true;
}

static bool match_tokens(Cursor *a, Cursor *b)
{
    while (!ends_text(*a->at) || !ends_text(*b->at)) {
        skip_spacing(a);
        skip_spacing(b);
        skip_common(a, b, ends_token);
        if (!ends_token(*a->at) || !ends_token(*b->at)) {
            return false;
        }
    }
    return true;
}

/* A program's output need not be valid UTF-8, which GLib's ways of stepping through text assume. */
static bool is_within_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* Returns how many bytes of the excerpt stand before the cursor. */
static size_t cut_excerpt(Cursor cursor, bool newline_counts, char excerpt[EXCERPT_SIZE])
{
    const size_t before = (size_t)(cursor.at - cursor.line);
    const size_t after = *cursor.at == '\n' && newline_counts ? 1 : strcspn(cursor.at, "\n");
    const char *begin = cursor.at - (before < EXCERPT_REACH ? before : EXCERPT_REACH);
    const char *end = cursor.at + (after < EXCERPT_REACH ? after : EXCERPT_REACH);
    while (begin > cursor.line && begin < cursor.at && is_within_character(*begin)) {
        begin++;
    }
    while (end > cursor.at && after > EXCERPT_REACH && is_within_character(*end)) {
        end--;
    }
    g_autoptr(GString) shown = g_string_new(NULL);
    g_string_append(shown, begin > cursor.line ? "…" : "");
    utf8_add_visible(shown, begin, (size_t)(cursor.at - begin));
    const size_t caret = shown->len;
    utf8_add_visible(shown, cursor.at, (size_t)(end - cursor.at));
    g_string_append(shown, after > EXCERPT_REACH ? "…" : "");
    format_into(excerpt, EXCERPT_SIZE, "%s", shown->str);
    return caret;
}

/* Two characters can share their first bytes, so the texts may have parted within one. */
static void back_to_character(Cursor *cursor)
{
    while (cursor->at > cursor->line && is_within_character(*cursor->at) &&
           (unsigned char)cursor->at[-1] >= 0x80) {
        cursor->at--;
    }
}

static void locate(Cursor expected, Cursor actual, Comparison comparison, Difference *difference)
{
    back_to_character(&expected);
    back_to_character(&actual);
    *difference = (Difference){.line = actual.line_number, .column = 1};
    for (const char *byte = actual.line; byte < actual.at; byte++) {
        difference->column += !is_within_character(*byte);
    }
    cut_excerpt(expected, comparison == COMPARE_EXACT, difference->expected);
    difference->caret = cut_excerpt(actual, comparison == COMPARE_EXACT, difference->actual);
}

static Cursor cursor_at_start(const char *text)
{
    return (Cursor){.at = text, .line = text, .line_number = 1};
}

bool answers_match(const char *expected, const char *actual, Comparison comparison,
                   Difference *difference)
{
    static bool (*const matchers[])(Cursor *, Cursor *) = {
        [COMPARE_LINES] = match_lines,
        [COMPARE_EXACT] = match_exactly,
        [COMPARE_TOKENS] = match_tokens,
    };
    Cursor in_expected = cursor_at_start(expected);
    Cursor in_actual = cursor_at_start(actual);
    if (strcmp(expected, actual) == 0 || matchers[comparison](&in_expected, &in_actual)) {
        return true;
    }
    if (difference != NULL) {
        locate(in_expected, in_actual, comparison, difference);
        difference->only_spacing = same_but_for_spacing(expected, actual);
    }
    return false;
}

static const struct {
    const char *code;
    const char *meaning;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_AC] = {"AC", "Accepted"},
    [VERDICT_WA] = {"WA", "Wrong answer"},
    [VERDICT_TLE] = {"TLE", "Time limit exceeded"},
    [VERDICT_MLE] = {"MLE", "Memory limit exceeded"},
    [VERDICT_RE] = {"RE", "Runtime error"},
    [VERDICT_OLE] = {"OLE", "Output limit exceeded"},
    [VERDICT_CE] = {"CE", "Compile error"},
    [VERDICT_INVALID] = {"INVALID", "Cannot be checked"},
    [VERDICT_SKIP] = {"SKIP", "Skipped"},
};

const char *verdict_code(Verdict verdict)
{
    return verdicts[verdict].code;
}

const char *verdict_meaning(Verdict verdict)
{
    return verdicts[verdict].meaning;
}

Verdict case_verdict(const Case *loaded, Comparison comparison, Difference *difference)
{
    if (loaded->status != CASE_SOLVED || loaded->expected == NULL) {
        return VERDICT_INVALID;
    }
    return answers_match(loaded->expected, loaded->solution.answer, comparison, difference)
               ? VERDICT_AC
               : VERDICT_WA;
}
