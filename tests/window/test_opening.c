/* Every way of opening a scenario in the real window, seen through its title. */
#include "desktop.h"

#include "support/testing.h"

#include <sys/stat.h>

static const char zigzag[] = "# title: Small zigzag\n2 3\n* * *\n* L *\n1 1\n";

static void with_no_argument_the_window_shows_an_example_and_quits_cleanly(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, COMMAND(NULL));
    await_title(desktop, "Classic board");
    desktop_press("Up");
    await_title(desktop, "Sample 2");
    desktop_quit(desktop);
}

static void dropped_files_folders_and_text_are_opened(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "my café 100%.in", zigzag);
    folder_write(&desktop->folder, "cases/10.in", zigzag);
    folder_write(&desktop->folder, "cases/9.in", zigzag);

    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, file.text));
    await_title(desktop, "my café 100%.in");
    desktop_run(
        COMMAND(XDND_DROP_PATH, desktop->window, folder_path(&desktop->folder, "cases").text));
    await_title(desktop, "9.in");
    desktop_run(COMMAND(XDND_DROP_PATH, "--text", desktop->window, zigzag));
    await_title(desktop, "Small zigzag");

    const Path first = folder_write(&desktop->folder, "pair/a.in", zigzag);
    const Path other = folder_write(&desktop->folder, "pair/b.in", zigzag);
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, first.text, other.text));
    await_title(desktop, "a.in");
    desktop_press("Down");
    await_title(desktop, "b.in");
    desktop_quit(desktop);
}

static void a_bad_drop_shows_a_sheet_and_the_open_scenario_stays(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "bad.in", "2 2\n* Q\n* *\n1\n");
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, file.text));
    await_sheet(desktop, true);
    desktop_press("Escape");
    await_sheet(desktop, false);
    await_title(desktop, "01-sample-1.in");
    desktop_quit(desktop);
}

static void control_v_opens_the_clipboard(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_copy(desktop, zigzag);
    desktop_press("ctrl+v");
    await_title(desktop, "Small zigzag");
    desktop_quit(desktop);
}

static void control_o_opens_what_the_file_dialog_chose(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    folder_write(&desktop->folder, "chosen.in", zigzag);
    const Path dialog =
        folder_write(&desktop->folder, "zenity", "#!/bin/sh\necho \"$PATH/chosen.in\"\n");
    assert_int_equal(chmod(dialog.text, S_IRWXU), 0);
    desktop_press("ctrl+o");
    await_title(desktop, "chosen.in");
    desktop_quit(desktop);
}

static void without_a_file_dialog_control_o_asks_for_a_path(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "typed.in", zigzag);
    desktop_press("ctrl+o");
    await_sheet(desktop, true);
    desktop_run(COMMAND("xdotool", "type", file.text));
    desktop_press("Return");
    await_title(desktop, "typed.in");
    desktop_quit(desktop);
}

/* With no delay, Ctrl is up again by the time that the window hears of the key. */
static void a_quick_control_key_is_not_also_typed(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "typed.in", zigzag);
    desktop_press("ctrl+o");
    await_sheet(desktop, true);
    desktop_run(COMMAND("xdotool", "type", file.text));
    desktop_run(COMMAND("xdotool", "key", "--delay", "0", "ctrl+minus", "Return"));
    await_title(desktop, "typed.in");
    desktop_quit(desktop);
}

static void dropped_text_keeps_the_blank_line_between_its_cases(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_run(COMMAND(XDND_DROP_PATH, "--text", desktop->window, "0\n2\n1 2\n\n0\n2\n4 3\n"));
    await_title(desktop, "Pasted text 1 #1");
    desktop_run(COMMAND("xdotool", "search", "--name", "Pasted text 1 #1 .* Serpentine"));
    desktop_quit(desktop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            with_no_argument_the_window_shows_an_example_and_quits_cleanly, desktop_start,
            desktop_stop),
        cmocka_unit_test_setup_teardown(dropped_files_folders_and_text_are_opened, desktop_start,
                                        desktop_stop),
        cmocka_unit_test_setup_teardown(a_bad_drop_shows_a_sheet_and_the_open_scenario_stays,
                                        desktop_start, desktop_stop),
        cmocka_unit_test_setup_teardown(control_v_opens_the_clipboard, desktop_start, desktop_stop),
        cmocka_unit_test_setup_teardown(control_o_opens_what_the_file_dialog_chose, desktop_start,
                                        desktop_stop),
        cmocka_unit_test_setup_teardown(without_a_file_dialog_control_o_asks_for_a_path,
                                        desktop_start, desktop_stop),
        cmocka_unit_test_setup_teardown(a_quick_control_key_is_not_also_typed, desktop_start,
                                        desktop_stop),
        cmocka_unit_test_setup_teardown(dropped_text_keeps_the_blank_line_between_its_cases,
                                        desktop_start, desktop_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
