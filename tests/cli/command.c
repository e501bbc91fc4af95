#include "command.h"

#include <glib.h>

void shell_test(void (*body)(Shell *shell))
{
    Shell shell = {.folder = folder_new()};
    shell_write(&shell, "race.in", RACE);
    body(&shell);
    program_result_free(&shell.last);
    folder_remove(&shell.folder);
}

void shell_write(const Shell *shell, const char *name, const char *text)
{
    folder_write(&shell->folder, name, text);
}

const char *shell_run(Shell *shell, int status, const char *line)
{
    static const char script[] = "cd \"$1\" && PATH=\"${2%/*}:$PATH\" SOURCE=$3 && eval \"$4\"";
    if (g_regex_match_simple("--cmd|--program|PATH=", line, 0, 0)) {
        skip_on_windows("other programs of Linux's");
    }
    program_result_free(&shell->last);
    shell->last = program_run(
        COMMAND("sh", "-c", script, "sh", shell->folder.text, TESTED_PATH, SOURCE_DIR, line), "");
    if (shell->last.status != status) {
        fail_msg("'%s' exited with %d, not %d:\n%s%s", line, shell->last.status, status,
                 shell->last.out, shell->last.err);
    }
    return shell->last.out;
}

void shell_refuses(Shell *shell, int status, const char *line, const char *part)
{
    assert_string_equal(shell_run(shell, status, line), "");
    assert_contains(shell->last.err, part);
}
