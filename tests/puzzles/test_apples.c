#include "play.h"

#include "support/cases.h"

/* Three apples fill a board of four cells, and the head comes round to the tail. */
#define FULL_CIRCLE "2\n3\n2 1\n2 2\n1 2\n3\n1 D\n2 D\n3 D\n"

/* With one apple fewer, the tail is always a second ahead. */
#define CLOSE_CIRCLE "2\n2\n1 2\n2 2\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n"

TEST(the_answer_counts_the_second_that_ends_the_game)
{
    const char *text = "3\n0\n1\n9 L\n";
    assert_state(text, 0, "'row':1,'col':1,'heading':'E','length':1");
    assert_ending(text, "edge", "3");
    assert_told(text, 3, "Second 3: the head meets the edge.");
}

TEST(a_turn_comes_after_the_move_of_its_second)
{
    const char *text = "5\n0\n2\n2 D\n5 L\n";
    assert_state(text, 2, "'row':1,'col':3,'heading':'S','length':1");
    assert_told(text, 2, "goes east to (1, 3). Then it turns right, to face south.");
    assert_state(text, 5, "'row':4,'col':3,'heading':'E','length':1");
    assert_ending(text, "edge", "8");
}

TEST(the_tails_cell_kills)
{
    assert_ending(FULL_CIRCLE, "self", "4");
    assert_true(game_shows(FULL_CIRCLE, "own tail"));
    assert_told(FULL_CIRCLE, 4, "the tail has not left yet");
}

TEST(an_apple_is_eaten_once)
{
    assert_state(CLOSE_CIRCLE, 6, "'row':2,'col':2,'heading':'S','length':3");
    assert_ending(CLOSE_CIRCLE, "edge", "7");
    assert_true(game_shows(CLOSE_CIRCLE, "where an apple was"));
    assert_true(game_shows(CLOSE_CIRCLE, "chasing the tail"));
}

TEST(a_turn_may_lie_any_time_after_the_end)
{
    assert_ending("4\n0\n1\n2000000000 D\n", "edge", "4");
}

TEST(a_repeated_apple_is_one_apple)
{
    const char *text = "4\n2\n1 2\n1 2\n1\n9 L\n";
    assert_noted(text, "(1, 2) is repeated");
    assert_state(text, 3, "'row':1,'col':4,'heading':'E','length':2");
}

static void assert_refused(const char *text, size_t line, const char *words)
{
    Case loaded = case_from_text(text);
    assert_int_equal(loaded.status, CASE_REFUSED);
    assert_contains(loaded.error.message, words);
    assert_int_equal(loaded.error.line, line);
    case_free(&loaded);
}

TEST(a_bad_game_is_refused_at_its_line)
{
    assert_refused("4\n1\n1 1\n1\n2 D\n", 3, "where the snake starts");
    assert_refused("4\n1\n2 5\n1\n2 D\n", 3, "an apple's column");
    assert_refused("4\n1\n0 2\n1\n2 D\n", 3, "an apple's row");
    assert_refused("4\n0\n1\n0 D\n", 4, "seconds count from 1");
    assert_refused("4\n0\n2\n2 D\n2 L\n", 5, "two turns at time 2");
    assert_refused("4\n0\n2\n2 D\n3 R\n", 5, "L or D");
    assert_refused("1001\n0\n1\n2 D\n", 1, "the limit is 1,000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answer_counts_the_second_that_ends_the_game),
        cmocka_unit_test(a_turn_comes_after_the_move_of_its_second),
        cmocka_unit_test(the_tails_cell_kills),
        cmocka_unit_test(an_apple_is_eaten_once),
        cmocka_unit_test(a_turn_may_lie_any_time_after_the_end),
        cmocka_unit_test(a_repeated_apple_is_one_apple),
        cmocka_unit_test(a_bad_game_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
