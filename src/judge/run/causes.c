#include "causes.h"

#define NO_BREAK_SPACE "\\xC2\\xA0"
#define VOID_MAIN "\\bvoid\\s+main\\b"

static const char void_main[] = "Its main is void, but a judge needs 'int main' that returns 0.";

typedef struct {
    unsigned kind;    /* 0 for one that any language may have */
    const char *code; /* patterns for what the code holds, and for what is said of it */
    const char *said; /* NULL for an exit status that no sanitizer has set */
    const char *sentence;
} Cause;

static const Cause causes[] = {
    {CAUSE_NO_BREAK_SPACE, NO_BREAK_SPACE, NO_BREAK_SPACE "|(?i:U\\+00A0|u00a0|u\\{a0\\})|\\\\302",
     "It has no-break spaces, as code from a web page often does: make them plain spaces."},
    {CAUSE_NOT_UTF8, "", "unmappable character|valid UTF-8|'utf-8' codec can't decode",
     "It is not UTF-8, which its compiler expects: save it again as UTF-8."},
    {0, "\\A(?!.*(?i:input|stdin|argf|\\b(?:main|gets|open)\\b|\\bread)).*\\b{function}\\s*\\(", "",
     "It has only the function: copy the judge's template too, whose main reads and prints."},
    {CAUSE_PYTHON_2, "",
     "Missing parentheses in call to|name '(raw_input|xrange)' is not defined|"
     "no attribute '(maxint|iteritems|itervalues|has_key)'|No module named 'Queue'",
     "It may be Python 2, but is run as Python 3."},
    {CAUSE_PYTHON_2, "[^/]/[^/]", "indices must be integers.*not '?float|'float' object cannot be",
     "It may be Python 2, where / rounds down: in Python 3, write // for that."},
    {CAUSE_VISUAL_STUDIO, "\\bscanf_s\\b", "scanf_s\\S+( was not|$)|undeclared identifier 'scanf_s",
     "It calls scanf_s, which only Visual Studio has: call scanf."},
    {CAUSE_VISUAL_STUDIO, "", "(pch|stdafx)\\.h(: No such|' file not found)",
     "It includes Visual Studio's pch.h or stdafx.h, which no judge has: remove that line."},
    {CAUSE_VISUAL_STUDIO, "", "conio\\.h(: No such|' file not found)",
     "It includes conio.h, which only Windows has: remove that line, and calls such as getch."},
    {CAUSE_VISUAL_STUDIO, VOID_MAIN, "main\\S+ must return", void_main},
    {CAUSE_VISUAL_STUDIO, VOID_MAIN, NULL, void_main},
};

static bool holds(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_MULTILINE, 0);
}

uint32_t causes_suspected(unsigned of_language, const char *code, const Judging *judging)
{
    uint32_t suspects = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        g_autoptr(GString) pattern = g_string_new(causes[i].code);
        g_string_replace(pattern, "{function}",
                         judging->function == NULL ? "(*FAIL)" : judging->function, 1);
        if ((causes[i].kind & ~of_language) == 0 && holds(code, pattern->str)) {
            suspects |= 1U << i;
        }
    }
    return suspects;
}

const char *cause_among(uint32_t suspects, const Attempt *attempt)
{
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if ((suspects & 1U << i) != 0 &&
            (causes[i].said != NULL
                 ? holds(attempt->errors, causes[i].said)
                 : attempt->exit_status != 0 && !holds(attempt->errors, "Sanitizer"))) {
            return causes[i].sentence;
        }
    }
    return NULL;
}
