#include "play.h"

#include "serpentine/core/trace.h"
#include "support/cases.h"

#include <string.h>

void assert_ending(const char *text, const char *outcome, const char *answer)
{
    Case loaded = playable_case(text);
    assert_string_equal(puzzle_outcome_name(loaded.scenario.puzzle, loaded.solution.state.outcome),
                        outcome);
    if (answer == NULL) {
        assert_null(loaded.solution.answer);
    } else {
        assert_string_equal(loaded.solution.answer, answer);
    }
    case_free(&loaded);
}

void assert_state(const char *text, size_t steps, const char *members)
{
    Case loaded = playable_case(text);
    Game game;
    game_init(&game, &loaded.scenario);
    game_play_to(&game, steps);
    json_t *state = loaded.scenario.puzzle->state_json(&game);
    g_autofree char *written = json_dumps(state, JSON_COMPACT | JSON_EMBED);
    assert_string_equal(g_strdelimit(written, "\"", '\''), members);
    json_decref(state);
    game_free(&game);
    case_free(&loaded);
}

void assert_told(const char *text, size_t step, const char *words)
{
    Case loaded = playable_case(text);
    Trace trace;
    trace_init(&trace, &loaded.scenario);
    assert_in_range(step, 1, trace.count);
    const Story story = trace_story(&trace, step - 1);
    g_autoptr(GString) sentence = g_string_new(NULL);
    story_add_sentence(&story, sentence);
    assert_contains(sentence->str, words);
    trace_free(&trace);
    case_free(&loaded);
}

void assert_noted(const char *text, const char *words)
{
    Case loaded = playable_case(text);
    assert_int_equal(loaded.notes.count, 1);
    assert_contains(loaded.notes.items[0].message, words);
    case_free(&loaded);
}

bool game_shows(const char *text, const char *situation)
{
    Case loaded = playable_case(text);
    const Puzzle *puzzle = loaded.scenario.puzzle;
    const Situations shown = loaded.solution.situations;
    case_free(&loaded);
    for (size_t i = 0; i < puzzle->situation_count; i++) {
        if (strcmp(puzzle->situations[i].name, situation) == 0) {
            return (shown & situation_if(true, (int)i)) != 0;
        }
    }
    fail_msg("%s has no situation '%s'", puzzle->id, situation);
    return false;
}
