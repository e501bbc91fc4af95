#include "serpentine/core/scanner.h"

#include <string.h>

void scanner_free(Scanner *scanner)
{
    for (size_t part = 0; part < PART_COUNT; part++) {
        g_clear_pointer(&scanner->origins[part], g_array_unref);
    }
}

size_t words_on_line(const char *text, size_t at, size_t most)
{
    size_t count = 0;
    for (Span word = word_on_line(text, at); count < most && span_length(word) > 0; count++) {
        word = word_on_line(text, word.end);
    }
    return count;
}

bool scan_line_has_more(const Scanner *scanner)
{
    return span_length(word_on_line(scanner->text, scanner->at)) > 0;
}

bool scan_expected(Scanner *scanner, Span word, const char *what)
{
    if (scanner->error == NULL) {
        return false;
    }
    if (span_length(word) > 0) {
        return diagnostic_set(scanner->error, word.begin, "expected %s, but found %s", what,
                              quoted(scanner->text + word.begin, span_length(word)).text);
    }
    const bool text_ends = scanner->text[word_anywhere(scanner->text, word.end).begin] == '\0';
    return diagnostic_set(scanner->error, scanner->at, "expected %s, but the %s ends here", what,
                          text_ends ? "text" : "line");
}

bool scan_line_end(Scanner *scanner, const char *after)
{
    if (scanner->is_one_line || !scan_line_has_more(scanner)) {
        return true;
    }
    if (scanner->error == NULL) {
        return false;
    }
    Phrase what;
    format_into(what.text, sizeof what.text, "the end of the line after %s", after);
    return scan_expected(scanner, word_on_line(scanner->text, scanner->at), what.text);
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
        return scanner->error != NULL &&
               diagnostic_set(scanner->error, word.begin, "%s is too %s for %s; the %s is %s",
                              quoted(scanner->text + word.begin, span_length(word)).text,
                              number < min ? "small" : "large", what,
                              number < min ? "least" : "limit",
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
    if (scanner->error == NULL) {
        return;
    }
    if (scanner->origins[part] == NULL) {
        scanner->origins[part] = g_array_new(FALSE, FALSE, sizeof offset);
    }
    g_array_append_val(scanner->origins[part], offset);
}

size_t scan_origin(const Scanner *scanner, Part part, size_t index)
{
    const GArray *origins = scanner->origins[part];
    return origins != NULL && index < origins->len ? g_array_index(origins, size_t, index)
                                                   : NOWHERE;
}

static void match_line_end(FormMatch *match, size_t at)
{
    const bool ends = match->text[at] == '\n' || match->text[at] == '\0';
    match->fits = match->fits && (ends || match->is_one_line);
    if (match->fits) {
        match->at = at + (match->text[at] == '\n' && !match->is_one_line ? 1 : 0);
        match->lines++;
    }
}

void match_blank_lines(FormMatch *match)
{
    if (match->fits && !match->is_one_line) {
        match->at = word_anywhere(match->text, match->at).begin;
    }
}

void match_numbers(FormMatch *match, size_t count, int32_t *values)
{
    if (!match->fits) {
        return;
    }
    const char *text = match->text;
    size_t at = skip_separators(text, match->at);
    for (size_t i = 0; i < count; i++) {
        const Span digits = {at, skip_digits(text, at)};
        if (span_length(digits) == 0 || !is_word_end(text[digits.end])) {
            match->fits = false;
            return;
        }
        if (values != NULL) {
            values[i] = (int32_t)MIN(saturated_value(text, digits), INT32_MAX);
        }
        at = skip_separators(text, digits.end);
    }
    match_line_end(match, at);
}

void match_timed_move(FormMatch *match)
{
    const char *text = match->text;
    size_t at = skip_separators(text, match->at);
    match->fits = match->fits && is_digit(text[at]);
    const Span symbol = word_on_line(text, skip_digits(text, at));
    match->fits = match->fits && span_length(symbol) == 1 && g_ascii_isalpha(text[symbol.begin]);
    match_line_end(match, skip_separators(text, symbol.end));
}

size_t match_characters(FormMatch *match, const char *characters)
{
    const char *line = match->text + match->at;
    size_t length = match->fits ? strspn(line, characters) : 0;
    match_line_end(match, match->at + length);
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    return length;
}

void match_rows(FormMatch *match, int32_t count, const char *characters)
{
    for (int32_t row = 0; row < count && match->fits; row++) {
        const FormMatch before = *match;
        if (match_characters(match, characters) == 0) {
            *match = before;
            match->fits = false;
        }
    }
}
