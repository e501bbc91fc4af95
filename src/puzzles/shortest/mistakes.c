/* How programs get shortest wrong. Each mistake changes the board, or replaces a part of the
 * search, so that it acts as such code really does, down to its crashes and endless loops. */
#include "search.h"

/* Where a jump leads that a program cannot finish. It is no cell of the board. */
enum { NO_SUCH_CELL = 0 };

/* How many more visits a queue may hold, if it takes a cell twice, before it counts as endless. */
enum { SPARE_VISITS = 10000 };

/* With no record of where it has been, a search takes some 6^depth steps. Between these depths, its
 * language decides whether it ends in time. */
enum { SLOW_DEPTH = 7, HOPELESS_DEPTH = 12 };

static Parts *parts(Scenario *scenario)
{
    return scenario->parts;
}

static void fail(const Game *game, Outcome failure)
{
    Search *search = game->own;
    search->failure = failure;
}

static Cell jump_end(const Game *game, Cell cell)
{
    return routes_from(&game->routes, cell).rest;
}

/* ---- The goal ---- */

static void ignore_joining(Game *game, int32_t visit)
{
    (void)game;
    (void)visit;
}

static int32_t end_if_goal(Game *game, int32_t visit)
{
    if (visit != NO_VISIT) {
        shortest_parts.on_joining(game, visit);
    }
    return visit;
}

static int32_t next_unless_goal(Game *game)
{
    return end_if_goal(game, shortest_parts.next(game));
}

/* Most programs notice the goal only when it leaves the queue. That is no mistake, but it gives
 * one a few more steps in which to do harm. */
static void notice_goal_late(Scenario *scenario)
{
    parts(scenario)->on_joining = ignore_joining;
    if (parts(scenario)->next == shortest_parts.next) {
        parts(scenario)->next = next_unless_goal;
    }
}

static bool rests_before_goal(const Game *game, Visit visit)
{
    return visit.cell == game->scenario->board.last - 1;
}

static void end_a_cell_early(Scenario *scenario)
{
    parts(scenario)->is_goal = rests_before_goal;
}

static bool rests_near_goal(const Game *game, Visit visit)
{
    return visit.cell >= game->scenario->board.last - 1;
}

static void end_on_either_cell(Scenario *scenario)
{
    parts(scenario)->is_goal = rests_near_goal;
}

static bool rests_top_left(const Game *game, Visit visit)
{
    return visit.cell == board_cell(&game->scenario->board, (Spot){0, 0});
}

static void end_top_left(Scenario *scenario)
{
    parts(scenario)->is_goal = rests_top_left;
}

static Cell rest_unless_climbing_to_goal(const Game *game, Cell landed)
{
    const Cell rest = jump_end(game, landed);
    return rest != landed && rest == game->scenario->board.last ? NO_CELL : rest;
}

static void test_goal_before_jump(Scenario *scenario)
{
    parts(scenario)->rest = rest_unless_climbing_to_goal;
}

/* A pawn that climbs to the goal wins only by one more throw, unless another walks there as soon.
 */
static int32_t throws_until_landing_on_goal(const Game *game)
{
    const Search *search = game->own;
    const int32_t throws = shortest_parts.count(game);
    for (const Visit *visit = search->visits; visit->throws < throws; visit++) {
        if (visit->cell + DIE_FACES >= game->scenario->board.last) {
            return throws;
        }
    }
    return throws + 1;
}

static void throw_again_on_goal(Scenario *scenario)
{
    parts(scenario)->count = throws_until_landing_on_goal;
}

/* The last throw must start within 5 cells of the goal, or take a jump there. */
static int32_t throws_without_a_last_six(const Game *game)
{
    const Search *search = game->own;
    const int32_t throws = shortest_parts.count(game);
    const Cell goal = game->scenario->board.last;
    bool is_near = search->visits[search->found].landed != goal;
    for (const Visit *visit = search->visits; visit->throws < throws; visit++) {
        is_near |= visit->cell + DIE_FACES > goal;
    }
    return is_near ? throws : throws + 1;
}

static void miss_last_six(Scenario *scenario)
{
    parts(scenario)->count = throws_without_a_last_six;
}

static bool is_below_goal(const Game *game, Cell landed)
{
    return landed < game->scenario->board.last;
}

static void never_land_on_goal(Scenario *scenario)
{
    parts(scenario)->may_land = is_below_goal;
}

static bool crash_past_goal(const Game *game, Cell landed)
{
    const bool may_land = shortest_parts.may_land(game, landed);
    if (!may_land) {
        fail(game, OUTCOME_CRASH);
    }
    return may_land;
}

static void throw_past_goal(Scenario *scenario)
{
    parts(scenario)->may_land = crash_past_goal;
    notice_goal_late(scenario);
}

/* ---- The start and the die ---- */

static void start_on_0(Scenario *scenario)
{
    scenario->start = 0;
    scenario->ticks += 2;
}

static void start_on_2(Scenario *scenario)
{
    scenario->start = 2;
}

static void throw_up_to_5(Scenario *scenario)
{
    parts(scenario)->die.max = DIE_FACES - 1;
}

static void throw_up_to_7(Scenario *scenario)
{
    parts(scenario)->die.max = DIE_FACES + 1;
}

static void throw_from_0(Scenario *scenario)
{
    parts(scenario)->die.min = 0;
}

static void throw_0_to_5(Scenario *scenario)
{
    parts(scenario)->die = (Range){0, DIE_FACES - 1};
}

static bool try_until_known_cell(Game *game, Cell landed)
{
    const Search *search = game->own;
    const int32_t before = search->count;
    return shortest_parts.try_throw(game, landed) && search->count > before;
}

static void break_at_known_cell(Scenario *scenario)
{
    parts(scenario)->try_throw = try_until_known_cell;
}

static bool try_until_jump(Game *game, Cell landed)
{
    return shortest_parts.try_throw(game, landed) && jump_end(game, landed) == landed;
}

static void break_at_jump(Scenario *scenario)
{
    parts(scenario)->try_throw = try_until_jump;
}

static bool try_until_ladder(Game *game, Cell landed)
{
    return shortest_parts.try_throw(game, landed) && jump_end(game, landed) <= landed;
}

static void break_at_ladder(Scenario *scenario)
{
    parts(scenario)->try_throw = try_until_ladder;
}

/* ---- Where the jumps are ---- */

/* Where a program looks for a cell, given the cell's true place in a matrix of this side. */
typedef Spot (*Lookup)(Spot spot, int32_t side);

static void misplace_jumps(Scenario *scenario, Lookup look_up)
{
    const Board *board = &scenario->board;
    Cell *ends = g_new0(Cell, board_span(board));
    for (size_t i = 0; i < scenario->link_count; i++) {
        ends[scenario->links[i].from] = scenario->links[i].to;
    }
    scenario->link_count = 0;
    for (Cell cell = board->first; cell <= board->last; cell++) {
        const Cell end = ends[board_cell(board, look_up(board_spot(board, cell), board->rows))];
        if (end != 0) {
            scenario_add_link(scenario, (Link){cell, end});
        }
    }
    g_free(ends);
}

static bool runs_leftwards(Spot spot, int32_t side)
{
    return (side - 1 - spot.row) % 2 == 1;
}

static Spot mirrored_if(bool is_mirrored, Spot spot, int32_t side)
{
    return (Spot){spot.row, is_mirrored ? side - 1 - spot.col : spot.col};
}

static Spot all_rightwards(Spot spot, int32_t side)
{
    return mirrored_if(runs_leftwards(spot, side), spot, side);
}

static Spot mirrored(Spot spot, int32_t side)
{
    return mirrored_if(true, spot, side);
}

static Spot odd_rows_leftwards(Spot spot, int32_t side)
{
    return mirrored_if(side % 2 == 0, spot, side);
}

static Spot even_rows_leftwards(Spot spot, int32_t side)
{
    return mirrored_if(side % 2 == 1, spot, side);
}

static Spot upside_down(Spot spot, int32_t side)
{
    return (Spot){side - 1 - spot.row, spot.col};
}

static Spot in_reading_order(Spot spot, int32_t side)
{
    return upside_down(all_rightwards(spot, side), side);
}

static Spot transposed(Spot spot, int32_t side)
{
    (void)side;
    return (Spot){spot.col, spot.row};
}

/* Above the top row lies row -1, which Python takes for the bottom one. */
static Spot one_cell_on(Spot spot, int32_t side)
{
    const int32_t col = spot.col + (runs_leftwards(spot, side) ? -1 : 1);
    return col >= 0 && col < side ? (Spot){spot.row, col}
                                  : (Spot){(spot.row + side - 1) % side, spot.col};
}

static void read_rows_rightwards(Scenario *scenario)
{
    misplace_jumps(scenario, all_rightwards);
}

static void read_mirrored(Scenario *scenario)
{
    misplace_jumps(scenario, mirrored);
}

static void reverse_odd_rows(Scenario *scenario)
{
    misplace_jumps(scenario, odd_rows_leftwards);
}

static void reverse_even_rows(Scenario *scenario)
{
    misplace_jumps(scenario, even_rows_leftwards);
}

static void read_upside_down(Scenario *scenario)
{
    misplace_jumps(scenario, upside_down);
}

static void read_like_text(Scenario *scenario)
{
    misplace_jumps(scenario, in_reading_order);
}

static void read_transposed(Scenario *scenario)
{
    misplace_jumps(scenario, transposed);
}

static void read_next_cell(Scenario *scenario)
{
    misplace_jumps(scenario, one_cell_on);
}

/* ---- Where they lead ---- */

static void shift_jumps(Scenario *scenario, int32_t start_by, int32_t end_by)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        const Cell end = link.to + end_by;
        scenario->links[i] =
            (Link){link.from + start_by, end > scenario->board.last ? NO_SUCH_CELL : end};
    }
}

/* Past the goal one program crashes, another drops the throw, and a third has won. */
static Cell rest_if_on_board(const Game *game, Cell landed)
{
    const Cell rest = jump_end(game, landed);
    if (rest == NO_SUCH_CELL) {
        fail(game, OUTCOME_UNDEFINED);
        return NO_CELL;
    }
    return rest;
}

static void end_jumps_late(Scenario *scenario)
{
    shift_jumps(scenario, 0, 1);
    parts(scenario)->rest = rest_if_on_board;
    notice_goal_late(scenario);
}

static void start_jumps_late(Scenario *scenario)
{
    shift_jumps(scenario, 1, 0);
}

static void move_jumps_on(Scenario *scenario)
{
    end_jumps_late(scenario);
    start_jumps_late(scenario);
}

static void end_jumps_early(Scenario *scenario)
{
    shift_jumps(scenario, 0, -1);
    scenario->ticks += 2;
}

static Link reversed(Link link)
{
    return (Link){link.to, link.from};
}

static void reverse_jumps(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        scenario->links[i] = reversed(scenario->links[i]);
    }
}

static void reverse_snakes(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        scenario->links[i] = is_ladder(link) ? link : reversed(link);
    }
}

static void jump_both_ways(Scenario *scenario)
{
    for (size_t i = scenario->link_count; i-- > 0;) {
        scenario_add_link(scenario, reversed(scenario->links[i]));
    }
}

static void keep_one_kind(Scenario *scenario, bool ladders)
{
    size_t kept = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        if (is_ladder(scenario->links[i]) == ladders) {
            scenario->links[kept++] = scenario->links[i];
        }
    }
    scenario->link_count = kept;
}

static void drop_snakes(Scenario *scenario)
{
    keep_one_kind(scenario, true);
}

static void drop_ladders(Scenario *scenario)
{
    keep_one_kind(scenario, false);
}

static void drop_jumps(Scenario *scenario)
{
    scenario->link_count = 0;
}

static void drop_last_jump(Scenario *scenario)
{
    scenario->link_count -= scenario->link_count > 0;
}

static void be_undefined(Game *game)
{
    fail(game, OUTCOME_UNDEFINED);
}

/* With too few snakes it reads past the end, and with several boards it reads them out of step. */
static void read_n_snakes(Scenario *scenario)
{
    const size_t due = 2 * shortest_count_ladders(scenario);
    if (scenario->link_count < due || scenario->earlier_count > 0) {
        parts(scenario)->expand = be_undefined;
    }
    scenario->link_count = MIN(scenario->link_count, due);
}

/* ---- How they are taken ---- */

/* The right rules cannot tell a jump to its own cell from none, but these programs stick on it. */
static void make_idle_jumps_stick(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        Link *link = &scenario->links[i];
        link->to = link->to == link->from ? NO_SUCH_CELL : link->to;
    }
}

static Cell rest_after_chain(const Game *game, Cell landed, Outcome in_cycle)
{
    const Route route = routes_from(&game->routes, landed);
    if (route.loops || route.rest == NO_SUCH_CELL) {
        fail(game, in_cycle);
        return NO_CELL;
    }
    return route.rest;
}

static Cell rest_or_hang(const Game *game, Cell landed)
{
    return rest_after_chain(game, landed, OUTCOME_LOOP);
}

static void chain_jumps(Scenario *scenario)
{
    scenario->chained = true;
    make_idle_jumps_stick(scenario);
    parts(scenario)->rest = rest_or_hang;
    notice_goal_late(scenario);
}

/* Whether and where a cycle is left depends on the program's own guard. */
static Cell rest_unless_in_cycle(const Game *game, Cell landed)
{
    return rest_after_chain(game, landed, OUTCOME_UNDEFINED);
}

static void chain_with_guard(Scenario *scenario)
{
    chain_jumps(scenario);
    parts(scenario)->rest = rest_unless_in_cycle;
}

static Cell rest_after_two_jumps(const Game *game, Cell landed)
{
    return jump_end(game, jump_end(game, landed));
}

static void jump_twice(Scenario *scenario)
{
    parts(scenario)->rest = rest_after_two_jumps;
}

static Cell rest_unless_bitten(const Game *game, Cell landed)
{
    return jump_end(game, landed) < landed ? NO_CELL : jump_end(game, landed);
}

static void avoid_snakes(Scenario *scenario)
{
    parts(scenario)->rest = rest_unless_bitten;
}

static Cell rest_if_further(const Game *game, Cell landed)
{
    const Cell rest = jump_end(game, landed);
    return rest > current_visit(game->own).cell ? rest : NO_CELL;
}

static void pass_forwards_once(Scenario *scenario)
{
    parts(scenario)->rest = rest_if_further;
}

/* Offers a visit that is so many throws on from the current one. */
static void offer(Game *game, Cell landed, Cell rest, int32_t throws)
{
    const Search *search = game->own;
    if (search_is_on(search)) {
        search_offer(game,
                     (Visit){landed, rest, current_visit(search).throws + throws, search->current});
    }
}

static bool try_with_and_without_jump(Game *game, Cell landed)
{
    shortest_parts.try_throw(game, landed);
    offer(game, landed, landed, 1);
    return true;
}

static void make_jumps_optional(Scenario *scenario)
{
    parts(scenario)->try_throw = try_with_and_without_jump;
}

static bool try_with_and_without_ladder(Game *game, Cell landed)
{
    return jump_end(game, landed) > landed ? try_with_and_without_jump(game, landed)
                                           : shortest_parts.try_throw(game, landed);
}

static void make_ladders_optional(Scenario *scenario)
{
    parts(scenario)->try_throw = try_with_and_without_ladder;
}

static bool try_with_and_without_snake(Game *game, Cell landed)
{
    return jump_end(game, landed) < landed ? try_with_and_without_jump(game, landed)
                                           : shortest_parts.try_throw(game, landed);
}

static void make_snakes_optional(Scenario *scenario)
{
    parts(scenario)->try_throw = try_with_and_without_snake;
}

static bool try_without_jump_if_visited(Game *game, Cell landed)
{
    const Search *search = game->own;
    const bool falls_through = search->seen[jump_end(game, landed)];
    return falls_through ? try_with_and_without_jump(game, landed)
                         : shortest_parts.try_throw(game, landed);
}

static void stay_if_end_visited(Scenario *scenario)
{
    parts(scenario)->try_throw = try_without_jump_if_visited;
}

static void use_ladders_at_will(Scenario *scenario)
{
    drop_snakes(scenario);
    make_jumps_optional(scenario);
}

static bool try_paying_for_jump(Game *game, Cell landed)
{
    const Cell rest = jump_end(game, landed);
    offer(game, landed, rest, rest == landed ? 1 : 2);
    return true;
}

static void add_throw_for_jump(Scenario *scenario)
{
    parts(scenario)->try_throw = try_paying_for_jump;
}

static Cell rest_where_landed(const Game *game, Cell landed)
{
    (void)game;
    return landed;
}

static void jump_or_throw(Game *game, int32_t cost)
{
    const Cell cell = current_visit(game->own).cell;
    const Cell end = jump_end(game, cell);
    if (end == cell) {
        shortest_parts.expand(game);
    } else if (end != NO_SUCH_CELL) {
        offer(game, cell, end, cost);
    }
}

static void jump_for_free_or_throw(Game *game)
{
    jump_or_throw(game, 0);
}

static void jump_at_cost_or_throw(Game *game)
{
    jump_or_throw(game, 1);
}

static void make_jump_a_free_edge(Scenario *scenario)
{
    make_idle_jumps_stick(scenario);
    parts(scenario)->rest = rest_where_landed;
    parts(scenario)->expand = jump_for_free_or_throw;
}

static void make_jump_a_move(Scenario *scenario)
{
    make_jump_a_free_edge(scenario);
    parts(scenario)->expand = jump_at_cost_or_throw;
}

static bool has_jumped(Visit visit)
{
    return visit.landed != visit.cell;
}

/* "5" + 3 is "53", which is text again, and "53" + 3 is past the goal. */
static void throw_or_append_digit(Game *game)
{
    const Search *search = game->own;
    const Visit from = current_visit(search);
    if (has_jumped(from)) {
        for (Cell pips = 1; pips <= DIE_FACES && 10 * from.cell + pips <= LISTED_GOAL; pips++) {
            const Cell landed = 10 * from.cell + pips;
            offer(game, landed, jump_end(game, landed), 1);
        }
    } else if (from.parent == NO_VISIT || !has_jumped(search->visits[from.parent])) {
        shortest_parts.expand(game);
    }
}

/* Whether "100" is the goal depends on the comparison. */
static void end_if_goal_is_number(Game *game, int32_t visit)
{
    const Search *search = game->own;
    shortest_parts.on_joining(game, visit);
    if (search->found != NO_VISIT && has_jumped(search->visits[visit])) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

static void keep_ends_as_text(Scenario *scenario)
{
    parts(scenario)->expand = throw_or_append_digit;
    parts(scenario)->on_joining = end_if_goal_is_number;
}

/* The pawn is shown to throw as it should, and to be carried off from there. */
static void walk_on_from_each_jump(Game *game)
{
    const Cell from = current_visit(game->own).cell;
    const Cell goal = game->scenario->board.last;
    Cell cell = from;
    for (int32_t pips = 1; pips <= DIE_FACES && cell < goal; pips++) {
        cell = jump_end(game, cell + 1);
        offer(game, MIN(from + pips, goal), cell, 1);
    }
}

static void carry_jump_into_next_throw(Scenario *scenario)
{
    parts(scenario)->expand = walk_on_from_each_jump;
}

/* ---- What counts as visited ---- */

static void admit_by(Scenario *scenario, bool (*admit)(Search *search, Visit visit))
{
    parts(scenario)->admit = admit;
    scenario->ticks += 2 * SPARE_VISITS;
}

/* A second visit with as many throws changes no answer, and leaving it out bounds the queue. */
static bool is_repeat(const Search *search, Visit visit)
{
    return search->labels[visit.cell] == visit.throws;
}

static bool check_both_mark_rest(Search *search, Visit visit)
{
    const bool is_new = !search->seen[visit.landed] && !search->seen[visit.cell];
    search->seen[visit.cell] |= is_new;
    return is_new;
}

static void share_visited_set(Scenario *scenario)
{
    parts(scenario)->admit = check_both_mark_rest;
}

static bool check_rest_mark_both(Search *search, Visit visit)
{
    const bool is_new = shortest_parts.admit(search, visit);
    search->seen[visit.landed] = true;
    return is_new;
}

static void mark_landing_too(Scenario *scenario)
{
    parts(scenario)->admit = check_rest_mark_both;
}

static bool check_rest_mark_both_if_new(Search *search, Visit visit)
{
    return !search->seen[visit.cell] && check_rest_mark_both(search, visit);
}

static void mark_landing_when_queued(Scenario *scenario)
{
    parts(scenario)->admit = check_rest_mark_both_if_new;
}

static bool check_and_mark_both(Search *search, Visit visit)
{
    return !search->seen[visit.landed] && check_rest_mark_both(search, visit);
}

static void check_both_cells(Scenario *scenario)
{
    parts(scenario)->admit = check_and_mark_both;
}

static bool check_landing_mark_rest(Search *search, Visit visit)
{
    const bool is_new = !search->seen[visit.landed];
    search->seen[visit.cell] |= is_new;
    return is_new && !is_repeat(search, visit);
}

static void check_before_jump(Scenario *scenario)
{
    admit_by(scenario, check_landing_mark_rest);
}

static bool check_rest_mark_landing(Search *search, Visit visit)
{
    const bool is_new = !search->seen[visit.cell];
    search->seen[visit.landed] |= is_new;
    return is_new && !is_repeat(search, visit);
}

static void mark_before_jump(Scenario *scenario)
{
    admit_by(scenario, check_rest_mark_landing);
}

static bool admit_until_hopeless(Search *search, Visit visit)
{
    if (visit.throws >= HOPELESS_DEPTH) {
        search->failure = OUTCOME_LOOP;
        return false;
    }
    return !is_repeat(search, visit);
}

static void end_if_goal_in_time(Game *game, int32_t visit)
{
    const Search *search = game->own;
    shortest_parts.on_joining(game, visit);
    if (search->found != NO_VISIT && search->visits[visit].throws >= SLOW_DEPTH) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

static void remember_nothing(Scenario *scenario)
{
    parts(scenario)->on_joining = end_if_goal_in_time;
    parts(scenario)->admit = admit_until_hopeless;
    scenario->ticks += 2 * MIN(scenario->board.last * HOPELESS_DEPTH, SPARE_VISITS);
}

static bool check_and_mark_landing(Search *search, Visit visit)
{
    const bool is_new = !search->seen[visit.landed];
    search->seen[visit.landed] = true;
    return is_new;
}

/* The queue holds only cells, whose throws are looked up each time that they are needed. */
static void look_up_throws(Search *search, int32_t visit)
{
    search->visits[visit].throws = search->labels[search->visits[visit].cell];
}

static bool try_with_latest_label(Game *game, Cell landed)
{
    Search *search = game->own;
    look_up_throws(search, search->current);
    return shortest_parts.try_throw(game, landed);
}

static int32_t next_with_latest_label(Game *game)
{
    const int32_t next = next_unless_goal(game);
    if (next != NO_VISIT) {
        look_up_throws(game->own, next);
    }
    return next;
}

static void overwrite_labels(Scenario *scenario)
{
    admit_by(scenario, check_and_mark_landing);
    notice_goal_late(scenario);
    parts(scenario)->try_throw = try_with_latest_label;
    parts(scenario)->next = next_with_latest_label;
}

static bool check_landing_mark_each(Search *search, Visit visit)
{
    const bool is_new = check_and_mark_landing(search, visit);
    search->seen[visit.cell] |= is_new;
    return is_new;
}

static void overwrite_labels_by_jumps(Scenario *scenario)
{
    overwrite_labels(scenario);
    parts(scenario)->admit = check_landing_mark_each;
}

/* ---- Other searches ---- */

/* The top of the stack is the newest visit, or else the sibling before one that is finished. */
static int32_t next_on_stack(Game *game)
{
    const Search *search = game->own;
    const Visit *visits = search->visits;
    if (visits[search->count - 1].parent == search->current) {
        return end_if_goal(game, search->count - 1);
    }
    int32_t finished = search->current;
    while (finished != 0 && visits[finished - 1].parent != visits[finished].parent) {
        finished = visits[finished].parent;
    }
    return finished == 0 ? NO_VISIT : end_if_goal(game, finished - 1);
}

static void use_stack(Scenario *scenario)
{
    parts(scenario)->next = next_on_stack;
}

static void try_furthest_throw(Game *game)
{
    const Parts *rules = parts_of(game);
    const Cell from = current_visit(game->own).cell;
    Cell best = from + 1;
    for (Cell landed = best; landed <= from + rules->die.max && rules->may_land(game, landed);
         landed++) {
        best = jump_end(game, landed) > jump_end(game, best) ? landed : best;
    }
    const Search *search = game->own;
    const int32_t before = search->count;
    if (rules->may_land(game, best)) {
        rules->try_throw(game, best);
    }
    /* Sent back to where it has been, one program goes round for ever and another gives up. */
    if (search->count == before && search_is_on(search)) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

static void be_greedy(Scenario *scenario)
{
    parts(scenario)->expand = try_furthest_throw;
}

/* A recursive program's call for one cell. */
typedef struct {
    bool is_entered;
    bool has_returned;
    Cell caller;
    int32_t tries; /* of the throws so far */
    Cell landed;   /* by the one that is being tried */
    Visit best;    /* the first throw of the best way so far, with that way's throws; 0 for none */
} Call;

typedef struct {
    bool takes_first_way;
    bool keeps_a_memo;
    bool throws_high_first;
} Recursion;

static void consider_way(Call *call, Cell rest, int32_t throws)
{
    if (call->best.throws == 0 || throws < call->best.throws) {
        call->best = (Visit){.landed = call->landed, .cell = rest, .throws = throws};
    }
}

/* Tries one more throw from `cell`, or returns from it. Gives the cell whose call then runs. */
static Cell advance_call(const Game *game, Call *calls, Cell cell, Recursion recursion)
{
    Call *call = &calls[cell];
    const Cell goal = game->scenario->board.last;
    const int32_t throws = MIN(parts_of(game)->die.max, goal - cell);
    if (++call->tries > throws || (recursion.takes_first_way && call->best.throws > 0)) {
        call->has_returned = true;
        if (call->caller != NO_CELL && call->best.throws > 0) {
            consider_way(&calls[call->caller], cell, call->best.throws + 1);
        }
        return call->caller;
    }
    call->landed = cell + (recursion.throws_high_first ? throws + 1 - call->tries : call->tries);
    const Cell rest = jump_end(game, call->landed);
    if (rest == goal) {
        consider_way(call, rest, 1);
    } else if (!calls[rest].is_entered) {
        calls[rest] = (Call){.is_entered = true, .caller = cell};
        return rest;
    } else if (recursion.keeps_a_memo && calls[rest].has_returned && calls[rest].best.throws > 0) {
        consider_way(call, rest, calls[rest].best.throws + 1);
    }
    return cell;
}

/* The whole recursion is one step, which leaves the way that it found. */
static void recurse(Game *game, Recursion recursion)
{
    Search *search = game->own;
    const Cell start = game->scenario->start;
    Call *calls = g_new0(Call, board_span(&game->scenario->board));
    calls[start] = (Call){.is_entered = true, .caller = NO_CELL};
    for (Cell cell = start; cell != NO_CELL;) {
        cell = advance_call(game, calls, cell, recursion);
    }
    for (Visit hop = calls[start].best; hop.throws > 0; hop = calls[hop.cell].best) {
        search->found = search->count++;
        search->visits[search->found] =
            (Visit){hop.landed, hop.cell, search->found, search->found - 1};
    }
    g_free(calls);
}

static void recurse_to_first_way(Game *game)
{
    recurse(game, (Recursion){.takes_first_way = true});
}

static void recurse_once_a_cell(Game *game)
{
    recurse(game, (Recursion){0});
}

static void recurse_to_first_way_from_6(Game *game)
{
    recurse(game, (Recursion){.takes_first_way = true, .throws_high_first = true});
}

static void recurse_with_memo(Game *game)
{
    recurse(game, (Recursion){.keeps_a_memo = true});
}

static void take_first_way(Scenario *scenario)
{
    parts(scenario)->expand = recurse_to_first_way;
}

static void search_depth_first(Scenario *scenario)
{
    parts(scenario)->expand = recurse_once_a_cell;
}

static void take_first_way_from_6(Scenario *scenario)
{
    parts(scenario)->expand = recurse_to_first_way_from_6;
}

static void memoise(Scenario *scenario)
{
    parts(scenario)->expand = recurse_with_memo;
}

/* ---- The answer ---- */

static int32_t one_more(const Game *game)
{
    return shortest_parts.count(game) + 1;
}

static void count_one_more(Scenario *scenario)
{
    parts(scenario)->count = one_more;
}

static int32_t one_fewer(const Game *game)
{
    return shortest_parts.count(game) - 1;
}

static void count_one_fewer(Scenario *scenario)
{
    parts(scenario)->count = one_fewer;
}

static int32_t cells_before_goal(const Game *game)
{
    const Search *search = game->own;
    return search->found;
}

static void count_cells_before_goal(Scenario *scenario)
{
    parts(scenario)->count = cells_before_goal;
}

static int32_t cells_searched(const Game *game)
{
    const Search *search = game->own;
    return search->visits[search->found].parent + 1;
}

static void count_cells_searched(Scenario *scenario)
{
    parts(scenario)->count = cells_searched;
}

/* The round in which a visit leaves the queue, if a round ends when its count of visits is no
 * longer below the queue's present length. */
static int32_t shifting_round_of(const Search *search, int32_t visit)
{
    int32_t round = 0;
    int32_t taken = 0;
    int32_t joined = 1;
    for (int32_t left = 0; left < visit; left++) {
        while (joined < search->count && search->visits[joined].parent <= left) {
            joined++;
        }
        if (++taken >= joined - (left + 1)) {
            round++;
            taken = 0;
        }
    }
    return round;
}

static int32_t shifting_round_of_goal(const Game *game)
{
    const Search *search = game->own;
    return shifting_round_of(search, search->found);
}

static void count_shifting_rounds(Scenario *scenario)
{
    parts(scenario)->count = shifting_round_of_goal;
    notice_goal_late(scenario);
}

static int32_t shifting_round_that_sees_goal(const Game *game)
{
    const Search *search = game->own;
    return shifting_round_of(search, search->visits[search->found].parent) + 1;
}

static void count_shifting_rounds_until_seen(Scenario *scenario)
{
    parts(scenario)->count = shifting_round_that_sees_goal;
}

static void print_zero(Scenario *scenario)
{
    parts(scenario)->no_way = "0";
}

static void print_inf(Scenario *scenario)
{
    parts(scenario)->no_way = "inf";
}

static void print_none(Scenario *scenario)
{
    parts(scenario)->no_way = "None";
}

static void print_nothing(Scenario *scenario)
{
    parts(scenario)->no_way = "";
}

static int32_t rounds_searched(const Search *search)
{
    return search->visits[search->count - 1].throws + 1;
}

static void print_throws_or_rounds(const Game *game, GString *out)
{
    const Search *search = game->own;
    if (search->found == NO_VISIT) {
        g_string_append_printf(out, "%d", rounds_searched(search));
    } else {
        shortest_parts.print(game, out);
    }
}

static void print_rounds(Scenario *scenario)
{
    parts(scenario)->print = print_throws_or_rounds;
}

/* ---- Several boards ---- */

static const Scenario *board_before(const Scenario *scenario)
{
    return scenario->earlier_count == 0 ? NULL : &scenario->earlier[scenario->earlier_count - 1];
}

static void play_board_before(Game *game, const Scenario *scenario)
{
    game_init(game, board_before(scenario));
    game_play_to(game, SIZE_MAX);
}

/* An old jump stays unless a new one takes its place: in one table, or in that of its kind. */
static void inherit_jumps(Scenario *scenario, bool has_two_tables, Cell last_cleared)
{
    const Scenario *before = board_before(scenario);
    for (size_t i = 0; before != NULL && i < before->link_count; i++) {
        const Link old = before->links[i];
        const size_t rival = scenario_find_link(scenario, old.from);
        if (rival == NOWHERE && old.from > last_cleared) {
            scenario_add_link(scenario, old);
        } else if (rival != NOWHERE && has_two_tables && is_ladder(old) &&
                   !is_ladder(scenario->links[rival])) {
            scenario->links[rival] = old;
        }
    }
}

static void keep_jumps(Scenario *scenario)
{
    inherit_jumps(scenario, false, 0);
}

static void clear_too_few_bytes(Scenario *scenario)
{
    inherit_jumps(scenario, false, LISTED_GOAL / (Cell)sizeof(int32_t));
}

static void keep_ladders_and_snakes(Scenario *scenario)
{
    inherit_jumps(scenario, true, 0);
}

/* Plays the board before, and keeps its labels, and through them those of all earlier boards. */
static void inherit_labels(Scenario *scenario)
{
    int32_t *labels = parts(scenario)->old_labels;
    for (Cell cell = 0; cell <= LISTED_GOAL; cell++) {
        labels[cell] = NO_VALUE;
    }
    if (board_before(scenario) != NULL) {
        Game game;
        play_board_before(&game, scenario);
        const Search *search = game.own;
        for (Cell cell = 0; cell <= LISTED_GOAL; cell++) {
            labels[cell] = MAX(search->labels[cell], parts_of(&game)->old_labels[cell]);
        }
        game_free(&game);
    }
}

static bool try_unless_visited_before(Game *game, Cell landed)
{
    const Cell rest = jump_end(game, landed);
    return (parts_of(game)->old_labels[rest] != NO_VALUE && rest != LISTED_GOAL) ||
           shortest_parts.try_throw(game, landed);
}

/* Whether a program still gets through depends on how soon its earlier searches stopped. */
static void end_undefined_if_goal(Game *game, int32_t visit)
{
    const Search *search = game->own;
    if (search->visits[visit].cell == LISTED_GOAL) {
        fail(game, OUTCOME_UNDEFINED);
    }
}

static void keep_visited(Scenario *scenario)
{
    inherit_labels(scenario);
    if (board_before(scenario) != NULL) {
        parts(scenario)->try_throw = try_unless_visited_before;
        parts(scenario)->on_joining = end_undefined_if_goal;
    }
}

static void print_old_label(const Game *game, GString *out)
{
    g_string_append_printf(out, "%d", parts_of(game)->old_labels[LISTED_GOAL]);
}

static void keep_distances(Scenario *scenario)
{
    keep_visited(scenario);
    if (parts(scenario)->old_labels[LISTED_GOAL] != NO_VALUE) {
        parts(scenario)->print = print_old_label;
    }
}

static void print_best_so_far(const Game *game, GString *out)
{
    const Search *search = game->own;
    const int32_t old = parts_of(game)->old_labels[LISTED_GOAL];
    const bool beats_old = search->found != NO_VISIT && shortest_parts.count(game) < old;
    (old == NO_VALUE || beats_old ? shortest_parts.print : print_old_label)(game, out);
}

static void keep_best(Scenario *scenario)
{
    int32_t *best = &parts(scenario)->old_labels[LISTED_GOAL];
    *best = NO_VALUE;
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        const int32_t throws = search_fewest_throws(&scenario->earlier[i]);
        *best = *best == NO_VALUE || (throws != NO_WAY && throws < *best) ? throws : *best;
    }
    parts(scenario)->print = print_best_so_far;
}

static void print_throws_or_old_answer(const Game *game, GString *out)
{
    const Search *search = game->own;
    const bool is_stale =
        search->found == NO_VISIT && parts_of(game)->old_labels[LISTED_GOAL] != NO_WAY;
    (is_stale ? print_old_label : shortest_parts.print)(game, out);
}

static void keep_answer(Scenario *scenario)
{
    int32_t *old = &parts(scenario)->old_labels[LISTED_GOAL];
    *old = NO_WAY;
    for (size_t i = scenario->earlier_count; *old == NO_WAY && i-- > 0;) {
        *old = search_fewest_throws(&scenario->earlier[i]);
    }
    parts(scenario)->print = print_throws_or_old_answer;
}

static int32_t count_on(const Game *game)
{
    return parts_of(game)->old_rounds + shortest_parts.count(game);
}

static void keep_count(Scenario *scenario)
{
    parts(scenario)->count = count_on;
    if (board_before(scenario) != NULL) {
        Game game;
        play_board_before(&game, scenario);
        const Search *search = game.own;
        parts(scenario)->old_rounds = search->found != NO_VISIT
                                          ? count_on(&game)
                                          : parts_of(&game)->old_rounds + rounds_searched(search);
        game_free(&game);
    }
}

/* The first step only puts the start behind what was left in the queue. */
static void expand_after_old_queue(Game *game)
{
    Search *search = game->own;
    const Parts *rules = parts_of(game);
    const Cell start = game->scenario->start;
    if (search->current > 0 || rules->old_count == 0) {
        shortest_parts.expand(game);
        return;
    }
    for (int32_t i = 0; i < rules->old_count; i++) {
        search->visits[search->count++] = rules->old_queue[i];
    }
    search->visits[search->count++] = (Visit){.landed = start, .cell = start};
}

static void keep_queue(Scenario *scenario)
{
    Parts *rules = parts(scenario);
    rules->expand = expand_after_old_queue;
    notice_goal_late(scenario);
    scenario->ticks += 2 * (LISTED_GOAL + 1);
    if (board_before(scenario) != NULL) {
        Game game;
        play_board_before(&game, scenario);
        const Search *search = game.own;
        for (int32_t i = search->found + 1;
             search->found != NO_VISIT && i < search->count && rules->old_count < LISTED_GOAL;
             i++) {
            const Visit left = search->visits[i];
            rules->old_queue[rules->old_count++] =
                (Visit){scenario->start, left.cell, left.throws, 0};
        }
        game_free(&game);
    }
}

static void print_no_line(const Game *game, GString *out)
{
    (void)game;
    (void)out;
}

static void solve_first_board_only(Scenario *scenario)
{
    if (board_before(scenario) != NULL) {
        parts(scenario)->print = print_no_line;
    }
}

static void solve_last_board_only(Scenario *scenario)
{
    if (board_before(scenario) != NULL) {
        parts(&scenario->earlier[scenario->earlier_count - 1])->print = print_no_line;
    }
}

/* ---- The list ---- */

/* The families: what a mistake is a mistake of. */
enum {
    OF_LAYOUT = 1,
    OF_GOAL,
    OF_JUMP,
    OF_DIE,
    OF_VISITED,
    OF_NO_WAY,
    OF_BOUND,
    OF_START,
    OF_THROW,
    OF_DROPPED,
    OF_ORDER,
    OF_COUNT,
    OF_BATCH
};

/* The forms share one list, of which each takes a stretch. */
enum { FIRST_OF_BATCH = 20, FIRST_OF_PAIRS = 27, END_OF_MATRIX = 68, END_OF_PAIRS = 77 };

static const char rule_of_layout[] =
    "cell 1 is at the bottom left, the bottom row runs rightwards, and the rows alternate";
static const char rule_of_one_jump[] =
    "a throw takes one jump at most, and the pawn rests where that ends";
static const char rule_of_winning[] = "the pawn wins when it rests on the goal, by a ladder too";
static const char rule_of_throws[] = "each of the six throws is tried, whatever came of the others";
static const char rule_of_the_die[] = "a throw is 1 to 6";
static const char rule_of_visits[] =
    "landing on a cell and resting on it are different, and only a cell rested on is visited";
static const char rule_of_jumps[] = "a jump on the cell where the pawn lands must be taken";
static const char rule_of_no_way[] = "the answer is then -1";
static const char rule_of_order[] =
    "only a search in order of throws, with a queue, is sure to find the fewest";
static const char rule_of_ends[] = "a jump leads to the very cell that it names, counted from 1";
static const char rule_of_rounds[] =
    "a round takes just the cells that were in the queue when it began";
static const char rule_of_boards[] = "each board starts afresh";
static const char rule_of_lines[] = "each of the T boards gets a line";
static const char rule_of_direction[] = "a jump leads only from its first cell to its second";

static const Mistake mistakes[] = {
    /* The matrix alone has a layout to get wrong, and jumps that meet. */
    {"rows-rightwards", "reads every row from left to right", rule_of_layout, read_rows_rightwards,
     OF_LAYOUT},
    {"mirrored", "starts at the bottom right, so every row runs the wrong way", rule_of_layout,
     read_mirrored, OF_LAYOUT},
    {"odd-rows-reversed",
     "reverses the rows with an odd index, counted from the top, which is wrong when n is even",
     "the rows alternate from the bottom one, which runs rightwards", reverse_odd_rows, OF_LAYOUT},
    {"even-rows-reversed",
     "reverses the rows with an even index, counted from the top, which is wrong when n is odd",
     "the rows alternate from the bottom one, which runs rightwards", reverse_even_rows, OF_LAYOUT},
    {"upside-down", "puts cell 1 in row [0], at the top", rule_of_layout, read_upside_down,
     OF_LAYOUT},
    {"reading-order", "numbers the cells as text is read, from the top left and always rightwards",
     rule_of_layout, read_like_text, OF_LAYOUT},
    {"transposed", "swaps the row and the column when it looks a cell up",
     "the board is indexed [row][column]", read_transposed, OF_LAYOUT},
    {"next-cell", "looks up the cell after the one that it lands on",
     "cells count from 1, so subtract 1 before dividing by n", read_next_cell, OF_LAYOUT},
    {"goal-top-left", "takes the top left cell for the goal",
     "the goal is cell n², which is at the top right when n is odd", end_top_left, OF_GOAL},
    {"chain", "follows a jump that ends on another jump, and goes round a cycle for ever",
     rule_of_one_jump, chain_jumps, OF_JUMP},
    {"chain-guarded", "follows a jump that ends on another jump", rule_of_one_jump,
     chain_with_guard, OF_JUMP},
    {"two-jumps", "takes a second jump from the cell where the first one ends", rule_of_one_jump,
     jump_twice, OF_JUMP},
    {"avoids-snakes", "never lands on a snake", "the best way may go down a snake", avoid_snakes,
     OF_JUMP},
    {"die-0-to-6", "also throws 0, which takes the jump that the pawn rests on", rule_of_the_die,
     throw_from_0, OF_DIE},
    {"die-0-to-5", "throws 0 to 5", rule_of_the_die, throw_0_to_5, OF_DIE},
    {"one-visited-set",
     "skips a cell that the pawn has rested on, though landing there would take its jump",
     rule_of_visits, share_visited_set, OF_VISITED},
    {"marks-landing",
     "marks a cell as visited when the pawn only lands on it, so no jump can end there later",
     rule_of_visits, mark_landing_too, OF_VISITED},
    {"marks-both-ends",
     "marks both ends of a jump as visited when it queues one, so no jump can end on its start "
     "later",
     rule_of_visits, mark_landing_when_queued, OF_VISITED},
    {"checks-both-cells",
     "keeps the cells landed on and the cells rested on in one visited set, and checks it for both",
     rule_of_visits, check_both_cells, OF_VISITED},
    {"marks-before-jump", "checks whether the end of a jump is visited, but marks its start",
     rule_of_visits, mark_before_jump, OF_VISITED},

    /* These need a jump onto the goal, or a goal that is cut off. */
    [FIRST_OF_BATCH] =
        {"goal-before-jump",
         "tests for the goal before it takes the jump, so it misses a ladder that ends there",
         rule_of_winning, test_goal_before_jump, OF_JUMP},
    {"throws-on-goal",
     "tests for the goal before it takes the jump, so after a ladder that ends there it throws "
     "once more",
     rule_of_winning, throw_again_on_goal, OF_COUNT},
    {"checks-before-jump",
     "checks whether the start of a jump is visited, but marks its end, so it takes a snake again "
     "and again",
     "the cell to check and to mark is the one where the pawn rests", check_before_jump,
     OF_VISITED},
    {"no-way-0", "answers 0 when the goal cannot be reached", rule_of_no_way, print_zero,
     OF_NO_WAY},
    {"no-way-inf",
     "answers with infinity, or the large number that stands for it, when the goal cannot be "
     "reached",
     rule_of_no_way, print_inf, OF_NO_WAY},
    {"no-way-none", "returns nothing, so None or undefined, when the goal cannot be reached",
     rule_of_no_way, print_none, OF_NO_WAY},
    {"no-way-rounds",
     "answers with the rounds that it has searched when the goal cannot be reached", rule_of_no_way,
     print_rounds, OF_NO_WAY},

    /* Any form shows these. */
    [FIRST_OF_PAIRS] = {"goal-one-short", "takes the cell before the last for the goal",
                        "the goal is the last cell, counted from 1", end_a_cell_early, OF_GOAL},
    {"goal-or-one-short", "stops as soon as it reaches the cell before the last",
     "the goal is the last cell, counted from 1", end_on_either_cell, OF_GOAL},
    {"never-lands-on-goal",
     "answers as if no throw could land on the last cell, as with < in place of <= in a bound",
     "a throw may land on the goal, only not past it", never_land_on_goal, OF_BOUND},
    {"last-six-missed",
     "does not see that a 6 reaches the goal, as with > in place of >= in that test",
     "a throw may land on the goal, only not past it", miss_last_six, OF_COUNT},
    {"throws-past-goal", "throws past the last cell, and so leaves its array",
     "no throw may pass the goal", throw_past_goal, OF_BOUND},
    {"starts-on-0", "starts one cell before the board", "the pawn starts on cell 1", start_on_0,
     OF_START},
    {"starts-on-2", "starts on the second cell",
     "the pawn starts on cell 1, whose index is 0 if cells count from 0", start_on_2, OF_START},
    {"die-1-to-5", "never throws a 6", rule_of_the_die, throw_up_to_5, OF_DIE},
    {"die-1-to-7", "also throws a 7", rule_of_the_die, throw_up_to_7, OF_DIE},
    {"breaks-at-visited", "stops trying a cell's throws at the first that leads to a visited cell",
     rule_of_throws, break_at_known_cell, OF_THROW},
    {"breaks-at-jump", "stops trying a cell's throws at the first that meets a jump",
     rule_of_throws, break_at_jump, OF_THROW},
    {"breaks-at-ladder", "stops trying a cell's throws at the first that meets a ladder",
     rule_of_throws, break_at_ladder, OF_THROW},
    {"jump-shifts-throws",
     "makes the rest of a cell's throws from the end of a jump that one has met",
     "all six throws start from the same cell", carry_jump_into_next_throw, OF_ORDER},
    {"jump-ends-late",
     "ends each jump one cell too far, as when cells count from 0 but the ends of jumps do not",
     rule_of_ends, end_jumps_late, OF_JUMP},
    {"jump-ends-early", "ends each jump one cell short", rule_of_ends, end_jumps_early, OF_JUMP},
    {"no-snakes", "walks over snakes as if they were not there", rule_of_jumps, drop_snakes,
     OF_DROPPED},
    {"no-jumps", "takes no jump at all", rule_of_jumps, drop_jumps, OF_DROPPED},
    {"forwards-only",
     "never gains by a snake, as when it makes one pass forwards or keeps off the snakes",
     "the best way may go down a snake", pass_forwards_once, OF_JUMP},
    {"optional-jumps", "lets the pawn stay on a jump without taking it", rule_of_jumps,
     make_jumps_optional, OF_THROW},
    {"optional-ladders", "lets the pawn stay at the foot of a ladder", rule_of_jumps,
     make_ladders_optional, OF_THROW},
    {"optional-snakes", "lets the pawn stay on the head of a snake", rule_of_jumps,
     make_snakes_optional, OF_THROW},
    {"stays-if-end-visited", "lets the pawn stay on a jump whose end it has already visited",
     rule_of_jumps, stay_if_end_visited, OF_THROW},
    {"ladders-as-shortcuts",
     "treats ladders as shortcuts that it may take, and snakes as plain cells", rule_of_jumps,
     use_ladders_at_will, OF_THROW},
    {"jump-adds-a-throw", "adds a throw for each jump",
     "a jump is part of the throw that lands on it", add_throw_for_jump, OF_THROW},
    {"jump-is-a-move",
     "queues the cell where it lands, and takes the jump there as a move of its own",
     "a jump is part of the throw that lands on it", make_jump_a_move, OF_JUMP},
    {"free-edge",
     "takes a jump only when its cell leaves the queue, and so puts its end behind cells that took "
     "more throws",
     "take the jump at once, and queue the cell where the pawn rests", make_jump_a_free_edge,
     OF_JUMP},
    {"no-visited-set", "does not remember where it has been, so a long search never ends",
     "each cell joins the queue once", remember_nothing, OF_VISITED},
    {"overwrites-throws",
     "overwrites the throws of a cell that it has reached, when a jump or a later throw leads "
     "there",
     "the first number that a cell gets is its fewest throws", overwrite_labels, OF_VISITED},
    {"jump-overwrites-throws",
     "overwrites the throws of a cell that it has reached, when a jump leads there",
     "the first number that a cell gets is its fewest throws", overwrite_labels_by_jumps,
     OF_VISITED},
    {"stack", "takes the newest cell from its queue, as from a stack", rule_of_order, use_stack,
     OF_ORDER},
    {"greedy", "always plays the throw that gets furthest", rule_of_order, be_greedy, OF_ORDER},
    {"first-way", "searches depth first, and answers with the first way that it finds",
     rule_of_order, take_first_way, OF_ORDER},
    {"depth-first", "searches depth first, and never enters a cell again by a shorter way",
     rule_of_order, search_depth_first, OF_ORDER},
    {"first-way-from-6",
     "searches depth first, high throws first, and answers with the first way that it finds",
     rule_of_order, take_first_way_from_6, OF_ORDER},
    {"memoised",
     "memoises a recursion, and so keeps results that it worked out while a snake led back to an "
     "unfinished cell",
     rule_of_order, memoise, OF_ORDER},
    {"one-more", "counts one throw too many",
     "the answer is the number of throws, and the start takes none", count_one_more, OF_COUNT},
    {"one-fewer", "counts one throw too few",
     "the answer is the number of throws, and the start takes none", count_one_fewer, OF_COUNT},
    {"counts-cells", "counts a throw for each cell that leaves the queue before the goal does",
     "all the cells of one round of the search take the same number of throws",
     count_cells_before_goal, OF_COUNT},
    {"counts-cells-searched", "counts a throw for each cell that it searches from",
     "all the cells of one round of the search take the same number of throws",
     count_cells_searched, OF_COUNT},
    {"queue-size-changes", "ends a round by the queue's length, which changes during the round",
     rule_of_rounds, count_shifting_rounds, OF_COUNT},
    {"queue-size-changes-early-exit",
     "ends a round by the queue's length, which changes during the round, and stops on seeing the "
     "goal",
     rule_of_rounds, count_shifting_rounds_until_seen, OF_COUNT},

    /* These come of reading lists. */
    [END_OF_MATRIX] = {"no-ladders", "loses the ladders, and takes only the snakes", rule_of_jumps,
                       drop_ladders, OF_DROPPED},
    {"n-snakes", "reads N snakes, as many as there are ladders", "all M snakes count",
     read_n_snakes, OF_DROPPED},
    {"ends-as-text", "keeps the end of a jump as text, so adding a throw to it appends a digit",
     "a cell is a number, and what is read must be turned into one", keep_ends_as_text, OF_ORDER},
    {"jump-starts-late",
     "starts each jump one cell too far, as when cells count from 0 but the starts of jumps do not",
     "the jumps' cells count from 1", start_jumps_late, OF_JUMP},
    {"last-snake-lost", "does not read the last snake", "all M snakes count", drop_last_jump,
     OF_DROPPED},
    {"jumps-reversed", "takes each jump from its second cell to its first", rule_of_direction,
     reverse_jumps, OF_LAYOUT},
    {"snakes-as-ladders", "climbs the snakes, from tail to head", rule_of_direction, reverse_snakes,
     OF_LAYOUT},
    {"jumps-both-ways", "takes a jump from either end", rule_of_direction, jump_both_ways,
     OF_LAYOUT},
    {"jumps-from-0", "counts cells from 0 to 99, but reads the jumps as they stand",
     "the jumps' cells count from 1", move_jumps_on, OF_JUMP},

    /* These are the batch's own. */
    [END_OF_PAIRS] = {"no-way-silent", "prints nothing when the goal cannot be reached",
                      rule_of_no_way, print_nothing, OF_NO_WAY},
    {"keeps-jumps", "keeps the jumps of the boards before", rule_of_boards, keep_jumps, OF_BATCH},
    {"clears-too-few-bytes",
     "keeps the earlier boards' jumps from cells above 25, as when memset is given a count of ints "
     "for a count of bytes",
     rule_of_boards, clear_too_few_bytes, OF_BATCH},
    {"keeps-ladders-and-snakes",
     "keeps its table of ladders and its table of snakes from the boards before", rule_of_boards,
     keep_ladders_and_snakes, OF_BATCH},
    {"keeps-visited", "keeps the visited cells of the boards before", rule_of_boards, keep_visited,
     OF_BATCH},
    {"keeps-distances", "keeps the throws that it noted for the cells of the boards before",
     rule_of_boards, keep_distances, OF_BATCH},
    {"keeps-best", "keeps its best answer from the boards before", rule_of_boards, keep_best,
     OF_BATCH},
    {"keeps-answer", "repeats the answer of the board before when the goal cannot be reached",
     rule_of_no_way, keep_answer, OF_BATCH},
    {"keeps-count", "goes on counting from the throws of the boards before", rule_of_boards,
     keep_count, OF_COUNT},
    {"keeps-queue", "keeps what was left in its queue when the search of the board before stopped",
     rule_of_boards, keep_queue, OF_ORDER},
    {"first-board-only", "answers only the first board", rule_of_lines, solve_first_board_only,
     OF_BATCH},
    {"last-board-only", "answers only the last board", rule_of_lines, solve_last_board_only,
     OF_BATCH},
};

const MistakeList shortest_matrix_mistakes = {mistakes, END_OF_MATRIX};
const MistakeList shortest_pairs_mistakes = {mistakes + FIRST_OF_PAIRS,
                                             END_OF_PAIRS - FIRST_OF_PAIRS};
const MistakeList shortest_batch_mistakes = {mistakes + FIRST_OF_BATCH,
                                             G_N_ELEMENTS(mistakes) - FIRST_OF_BATCH};
