/* What may stand around a scenario. */
#include "samples.h"
#include "support/testing.h"

/* Each sample between two texts, with a margin on each of its lines. */
static void assert_wrapping(const char *above, const char *margin, const char *below)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, above);
        add_lines(text, margin, samples[i].text, "");
        g_string_append(text, below);
        assert_reads_as(text->str, samples[i].text, 1, NULL);
    }
}

TEST(a_title_may_begin_with_numbers_or_contain_them)
{
    static const char *const titles[] = {"2024 homework\n",
                                         "3 snakes and 2 ladders\n\n",
                                         "5 6 snake test\n",
                                         "6 x 6\n",
                                         "1.\n",
                                         "Board 6 6\n",
                                         "2024-05-01\n",
                                         "* * *\n",
                                         "問題 3\n",
                                         "# answer\n",
                                         "Time limit: 2\n",
                                         "#\n# a banner\n#\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        assert_wrapping(titles[i], "", "");
    }
}

TEST(prose_may_follow_at_once)
{
    static const char *const endings[] = {"Thanks!\n",
                                          "Solution\n",
                                          "I get 5\n",
                                          "\nMine prints 1 3 6 2 4\n",
                                          "-- \nBob\n",
                                          "2 tests fail here\n",
                                          "\n1. first\n2. second\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        assert_wrapping("", "", endings[i]);
    }
}

TEST(quoting_and_line_comments_are_margins)
{
    static const char *const margins[] = {"> ", ">",   "> > ", "| ", "│ ", "// ",  "//! ", "# ",
                                          "#",  "## ", "-- ",  "; ", "% ", "REM ", "' ",   "> // "};
    for (size_t i = 0; i < G_N_ELEMENTS(margins); i++) {
        assert_wrapping("", margins[i], "");
        assert_wrapping("int main() {}\n", margins[i], "return 0;\n");
    }
}

TEST(fences_quotes_and_block_comments_may_touch_the_scenario)
{
    static const char *const pairs[][2] = {{"```text\n", "```\n"},
                                           {"```", "```"},
                                           {"~~~\n", "~~~"},
                                           {"`", "`"},
                                           {"“", "”"},
                                           {"data = \"\"\"", "\"\"\""},
                                           {"'''", "'''"},
                                           {"/* ", "*/"},
                                           {"/*\n", "*/\nint x = 3;"},
                                           {"<!--\n", "-->"},
                                           {"(*\n", "*)"},
                                           {"<pre class=\"a\"><code>", "</code></pre>"},
                                           {"#if 0\n", "#endif"},
                                           {"[code]", "[/code]"},
                                           {"[10:15] bob: ", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        assert_wrapping(pairs[i][0], "", pairs[i][1]);
    }
    assert_wrapping("/**\n", " * ", " */\n");
}

TEST(remarks_and_markup_may_end_a_line)
{
    assert_reads_as("2 // jumps\n3 20 # a ladder\n20 11<br>3<br/>\n3&nbsp;6 2", RACE, 1, NULL);
    assert_reads_as("2 2\n\\* \\*\n\\* L\n1\n", "2 2\n* *\n* L\n1\n", 1, NULL);
}

TEST(settings_hold_inside_fences_quotes_and_comments)
{
    static const char clean[] = "# title: \"A\" <b> // c\n# chain: no\n" RACE;
    static const char *const margins[] = {"> ", "// ", "# ", "    "};
    for (size_t i = 0; i < G_N_ELEMENTS(margins); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, "Try this:\n```\n");
        add_lines(text, margins[i], clean, "");
        g_string_append(text, "```\n");
        assert_reads_as(text->str, clean, 1, NULL);
    }
    assert_reads_as("# chain: no\n# 2\n# 3 20\n# 20 11\n# 3\n# 3 6 2\n", "# chain: no\n" RACE, 1,
                    NULL);
}

static void assert_labels(const char *input, const char *output, const char *after)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (size_t count = 1; count <= 2; count++) {
            g_string_append_printf(text, "%s%s%s%s\n%s", input, samples[i].text, output,
                                   samples[i].answer, after);
            assert_reads_as(text->str, samples[i].text, count, samples[i].answer);
        }
    }
}

TEST(the_labels_of_many_judges_mark_input_and_answer)
{
    static const char *const labels[][2] = {{"Sample Input 1\n\n", "\nSample Output 1\n\n"},
                                            {"inputCopy\n", "outputCopy\n"},
                                            {"Input (stdin)\nCopy\n", "Expected Output\nCopy\n"},
                                            {"### Input\n", "### Output\n"},
                                            {"**Input:** ", "**Output:** "},
                                            {"Input:-\n", "Output:- "},
                                            {"1. Input data\n", "2. The expected output is:\n"},
                                            {"I/P: ", "O/P: "},
                                            {"input.txt\n", "output.txt\n"},
                                            {"<h3>Input</h3>", "<h3>Output</h3>"},
                                            {"【入力例１】\n", "【出力例１】\n"},
                                            {"样例输入\n", "样例输出\n"},
                                            {"예제 입력 1 복사\n", "예제 출력 1 복사\n"},
                                            {"Входные данные\n", "Выходные данные\n"},
                                            {"Exemplo de Entrada\n", "Exemplo de Saída\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        assert_labels(labels[i][0], labels[i][1], "");
    }
    assert_labels("Input\n-----\n```\n", "```\nOutput\n------\n```text\n", "```\n");
}

TEST(the_expected_answer_is_never_the_askers_own_output)
{
    assert_labels("Input:\n", "Your output:\n```\n1 2\n```\nExpected:\n", "");
    assert_labels("Input\n", "Output\nB 7\nAnswer\n", "");
    assert_labels("Input\n", "Participant's output\nB 7\nJury's answer\n", "");
    assert_noted(RACE "Output:\nB 7\nAnswer:\nA 13\n", 7, "took the output for a program's own");
}

TEST(labels_and_data_may_share_one_line)
{
    assert_reads_as("Example 1: Input: 4 3 * * * * S * * * * * L * 1 3 6 2 Output: 1 3 6 2 "
                    "Explanation: 1 moves on",
                    ZIGZAG, 1, ZIGZAG_ANSWER);
    assert_reads_as("Sample Input 1 2 3 20 20 11 3 3 6 2 Sample Output 1 A 13 "
                    "Sample Input 2 2 3 20 20 11 3 3 6 2 Sample Output 2 A 13",
                    RACE, 2, RACE_ANSWER);
    assert_reads_as("Sample Input 2 3 20 20 11 3 3 6 2 Sample Output A 13", RACE, 1, RACE_ANSWER);
    assert_reads_as("Sample Input 1 4 3 *** *S* *** *L* 1362 Sample Output 1 1 3 6 2", ZIGZAG, 1,
                    ZIGZAG_ANSWER);
    assert_reads_as("Input 2 3 20 20 11 3 3 6 2 Output A 13", RACE, 1, RACE_ANSWER);
    assert_reads_as("In: 3 4 2 0 1 .... ...# .... 1 R Out: .... ***# *... "
                    "In: 3 4 2 0 1 .... ...# .... 1 R Out: .... ***# *...",
                    SNAKE, 2, SNAKE_ANSWER);
    assert_reads_as("0\n1\n4 Output: A 4\n", "0\n1\n4\n", 1, "A 4");
    assert_refused("Input: 0 1 4 Output: A 4 Input: 0 1 7", 1, 37, "1 to 6");
}

TEST(a_page_gives_its_samples_and_none_of_its_other_numbers)
{
    static const char above[] = "Home\n12\n34\n\n0\n0\n\nInput\nThe first line has N.\n"
                                "1 < N < 100\n2 3\n\nOutput\nPrint it.\n\nSample Input\n";
    static const char below[] = "\nExplanation\n* * *\n* S *\n---\n1\n2\n3\n```\n5\n```\n"
                                "int a[] = {\n1, 2, 3,\n4, 5, 6\n};\nout:\nfree(a);\n";
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append_printf(text, "%s%sSample Output\n%s\n%s", above, samples[i].text,
                               samples[i].answer, below);
        assert_reads_as(text->str, samples[i].text, 1, samples[i].answer);
    }
}

#define MATRIX "[[-1,-1],[-1,3]]"

TEST(a_matrix_may_be_wrapped_anywhere_but_within_a_number)
{
    static const char *const texts[] = {"[[-\n1,-1],[-1,3]]", "Input: [[-1,-1],[- \r\n  1,3]]",
                                        "Input: [[-1,-1],[-1,\n3]]\n", "> [[-1,-1],[-\n> 1,3]]\n",
                                        "--[[\n[[-1,-1],[-1,3]]\n]]\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_reads_as(texts[i], MATRIX "\n", 1, NULL);
    }
    assert_refused("[[-\n2,-1],[-1,3]]", 1, 3, "found '-'");
}

TEST(a_matrix_that_a_sentence_quotes_is_no_case)
{
    assert_reads_as("Take the board\n`[[-1,2],[-1,4]]`, where one throw wins, or\n"
                    "[[-1,4],[-1,-1]].\n\nInput: " MATRIX "\nOutput: 1\n",
                    MATRIX "\n", 1, "1");
}

TEST(an_escaped_line_end_may_follow_a_scenario)
{
    assert_reads_as("class Solution:\n# @lcpr case=start\n# " MATRIX "\\n\n# @lcpr case=end\n",
                    MATRIX "\n", 1, NULL);
}

TEST(a_korean_label_may_end_in_its_word_for_example)
{
    assert_reads_as("입력 예시\n" RACE "\n출력 예시\n" RACE_ANSWER "\n", RACE, 1, RACE_ANSWER);
}

TEST(a_text_without_a_sample_says_so)
{
    assert_refused("1. Problem\n\n2.1 The range\nturn = \"0,1,S\"\nrow = 0\n", 0, 0,
                   "no scenario or sample");
    Case loaded = case_from_text("Copyright\n\n2024\n\nAll rights reserved.\n");
    assert_int_equal(loaded.status, CASE_ABSENT);
    case_free(&loaded);
}

TEST(any_separator_parts_cases)
{
    static const char *const separators[] = {
        "\n",         "---\n",    "=====\n",    "***\n",          "\n* * *\n\n", "---- 2 ----\n",
        "Case #2:\n", "# next\n", "```\n```\n", "And another:\n", "\n2)\n",      "\f"};
    for (size_t i = 0; i < G_N_ELEMENTS(separators) * G_N_ELEMENTS(samples); i++) {
        const char *sample = samples[i % G_N_ELEMENTS(samples)].text;
        const char *separator = separators[i / G_N_ELEMENTS(samples)];
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append_printf(text, "%s%s%s%s%s", sample, separator, sample, separator, sample);
        assert_reads_as(text->str, sample, 3, NULL);
    }
}

TEST(an_answer_does_not_swallow_the_next_case)
{
    assert_reads_as(RACE "Output:\nA 13\n" RACE "Output:\nA 13\n", RACE, 2, RACE_ANSWER);
    assert_reads_as(RACE "Output:\n\n" RACE, RACE, 2, NULL);
}

TEST(an_answer_and_what_follows_it_do_not_make_a_case)
{
    assert_reads_as("# chain: no\n" RACE "Output:\n1 4 2 6 6\n\n# start: 0\n# chain: no\n" RACE
                    "Output:\n1 4 2 6 6\n",
                    "# chain: no\n" RACE, 2, "1 4 2 6 6");
    assert_reads_as("0\n2\n11\nOutput:\n1 2 3\n\n0\n2\n11\nOutput:\n1 2 3\n", "0\n2\n1 1\n", 2,
                    "1 2 3");
}

TEST(only_spacing_is_mended_in_a_pasted_answer)
{
    assert_reads_as(RACE "Output:\nA13\n", RACE, 1, "A 13");
    assert_noted(RACE "Output:\nA13\n", 7, "'A 13'");
    assert_reads_as(RACE "Output:\nA12\n", RACE, 1, "A12");
}

static bool is_bare(const char *text, const LoadOptions *options)
{
    Case loaded = first_case(reader_open_string(text, options));
    const bool bare = loaded.is_bare;
    case_free(&loaded);
    return bare;
}

TEST(a_file_is_bare_only_if_its_scenario_holds_all_of_it)
{
    static const char *const bare[] = {RACE,
                                       "# title: x\n# puzzle: race\n# chain: no\n\n" RACE "\n",
                                       "0\r\n2\r\n1, 1", "2 2\n**\n*l\n"};
    static const char *const others[] = {"# remark\n" RACE,
                                         "# author: me\n" RACE,
                                         "# title: a\n# title: b\n" RACE,
                                         RACE "# chain: no\n",
                                         "Homework\n" RACE,
                                         RACE "Thanks\n",
                                         "Input:\n" RACE,
                                         "Copy\n" RACE,
                                         RACE "Output: A 13\n",
                                         RACE "\n" RACE,
                                         "/* 0 1 4 */",
                                         "// 0 1 4",
                                         "> 0 1 4",
                                         "0 // none\n1\n4\n",
                                         "0\n1\n4 5\n",
                                         "0\n1\n7\n",
                                         "#\n" RACE};
    for (size_t i = 0; i < G_N_ELEMENTS(bare); i++) {
        assert_true(is_bare(bare[i], &default_load_options));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (is_bare(others[i], &default_load_options)) {
            fail_msg("saving would lose some of:\n%s", others[i]);
        }
    }
    LoadOptions overriding = default_load_options;
    overriding.rules = (const char *const[]){"chain=yes"};
    overriding.rule_count = 1;
    assert_false(is_bare("# chain: no\n" RACE, &overriding));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_may_begin_with_numbers_or_contain_them),
        cmocka_unit_test(prose_may_follow_at_once),
        cmocka_unit_test(quoting_and_line_comments_are_margins),
        cmocka_unit_test(fences_quotes_and_block_comments_may_touch_the_scenario),
        cmocka_unit_test(remarks_and_markup_may_end_a_line),
        cmocka_unit_test(settings_hold_inside_fences_quotes_and_comments),
        cmocka_unit_test(the_labels_of_many_judges_mark_input_and_answer),
        cmocka_unit_test(the_expected_answer_is_never_the_askers_own_output),
        cmocka_unit_test(labels_and_data_may_share_one_line),
        cmocka_unit_test(a_page_gives_its_samples_and_none_of_its_other_numbers),
        cmocka_unit_test(a_matrix_may_be_wrapped_anywhere_but_within_a_number),
        cmocka_unit_test(a_matrix_that_a_sentence_quotes_is_no_case),
        cmocka_unit_test(an_escaped_line_end_may_follow_a_scenario),
        cmocka_unit_test(a_korean_label_may_end_in_its_word_for_example),
        cmocka_unit_test(a_text_without_a_sample_says_so),
        cmocka_unit_test(any_separator_parts_cases),
        cmocka_unit_test(an_answer_does_not_swallow_the_next_case),
        cmocka_unit_test(an_answer_and_what_follows_it_do_not_make_a_case),
        cmocka_unit_test(only_spacing_is_mended_in_a_pasted_answer),
        cmocka_unit_test(a_file_is_bare_only_if_its_scenario_holds_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
