#include "play.h"

#include "serpentine/core/explanation.h"
#include "support/cases.h"

#define NO_CHAIN "[[5,4,-1],[8,6,1],[-1,-1,5]]\n"
#define CUT_OFF "[[1,1,-1],[2,1,1],[-1,1,1]]\n"
#define SNAKE_HELPS "2 1\n5 68\n27 92\n70 25\n"
#define TWO_BOARDS "2\n1\n3 90\n1\n99 4\n1\n7 100\n1\n5 4\n"

/* What `run` prints for all the cases of a text, or else the first error and its place. */
static void assert_gives(const char *text, const LoadOptions *options, const char *words)
{
    g_autoptr(GString) printed = g_string_new(NULL);
    Reader *reader = reader_open_string(text, options);
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        if (loaded.status != CASE_SOLVED) {
            g_string_append_printf(printed, "%zu:%zu: %s", loaded.error.line, loaded.error.column,
                                   loaded.error.message);
            break;
        }
        g_string_append_printf(printed, "%s\n", loaded.solution.answer);
        if (loaded.expected != NULL) {
            assert_string_equal(loaded.expected, loaded.solution.answer);
        }
    }
    reader_close(reader);
    assert_string_equal(printed->str, words);
}

static void assert_run(const char *text, const char *words)
{
    assert_gives(text, &default_load_options, words);
}

static void assert_strict(const char *text, const char *words)
{
    assert_gives(text, &(LoadOptions){.registry = default_load_options.registry, .strict = true},
                 words);
}

static void assert_explained(const char *text, const char *output, const char *sentence)
{
    const LoadOptions options = {.registry = default_load_options.registry, .joins_boards = true};
    Case loaded = reader_take_first(reader_open_string(text, &options));
    Trace trace;
    trace_init(&trace, &loaded.scenario);
    Explanation explanation;
    explanation_init(&explanation, &trace, output);
    assert_string_equal(explanation.sentence, sentence);
    explanation_free(&explanation);
    trace_free(&trace);
    case_free(&loaded);
}

TEST(a_throw_takes_one_jump_at_most)
{
    assert_ending(NO_CHAIN, "won", "2");
    assert_told(NO_CHAIN, 4, "It rests on the jump there");
    assert_true(game_shows(NO_CHAIN, "jump onto a jump"));
}

TEST(landing_on_a_cell_counts_though_the_pawn_has_rested_there)
{
    assert_ending("[[9,-1,-1],[-1,-1,-1],[-1,-1,7]]", "won", "1");
}

TEST(a_jump_must_be_taken_and_the_best_way_may_need_a_snake)
{
    assert_ending("1 1\n62 76\n88 18\n", "won", "16");
    assert_ending(SNAKE_HELPS, "won", "5");
    assert_true(game_shows(SNAKE_HELPS, "snake"));
}

TEST(the_search_takes_a_cell_a_step_and_then_the_pawn_moves)
{
    assert_state(NO_CHAIN, 0, "'position':1,'queue':[1],'throws':null");
    assert_state(NO_CHAIN, 1, "'position':1,'queue':[2,5,6,8],'throws':null");
    assert_state(NO_CHAIN, 2, "'position':1,'queue':[5,6,8,4],'throws':null");
    assert_state(NO_CHAIN, 4, "'position':5,'queue':[],'throws':2");
    assert_told(
        NO_CHAIN, 3,
        "rests elsewhere: 6 → 8, 7 → 5, 8 → 4. Already reached: 8, 5, 4. New, in 2 throws: 9.");
}

TEST(the_six_cells_that_cut_off_the_goal_are_shaded)
{
    assert_ending(CUT_OFF, "cut off", "-1");
    assert_told(CUT_OFF, 2, "Cells 3 to 8 all lead back");
    Case loaded = playable_case(CUT_OFF);
    Trace trace;
    trace_init(&trace, &loaded.scenario);
    for (Cell cell = 1; cell <= 9; cell++) {
        assert_int_equal(trace_layer(&trace, EVENT_SHADE, cell, trace.count) == SHADE_BLOCKING,
                         cell >= 3 && cell <= 8);
    }
    assert_int_equal(trace_layer(&trace, EVENT_SHADE, 3, 1), SHADE_PASSED);
    assert_int_equal(trace_layer(&trace, EVENT_LABEL, 1, 0), 0);
    assert_int_equal(trace_layer(&trace, EVENT_LABEL, 2, 1), 1);
    trace_free(&trace);
    case_free(&loaded);
}

TEST(for_odd_n_the_goal_is_at_the_top_right)
{
    Case loaded = playable_case(NO_CHAIN);
    const Scenario *scenario = &loaded.scenario;
    assert_string_equal(scenario->puzzle->cell_alias(scenario, 1).text, "[2][0]");
    assert_string_equal(scenario->puzzle->cell_alias(scenario, 4).text, "[1][2]");
    assert_string_equal(scenario->puzzle->cell_alias(scenario, 9).text, "[0][2]");
    case_free(&loaded);
}

TEST(a_matrix_is_read_as_people_paste_it)
{
    assert_run("board = " NO_CHAIN, "2\n");
    assert_run("# mine\nboard = [\n  [5, 4, -1],\n  [8, 6, 1],\n  [-1, -1, 5],\n]\n", "2\n");
    assert_run("```\n[[5,4,-1],\n [8,6,1],\n [-1,-1,5]]\n```\n", "2\n");
    assert_run("Input\nboard =\n" NO_CHAIN "Output\n2\n", "2\n");
    assert_run("Example 1:\n\nInput: board = " NO_CHAIN "Output: 2\nExplanation:\nThrow 2 and 4.\n"
               "Example 2:\n\nInput: board = " CUT_OFF "Output: -1\n",
               "2\n-1\n");
}

TEST(a_bad_matrix_is_refused_at_its_fault)
{
    assert_run("[[-1,-1],[-1,3]", "1:16: expected ',' or ']', but the text ends here");
    assert_run("[[-1,-1],[-1,x]]", "1:14: expected a cell, or -1, but found 'x'");
    assert_run("[[-1,-1],\n[-1,3,4]]", "2:1: row [1] has 3 numbers, but row [0] has 2");
    assert_run("[[-1,-1]]", "1:1: the board must be square, but has 1 row of 2");
    assert_run("[[-1]]", "1:1: the board needs 2 rows at least");
    assert_run("[[5,-1],[-1,3]]",
               "1:3: cell 5 is off the board, whose cells start at 1 and end at 4");
}

TEST(each_board_of_a_batch_is_a_case_in_either_form)
{
    assert_run(TWO_BOARDS, "3\n1\n");
    assert_run("2\n1,1\n3,90\n99,4\n2,1\n7,100 20,30\n5,4\n", "3\n1\n");
    assert_run(
        "Sample Input\n\n2\n\n1\n3 90\n1\n99 4\n\n1\n7 100\n1\n5 4\n\nSample Output\n\n3\n1\n",
        "3\n1\n");
}

TEST(a_board_without_the_count_of_boards_is_no_race)
{
    assert_run("1\n3 20\n1\n5 4\n",
               "1:1: this board of shortest-batch lacks T, the number of boards");
    assert_run("1\n3 20\n2\n5 4\n", "A 5\n");
}

TEST(a_miscounted_list_is_refused_where_it_goes_wrong)
{
    assert_run("2 1\n5 68\n70 25\n", "3:1: expected ladder 2 of 2, but 70 to 25 leads down");
    assert_run("2\n1\n3 90\n1\n99 4\n2\n7 100\n1\n5 4\n",
               "3\n8:2: expected ladder 2 of 2, but the line ends here");
}

TEST(strict_holds_each_form_to_its_own_statement)
{
    assert_strict(NO_CHAIN, "2\n");
    assert_strict("[[-1,3],[-1,2]]\n", "1\n");
    assert_strict("[[2,-1],[-1,3]]\n", "1:3: the statement lets no jump start on cell 4");
    assert_strict(SNAKE_HELPS, "5\n");
    assert_strict("1 1\n7 100\n5 4\n", "2:1: the statement lets no jump end on cell 100");
    assert_strict("1 0\n7 90\n",
                  "1:1: the number of snakes is 0, but the statement allows 1 to 15");
    assert_strict("1 6\n2 3\n21 4\n22 5\n23 6\n24 7\n25 8\n26 9\n",
                  "1:1: the goal is cut off, but the statement promises a way to it");
    assert_strict(TWO_BOARDS, "3\n1\n");
    assert_strict(
        "1\n1\n7 90\n1\n90 4\n",
        "5:1: the statement lets no two jumps share a cell, but two share 90, on lines 3 and 5");
}

TEST(a_wrong_answer_is_set_against_the_best_way)
{
    assert_explained(SNAKE_HELPS, "7", "It claims 7 throws, but there is a way of 5.");
    assert_explained(SNAKE_HELPS, "4", "It claims 4 throws, but no way takes fewer than 5.");
    assert_explained(NO_CHAIN, "-1",
                     "It claims that the goal is cut off, but there is a way of 2 throws.");
    assert_explained(CUT_OFF, "0",
                     "It claims 0 throws, but the goal is cut off, so the answer is -1.");
    assert_explained(CUT_OFF, "inf", "It prints 'inf', which is not a number of throws.");
    assert_explained(TWO_BOARDS, "4\n1", "It prints '4' for board 1, whose answer is 3.");
    assert_explained(TWO_BOARDS, "3", "It prints no answer for board 2.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_takes_one_jump_at_most),
        cmocka_unit_test(landing_on_a_cell_counts_though_the_pawn_has_rested_there),
        cmocka_unit_test(a_jump_must_be_taken_and_the_best_way_may_need_a_snake),
        cmocka_unit_test(the_search_takes_a_cell_a_step_and_then_the_pawn_moves),
        cmocka_unit_test(the_six_cells_that_cut_off_the_goal_are_shaded),
        cmocka_unit_test(for_odd_n_the_goal_is_at_the_top_right),
        cmocka_unit_test(a_matrix_is_read_as_people_paste_it),
        cmocka_unit_test(a_bad_matrix_is_refused_at_its_fault),
        cmocka_unit_test(each_board_of_a_batch_is_a_case_in_either_form),
        cmocka_unit_test(a_board_without_the_count_of_boards_is_no_race),
        cmocka_unit_test(a_miscounted_list_is_refused_where_it_goes_wrong),
        cmocka_unit_test(strict_holds_each_form_to_its_own_statement),
        cmocka_unit_test(a_wrong_answer_is_set_against_the_best_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
