#include "sanitizer.h"

#include <string.h>

/* Adds the first few matches of a pattern, each as `wording` expands it. */
static void add_matches(GString *out, const char *text, const char *pattern, const char *wording,
                        int most)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(regex, text, 0, &match);
    for (; most > 0 && g_match_info_matches(match); most--, g_match_info_next(match, NULL)) {
        g_autofree char *words = g_match_info_expand_references(match, wording, NULL);
        g_string_append(out, words);
    }
}

void sanitizer_shorten_report(const char *source, GString *errors)
{
    enum { SHOWN_FRAMES = 6 };
    const char *found = g_strrstr(errors->str, "==ERROR: AddressSanitizer: ");
    if (found == NULL || source == NULL) {
        return;
    }
    /* The first stack is that of the fault. Those after it say where the memory came from. */
    const char *stack = strstr(found, " #0 ");
    const char *end = stack == NULL ? NULL : strstr(stack, "\n\n");
    g_autofree char *report =
        end == NULL ? g_strdup(found) : g_strndup(found, (gsize)(end - found));
    while (found > errors->str && strchr("=\n0123456789", found[-1]) != NULL) {
        found--;
    }
    const char *rule = strstr(found, "==");
    g_string_truncate(errors, (gsize)(rule - errors->str));
    g_string_replace(errors, "AddressSanitizer:DEADLYSIGNAL\n", "", 0);

    g_autofree char *copy = g_regex_escape_string(source, -1);
    g_autofree char *frame = g_strdup_printf(" in ([^(\n]+?)(?:\\(.*)? (?:/.*/)?(%s:\\d+)", copy);
    add_matches(errors, report, "AddressSanitizer: .*?(?= on |:| \\(|$)", "\\0", 1);
    add_matches(errors, report, "^(READ|WRITE) of size \\d+", ", in a \\0", 1);
    add_matches(errors, report, frame, "\n    at \\1 (\\2)", SHOWN_FRAMES);
    g_string_append_c(errors, '\n');
}
