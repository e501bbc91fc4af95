#include "interrupt.h"

#include "serpentine/core/memory.h"

#include <signal.h>

static const int watched[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static Progress progress;
static volatile sig_atomic_t caught;

static void cancel(int signal_number)
{
    caught = signal_number;
    progress.is_cancelled = true;
}

/* A signal that is ignored, as under nohup, stays so. Without SA_RESTART, a signal also ends a
 * wait for input. */
static void replace_handlers(void (*from)(int), void (*to)(int))
{
    struct sigaction action = {.sa_handler = to};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        struct sigaction before;
        if (sigaction(watched[i], NULL, &before) == 0 && before.sa_handler == from) {
            sigaction(watched[i], &action, NULL);
        }
    }
}

Progress *interrupt_watch(void)
{
    replace_handlers(SIG_DFL, cancel);
    return &progress;
}

void interrupt_release(void)
{
    replace_handlers(cancel, SIG_DFL);
    if (caught != 0) {
        raise(caught);
    }
}
