/* Random race tracks. Jumps are laid in chains, since scattered ones hardly ever meet. */
#include "race.h"

#include "serpentine/core/edit.h"
#include "serpentine/core/generate.h"

enum { PLEASANT_CELLS_PER_JUMP = 8, PLEASANT_JUMPS = 30, TRIES_PER_JUMP = 50 };

static bool is_jump(const Scenario *scenario, Cell cell)
{
    return scenario_find_link(scenario, cell) != NOWHERE;
}

static bool leads_to(const Scenario *scenario, Cell cell, Cell target)
{
    while (cell != target && is_jump(scenario, cell)) {
        cell = scenario->links[scenario_find_link(scenario, cell)].to;
    }
    return cell == target;
}

/* No jump leaves the start or the goal, where solutions disagree, and none closes a loop. */
static bool try_jump(Scenario *scenario, Link link)
{
    const Cell goal = scenario->board.last;
    if (link.from <= scenario->start || link.from >= goal || link.to < scenario->start ||
        link.to > goal || is_jump(scenario, link.from) || leads_to(scenario, link.to, link.from)) {
        return false;
    }
    scenario_add_link(scenario, link);
    return true;
}

/* The two ends of the track, and the cells beside them, get more than their share. */
static Cell choose_cell(const Scenario *scenario, Random *random)
{
    const Cell goal = scenario->board.last;
    if (!random_chance(random, 20)) {
        return random_in(random, scenario->start, goal);
    }
    const Cell inset = random_low(random, 0, DIE_FACES);
    return random_chance(random, 50) ? scenario->start + inset : goal - inset;
}

static void lay_chain(Scenario *scenario, size_t total, Random *random)
{
    const bool is_long = random_chance(random, scenario->link_count == 0 ? 30 : 5);
    const int32_t longest = is_long ? 4 * (int32_t)total : 4;
    Link link = {.from = choose_cell(scenario, random)};
    for (int32_t left = random_in(random, 1, longest); left > 0; left--) {
        link.to = choose_cell(scenario, random);
        /* Joining another chain, or reaching an end of the track, would end this one. */
        const bool goes_on = link.to > scenario->start && link.to < scenario->board.last &&
                             !is_jump(scenario, link.to);
        if (scenario->link_count < total && (goes_on || !is_long || left == 1) &&
            try_jump(scenario, link)) {
            link.from = link.to;
        }
    }
}

/* A jump of one to three rows that keeps its ends to itself is easy to follow by eye. */
static void lay_pleasant_jump(Scenario *scenario, Random *random)
{
    const int32_t cols = scenario->board.cols;
    const Cell from = random_in(random, scenario->start, scenario->board.last);
    const int32_t length = random_in(random, cols, 3 * cols);
    const Link link = {from, scenario->link_count % 2 == 0 ? from + length : from - length};
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link other = scenario->links[i];
        if (other.to == link.from || other.to == link.to || other.from == link.to) {
            return;
        }
    }
    if (link.to > scenario->start && link.to < scenario->board.last) {
        try_jump(scenario, link);
    }
}

/* A program that reads the list once follows only the chains that are listed in order. */
static void shuffle_jumps(Scenario *scenario, Random *random)
{
    for (int32_t i = (int32_t)scenario->link_count - 1; i > 0; i--) {
        const int32_t other = random_in(random, 0, i);
        const Link link = scenario->links[i];
        scenario->links[i] = scenario->links[other];
        scenario->links[other] = link;
    }
}

void race_generate(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const int32_t spread = scenario->board.last / PLEASANT_CELLS_PER_JUMP + 1;
    const size_t total =
        (size_t)recipe_pick(recipe, recipe->clutter, generated_link_range(scenario),
                            spread < PLEASANT_JUMPS ? spread : PLEASANT_JUMPS, random);
    for (size_t tries = 0; scenario->link_count < total && tries < TRIES_PER_JUMP * total;
         tries++) {
        if (recipe->clutter == AMOUNT_PLEASANT) {
            lay_pleasant_jump(scenario, random);
        } else {
            lay_chain(scenario, total, random);
        }
    }
    shuffle_jumps(scenario, random);

    /* Most games keep clear of the open rule, so that they are fair under every reading. */
    const bool may_overshoot = random_chance(random, 40);
    generate_throws(scenario, random, recipe, situation_if(!may_overshoot, RACE_OVERSHOOT));
}
