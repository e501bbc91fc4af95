/* A stress run for a person to read. */
#include "result.h"
#include "stress.h"

#include "serpentine/core/explanation.h"
#include "serpentine/core/utf8.h"

#include <string.h>

/* Any case within the statements' limits fits; a flood of output does not. */
enum { INDENT = 4, SHOWN_INPUT_LINES = 160, SHOWN_OUTPUT_LINES = 60, SHOWN_LINE_BYTES = 2048 };

void stress_add_heading(const StressOptions *options, Buffer *out)
{
    const char *command = options->program->command;
    buffer_add(out, "Testing ");
    utf8_add_visible(out, command, strlen(command));
    buffer_printf(out, " on %s, with seed %llu.\n", options->scenario->puzzle->id,
                  (unsigned long long)options->seed);

    const Puzzle *puzzle = options->scenario->puzzle;
    const Doubts left_out = doubts_possible(options->scenario, pins_of(options->load, puzzle));
    if (left_out == 0 || options->is_given) {
        return;
    }
    buffer_add(out, "Left out, since correct programs differ on them:\n");
    for (Doubts rest = left_out & ~(Doubts)DOUBT_ANY_RULE; rest != 0; rest &= rest - 1) {
        buffer_printf(out, "%*s%s\n", INDENT, "", doubt_name(puzzle, rest).text);
    }
    for (size_t rule = 0; rule < puzzle->rule_count; rule++) {
        const RuleOption *option = &puzzle->rules[rule];
        const Doubts doubt = left_out & ((Doubts)DOUBT_FIRST_RULE << rule);
        if (doubt != 0) {
            buffer_printf(out, "%*s%s (pin it to test it: --rule %s=%s)\n", INDENT, "",
                          doubt_name(puzzle, doubt).text, option->key,
                          rule_value_name(option, option->standard).text);
        }
    }
}

void stress_add_success(const StressOptions *options, const StressResult *result, bool colour,
                        Buffer *out)
{
    buffer_add_char(out, '\n');
    if (result->cases == 0) {
        buffer_add(out, "No fair case was found under these rules.\n");
        return;
    }
    message_add_tinted(out, "Passed", TINT_GREEN, colour);
    if (options->is_given) {
        buffer_add(out, " the given case, so there is nothing to shrink.\n");
        return;
    }
    buffer_printf(out, " %s: ", counted((int64_t)result->cases, "case").text);
    if (result->saved_cases > 0) {
        buffer_printf(out, "%s, ", counted((int64_t)result->saved_cases, "saved failure").text);
    }
    const size_t randoms = result->cases - result->saved_cases - result->edge_cases;
    buffer_printf(out, "%s and %s.\n", counted((int64_t)result->edge_cases, "edge case").text,
                  counted((int64_t)randoms, "random one").text);
}

static void add_block(const char *label, const char *text, size_t most_lines, bool colour,
                      Buffer *out)
{
    message_add_tinted(out, label, TINT_BOLD, colour);
    buffer_add(out, *text == '\0' ? " nothing\n" : "\n");
    for (size_t lines = 0; *text != '\0'; lines++) {
        buffer_printf(out, "%*s", INDENT, "");
        if (lines == most_lines) {
            buffer_add(out, "…\n");
            return;
        }
        message_add_line(out, text, SHOWN_LINE_BYTES);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

static void add_history(const StressResult *result, Buffer *out)
{
    const Failure *failure = &result->failure;
    buffer_printf(out, " on %s", failure->origin.text);
    if (result->cases > 1) {
        buffer_printf(out, ", after %s passed", counted((int64_t)result->cases - 1, "case").text);
    }
    buffer_add(out, ".\n");
    if (failure->cuts > 0) {
        buffer_printf(out, "Shrunk in %s%s.\n", counted((int64_t)failure->shrink_runs, "run").text,
                      failure->is_out_of_time ? ", until time ran out; --shrink goes on" : "");
    }
    if (failure->is_flaky) {
        buffer_printf(out,
                      "The failure is flaky: run again, the same case got %s. Look for "
                      "uninitialised values, randomness or a time close to the limit.\n",
                      verdict_code(failure->second));
    }
    if (failure->doubts != 0) {
        buffer_add(out,
                   "A correct program may fail it too, for it is of a kind that is left out: ");
        doubts_describe(failure->scenario.puzzle, failure->doubts, out);
        buffer_add(out, ".\n");
    }
}

static void add_explanation(const Failure *failure, Buffer *out)
{
    Trace trace;
    Explanation explanation;
    trace_init(&trace, &failure->scenario);
    explanation_init(&explanation, &trace, failure->attempt.output);
    buffer_printf(out, "%s\n", explanation.sentence);
    explanation_free(&explanation);
    trace_free(&trace);
}

void stress_add_failure(const StressResult *result, bool colour, Buffer *out)
{
    const Failure *failure = &result->failure;
    const Attempt *attempt = &failure->attempt;
    const bool is_wrong = attempt->verdict == VERDICT_WA;
    Phrase verdict;
    format_into(verdict.text, sizeof verdict.text, "%s (%s)", verdict_meaning(attempt->verdict),
                verdict_code(attempt->verdict));
    buffer_add_char(out, '\n');
    message_add_tinted(out, verdict.text, TINT_RED, colour);
    add_history(result, out);
    buffer_add_char(out, '\n');

    Buffer input = {0};
    failure->scenario.puzzle->format(&failure->scenario, &input);
    add_block("Input:", input.data, SHOWN_INPUT_LINES, colour, out);
    buffer_free(&input);
    add_block("Expected:", failure->expected, SHOWN_OUTPUT_LINES, colour, out);
    if (is_wrong || (attempt->verdict == VERDICT_RE && attempt->output[0] != '\0')) {
        add_block("Your program:", attempt->output, SHOWN_OUTPUT_LINES, colour, out);
    }
    buffer_add_char(out, '\n');
    if (is_wrong) {
        add_explanation(failure, out);
    } else {
        buffer_add(out, "Your program:\n");
    }
    const CaseResult details = {.verdict = attempt->verdict,
                                .difference = is_wrong ? &attempt->difference : NULL,
                                .attempt = attempt};
    result_add_details(&details, INDENT, colour, out);
}

void stress_add_findings(const StressResult *result, Buffer *out)
{
    if (result->findings.count > 0) {
        buffer_printf(out, "\nEvidence from %s:\n",
                      counted((int64_t)result->evidence_cases, "case").text);
    }
    for (size_t i = 0; i < result->findings.count; i++) {
        buffer_printf(out, "%*s%s\n", INDENT, "", result->findings.sentences[i]);
    }
}
