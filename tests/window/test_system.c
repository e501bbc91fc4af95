/* The real window on other keyboards, and when the system lets it down. */
#include "desktop.h"

#include "support/testing.h"

#include <glib.h>
#include <signal.h>

/* X key codes, which name places. xdotool would otherwise remap a key to type a Latin letter. */
#define PLACE_OF_Q "24"
#define PLACE_OF_T "28"
#define PLACE_OF_V "55"
#define PLACE_OF_M "58"
#define PLACE_OF_6 "15"
#define PLACE_OF_SEMICOLON "47"

static Desktop *open_with_layout(void **state, const char *layout)
{
    desktop_start_display(*state);
    /* The server gives xdotool's keyboard a layout of its own at its first key. */
    desktop_press("shift");
    desktop_run(COMMAND("setxkbmap", layout));
    return desktop_open_sample(state);
}

static void await_text_size(const Desktop *desktop, const char *comparison)
{
    const Path settings = folder_path(&desktop->folder, "config/serpentine/settings");
    desktop_run(COMMAND("sh", "-c",
                        ("for try in $(seq 600); do "
                         "[ \"$(sed -n 's/^text-size: //p' \"$0\")\" $1 ] && exit; "
                         "sleep 0.1; done; exit 1"),
                        settings.text, comparison));
}

static void letter_shortcuts_work_without_latin_letters(void **state)
{
    static const char *const layouts[] = {"ru", "gr", "il"};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        Desktop *desktop = open_with_layout(state, layouts[i]);
        desktop_copy(desktop, "# title: Pasted\n2 3\n* * *\n* L *\n1 1\n");
        desktop_press("ctrl+" PLACE_OF_V);
        await_title(desktop, "Pasted");
        desktop_press(PLACE_OF_T);
        await_grey(desktop, (Point){2, 2}, 10, 60);
        desktop_press("ctrl+" PLACE_OF_Q);
        await_exit(desktop, 0);
        desktop_stop(state);
        desktop_start(state);
    }
}

static void azerty_has_its_own_minus_and_question_mark(void **state)
{
    const Desktop *desktop = open_with_layout(state, "fr");
    desktop_press("ctrl+" PLACE_OF_6);
    await_text_size(desktop, "-lt 100");
    desktop_press("shift+" PLACE_OF_M);
    await_dialog(desktop, true);
}

static void the_japanese_plus_and_the_keypad_change_the_text_size(void **state)
{
    const Desktop *desktop = open_with_layout(state, "jp");
    desktop_press("ctrl+shift+" PLACE_OF_SEMICOLON);
    await_text_size(desktop, "-gt 100");
    desktop_press("ctrl+KP_Subtract");
    await_text_size(desktop, "-eq 100");
    desktop_press("ctrl+KP_Add");
    await_text_size(desktop, "-gt 100");
}

static void keys_that_wait_behind_the_one_that_opens_a_field_are_typed_once(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path file = folder_write(&desktop->folder, "Typed_1.in", "2 2\n* *\n* *\n1\n");
    kill(desktop->program, SIGSTOP);
    desktop_press("ctrl+o");
    desktop_run(COMMAND("xdotool", "type", file.text));
    desktop_press("Return");
    kill(desktop->program, SIGCONT);
    await_title(desktop, "Typed_1.in");
}

/* The window finds only this stand-in for Python, which tells its process id. */
static void a_lost_display_ends_the_window_with_3_and_leaves_nothing_of_a_program(void **state)
{
    Desktop *desktop = *state;
    const Path python = folder_write(&desktop->folder, "python3",
                                     "#!/bin/sh\necho $$ > \"$PATH/pid\"\nexec /bin/sleep 600\n");
    const Path program = folder_write(&desktop->folder, "slow.py", "print(input())\n");
    const Path pid = folder_path(&desktop->folder, "pid");
    const Path scratch = folder_path(&desktop->folder, "scratch");
    desktop_run(COMMAND("chmod", "+x", python.text));
    desktop_run(COMMAND("mkdir", scratch.text));
    g_autofree char *usual = g_strdup(g_get_tmp_dir());
    g_setenv("TMPDIR", scratch.text, TRUE);
    desktop_open(desktop, COMMAND(SAMPLE_PATH, "--program", program.text, "--timeout", "600"));
    g_setenv("TMPDIR", usual, TRUE);
    await_success(desktop, COMMAND("test", "-s", pid.text));
    desktop_run(COMMAND("sh", "-c", "[ -n \"$(ls \"$0\")\" ]", scratch.text));

    kill(desktop->server, SIGTERM);
    await_exit(desktop, 3);
    desktop_run(COMMAND("sh", "-c", "! kill -0 \"$(cat \"$0\")\"", pid.text));
    desktop_run(COMMAND("rmdir", scratch.text));
}

static void sigterm_ends_the_window_unasked_and_its_edits_come_back(void **state)
{
    Desktop *desktop = *state;
    const Path file = folder_write(&desktop->folder, "game.in", "0\n1\n3\n");
    desktop_open(desktop, COMMAND(file.text, "--step", "1", "--theme", "light"));
    desktop_press("5");
    desktop_press("question");
    await_dialog(desktop, true);
    kill(desktop->program, SIGTERM);
    await_exit(desktop, 0);

    desktop_open(desktop, COMMAND(file.text));
    desktop_press("ctrl+s");
    await_success(desktop, COMMAND("grep", "-qx", "3 5", file.text));
    desktop_quit(desktop);
}

static void a_save_past_the_limit_on_file_sizes_shows_an_error_and_keeps_the_file(void **state)
{
    static const char board[] = "3 3 2 1 0\n...\n...\n...\n";
    Desktop *desktop = *state;
    const Path file = folder_write(&desktop->folder, "board.in", board);
    desktop_open(desktop, COMMAND(file.text, "--step", "0", "--theme", "light"));
    g_autofree char *process = g_strdup_printf("--pid=%d", (int)desktop->program);
    desktop_run(COMMAND("prlimit", process, "--fsize=4"));
    desktop_run(COMMAND("xdotool", "key", "e", "Right", "ctrl+s"));
    await_dialog(desktop, true);
    assert_file_holds(file, board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(letter_shortcuts_work_without_latin_letters),
        DESKTOP_TEST(azerty_has_its_own_minus_and_question_mark),
        DESKTOP_TEST(the_japanese_plus_and_the_keypad_change_the_text_size),
        DESKTOP_TEST(keys_that_wait_behind_the_one_that_opens_a_field_are_typed_once),
        DESKTOP_TEST(a_lost_display_ends_the_window_with_3_and_leaves_nothing_of_a_program),
        DESKTOP_TEST(sigterm_ends_the_window_unasked_and_its_edits_come_back),
        DESKTOP_TEST(a_save_past_the_limit_on_file_sizes_shows_an_error_and_keeps_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
