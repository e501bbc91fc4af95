#include "expected.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

/* "B1" and "WRONG" pass for prose, so only a sentence is taken not to be an answer. */
enum { SENTENCE_WORDS = 3 };

static bool could_be_answer(const Page *page, Line line)
{
    if (line.kind == LINE_PROSE) {
        return words_on_line(page->text, line.begin, SENTENCE_WORDS) < SENTENCE_WORDS &&
               page->text[line.end - 1] != ':';
    }
    return line.kind == LINE_DATA || line.kind == LINE_TILES;
}

static void add_line(const Page *page, Line line, Buffer *answer)
{
    size_t end = line.end;
    while (end > line.begin && is_separator(page->text[end - 1])) {
        end--;
    }
    buffer_add(answer, answer->length > 0 ? "\n" : "");
    buffer_add_bytes(answer, page->text + line.begin, end - line.begin);
}

size_t expected_read_section(const Page *page, Line label, Buffer *answer)
{
    Line line = line_skip_blanks(page, label.next);
    if (line.kind == LINE_RULE) {
        line = line_skip_blanks(page, line.next);
    }
    if (!could_be_answer(page, line)) {
        return label.next;
    }
    for (;;) {
        add_line(page, line, answer);
        const Line below = line_at(page, line.next);
        const Line later = line_skip_blanks(page, line.next);
        /* Only the rows of a map go on across blank lines. */
        if (line.kind == LINE_TILES && later.kind == LINE_TILES) {
            line = later;
        } else if (below.kind == LINE_DATA || below.kind == LINE_TILES) {
            line = below;
        } else {
            return line.next;
        }
    }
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

void expected_set_pasted(Case *loaded, Buffer *answer, size_t offset)
{
    const char *solved = loaded->solution.answer;
    free(loaded->expected);
    loaded->expected = buffer_take(answer);
    if (solved == NULL || strcmp(loaded->expected, solved) == 0 ||
        !same_but_for_copy_damage(loaded->expected, solved)) {
        return;
    }
    notes_add(&loaded->notes, offset, "the pasted answer %s was read as %s",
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

void expected_take_lines(Case *loaded, const char *answers, size_t *at, bool is_last)
{
    const char *begin = answers + *at;
    const char *end = begin;
    if (loaded->number > 1) {
        begin = end = begin + strspn(begin, "\n");
    }
    if (is_last) {
        end += strlen(end);
    } else {
        for (size_t lines = count_lines(loaded->solution.answer); lines > 0 && *end != '\0';
             lines--) {
            end += strcspn(end, "\n");
            end += *end == '\n';
        }
    }
    *at = (size_t)(end - answers);
    if (loaded->expected == NULL && (end > begin || loaded->number == 1)) {
        Buffer share = {0};
        buffer_add_bytes(&share, begin, (size_t)(end - begin) - (end > begin && end[-1] == '\n'));
        loaded->expected = buffer_take(&share);
    }
}
