#include "target.h"

#include "serpentine/core/trace.h"
#include "serpentine/load/reader.h"
#include "serpentine/puzzles/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DESCRIBED_STEPS = 32 };

static const LoadOptions tolerant = {.registry = &builtin_puzzles};
static const LoadOptions strict = {.registry = &builtin_puzzles, .strict = true};

static void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static GString *copy_bytes(const uint8_t *data, size_t size)
{
    return g_string_new_len((const char *)data, (gssize)size);
}

static void check_printable(const char *text)
{
    char *visible = utf8_visible_copy(text);
    require(strcmp(visible, text) == 0, "a message holds nothing that needs escaping");
    free(visible);
}

static void check_diagnostic(const Diagnostic *diagnostic)
{
    require(diagnostic->message[0] != '\0', "a message says something");
    require(diagnostic->offset == NOWHERE || (diagnostic->line > 0 && diagnostic->column > 0),
            "a place has its line and column");
    require(diagnostic->caret <= strlen(diagnostic->excerpt), "the caret is under the excerpt");
    check_printable(diagnostic->message);
    check_printable(diagnostic->excerpt);

    char hint[HINT_SIZE];
    memcpy(hint, diagnostic->hint, sizeof hint);
    for (char *end = strchr(hint, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    check_printable(hint);
}

static void check_trace(const Case *loaded)
{
    Trace trace;
    trace_init(&trace, &loaded->scenario);
    const State *solved = &loaded->solution.state;
    const State traced = trace_state(&trace, trace.count);
    require(traced.steps == solved->steps && traced.outcome == solved->outcome &&
                memcmp(traced.pawns, solved->pawns, sizeof traced.pawns) == 0,
            "the trace ends where the solution does");
    const size_t first = trace.count > DESCRIBED_STEPS ? trace.count - DESCRIBED_STEPS : 0;
    for (size_t step = first; step < trace.count; step++) {
        require(trace_story(&trace, step).action[0] != '\0', "every step has its words");
    }
    trace_free(&trace);
}

static void check_saved_form(const Case *loaded)
{
    g_autoptr(GString) saved = g_string_new(NULL);
    scenario_format_file(&loaded->scenario, saved);
    Reader *reader = reader_open(saved, &tolerant);
    Case again;
    require(reader_next(reader, &again) && again.status == loaded->status && again.is_only &&
                scenario_equal(&again.scenario, &loaded->scenario),
            "a saved scenario loads as itself");
    require(again.is_bare, "a saved scenario can be saved over");
    case_free(&again);
    reader_close(reader);
}

static void check_case(const Case *loaded)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        check_diagnostic(&loaded->notes.items[i]);
    }
    if (loaded->status != CASE_SOLVED) {
        check_diagnostic(&loaded->error);
    }
    if (case_is_playable(loaded)) {
        check_trace(loaded);
        check_saved_form(loaded);
    }
}

static void check_strict(const uint8_t *data, size_t size)
{
    g_autoptr(GString) bytes = copy_bytes(data, size);
    Reader *reader = reader_open(bytes, &strict);
    Case loaded;
    require(reader_next(reader, &loaded), "there is always a first case");
    if (loaded.status == CASE_SOLVED) {
        loaded.scenario.puzzle->format(&loaded.scenario, bytes);
        require(bytes->len == size &&
                    (loaded.scenario.puzzle->lists_tiles || memcmp(bytes->str, data, size) == 0),
                "only the exact form is strict");
    } else {
        check_diagnostic(&loaded.error);
    }
    case_free(&loaded);
    reader_close(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) bytes = copy_bytes(data, size);
    Reader *reader = reader_open(bytes, &tolerant);
    /* The text's second half stands in for an answer file. */
    g_autoptr(GString) answers = copy_bytes(data + size / 2, size - size / 2);
    reader_set_answers(reader, answers);
    for (Case loaded; reader_next(reader, &loaded); case_free(&loaded)) {
        check_case(&loaded);
    }
    reader_close(reader);
    check_strict(data, size);
    return 0;
}
