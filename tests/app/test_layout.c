#include "driver.h"
#include "games.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

static const Point sizes[] = {{800, 600},   {999, 601},  {1000, 600},  {1280, 800}, {800, 2160},
                              {1920, 1080}, {3840, 600}, {2560, 1600}, {3840, 2160}};

static void check_dialogs(App *app)
{
    for (const char *key = "?ang"; *key != '\0'; key++) {
        press(app, (Key)*key);
        assert_tidy(app);
        press(app, KEY_ESCAPE);
    }
}

static void check_every_size(App *app)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        resize(app, sizes[i].x, sizes[i].y);
        press(app, KEY_HOME);
        assert_tidy(app);
        type_text(app, "]...l");
        assert_tidy(app);
        press(app, KEY_END);
        press(app, 'l');
        assert_tidy(app);
        check_dialogs(app);
    }
}

/* The caller frees the text. */
static char *repeated(const char *before, const char *part, int times, const char *after)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, before);
    for (int i = 0; i < times; i++) {
        g_string_append(text, part);
    }
    g_string_append(text, after);
    return g_string_free(g_steal_pointer(&text), FALSE);
}

TEST(every_example_and_dialog_is_tidy_at_every_size)
{
    App *app = launch(NULL, 0, 0);
    press_times(app, KEY_UP, 100);
    int examples = 0;
    for (const Entry *last = NULL; app->cases.entry != last; press(app, KEY_DOWN)) {
        last = app->cases.entry;
        assert_int_equal(last->verdict, VERDICT_AC);
        check_every_size(app);
        examples++;
    }
    assert_true(examples >= 12);
    quit(app);
}

TEST(odd_scenarios_are_tidy_at_every_size)
{
    static const char *const games[] = {
        "1 1 0 0 0\n.\n",
        "2 1\n*\n*\n",
        LOOPING_RACE,
        "# players: 8\n# goal: 2500\n# chian: no\n1\n1 2499\n9\n2 2 2 2 2 2 2 1 6\nOutput:\nA 1\n",
        "# goal: 9\n# start: 1\n# overshoot: bounce\n# chain: no\n# players: 3\n0\n2\n6 6\n",
        (SHORT_SNAKE "Output:\nnothing like it\n"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        App *app = launch_with(games[i]);
        check_every_size(app);
        quit(app);
    }
}

TEST(long_titles_games_and_answers_are_tidy_at_every_size)
{
    char *const games[] = {
        repeated("# title: ", "長いW", 60, "\n0\n1\n1\n"),
        repeated("2 2\n* S\n* *\n1 ", "1 ", 20000, "2\nOutput:\n1 2\n"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        App *app = launch_with(games[i]);
        check_every_size(app);
        quit(app);
        free(games[i]);
    }
}

TEST(errors_and_questions_are_tidy_at_every_size)
{
    char *text = repeated("0\n301\n", "1 ", 300, "7\n");
    App *app = launch_with(SHORT_RACE);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        resize(app, sizes[i].x, sizes[i].y);
        drop_text(app, text);
        assert_shows(app, "LINE 3, COLUMN 601");
        assert_shows(app, "1 1 7 ^");
        assert_tidy(app);
        app_update(app, &(Input){.kind = INPUT_NO_FILE_DIALOG});
        type_text(app, text + strlen("0\n301\n") + 450);
        assert_tidy(app);
        press(app, KEY_ESCAPE);
    }
    quit(app);
    free(text);
}

TEST(every_text_size_is_tidy)
{
    App *app = launch_with(SHORT_RACE);
    press_times(app, KEY_CTRL | '-', 5);
    for (int size = 0; size < 6; size++) {
        check_every_size(app);
        press(app, KEY_CTRL | '+');
    }
    quit(app);
}

TEST(every_tooltip_lies_inside_the_smallest_window)
{
    App *app = launch_with(SHORT_RACE);
    resize(app, MIN_WIDTH, MIN_HEIGHT);
    for (size_t i = 0; i < app->screen.hotspot_count; i++) {
        hover(app, rect_centre(app->screen.hotspots[i].rect));
        assert_tidy(app);
    }
    quit(app);
}

/* All that a user could notice, as text that the caller frees. */
static char *appearance(const App *app)
{
    const Screen *screen = &app->screen;
    const Requests *asked = &app->view.requests;
    const Point corner = cell_on_screen(app, 0, 0);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%d %d %d %g %g", (int)screen->theme, asked->paste,
                           asked->choose_files, corner.x, corner.y);
    for (size_t i = 0; i < screen->item_count; i++) {
        const Item *item = &screen->items[i];
        g_string_append_printf(text, " %g %g %d %d %s", item->rect.x, item->rect.y, (int)item->ink,
                               item->value, screen_item_text(screen, item));
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

/* In mid-step, zoomed and speeded up, so that no button asks for what is already so. */
static App *launch_in_mid_step(void)
{
    App *app = launch_with("# chian: no\n" SHORT_RACE);
    type_text(app, "]...+z");
    come_to_rest(app);
    return app;
}

static void assert_does_something(App *app, Hotspot hotspot)
{
    const Command command = hotspot.action.command;
    const bool is_for_dragging =
        command == COMMAND_TOUCH_BOARD || command == COMMAND_DRAG_SCROLLBAR;
    const Point from = rect_centre(hotspot.rect);
    const Point to = {from.x, from.y + (is_for_dragging ? hotspot.rect.h / 2 - 1 : 0)};
    hover(app, to);
    char *before = appearance(app);
    drag(app, from, to);
    pass_time(app, 0.5);
    char *after = appearance(app);
    if (strcmp(before, after) == 0) {
        fail_msg("command %d at (%g, %g) does nothing", (int)command, from.x, from.y);
    }
    free(before);
    free(after);
}

TEST(every_hotspot_does_something)
{
    App *model = launch_in_mid_step();
    assert_true(model->screen.hotspot_count > 40);
    for (size_t i = 0; i < model->screen.hotspot_count; i++) {
        const Hotspot hotspot = model->screen.hotspots[i];
        if (app_available_commands(model).has[hotspot.action.command]) {
            App *app = launch_in_mid_step();
            assert_does_something(app, hotspot);
            quit(app);
        }
    }
    quit(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_and_dialog_is_tidy_at_every_size),
        cmocka_unit_test(odd_scenarios_are_tidy_at_every_size),
        cmocka_unit_test(long_titles_games_and_answers_are_tidy_at_every_size),
        cmocka_unit_test(errors_and_questions_are_tidy_at_every_size),
        cmocka_unit_test(every_text_size_is_tidy),
        cmocka_unit_test(every_tooltip_lies_inside_the_smallest_window),
        cmocka_unit_test(every_hotspot_does_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
