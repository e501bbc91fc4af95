#include "serpentine/core/routes.h"

#include "serpentine/core/mistake.h"

/* While chains are being followed, `hops` also tells how far along a cell is. */
enum { UNRESOLVED = -1, BEING_FOLLOWED = -2 };

enum { NAMED_HOPS = 8 };

static void add_jump(Routes *routes, Cell from, Cell to)
{
    routes->by_cell[from] =
        (Route){.next = to, .rest = to, .hops = 1, .climbs = to > from, .drops = to < from};
}

static void add_single_jumps(Routes *routes, const Scenario *scenario)
{
    Cell (*const tile_jump)(const Scenario *, Cell) =
        scenario->learner != NULL ? scenario->learner->tile_jump : scenario->puzzle->tile_jump;
    for (Cell cell = 0; cell <= routes->last; cell++) {
        routes->by_cell[cell] = (Route){.next = NO_CELL, .rest = cell};
        const Cell to = tile_jump == NULL ? NO_CELL : tile_jump(scenario, cell);
        if (to != NO_CELL) {
            add_jump(routes, cell, to);
        }
    }
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (link.from >= 0 && link.from <= routes->last && link.to >= 0 &&
            link.to <= routes->last && link.from != link.to) {
            add_jump(routes, link.from, link.to);
        }
    }
}

/* `path` ends in a loop that returns to `entry`. Settles the loop; returns the length before it. */
static size_t settle_loop(Routes *routes, const Cell *path, size_t length, Cell entry)
{
    size_t first = length - 1;
    while (first > 0 && path[first] != entry) {
        first--;
    }
    for (size_t i = first; i < length; i++) {
        Route *route = &routes->by_cell[path[i]];
        route->rest = path[i];
        route->hops = (int32_t)(length - first);
        route->climbs = route->drops = route->loops = true;
    }
    if (routes->loop == NO_CELL) {
        routes->loop = entry;
    }
    return first;
}

/* Follows the chain from `cell` to something already known, then settles it from that end. */
static void follow_chain(Routes *routes, Cell cell, Cell *path)
{
    size_t length = 0;
    for (; routes_from(routes, cell).hops == UNRESOLVED; cell = routes->by_cell[cell].next) {
        routes->by_cell[cell].hops = BEING_FOLLOWED;
        path[length++] = cell;
    }
    if (length > 0 && routes_from(routes, cell).hops == BEING_FOLLOWED) {
        length = settle_loop(routes, path, length, cell);
    }
    while (length-- > 0) {
        Route *route = &routes->by_cell[path[length]];
        const Route onward = routes_from(routes, route->next);
        route->rest = onward.rest;
        route->hops = onward.hops + 1;
        route->climbs = route->climbs || onward.climbs;
        route->drops = route->drops || onward.drops;
        route->loops = onward.loops;
    }
}

static void follow_chains(Routes *routes, size_t span)
{
    for (Cell cell = 0; cell <= routes->last; cell++) {
        if (routes->by_cell[cell].next != NO_CELL) {
            routes->by_cell[cell].hops = UNRESOLVED;
        }
    }
    Cell *path = g_malloc_n(span, sizeof *path);
    for (Cell cell = 0; cell <= routes->last; cell++) {
        follow_chain(routes, cell, path);
    }
    g_free(path);
}

void routes_init(Routes *routes, const Scenario *scenario)
{
    *routes = (Routes){.last = scenario->board.last, .loop = NO_CELL};
    if (scenario->puzzle->tile_jump == NULL && scenario->link_count == 0) {
        return;
    }
    const size_t span = board_span(&scenario->board);
    routes->by_cell = g_malloc_n(span, sizeof(Route));
    add_single_jumps(routes, scenario);
    if (scenario->chained) {
        follow_chains(routes, span);
    }
}

void routes_free(Routes *routes)
{
    g_free(routes->by_cell);
    *routes = (Routes){.loop = NO_CELL};
}

void routes_describe(const Routes *routes, const Scenario *scenario, Cell cell, GString *out)
{
    const Route route = routes_from(routes, cell);
    for (int32_t hop = 0; hop < route.hops && hop < NAMED_HOPS; hop++) {
        g_string_append_printf(out, "%s → ", scenario_cell_name(scenario, cell).text);
        cell = routes_from(routes, cell).next;
    }
    if (route.hops > NAMED_HOPS) {
        g_string_append(out, "… → ");
    }
    const bool leaves = route.rest > routes->last;
    g_string_append(out, leaves ? "off the board" : scenario_cell_name(scenario, route.rest).text);
}
