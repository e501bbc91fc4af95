#include "serpentine/core/board.h"
#include "support/testing.h"

static void assert_lies_at(const Board *board, Cell cell, int32_t row, int32_t col)
{
    assert_int_equal(board_spot(board, cell).row, row);
    assert_int_equal(board_spot(board, cell).col, col);
}

TEST(a_plain_board_is_numbered_in_reading_order)
{
    const Board board = board_full(2, 3, false);
    assert_lies_at(&board, 0, 0, 0);
    assert_lies_at(&board, 3, 1, 0);
    assert_int_equal(board_span(&board), 6);
}

TEST(a_winding_board_runs_to_and_fro_from_the_bottom_left)
{
    const Board board = board_full(4, 3, true);
    assert_lies_at(&board, 0, 3, 0);
    assert_lies_at(&board, 2, 3, 2);
    assert_lies_at(&board, 3, 2, 2);
    assert_lies_at(&board, 11, 0, 0);
    assert_int_equal(board_row_heading(&board, 3), EAST);
    assert_int_equal(board_row_heading(&board, 2), WEST);
}

TEST(cells_off_a_winding_board_stand_beside_and_above_it)
{
    const Board board = {.rows = 10, .cols = 10, .first = 1, .last = 100, .winding = true};
    assert_lies_at(&board, 0, 9, -1);
    assert_lies_at(&board, 101, -1, 0);
}

TEST(a_cell_is_found_again_from_its_spot)
{
    const Board boards[] = {board_full(5, 7, true), board_full(5, 7, false)};
    for (size_t i = 0; i < 2; i++) {
        for (Cell cell = 0; cell < 35; cell++) {
            assert_int_equal(board_cell(&boards[i], board_spot(&boards[i], cell)), cell);
        }
    }
}

TEST(a_board_has_nothing_outside_its_grid_or_past_its_goal)
{
    const Board board = {.rows = 3, .cols = 4, .last = 9, .winding = true};
    assert_true(board_has(&board, (Spot){0, 1}));
    assert_false(board_has(&board, (Spot){0, 2}));
    assert_false(board_has(&board, (Spot){-1, 0}));
    assert_false(board_has(&board, (Spot){3, 0}));
    assert_false(board_has(&board, (Spot){1, -1}));
    assert_false(board_has(&board, (Spot){1, 4}));
}

TEST(headings_wrap_round_in_both_directions)
{
    assert_int_equal(heading_turned(NORTH, -1), WEST);
    assert_int_equal(heading_turned(WEST, 1), NORTH);
    assert_int_equal(spot_ahead((Spot){5, 5}, NORTH).row, 4);
    assert_int_equal(spot_ahead((Spot){5, 5}, EAST).col, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_board_is_numbered_in_reading_order),
        cmocka_unit_test(a_winding_board_runs_to_and_fro_from_the_bottom_left),
        cmocka_unit_test(cells_off_a_winding_board_stand_beside_and_above_it),
        cmocka_unit_test(a_cell_is_found_again_from_its_spot),
        cmocka_unit_test(a_board_has_nothing_outside_its_grid_or_past_its_goal),
        cmocka_unit_test(headings_wrap_round_in_both_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
