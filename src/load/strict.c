/* The problem setter's validator. A file is in the judge's exact form when it is, byte for byte,
 * what its own scenario formats to. */
#include "scenario_scan.h"

#include <string.h>

static Phrase describe_place(const char *text)
{
    switch (text[0]) {
    case '\0':
        return (Phrase){"the end of the file"};
    case '\n':
        return (Phrase){"the end of the line"};
    case ' ':
        return (Phrase){"a space"};
    default:
        return quoted(text, strcspn(text, " \n"));
    }
}

static bool is_exact_form(const Text *text, const Scenario *scenario, Diagnostic *error)
{
    Buffer exact = {0};
    scenario->puzzle->format(scenario, &exact);
    const char *shown = text->shown.data;
    size_t at = 0;
    while (shown[at] != '\0' && shown[at] == exact.data[at]) {
        at++;
    }
    const bool same = shown[at] == exact.data[at];
    if (!same) {
        /* Up to here the text is ASCII, so the offset holds for its plain form too. */
        diagnose(error, at, "the judge's exact form has %s here, not %s",
                 describe_place(exact.data + at).text, describe_place(shown + at).text);
        if (shown[at] == '#' && at == 0) {
            diagnostic_hint(error, "a judge's input has no comments or settings; use --rule");
        }
    }
    buffer_free(&exact);
    return same;
}

bool strict_check(const Text *text, const Case *loaded, size_t begin, Diagnostic *error)
{
    if (loaded->number > 1) {
        return diagnose(error, begin, "a judge's input holds one case, but another begins here");
    }
    if (text->recoded != NULL) {
        diagnose(error, 0,
                 "the judge's exact form is ASCII with LF line ends, but this file has %s",
                 text->recoded);
        return diagnostic_hint(error, "save it again as ASCII, with Unix line ends");
    }
    /* Whatever earns a note (a tie, a loop, a repair) is something the statement rules out. */
    if (loaded->notes.count > 0) {
        const Diagnostic *note = &loaded->notes.items[0];
        return diagnose(error, note->offset == NOWHERE ? begin : note->offset,
                        "not allowed by --strict: %s", note->message);
    }
    return is_exact_form(text, &loaded->scenario, error);
}
