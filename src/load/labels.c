/* A label is a line, or the part of one before a colon, made only of the words that judges put
 * above their samples. So "Sample Input 1" is one, and "Input Format" is prose. */
#include "lines.h"

#include "serpentine/core/memory.h"

#include <string.h>

enum {
    SAYS_FILLER = 1,
    SAYS_CASE = 2,
    SAYS_INPUT = 4,
    SAYS_OUTPUT = 8,
    SAYS_OTHERS = 16,
    SAYS_ASIDE = 32,
    SAYS_COPY = 64
};

typedef struct {
    const char *word;
    unsigned meaning;
} Term;

/* A word stands before any that it begins with. */
static const Term terms[] = {
    {"inputs", SAYS_INPUT},   {"input", SAYS_INPUT},     {"stdin", SAYS_INPUT},
    {"入力", SAYS_INPUT},     {"输入", SAYS_INPUT},      {"입력", SAYS_INPUT},
    {"outputs", SAYS_OUTPUT}, {"output", SAYS_OUTPUT},   {"stdout", SAYS_OUTPUT},
    {"answer", SAYS_OUTPUT},  {"expected", SAYS_OUTPUT}, {"出力", SAYS_OUTPUT},
    {"输出", SAYS_OUTPUT},    {"출력", SAYS_OUTPUT},     {"samples", SAYS_CASE},
    {"sample", SAYS_CASE},    {"examples", SAYS_CASE},   {"example", SAYS_CASE},
    {"test", SAYS_CASE},      {"case", SAYS_CASE},       {"例", SAYS_CASE},
    {"样例", SAYS_CASE},      {"예제", SAYS_CASE},       {"your", SAYS_OTHERS},
    {"my", SAYS_OTHERS},      {"actual", SAYS_OTHERS},   {"explanation", SAYS_ASIDE},
    {"notes", SAYS_ASIDE},    {"note", SAYS_ASIDE},      {"解説", SAYS_ASIDE},
    {"copy", SAYS_COPY},      {"correct", SAYS_FILLER},  {"standard", SAYS_FILLER},
    {"and", SAYS_FILLER},     {"for", SAYS_FILLER},      {"期待する", SAYS_FILLER},
};

/* Numbering, and the marks of Markdown headings and emphasis. */
static const char ornaments[] = "0123456789 ,;#*_`/()[].-=\"";

static const Term *term_at(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        if (lower_case(text[0]) == terms[i].word[0] &&
            same_word(text, strlen(terms[i].word), terms[i].word)) {
            return &terms[i];
        }
    }
    return NULL;
}

static LineKind label_kind(unsigned meanings)
{
    const bool input = (meanings & SAYS_INPUT) != 0;
    const bool output = (meanings & SAYS_OUTPUT) != 0;
    if ((meanings & SAYS_ASIDE) != 0 || (output && (meanings & SAYS_OTHERS) != 0)) {
        return LINE_ASIDE;
    }
    if (input != output) {
        return input ? LINE_INPUT : LINE_OUTPUT;
    }
    if (input || (meanings & SAYS_CASE) != 0) {
        return LINE_HEADING;
    }
    /* The caption of a web page's copy button comes along with the sample. */
    return meanings == SAYS_COPY ? LINE_BLANK : LINE_PROSE;
}

bool label_read(const char *text, Line *line)
{
    unsigned meanings = 0;
    size_t at = line->begin + strspn(text + line->begin, ornaments);
    for (const Term *term = term_at(text + at); term != NULL; term = term_at(text + at)) {
        meanings |= term->meaning;
        at += strlen(term->word);
        at += strspn(text + at, ornaments);
    }
    const LineKind kind = label_kind(meanings);
    if (kind == LINE_PROSE || (at != line->end && text[at] != ':')) {
        return false;
    }
    const size_t rest = at == line->end ? at : at + 1 + strspn(text + at + 1, "*_ ");
    if (rest != line->end) {
        /* "# input: my board" is a mistaken setting. */
        if (text[line->begin] == '#' || kind == LINE_BLANK) {
            return false;
        }
        const bool closes_emphasis = text[line->begin] == '*' || text[line->begin] == '_';
        line->next = closes_emphasis ? at + 1 + strspn(text + at + 1, "*_") : at + 1;
    }
    line->kind = kind;
    return true;
}
