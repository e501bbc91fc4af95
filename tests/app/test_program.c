/* From a dropped or pasted program to the named mistake and its ghost. */
#include "driver.h"
#include "serpentine/puzzles/registry.h"
#include "support/folder.h"
#include "tidiness.h"

/* A solution of race. JUMP is "while" in a right one, and STEP runs after each throw. */
#define RACE(JUMP, STEP)                                                             \
    "#include <stdio.h>\n"                                                           \
    "int main(void) {\n"                                                             \
    "    static int to[200], at[2];\n"                                               \
    "    int n, a, b, cell = 0;\n"                                                   \
    "    for (scanf(\"%d\", &n); n-- && scanf(\"%d %d\", &a, &b);) to[a] = b + 1;\n" \
    "    scanf(\"%d\", &n);\n"                                                       \
    "    for (int i = 0; i < n && cell < 99 && scanf(\"%d\", &a); i++) {\n"          \
    "        cell = at[i % 2] + a;\n"                                                \
    "        " JUMP " (to[cell] && cell < 99) cell = to[cell] - 1;\n"                \
    "        " STEP ";\n"                                                            \
    "        at[i % 2] = cell;\n"                                                    \
    "    }\n"                                                                        \
    "    printf(\"%c %d\\n\", at[0] > at[1] ? 'A' : 'B', at[at[0] <= at[1]]);\n"     \
    "}\n"

/* B's 4 climbs to 10 and on to 20, in the second of three steps. */
#define CHAIN "2\n4 10\n10 20\n3\n1 4 1\n"

static const LoadOptions options = {.registry = &builtin_puzzles};

static void assert_tidy_when_small(App *app)
{
    resize(app, MIN_WIDTH, MIN_HEIGHT);
    assert_tidy(app);
}

static void choose_and_run(App *app, const char *puzzle)
{
    click_at(app, place_of_text(app, puzzle));
    press(app, KEY_ENTER);
    come_to_rest(app);
}

static void await_save(App *app)
{
    pass_time(app, 1);
    come_to_rest(app);
}

static void answer_with(App *app, const char *text)
{
    press(app, KEY_CTRL | 'a');
    type_text(app, text);
    press(app, KEY_ENTER);
}

static App *launch_with_program(const Path *folder, const char *scenario, const char *source)
{
    const Path file = folder_write(folder, "case.in", scenario);
    const Path program = folder_write(folder, "race.c", source);
    App *app = launch_as((Launch){.options = &options,
                                  .paths = (const char *const[]){file.text},
                                  .path_count = 1,
                                  .program_path = program.text});
    come_to_rest(app);
    return app;
}

static void a_dropped_program_is_asked_about_then_named_and_a_save_runs_it_again(void **state)
{
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "race.c", RACE("if", "")).text);
    assert_shows(app, "Run race.c?");
    assert_shows(app, "with all your rights");
    assert_tidy_when_small(app);
    assert_false(task_is_running(&app->view, TASK_JUDGE));

    choose_and_run(app, "race");
    assert_string_equal(app_title(app), "Failing case");
    assert_string_equal(judge_diagnosis(&app->judge)->named[0]->id, "no-chain");
    assert_shows(app, "The rule:");
    assert_non_null(app->screen.scene.trace->ghost);
    assert_tidy(app);
    resize(app, USUAL_WIDTH, 1100);
    assert_shows(app, "that tell them apart");

    folder_write(*state, "race.c", RACE("while", ""));
    await_save(app);
    assert_shows(app, " from the checks and ");
    assert_shows(app, "Left out");
    assert_null(app->screen.scene.trace->ghost);
    assert_tidy(app);
    quit(app);
}

static void the_users_own_failure_stays_open_at_the_step_where_the_ghost_parts(void **state)
{
    App *app = launch_with_program(*state, CHAIN, RACE("if", ""));
    assert_string_equal(app_title(app), "case.in");
    assert_rests_at(app, 2);
    assert_int_equal(app->screen.scene.trace->ghost->steps[1].to, 10);
    assert_int_equal(app->screen.scene.trace->steps[1].to, 20);
    press(app, KEY_ESCAPE);
    assert_shows(app, "Your program takes one jump");
    press_times(app, 'o', 2);
    assert_shows(app, "Your program takes one jump");
    press(app, 'e');
    press(app, KEY_ESCAPE);
    assert_shows(app, "Your program takes one jump");
    press(app, 'j');
    assert_null(app->screen.scene.trace->ghost);
    quit(app);
}

/* B's 4 should end on 20. */
#define LOSES_ITS_WAY "if (cell == 20) cell = 33"

static void an_unknown_bug_opens_at_its_own_lines_which_move_with_the_board(void **state)
{
    skip_without("gdb");
    App *app = launch_with_program(*state, CHAIN, RACE("while", LOSES_ITS_WAY));
    assert_rests_at(app, 2);
    assert_int_equal(app->screen.scene.trace->ghost->steps[1].to, 33);
    assert_shows(app, "lines that ran in step 2");
    assert_shows(app, "cell = 33");
    assert_shows(app, "at[1] = 33");
    assert_shows(app, "It follows the rules for 1 step.");
    assert_hides(app, "To find its first wrong step");
    assert_tidy(app);

    press(app, KEY_HOME);
    assert_hides(app, "at[1] = 33");
    click_action(app, (Action){COMMAND_GO_TO_LINE, 13});
    assert_rests_at(app, 3);
    click_action(app, (Action){COMMAND_GO_TO_LINE, 8});
    assert_rests_at(app, 1);
    assert_shows(app, "at[0] = 1");

    click(app, COMMAND_CODE);
    assert_hides(app, "YOUR CODE");
    assert_shows(app, "WA");
    press(app, 'd');
    assert_tidy_when_small(app);
    quit(app);
}

static void step_prints_win_over_the_recording(void **state)
{
    App *app = launch_with_program(
        *state, CHAIN, RACE("while", "fprintf(stderr, \"@ %d\\n\", cell + 1); " LOSES_ITS_WAY));
    assert_rests_at(app, 1);
    assert_int_equal(app->screen.scene.trace->ghost->steps[0].to, 2);
    assert_hides(app, "@ 21");
    quit(app);
}

static void without_variables_its_lines_are_stepped_alone_and_prints_are_offered(void **state)
{
    skip_without("gdb");
    App *app = launch_with_program(*state, CHAIN,
                                   "#include <stdio.h>\nint main(void) { int n;\n"
                                   "scanf(\"%d\", &n);\nfputs(\"odd\\n\", stderr);\n"
                                   "printf(\"A %d\\n\", n + 200);\n}\n");
    assert_shows(app, "WHAT IT PRINTED odd");
    assert_shows(app, "3 of the 3 lines that ran");
    assert_null(app->screen.scene.trace->ghost);
    click(app, COMMAND_PREVIOUS_LINE);
    assert_shows(app, "2 of the 3 lines that ran");
    click_action(app, (Action){COMMAND_GO_TO_LINE, 3});
    assert_shows(app, "1 of the 3 lines that ran");
    assert_shows(app, "n = 2");
    assert_tidy(app);
    click(app, COMMAND_COPY_STEP_PRINT);
    g_autofree char *line = app_take_requests(app).copy;
    assert_contains(line, "fprintf(stderr, \"@ %d\\n\", cell);");
    quit(app);
}

static void a_file_that_is_read_and_a_common_accident_are_told(void **state)
{
    App *app = launch_with_program(*state, CHAIN,
                                   "#include <stdio.h>\nint main(void) { int n; return "
                                   "fscanf(fopen(\"input.txt\", \"r\"), \"%d\", &n) < 0; }\n");
    assert_shows(app, "reads its input from 'input.txt', on line 2");
    assert_tidy_when_small(app);
    folder_write(*state, "race.c", "#include <conio.h>\n");
    await_save(app);
    assert_shows(app, "which only Windows has");
    quit(app);
}

static void a_compile_error_is_shown_whole_until_a_save_mends_it(void **state)
{
    App *app = launch_with_program(*state, CHAIN, "int main(void)\n{\n    return nowhere;\n}\n");
    assert_shows(app, "It does not compile");
    assert_shows(app, "race.c:3:12");
    assert_tidy_when_small(app);
    folder_write(*state, "race.c", RACE("if", ""));
    await_save(app);
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_shows(app, "Wrong answer");
    quit(app);
}

static void a_missing_compiler_is_named(void **state)
{
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", ((const Path *)*state)->text, TRUE);
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "a.rs", "fn main() {}\n").text);
    choose_and_run(app, "zigzag");
    g_setenv("PATH", path, TRUE);
    assert_shows(app, "needs rustc");
    quit(app);
}

static void the_last_program_is_offered_at_the_next_start_but_not_run(void **state)
{
    App *app = launch_with_program(*state, CHAIN, "no C at all");
    const Preferences kept = app_preferences(app);
    quit(app);

    app = launch_as((Launch){.options = &options, .preferences = kept});
    come_to_rest(app);
    assert_null(app->judge.name);
    click_at(app, place_of_text(app, "Run race.c again…"));
    assert_shows(app, "with all your rights");
    assert_string_equal(app->judge.offer.puzzle->id, "race");
    press(app, KEY_ESCAPE);
    come_to_rest(app);
    assert_null(app->judge.name);
    quit(app);
}

#define HEREDOC "INPUT1 = <<~\"EOS\"\n  2 2\n  * *\n  * *\n  1\nEOS\n"

static void a_sample_in_a_source_file_opens_and_only_code_is_offered(void **state)
{
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "sample.rb", HEREDOC).text);
    assert_string_equal(app_title(app), "sample.rb");
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    drop_path(app, folder_write(*state, "both.rb", HEREDOC "puts gets\n").text);
    assert_string_equal(app_title(app), "both.rb");
    assert_shows(app, "Run both.rb?");
    quit(app);
}

static void the_likeliest_puzzle_is_chosen_and_the_arrows_choose_another(void **state)
{
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "a.py",
                                "class Solution:\n"
                                "    def snakesAndLadders(self, board):\n")
                       .text);
    assert_string_equal(app->judge.offer.puzzle->id, "shortest-matrix");
    press(app, KEY_DOWN);
    assert_string_equal(app->judge.offer.puzzle->id, "shortest-pairs");
    quit(app);
}

/* The first case follows a long file at once, and the second when the question is up. */
static void a_program_is_asked_about_though_another_drop_follows(void **state)
{
    g_autoptr(GString) source = g_string_new(RACE("if", ""));
    for (int i = 0; i < 100000; i++) {
        g_string_append(source, "// more\n");
    }
    const Path program = folder_write(*state, "race.c", source->str);
    App *app = launch(NULL, 0, 0);
    cases_add_paths(&app->cases, (const char *const[]){program.text}, 1);
    drop_path(app, folder_write(*state, "first.in", CHAIN).text);
    assert_shows(app, "Run race.c?");
    drop_path(app, folder_write(*state, "second.in", CHAIN).text);
    assert_shows(app, "Run race.c?");
    assert_string_equal(app_title(app), "second.in");
    quit(app);
}

static void a_large_class_is_asked_about_with_the_puzzle_that_most_of_it_solves(void **state)
{
    for (int student = 0; student < 100; student++) {
        g_autofree char *name = g_strdup_printf("%d.py", student);
        folder_write(*state, name,
                     student < 40 ? "def quickestWayUp(ladders, snakes):\n"
                                  : "def snakesAndLadders(self, board):\n");
    }
    App *app = launch_with(CHAIN);
    drop_path(app, ((const Path *)*state)->text);
    assert_string_equal(app->judge.offer.puzzle->id, "shortest-matrix");
    quit(app);
}

static void a_student_who_sent_an_archive_has_a_row_that_says_so(void **state)
{
    folder_write(*state, "ann_1_2_race.c", RACE("while", ""));
    folder_write(*state, "bo_3_4_race.zip", "PK");
    App *app = launch(NULL, 0, 0);
    drop_path(app, ((const Path *)*state)->text);
    choose_and_run(app, "race");
    assert_shows(app, "ann AC");
    click_at(app, place_of_text(app, "bo"));
    assert_shows(app, "It could not be graded");
    assert_shows(app, "'race.zip' is an archive");
    assert_tidy(app);
    quit(app);
}

static void a_mistake_on_the_command_line_is_played_as_the_ghost(void **state)
{
    const Path file = folder_write(*state, "case.in", CHAIN);
    Launch lesson = {.options = &options,
                     .paths = (const char *const[]){file.text},
                     .path_count = 1,
                     .mistakes = (const char *const[]){"no-chain", NULL}};
    App *app = launch_as(lesson);
    assert_shows(app, "The ghost");
    assert_int_equal(app->screen.scene.trace->ghost->steps[1].to, 10);
    assert_tidy_when_small(app);
    quit(app);

    lesson.mistakes = (const char *const[]){"no-such-thing", NULL};
    app = launch_as(lesson);
    assert_shows(app, "no-such-thing");
    assert_null(app->screen.scene.trace->ghost);
    quit(app);
}

static void a_folder_of_programs_is_graded_and_a_row_opens_its_failure(void **state)
{
    folder_write(*state, "ann.c", RACE("while", ""));
    folder_write(*state, "bob.c", RACE("if", ""));
    folder_write(*state, "dee.c", RACE("if", "n += 0"));
    folder_write(*state, "cy.c", "int main(void) { return nowhere; }");
    App *app = launch(NULL, 0, 0);
    drop_path(app, ((const Path *)*state)->text);
    assert_shows(app, "no sandbox");
    choose_and_run(app, "race");
    assert_shows(app, "4 programs on Snake and Ladder race");
    assert_shows(app, "2 programs: takes one jump");
    assert_tidy_when_small(app);
    assert_shows(app, "even if that jump ends on another cy.c");
    click_action(app, (Action){COMMAND_OPEN_GRADE, 2});
    assert_shows(app, "nowhere");
    press(app, KEY_ESCAPE);
    click(app, COMMAND_SHOW_CLASS);
    click_action(app, (Action){COMMAND_OPEN_GRADE, 1});
    assert_shows(app, "This program takes one jump");
    assert_hides(app, "our program");
    assert_non_null(app->screen.scene.trace->ghost);

    /* The failure is bob's, and no verdict of the next program may be put on it. */
    drop_path(app, folder_path(*state, "ann.c").text);
    choose_and_run(app, "race");
    assert_shows(app, "No failure found");
    assert_null(find_text(app, "Failing case"));
    assert_null(find_text(app, "Fixed case"));
    quit(app);
}

static void the_class_table_is_saved_as_csv_but_never_over_a_program(void **state)
{
    const Path ann = folder_write(*state, "class/ann.c", RACE("while", ""));
    folder_write(*state, "class/bob.c", RACE("if", ""));
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_path(*state, "class").text);
    choose_and_run(app, "race");
    assert_hides(app, "1 program:");
    click(app, COMMAND_SAVE_GRADES);
    answer_with(app, ann.text);
    assert_int_equal(app->view.dialog.kind, DIALOG_PROMPT);
    assert_file_holds(ann, RACE("while", ""));

    const Path table = folder_path(*state, "grades.csv");
    answer_with(app, table.text);
    assert_int_equal(app->view.dialog.kind, DIALOG_CLASS);
    g_autofree char *csv = NULL;
    assert_true(g_file_get_contents(table.text, &csv, NULL, NULL));
    assert_contains(csv, "\r\n\"ann.c\",AC,50,0,");
    assert_contains(csv, "\r\n\"bob.c\",WA,");
    quit(app);
}

/* ---- Pasted code ---- */

static void paste_code(App *app, const char *code)
{
    drop_text(app, code);
    come_to_rest(app);
}

/* Two faults: no chains, and a throw of 6 counts as 5. */
#define TWO_FAULTS RACE("if (a == 6) cell--; if", "")

static App *launch_with_pasted(const char *code)
{
    App *app = launch(NULL, 0, 0);
    assert_shows(app, "Paste or drop your code");
    drop_text(app, code);
    assert_shows(app, "Run this C code?");
    assert_false(task_is_running(&app->view, TASK_JUDGE));
    choose_and_run(app, "race");
    return app;
}

static size_t count_listed(const App *app, const char *name)
{
    size_t count = 0;
    for (size_t row = 0; row < library_row_count(&app->cases.library); row++) {
        const Entry *entry = library_row(&app->cases.library, row).entry;
        count += entry != NULL && strcmp(entry->name, name) == 0;
    }
    return count;
}

TEST(pasted_code_is_asked_about_once_and_its_case_stays_open_while_it_fails)
{
    App *app = launch_with_pasted(RACE("if", ""));
    const uint64_t failing = app->cases.entry->id;
    assert_string_equal(app_title(app), "Failing case");
    assert_hides(app, "Paste or drop your code");
    assert_hides(app, "LeetCode"); /* the other puzzles' examples */

    paste_code(app, TWO_FAULTS);
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_int_equal(app->cases.entry->id, failing);

    paste_code(app, RACE("if (a == 6) cell--; while", ""));
    assert_int_not_equal(app->cases.entry->id, failing);
    assert_int_equal(count_listed(app, "Failing case"), 1);

    paste_code(app, RACE("while", ""));
    assert_string_equal(app_title(app), "Fixed case");
    assert_shows(app, "No failure found");
    assert_int_equal(count_listed(app, "Failing case"), 0);
    quit(app);
}

TEST(code_for_another_puzzle_and_code_in_a_page_are_asked_about_afresh)
{
    App *app = launch_with_pasted(RACE("while", ""));
    paste_code(app, "class Solution:\n    def snakesAndLadders(self, board):\n        return 1\n");
    assert_shows(app, "Run this Python code?");
    assert_string_equal(app->judge.offer.puzzle->id, "shortest-matrix");
    press(app, KEY_ESCAPE);
    paste_code(app, "Here is my solution to the race of snakes and ladders.\n\n" RACE("if", ""));
    assert_shows(app, "Run the C code in this page?");
    quit(app);
}

static void a_page_offers_its_code_with_or_without_a_sample(void **state)
{
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "bare.txt", "A race\nSolution\n" RACE("if", "")).text);
    assert_shows(app, "Run the C code in this page?");
    press(app, KEY_ESCAPE);
    assert_hides(app, "invalid");

    drop_path(app, folder_write(*state, "whole.txt",
                                "Sample Input\n" CHAIN
                                "Sample Output\nB 20\n\nSolution\n" RACE("if", ""))
                       .text);
    assert_string_equal(app_title(app), "whole.txt");
    assert_string_equal(app->judge.offer.puzzle->id, "race");
    quit(app);
}

TEST(nothing_is_called_right_until_the_search_is_over)
{
    App *app = launch(NULL, 0, 0);
    drop_text(app, RACE("while", "if (i == 0 && a == 1 && n == 1) cell = 0"));
    click_at(app, place_of_text(app, "race"));
    press(app, KEY_ENTER);
    while (!failure_exists(&app->judge.found) && app->judge.pass == NULL) {
        assert_hides(app, "Accepted");
        assert_hides(app, "No failure found");
        assert_null(find_text(app, "Right on this case"));
        assert_shows(app, "CHECKS");
        g_usleep(1000);
        pass_time(app, 0.02);
    }
    quit(app);
}

TEST(a_click_on_a_check_opens_its_case_and_leaves_no_pile)
{
    App *app = launch_with_pasted(RACE("if", ""));
    const size_t rows = library_row_count(&app->cases.library);
    for (int i = 0; i < 2; i++) {
        const char *check = i == 0 ? "Climbs a ladder" : "Slides down a snake";
        click_at(app, place_of_text(app, check));
        come_to_rest(app);
        assert_string_equal(app_title(app), check);
        assert_shows(app, "Right on this case");
    }
    click_at(app, place_of_text(app, "Meets a jump that ends on another"));
    come_to_rest(app);
    assert_string_equal(app_title(app), "Failing case");
    assert_int_equal(library_row_count(&app->cases.library), rows);
    quit(app);
}

TEST(the_smallest_window_has_both_boards_both_answers_and_the_input_to_copy)
{
    App *app = launch_with(CHAIN);
    drop_text(app, RACE("if", ""));
    choose_and_run(app, "race");
    assert_tidy_when_small(app);
    assert_shows(app, "EXPECTED B 20 YOURS B 10");
    assert_true(app->screen.scene.twin_offset > 0);
    assert_true(place_of_text(app, "By the rules").x < place_of_text(app, "Your program").x);
    assert_shows(app, "It moves B to cell 10.");

    Point on_twin = cell_on_screen(app, 9, 4);
    on_twin.x += app->screen.scene.twin_offset;
    point_at(app, on_twin);
    assert_int_equal(app->screen.scene.hovered, 4);

    click(app, COMMAND_COPY_INPUT);
    g_autofree char *input = app_take_requests(app).copy;
    assert_string_equal(input, CHAIN);
    quit(app);
}

TEST(what_a_leetcode_solution_prints_is_shown_beside_its_answer)
{
    App *app = launch_with("[[-1,-1],[-1,3]]\n");
    drop_text(app, "#include <stdio.h>\nint snakesAndLadders(int** board, int n, int* sizes) {\n"
                   "    printf(\"side %d\\n\", n);\n    return 7;\n}\n");
    choose_and_run(app, "shortest-matrix");
    assert_shows(app, "EXPECTED 1 YOURS 7 WHAT IT PRINTED side 2");
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_dropped_program_is_asked_about_then_named_and_a_save_runs_it_again),
        FOLDER_TEST(the_users_own_failure_stays_open_at_the_step_where_the_ghost_parts),
        FOLDER_TEST(an_unknown_bug_opens_at_its_own_lines_which_move_with_the_board),
        FOLDER_TEST(step_prints_win_over_the_recording),
        FOLDER_TEST(without_variables_its_lines_are_stepped_alone_and_prints_are_offered),
        FOLDER_TEST(a_file_that_is_read_and_a_common_accident_are_told),
        FOLDER_TEST(a_compile_error_is_shown_whole_until_a_save_mends_it),
        FOLDER_TEST(a_folder_of_programs_is_graded_and_a_row_opens_its_failure),
        FOLDER_TEST(the_class_table_is_saved_as_csv_but_never_over_a_program),
        cmocka_unit_test(pasted_code_is_asked_about_once_and_its_case_stays_open_while_it_fails),
        cmocka_unit_test(code_for_another_puzzle_and_code_in_a_page_are_asked_about_afresh),
        FOLDER_TEST(a_page_offers_its_code_with_or_without_a_sample),
        cmocka_unit_test(nothing_is_called_right_until_the_search_is_over),
        cmocka_unit_test(a_click_on_a_check_opens_its_case_and_leaves_no_pile),
        cmocka_unit_test(the_smallest_window_has_both_boards_both_answers_and_the_input_to_copy),
        cmocka_unit_test(what_a_leetcode_solution_prints_is_shown_beside_its_answer),
        FOLDER_TEST(a_missing_compiler_is_named),
        FOLDER_TEST(the_last_program_is_offered_at_the_next_start_but_not_run),
        FOLDER_TEST(a_sample_in_a_source_file_opens_and_only_code_is_offered),
        FOLDER_TEST(the_likeliest_puzzle_is_chosen_and_the_arrows_choose_another),
        FOLDER_TEST(a_program_is_asked_about_though_another_drop_follows),
        FOLDER_TEST(a_large_class_is_asked_about_with_the_puzzle_that_most_of_it_solves),
        FOLDER_TEST(a_student_who_sent_an_archive_has_a_row_that_says_so),
        FOLDER_TEST(a_mistake_on_the_command_line_is_played_as_the_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
