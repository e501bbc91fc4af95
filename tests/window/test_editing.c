/* Editing, saving, exporting and remembering, in the real window. */
#include "desktop.h"

#include "support/testing.h"

#include <stdlib.h>

static void type_and_enter(const char *text)
{
    desktop_run(COMMAND("xdotool", "type", text));
    desktop_press("Return");
}

/* The middle of the window lies on the board, and in the middle cell of a 3 × 3 one. */
static void a_board_is_edited_undone_saved_and_opened_again(void **state)
{
    Desktop *desktop = *state;
    const Path first = folder_write(&desktop->folder, "first.in", "3 3 2 1 0\n...\n...\n...\n");
    desktop_open(desktop, COMMAND(first.text, "--step", "0"));
    desktop_press("e");
    desktop_click((Point){DESKTOP_WIDTH / 2.0 - 50, DESKTOP_HEIGHT / 2.0});
    desktop_press("Left");
    desktop_press("ctrl+z");
    desktop_press("Home");
    desktop_press("Right");
    desktop_press("ctrl+shift+s");
    type_and_enter("second");
    await_title(desktop, "second.in");
    const Path second = folder_path(&desktop->folder, "second.in");
    assert_file_holds(second, "3 3 2 1 1\n...\n.#.\n...\n0 R\n");

    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, first.text));
    await_title(desktop, "first.in");
    desktop_run(COMMAND(XDND_DROP_PATH, desktop->window, second.text));
    await_title(desktop, "second.in");
    desktop_press("ctrl+shift+c");
    desktop_run(COMMAND("sh", "-c",
                        ("for try in $(seq 600); do xclip -o -selection clipboard | tr '\\n' / | "
                         "grep -qxF '.../.#./.**/' && exit; sleep 0.1; done; exit 1")));
    desktop_quit(desktop);
}

static void the_window_exports_a_picture_that_another_program_can_read(void **state)
{
    Desktop *desktop = desktop_open_sample(state);
    const Path picture = folder_path(&desktop->folder, "board.png");
    desktop_press("ctrl+e");
    desktop_press("Return");
    type_and_enter(picture.text);
    desktop_run(
        COMMAND("sh", "-c",
                ("for try in $(seq 600); do identify \"$0\" | grep -q 'PNG 800x600' && exit; "
                 "sleep 0.1; done; exit 1"),
                picture.text));
    desktop_quit(desktop);
}

static void the_theme_that_the_user_chose_is_remembered(void **state)
{
    Desktop *desktop = *state;
    desktop_open(desktop, COMMAND(SAMPLE_PATH));
    desktop_press("t");
    desktop_quit(desktop);
    char *settings = file_text(folder_path(&desktop->folder, "config/serpentine/settings").text);
    assert_contains(settings, "theme: light\n");
    free(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(a_board_is_edited_undone_saved_and_opened_again),
        DESKTOP_TEST(the_window_exports_a_picture_that_another_program_can_read),
        DESKTOP_TEST(the_theme_that_the_user_chose_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
