/* The tables that the completion scripts read, as shell assignments. */
#include "sections.h"

#include "cli/options.h"
#include "cli/subcommands.h"

#include <string.h>

/* What can be offered for a value. The template of each shell has a branch or function for each. */
static const char *value_kind(const Option *option)
{
    if (option->choices != NULL) {
        return "choice";
    }
    if (option->take == take_puzzle) {
        return "puzzle";
    }
    if (option->take == take_rule) {
        return "rule";
    }
    if (strcmp(option->value, "FILE") == 0) {
        return "file";
    }
    if (strcmp(option->value, "DIR") == 0) {
        return "folder";
    }
    return strcmp(option->value, "CMD") == 0 ? "command" : "nothing";
}

static const char *operand_kind(SubcommandId id)
{
    return subcommand_table[id].takes_puzzle ? "puzzle" : "file";
}

static const char *key_of(SubcommandId id)
{
    return id == SUBCOMMAND_WINDOW ? "window" : subcommand_table[id].name;
}

static void add_choices(const Option *option, GString *out)
{
    for (size_t i = 0; option->choices != NULL && option->choices[i] != NULL; i++) {
        g_string_append_printf(out, " %s", option->choices[i]);
    }
}

/* A rule that takes a number is just "KEY=". */
static void add_settings(const RuleOption *rule, GString *out)
{
    if (rule->choices == NULL) {
        g_string_append_printf(out, " %s=", rule->key);
    }
    for (int32_t value = 0; rule->choices != NULL && value <= rule->max; value++) {
        g_string_append_printf(out, " %s=%s", rule->key, rule->choices[value]);
    }
}

/* Both shells read these alike. */
static void add_puzzles_and_rules(const Registry *registry, GString *out)
{
    g_string_append(out, "    local -a puzzles=(");
    for (size_t i = 0; i < registry->count; i++) {
        g_string_append_printf(out, " %s", registry->puzzles[i]->id);
    }
    g_string_append(out, " )\n    local -a rules=(");
    for (size_t i = 0; i < registry->count; i++) {
        for (size_t rule = 0; rule < registry->puzzles[i]->rule_count; rule++) {
            add_settings(&registry->puzzles[i]->rules[rule], out);
        }
    }
    g_string_append(out, " )\n");
}

static void bash_add_subcommand(SubcommandId id, GString *out)
{
    if (id != SUBCOMMAND_WINDOW) {
        g_string_append_printf(out, "    subcommands+=(%s)\n", key_of(id));
    }
    g_string_append_printf(out, "    operands[%s]='%s'\n", key_of(id), operand_kind(id));
    g_string_append_printf(out, "    options[%s]='", key_of(id));
    for (size_t i = 0; i < option_count; i++) {
        if (option_serves(&option_table[i], id)) {
            g_string_append_printf(out, " %s", option_table[i].name);
        }
    }
    g_string_append(out, "'\n");
}

static void bash_add_value(const Option *option, const char *name, GString *out)
{
    if (name != NULL && option->take != NULL) {
        g_string_append_printf(out, "    values[%s]='%s", name, value_kind(option));
        add_choices(option, out);
        g_string_append(out, "'\n");
    }
}

void bash_add_tables(const Registry *registry, GString *out)
{
    add_puzzles_and_rules(registry, out);
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        bash_add_subcommand(id, out);
    }
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        bash_add_value(option, option->name, out);
        bash_add_value(option, option->short_name, out);
    }
}

/* For a description within single quotes. */
static void zsh_add_text(const char *text, GString *out)
{
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            g_string_append(out, "'\\''");
        } else {
            g_string_append_printf(out, "%s%c", strchr("[]\\", *text) == NULL ? "" : "\\", *text);
        }
    }
}

/* One specification for _arguments, such as '--step=[stop after N steps]:N:_serpentine_nothing'. */
static void zsh_add_option(const Option *option, const char *name, GString *out)
{
    const bool may_join = option->take != NULL && name == option->name;
    g_string_append_printf(out, "            '%s%s%s[", option->may_repeat ? "*" : "", name,
                           may_join ? "=" : "");
    zsh_add_text(option->meaning, out);
    g_string_append_c(out, ']');
    if (option->choices != NULL) {
        g_string_append(out, ":value:(");
        add_choices(option, out);
        g_string_append_c(out, ')');
    } else if (option->take != NULL) {
        g_string_append_printf(out, ":%s:_serpentine_%s", option->value, value_kind(option));
    }
    g_string_append(out, "'\n");
}

static void zsh_add_subcommand(SubcommandId id, GString *out)
{
    g_string_append_printf(out, "    if [[ $subcommand == %s ]]; then\n        specs=(\n",
                           key_of(id));
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (!option_serves(option, id)) {
            continue;
        }
        zsh_add_option(option, option->name, out);
        if (option->short_name != NULL) {
            zsh_add_option(option, option->short_name, out);
        }
    }
    g_string_append_printf(out, "            '%s: :_serpentine_%s'\n        )\n    fi\n",
                           subcommand_table[id].max_paths > 1 ? "*" : "", operand_kind(id));
}

void zsh_add_tables(const Registry *registry, GString *out)
{
    add_puzzles_and_rules(registry, out);
    for (SubcommandId id = SUBCOMMAND_WINDOW + 1; id < SUBCOMMAND_COUNT; id++) {
        g_string_append_printf(out, "    subcommands+=('%s:", key_of(id));
        zsh_add_text(subcommand_table[id].summary, out);
        g_string_append(out, "')\n");
    }
    for (SubcommandId id = 0; id < SUBCOMMAND_COUNT; id++) {
        zsh_add_subcommand(id, out);
    }
}
