/* Tolerance must not turn a typing mistake into another scenario without a word. */
#include "samples.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* Keeps a text's numbers and symbols, in order, and none of its layout. */
static void add_items(GString *out, const char *text)
{
    while (*text != '\0') {
        if (is_digit(*text) || (text[0] == '-' && is_digit(text[1]))) {
            char *end = NULL;
            g_string_append_printf(out, " %ld", strtol(text, &end, 10));
            text = end;
        } else if (!is_word_end(*text++)) {
            g_string_append_printf(out, " %c", g_ascii_toupper(text[-1]));
        }
    }
}

static bool has_located_note(const Case *loaded)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        if (loaded->notes.items[i].line > 0) {
            return true;
        }
    }
    return false;
}

/* Gives the items of a text's cases. Returns false if a refusal or a note has spoken up. */
static bool read_silently(const char *text, GString *items)
{
    bool is_silent = true;
    Reader *reader = reader_open_string(text, &default_load_options);
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        is_silent = is_silent && loaded.status == CASE_SOLVED && !has_located_note(&loaded);
        if (is_silent) {
            g_autoptr(GString) saved = g_string_new(NULL);
            scenario_format_file(&loaded.scenario, saved);
            add_items(items, saved->str);
        }
    }
    reader_close(reader);
    return is_silent;
}

/* Puts `typed` in place of a span. What is then read in silence is what the text says now, or what
 * it was meant to say. */
static void try_mistake(const char *text, Span span, const char *typed)
{
    g_autoptr(GString) mistyped = g_string_new(NULL);
    g_autoptr(GString) read = g_string_new(NULL);
    g_autoptr(GString) said = g_string_new(NULL);
    g_autoptr(GString) meant = g_string_new(NULL);
    g_string_append_printf(mistyped, "%.*s%s%s", (int)span.begin, text, typed, text + span.end);
    add_items(said, mistyped->str);
    add_items(meant, text);
    if (read_silently(mistyped->str, read) && strcmp(read->str, said->str) != 0 &&
        strcmp(read->str, meant->str) != 0) {
        fail_msg("read as%s:\n%s", read->str, mistyped->str);
    }
}

static const char *const texts[] = {ZIGZAG,
                                    RACE,
                                    SNAKE,
                                    "2 2\n* *\n* *\n1\n2\n3\n",
                                    "2 2\n\nS L\n\n* *\n\n1 2\n\n3 4\n",
                                    "2 2 1 1 0\n##\n#.\n",
                                    RACE "\n" ZIGZAG "\n" RACE};

TEST(no_mistyped_character_is_misread)
{
    static const char keys[] = "127 \n,;xSL*.#-/>|%!'\"`:()<\\=_?";
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (size_t at = 0; texts[i][at] != '\0'; at++) {
            /* The last key is the empty one, which drops the character. */
            for (size_t key = 0; key < sizeof keys; key++) {
                try_mistake(texts[i], (Span){at, at + 1}, (char[]){keys[key], '\0'});
                try_mistake(texts[i], (Span){at, at}, (char[]){keys[key], '\0'});
            }
        }
    }
}

TEST(no_dropped_added_or_changed_line_is_misread)
{
    static const char *const lines[] = {"",        "\n",      "1\n",    "1 2\n",
                                        "1 2 3\n", "* S *\n", "....\n", "5 L\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (Span line = {0, 0}; texts[i][line.begin] != '\0'; line.begin = line.end) {
            line.end += strcspn(texts[i] + line.begin, "\n") + 1;
            for (size_t other = 0; other < G_N_ELEMENTS(lines); other++) {
                try_mistake(texts[i], line, lines[other]);
                try_mistake(texts[i], (Span){line.end, line.end}, lines[other]);
            }
        }
    }
}

TEST(a_short_line_does_not_borrow_from_the_next)
{
    assert_refused("2 3\n* *\n* * * *\n1\n", 2, 4, "2 cells where 3");
    assert_refused("2 3 ** **** 1\n", 1, 9, "row 1 should end");
    assert_refused("3\n4 9\n3\n20 20 11\n1\n1\n", 3, 1, "jump 2 of 3");
    assert_refused("1 1 0 0 2\n.\n1\nL 2 R\n", 3, 2, "L or R");
    assert_refused("0\n3\n1 2\n\n" RACE, 3, 4, "3 throws promised, but 2");
}

TEST(the_length_of_a_row_is_counted_in_characters)
{
    assert_refused("2 3 0 0 0\n...\n.é\n", 3, 0, "'é'");
    assert_refused("2 3 0 0 0\n...\n..■\n", 3, 3, "'■'");
    assert_refused("2 3 0 0 0\n...\n．．\n", 3, 0, "2 cells where 3");
}

TEST(a_word_among_throws_does_not_hide_them)
{
    assert_refused(ZIGZAG_BOARD "Dice rolls: 1 3 6 2\n", 6, 1, "'Dice'");
    assert_refused(ZIGZAG_BOARD "[1, 3]\n", 6, 1, "'[1'");
    assert_noted(ZIGZAG "then 4 5 1\n", 7, "not taken for input");
}

TEST(a_plain_mistake_is_not_answered_with_every_form)
{
    Case loaded = case_from_text("0\n1\n7\n");
    assert_int_equal(loaded.status, CASE_REFUSED);
    assert_string_equal(loaded.error.hint, "");
    case_free(&loaded);
}

TEST(a_lost_count_is_not_made_up_from_other_numbers)
{
    assert_refused("0 5\n4\n1 2 3 4\n", 1, 1, "these forms");
    assert_noted("1\n3 20\n2 6 2\n", 3, "read as D");
    assert_refused("x 3\n* * *\n* * *\n1\n", 1, 1, "'x 3'");
}

TEST(numbers_that_belong_to_no_scenario_are_refused)
{
    assert_refused(RACE "4 5\n", 6, 1, "left over");
    assert_refused(RACE "\n1 3 6 2 4 5 1 2 3\n", 7, 1, "left over");
    assert_refused(SNAKE "2 L\n", 6, 1, "left over");
    assert_refused(ZIGZAG ZIGZAG, 8, 1, "blank line");
    assert_refused("2024\n\n" ZIGZAG, 1, 1, "stands above a scenario");
}

TEST(throws_that_are_struck_out_are_not_thrown)
{
    assert_reads_as(ZIGZAG "// 4 5\n", ZIGZAG, 1, NULL);
    assert_noted(ZIGZAG "// 4 5\n", 7, "not taken for input");
    assert_refused(ZIGZAG "/*\n4 5\n*/\n", 8, 1, "left over");
    assert_refused(ZIGZAG_BOARD "> 3 6 2\n", 6, 1, "'>'");
}

TEST(a_repair_that_interprets_leaves_a_note)
{
    assert_noted(ZIGZAG_BOARD "1362\n", 6, "4 throws");
    assert_noted("2 2 * * * L 1\n", 1, "2 rows of 2");
    assert_noted(ZIGZAG "\n1 2 3 1 4\n", 8, "more throws");
    assert_noted(RACE "Output: A 13\nSee also\n3\n4 5\n", 8, "passed over");
}

TEST(a_setting_that_has_no_effect_leaves_a_note)
{
    assert_noted("chain: no\n" RACE, 1, "'# chain: …'");
    assert_noted("# goal 100\n" RACE, 1, "'# goal: …'");
    assert_noted("// chain: no\n" RACE, 1, "'# chain: …'");
    assert_noted("# cha1n: no\n" RACE, 1, "'chain'");
    assert_noted(RACE "Output: A 13\n# chain: no\n", 7, "above their scenario");
    assert_noted("# chain: no\n" RACE "\n" RACE, 8, "do not hold");
}

TEST(a_place_is_counted_in_the_characters_as_written)
{
    assert_refused("\uFEFFTitle\r\n> ０\r\n> ２\r\n>\t１\u200B\u3000７\r\n", 4, 6, "1 to 6");
    assert_refused("// 2 2\n// * *\n// * X\n// 1\n", 3, 6, "'X' is not a cell");
}

TEST(controls_are_escaped_in_a_message_and_its_excerpt)
{
    Case loaded = case_from_text("0\n2\n1 \033]0;x\a\xC2\x9B\n");
    assert_contains(loaded.error.message, "\\x1b]0");
    assert_string_equal(loaded.error.excerpt, "1 \\x1b]0;x\\x07\\u009b");
    assert_int_equal(loaded.error.caret, 2);
    case_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mistyped_character_is_misread),
        cmocka_unit_test(no_dropped_added_or_changed_line_is_misread),
        cmocka_unit_test(a_short_line_does_not_borrow_from_the_next),
        cmocka_unit_test(the_length_of_a_row_is_counted_in_characters),
        cmocka_unit_test(a_word_among_throws_does_not_hide_them),
        cmocka_unit_test(a_plain_mistake_is_not_answered_with_every_form),
        cmocka_unit_test(a_lost_count_is_not_made_up_from_other_numbers),
        cmocka_unit_test(numbers_that_belong_to_no_scenario_are_refused),
        cmocka_unit_test(throws_that_are_struck_out_are_not_thrown),
        cmocka_unit_test(a_repair_that_interprets_leaves_a_note),
        cmocka_unit_test(a_setting_that_has_no_effect_leaves_a_note),
        cmocka_unit_test(a_place_is_counted_in_the_characters_as_written),
        cmocka_unit_test(controls_are_escaped_in_a_message_and_its_excerpt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
