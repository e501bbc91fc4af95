/* First wrong steps, on games that are worked out by hand. */
#include "serpentine/judge/ghost.h"

#include "support/cases.h"
#include "support/testing.h"

/* A is bitten from 5 back to 2, B walks to 3, and A goes on to 8. */
static const char race[] = "1\n5 2\n3\n5 3 6\n";

/* The head goes from (2, 0) to (1, 0), (1, 1) and (1, 2), and then meets the edge. */
static const char snake[] = "3 3 2 0 1\n...\n...\n...\n1 R\n";

/* Counted from 0, the pawn rests on places 1 and 4, and the goal is 5. */
static const char zigzag[] = "2 3\n* * *\n* * *\n1 3 6\n";

/* One throw reaches 3 to 7, and 8 by the ladder on 2. The goal, 9, takes two. */
static const char shortest[] = "[[-1,-1,-1],[-1,-1,-1],[-1,8,-1]]\n";

static WrongStep wrong_step(const char *text, const char *prints)
{
    Case loaded = playable_case(text);
    Attempt attempt = {.verdict = VERDICT_WA, .output = g_strdup(""), .prints = g_strdup(prints)};
    g_autoptr(Ghost) ghost = ghost_of_prints(&loaded.scenario, 0, &attempt);
    const WrongStep wrong = ghost == NULL ? (WrongStep){0} : ghost->first_wrong;
    attempt_free(&attempt);
    case_free(&loaded);
    return wrong;
}

TEST(prints_that_agree_have_no_wrong_step)
{
    assert_int_equal(wrong_step(race, NULL).step, 0);
    assert_int_equal(wrong_step(race, "@ 2\n@ 3\r\n@Override\n@ 8\n").step, 0);
    assert_int_equal(wrong_step(race, "@ 0\n@ 2\n@ 3\n@ 8\n").step, 0);
}

TEST(a_wrong_line_a_missing_one_and_one_too_many_all_differ)
{
    assert_int_equal(wrong_step(race, "@ 2\n@ 4\n@ 8\n").step, 2);
    assert_int_equal(wrong_step(race, "@ 2\n@ 3\n").step, 3);
    assert_int_equal(wrong_step(race, "@ 2\n@ 3\n@ 8\n@ 9\n").step, 4);
    assert_int_equal(wrong_step(race, "@ 3\n@ 4\n@ 9\n").step, 1);
    assert_int_equal(wrong_step(race, "@ -99999999999999999999999\n").step, 1);
}

TEST(an_open_rule_is_read_as_the_program_reads_it)
{
    static const char overshoot[] = "1\n1 98\n4\n1 2 3 4\n";
    assert_int_equal(wrong_step(overshoot, "@ 98\n@ 2\n@ 101\n").step, 0);
    assert_int_equal(wrong_step(overshoot, "@ 98\n@ 2\n@ 98\n@ 7\n").step, 4);
}

TEST(counting_starts_wherever_it_agrees_longer)
{
    assert_int_equal(wrong_step(snake, "@ 2 1\n@ 2 2\n@ 2 3\n").step, 0);
    assert_string_equal(
        wrong_step(snake, "@ 2 1\n@ 1 1\n").sentence,
        "In tick 1 the program goes to (0, 0), but by the rules the head goes to (1, 1).");
    assert_int_equal(wrong_step(zigzag, "@ 1\n@ 3\n").step, 2);
    assert_int_equal(wrong_step(zigzag, "@ 2\n@ 6\n").step, 2);
    assert_int_equal(wrong_step(zigzag, "@ 2 2\n@ 1 2\n@ 1 1\n").step, 0);
    assert_int_equal(wrong_step(zigzag, "@ 1\n@ 4\n@ 10\n").step, 0);
}

TEST(a_blocked_step_needs_no_line_but_may_not_move)
{
    assert_int_equal(wrong_step(snake, "@ 1 0\n@ 1 1\n@ 1 2\n").step, 0);
    assert_int_equal(wrong_step(snake, "@ 1 0\n@ 1 1\n@ 1 2\n@ 1 2\n").step, 0);
    assert_int_equal(wrong_step(snake, "@ 1 0\n@ 1 1\n@ 1 2\n@ 1 3\n").step, 4);
}

TEST(a_search_may_print_its_cells_in_any_order)
{
    assert_int_equal(wrong_step(shortest, "@ 9 2\n@ 7 1\n@ 6 1\n@ 5 1\n@ 4 1\n@ 3 1\n@ 8 1\n").step,
                     0);
    assert_int_equal(
        wrong_step(shortest, "@ 0 0\n@ 7 1\n@ 2 1\n@ 3 1\n@ 4 1\n@ 5 1\n@ 6 1\n@ 8 2\n").step, 0);
    assert_string_equal(
        wrong_step(shortest, "@ 1 0\n@ 3 1\n@ 4 1\n@ 5 1\n@ 6 1\n@ 7 1\n@ 9 3\n@ 8 2\n").sentence,
        "The program reaches cell 8 in 2 throws, but by the rules the pawn rests there in 1 throw "
        "(step 1).");
    assert_contains(
        wrong_step(shortest, "@ 1 0\n@ 8 1\n@ 3 1\n@ 4 1\n@ 5 1\n@ 6 1\n@ 9 2\n").sentence,
        "never reaches cell 7");
}

TEST(a_map_gives_the_ghost_its_way)
{
    Case loaded = playable_case(snake);
    Trace right;
    trace_init(&right, &loaded.scenario);
    g_autoptr(Ghost) ghost = ghost_of_answer(&right, "***\n*..\n*..\n");
    assert_int_equal(ghost->first_wrong.step, 2);
    assert_int_equal(ghost->trace.count, 4);
    assert_int_equal(ghost->trace.steps[3].to, 2);
    assert_int_equal(trace_layer(&ghost->trace, EVENT_COVER, 1, 4), 3);
    trace_free(&right);
    case_free(&loaded);
}

static WrongStep wrong_step_of_mistake(const char *text, const char *id)
{
    Case loaded = playable_case(text);
    g_autoptr(Ghost) ghost = ghost_of_mistakes(
        &loaded.scenario, mistakes_only(mistake_find(loaded.scenario.puzzle, id)));
    case_free(&loaded);
    return ghost->first_wrong;
}

TEST(a_mistake_parts_from_the_rules_where_it_first_matters)
{
    assert_int_equal(wrong_step_of_mistake(snake, "turns-late").step, 2);
    assert_int_equal(wrong_step_of_mistake(race, "names-trailer").step, 0);
    assert_contains(wrong_step_of_mistake(race, "b-first").sentence, "moves B to cell 2, but");
    assert_contains(
        wrong_step_of_mistake("2 1 0 0 2\n.\n.\n1 R\n2 R\n", "waits-when-blocked").sentence,
        "In tick 1 the program plays on, but by the rules the game has ended on (0, 0).");
}

TEST(a_jump_that_is_left_from_the_board_before_is_told)
{
    LoadOptions options = default_load_options;
    options.joins_boards = true;
    Case loaded = reader_take_first(
        reader_open_string("2\n1\n13 97\n1\n89 7\n1\n17 20\n1\n62 1\n", &options));
    g_autoptr(Ghost) ghost = ghost_of_mistakes(
        &loaded.scenario, mistakes_only(mistake_find(loaded.scenario.puzzle, "keeps-jumps")));
    assert_contains(ghost->first_wrong.sentence, "It still has the jump from 13 to 97");
    case_free(&loaded);
}

static Story story_of_prints(const char *text, const char *prints, size_t step)
{
    Case loaded = playable_case(text);
    Attempt attempt = {.verdict = VERDICT_WA, .output = g_strdup(""), .prints = g_strdup(prints)};
    g_autoptr(Ghost) ghost = ghost_of_prints(&loaded.scenario, 0, &attempt);
    Trace right;
    trace_init(&right, &loaded.scenario);
    right.ghost = &ghost->trace;
    const Story story = ghost_story(&right, step);
    trace_free(&right);
    attempt_free(&attempt);
    case_free(&loaded);
    return story;
}

TEST(a_ghost_tells_its_own_steps_and_where_its_game_ends)
{
    static const char four[] = "@ 5\n@ 3\n@ 11\n@ 9\n";
    assert_string_equal(story_of_prints(race, four, 0).action, "It starts on cell 0.");
    assert_string_equal(story_of_prints(race, four, 1).action, "It moves A to cell 5.");
    assert_string_equal(story_of_prints(race, four, 1).result, "");
    assert_string_equal(story_of_prints(race, four, 3).result, "Its game goes on.");
    assert_string_equal(story_of_prints(race, four, 4).result, "Its game ends.");
    assert_string_equal(story_of_prints(race, "@ 5\n", 2).action, "Its game is over.");
    assert_string_equal(story_of_prints(snake, "@ 1 0\n@ 0 0\n", 2).action, "It goes to (0, 0).");
}

/* In second 1 it goes to (1, 2), and then its list of directions has no place for the turn. */
TEST(a_ghost_that_crashes_on_a_turn_has_made_the_move_before_it)
{
    Case loaded = playable_case("3\n0\n1\n1 L\n");
    const size_t mistake = mistake_find(loaded.scenario.puzzle, "negative-direction");
    g_autoptr(Ghost) ghost = ghost_of_mistakes(&loaded.scenario, mistakes_only(mistake));
    assert_int_not_equal(ghost->first_wrong.step, 1);
    case_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_that_crashes_on_a_turn_has_made_the_move_before_it),
        cmocka_unit_test(prints_that_agree_have_no_wrong_step),
        cmocka_unit_test(a_wrong_line_a_missing_one_and_one_too_many_all_differ),
        cmocka_unit_test(an_open_rule_is_read_as_the_program_reads_it),
        cmocka_unit_test(counting_starts_wherever_it_agrees_longer),
        cmocka_unit_test(a_blocked_step_needs_no_line_but_may_not_move),
        cmocka_unit_test(a_search_may_print_its_cells_in_any_order),
        cmocka_unit_test(a_map_gives_the_ghost_its_way),
        cmocka_unit_test(a_mistake_parts_from_the_rules_where_it_first_matters),
        cmocka_unit_test(a_jump_that_is_left_from_the_board_before_is_told),
        cmocka_unit_test(a_ghost_tells_its_own_steps_and_where_its_game_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
