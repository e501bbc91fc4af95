/* Runs the recorder on the case and on a lesson, and keeps only what can be believed. */
#include "follow.h"
#include "lesson.h"

#include "diagnose/trials.h"
#include "run/scratch.h"

#include "serpentine/judge/source.h"

#include <string.h>

/* For gdb, or for a recorder's copies of the program's values. */
enum { RECORDER_MB = 256 };

/* ---- Running ---- */

typedef struct {
    Job job;
    Attempt attempt;
    Tape tape;
    Lesson kind; /* unless it is the case itself */
} Take;

typedef struct {
    Take *next;
    const Take *end;
} Takes;

static bool next_take(void *context, Job *job)
{
    Takes *takes = context;
    if (takes->next == takes->end) {
        return false;
    }
    *job = job_copy(&takes->next->job);
    job->seeks_answer = true;
    job->tag = takes->next++;
    return true;
}

static bool keep_attempt(void *context, const Job *job, Attempt *attempt)
{
    (void)context;
    ((Take *)job->tag)->attempt = *attempt;
    *attempt = (Attempt){0};
    return true;
}

/* A program that is known to spin gets no more time than its judge gave it. */
static void record_takes(const Runner *judged, const Failure *failure, Take *first, size_t count)
{
    Program program = *judged->program;
    g_autofree char *source = g_build_filename(program.scratch->path, program.copy, NULL);
    g_autofree char *lines = g_strdup_printf("%d", MAX_RECORDED_LINES);
    g_auto(GStrv) environment =
        g_environ_unsetenv(g_strdupv(program.environment), "DEBUGINFOD_URLS");
    environment = g_environ_setenv(environment, "SERPENTINE_SOURCE", source, TRUE);
    environment = g_environ_setenv(environment, "SERPENTINE_LINES", lines, TRUE);
    program.environment = environment;
    program.arguments = program.recorder.run;

    Runner runner = {&program, judged->limits, .progress = judged->progress};
    runner.limits.memory_mb += RECORDER_MB;
    const double seconds = attempt_overran(&failure->attempt)
                               ? MIN(runner.limits.timeout, MAX_RECORDED_SECONDS)
                               : MAX_RECORDED_SECONDS;
    runner_run(&runner, &(Batch){next_take, keep_attempt, &(Takes){first, first + count},
                                 .timeout = seconds, .is_hasty = true});
    for (Take *take = first; take < first + count; take++) {
        const char *text = take->attempt.tape;
        take->tape = tape_read(text == NULL ? "" : text, g_strv_length(program.lines));
        take->tape.is_cut |= attempt_overran(&take->attempt);
        take->tape.has_crashed = take->attempt.verdict == VERDICT_RE;
        take->tape.has_overrun = attempt_overran(&take->attempt);
    }
}

/* ---- Why there is none ---- */

static char *word_obstacle(const Program *program, const Failure *failure)
{
    const char *tool = program->recorder.tool;
    g_autofree char *found = tool == NULL ? NULL : g_find_program_in_path(tool);
    g_auto(Solution) solution = solution_of(&failure->job.scenario);
    if (program->recorder.run == NULL) {
        return g_strdup(
            "A source file in Python, Java, C or C++ would give a recording of its lines.");
    }
    if (tool != NULL && found == NULL) {
        return g_strdup_printf("Install %s, with Python, for a recording of its lines.", tool);
    }
    if (failure->attempt.calls != NULL || failure->diagnosis.is_right_with_file) {
        return g_strdup("It is not recorded, since this case alone does not make it fail.");
    }
    return solution.state.steps <= MAX_RECORDED_STEPS
               ? NULL
               : g_strdup_printf("It is not recorded, since this game has over %d steps.",
                                 MAX_RECORDED_STEPS);
}

/* A judged run that was cut off has no whole output to hold the recorded one against. */
static char *word_doubt(const Program *program, const Attempt *judged, const Take *take)
{
    const Attempt *recorded = &take->attempt;
    if (take->tape.runs->len == 0) {
        return program->recorder.tool == NULL || attempt_overran(recorded)
                   ? g_strdup("It could not be recorded.")
                   : g_strdup_printf("It could not be recorded: that takes a %s with Python, which "
                                     "may trace a program.",
                                     program->recorder.tool);
    }
    if (recorded->verdict == VERDICT_TLE && !attempt_overran(judged)) {
        return g_strdup_printf("It is not recorded, since that takes over %d s.",
                               MAX_RECORDED_SECONDS);
    }
    const bool is_alike =
        attempt_overran(judged)
            ? attempt_overran(recorded)
            : recorded->verdict == judged->verdict &&
                  (!judged->has_ended || g_str_has_prefix(recorded->output, judged->output));
    return is_alike
               ? NULL
               : g_strdup("Its recording was dropped, since it answered differently then. Look "
                          "for uninitialised values, or randomness.");
}

/* ---- Its variables ---- */

/* The explanations of a diagnosis, from 0 for the one that it names. */
static Mistakes explanation_at(const Diagnosis *diagnosis, size_t index)
{
    return index == 0 ? diagnosis->mistakes : diagnosis->rivals[index - 1];
}

static void learn_under(GArray *probes, const Take *lesson, Mistakes mistakes, bool has_rivals)
{
    if (lesson->job.input == NULL) {
        return;
    }
    Scenario played;
    Trace game;
    scenario_copy_mistaken(&played, &lesson->job.scenario, mistakes);
    trace_init(&game, &played);
    if (game_teaches(&game) && (!lesson->tape.is_cut || game.searched > 0)) {
        probes_learn(probes, &lesson->tape, &game, lesson->kind, has_rivals);
    }
    trace_free(&game);
    scenario_free(&played);
}

/* A program may follow the rules, or else the game of its mistakes. */
static void learn(GArray *probes, const Take *lesson, const Diagnosis *diagnosis)
{
    learn_under(probes, lesson, NO_MISTAKES, diagnosis->rival_count > 0);
    for (size_t i = 0; mistakes_any(diagnosis->mistakes) && i <= diagnosis->rival_count; i++) {
        learn_under(probes, lesson, explanation_at(diagnosis, i), diagnosis->rival_count > 0);
    }
}

/* A second fault may have hidden the name of the mistake by which it moves. A search has too many
 * ways to be read for all to be tried. */
static void learn_unnamed(GArray *probes, const Take *lesson, const Puzzle *puzzle)
{
    const Mistakes all = puzzle_searches(puzzle) ? NO_MISTAKES : mistakes_all(puzzle);
    for (size_t i = 0; probes->len == 0 && mistakes_next(all, &i); i++) {
        learn_under(probes, lesson, mistakes_only(i), true);
    }
}

/* Keeps the explanations that go the way that the program went, if any does. Without a ghost, that
 * is the right way. */
static void settle_rivals(Failure *failure, const Ghost *recorded)
{
    const Scenario *scenario = recorded == NULL ? &failure->job.scenario : &recorded->scenario;
    Diagnosis *diagnosis = &failure->diagnosis;
    Mistakes kept[MAX_RIVALS + 1];
    size_t count = 0;
    for (size_t i = 0; i <= diagnosis->rival_count; i++) {
        g_autoptr(Ghost) model = ghost_of_mistakes(scenario, explanation_at(diagnosis, i));
        if (recorded == NULL ? model->first_wrong.step == 0 : ghosts_agree(model, recorded)) {
            kept[count++] = explanation_at(diagnosis, i);
        }
    }
    if (count == 0) {
        return;
    }
    /* The faults of form follow those of the rules, and hold either way. */
    Diagnosis settled = diagnosis_of(failure->job.scenario.puzzle, kept[0]);
    for (size_t i = diagnosis_of(failure->job.scenario.puzzle, diagnosis->mistakes).count;
         i < diagnosis->count && settled.count < MAX_NAMED; i++) {
        settled.named[settled.count++] = diagnosis->named[i];
    }
    memcpy(diagnosis->named, settled.named, sizeof settled.named);
    memcpy(diagnosis->rivals, kept + 1, (count - 1) * sizeof *kept);
    diagnosis->count = settled.count;
    diagnosis->mistakes = kept[0];
    diagnosis->rival_count = count - 1;
}

/* The first take is the case itself, and each of the others a lesson. */
static void follow_takes(Recording *recording, const Runner *runner, Failure *failure, Take *takes)
{
    g_autoptr(GArray) probes = g_array_new(FALSE, FALSE, sizeof(Probe));
    learn(probes, &takes[1], &failure->diagnosis);
    if (probes->len == 0) {
        takes[2] = (Take){lesson_job(failure, LESSON_PLAIN), .kind = LESSON_PLAIN};
        record_takes(runner, failure, &takes[2], 1);
        learn(probes, &takes[2], &failure->diagnosis);
        learn_unnamed(probes, &takes[1], failure->job.scenario.puzzle);
        learn_unnamed(probes, &takes[2], failure->job.scenario.puzzle);
    }
    if (probes->len > 0 && failure->job.scenario.earlier_count == 0) {
        follow_game(recording, &takes[0].tape, probes, failure);
    }
    if ((recording->ghost != NULL || recording->is_all_right) &&
        failure->diagnosis.rival_count > 0) {
        settle_rivals(failure, recording->ghost);
    }
}

Recording recording_of(Runner *runner, Failure *failure)
{
    Recording recording = {.note = word_obstacle(runner->program, failure)};
    if (recording.note != NULL) {
        return recording;
    }
    if (!program_compile_for_recording(runner)) {
        return (Recording){.note = g_strdup("It could not be compiled for a recording.")};
    }
    Take takes[1 + LESSON_COUNT] = {{.job = job_copy(&failure->job)},
                                    {.job = lesson_job(failure, LESSON_RICH)}};
    record_takes(runner, failure, takes, 2);
    recording.note = word_doubt(runner->program, &failure->attempt, takes);
    if (recording.note == NULL) {
        recording.runs = g_array_ref(takes[0].tape.runs);
        follow_takes(&recording, runner, failure, takes);
    }
    if (recording.note == NULL) {
        recording.note = g_strdup("None of its variables was seen to follow the game.");
    }
    for (Take *take = takes; take < takes + G_N_ELEMENTS(takes); take++) {
        job_free(&take->job);
        attempt_free(&take->attempt);
        tape_free(&take->tape);
    }
    return recording;
}

void recording_free(Recording *recording)
{
    g_clear_pointer(&recording->runs, g_array_unref);
    g_clear_pointer(&recording->steps, g_array_unref);
    g_free(recording->note);
    g_free(recording->variables);
    ghost_free(recording->ghost);
    *recording = (Recording){0};
}

/* ---- Looking things up ---- */

Span recording_step(const Recording *recording, size_t step)
{
    return recording->steps == NULL || step >= recording->steps->len
               ? (Span){0}
               : g_array_index(recording->steps, Span, step);
}

const char **recording_lines(const Recording *recording, Span runs, size_t line_count)
{
    const char **lines = g_new0(const char *, line_count + 1);
    for (size_t i = runs.begin; i < runs.end; i++) {
        const LineRun *run = &g_array_index(recording->runs, LineRun, i);
        if (lines[run->line] == NULL || *run->values != '\0') {
            lines[run->line] = run->values;
        }
    }
    return lines;
}
