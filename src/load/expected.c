#include "expected.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

/* "B1" and "WRONG" pass for prose, so only a sentence or a line of code is taken not to be an
 * answer. */
static bool could_be_answer(const Surroundings *surroundings, Line line)
{
    const Page *page = &surroundings->page;
    if (line.kind == LINE_PROSE) {
        const size_t most_words = line_has_any(page, line, DIGITS) ? 2 : 1;
        return words_on_line(page->text, line.begin, 3) <= most_words &&
               !line_has_any(page, line, ":(){}<=");
    }
    return line_is_data(line) && !recognise_sure_opening(surroundings, line);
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
static bool continues_answer(const Surroundings *surroundings, Line line, Line later)
{
    const Page *page = &surroundings->page;
    if (line_at(page, line.next).kind != LINE_BLANK) {
        return line_is_data(later) && could_be_answer(surroundings, later) &&
               (later.kind == LINE_DATA || line.kind == LINE_TILES);
    }
    return line.kind == LINE_TILES && later.kind == LINE_TILES &&
           count_tiles(page, line) == count_tiles(page, later);
}

Span expected_find_section(const Surroundings *surroundings, Line label)
{
    const Page *page = &surroundings->page;
    Line line = line_under_label(page, label);
    if (!could_be_answer(surroundings, line)) {
        return (Span){label.end, label.end};
    }
    const size_t begin = line.begin;
    for (Line later = line_skip_blanks(page, line.next);
         continues_answer(surroundings, line, later); later = line_skip_blanks(page, line.next)) {
        line = later;
    }
    return (Span){begin, line.end};
}

/* The section's lines, without their indentation and trailing blanks. */
static char *copy_section(const Page *page, Span section)
{
    Buffer answer = {0};
    for (Line line = line_at(page, section.begin); line.begin < section.end;
         line = line_skip_blanks(page, line.next)) {
        size_t end = line.end;
        while (is_separator(page->text[end - 1])) {
            end--;
        }
        buffer_add(&answer, answer.length > 0 ? "\n" : "");
        buffer_add_bytes(&answer, page->text + line.begin, end - line.begin);
    }
    return buffer_take(&answer);
}

static const char *skip_spacing(const char *text)
{
    return text + strspn(text, " ,;\n");
}

static bool same_but_for_copy_damage(const char *pasted, const char *answer)
{
    for (;; pasted++, answer++) {
        pasted = skip_spacing(pasted);
        answer = skip_spacing(answer);
        if (*pasted == '\0' || upper_case(*pasted) != *answer) {
            return *pasted == *answer;
        }
    }
}

void expected_set_pasted(Case *loaded, const Page *page, Span section)
{
    const char *solved = loaded->solution.answer;
    loaded->expected = copy_section(page, section);
    if (solved == NULL || strcmp(loaded->expected, solved) == 0 ||
        !same_but_for_copy_damage(loaded->expected, solved)) {
        return;
    }
    notes_add(&loaded->notes, section.begin, "the pasted answer %s was read as %s",
              quoted(loaded->expected, strlen(loaded->expected)).text,
              quoted(solved, strlen(solved)).text);
    free(loaded->expected);
    loaded->expected = memory_copy_string(solved);
}

static size_t count_lines(const char *text)
{
    size_t lines = 1;
    for (; *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static bool parts_answers(Line line)
{
    return line.kind != LINE_END && line.kind != LINE_PROSE && !line_is_data(line);
}

/* One of several answers, which may be parted and labelled as their cases are. */
static Span find_share(const Page *answers, size_t at, size_t lines, bool is_last)
{
    Span share = {NOWHERE, at};
    for (Line line = line_at(answers, at); line.kind != LINE_END && (lines > 0 || is_last);
         line = line_at(answers, at)) {
        if (!parts_answers(line)) {
            share = (Span){share.begin == NOWHERE ? line.begin : share.begin, line.end};
            lines -= lines > 0;
        } else if (share.begin != NOWHERE && !is_last) {
            break;
        }
        at = line.next;
    }
    return share;
}

void expected_take_lines(Case *loaded, const Page *answers, size_t *at, bool is_last)
{
    Span share = {0, 0};
    if (loaded->is_only) {
        share.end = strlen(answers->text);
        share.end -= share.end > 0 && answers->text[share.end - 1] == '\n';
    } else {
        share = find_share(answers, *at, count_lines(loaded->solution.answer), is_last);
    }
    *at = share.end;
    if (loaded->expected == NULL && share.begin != NOWHERE) {
        Buffer copy = {0};
        buffer_add_bytes(&copy, answers->text + share.begin, span_length(share));
        loaded->expected = buffer_take(&copy);
    }
}
