/* Boards that cannot always be finished, and figures that cannot be had. */
#include "boards.h"

#include <math.h>

#define WALL "11 10\n12 10\n13 10\n14 10\n15 10\n16 10\n"

static void assert_cells(const Trouble *trouble, Cell first, Cell last)
{
    assert_int_equal(trouble->cell_count, last - first + 1);
    assert_int_equal(trouble->cells[0], first);
    assert_int_equal(trouble->cells[last - first], last);
}

TEST(six_snakes_in_a_row_make_a_board_unfinishable)
{
    Odds odds = odds_of_race("", WALL);
    assert_true(odds.finish_chance == 0);
    assert_null(odds.shortest);
    assert_int_equal(odds.mean.kind, QUANTITY_NONE);
    assert_int_equal(odds.finished_mean.kind, QUANTITY_NONE);
    assert_int_equal(odds.median.kind, QUANTITY_NONE);
    assert_int_equal(odds.mode.kind, QUANTITY_NONE);
    assert_figure(odds.wins[0], 0);
    assert_figure(odds.no_winner, 1);
    assert_int_equal(odds_chart(&odds, 10).count, 0);
    assert_cells(&odds.troubles[TROUBLE_NO_FINISH], 10, 10);
    assert_cells(&odds.troubles[TROUBLE_TRAP], 10, 16);
    assert_string_equal(odds.troubles[TROUBLE_TRAP].sentence,
                        "In 100% of games the pawn is trapped for ever on cells 10 to 16.");
    assert_figure(odds.cells[2].visits, 7.0L / 36);
    assert_int_equal(odds.cells[11].taken.kind, QUANTITY_NONE);
    odds_free(&odds);
}

TEST(a_trapped_pawn_lets_the_others_play_on)
{
    Odds odds = odds_of_race("", "1 10\n2 10\n3 99\n4 99\n5 99\n6 98\n" WALL);
    assert_near(odds.finish_chance, 2.0L / 3, ROUNDING);
    assert_int_equal(odds.mean.kind, QUANTITY_NONE);
    assert_int_equal(odds.deviation.kind, QUANTITY_NONE);
    assert_figure(odds.finished_mean, 1.25L);
    assert_figure(odds.median, 1);
    assert_figure(odds.wins[0], 1.0L / 2 + 1.0L / 12);
    assert_figure(odds.wins[1], 1.0L / 4 + 1.0L / 18);
    assert_figure(odds.no_winner, 1.0L / 9);
    assert_int_equal(odds.troubles[TROUBLE_NO_FINISH].cell_count, 0);
    odds_free(&odds);
}

TEST(a_loop_ends_the_game_for_everyone)
{
    Odds odds = odds_of_race("", "1 50\n50 51\n51 50\n2 0\n3 0\n4 0\n5 0\n6 99\n");
    assert_near(odds.finish_chance, 0.5L, ROUNDING);
    assert_figure(odds.wins[0], 0.3L);
    assert_figure(odds.wins[1], 0.2L);
    assert_figure(odds.no_winner, 0.5L);
    assert_figure(odds.finished_mean, 3);
    assert_cells(&odds.troubles[TROUBLE_LOOP], 50, 51);
    assert_int_equal(odds.troubles[TROUBLE_TRAP].cell_count, 0);
    assert_figure(odds.cells[1].taken, 0.5L);
    assert_int_equal(odds.cells[50].taken.kind, QUANTITY_NONE);
    odds_free(&odds);
}

TEST(when_half_of_all_games_finish_the_median_is_the_longest_of_them)
{
    Odds odds = odds_of_race("", "1 10\n2 10\n3 10\n4 99\n5 99\n6 98\n" WALL);
    assert_figure(odds.median, 2);
    odds_free(&odds);
    odds = odds_of_race("", "1 10\n2 0\n3 0\n4 0\n5 0\n6 99\n" WALL);
    assert_int_equal(odds.median.kind, QUANTITY_NONE);
    odds_free(&odds);
}

TEST(each_trap_is_found_but_not_the_cells_that_lead_to_it)
{
    Odds odds = odds_of_race("", "1 30\n" WALL "41 40\n42 40\n43 40\n44 40\n45 40\n46 40\n");
    assert_contains(odds.troubles[TROUBLE_TRAP].sentence, "cells 10 to 16, 40 to 46.");
    assert_figure(odds.cells[30].visits, 1.0L / 6);
    odds_free(&odds);
}

TEST(trouble_that_no_pawn_can_reach_is_none)
{
    Odds odds = odds_of_race("", "1 99\n2 99\n3 99\n4 99\n5 99\n6 99\n50 51\n51 50\n" WALL);
    assert_true(odds.finish_chance == 1);
    assert_figure(odds.mean, 1);
    assert_figure(odds.cells[50].visits, 0);
    assert_int_equal(odds.troubles[TROUBLE_LOOP].cell_count, 0);
    odds_free(&odds);
}

/* Adds a stretch that only `sixes` sixes in a row get through; other throws lead to `miss`. */
static void add_gauntlet(GString *jumps, Cell start, int sixes, Cell miss)
{
    for (int hop = 1; hop < 6 * sixes; hop++) {
        if (hop % 6 != 0) {
            g_string_append_printf(jumps, "%d %d\n", start + hop, miss);
        }
    }
}

TEST(the_rarest_trouble_still_keeps_the_finish_from_being_certain)
{
    g_autoptr(GString) jumps = g_string_new(NULL);
    add_gauntlet(jumps, 0, 40, 300);
    g_string_append(jumps, "240 250\n250 240\n");
    Odds odds = odds_of_race("# goal: 300\n", jumps->str);
    assert_true((double)odds.finish_chance < 1);
    assert_figure(quantity_of(odds.troubles[TROUBLE_LOOP].chance), powl(6, -40));
    assert_int_equal(odds.mean.kind, QUANTITY_NONE);
    odds_free(&odds);
}

TEST(a_game_too_long_for_a_double_is_right_or_out_of_reach)
{
    const QuantityKind kind = REAL_IS_WIDE ? QUANTITY_KNOWN : QUANTITY_OUT_OF_REACH;
    Odds odds = odds_of_sixes(416, 2);
    assert_true(odds.finish_chance == 1);
    assert_int_equal(odds.shortest_count, 416);
    assert_int_equal(odds.troubles[TROUBLE_TRAP].cell_count, 0);
    const Quantity figures[] = {odds.mean, odds.deviation, odds.median,
                                odds.mode, odds.wins[1],   odds.cells[1].taken};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        assert_int_equal(figures[i].kind, kind);
    }
    assert_int_equal(odds_chart(&odds, 10).count > 0, REAL_IS_WIDE);
    odds_free(&odds);
}

TEST(trouble_too_rare_for_a_double_is_still_found)
{
    g_autoptr(GString) jumps = g_string_new(NULL);
    add_gauntlet(jumps, 0, 416, 2500);
    g_string_append(jumps, "2496 2497\n2497 2496\n");
    Odds odds = odds_of_race("# goal: 2500\n", jumps->str);
    assert_cells(&odds.troubles[TROUBLE_LOOP], 2496, 2497);
    assert_contains(odds.troubles[TROUBLE_LOOP].sentence,
                    REAL_IS_WIDE ? "In 1.9e-322% of games" : "In a part of games");
    assert_string_equal(chance_text(odds.finish_chance).text,
                        REAL_IS_WIDE ? ">99.99%" : "out of reach");
    assert_int_equal(odds.mean.kind, QUANTITY_NONE);
    odds_free(&odds);
}

/* Two stretches, one after the other, which the pawn never falls back between. */
static Odds odds_of_two_waits(int first, int second)
{
    g_autoptr(GString) jumps = g_string_new(NULL);
    add_gauntlet(jumps, 0, first, 0);
    add_gauntlet(jumps, 6 * first, second, 6 * first);
    Phrase settings;
    format_into(settings.text, sizeof settings.text, "# goal: %d\n", 6 * (first + second));
    const Odds odds = odds_of_race(settings.text, jumps->str);
    return odds;
}

TEST(two_long_waits_are_not_mistaken_for_a_geometric_tail)
{
    Odds odds = odds_of_two_waits(40, 40);
    assert_figure(odds.mean, 2.4L * powl(6, 40));
    assert_figure(odds.deviation, sqrtl(2) * 1.2L * powl(6, 40));
    assert_int_equal(odds.median.kind, QUANTITY_OUT_OF_REACH);
    assert_int_equal(odds.mode.kind, QUANTITY_OUT_OF_REACH);
    assert_int_equal(odds_chart(&odds, 10).count, 0);
    assert_figure(odds.wins[0], 0.5L);
    odds_free(&odds);
}

TEST(a_long_wait_before_a_far_longer_one_does_not_hide_the_median)
{
    Odds odds = odds_of_two_waits(12, 60);
    assert_figure(odds.median, 1.2L * powl(6, 60) * logl(2));
    assert_int_equal(odds.mode.kind, QUANTITY_OUT_OF_REACH);
    odds_free(&odds);
}

TEST(only_dice_boards_of_up_to_2500_cells_are_analysed)
{
    Diagnostic refusal;
    Case loaded = playable_case("1 1 0 0 0\n.\n");
    assert_false(odds_can_analyse(&loaded.scenario, &refusal));
    assert_contains(refusal.message, "not played with a die");
    case_free(&loaded);

    loaded = playable_case("2 2\n* *\n* *\n1\n");
    scenario_set_size(&loaded.scenario, 50, 50);
    assert_true(odds_can_analyse(&loaded.scenario, &refusal));
    scenario_set_size(&loaded.scenario, 6, 417);
    assert_false(odds_can_analyse(&loaded.scenario, &refusal));
    assert_contains(refusal.message, "up to 2,500 cells, but this has 2,502");
    case_free(&loaded);

    Odds odds = odds_of_race("# goal: 2500\n", "");
    assert_int_equal(odds.shortest_count, 417);
    odds_free(&odds);
}

TEST(cancelled_work_leaves_nothing_and_finished_work_says_so)
{
    Case loaded = playable_case("0\n1\n1\n");
    Progress progress = {.is_cancelled = true};
    Odds odds;
    assert_false(odds_init(&odds, &loaded.scenario, &progress));
    assert_null(odds.cells);

    progress.is_cancelled = false;
    assert_true(odds_init(&odds, &loaded.scenario, &progress));
    assert_true(progress.total > 0 && progress.done == progress.total);
    odds_free(&odds);
    case_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_snakes_in_a_row_make_a_board_unfinishable),
        cmocka_unit_test(a_trapped_pawn_lets_the_others_play_on),
        cmocka_unit_test(a_loop_ends_the_game_for_everyone),
        cmocka_unit_test(when_half_of_all_games_finish_the_median_is_the_longest_of_them),
        cmocka_unit_test(each_trap_is_found_but_not_the_cells_that_lead_to_it),
        cmocka_unit_test(trouble_that_no_pawn_can_reach_is_none),
        cmocka_unit_test(the_rarest_trouble_still_keeps_the_finish_from_being_certain),
        cmocka_unit_test(a_game_too_long_for_a_double_is_right_or_out_of_reach),
        cmocka_unit_test(trouble_too_rare_for_a_double_is_still_found),
        cmocka_unit_test(two_long_waits_are_not_mistaken_for_a_geometric_tail),
        cmocka_unit_test(a_long_wait_before_a_far_longer_one_does_not_hide_the_median),
        cmocka_unit_test(only_dice_boards_of_up_to_2500_cells_are_analysed),
        cmocka_unit_test(cancelled_work_leaves_nothing_and_finished_work_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
