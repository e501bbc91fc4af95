/* Dresses generated scenarios in random combinations of the accepted forms. */
#include "samples.h"
#include "support/testing.h"

#include "support/random_scenario.h"

#include <string.h>

enum { TRIALS = 2000, MOST_CASES = 3 };

#define ONE_OF(seed, ...)                            \
    one_of(seed, (const char *const[]){__VA_ARGS__}, \
           G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))

static const char *one_of(uint64_t *seed, const char *const *choices, size_t count)
{
    return choices[random_between(seed, 0, (int32_t)count - 1)];
}

static bool one_in(uint64_t *seed, int32_t count)
{
    return random_between(seed, 1, count) == 1;
}

static void replace_with(GString *text, GString *other)
{
    g_string_assign(text, other->str);
}

static void replace_all(GString *text, char letter, const char *with)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (size_t at = 0; at < text->len; at++) {
        const char same[] = {text->str[at], '\0'};
        g_string_append(out, text->str[at] == letter ? with : same);
    }
    replace_with(text, out);
}

/* A line of throws: as it is, run together, or over many lines. */
static void add_throws(GString *out, const char *line, size_t length, uint64_t *seed)
{
    const int32_t style = random_between(seed, 0, 3);
    for (size_t at = 0; at < length; at++) {
        if (line[at] != ' ' || style > 1) {
            g_string_append_c(out, line[at]);
        } else if (style == 1) {
            g_string_append(out, one_in(seed, 4) ? "\n" : " ");
        }
    }
}

static void add_row(GString *out, const char *line, size_t length, const char *between, bool lower)
{
    for (size_t at = 0; at < length; at++) {
        if (line[at] != ' ') {
            g_string_append_printf(out, "%s%c", at == 0 ? "" : between,
                                   lower ? g_ascii_tolower(line[at]) : line[at]);
        }
    }
}

static void add_data(GString *out, const Scenario *scenario, uint64_t *seed)
{
    g_autoptr(GString) exact = g_string_new(NULL);
    scenario->puzzle->format(scenario, exact);
    /* These forms have neither throws nor rows to lay out in another way. */
    if (scenario->puzzle->moves.chosen) {
        g_string_append_printf(out, "%s\n", exact->str);
        return;
    }
    const char *between_cells = ONE_OF(seed, "", " ");
    const bool lower = one_in(seed, 3);
    const bool is_dressed = !puzzle_is_known_by_shape(scenario->puzzle);
    g_autoptr(GString) data = g_string_new(NULL);
    for (const char *line = exact->str; *line != '\0'; line += strcspn(line, "\n") + 1) {
        const size_t length = strcspn(line, "\n");
        if (is_dressed && !is_digit(*line)) {
            add_row(data, line, length, between_cells, lower);
        } else if (is_dressed && line[length + 1] == '\0' && !scenario->puzzle->moves.timed) {
            add_throws(data, line, length, seed);
        } else {
            g_string_append_len(data, line, (gssize)length);
        }
        g_string_append_c(data, '\n');
    }
    replace_all(data, ' ', ONE_OF(seed, " ", " ", "  ", "\t", ",", ", ", ";", "\u00A0"));
    replace_all(data, '\n', ONE_OF(seed, "\n", "\n", "\n", " \n", "\n\n", "\n\t", " "));
    g_string_append_printf(out, "%s\n", data->str);
}

static void add_settings(GString *out, const Scenario *scenario)
{
    g_autoptr(GString) file = g_string_new(NULL);
    scenario_format_file(scenario, file);
    for (const char *line = file->str; *line == '#'; line += strcspn(line, "\n") + 1) {
        g_string_append_len(out, line, (gssize)strcspn(line, "\n") + 1);
    }
}

static void add_case(GString *out, const Case *plain, bool with_answer, uint64_t *seed)
{
    const char *fence = ONE_OF(seed, "", "", "```\n");
    g_string_append(out, ONE_OF(seed, "\n", "---\n", "Input:\n", "Sample Input 2\n\n", "入力例1\n",
                                "\nCase 3\n"));
    g_string_append(out, fence);
    add_settings(out, &plain->scenario);
    add_data(out, &plain->scenario, seed);
    g_string_append(out, fence);
    if (with_answer) {
        g_string_append(
            out, ONE_OF(seed, "Output:\n", "\nExpected output\n\n", "出力例1\n", "**Output**\n"));
        g_string_append_printf(out, "%s%s\n%s", fence, plain->solution.answer, fence);
    }
}

static void wrap(GString *text, uint64_t *seed)
{
    static const char *const wrappings[][3] = {{"", "", ""},
                                               {"", "", ""},
                                               {"", "> ", ""},
                                               {"", "    ", ""},
                                               {"/*\n", "", "*/\n"},
                                               {"", "// ", ""},
                                               {"/**\n", " * ", " */\n"},
                                               {"", "# ", ""},
                                               {"<!--\n", "", "-->\n"},
                                               {"\"\"\"\n", "", "\"\"\"\n"}};
    const char *const *wrapping = wrappings[random_between(seed, 0, G_N_ELEMENTS(wrappings) - 1)];
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append(out, ONE_OF(seed, "", "", "Week 3 homework\n", "2 boards that fail:\n\n"));
    g_string_append(out, wrapping[0]);
    add_lines(out, wrapping[1], text->str, "");
    g_string_append(out, wrapping[2]);
    g_string_append(out, ONE_OF(seed, "", "", "Why is test 2 wrong?\n", "\nThanks\n"));
    g_string_truncate(out, out->len - (one_in(seed, 3) ? 1 : 0));
    replace_with(text, out);
}

/* Full-width forms and zero-width spaces, here and there. */
static void disguise(GString *text, uint64_t *seed)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (size_t at = 0; at < text->len; at++) {
        const char letter = text->str[at];
        if (letter >= ' ' && letter <= '~' && one_in(seed, 3)) {
            g_string_append_unichar(out, letter == ' ' ? 0x3000 : 0xFEE0 + (uint32_t)letter);
            g_string_append(out, ONE_OF(seed, "", "", "\u200B"));
        } else {
            g_string_append_c(out, letter);
        }
    }
    replace_with(text, out);
}

/* In UTF-8 if the chosen encoding lacks one of its characters. */
static GString *encode(const GString *text, uint64_t *seed)
{
    const char *encoding = ONE_OF(seed, "UTF-8", "ISO-8859-1", "UTF-16LE", "UTF-16BE");
    const bool has_mark = g_str_has_prefix(encoding, "UTF-16") || one_in(seed, 3);
    g_autofree char *marked = g_strconcat(has_mark ? "\uFEFF" : "", text->str, NULL);
    gsize length = 0;
    g_autofree char *bytes = g_convert(marked, -1, encoding, "UTF-8", NULL, &length, NULL);
    return bytes == NULL ? g_string_new(marked) : g_string_new_len(bytes, (gssize)length);
}

/* A scenario with an answer, solved without going through any text. */
static Case random_case(uint64_t *seed)
{
    const Registry *registry = default_load_options.registry;
    for (;;) {
        const Puzzle *puzzle =
            registry->puzzles[random_between(seed, 0, (int32_t)registry->count - 1)];
        Case plain = {.scenario = random_scenario(puzzle, seed)};
        /* Beyond their statements, those known by their shape may be a few numbers of any meaning.
         */
        Fault fault;
        if ((!puzzle_is_known_by_shape(puzzle) ||
             scenario_fits_statement(&plain.scenario, &fault)) &&
            solution_init(&plain.solution, &plain.scenario, &plain.notes, &plain.error)) {
            return plain;
        }
        case_free(&plain);
    }
}

static void try_seed(uint64_t trial)
{
    uint64_t seed = trial;
    const int32_t count = random_between(&seed, 1, MOST_CASES);
    const bool with_answers = one_in(&seed, 2);
    Case plain[MOST_CASES] = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < count; i++) {
        plain[i] = random_case(&seed);
        add_case(text, &plain[i], with_answers, &seed);
    }
    wrap(text, &seed);
    if (one_in(&seed, 4)) {
        disguise(text, &seed);
    }
    replace_all(text, '\n', ONE_OF(&seed, "\n", "\r\n", "\r"));

    g_autoptr(GString) bytes = encode(text, &seed);
    Reader *reader = reader_open(bytes, &default_load_options);
    Case loaded;
    for (int32_t i = 0; i < count; i++) {
        if (!reader_next(reader, &loaded) || loaded.status != CASE_SOLVED ||
            !scenario_equal(&loaded.scenario, &plain[i].scenario) ||
            strcmp(loaded.expected == NULL ? "" : loaded.expected,
                   with_answers ? plain[i].solution.answer : "") != 0) {
            fail_msg("seed %d, case %d, line %zu: '%s', in:\n%s", (int)trial, i + 1,
                     loaded.error.line, loaded.error.message, text->str);
        }
        case_free(&loaded);
        case_free(&plain[i]);
    }
    assert_false(reader_next(reader, &loaded));
    reader_close(reader);
}

TEST(a_dressed_scenario_reads_as_itself)
{
    for (uint64_t trial = 1; trial <= TRIALS; trial++) {
        try_seed(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dressed_scenario_reads_as_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
