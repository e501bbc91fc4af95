#include "serpentine/platform/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

enum { GRACE_SECONDS = 1 };

static const int watched[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* A signal handler can reach nothing but globals. */
static atomic_bool *_Atomic flag;
static volatile sig_atomic_t caught;

/* A read or write that was waiting on the stream is tried again, and now ends at once. */
static void disconnect(int stream)
{
    const int saved = errno;
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (nothing >= 0 && nothing != stream) {
        dup2(nothing, stream);
        close(nothing);
    }
    errno = saved;
}

static void disconnect_if_full(int stream)
{
    const int saved = errno;
    struct pollfd room = {.fd = stream, .events = POLLOUT};
    if (poll(&room, 1, 0) == 0) {
        disconnect(stream);
    }
    errno = saved;
}

/* Work that is merely slow to stop keeps its streams, for it has yet to say how it ended. */
static void give_up_output(int signal_number)
{
    (void)signal_number;
    disconnect_if_full(STDOUT_FILENO);
    disconnect_if_full(STDERR_FILENO);
    alarm(GRACE_SECONDS);
}

static void handle(int signal_number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

/* Neither a wait for typing nor a pipe that nobody reads may keep the work from stopping. */
static void cancel(int signal_number)
{
    caught = signal_number;
    *flag = true;
    disconnect(STDIN_FILENO);
    handle(SIGALRM, give_up_output);
    alarm(GRACE_SECONDS);
}

/* A signal that is ignored, as under nohup, stays so. */
static void replace_handlers(void (*from)(int), void (*to)(int))
{
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++) {
        struct sigaction before;
        if (sigaction(watched[i], NULL, &before) == 0 && before.sa_handler == from) {
            handle(watched[i], to);
        }
    }
}

void interrupt_watch(atomic_bool *is_cancelled)
{
    flag = is_cancelled;
    handle(SIGCHLD, SIG_DFL); /* if our parent left it ignored, exit statuses would be lost */
    replace_handlers(SIG_DFL, cancel);
}

void interrupt_release(void)
{
    replace_handlers(cancel, SIG_DFL);
    if (caught != 0) {
        raise(caught);
    }
}

static void ask_to_end(int signal_number)
{
    (void)signal_number;
    raise(SIGTERM);
}

void interrupt_forward(void)
{
    static const int forwarded[] = {SIGHUP, SIGQUIT};
    handle(SIGCHLD, SIG_DFL);
    for (size_t i = 0; i < G_N_ELEMENTS(forwarded); i++) {
        if (signal(forwarded[i], ask_to_end) == SIG_IGN) {
            signal(forwarded[i], SIG_IGN);
        }
    }
}
