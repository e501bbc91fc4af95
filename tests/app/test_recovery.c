/* Unsaved edits outlive the window. */
#include "driver.h"
#include "games.h"
#include "serpentine/puzzles/registry.h"
#include "support/folder.h"

#include <glib/gstdio.h>

static const char small[] = "2 2\n* *\n* *\n1 1 1\n";
static const char painted[] = "2 2\n* S\n* *\n1 1 1\n";

static App *start(void **state, const char *name)
{
    return launch_with_backups(folder_path(*state, "state").text,
                               name == NULL ? NULL : folder_path(*state, name).text);
}

static void paint(App *app, int32_t row, int32_t col)
{
    press(app, 'e');
    click_cell(app, row, col);
}

/* Leaves a.in as `small`, with edits that make it `painted`. */
static void leave_edits(void **state)
{
    folder_write(*state, "a.in", small);
    App *app = start(state, "a.in");
    paint(app, 0, 1);
    quit(app);
}

static const char *input_of(App *app)
{
    press(app, KEY_CTRL | 'c');
    return app->view.requests.copy;
}

static int count_files(void **state, const char *ending)
{
    g_autoptr(GDir) dir = g_dir_open(folder_path(*state, "state").text, 0, NULL);
    int count = 0;
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        count += g_str_has_suffix(name, ending);
    }
    return count;
}

static void an_edit_is_backed_up_within_a_second_and_until_it_is_saved(void **state)
{
    folder_write(*state, "a.in", small);
    App *app = start(state, "a.in");
    paint(app, 0, 1);
    assert_true(app_patience(app) <= 1);
    pass_time(app, 1);
    task_wait(&app->view, TASK_BACKUP);
    assert_int_equal(count_files(state, ".json"), 1);
    press(app, KEY_CTRL | 's');
    pass_time(app, 1);
    assert_int_equal(count_files(state, ""), 0);
    quit(app);
}

static void edits_come_back_unsaved_and_undo_returns_to_the_file(void **state)
{
    leave_edits(state);
    App *app = start(state, "state/../a.in");
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_shows(app, "not saved");
    assert_string_equal(input_of(app), painted);
    press(app, KEY_CTRL | 'z');
    assert_string_equal(input_of(app), small);
    assert_hides(app, "not saved");
    quit(app);
    assert_int_equal(count_files(state, ""), 0);
}

static void quitting_without_saving_discards_the_edits(void **state)
{
    leave_edits(state);
    App *app = start(state, "a.in");
    press(app, KEY_CTRL | 'q');
    click(app, COMMAND_QUIT_AT_ONCE);
    quit(app);
    assert_int_equal(count_files(state, ""), 0);
}

static void edits_to_a_file_that_is_not_opened_wait_for_it(void **state)
{
    leave_edits(state);
    App *app = start(state, NULL);
    assert_hides(app, "unsaved");
    press(app, KEY_CTRL | 'q');
    quit(app);
    app = start(state, NULL);
    drop_path(app, folder_path(*state, "a.in").text);
    assert_string_equal(input_of(app), painted);
    quit(app);
}

static void saving_recovered_edits_over_a_changed_file_asks_first(void **state)
{
    leave_edits(state);
    const Path path = folder_write(*state, "a.in", "2 2\n* *\n* *\n3\n");
    App *app = start(state, "a.in");
    assert_shows(app, "The file has changed since");
    assert_string_equal(input_of(app), painted);
    press(app, KEY_CTRL | 's');
    assert_shows(app, "Replace the file?");
    assert_file_holds(path, "2 2\n* *\n* *\n3\n");
    quit(app);
}

static void edits_to_a_file_that_is_gone_or_spoiled_come_back_without_it(void **state)
{
    leave_edits(state);
    assert_int_equal(g_remove(folder_path(*state, "a.in").text), 0);
    App *app = start(state, NULL);
    assert_string_equal(input_of(app), painted);
    quit(app);

    folder_write(*state, "a.in", "2 2\n* *\n");
    app = start(state, "a.in");
    press(app, KEY_ESCAPE);
    assert_shows(app, "invalid a.in unsaved a.in");
    quit(app);
}

static void edits_go_back_to_their_own_case_of_a_file(void **state)
{
    folder_write(*state, "a.in", "0\n2\n1 2\n\n0\n2\n4 3\n");
    App *app = start(state, "a.in");
    press(app, KEY_DOWN);
    press(app, KEY_HOME);
    press(app, '6');
    quit(app);
    app = start(state, "a.in");
    assert_string_equal(input_of(app), "0\n2\n1 2\n");
    press(app, KEY_DOWN);
    assert_string_equal(input_of(app), "0\n1\n6\n");
    quit(app);
}

static void a_case_without_a_file_comes_back_at_the_next_start_even_if_invalid(void **state)
{
    static const char *const games[] = {SHORT_RACE, SHORT_ZIGZAG, SHORT_SNAKE};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        App *app = start(state, NULL);
        drop_text(app, games[i]);
        Scenario edited = edit_draft(&app->editor);
        if (edited.tiles == NULL) {
            scenario_add_link(&edited, (Link){4, INT32_MAX}); /* a second jump from 4 */
        } else if (edited.times != NULL) {
            scenario_add_move(&edited, 'L', 2); /* a second turn at tick 2 */
        } else {
            scenario_reframe(&edited, (Spot){0, 0}, 3, 3); /* an odd number of rows */
        }
        edit_apply(&app->editor, &edited);
        assert_int_equal(cases_document(&app->cases)->loaded.status, CASE_REFUSED);
        edited = edit_draft(&app->editor);
        quit(app);

        app = start(state, NULL);
        assert_true(scenario_equal(cases_scenario(&app->cases), &edited));
        assert_shows(app, "not saved");
        assert_shows(app, "Classic");
        scenario_free(&edited);
        press(app, KEY_CTRL | 'q');
        click(app, COMMAND_QUIT_AT_ONCE);
        quit(app);
    }
}

static void a_window_leaves_the_edits_of_a_running_one_alone(void **state)
{
    folder_write(*state, "a.in", small);
    App *first = start(state, "a.in");
    paint(first, 0, 1);
    come_to_rest(first);
    App *second = start(state, "a.in");
    assert_string_equal(input_of(second), small);
    paint(second, 1, 1);
    quit(second);
    quit(first);

    App *app = start(state, "a.in");
    assert_shows(app, "unsaved edits to 2 cases");
    quit(app);
}

static void a_backup_of_version_1_is_read(void **state)
{
    g_autofree char *backup = file_text(SOURCE_DIR "/tests/app/backup-version-1.json");
    folder_write(*state, "state/old.json", backup);
    App *app = start(state, NULL);
    assert_string_equal(app_title(app), "Kept");
    assert_string_equal(input_of(app), "3 4 2 0 1\n...#\n....\n....\n2 R\n");
    quit(app);
}

static void a_damaged_backup_is_set_aside_and_a_later_version_left_alone(void **state)
{
    static const char *const damage[][2] = {
        {"{\"version", "version"},
        {"\"2\"}", "\"2"},
        {"...#", "..#"},
        {"...#", "...?"},
        {": 8", ": 12"},
        {"\"R\"", "\"RL\""},
        {"\"rows\": 3", "\"rows\": -3"},
        {"\"links\": \"", "\"links\": \"1 2"},
    };
    g_autofree char *backup = file_text(SOURCE_DIR "/tests/app/backup-version-1.json");
    folder_write(*state, "state/later.json", "{\"version\": 2}\n");
    for (size_t i = 0; i < G_N_ELEMENTS(damage); i++) {
        g_autoptr(GString) text = g_string_new(backup);
        assert_int_equal(g_string_replace(text, damage[i][0], damage[i][1], 1), 1);
        folder_write(*state, "state/old.json", text->str);
        App *app = start(state, NULL);
        assert_shows(app, "1 backup of unsaved edits could not be read");
        assert_file_holds(folder_path(*state, "state/old.json.damaged"), text->str);
        quit(app);
    }
    assert_int_equal(count_files(state, ".json"), 1);
}

static void the_user_is_told_when_no_backup_can_be_made(void **state)
{
    folder_write(*state, "state", "a file is in the way");
    folder_write(*state, "a.in", small);
    App *app = start(state, "a.in");
    paint(app, 0, 1);
    pass_time(app, 1);
    task_wait(&app->view, TASK_BACKUP);
    point_at(app, (Point){0, 0});
    assert_shows(app, "cannot be backed up");
    quit(app);
}

static void edits_of_every_puzzle_come_back(void **state)
{
    static const char *const inputs[] = {
        "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]\n",
        "1 1\n40 60\n50 30\n",
        "1\n1\n40 60\n1\n50 30\n",
        "4\n1\n4 4\n1\n2 D\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        folder_write(*state, "a.in", inputs[i]);
        App *app = start(state, "a.in");
        press(app, 'e');
        drag_cell(app, (Spot){2, 1}, (Spot){1, 1});
        assert_shows(app, "not saved");
        g_autofree char *edited = g_strdup(input_of(app));
        quit(app);

        app = start(state, "a.in");
        assert_shows(app, "not saved");
        assert_string_equal(input_of(app), edited);
        press(app, KEY_CTRL | 'z');
        assert_string_equal(input_of(app), inputs[i]);
        quit(app);
    }
}

static void a_window_that_must_end_backs_up_its_latest_edit_at_once(void **state)
{
    folder_write(*state, "a.in", small);
    App *app = start(state, "a.in");
    paint(app, 0, 1);
    assert_int_equal(count_files(state, ".json"), 0);
    app_back_up(app);
    assert_int_equal(count_files(state, ".json"), 1);
    quit(app);
}

static void a_backup_keeps_the_boards_that_come_earlier_in_a_run(void **state)
{
    const LoadOptions options = {.registry = &builtin_puzzles, .joins_boards = true};
    Case loaded =
        reader_take_first(reader_open_string("2\n1\n4 60\n1\n50 3\n1\n7 70\n1\n40 2\n", &options));
    assert_int_equal(loaded.scenario.earlier_count, 1);
    char name[] = "two";
    const Backup written = {.name = name, .base = name, .scenario = loaded.scenario};
    assert_true(backup_write(&written, folder_path(*state, "a.json").text, &(Diagnostic){0}));

    size_t damaged = 0;
    g_autoptr(GPtrArray) backups = backups_list(folder_path(*state, ".").text, &damaged);
    Backup *read = backups->pdata[0];
    assert_true(backup_claim(read, &builtin_puzzles, &damaged));
    assert_int_equal(read->scenario.earlier_count, 1);
    assert_true(scenario_equal(&read->scenario, &loaded.scenario));
    case_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(an_edit_is_backed_up_within_a_second_and_until_it_is_saved),
        FOLDER_TEST(edits_come_back_unsaved_and_undo_returns_to_the_file),
        FOLDER_TEST(quitting_without_saving_discards_the_edits),
        FOLDER_TEST(edits_to_a_file_that_is_not_opened_wait_for_it),
        FOLDER_TEST(saving_recovered_edits_over_a_changed_file_asks_first),
        FOLDER_TEST(edits_to_a_file_that_is_gone_or_spoiled_come_back_without_it),
        FOLDER_TEST(edits_go_back_to_their_own_case_of_a_file),
        FOLDER_TEST(a_case_without_a_file_comes_back_at_the_next_start_even_if_invalid),
        FOLDER_TEST(a_window_leaves_the_edits_of_a_running_one_alone),
        FOLDER_TEST(a_backup_of_version_1_is_read),
        FOLDER_TEST(a_damaged_backup_is_set_aside_and_a_later_version_left_alone),
        FOLDER_TEST(the_user_is_told_when_no_backup_can_be_made),
        FOLDER_TEST(edits_of_every_puzzle_come_back),
        FOLDER_TEST(a_window_that_must_end_backs_up_its_latest_edit_at_once),
        FOLDER_TEST(a_backup_keeps_the_boards_that_come_earlier_in_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
