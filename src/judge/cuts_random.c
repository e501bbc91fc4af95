/* Cuts that ask the generator. Making a scenario costs far less than running a program, so each
 * variant draws many and offers the first that is lighter. */
#include "cuts.h"

#include "serpentine/core/generate.h"
#include "serpentine/core/memory.h"

enum { LIKE_CASES = 40, ANY_CASES = 80, NEW_THROWS = 80, DRAWS = 60, LARGEST_SIZE = 50 };

/* The same case always gets the same variants, however many of them are tried at once. */
static Random random_for(Weight weight, size_t index)
{
    return (Random){(uint64_t)weight.bulk << 40 ^ (uint64_t)weight.detail << 12 ^ index};
}

/* Aims at the game's ending, and at what one of its steps shows: half of the time, the last. */
static Recipe recipe_like(const Trace *trace, Random *random)
{
    Recipe recipe = {.ending = trace->outcome};
    if (trace->count > 0) {
        const int32_t last = (int32_t)trace->count - 1;
        const int32_t step = random_chance(random, 50) ? last : random_in(random, 0, last);
        recipe.aim = trace->steps[step].situations;
    }
    return recipe;
}

static void restore(Scenario *candidate, const Scenario *original)
{
    scenario_free(candidate);
    scenario_copy(candidate, original);
}

static void draw_lighter(const Trace *trace, Recipe recipe, Random *random, Scenario *candidate)
{
    const Weight weight = scenario_weight(trace->scenario);
    const int32_t largest = weight.bulk < LARGEST_SIZE ? (int32_t)weight.bulk / 4 : LARGEST_SIZE;
    const int32_t size = random_low(random, 0, largest);
    for (int draw = 0; draw < DRAWS; draw++) {
        recipe.size = random_in(random, 0, size);
        if (generate_attempt(candidate, random, &recipe)) {
            if (!weight_is_less(scenario_weight(candidate), weight)) {
                remove_untouched(candidate);
            }
            if (weight_is_less(scenario_weight(candidate), weight)) {
                return;
            }
        }
    }
    restore(candidate, trace->scenario);
}

bool cut_to_like_case(const Trace *trace, size_t index, Scenario *candidate)
{
    Random random = random_for(scenario_weight(candidate), index);
    const Recipe recipe = recipe_like(trace, &random);
    draw_lighter(trace, recipe, &random, candidate);
    return index < LIKE_CASES;
}

bool cut_to_any_case(const Trace *trace, size_t index, Scenario *candidate)
{
    Random random = random_for(scenario_weight(candidate), LIKE_CASES + index);
    draw_lighter(trace, (Recipe){0}, &random, candidate);
    return index < ANY_CASES;
}

/* Cuts a piece of the board, or nothing, and plays a new game on what is left. */
bool cut_and_throw_again(const Trace *trace, size_t index, Scenario *candidate)
{
    Cut *const board_cuts[] = {cut_rows, cut_cols, cut_tiles, cut_links};
    if (!puzzle_uses_die(candidate->puzzle) || index >= NEW_THROWS) {
        return false;
    }
    const Weight weight = scenario_weight(candidate);
    Random random = random_for(weight, LIKE_CASES + ANY_CASES + index);
    for (int draw = 0; draw < DRAWS; draw++) {
        Cut *const cut = board_cuts[random_in(&random, 0, COUNT_OF(board_cuts) - 1)];
        cut(trace, (size_t)random_low(&random, 0, 30), candidate);
        Fault fault;
        if (scenario_validate(candidate, &fault)) {
            const Recipe recipe = recipe_like(trace, &random);
            candidate->move_count = 0;
            generate_throws(candidate, &random, &recipe, 0);
            if (weight_is_less(scenario_weight(candidate), weight)) {
                break;
            }
        }
        restore(candidate, trace->scenario);
    }
    return true;
}
