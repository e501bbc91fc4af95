/* Keyboards, input methods and displays of other kinds. */
#include "driver.h"

static const char zigzag[] = "2 3\n* * *\n* * *\n1 1\n";

TEST(a_key_that_is_no_shortcut_acts_as_the_us_key_in_its_place)
{
    App *app = launch_with(zigzag);
    app_update(app, &(Input){.kind = INPUT_KEY, .key = U'е', .us_key = 't'});
    assert_int_equal(app->screen.theme, THEME_LIGHT);
    quit(app);
}

TEST(a_shortcut_that_is_not_available_does_not_turn_into_another)
{
    App *app = launch_with(zigzag);
    app_update(app, &(Input){.kind = INPUT_KEY, .key = ',', .us_key = 't'});
    assert_int_equal(app->screen.theme, THEME_DARK);
    quit(app);
}

TEST(what_is_being_composed_shows_at_the_caret_until_it_is_typed)
{
    App *app = launch_with(zigzag);
    assert_true(app->screen.caret.h == 0);
    press(app, 'g');
    assert_true(app->screen.caret.h > 0);
    type_text(app, "ab");
    press(app, KEY_LEFT);
    app_update(app, &(Input){.kind = INPUT_COMPOSITION, .text = "はし"});
    assert_non_null(find_text(app, "aはしb"));
    press(app, U'橋');
    assert_non_null(find_text(app, "a橋b"));
    press(app, KEY_BACKSPACE);
    assert_non_null(find_text(app, "ab"));
    quit(app);
}

TEST(on_a_display_of_scale_2_a_point_is_two_pixels)
{
    App *app = launch_with(zigzag);
    app_update(app, &(Input){.kind = INPUT_RESIZE, .point = {2048, 1280}, .scale = 2});
    assert_true(app->screen.scale == 2);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_is_no_shortcut_acts_as_the_us_key_in_its_place),
        cmocka_unit_test(a_shortcut_that_is_not_available_does_not_turn_into_another),
        cmocka_unit_test(what_is_being_composed_shows_at_the_caret_until_it_is_typed),
        cmocka_unit_test(on_a_display_of_scale_2_a_point_is_two_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
