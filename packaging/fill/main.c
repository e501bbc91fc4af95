/* Usage: fill_template TEMPLATE OUTPUT
 * Copies the template, with each mark replaced by the section that it names. */
#include "sections.h"

#include "serpentine/puzzles/registry.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *mark;
    SectionWriter *write;
} sections[] = {
    {"%SYNOPSIS%\n", manual_add_synopsis}, {"%COMMANDS%\n", manual_add_commands},
    {"%PUZZLES%\n", manual_add_puzzles},   {"%BASH_TABLES%\n", bash_add_tables},
    {"%ZSH_TABLES%\n", zsh_add_tables},
};

static GString *filled_copy(const char *template)
{
    GString *filled = g_string_new(template);
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        g_autoptr(GString) section = g_string_new(NULL);
        sections[i].write(&builtin_puzzles, section);
        g_string_replace(filled, sections[i].mark, section->str, 0);
    }
    return filled;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: fill_template TEMPLATE OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    g_autofree char *template = NULL;
    g_autoptr(GError) error = NULL;
    if (g_file_get_contents(argv[1], &template, NULL, &error)) {
        g_autoptr(GString) filled = filled_copy(template);
        if (g_file_set_contents(argv[2], filled->str, (gssize)filled->len, &error)) {
            return EXIT_SUCCESS;
        }
    }
    fprintf(stderr, "fill_template: %s\n", error->message);
    return EXIT_FAILURE;
}
