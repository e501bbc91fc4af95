/* Finds the class that a Java file is named after, and the one to start. */
#include "language.h"

#include <string.h>

typedef struct {
    Outline outline;
    GString *package; /* with its final dot */
    GString *path;    /* a '$' for each open brace, followed by its class's name if it has one */
    char *coming;     /* the class whose brace is the next to open */
    int rank;         /* of the best main so far */
} JavaReader;

/* Of several mains, one with arguments counts, then that of the public class, then the first. */
static void weigh_main(JavaReader *reader, bool has_arguments)
{
    const char *class = reader->path->str + 1;
    const int rank = (has_arguments ? 3 : 1) + (g_strcmp0(class, reader->outline.stem) == 0);
    if (rank > reader->rank) {
        reader->rank = rank;
        g_free(reader->outline.start_class);
        reader->outline.start_class = g_strdup(class);
    }
}

static void read_java_token(JavaReader *reader, const GMatchInfo *match)
{
    enum { WHOLE, PACKAGE, PUBLIC, CLASS };
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const guint last_part = g_strv_length(parts) - 1;
    Outline *outline = &reader->outline;
    GString *path = reader->path;
    if (last_part == PACKAGE) {
        int end = 0;
        g_match_info_fetch_pos(match, WHOLE, NULL, &end);
        outline->imports_at = (size_t)end;
        g_string_printf(reader->package, "%s.", parts[PACKAGE]);
    } else if (last_part == CLASS) {
        g_free(reader->coming);
        reader->coming = g_strdup(parts[CLASS]);
        if (*parts[PUBLIC] != '\0' && path->len == 0 && outline->stem == NULL) {
            outline->stem = g_strdup(parts[CLASS]);
        }
    } else if (*parts[WHOLE] == '{') {
        g_string_append_printf(path, "$%s", reader->coming == NULL ? "" : reader->coming);
        g_clear_pointer(&reader->coming, g_free);
    } else if (*parts[WHOLE] == '}' && path->len > 0) {
        g_string_truncate(path, (size_t)(strrchr(path->str, '$') - path->str));
    } else if (*parts[WHOLE] == 'v' && path->len == 0) {
        /* Since Java 25 a main needs no class, and is then in one that is named after the file. */
        g_free(outline->stem);
        g_free(outline->start_class);
        outline->stem = g_strdup("Main");
        outline->start_class = g_strdup("Main");
    } else if (path->len > 0) {
        weigh_main(reader, !g_str_has_suffix(parts[WHOLE], ")"));
    }
}

Outline java_outline(const char *code, bool is_called)
{
    static const char pattern[] =
        "[{}]|\\bvoid\\s+main\\s*\\(\\s*\\)?|\\bpackage\\s+([^\\s;]+)\\s*;|"
        "\\b(public\\s+(?:\\w+\\s+)*?)?"
        "(?:class|interface|enum|record)\\s+([\\w\\x80-\\xff]+)";
    g_autoptr(GString) package = g_string_new(NULL);
    g_autoptr(GString) path = g_string_new(NULL);
    JavaReader reader = {.package = package, .path = path};
    g_autoptr(GRegex) tokens = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(tokens, code, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        read_java_token(&reader, match);
    }
    g_free(reader.coming);
    g_autofree char *with_main = reader.outline.start_class;
    const char *start = is_called ? "Solution" : with_main;
    reader.outline.start_class = start == NULL ? NULL : g_strconcat(package->str, start, NULL);
    reader.outline.lack =
        start == NULL ? "no class has a 'public static void main(String[] args)'" : NULL;
    return reader.outline;
}
