/* The settings file. */
#include "serpentine/app/preferences.h"
#include "support/folder.h"
#include "support/testing.h"

TEST(the_settings_of_the_first_release_are_read_whole)
{
    Preferences read;
    Diagnostic note;
    assert_true(preferences_load(SOURCE_DIR "/tests/cases/released/settings", &read, &note));
    assert_int_equal(read.theme, THEME_LIGHT);
    assert_int_equal(read.text_size, 150);
    assert_int_equal(read.width, 1300);
    assert_int_equal(read.height, 950);
}

TEST(two_windows_keep_each_others_changes)
{
    const Path folder = folder_new();
    const Path path = folder_path(&folder, "new/folder/settings");
    const Preferences start = preferences_standard();
    Preferences first = start;
    first.theme = THEME_LIGHT;
    first.program = (LastProgram){"file:///a.py", "race"};
    Preferences second = start;
    second.text_size = 150;
    second.width = 900;
    Diagnostic error;
    assert_true(preferences_save_changes(path.text, start, first, &error));
    assert_true(preferences_save_changes(path.text, start, second, &error));
    assert_file_holds(path, "theme: light\ntext-size: 150\nwidth: 900\nheight: 800\n"
                            "program: file:///a.py\nprogram-solves: race\n");
    folder_remove(&folder);
}

TEST(an_unknown_key_is_no_damage_but_a_bad_value_is)
{
    const Path folder = folder_new();
    Preferences read;
    Diagnostic note;
    assert_true(preferences_load(folder_write(&folder, "later", "sound: on\ntheme: light\n").text,
                                 &read, &note));
    assert_int_equal(read.theme, THEME_LIGHT);
    assert_false(preferences_load(folder_write(&folder, "bad", "theme: light\nwidth: -4\n").text,
                                  &read, &note));
    assert_int_equal(read.theme, THEME_DARK);
    assert_contains(note.message, "damaged");
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_of_the_first_release_are_read_whole),
        cmocka_unit_test(two_windows_keep_each_others_changes),
        cmocka_unit_test(an_unknown_key_is_no_damage_but_a_bad_value_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
