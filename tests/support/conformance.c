#include "support/conformance.h"

#include "serpentine/core/explanation.h"
#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
#include "support/cases.h"
#include "support/random_scenario.h"
#include "support/testing.h"

#include <string.h>

enum { SCENARIOS_PER_PUZZLE = 400, DAMAGED_COPIES = 10, LEARNERS_PER_SCENARIO = 40 };

typedef struct {
    const LoadOptions *options;
    const Scenario *scenario;
    const Trace *trace;
    const char *text; /* the scenario as a file */
    uint64_t seed;
} Trial;

static void run_trials(void **state, void (*check)(const Trial *trial))
{
    const LoadOptions *options = *state;
    for (size_t i = 0; i < options->registry->count; i++) {
        uint64_t seed = 1;
        for (int round = 0; round < SCENARIOS_PER_PUZZLE; round++) {
            Scenario scenario = random_scenario(options->registry->puzzles[i], &seed);
            g_autoptr(GString) text = g_string_new(NULL);
            scenario_format_file(&scenario, text);
            Trace trace;
            trace_init(&trace, &scenario);
            check(&(Trial){options, &scenario, &trace, text->str, seed});
            trace_free(&trace);
            scenario_free(&scenario);
        }
    }
}

static void expect(const Trial *trial, bool holds, const char *claim)
{
    if (!holds) {
        fail_msg("expected that %s, for:\n%s", claim, trial->text);
    }
}

static bool same_state(State a, State b)
{
    return a.steps == b.steps && a.heading == b.heading && a.outcome == b.outcome &&
           memcmp(a.pawns, b.pawns, sizeof a.pawns) == 0;
}

static void check_round_trip(const Trial *trial)
{
    Case loaded = first_case(reader_open_string(trial->text, trial->options));
    expect(trial, case_is_playable(&loaded), "it can be read");
    expect(trial, loaded.is_only, "it is one case");
    expect(trial, scenario_equal(&loaded.scenario, trial->scenario), "it reads back the same");
    expect(trial, same_state(loaded.solution.state, trace_state(trial->trace, SIZE_MAX)),
           "its solution ends where its trace does");
    expect(trial, (loaded.solution.answer == NULL) == (trial->trace->outcome == OUTCOME_LOOP),
           "only a loop leaves it without an answer");
    case_free(&loaded);
}

static void check_copy(const Trial *trial)
{
    Scenario copy;
    scenario_copy(&copy, trial->scenario);
    expect(trial, scenario_equal(&copy, trial->scenario), "its copy equals it");
    scenario_add_move(&copy, copy.puzzle->moves.symbols[0], MAX_MOVES);
    expect(trial, !scenario_equal(&copy, trial->scenario), "a changed copy differs");
    scenario_free(&copy);
}

static void check_seeking(const Trial *trial)
{
    Game game;
    game_init(&game, trial->scenario);
    Step step;
    do {
        const size_t steps = game.state.steps;
        expect(trial, same_state(trace_state(trial->trace, steps), game.state), "states agree");
        expect(trial, trace_moves_used(trial->trace, steps) == game.moves_used, "moves agree");
    } while (game_step(&game, &step));
    expect(trial, game.state.steps == trial->trace->count, "the trace has every step");
    expect(trial, puzzle_outcome_name(trial->scenario->puzzle, game.state.outcome) != NULL,
           "its outcome has a name");
    game_free(&game);
}

/* One that had outgrown its room would have lost its full stop. */
static bool is_sentence(const char *text)
{
    return text[0] != '\0' && text[strlen(text) - 1] == '.';
}

static size_t count_lit_lines(const Trace *trace, size_t steps)
{
    const Pseudocode pseudocode = trace_pseudocode(trace, steps);
    size_t count = 0;
    for (size_t i = 0; i < MAX_PSEUDOCODE_LINES; i++) {
        count += pseudocode.lines[i].runs;
    }
    return count;
}

static void check_stories(const Trial *trial)
{
    for (size_t i = 0; i < trial->trace->count; i++) {
        const Step *step = &trial->trace->steps[i];
        const Story story = trace_story(trial->trace, i);
        expect(trial, count_lit_lines(trial->trace, i + 1) > 0, "each step runs some pseudocode");
        const bool needs_result = step->jumped || i + 1 == trial->trace->count;
        expect(trial, is_sentence(story.action), "each step has a sentence");
        expect(trial, story.brief[0] != '\0', "each step has a brief");
        expect(trial, !needs_result || is_sentence(story.result), "jumps and the end are told");
        expect(trial, step->situations >> trial->scenario->puzzle->situation_count == 0,
               "each situation is in the puzzle's list");
    }
}

static void damage(GString *text, uint64_t *seed)
{
    static const char strays[] = "0123456789 \n\n\r\t#-*.SLR,:\0\x1b\xff\xe3";
    const size_t at = (size_t)random_between(seed, 0, (int32_t)text->len - 1);
    switch (random_between(seed, 0, 5)) {
    case 0:
        g_string_truncate(text, at);
        break;
    case 1:
        memmove(text->str + at, text->str + at + 1, text->len - at);
        g_string_truncate(text, text->len - 1);
        break;
    default:
        text->str[at] = strays[random_between(seed, 0, (int32_t)sizeof strays - 2)];
    }
}

static void check_damage(const Trial *trial)
{
    uint64_t seed = trial->seed;
    for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, trial->text);
        for (int blow = 0; blow <= copy % 3 && text->len > 0; blow++) {
            damage(text, &seed);
        }
        Reader *reader = reader_open(text, trial->options);
        Case loaded;
        while (reader_next(reader, &loaded)) {
            Fault fault;
            expect(trial, loaded.status == CASE_SOLVED || loaded.error.message[0] != '\0',
                   "a damaged copy is solved or explained");
            expect(trial, !case_is_playable(&loaded) || scenario_validate(&loaded.scenario, &fault),
                   "a damaged copy is played only if it is valid");
            case_free(&loaded);
        }
        reader_close(reader);
    }
}

/* The trial only lends its random rules. */
static void check_generating(const Trial *trial)
{
    Random random = {trial->seed};
    const Recipe recipe = {.size = random_low(&random, 0, MAX_RECIPE_SIZE)};
    Scenario made;
    scenario_copy(&made, trial->scenario);
    generate_attempt(&made, &random, &recipe);

    g_autoptr(GString) text = g_string_new(NULL);
    scenario_format_file(&made, text);
    const Trial generated = {.text = text->str};
    Case loaded = first_case(reader_open_string(generated.text, trial->options));
    Fault fault;
    expect(&generated, case_is_playable(&loaded), "it is valid");
    expect(&generated, scenario_equal(&loaded.scenario, &made), "it reads back the same");
    expect(&generated, scenario_fits_statement(&made, &fault), "it keeps to the statement");
    expect(&generated, memcmp(made.rules, trial->scenario->rules, sizeof made.rules) == 0,
           "it keeps its rules");
    case_free(&loaded);
    scenario_free(&made);
}

static void check_explanation(const Trial *trial, const char *output)
{
    Explanation explanation;
    explanation_init(&explanation, trial->trace, output);
    expect(trial, is_sentence(explanation.sentence), "any output gets a sentence");
    expect(trial, strpbrk(explanation.sentence, "\n\r\x1b\xff") == NULL, "it is safe to show");
    expect(trial, explanation.steps <= trial->trace->count, "its step is in the game");
    for (size_t i = 0; i < explanation.mark_count; i++) {
        const Cell cell = explanation.marks[i].cell;
        expect(trial, cell >= 0 && cell <= trial->scenario->board.last, "its marks are on cells");
    }
    explanation_free(&explanation);
}

static void check_damaged_answers(const Trial *trial)
{
    uint64_t seed = trial->seed;
    Case loaded = first_case(reader_open_string(trial->text, trial->options));
    g_autoptr(GString) output = g_string_new(NULL);
    g_string_append(output, loaded.solution.answer == NULL ? trial->text : loaded.solution.answer);
    for (int blow = 0; blow < DAMAGED_COPIES && output->len > 0; blow++) {
        damage(output, &seed);
        check_explanation(trial, output->str);
    }
    check_explanation(trial, trial->text);
    case_free(&loaded);
}

static void check_right_learner(const Trial *trial)
{
    Scenario played;
    scenario_copy_mistaken(&played, trial->scenario, NO_MISTAKES);
    Trace trace;
    trace_init(&trace, &played);
    expect(trial, trace.count == trial->trace->count, "the learner takes as many steps");
    for (size_t steps = 0; steps <= trace.count; steps++) {
        expect(trial, same_state(trace_state(&trace, steps), trace_state(trial->trace, steps)),
               "the learner stands where the rules do");
    }
    g_autofree char *answer = solution_of(&played).answer;
    g_autofree char *right = solution_of(trial->scenario).answer;
    expect(trial, g_strcmp0(answer, right) == 0, "the learner gives the right answer");
    trace_free(&trace);
    scenario_free(&played);
}

/* Up to five of the puzzle's mistakes and habits, no two of them on one knob. */
static Mistakes random_mistakes(const Puzzle *puzzle, uint64_t *seed)
{
    const Mistakes all = mistakes_plus(mistakes_all(puzzle), habits_all(puzzle));
    Mistakes chosen = NO_MISTAKES;
    for (int32_t left = random_between(seed, 1, 5); left > 0 && mistakes_any(all); left--) {
        const size_t index =
            (size_t)random_between(seed, 0, (int32_t)puzzle->learner->mistakes->count - 1);
        bool fits = mistakes_has(all, index);
        for (size_t other = 0; mistakes_next(chosen, &other); other++) {
            fits = fits && !mistakes_clash(puzzle, index, other);
        }
        chosen = fits ? mistakes_plus(chosen, mistakes_only(index)) : chosen;
    }
    return chosen;
}

static void check_wrong_learners(const Trial *trial)
{
    uint64_t seed = trial->seed;
    for (int round = 0; round < LEARNERS_PER_SCENARIO; round++) {
        Scenario wrong;
        scenario_copy_mistaken(&wrong, trial->scenario,
                               random_mistakes(trial->scenario->puzzle, &seed));
        Trace trace;
        trace_init(&trace, &wrong);
        Solution solution = solution_of(&wrong);
        expect(trial, (solution.answer == NULL) == (outcome_failure(trace.outcome) != NULL),
               "a wrong game has an answer unless it breaks down");
        expect(trial, puzzle_outcome_name(wrong.puzzle, trace.outcome) != NULL,
               "its outcome has a name");
        for (size_t i = trace.count - MIN(trace.count, 3); i < trace.count; i++) {
            expect(trial, is_sentence(trace_story(&trace, i).action), "its steps are told");
        }
        solution_free(&solution);
        trace_free(&trace);
        scenario_free(&wrong);
    }
}

static void with_no_mistake_the_learner_plays_as_the_rules_do(void **state)
{
    run_trials(state, check_right_learner);
}

static void any_mistakes_together_play_a_game_to_its_end(void **state)
{
    run_trials(state, check_wrong_learners);
}

static void a_generated_scenario_is_valid_under_any_rules(void **state)
{
    run_trials(state, check_generating);
}

static void any_output_is_explained(void **state)
{
    run_trials(state, check_damaged_answers);
}

static void a_written_scenario_reads_back_the_same(void **state)
{
    run_trials(state, check_round_trip);
}

static void a_copy_is_equal_until_it_is_changed(void **state)
{
    run_trials(state, check_copy);
}

static void seeking_equals_playing(void **state)
{
    run_trials(state, check_seeking);
}

static void every_step_has_a_sentence(void **state)
{
    run_trials(state, check_stories);
}

static void damaged_text_is_solved_or_explained(void **state)
{
    run_trials(state, check_damage);
}

int conformance_run(const Registry *registry)
{
    LoadOptions options = {.registry = registry, .joins_boards = true};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_written_scenario_reads_back_the_same, &options),
        cmocka_unit_test_prestate(a_copy_is_equal_until_it_is_changed, &options),
        cmocka_unit_test_prestate(seeking_equals_playing, &options),
        cmocka_unit_test_prestate(every_step_has_a_sentence, &options),
        cmocka_unit_test_prestate(damaged_text_is_solved_or_explained, &options),
        cmocka_unit_test_prestate(a_generated_scenario_is_valid_under_any_rules, &options),
        cmocka_unit_test_prestate(any_output_is_explained, &options),
        cmocka_unit_test_prestate(with_no_mistake_the_learner_plays_as_the_rules_do, &options),
        cmocka_unit_test_prestate(any_mistakes_together_play_a_game_to_its_end, &options),
    };
    return cmocka_run_group_tests_name("conformance", tests, NULL, NULL);
}
