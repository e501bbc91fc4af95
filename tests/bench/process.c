#include "process.h"

#include "measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char *path_or_null_device(const char *path)
{
    return path == NULL ? "/dev/null" : path;
}

pid_t process_start(const Process *process)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, path_or_null_device(process->input),
                                     O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, path_or_null_device(process->output),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (process->errors != NULL) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, process->errors, O_WRONLY, 0);
    }
    pid_t pid = 0;
    const int failure = posix_spawnp(&pid, process->arguments[0], &actions, NULL,
                                     (char *const *)process->arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    require(failure == 0, "a program to start");
    return pid;
}

void process_run(void *process)
{
    int status = 0;
    struct rusage usage;
    const pid_t pid = process_start(process);
    require(wait4(pid, &status, 0, &usage) == pid && WIFEXITED(status) &&
                WEXITSTATUS(status) == ((Process *)process)->exit_code,
            "a program to end as it should");
    ((Process *)process)->megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
}
