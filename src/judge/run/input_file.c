#include "input_file.h"

#include "serpentine/core/generate.h"

#include <string.h>

enum { MOST_TRIED = 6, LOOK_BACK_BYTES = 40 };

/* ---- In the text ---- */

static bool follows(const char *text, size_t offset, const char *pattern)
{
    const size_t begin = offset - MIN(offset, LOOK_BACK_BYTES);
    g_autofree char *before = g_strndup(text + begin, offset - begin);
    return text_holds(before, pattern);
}

/* By its ending, or by the call that it is given to. A folder may be filled in at its start. The
 * system's own names are left alone. */
static bool names_file(const char *text, Span literal)
{
    g_autofree char *name = g_strndup(text + literal.begin, span_length(literal));
    return text_holds(
               name, "^([\"'`])(\\$?{\\w+}(?=/)|(?!(\\.?/)?dev/|/proc/|CON\\b))[^\"'%{\\n]+\\1$") &&
           (text_holds(name, "(?i)[^\"']\\.(txt|inp?|out|dat).$") ||
            follows(text, literal.begin,
                    "(open|\\bFile\\w*|\\breadFileSync|fstream \\w+) ?\\( ?r?$"));
}

/* Every byte keeps its place, and a slash that follows a folder's name stays. */
static InputFile *confine(char *text, Span literal)
{
    char *name = text + literal.begin + 1;
    char *end = text + literal.end - 1;
    InputFile *file = g_new0(InputFile, 1);
    Phrase *habit = &file->without.diagnosis.file_habit;
    format_into(habit->text, sizeof habit->text, "reads its input from %s, on line %zu",
                quoted(name, (size_t)(end - name)).text, line_number_at(text, literal.begin));
    char *filled = memchr(name, '}', (size_t)(end - name));
    name = filled != NULL ? filled + 1 : name;
    name += *name == '/' && (filled != NULL || follows(text, literal.begin, "\\+\\s*$"));
    file->spelling = g_strndup(name, (gsize)(end - name));
    file->name = g_strdelimit(g_strdup(file->spelling), "/\\:", '_');
    memcpy(name, file->name, (size_t)(end - name));
    return file;
}

GPtrArray *input_files_confine(const Language *language, GString *text)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)input_file_free);
    g_autofree char *original = g_strdup(text->str);
    g_autoptr(GRegex) prose = g_regex_new(language->prose, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(prose, original, 0, &match);
    for (; g_match_info_matches(match) && files->len < MOST_TRIED; g_match_info_next(match, NULL)) {
        int begin = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &begin, &end);
        const Span literal = {(size_t)begin, (size_t)end};
        if (names_file(original, literal)) {
            g_ptr_array_add(files, confine(text->str, literal));
        }
    }
    return files;
}

void input_file_free(InputFile *file)
{
    g_free(file->name);
    g_free(file->spelling);
    failure_free(&file->without);
    g_free(file);
}

/* ---- By running it ---- */

typedef struct {
    Program *program;
    Job job;
    Runner *runner;
} Experiment;

static Attempt run_with(Experiment *experiment, InputFile *file, bool has_no_standard_input)
{
    experiment->program->input_file = file;
    experiment->job.expects_timeout = file == NULL;
    experiment->job.has_no_standard_input = has_no_standard_input;
    const Attempt attempt = runner_try(experiment->runner, &experiment->job);
    experiment->program->input_file = NULL;
    return attempt;
}

/* Whether `b` has every file of `a`, but for the one that it was given. */
static bool has_files_of(const Attempt *a, const Attempt *b, const InputFile *given)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, a->files);
    for (void *name, *text; g_hash_table_iter_next(&each, &name, &text);) {
        if (strcmp(name, given->name) != 0 &&
            g_strcmp0(text, g_hash_table_lookup(b->files, name)) != 0) {
            return false;
        }
    }
    return true;
}

/* Standard error tells crashes apart. Of any other run it may hold a timing. */
static bool ends_alike(const Attempt *a, const Attempt *b, const InputFile *given)
{
    if (a->verdict != b->verdict || a->verdict == VERDICT_TLE || a->excess.text[0] != '\0') {
        return a->verdict == b->verdict;
    }
    return g_strcmp0(a->output, b->output) == 0 &&
           (a->verdict != VERDICT_RE || strcmp(a->errors, b->errors) == 0) &&
           (a->files == NULL || b->files == NULL || has_files_of(a, b, given));
}

static bool repeats(Experiment *experiment, const Attempt *first, InputFile *file, bool has_file,
                    bool has_no_standard_input)
{
    Attempt again = run_with(experiment, has_file ? file : NULL, has_no_standard_input);
    const bool is_alike = ends_alike(first, &again, file);
    attempt_free(&again);
    return is_alike;
}

/* The file changes what it does, and standard input does not, whether the file is there or not.
 * Without either, a program may print any rubbish. A harness needs standard input in any case. */
static bool reads(Experiment *experiment, InputFile *file, const Attempt *without)
{
    Attempt with = run_with(experiment, file, false);
    const bool is_read =
        !ends_alike(&with, without, file) &&
        (experiment->program->is_called || (repeats(experiment, &with, file, true, true) &&
                                            (repeats(experiment, without, file, false, true) ||
                                             !repeats(experiment, without, file, false, false))));
    attempt_free(&with);
    return is_read && runner_is_ready(experiment->runner);
}

/* What the attempt says of the file is put in the user's own spelling. */
static void keep_proof(InputFile *file, const Job *job, Attempt without)
{
    g_autoptr(GString) errors = g_string_new(without.errors);
    g_string_replace(errors, file->name, file->spelling, 0);
    without.errors = errors->str;
    failure_set_case(&file->without, job, &without);
}

void input_file_find(Program *program, GPtrArray *named, const Puzzle *puzzle, Runner *runner)
{
    if (named->len == 0) {
        return;
    }
    /* A real game, whose answer no program prints without having read it. */
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    generate_pleasant(&scenario, &(Random){1});
    Experiment experiment = {program, job_of_scenario(&scenario, 0), runner};
    experiment.job.seeks_answer = true;
    const bool is_patient = runner->limits.is_patient;
    runner->limits.is_patient = true;

    Attempt without = run_with(&experiment, NULL, false);
    for (guint i = 0; i < named->len && attempt_has_failed(&without) && program->input_file == NULL;
         i++) {
        if (reads(&experiment, named->pdata[i], &without)) {
            program->input_file = g_ptr_array_steal_index(named, i);
            keep_proof(program->input_file, &experiment.job, without);
        }
    }
    runner->limits.is_patient = is_patient;
    attempt_free(&without);
    job_free(&experiment.job);
    scenario_free(&scenario);
}
