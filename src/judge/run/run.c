#include "run.h"

#include "causes.h"
#include "line.h"
#include "program_errors.h"
#include "sanitizer.h"
#include "scratch.h"

#include "serpentine/judge/failure.h"
#include "serpentine/platform/files.h"

#include <errno.h>
#include <string.h>

enum { MEGABYTE = 1024 * 1024, MAX_WRITTEN_BYTES = MAX_FILES_MB * MEGABYTE };

/* What Java or a sanitizer takes before the program has used anything. */
enum { RUNTIME_MB = 64 };

/* A file's time comes from a coarser clock than ours. */
enum { FILE_CLOCK_MICROSECONDS = 20000, MOST_FILES_KEPT = 8 };

/* Of the end of standard error, for the trace of calls. */
enum { TRACE_BYTES = 8192 };

/* Of the end of a standard output that holds no answer. */
enum { LOG_TAIL_BYTES = 8192 };

static const double weighing_seconds = 0.02;

/* Patience: below the first share of a processor a run counts as waiting, and above the second as
 * having one to itself. In between it is held back, and may last so many time limits. */
static const double waiting_share = 0.02;
static const double full_share = 0.9;
enum { MOST_PATIENT_LIMITS = 20 };

/* ---- Starting ---- */

/* What the program writes to $OUTPUT_PATH, if anything, is then its answer. */
static bool has_output_path(const Job *job)
{
    return job->scenario.puzzle != NULL && job->scenario.puzzle->judging.reads_output_path;
}

bool run_needs_folder(const Run *run)
{
    return run->program->is_file || has_output_path(run->job);
}

static bool write_file(const char *path, const char *text)
{
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

static bool make_folder(Run *run, const char *parent)
{
    const Program *program = run->program;
    g_autofree char *folder = g_build_filename(parent, "run-XXXXXX", NULL);
    if (g_mkdtemp(folder) == NULL) {
        return false;
    }
    run->folder = g_steal_pointer(&folder);
    if (has_output_path(run->job) || program->is_called) {
        run->answer_path = g_build_filename(run->folder, "OUTPUT_PATH", NULL);
    }
    g_autofree char *input_path =
        program->input_file == NULL
            ? NULL
            : g_build_filename(run->folder, program->input_file->name, NULL);
    return (run->answer_path == NULL || write_file(run->answer_path, "")) &&
           (input_path == NULL || write_file(input_path, run->job->input->str));
}

static void remove_folder(Run *run)
{
    if (run->folder != NULL) {
        folder_delete(run->folder);
    }
    g_clear_pointer(&run->folder, g_free);
    g_clear_pointer(&run->answer_path, g_free);
}

static void start_clock(Run *run, double now)
{
    run->began = now;
    run->due = run->limits.timeout / (run->limits.is_patient ? 2 : 1);
}

static int start_process(Run *run)
{
    const Program *program = run->program;
    g_auto(GStrv) environment = g_strdupv(program->environment);
    if (run->answer_path != NULL) {
        environment = g_environ_setenv(environment == NULL ? g_get_environ() : environment,
                                       "OUTPUT_PATH", run->answer_path, TRUE);
    }
    const char *sanitizer =
        environment == NULL ? NULL : g_environ_getenv(environment, "ASAN_OPTIONS");
    if (sanitizer != NULL && run->job->seeks_answer) {
        g_autofree char *options = g_strconcat(sanitizer, UNLOCATED_OPTIONS, NULL);
        environment = g_environ_setenv(environment, "ASAN_OPTIONS", options, TRUE);
    }
    g_autoptr(GString) nothing = g_string_new(NULL);
    const ChildSetup setup = {.arguments = program->arguments,
                              .folder = program->is_file ? run->folder : NULL,
                              .environment = environment,
                              .input = run->job->has_no_standard_input ? nothing : run->job->input,
                              .error_bytes = (size_t)4 * PRINTS_KEPT_BYTES,
                              .output_bytes = MAX_OUTPUT_BYTES + 1,
                              .file_bytes = MAX_WRITTEN_BYTES + 1};
    int failure = 0;
    run->child = child_start(run->children, &setup, &failure);
    return failure;
}

int run_start(Run *run, const char *parent)
{
    start_clock(run, run->began);
    run->weighed = run->began;
    run->start_date = g_get_real_time();
    int failure = ENOSPC;
    if (!run_needs_folder(run) || make_folder(run, parent)) {
        failure = start_process(run);
    }
    if (failure != 0) {
        remove_folder(run);
    }
    return failure;
}

/* ---- The limits ---- */

/* With patience, a run is looked at every half limit, and goes on while it is being held back. */
static bool is_out_of_time(Run *run, double seconds)
{
    if (seconds < run->due || !run->limits.is_patient) {
        return seconds >= run->due;
    }
    const double limit = run->limits.timeout;
    const double before = run->cpu_seconds;
    run->cpu_seconds = child_cpu_seconds(run->child);
    run->due += limit / 2;
    const bool is_held_back = run->cpu_seconds - before >= waiting_share * limit / 2 &&
                              run->cpu_seconds < full_share * limit;
    return seconds >= (is_held_back ? MOST_PATIENT_LIMITS * limit : limit);
}

static bool is_out_of_memory(const Run *run)
{
    const Program *program = run->program;
    const double allowed = (double)run->limits.memory_mb * (1 + program->overhead) +
                           (program->overhead > 0 ? RUNTIME_MB : 0);
    return (double)run->peak_bytes > allowed * MEGABYTE;
}

static void weigh_files(Run *run)
{
    run->file_bytes = run->folder == NULL ? 0 : folder_bytes(run->folder);
}

bool run_is_over(Run *run, double now)
{
    if (child_has_exited(run->child)) {
        return true;
    }
    const int64_t answer_bytes = file_info(run->answer_path).size;
    if (run->program->is_called && answer_bytes > run->answer_bytes) {
        start_clock(run, now); /* the next call has its own time */
    }
    run->answer_bytes = answer_bytes;
    if (now - run->weighed >= weighing_seconds) {
        run->weighed = now;
        run->peak_bytes = child_resident_bytes(run->child);
        weigh_files(run);
    }
    const bool may_flood = run->job->seeks_answer && now - run->began < DEFAULT_TIMEOUT_SECONDS;
    run->is_over = is_out_of_time(run, now - run->began) || is_out_of_memory(run) ||
                   run->file_bytes > MAX_WRITTEN_BYTES || answer_bytes > MAX_OUTPUT_BYTES ||
                   (child_output_length(run->child) > MAX_OUTPUT_BYTES && !may_flood);
    return run->is_over;
}

/* ---- What it left ---- */

static void read_file(const char *path, GString *text)
{
    const int64_t size = file_info(path).size;
    FILE *file = size == 0 ? NULL : file_open_to_read(path);
    g_string_set_size(text, (size_t)MIN(size, MAX_OUTPUT_BYTES + 1));
    g_string_truncate(text, file == NULL ? 0 : fread(text->str, 1, text->len, file));
    if (file != NULL) {
        (void)fclose(file);
    }
    if (size <= MAX_OUTPUT_BYTES) {
        child_mend_line_ends(text);
    }
}

void run_read_answers(const Run *run, GString *answers)
{
    read_file(run->answer_path, answers);
}

static char *read_tape(const Run *run)
{
    g_autofree char *path = g_build_filename(run->folder, "RECORDING", NULL);
    GString *text = g_string_new(NULL);
    read_file(path, text);
    return g_string_free(text, text->len == 0);
}

static GHashTable *read_written_files(const Run *run)
{
    const char *folder = run->program->is_file ? run->folder : ".";
    GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing != NULL && g_hash_table_size(files) < MOST_FILES_KEPT &&
                           (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        const FileInfo info = file_info(path);
        if (info.kind == FILE_REGULAR && info.size <= SURPLUS_KEPT_BYTES &&
            (run->program->is_file ||
             info.modified / 1000 >= run->start_date - FILE_CLOCK_MICROSECONDS)) {
            GString *text = g_string_new(NULL);
            read_file(path, text);
            g_hash_table_insert(files, g_strdup(name), g_string_free(text, FALSE));
        }
    }
    return files;
}

/* A NUL would end the string, and so pass "A 8\0junk" as right. */
static char *as_text(const GString *bytes)
{
    GString *text = g_string_sized_new(bytes->len);
    for (size_t at = 0; at < bytes->len; at++) {
        g_string_append(text, bytes->str + at);
        at += strlen(bytes->str + at);
        g_string_append(text, at < bytes->len ? "␀" : "");
    }
    return g_string_free(text, FALSE);
}

/* Keeps at most `limit` bytes, and no half of a character. */
static char *copy_start(const char *text, size_t limit)
{
    const char *end = strlen(text) <= limit ? NULL : g_utf8_find_prev_char(text, text + limit + 1);
    return g_strndup(text, end == NULL ? MIN(strlen(text), limit) : (size_t)(end - text));
}

/* The last whole lines within `limit` bytes, if there are any. */
static const char *tail_of(const char *text, size_t limit)
{
    const size_t length = strlen(text);
    if (length <= limit) {
        return text;
    }
    const char *newline = memchr(text + length - limit, '\n', limit);
    return newline == NULL || newline[1] == '\0' ? text + length - limit : newline + 1;
}

static char *copy_output(const Job *job, const char *output)
{
    g_autofree char *start =
        copy_start(output, strlen(job->expected) +
                               (job->seeks_answer ? DEBUG_KEPT_BYTES : SURPLUS_KEPT_BYTES));
    const char *rest = job->seeks_answer ? output + strlen(start) : "";
    const char *tail = tail_of(rest, DEBUG_KEPT_BYTES);
    return g_strconcat(start, tail > rest ? "\n…\n" : "", tail, NULL);
}

static char *copy_prints(const char *errors)
{
    GString *prints = g_string_new(NULL);
    for (const char *line = errors; *line != '\0' && line - errors < PRINTS_KEPT_BYTES;) {
        const size_t length = strcspn(line, "\n");
        if (*line == '@') {
            g_string_append_c(g_string_append_len(prints, line, (gssize)length), '\n');
        }
        line += length + (line[length] == '\n');
    }
    return g_string_free(prints, prints->len == 0);
}

/* ---- The verdict ---- */

/* Returns whether it passed a limit of size. That is judged first, since it is why a run ends. */
static bool judge_excess(const Run *run, const ChildResult *result, Attempt *attempt)
{
    char *words = attempt->excess.text;
    const size_t size = sizeof attempt->excess.text;
    if (result->output->len > MAX_OUTPUT_BYTES) {
        attempt->verdict = VERDICT_OLE;
        format_into(words, size, "printed more than %d MiB", MAX_OUTPUT_MIB);
    } else if (result->has_filled_file || run->file_bytes > MAX_WRITTEN_BYTES) {
        attempt->verdict = VERDICT_OLE;
        format_into(words, size, "wrote more than %d MB of files", MAX_FILES_MB);
    } else if (is_out_of_memory(run)) {
        attempt->verdict = VERDICT_MLE;
        format_into(words, size, "used more than %zu MB of memory, which --memory sets",
                    run->limits.memory_mb);
    }
    return *words != '\0';
}

static Attempt judge(const Run *run, const ChildResult *result, bool timed_out)
{
    const Job *job = run->job;
    g_autofree char *output = as_text(result->output);
    g_autofree char *errors = as_text(result->errors);
    Attempt attempt = {
        .verdict = VERDICT_AC,
        .output = copy_output(job, output),
        .errors = g_strdup(tail_of(errors, ERROR_TAIL_BYTES)),
        .has_ended = !timed_out && result->signal == 0 && result->exit_status == 0,
        .prints = copy_prints(errors),
        .are_prints_cut = strlen(errors) > PRINTS_KEPT_BYTES,
    };
    if (judge_excess(run, result, &attempt)) {
        return attempt;
    }
    if (timed_out) {
        attempt.verdict = VERDICT_TLE;
    } else if (result->signal != 0 || result->exit_status != 0) {
        attempt.verdict = VERDICT_RE;
        attempt.signal = result->signal;
        attempt.exit_status = result->exit_status;
    } else if (!job_accepts(job, output, run->limits.comparison, &attempt.difference)) {
        attempt.verdict = VERDICT_WA;
    }
    return attempt;
}

/* Asks it where it is. One that takes no notice gets only so long, and so much more memory. */
static size_t interrupt(const Run *run)
{
    enum { MOST_MB_MORE = 256 };
    const size_t said = child_interrupt(run->child, run->program->interruption);
    const gint64 deadline = g_get_monotonic_time() + G_USEC_PER_SEC;
    while (said != SIZE_MAX && !child_has_exited(run->child) && g_get_monotonic_time() < deadline &&
           child_resident_bytes(run->child) < run->peak_bytes + (int64_t)MOST_MB_MORE * MEGABYTE) {
        child_set_wait(run->children, weighing_seconds);
    }
    return said;
}

/* What an interrupted run says from `said` on is our doing, so that is taken out again. */
static CodeLine take_line(const Program *program, const ChildResult *result, bool timed_out,
                          size_t said)
{
    g_autoptr(GString) last_words =
        g_string_new(result->errors->str + MIN(said, result->errors->len));
    g_string_truncate(result->errors, said);
    GString *errors = timed_out ? last_words : result->errors;
    sanitizer_shorten_report(program->copy, errors);
    if (program->lines == NULL || (!timed_out && result->exit_status == 0 && result->signal == 0)) {
        return (CodeLine){0};
    }
    return (timed_out ? line_of_loop : line_of_crash)(program, tail_of(errors->str, TRACE_BYTES));
}

Attempt run_finish(Run *run, double now)
{
    const Program *program = run->program;
    const bool timed_out = !child_has_exited(run->child);
    const double cpu_seconds = timed_out ? child_cpu_seconds(run->child) : -1;
    const size_t said = run->is_over && run->tells_loop && program->interruption != INTERRUPT_NEVER
                            ? interrupt(run)
                            : SIZE_MAX;
    ChildResult result = child_end(run->children, run->child);
    run->peak_bytes = MAX(run->peak_bytes, said == SIZE_MAX ? result.peak_bytes : 0);
    weigh_files(run);
    g_autofree char *log = NULL;
    if ((program->is_called || file_info(run->answer_path).size > 0) &&
        result.output->len <= MAX_OUTPUT_BYTES) {
        log = as_text(result.output);
        run_read_answers(run, result.output);
    }
    const CodeLine line = take_line(program, &result, timed_out, said);
    program_name_own_file(program, result.errors);

    Attempt attempt = judge(run, &result, timed_out);
    attempt.log = log == NULL ? NULL : g_strdup(tail_of(log, LOG_TAIL_BYTES));
    const bool is_recorded = program->arguments == program->recorder.run;
    attempt.tape = is_recorded ? read_tape(run) : NULL;
    attempt.seconds = now - run->began;
    attempt.timeout = (Timeout){.limit = run->limits.timeout, .cpu_seconds = cpu_seconds};
    if (attempt.verdict != VERDICT_AC) {
        attempt.cause = cause_among(program->suspects, &attempt);
        attempt.line = line;
        attempt.warnings = g_strdup(program->warnings);
    }
    if (run->job->seeks_answer && attempt_is_silent(&attempt)) {
        attempt.files = read_written_files(run);
    }
    child_result_free(&result);
    remove_folder(run);
    return attempt;
}
