#include "support/program.h"

#include "support/folder.h"
#include "support/testing.h"

#include <glib/gstdio.h>

enum { IN, OUT, ERR, STREAM_COUNT, RUNNING = -1 };

static void note_end(GPid child, int wait_status, void *status)
{
    g_autoptr(GError) error = NULL;
    if (g_spawn_check_exit_status(wait_status, &error)) {
        *(gint64 *)status = 0;
    } else if (error->domain == G_SPAWN_EXIT_ERROR) {
        *(gint64 *)status = (guint)error->code;
    } else {
        *(gint64 *)status = 128 + (wait_status & 0x7f); /* where a signal's number is kept */
    }
    g_spawn_close_pid(child);
}

static int wait_for(GPid child)
{
    gint64 status = RUNNING;
    g_child_watch_add(child, note_end, &status);
    while (status == RUNNING) {
        g_main_context_iteration(NULL, TRUE);
    }
    return (int)status;
}

/* The streams are files rather than pipes, which a child left in the background would hold open. */
ProgramResult program_run(const char *const *command, const char *input)
{
    const Path folder = folder_new();
    const Path paths[STREAM_COUNT] = {
        [IN] = folder_write(&folder, "in", input == NULL ? "" : input),
        [OUT] = folder_write(&folder, "out", ""),
        [ERR] = folder_write(&folder, "err", ""),
    };
    FILE *streams[STREAM_COUNT];
    for (int i = 0; i < STREAM_COUNT; i++) {
        streams[i] = g_fopen(paths[i].text, "r+b");
        assert_non_null(streams[i]);
    }

    GPid child = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_fds(NULL, (char **)command, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                fileno(streams[IN]), fileno(streams[OUT]), fileno(streams[ERR]),
                                &error)) {
        fail_msg("%s", error->message);
    }
    for (int i = 0; i < STREAM_COUNT; i++) {
        fclose(streams[i]);
    }

    ProgramResult result = {.status = wait_for(child)};
    result.out = file_text(paths[OUT].text);
    result.err = file_text(paths[ERR].text);
    folder_remove(&folder);
    return result;
}

void program_result_free(ProgramResult *result)
{
    g_free(result->out);
    g_free(result->err);
    *result = (ProgramResult){0};
}
