#include "serpentine/core/routes.h"
#include "support/cases.h"
#include "support/testing.h"

/* A chain from 10, and a way from 50 into the loop of 60 and 70. */
#define JUMPS "5\n10 30\n30 20\n50 60\n60 70\n70 60\n1\n1\n"

static Route route_in(const char *text, Cell cell)
{
    Case loaded = playable_case(text);
    Routes routes;
    routes_init(&routes, &loaded.scenario);
    const Route route = routes_from(&routes, cell);
    routes_free(&routes);
    case_free(&loaded);
    return route;
}

TEST(a_cell_without_a_jump_is_its_own_rest)
{
    assert_int_equal(route_in(JUMPS, 11).rest, 11);
    assert_int_equal(route_in(JUMPS, 11).next, NO_CELL);
    assert_int_equal(route_in(JUMPS, 104).rest, 104);
}

TEST(a_chain_is_followed_to_its_end)
{
    const Route route = route_in(JUMPS, 10);
    assert_int_equal(route.next, 30);
    assert_int_equal(route.rest, 20);
    assert_int_equal(route.hops, 2);
    assert_true(route.climbs && route.drops && !route.loops);
}

TEST(a_way_into_a_loop_rests_on_the_first_cell_met_twice)
{
    assert_true(route_in(JUMPS, 50).loops);
    assert_int_equal(route_in(JUMPS, 50).rest, 60);
    assert_int_equal(route_in(JUMPS, 50).hops, 3);
    assert_int_equal(route_in(JUMPS, 70).rest, 70);
    assert_int_equal(route_in(JUMPS, 70).hops, 2);
}

TEST(without_chaining_nothing_loops)
{
    const Route route = route_in("# chain: no\n" JUMPS, 60);
    assert_false(route.loops);
    assert_int_equal(route.rest, 70);
}

TEST(a_chain_may_run_through_the_whole_board)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, "# goal: 2500\n2499\n");
    for (Cell cell = 1; cell < 2500; cell++) {
        g_string_append_printf(text, "%d %d\n", cell, cell + 1);
    }
    g_string_append(text, "1\n1\n");
    const Route route = route_in(text->str, 1);
    assert_int_equal(route.rest, 2500);
    assert_int_equal(route.hops, 2499);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_without_a_jump_is_its_own_rest),
        cmocka_unit_test(a_chain_is_followed_to_its_end),
        cmocka_unit_test(a_way_into_a_loop_rests_on_the_first_cell_met_twice),
        cmocka_unit_test(without_chaining_nothing_loops),
        cmocka_unit_test(a_chain_may_run_through_the_whole_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
