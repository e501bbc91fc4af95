/* The man page's sections, in roff. */
#include "sections.h"

#include "cli/options.h"
#include "cli/subcommands.h"

/* Escapes what roff would take for a request, or would print as something that cannot be typed. */
static void add_text(GString *out, const char *text)
{
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter == '.' && (letter == text || letter[-1] == '\n')) {
            g_string_append(out, "\\&.");
        } else if (*letter == '-') {
            g_string_append(out, "\\-");
        } else if (*letter == '\'') {
            g_string_append(out, "\\(aq");
        } else if (*letter == '\\') {
            g_string_append(out, "\\e");
        } else {
            g_string_append_c(out, *letter);
        }
    }
}

/* `before` and `after` are roff. */
static void add_between(GString *out, const char *before, const char *text, const char *after)
{
    g_string_append(out, before);
    add_text(out, text);
    g_string_append(out, after);
}

static void add_option(const Option *option, GString *out)
{
    g_string_append(out, ".TP\n");
    if (option->short_name != NULL) {
        add_between(out, "\\fB", option->short_name, "\\fR, ");
    }
    add_between(out, "\\fB", option->name, "\\fR");
    if (option->take != NULL) {
        add_between(out, " \\fI", option_value_name(option).text, "\\fR");
    }
    add_between(out, "\n", option->meaning, "\n");
}

static void add_rule(const RuleOption *rule, GString *out)
{
    add_between(out, ".TP\n\\fB", rule->key, "\\fR\n");
    add_text(out, rule->meaning);
    add_between(out, ": ", rule_allowed_values(rule).text, "");
    add_between(out, " (default: ", rule_value_name(rule, rule->standard).text, ")\n");
}

void manual_add_synopsis(const Registry *registry, GString *out)
{
    (void)registry;
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        add_between(out, "\\fB", subcommand_call(id).text, "\\fR ");
        add_between(out, "", subcommand_table[id].operands, " [OPTION...]\n");
    }
}

void manual_add_commands(const Registry *registry, GString *out)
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

void manual_add_puzzles(const Registry *registry, GString *out)
{
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        add_between(out, ".SS ", puzzle->id, "\n");
        add_between(out, "", puzzle->summary, "\n");
        add_between(out, ".PP\nPosed: ", puzzle->about.posed, "\n");
        add_between(out, ".PP\n", puzzle->about.rules, "\n");
        add_between(out, ".PP\nForm: ", puzzle->form, "\n");
        for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
            add_rule(&puzzle->rules[rule], out);
        }
    }
}
