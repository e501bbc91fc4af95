#include "tool.h"

#include "scratch.h"

#include "serpentine/judge/source.h"

#include <string.h>

enum { MAX_TOOL_SECONDS = 60, GLANCES_A_SECOND = 40 };

void tool_run_free(ToolRun *run)
{
    g_free(run->output);
    g_free(run->errors);
}

static ToolRun finish_tool(ChildSet *set, Child *child, const Progress *progress)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)MAX_TOOL_SECONDS * G_USEC_PER_SEC;
    while (!child_has_exited(child) && !progress_is_cancelled(progress) &&
           g_get_monotonic_time() < deadline) {
        child_set_wait(set, 1.0 / GLANCES_A_SECOND);
    }
    const bool has_exited = child_has_exited(child);
    ChildResult result = child_end(set, child);
    if (!has_exited) {
        g_string_append_printf(result.errors, "Compiling was stopped after %d s.\n",
                               MAX_TOOL_SECONDS);
    }
    const ToolRun run = {.has_succeeded =
                             has_exited && result.exit_status == 0 && result.signal == 0,
                         .is_stopped = !has_exited,
                         .output = g_strdup(result.output->str),
                         .errors = g_strdup(result.errors->str)};
    child_result_free(&result);
    return run;
}

ToolRun tool_run(Runner *runner, char **arguments, const char *folder)
{
    const Program *program = runner->program;
    g_auto(GStrv) environment =
        g_environ_setenv(g_strdupv(program->environment), "TMPDIR", program->scratch->path, TRUE);
    g_autoptr(GString) nothing = g_string_new(NULL);
    const ChildSetup setup = {.arguments = arguments,
                              .folder = folder,
                              .environment = environment,
                              .input = nothing,
                              .error_bytes = MAX_OUTPUT_BYTES};
    ChildSet *set = child_set_new();
    int failure = 0;
    Child *child = child_start(set, &setup, &failure);
    ToolRun run = {0};
    if (child == NULL) {
        diagnostic_set(&runner->error, NOWHERE, "cannot start %s: %s",
                       quoted(arguments[0], strlen(arguments[0])).text, g_strerror(failure));
    } else {
        run = finish_tool(set, child, runner->progress);
    }
    child_set_free(set);
    return run;
}

bool program_compile_for_recording(Runner *runner)
{
    const Program *program = runner->program;
    g_autofree char *mark = g_build_filename(program->scratch->path, "recordable", NULL);
    if (program->recorder.compile == NULL || g_file_test(mark, G_FILE_TEST_EXISTS)) {
        return true;
    }
    ToolRun run = tool_run(runner, program->recorder.compile, program->scratch->path);
    tool_run_free(&run);
    return run.has_succeeded && g_file_set_contents(mark, "", 0, NULL);
}
