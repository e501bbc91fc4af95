#include "evidence.h"

enum {
    TRAIT_RUNS_OUT = MAX_SITUATIONS,
    TRAIT_SPARE_MOVES,
    TRAIT_WIDE,
    TRAIT_TALL,
    TRAIT_OBLONG,
    TRAIT_COUNT,
};

enum { MEASURE_COUNT = 5 };

/* Chance alone gives one of so many traits a chi-square of about ten. */
static const double least_chi_square = 12;

/* What one judged case was like. */
typedef struct {
    uint32_t traits; /* its situations, and after them those above */
    size_t measures[MEASURE_COUNT];
    bool has_failed;
} Profile;

typedef struct {
    size_t cases;
    size_t failures;
    size_t with_trait;
} TraitCount;

static uint32_t trait_if(bool holds, int trait)
{
    return holds ? 1U << trait : 0U;
}

static Profile profile_of(const Scenario *scenario, bool has_failed)
{
    Game game;
    Step last;
    game_init(&game, scenario);
    const uint32_t situations = game_finish(&game, &last);
    const Board *board = &scenario->board;
    const Profile profile = {
        .traits = situations | trait_if(game.state.outcome == OUTCOME_SPENT, TRAIT_RUNS_OUT) |
                  trait_if(game.moves_used < scenario->move_count, TRAIT_SPARE_MOVES) |
                  trait_if(board->cols > board->rows, TRAIT_WIDE) |
                  trait_if(board->cols < board->rows, TRAIT_TALL) |
                  trait_if(board->cols != board->rows, TRAIT_OBLONG),
        .measures = {(size_t)board->rows, (size_t)board->cols, scenario->link_count,
                     scenario->move_count, game.state.steps},
        .has_failed = has_failed,
    };
    game_free(&game);
    return profile;
}

void evidence_add(Evidence *evidence, const Scenario *scenario, bool has_failed)
{
    if (evidence->profiles == NULL) {
        evidence->profiles = g_array_new(FALSE, FALSE, sizeof(Profile));
    }
    const Profile profile = profile_of(scenario, has_failed);
    g_array_append_val(evidence->profiles, profile);
}

void evidence_free(Evidence *evidence)
{
    g_clear_pointer(&evidence->profiles, g_array_unref);
}

/* Completes "cases that …". */
static Phrase trait_phrase(const Puzzle *puzzle, size_t trait)
{
    static const char *const shapes[] = {"have more columns than rows",
                                         "have more rows than columns", "are not square"};
    Phrase phrase = {"last until time is up"};
    if (trait < MAX_SITUATIONS) {
        format_into(phrase.text, sizeof phrase.text, "%s", puzzle->situations[trait].phrase);
    } else if (trait >= TRAIT_WIDE) {
        format_into(phrase.text, sizeof phrase.text, "%s", shapes[trait - TRAIT_WIDE]);
    } else if (trait == TRAIT_SPARE_MOVES) {
        format_into(phrase.text, sizeof phrase.text, "have %ss left over", puzzle->moves.noun);
    } else if (!puzzle->moves.timed) {
        format_into(phrase.text, sizeof phrase.text, "run out of %ss", puzzle->moves.noun);
    }
    return phrase;
}

/* The traits that all the failures have, and the least of each measure among them. */
static Profile common_to_failures(const Evidence *evidence, const Scenario *shown)
{
    Profile common = profile_of(shown, true);
    for (size_t i = 0; i < MEASURE_COUNT; i++) {
        common.measures[i] = SIZE_MAX;
    }
    for (guint i = 0; i < evidence->profiles->len; i++) {
        const Profile *profile = &g_array_index(evidence->profiles, Profile, i);
        for (size_t j = 0; profile->has_failed && j < MEASURE_COUNT; j++) {
            common.measures[j] = MIN(common.measures[j], profile->measures[j]);
        }
        common.traits &= profile->has_failed ? profile->traits : UINT32_MAX;
    }
    return common;
}

/* Counts among the cases that are no smaller than `least`. */
static TraitCount count_trait(const Evidence *evidence, size_t trait, const Profile *least)
{
    TraitCount count = {0};
    for (guint i = 0; i < evidence->profiles->len; i++) {
        const Profile *profile = &g_array_index(evidence->profiles, Profile, i);
        bool counts = true;
        for (size_t j = 0; j < MEASURE_COUNT; j++) {
            counts = counts && profile->measures[j] >= least->measures[j];
        }
        count.cases += counts;
        count.failures += counts && profile->has_failed;
        count.with_trait += counts && (profile->traits & 1U << trait) != 0;
    }
    return count;
}

/* Of having the trait against failing, given that every failure has it. */
static double chi_square(TraitCount count)
{
    const double without = (double)(count.cases - count.with_trait);
    const double passes = (double)(count.cases - count.failures);
    return without == 0 ? 0
                        : (double)count.cases * (double)count.failures * without /
                              ((double)count.with_trait * passes);
}

char *evidence_sentence(const Evidence *evidence, const Scenario *shown)
{
    if (evidence->profiles == NULL) {
        return NULL;
    }
    const Profile common = common_to_failures(evidence, shown);
    size_t best = NOWHERE;
    double strongest = least_chi_square;
    for (size_t trait = 0; trait < TRAIT_COUNT; trait++) {
        const TraitCount count = count_trait(evidence, trait, &common);
        /* A trait that most passes have too only goes with size. */
        const bool sets_apart =
            (common.traits & 1U << trait) != 0 && count.failures > 1 &&
            2 * (count.with_trait - count.failures) < count.cases - count.failures;
        if (sets_apart && chi_square(count) > strongest) {
            strongest = chi_square(count);
            best = trait;
        }
    }
    if (best == NOWHERE) {
        return NULL;
    }
    const TraitCount all = count_trait(evidence, best, &(Profile){0});
    return g_strdup_printf("It fails on %s of %s that %s, and passes the other %s.",
                           grouped((int64_t)all.failures).text,
                           counted((int64_t)all.with_trait, "case").text,
                           trait_phrase(shown->puzzle, best).text,
                           grouped((int64_t)(all.cases - all.with_trait)).text);
}
