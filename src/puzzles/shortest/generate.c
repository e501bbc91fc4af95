/* Random boards for shortest. Scattered jumps hardly ever make a snake useful or cut off the goal,
 * so a board starts from shapes that do, and is then filled up. */
#include "search.h"

#include "serpentine/core/generate.h"

#include <stdlib.h>

enum { MOST_SIDE = 20, PLEASANT_SIDE = 8, CELLS_PER_PLEASANT_JUMP = 9, TRIES_PER_JUMP = 200 };

/* What a statement lets jumps do. Each allows all that those before it do. */
typedef enum { JUMPS_STAY_INSIDE, JUMPS_REACH_THE_ENDS, JUMPS_MEET } Freedom;

typedef struct {
    Scenario *scenario;
    Random *random;
    Freedom freedom;
    Cell goal;
    size_t total; /* of jumps to lay */
    Cell barrier; /* no further jump leads from below this cell to it or beyond */
    bool starts[MOST_SIDE * MOST_SIDE + 1];
    bool ends[MOST_SIDE * MOST_SIDE + 1];
} JumpPlan;

static bool is_inner(const JumpPlan *plan, Cell cell)
{
    return cell > 1 && cell < plan->goal;
}

static bool is_bare(const JumpPlan *plan, Cell cell)
{
    return !plan->starts[cell] && !plan->ends[cell];
}

/* A list needs one of each kind, and has a limit for each. */
static bool has_room_for_kind(const JumpPlan *plan, Link link)
{
    const size_t ladders = shortest_count_ladders(plan->scenario);
    const size_t alike = is_ladder(link) ? ladders : plan->scenario->link_count - ladders;
    return alike < MIN(MOST_OF_A_KIND, plan->total - 1);
}

static bool may_lay(const JumpPlan *plan, Link link)
{
    if (plan->scenario->link_count == plan->total || !is_inner(plan, link.from) ||
        plan->starts[link.from] || link.to < 1 || link.to > plan->goal ||
        (link.from < plan->barrier && link.to >= plan->barrier)) {
        return false;
    }
    return plan->freedom == JUMPS_MEET ||
           (link.from != link.to && is_bare(plan, link.from) && is_bare(plan, link.to) &&
            (plan->freedom == JUMPS_REACH_THE_ENDS || is_inner(plan, link.to)) &&
            has_room_for_kind(plan, link));
}

static bool lay(JumpPlan *plan, Cell from, Cell to)
{
    if (!may_lay(plan, (Link){from, to})) {
        return false;
    }
    scenario_add_link(plan->scenario, (Link){from, to});
    plan->starts[from] = plan->ends[to] = true;
    return true;
}

static Cell any_cell(const JumpPlan *plan)
{
    return random_in(plan->random, 1, plan->goal);
}

static Cell throw_from(const JumpPlan *plan, Cell cell)
{
    return cell + random_in(plan->random, 1, DIE_FACES);
}

/* ---- Shapes ---- */

/* Snakes side by side. Six cut off whatever lies behind them; fewer leave one throw that passes.
 * Tails within a throw of them swamp a search that queues a jump's end again, which a judge that
 * promises a way accepts. That tests speed and no rule, so there it is kept for the large cases. */
static void lay_wall(JumpPlan *plan, const Recipe *recipe, int32_t width)
{
    const bool is_gentle =
        plan->freedom == JUMPS_STAY_INSIDE && 2 * recipe->size <= MAX_RECIPE_SIZE;
    const Cell gap = is_gentle ? DIE_FACES : 0;
    const Cell lowest = plan->freedom == JUMPS_MEET ? 2 : 2 + width + gap;
    const Cell first = random_in(plan->random, lowest, plan->goal - width);
    /* A pawn that comes to rest inside the wall can throw over the remainder. */
    const bool leaks = plan->freedom == JUMPS_MEET && random_chance(plan->random, 45);
    for (Cell cell = first; cell < first + width; cell++) {
        if (leaks && cell > first && random_chance(plan->random, 70)) {
            lay(plan, cell, cell - 1);
        }
        for (int tries = 0; tries < DIE_FACES; tries++) {
            lay(plan, cell, random_in(plan->random, 1, first - 1 - gap));
        }
    }
    plan->barrier = random_chance(plan->random, 70) ? first : 0;
}

/* A ladder passes the foot of a better one, and a snake leads back to that. */
static void lay_useful_snake(JumpPlan *plan)
{
    const Cell top = random_in(plan->random, plan->goal / 2, plan->goal * 3 / 4);
    const Cell tail = random_in(plan->random, plan->goal / 4, top - DIE_FACES);
    const Cell foot = throw_from(plan, tail);
    const Cell first = throw_from(plan, 1);
    lay(plan, first, top);
    lay(plan, throw_from(plan, top), tail);
    lay(plan, foot, plan->goal - random_in(plan->random, 0, DIE_FACES));
    /* This leads a depth-first search to the snake's tail before its head. */
    if (random_chance(plan->random, 50)) {
        lay(plan, first - 1, random_in(plan->random, first + 1, tail));
    }
}

/* Only sixes reach the foot of a long ladder soonest, and a jump on the way spoils that. */
static void lay_spoilt_stride(JumpPlan *plan)
{
    const Cell stone = 1 + DIE_FACES * random_low(plan->random, 1, plan->goal / 24);
    lay(plan, stone, throw_from(plan, stone + DIE_FACES));
    lay(plan, stone + DIE_FACES, plan->goal - random_in(plan->random, 0, DIE_FACES));
}

/* Jumps that end on each other, and now and then on the first again. */
static void lay_chain(JumpPlan *plan)
{
    const Cell first = throw_from(plan, 1);
    const bool climbs = random_chance(plan->random, 60);
    Cell from = first;
    for (int32_t left = random_in(plan->random, 2, 3); left > 0; left--) {
        const Cell onward = random_in(plan->random, climbs ? from : 1, plan->goal);
        const Cell to = left == 1 && random_chance(plan->random, 25) ? first : onward;
        lay(plan, from, to);
        from = to;
    }
}

/* A short jump onto a long ladder: the same cell is worth much to land on, and little to rest on.
 */
static void lay_jump_onto_ladder(JumpPlan *plan)
{
    const Cell from = random_low(plan->random, 2, plan->goal - 1);
    const Cell foot = from + random_in(plan->random, -DIE_FACES, DIE_FACES);
    lay(plan, from, foot);
    lay(plan, foot, random_in(plan->random, foot, plan->goal));
}

static bool wants(const JumpPlan *plan, const Recipe *recipe, int situation, int32_t percent)
{
    return (recipe->aim & situation_if(true, situation)) != 0 ||
           random_chance(plan->random, percent);
}

static void lay_shapes(JumpPlan *plan, const Recipe *recipe)
{
    Random *random = plan->random;
    if (recipe->ending == (Outcome)SHORTEST_CUT_OFF || wants(plan, recipe, SHORTEST_BLOCKED, 25)) {
        if (recipe->clutter == AMOUNT_ANY) {
            const size_t most = (size_t)generated_link_range(plan->scenario).max;
            plan->total = MIN(MAX(plan->total, DIE_FACES + 1), most);
        }
        lay_wall(plan, recipe, DIE_FACES);
    } else if (random_chance(random, 20)) {
        lay_wall(plan, recipe, random_in(random, 2, DIE_FACES - 1));
    }
    if (wants(plan, recipe, SHORTEST_BITE, 30)) {
        lay_useful_snake(plan);
    } else if (random_chance(random, 25)) {
        lay_spoilt_stride(plan);
    }
    if (plan->freedom == JUMPS_MEET && wants(plan, recipe, SHORTEST_UNTAKEN_JUMP, 50)) {
        (random_chance(random, 65) ? lay_chain : lay_jump_onto_ladder)(plan);
    }
    if (wants(plan, recipe, SHORTEST_LADDER_WIN, 10)) {
        lay(plan, any_cell(plan), plan->goal);
    }
}

/* ---- Filling up ---- */

/* Short jumps change an answer by one throw, and those near the goal meet its tests. */
static void lay_any_jump(JumpPlan *plan)
{
    Random *random = plan->random;
    const Cell from = random_chance(random, 15) ? plan->goal - throw_from(plan, 0) : any_cell(plan);
    const Cell near = from + random_in(random, -2 * DIE_FACES, 2 * DIE_FACES);
    const Cell to = random_chance(random, 35) ? near : any_cell(plan);
    if (to != from || random_chance(random, 20)) {
        lay(plan, from, to);
    }
}

/* A steep jump of a few rows that keeps its ends to itself is easy to follow by eye. */
static void lay_pleasant_jump(JumpPlan *plan)
{
    const Board *board = &plan->scenario->board;
    const Cell from = any_cell(plan);
    Spot end = board_spot(board, from);
    end.row += random_in(plan->random, 2, 3) * (plan->scenario->link_count % 2 == 0 ? -1 : 1);
    end.col += random_in(plan->random, -2, 2);
    if (board_has(board, end) && is_bare(plan, from) && is_bare(plan, board_cell(board, end)) &&
        is_inner(plan, board_cell(board, end))) {
        lay(plan, from, board_cell(board, end));
    }
}

/* A few more than a wall needs make the best boards: many more give every shape a short cut. */
static int32_t pick_total(const Scenario *scenario, Random *random, const Recipe *recipe)
{
    const Range range = generated_link_range(scenario);
    if (recipe->clutter == AMOUNT_ANY && random_chance(random, 60)) {
        const int32_t few = random_in(random, DIE_FACES / 2, DIE_FACES + 3);
        return MIN(few, range.max);
    }
    return recipe_pick(recipe, recipe->clutter, range,
                       scenario->board.last / CELLS_PER_PLEASANT_JUMP, random);
}

static void lay_board(Scenario *scenario, Random *random, const Recipe *recipe, Freedom freedom)
{
    const int32_t total = pick_total(scenario, random, recipe);
    JumpPlan plan = {scenario, random, freedom, scenario->board.last, .total = (size_t)total};
    scenario->link_count = 0;
    if (recipe->clutter != AMOUNT_PLEASANT) {
        lay_shapes(&plan, recipe);
    }
    for (int32_t tries = TRIES_PER_JUMP * total; tries > 0 && scenario->link_count < plan.total;
         tries--) {
        (recipe->clutter == AMOUNT_PLEASANT ? lay_pleasant_jump : lay_any_jump)(&plan);
    }
}

/* ---- The forms, each with its jumps in the order in which it is read ---- */

static int by_start(const void *a, const void *b)
{
    return ((const Link *)a)->from - ((const Link *)b)->from;
}

void shortest_generate_matrix(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const Amount amount = recipe->rows != AMOUNT_ANY ? recipe->rows : recipe->cols;
    int32_t side =
        recipe_pick(recipe, amount, scenario->puzzle->statement.rows, PLEASANT_SIDE, random);
    /* On the smallest boards a throw or two reach the goal, which shows next to nothing. */
    if (amount == AMOUNT_ANY && side < 6 && random_chance(random, 60)) {
        side += 4;
    }
    scenario_set_size(scenario, side, side);
    lay_board(scenario, random, recipe, JUMPS_MEET);
    if (scenario->link_count > 0) {
        qsort(scenario->links, scenario->link_count, sizeof(Link), by_start);
    }
}

static void lay_listed_board(Scenario *scenario, Random *random, const Recipe *recipe,
                             Freedom freedom)
{
    lay_board(scenario, random, recipe, freedom);
    size_t ladders = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (is_ladder(link)) {
            scenario->links[i] = scenario->links[ladders];
            scenario->links[ladders++] = link;
        }
    }
}

void shortest_generate_pairs(Scenario *scenario, Random *random, const Recipe *recipe)
{
    lay_listed_board(scenario, random, recipe, JUMPS_STAY_INSIDE);
    const Recipe aimless = {.size = recipe->size, .clutter = recipe->clutter};
    while (search_fewest_throws(scenario) == NO_WAY) {
        lay_listed_board(scenario, random, &aimless, JUMPS_STAY_INSIDE);
    }
}

void shortest_generate_batch(Scenario *scenario, Random *random, const Recipe *recipe)
{
    const int32_t most = scenario->puzzle->statement.boards.max;
    int32_t boards =
        recipe->clutter == AMOUNT_MOST || random_chance(random, 8) ? most : random_in(random, 1, 3);
    if (recipe->clutter == AMOUNT_LEAST || recipe->clutter == AMOUNT_PLEASANT) {
        boards = 1;
    }
    const Recipe aimless = {.size = recipe->size};
    for (; boards > 1; boards--) {
        lay_listed_board(scenario, random, &aimless, JUMPS_REACH_THE_ENDS);
        scenario_add_earlier(scenario, scenario);
    }
    lay_listed_board(scenario, random, recipe, JUMPS_REACH_THE_ENDS);
}

/* ---- At the limits ---- */

/* Every snake leads five cells back, so a six gains one cell and no other throw gains any. */
void shortest_make_deepest_matrix(Scenario *scenario, Random *random)
{
    (void)random;
    scenario_set_size(scenario, MOST_SIDE, MOST_SIDE);
    for (Cell cell = 2; cell < scenario->board.last; cell++) {
        scenario_add_link(scenario, (Link){cell, MAX(1, cell - (DIE_FACES - 1))});
    }
}

/* Each snake lies where the best throw would land, and so costs one pip. */
void shortest_make_deepest_list(Scenario *scenario, Random *random)
{
    (void)random;
    scenario_add_link(scenario, (Link){2, 3});
    for (int32_t snake = 1; snake <= MOST_OF_A_KIND; snake++) {
        const Cell head = 2 + snake * (DIE_FACES - 1);
        scenario_add_link(scenario, (Link){head, head - 2});
    }
}

/* Six throws, of which two take a snake to the foot of a better ladder. Each needs one more pass of
 * a program that sweeps the board forwards. */
void shortest_make_two_useful_snakes(Scenario *scenario, Random *random)
{
    static const Link jumps[] = {{2, 60}, {20, 78}, {46, 99}, {61, 19}, {79, 45}};
    (void)random;
    if (scenario->puzzle->sizing != SIZING_FIXED) {
        scenario_set_size(scenario, LISTED_SIDE, LISTED_SIDE);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(jumps); i++) {
        scenario_add_link(scenario, jumps[i]);
    }
}
