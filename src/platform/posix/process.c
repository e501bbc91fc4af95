/* Each process leads a process group, so that one signal ends it and all that it started. */
#include "serpentine/platform/process.h"

#include "child_result.h"
#include "serpentine/platform/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char **environ;
#endif

enum { READ_BYTES = 64 * 1024, MAX_PIPE_BYTES = 1024 * 1024, STREAM_COUNT = 3 };

/* A shell exits with this plus the signal that its command died of. */
enum { SHELL_SIGNAL_BASE = 128 };

typedef enum { WATCH_OUTPUT, WATCH_ERRORS, WATCH_EXIT, WATCH_COUNT } Watch;

struct Child {
    pid_t pid;
    int watched[WATCH_COUNT];  /* the last is -1 where the system cannot watch for an exit */
    int streams[STREAM_COUNT]; /* we hold its ends too, so that closing them wakes nobody */
    size_t error_bytes;
    size_t output_bytes;
    bool has_exited;
    ChildResult result;
};

/* No code of ours runs after a crash or SIGKILL, so a guard process waits for the lifeline to
 * close, and then ends the groups in the list. It sleeps until then, and costs a run nothing. */
struct ChildSet {
    GPtrArray *children;
    pid_t guard; /* 0 until the first process starts */
    int lifeline;
    int group_list;
};

/* The list comes as its standard output. */
static const char guard_script[] = "read -r _; read -r groups <&1; kill -s KILL -- $groups";

static void close_all(const int *descriptors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
}

/* Like every descriptor here it is born close-on-exec, since another thread may start a program at
 * any moment. */
static int open_nameless_file(void)
{
#ifdef __linux__
    return memfd_create("serpentine", MFD_CLOEXEC);
#else
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "serpentine-XXXXXX", NULL);
    const int file = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);
    if (file >= 0) {
        unlink(path);
    }
    return file;
#endif
}

/* Leaves the file's position at its start. */
static bool write_from_start(int file, const GString *text)
{
    for (size_t at = 0; at < text->len;) {
        const ssize_t written = pwrite(file, text->str + at, text->len - at, (off_t)at);
        if (written < 0) {
            return false;
        }
        at += (size_t)written;
    }
    return true;
}

static bool open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, NULL)) {
        return false;
    }
    *reading = ends[0];
    *writing = ends[1];
    return true;
}

/* Whatever this process or thread blocks or ignores, the program starts with no such thing. */
static void set_fresh_start(posix_spawnattr_t *attributes)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                             POSIX_SPAWN_SETSIGDEF);
}

/* Returns 0 or an errno. */
static int spawn(const ChildSetup *setup, const int streams[STREAM_COUNT], pid_t *pid)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_fresh_start(&attributes);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int failure = 0;
    for (int stream = 0; stream < STREAM_COUNT && failure == 0; stream++) {
        failure = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    if (failure == 0 && setup->folder != NULL) {
        failure = posix_spawn_file_actions_addchdir_np(&actions, setup->folder);
    }
    if (failure == 0) {
        failure = posix_spawnp(pid, setup->arguments[0], &actions, &attributes, setup->arguments,
                               setup->environment == NULL ? environ : setup->environment);
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* `usage` may be NULL. */
static int reap(pid_t pid, struct rusage *usage)
{
    int status = 0;
    bool is_waiting = true;
    while (is_waiting) {
        is_waiting = wait4(pid, &status, 0, usage) < 0 && errno == EINTR;
    }
    return status;
}

static int start_guard(ChildSet *set)
{
    set->group_list = open_nameless_file();
    int streams[STREAM_COUNT] = {-1, set->group_list, set->group_list};
    if (set->group_list < 0 || !open_pipe(&streams[STDIN_FILENO], &set->lifeline)) {
        return errno;
    }
    g_auto(GStrv) arguments = shell_arguments(guard_script);
    const int failure = spawn(&(ChildSetup){.arguments = arguments}, streams, &set->guard);
    close(streams[STDIN_FILENO]);
    return failure;
}

static void tell_guard(const ChildSet *set)
{
    g_autoptr(GString) groups = g_string_new(NULL);
    for (guint i = 0; i < set->children->len; i++) {
        const Child *child = set->children->pdata[i];
        g_string_append_printf(groups, "-%d ", (int)child->pid);
    }
    write_from_start(set->group_list, g_string_append_c(groups, '\n'));
}

/* posix_spawn cannot set a limit, so the programs inherit ours. */
static void set_stack_limit(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = MIN(stack.rlim_max, (rlim_t)CHILD_STACK_MIB * 1024 * 1024);
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* A core file would count as the program's own writing. Its hard limit stays, since the program is
 * running by now: a sanitizer that has just read that limit would fail to set it again. */
static void limit_files(pid_t pid, int64_t bytes)
{
#ifdef __linux__
    struct rlimit core;
    if (bytes > 0 && getrlimit(RLIMIT_CORE, &core) == 0) {
        prlimit(pid, RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, (rlim_t)bytes}, NULL);
        prlimit(pid, RLIMIT_CORE, &(struct rlimit){0, core.rlim_max}, NULL);
    }
#else
    (void)pid;
    (void)bytes;
#endif
}

void child_mend_line_ends(GString *text)
{
    (void)text;
}

void child_prepare_stack(const char *path)
{
    (void)path;
}

ChildSet *child_set_new(void)
{
    set_stack_limit();
    ChildSet *set = g_new(ChildSet, 1);
    *set = (ChildSet){.children = g_ptr_array_new(), .lifeline = -1, .group_list = -1};
    return set;
}

void child_set_free(ChildSet *set)
{
    while (set->children->len > 0) {
        ChildResult result = child_end(set, set->children->pdata[0]);
        child_result_free(&result);
    }
    if (set->guard > 0) {
        kill(set->guard, SIGKILL);
        reap(set->guard, NULL);
    }
    close_all((int[]){set->lifeline, set->group_list}, 2);
    g_ptr_array_unref(set->children);
    g_free(set);
}

/* Returns 0 or an errno. */
static int open_streams(Child *child, const GString *input)
{
    int *streams = child->streams;
    streams[STDIN_FILENO] = open_nameless_file();
    if (streams[STDIN_FILENO] < 0 || !write_from_start(streams[STDIN_FILENO], input) ||
        !open_pipe(&child->watched[WATCH_OUTPUT], &streams[STDOUT_FILENO]) ||
        !open_pipe(&child->watched[WATCH_ERRORS], &streams[STDERR_FILENO])) {
        return errno;
    }
    fcntl(child->watched[WATCH_OUTPUT], F_SETFL, O_NONBLOCK);
    fcntl(child->watched[WATCH_ERRORS], F_SETFL, O_NONBLOCK);
    return 0;
}

static void child_free(Child *child)
{
    close_all(child->watched, WATCH_COUNT);
    close_all(child->streams, STREAM_COUNT);
    g_free(child);
}

Child *child_start(ChildSet *set, const ChildSetup *setup, int *failure)
{
    Child *child = g_new(Child, 1);
    *child = (Child){.watched = {-1, -1, -1},
                     .streams = {-1, -1, -1},
                     .error_bytes = setup->error_bytes,
                     .output_bytes = setup->output_bytes};
    *failure = set->guard == 0 ? start_guard(set) : 0;
    *failure = *failure == 0 ? open_streams(child, setup->input) : *failure;
    *failure = *failure == 0 ? spawn(setup, child->streams, &child->pid) : *failure;
    if (*failure != 0) {
        child_free(child);
        return NULL;
    }
    limit_files(child->pid, setup->file_bytes);
    g_ptr_array_add(set->children, child);
    tell_guard(set);
    /* The end of its output says nothing of a process: a child of its own may hold the pipe. */
#ifdef SYS_pidfd_open
    child->watched[WATCH_EXIT] = (int)syscall(SYS_pidfd_open, child->pid, 0);
#endif
    child->result = (ChildResult){.output = g_string_new(NULL), .errors = g_string_new(NULL)};
    return child;
}

/* Returns whether the pipe may hold more. */
static bool collect(Child *child, Watch stream)
{
    char bytes[READ_BYTES];
    const ssize_t got = read(child->watched[stream], bytes, sizeof bytes);
    ChildResult *result = &child->result;
    if (got > 0) {
        g_string_append_len(stream == WATCH_OUTPUT ? result->output : result->errors, bytes, got);
    }
    bound_growth(result->errors, child->error_bytes);
    bound_growth(result->output, child->output_bytes == 0 ? SIZE_MAX : child->output_bytes);
    return got == READ_BYTES;
}

/* The process is left a zombie, so that its id cannot pass to another before child_end. */
static bool is_zombie(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void serve(Child *child, const struct pollfd watches[WATCH_COUNT])
{
    for (Watch stream = WATCH_OUTPUT; stream < WATCH_EXIT; stream++) {
        if (watches[stream].revents != 0) {
            collect(child, stream);
        }
    }
    child->has_exited =
        child->watched[WATCH_EXIT] >= 0 ? watches[WATCH_EXIT].revents != 0 : is_zombie(child->pid);
}

void child_set_wait(ChildSet *set, double seconds)
{
    const size_t count = set->children->len;
    struct pollfd *watches = g_new0(struct pollfd, count * WATCH_COUNT);
    int milliseconds = seconds > 0 ? (int)(seconds * 1000) + 1 : 0;
    for (size_t i = 0; i < count; i++) {
        const Child *child = set->children->pdata[i];
        for (Watch watch = WATCH_OUTPUT; watch < WATCH_COUNT; watch++) {
            watches[i * WATCH_COUNT + watch] =
                (struct pollfd){.fd = child->watched[watch], .events = POLLIN};
        }
        if (child->watched[WATCH_EXIT] < 0) {
            milliseconds = MIN(milliseconds, 1);
        }
    }
    poll(watches, (nfds_t)(count * WATCH_COUNT), milliseconds);
    for (size_t i = 0; i < count; i++) {
        serve(set->children->pdata[i], &watches[i * WATCH_COUNT]);
    }
    g_free(watches);
}

bool child_has_exited(const Child *child)
{
    return child->has_exited;
}

size_t child_output_length(const Child *child)
{
    return child->result.output->len;
}

/* Adds up some fields of a process in Linux's /proc, counted from its name. */
static gint64 sum_of_fields(const char *pid, size_t first, size_t last)
{
    g_autofree char *path = g_build_filename("/proc", pid, "stat", NULL);
    g_autofree char *text = NULL;
    const char *name_end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, ')') : NULL;
    g_auto(GStrv) fields = g_strsplit(name_end == NULL ? "" : name_end, " ", -1);
    gint64 sum = 0;
    for (size_t field = first; field <= last && field < g_strv_length(fields); field++) {
        sum += g_ascii_strtoll(fields[field], NULL, 10);
    }
    return sum;
}

/* The same over a child's whole group, or -1. wait4 would miss a shell's child that still runs. */
static gint64 sum_over_group(const Child *child, size_t first, size_t last)
{
    g_autoptr(GDir) listing = g_dir_open("/proc", 0, NULL);
    gint64 sum = listing == NULL ? -1 : 0;
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        const pid_t pid = (pid_t)g_ascii_strtoll(name, NULL, 10);
        sum += pid > 0 && getpgid(pid) == child->pid ? sum_of_fields(name, first, last) : 0;
    }
    return sum;
}

double child_cpu_seconds(const Child *child)
{
    enum { OWN_USER_TICKS = 12, REAPED_SYSTEM_TICKS = 15 };
    return (double)sum_over_group(child, OWN_USER_TICKS, REAPED_SYSTEM_TICKS) /
           (double)sysconf(_SC_CLK_TCK);
}

int64_t child_resident_bytes(const Child *child)
{
    enum { RESIDENT_PAGES = 22 };
    const gint64 pages = sum_over_group(child, RESIDENT_PAGES, RESIDENT_PAGES);
    return MAX(pages, 0) * sysconf(_SC_PAGESIZE);
}

/* A child starts out with our own peak, so only a higher one says anything of it. */
static int64_t peak_bytes(const struct rusage *usage)
{
#ifdef __APPLE__
    const int64_t unit = 1;
#else
    const int64_t unit = 1024;
#endif
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    return usage->ru_maxrss > own.ru_maxrss ? usage->ru_maxrss * unit : 0;
}

/* Takes no more than a pipe can hold, in case a process that left the group is still writing. */
static void drain(Child *child, Watch stream)
{
    size_t taken = 0;
    while (taken < MAX_PIPE_BYTES && collect(child, stream)) {
        taken += READ_BYTES;
    }
}

size_t child_interrupt(Child *child, Interruption how)
{
    drain(child, WATCH_ERRORS);
    kill(child->pid, how == INTERRUPT_AS_ABORT ? SIGABRT : SIGINT);
    return child->result.errors->len;
}

ChildResult child_end(ChildSet *set, Child *child)
{
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have moved to another group */
    g_ptr_array_remove_fast(set->children, child);
    tell_guard(set); /* before the id is free for reuse */
    struct rusage usage = {0};
    const int status = reap(child->pid, &usage);
    drain(child, WATCH_OUTPUT);
    drain(child, WATCH_ERRORS);

    ChildResult result = child->result;
    keep_ends(result.errors, child->error_bytes);
    result.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.peak_bytes = peak_bytes(&usage);
    result.has_filled_file =
        result.signal == SIGXFSZ || result.exit_status == SHELL_SIGNAL_BASE + SIGXFSZ;
    child_free(child);
    return result;
}

/* g_strsignal's words do not tell a learner where to look. */
static const char *signal_name(int number)
{
    static const struct {
        int number;
        const char *name;
    } signals[] = {
        {SIGSEGV, "SIGSEGV (invalid memory access)"},
        {SIGBUS, "SIGBUS (invalid memory access)"},
        {SIGABRT, "SIGABRT (abort, failed assertion or uncaught exception)"},
        {SIGFPE, "SIGFPE (arithmetic error, such as division by zero)"},
        {SIGILL, "SIGILL (illegal instruction)"},
        {SIGTRAP, "SIGTRAP (trap)"},
        {SIGKILL, "SIGKILL (killed, perhaps for lack of memory)"},
        {SIGTERM, "SIGTERM (terminated)"},
        {SIGINT, "SIGINT (interrupted)"},
        {SIGPIPE, "SIGPIPE (broken pipe)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        if (signals[i].number == number) {
            return signals[i].name;
        }
    }
    return NULL;
}

char *child_describe_ending(int exit_status, int signal)
{
    if (signal != 0) {
        return signal_name(signal) == NULL ? g_strdup_printf("signal %d", signal)
                                           : g_strconcat("signal ", signal_name(signal), NULL);
    }
    const char *relayed = signal_name(exit_status - SHELL_SIGNAL_BASE);
    return relayed == NULL
               ? g_strdup_printf("exit status %d", exit_status)
               : g_strdup_printf("exit status %d, a shell's word for %s", exit_status, relayed);
}
