/* shortest in words: its steps, and what a wrong answer claims. */
#include "search.h"

#include "serpentine/core/explanation.h"

#include <string.h>

/* ---- Steps ---- */

/* What came of the throws from one cell, as lists such as "8, 9, 35". */
typedef struct {
    GString *jumps;
    GString *fresh;
    GString *known;
    int32_t throws; /* that the fresh cells take */
    bool has_goal;
    Range blocking;
} Findings;

static GString *next_item(GString *list)
{
    return g_string_append(list, list->len > 0 ? ", " : "");
}

/* Whether the throw that is tried at `index` gives a cell its label. */
static bool is_fresh(Events events, size_t index)
{
    for (size_t i = index + 1; i < events.count && events.items[i].kind != EVENT_TRY; i++) {
        if (events.items[i].kind == EVENT_LABEL) {
            return true;
        }
    }
    return false;
}

/* Whether an earlier throw of the step rests on the same cell as the one tried at `index`. */
static bool is_repeated(Events events, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (events.items[i].kind == EVENT_TRY &&
            events.items[i].value == events.items[index].value) {
            return true;
        }
    }
    return false;
}

static void add_finding(const StepView *view, size_t index, Findings *findings)
{
    const Event event = view->events.items[index];
    if (event.kind == EVENT_LABEL) {
        g_string_append_printf(next_item(findings->fresh), "%d", event.cell);
        findings->throws = event.value;
        findings->has_goal |= event.cell == view->scenario->board.last;
    } else if (event.kind == EVENT_SHADE && event.value == SHADE_BLOCKING) {
        findings->blocking.min = findings->blocking.max == 0 ? event.cell : findings->blocking.min;
        findings->blocking.max = event.cell;
    } else if (event.kind == EVENT_TRY) {
        if (event.value != event.cell) {
            g_string_append_printf(next_item(findings->jumps), "%d → %d", event.cell, event.value);
        }
        if (!is_fresh(view->events, index) && !is_repeated(view->events, index)) {
            g_string_append_printf(next_item(findings->known), "%d", event.value);
        }
    }
}

static void tell_findings(const Findings *findings, Story *story)
{
    if (findings->jumps->len > 0) {
        story_add_result(story, "Landed on, but rests elsewhere: %s.", findings->jumps->str);
    }
    if (findings->known->len > 0) {
        story_add_result(story, "Already reached: %s.", findings->known->str);
    }
    if (findings->fresh->len > 0) {
        story_add_result(story, "New, in %s: %s.", counted(findings->throws, "throw").text,
                         findings->fresh->str);
    }
}

static void tell_ending(const StepView *view, const Findings *findings, Story *story)
{
    if (outcome_failure((Outcome)view->step->outcome) != NULL) {
        story_add_result(story, "Here the program %s.",
                         outcome_failure((Outcome)view->step->outcome));
    } else if (view->step->outcome == SHORTEST_CUT_OFF && view->scenario->learner != NULL) {
        story_add_result(story, "The program gives up.");
    } else if (view->step->outcome == SHORTEST_CUT_OFF) {
        story_add_result(story,
                         "The queue is empty. Cells %d to %d all lead back: the answer is -1.",
                         findings->blocking.min, findings->blocking.max);
    } else if (findings->has_goal) {
        story_add_result(story, "That is the goal, so the search ends.");
    }
}

static void tell_search(const StepView *view, Story *story)
{
    g_autoptr(GString) jumps = g_string_new(NULL);
    g_autoptr(GString) fresh = g_string_new(NULL);
    g_autoptr(GString) known = g_string_new(NULL);
    Findings findings = {.jumps = jumps, .fresh = fresh, .known = known};
    for (size_t i = 0; i < view->events.count; i++) {
        add_finding(view, i, &findings);
    }
    format_into(story->action, sizeof story->action,
                "The search takes %d from the queue and tries its throws.", view->step->from);
    format_into(story->brief, sizeof story->brief, "From %d: %s", view->step->from,
                fresh->len > 0 ? fresh->str : "nothing new");
    tell_findings(&findings, story);
    tell_ending(view, &findings, story);
}

static void tell_throw(const StepView *view, Story *story)
{
    const Step *step = view->step;
    format_into(story->action, sizeof story->action, "The pawn throws %d and walks %d → %d.",
                step->forward, step->from, step->landed);
    format_into(story->brief, sizeof story->brief, "Throws %d: %d → %d", step->forward, step->from,
                step->landed);
    story_brief_jumps(view, story);
    if (step_shows(step, SHORTEST_CLIMB)) {
        story_add_result(story, "A ladder takes it up to %d.", step->to);
    } else if (step_shows(step, SHORTEST_BITE)) {
        story_add_result(story, "A snake takes it down to %d, which is on the best way.", step->to);
    }
    if (step_shows(step, SHORTEST_UNTAKEN_JUMP)) {
        story_add_result(story, "It rests on the jump there: a throw takes one jump.");
    }
    if (step_shows(step, SHORTEST_WIN)) {
        story_add_result(story, "It is on the goal.");
    }
}

void shortest_describe(const StepView *view, Story *story)
{
    (view->step->motion == MOTION_SEARCH ? tell_search : tell_throw)(view, story);
}

/* ---- Wrong answers ---- */

static void explain_claim(const Trace *trace, int64_t claim, Explanation *explanation)
{
    const int64_t fewest = (int64_t)(trace->count - trace->searched);
    if (trace->outcome != OUTCOME_GOAL) {
        explanation_say(explanation, "It claims %s, but the goal is cut off, so the answer is -1.",
                        counted(claim, "throw").text);
    } else if (claim == NO_WAY) {
        explanation_say(explanation,
                        "It claims that the goal is cut off, but there is a way of %s.",
                        counted(fewest, "throw").text);
    } else {
        explanation_say(explanation, "It claims %s, but %s %s.", counted(claim, "throw").text,
                        claim > fewest ? "there is a way of" : "no way takes fewer than",
                        grouped(fewest).text);
    }
}

/* Finds the line that answers this board, and returns whether those above it are right. */
static bool skip_earlier_answers(const Scenario *scenario, const char *output, Span *word,
                                 Explanation *explanation)
{
    *word = output_word(output, 0);
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        Phrase right;
        format_into(right.text, sizeof right.text, "%d",
                    search_fewest_throws(&scenario->earlier[i]));
        if (!same_word(output + word->begin, span_length(*word), right.text)) {
            explanation_say(explanation, "It prints %s for board %zu, whose answer is %s.",
                            quoted(output + word->begin, span_length(*word)).text, i + 1,
                            right.text);
            return false;
        }
        *word = output_word(output, word->end);
        if (span_length(*word) == 0) {
            explanation_say(explanation, "It prints no answer for board %zu.", i + 2);
            return false;
        }
    }
    return true;
}

void shortest_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    Span word;
    if (!skip_earlier_answers(trace->scenario, output, &word, explanation)) {
        return;
    }
    g_autofree char *text = g_strndup(output + word.begin, span_length(word));
    gint64 claim = 0;
    if (span_length(output_word(output, word.end)) > 0) {
        explanation_say(explanation, "It prints more than one number for a board.");
    } else if (!g_ascii_string_to_signed(text, 10, NO_WAY, INT64_MAX, &claim, NULL) ||
               text[0] == '+' || (text[0] == '0' && text[1] != '\0')) {
        explanation_say(explanation, "It prints %s, which is not a number of throws.",
                        quoted(text, strlen(text)).text);
    } else {
        explain_claim(trace, claim, explanation);
    }
}

Pseudocode shortest_pseudocode(const StepView *view)
{
    const bool has_begun = view->after.steps > 0;
    const bool searches = view->step->motion == MOTION_SEARCH;
    bool jumps = false;
    bool joins = false;
    bool wins = false;
    for (size_t i = 0; searches && i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        jumps = jumps || (event->kind == EVENT_TRY && event->value != event->cell);
        joins = joins || event->kind == EVENT_LABEL;
        wins = wins || (event->kind == EVENT_LABEL && event->cell == view->scenario->board.last);
    }
    return (Pseudocode){{
        {"queue = [1], throws[1] = 0", !has_begun},
        {"while the queue is not empty:", searches},
        {"    cell = take the first of the queue", searches},
        {"    for next = cell + 1 to cell + 6:", searches},
        {"        if a jump starts on next:", searches},
        {"            next = the jump's end", jumps},
        {"        if next has no throws yet:", searches},
        {"            throws[next] = throws[cell] + 1", joins},
        {"            add next to the queue", joins},
        {"        if next is the goal:", searches},
        {"            print throws[next], and stop", wins || (has_begun && !searches)},
        {"print -1", view->step->outcome == SHORTEST_CUT_OFF},
    }};
}
