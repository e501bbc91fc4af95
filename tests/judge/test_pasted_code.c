/* Telling code from other text, and its language, with no file name to go by. */
#include "serpentine/judge/source.h"
#include "support/cases.h"
#include "support/testing.h"

/* Each language as a whole program, and in LeetCode's form. */
static const char *const programs[][2] = {
    {"pasted.py", "n = int(input())\nfor i in range(n):\n    print(i)\n"},
    {"pasted.py", "class Solution:\n    def snakesAndLadders(self, board):\n        return 1\n"},
    {"pasted.c", "#include <stdio.h>\nint main(void) {\n    int n;\n    scanf(\"%d\", &n);\n}\n"},
    {"pasted.c", "int snakesAndLadders(int** board, int size, int* sizes) {\n    return 1;\n}\n"},
    {"pasted.cpp", "#include <cstdio>\nint main() {\n    int n;\n    scanf(\"%d\", &n);\n}\n"},
    {"pasted.cpp", "class Solution {\npublic:\n    int snakesAndLadders(vector<vector<int>>& b) {\n"
                   "        return 1;\n    }\n};\n"},
    {"pasted.java", "public class Main {\n    public static void main(String[] words) {\n"
                    "        System.out.printf(\"%d\", 1);\n    }\n}\n"},
    {"pasted.java", "class Solution {\n    public int snakesAndLadders(int[][] board) {\n"
                    "        return 1;\n    }\n}\n"},
    {"pasted.js", "const text = require('fs').readFileSync(0);\nconsole.log(1);\n"},
    {"pasted.js", "/**\n * @param {number[][]} board\n */\n"
                  "var snakesAndLadders = function(board) {\n    return 1;\n};\n"},
    {"pasted.rb", "n = gets.to_i\nputs n\n"},
    {"pasted.rb", "# @param {Integer[][]} board\ndef snakes_and_ladders(board)\n    1\nend\n"},
    {"pasted.rs", "fn main() {\n    let n = 1;\n    println!(\"{}\", n);\n}\n"},
    {"pasted.rs", "impl Solution {\n    pub fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 {\n"
                  "        1\n    }\n}\n"},
};

static void assert_found(const char *text, const char *const program[2], bool is_alone)
{
    const PastedCode code = pasted_code_find(text);
    g_autofree char *found = code.text;
    g_autofree char *wanted = g_strdup(program[1]);
    assert_string_equal(code.name.text, program[0]);
    assert_string_equal(g_strstrip(found), g_strstrip(wanted));
    assert_true(code.is_alone == is_alone);
}

TEST(each_language_is_told_by_its_code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        assert_found(programs[i][1], programs[i], true);
    }
}

TEST(what_a_browser_puts_into_code_is_mended)
{
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(GString) copied = g_string_new(programs[i][1]);
        g_string_replace(copied, " ", "\u00A0", 0);
        g_string_replace(copied, "\n", "\u200B\r\n", 0);
        g_string_prepend(copied, "\uFEFF");
        assert_found(copied->str, programs[i], true);
    }
}

TEST(code_is_cut_out_of_the_page_around_it)
{
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autofree char *page = g_strconcat(
            "Snakes\n\nFind how few throws it takes to reach the last cell.\n\nSample\n2\n1 4\n\n"
            "Solution\n\n",
            programs[i][1], "\nComments\nThanks, this was of great help to me today!\n", NULL);
        assert_found(page, programs[i], false);
    }
}

TEST(prose_in_comments_and_strings_is_part_of_the_code)
{
    static const char *const program[] = {
        "pasted.py", "\"\"\"\nThe snake starts at the top left of the board.\nExample\n3\n\"\"\"\n"
                     "n = int(input())\nprint(n)\n"};
    assert_found(program[1], program, true);
}

TEST(no_scenario_and_no_prose_is_code)
{
    CaseFiles files = {0};
    case_files_add(&files, SCENARIOS_DIR);
    assert_true(files.count > 0);
    for (size_t i = 0; i < files.count; i++) {
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(files.items[i].path, &text, NULL, NULL));
        assert_null(pasted_code_find(text).text);
    }
    case_files_free(&files);
    assert_null(pasted_code_find("").text);
    assert_null(pasted_code_find("Input\n==========\n0\n1\n4\n").text);
    assert_null(pasted_code_find("=== Case 1 ===\n0\n1\n4\n=== Case 2 ===\n0\n1\n5\n").text);
    assert_null(pasted_code_find("Input\nboard =\n[[-1,-1],[-1,3]]\nOutput\n1\n").text);
    assert_null(pasted_code_find("Write a function that gets the board, and let it print.\n").text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_is_told_by_its_code),
        cmocka_unit_test(what_a_browser_puts_into_code_is_mended),
        cmocka_unit_test(code_is_cut_out_of_the_page_around_it),
        cmocka_unit_test(prose_in_comments_and_strings_is_part_of_the_code),
        cmocka_unit_test(no_scenario_and_no_prose_is_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
