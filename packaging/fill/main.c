/* Usage: fill_template TEMPLATE OUTPUT
 * Copies the template, with each mark replaced by the section that it names. */
#include "sections.h"

#include "serpentine/core/memory.h"
#include "serpentine/load/files.h"
#include "serpentine/load/save.h"
#include "serpentine/puzzles/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *mark;
    SectionWriter *write;
} sections[] = {
    {"%SYNOPSIS%\n", manual_add_synopsis}, {"%COMMANDS%\n", manual_add_commands},
    {"%PUZZLES%\n", manual_add_puzzles},   {"%BASH_TABLES%\n", bash_add_tables},
    {"%ZSH_TABLES%\n", zsh_add_tables},
};

/* Adds the section or the one byte that `rest` opens with, and returns what follows it. */
static const char *fill_next(const char *rest, Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const size_t length = strlen(sections[i].mark);
        if (strncmp(rest, sections[i].mark, length) == 0) {
            sections[i].write(&builtin_puzzles, out);
            return rest + length;
        }
    }
    buffer_add_char(out, *rest);
    return rest + 1;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: fill_template TEMPLATE OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    Buffer template = {0};
    Buffer filled = {0};
    Diagnostic error;
    bool ok = file_read(argv[1], &template, &error);
    for (const char *rest = buffer_text(&template); *rest != '\0';) {
        rest = fill_next(rest, &filled);
    }
    ok = ok && file_write_whole(argv[2], buffer_text(&filled), filled.length, &error);
    if (!ok) {
        fprintf(stderr, "fill_template %s %s: %s\n", argv[1], argv[2], error.message);
    }
    buffer_free(&template);
    buffer_free(&filled);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
