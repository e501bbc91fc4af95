/* What a wrong answer to race claims. */
#include "race.h"

#include "serpentine/core/explanation.h"

#include <string.h>

enum { MAX_DIGITS = 9 };

/* Reads "B 24", or "B24", with nothing after it. */
static bool read_claim(const Scenario *scenario, const char *output, CellMark *claim)
{
    const size_t name = output_word(output, 0).begin;
    const Span number = output_word(output, name + 1);
    const size_t length = span_length(number);
    *claim = (CellMark){.kind = CELL_CLAIMED, .pawn = output[name] - pawn_letter(0)};
    if (claim->pawn < 0 || claim->pawn >= scenario->pawn_count || length == 0 ||
        length > MAX_DIGITS || span_length(output_word(output, number.end)) > 0) {
        return false;
    }
    for (size_t i = number.begin; i < number.end; i++) {
        if (!is_digit(output[i]) || (output[i] == '0' && i == number.begin && length > 1)) {
            return false;
        }
        claim->cell = claim->cell * 10 + (output[i] - '0');
    }
    return true;
}

/* The last step on which the pawn walked to the cell or came to rest there, or NOWHERE. */
static size_t last_step_at(const Trace *trace, CellMark claim)
{
    for (size_t i = trace->count; i-- > 0;) {
        const Step *step = &trace->steps[i];
        if (step->pawn == claim.pawn && (step->to == claim.cell || step->landed == claim.cell)) {
            return i;
        }
    }
    return NOWHERE;
}

static void explain_claim(const Trace *trace, CellMark claim, Explanation *explanation)
{
    const State end = trace_state(trace, trace->count);
    const int32_t leader = race_leader(trace->scenario, &end);
    const char name = pawn_letter(claim.pawn);
    const size_t visit = last_step_at(trace, claim);

    if (end.pawns[claim.pawn] == claim.cell) {
        explanation_say(explanation, "It names %c, on cell %d, but %c leads, on %d.", name,
                        claim.cell, pawn_letter(leader), end.pawns[leader]);
    } else if (visit != NOWHERE) {
        explanation_say(explanation,
                        "It claims cell %d for %c, who lands there on throw %zu but "
                        "ends on %d.",
                        claim.cell, name, visit + 1, end.pawns[claim.pawn]);
        explanation->steps = visit + 1;
    } else {
        explanation_say(explanation, "It claims cell %d for %c, who ends on %d.", claim.cell, name,
                        end.pawns[claim.pawn]);
    }
}

void race_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    const Scenario *scenario = trace->scenario;
    CellMark claim;
    if (!read_claim(scenario, output, &claim)) {
        const char *text = output + output_word(output, 0).begin;
        const size_t line = strcspn(text, "\r\n");
        if (span_length(output_word(text, line)) > 0) {
            explanation_say(explanation, "It prints several lines, not one player and a cell.");
        } else {
            explanation_say(explanation, "It prints %s, which is not a player and a cell.",
                            quoted(text, line).text);
        }
        return;
    }
    explain_claim(trace, claim, explanation);
    if (claim.cell >= scenario->start && claim.cell <= scenario->board.last) {
        explanation_mark(explanation, claim);
    }
}
