#include "serpentine/judge/evidence.h"

#include "serpentine/core/memory.h"
#include "serpentine/judge/fairness.h"

#include <stdlib.h>

enum {
    TRAIT_RUNS_OUT = MAX_SITUATIONS,
    TRAIT_REACHES_GOAL,
    TRAIT_SPARE_MOVES,
    TRAIT_WIDE,
    TRAIT_TALL,
    TRAIT_OBLONG,
    TRAIT_COUNT,
};

enum { MEASURE_ROWS, MEASURE_COLS, MEASURE_LINKS, MEASURE_MOVES, MEASURE_STEPS, MEASURE_COUNT };

_Static_assert(sizeof(((Observation *)NULL)->measures) == MEASURE_COUNT * sizeof(int32_t),
               "an observation holds every measure");

/* Any few failures have a smallest size, so a size is only named on the strength of several. */
enum { FAILURES_FOR_A_SIZE = 5 };

/* A kind of case: those with a trait, or those in which a measure is at least so much. */
typedef struct {
    uint32_t trait;
    size_t measure;
    int32_t least;
    Phrase phrase; /* completes "cases that …" */
    size_t cases;
    size_t failures;
    double strength;
} Pattern;

/* Every other choice of a rule, and for a number the two beside it. */
static void list_readings(Evidence *evidence, const Scenario *scenario)
{
    for (size_t rule = 0; rule < scenario->puzzle->rule_count; rule++) {
        const RuleOption *option = &scenario->puzzle->rules[rule];
        const int32_t own = scenario->rules[rule];
        const int32_t reach = option->choices == NULL ? 1 : option->max;
        for (int32_t value = own - reach; value <= own + reach; value++) {
            if (value != own && value >= option->min && value <= option->max &&
                evidence->reading_count < MAX_READINGS) {
                evidence->readings[evidence->reading_count++] =
                    (Reading){.rule = rule, .value = value};
            }
        }
    }
}

/* A case that is fair as it stands may, under another rule, end in a tie or meet an open rule. */
static bool is_clear_under(const Reading *reading, const Scenario *scenario)
{
    Scenario other;
    scenario_copy(&other, scenario);
    scenario_set_rule(&other, reading->rule, reading->value);
    const bool is_clear = (doubts_about(&other, 1U << reading->rule) & DOUBT_ANY_RULE) == 0;
    scenario_free(&other);
    return is_clear;
}

static void test_reading(Reading *reading, const Scenario *scenario, const Attempt *attempt,
                         Comparison comparison)
{
    char *answer = answer_under_rule(scenario, reading->rule, reading->value);
    if (answer == NULL) {
        return;
    }
    const bool has_answered = attempt->verdict == VERDICT_AC || attempt->verdict == VERDICT_WA;
    Buffer expected = {0};
    buffer_printf(&expected, "%s\n", answer);
    if (has_answered && answers_match(expected.data, attempt->output, comparison, NULL)) {
        reading->agreements++;
        reading->explained += attempt->verdict != VERDICT_AC;
    } else {
        reading->is_refuted = is_clear_under(reading, scenario);
    }
    buffer_free(&expected);
    free(answer);
}

static uint32_t trait_if(bool holds, int trait)
{
    return holds ? 1U << trait : 0U;
}

static Observation observe(const Scenario *scenario)
{
    Game game;
    game_init(&game, scenario);
    uint32_t traits = 0;
    for (Step step; game_step(&game, &step);) {
        traits |= step.situations;
    }
    const Board *board = &scenario->board;
    const Observation observation = {
        .traits = traits | trait_if(game.state.outcome == OUTCOME_SPENT, TRAIT_RUNS_OUT) |
                  trait_if(game.state.outcome == OUTCOME_GOAL, TRAIT_REACHES_GOAL) |
                  trait_if(game.moves_used < scenario->move_count, TRAIT_SPARE_MOVES) |
                  trait_if(board->cols > board->rows, TRAIT_WIDE) |
                  trait_if(board->cols < board->rows, TRAIT_TALL) |
                  trait_if(board->cols != board->rows, TRAIT_OBLONG),
        .measures = {board->rows, board->cols, (int32_t)scenario->link_count,
                     (int32_t)scenario->move_count, (int32_t)game.state.steps},
    };
    game_free(&game);
    return observation;
}

void evidence_add(Evidence *evidence, const Scenario *scenario, const Attempt *attempt,
                  Comparison comparison)
{
    if (evidence->count == 0) {
        evidence->puzzle = scenario->puzzle;
        list_readings(evidence, scenario);
    }
    Observation observation = observe(scenario);
    observation.has_failed = attempt->verdict != VERDICT_AC;
    evidence->observations = memory_reserve(evidence->observations, &evidence->capacity,
                                            evidence->count + 1, sizeof observation);
    evidence->observations[evidence->count++] = observation;
    evidence->failures += observation.has_failed;

    for (size_t i = 0; i < evidence->reading_count; i++) {
        if (!evidence->readings[i].is_refuted) {
            test_reading(&evidence->readings[i], scenario, attempt, comparison);
        }
    }
}

void evidence_free(Evidence *evidence)
{
    free(evidence->observations);
    *evidence = (Evidence){0};
}

static Pattern trait_pattern(const Puzzle *puzzle, size_t trait)
{
    static const char *const phrases[TRAIT_COUNT] = {
        [TRAIT_REACHES_GOAL] = "reach the goal",
        [TRAIT_WIDE] = "have more columns than rows",
        [TRAIT_TALL] = "have more rows than columns",
        [TRAIT_OBLONG] = "are not square",
    };
    Pattern pattern = {.trait = 1U << trait};
    char *text = pattern.phrase.text;
    const size_t size = sizeof pattern.phrase.text;
    if (trait < puzzle->situation_count) {
        format_into(text, size, "%s", puzzle->situations[trait].phrase);
    } else if (trait == TRAIT_RUNS_OUT && puzzle->moves.timed) {
        format_into(text, size, "last until time is up");
    } else if (trait == TRAIT_RUNS_OUT) {
        format_into(text, size, "run out of %ss", puzzle->moves.noun);
    } else if (trait == TRAIT_SPARE_MOVES) {
        format_into(text, size, "have %ss left over", puzzle->moves.noun);
    } else if (phrases[trait] != NULL) {
        format_into(text, size, "%s", phrases[trait]);
    }
    return pattern;
}

static Pattern size_pattern(const Evidence *evidence, size_t measure)
{
    const char *const nouns[] = {"row", "column", "jump", evidence->puzzle->moves.noun, "step"};
    Pattern pattern = {.measure = measure, .least = INT32_MAX};
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (observation->has_failed && observation->measures[measure] < pattern.least) {
            pattern.least = observation->measures[measure];
        }
    }
    format_into(pattern.phrase.text, sizeof pattern.phrase.text, "%s %s or more",
                measure == MEASURE_STEPS ? "last" : "have",
                counted(pattern.least, nouns[measure]).text);
    return pattern;
}

/* The strength is the square of the correlation between being of the kind and failing, from 0 to
 * 1. It is 0 for a kind that holds less than most of the failures. */
static void weigh(const Evidence *evidence, Pattern *pattern)
{
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if ((observation->traits & pattern->trait) == pattern->trait &&
            observation->measures[pattern->measure] >= pattern->least) {
            pattern->cases++;
            pattern->failures += observation->has_failed;
        }
    }
    const double all = (double)evidence->count;
    const double failed = (double)evidence->failures;
    const double cases = (double)pattern->cases;
    const double excess = (double)pattern->failures * all - cases * failed;
    if (excess > 0 && 4 * pattern->failures >= 3 * evidence->failures) {
        pattern->strength = excess * excess / (cases * (all - cases) * failed * (all - failed));
    }
}

static Pattern strongest_pattern(const Evidence *evidence)
{
    const size_t sizes = evidence->failures >= FAILURES_FOR_A_SIZE ? MEASURE_COUNT : 0;
    Pattern best = {0};
    for (size_t i = 0; i < TRAIT_COUNT + sizes; i++) {
        Pattern pattern = i < TRAIT_COUNT ? trait_pattern(evidence->puzzle, i)
                                          : size_pattern(evidence, i - TRAIT_COUNT);
        weigh(evidence, &pattern);
        if (pattern.strength > best.strength) {
            best = pattern;
        }
    }
    return best;
}

static void tell_failures(const Evidence *evidence, char *out, size_t size)
{
    const Phrase all = counted((int64_t)evidence->count, "case");
    if (evidence->failures == evidence->count) {
        format_into(out, size, "It fails on all %s.", all.text);
        return;
    }
    if (evidence->failures < 2) {
        format_into(out, size, "It fails on %s of %s, too few to show a pattern.",
                    grouped((int64_t)evidence->failures).text, all.text);
        return;
    }
    /* Chance alone gives one of so many patterns a chi-square of about ten. */
    const Pattern best = strongest_pattern(evidence);
    if (best.strength < 1 && best.strength * (double)evidence->count < 12) {
        format_into(out, size, "It fails on %s of %s; no kind of case stands out.",
                    grouped((int64_t)evidence->failures).text, all.text);
        return;
    }
    const size_t strays = evidence->failures - best.failures;
    Phrase others = {"passes"};
    if (strays > 0) {
        format_into(others.text, sizeof others.text, "on %s of", grouped((int64_t)strays).text);
    }
    format_into(out, size, "It fails on %s of %s that %s, and %s the other %s.",
                grouped((int64_t)best.failures).text, counted((int64_t)best.cases, "case").text,
                best.phrase.text, others.text,
                grouped((int64_t)(evidence->count - best.cases)).text);
}

Findings evidence_findings(const Evidence *evidence)
{
    Findings findings = {0};
    const size_t size = sizeof findings.sentences[0];
    if (evidence->failures == 0 || evidence->count < 2) {
        return findings;
    }
    for (size_t i = 0; i < evidence->reading_count && findings.count + 1 < MAX_FINDINGS; i++) {
        const Reading *reading = &evidence->readings[i];
        const RuleOption *option = &evidence->puzzle->rules[reading->rule];
        if (!reading->is_refuted && 4 * reading->explained >= 3 * evidence->failures) {
            format_into(findings.sentences[findings.count++], size,
                        "It agrees with '%s: %s' on every case%s.", option->key,
                        rule_value_name(option, reading->value).text,
                        reading->agreements < evidence->count ? " that has a clear answer under it"
                                                              : "");
        }
    }
    tell_failures(evidence, findings.sentences[findings.count++], size);
    return findings;
}
