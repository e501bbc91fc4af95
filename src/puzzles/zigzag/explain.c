/* What a wrong answer to zigzag claims. */
#include "zigzag.h"

#include "serpentine/core/explanation.h"

/* Counts the output's opening words that are the scenario's throws; `rest` is the word after. */
static size_t count_throws(const Scenario *scenario, const char *output, Span *rest)
{
    size_t count = 0;
    *rest = output_word(output, 0);
    while (count < scenario->move_count && span_length(*rest) == 1 &&
           output[rest->begin] == scenario->moves[count]) {
        count++;
        *rest = output_word(output, rest->end);
    }
    return count;
}

static void explain_count(const Trace *trace, size_t count, Explanation *explanation)
{
    if (count >= trace->count && trace->outcome == OUTCOME_GOAL) {
        explanation_say(explanation, "It goes on for %s after throw %zu finishes the game.",
                        counted((int64_t)(count - trace->count), "throw").text, trace->count);
        return;
    }
    const Cell cell = trace_state(trace, count).pawns[0];
    explanation_say(explanation, "It stops after throw %zu, where the pawn is on %s%s.", count,
                    scenario_cell_name(trace->scenario, cell).text,
                    trace->outcome == OUTCOME_GOAL ? "" : "; the throws never reach the goal");
    explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_CLAIMED});
    explanation->steps = count;
}

void zigzag_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    Span rest;
    const size_t count = count_throws(trace->scenario, output, &rest);
    const Phrase word = quoted(output + rest.begin, span_length(rest));
    const bool gives_up = count == 0 && same_word(output + rest.begin, span_length(rest), "-1") &&
                          span_length(output_word(output, rest.end)) == 0;

    if (span_length(rest) == 0) {
        explain_count(trace, count, explanation);
    } else if (gives_up) {
        explanation_say(explanation, "It says that the throws run out, but throw %zu finishes.",
                        trace->count);
    } else if (count == 0) {
        explanation_say(explanation, "It begins with %s, not with the first throw or a lone -1.",
                        word.text);
    } else if (count >= trace->count) {
        explanation_say(explanation, "It prints %s after throw %zu.", word.text, count);
    } else {
        explanation_say(explanation, "It prints %s for throw %zu, which is a %c.", word.text,
                        count + 1, trace->scenario->moves[count]);
        explanation->steps = count + 1;
    }
}
