#include "labels.h"

#include <string.h>

enum { LONGEST_BRACKET = 40, SHORTEST_SCENARIO = 3 };

enum {
    SAYS_INPUT = 1,
    SAYS_OUTPUT = 2,
    SAYS_RIGHT = 4,  /* "expected" */
    SAYS_THEIRS = 8, /* "your" */
    SAYS_CASE = 16,
    SAYS_ASIDE = 32,
    SAYS_COPY = 64,
    SAYS_NOTHING = 128,
};

typedef struct {
    unsigned meaning;
    const char *const *words;
} Vocabulary;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Vocabulary vocabularies[] = {
    {SAYS_INPUT, WORDS("input", "inputs", "in", "i/p", "stdin", "entrada", "entrée", "eingabe",
                       "Входные", "входные", "Ввод", "入力", "输入", "輸入", "입력")},
    {SAYS_OUTPUT,
     WORDS("output", "outputs", "out", "o/p", "stdout", "salida", "saída", "sortie", "ausgabe",
           "Выходные", "выходные", "Вывод", "出力", "输出", "輸出", "출력")},
    {SAYS_OUTPUT | SAYS_RIGHT, WORDS("expected", "answer", "ans", "期待する", "期待される")},
    {SAYS_RIGHT, WORDS("correct", "jury's")},
    {SAYS_THEIRS, WORDS("your", "my", "mine", "actual", "wrong", "participant's", "program's")},
    {SAYS_CASE, WORDS("sample", "samples", "example", "examples", "test", "case", "exemplo",
                      "ejemplo", "exemple", "beispiel", "例", "样例", "範例", "예제", "예시")},
    {SAYS_ASIDE, WORDS("explanation", "note", "notes", "got", "i get", "i got", "解説", "説明")},
    {SAYS_COPY, WORDS("copy", "content_copy", "save_alt", "コピー", "复制", "복사")},
    {SAYS_NOTHING, WORDS("standard", "and", "for", "the", "is", "here", "first", "second", "third",
                         "data", "result", "txt", "de", "данные", "•", "【", "】", "■")},
};

typedef struct {
    unsigned meanings;
    size_t words_end; /* with a number that is joined to the last word */
    size_t end;       /* after its ornaments and its numbering */
} Label;

void label_index_init(LabelIndex *index)
{
    uint8_t count = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(vocabularies); i++) {
        for (const char *const *word = vocabularies[i].words; *word != NULL; word++, count++) {
            g_assert(count < MAX_LABEL_WORDS);
            uint8_t *first = &index->first[(unsigned char)**word];
            index->words[count].text = *word;
            index->words[count].length = (uint8_t)strlen(*word);
            index->words[count].meaning = (uint8_t)vocabularies[i].meaning;
            index->words[count].next = *first;
            *first = count;
        }
    }
}

/* Inline, unlike g_ascii_tolower: this runs for every line of a file. */
static char lower(char letter)
{
    return (char)(g_ascii_isupper(letter) ? letter - 'A' + 'a' : letter);
}

/* The length of the longest known word that `text` begins with. Adds its meaning. */
static size_t read_word(const LabelIndex *index, const char *text, unsigned *meanings)
{
    size_t longest = 0;
    unsigned meaning = 0;
    for (size_t i = index->first[(unsigned char)lower(*text)]; i != 0; i = index->words[i].next) {
        size_t same = 1;
        while (same < index->words[i].length && lower(text[same]) == index->words[i].text[same]) {
            same++;
        }
        if (same == index->words[i].length && same > longest) {
            longest = same;
            meaning = index->words[i].meaning;
        }
    }
    *meanings |= meaning;
    return longest;
}

/* The marks of headings, lists and emphasis. */
static size_t skip_ornaments(const char *text, size_t at)
{
    while (text[at] == ' ' ||
           (g_ascii_ispunct(text[at]) && strchr(",;#*_`/()[].-=>\"", text[at]) != NULL)) {
        at++;
    }
    return at;
}

/* One number, such as "2" or "1.3". A second would be data. */
static size_t skip_numbering(const char *text, size_t at)
{
    at = skip_ornaments(text, at);
    return is_digit(text[at]) ? skip_ornaments(text, at + strspn(text + at, DIGITS ".-")) : at;
}

/* "Input (from a file)" */
static size_t skip_bracket(const char *text, size_t at)
{
    for (size_t end = at; end < at + LONGEST_BRACKET && text[end] != '\n' && text[end] != '\0';
         end++) {
        if (text[end] == ')') {
            return skip_ornaments(text, end);
        }
    }
    return at;
}

static Label read_label(const Page *page, size_t at)
{
    const char *text = page->text;
    const size_t number_end = skip_digits(text, at);
    const bool is_listed = text[number_end] == '.' || text[number_end] == ')';
    Label label = {.words_end = at, .end = skip_ornaments(text, is_listed ? number_end : at)};
    for (size_t length = read_word(&page->labels, text + label.end, &label.meanings); length > 0;
         length = read_word(&page->labels, text + label.end, &label.meanings)) {
        at = label.end + length;
        label.words_end = skip_digits(text, at);
        label.end = skip_numbering(text, at);
    }
    if (label.meanings != 0 && strncmp(text + label.end - 2, " (", 2) == 0) {
        label.end = skip_bracket(text, label.end);
    }
    return label;
}

static bool says(Label label, unsigned meaning)
{
    return (label.meanings & meaning) != 0;
}

static LineKind kind_of(Label label)
{
    const bool input = says(label, SAYS_INPUT);
    const bool output = says(label, SAYS_OUTPUT);
    if (says(label, SAYS_ASIDE) || (output && says(label, SAYS_THEIRS))) {
        return says(label, SAYS_ASIDE) ? LINE_ASIDE : LINE_PRINTED;
    }
    if (input != output) {
        const LineKind answer = says(label, SAYS_RIGHT) ? LINE_EXPECTED : LINE_OUTPUT;
        return input ? LINE_INPUT : answer;
    }
    if (input || says(label, SAYS_CASE)) {
        return LINE_HEADING;
    }
    /* The caption of a web page's copy button comes along with the sample. */
    return label.meanings == SAYS_COPY ? LINE_BLANK : LINE_PROSE;
}

/* What may follow a label's colon without being data: "Input:-", "**Input:**" */
static size_t skip_colon(const char *text, size_t at)
{
    return text[at] == ':' ? at + 1 + strspn(text + at + 1, "*_- ") : at;
}

LineKind label_kind(const Page *page, Span line)
{
    const Label label = read_label(page, line.begin);
    return skip_colon(page->text, label.end) == line.end ? kind_of(label) : LINE_PROSE;
}

static bool is_label(Label label)
{
    return kind_of(label) != LINE_PROSE && kind_of(label) != LINE_BLANK;
}

bool label_leads(const Page *page, size_t at)
{
    const char *text = page->text;
    const Label label = read_label(page, at);
    return is_label(label) && text[label.end] == ':';
}

/* Ends the line at a label's colon, and returns where the data begins. */
static size_t break_at_colon(char *text, size_t begin, size_t colon)
{
    size_t end = colon + 1;
    const size_t emphasis = strspn(text + begin, "*_");
    if (emphasis > 0 && text[colon - 1] != text[begin] && strspn(text + end, "*_") >= emphasis) {
        end += emphasis;
    }
    end += text[end] == '-' && is_word_end(text[end + 1]) ? 1 : 0;
    memset(text + colon, ' ', end - colon);
    text[colon] = '\n';
    return end;
}

static bool starts_with_data(const Page *page, size_t at)
{
    Span word = {at, at};
    for (size_t i = 0; i < SHORTEST_SCENARIO; i++) {
        word = word_on_line(page->text, word.end);
        if (!word_is_number(page->text, word) && (i < 2 || !page_is_tile(page, word.begin))) {
            return false;
        }
    }
    return true;
}

static bool ends_like_data(const Page *page, Span word)
{
    const size_t last = word.end - 1;
    return span_length(word) == 1 || is_digit(page->text[last]) ||
           strncmp(page->text + last - 1, "]]", 2) == 0 ||
           (page_is_tile(page, last) && page_is_tile(page, word.begin));
}

/* Tiles are ornaments too. Of those, only a bullet and the stars of "**Output**" are a label's. */
static bool could_begin_label(const Page *page, Span word, bool is_first)
{
    const char *text = page->text;
    const char letter = text[word.begin + strspn(text + word.begin, "*_")];
    if (g_ascii_isalpha(letter) || (unsigned char)letter >= 0x80) {
        return true;
    }
    const bool is_row =
        page_is_tile(page, word.begin) &&
        (span_length(word) > 1 || page_is_tile(page, word_on_line(text, word.end).begin));
    return is_first && !is_row;
}

/* The next label on the line, or one that says nothing. */
static Label find_next_label(const Page *page, size_t at)
{
    for (Span word = word_on_line(page->text, at); span_length(word) > 0;
         word = word_on_line(page->text, at)) {
        const Label label =
            could_begin_label(page, word, false) ? read_label(page, word.begin) : (Label){0};
        if (is_label(label)) {
            return label;
        }
        at = label.words_end > word.end ? label.words_end : word.end;
    }
    return (Label){0};
}

/* What the label before, on the same line, leads one to expect. */
typedef enum { AFTER_OTHER, AFTER_INPUT, AFTER_NUMBERED_INPUT } Context;

/* Where an input label without a colon ends, or NOWHERE. A number after "Sample Input" may be the
 * scenario's first; it is the label's own if the output label repeats it. */
static size_t find_bare_input_end(const Page *page, Label label)
{
    const char *text = page->text;
    if (kind_of(label) != LINE_INPUT || !starts_with_data(page, label.words_end)) {
        return NOWHERE;
    }
    if (!says(label, SAYS_CASE) || is_digit(text[label.words_end - 1])) {
        return label.words_end;
    }
    const Label output = find_next_label(page, label.words_end);
    if (!says(output, SAYS_OUTPUT)) {
        return NOWHERE;
    }
    const Span number = word_on_line(text, label.words_end);
    const Span echo = word_on_line(text, output.words_end);
    const bool is_repeated = span_length(number) == span_length(echo) &&
                             memcmp(text + number.begin, text + echo.begin, span_length(echo)) == 0;
    return is_repeated ? number.end : label.words_end;
}

/* Returns where the data after the label begins, or NOWHERE if it is not one that leads data. */
static size_t break_after_label(const Page *page, size_t begin, Label label, Context *context)
{
    if (!is_label(label)) {
        return NOWHERE;
    }
    const Context after_this = kind_of(label) == LINE_INPUT ? AFTER_INPUT : AFTER_OTHER;
    if (page->text[label.end] == ':') {
        *context = after_this;
        return break_at_colon(page->text, begin, label.end);
    }
    size_t end = label.words_end;
    if (*context == AFTER_OTHER || after_this == AFTER_INPUT) {
        end = find_bare_input_end(page, label);
    } else if (*context == AFTER_NUMBERED_INPUT) {
        end = word_on_line(page->text, end).end;
    }
    if (end == NOWHERE || page->text[end] != ' ') {
        return NOWHERE;
    }
    *context =
        after_this == AFTER_INPUT && end > label.words_end ? AFTER_NUMBERED_INPUT : after_this;
    page->text[end] = '\n';
    return end + 1;
}

/* Returns the end of the line that starts at `at`, as it was. */
static size_t set_apart_on_line(const Page *page, size_t at)
{
    bool is_first = true; /* on what is now a line of its own */
    bool after_data = false;
    Context context = AFTER_OTHER;
    Span word = word_on_line(page->text, at);
    for (; span_length(word) > 0; word = word_on_line(page->text, at)) {
        const bool may_begin = (is_first || after_data) && could_begin_label(page, word, is_first);
        const Label label = may_begin ? read_label(page, word.begin) : (Label){0};
        at = break_after_label(page, word.begin, label, &context);
        if (at == NOWHERE) {
            at = label.words_end > word.end ? label.words_end : word.end;
            after_data = ends_like_data(page, word);
            is_first = false;
            continue;
        }
        if (!is_first) {
            page->text[word.begin - 1] = '\n';
        }
        is_first = true;
    }
    return word.end;
}

void labels_set_apart(const Page *page)
{
    const char *text = page->text;
    for (size_t at = strspn(text, " \n"); text[at] != '\0'; at += strspn(text + at, " \n")) {
        /* "# input: my board" is a mistaken setting. */
        const bool is_comment = comment_mark_length(text + at) > 0;
        at = is_comment ? at + strcspn(text + at, "\n") : set_apart_on_line(page, at);
    }
}
