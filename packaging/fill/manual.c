/* The man page's sections, in roff. */
#include "sections.h"

#include "cli/options.h"
#include "cli/subcommands.h"

/* Escapes what roff would take for a request, or would print as something that cannot be typed. */
static void add_text(Buffer *out, const char *text)
{
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter == '.' && (letter == text || letter[-1] == '\n')) {
            buffer_add(out, "\\&.");
        } else if (*letter == '-') {
            buffer_add(out, "\\-");
        } else if (*letter == '\'') {
            buffer_add(out, "\\(aq");
        } else if (*letter == '\\') {
            buffer_add(out, "\\e");
        } else {
            buffer_add_char(out, *letter);
        }
    }
}

/* `before` and `after` are roff. */
static void add_between(Buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add(out, before);
    add_text(out, text);
    buffer_add(out, after);
}

static void add_option(const Option *option, Buffer *out)
{
    buffer_add(out, ".TP\n");
    if (option->short_name != NULL) {
        add_between(out, "\\fB", option->short_name, "\\fR, ");
    }
    add_between(out, "\\fB", option->name, "\\fR");
    if (option->take != NULL) {
        add_between(out, " \\fI", option_value_name(option).text, "\\fR");
    }
    add_between(out, "\n", option->meaning, "\n");
}

static void add_rule(const RuleOption *rule, Buffer *out)
{
    add_between(out, ".TP\n\\fB", rule->key, "\\fR\n");
    add_text(out, rule->meaning);
    add_between(out, ": ", rule_allowed_values(rule).text, "");
    add_between(out, " (default: ", rule_value_name(rule, rule->standard).text, ")\n");
}

void manual_add_synopsis(const Registry *registry, Buffer *out)
{
    (void)registry;
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        add_between(out, "\\fB", subcommand_call(id).text, "\\fR ");
        add_between(out, "", subcommand_table[id].operands, " [OPTION...]\n");
    }
}

void manual_add_commands(const Registry *registry, Buffer *out)
{
    (void)registry;
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        const Subcommand *subcommand = &subcommand_table[id];
        add_between(out, ".SS ", subcommand_call(id).text, " ");
        add_between(out, "", subcommand->operands, "\n");
        add_text(out, subcommand->description);
        for (size_t i = 0; i < option_count; i++) {
            if (option_serves(&option_table[i], id)) {
                add_option(&option_table[i], out);
            }
        }
        add_between(out, ".PP\nExamples:\n.PP\n.EX\n", subcommand->examples, ".EE\n");
    }
}

void manual_add_puzzles(const Registry *registry, Buffer *out)
{
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        add_between(out, ".SS ", puzzle->id, "\n");
        add_between(out, "", puzzle->summary, "\n");
        for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
            add_rule(&puzzle->rules[rule], out);
        }
    }
}
