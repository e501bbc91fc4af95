#include "option_values.h"

#include <string.h>

enum { MIN_PIXELS = 100, MAX_PIXELS = 8192 };

bool hint_suggestion(Diagnostic *error, const Suggestion *suggestion)
{
    return suggestion_is_close(suggestion) &&
           diagnostic_hint(error, "did you mean '%s'?", suggestion->nearest);
}

static bool refuse_value(const Option *option, const char *value, const char *due,
                         Diagnostic *error)
{
    return diagnose(error, NOWHERE, "%s takes %s, not %s", option->name, due,
                    quoted(value, strlen(value)).text);
}

static void *field_of(const Option *option, Invocation *invocation)
{
    return (char *)invocation + option->field;
}

/* Returns the end of the digits, or NULL without any. A huge number stops at INT32_MAX, which is
 * past every limit. */
static const char *read_number(const char *text, int32_t *number)
{
    int64_t sum = 0;
    const char *end = text;
    for (; is_digit(*end); end++) {
        sum = sum * 10 + (*end - '0');
        sum = sum > INT32_MAX ? INT32_MAX : sum;
    }
    *number = (int32_t)sum;
    return end == text ? NULL : end;
}

static bool read_choice(const Option *option, const char *value, size_t *choice, Diagnostic *error)
{
    Suggestion suggestion = {.typed = value};
    size_t count = 0;
    for (; option->choices[count] != NULL; count++) {
        if (same_word(value, strlen(value), option->choices[count])) {
            *choice = count;
            return true;
        }
        suggestion_offer(&suggestion, option->choices[count]);
    }
    Phrase due = {0};
    for (size_t i = 0; i < count; i++) {
        phrase_add_choice(&due, option->choices[i], i, count);
    }
    refuse_value(option, value, due.text, error);
    return hint_suggestion(error, &suggestion);
}

bool take_text(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    *(const char **)field_of(option, invocation) = value;
    return *value != '\0' || refuse_value(option, value, option->due, error);
}

bool take_count(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    int32_t number = 0;
    const char *end = read_number(value, &number);
    if (end != NULL && *end == '\0' && number >= option->min &&
        (option->max == 0 || number <= option->max)) {
        *(size_t *)field_of(option, invocation) = (size_t)number;
        return true;
    }
    Phrase due;
    format_into(due.text, sizeof due.text, "a whole number from %.0f%s%s", option->min,
                option->max == 0 ? "" : " to ",
                option->max == 0 ? "" : grouped((int64_t)option->max).text);
    return refuse_value(option, value, due.text, error);
}

/* Unlike strtod, it knows no locale, sign, exponent or infinity. */
static bool read_decimal(const char *text, double *number)
{
    double digits = 0;
    double divisor = 1;
    bool has_digit = false;
    bool has_point = false;
    for (; is_digit(*text) || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
        } else {
            digits = digits * 10 + (*text - '0');
            divisor *= has_point ? 10 : 1;
            has_digit = true;
        }
    }
    *number = digits / divisor;
    return has_digit && *text == '\0';
}

bool take_decimal(const Option *option, const char *value, Invocation *invocation,
                  Diagnostic *error)
{
    double *number = field_of(option, invocation);
    if (read_decimal(value, number) && *number >= option->min && *number <= option->max) {
        return true;
    }
    Phrase due;
    format_into(due.text, sizeof due.text, "%s from %g to %g", option->due, option->min,
                option->max);
    return refuse_value(option, value, due.text, error);
}

bool take_seed(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    uint64_t seed = 0;
    const char *end = value;
    for (; is_digit(*end) && seed <= INT64_MAX / 10; end++) {
        seed = seed * 10 + (uint64_t)(*end - '0');
    }
    invocation->seed = seed;
    return (end > value && *end == '\0' && seed <= INT64_MAX) ||
           refuse_value(option, value, "a whole number from 0 to 2^63 - 1", error);
}

bool take_puzzle(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    const Registry *registry = invocation->load.registry;
    invocation->load.puzzle = registry_find(registry, value, strlen(value));
    if (invocation->load.puzzle != NULL) {
        return true;
    }
    Suggestion suggestion = {.typed = value};
    for (size_t i = 0; i < registry->count; i++) {
        suggestion_offer(&suggestion, registry->puzzles[i]->id);
    }
    refuse_value(option, value, registry_ids(registry).text, error);
    return hint_suggestion(error, &suggestion);
}

/* The key and the value are checked later, because a --puzzle may follow. */
bool take_rule(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    invocation->rules[invocation->load.rule_count++] = value;
    return strchr(value, '=') != NULL || refuse_value(option, value, option->value, error);
}

bool take_comparison(const Option *option, const char *value, Invocation *invocation,
                     Diagnostic *error)
{
    size_t choice = 0;
    const bool ok = read_choice(option, value, &choice, error);
    invocation->comparison = (Comparison)choice;
    return ok;
}

bool take_theme(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    size_t choice = 0;
    const bool ok = read_choice(option, value, &choice, error);
    invocation->theme = (ThemeChoice)(THEME_CHOICE_LIGHT + choice);
    return ok;
}

static bool is_side(int32_t pixels)
{
    return pixels >= MIN_PIXELS && pixels <= MAX_PIXELS;
}

bool take_size(const Option *option, const char *value, Invocation *invocation, Diagnostic *error)
{
    const char *cross = read_number(value, &invocation->width);
    const bool has_cross = cross != NULL && lower_case(*cross) == 'x';
    const char *end = has_cross ? read_number(cross + 1, &invocation->height) : NULL;
    if (end != NULL && *end == '\0' && is_side(invocation->width) && is_side(invocation->height)) {
        return true;
    }
    refuse_value(option, value, "a size such as 1280x800", error);
    return diagnostic_hint(error, "each side is %d to %d pixels", MIN_PIXELS, MAX_PIXELS);
}
