#include "serpentine/core/scanner.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

void scanner_free(Scanner *scanner)
{
    for (size_t part = 0; part < PART_COUNT; part++) {
        free(scanner->origins[part].offsets);
        scanner->origins[part] = (Origins){0};
    }
}

Span word_on_line(const char *text, size_t at)
{
    while (is_separator(text[at])) {
        at++;
    }
    Span word = {at, at};
    while (!is_word_end(text[word.end])) {
        word.end++;
    }
    return word;
}

Span word_anywhere(const char *text, size_t at)
{
    while (is_separator(text[at]) || text[at] == '\n') {
        at++;
    }
    return word_on_line(text, at);
}

size_t words_on_line(const char *text, size_t at, size_t most)
{
    size_t count = 0;
    for (Span word = word_on_line(text, at); count < most && span_length(word) > 0; count++) {
        word = word_on_line(text, word.end);
    }
    return count;
}

bool word_is_number(const char *text, Span word)
{
    const size_t digits = word.begin + (text[word.begin] == '-' ? 1 : 0);
    for (size_t at = digits; at < word.end; at++) {
        if (!is_digit(text[at])) {
            return false;
        }
    }
    return word.end > digits;
}

bool scan_line_has_more(const Scanner *scanner)
{
    return span_length(word_on_line(scanner->text, scanner->at)) > 0;
}

bool scan_expected(Scanner *scanner, Span word, const char *what)
{
    if (span_length(word) > 0) {
        return diagnose(scanner->error, word.begin, "expected %s, but found %s", what,
                        quoted(scanner->text + word.begin, span_length(word)).text);
    }
    const bool text_ends = scanner->text[word_anywhere(scanner->text, word.end).begin] == '\0';
    return diagnose(scanner->error, scanner->at, "expected %s, but the %s ends here", what,
                    text_ends ? "text" : "line");
}

/* Stops growing once it is beyond any limit, so that no number can wrap round. */
static int64_t saturated_value(const char *text, Span word)
{
    const bool negative = text[word.begin] == '-';
    int64_t value = 0;
    for (size_t at = word.begin + negative; at < word.end && value <= INT32_MAX; at++) {
        value = value * 10 + (text[at] - '0');
    }
    return negative ? -value : value;
}

bool scan_word_as_number(Scanner *scanner, Span word, const char *what, int32_t min, int32_t max,
                         int32_t *value)
{
    if (!word_is_number(scanner->text, word)) {
        return scan_expected(scanner, word, what);
    }
    const int64_t number = saturated_value(scanner->text, word);
    if (number < min || number > max) {
        return diagnose(scanner->error, word.begin, "%s is too %s for %s; the %s is %s",
                        quoted(scanner->text + word.begin, span_length(word)).text,
                        number < min ? "small" : "large", what, number < min ? "least" : "limit",
                        grouped(number < min ? min : max).text);
    }
    *value = (int32_t)number;
    scanner->at = word.end;
    return true;
}

bool scan_number(Scanner *scanner, const char *what, int32_t min, int32_t max, int32_t *value)
{
    const Span word = word_anywhere(scanner->text, scanner->at);
    return scan_word_as_number(scanner, word, what, min, max, value);
}

void scan_mark(Scanner *scanner, Part part)
{
    scan_mark_at(scanner, part, word_anywhere(scanner->text, scanner->at).begin);
}

void scan_mark_at(Scanner *scanner, Part part, size_t offset)
{
    Origins *origins = &scanner->origins[part];
    origins->offsets =
        memory_reserve(origins->offsets, &origins->capacity, origins->count + 1, sizeof(size_t));
    origins->offsets[origins->count++] = offset;
}

size_t scan_origin(const Scanner *scanner, Part part, size_t index)
{
    const Origins *origins = &scanner->origins[part];
    return index < origins->count ? origins->offsets[index] : NOWHERE;
}
