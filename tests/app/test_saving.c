/* Saving, reloading and quitting lose nothing. */
#include "driver.h"
#include "serpentine/puzzles/registry.h"
#include "support/folder.h"
#include "support/posix.h"

#include <stdlib.h>

static const char small[] = "2 2\n* *\n* *\n1 1 1\n";
static const char painted[] = "2 2\n* S\n* *\n1 1 1\n";

static App *open_file(Path path)
{
    return launch((const char *const[]){path.text}, 1, 0);
}

static App *paint_a_snake(Path path)
{
    App *app = open_file(path);
    press(app, 'e');
    click_cell(app, 0, 1);
    return app;
}

static void answer_prompt(App *app, const char *text)
{
    assert_int_equal(app->view.dialog.kind, DIALOG_PROMPT);
    type_text(app, text);
    press(app, KEY_ENTER);
}

TEST(each_puzzle_is_edited_undone_saved_and_opened_again)
{
    static const struct {
        const char *before, *after, *answer;
        Spot from, to;
    } rounds[] = {
        {"2 3\n***\n***\n3 2\n", "2 3\n* S S\n* * *\n3 2\n", "-1", {0, 1}, {0, 2}},
        {"# goal: 9\n0\n1\n2\n", "# goal: 9\n1\n2 7\n1\n2\n", "A 7", {2, 1}, {0, 0}},
        {"3 2 2 0 0\n..\n..\n..\n", "3 2 2 0 0\n##\n..\n..\n", "##\n*.\n*.", {0, 0}, {0, 1}},
    };
    const Path folder = folder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(rounds); i++) {
        const Path path = folder_write(&folder, "case.in", rounds[i].before);
        App *app = open_file(path);
        press(app, 'e');
        drag_cell(app, rounds[i].from, rounds[i].to);
        click(app, COMMAND_ADD_MOVE);
        press(app, KEY_CTRL | 'z');
        assert_shows(app, "not saved");
        press(app, KEY_CTRL | 's');
        assert_hides(app, "not saved");
        quit(app);

        assert_file_holds(path, rounds[i].after);
        app = open_file(path);
        assert_string_equal(cases_document(&app->cases)->loaded.solution.answer, rounds[i].answer);
        quit(app);
    }
    folder_remove(&folder);
}

TEST(a_file_that_holds_more_than_its_scenario_is_never_written_over)
{
    static const char *const files[] = {
        "Input:\n2 2\n* *\n* *\n1 1 1\nOutput:\n1 1 1\n",
        "2 2\n* *\n* *\n1 1 1\n\n2 2\n* *\n* *\n3\n",
        "# keep this remark\n2 2\n* *\n* *\n1 1 1\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const Path folder = folder_new();
        const Path path = folder_write(&folder, "page.in", files[i]);
        App *app = paint_a_snake(path);
        press(app, KEY_CTRL | 's');
        answer_prompt(app, "page");
        assert_shows(app, "the rest would be lost");
        press(app, KEY_CTRL | 'a');
        answer_prompt(app, folder_path(&folder, "own.in").text);
        assert_string_equal(app_title(app), "own.in");
        assert_file_holds(path, files[i]);
        assert_file_holds(folder_path(&folder, "own.in"), painted);
        quit(app);
        folder_remove(&folder);
    }
}

TEST(save_as_asks_before_it_replaces_another_scenario)
{
    const Path folder = folder_new();
    const Path other = folder_write(&folder, "other.in", "0\n1\n1\n");
    App *app = paint_a_snake(folder_write(&folder, "a.in", small));
    press(app, KEY_CTRL | KEY_SHIFT | 's');
    answer_prompt(app, "other");
    assert_file_holds(other, "0\n1\n1\n");
    click(app, COMMAND_SAVE_OVER);
    assert_file_holds(other, painted);
    assert_file_holds(folder_path(&folder, "a.in"), small);
    quit(app);
    folder_remove(&folder);
}

TEST(a_failed_write_says_so_and_leaves_the_file_and_the_edits_whole)
{
    const Path folder = folder_new();
    const Path path = folder_write(&folder, "a.in", small);
    App *app = paint_a_snake(path);

    limit_file_size(true);
    press(app, KEY_CTRL | 's');
    limit_file_size(false);

    assert_shows(app, "Not saved");
    assert_file_holds(path, small);
    assert_true(document_is_unsaved(cases_document(&app->cases)));
    quit(app);
    folder_remove(&folder);
}

TEST(unsaved_edits_survive_another_case_a_drop_and_a_change_on_disk)
{
    const Path folder = folder_new();
    const Path path = folder_write(&folder, "a.in", small);
    App *app = paint_a_snake(path);
    const Entry *edited = app->cases.entry;
    drop_text(app, "0\n1\n1\n");
    drop_path(app, folder.text);
    click_action(
        app, (Action){COMMAND_SELECT_CASE, (int64_t)library_find_row(&app->cases.library, edited)});
    folder_write(&folder, "a.in", "0\n1\n6\n");
    pass_time(app, 0.5);
    assert_shows(app, "Your edits are kept");

    press(app, KEY_CTRL | 's');
    assert_shows(app, "Another program has changed this file");
    assert_file_holds(path, "0\n1\n6\n");
    press(app, KEY_ENTER);
    assert_file_holds(path, painted);
    quit(app);
    folder_remove(&folder);
}

TEST(a_file_changed_elsewhere_is_reloaded_at_the_same_step)
{
    const Path folder = folder_new();
    App *app = open_file(folder_write(&folder, "a.in", "0\n3\n1 2 3\n"));
    click_action(app, (Action){COMMAND_SEEK, 2});
    come_to_rest(app);
    assert_true(app_patience(app) <= 0.5);

    folder_write(&folder, "a.in", "0\n4\n1 5 3 3\n");
    pass_time(app, 0.5);
    assert_rests_at(app, 2);
    assert_shows(app, "B throws 5 and walks 0 → 5.");

    folder_write(&folder, "a.in", "0\n4\n1 9\n");
    pass_time(app, 0.5);
    assert_shows(app, "cannot be read (line 3:");
    assert_shows(app, "B throws 5 and walks 0 → 5.");
    quit(app);
    folder_remove(&folder);
}

TEST(quitting_asks_about_edits_in_any_case_and_can_save_them)
{
    const Path folder = folder_new();
    const Path path = folder_write(&folder, "a.in", small);
    App *app = paint_a_snake(path);
    drop_text(app, "0\n1\n1\n");
    app_update(app, &(Input){.kind = INPUT_QUIT});
    assert_shows(app, "a.in is not saved.");
    press(app, KEY_ESCAPE);
    assert_false(app->view.requests.quit);

    press(app, KEY_CTRL | 'q');
    click(app, COMMAND_SAVE_AND_QUIT);
    assert_true(app->view.requests.quit);
    assert_file_holds(path, painted);
    quit(app);
    folder_remove(&folder);
}

TEST(quitting_asks_about_a_random_board)
{
    App *app = launch(NULL, 0, 0);
    press(app, KEY_CTRL | 'n');
    click_action(app, (Action){COMMAND_NEW_RANDOM, 0});
    press(app, KEY_CTRL | 'q');
    assert_false(app->view.requests.quit);
    click(app, COMMAND_QUIT_AT_ONCE);
    assert_true(app->view.requests.quit);
    quit(app);
}

TEST(a_changed_answer_file_is_reloaded_too)
{
    const Path folder = folder_new();
    folder_write(&folder, "a.out", "A 2\n");
    App *app = open_file(folder_write(&folder, "a.in", "0\n1\n1\n"));
    assert_shows(app, "not as expected");
    folder_write(&folder, "a.out", "A 1\n\n");
    pass_time(app, 0.5);
    assert_int_equal(app->cases.entry->verdict, VERDICT_AC);
    quit(app);
    folder_remove(&folder);
}

static void the_answer_is_saved_beside_the_input_and_replaces_nothing_unasked(void **state)
{
    const Path input = folder_write(*state, "a.in", small);
    App *app = open_file(input);
    press(app, 'e');
    click(app, COMMAND_SAVE_ANSWER);
    assert_file_holds(folder_path(*state, "a.out"), "1 1 1\n");

    click_cell(app, 0, 1);
    click(app, COMMAND_SAVE_ANSWER);
    assert_shows(app, "a.out exists already");
    assert_file_holds(input, painted);
    assert_file_holds(folder_path(*state, "a.out"), "1 1 1\n");
    press(app, KEY_ENTER);
    assert_file_holds(folder_path(*state, "a.out"), "-1\n");
    assert_int_equal(app->cases.entry->verdict, VERDICT_AC);
    quit(app);
}

static void choose_in_dialog(App *app, const char *path)
{
    assert_true(app_take_requests(app).choose_new_file);
    app_update(app, &(Input){.kind = INPUT_SAVE_FILE_DIALOG});
    app_update(app, &(Input){.kind = INPUT_NEW_FILE, .text = path});
}

static void a_name_from_the_dialog_gets_its_extension_and_the_same_checks(void **state)
{
    App *app = launch_with(small);
    press(app, KEY_CTRL | 's');
    choose_in_dialog(app, NULL);
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);

    const Path notes = folder_write(*state, "notes.txt", "mine");
    press(app, KEY_CTRL | 's');
    choose_in_dialog(app, notes.text);
    assert_shows(app, "choose another name");
    assert_file_holds(notes, "mine");
    press(app, KEY_ESCAPE);

    press(app, 'e');
    click(app, COMMAND_SAVE_ANSWER);
    choose_in_dialog(app, folder_path(*state, "new").text);
    assert_file_holds(folder_path(*state, "new.in"), small);
    assert_file_holds(folder_path(*state, "new.out"), "1 1 1\n");
    quit(app);
}

static void a_new_answer_file_of_any_kind_is_noticed(void **state)
{
    App *app = open_file(folder_write(*state, "in1.txt", small));
    folder_write(*state, "ans1.txt", "-1\n");
    pass_time(app, 1);
    assert_int_equal(app->cases.entry->verdict, VERDICT_WA);
    folder_write(*state, "in1.ans", "1 1 1\n");
    pass_time(app, 1);
    assert_int_equal(app->cases.entry->verdict, VERDICT_AC);
    quit(app);
}

/* Stands for a file that is slow to read. A puzzle's functions have no context to be told this in.
 */
static atomic_bool is_stalled;

static void recognise_when_let(FormMatch *match)
{
    while (is_stalled) {
        g_usleep(1000);
    }
    builtin_puzzles.puzzles[0]->recognise(match);
}

static void the_window_answers_while_the_file_to_be_replaced_is_read(void **state)
{
    Puzzle slow = *builtin_puzzles.puzzles[0];
    slow.recognise = recognise_when_let;
    const LoadOptions options = {.registry = &(Registry){(const Puzzle *const[]){&slow}, 1}};
    const Path other = folder_write(*state, "other.in", painted);
    const Path own = folder_write(*state, "a.in", small);
    App *app = launch_for(&options, (const char *const[]){own.text}, 1, 0);
    press(app, KEY_CTRL | KEY_SHIFT | 's');
    type_text(app, "other");

    is_stalled = true;
    app_update(app, &(Input){.kind = INPUT_KEY, .key = KEY_ENTER});
    app_update(app, &(Input){.kind = INPUT_TIME, .amount = 1});
    app_update(app, &(Input){.kind = INPUT_KEY, .key = KEY_ESCAPE});
    const bool showed_progress = find_text(app, "Reading the old file") != NULL;
    is_stalled = false;
    finish_reading(app);
    assert_true(showed_progress);
    assert_shows(app, "Not saved");
    assert_int_equal(app->view.dialog.kind, DIALOG_NONE);
    assert_file_holds(other, painted);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_puzzle_is_edited_undone_saved_and_opened_again),
        cmocka_unit_test(a_file_that_holds_more_than_its_scenario_is_never_written_over),
        cmocka_unit_test(save_as_asks_before_it_replaces_another_scenario),
        cmocka_unit_test(a_failed_write_says_so_and_leaves_the_file_and_the_edits_whole),
        cmocka_unit_test(unsaved_edits_survive_another_case_a_drop_and_a_change_on_disk),
        cmocka_unit_test(a_file_changed_elsewhere_is_reloaded_at_the_same_step),
        cmocka_unit_test(quitting_asks_about_edits_in_any_case_and_can_save_them),
        cmocka_unit_test(quitting_asks_about_a_random_board),
        cmocka_unit_test(a_changed_answer_file_is_reloaded_too),
        FOLDER_TEST(the_answer_is_saved_beside_the_input_and_replaces_nothing_unasked),
        FOLDER_TEST(a_name_from_the_dialog_gets_its_extension_and_the_same_checks),
        FOLDER_TEST(a_new_answer_file_of_any_kind_is_noticed),
        FOLDER_TEST(the_window_answers_while_the_file_to_be_replaced_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
