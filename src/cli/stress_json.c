/* A stress run for a program to read. */
#include "stress.h"

static void add_doubts(const char *key, const Puzzle *puzzle, Doubts doubts, Json *json)
{
    json_begin_array(json, key);
    for (; doubts != 0; doubts &= doubts - 1) {
        json_string(json, NULL, doubt_name(puzzle, doubts).text);
    }
    json_end_array(json);
}

static void add_failure(const StressResult *result, Json *json)
{
    const Failure *failure = &result->failure;
    const Attempt *attempt = &failure->attempt;
    Buffer input = {0};
    scenario_format_file(&failure->scenario, &input);

    json_begin_object(json, "failure");
    json_string(json, "verdict", verdict_code(attempt->verdict));
    json_string(json, "input", input.data);
    json_string(json, "expected", failure->expected);
    json_string(json, "actual", attempt->output);
    json_string(json, "path", failure->path);
    json_string(json, "stderr", attempt->errors);
    json_string(json, "origin", failure->origin.text);
    json_bool(json, "flaky", failure->is_flaky);
    json_integer(json, "shrink_runs", (int64_t)failure->shrink_runs);
    add_doubts("doubts", failure->scenario.puzzle, failure->doubts, json);
    json_begin_array(json, "evidence");
    for (size_t i = 0; i < result->findings.count; i++) {
        json_string(json, NULL, result->findings.sentences[i]);
    }
    json_end_array(json);
    json_end_object(json);
    buffer_free(&input);
}

void stress_add_json(const StressOptions *options, const StressResult *result, Buffer *out)
{
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_integer(&json, "seed", (int64_t)options->seed);
    json_integer(&json, "cases", (int64_t)result->cases);
    if (result->has_failure) {
        add_failure(result, &json);
    } else {
        json_null(&json, "failure");
    }
    json_string(&json, "puzzle", options->scenario->puzzle->id);
    add_doubts("left_out", options->scenario->puzzle, result->left_out, &json);
    json_end_object(&json);
    buffer_add_char(out, '\n');
}
