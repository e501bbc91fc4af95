/* The subcommands: their table, their help, and starting the one that is asked for. */
#include "serpentine/cli/cli.h"

#include "case_stream.h"
#include "options.h"
#include "subcommands.h"

#include "serpentine/platform/executable.h"
#include "serpentine/platform/terminal.h"

#include <string.h>

/* ---- Whatever draws is left to a sibling executable, so that this one starts without SDL ---- */

static const char gui_name[] = "serpentine-gui";
static const char not_found[] = "it is neither beside this program nor on PATH";

/* Returns its path, which the caller frees, or NULL. */
static char *find_gui(const char *called_as)
{
    g_autofree char *self = executable_path(called_as);
    if (self != NULL) {
        g_autofree char *folder = g_path_get_dirname(self);
        g_autofree char *sibling = g_build_filename(folder, gui_name, NULL);
        char *found = g_find_program_in_path(sibling);
        if (found != NULL) {
            return found;
        }
    }
    return g_find_program_in_path(gui_name);
}

static void report_no_start(SubcommandId subcommand, const char *cause, Console *console)
{
    Diagnostic error;
    if (subcommand == SUBCOMMAND_WINDOW) {
        diagnostic_set(&error, NOWHERE, "cannot start the window, '%s': %s", gui_name, cause);
        diagnostic_hint(&error, "'serpentine run FILE' prints the answer without a window");
    } else {
        diagnostic_set(&error, NOWHERE, "cannot start the program that draws, '%s': %s", gui_name,
                       cause);
        diagnostic_hint(&error,
                        "it is built along with this one, unless SERPENTINE_GUI is turned off");
    }
    console_error(console, NULL, &error);
}

/* Becomes `serpentine-gui` with the same arguments. Returns only if that cannot start. */
static ExitCode hand_over_to_gui(const Invocation *invocation, Console *console)
{
    g_autofree char *gui = find_gui(invocation->arguments[0]);
    const char *cause =
        gui == NULL ? not_found : g_strerror(executable_hand_over(gui, invocation->arguments));
    report_no_start(invocation->subcommand, cause, console);
    return EXIT_SYSTEM;
}

bool run_gui(char *const *arguments, Console *console)
{
    g_autofree char *gui = find_gui(arguments[0]);
    if (gui == NULL) {
        report_no_start(SUBCOMMAND_WINDOW, not_found, console);
        return false;
    }
    int exit_status = 0;
    const int failure = executable_run(gui, arguments, &exit_status);
    if (failure != 0) {
        report_no_start(SUBCOMMAND_WINDOW, g_strerror(failure), console);
        return false;
    }
    return exit_status >= 0 && exit_status != EXIT_SYSTEM;
}

/* ---- The table ---- */

const Subcommand subcommand_table[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_WINDOW] =
        {
            .operands = "[PATH...]",
            .max_paths = SIZE_MAX,
            .summary = "open the window",
            .description =
                "Serpentine solves board puzzles and plays them step by step. The window opens on\n"
                "the files and folders given, or on its own examples.\n",
            .examples = "  serpentine game.in --step 12\n"
                        "  serpentine run game.in\n"
                        "  serpentine verify cases/\n",
            .execute = hand_over_to_gui,
        },
    [SUBCOMMAND_RUN] =
        {
            .name = "run",
            .operands = "[FILE]",
            .max_paths = 1,
            .summary = "print a scenario's answer",
            .description =
                "Prints the judge's answer to each case in FILE. Without a FILE, or with '-', it\n"
                "reads standard input. Notes and errors go to standard error.\n",
            .examples = "  serpentine run game.in\n"
                        "  serpentine run game.in --trace --rule chain=no\n"
                        "  serpentine run --json --step 3 < game.in\n",
            .execute = run_execute,
        },
    [SUBCOMMAND_VERIFY] =
        {
            .name = "verify",
            .operands = "PATH...",
            .min_paths = 1,
            .max_paths = SIZE_MAX,
            .summary = "check cases against their expected answers",
            .description =
                "Solves every case in the files and folders, at any depth, and holds each answer\n"
                "against the expected one: a pasted 'Output:' section, or else the file of the\n"
                "same name that ends in .out or .ans.\n"
                "\n"
                "With --program or --cmd, it judges that program instead, against the case's own\n"
                "answer or else the solver's. It runs with your rights: there is no sandbox.\n",
            .examples = "  serpentine verify cases/\n"
                        "  serpentine verify cases/ extra.in --junit report.xml\n"
                        "  serpentine verify cases/ --program main.py --timeout 5\n",
            .execute = verify_execute,
        },
    [SUBCOMMAND_STRESS] =
        {
            .name = "stress",
            .operands = "PUZZLE --program FILE",
            .min_paths = 1,
            .max_paths = 1,
            .takes_puzzle = true,
            .summary = "find a small case that a program fails",
            .description =
                "Runs a program on edge cases, then on random ones of growing size. The first\n"
                "that it fails is shrunk, saved and printed. It has your rights: no sandbox.\n",
            .examples = "  serpentine stress zigzag --program main.py\n"
                        "  serpentine stress race --cmd ./a.out --seed 7 --open\n",
            .execute = stress_execute,
        },
    [SUBCOMMAND_GRADE] =
        {
            .name = "grade",
            .operands = "PUZZLE PATH...",
            .min_paths = 2,
            .max_paths = SIZE_MAX,
            .takes_puzzle = true,
            .summary = "judge a class's programs, and group them by mistake",
            .description =
                "Runs each student's program on the same cases, and names its mistakes. A student\n"
                "is a file, a folder, or a name in a download from Moodle, Canvas or Blackboard.\n"
                "This is no sandbox: the programs run with your rights.\n",
            .examples = "  serpentine grade snake submissions/ --csv marks.csv\n"
                        "  serpentine grade apples wrong/ --tests tests/\n",
            .execute = grade_execute,
        },
    [SUBCOMMAND_GEN] =
        {
            .name = "gen",
            .operands = "PUZZLE --out DIR",
            .min_paths = 1,
            .max_paths = 1,
            .takes_puzzle = true,
            .summary = "write a test set",
            .description = "Writes pairs of .in and .out files that cover the puzzle's situations "
                           "and limits.\n"
                           "The same seed gives the same bytes on any machine.\n",
            .examples = "  serpentine gen snake --out tests/ --count 50 --seed 1\n",
            .execute = gen_execute,
        },
    [SUBCOMMAND_ANALYZE] =
        {
            .name = "analyze",
            .operands = "FILE",
            .min_paths = 1,
            .max_paths = 1,
            .summary = "work out a board's odds",
            .description =
                "Works out how a game on the board in FILE goes with a fair die: how long it\n"
                "lasts, the shortest way to finish and who wins.\n",
            .examples = "  serpentine analyze game.in\n"
                        "  serpentine analyze game.in --json --rule overshoot=bounce\n",
            .execute = analyze_execute,
        },
    [SUBCOMMAND_EXPORT] =
        {
            .name = "export",
            .operands = "FILE -o OUT",
            .min_paths = 1,
            .max_paths = 1,
            .summary = "draw a scenario as a PNG, a GIF or slides",
            .description =
                "Draws one moment of the scenario in FILE as a PNG, or its game as an animated\n"
                "GIF, a PDF or a folder with a PNG for each step. It needs no display.\n",
            .examples = "  serpentine export game.in -o board.png --step 12\n"
                        "  serpentine export game.in -o game.gif --size 800x600 --speed 2\n"
                        "  serpentine export game.in -o slides/ --size 1920x1080\n"
                        "  serpentine export game.in -o sheet.pdf --worksheet\n",
            .execute = hand_over_to_gui,
        },
    [SUBCOMMAND_PUZZLES] =
        {
            .name = "puzzles",
            .operands = "[PUZZLE]",
            .max_paths = 1,
            .takes_puzzle = true,
            .summary = "list the puzzles, or explain one",
            .description =
                "Lists the puzzles, with where each is posed. For one PUZZLE it gives the rules,\n"
                "the form of the input, the limits, the rule options and the known mistakes.\n",
            .examples = "  serpentine puzzles\n"
                        "  serpentine puzzles apples\n",
            .execute = puzzles_execute,
        },
};

Phrase subcommand_call(SubcommandId id)
{
    const char *name = subcommand_table[id].name;
    Phrase call;
    format_into(call.text, sizeof call.text, "serpentine%s%s", name == NULL ? "" : " ",
                name == NULL ? "" : name);
    return call;
}

/* ---- Help ---- */

enum { TERM_WIDTH = 35, PUZZLE_WIDTH = 15, RULE_WIDTH = 13 };

static void add_entry(GString *out, const char *term, const char *operand, const char *meaning)
{
    const int rest = TERM_WIDTH - (int)strlen(term) - 1;
    g_string_append_printf(out, "  %s %-*s %s\n", term, rest, operand, meaning);
}

static void add_subcommands(GString *out)
{
    g_string_append(out, "\nCommands, each with its own --help:\n");
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        add_entry(out, subcommand_call(id).text, subcommand_table[id].operands,
                  subcommand_table[id].summary);
    }
}

static void add_options(SubcommandId id, GString *out)
{
    g_string_append(out, "\nOptions:\n");
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (!option_serves(option, id)) {
            continue;
        }
        const bool has_short = option->short_name != NULL;
        Phrase names;
        format_into(names.text, sizeof names.text, "%s%s%s", has_short ? option->short_name : "",
                    has_short ? ", " : "", option->name);
        add_entry(out, names.text, option_value_name(option).text, option->meaning);
    }
}

static void add_puzzle(const Puzzle *puzzle, GString *out)
{
    g_string_append_printf(out, "  %-*s %s\n", PUZZLE_WIDTH, puzzle->id, puzzle->summary);
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *rule = &puzzle->rules[i];
        g_string_append_printf(out, "    %-*s %s: %s (default: %s)\n", RULE_WIDTH, rule->key,
                               rule->meaning, rule_allowed_values(rule).text,
                               rule_value_name(rule, rule->standard).text);
    }
}

/* The window's help is that of the whole program. */
static void add_help(SubcommandId id, const Registry *registry, GString *out)
{
    const Subcommand *subcommand = &subcommand_table[id];
    g_string_append_printf(out, "Usage: %s %s [OPTION...]\n\n%s", subcommand_call(id).text,
                           subcommand->operands, subcommand->description);
    if (id == SUBCOMMAND_WINDOW) {
        add_subcommands(out);
    }
    add_options(id, out);
    if (id == SUBCOMMAND_WINDOW) {
        g_string_append(out, "\nPuzzles and their rule options:\n");
        for (size_t i = 0; i < registry->count; i++) {
            add_puzzle(registry->puzzles[i], out);
        }
    }
    g_string_append_printf(out, "\nExamples:\n%s", subcommand->examples);
    g_string_append(out,
                    "\nExit status: 0 done, 1 a wrong answer, 2 bad usage or input, 3 a system "
                    "failure.\n");
}

/* ---- Running a command ---- */

ExitCode tell_runner_state(const Runner *runner, Console *console)
{
    if (runner_has_error(runner)) {
        console_error(console, NULL, &runner->error);
    }
    if (runner->state == RUNNER_READY) {
        return EXIT_DONE;
    }
    return runner->state == RUNNER_CANNOT_START ? EXIT_BAD : EXIT_SYSTEM;
}

static ExitCode dispatch(const Invocation *invocation, Console *console)
{
    if (invocation->help) {
        add_help(invocation->subcommand, invocation->load.registry, console->out);
        return EXIT_DONE;
    }
    if (invocation->version) {
        g_string_append(console->out, "serpentine " SERPENTINE_VERSION "\n");
        return EXIT_DONE;
    }
    return subcommand_table[invocation->subcommand].execute(invocation, console);
}

void cli_prepare_process(void)
{
    terminal_prepare();
    executable_report_lack_of_memory();
    json_set_alloc_funcs(g_malloc, g_free);
}

ExitCode cli_main(int argc, char *const *argv, const Registry *registry)
{
    Console console;
    console_init(&console);
    Invocation invocation;
    Diagnostic error;
    ExitCode code = EXIT_BAD;
    if (invocation_parse(&invocation, argc, argv, registry, &error)) {
        code = dispatch(&invocation, &console);
    } else {
        console_error(&console, NULL, &error);
    }
    invocation_free(&invocation);
    return console_close(&console) ? code : EXIT_SYSTEM;
}

ExitCode cli_with_one_case(const Invocation *invocation, CaseWork *work, const void *context)
{
    Console console;
    console_init(&console);
    NamedCase named = read_one_case(invocation->paths[0], invocation, &console);
    const Case *loaded = &named.loaded;
    if (!loaded->is_only && invocation->case_number == 0) {
        Diagnostic note;
        diagnostic_set(&note, NOWHERE, "this holds several cases, so the first is taken");
        diagnostic_hint(&note, "--case N picks another");
        console_note(&console, named.file, &note);
    }
    named_case_print_notes(&named, &console);
    if (loaded->status != CASE_SOLVED) {
        (case_is_playable(loaded) ? console_note : console_error)(
            &console, named_case_label(&named, &loaded->error), &loaded->error);
    }
    const ExitCode code =
        case_is_playable(loaded)
            ? work(context, loaded, console_watch_interrupt(&console), console.out)
            : EXIT_BAD;
    named_case_free(&named);
    console_release_interrupt(&console);
    return console_close(&console) ? code : EXIT_SYSTEM;
}
