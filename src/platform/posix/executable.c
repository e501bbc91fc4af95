#include "serpentine/platform/executable.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_NO_MEMORY = 3 };

char *executable_path(const char *called_as)
{
    char *path = realpath("/proc/self/exe", NULL);
    return path == NULL && strchr(called_as, '/') != NULL ? realpath(called_as, NULL) : path;
}

int executable_hand_over(const char *path, char *const *arguments)
{
    execv(path, arguments);
    return errno;
}

int executable_run(const char *path, char *const *arguments, int *exit_status)
{
    g_auto(GStrv) environment = g_get_environ();
    pid_t process = 0;
    const int failure = posix_spawn(&process, path, NULL, NULL, arguments, environment);
    int status = 0;
    for (bool is_waiting = failure == 0; is_waiting;) {
        is_waiting = waitpid(process, &status, 0) < 0 && errno == EINTR;
    }
    *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return failure;
}

static _Noreturn void run_out(void)
{
    static const char message[] = "serpentine: error: out of memory\n";
    const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _exit(EXIT_NO_MEMORY);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (strstr(message, "allocat") != NULL) {
        run_out();
    }
    g_log_default_handler(domain, level, message, data);
}

/* With too little left even to word its error, GLib aborts. Any other abort goes on from here. */
static void on_abort(int signal_number)
{
    if (errno == ENOMEM) {
        run_out();
    }
    raise(signal_number);
}

void executable_report_lack_of_memory(void)
{
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    struct sigaction action = {.sa_handler = on_abort, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    sigaction(SIGABRT, &action, NULL);
}
