/* serpentine stress: hunts for a small case that the user's program fails. */
#include "stress.h"

#include "case_stream.h"
#include "interrupt.h"
#include "subcommands.h"

#include "serpentine/load/files.h"

static const char default_folder[] = "serpentine-failures";

typedef struct {
    const Invocation *invocation;
    Console *console;
    const StressOptions *options;
    bool has_heading;
    bool has_told_failure;
} Onlooker;

static void show_status(const Onlooker *onlooker, const StressResult *result)
{
    Phrase status;
    const size_t size = sizeof status.text;
    if (result->stage == STRESS_SEARCHING) {
        format_into(status.text, size, "running: %s of %s", grouped((int64_t)result->cases).text,
                    counted((int64_t)onlooker->options->cases, "case").text);
    } else if (result->stage == STRESS_SHRINKING) {
        format_into(status.text, size, "shrinking: %s in %s",
                    counted((int64_t)result->failure.cuts, "cut").text,
                    counted((int64_t)result->failure.shrink_runs, "run").text);
    } else {
        format_into(status.text, size, "gathering evidence: %s",
                    counted((int64_t)result->evidence_cases, "case").text);
    }
    console_show_status(onlooker->console, status.text);
}

static void tell_failure(const Onlooker *onlooker, const StressResult *result)
{
    Console *console = onlooker->console;
    const Failure *failure = &result->failure;
    if (!onlooker->invocation->json) {
        stress_add_failure(result, console->colour, &console->out);
        if (failure->path != NULL) {
            stress_add_opener(onlooker->invocation, failure->path, &console->out);
        }
        console_flush(console);
    }
    if (failure->path == NULL) {
        console_error(console, onlooker->options->folder, &failure->not_saved);
    }
}

/* The heading waits for the first run, since the command may not even start. */
static void watch(void *context, const StressResult *result)
{
    Onlooker *onlooker = context;
    if (!onlooker->has_heading && !onlooker->invocation->json) {
        onlooker->has_heading = true;
        stress_add_heading(onlooker->options, &onlooker->console->out);
        console_flush(onlooker->console);
    }
    if (result->stage == STRESS_GATHERING && !onlooker->has_told_failure) {
        onlooker->has_told_failure = true;
        tell_failure(onlooker, result);
    }
    show_status(onlooker, result);
}

static ExitCode conclude(const Onlooker *onlooker, const StressResult *result, BatchEnd end)
{
    Console *console = onlooker->console;
    if (end == BATCH_CANNOT_START || end == BATCH_FAILED) {
        console_error(console, NULL, &result->error);
    }
    if (end == BATCH_CANCELLED && !result->has_failure && !onlooker->invocation->json) {
        buffer_printf(&console->out, "\nInterrupted after %s, with no failure.\n",
                      counted((int64_t)result->cases, "case").text);
    }
    if (end != BATCH_DONE && !result->has_failure) {
        return end == BATCH_CANNOT_START ? EXIT_BAD : EXIT_SYSTEM;
    }
    if (onlooker->invocation->json) {
        stress_add_json(onlooker->options, result, &console->out);
    } else if (result->has_failure) {
        stress_add_findings(result, &console->out);
    } else {
        stress_add_success(onlooker->options, result, console->colour, &console->out);
    }
    if (!result->has_failure) {
        return result->cases > 0 ? EXIT_DONE : EXIT_BAD;
    }
    return result->failure.path == NULL ? EXIT_SYSTEM : EXIT_WRONG;
}

static ExitCode hunt(const Invocation *invocation, const Program *program, const Scenario *scenario,
                     Console *console)
{
    StressOptions options = stress_options(program, &invocation->load, scenario);
    Onlooker onlooker = {.invocation = invocation, .console = console, .options = &options};
    options.is_given = invocation->shrink_path != NULL;
    options.seed = invocation->seed == NO_SEED ? options.seed : invocation->seed;
    options.cases = invocation->case_count == 0 ? options.cases : invocation->case_count;
    options.folder = invocation->out_folder == NULL ? default_folder : invocation->out_folder;
    options.evidence_seconds = invocation->budget;
    options.watch = watch;
    options.context = &onlooker;

    StressResult result;
    const BatchEnd end = stress_run(&options, interrupt_watch(), &result);
    ExitCode code = conclude(&onlooker, &result, end);
    console_flush(console);
    interrupt_release();
    if (invocation->open && result.failure.path != NULL &&
        !stress_open(invocation, result.failure.path, console)) {
        code = EXIT_SYSTEM;
    }
    stress_result_free(&result);
    return code;
}

static ExitCode hunt_from_file(const Invocation *invocation, const Program *program,
                               Console *console)
{
    CaseStream stream;
    Case loaded;
    case_stream_open(&stream, invocation->shrink_path, reader_open_file, invocation, console);
    case_stream_next(&stream, &loaded);
    case_stream_print_notes(&stream, &loaded, console);

    Verdict verdict = VERDICT_AC;
    Diagnostic reason;
    ExitCode code = EXIT_BAD;
    if (!case_suits_program(&loaded, &invocation->load, &verdict, &reason)) {
        console_error(console, case_stream_label(&stream, &reason), &reason);
    } else if (!loaded.is_only && invocation->case_number == 0) {
        diagnose(&reason, NOWHERE, "this file holds several cases");
        diagnostic_hint(&reason, "pick the one to shrink with --case N");
        console_error(console, stream.file, &reason);
    } else {
        code = hunt(invocation, program, &loaded.scenario, console);
    }
    case_free(&loaded);
    case_stream_close(&stream);
    return code;
}

static bool case_option_fits(const Invocation *invocation, Diagnostic *error)
{
    if (invocation->case_number == 0 || invocation->shrink_path != NULL) {
        return true;
    }
    diagnose(error, NOWHERE, "--case picks a case of the --shrink file, and there is none");
    return diagnostic_hint(error, "to set how many cases are tried, use --cases");
}

ExitCode stress_execute(const Invocation *invocation, Console *console)
{
    Program program;
    Scenario model;
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    scenario_init(&model, invocation->load.puzzle);
    if (!invocation_program(invocation, &program, &error) ||
        !case_option_fits(invocation, &error) ||
        !load_apply_rules(&invocation->load, &model, &error)) {
        console_error(console, NULL, &error);
    } else if (invocation->shrink_path != NULL) {
        code = hunt_from_file(invocation, &program, console);
    } else {
        code = hunt(invocation, &program, &model, console);
    }
    scenario_free(&model);
    program_free(&program);
    return code;
}
