#include "launch.h"

#include "command_line.h"

#include <errno.h>
#include <stdbool.h>

/* Windows 10 has it, but mingw-w64 10 does not name it. */
#ifndef PROC_THREAD_ATTRIBUTE_JOB_LIST
#define PROC_THREAD_ATTRIBUTE_JOB_LIST ProcThreadAttributeValue(13, FALSE, TRUE, FALSE)
#endif

/* A crash ends the program at once, rather than show a box and wait. */
static HANDLE job_new(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* Each variable ends in a NUL, and one more ends them all. */
static wchar_t *environment_block(char *const *environment)
{
    GArray *block = g_array_new(TRUE, FALSE, sizeof(wchar_t));
    for (; *environment != NULL; environment++) {
        g_autofree wchar_t *variable = to_wide(*environment);
        g_array_append_vals(block, variable, (guint)wcslen(variable) + 1);
    }
    return (wchar_t *)(void *)g_array_free(block, FALSE);
}

/* NULL for a stream that we lack ourselves. */
static HANDLE inheritable_copy(HANDLE stream)
{
    HANDLE self = GetCurrentProcess();
    HANDLE copy = NULL;
    const bool is_copied =
        stream != INVALID_HANDLE_VALUE &&
        DuplicateHandle(self, stream, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return is_copied ? copy : NULL;
}

/* The process is born in its job, so that there is no moment at which it could be left behind. */
static LPPROC_THREAD_ATTRIBUTE_LIST attributes_new(HANDLE *job, HANDLE *inherited, size_t count)
{
    enum { ATTRIBUTE_COUNT = 2 };
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, ATTRIBUTE_COUNT, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = g_malloc(size);
    InitializeProcThreadAttributeList(list, ATTRIBUTE_COUNT, 0, &size);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, job, sizeof *job, NULL,
                              NULL);
    if (count > 0) {
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited,
                                  count * sizeof *inherited, NULL, NULL);
    }
    return list;
}

static int create_process(const LaunchSetup *setup, const CommandLine *command, Launched *launched)
{
    HANDLE streams[STREAM_COUNT];
    HANDLE inherited[STREAM_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < STREAM_COUNT; i++) {
        streams[i] = inherited[count] = inheritable_copy(setup->streams[i]);
        count += streams[i] != NULL;
    }
    STARTUPINFOEXW startup = {
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = attributes_new(&launched->job, inherited, count),
    };
    g_autofree wchar_t *folder = setup->folder == NULL ? NULL : to_wide(setup->folder);
    g_autofree wchar_t *environment =
        setup->environment == NULL ? NULL : environment_block(setup->environment);
    const DWORD flags = setup->flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT;

    PROCESS_INFORMATION made = {0};
    const int failure = CreateProcessW(command->program, command->line, NULL, NULL, count > 0,
                                       flags, environment, folder, &startup.StartupInfo, &made)
                            ? 0
                            : last_errno();
    if (failure == 0) {
        CloseHandle(made.hThread);
        launched->process = made.hProcess;
    }
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    g_free(startup.lpAttributeList);
    for (size_t i = 0; i < count; i++) {
        CloseHandle(inherited[i]);
    }
    return failure;
}

int launch_in_job(const LaunchSetup *setup, Launched *launched)
{
    CommandLine command = {0};
    *launched = (Launched){.job = job_new()};
    int failure = command_line_init(&command, setup->arguments);
    failure = failure == 0 ? create_process(setup, &command, launched) : failure;
    command_line_free(&command);
    if (failure != 0) {
        launched_close(launched);
    }
    return failure;
}

void launched_close(Launched *launched)
{
    g_clear_pointer(&launched->process, CloseHandle);
    g_clear_pointer(&launched->job, CloseHandle);
}
