/* serpentine gen: writes a test set, and tells what it covers. */
#include "interrupt.h"
#include "subcommands.h"

#include "serpentine/core/utf8.h"
#include "serpentine/judge/case_pair.h"
#include "serpentine/judge/test_set.h"
#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <string.h>
#include <unistd.h>

enum { DEFAULT_COUNT = 50, DEFAULT_SEED = 1, LEAST_DIGITS = 3, CASES_PER_STATUS = 100 };

typedef struct {
    const Invocation *invocation;
    Console *console;
    Scenario model;
    Pins pins;
    uint64_t seed;
    size_t count;
    int digits; /* of a case's number */
    TestSet set;
    Buffer caveats; /* lines about the cases that turn on an open rule */
} Writer;

/* Does something with a case and its path without an extension. */
typedef ExitCode CaseAction(Writer *writer, const TestCase *test, const CasePair *pair,
                            const char *stem);

/* "tests/007-exact-finish" */
static void add_stem(const Writer *writer, const TestCase *test, Buffer *stem)
{
    path_add_folder(stem, writer->invocation->out_folder);
    buffer_printf(stem, "%0*zu-", writer->digits, writer->set.made);
    for (const char *at = test->name.text; *at != '\0'; at++) {
        buffer_add_char(stem, (char)(*at == ' ' ? '-' : *at));
    }
}

static ExitCode check_place(Writer *writer, const TestCase *test, const CasePair *pair,
                            const char *stem)
{
    (void)test;
    const char *extension = case_pair_obstacle(pair, stem);
    if (extension == NULL) {
        return EXIT_DONE;
    }
    Buffer path = {0};
    buffer_printf(&path, "%s%s", stem, extension);
    Diagnostic error;
    diagnose(&error, NOWHERE, "this file exists and holds something else, so nothing was written");
    diagnostic_hint(&error, "choose another folder with --out, or remove the old set");
    console_error(writer->console, path.data, &error);
    buffer_free(&path);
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
    const bool is_edge_case = writer->set.made <= writer->set.chosen_count;
    const Doubts doubts = is_edge_case ? doubts_about(&test->scenario, writer->pins) : 0;
    if (doubts != 0) {
        buffer_printf(&writer->caveats, "A correct program may fail case %0*zu, which covers %s.\n",
                      writer->digits, writer->set.made,
                      doubt_name(writer->model.puzzle, doubts).text);
    }
    return EXIT_DONE;
}

/* Makes the set from its seed, so that a large one is never held in memory. */
static ExitCode for_each_case(Writer *writer, CaseAction *act, const char *verb,
                              const Progress *progress)
{
    test_set_free(&writer->set);
    test_set_init(&writer->set, &writer->model, writer->pins, writer->seed, writer->count);
    ExitCode code = EXIT_DONE;
    for (TestCase test; code == EXIT_DONE && test_set_next(&writer->set, &test);) {
        CasePair pair;
        Buffer stem = {0};
        case_pair_init(&pair, &test.scenario, false);
        add_stem(writer, &test, &stem);
        code = progress_is_cancelled(progress) ? EXIT_SYSTEM : act(writer, &test, &pair, stem.data);
        buffer_free(&stem);
        case_pair_free(&pair);
        scenario_free(&test.scenario);

        if (writer->set.made % CASES_PER_STATUS == 0) {
            Phrase status;
            format_into(status.text, sizeof status.text, "%s: %s of %s", verb,
                        grouped((int64_t)writer->set.made).text,
                        counted((int64_t)writer->count, "case").text);
            console_show_status(writer->console, status.text);
        }
    }
    return code;
}

static void add_coverage(const Writer *writer, Buffer *out)
{
    buffer_printf(out, "\n%-24s %9s  %s\n", "Covers", "Cases", "First");
    for (size_t i = 0; i < writer->set.target_count; i++) {
        const Target *target = &writer->set.targets[i];
        buffer_printf(out, "%-24s %9s  ", target->name.text, grouped((int64_t)target->cases).text);
        if (target->cases > 0) {
            buffer_printf(out, "%0*zu\n", writer->digits, target->first);
        } else if (target->is_possible) {
            message_add_tinted(out, "missing", TINT_YELLOW, writer->console->colour);
            buffer_add_char(out, '\n');
        } else {
            buffer_add(out, "ruled out by --strict or the rules\n");
        }
    }
}

static void note_shortfall(const Writer *writer)
{
    const TestSet *set = &writer->set;
    Diagnostic note;
    if (set->count < set->needed) {
        diagnose(&note, NOWHERE, "--count %zu is too small to cover everything", set->count);
        diagnostic_hint(&note, "with this seed, --count %zu does", set->needed);
        console_note(writer->console, NULL, &note);
    } else if (set->made < set->count) {
        diagnose(&note, NOWHERE, "no more different cases were found under these rules");
        console_note(writer->console, NULL, &note);
    }
}

static void report(const Writer *writer)
{
    Buffer *out = &writer->console->out;
    const char *folder = writer->invocation->out_folder;
    buffer_printf(out, "Wrote %s of %s to ", counted((int64_t)writer->set.made, "case").text,
                  writer->model.puzzle->id);
    utf8_add_visible(out, folder, strlen(folder));
    buffer_printf(out, " (seed %llu).\n", (unsigned long long)writer->seed);
    add_coverage(writer, out);
    if (writer->caveats.length > 0) {
        buffer_printf(out, "\n%s", writer->caveats.data);
    }
    if (writer->pins != 0) {
        buffer_add(out, "\nThe files hold no settings, so give the same --rule to verify them.\n");
    }
    note_shortfall(writer);
}

static ExitCode write_set(Writer *writer, const Progress *progress)
{
    const char *folder = writer->invocation->out_folder;
    const bool may_hold_files = access(folder, F_OK) == 0;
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
        .pins = pins_of(&invocation->load, invocation->load.puzzle),
        .seed = invocation->seed == NO_SEED ? DEFAULT_SEED : invocation->seed,
        .count = invocation->case_count == 0 ? DEFAULT_COUNT : invocation->case_count,
        .digits = LEAST_DIGITS,
    };
    for (size_t rest = writer.count / 1000; rest > 0; rest /= 10) {
        writer.digits++;
    }
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    scenario_init(&writer.model, invocation->load.puzzle);
    if (load_apply_rules(&invocation->load, &writer.model, &error)) {
        /* Ctrl+C waits for the end of a case, so that no half pair is left. */
        code = write_set(&writer, interrupt_watch());
        console_flush(console);
        interrupt_release();
    } else {
        console_error(console, NULL, &error);
    }
    test_set_free(&writer.set);
    buffer_free(&writer.caveats);
    scenario_free(&writer.model);
    return code;
}
