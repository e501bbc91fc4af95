/* Marks that may stand anywhere on a line. */
#include "unwrap.h"

#include "serpentine/core/memory.h"

#include <string.h>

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
    const bool breaks = is_among(name, length, breaking_tags, COUNT_OF(breaking_tags));
    if (*end == '>' && (breaks || is_among(name, length, inline_tags, COUNT_OF(inline_tags)))) {
        memset(at, ' ', (size_t)(end - at));
        *end = breaks ? '\n' : ' ';
        return end;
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
        *line == '#' ? is_letter(line[strspn(line, "# ")]) : comment_mark_length(line) > 0;
    return is_comment ? line + strcspn(line, "\n") : line;
}

void markup_blank(const Page *page)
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
            at = blank_tag(at);
        } else if (*at == '"' || *at == '`') {
            at = blank_quotes(line, at, *at == '"' ? &quotes : &backticks);
        } else if (*at == '&' && strncmp(at, no_break_space, strlen(no_break_space)) == 0) {
            memset(at, ' ', strlen(no_break_space));
        } else if (*at == '\\' && (at[1] == '*' || at[1] == '#')) {
            *at = ' ';
        } else {
            at++;
        }
    }
}
