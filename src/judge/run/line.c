#include "line.h"

#include "language.h"

#include <string.h>

enum { QUOTED_BYTES = 100, MOST_WARNINGS = 3 };

/* What languages say of a crash, and its plain words, which follow "Line 17". In those, the
 * expression at fault takes the place of the braces if it is known, and \1 is from the pattern. The
 * first that fits counts. */
static const char *const crashes[][2] = {
    {"RecursionError|StackOverflowError|stack-overflow|call stack size|stack level too deep",
     "calls too deep: the recursion never ends, or is deeper than the stack allows"},
    {"IndexError: (?:pop from|index out of range\\n*\\z)|NoSuchElementException\\n(?!.*Scanner)",
     "takes an item that is not there, from an empty queue or after the input has ended"},
    {"IndexError: (\\w+) assignment", "writes {an item} past the end of the \\1"},
    {"IndexError: (\\w+) index", "reads {an item} past the end of the \\1"},
    {"Index (-?\\d+) out of bounds for length (\\d+)",
     "uses index \\1 in {a list}, where the length is \\2"},
    {"the len is (\\d+) but the index is (\\d+)",
     "uses index \\2 in {a list}, where the length is \\1"},
    {"(?:over|under)flow, in a WRITE", "writes {an item} outside its array"},
    {"(?:over|under)flow, in a READ", "reads {an item} outside its array"},
    {"std::out_of_range", "uses an index outside its container"},
    {"use-after-(?:free|return|scope)", "uses memory that was freed, or whose block has ended"},
    {"attempting (?:double-)?free", "frees memory that is not allocated"},
    {"Sanitizer: (?:SEGV|BUS)", "uses a bad pointer, or an index far outside its array"},
    {"KeyError: (.*)", "looks up {an item}, but there is no key \\1"},
    {"ZeroDivisionError|by zero|Sanitizer: FPE", "divides by zero"},
    {"(?:NameError: name '|ReferenceError: )(\\w+)'? is not", "uses `\\1`, which is not defined"},
    {"UnboundLocalError: .*?'(\\w+)'", "uses the local variable `\\1` before it has a value"},
    {"EOFError", "reads on after the input has ended"},
    {"int\\(\\) with base 10: ''",
     "finds no number: the input has ended, or a piece of it is empty"},
    {"(?:int\\(\\) with base 10|For input string): (.*)", "takes \\1 for a number"},
    {"values to unpack", "unpacks another number of values than it is given"},
    {"indices must be integers.*not '?(\\w+)",
     "indexes {a list} with a value of type \\1, not a number"},
    {"TypeError: .*(?:of|between instances of|for \\S+:) '(\\w+)' and '(\\w+)'",
     "mixes values of types \\1 and \\2 in {one expression}"},
    {"NullPointerException|'NoneType' object|propert\\w+ .*of (?:undefined|null)|nil:NilClass",
     "uses a value that is missing, such as a row outside the board or a result never returned"},
    {"(?:Error|Exception)\\b[^:\\n]*: (.+)", "fails: \\1"},
    {"", "is where it crashes"},
};

/* The groups of the first match, or NULL. The caller frees them. */
static char **groups_of(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

/* The source's lines that a trace of calls goes through, the innermost first. Python alone writes
 * `", line`, and lists them the other way round. */
static GArray *calls_in(const Program *program, const char *errors)
{
    g_autofree char *copy = g_regex_escape_string(program->copy, -1);
    g_autofree char *pattern = g_strconcat(copy, "(:|\", line )(\\d+)", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GArray *calls = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (g_regex_match(regex, errors, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        const size_t number = (size_t)g_ascii_strtoull(groups[2], NULL, 10);
        if (number >= 1 && number <= g_strv_length(program->lines)) {
            g_array_insert_val(calls, *groups[1] == ':' ? calls->len : 0, number);
        }
    }
    return calls;
}

static CodeLine code_line(const Program *program, size_t number, const char *words)
{
    CodeLine line = {.number = number};
    g_autofree char *text =
        g_strdelimit(g_strstrip(g_strdup(program->lines[number - 1])), "\t", ' ');
    g_autofree char *code = utf8_visible_copy(text);
    g_autofree char *safe_words = utf8_visible_copy(words);
    format_into(line.code, QUOTED_BYTES, "%s", code);
    g_strlcat(line.code, strlen(code) >= QUOTED_BYTES ? "…" : "", sizeof line.code);
    format_into(line.sentence, sizeof line.sentence, "Line %zu %s.", number, safe_words);
    return line;
}

/* What Python underlines in the innermost call, or else the line's only indexed name, if nothing
 * else on it reaches into memory; or NULL. */
static char *expression_at_fault(const char *line, const char *errors)
{
    g_auto(GStrv) marked = groups_of(errors, "^( {4}[ -~]+).*\n( +)([~^]+)\n\\w.*\n*\\z");
    if (marked != NULL && strlen(marked[2]) + strlen(marked[3]) <= strlen(marked[1])) {
        return g_strndup(marked[1] + strlen(marked[2]), strlen(marked[3]));
    }
    g_auto(GStrv) indexed = groups_of(line, "^[^[]*?([\\w.]+(\\[(?:[^][]|(?2))*\\])+)[^[]*$");
    const bool has_others =
        text_holds(line, "->|(?:^|[=(,])\\s*\\*|\\.(?:get|set|at|charAt|front|back|top)\\(");
    return indexed == NULL || has_others ? NULL : g_strdup(indexed[1]);
}

CodeLine line_of_crash(const Program *program, const char *errors)
{
    /* Python first tells of any exception that was being handled. */
    const char *last = g_strrstr(errors, "Traceback (most recent call last)");
    errors = last == NULL ? errors : last;
    g_autoptr(GArray) calls = calls_in(program, errors);
    if (calls->len == 0) {
        return (CodeLine){0};
    }
    const size_t number = g_array_index(calls, size_t, 0);
    size_t kind = 0;
    g_auto(GStrv) groups = NULL;
    while ((groups = groups_of(errors, crashes[kind][0])) == NULL) {
        kind++;
    }
    g_autofree char *expression = expression_at_fault(program->lines[number - 1], errors);
    g_autofree char *thing = expression == NULL ? NULL : g_strconcat("`", expression, "`", NULL);
    g_auto(GStrv) parts = g_strsplit_set(crashes[kind][1], "{}", -1);
    g_autoptr(GString) words = g_string_new(parts[0]);
    if (parts[1] != NULL) {
        g_string_append(g_string_append(words, thing != NULL ? thing : parts[1]), parts[2]);
    }
    for (guint i = 1; groups[i] != NULL; i++) {
        g_string_replace(words, (char[]){'\\', (char)('0' + i), '\0'}, groups[i], 1);
    }
    return code_line(program, number, words->str);
}

/* The innermost loop of a kind round a line, going by the indentation; or 0. */
static size_t loop_round(const Program *program, size_t number, const char *loop)
{
    for (size_t inner = SIZE_MAX; number > 0 && inner > 0; number--) {
        const char *line = program->lines[number - 1];
        const size_t indent = strspn(line, " \t");
        if (indent < inner && text_holds(line, "^\\s*\\w")) {
            if (text_holds(line, loop)) {
                return number;
            }
            inner = indent;
        }
    }
    return 0;
}

static bool recurses(const GArray *calls)
{
    const size_t *numbers = (const size_t *)calls->data;
    for (guint i = 2; i < calls->len; i++) {
        if (numbers[i] == numbers[1]) {
            return true;
        }
    }
    return false;
}

/* A loop that does not just count is the likeliest to be at fault. */
CodeLine line_of_loop(const Program *program, const char *errors)
{
    static const char *const loops[] = {
        "^\\s*(?:(?:while|do|loop|until)\\b(?!.*--)|for\\s*\\([^;]*;(?:[^<>]*|.*size.*);|"
        "for\\b.* in (?!range\\(|[(\\[\\d]))",
        "^\\s*(?:while|for)\\b"};
    g_autoptr(GArray) calls = calls_in(program, errors);
    if (recurses(calls)) {
        return code_line(program, g_array_index(calls, size_t, 1),
                         "makes the recursion that it was in when it was stopped");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(loops) * calls->len; i++) {
        const size_t loop = loop_round(program, g_array_index(calls, size_t, i % calls->len),
                                       loops[i / calls->len]);
        if (loop != 0) {
            return code_line(program, loop, "begins the loop that it was in when it was stopped");
        }
    }
    return calls->len == 0 ? (CodeLine){0}
                           : code_line(program, g_array_index(calls, size_t, 0),
                                       "is where it was when it was stopped");
}

char *lines_warned_of(const Program *program, const char *errors)
{
    g_autofree char *copy = g_regex_escape_string(program->copy, -1);
    g_autofree char *pattern =
        g_strconcat("^", copy, ":(\\d+):\\d+: warning: (.*) \\[-W(?:" BUG_WARNINGS ")=?\\]", NULL);
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    GString *text = g_string_new(NULL);
    size_t count = 0;
    for (char **line = lines; *line != NULL && count < MOST_WARNINGS; line++) {
        g_auto(GStrv) groups = groups_of(*line, pattern);
        if (groups != NULL) {
            g_string_append_printf(
                text, "%sThe compiler warns of line %s: ", count++ > 0 ? "\n" : "", groups[1]);
            utf8_add_visible(text, groups[2], strlen(groups[2]));
            g_string_append_c(text, '.');
        }
    }
    return g_string_free(text, count == 0);
}
