/* Every way of opening a scenario in the real window, seen through its title. */
#include "desktop.h"

#include "support/testing.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char zigzag[] = "# title: Small zigzag\n2 3\n* * *\n* L *\n1 1\n";

static void with_no_argument_the_window_shows_an_example_and_quits_cleanly(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, COMMAND(NULL));
    await_title(desktop, "Down to go up");
    desktop_press("Up");
    await_title(desktop, "Sample");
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

static void a_bad_drop_shows_a_dialog_and_the_open_scenario_stays(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "bad.in", "2 2\n* Q\n* *\n1\n");
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, file.text));
    await_dialog(desktop, true);
    desktop_press("Escape");
    await_dialog(desktop, false);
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

/* With no delay, Ctrl is up again by the time that the window hears of the key. */
static void without_a_dialog_a_path_is_typed_and_a_quick_control_key_is_not(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "typed.in", zigzag);
    desktop_press("ctrl+o");
    await_dialog(desktop, true);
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

static void dropped_text_keeps_what_is_not_ascii(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_run(COMMAND(XDND_DROP_PATH, "--text", desktop->window,
                        "# title: はしご\n2 3\n* * *\n* L *\n1 1\n"));
    await_title(desktop, "はしご");
    desktop_quit(desktop);
}

/* xclip hands over so much in pieces. */
static void a_paste_of_megabytes_arrives_whole(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < 3000000) {
        g_string_append(text, "# A long comment, which puts the scenario in the last piece\n");
    }
    g_string_append(text, zigzag);
    desktop_copy(desktop, text->str);
    desktop_press("ctrl+v");
    await_title(desktop, "Small zigzag");
    desktop_quit(desktop);
}

static void the_window_can_paste_what_it_copied(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_press("ctrl+c");
    desktop_press("ctrl+v");
    await_title(desktop, "Pasted text 1");
    desktop_quit(desktop);
}

static void when_the_file_dialog_fails_a_path_is_asked_for(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path dialog = folder_write(&desktop->folder, "zenity", "#!/bin/sh\nexit 255\n");
    assert_int_equal(chmod(dialog.text, S_IRWXU), 0);
    desktop_press("ctrl+o");
    await_dialog(desktop, true);
}

/* The dialog is cancelled within a second the first time, and names a file the second. */
static void a_quick_cancel_of_the_save_dialog_is_no_failure(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path dialog =
        folder_write(&desktop->folder, "zenity",
                     "#!/bin/sh\n[ -e \"$0.seen\" ] && echo \"$PATH/chosen.in\" && exit\n"
                     ": > \"$0.seen\"; /bin/sleep 0.4; exit 1\n");
    assert_int_equal(chmod(dialog.text, S_IRWXU), 0);
    desktop_press("ctrl+shift+s");
    desktop_run(
        COMMAND("sh", "-c",
                "for try in $(seq 600); do [ -e \"$0.seen\" ] && break; sleep 0.1; done; sleep 0.5",
                dialog.text));
    await_dialog(desktop, false);
    desktop_press("ctrl+shift+s");
    await_title(desktop, "chosen.in");
}

/* It takes one jump where the rules chain them. */
static const char race_solution[] =
    "jumps = dict(map(int, input().split()) for _ in range(int(input())))\n"
    "input()\n"
    "cells = [0, 0]\n"
    "for turn, throw in enumerate(map(int, input().split())):\n"
    "    cell = cells[turn % 2] + throw\n"
    "    cells[turn % 2] = jumps.get(cell, cell)\n"
    "    if max(cells) >= 99:\n"
    "        break\n"
    "print('A' if cells[0] > cells[1] else 'B', max(cells))\n";

static void a_dropped_solution_is_asked_about_and_its_failure_opens(void **state)
{
    Desktop *desktop = *state;
    skip_without("python3");
    desktop_open(desktop, COMMAND("--theme", "light", "--timeout", "60"));
    g_autofree char *path = g_shell_quote(g_getenv("PATH"));
    g_autofree char *python = g_strdup_printf("#!/bin/sh\nPATH=%s\nexec python3 \"$@\"\n", path);
    assert_int_equal(chmod(folder_write(&desktop->folder, "python3", python).text, S_IRWXU), 0);
    const Path file = folder_write(&desktop->folder, "my race.py", race_solution);
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, file.text));
    await_dialog(desktop, true);
    desktop_press("Return");
    await_title(desktop, "Failing case");
    desktop_quit(desktop);

    char *settings = file_text(folder_path(&desktop->folder, "config/serpentine/settings").text);
    assert_contains(settings, "/my%20race.py\nprogram-solves: race\n");
    free(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(with_no_argument_the_window_shows_an_example_and_quits_cleanly),
        DESKTOP_TEST(dropped_files_folders_and_text_are_opened),
        DESKTOP_TEST(a_bad_drop_shows_a_dialog_and_the_open_scenario_stays),
        DESKTOP_TEST(a_dropped_solution_is_asked_about_and_its_failure_opens),
        DESKTOP_TEST(control_v_opens_the_clipboard),
        DESKTOP_TEST(control_o_opens_what_the_file_dialog_chose),
        DESKTOP_TEST(without_a_dialog_a_path_is_typed_and_a_quick_control_key_is_not),
        DESKTOP_TEST(dropped_text_keeps_the_blank_line_between_its_cases),
        DESKTOP_TEST(dropped_text_keeps_what_is_not_ascii),
        DESKTOP_TEST(a_paste_of_megabytes_arrives_whole),
        DESKTOP_TEST(the_window_can_paste_what_it_copied),
        DESKTOP_TEST(when_the_file_dialog_fails_a_path_is_asked_for),
        DESKTOP_TEST(a_quick_cancel_of_the_save_dialog_is_no_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
