#include "answers.h"

#include <string.h>

/* How many buttons a page may have beside a label, and how many words each. */
enum { MOST_BUTTONS = 4, LONGEST_CAPTION = 3 };

/* "B1" and "WRONG" pass for prose, so only a sentence or a line of code is taken not to be an
 * answer. */
static bool could_be_answer(const Page *page, Line line)
{
    if (line.kind == LINE_PROSE) {
        const size_t most_words = line_has_any(page, line, DIGITS) ? 2 : 1;
        return words_on_line(page->text, line.begin, 3) <= most_words &&
               !line_has_any(page, line, ":(){}<=");
    }
    return line_is_data(line) && !opens_surely(page, line);
}

static size_t count_tiles(const Page *page, Line line)
{
    size_t count = 0;
    for (size_t at = line.begin; at < line.end; at++) {
        count += page_is_tile(page, at);
    }
    return count;
}

/* Only the rows of a map go on across blank lines. */
static bool continues_answer(const Page *page, Line line, Line later)
{
    if (line_at(page, line.next).kind != LINE_BLANK) {
        return line_is_data(later) && could_be_answer(page, later) &&
               (later.kind == LINE_DATA || line.kind == LINE_TILES);
    }
    return line.kind == LINE_TILES && later.kind == LINE_TILES &&
           count_tiles(page, line) == count_tiles(page, later);
}

static bool is_caption(const Page *page, Line line)
{
    return line.kind == LINE_PROSE && !line_has_any(page, line, DIGITS ".:;") &&
           words_on_line(page->text, line.begin, LONGEST_CAPTION + 1) <= LONGEST_CAPTION;
}

/* A few bare words above an answer are the captions of a page's buttons. Alone, they may be it. */
static Line skip_buttons(const Page *page, Line first)
{
    Line line = first;
    for (size_t i = 0; i < MOST_BUTTONS && is_caption(page, line); i++) {
        line = line_under_label(page, line);
    }
    return !is_caption(page, line) && could_be_answer(page, line) ? line : first;
}

Span find_pasted_answer(const Page *page, Line label)
{
    Line line = skip_buttons(page, line_under_label(page, label));
    if (!could_be_answer(page, line)) {
        return (Span){label.end, label.end};
    }
    const size_t begin = line.begin;
    for (Line later = line_skip_blanks(page, line.next);
         continues_answer(page, line, later) &&
         (later.kind == LINE_TILES || page_admits_stray(page));
         later = line_skip_blanks(page, line.next)) {
        line = later;
    }
    return (Span){begin, line.end};
}

char *copy_pasted_answer(const Page *page, Span section)
{
    g_autoptr(GString) answer = g_string_new(NULL);
    for (Line line = line_at(page, section.begin); line.begin < section.end;
         line = line_skip_blanks(page, line.next)) {
        size_t end = line.end;
        while (is_separator(page->text[end - 1])) {
            end--;
        }
        g_string_append(answer, answer->len > 0 ? "\n" : "");
        g_string_append_len(answer, page->text + line.begin, (gssize)(end - line.begin));
    }
    return g_string_free(g_steal_pointer(&answer), FALSE);
}

static const char *skip_spacing(const char *text)
{
    return text + strspn(text, " ,;\n");
}

/* A page's copy of an answer may have lost its spaces or its letter case. */
static bool same_but_for_copy_damage(const char *pasted, const char *answer)
{
    for (;; pasted++, answer++) {
        pasted = skip_spacing(pasted);
        answer = skip_spacing(answer);
        if (*pasted == '\0' || g_ascii_toupper(*pasted) != *answer) {
            return *pasted == *answer;
        }
    }
}

void take_pasted_answer(const Page *page, Span section, Case *loaded)
{
    loaded->expected = copy_pasted_answer(page, section);
    const char *solved = loaded->solution.answer;
    if (solved != NULL && strcmp(loaded->expected, solved) != 0 &&
        same_but_for_copy_damage(loaded->expected, solved)) {
        notes_add(&loaded->notes, section.begin, "the pasted answer %s was read as %s",
                  quoted(loaded->expected, strlen(loaded->expected)).text,
                  quoted(solved, strlen(solved)).text);
        g_free(loaded->expected);
        loaded->expected = g_strdup(solved);
    }
}

static bool parts_answers(Line line)
{
    return line.kind != LINE_END && line.kind != LINE_PROSE && !line_is_data(line);
}

char *take_answer(const Page *answers, size_t *at, size_t lines, bool is_last)
{
    Span share = {NOWHERE, NOWHERE};
    while (lines > 0 || is_last) {
        const Line line = line_at(answers, *at);
        if (line.kind == LINE_END || (parts_answers(line) && share.begin != NOWHERE && !is_last)) {
            break;
        }
        if (!parts_answers(line)) {
            share = (Span){MIN(share.begin, line.begin), line.end};
            lines -= lines > 0;
        }
        *at = line.next;
    }
    return share.begin == NOWHERE ? NULL
                                  : g_strndup(answers->text + share.begin, span_length(share));
}
