#include "serpentine/platform/terminal.h"

#include "serpentine/platform/files.h"
#include "win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

/* The console outlives us, and atexit gives its handler no context. */
static UINT former_code_page;

static void restore_code_page(void)
{
    SetConsoleOutputCP(former_code_page);
}

static HANDLE handle_of(FILE *stream)
{
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static void prepare_output(FILE *stream)
{
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    _setmode(_fileno(stream), _O_BINARY);
}

void terminal_prepare(void)
{
    /* The window's executable has no console. When it is handed streams, it joins their owner's. */
    if (GetStdHandle(STD_ERROR_HANDLE) != NULL) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    prepare_output(stdout);
    prepare_output(stderr);
    /* Once it is redirected, the C library would hold messages back and cut them in mid-line. */
    setvbuf(stderr, NULL, _IONBF, 0);
    /* Typing stays text, so that Ctrl+Z ends it. */
    if (!terminal_is_attached(stdin)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    former_code_page = GetConsoleOutputCP();
    if (former_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

/* _isatty would take NUL for a terminal. */
bool terminal_is_attached(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool terminal_is_piped(FILE *stream)
{
    return GetFileType(handle_of(stream)) == FILE_TYPE_PIPE;
}

size_t terminal_columns(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stdout), &screen)
               ? (size_t)(screen.srWindow.Right - screen.srWindow.Left + 1)
               : 0;
}

bool terminal_is_stream(const char *path)
{
    const FileInfo file = file_info(path);
    return file_is_same(file, file_info_of_stream(stdout)) ||
           file_is_same(file, file_info_of_stream(stderr));
}

int terminal_write(const char *bytes, size_t length)
{
    DWORD written = 0;
    for (size_t done = 0; done < length; done += written) {
        const DWORD wanted = (DWORD)MIN(length - done, (size_t)G_MAXINT32);
        if (!WriteFile(handle_of(stdout), bytes + done, wanted, &written, NULL)) {
            return last_errno();
        }
    }
    return 0;
}
