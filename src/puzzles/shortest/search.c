/* The rules of shortest: a breadth-first search, a cell a step, and then the way that it found. */
#include "search.h"

/* ---- The search ---- */

void search_enqueue(Game *game, Visit visit)
{
    Search *search = game->own;
    search->visits[search->count++] = visit;
    search->labels[visit.cell] = visit.throws;
    game_report(game, EVENT_LABEL, visit.cell, visit.throws);
}

void search_begin(Game *game)
{
    const Scenario *scenario = game->scenario;
    const size_t span = board_span(&scenario->board);
    /* Each visit may take two steps: one of the search, and one of the pawn. */
    const size_t room = game->step_limit / 2;
    Search *search = g_malloc(sizeof(Search) + room * (sizeof(Visit) + sizeof(int32_t)) +
                              span * (sizeof(int32_t) + sizeof(bool)));
    *search = (Search){.visits = (void *)(search + 1), .room = (int32_t)room, .found = NO_VISIT};
    search->onward = (void *)(search->visits + room);
    search->labels = search->onward + room;
    search->seen = (void *)(search->labels + span);
    for (size_t cell = 0; cell < span; cell++) {
        search->labels[cell] = NO_VALUE;
        search->seen[cell] = false;
    }
    game->own = search;
    search->seen[scenario->start] = true;
    search_enqueue(game, (Visit){scenario->start, scenario->start, 0, NO_VISIT});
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
void search_trace_way_back(Search *search)
{
    for (search->current = search->found; search->current != 0;) {
        const int32_t parent = current_visit(search).parent;
        search->onward[parent] = search->current;
        search->current = parent;
    }
}

Step search_take_visit(Game *game)
{
    const Cell cell = current_visit(game->own).cell;
    game_report(game, EVENT_SHADE, cell, SHADE_SEARCHED);
    return (Step){
        .from = cell, .landed = cell, .to = game->scenario->start, .motion = MOTION_SEARCH};
}

void search_report_throw(Game *game, Visit visit)
{
    const Search *search = game->own;
    game_report(game, EVENT_TRY, visit.landed, visit.cell);
    if (visit.cell != visit.landed && search->labels[visit.landed] == NO_VALUE) {
        game_report(game, EVENT_SHADE, visit.landed, SHADE_PASSED);
    }
}

static void search_from_next_cell(Game *game, Step *step)
{
    Search *search = game->own;
    const Cell goal = game->scenario->board.last;
    const Visit from = current_visit(search);
    *step = search_take_visit(game);
    for (Cell landed = from.cell + 1; landed <= MIN(from.cell + DIE_FACES, goal); landed++) {
        const Cell rest = routes_from(&game->routes, landed).rest;
        const Visit visit = {landed, rest, from.throws + 1, search->current};
        search_report_throw(game, visit);
        if (!search->seen[rest]) {
            search->seen[rest] = true;
            search_enqueue(game, visit);
        }
        if (rest == goal) {
            search->found = search->count - 1;
            search_trace_way_back(search);
            return;
        }
    }
    if (++search->current == search->count) {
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
    const Cell goal = game->scenario->board.last;
    const Cell landed = from + move_pips(throw);
    const Visit visit =
        landed <= goal ? (Visit){.landed = landed, .cell = routes_from(&game->routes, landed).rest}
                       : (Visit){.landed = from, .cell = from};
    *step = throw_step(game, visit, visit.cell == goal);
}

/* ---- What comes of it ---- */

static int32_t throws_found(const Search *search)
{
    return search->found == NO_VISIT ? NO_WAY : search->visits[search->found].throws;
}

void search_answer(const Game *game, GString *out, Notes *notes)
{
    (void)notes;
    g_string_append_printf(out, "%d", throws_found(game->own));
}

json_t *search_state_json(const Game *game)
{
    const Search *search = game->own;
    const bool is_found = search->found != NO_VISIT;
    json_t *queue = json_array();
    for (int32_t i = search->current; !is_found && i < search->count; i++) {
        json_array_append_new(queue, json_integer(search->visits[i].cell));
    }
    return json_pack("{sisoso}", "position", game->state.pawns[0], "queue", queue, "throws",
                     is_found ? json_integer(throws_found(search)) : json_null());
}

int32_t search_fewest_throws(const Scenario *scenario)
{
    Game game;
    game_init(&game, scenario);
    game_play_to(&game, SIZE_MAX);
    const int32_t throws = throws_found(game.own);
    game_free(&game);
    return throws;
}
