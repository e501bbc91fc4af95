/* Quoting and comment marks around a scenario. None of them can be part of one. */
#include "lines.h"

#include "serpentine/core/memory.h"

#include <string.h>

/* A mark stands before any that it begins with. */
static const char *const openers[] = {">",   "///", "//", "/**", "/*", "<!--",  "\"\"\"",
                                      "'''", "-- ", "%",  "(*",  "{-", "<pre>", "<code>"};
static const char *const closers[] = {"**/", "*/", "-->",    "\"\"\"", "'''",
                                      "*)",  "-}", "</pre>", "</code>"};

static char *skip_spaces(char *at)
{
    return at + strspn(at, " ");
}

static char *next_line(char *at)
{
    char *end = at + strcspn(at, "\n");
    return *end == '\n' ? end + 1 : end;
}

/* Returns the mark that was blanked, or NULL. */
static const char *blank_opener(char *at)
{
    if (strncmp(at, "--\n", 3) == 0) {
        memset(at, ' ', 2);
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        if (at[0] == openers[i][0] && strncmp(at, openers[i], strlen(openers[i])) == 0) {
            memset(at, ' ', strlen(openers[i]));
            return openers[i];
        }
    }
    return NULL;
}

static const char *blank_closer(char *line)
{
    size_t length = strcspn(line, "\n");
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        const size_t size = strlen(closers[i]);
        if (size <= length && line[length - 1] == closers[i][size - 1] &&
            memcmp(line + length - size, closers[i], size) == 0) {
            memset(line + length - size, ' ', size);
            return closers[i];
        }
    }
    return NULL;
}

/* A star is also a cell. It is a margin only if every line of a C comment begins with one, which
 * a scenario's first line never does. */
static void blank_star_margin(char *first, const char *last)
{
    for (char *line = first; line <= last; line = next_line(line)) {
        const char mark = *skip_spaces(line);
        if (mark != '*' && mark != '\n' && mark != '\0') {
            return;
        }
        if (mark == '\0') {
            break;
        }
    }
    for (char *line = first; line <= last && *line != '\0'; line = next_line(line)) {
        char *mark = skip_spaces(line);
        *mark = (char)(*mark == '*' ? ' ' : *mark);
    }
}

void margins_blank(char *text)
{
    char *comment = NULL; /* the line after the one that opened a C comment */
    for (char *line = text; *line != '\0'; line = next_line(line)) {
        char *at = skip_spaces(line);
        const char *closer = *at == '#' ? NULL : blank_closer(at);
        for (const char *mark = blank_opener(at); mark != NULL; mark = blank_opener(at)) {
            comment = strncmp(mark, "/*", 2) == 0 ? next_line(at) : comment;
            at = skip_spaces(at);
        }
        if (comment != NULL && closer != NULL && strstr(closer, "*/") != NULL) {
            blank_star_margin(comment, line);
            comment = NULL;
        }
    }
}

void margins_blank_hashes(char *text)
{
    for (char *line = text; *line != '\0'; line = next_line(line)) {
        char *mark = skip_spaces(line);
        *mark = (char)(*mark == '#' ? ' ' : *mark);
    }
}
