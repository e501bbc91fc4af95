/* serpentine stress: hunts for a small case that the user's program fails. */
#include "case_stream.h"
#include "report_text.h"
#include "subcommands.h"

#include "serpentine/judge/source.h"
#include "serpentine/judge/stress.h"

#include <string.h>

/* Any case within the statements' limits fits. */
enum { SHOWN_INPUT_LINES = 160 };

static const char default_folder[] = "serpentine-failures";

typedef struct {
    const Invocation *invocation;
    Console *console;
    Runner runner;
    StressOptions options;
    StressResult result;
    Recording recording;
    bool has_heading;
    StressStage told_stage;
    bool has_told_one_job;
} StressCommand;

/* ---- Text, in the order in which it becomes known ---- */

static void add_heading(const StressCommand *stress, GString *out)
{
    const StressOptions *options = &stress->options;
    const char *command = stress->runner.program->command;
    g_string_append(out, "Testing ");
    utf8_add_visible(out, command, strlen(command));
    g_string_append_printf(out, " on %s, with seed %llu.\n", options->scenario->puzzle->id,
                           (unsigned long long)options->seed);

    const Puzzle *puzzle = options->scenario->puzzle;
    const PinnedRules pinned = pinned_rules_of(options->load, puzzle);
    for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
        const RuleOption *option = &puzzle->rules[rule];
        if (rule_is_undecided(puzzle, rule, pinned)) {
            g_string_append_printf(out, "Any reading of '%s' is accepted; --rule %s=%s pins one.\n",
                                   option->key, option->key,
                                   rule_value_name(option, option->standard).text);
        }
    }
    if (!options->is_given && stress->result.left_out != 0) {
        g_autofree char *kinds = exclusion_names(puzzle, stress->result.left_out, "\n");
        text_add_lines(left_out_heading, 0, out);
        text_add_lines(kinds, BLOCK_INDENT, out);
    }
}

static void add_checks(const Tallies *tallies, const Puzzle *puzzle, bool colour, GString *out)
{
    g_string_append_c(out, '\n');
    for (size_t i = 0; i < check_count(puzzle); i++) {
        const Tally *tally = &tallies->items[i];
        g_autofree char *words = tally_describe(tally, check_at(puzzle, i));
        tally_add_mark(tally, colour, out);
        g_string_append_printf(out, "%s\n", words);
    }
}

static void add_success(const StressOptions *options, const StressResult *result, bool colour,
                        GString *out)
{
    g_string_append_c(out, '\n');
    if (result->cases == 0) {
        g_string_append(out, "No fair case was found under these rules.\n");
        return;
    }
    message_add_tinted(out, "Passed", TINT_GREEN, colour);
    if (options->is_given) {
        g_string_append(out, " the given case, so there is nothing to shrink.\n");
        return;
    }
    g_autofree char *cases = stress_describe_cases(result);
    g_string_append_printf(out, " %s.\n", cases);
}

static void add_verdict(Verdict verdict, bool colour, GString *out)
{
    Phrase words;
    format_into(words.text, sizeof words.text, "%s (%s)", verdict_meaning(verdict),
                verdict_code(verdict));
    message_add_tinted(out, words.text, TINT_RED, colour);
}

/* Adds the start of a text, in quotes and with a slash for each line break. */
static void add_in_one_line(const char *before, const char *text, GString *out)
{
    enum { SHOWN_BYTES = 80 };
    g_autofree char *start = g_strchomp(g_strndup(text, SHOWN_BYTES));
    g_autoptr(GString) line = g_string_new(start);
    g_string_replace(line, "\n", " / ", 0);
    g_autofree char *visible = utf8_visible_copy(line->str);
    g_string_append_printf(out, "%s'%s%s'", before, visible, strlen(text) > SHOWN_BYTES ? "…" : "");
}

/* At once, since the report may take seconds more. */
static void add_first_failure(const StressResult *result, GString *out)
{
    const Failure *failure = &result->failure;
    g_string_append_printf(out, "\nCase %zu gets %s", result->cases,
                           verdict_code(failure->attempt.verdict));
    add_in_one_line(": ", failure->job.input->str, out);
    add_in_one_line(" should give ", failure->job.expected, out);
    if (failure->attempt.verdict == VERDICT_WA) {
        add_in_one_line(", not ", failure->attempt.output, out);
    }
    g_string_append(out, ".\n");
}

static void add_reasons(const Report *report, GString *out)
{
    for (size_t i = 0; i < report->mistake_count; i++) {
        g_autofree char *sentence = report_mistake_sentence(report, i, "Your program");
        g_string_append_printf(out, "\n%s\nThe rule: %s.", sentence, report->mistakes[i].rule);
    }
    if (report->mistake_count > 0) {
        g_string_append_printf(out, "%s%s\n", report->grounds == NULL ? "" : " ",
                               report->grounds == NULL ? "" : report->grounds);
    }
    text_add_lines(report->rivals, 0, out);
    if (report->cause != NULL) {
        g_string_append_printf(out, "\n%s\n", report->cause);
    }
}

static void add_failure(const StressCommand *stress, const Report *report, GString *out)
{
    const Failure *failure = report->failure;
    const bool colour = stress->console->colour;
    if (report->line != NULL || failure->attempt.warnings != NULL) {
        g_string_append_c(out, '\n');
        report_add_line(report, 0, out);
    }
    const Tally *first = stress->result.checks.items;
    if (stress->result.stage == STRESS_STUDYING && first->passed + first->failed > 0) {
        add_checks(&stress->result.checks, stress->options.scenario->puzzle, colour, out);
    }
    add_reasons(report, out);
    g_string_append_c(out, '\n');
    add_verdict(failure->attempt.verdict, colour, out);
    g_string_append_printf(out, " on %s.\n", failure->origin.text);
    if (failure->cuts > 0) {
        g_string_append_printf(
            out, "Shrunk in %s%s.\n", counted((int64_t)failure->shrink_runs, "run").text,
            failure->is_out_of_time ? ", until time ran out; --shrink goes on" : "");
    }
    report_add_caveats(report, 0, out);
    g_string_append_c(out, '\n');
    failure_add_case(failure, "Your program:", SHOWN_INPUT_LINES, colour, out);
    g_string_append_c(out, '\n');
    report_add_account(report, 0, colour, out);
    if (report->finding != NULL) {
        g_string_append_printf(out, "\n%s\n", report->finding);
    }
}

/* The caller frees the array; see recording_lines. NULL if no step is to blame. */
static const char **blamed_lines(const StressCommand *stress)
{
    const Recording *recording = &stress->recording;
    return recording->fault == 0
               ? NULL
               : recording_lines(recording, recording_step(recording, recording->fault),
                                 g_strv_length(stress->runner.program->lines));
}

static void add_blamed_lines(const StressCommand *stress, GString *out)
{
    enum { CODE_COLUMNS = 44 };
    char *const *source = stress->runner.program->lines;
    g_autofree const char **values = blamed_lines(stress);
    for (size_t line = 1; values != NULL && source[line - 1] != NULL; line++) {
        if (values[line] != NULL) {
            g_autofree char *code = source_line_shown(source[line - 1]);
            const size_t columns = MIN(utf8_columns(code, strlen(code)), CODE_COLUMNS);
            const size_t gap = *values[line] == '\0' ? 0 : CODE_COLUMNS + 2 - columns;
            g_string_append_printf(out, "%*zu | %s%*s", BLOCK_INDENT + 3, line, code, (int)gap, "");
            message_add_tinted(out, values[line], TINT_BOLD, stress->console->colour);
            g_string_append_c(out, '\n');
        }
    }
}

/* Only what is news after the report that was printed before it. */
static void add_recording(const StressCommand *stress, const Report *before, const Report *report,
                          GString *out)
{
    const Recording *recording = &stress->recording;
    g_string_append_c(out, '\n');
    if (g_strcmp0(before->rivals, report->rivals) != 0) {
        g_string_append(out, "Its steps settle which mistake it makes.");
        add_reasons(report, out);
    }
    text_add_lines(recording->variables, 0, out);
    text_add_lines(recording->note, 0, out);
    if (strcmp(before->first_wrong.sentence, report->first_wrong.sentence) != 0) {
        text_add_lines(report->first_wrong.sentence, 0, out);
    }
    add_blamed_lines(stress, out);
    text_add_lines(report->print_advice, 0, out);
    text_add_lines(report->step_print, BLOCK_INDENT, out);
}

/* ---- JSON ---- */

static json_t *exclusions_to_json(const Puzzle *puzzle, Exclusions exclusions)
{
    json_t *names = json_array();
    for (; exclusions != 0; exclusions &= exclusions - 1) {
        json_array_append_new(names, json_string(exclusion_name(puzzle, exclusions).text));
    }
    return names;
}

static json_t *rivals_to_json(const Diagnosis *diagnosis, const Puzzle *puzzle)
{
    json_t *rivals = json_array();
    for (size_t i = 0; i < diagnosis->rival_count; i++) {
        const Failure other = {.diagnosis = diagnosis_of(puzzle, diagnosis->rivals[i])};
        Report report = report_of(&other, NULL, NULL);
        json_array_append_new(rivals, report_mistakes_to_json(&report));
        report_free(&report);
    }
    return rivals;
}

static json_t *step_lines_to_json(const StressCommand *stress)
{
    g_autofree const char **values = blamed_lines(stress);
    json_t *lines = values == NULL ? json_null() : json_array();
    for (size_t line = 1; values != NULL && stress->runner.program->lines[line - 1] != NULL;
         line++) {
        if (values[line] != NULL) {
            json_array_append_new(lines, json_integer((json_int_t)line));
        }
    }
    return lines;
}

static json_t *failure_to_json(const StressCommand *stress, const Report *report)
{
    const StressResult *result = &stress->result;
    const Failure *failure = report->failure;
    const Scenario *scenario = &failure->job.scenario;
    g_autoptr(GString) input = g_string_new(NULL);
    if (scenario->puzzle != NULL) {
        scenario_format_file(scenario, input);
    }
    json_t *json = json_object();
    json_object_set_new(json, "verdict", json_string(verdict_code(failure->attempt.verdict)));
    json_object_set_new(json, "input", text_to_json(input->len == 0 ? NULL : input->str));
    json_object_set_new(json, "expected", text_to_json(failure->job.expected));
    json_object_set_new(json, "actual", text_to_json(failure->attempt.output));
    json_object_set_new(json, "path", text_to_json(result->path));
    json_object_set_new(json, "stderr", text_to_json(failure->attempt.errors));
    json_object_set_new(json, "cause", text_to_json(report->cause));
    json_object_set_new(json, "origin",
                        text_to_json(input->len == 0 ? NULL : failure->origin.text));
    json_object_set_new(json, "flaky", json_boolean(failure->is_flaky));
    json_object_set_new(json, "shrink_runs", json_integer((json_int_t)failure->shrink_runs));
    json_object_set_new(json, "doubts", exclusions_to_json(scenario->puzzle, report->exclusions));
    json_object_set_new(json, "evidence", json_pack("[s* s*]", report->check, failure->slowness));
    json_object_set_new(json, "line", unless_zero(failure->attempt.line.number));
    json_object_set_new(json, "rivals", rivals_to_json(&failure->diagnosis, scenario->puzzle));
    json_object_set_new(json, "mistakes", report_mistakes_to_json(report));
    json_object_set_new(json, "first_wrong_step", unless_zero(report->own_wrong_step));
    json_object_set_new(json, "step_lines", step_lines_to_json(stress));
    return json;
}

static json_t *stress_to_json(const StressCommand *stress, const Report *report)
{
    const StressResult *result = &stress->result;
    const Puzzle *puzzle = stress->options.scenario->puzzle;
    return json_pack("{sI sI so ss so so}", "seed", (json_int_t)stress->options.seed, "cases",
                     (json_int_t)result->cases, "failure",
                     failure_exists(&result->failure) ? failure_to_json(stress, report)
                                                      : json_null(),
                     "puzzle", puzzle->id, "left_out", exclusions_to_json(puzzle, result->left_out),
                     "checks", tallies_to_json(&result->checks, puzzle));
}

/* ---- The command ---- */

static void add_option(GPtrArray *words, const char *name, const char *value)
{
    g_ptr_array_add(words, g_strdup(name));
    g_ptr_array_add(words, g_strdup(value));
}

/* The command that opens a saved failure with the same program and rules, and its ghost. */
static char **opening_command(const Invocation *invocation, const StressResult *result)
{
    const Failure *failure = &result->failure;
    const char *path = result->path;
    GPtrArray *words = g_ptr_array_new();
    g_ptr_array_add(words, g_strdup(invocation->arguments[0]));
    g_ptr_array_add(words, g_strconcat(path[0] == '-' ? "./" : "", path, NULL));
    if (invocation->command != NULL) {
        add_option(words, "--cmd", invocation->command);
    } else {
        add_option(words, "--program", invocation->program_path);
    }
    /* Ids can tell neither of a habit nor of a doubt. The window then finds the name again. */
    const Diagnosis *diagnosis = &failure->diagnosis;
    const bool is_plain = failure_has_sure_model(failure) &&
                          !mistakes_any(mistakes_common(diagnosis->mistakes,
                                                        habits_all(failure->job.scenario.puzzle)));
    for (size_t i = 0; is_plain && i < mistakes_count(diagnosis->mistakes); i++) {
        add_option(words, "--mistake", diagnosis->named[i]->id);
    }
    for (size_t i = 0; i < invocation->load.rule_count; i++) {
        add_option(words, "--rule", invocation->load.rules[i]);
    }
    if (invocation->limits.timeout != DEFAULT_TIMEOUT_SECONDS) {
        g_autofree char *seconds = g_strdup_printf("%g", invocation->limits.timeout);
        add_option(words, "--timeout", seconds);
    }
    if (invocation->limits.memory_mb != DEFAULT_MEMORY_MB) {
        g_autofree char *megabytes = g_strdup_printf("%zu", invocation->limits.memory_mb);
        add_option(words, "--memory", megabytes);
    }
    if (invocation->limits.comparison != COMPARE_LINES) {
        add_option(words, "--compare",
                   invocation->limits.comparison == COMPARE_EXACT ? "exact" : "tokens");
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static void show_status(const StressCommand *stress, const StressResult *result)
{
    Console *console = stress->console;
    if (result->stage != STRESS_STUDYING) {
        console_show_status(console, "running: %s", counted((int64_t)result->cases, "case").text);
    } else if (result->failure.shrink_runs == 0) {
        console_show_status(console, "looking for its mistake");
    } else {
        console_show_status(console, "shrinking: %s in %s",
                            counted((int64_t)result->failure.cuts, "cut").text,
                            counted((int64_t)result->failure.shrink_runs, "run").text);
    }
}

static void add_saving(const StressCommand *stress, GString *out)
{
    g_autofree char *path = utf8_visible_copy(stress->result.path);
    g_auto(GStrv) command = opening_command(stress->invocation, &stress->result);
    g_string_append_printf(out, "\nSaved as %s, with its .out. To watch it:\n", path);
    message_add_command(out, command);
}

static void tell_stage(const StressCommand *stress, const StressResult *result)
{
    Console *console = stress->console;
    if (result->stage == STRESS_SEARCHING) {
        add_checks(&result->checks, stress->options.scenario->puzzle, console->colour,
                   console->out);
        g_string_append_printf(
            console->out, "\n%s has passed every check, every listed mistake and the limits.\n",
            stress->runner.program->input_file == NULL ? "It" : "Given the file that it reads, it");
    } else if (!stress->options.is_given) {
        add_first_failure(result, console->out);
    }
    console_flush(console);
}

/* The heading waits for the first run, since the command may not even start. */
static void watch(void *context, const StressResult *result)
{
    StressCommand *stress = context;
    if (!stress->has_heading && !stress->invocation->json) {
        stress->has_heading = true;
        add_heading(stress, stress->console->out);
        console_flush(stress->console);
    }
    if (stress->runner.has_fallen_back && !stress->has_told_one_job) {
        stress->has_told_one_job = true;
        Diagnostic note;
        diagnostic_set(&note, NOWHERE, "%s", one_job_note);
        console_note(stress->console, NULL, &note);
    }
    if (result->stage != stress->told_stage && !stress->invocation->json) {
        stress->told_stage = result->stage;
        tell_stage(stress, result);
    }
    show_status(stress, result);
}

/* What has been said so far is out before the recording begins. Returns the report with it. */
static Report record_failure(StressCommand *stress)
{
    Failure *failure = &stress->result.failure;
    if (failure->job.input != NULL && runner_is_ready(&stress->runner)) {
        console_flush(stress->console);
        console_show_status(stress->console, "recording its lines");
        stress->recording = recording_of(&stress->runner, failure);
    }
    Report report = report_of(failure, NULL, stress->invocation->program_path);
    report_add_recording(&report, &stress->recording);
    return report;
}

static ExitCode conclude(StressCommand *stress)
{
    Console *console = stress->console;
    const StressResult *result = &stress->result;
    const bool has_failure = failure_exists(&result->failure);
    const bool is_rejected = result->failure.attempt.verdict == VERDICT_CE;
    const ExitCode code = tell_runner_state(&stress->runner, console);
    if (stress->runner.state == RUNNER_CANCELLED && !has_failure && !stress->invocation->json) {
        g_string_append_printf(console->out, "\nInterrupted after %s, with no failure.\n",
                               counted((int64_t)result->cases, "case").text);
    }
    if (code != EXIT_DONE && !has_failure) {
        return code;
    }
    Report report = stress->invocation->json
                        ? record_failure(stress)
                        : report_of(&result->failure, NULL, stress->invocation->program_path);
    if (stress->invocation->json) {
        json_line_add(console->out, stress_to_json(stress, &report));
    } else if (is_rejected) {
        add_verdict(VERDICT_CE, console->colour, console->out);
        g_string_append(console->out, ", so no case was run.\n\n");
        report_add_account(&report, 0, console->colour, console->out);
    } else if (has_failure) {
        if (stress->runner.program->recorder.run != NULL) {
            report.first_wrong = (WrongStep){0}; /* the recording may know better */
        }
        add_failure(stress, &report, console->out);
        Report recorded = record_failure(stress);
        add_recording(stress, &report, &recorded, console->out);
        report_free(&recorded);
        if (result->path != NULL) {
            add_saving(stress, console->out);
        }
    } else {
        add_success(&stress->options, result, console->colour, console->out);
    }
    report_free(&report);
    if (!has_failure) {
        return result->cases > 0 ? EXIT_DONE : EXIT_BAD;
    }
    if (result->path == NULL && !is_rejected) {
        console_error(console, stress->options.folder, &result->not_saved);
        return EXIT_SYSTEM;
    }
    return EXIT_WRONG;
}

static ExitCode run_stress(const Invocation *invocation, const Scenario *scenario, Console *console)
{
    StressCommand stress = {
        invocation, console,
        .runner = {.limits = invocation->limits, .progress = console_watch_interrupt(console)},
        .options = stress_options(&invocation->load, scenario)};
    StressOptions *options = &stress.options;
    options->is_given = invocation->shrink_path != NULL;
    options->seed = invocation->seed == NO_SEED ? options->seed : invocation->seed;
    if (invocation->case_count != 0) {
        options->cases = invocation->case_count;
        options->random_seconds = INT32_MAX;
    }
    options->folder = invocation->out_folder == NULL ? default_folder : invocation->out_folder;
    options->evidence_seconds = invocation->budget;
    options->watch = watch;
    options->context = &stress;

    Program program;
    if (invocation_program(invocation, scenario->puzzle, &program, &stress.runner)) {
        stress_run(&stress.runner, options, &stress.result);
    } else if (stress.runner.state == RUNNER_READY) {
        stress.result.failure.attempt = attempt_copy(&program.compiling);
    }
    ExitCode code = conclude(&stress);
    program_free(&program); /* before Ctrl+C takes effect */
    console_release_interrupt(console);
    /* The window is a child, so that the exit code can still say that the program failed. */
    if (invocation->open && stress.result.path != NULL) {
        g_auto(GStrv) command = opening_command(invocation, &stress.result);
        code = run_gui(command, console) ? code : EXIT_SYSTEM;
    }
    recording_free(&stress.recording);
    stress_result_free(&stress.result);
    return code;
}

static ExitCode stress_given_case(const Invocation *invocation, Console *console)
{
    NamedCase named = read_one_case(invocation->shrink_path, invocation, console);
    named_case_print_notes(&named, console);

    Verdict verdict = VERDICT_AC;
    Diagnostic reason;
    ExitCode code = EXIT_BAD;
    if (!case_suits_program(&named.loaded, &invocation->load, &verdict, &reason)) {
        console_error(console, named_case_label(&named, &reason), &reason);
    } else if (!named.loaded.is_only && invocation->case_number == 0) {
        diagnostic_set(&reason, NOWHERE, "this file holds several cases");
        diagnostic_hint(&reason, "pick the one to shrink with --case N");
        console_error(console, named.file, &reason);
    } else {
        code = run_stress(invocation, &named.loaded.scenario, console);
    }
    named_case_free(&named);
    return code;
}

static bool case_option_fits(const Invocation *invocation, Diagnostic *error)
{
    if (invocation->case_number == 0 || invocation->shrink_path != NULL) {
        return true;
    }
    diagnostic_set(error, NOWHERE, "--case picks a case of the --shrink file, and there is none");
    return diagnostic_hint(error, "to set how many cases are tried, use --cases");
}

ExitCode stress_execute(const Invocation *invocation, Console *console)
{
    Scenario model;
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    scenario_init(&model, invocation->load.puzzle);
    if (!case_option_fits(invocation, &error) ||
        !load_apply_rules(&invocation->load, &model, &error)) {
        console_error(console, NULL, &error);
    } else if (invocation->shrink_path != NULL) {
        code = stress_given_case(invocation, console);
    } else {
        code = run_stress(invocation, &model, console);
    }
    scenario_free(&model);
    return code;
}
