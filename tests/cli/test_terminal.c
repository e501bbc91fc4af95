#include "command.h"

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Runs a line in which $TTY is a terminal where `typed` has been typed. Returns what it showed. */
static char *run_on_terminal(Shell *shell, int status, const char *line, const char *typed)
{
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_append_printf(script, "unset NO_COLOR; export TERM=xterm; TTY=%s; %s", ptsname(screen),
                           line);
    assert_int_equal(write(screen, typed, strlen(typed)), strlen(typed));
    shell_run(shell, status, script->str);

    GString *shown = g_string_new(NULL);
    for (char letter = 0; read(screen, &letter, 1) == 1;) {
        g_string_append_c(shown, letter);
    }
    close(screen);
    return g_string_free(shown, FALSE);
}

static bool is_coloured(Shell *shell, const char *line)
{
    g_autofree char *shown = run_on_terminal(shell, 2, line, "");
    assert_contains(shown, "race.in");
    return strchr(shown, '\033') != NULL;
}

SHELL_TEST(only_a_stream_that_is_a_terminal_gets_colour)
{
    assert_true(is_coloured(shell, "serpentine verify race.in > $TTY"));
    assert_lacks(shell->last.err, "\033");
    assert_true(is_coloured(shell, "serpentine verify race.in 2> $TTY"));
    assert_lacks(shell->last.out, "\033");
}

SHELL_TEST(colour_can_be_turned_off)
{
    assert_false(is_coloured(shell, "NO_COLOR=1 serpentine verify race.in > $TTY 2>&1"));
    assert_false(is_coloured(shell, "TERM=dumb serpentine verify race.in > $TTY 2>&1"));
}

SHELL_TEST(run_says_when_it_waits_for_typing)
{
    g_free(run_on_terminal(shell, 0, "serpentine run < $TTY", RACE "\004"));
    assert_string_equal(shell->last.out, RACE_ANSWER);
    assert_contains(shell->last.err, "waiting for a scenario");
}

SHELL_TEST(progress_shows_only_on_a_terminal_and_is_erased)
{
    g_autofree char *shown =
        run_on_terminal(shell, 0, "serpentine verify race.in --cmd 'echo A 8' 2> $TTY", "");
    assert_string_equal(shown, "\r\033[Krunning: 0 of 1 file, 0 failed\r\033[K"
                               "\r\033[Krunning: 1 of 1 file, 0 failed\r\033[K");
    shell_run(shell, 0, "serpentine verify race.in --cmd 'echo A 8'");
    assert_string_equal(shell->last.err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_stream_that_is_a_terminal_gets_colour),
        cmocka_unit_test(colour_can_be_turned_off),
        cmocka_unit_test(run_says_when_it_waits_for_typing),
        cmocka_unit_test(progress_shows_only_on_a_terminal_and_is_erased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
