#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_BYTES = 64 * 1024,
    MAX_PIPE_BYTES = 1024 * 1024,
    MAX_OUTPUT_BYTES = MAX_OUTPUT_MIB * 1024 * 1024,
};

static void close_all(int *descriptors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
            descriptors[i] = -1;
        }
    }
}

/* They are born close-on-exec, because another thread may start a program at any moment. */
static int open_pipes(Child *child)
{
    for (Watch stream = WATCH_INPUT; stream < WATCH_EXIT; stream++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            return errno;
        }
        child->ours[stream] = ends[stream == WATCH_INPUT ? 1 : 0];
        child->theirs[stream] = ends[stream == WATCH_INPUT ? 0 : 1];
        fcntl(child->ours[stream], F_SETFL, O_NONBLOCK);
    }
    return 0;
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

static int spawn(Child *child, char *const *arguments)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_fresh_start(&attributes);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int failure = 0;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO && failure == 0; stream++) {
        failure = posix_spawn_file_actions_adddup2(&actions, child->theirs[stream], stream);
    }
    if (failure == 0) {
        failure =
            posix_spawnp(&child->pid, arguments[0], &actions, &attributes, arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* The end of its output says nothing of a process: a child of its own may hold the pipe open. */
static int open_exit_watch(pid_t pid)
{
#ifdef SYS_pidfd_open
    return (int)syscall(SYS_pidfd_open, pid, 0);
#else
    (void)pid;
    return -1;
#endif
}

static void feed(Child *child)
{
    const ssize_t written = write(child->ours[WATCH_INPUT], buffer_text(child->input) + child->sent,
                                  child->input->length - child->sent);
    child->sent += written < 0 ? 0 : (size_t)written;
    if (child->sent == child->input->length) {
        close_all(&child->ours[WATCH_INPUT], 1);
    }
}

static void close_pipes(Child *child)
{
    close_all(child->ours, WATCH_COUNT);
    close_all(child->theirs, WATCH_EXIT);
}

int child_start(Child *child, char *const *arguments, const Buffer *input)
{
    *child = (Child){.ours = {-1, -1, -1, -1}, .theirs = {-1, -1, -1}, .input = input};
    int failure = open_pipes(child);
    if (failure == 0) {
        feed(child);
        failure = spawn(child, arguments);
    }
    if (failure == 0) {
        child->ours[WATCH_EXIT] = open_exit_watch(child->pid);
    } else {
        close_pipes(child);
    }
    return failure;
}

bool child_watch(const Child *child, struct pollfd watches[WATCH_COUNT])
{
    for (Watch watch = WATCH_INPUT; watch < WATCH_COUNT; watch++) {
        watches[watch] = (struct pollfd){.fd = child->ours[watch],
                                         .events = watch == WATCH_INPUT ? POLLOUT : POLLIN};
    }
    return child->ours[WATCH_EXIT] >= 0;
}

/* Begins the tail with a whole line, if it has one. */
static void keep_tail(Buffer *text)
{
    if (text->length <= ERROR_TAIL_BYTES) {
        return;
    }
    const char *begin = text->data + text->length - ERROR_TAIL_BYTES;
    const char *newline = memchr(begin, '\n', ERROR_TAIL_BYTES / 2);
    begin = newline == NULL ? begin : newline + 1;
    const size_t length = (size_t)(text->data + text->length - begin);
    memmove(text->data, begin, length);
    buffer_set_length(text, length);
}

/* Returns whether the pipe may hold more. */
static bool collect(Child *child, Watch stream)
{
    char bytes[READ_BYTES];
    const ssize_t got = read(child->ours[stream], bytes, sizeof bytes);
    if (got > 0) {
        Remains *remains = &child->remains;
        buffer_add_bytes(stream == WATCH_OUTPUT ? &remains->output : &remains->errors, bytes,
                         (size_t)got);
        keep_tail(&remains->errors);
    }
    return got == READ_BYTES;
}

/* The process is left a zombie, so that its id cannot pass to another before child_end. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

bool child_serve(Child *child, const struct pollfd watches[WATCH_COUNT])
{
    if (watches[WATCH_INPUT].revents != 0) {
        feed(child);
    }
    for (Watch stream = WATCH_OUTPUT; stream <= WATCH_ERRORS; stream++) {
        if (watches[stream].revents != 0) {
            collect(child, stream);
        }
    }
    return child->ours[WATCH_EXIT] >= 0 ? watches[WATCH_EXIT].revents != 0 : has_exited(child->pid);
}

/* Takes no more than a pipe can hold, in case a process that left the group is still writing. */
static void drain(Child *child, Watch stream)
{
    size_t taken = 0;
    while (taken < MAX_PIPE_BYTES && collect(child, stream)) {
        taken += READ_BYTES;
    }
}

Remains child_end(Child *child)
{
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have moved to another group */
    bool is_waiting = true;
    while (is_waiting) {
        is_waiting = waitpid(child->pid, &child->remains.status, 0) < 0 && errno == EINTR;
    }
    drain(child, WATCH_OUTPUT);
    drain(child, WATCH_ERRORS);
    close_pipes(child);
    return child->remains;
}

bool remains_overflow(const Remains *remains)
{
    return remains->output.length > MAX_OUTPUT_BYTES;
}

void remains_free(Remains *remains)
{
    buffer_free(&remains->output);
    buffer_free(&remains->errors);
}
