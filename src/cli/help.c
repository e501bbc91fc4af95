#include "help.h"

#include "options.h"
#include "subcommands.h"

#include <string.h>

enum { TERM_WIDTH = 35, PUZZLE_WIDTH = 8, RULE_WIDTH = 11 };

static void add_entry(Buffer *out, const char *term, const char *operand, const char *meaning)
{
    const int rest = TERM_WIDTH - (int)strlen(term) - 1;
    buffer_printf(out, "  %s %-*s %s\n", term, rest, operand, meaning);
}

static void add_subcommands(Buffer *out)
{
    buffer_add(out, "\nCommands, each with its own --help:\n");
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        add_entry(out, subcommand_call(id).text, subcommand_table[id].operands,
                  subcommand_table[id].summary);
    }
}

static void add_options(SubcommandId id, Buffer *out)
{
    buffer_add(out, "\nOptions:\n");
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

static void add_puzzle(const Puzzle *puzzle, Buffer *out)
{
    buffer_printf(out, "  %-*s %s\n", PUZZLE_WIDTH, puzzle->id, puzzle->summary);
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *rule = &puzzle->rules[i];
        buffer_printf(out, "    %-*s %s: %s (default: %s)\n", RULE_WIDTH, rule->key, rule->meaning,
                      rule_allowed_values(rule).text, rule_value_name(rule, rule->standard).text);
    }
}

void help_write(SubcommandId id, const Registry *registry, Buffer *out)
{
    const Subcommand *subcommand = &subcommand_table[id];
    buffer_printf(out, "Usage: %s %s [OPTION...]\n\n%s", subcommand_call(id).text,
                  subcommand->operands, subcommand->description);
    if (id == SUBCOMMAND_WINDOW) {
        add_subcommands(out);
    }
    add_options(id, out);
    if (id == SUBCOMMAND_WINDOW) {
        buffer_add(out, "\nPuzzles and their rule options:\n");
        for (size_t i = 0; i < registry->count; i++) {
            add_puzzle(registry->puzzles[i], out);
        }
    }
    buffer_printf(out, "\nExamples:\n%s", subcommand->examples);
    buffer_add(out, "\nExit status: 0 done, 1 a wrong answer, 2 bad usage or input, 3 a system "
                    "failure.\n");
}
