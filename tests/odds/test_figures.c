/* Published figures, and boards that can be worked out on paper. */
#include "boards.h"

#include <math.h>

TEST(the_classic_board_has_its_published_figures)
{
    Odds odds = odds_of_case(
        first_case(reader_open_file(CASES_DIR "/rules/race-classic.in", &default_load_options)));
    assert_true(odds.finish_chance == 1);
    assert_near(odds.mean.value, 39.2251223082L, 5e-11L);
    assert_int_equal(odds.shortest_count, 7);
    assert_figure(odds.mode, 22);
    assert_figure(odds.median, 32);
    assert_near(odds.wins[0].value, 0.5079115939L, 5e-11L);
    assert_near(odds.wins[1].value, 1 - 0.5079115939L, 5e-11L);
    odds_free(&odds);
}

/* Three hops from the goal, games of 1, 2 and 3 throws come in 24, 11 and 1 cases of 36. */
TEST(an_empty_two_by_two_board_takes_three_throws_at_most)
{
    Odds odds = odds_of_text("2 2\n* *\n* *\n1\n");
    assert_figure(odds.mean, 49.0L / 36);
    assert_figure(odds.deviation, sqrtl(77 * 36 - 49 * 49) / 36);
    assert_figure(odds.median, 1);
    assert_figure(odds.mode, 1);
    assert_figure(odds.cells[0].visits, 1);
    assert_figure(odds.cells[1].visits, 1.0L / 6);
    assert_figure(odds.cells[2].visits, 7.0L / 36);

    const Chart chart = odds_chart(&odds, 10);
    assert_int_equal(chart.count, 3);
    assert_near(chart.chances[1], 11.0L / 36, ROUNDING);
    assert_near(chart.tallest, 24.0L / 36, ROUNDING);
    assert_true(chart.first == 1 && chart.width == 1 && chart.beyond == 0);
    odds_free(&odds);
}

TEST(waiting_for_one_face_is_geometric)
{
    Odds odds = odds_of_race("# goal: 9\n# players: 3\n", "1 0\n2 0\n3 0\n4 0\n5 0\n6 9\n");
    assert_figure(odds.mean, 6);
    assert_figure(odds.deviation, sqrtl(30));
    assert_figure(odds.median, 4);
    assert_figure(odds.mode, 1);
    assert_string_equal(odds.shortest, "6");
    assert_figure(odds.wins[0], 36.0L / 91);
    assert_figure(odds.wins[1], 30.0L / 91);
    assert_figure(odds.wins[2], 25.0L / 91);
    assert_figure(odds.no_winner, 0);
    assert_figure(odds.cells[0].visits, 6);
    assert_figure(odds.cells[3].taken, 1);
    odds_free(&odds);
}

TEST(each_link_of_a_chain_is_counted_and_each_cell_on_it_visited)
{
    static const char jumps[] = "1 2\n2 3\n3 4\n4 5\n5 6\n6 9\n";
    Odds odds = odds_of_race("# goal: 9\n", jumps);
    for (Cell cell = 1; cell <= 6; cell++) {
        assert_figure(odds.cells[cell].taken, cell / 6.0L);
        assert_figure(odds.cells[cell].visits, cell / 6.0L);
    }
    assert_int_equal(odds.cells[6].jump, 9);
    assert_int_equal(odds.cells[7].jump, NO_CELL);
    odds_free(&odds);

    odds = odds_of_race("# goal: 9\n# chain: no\n", jumps);
    assert_figure(odds.cells[2].taken, 1.0L / 6);
    assert_figure(odds.cells[2].visits, 2.0L / 6);
    odds_free(&odds);
}

TEST(a_throw_that_leaves_the_pawn_standing_is_no_visit)
{
    Odds odds = odds_of_race("# goal: 9\n# overshoot: stay\n", "1 8\n2 8\n3 8\n4 8\n5 8\n6 8\n");
    assert_figure(odds.mean, 7);
    assert_figure(odds.cells[8].visits, 1);
    odds_free(&odds);
}

TEST(a_game_of_certain_length_has_no_deviation)
{
    Odds odds = odds_of_race("# goal: 9\n", "1 8\n2 8\n3 8\n4 8\n5 8\n6 8\n");
    assert_figure(odds.mean, 2);
    assert_figure(odds.deviation, 0);
    assert_figure(odds.wins[0], 1);
    assert_figure(odds.wins[1], 0);
    odds_free(&odds);
}

TEST(a_tie_gives_the_shorter_mode_and_exactly_half_is_enough_for_the_median)
{
    Odds odds = odds_of_race("# goal: 9\n", "1 8\n2 8\n3 8\n4 9\n5 9\n6 9\n");
    assert_figure(odds.mode, 1);
    assert_figure(odds.median, 1);
    assert_figure(odds.deviation, 0.5L);
    odds_free(&odds);
}

/* The textbook moments of the wait for a run of k successes, with p = 1/6. */
TEST(the_wait_for_a_run_of_sixes_is_right_however_long_it_is)
{
    static const int runs[] = {2, 5, 10, 40, MOST_SIXES};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        Odds odds = odds_of_sixes(runs[i], 1);
        const long double scale = powl(6, runs[i]) * 6 / 5;
        assert_figure(odds.mean, scale - 6.0L / 5);
        assert_figure(odds.deviation, scale * sqrtl(1 - (2 * runs[i] + 1 + 0.24L / scale) / scale));
        assert_int_equal(odds.shortest_count, runs[i]);
        assert_figure(odds.cells[1].taken, powl(6, runs[i] - 1));
        odds_free(&odds);
    }
}

TEST(an_astronomic_game_is_exponential_and_fair_to_all_players)
{
    Odds odds = odds_of_sixes(MOST_SIXES, 8);
    assert_figure(odds.median, odds.mean.value * logl(2));
    assert_figure(odds.wins[0], 0.125L);
    assert_figure(odds.wins[7], 0.125L);

    const Chart chart = odds_chart(&odds, 50);
    assert_in_range(chart.count, 20, 50);
    assert_near(chart.chances[0], -expm1l(-chart.width / odds.mean.value), 1e-14L);
    assert_near(chart.beyond, expl(-chart.width * (Real)chart.count / odds.mean.value), 1e-14L);
    odds_free(&odds);
}

/* A run of k sixes ends on throw k with chance p^k, and on any later one with at most q p^k. */
TEST(a_clear_peak_is_the_mode_even_of_an_astronomic_game)
{
    Odds odds = odds_of_sixes(10, 2);
    assert_figure(odds.mode, 10);
    odds_free(&odds);
    odds = odds_of_sixes(MOST_SIXES, 2);
    assert_figure(odds.mode, MOST_SIXES);
    odds_free(&odds);
}

/* The chance of no run of six sixes obeys s(n) = s(n - 1) - q p^6 s(n - 7). */
TEST(a_median_deep_in_the_tail_is_the_exact_throw)
{
    long double recent[7] = {1, 1, 1, 1, 1, 1, 1 - powl(6, -6)};
    int throws = 6;
    while (recent[throws % 7] > 0.5L) {
        throws++;
        recent[throws % 7] = recent[(throws - 1) % 7] - 5 * powl(6, -7) * recent[throws % 7];
    }
    Odds odds = odds_of_sixes(6, 2);
    assert_true(odds.lengths.count < (size_t)throws);
    assert_figure(odds.median, throws);
    odds_free(&odds);
}

TEST(figures_read_well_at_every_size)
{
    assert_string_equal(real_text(39.2251L).text, "39.23");
    assert_string_equal(real_text(32).text, "32");
    assert_string_equal(real_text(12345.6L).text, "12,346");
    assert_string_equal(real_text(1.0L / 24).text, "0.0417");
    assert_string_equal(real_text(1.23e31L).text, "1.2e+31");
#if REAL_IS_WIDE
    assert_string_equal(real_text(2.46e324L).text, "2.5e+324");
#endif
    assert_string_equal(quantity_text((Quantity){.kind = QUANTITY_NONE}).text, "none");
    assert_string_equal(quantity_text(quantity_of(INFINITY)).text, "out of reach");
    assert_string_equal(chance_text(0.507911L).text, "50.79%");
    assert_string_equal(chance_text(1).text, "100%");
    assert_string_equal(chance_text(1 - 1e-9L).text, ">99.99%");
    assert_string_equal(chance_text(1.2e-11L).text, "1.2e-09%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_board_has_its_published_figures),
        cmocka_unit_test(an_empty_two_by_two_board_takes_three_throws_at_most),
        cmocka_unit_test(waiting_for_one_face_is_geometric),
        cmocka_unit_test(each_link_of_a_chain_is_counted_and_each_cell_on_it_visited),
        cmocka_unit_test(a_throw_that_leaves_the_pawn_standing_is_no_visit),
        cmocka_unit_test(a_game_of_certain_length_has_no_deviation),
        cmocka_unit_test(a_tie_gives_the_shorter_mode_and_exactly_half_is_enough_for_the_median),
        cmocka_unit_test(the_wait_for_a_run_of_sixes_is_right_however_long_it_is),
        cmocka_unit_test(an_astronomic_game_is_exponential_and_fair_to_all_players),
        cmocka_unit_test(a_clear_peak_is_the_mode_even_of_an_astronomic_game),
        cmocka_unit_test(a_median_deep_in_the_tail_is_the_exact_throw),
        cmocka_unit_test(figures_read_well_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
