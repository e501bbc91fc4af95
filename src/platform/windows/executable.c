#include "serpentine/platform/executable.h"

#include "launch.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_NO_MEMORY = 3 };

char *executable_path(const char *called_as)
{
    enum { LONGEST_PATH = 32768 };
    (void)called_as;
    g_autofree wchar_t *path = g_new(wchar_t, LONGEST_PATH);
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) == 0 ? NULL : from_wide(path);
}

/* Ctrl+C reaches the other program too, and it decides. Unlike ignoring, this is not inherited. */
static BOOL WINAPI leave_to_other(DWORD request)
{
    return request == CTRL_C_EVENT;
}

int executable_run(const char *path, char *const *arguments, int *exit_status)
{
    g_auto(GStrv) words = g_strdupv((char **)arguments);
    g_free(words[0]);
    words[0] = g_strdup(path);
    const LaunchSetup setup = {.arguments = words,
                               .streams = {GetStdHandle(STD_INPUT_HANDLE),
                                           GetStdHandle(STD_OUTPUT_HANDLE),
                                           GetStdHandle(STD_ERROR_HANDLE)}};
    Launched launched;
    const int failure = launch_in_job(&setup, &launched);
    if (failure == 0) {
        DWORD status = 0;
        WaitForSingleObject(launched.process, INFINITE);
        GetExitCodeProcess(launched.process, &status);
        launched_close(&launched);
        *exit_status = (int)status;
    }
    return failure;
}

/* After a double click the console is ours alone, and would only stand behind the window. */
static void close_own_console(void)
{
    DWORD process = 0;
    DWORD mode = 0;
    if (GetConsoleProcessList(&process, 1) == 1 && __argc == 1 &&
        GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode)) {
        FreeConsole();
    }
}

/* Windows cannot replace a process, so this one waits for the other. */
int executable_hand_over(const char *path, char *const *arguments)
{
    close_own_console();
    SetConsoleCtrlHandler(leave_to_other, TRUE);
    int exit_status = 0;
    const int failure = executable_run(path, arguments, &exit_status);
    if (failure == 0) {
        exit(exit_status);
    }
    return failure;
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (strstr(message, "allocat") != NULL) {
        fputs("serpentine: error: out of memory\n", stderr);
        _Exit(EXIT_NO_MEMORY);
    }
    g_log_default_handler(domain, level, message, data);
}

void executable_report_lack_of_memory(void)
{
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
}
