/* Finds a program in a text that has no file name to tell its language, such as a saved page. */
#include "language.h"

#include <string.h>

/* One stray line of prose is no end of the code around it, but a few are. */
enum { PROSE_WEIGHT = 4, LEAST_MARKS = 2 };

/* A line that is not indented, and is a sentence, or opens as no statement does and has none of
 * the signs of one. A label for goto is none. */
static const char prose_line[] =
    "^(?=\\S)(?![A-Z_]+:$)(?:.*\\b(?:[A-Za-z]{2,},? ){6}|[^a-z_#@(){}\\][][^=(){};]*$)";

typedef struct {
    size_t first;
    size_t end;
} Lines;

/* The stretch in which lines of code outweigh those of prose the most. */
static Lines find_stretch(char *const *lines)
{
    g_autoptr(GRegex) prose = g_regex_new(prose_line, G_REGEX_RAW, 0, NULL);
    Lines best = {0};
    int64_t most = 0;
    int64_t weight = 0;
    for (size_t i = 0, first = 0; lines[i] != NULL; i++) {
        const bool is_prose = g_regex_match(prose, lines[i], 0, NULL);
        weight += is_prose ? -PROSE_WEIGHT : lines[i][strspn(lines[i], " \t")] != '\0';
        if (is_prose && weight <= 0) {
            first = i + 1;
            weight = 0;
        } else if (!is_prose && (weight > most || (weight == most && i == best.end))) {
            best = (Lines){first, i + 1};
            most = weight;
        }
    }
    return best;
}

static size_t count_marks(const Language *language, char *const *lines, Lines stretch)
{
    g_autoptr(GRegex) marks = g_regex_new(language->marks, G_REGEX_RAW, 0, NULL);
    size_t count = 0;
    for (size_t i = stretch.first; i < stretch.end; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(marks, lines[i], 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            count++;
        }
    }
    return count;
}

/* What a browser puts into copied code, and no compiler takes. */
static char *mended(const char *text)
{
    g_autofree char *spaced = replace_all(text, "\u00A0|\uFFFD|\u202F", " ");
    return replace_all(spaced, "\r(?=\n)|\u200B|\uFEFF", "");
}

PastedCode pasted_code_find(const char *text)
{
    PastedCode found = {0};
    /* A judge's bare input has no small letter, and may be long. */
    if (strlen(text) > MAX_SOURCE_BYTES || strpbrk(text, G_CSET_a_2_z) == NULL) {
        return found;
    }
    g_autofree char *plain = mended(text);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    size_t most = LEAST_MARKS - 1;
    Lines best = {0};
    for (size_t i = 0; language_at(i) != NULL; i++) {
        const Language *language = language_at(i);
        if (!text_holds(plain, language->marks)) {
            continue;
        }
        g_autofree char *code = language_code(language, plain);
        g_auto(GStrv) code_lines = g_strsplit(code, "\n", -1);
        const Lines stretch = find_stretch(code_lines);
        const size_t marks = count_marks(language, code_lines, stretch);
        if (marks > most) {
            most = marks;
            best = stretch;
            found.language = language->name;
            format_into(found.name.text, sizeof found.name.text, "pasted%.*s",
                        (int)strcspn(language->extensions, " "), language->extensions);
        }
    }
    if (found.language != NULL) {
        found.is_alone = best.first == 0 && lines[best.end] == NULL;
        char *after = g_steal_pointer(&lines[best.end]);
        found.text = g_strjoinv("\n", lines + best.first);
        lines[best.end] = after;
    }
    return found;
}
