#include "driver.h"
#include "games.h"
#include "support/folder.h"
#include "support/posix.h"
#include "tidiness.h"

#include <stdio.h>
#include <stdlib.h>

static const char bad_zigzag[] = "2 3\n* * *\n* Q *\n1 2\n";

/* An app whose open scenario stands at step 3, for a bad drop to leave alone. */
static App *launch_in_mid_game(void)
{
    App *app = launch_with(SHORT_RACE);
    press(app, ']');
    return app;
}

static void assert_refused(App *app, const char *message)
{
    assert_int_equal(app->view.dialog.kind, DIALOG_ERROR);
    assert_shows(app, message);
    assert_tidy(app);
    press(app, KEY_ESCAPE);
    assert_string_equal(app_title(app), "Short race");
    assert_rests_at(app, 3);
}

static void a_dropped_file_opens_plays_and_is_listed_with_its_verdict(void **state)
{
    App *app = launch_with(SHORT_SNAKE);
    folder_write(*state, "mine.out", "A 25\n");
    drop_path(app, folder_write(*state, "mine.in", SHORT_RACE).text);
    assert_string_equal(app_title(app), "mine.in");
    assert_shows(app, "AC mine.in");
    assert_true(app->player.playback.is_playing);
    quit(app);
}

static void several_files_are_all_listed_and_the_first_good_one_opens(void **state)
{
    const Path files[] = {folder_write(*state, "bad.in", bad_zigzag),
                          folder_write(*state, "b.in", SHORT_ZIGZAG),
                          folder_write(*state, "c.in", LOOPING_RACE)};
    App *app = launch(NULL, 0, 0);
    drop_paths(app, (const char *const[]){files[0].text, files[1].text, files[2].text}, 3);
    assert_string_equal(app_title(app), "b.in");
    assert_shows(app, "invalid bad.in unchecked b.in loop c.in");
    assert_shows(app, "Opened 3 cases, 1 invalid");
    quit(app);
}

static void a_folder_is_listed_in_natural_order_with_a_tally(void **state)
{
    folder_write(*state, "10.in", SHORT_RACE);
    folder_write(*state, "10.out", "B 7\n");
    folder_write(*state, "2.in", SHORT_RACE);
    folder_write(*state, "2.ans", "A 25\n");
    folder_write(*state, "more/1.in", SHORT_SNAKE);
    folder_write(*state, "main.c", "int main;\n");
    App *app = launch(NULL, 0, 0);
    drop_path(app, ((const Path *)*state)->text);
    assert_string_equal(app_title(app), "2.in");
    assert_shows(app, "1 of 2 pass");
    assert_shows(app, "AC 2.in WA 10.in unchecked more" G_DIR_SEPARATOR_S "1.in");
    assert_shows(app, "passed over 1 other file");
    quit(app);
}

static void a_large_folder_is_listed_whole(void **state)
{
    for (int i = 0; i < 500; i++) {
        Phrase name;
        format_into(name.text, sizeof name.text, "%d.in", i);
        folder_write(*state, name.text, SHORT_RACE "Output:\nA 25\n");
    }
    App *app = launch(NULL, 0, 0);
    drop_path(app, ((const Path *)*state)->text);
    assert_string_equal(app_title(app), "0.in");
    assert_shows(app, "500 of 500 pass");
    quit(app);
}

TEST(dropped_text_with_two_cases_lists_both)
{
    App *app = launch_with("0\n2\n1 2\n\n0\n2\n4 3\n");
    assert_string_equal(app_title(app), "Pasted text 1 #1");
    assert_non_null(find_text(app, "B 2"));
    press(app, KEY_DOWN);
    assert_string_equal(app_title(app), "Pasted text 1 #2");
    assert_non_null(find_text(app, "A 4"));
    quit(app);
}

static void dropping_a_file_again_replaces_its_line(void **state)
{
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "a.in", SHORT_RACE).text);
    const size_t rows = app->screen.lists[LIST_CASES].rows;
    drop_path(app, folder_write(*state, "a.in", SHORT_SNAKE).text);
    assert_int_equal(app->screen.lists[LIST_CASES].rows, rows);
    assert_int_equal(cases_trace(&app->cases)->count, 5);
    quit(app);
}

TEST(a_click_or_an_arrow_opens_another_case)
{
    App *app = launch(NULL, 0, 0);
    click_at(app, place_of_text(app, "Sample 1"));
    assert_string_equal(app_title(app), "Sample 1");
    assert_shows(app, "as expected B 24");
    press(app, KEY_DOWN);
    assert_string_equal(app_title(app), "Sample 2");
    press_times(app, KEY_UP, 100);
    assert_string_equal(app_title(app), "Sample");
    quit(app);
}

TEST(bad_text_shows_its_line_and_the_open_scenario_stays)
{
    App *app = launch_in_mid_game();
    drop_text(app, bad_zigzag);
    const Point line = place_of_text(app, "* Q *");
    assert_float_equal(place_of_text(app, "^").x, line.x, 0.5);
    assert_refused(app, "LINE 3, COLUMN 3");
    quit(app);
}

TEST(text_that_is_no_scenario_is_refused_and_not_listed)
{
    App *app = launch_in_mid_game();
    const size_t rows = app->screen.lists[LIST_CASES].rows;
    drop_text(app, "Dear diary\n");
    assert_refused(app, "scenario");
    drop_text(app, "");
    assert_refused(app, "empty");
    assert_int_equal(app->screen.lists[LIST_CASES].rows, rows);
    quit(app);
}

static void a_bad_file_shows_its_error_again_when_it_is_clicked(void **state)
{
    App *app = launch_in_mid_game();
    drop_path(app, folder_write(*state, "bad.in", bad_zigzag).text);
    assert_refused(app, "LINE 3, COLUMN 3");
    click_at(app, place_of_text(app, "bad.in"));
    assert_refused(app, "* Q *");
    quit(app);
}

static void an_empty_folder_a_missing_file_and_a_pipe_are_refused(void **state)
{
    App *app = launch_in_mid_game();
    drop_path(app, ((const Path *)*state)->text);
    assert_refused(app, "There are no cases here");
    const Path path = folder_path(*state, "odd.in");
    drop_path(app, path.text);
    assert_refused(app, "No such file");
    make_pipe(&path);
    drop_path(app, path.text);
    assert_refused(app, "a pipe or a device");
    quit(app);
}

static void a_listed_file_that_has_gone_is_refused(void **state)
{
    const Path path = folder_write(*state, "gone.in", SHORT_SNAKE);
    App *app = launch(&(const char *){path.text}, 1, 0);
    drop_text(app, SHORT_RACE);
    press(app, ']');
    assert_int_equal(remove(path.text), 0);
    click_at(app, place_of_text(app, "gone.in"));
    assert_refused(app, "No such file");
    quit(app);
}

static void a_bad_argument_shows_its_error_above_the_examples(void **state)
{
    const Path path = folder_write(*state, "bad.in", bad_zigzag);
    App *app = launch(&(const char *){path.text}, 1, NOWHERE);
    assert_shows(app, "LINE 3, COLUMN 3");
    assert_string_equal(app_title(app), "Classic board");
    quit(app);
}

static void names_are_shown_as_text_whatever_they_hold(void **state)
{
    skip_on_windows("control characters in a name");
    App *app = launch(NULL, 0, 0);
    drop_path(app, folder_write(*state, "\xFF\n/%s%n\x1B[2J\xFE.in", SHORT_RACE).text);
    assert_contains(app_title(app), "%s%n");
    assert_lacks(app_title(app), "\x1B");
    assert_tidy(app);
    quit(app);
}

static void without_a_file_dialog_a_path_is_typed_or_pasted(void **state)
{
    const Path path = folder_write(*state, "typed.in", SHORT_RACE);
    App *app = launch(NULL, 0, 0);
    app_update(app, &(Input){.kind = INPUT_NO_FILE_DIALOG});
    drop_text(app, path.text);
    press(app, 'x');
    press(app, KEY_ENTER);
    assert_shows(app, "Cannot open that");
    press(app, KEY_BACKSPACE);
    press(app, KEY_ENTER);
    assert_string_equal(app_title(app), "typed.in");
    quit(app);
}

static void a_drop_while_a_folder_is_being_read_opens_what_was_dropped(void **state)
{
    for (int i = 0; i < 500; i++) {
        Phrase name;
        format_into(name.text, sizeof name.text, "%d.in", i);
        folder_write(*state, name.text, SHORT_RACE);
    }
    const char *const path = ((const Path *)*state)->text;
    App *app = launch(NULL, 0, 0);
    app_update(app, &(Input){.kind = INPUT_FILES, .paths = &path, .path_count = 1});
    drop_text(app, SHORT_SNAKE);
    assert_string_equal(app_title(app), "Short snake");
    quit(app);
}

static void two_folders_of_one_name_are_listed_apart(void **state)
{
    App *app = launch(NULL, 0, 0);
    const size_t rows = app->screen.lists[LIST_CASES].rows;
    drop_path(app, folder_write(*state, "race/tests/1.in", SHORT_RACE).text);
    drop_path(app, folder_write(*state, "snake/tests/1.in", SHORT_SNAKE).text);
    assert_int_equal(app->screen.lists[LIST_CASES].rows, rows + 2); /* one case is no group */
    drop_path(app, folder_write(*state, "snake/tests/2.in", SHORT_SNAKE).text);
    assert_shows(app, "unchecked 1.in tests" G_DIR_SEPARATOR_S " unchecked 1.in unchecked 2.in");
    quit(app);
}

static void a_file_dropped_with_its_answer_is_one_case(void **state)
{
    const Path in = folder_write(*state, "1.in", SHORT_RACE);
    const Path out = folder_write(*state, "1.out", "A 25\n");
    App *app = launch(NULL, 0, 0);
    drop_paths(app, (const char *const[]){in.text, out.text}, 2);
    assert_shows(app, "AC 1.in");
    assert_hides(app, "invalid");
    quit(app);
}

static void cases_with_nothing_to_check_are_not_tallied_as_failures(void **state)
{
    folder_write(*state, "1.in", SHORT_RACE);
    folder_write(*state, "2.in", SHORT_SNAKE);
    App *app = launch(NULL, 0, 0);
    drop_path(app, ((const Path *)*state)->text);
    assert_hides(app, "0 of 2 pass");
    quit(app);
}

static void a_file_named_by_two_paths_is_listed_once(void **state)
{
    const Path path = folder_write(*state, "sub/a.in", SHORT_RACE);
    const Path other = folder_path(*state, "sub/../sub/./a.in");
    App *app = launch((const char *const[]){path.text, other.text}, 2, 0);
    assert_int_equal(library_row_count(&app->cases.library), 1);
    drop_path(app, other.text);
    assert_int_equal(library_row_count(&app->cases.library), 1);
    quit(app);
}

static void the_answer_file_that_was_used_is_watched(void **state)
{
    folder_write(*state, "a.in", "0\n1\n1\n");
    folder_write(*state, "a.ans", "A 2\n");
    App *app = launch((const char *const[]){folder_path(*state, "a.in").text}, 1, 0);
    assert_int_equal(app->cases.entry->verdict, VERDICT_WA);
    folder_write(*state, "a.ans", "A 1\n\n");
    pass_time(app, 0.5);
    assert_int_equal(app->cases.entry->verdict, VERDICT_AC);
    quit(app);
}

static void escape_stops_a_slow_reading(void **state)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < MAX_FILE_BYTES / 128) {
        g_string_append(text, "a\n");
    }
    for (int i = 0; i < 100; i++) {
        g_autofree char *name = g_strdup_printf("%d.in", i);
        folder_write(*state, name, text->str);
    }
    const Path path = *(const Path *)*state;
    App *app = launch_with(SHORT_RACE);
    app_update(
        app,
        &(Input){.kind = INPUT_FILES, .paths = (const char *const[]){path.text}, .path_count = 1});
    app_update(app, &(Input){.kind = INPUT_TIME, .amount = 0.5});
    assert_shows(app, "Reading");
    press(app, KEY_ESCAPE);
    assert_shows(app, "Stopped reading");
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_string_equal(app_title(app), "Short race");
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_dropped_file_opens_plays_and_is_listed_with_its_verdict),
        FOLDER_TEST(several_files_are_all_listed_and_the_first_good_one_opens),
        FOLDER_TEST(a_folder_is_listed_in_natural_order_with_a_tally),
        FOLDER_TEST(a_large_folder_is_listed_whole),
        cmocka_unit_test(dropped_text_with_two_cases_lists_both),
        FOLDER_TEST(dropping_a_file_again_replaces_its_line),
        cmocka_unit_test(a_click_or_an_arrow_opens_another_case),
        cmocka_unit_test(bad_text_shows_its_line_and_the_open_scenario_stays),
        cmocka_unit_test(text_that_is_no_scenario_is_refused_and_not_listed),
        FOLDER_TEST(a_bad_file_shows_its_error_again_when_it_is_clicked),
        FOLDER_TEST(an_empty_folder_a_missing_file_and_a_pipe_are_refused),
        FOLDER_TEST(a_listed_file_that_has_gone_is_refused),
        FOLDER_TEST(a_bad_argument_shows_its_error_above_the_examples),
        FOLDER_TEST(names_are_shown_as_text_whatever_they_hold),
        FOLDER_TEST(without_a_file_dialog_a_path_is_typed_or_pasted),
        FOLDER_TEST(a_drop_while_a_folder_is_being_read_opens_what_was_dropped),
        FOLDER_TEST(two_folders_of_one_name_are_listed_apart),
        FOLDER_TEST(a_file_dropped_with_its_answer_is_one_case),
        FOLDER_TEST(cases_with_nothing_to_check_are_not_tallied_as_failures),
        FOLDER_TEST(a_file_named_by_two_paths_is_listed_once),
        FOLDER_TEST(the_answer_file_that_was_used_is_watched),
        FOLDER_TEST(escape_stops_a_slow_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
