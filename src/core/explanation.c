#include "serpentine/core/explanation.h"

#include <string.h>

Span output_word(const char *output, size_t at)
{
    const size_t begin = at + strspn(output + at, WHITE_SPACE);
    return (Span){begin, begin + strcspn(output + begin, WHITE_SPACE)};
}

void explanation_init(Explanation *explanation, const Trace *trace, const char *output)
{
    *explanation = (Explanation){.steps = trace->count};
    Solution solution = solution_of(trace->scenario);
    if (solution.answer == NULL) {
        explanation_say(explanation, "This case has no answer: a pawn jumps for ever.");
    } else if (span_length(output_word(output, 0)) == 0) {
        explanation_say(explanation, "It prints nothing.");
    } else if (same_but_for_spacing(solution.answer, output)) {
        explanation_say(explanation, "Spacing aside, it prints what the rules give.");
    } else {
        trace->scenario->puzzle->explain(trace, output, explanation);
    }
    solution_free(&solution);
}

void explanation_free(Explanation *explanation)
{
    g_free(explanation->marks);
    *explanation = (Explanation){0};
}

void explanation_say(Explanation *explanation, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list_into(explanation->sentence, sizeof explanation->sentence, format, arguments);
    va_end(arguments);
}

void explanation_mark(Explanation *explanation, CellMark mark)
{
    if (explanation->mark_count == explanation->mark_capacity) {
        explanation->mark_capacity = 2 * explanation->mark_capacity + 1;
        explanation->marks = g_renew(CellMark, explanation->marks, explanation->mark_capacity);
    }
    explanation->marks[explanation->mark_count++] = mark;
}
