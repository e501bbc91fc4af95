#include "serpentine/core/words.h"

#include "serpentine/core/utf8.h"

#include <inttypes.h>
#include <string.h>

enum { QUOTED_BYTES = 20, COMPARED_LETTERS = 32 };

Phrase grouped(int64_t number)
{
    char digits[24];
    format_into(digits, sizeof digits, "%" PRId64, number);

    Phrase phrase = {0};
    const size_t length = strlen(digits);
    for (size_t i = 0, out = 0; i < length; i++) {
        if (i > 0 && is_digit(digits[i - 1]) && (length - i) % 3 == 0) {
            phrase.text[out++] = ',';
        }
        phrase.text[out++] = digits[i];
    }
    return phrase;
}

Phrase counted(int64_t count, const char *noun)
{
    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "%s %s%s", grouped(count).text, noun,
                count == 1 ? "" : "s");
    return phrase;
}

Phrase quoted(const char *text, size_t length)
{
    size_t shown = length < QUOTED_BYTES ? length : QUOTED_BYTES;
    while (shown > 0 && shown < length && utf8_is_continuation(text[shown])) {
        shown--;
    }
    Buffer visible = {0};
    utf8_add_visible(&visible, text, shown);

    Phrase phrase;
    format_into(phrase.text, sizeof phrase.text, "'%s%s'", buffer_text(&visible),
                shown < length ? "…" : "");
    buffer_free(&visible);
    return phrase;
}

void phrase_add_choice(Phrase *list, const char *item, size_t index, size_t count)
{
    const char *separator = index + 1 == count ? " or " : ", ";
    const size_t used = strlen(list->text);
    format_into(list->text + used, sizeof list->text - used, "%s%s", index == 0 ? "" : separator,
                item);
}

char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

char upper_case(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

bool same_word(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++) {
        if (word[i] == '\0' || lower_case(text[i]) != lower_case(word[i])) {
            return false;
        }
    }
    return word[length] == '\0';
}

bool is_white_space(char letter)
{
    return letter != '\0' && strchr(WHITE_SPACE, letter) != NULL;
}

bool same_but_for_spacing(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, WHITE_SPACE);
        b += strspn(b, WHITE_SPACE);
        if (*a != *b || *a == '\0') {
            return *a == *b;
        }
    }
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edits that turn one word into the other; swapping two neighbours counts as one. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t a_length = smaller(strlen(a), COMPARED_LETTERS);
    const size_t b_length = smaller(strlen(b), COMPARED_LETTERS);
    size_t cost[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1] = {0};

    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = lower_case(a[i - 1]) != lower_case(b[j - 1]);
            cost[i][j] =
                smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    const size_t distance = edit_distance(suggestion->typed, name);
    if (suggestion->nearest == NULL || distance < suggestion->distance) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

bool suggestion_is_close(const Suggestion *suggestion)
{
    return suggestion->nearest != NULL &&
           suggestion->distance <= (strlen(suggestion->nearest) > 4 ? 2U : 1U);
}
