#include "dialog.h"

#include "serpentine/load/files.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MOST_WORDS = 8 };

static const char *const programs[][MOST_WORDS] = {
    {"zenity", "--file-selection", "--multiple", "--separator=\n", "--title=Open scenarios"},
    {"kdialog", "--getopenfilename", ".", "--multiple", "--separate-output",
     "--title=Open scenarios"},
    {"yad", "--file", "--multiple", "--separator=\n", "--title=Open scenarios"},
};

static int await_choice(void *context)
{
    Dialog *dialog = context;
    Diagnostic error;
    file_read_descriptor(dialog->output, &dialog->chosen, &error);
    SDL_AtomicSet(&dialog->is_done, 1);
    SDL_PushEvent(&(SDL_Event){.type = dialog->wake_event});
    return 0;
}

static bool start_program(Dialog *dialog, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    bool started = false;
    for (size_t i = 0; !started && i < SDL_arraysize(programs); i++) {
        started = posix_spawnp(&dialog->process, programs[i][0], &actions, NULL,
                               (char *const *)programs[i], environ) == 0;
    }
    posix_spawn_file_actions_destroy(&actions);
    return started;
}

static void reap(Dialog *dialog)
{
    waitpid(dialog->process, NULL, 0);
    close(dialog->output);
    buffer_free(&dialog->chosen);
    *dialog = (Dialog){0};
}

bool dialog_open(Dialog *dialog, Uint32 wake_event)
{
    int ends[2];
    if (dialog->thread != NULL || pipe(ends) != 0) {
        return dialog->thread != NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *dialog = (Dialog){.output = ends[0], .wake_event = wake_event};
    const bool started = start_program(dialog, ends[1]);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        return false;
    }
    dialog->thread = SDL_CreateThread(await_choice, "file dialog", dialog);
    if (dialog->thread == NULL) {
        kill(dialog->process, SIGTERM);
        reap(dialog);
    }
    return dialog->thread != NULL;
}

bool dialog_collect(Dialog *dialog, Buffer *chosen)
{
    if (dialog->thread == NULL || SDL_AtomicGet(&dialog->is_done) == 0) {
        return false;
    }
    SDL_WaitThread(dialog->thread, NULL);
    buffer_add(chosen, buffer_text(&dialog->chosen));
    reap(dialog);
    return true;
}

void dialog_cancel(Dialog *dialog)
{
    if (dialog->thread != NULL) {
        kill(dialog->process, SIGTERM);
        SDL_WaitThread(dialog->thread, NULL);
        reap(dialog);
    }
}
