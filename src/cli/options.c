#include "options.h"

#include <assert.h>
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
    return diagnostic_set(error, NOWHERE, "%s takes %s, not %s", option->name, due,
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
    char *end = NULL;
    const guint64 whole = g_ascii_strtoull(text, &end, 10);
    *number = (int32_t)MIN(whole, INT32_MAX);
    return is_digit(*text) ? end : NULL;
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

static bool take_text(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
{
    *(const char **)field_of(option, invocation) = value;
    return *value != '\0' || refuse_value(option, value, option->due, error);
}

static bool take_count(const Option *option, const char *value, Invocation *invocation,
                       Diagnostic *error)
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

/* Only digits and a point: no sign, exponent or infinity. */
static bool read_decimal(const char *text, double *number)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end > text && *end == '\0' && text[strspn(text, "0123456789.")] == '\0';
}

static bool take_decimal(const Option *option, const char *value, Invocation *invocation,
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

static bool take_seed(const Option *option, const char *value, Invocation *invocation,
                      Diagnostic *error)
{
    guint64 seed = 0;
    const bool ok = g_ascii_string_to_unsigned(value, 10, 0, INT64_MAX, &seed, NULL);
    invocation->seed = seed;
    return ok || refuse_value(option, value, "a whole number from 0 to 2^63 - 1", error);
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

/* The id is checked against the puzzle of each case. */
static bool take_mistake(const Option *option, const char *value, Invocation *invocation,
                         Diagnostic *error)
{
    invocation->mistakes[g_strv_length((char **)invocation->mistakes)] = value;
    return *value != '\0' || refuse_value(option, value, "a mistake's id", error);
}

static bool take_comparison(const Option *option, const char *value, Invocation *invocation,
                            Diagnostic *error)
{
    size_t choice = 0;
    const bool ok = read_choice(option, value, &choice, error);
    invocation->limits.comparison = (Comparison)choice;
    return ok;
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
    const bool has_cross = cross != NULL && g_ascii_tolower(*cross) == 'x';
    const char *end = has_cross ? read_number(cross + 1, &invocation->height) : NULL;
    if (end != NULL && *end == '\0' && is_side(invocation->width) && is_side(invocation->height)) {
        return true;
    }
    refuse_value(option, value, "a size such as 1280x800", error);
    return diagnostic_hint(error, "each side is %d to %d pixels", MIN_PIXELS, MAX_PIXELS);
}

enum {
    FOR_WINDOW = 1U << SUBCOMMAND_WINDOW,
    FOR_RUN = 1U << SUBCOMMAND_RUN,
    FOR_VERIFY = 1U << SUBCOMMAND_VERIFY,
    FOR_STRESS = 1U << SUBCOMMAND_STRESS,
    FOR_GRADE = 1U << SUBCOMMAND_GRADE,
    FOR_GEN = 1U << SUBCOMMAND_GEN,
    FOR_ANALYZE = 1U << SUBCOMMAND_ANALYZE,
    FOR_EXPORT = 1U << SUBCOMMAND_EXPORT,
    FOR_ALL = (1U << SUBCOMMAND_COUNT) - 1,
    FOR_JUDGING = FOR_WINDOW | FOR_VERIFY | FOR_STRESS,
    FOR_PLAYING = FOR_ALL & ~(1U << SUBCOMMAND_PUZZLES),
    FOR_READING =
        FOR_PLAYING & ~(FOR_STRESS | FOR_GRADE | FOR_GEN), /* those are told their puzzle */
};

static const char *const comparisons[] = {
    [COMPARE_LINES] = "lines", [COMPARE_EXACT] = "exact", [COMPARE_TOKENS] = "tokens", NULL};
static const char *const themes[] = {"light", "dark", NULL};

const Option option_table[] = {
    {.name = "--program",
     .value = "FILE",
     .meaning = "the program to judge: a source file or an executable",
     .subcommands = FOR_JUDGING,
     .take = take_text,
     .field = offsetof(Invocation, program_path),
     .due = "a file's name"},
    {.name = "--cmd",
     .value = "CMD",
     .meaning = "or the command that runs it, such as 'python3 main.py'",
     .subcommands = FOR_JUDGING,
     .take = take_text,
     .field = offsetof(Invocation, command),
     .due = "a command"},
    {.name = "--jobs",
     .short_name = "-j",
     .value = "N",
     .meaning = "run N cases at once (default: one a processor)",
     .subcommands = FOR_JUDGING | FOR_GRADE,
     .take = take_count,
     .field = offsetof(Invocation, limits.jobs),
     .min = 1,
     .max = MAX_JOBS},
    {.name = "--timeout",
     .value = "SECONDS",
     .meaning = "the time limit of one case (default: 2)",
     .subcommands = FOR_JUDGING | FOR_GRADE,
     .take = take_decimal,
     .field = offsetof(Invocation, limits.timeout),
     .due = "a number of seconds",
     .min = 0.001,
     .max = 86400},
    {.name = "--memory",
     .value = "MB",
     .meaning = "the memory limit of one run (default: 512)",
     .subcommands = FOR_JUDGING | FOR_GRADE,
     .take = take_count,
     .field = offsetof(Invocation, limits.memory_mb),
     .min = 1,
     .max = 1000000},
    {.name = "--compare",
     .choices = comparisons,
     .meaning = "how answers are compared (default: lines)",
     .subcommands = FOR_JUDGING | FOR_GRADE,
     .take = take_comparison},
    {.name = "--out",
     .value = "DIR",
     .meaning = "the folder to save cases in",
     .subcommands = FOR_STRESS | FOR_GEN,
     .needed_by = FOR_GEN,
     .take = take_text,
     .field = offsetof(Invocation, out_folder),
     .due = "a folder's name"},
    {.name = "--seed",
     .value = "N",
     .meaning = "the same seed gives the same cases",
     .subcommands = FOR_STRESS | FOR_GRADE | FOR_GEN,
     .take = take_seed},
    {.name = "--cases",
     .value = "N",
     .meaning = "try N cases (default: 1,000, or as many as 5 s allow)",
     .subcommands = FOR_STRESS,
     .take = take_count,
     .field = offsetof(Invocation, case_count),
     .min = 1,
     .max = 100000000},
    {.name = "--count",
     .value = "N",
     .meaning = "make N cases",
     .subcommands = FOR_GEN | FOR_GRADE,
     .take = take_count,
     .field = offsetof(Invocation, case_count),
     .min = 1,
     .max = 1000000},
    {.name = "--tests",
     .value = "DIR",
     .meaning = "grade on these cases, and show what they miss",
     .subcommands = FOR_GRADE,
     .take = take_text,
     .field = offsetof(Invocation, tests_path),
     .due = "a folder's name"},
    {.name = "--budget",
     .value = "SECONDS",
     .meaning = "the time to finish the first failed check in (default: 5)",
     .subcommands = FOR_STRESS,
     .take = take_decimal,
     .field = offsetof(Invocation, budget),
     .due = "a number of seconds",
     .max = 86400},
    {.name = "--shrink",
     .value = "FILE",
     .meaning = "start from this failing case",
     .subcommands = FOR_STRESS,
     .take = take_text,
     .field = offsetof(Invocation, shrink_path),
     .due = "a file's name"},
    {.name = "--open",
     .meaning = "open the failing case in the window",
     .subcommands = FOR_STRESS,
     .field = offsetof(Invocation, open)},
    {.name = "--output",
     .short_name = "-o",
     .value = "FILE",
     .meaning = "what to write: a .png, a .gif, a .pdf or a folder/",
     .subcommands = FOR_EXPORT,
     .needed_by = FOR_EXPORT,
     .take = take_text,
     .field = offsetof(Invocation, output_path),
     .due = "a file's name"},
    {.name = "--json",
     .meaning = "print JSON",
     .subcommands = FOR_RUN | FOR_VERIFY | FOR_STRESS | FOR_GRADE | FOR_ANALYZE,
     .field = offsetof(Invocation, json)},
    {.name = "--trace",
     .meaning = "print every step",
     .subcommands = FOR_RUN,
     .field = offsetof(Invocation, trace)},
    {.name = "--step",
     .value = "N",
     .meaning = "stop after N steps",
     .subcommands = FOR_WINDOW | FOR_RUN | FOR_EXPORT,
     .take = take_count,
     .field = offsetof(Invocation, step)},
    {.name = "--frame",
     .value = "N",
     .meaning = "go N/60 s on from the start, or from --step",
     .subcommands = FOR_EXPORT,
     .take = take_count,
     .field = offsetof(Invocation, frame)},
    {.name = "--from",
     .value = "N",
     .meaning = "begin the GIF, PDF or slides after N steps",
     .subcommands = FOR_EXPORT,
     .take = take_count,
     .field = offsetof(Invocation, from)},
    {.name = "--to",
     .value = "N",
     .meaning = "end the GIF, PDF or slides after N steps",
     .subcommands = FOR_EXPORT,
     .take = take_count,
     .field = offsetof(Invocation, to)},
    {.name = "--speed",
     .value = "X",
     .meaning = "play X times as fast (default: 1)",
     .subcommands = FOR_EXPORT,
     .take = take_decimal,
     .field = offsetof(Invocation, speed),
     .due = "a number",
     .min = 0.01,
     .max = 1000000},
    {.name = "--no-caption",
     .meaning = "leave the caption out",
     .subcommands = FOR_EXPORT,
     .field = offsetof(Invocation, no_caption)},
    {.name = "--code",
     .meaning = "show the solver's pseudocode beside the board",
     .subcommands = FOR_EXPORT,
     .field = offsetof(Invocation, code)},
    {.name = "--odds",
     .meaning = "show the odds on the board",
     .subcommands = FOR_EXPORT,
     .field = offsetof(Invocation, odds)},
    {.name = "--worksheet",
     .meaning = "a sheet to solve on paper, with no answer",
     .subcommands = FOR_EXPORT,
     .field = offsetof(Invocation, worksheet)},
    {.name = "--case",
     .value = "N",
     .meaning = "pick a file's Nth case, from 1",
     .subcommands = FOR_READING | FOR_STRESS,
     .take = take_count,
     .field = offsetof(Invocation, case_number),
     .min = 1},
    {.name = "--junit",
     .value = "FILE",
     .meaning = "also write a JUnit report to FILE",
     .subcommands = FOR_VERIFY,
     .take = take_text,
     .field = offsetof(Invocation, junit_path),
     .due = "a file's name"},
    {.name = "--csv",
     .value = "FILE",
     .meaning = "also write the table to FILE, for a spreadsheet",
     .subcommands = FOR_GRADE,
     .take = take_text,
     .field = offsetof(Invocation, csv_path),
     .due = "a file's name"},
    {.name = "--strict",
     .meaning = "accept only the judge's exact form and limits",
     .subcommands = FOR_RUN | FOR_VERIFY,
     .field = offsetof(Invocation, load.strict)},
    {.name = "--puzzle",
     .value = "ID",
     .meaning = "read the input as this puzzle",
     .subcommands = FOR_READING,
     .take = take_puzzle},
    {.name = "--rule",
     .value = "KEY=VALUE",
     .meaning = "set a rule option; may be repeated",
     .subcommands = FOR_PLAYING,
     .take = take_rule,
     .may_repeat = true},
    {.name = "--mistake",
     .value = "ID",
     .meaning = "play as a program with this mistake; may be repeated",
     .subcommands = FOR_WINDOW | FOR_RUN | FOR_EXPORT,
     .take = take_mistake,
     .may_repeat = true},
    {.name = "--theme",
     .choices = themes,
     .meaning = "the colours",
     .subcommands = FOR_WINDOW | FOR_EXPORT,
     .take = take_theme},
    {.name = "--size",
     .value = "WxH",
     .meaning = "the size in pixels",
     .subcommands = FOR_WINDOW | FOR_EXPORT,
     .take = take_size},
    {.name = "--headless",
     .meaning = "open no window: the same as 'run --json'",
     .subcommands = FOR_WINDOW,
     .field = offsetof(Invocation, headless)},
    {.name = "--help",
     .short_name = "-h",
     .meaning = "print this help",
     .subcommands = FOR_ALL,
     .field = offsetof(Invocation, help)},
    {.name = "--version",
     .meaning = "print the version",
     .subcommands = FOR_ALL,
     .field = offsetof(Invocation, version)},
};

const size_t option_count = G_N_ELEMENTS(option_table);

static_assert(G_N_ELEMENTS(option_table) <= MAX_OPTIONS, "the parser keeps a flag for each option");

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
