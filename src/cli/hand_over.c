/* Whatever draws is left to a sibling executable, so that this one starts without SDL. */
#include "subcommands.h"

#include "serpentine/load/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char gui_name[] = "serpentine-gui";

/* Returns only if the program did not start, with the errno. */
static int start_sibling(char *const *arguments)
{
    char *self = realpath("/proc/self/exe", NULL);
    if (self == NULL && strchr(arguments[0], '/') != NULL) {
        self = realpath(arguments[0], NULL);
    }
    if (self == NULL) {
        return ENOENT;
    }
    Buffer sibling = {0};
    buffer_printf(&sibling, "%.*s%s", (int)(path_name(self) - self), self, gui_name);
    execv(sibling.data, arguments);
    const int failure = errno;
    buffer_free(&sibling);
    free(self);
    return failure;
}

ExitCode hand_over_to_gui(const Invocation *invocation, Console *console)
{
    int failure = start_sibling(invocation->arguments);
    if (failure == ENOENT) {
        execvp(gui_name, invocation->arguments);
        failure = errno;
    }
    Diagnostic error;
    const bool is_window = invocation->subcommand == SUBCOMMAND_WINDOW;
    diagnose(&error, NOWHERE, "cannot start %s, '%s': %s",
             is_window ? "the window" : "the program that draws", gui_name,
             failure == ENOENT ? "it is neither beside this program nor on PATH"
                               : strerror(failure));
    diagnostic_hint(&error, "%s",
                    is_window
                        ? "'serpentine run FILE' prints the answer without a window"
                        : "it is built along with this one, unless SERPENTINE_GUI is turned off");
    console_error(console, NULL, &error);
    return EXIT_SYSTEM;
}
