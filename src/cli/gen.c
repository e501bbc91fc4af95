/* serpentine gen: writes a test set, and tells what it covers. */
#include "subcommands.h"

#include "serpentine/core/mistake.h"
#include "serpentine/judge/case_pair.h"
#include "serpentine/judge/test_set.h"
#include "serpentine/load/save.h"

#include <string.h>

enum { DEFAULT_COUNT = 50, DEFAULT_SEED = 1, LEAST_DIGITS = 3, CASES_PER_STATUS = 100 };

typedef struct {
    const Invocation *invocation;
    Console *console;
    Scenario model;
    PinnedRules pinned;
    uint64_t seed;
    size_t count;
    int digits; /* of a case's number */
    TestSet set;
    GString *caveats; /* lines about the cases that turn on an open rule */
} Writer;

/* Does something with a case and its path without an extension. */
typedef ExitCode CaseAction(Writer *writer, const TestCase *test, const CasePair *pair,
                            const char *stem);

/* "tests/007-exact-finish" */
static char *stem_of(const Writer *writer, const TestCase *test)
{
    g_autofree char *name =
        g_strdup_printf("%0*zu-%s", writer->digits, writer->set.made, test->name.text);
    return g_build_filename(writer->invocation->out_folder, g_strdelimit(name, " ", '-'), NULL);
}

static ExitCode check_place(Writer *writer, const TestCase *test, const CasePair *pair,
                            const char *stem)
{
    (void)test;
    const char *extension = case_pair_obstacle(pair, stem);
    if (extension == NULL) {
        return EXIT_DONE;
    }
    g_autofree char *path = g_strconcat(stem, extension, NULL);
    Diagnostic error;
    diagnostic_set(&error, NOWHERE,
                   "this file exists and holds something else, so nothing was written");
    diagnostic_hint(&error, "choose another folder with --out, or remove the old set");
    console_error(writer->console, path, &error);
    return EXIT_BAD;
}

static ExitCode write_case(Writer *writer, const TestCase *test, const CasePair *pair,
                           const char *stem)
{
    Diagnostic error;
    if (!case_pair_write(pair, stem, &error)) {
        console_error(writer->console, writer->invocation->out_folder, &error);
        return EXIT_SYSTEM;
    }
    const Exclusions exclusions =
        test->kind != CASE_RANDOM ? exclusions_of(&test->scenario, writer->pinned) : 0;
    if (exclusions != 0) {
        g_string_append_printf(writer->caveats,
                               "A correct program may fail case %0*zu, which covers %s.\n",
                               writer->digits, writer->set.made,
                               exclusion_name(writer->model.puzzle, exclusions).text);
    }
    return EXIT_DONE;
}

/* Makes the set from its seed, so that a large one is never held in memory. */
static ExitCode for_each_case(Writer *writer, CaseAction *act, const char *verb,
                              const Progress *progress)
{
    test_set_free(&writer->set);
    test_set_init(&writer->set, &writer->model, writer->pinned, writer->seed, writer->count);
    ExitCode code = EXIT_DONE;
    for (TestCase test; code == EXIT_DONE && test_set_next(&writer->set, &test);) {
        CasePair pair;
        g_autofree char *stem = stem_of(writer, &test);
        case_pair_init(&pair, &test.scenario, false);
        code = progress_is_cancelled(progress) ? EXIT_SYSTEM : act(writer, &test, &pair, stem);
        case_pair_free(&pair);
        scenario_free(&test.scenario);

        if (writer->set.made % CASES_PER_STATUS == 0) {
            console_show_status(writer->console, "%s: %s of %s", verb,
                                grouped((int64_t)writer->set.made).text,
                                counted((int64_t)writer->count, "case").text);
        }
    }
    return code;
}

static void add_coverage(const Writer *writer, GString *out)
{
    g_string_append_printf(out, "\n%-24s %9s  %s\n", "Covers", "Cases", "First");
    for (size_t i = 0; i < writer->set.target_count; i++) {
        const Target *target = &writer->set.targets[i];
        g_string_append_printf(out, "%-24s %9s  ", target->name.text,
                               grouped((int64_t)target->cases).text);
        if (target->cases > 0) {
            g_string_append_printf(out, "%0*zu\n", writer->digits, target->first);
        } else if (target->is_possible) {
            message_add_tinted(out, "missing", TINT_YELLOW, writer->console->colour);
            g_string_append_c(out, '\n');
        } else {
            g_string_append(out, "ruled out by --strict or the rules\n");
        }
    }
}

static void add_mistakes(const Puzzle *puzzle, const char *heading, Mistakes mistakes, GString *out)
{
    g_string_append(out, mistakes_any(mistakes) ? heading : "");
    for (size_t i = 0; mistakes_next(mistakes, &i); i++) {
        g_string_append_printf(out, "  %s\n", mistake_at(puzzle, i)->id);
    }
}

static void add_catch(const TestSet *set, const Puzzle *puzzle, GString *out)
{
    const Mistakes missed = mistakes_minus(mistakes_all(puzzle), set->caught);
    if (puzzle->learner == NULL) {
        return;
    }
    g_string_append(out, "\nThe set catches ");
    if (!mistakes_any(missed)) {
        g_string_append(out, "all");
    } else {
        g_string_append_printf(out, "%zu of the", mistakes_count(set->caught));
    }
    g_string_append_printf(out, " %zu mistakes that 'serpentine puzzles %s' lists.\n",
                           mistakes_count(mistakes_all(puzzle)), puzzle->id);
    add_mistakes(puzzle, "It is too small to catch:\n", mistakes_common(missed, set->catchable),
                 out);
    add_mistakes(puzzle, "Under these rules, no case was found that catches:\n",
                 mistakes_minus(missed, set->catchable), out);
}

static void note_shortfall(const Writer *writer)
{
    const TestSet *set = &writer->set;
    Diagnostic note;
    if (set->count < set->needed) {
        diagnostic_set(&note, NOWHERE, "--count %zu is too small to cover everything", set->count);
        diagnostic_hint(&note, "with this seed, --count %zu does", set->needed);
        console_note(writer->console, NULL, &note);
    } else if (set->made < set->count) {
        diagnostic_set(&note, NOWHERE, "no more different cases were found under these rules");
        console_note(writer->console, NULL, &note);
    }
}

static void add_verify_command(const Invocation *invocation, GString *out)
{
    const char *folder = invocation->out_folder;
    g_autofree char *operand = g_strconcat(folder[0] == '-' ? "./" : "", folder, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, invocation->arguments[0]);
    g_strv_builder_add(builder, "verify");
    g_strv_builder_add(builder, operand);
    for (size_t i = 0; i < invocation->load.rule_count; i++) {
        g_strv_builder_add(builder, "--rule");
        g_strv_builder_add(builder, invocation->load.rules[i]);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_string_append(out, "\nThe files hold no settings, so check them with the same rules:\n");
    message_add_command(out, words);
}

static void report(const Writer *writer)
{
    GString *out = writer->console->out;
    const char *folder = writer->invocation->out_folder;
    g_string_append_printf(out, "Wrote %s of %s to ",
                           counted((int64_t)writer->set.made, "case").text,
                           writer->model.puzzle->id);
    utf8_add_visible(out, folder, strlen(folder));
    g_string_append_printf(out, " (seed %llu).\n", (unsigned long long)writer->seed);
    add_coverage(writer, out);
    add_catch(&writer->set, writer->model.puzzle, out);
    if (writer->caveats->len > 0) {
        g_string_append_printf(out, "\n%s", writer->caveats->str);
    }
    if (writer->invocation->load.rule_count > 0) {
        add_verify_command(writer->invocation, out);
    }
    note_shortfall(writer);
}

static ExitCode write_set(Writer *writer, const Progress *progress)
{
    const char *folder = writer->invocation->out_folder;
    const bool may_hold_files = g_file_test(folder, G_FILE_TEST_EXISTS);
    Diagnostic error;
    if (!folder_make(folder, &error)) {
        console_error(writer->console, folder, &error);
        return EXIT_SYSTEM;
    }
    ExitCode code =
        may_hold_files ? for_each_case(writer, check_place, "checking", progress) : EXIT_DONE;
    if (code == EXIT_DONE) {
        code = for_each_case(writer, write_case, "writing", progress);
    }
    if (code == EXIT_DONE) {
        report(writer);
    }
    return code;
}

ExitCode gen_execute(const Invocation *invocation, Console *console)
{
    Writer writer = {
        .invocation = invocation,
        .console = console,
        .pinned = pinned_rules_of(&invocation->load, invocation->load.puzzle),
        .seed = invocation->seed == NO_SEED ? DEFAULT_SEED : invocation->seed,
        .count = invocation->case_count == 0 ? DEFAULT_COUNT : invocation->case_count,
        .digits = LEAST_DIGITS,
        .caveats = g_string_new(NULL),
    };
    for (size_t rest = writer.count / 1000; rest > 0; rest /= 10) {
        writer.digits++;
    }
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    scenario_init(&writer.model, invocation->load.puzzle);
    if (load_apply_rules(&invocation->load, &writer.model, &error)) {
        /* Ctrl+C waits for the end of a case, so that no half pair is left. */
        code = write_set(&writer, console_watch_interrupt(console));
        console_release_interrupt(console);
    } else {
        console_error(console, NULL, &error);
    }
    test_set_free(&writer.set);
    g_string_free(writer.caveats, TRUE);
    scenario_free(&writer.model);
    return code;
}
