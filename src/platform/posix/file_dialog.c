/* The dialog is a program that prints the chosen paths, one a line. */
#include "serpentine/platform/file_dialog.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 8, CANCELLED = 1, ESCAPED_FROM_YAD = 252 };

/* In microseconds: nobody cancels sooner, and a dialog that cannot start has ended by then. */
enum { QUICKEST_USER = 150000, SLOWEST_FAILURE = 1000000 };

struct FileDialog {
    GPid process;
    GIOChannel *output;
    int complaints; /* a nameless file that takes its standard error, or -1 */
    GThread *reader;
    void (*on_close)(void);
    atomic_bool has_closed;
    char *printed;
    gint64 microseconds_open;
};

static gpointer read_choice(gpointer context)
{
    FileDialog *dialog = context;
    const gint64 start = g_get_monotonic_time();
    gsize length = 0;
    g_io_channel_read_to_end(dialog->output, &dialog->printed, &length, NULL);
    dialog->microseconds_open = g_get_monotonic_time() - start;
    dialog->has_closed = true;
    dialog->on_close();
    return NULL;
}

static bool start_program(FileDialogSetup setup, int complaints, GPid *process, int *output)
{
    const char *const opening[][MOST_WORDS] = {
        {"zenity", "--title", setup.title, "--file-selection", "--multiple", "--separator=\n"},
        {"kdialog", "--title", setup.title, "--getopenfilename", ".", "--multiple",
         "--separate-output"},
        {"yad", "--title", setup.title, "--file", "--multiple", "--separator=\n"},
    };
    const char *const saving[G_N_ELEMENTS(opening)][MOST_WORDS] = {
        {"zenity", "--title", setup.title, "--file-selection", "--save", "--filename",
         setup.save_as},
        {"kdialog", "--title", setup.title, "--getsavefilename", setup.save_as},
        {"yad", "--title", setup.title, "--file", "--save", "--filename", setup.save_as},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(opening); i++) {
        const char *const *words = setup.save_as == NULL ? opening[i] : saving[i];
        if (g_spawn_async_with_pipes_and_fds(
                NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, -1,
                -1, complaints, NULL, NULL, 0, process, NULL, output, NULL, NULL)) {
            return true;
        }
    }
    return false;
}

static void close_complaints(int complaints)
{
    if (complaints >= 0) {
        close(complaints);
    }
}

FileDialog *file_dialog_start(FileDialogSetup setup)
{
    GPid process = 0;
    int output = -1;
    g_autofree char *name = NULL;
    const int complaints = g_file_open_tmp(NULL, &name, NULL);
    if (name != NULL) {
        unlink(name);
    }
    if (!start_program(setup, complaints, &process, &output)) {
        close_complaints(complaints);
        return NULL;
    }
    FileDialog *dialog = g_new0(FileDialog, 1);
    dialog->process = process;
    dialog->complaints = complaints;
    dialog->on_close = setup.on_close;
    dialog->output = g_io_channel_unix_new(output);
    g_io_channel_set_encoding(dialog->output, NULL, NULL);
    g_io_channel_set_close_on_unref(dialog->output, TRUE);
    dialog->reader = g_thread_new("file dialog", read_choice, dialog);
    return dialog;
}

bool file_dialog_has_closed(const FileDialog *dialog)
{
    return dialog->has_closed;
}

static char **choice_of(const FileDialog *dialog, int status)
{
    if (status == 0 && dialog->printed != NULL) {
        if (g_str_has_suffix(dialog->printed, "\n")) {
            *strrchr(dialog->printed, '\n') = '\0';
        }
        return g_strsplit(dialog->printed, "\n", -1);
    }
    /* A zenity that cannot start exits as if cancelled, only soon, and it says why. One that
     * works may print warnings too. */
    const bool has_complained =
        dialog->complaints < 0 || lseek(dialog->complaints, 0, SEEK_END) > 0;
    const bool was_cancelled =
        WIFEXITED(status) &&
        dialog->microseconds_open > (has_complained ? SLOWEST_FAILURE : QUICKEST_USER) &&
        (WEXITSTATUS(status) == CANCELLED || WEXITSTATUS(status) == ESCAPED_FROM_YAD);
    return was_cancelled ? g_new0(char *, 1) : NULL;
}

char **file_dialog_end(FileDialog *dialog)
{
    if (!dialog->has_closed) {
        kill(dialog->process, SIGTERM);
    }
    g_thread_join(dialog->reader);
    int status = -1;
    waitpid(dialog->process, &status, 0);
    char **paths = choice_of(dialog, status);
    g_io_channel_unref(dialog->output);
    close_complaints(dialog->complaints);
    g_free(dialog->printed);
    g_free(dialog);
    return paths;
}
