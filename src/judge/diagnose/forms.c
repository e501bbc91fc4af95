#include "forms.h"

#include <string.h>

#define DIGITS "0123456789"

static const char answer_alone[] = "standard output holds the answer alone; all else can go to "
                                   "standard error";

static const Mistake faults[] = {
    [FORM_LETTER_CASE] = {.id = "letter-case",
                          .text = "prints its answer in the wrong letter case",
                          .rule = "capital and small letters differ"},
    [FORM_SEPARATOR] = {.id = "separator",
                        .text = "separates the parts of its answer wrongly",
                        .rule = "spaces and line breaks stand as in the expected answer, with no "
                                "commas or brackets"},
    [FORM_EXTRA_LINES] = {.id = "extra-lines",
                          .text = "prints debug lines or a prompt beside its answer",
                          .rule = answer_alone},
    [FORM_EXTRA_WORDS] = {.id = "extra-words",
                          .text = "prints a prompt or a label on the line of its answer",
                          .rule = answer_alone},
};

const Mistake *form_fault(OutputForm form)
{
    return &faults[form == FORM_LINES_AFTER ? FORM_EXTRA_LINES : form];
}

static bool same_but_for_case(const char *output, const char *answer, Comparison comparison)
{
    g_autofree char *lower_output = g_ascii_strdown(output, -1);
    g_autofree char *lower_answer = g_ascii_strdown(answer, -1);
    return answers_match(lower_answer, lower_output, comparison, NULL);
}

static bool same_but_for_separators(const char *output, const char *answer)
{
    static const char separators[] = WHITE_SPACE ",;:[]()'\"";
    for (;; output++, answer++) {
        output += strspn(output, separators);
        answer += strspn(answer, separators);
        if (*output != *answer || *output == '\0') {
            return *output == *answer;
        }
    }
}

static bool is_same_line(const char *line, const char *wanted)
{
    return strcmp(line, wanted) == 0;
}

static bool has_letter(const char *begin, const char *end)
{
    while (begin < end && !g_ascii_isalpha(*begin)) {
        begin++;
    }
    return begin < end;
}

/* "Answer: 3", "t3" and "3 throws" hold 3, but "13", "-3" and "2 3" do not. */
static bool holds_among_words(const char *line, const char *wanted)
{
    const char *at = g_strrstr(line, wanted);
    if (at == NULL || is_same_line(line, wanted)) {
        return at != NULL;
    }
    const char *after = at + strlen(wanted);
    const bool stands_apart =
        (at == line ||
         (!(is_digit(*at) ? is_digit(at[-1]) : g_ascii_isalnum(at[-1])) && at[-1] != '-')) &&
        !g_ascii_isalnum(*after);
    return stands_apart && strpbrk(after, DIGITS) == NULL &&
           (has_letter(line, at) || has_letter(after, after + strlen(after)));
}

static char **split_lines(const char *text)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    char **lines = g_strsplit_set(trimmed, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_strchomp(*line);
    }
    return lines;
}

static bool is_labelled_number(const char *line)
{
    const char *number = line + strcspn(line, DIGITS);
    return *number != '\0' && strpbrk(number + strspn(number, DIGITS), DIGITS) == NULL &&
           strpbrk(line, "[({") == NULL;
}

char *lines_like_answer(const char *output, const char *answer)
{
    g_autofree char *alphabet = g_strconcat("-" DIGITS, answer, NULL);
    g_auto(GStrv) lines = split_lines(output);
    GString *alike = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++) {
        if ((**line != '\0' && (*line)[strspn(*line, alphabet)] == '\0') ||
            is_labelled_number(*line)) {
            g_string_append_c(g_string_append(alike, *line), '\n');
        }
    }
    return g_string_free(alike, FALSE);
}

/* The answer must close the output: somewhere among many debug lines, any number can be found. Only
 * a list of numbers, one for each board, may have other lines in between. */
static bool ends_with_lines(const char *output, const char *answer,
                            bool (*holds)(const char *line, const char *wanted))
{
    g_auto(GStrv) lines = split_lines(output);
    g_auto(GStrv) wanted = split_lines(answer);
    const bool may_have_gaps = answer[strspn(answer, "-\n" DIGITS)] == '\0';
    const guint count = g_strv_length(wanted);
    guint left = count;
    for (guint line = g_strv_length(lines); line > 0 && left > 0; line--) {
        if (holds(lines[line - 1], wanted[left - 1])) {
            left--;
        } else if (left == count || !may_have_gaps) {
            return false;
        }
    }
    return count > 0 && left == 0;
}

/* An output in the right form has every other form too. */
static bool output_has_form(const char *output, const char *answer, OutputForm form,
                            Comparison comparison)
{
    if (answers_match(answer, output, comparison, NULL)) {
        return true;
    }
    switch (form) {
    case FORM_LETTER_CASE:
        return same_but_for_case(output, answer, comparison);
    case FORM_SEPARATOR:
        return same_but_for_separators(output, answer);
    case FORM_EXTRA_LINES: {
        g_autofree char *alike = lines_like_answer(output, answer);
        return ends_with_lines(alike, answer, is_same_line);
    }
    case FORM_EXTRA_WORDS:
        return ends_with_lines(output, answer, holds_among_words);
    case FORM_LINES_AFTER:
        return g_str_has_prefix(output, answer);
    default:
        return false;
    }
}

uint32_t forms_of(const char *output, const char *answer, uint32_t among, Comparison comparison)
{
    uint32_t forms = 0;
    for (OutputForm form = FORM_RIGHT; form < FORM_COUNT; form++) {
        if ((among & 1U << form) != 0 && output_has_form(output, answer, form, comparison)) {
            forms |= 1U << form;
        }
    }
    return forms;
}
