#include "unwrap.h"

#include "labels.h"

#include <string.h>

/* A mark stands before any that it begins with. */
static const char *const openers[] = {"/**", "/*", "<!--", "'''", "(*", "{-", "--[[", "[code]"};
static const char *const closers[] = {"**/", "*/", "-->", "'''", "*)", "-}", "]]", "[/code]"};

static char *skip_spaces(char *at)
{
    while (*at == ' ') {
        at++;
    }
    return at;
}

static char *line_end(char *at)
{
    while (*at != '\n' && *at != '\0') {
        at++;
    }
    return at;
}

static char *next_line(char *at)
{
    char *end = line_end(at);
    return *end == '\n' ? end + 1 : end;
}

static void blank(char *from, const char *to)
{
    for (; from < to; from++) {
        *from = ' ';
    }
}

static char *skip_quoting(char *at)
{
    while (*at == ' ' || *at == '>' || (*at == '|' && is_word_end(at[1]))) {
        at++;
    }
    return at;
}

static char *skip_opener(char *at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(openers); i++) {
        if (at[0] == openers[i][0] && strncmp(at, openers[i], strlen(openers[i])) == 0) {
            return skip_spaces(at + strlen(openers[i]));
        }
    }
    return at;
}

/* Where the mark that ends a line begins, or NULL. */
static char *find_closer(char *line, bool is_in_lua)
{
    char *end = line_end(line);
    while (end > line && end[-1] == ' ') {
        end--;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(closers) && end > line + 1 && g_ascii_ispunct(end[-1]);
         i++) {
        const size_t size = strlen(closers[i]);
        /* Brackets are a matrix's, unless only a comment can have opened them. */
        const bool is_data =
            closers[i][0] == ']' && (!is_in_lua || memchr(line, '[', (size_t)(end - line)) != NULL);
        if (!is_data && size <= (size_t)(end - line) && memcmp(end - size, closers[i], size) == 0) {
            return end - size;
        }
    }
    return NULL;
}

/* A star is also a cell. It is a margin only if every line of a C comment begins with one, which
 * a scenario's first line never does. */
static void blank_star_margin(char *first, const char *end)
{
    for (char *line = first; line < end; line = next_line(line)) {
        const char *mark = skip_spaces(line);
        if (mark < end && *mark != '*' && *mark != '\n') {
            return;
        }
    }
    for (char *line = first; line < end; line = next_line(line)) {
        char *mark = skip_spaces(line);
        if (mark < end && *mark == '*') {
            *mark = ' ';
        }
    }
}

/* What the lines above have shown. */
typedef struct {
    char *star_comment;  /* the second line of the C comment that is open, or NULL */
    char *unmarked_line; /* the last line that is not blank, if it has no margin */
    bool after_blank;
    bool is_in_lua; /* the comment that is open began with --[[ */
} Margins;

/* Numbers that are marked when the data above them is not were struck out, or mistyped. */
static bool is_singled_out(const Page *page, Margins *margins, char *content, bool is_quoted)
{
    if (margins->unmarked_line == NULL ||
        (!is_digit(*content) && (!is_quoted || *content != '\n'))) {
        return false;
    }
    /* A blank line may part a plain case from a quoted one. */
    char *below = next_line(content);
    if (is_quoted && (margins->after_blank || *content == '\n') &&
        skip_quoting(below) > skip_spaces(below)) {
        return false;
    }
    const Line above = line_at(page, (size_t)(margins->unmarked_line - page->text));
    margins->unmarked_line = NULL; /* it may be long, so it is looked at only once */
    return above.kind == LINE_TILES || line_could_open(page, above);
}

static void blank_block_marks(Margins *margins, char *mark, char *content)
{
    const bool opens = content > mark;
    if (opens) {
        margins->star_comment = *mark == '/' ? next_line(mark) : NULL;
        margins->is_in_lua = *mark == '-';
    }
    char *closer = *content == '#' && !opens ? NULL : find_closer(content, margins->is_in_lua);
    const bool is_alone = closer == content || (opens && content == line_end(content));
    blank(mark, content);
    if (closer != NULL) {
        if (margins->star_comment != NULL) {
            blank_star_margin(margins->star_comment, closer);
        }
        margins->star_comment = NULL;
        margins->is_in_lua = false;
        blank(closer, line_end(closer));
    }
    /* A mark on a line of its own still parts what is inside from what is not. */
    if (is_alone) {
        memset(mark, '/', 2);
    }
}

static void blank_margins(const Page *page)
{
    Margins margins = {0};
    for (char *line = page->text; *line != '\0' && !progress_is_cancelled(page->progress);
         line = next_line(line)) {
        char *mark = skip_quoting(line);
        char *content = skip_opener(mark);
        const bool is_quoted = mark > skip_spaces(line);
        const bool is_marked = is_quoted || content > mark;
        if (is_marked && is_singled_out(page, &margins, content, is_quoted)) {
            continue;
        }
        margins.after_blank = *mark == '\n';
        if (!margins.after_blank) {
            margins.unmarked_line = is_marked ? NULL : line;
        }
        blank(line, mark);
        blank_block_marks(&margins, mark, content);
    }
}

enum { FENCE_LENGTH = 3 };

static const char *const breaking_tags[] = {"br", "p",  "div", "pre", "li", "tr", "td",     "th",
                                            "h1", "h2", "h3",  "h4",  "h5", "h6", "section"};
static const char *const inline_tags[] = {"code", "span", "strong", "b",   "em",
                                          "i",    "tt",   "var",    "samp"};

/* A run of quotes or backticks that is waiting for its like. */
typedef struct {
    char *at;
    size_t length;
} Quote;

static bool is_among(const char *name, size_t length, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (same_word(name, length, names[i])) {
            return true;
        }
    }
    return false;
}

static char *blank_tag(char *at)
{
    const char *name = at + (at[1] == '/' ? 2 : 1);
    const size_t length = strcspn(name, " /<>\n");
    char *end = at + 1 + strcspn(at + 1, "<>\n");
    const bool breaks = is_among(name, length, breaking_tags, G_N_ELEMENTS(breaking_tags));
    if (*end == '>' && (breaks || is_among(name, length, inline_tags, G_N_ELEMENTS(inline_tags)))) {
        memset(at, ' ', (size_t)(end - at));
        *end = breaks ? '\n' : ' ';
        return end;
    }
    return at + 1;
}

/* <<~"EOS" at the end of a line opens a string in Ruby, Perl and the shell. */
static char *blank_heredoc(char *at)
{
    char *name = at + 2 + strspn(at + 2, "~-\"'");
    char *end = name;
    while (g_ascii_isupper(*end) || *end == '_') {
        end++;
    }
    const bool has_name = end > name;
    end += strspn(end, "\"' ");
    if (has_name && *end == '\n') {
        blank(at, end);
    }
    return at + 1;
}

/* "```text" at the start of a line is a fence, but "```4 3" is a quote. */
static bool is_fence(const char *line, const char *at, size_t length)
{
    return at == line && *at == '`' && length >= FENCE_LENGTH &&
           !is_digit(at[length + strspn(at + length, " ")]);
}

/* A quote without its pair may be a typing mistake, so it stays. */
static char *blank_quotes(const char *line, char *at, Quote *open)
{
    const size_t length = strspn(at, *at == '`' ? "`" : "\"");
    if (open->at != NULL && open->length == length) {
        memset(open->at, ' ', length);
        memset(at, ' ', length);
        *open = (Quote){0};
    } else if (length > open->length && !is_fence(line, at, length)) {
        *open = (Quote){at, length};
    }
    return at + length;
}

/* Passes a line's indentation, and all of a comment, which may be a title. */
static char *skip_comment(char *line)
{
    line += strspn(line, " ");
    const bool is_comment =
        *line == '#' ? g_ascii_isalpha(line[strspn(line, "# ")]) : comment_mark_length(line) > 0;
    return is_comment ? line + strcspn(line, "\n") : line;
}

/* Marks that may stand anywhere on a line: HTML, escapes and pairs of quotes. */
static void blank_markup(const Page *page)
{
    static const char no_break_space[] = "&nbsp;";
    Quote quotes = {0};
    Quote backticks = {0};
    char *line = skip_comment(page->text);
    for (char *at = line; *at != '\0';) {
        if (*at == '\n') {
            line = skip_comment(at + 1);
            at = line;
        } else if (*at == '<') {
            at = at[1] == '<' ? blank_heredoc(at) : blank_tag(at);
        } else if (*at == '"' || *at == '`') {
            at = blank_quotes(line, at, *at == '"' ? &quotes : &backticks);
        } else if (*at == '&' && strncmp(at, no_break_space, strlen(no_break_space)) == 0) {
            memset(at, ' ', strlen(no_break_space));
        } else if (*at == '\\' && (at[1] == '*' || at[1] == '#')) {
            *at = ' ';
        } else if (*at == '\\' && at[1] == 'n' && is_word_end(at[2])) {
            memset(at, ' ', 2);
        } else {
            at++;
        }
    }
}

/* "4 3  // the size" */
static void blank_remarks(const Page *page)
{
    for (char *line = page->text; *line != '\0'; line = next_line(line)) {
        char *first = skip_spaces(line);
        if (*first == '#' || (!is_digit(*first) && !page->is_tile[(unsigned char)*first])) {
            continue;
        }
        for (char *at = first + strcspn(first, "/#\n"); *at == '/' || *at == '#';
             at += 1 + strcspn(at + 1, "/#\n")) {
            char *word = skip_spaces(at + 1);
            if (at[-1] == ' ' && (*at == '/' ? at[1] == '/'
                                             : g_ascii_isalpha(word[0]) &&
                                                   g_ascii_isalpha(*skip_spaces(word + 1)))) {
                blank(at, line_end(at));
            }
        }
    }
}

/* No early exit, so that the compiler can count many bytes at a time. */
static size_t count_ink(const char *text)
{
    const size_t length = strlen(text);
    size_t ink = 0;
    for (size_t at = 0; at < length; at++) {
        ink += (text[at] != ' ') & (text[at] != '\n');
    }
    return ink;
}

/* It counts, in a byte, so that the compiler can check many at a time. */
static bool has_only_numbers(const char *text, uint8_t length)
{
    uint8_t count = 0;
    for (size_t at = 0; at < length; at++) {
        const char letter = text[at];
        count += (uint8_t)(is_digit(letter) + (letter == ' ') + (letter == '\n') + (letter == ',') +
                           (letter == ';'));
    }
    return count == length;
}

/* The start of the lines at the end of a text that have nothing but numbers. */
static char *find_numbers_tail(char *text)
{
    enum { BLOCK = 128 };
    char *tail = text + strlen(text);
    while (tail - text >= BLOCK && has_only_numbers(tail - BLOCK, BLOCK)) {
        tail -= BLOCK;
    }
    while (tail > text && has_only_numbers(tail - 1, 1)) {
        tail--;
    }
    return next_line(tail);
}

bool unwrap(const Page *page)
{
    /* That tail may be two million lines, and has no marks, so the text ends there for a while. */
    char *tail = find_numbers_tail(page->text);
    const char first = *tail;
    *tail = '\0';
    const size_t ink = count_ink(page->text);
    /* Looking for a pass's marks is far quicker than the pass. */
    if (strpbrk(page->text, ">|/<'*-[]") != NULL) {
        blank_margins(page);
    }
    if (strpbrk(page->text, "<\"`&\\") != NULL) {
        blank_markup(page);
    }
    labels_set_apart(page);
    if (strpbrk(page->text, "/#") != NULL) {
        blank_remarks(page);
    }
    const bool has_changed = count_ink(page->text) != ink;
    *tail = first;
    return has_changed;
}

/* A '#' is also a wall, so a line that begins with a number tells how many are the margin. */
static size_t count_margin_hashes(char *text)
{
    for (char *line = text; *line != '\0'; line = next_line(line)) {
        char *mark = skip_spaces(line);
        const size_t hashes = strspn(mark, "#");
        if (hashes > 0 && is_digit(*skip_spaces(mark + hashes))) {
            return hashes;
        }
    }
    return 1;
}

bool unwrap_comments(const Page *page)
{
    const size_t ink = count_ink(page->text);
    const size_t hashes = count_margin_hashes(page->text);
    for (char *line = page->text; *line != '\0'; line = next_line(line)) {
        line += strspn(line, "\n");
        char *mark = skip_spaces(line);
        const size_t at = (size_t)(mark - page->text);
        if (*mark != '#') {
            blank(mark, mark + comment_mark_length(mark));
        } else if (strspn(mark, "#") >= hashes &&
                   (label_leads(page, at) || !line_is_setting(page, line_at(page, at)))) {
            blank(mark, mark + hashes);
        }
    }
    if (count_ink(page->text) == ink) {
        return false;
    }
    unwrap(page);
    return true;
}
