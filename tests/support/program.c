#include "support/program.h"

#include "support/folder.h"
#include "support/testing.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static void redirect(posix_spawn_file_actions_t *actions, int descriptor, const Path *file)
{
    assert_int_equal(posix_spawn_file_actions_addopen(actions, descriptor, file->text, O_RDWR, 0),
                     0);
}

/* The streams are files rather than pipes, so that neither side can wait for the other. */
ProgramResult program_run(const char *const *command, const char *input)
{
    const Path folder = folder_new();
    const Path in = folder_write(&folder, "in", input == NULL ? "" : input);
    const Path out = folder_write(&folder, "out", "");
    const Path err = folder_write(&folder, "err", "");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, STDIN_FILENO, &in);
    redirect(&actions, STDOUT_FILENO, &out);
    redirect(&actions, STDERR_FILENO, &err);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, command[0], &actions, NULL, (char *const *)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail_msg("cannot start %s: %s", command[0], strerror(error));
    }

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    const ProgramResult result = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = file_text(out.text),
        .err = file_text(err.text),
    };
    folder_remove(&folder);
    return result;
}

void program_result_free(ProgramResult *result)
{
    free(result->out);
    free(result->err);
    *result = (ProgramResult){0};
}
