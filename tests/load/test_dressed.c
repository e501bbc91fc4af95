/* Dresses generated scenarios in random combinations of the accepted forms. */
#include "samples.h"
#include "serpentine/core/memory.h"
#include "support/testing.h"

#include "serpentine/core/utf8.h"
#include "support/random_scenario.h"

#include <string.h>

enum { TRIALS = 2000, MOST_CASES = 3 };

#define ONE_OF(seed, ...) \
    one_of(seed, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *one_of(uint64_t *seed, const char *const *choices, size_t count)
{
    return choices[random_between(seed, 0, (int32_t)count - 1)];
}

static bool one_in(uint64_t *seed, int32_t count)
{
    return random_between(seed, 1, count) == 1;
}

static void replace_with(Buffer *text, Buffer *other)
{
    buffer_free(text);
    *text = *other;
}

static void replace_all(Buffer *text, char letter, const char *with)
{
    Buffer out = {0};
    for (size_t at = 0; at < text->length; at++) {
        buffer_add(&out, text->data[at] == letter ? with : (char[]){text->data[at], '\0'});
    }
    replace_with(text, &out);
}

/* A line of throws: as it is, run together, or over many lines. */
static void add_throws(Buffer *out, const char *line, size_t length, uint64_t *seed)
{
    const int32_t style = random_between(seed, 0, 3);
    for (size_t at = 0; at < length; at++) {
        if (line[at] != ' ' || style > 1) {
            buffer_add_char(out, line[at]);
        } else if (style == 1) {
            buffer_add(out, one_in(seed, 4) ? "\n" : " ");
        }
    }
}

static void add_row(Buffer *out, const char *line, size_t length, const char *between, bool lower)
{
    for (size_t at = 0; at < length; at++) {
        if (line[at] != ' ') {
            buffer_printf(out, "%s%c", at == 0 ? "" : between,
                          lower ? lower_case(line[at]) : line[at]);
        }
    }
}

static void add_data(Buffer *out, const Scenario *scenario, uint64_t *seed)
{
    Buffer exact = {0};
    scenario->puzzle->format(scenario, &exact);
    const char *between_cells = ONE_OF(seed, "", " ");
    const bool lower = one_in(seed, 3);
    Buffer data = {0};
    for (const char *line = exact.data; *line != '\0'; line += strcspn(line, "\n") + 1) {
        const size_t length = strcspn(line, "\n");
        if (!is_digit(*line)) {
            add_row(&data, line, length, between_cells, lower);
        } else if (line[length + 1] == '\0' && !scenario->puzzle->moves.timed) {
            add_throws(&data, line, length, seed);
        } else {
            buffer_add_bytes(&data, line, length);
        }
        buffer_add_char(&data, '\n');
    }
    replace_all(&data, ' ', ONE_OF(seed, " ", " ", "  ", "\t", ",", ", ", ";", "\u00A0"));
    replace_all(&data, '\n', ONE_OF(seed, "\n", "\n", "\n", " \n", "\n\n", "\n\t", " "));
    buffer_printf(out, "%s\n", data.data);
    buffer_free(&data);
    buffer_free(&exact);
}

static void add_settings(Buffer *out, const Scenario *scenario)
{
    Buffer file = {0};
    scenario_format_file(scenario, &file);
    for (const char *line = file.data; *line == '#'; line += strcspn(line, "\n") + 1) {
        buffer_add_bytes(out, line, strcspn(line, "\n") + 1);
    }
    buffer_free(&file);
}

static void add_case(Buffer *out, const Case *plain, bool with_answer, uint64_t *seed)
{
    const char *fence = ONE_OF(seed, "", "", "```\n");
    buffer_add(out, ONE_OF(seed, "\n", "---\n", "Input:\n", "Sample Input 2\n\n", "入力例1\n",
                           "\nCase 3\n"));
    buffer_add(out, fence);
    add_settings(out, &plain->scenario);
    add_data(out, &plain->scenario, seed);
    buffer_add(out, fence);
    if (with_answer) {
        buffer_add(out,
                   ONE_OF(seed, "Output:\n", "\nExpected output\n\n", "出力例1\n", "**Output**\n"));
        buffer_printf(out, "%s%s\n%s", fence, plain->solution.answer, fence);
    }
}

static void wrap(Buffer *text, uint64_t *seed)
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
    const char *const *wrapping = wrappings[random_between(seed, 0, COUNT_OF(wrappings) - 1)];
    Buffer out = {0};
    buffer_add(&out, ONE_OF(seed, "", "", "Week 3 homework\n", "2 boards that fail:\n\n"));
    buffer_add(&out, wrapping[0]);
    add_lines(&out, wrapping[1], buffer_text(text), "");
    buffer_add(&out, wrapping[2]);
    buffer_add(&out, ONE_OF(seed, "", "", "Why is test 2 wrong?\n", "\nThanks\n"));
    buffer_set_length(&out, out.length - (one_in(seed, 3) ? 1 : 0));
    replace_with(text, &out);
}

/* Full-width forms and zero-width spaces, here and there. */
static void disguise(Buffer *text, uint64_t *seed)
{
    Buffer out = {0};
    for (size_t at = 0; at < text->length; at++) {
        const char letter = text->data[at];
        if (letter >= ' ' && letter <= '~' && one_in(seed, 3)) {
            utf8_encode(&out, letter == ' ' ? 0x3000 : 0xFEE0 + (uint32_t)letter);
            buffer_add(&out, ONE_OF(seed, "", "", "\u200B"));
        } else {
            buffer_add_char(&out, letter);
        }
    }
    replace_with(text, &out);
}

typedef enum { UTF8, LATIN1, UTF16_LITTLE, UTF16_BIG } Encoding;

static void add_code(Buffer *out, uint32_t code, Encoding encoding)
{
    if (encoding == UTF16_LITTLE || encoding == UTF16_BIG) {
        buffer_add_char(out, (char)(encoding == UTF16_BIG ? code >> 8U : code));
        buffer_add_char(out, (char)(encoding == UTF16_BIG ? code : code >> 8U));
    } else if (encoding == LATIN1 && code == 0xA0) {
        buffer_add_char(out, (char)code);
    } else {
        utf8_encode(out, code);
    }
}

static Buffer encode(const Buffer *text, uint64_t *seed)
{
    const Encoding encoding = (Encoding)random_between(seed, UTF8, UTF16_BIG);
    Buffer bytes = {0};
    if (encoding >= UTF16_LITTLE || one_in(seed, 3)) {
        add_code(&bytes, 0xFEFF, encoding);
    }
    for (size_t at = 0; at < text->length;) {
        uint32_t code = 0;
        at += utf8_decode(text->data + at, text->length - at, &code);
        add_code(&bytes, code, encoding);
    }
    return bytes;
}

/* A scenario with an answer, solved without going through any text. */
static Case random_case(uint64_t *seed)
{
    const Registry *registry = default_load_options.registry;
    for (;;) {
        const Puzzle *puzzle =
            registry->puzzles[random_between(seed, 0, (int32_t)registry->count - 1)];
        Case plain = {.scenario = random_scenario(puzzle, seed)};
        if (solution_init(&plain.solution, &plain.scenario, &plain.notes, &plain.error)) {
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
    Buffer text = {0};
    for (int32_t i = 0; i < count; i++) {
        plain[i] = random_case(&seed);
        add_case(&text, &plain[i], with_answers, &seed);
    }
    wrap(&text, &seed);
    if (one_in(&seed, 4)) {
        disguise(&text, &seed);
    }
    replace_all(&text, '\n', ONE_OF(&seed, "\n", "\r\n", "\r"));

    Buffer bytes = encode(&text, &seed);
    Reader *reader = reader_open(&bytes, &default_load_options);
    Case loaded;
    for (int32_t i = 0; i < count; i++) {
        if (!reader_next(reader, &loaded) || loaded.status != CASE_SOLVED ||
            !scenario_equal(&loaded.scenario, &plain[i].scenario) ||
            strcmp(loaded.expected == NULL ? "" : loaded.expected,
                   with_answers ? plain[i].solution.answer : "") != 0) {
            fail_msg("seed %d, case %d, line %zu: '%s', in:\n%s", (int)trial, i + 1,
                     loaded.error.line, loaded.error.message, text.data);
        }
        case_free(&loaded);
        case_free(&plain[i]);
    }
    assert_false(reader_next(reader, &loaded));
    reader_close(reader);
    buffer_free(&text);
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
