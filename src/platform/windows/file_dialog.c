/* The system's dialog returns only when it is closed, so it has a thread of its own. */
#include "serpentine/platform/file_dialog.h"

#include "win32.h"

#include <commdlg.h>
#include <objbase.h>
#include <stdatomic.h>

enum { NAMES_LENGTH = 1 << 20, CLOSING_MILLISECONDS = 10 };

struct FileDialog {
    HWND owner;
    wchar_t *title;
    bool is_saving;
    void (*on_close)(void);
    GThread *thread;
    _Atomic DWORD thread_id;
    atomic_bool has_closed;
    wchar_t names[NAMES_LENGTH];
};

/* One file comes as its path. Several come as their folder and then their names. */
static char **paths_of(const wchar_t *names)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autofree char *first = from_wide(names);
    const wchar_t *next = names + wcslen(names) + 1;
    if (*next == L'\0') {
        g_strv_builder_add(paths, first);
    }
    for (; *next != L'\0'; next += wcslen(next) + 1) {
        g_autofree char *name = from_wide(next);
        g_autofree char *path = g_build_filename(first, name, NULL);
        g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static char **ask(FileDialog *dialog)
{
    OPENFILENAMEW question = {
        .lStructSize = sizeof question,
        .hwndOwner = dialog->owner,
        .lpstrFile = dialog->names,
        .nMaxFile = NAMES_LENGTH - 1,
        .lpstrTitle = dialog->title,
        .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                 (dialog->is_saving ? 0 : OFN_ALLOWMULTISELECT | OFN_FILEMUSTEXIST),
    };
    if (!(dialog->is_saving ? GetSaveFileNameW(&question) : GetOpenFileNameW(&question))) {
        return CommDlgExtendedError() == 0 ? g_new0(char *, 1) : NULL;
    }
    if (dialog->is_saving) {
        dialog->names[wcslen(dialog->names) + 1] = L'\0'; /* the proposal may have been longer */
    }
    return paths_of(dialog->names);
}

static gpointer run(gpointer context)
{
    FileDialog *dialog = context;
    dialog->thread_id = GetCurrentThreadId();
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    char **paths = ask(dialog);
    CoUninitialize();
    dialog->has_closed = true;
    dialog->on_close();
    return paths;
}

FileDialog *file_dialog_start(FileDialogSetup setup)
{
    FileDialog *dialog = g_new0(FileDialog, 1);
    dialog->owner = GetActiveWindow();
    dialog->title = to_wide(setup.title);
    dialog->is_saving = setup.save_as != NULL;
    dialog->on_close = setup.on_close;
    if (dialog->is_saving) {
        g_autofree char *path = g_canonicalize_filename(setup.save_as, NULL);
        g_autofree wchar_t *proposal = to_wide(path);
        lstrcpynW(dialog->names, proposal, NAMES_LENGTH - 1);
    }
    dialog->thread = g_thread_new("file dialog", run, dialog);
    return dialog;
}

bool file_dialog_has_closed(const FileDialog *dialog)
{
    return dialog->has_closed;
}

static BOOL CALLBACK ask_to_close(HWND window, LPARAM unused)
{
    (void)unused;
    PostMessageW(window, WM_COMMAND, IDCANCEL, 0);
    return TRUE;
}

char **file_dialog_end(FileDialog *dialog)
{
    while (!dialog->has_closed) {
        if (dialog->thread_id != 0) {
            EnumThreadWindows(dialog->thread_id, ask_to_close, 0);
        }
        /* A closing dialog waits for its owner, which is this thread's window, to answer. */
        PeekMessageW(&(MSG){0}, NULL, 0, 0, PM_NOREMOVE);
        Sleep(CLOSING_MILLISECONDS);
    }
    char **paths = g_thread_join(dialog->thread);
    g_free(dialog->title);
    g_free(dialog);
    return paths;
}
