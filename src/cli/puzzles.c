/* serpentine puzzles: which there are, and what one of them asks. */
#include "subcommands.h"

#include "serpentine/core/mistake.h"
#include "serpentine/platform/terminal.h"

#include <string.h>

/* Longer lines are hard to read, and a narrower column holds too few words. */
enum { USUAL_COLUMNS = 80, MOST_COLUMNS = 100, NARROWEST_TEXT = 30, GUTTER = 2 };

typedef struct {
    GString *out;
    size_t columns;
    size_t term_width; /* of the left column, which holds the names */
} PuzzleList;

/* Adds words to a line that is filled up to `indent`, and indents the lines after it alike. */
static void add_wrapped(const PuzzleList *list, size_t indent, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t column = indent;
    for (size_t i = 0; words[i] != NULL; i++) {
        const size_t width = utf8_columns(words[i], strlen(words[i]));
        if (i > 0 && column + 1 + width > list->columns) {
            g_string_append_printf(list->out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (i > 0) {
            g_string_append_c(list->out, ' ');
            column++;
        }
        g_string_append(list->out, words[i]);
        column += width;
    }
    g_string_append_c(list->out, '\n');
}

/* The text stands beside its term or, in a narrow terminal, below it. */
static void add_entry(const PuzzleList *list, const char *term, const char *text)
{
    size_t indent = GUTTER + list->term_width + GUTTER;
    if (indent + NARROWEST_TEXT <= list->columns) {
        g_string_append_printf(list->out, "%*s%-*s", GUTTER, "", (int)indent - GUTTER, term);
    } else {
        indent = GUTTER + GUTTER;
        g_string_append_printf(list->out, "%*s%s\n%*s", GUTTER, "", term, (int)indent, "");
    }
    add_wrapped(list, indent, text);
}

static void add_paragraph(const PuzzleList *list, const char *text)
{
    g_string_append_c(list->out, '\n');
    add_wrapped(list, 0, text);
}

static void add_all(PuzzleList list, const Registry *registry)
{
    for (size_t i = 0; i < registry->count; i++) {
        list.term_width = MAX(list.term_width, strlen(registry->puzzles[i]->id));
    }
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        g_autofree char *text = g_strdup_printf("%s: %s", puzzle->about.posed, puzzle->summary);
        add_entry(&list, puzzle->id, text);
    }
    add_paragraph(&list, "'serpentine puzzles ID' gives the rules, form and limits of one.");
}

static void add_about(PuzzleList list, const Puzzle *puzzle)
{
    g_autofree char *heading = g_strdup_printf("%s: %s", puzzle->id, puzzle->summary);
    add_wrapped(&list, 0, heading);
    g_string_append_c(list.out, '\n');
    list.term_width = strlen("Limits");
    add_entry(&list, "Posed", puzzle->about.posed);
    add_entry(&list, "Rules", puzzle->about.rules);
    add_entry(&list, "Form", puzzle->form);
    add_entry(&list, "Limits", puzzle->about.limits);
}

static void add_rule_options(PuzzleList list, const Puzzle *puzzle)
{
    add_paragraph(&list, "Rule options, for --rule KEY=VALUE:");
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        list.term_width = MAX(list.term_width, strlen(puzzle->rules[i].key));
    }
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *rule = &puzzle->rules[i];
        g_autofree char *text =
            g_strdup_printf("%s: %s (default: %s)", rule->meaning, rule_allowed_values(rule).text,
                            rule_value_name(rule, rule->standard).text);
        add_entry(&list, rule->key, text);
    }
}

static void add_mistakes(PuzzleList list, const Puzzle *puzzle)
{
    const Mistakes all = mistakes_all(puzzle);
    add_paragraph(&list, "Known mistakes. A program that makes one…");
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        list.term_width = MAX(list.term_width, strlen(mistake_at(puzzle, i)->id));
    }
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        add_entry(&list, mistake_at(puzzle, i)->id, mistake_at(puzzle, i)->text);
    }
}

ExitCode puzzles_execute(const Invocation *invocation, Console *console)
{
    const size_t columns = terminal_columns();
    const PuzzleList list = {.out = console->out,
                             .columns = columns == 0 ? USUAL_COLUMNS : MIN(columns, MOST_COLUMNS)};
    const Puzzle *puzzle = invocation->load.puzzle;
    if (puzzle == NULL) {
        add_all(list, invocation->load.registry);
        return EXIT_DONE;
    }
    add_about(list, puzzle);
    if (puzzle->rule_count > 0) {
        add_rule_options(list, puzzle);
    }
    if (puzzle->learner != NULL) {
        add_mistakes(list, puzzle);
    }
    return EXIT_DONE;
}
