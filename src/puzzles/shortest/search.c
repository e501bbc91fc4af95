/* The rules of shortest: a breadth-first search, a cell a step, and then the way that it found. */
#include "search.h"

/* ---- The parts ---- */

static void try_each_throw(Game *game)
{
    const Parts *parts = parts_of(game);
    const Cell from = current_visit(game->own).cell;
    bool goes_on = true;
    for (int32_t pips = parts->die.min; goes_on && pips <= parts->die.max; pips++) {
        goes_on = parts->may_land(game, from + pips) && parts->try_throw(game, from + pips) &&
                  search_is_on(game->own);
    }
}

static bool try_throw(Game *game, Cell landed)
{
    const Search *search = game->own;
    const Cell rest = parts_of(game)->rest(game, landed);
    if (rest != NO_CELL) {
        game_report(game, EVENT_TRY, landed, rest);
        if (rest != landed && search->labels[landed] == NO_VALUE) {
            game_report(game, EVENT_SHADE, landed, SHADE_PASSED);
        }
        search_offer(game,
                     (Visit){landed, rest, current_visit(search).throws + 1, search->current});
    }
    return true;
}

static bool is_within_goal(const Game *game, Cell landed)
{
    return landed <= game->scenario->board.last;
}

static Cell take_one_jump(const Game *game, Cell landed)
{
    return routes_from(&game->routes, landed).rest;
}

static bool admit_first_rest(Search *search, Visit visit)
{
    const bool is_first = !search->seen[visit.cell];
    search->seen[visit.cell] = true;
    return is_first;
}

static bool rests_on_goal(const Game *game, Visit visit)
{
    return visit.cell == game->scenario->board.last;
}

static void end_if_goal(Game *game, int32_t visit)
{
    Search *search = game->own;
    if (parts_of(game)->is_goal(game, search->visits[visit])) {
        search->found = visit;
    }
}

static int32_t next_in_queue(Game *game)
{
    const Search *search = game->own;
    return search->current + 1 < search->count ? search->current + 1 : NO_VISIT;
}

static int32_t count_throws(const Game *game)
{
    const Search *search = game->own;
    return search->visits[search->found].throws;
}

static void print_answer(const Game *game, GString *out)
{
    const Search *search = game->own;
    if (search->found == NO_VISIT) {
        g_string_append(out, parts_of(game)->no_way);
    } else {
        g_string_append_printf(out, "%d", parts_of(game)->count(game));
    }
}

const Parts shortest_parts = {
    .die = {1, DIE_FACES},
    .expand = try_each_throw,
    .try_throw = try_throw,
    .may_land = is_within_goal,
    .rest = take_one_jump,
    .admit = admit_first_rest,
    .is_goal = rests_on_goal,
    .on_joining = end_if_goal,
    .next = next_in_queue,
    .count = count_throws,
    .no_way = "-1",
    .print = print_answer,
};

/* ---- The search ---- */

static void enqueue(Game *game, Visit visit)
{
    Search *search = game->own;
    search->visits[search->count++] = visit;
    search->labels[visit.cell] = visit.throws;
    game_report(game, EVENT_LABEL, visit.cell, visit.throws);
}

void search_offer(Game *game, Visit visit)
{
    Search *search = game->own;
    if (!parts_of(game)->admit(search, visit)) {
        return;
    }
    if (search->count == search->room) {
        search->failure = OUTCOME_LOOP;
        return;
    }
    enqueue(game, visit);
    parts_of(game)->on_joining(game, search->count - 1);
}

void search_begin(Game *game)
{
    const Scenario *scenario = game->scenario;
    const size_t span = board_span(&scenario->board);
    /* Each visit may take two steps: one of the search, and one of the pawn. */
    const size_t room = game->step_limit / 2;
    Search *search = g_malloc0(sizeof(Search) + room * (sizeof(Visit) + sizeof(int32_t)) +
                               span * (sizeof(int32_t) + sizeof(bool)));
    *search = (Search){.visits = (void *)(search + 1), .room = (int32_t)room, .found = NO_VISIT};
    search->onward = (void *)(search->visits + room);
    search->labels = search->onward + room;
    search->seen = (void *)(search->labels + span);
    for (size_t cell = 0; cell < span; cell++) {
        search->labels[cell] = NO_VALUE;
    }
    game->own = search;
    search->seen[scenario->start] = true;
    enqueue(game, (Visit){scenario->start, scenario->start, 0, NO_VISIT});
}

/* No throw gets beyond the furthest cell reached, so all within its reach must lead back. */
static void shade_blocking_cells(Game *game)
{
    const Search *search = game->own;
    const Cell goal = game->scenario->board.last;
    Cell furthest = goal;
    while (search->labels[furthest] == NO_VALUE) {
        furthest--;
    }
    for (Cell cell = furthest + 1; cell <= MIN(furthest + DIE_FACES, goal); cell++) {
        game_report(game, EVENT_SHADE, cell, SHADE_BLOCKING);
    }
}

/* Follows the parents back from the goal, which leaves the pawn on the start. */
static void trace_way_back(Search *search)
{
    for (search->current = search->found; search->current != 0;) {
        const int32_t parent = current_visit(search).parent;
        search->onward[parent] = search->current;
        search->current = parent;
    }
}

static void search_from_next_cell(Game *game, Step *step)
{
    Search *search = game->own;
    const Cell cell = current_visit(search).cell;
    *step =
        (Step){.from = cell, .landed = cell, .to = game->scenario->start, .motion = MOTION_SEARCH};
    game_report(game, EVENT_SHADE, cell, SHADE_SEARCHED);
    parts_of(game)->expand(game);
    if (search_is_on(search)) {
        search->current = parts_of(game)->next(game);
    }

    if (search->failure != OUTCOME_RUNNING) {
        step->outcome = (uint8_t)search->failure;
    } else if (search->found != NO_VISIT) {
        trace_way_back(search);
    } else if (search->current == NO_VISIT) {
        shade_blocking_cells(game);
        step->outcome = SHORTEST_CUT_OFF;
        step->situations = situation_if(true, SHORTEST_BLOCKED);
    }
}

/* ---- The pawn ---- */

static Step throw_step(const Game *game, Visit visit, bool wins)
{
    const Cell from = game->state.pawns[0];
    const bool jumped = visit.cell != visit.landed;
    const bool jump_waits = jumped && routes_from(&game->routes, visit.cell).next != NO_CELL;
    const bool is_odd = game->scenario->board.rows % 2 == 1;
    return (Step){
        .from = from,
        .landed = visit.landed,
        .to = visit.cell,
        .situations = situation_if(visit.cell > visit.landed, SHORTEST_CLIMB) |
                      situation_if(visit.cell < visit.landed, SHORTEST_BITE) |
                      situation_if(jump_waits, SHORTEST_UNTAKEN_JUMP) |
                      situation_if(wins && jumped, SHORTEST_LADDER_WIN) |
                      situation_if(wins && is_odd, SHORTEST_ODD_SIDE) |
                      situation_if(wins, SHORTEST_WIN),
        .move = move_of_pips(visit.landed - from),
        .motion = MOTION_THROW,
        .forward = (uint8_t)(visit.landed - from),
        .outcome = wins ? OUTCOME_GOAL : OUTCOME_RUNNING,
        .jumped = jumped,
    };
}

void search_take_step(Game *game, Step *step)
{
    Search *search = game->own;
    if (search->found == NO_VISIT) {
        search_from_next_cell(game, step);
    } else {
        search->current = search->onward[search->current];
        *step = throw_step(game, current_visit(search), search->current == search->found);
    }
}

/* A throw past the goal cannot be played, so a pawn that does not choose it stays. */
void search_try_move(const Game *game, Move throw, Step *step)
{
    const Cell from = game->state.pawns[0];
    const Cell landed = from + move_pips(throw);
    const Visit visit = is_within_goal(game, landed)
                            ? (Visit){.landed = landed, .cell = take_one_jump(game, landed)}
                            : (Visit){.landed = from, .cell = from};
    *step = throw_step(game, visit, rests_on_goal(game, visit));
}

/* ---- What comes of it ---- */

void search_answer(const Game *game, GString *out, Notes *notes)
{
    (void)notes;
    parts_of(game)->print(game, out);
}

json_t *search_state_json(const Game *game)
{
    const Search *search = game->own;
    const bool is_found = search->found != NO_VISIT;
    json_t *queue = json_array();
    for (int32_t i = search->current; !is_found && i != NO_VISIT && i < search->count; i++) {
        json_array_append_new(queue, json_integer(search->visits[i].cell));
    }
    return json_pack("{sisoso}", "position", game->state.pawns[0], "queue", queue, "throws",
                     is_found ? json_integer(count_throws(game)) : json_null());
}

int32_t search_fewest_throws(const Scenario *scenario)
{
    Game game;
    game_init(&game, scenario);
    game_play_to(&game, SIZE_MAX);
    const Search *search = game.own;
    const int32_t throws = search->found == NO_VISIT ? NO_WAY : current_visit(search).throws;
    game_free(&game);
    return throws;
}
