/* A canvas keeps what it has painted. That must never show. */
#include "app/driver.h"
#include "glass.h"

/* Lets the app come to rest while `used` draws, which must end as a new canvas would draw it. */
static void assert_as_new(Glass *used, App *app)
{
    enum { MOST_FRAMES = 1000 };
    for (int frame = 0; !canvas_draw_promptly(used->canvas, &app->screen) || app_patience(app) == 0;
         frame++) {
        assert_true(frame < MOST_FRAMES);
        pass_time(app, 0.1);
    }
    Glass fresh = glass_new(USUAL_WIDTH, USUAL_HEIGHT);
    glass_draw(&fresh, &app->screen);
    SDL_RenderFlush(used->renderer);
    assert_int_equal(SDL_memcmp(used->surface->pixels, fresh.surface->pixels,
                                (size_t)USUAL_HEIGHT * (size_t)fresh.surface->pitch),
                     0);
    glass_free(&fresh);
}

/* The board must have at least six rows and columns. */
static void edit_and_zoom(const char *scenario)
{
    App *app = launch_with(scenario);
    Glass glass = glass_new(USUAL_WIDTH, USUAL_HEIGHT);
    press(app, 'e');
    assert_as_new(&glass, app);

    const uint64_t revision = app->cases.revision;
    drag_cell(app, (Spot){3, 3}, (Spot){0, 5});
    assert_true(app->cases.revision > revision);
    assert_as_new(&glass, app);
    drag_cell(app, (Spot){1, 0}, (Spot){4, 1});
    assert_as_new(&glass, app);

    turn_wheel(app, cell_on_screen(app, 2, 2), 4);
    assert_as_new(&glass, app);
    press(app, KEY_CTRL | 'z');
    assert_as_new(&glass, app);
    press(app, 'v');
    assert_as_new(&glass, app);
    press(app, 'f');
    assert_as_new(&glass, app);
    glass_free(&glass);
    quit(app);
}

TEST(painted_jumps_leave_nothing_stale)
{
    edit_and_zoom("6 6\n* * * * L *\n* S * * * *\n* * L * * *\n* * * * S *\n* * * * * *\n"
                  "* L * * * S\n1 2 3\n");
}

TEST(drawn_links_leave_nothing_stale)
{
    edit_and_zoom("3\n4 75\n63 12\n98 31\n3\n1 2 3\n");
}

/* The first drag takes the ladder's foot to cell 94, from which a long snake leads already. */
TEST(a_link_that_hides_another_leaves_nothing_stale)
{
    edit_and_zoom("2\n63 75\n94 0\n3\n1 2 3\n");
}

TEST(walls_and_a_moved_start_leave_nothing_stale)
{
    edit_and_zoom("6 6 3 3 1\n......\n..#...\n......\n......\n....#.\n......\n1 L\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painted_jumps_leave_nothing_stale),
        cmocka_unit_test(drawn_links_leave_nothing_stale),
        cmocka_unit_test(a_link_that_hides_another_leaves_nothing_stale),
        cmocka_unit_test(walls_and_a_moved_start_leave_nothing_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
