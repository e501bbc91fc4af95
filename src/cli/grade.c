/* serpentine grade: judges a class's programs, and says what to teach next. */
#include "case_stream.h"
#include "report_text.h"
#include "subcommands.h"

#include "serpentine/judge/grade.h"
#include "serpentine/load/save.h"

#include <string.h>

/* ---- Text ---- */

static size_t name_columns(const GradeRow *row)
{
    g_autofree char *name = utf8_visible_copy(row->submission->name);
    return utf8_columns(name, strlen(name));
}

static void add_table(const Grades *grades, bool colour, GString *out)
{
    size_t width = strlen("Program");
    for (size_t i = 0; i < grades->row_count; i++) {
        width = MAX(width, name_columns(&grades->rows[i]));
    }
    const size_t checks = check_count(grades->puzzle);
    g_autofree char *header = g_strdup_printf("%-*s  %.*s Verdict     Passed  Mistake", (int)width,
                                              "Program", (int)(2 * checks), "a b c d e f g h i j ");
    message_add_tinted(out, header, TINT_BOLD, colour);
    g_string_append_c(out, '\n');
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        const char *code = verdict_code(row->verdict);
        g_autofree char *passed = g_strdup_printf("%zu/%zu", row->passed, grades->cases);
        g_autofree char *remark = grade_remark_with_file(row);
        utf8_add_visible(out, row->submission->name, strlen(row->submission->name));
        g_string_append_printf(out, "%*s  ", (int)(width - name_columns(row)), "");
        for (size_t i = 0; i < checks; i++) {
            tally_add_mark(&row->checks.items[i], colour, out);
        }
        g_string_append_c(out, ' ');
        message_add_tinted(out, code, row->verdict == VERDICT_AC ? TINT_GREEN : TINT_RED, colour);
        g_string_append_printf(out, "%*s%s%s\n", (int)(strlen("Verdict     Passed") - strlen(code)),
                               passed, *remark == '\0' ? "" : "  ", remark);
    }
    g_string_append(out, "\nThe checks:\n");
    for (size_t i = 0; i < checks; i++) {
        g_string_append_printf(out, "%*s%c %s\n", BLOCK_INDENT, "", (char)('a' + i),
                               check_at(grades->puzzle, i)->text);
    }
}

static void add_case(const Failure *failure, bool colour, GString *out)
{
    failure_add_case(failure, "Printed:", SIZE_MAX, colour, out);
    if (failure->attempt.verdict != VERDICT_WA) {
        g_string_append_printf(out, "%s.\n", verdict_meaning(failure->attempt.verdict));
    }
}

static void add_group(const GradeGroup *group, bool colour, GString *out)
{
    const Mistake *mistake = group->mistake;
    g_autofree char *text = grade_group_text(group);
    g_autofree char *title =
        g_strdup_printf("%s: %s (%s)", counted(group->rows->len, "program").text, text,
                        mistake != NULL ? mistake->id : group->check->id);
    g_string_append_c(out, '\n');
    message_add_tinted(out, title, TINT_YELLOW, colour);
    for (guint i = 0; i < group->rows->len; i++) {
        const char *name = ((const GradeRow *)group->rows->pdata[i])->submission->name;
        g_string_append_printf(out, i == 0 ? "\n%*s" : ",%*s", i == 0 ? BLOCK_INDENT : 1, "");
        utf8_add_visible(out, name, strlen(name));
    }
    g_string_append_c(out, '\n');
    if (mistake != NULL) {
        g_string_append_printf(out, "The rule: %s.\n", mistake->rule);
    }
    add_case(&group->smallest, colour, out);
}

/* Returns how many programs slip through. */
static size_t add_slips(const Grades *grades, bool colour, GString *out)
{
    size_t count = 0;
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        if (row->slips_through) {
            count++;
            g_string_append_c(out, '\n');
            message_add_tinted(out, row->submission->name, TINT_YELLOW, colour);
            g_string_append(out, " is wrong, but the tests miss it. This case would catch it:\n");
            add_case(&row->failure, colour, out);
        }
    }
    return count;
}

static void add_text(const Grades *grades, bool colour, GString *out)
{
    add_table(grades, colour, out);
    if (grades->groups->len > 0) {
        g_string_append(out, "\nBy mistake, most common first, each with its smallest case:\n");
    }
    for (guint i = 0; i < grades->groups->len; i++) {
        add_group(&g_array_index(grades->groups, GradeGroup, i), colour, out);
    }
    const size_t slips = add_slips(grades, colour, out);
    size_t accepted = 0;
    for (size_t i = 0; i < grades->row_count; i++) {
        accepted += grades->rows[i].verdict == VERDICT_AC;
    }
    g_string_append_printf(out, "\n%zu of %s passed every case", accepted,
                           counted((int64_t)grades->row_count, "program").text);
    if (slips > 0) {
        g_string_append_printf(out, ", and %zu of those %s wrong", slips,
                               slips == 1 ? "is" : "are");
    }
    g_string_append(out, ".\n");
}

/* ---- JSON ---- */

static json_t *grades_to_json(const Grades *grades)
{
    json_t *programs = json_array();
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        g_autofree char *reason = row->verdict != VERDICT_CE ? NULL : grade_remark(row);
        json_array_append_new(
            programs,
            json_pack("{ss ss sI sI so so so so}", "name", row->submission->name, "verdict",
                      verdict_code(row->verdict), "passed", (json_int_t)row->passed, "failed",
                      (json_int_t)row->failed, "mistakes", report_mistakes_to_json(&row->report),
                      "file", text_to_json(row->graded == NULL ? NULL : row->graded->path),
                      "reason", text_to_json(reason), "checks",
                      tallies_to_json(&row->checks, grades->puzzle)));
    }
    return json_pack("{so}", "programs", programs);
}

/* ---- The command ---- */

static void case_clear(void *loaded)
{
    case_free(loaded);
}

/* Returns false for a test that would make every grade meaningless. */
static bool take_test(NamedCase *named, const LoadOptions *load, GArray *tests, Console *console)
{
    Case *loaded = &named->loaded;
    Verdict verdict = VERDICT_INVALID;
    Diagnostic reason;
    if (named->is_empty_path) {
        return true;
    }
    if (!case_suits_program(loaded, load, &verdict, &reason)) {
        (verdict == VERDICT_SKIP ? console_note : console_error)(
            console, named_case_label(named, &reason), &reason);
        return verdict == VERDICT_SKIP;
    }
    if (loaded->expected != NULL && case_verdict(loaded, COMPARE_TOKENS, NULL) != VERDICT_AC) {
        diagnostic_set(&reason, NOWHERE,
                       "its answer is not the solver's, so a right program may fail it");
        console_note(console, named->name, &reason);
    }
    g_array_append_val(tests, *loaded);
    *loaded = (Case){0};
    return true;
}

/* NULL, having said why, unless there are tests and all are sound. */
static GArray *read_tests(const Invocation *invocation, Console *console)
{
    Invocation reading = *invocation;
    reading.paths = &reading.tests_path;
    reading.path_count = 1;
    reading.load.joins_boards = true;
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(Case));
    g_array_set_clear_func(tests, case_clear);
    CaseWalk walk;
    case_walk_open(&walk, &reading, console);
    bool ok = true;
    for (NamedCase named; case_walk_next(&walk, &named); named_case_free(&named)) {
        ok = take_test(&named, &reading.load, tests, console) && ok;
    }
    case_walk_close(&walk);
    if (ok && tests->len == 0) {
        Diagnostic error;
        diagnostic_set(&error, NOWHERE, "there is no test here to give to a program");
        console_error(console, invocation->tests_path, &error);
    }
    return ok && tests->len > 0 ? g_steal_pointer(&tests) : NULL;
}

static void show_progress(void *console, size_t done, size_t total)
{
    console_show_status(console, "grading: %zu of %s", done,
                        counted((int64_t)total, "program").text);
}

/* A program that could not be tried leaves the grades incomplete, which is worse than wrong. */
static ExitCode conclude(const Grades *grades, Console *console)
{
    ExitCode code = EXIT_DONE;
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        if (row->unjudged != NULL) {
            console_error(console, row->submission->name, row->unjudged);
            code = EXIT_BAD;
        } else if (code == EXIT_DONE && (row->verdict != VERDICT_AC || row->slips_through)) {
            code = EXIT_WRONG;
        }
    }
    return code;
}

static ExitCode report(const Invocation *invocation, const Grades *grades, Console *console)
{
    if (invocation->json) {
        json_line_add(console->out, grades_to_json(grades));
        console_flush(console);
        g_autoptr(GString) slips = g_string_new(NULL);
        add_slips(grades, false, slips);
        fputs(slips->str, stderr);
    } else {
        add_text(grades, console->colour, console->out);
    }
    const ExitCode code = conclude(grades, console);
    const char *csv_path = invocation->csv_path;
    g_autoptr(GString) csv = csv_path == NULL ? NULL : grades_to_csv(grades);
    return csv == NULL || console_write_output(console, csv_path, csv) ? code : EXIT_SYSTEM;
}

static ExitCode run_grade(const Invocation *invocation, GradeOptions *options, Console *console)
{
    options->seed = invocation->seed == NO_SEED ? DEFAULT_GRADE_SEED : invocation->seed;
    options->cases = invocation->case_count;
    options->watch = show_progress;
    options->context = console;
    if (!invocation->json) {
        g_string_append_printf(
            console->out,
            "Grading %s on %s. This is no sandbox: programs run with your rights.\n\n",
            counted(options->submissions->len, "program").text, options->model->puzzle->id);
        console_flush(console);
    }
    Grades grades;
    Runner runner = {.limits = invocation->limits, .progress = console_watch_interrupt(console)};
    grade_run(&runner, options, &grades);
    console_release_interrupt(console);
    const ExitCode code = runner.state == RUNNER_READY ? report(invocation, &grades, console)
                                                       : tell_runner_state(&runner, console);
    grades_free(&grades);
    return code;
}

/* NULL with an error if there is none, or if a path is bad. The first operand is the puzzle. */
static GArray *find_programs(const Invocation *invocation, Diagnostic *error)
{
    const char *const *paths = invocation->paths + 1;
    for (const char *const *path = paths; *path != NULL; path++) {
        if (!submissions_check_path(*path, error)) {
            return NULL;
        }
    }
    g_autoptr(GArray) submissions =
        submissions_find(paths, invocation->tests_path, invocation->load.puzzle, NULL);
    if (submissions->len == 0) {
        diagnostic_set(error, NOWHERE, "there is no source file to grade");
        diagnostic_hint(error, "give files such as main.py, or folders of them");
        return NULL;
    }
    return g_steal_pointer(&submissions);
}

ExitCode grade_execute(const Invocation *invocation, Console *console)
{
    const char *csv_path = invocation->csv_path;
    Scenario model;
    Diagnostic error;
    scenario_init(&model, invocation->load.puzzle);
    const bool is_sound = load_apply_rules(&invocation->load, &model, &error) &&
                          (csv_path == NULL || output_check_kind(csv_path, OUTPUT_GRADES, &error));
    g_autoptr(GArray) submissions = is_sound ? find_programs(invocation, &error) : NULL;
    ExitCode code = EXIT_BAD;
    if (submissions == NULL) {
        console_error(console, NULL, &error);
    } else {
        const bool has_tests = invocation->tests_path != NULL;
        g_autoptr(GArray) tests = has_tests ? read_tests(invocation, console) : NULL;
        GradeOptions options = {submissions, &model, &invocation->load, .tests = tests};
        code = has_tests && tests == NULL ? code : run_grade(invocation, &options, console);
    }
    scenario_free(&model);
    return code;
}
