#include "options.h"

#include "serpentine/core/memory.h"

#include <assert.h>
#include <string.h>

enum {
    FOR_WINDOW = 1U << SUBCOMMAND_WINDOW,
    FOR_RUN = 1U << SUBCOMMAND_RUN,
    FOR_VERIFY = 1U << SUBCOMMAND_VERIFY,
    FOR_ALL = (1U << SUBCOMMAND_COUNT) - 1,
};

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

static bool read_count(const Option *option, const char *value, int32_t least, size_t *count,
                       Diagnostic *error)
{
    int32_t number = 0;
    const char *end = read_number(value, &number);
    if (end == NULL || *end != '\0' || number < least) {
        Phrase due;
        format_into(due.text, sizeof due.text, "a whole number from %d", least);
        return refuse_value(option, value, due.text, error);
    }
    *count = (size_t)number;
    return true;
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

static bool take_step(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
{
    return read_count(option, value, 0, &invocation->step, error);
}

static bool take_case(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
{
    return read_count(option, value, 1, &invocation->case_number, error);
}

static bool take_puzzle(const Option *option, const char *value, Invocation *invocation,
                        Diagnostic *error)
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
static bool take_rule(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
{
    invocation->rules[invocation->load.rule_count++] = value;
    return strchr(value, '=') != NULL || refuse_value(option, value, option->value, error);
}

static bool take_comparison(const Option *option, const char *value, Invocation *invocation,
                            Diagnostic *error)
{
    size_t choice = 0;
    const bool ok = read_choice(option, value, &choice, error);
    invocation->comparison = (Comparison)choice;
    return ok;
}

static bool take_junit(const Option *option, const char *value, Invocation *invocation,
                       Diagnostic *error)
{
    invocation->junit_path = value;
    return *value != '\0' || refuse_value(option, value, "a file's name", error);
}

static bool take_theme(const Option *option, const char *value, Invocation *invocation,
                       Diagnostic *error)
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

static bool take_size(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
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

static const char *const comparisons[] = {
    [COMPARE_LINES] = "lines", [COMPARE_EXACT] = "exact", [COMPARE_TOKENS] = "tokens", NULL};
static const char *const themes[] = {"light", "dark", NULL};

const Option option_table[] = {
    {.name = "--json",
     .meaning = "print JSON",
     .subcommands = FOR_RUN | FOR_VERIFY,
     .flag = offsetof(Invocation, json)},
    {.name = "--trace",
     .meaning = "print every step",
     .subcommands = FOR_RUN,
     .flag = offsetof(Invocation, trace)},
    {.name = "--step",
     .value = "N",
     .meaning = "stop after N steps",
     .subcommands = FOR_WINDOW | FOR_RUN,
     .take = take_step},
    {.name = "--case",
     .value = "N",
     .meaning = "pick a file's Nth case, from 1",
     .subcommands = FOR_ALL,
     .take = take_case},
    {.name = "--compare",
     .choices = comparisons,
     .meaning = "how answers are compared (default: lines)",
     .subcommands = FOR_VERIFY,
     .take = take_comparison},
    {.name = "--junit",
     .value = "FILE",
     .meaning = "also write a JUnit report to FILE",
     .subcommands = FOR_VERIFY,
     .take = take_junit},
    {.name = "--strict",
     .meaning = "accept only the judge's exact form and limits",
     .subcommands = FOR_RUN | FOR_VERIFY,
     .flag = offsetof(Invocation, load.strict)},
    {.name = "--puzzle",
     .value = "ID",
     .meaning = "read the input as this puzzle",
     .subcommands = FOR_ALL,
     .take = take_puzzle},
    {.name = "--rule",
     .value = "KEY=VALUE",
     .meaning = "set a rule option; may be repeated",
     .subcommands = FOR_ALL,
     .take = take_rule},
    {.name = "--theme",
     .choices = themes,
     .meaning = "the window's colours",
     .subcommands = FOR_WINDOW,
     .take = take_theme},
    {.name = "--size",
     .value = "WxH",
     .meaning = "the window's size in pixels",
     .subcommands = FOR_WINDOW,
     .take = take_size},
    {.name = "--headless",
     .meaning = "open no window: the same as 'run --json'",
     .subcommands = FOR_WINDOW,
     .flag = offsetof(Invocation, headless)},
    {.name = "--help",
     .short_name = "-h",
     .meaning = "print this help",
     .subcommands = FOR_ALL,
     .flag = offsetof(Invocation, help)},
    {.name = "--version",
     .meaning = "print the version",
     .subcommands = FOR_ALL,
     .flag = offsetof(Invocation, version)},
};

const size_t option_count = COUNT_OF(option_table);

static_assert(COUNT_OF(option_table) <= MAX_OPTIONS, "the parser keeps a flag for each option");

bool option_serves(const Option *option, SubcommandId subcommand)
{
    return (option->subcommands & (1U << subcommand)) != 0;
}

Phrase option_value_name(const Option *option)
{
    Phrase name;
    format_into(name.text, sizeof name.text, "%s", option->value == NULL ? "" : option->value);
    for (size_t i = 0; option->choices != NULL && option->choices[i] != NULL; i++) {
        const size_t used = strlen(name.text);
        format_into(name.text + used, sizeof name.text - used, "%s%s", i == 0 ? "" : "|",
                    option->choices[i]);
    }
    return name;
}
