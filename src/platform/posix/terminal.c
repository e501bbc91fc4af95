#include "serpentine/platform/terminal.h"

#include <errno.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Unlike SIG_IGN, a handler is not inherited by the programs that this one starts. */
static void let_write_fail(int signal_number)
{
    (void)signal_number;
}

void terminal_prepare(void)
{
    struct sigaction action = {.sa_handler = let_write_fail};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

bool terminal_is_attached(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

bool terminal_is_piped(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISFIFO(status.st_mode);
}

size_t terminal_columns(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat stream;
    return fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev &&
           stream.st_ino == file->st_ino;
}

bool terminal_is_stream(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 &&
           (is_open_as(&file, STDOUT_FILENO) || is_open_as(&file, STDERR_FILENO));
}

int terminal_write(const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(STDOUT_FILENO, bytes + done, length - done);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        done += written < 0 ? 0 : (size_t)written;
    }
    return 0;
}
