/* Each process has a Job object, so that one call ends it and all that it started. */
#include "serpentine/platform/process.h"

#include "child_result.h"
#include "launch.h"

#include <errno.h>
#include <psapi.h>

enum { READ_BYTES = 64 * 1024, TICKS_A_SECOND = 10000000, ENDING_MILLISECONDS = 2000 };

/* Our end of a pipe. A read is under way for as long as it is open. */
typedef struct {
    HANDLE pipe;
    OVERLAPPED read;
    GString *text;
    char bytes[READ_BYTES];
} Outlet;

struct Child {
    Launched launched;
    Outlet output;
    Outlet errors;
    size_t error_bytes;
    size_t output_bytes;
    bool has_exited;
};

struct ChildSet {
    GPtrArray *children;
    HANDLE has_read; /* an event that every outlet's read sets */
};

void child_mend_line_ends(GString *text)
{
    gsize kept = 0;
    for (gsize at = 0; at < text->len; at++) {
        if (text->str[at] != '\r' || text->str[at + 1] != '\n') {
            text->str[kept++] = text->str[at];
        }
    }
    g_string_truncate(text, kept);
}

void child_prepare_stack(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL) || length < sizeof(IMAGE_DOS_HEADER)) {
        return;
    }
    const size_t offset = (DWORD)((IMAGE_DOS_HEADER *)bytes)->e_lfanew;
    if (offset + sizeof(IMAGE_NT_HEADERS64) > length) {
        return;
    }
    /* A 32-bit program has the number in the same place, but half as wide: this fits both. */
    IMAGE_NT_HEADERS32 *headers = (IMAGE_NT_HEADERS32 *)(bytes + offset);
    if (headers->Signature == IMAGE_NT_SIGNATURE) {
        headers->OptionalHeader.SizeOfStackReserve = CHILD_STACK_MIB * 1024 * 1024;
        g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0700, NULL);
    }
}

ChildSet *child_set_new(void)
{
    /* The programs inherit this: a missing DLL is then an exit status, and not a box. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    ChildSet *set = g_new(ChildSet, 1);
    *set = (ChildSet){g_ptr_array_new(), CreateEventW(NULL, TRUE, FALSE, NULL)};
    return set;
}

void child_set_free(ChildSet *set)
{
    while (set->children->len > 0) {
        ChildResult result = child_end(set, set->children->pdata[0]);
        child_result_free(&result);
    }
    CloseHandle(set->has_read);
    g_ptr_array_unref(set->children);
    g_free(set);
}

static wchar_t *unique_name(const char *folder)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(folder, "\\serpentine-", id, NULL);
    return to_wide(name);
}

/* A file that goes with its last handle. Returns 0 or an errno. */
static int open_input(const GString *input, HANDLE *file)
{
    g_autofree wchar_t *path = unique_name(g_get_tmp_dir());
    *file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_NEW,
                        FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    DWORD written = 0;
    const bool ok = *file != INVALID_HANDLE_VALUE &&
                    WriteFile(*file, input->str, (DWORD)input->len, &written, NULL) &&
                    SetFilePointer(*file, 0, NULL, FILE_BEGIN) == 0;
    return ok ? 0 : last_errno();
}

static void start_read(Outlet *outlet)
{
    if (!ReadFile(outlet->pipe, outlet->bytes, READ_BYTES, NULL, &outlet->read) &&
        GetLastError() != ERROR_IO_PENDING) {
        g_clear_pointer(&outlet->pipe, CloseHandle);
    }
}

/* Only a pipe with a name can be read without waiting. Returns 0 or an errno. */
static int open_outlet(const ChildSet *set, Outlet *outlet, HANDLE *other_end)
{
    g_autofree wchar_t *name = unique_name("\\\\.\\pipe");
    HANDLE pipe = CreateNamedPipeW(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, READ_BYTES, 0, NULL);
    if (pipe == INVALID_HANDLE_VALUE) {
        return last_errno();
    }
    *other_end =
        CreateFileW(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, NULL, OPEN_EXISTING, 0, NULL);
    const int failure = *other_end == INVALID_HANDLE_VALUE ? last_errno() : 0;
    outlet->pipe = pipe;
    outlet->read.hEvent = set->has_read;
    start_read(outlet);
    return failure;
}

static bool has_news(const Outlet *outlet)
{
    return outlet->pipe != NULL && HasOverlappedIoCompleted(&outlet->read);
}

/* Windows's programs end their lines with CR LF, which here means no more than LF does. */
static void take_read(Outlet *outlet)
{
    DWORD got = 0;
    GetOverlappedResult(outlet->pipe, &outlet->read, &got, FALSE);
    GString *text = outlet->text;
    for (DWORD i = 0; i < got; i++) {
        if (outlet->bytes[i] == '\n' && text->len > 0 && text->str[text->len - 1] == '\r') {
            text->len--;
        }
        g_string_append_c(text, outlet->bytes[i]);
    }
}

static void collect(Outlet *outlet)
{
    if (has_news(outlet)) {
        take_read(outlet);
        start_read(outlet);
    }
}

/* Takes what is left, once the writers are gone. The buffer must outlast the read. */
static void close_outlet(Outlet *outlet)
{
    while (outlet->pipe != NULL) {
        const bool was_waiting = CancelIoEx(outlet->pipe, &outlet->read);
        while (!has_news(outlet)) {
            Sleep(1);
        }
        if (was_waiting && outlet->read.InternalHigh == 0) {
            g_clear_pointer(&outlet->pipe, CloseHandle);
        }
        collect(outlet);
    }
}

/* Closes and frees all but the texts. */
static ChildResult child_free(Child *child)
{
    launched_close(&child->launched);
    close_outlet(&child->output);
    close_outlet(&child->errors);
    const ChildResult result = {.output = child->output.text, .errors = child->errors.text};
    keep_ends(result.errors, child->error_bytes);
    g_free(child);
    return result;
}

/* Sharing our console is quicker than making one that nobody sees. In a group of its own, the
 * program is out of Ctrl+C's reach. */
static DWORD console_flags(void)
{
    return GetConsoleCP() != 0 ? CREATE_NEW_PROCESS_GROUP : CREATE_NO_WINDOW;
}

Child *child_start(ChildSet *set, const ChildSetup *setup, int *failure)
{
    Child *child = g_new0(Child, 1);
    child->output.text = g_string_new(NULL);
    child->errors.text = g_string_new(NULL);
    child->error_bytes = setup->error_bytes;
    child->output_bytes = setup->output_bytes == 0 ? SIZE_MAX : setup->output_bytes;
    LaunchSetup how = {.arguments = setup->arguments,
                       .folder = setup->folder,
                       .environment = setup->environment,
                       .flags = console_flags()};
    *failure = open_input(setup->input, &how.streams[0]);
    *failure = *failure == 0 ? open_outlet(set, &child->output, &how.streams[1]) : *failure;
    *failure = *failure == 0 ? open_outlet(set, &child->errors, &how.streams[2]) : *failure;
    *failure = *failure == 0 ? launch_in_job(&how, &child->launched) : *failure;
    for (size_t i = 0; i < STREAM_COUNT; i++) {
        g_clear_pointer(&how.streams[i], CloseHandle);
    }
    if (*failure != 0) {
        ChildResult result = child_free(child);
        child_result_free(&result);
        return NULL;
    }
    g_ptr_array_add(set->children, child);
    return child;
}

void child_set_wait(ChildSet *set, double seconds)
{
    HANDLE watched[MAXIMUM_WAIT_OBJECTS] = {set->has_read};
    DWORD count = 1;
    DWORD milliseconds = seconds > 0 ? (DWORD)(seconds * 1000) + 1 : 0;
    ResetEvent(set->has_read);
    for (guint i = 0; i < set->children->len; i++) {
        const Child *child = set->children->pdata[i];
        if (has_news(&child->output) || has_news(&child->errors)) {
            milliseconds = 0;
        } else if (count < MAXIMUM_WAIT_OBJECTS) {
            watched[count++] = child->launched.process;
        } else {
            milliseconds = MIN(milliseconds, 1);
        }
    }
    WaitForMultipleObjects(count, watched, FALSE, milliseconds);
    for (guint i = 0; i < set->children->len; i++) {
        Child *child = set->children->pdata[i];
        collect(&child->output);
        collect(&child->errors);
        bound_growth(child->errors.text, child->error_bytes);
        bound_growth(child->output.text, child->output_bytes);
        child->has_exited = WaitForSingleObject(child->launched.process, 0) == WAIT_OBJECT_0;
    }
}

bool child_has_exited(const Child *child)
{
    return child->has_exited;
}

size_t child_output_length(const Child *child)
{
    return child->output.text->len;
}

/* Wine's jobs keep no accounts, and there a program seems never to have run. */
double child_cpu_seconds(const Child *child)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = {0};
    QueryInformationJobObject(child->launched.job, JobObjectBasicAccountingInformation, &used,
                              sizeof used, NULL);
    const LONGLONG ticks = used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
    return ticks == 0 && used.TotalPageFaultCount == 0 ? -1 : (double)ticks / TICKS_A_SECOND;
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    K32GetProcessMemoryInfo(process, &memory, sizeof memory);
    return memory;
}

/* The job's own figure counts what is merely reserved, such as an array that is never touched. */
int64_t child_resident_bytes(const Child *child)
{
    enum { MOST_PROCESSES = 256 };
    const DWORD size = sizeof(JOBOBJECT_BASIC_PROCESS_ID_LIST) + MOST_PROCESSES * sizeof(ULONG_PTR);
    g_autofree JOBOBJECT_BASIC_PROCESS_ID_LIST *list = g_malloc0(size);
    QueryInformationJobObject(child->launched.job, JobObjectBasicProcessIdList, list, size, NULL);
    const ULONG_PTR *ids = list->ProcessIdList;
    int64_t bytes = 0;
    for (DWORD i = 0; i < list->NumberOfProcessIdsInList; i++) {
        HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, (DWORD)ids[i]);
        if (process != NULL) {
            bytes += (int64_t)memory_of(process).WorkingSetSize;
            CloseHandle(process);
        }
    }
    return bytes;
}

size_t child_interrupt(Child *child, Interruption how)
{
    (void)child;
    (void)how;
    return SIZE_MAX;
}

ChildResult child_end(ChildSet *set, Child *child)
{
    g_ptr_array_remove_fast(set->children, child);
    TerminateJobObject(child->launched.job, EXIT_FAILURE);
    WaitForSingleObject(child->launched.process, ENDING_MILLISECONDS);
    DWORD status = 0;
    GetExitCodeProcess(child->launched.process, &status);
    const SIZE_T peak = memory_of(child->launched.process).PeakWorkingSetSize;
    ChildResult result = child_free(child);
    result.exit_status = (int)status;
    result.peak_bytes = (int64_t)peak;
    return result;
}

/* Windows has no signals: a crash leaves its exception's code as the exit status. */
char *child_describe_ending(int exit_status, int signal)
{
    enum { ABORTED = 3 };
    static const struct {
        DWORD code;
        const char *cause;
    } crashes[] = {
        {STATUS_ACCESS_VIOLATION, "invalid memory access"},
        {STATUS_STACK_OVERFLOW, "stack overflow, as from too deep a recursion"},
        {STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"},
        {STATUS_INTEGER_OVERFLOW, "arithmetic overflow"},
        {STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"},
        {STATUS_BREAKPOINT, "trap"},
        {STATUS_NO_MEMORY, "out of memory"},
        {STATUS_STACK_BUFFER_OVERRUN, "abort, failed assertion or uncaught exception"},
        {STATUS_DLL_NOT_FOUND, "a DLL that it needs is missing"},
        {STATUS_ENTRYPOINT_NOT_FOUND, "a DLL that it needs is of the wrong version"},
        {STATUS_CONTROL_C_EXIT, "interrupted"},
        {0xC0000374, "a damaged heap, as from writing past an array"},
        {0xE06D7363, "uncaught C++ exception"},
    };
    (void)signal;
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        if (crashes[i].code == (DWORD)exit_status) {
            return g_strdup_printf("exception 0x%08lX (%s)", crashes[i].code, crashes[i].cause);
        }
    }
    return g_strdup_printf("exit status %d%s", exit_status,
                           exit_status == ABORTED ? ", as after abort or a failed assertion" : "");
}

size_t processor_count(void)
{
    return g_get_num_processors();
}
