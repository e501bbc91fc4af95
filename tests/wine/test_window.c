/* What only Windows's window does: the system's dialog, its paths, and its folder for backups. */
#include "window/desktop.h"

#include "support/testing.h"

#include <glib.h>

static const char zigzag[] = "2 3\n* * *\n* L *\n1 1\n";

static void japanese_and_korean_arrive_by_argument_drop_and_paste(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, COMMAND(folder_write(&desktop->folder, "蛇/はしご.in", zigzag).text));
    await_title(desktop, "はしご.in");
    const Path dropped = folder_write(&desktop->folder, "뱀/사다리 & co.in", zigzag);
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, dropped.text));
    await_title(desktop, "사다리 & co.in");
    folder_write(&desktop->folder, "폴더/1.in", zigzag);
    desktop_run(
        COMMAND(XDND_DROP_PATH, desktop->window, folder_path(&desktop->folder, "폴더").text));
    await_title(desktop, "1.in");
    desktop_copy(desktop, "# title: 蛇と뱀\n2 3\n* * *\n* L *\n1 1\n");
    desktop_press("ctrl+v");
    await_title(desktop, "蛇と뱀");
    desktop_quit(desktop);
}

/* There is no window manager to give the dialog the focus. */
static void answer_dialog(const Desktop *desktop, const char *name)
{
    const Path file = folder_path(&desktop->folder, name);
    g_autofree char *path = g_strdelimit(g_strconcat("z:", file.text, NULL), "/", '\\');
    await_success(desktop, COMMAND("xdotool", "search", "--onlyvisible", "--name",
                                   "^(Open|Save|Export)", "windowfocus", "--sync"));
    desktop_run(COMMAND("xdotool", "type", path));
    desktop_press("Return");
}

static void the_systems_dialog_opens_a_file(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    folder_write(&desktop->folder, "chosen.in", zigzag);
    desktop_press("ctrl+o");
    answer_dialog(desktop, "chosen.in");
    await_title(desktop, "chosen.in");
}

static void the_systems_dialog_names_a_saved_file(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_press("ctrl+shift+s");
    answer_dialog(desktop, "saved.in");
    await_title(desktop, "saved.in");
    desktop_run(COMMAND(SERPENTINE_PATH, "run", folder_path(&desktop->folder, "saved.in").text));
}

static void the_window_exports_a_picture(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    desktop_press("ctrl+e");
    desktop_press("Return");
    answer_dialog(desktop, "board.png");
    await_success(desktop, COMMAND("identify", folder_path(&desktop->folder, "board.png").text));
}

static void an_edit_outlives_a_kill_and_once_saved_opens_on_linux(void **state)
{
    Desktop *desktop = *state;
    const Path file = folder_write(&desktop->folder, "뱀.in", "3 3 2 1 0\n...\n...\n...\n");
    desktop_open(desktop, COMMAND(file.text, "--step", "0"));
    desktop_press("e");
    desktop_click((Point){DESKTOP_WIDTH / 2.0 - 50, DESKTOP_HEIGHT / 2.0});
    await_success(desktop, COMMAND("sh", "-c", "ls \"$XDG_DATA_HOME\"/serpentine/unsaved/*.json"));
    desktop_kill(desktop);

    desktop_open(desktop, COMMAND(file.text));
    desktop_press("ctrl+s");
    await_success(desktop, COMMAND("grep", "-qxF", ".#.", file.text));
    assert_file_holds(file, "3 3 2 1 0\n...\n.#.\n...\n");
    desktop_run(COMMAND(SERPENTINE_PATH, "run", file.text));
    desktop_quit(desktop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(japanese_and_korean_arrive_by_argument_drop_and_paste),
        DESKTOP_TEST(the_systems_dialog_opens_a_file),
        DESKTOP_TEST(the_systems_dialog_names_a_saved_file),
        DESKTOP_TEST(the_window_exports_a_picture),
        DESKTOP_TEST(an_edit_outlives_a_kill_and_once_saved_opens_on_linux),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
