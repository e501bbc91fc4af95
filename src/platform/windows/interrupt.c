#include "serpentine/platform/interrupt.h"

#include "win32.h"

#include <stdbool.h>
#include <stdlib.h>

/* When a console is closed, Windows itself waits no longer than five seconds. */
enum { GRACE_MILLISECONDS = 4000 };

/* A console's handler can reach nothing but globals. */
static atomic_bool *_Atomic flag;
static atomic_bool is_caught;

/* This has a thread of its own. If the work has not stopped in time, as when nobody reads its
 * output, the next handler ends the process, and with it the programs that it has started. */
static BOOL WINAPI cancel(DWORD request)
{
    (void)request;
    is_caught = true;
    *flag = true;
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    Sleep(GRACE_MILLISECONDS);
    return FALSE;
}

void interrupt_watch(atomic_bool *is_cancelled)
{
    flag = is_cancelled;
    SetConsoleCtrlHandler(cancel, TRUE);
}

void interrupt_release(void)
{
    if (is_caught) {
        exit((int)STATUS_CONTROL_C_EXIT);
    }
    SetConsoleCtrlHandler(cancel, FALSE);
}

/* Windows asks a window to end by a message, which SDL already takes as a request to quit. */
void interrupt_forward(void)
{
}
