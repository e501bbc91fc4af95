/* Wrong programs for zigzag: what their answer claims, and the mistakes that they make. */
#include "zigzag.h"

#include "move_mistakes.h"
#include "serpentine/core/explanation.h"
#include "serpentine/core/scenario_text.h"

/* ---- What an answer claims ---- */

/* Counts the output's opening words that are the scenario's throws; `rest` is the word after. */
static size_t count_throws(const Scenario *scenario, const char *output, Span *rest)
{
    size_t count = 0;
    *rest = output_word(output, 0);
    while (count < scenario->move_count && span_length(*rest) == 1 &&
           output[rest->begin] == scenario->moves[count]) {
        count++;
        *rest = output_word(output, rest->end);
    }
    return count;
}

static void explain_count(const Trace *trace, size_t count, Explanation *explanation)
{
    if (count >= trace->count && trace->outcome == OUTCOME_GOAL) {
        explanation_say(explanation, "It goes on for %s after throw %zu finishes the game.",
                        counted((int64_t)(count - trace->count), "throw").text, trace->count);
        return;
    }
    const Cell cell = trace_state(trace, count).pawns[0];
    explanation_say(explanation, "It stops after throw %zu, where the pawn is on %s%s.", count,
                    scenario_cell_name(trace->scenario, cell).text,
                    trace->outcome == OUTCOME_GOAL ? "" : "; the throws never reach the goal");
    explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_CLAIMED});
    explanation->steps = count;
}

void zigzag_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    Span rest;
    const size_t count = count_throws(trace->scenario, output, &rest);
    const Phrase word = quoted(output + rest.begin, span_length(rest));
    const bool gives_up = count == 0 && same_word(output + rest.begin, span_length(rest), "-1") &&
                          span_length(output_word(output, rest.end)) == 0;

    if (span_length(rest) == 0) {
        explain_count(trace, count, explanation);
    } else if (gives_up) {
        explanation_say(explanation, "It says that the throws run out, but throw %zu finishes.",
                        trace->count);
    } else if (count == 0) {
        explanation_say(explanation, "It begins with %s, not with the first throw or a lone -1.",
                        word.text);
    } else if (count >= trace->count) {
        explanation_say(explanation, "It prints %s after throw %zu.", word.text, count);
    } else {
        explanation_say(explanation, "It prints %s for throw %zu, which is a %c.", word.text,
                        count + 1, trace->scenario->moves[count]);
        explanation->steps = count + 1;
    }
}

/* ---- Reading the board ---- */

static ZigzagParts *parts_of(Scenario *scenario)
{
    return scenario->parts;
}

static void reread_tiles(Scenario *scenario, Tile snake, Tile ladder)
{
    const Tile becomes[] = {[ZIGZAG_SNAKE] = snake, [ZIGZAG_LADDER] = ladder};
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        scenario->tiles[cell] = becomes[scenario->tiles[cell]];
    }
}

static void swap_kinds(Scenario *scenario)
{
    reread_tiles(scenario, ZIGZAG_LADDER, ZIGZAG_SNAKE);
}

static void ignore_snakes(Scenario *scenario)
{
    reread_tiles(scenario, ZIGZAG_EMPTY, ZIGZAG_LADDER);
}

static void ignore_ladders(Scenario *scenario)
{
    reread_tiles(scenario, ZIGZAG_SNAKE, ZIGZAG_EMPTY);
}

static void ignore_jumps(Scenario *scenario)
{
    reread_tiles(scenario, ZIGZAG_EMPTY, ZIGZAG_EMPTY);
}

/* Gives each cell the tile of the place that the program looks at for it. */
static void look_elsewhere(Scenario *scenario, Spot (*look)(const Board *board, Spot spot))
{
    const Board *board = &scenario->board;
    Tile *tiles = g_new(Tile, board_span(board));
    for (Cell cell = 0; cell <= board->last; cell++) {
        const Spot spot = look(board, board_spot(board, cell));
        tiles[cell] = board_has(board, spot) ? scenario->tiles[board_cell(board, spot)] : 0;
    }
    g_free(scenario->tiles);
    scenario->tiles = tiles;
}

static Spot mirrored(const Board *board, Spot spot)
{
    return (Spot){spot.row, board->cols - 1 - spot.col};
}

static void start_on_the_right(Scenario *scenario)
{
    look_elsewhere(scenario, mirrored);
}

static Spot unreversed(const Board *board, Spot spot)
{
    return board_row_heading(board, spot.row) == WEST ? mirrored(board, spot) : spot;
}

static void read_rows_rightwards(Scenario *scenario)
{
    look_elsewhere(scenario, unreversed);
}

static Spot upside_down(const Board *board, Spot spot)
{
    return (Spot){board->rows - 1 - spot.row, spot.col};
}

static void start_at_the_top(Scenario *scenario)
{
    look_elsewhere(scenario, upside_down);
}

static Spot turned_round(const Board *board, Spot spot)
{
    return mirrored(board, upside_down(board, spot));
}

static void start_at_the_top_right(Scenario *scenario)
{
    look_elsewhere(scenario, turned_round);
}

static void start_off_board(Scenario *scenario)
{
    scenario->start--;
}

static void start_one_on(Scenario *scenario)
{
    scenario->start++;
}

/* ---- Where a jump leads ---- */

static Cell jump_by_width(const Scenario *scenario, Cell cell)
{
    const Cell to = zigzag_tile_jump(scenario, cell);
    const int32_t cols = scenario->board.cols;
    return to == NO_CELL ? to : cell + (to > cell ? cols : -cols);
}

static void add_the_width(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_by_width;
}

static void never_reverse(Scenario *scenario)
{
    read_rows_rightwards(scenario);
    add_the_width(scenario);
}

static Cell jump_in_column(const Scenario *scenario, Cell cell, Tile kind, int32_t row)
{
    const Cell to = zigzag_tile_jump(scenario, cell);
    const Spot spot = board_spot(&scenario->board, cell);
    if (to == NO_CELL || to > scenario->board.last || scenario->tiles[cell] != kind) {
        return to;
    }
    return board_cell(&scenario->board, (Spot){row, spot.col});
}

static Cell jump_to_bottom_row(const Scenario *scenario, Cell cell)
{
    return jump_in_column(scenario, cell, ZIGZAG_SNAKE, scenario->board.rows - 1);
}

static void drop_to_bottom(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_to_bottom_row;
}

static Cell jump_to_top_row(const Scenario *scenario, Cell cell)
{
    return jump_in_column(scenario, cell, ZIGZAG_LADDER, 0);
}

static void rise_to_top(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_to_top_row;
}

static Cell jump_snakes_to_start(const Scenario *scenario, Cell cell)
{
    const bool bites = scenario->tiles[cell] == ZIGZAG_SNAKE && cell != scenario->board.last;
    return bites && cell > 0 ? 0 : zigzag_tile_jump(scenario, cell);
}

static void drop_to_start(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_snakes_to_start;
}

static Cell jump_bottom_snakes_to_start(const Scenario *scenario, Cell cell)
{
    return cell < scenario->board.cols ? jump_snakes_to_start(scenario, cell)
                                       : zigzag_tile_jump(scenario, cell);
}

static void drop_from_bottom_to_start(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_bottom_snakes_to_start;
}

static Cell jump_within_board(const Scenario *scenario, Cell cell)
{
    const Cell to = zigzag_tile_jump(scenario, cell);
    return to > scenario->board.last ? NO_CELL : to;
}

static void stay_on_top_ladder(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_within_board;
}

static Cell jump_above_bottom_row(const Scenario *scenario, Cell cell)
{
    const Cell to = zigzag_tile_jump(scenario, cell);
    return to < scenario->board.cols ? NO_CELL : to;
}

static void stay_on_second_row(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_above_bottom_row;
}

static Cell jump_one_on_into_leftward_rows(const Scenario *scenario, Cell cell)
{
    const Board *board = &scenario->board;
    const Cell to = zigzag_tile_jump(scenario, cell);
    return to + (to != NO_CELL && board_row_heading(board, board_spot(board, to).row) == WEST);
}

static void miscount_leftward_rows(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_one_on_into_leftward_rows;
}

static Cell jump_one_cell(const Scenario *scenario, Cell cell)
{
    const Tile tile = cell == scenario->board.last ? ZIGZAG_EMPTY : scenario->tiles[cell];
    const Cell to = cell + (tile == ZIGZAG_LADDER ? 1 : -1);
    return tile == ZIGZAG_EMPTY || to < 0 ? NO_CELL : to;
}

static void jump_along_the_path(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_one_cell;
}

static Cell jump_twice(const Scenario *scenario, Cell cell, Tile first)
{
    const Cell to = zigzag_tile_jump(scenario, cell);
    if (to == NO_CELL || to > scenario->board.last || scenario->tiles[cell] != first ||
        scenario->tiles[to] == first) {
        return to;
    }
    const Cell further = zigzag_tile_jump(scenario, to);
    if (further == NO_CELL) {
        return to;
    }
    return further == cell ? NO_CELL : further;
}

static Cell jump_snake_then_ladder(const Scenario *scenario, Cell cell)
{
    return jump_twice(scenario, cell, ZIGZAG_SNAKE);
}

static void test_ladder_after_snake(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_snake_then_ladder;
}

static Cell jump_ladder_then_snake(const Scenario *scenario, Cell cell)
{
    return jump_twice(scenario, cell, ZIGZAG_LADDER);
}

static void test_snake_after_ladder(Scenario *scenario)
{
    parts_of(scenario)->jump = jump_ladder_then_snake;
}

/* ---- A throw ---- */

static void rest_on(const Game *game, Step *step, Cell cell)
{
    step->to = cell;
    step->outcome = cell >= game->scenario->board.last ? OUTCOME_GOAL : OUTCOME_RUNNING;
}

static void land_on(const Game *game, Step *step, Cell cell)
{
    const Route route = routes_from(&game->routes, cell);
    step->landed = cell;
    step->jumped = route.hops > 0;
    rest_on(game, step, route.rest);
    step->outcome = route.loops ? OUTCOME_LOOP : step->outcome;
}

static void walk_to(const Game *game, Step *step, Cell cell)
{
    step->forward = (uint8_t)(cell - step->from);
    land_on(game, step, cell);
}

static void step_or_stay(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        step->forward = 0;
        step->landed = step->from;
        rest_on(game, step, step->from);
    }
}

static void need_exact_throw(Scenario *scenario)
{
    scenario->take_step = step_or_stay;
}

static void step_or_bounce(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        step->forward = (uint8_t)(game->scenario->board.last - step->from);
        land_on(game, step, MAX(2 * game->scenario->board.last - step->landed, 0));
    }
}

static void bounce(Scenario *scenario)
{
    scenario->take_step = step_or_bounce;
}

static void step_to_exact_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_OVERSHOOT)) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void miss_passing(Scenario *scenario)
{
    scenario->take_step = step_to_exact_goal;
}

static void step_only_onto_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->to > game->scenario->board.last) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void finish_only_on_the_cell(Scenario *scenario)
{
    scenario->take_step = step_only_onto_goal;
}

static void step_past_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->to == game->scenario->board.last) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void miss_reaching(Scenario *scenario)
{
    scenario->take_step = step_past_goal;
}

static void step_walking_past_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_EXACT_FINISH)) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void miss_walking_onto_goal(Scenario *scenario)
{
    scenario->take_step = step_walking_past_goal;
}

static void step_missing_ladder_to_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_LADDER_TO_GOAL)) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void miss_ladder_to_goal(Scenario *scenario)
{
    scenario->take_step = step_missing_ladder_to_goal;
}

static void step_finishing_on_foot(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->jumped && step->outcome == OUTCOME_GOAL) {
        step->outcome = OUTCOME_RUNNING;
    }
}

static void finish_only_on_foot(Scenario *scenario)
{
    scenario->take_step = step_finishing_on_foot;
}

static void step_to_early_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (MAX(step->landed, step->to) + 1 >= game->scenario->board.last) {
        step->outcome = OUTCOME_GOAL;
    }
}

static void finish_one_early(Scenario *scenario)
{
    scenario->take_step = step_to_early_goal;
}

static void step_to_top_row(Game *game, Step *step)
{
    const Board *board = &game->scenario->board;
    game_next_move(game, step);
    if (MAX(step->landed, step->to) > board->last - board->cols) {
        step->outcome = OUTCOME_GOAL;
    }
}

static void finish_on_top_row(Scenario *scenario)
{
    scenario->take_step = step_to_top_row;
}

static void step_climbing_to_top_row(Game *game, Step *step)
{
    const Board *board = &game->scenario->board;
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_CLIMB) && step->to > board->last - board->cols) {
        step->outcome = OUTCOME_GOAL;
    }
}

static void finish_by_ladder_to_top_row(Scenario *scenario)
{
    scenario->take_step = step_climbing_to_top_row;
}

static void step_or_crash(Game *game, Step *step, int situation)
{
    game_next_move(game, step);
    step->outcome = step_shows(step, situation) ? OUTCOME_CRASH : step->outcome;
}

static void step_or_read_past_goal(Game *game, Step *step)
{
    step_or_crash(game, step, ZIGZAG_OVERSHOOT);
}

static void read_past_goal(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_goal;
}

static void step_or_read_above_board(Game *game, Step *step)
{
    step_or_crash(game, step, ZIGZAG_TOP_LADDER);
}

static void read_above_board(Scenario *scenario)
{
    scenario->take_step = step_or_read_above_board;
}

static void step_or_read_below_board(Game *game, Step *step)
{
    step_or_crash(game, step, ZIGZAG_BOTTOM_SNAKE);
}

static void read_below_board(Scenario *scenario)
{
    scenario->take_step = step_or_read_below_board;
}

static void step_dropping_below_board(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step_shows(step, ZIGZAG_BOTTOM_SNAKE) && !step->jumped) {
        step->to = -1 - step->to;
    } else if (step->landed < 0) {
        step->outcome = OUTCOME_UNDEFINED;
    }
}

static void drop_below_board(Scenario *scenario)
{
    scenario->take_step = step_dropping_below_board;
}

static void step_looking_one_column_right(Game *game, Step *step)
{
    const Board *board = &game->scenario->board;
    game_next_move(game, step);
    const Spot spot = board_spot(board, step->landed);
    if (step->landed >= board->last || board_row_heading(board, spot.row) == EAST) {
        return;
    }
    if (spot.col + 1 == board->cols) {
        step->outcome = OUTCOME_CRASH;
        return;
    }
    const Route route = routes_from(&game->routes, step->landed - 1);
    step->jumped = false;
    rest_on(game, step, route.hops > 0 ? route.rest : step->landed);
}

static void look_one_column_right(Scenario *scenario)
{
    scenario->take_step = step_looking_one_column_right;
}

static void step_jumping_on_the_way(Game *game, Step *step)
{
    game_next_move(game, step);
    Cell cell = step->from;
    for (int32_t hop = 0; hop < step->forward && cell < game->scenario->board.last; hop++) {
        cell = routes_from(&game->routes, cell + 1).rest;
    }
    step->jumped = false;
    rest_on(game, step, cell);
}

static void jump_on_the_way(Scenario *scenario)
{
    scenario->take_step = step_jumping_on_the_way;
}

static void step_after_jumping_from_start(Game *game, Step *step)
{
    if (game->state.steps == 0) {
        game->state.pawns[0] = routes_from(&game->routes, game->state.pawns[0]).rest;
    }
    game_next_move(game, step);
}

static void jump_from_start(Scenario *scenario)
{
    scenario->take_step = step_after_jumping_from_start;
}

static void step_skipping_a_cell(Game *game, Step *step, bool on_left, bool on_right)
{
    const int32_t cols = game->scenario->board.cols;
    game_next_move(game, step);
    Cell cell = step->from;
    for (int32_t hop = 0; hop < step->forward; hop++) {
        const bool skips = cell / cols % 2 == 0 ? on_right : on_left;
        cell += skips && (cell + 1) % cols == 0 ? 2 : 1;
    }
    walk_to(game, step, cell);
}

static void step_rising_for_free(Game *game, Step *step)
{
    step_skipping_a_cell(game, step, true, true);
}

static void rise_for_free(Scenario *scenario)
{
    scenario->take_step = step_rising_for_free;
}

static void step_rising_for_free_on_left(Game *game, Step *step)
{
    step_skipping_a_cell(game, step, true, false);
}

static void rise_for_free_on_left(Scenario *scenario)
{
    scenario->take_step = step_rising_for_free_on_left;
}

static void step_rising_for_free_on_right(Game *game, Step *step)
{
    step_skipping_a_cell(game, step, false, true);
}

static void rise_for_free_on_right(Scenario *scenario)
{
    scenario->take_step = step_rising_for_free_on_right;
}

/* A program that goes up one row a throw at most carries the rest along, beyond its row, where it
 * finds no tile. Returns by how many rows it lags. */
static int32_t step_and_lag(Game *game, Step *step)
{
    const int32_t cols = game->scenario->board.cols;
    game->own = game->own == NULL ? g_new0(int32_t, 1) : game->own;
    int32_t *lag = game->own;
    game_next_move(game, step);
    *lag = MAX(*lag + step->landed / cols - step->from / cols - 1, 0);
    if (*lag > 0) {
        step->jumped = false;
        step->to = step->landed;
        step->outcome = step->to < game->scenario->board.last ? OUTCOME_RUNNING : OUTCOME_UNDEFINED;
    }
    return *lag;
}

static void step_wrapping_once(Game *game, Step *step)
{
    step_and_lag(game, step);
}

static void wrap_once(Scenario *scenario)
{
    scenario->take_step = step_wrapping_once;
}

/* In a leftward row its column is negative, which is an index in Python. */
static void step_wrapping_once_or_crash(Game *game, Step *step)
{
    const int32_t lag = step_and_lag(game, step);
    if (lag > 0 && step->outcome == OUTCOME_RUNNING) {
        const int32_t row = step->to / game->scenario->board.cols - lag;
        step->outcome = row % 2 == 0 ? OUTCOME_CRASH : OUTCOME_UNDEFINED;
    }
}

static void wrap_once_or_crash(Scenario *scenario)
{
    scenario->take_step = step_wrapping_once_or_crash;
}

static void step_stopping_in_next_row(Game *game, Step *step)
{
    const int32_t cols = game->scenario->board.cols;
    game_next_move(game, step);
    walk_to(game, step, MIN(step->landed, (step->from / cols + 1) * cols));
}

static void stop_in_next_row(Scenario *scenario)
{
    scenario->take_step = step_stopping_in_next_row;
}

static void step_one_short(Game *game, Step *step)
{
    game_next_move(game, step);
    walk_to(game, step, step->landed - 1);
}

static void walk_one_short(Scenario *scenario)
{
    scenario->take_step = step_one_short;
}

static void step_one_over(Game *game, Step *step)
{
    game_next_move(game, step);
    walk_to(game, step, step->landed + 1);
}

static void walk_one_over(Scenario *scenario)
{
    scenario->take_step = step_one_over;
}

static void step_jumping_late(Game *game, Step *step)
{
    game->state.pawns[0] = routes_from(&game->routes, game->state.pawns[0]).rest;
    game_next_move(game, step);
    step->jumped = false;
    rest_on(game, step, step->landed);
}

static void jump_late(Scenario *scenario)
{
    scenario->take_step = step_jumping_late;
}

/* A program that keeps a direction of its own. The step's heading holds it for the next throw. */
static void step_keeping_direction(Game *game, Step *step, bool after_snake, bool after_ladder)
{
    const Board *board = &game->scenario->board;
    Heading heading = game->state.steps == 0 ? EAST : game->state.heading;
    game_next_move(game, step);
    Spot spot = board_spot(board, step->from);
    Cell cell = step->from;
    for (int32_t hop = 0; hop < step->forward && cell < board->last; hop++) {
        const bool ends_row = !board_has(board, spot_ahead(spot, heading));
        spot = spot_ahead(spot, ends_row ? NORTH : heading);
        heading = heading_turned(heading, ends_row ? 2 : 0);
        cell = board_cell(board, spot);
    }
    step->forward = (uint8_t)MAX(cell - step->from, 0);
    land_on(game, step, cell);
    const bool keeps = step->to > cell ? after_ladder : after_snake;
    const int32_t hops = routes_from(&game->routes, cell).hops;
    step->heading = (uint8_t)heading_turned(heading, keeps ? 0 : 2 * (hops % 2));
}

static void step_unturned_by_snakes(Game *game, Step *step)
{
    step_keeping_direction(game, step, true, false);
}

static void keep_direction_after_snakes(Scenario *scenario)
{
    scenario->take_step = step_unturned_by_snakes;
}

static void step_unturned_by_ladders(Game *game, Step *step)
{
    step_keeping_direction(game, step, false, true);
}

static void keep_direction_after_ladders(Scenario *scenario)
{
    scenario->take_step = step_unturned_by_ladders;
}

static void step_unturned_by_jumps(Game *game, Step *step)
{
    step_keeping_direction(game, step, true, true);
}

static void keep_direction_after_jumps(Scenario *scenario)
{
    scenario->take_step = step_unturned_by_jumps;
}

/* ---- The answer ---- */

static void list_used_throws(const Game *game, GString *out)
{
    throws_format(game->scenario, game->state.steps, out);
}

static void never_give_up(Scenario *scenario)
{
    parts_of(scenario)->answer = list_used_throws;
}

static void list_as_it_goes(const Game *game, GString *out)
{
    list_used_throws(game, out);
    g_string_append(out, game->state.outcome == OUTCOME_GOAL ? "" : " -1");
}

static void print_as_it_goes(Scenario *scenario)
{
    parts_of(scenario)->answer = list_as_it_goes;
}

static void list_if_finished(const Game *game, GString *out)
{
    if (game->state.outcome == OUTCOME_GOAL) {
        list_used_throws(game, out);
    }
}

static void give_up_silently(Scenario *scenario)
{
    parts_of(scenario)->answer = list_if_finished;
}

static void list_some_throws(const Game *game, size_t count, GString *out)
{
    if (game->state.outcome == OUTCOME_GOAL) {
        throws_format(game->scenario, count, out);
    } else {
        zigzag_list_throws(game, out);
    }
}

static void list_every_throw(const Game *game, GString *out)
{
    list_some_throws(game, game->scenario->move_count, out);
}

static void print_every_throw(Scenario *scenario)
{
    parts_of(scenario)->answer = list_every_throw;
}

static void list_all_but_the_last(const Game *game, GString *out)
{
    list_some_throws(game, game->state.steps - 1, out);
}

static void omit_last_throw(Scenario *scenario)
{
    parts_of(scenario)->answer = list_all_but_the_last;
}

static void list_one_more(const Game *game, GString *out)
{
    list_some_throws(game, MIN(game->state.steps + 1, game->scenario->move_count), out);
}

static void add_a_throw(Scenario *scenario)
{
    parts_of(scenario)->answer = list_one_more;
}

static void count_throws_used(const Game *game, GString *out)
{
    const bool has_finished = game->state.outcome == OUTCOME_GOAL;
    g_string_append_printf(out, "%d", has_finished ? (int)game->state.steps : -1);
}

static void print_count(Scenario *scenario)
{
    parts_of(scenario)->answer = count_throws_used;
}

enum { KINDS = 1, LAYOUT, START, JUMPS, STEPS, THROWS, ANSWERS };

static const char tile_rule[] =
    "S drops the pawn one row and L lifts it one row, in the same column";
static const char path_rule[] =
    "the pawn starts at the bottom left, walks that row rightwards, and the next one leftwards";
static const char start_rule[] =
    "the pawn starts on the bottom-left cell, and a throw of 1 leads to the next";
static const char bottom_rule[] = "on a snake of the bottom row the pawn stays where it is";
static const char once_rule[] =
    "after a throw the pawn takes the jump of the cell that it lands on";
static const char goal_rule[] =
    "reaching or passing the top-left cell finishes the game, on foot or by a ladder";
static const char pips_rule[] = "a throw of n leads n cells on along the path";
static const char direction_rule[] = "each row has its own direction, however the pawn came there";
static const char rise_rule[] = "the step up to the next row is one cell of the walk";
static const char throw_rule[] = "every throw is used, in order, until the game is finished";
static const char answer_rule[] =
    "the answer is the throws used, the finishing one included, or -1 if they run out";

static const Mistake mistakes[] = {
    {"swapped-jumps", "rises on S and drops on L", tile_rule, swap_kinds, KINDS},
    {"snakes-ignored", "takes no snakes", tile_rule, ignore_snakes, KINDS},
    {"ladders-ignored", "takes no ladders", tile_rule, ignore_ladders, KINDS},
    {"jumps-ignored", "takes no snakes and no ladders", tile_rule, ignore_jumps, KINDS},
    {"no-reversal", "walks every row from left to right", path_rule, never_reverse, LAYOUT},
    {"rows-read-rightwards", "looks up the cells of a leftward row as if it ran rightwards",
     path_rule, read_rows_rightwards, LAYOUT},
    {"starts-right", "walks the bottom row leftwards, from the bottom right", path_rule,
     start_on_the_right, LAYOUT},
    {"upside-down", "starts on the first row of the input, which is the top one", path_rule,
     start_at_the_top, LAYOUT},
    {"turned-round", "starts at the top right of the input", path_rule, start_at_the_top_right,
     LAYOUT},
    {"starts-off-board", "starts the pawn one cell before the board", start_rule, start_off_board,
     START},
    {"starts-one-on", "starts the pawn on the second cell", start_rule, start_one_on, START},
    {"jumps-by-width", "jumps C cells along the path, which lands in the mirrored column",
     tile_rule, add_the_width, JUMPS},
    {"snakes-to-bottom", "lets a snake drop the pawn to the bottom row", tile_rule, drop_to_bottom,
     JUMPS},
    {"ladders-to-top", "lets a ladder lift the pawn to the top row", tile_rule, rise_to_top, JUMPS},
    {"snakes-to-start", "lets a snake send the pawn back to the start", tile_rule, drop_to_start,
     JUMPS},
    {"bottom-snake-to-start", "sends the pawn back to the start from a snake on the bottom row",
     bottom_rule, drop_from_bottom_to_start, JUMPS},
    {"top-ladder-ignored", "stays put on a ladder of the top row",
     "leaving the top row by a ladder finishes the game", stay_on_top_ladder, JUMPS},
    {"second-row-snake-ignored", "never drops into the bottom row", tile_rule, stay_on_second_row,
     JUMPS},
    {"leftward-jump-off-by-one",
     "ends a jump one cell too far on when it leads into a leftward row", tile_rule,
     miscount_leftward_rows, JUMPS},
    {"jumps-one-cell", "moves one cell along the path for a snake or a ladder", tile_rule,
     jump_along_the_path, JUMPS},
    {"ladder-after-snake",
     "climbs a ladder that a snake has just dropped it on, but chains no other jumps", once_rule,
     test_ladder_after_snake, JUMPS},
    {"snake-after-ladder",
     "slides down a snake that a ladder has just lifted it to, but chains no other jumps",
     once_rule, test_snake_after_ladder, JUMPS},
    {"exact-throw", "needs an exact throw to finish, and stays put on a larger one", goal_rule,
     need_exact_throw, STEPS},
    {"bounces", "bounces back from the top-left cell on a throw that is too large", goal_rule,
     bounce, STEPS},
    {"passing-missed",
     "finishes only exactly on the top-left cell, and never once it has passed it", goal_rule,
     miss_passing, STEPS},
    {"goal-cell-only",
     "finishes only on the top-left cell itself, so neither past it nor by a ladder of the top row",
     goal_rule, finish_only_on_the_cell, STEPS},
    {"reaching-missed", "finishes only past the top-left cell, and not on it", goal_rule,
     miss_reaching, STEPS},
    {"walking-onto-goal-missed", "does not finish when a throw ends exactly on the top-left cell",
     goal_rule, miss_walking_onto_goal, STEPS},
    {"ladder-to-goal-missed", "does not notice a ladder onto the top-left cell", goal_rule,
     miss_ladder_to_goal, STEPS},
    {"finish-before-jump",
     "looks for the finish before the jump, so a ladder never finishes the game", goal_rule,
     finish_only_on_foot, STEPS},
    {"goal-one-early", "finishes one cell before the top-left one", goal_rule, finish_one_early,
     STEPS},
    {"top-row-finishes", "finishes anywhere on the top row", goal_rule, finish_on_top_row, STEPS},
    {"ladder-to-top-row-finishes", "finishes on any ladder that leads into the top row", goal_rule,
     finish_by_ladder_to_top_row, STEPS},
    {"reads-past-goal", "looks up a cell past the top-left one, and crashes", goal_rule,
     read_past_goal, STEPS},
    {"reads-above-board", "looks up the row above a ladder of the top row, and crashes",
     "leaving the top row by a ladder finishes the game", read_above_board, STEPS},
    {"reads-below-board", "looks up the row below a snake of the bottom row, and crashes",
     bottom_rule, read_below_board, STEPS},
    {"drops-below-board", "lets a snake on the bottom row drop the pawn off the board", bottom_rule,
     drop_below_board, STEPS},
    {"leftward-off-by-one", "looks one column too far right on leftward rows",
     "a leftward row begins at its last column, which is C - 1 from 0", look_one_column_right,
     STEPS},
    {"jumps-on-the-way", "takes the snakes and ladders that it walks over", once_rule,
     jump_on_the_way, STEPS},
    {"start-cell-acts", "climbs a ladder on the start cell before the first throw",
     "the start cell acts only when the pawn lands on it", jump_from_start, STEPS},
    {"free-row-change", "goes up a row without spending a pip on it", rise_rule, rise_for_free,
     STEPS},
    {"free-row-change-left", "gains a cell when it goes up a row at the left edge", rise_rule,
     rise_for_free_on_left, STEPS},
    {"free-row-change-right", "gains a cell when it goes up a row at the right edge", rise_rule,
     rise_for_free_on_right, STEPS},
    {"wraps-once", "goes up one row at most in a throw, which is too few on a narrow board",
     pips_rule, wrap_once, STEPS},
    {"wraps-once-crash", "goes up one row at most in a throw, and so crashes on a narrow board",
     pips_rule, wrap_once_or_crash, STEPS},
    {"stops-at-row-change", "loses the rest of a throw when it goes up a row", pips_rule,
     stop_in_next_row, STEPS},
    {"one-cell-short", "walks one cell less than each throw", pips_rule, walk_one_short, STEPS},
    {"one-cell-over", "walks one cell more than each throw", pips_rule, walk_one_over, STEPS},
    {"jumps-late", "takes a cell's jump only before the next throw", once_rule, jump_late, STEPS},
    {"direction-kept-after-snake", "keeps its direction when a snake takes it to another row",
     direction_rule, keep_direction_after_snakes, STEPS},
    {"direction-kept-after-ladder", "keeps its direction when a ladder takes it to another row",
     direction_rule, keep_direction_after_ladders, STEPS},
    {"direction-kept-after-jump",
     "keeps its direction when a snake or a ladder takes it to another row", direction_rule,
     keep_direction_after_jumps, STEPS},
    {"first-throw-lost", "leaves out the first throw", throw_rule, moves_drop_first, THROWS},
    {"last-throw-lost", "does not see a finish on the very last throw", throw_rule, moves_drop_last,
     THROWS},
    {"no-minus-one", "prints the throws even when they run out", answer_rule, never_give_up,
     ANSWERS},
    {"throws-before-minus-one", "prints the throws before its -1", answer_rule, print_as_it_goes,
     ANSWERS},
    {"silent-when-unfinished", "prints nothing when the throws run out", answer_rule,
     give_up_silently, ANSWERS},
    {"prints-all-throws", "prints the unused throws too", answer_rule, print_every_throw, ANSWERS},
    {"omits-finishing-throw", "leaves the finishing throw out of its answer", answer_rule,
     omit_last_throw, ANSWERS},
    {"one-throw-over", "prints one throw after the finishing one", answer_rule, add_a_throw,
     ANSWERS},
    {"prints-count", "prints how many throws it used", answer_rule, print_count, ANSWERS},
};

const MistakeList zigzag_mistakes = {mistakes, G_N_ELEMENTS(mistakes)};
