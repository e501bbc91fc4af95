/* Results for a program to read. */
#include "result.h"

static void add_place(size_t line, size_t column, Json *json)
{
    if (line == 0) {
        json_null(json, "line");
        json_null(json, "column");
    } else {
        json_integer(json, "line", (int64_t)line);
        json_integer(json, "column", (int64_t)column);
    }
}

static void add_unless_zero(const char *key, int value, Json *json)
{
    if (value == 0) {
        json_null(json, key);
    } else {
        json_integer(json, key, value);
    }
}

static void add_attempt(const Attempt *attempt, Json *json)
{
    const int64_t microseconds = (int64_t)(attempt->seconds * 1e6);
    json_number(json, "seconds", (double)microseconds / 1e6);
    if (attempt->verdict == VERDICT_RE) {
        add_unless_zero("exit_status", attempt->exit_status, json);
        add_unless_zero("signal", attempt->signal, json);
    }
    if (attempt->verdict != VERDICT_AC) {
        json_string(json, "stderr", attempt->errors);
    }
}

void result_add_json(const CaseResult *result, Json *json)
{
    json_begin_object(json, NULL);
    json_string(json, "name", result->name);
    json_string(json, "verdict", verdict_code(result->verdict));
    json_string(json, "puzzle", result->puzzle == NULL ? NULL : result->puzzle->id);
    json_string(json, "title", result->title);
    if (result->attempt != NULL) {
        add_attempt(result->attempt, json);
    }
    if (result->skip_reason != NULL) {
        json_string(json, "reason", result->skip_reason->message);
    }
    if (result->difference != NULL) {
        json_string(json, "expected", result->expected);
        json_string(json, "actual", result->actual);
        json_begin_object(json, "difference");
        add_place(result->difference->line, result->difference->column, json);
        json_bool(json, "only_spacing", result->difference->only_spacing);
        json_end_object(json);
    }
    if (result->error != NULL) {
        json_begin_object(json, "error");
        json_string(json, "message", result->error->message);
        add_place(result->error->line, result->error->column, json);
        json_end_object(json);
    }
    json_begin_array(json, "notes");
    for (size_t i = 0; result->notes != NULL && i < result->notes->count; i++) {
        json_string(json, NULL, result->notes->items[i].message);
    }
    json_end_array(json);
    json_end_object(json);
}

void tally_add_json(const Tally *tally, Json *json)
{
    json_integer(json, "passed", (int64_t)tally->verdicts[VERDICT_AC]);
    json_integer(json, "failed", (int64_t)tally_failed(tally));
    json_integer(json, "skipped", (int64_t)tally->verdicts[VERDICT_SKIP]);
    json_integer(json, "passed_over", (int64_t)tally->passed_over);
}
