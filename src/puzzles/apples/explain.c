/* What a wrong answer to apples claims. */
#include "apples.h"

#include "serpentine/core/explanation.h"

#include <string.h>

void apples_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    g_autofree char *text = g_strstrip(g_strdup(output));
    guint64 second = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, INT32_MAX, &second, NULL) || text[0] == '0') {
        explanation_say(explanation, "It prints %s, which is not a second of the game.",
                        quoted(text, strlen(text)).text);
    } else if (second >= trace->count) {
        explanation_say(explanation, "It plays on for %s after second %zu ends the game.",
                        counted((int64_t)(second - trace->count), "second").text, trace->count);
    } else {
        const Cell head = trace_state(trace, (size_t)second).pawns[0];
        explanation_say(explanation, "It ends the game in second %s, when the head is safe on %s.",
                        text, scenario_cell_name(trace->scenario, head).text);
        explanation_mark(explanation, (CellMark){.cell = head, .kind = CELL_CLAIMED});
        explanation->steps = (size_t)second;
    }
}
