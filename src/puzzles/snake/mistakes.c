/* Wrong programs for snake: what their answer claims, and the mistakes that they make. */
#include "snake.h"

#include "move_mistakes.h"
#include "serpentine/core/explanation.h"

/* ---- What an answer claims ---- */

/* Gathers the output's cells, without its spacing. Says so if they are not the map's shape. */
static bool read_map(const Board *board, const char *output, GString *cells,
                     Explanation *explanation)
{
    int64_t rows = 0;
    for (const char *at = output + output_word(output, 0).begin; *at != '\0';
         at += output_word(at, 0).begin) {
        const size_t before = cells->len;
        for (; *at != '\n' && *at != '\0'; at++) {
            /* The first byte of a character stands for all of it. */
            if (!is_white_space(*at) && ((unsigned char)*at & 0xC0U) != 0x80) {
                g_string_append_c(cells, *at);
            }
        }
        const int64_t width = (int64_t)(cells->len - before);
        if (width != board->cols && rows < board->rows) {
            explanation_say(explanation, "Its row %d has %s, but the map is %d wide.",
                            (int32_t)rows, counted(width, "character").text, board->cols);
            return false;
        }
        rows++;
    }
    if (rows != board->rows) {
        explanation_say(explanation, "It prints %s, but the map has %d.", counted(rows, "row").text,
                        board->rows);
    }
    return rows == board->rows;
}

static void tell_marks(Explanation *explanation)
{
    int64_t extra = 0;
    for (size_t i = 0; i < explanation->mark_count; i++) {
        extra += explanation->marks[i].kind == CELL_EXTRA;
    }
    const int64_t missing = (int64_t)explanation->mark_count - extra;
    if (missing == 0) {
        explanation_say(explanation, "It marks %s too many.", counted(extra, "cell").text);
    } else if (extra == 0) {
        explanation_say(explanation, "It misses %s.", counted(missing, "cell").text);
    } else {
        explanation_say(explanation, "It marks %s too many and misses %s.",
                        counted(extra, "cell").text, grouped(missing).text);
    }
}

/* The step that matters is the first to reach a missing cell, or else the last. */
static void compare_cells(const Trace *trace, const char *cells, Explanation *explanation)
{
    const Scenario *scenario = trace->scenario;
    Cell altered = NO_CELL;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        const size_t visit = trace_first_visit(trace, cell);
        const bool is_marked = cells[cell] == SNAKE_BODY_SYMBOL;
        if (is_marked && visit == NOWHERE) {
            explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_EXTRA});
        } else if (!is_marked && visit != NOWHERE) {
            explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_MISSING});
            explanation->steps = visit < explanation->steps ? visit : explanation->steps;
        } else if (!is_marked && altered == NO_CELL &&
                   cells[cell] != snake_puzzle.tiles[scenario->tiles[cell]].symbol) {
            altered = cell;
        }
    }
    if (explanation->mark_count > 0 || altered == NO_CELL) {
        tell_marks(explanation);
        return;
    }
    explanation_say(explanation, "The body is right, but it prints %s for the %s at %s.",
                    quoted(cells + altered, 1).text,
                    snake_puzzle.tiles[scenario->tiles[altered]].name,
                    scenario_cell_name(scenario, altered).text);
    explanation_mark(explanation, (CellMark){.cell = altered, .kind = CELL_EXTRA});
}

void snake_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    if (read_map(&trace->scenario->board, output, cells, explanation)) {
        compare_cells(trace, cells->str, explanation);
    }
}

/* ---- The start ---- */

static SnakeParts *parts_of(Scenario *scenario)
{
    return scenario->parts;
}

static void leave_the_array(Game *game, Step *step)
{
    step_crashes(game, step);
    step->outcome = OUTCOME_UNDEFINED;
}

static void start_on(Scenario *scenario, Spot spot)
{
    if (board_has(&scenario->board, spot)) {
        scenario->start = board_cell(&scenario->board, spot);
    } else {
        scenario->take_step = leave_the_array;
    }
}

static void swap_start(Scenario *scenario)
{
    const Spot start = board_spot(&scenario->board, scenario->start);
    start_on(scenario, (Spot){start.col, start.row});
}

static void count_start_from_one(Scenario *scenario)
{
    const Spot start = board_spot(&scenario->board, scenario->start);
    start_on(scenario, (Spot){start.row - 1, start.col - 1});
}

static Cell cell_wrapping_round(const Board *board, Spot spot)
{
    return board_cell(board, (Spot){(spot.row % board->rows + board->rows) % board->rows,
                                    (spot.col % board->cols + board->cols) % board->cols});
}

static void face_right(Scenario *scenario)
{
    scenario->heading = EAST;
}

static void face_left(Scenario *scenario)
{
    scenario->heading = WEST;
}

static void flip_rows(Scenario *scenario)
{
    moves_face_down(scenario);
    moves_swap_sides(scenario);
}

static void swap_axes(Scenario *scenario)
{
    face_left(scenario);
    moves_swap_sides(scenario);
}

/* ---- Time ---- */

static void stop_early(Scenario *scenario)
{
    scenario->ticks -= scenario->ticks > 0;
}

static void stop_late(Scenario *scenario)
{
    scenario->ticks++;
}

static void never_stop(Scenario *scenario)
{
    scenario->ticks = MAX(scenario->ticks, scenario->board.last + 1);
}

static void stop_at_last_turn(Scenario *scenario)
{
    const size_t count = scenario->move_count;
    const int32_t last = count == 0 ? -1 : scenario->times[count - 1];
    scenario->ticks = last < scenario->ticks ? last + 1 : scenario->ticks;
}

static void stop_before_last_turn(Scenario *scenario)
{
    const size_t count = scenario->move_count;
    scenario->ticks = MIN(scenario->ticks, count == 0 ? 0 : scenario->times[count - 1]);
}

static void stop_at_first_turn(Scenario *scenario)
{
    scenario->ticks =
        MIN(scenario->ticks, scenario->move_count == 0 ? INT32_MAX : scenario->times[0]);
}

static void tick_once_a_turn(Scenario *scenario)
{
    scenario->ticks = MIN(scenario->ticks, (int32_t)scenario->move_count);
}

static void turn_early(Scenario *scenario)
{
    if (scenario->move_count > 0 && scenario->times[0] == 0) {
        moves_drop_first(scenario);
    }
    moves_shift(scenario, -1);
}

static Heading turned_to_compass_point(Heading heading, Move turn)
{
    const Heading side = turn == 'L' ? WEST : EAST;
    return turn == NO_MOVE ? heading : side;
}

static void read_compass_points(Scenario *scenario)
{
    parts_of(scenario)->turn = turned_to_compass_point;
}

static Heading turned_out_of_order(Heading heading, Move turn)
{
    return heading_in_udlr(heading, (turn == 'R') - (turn == 'L'));
}

static void list_directions_out_of_order(Scenario *scenario)
{
    parts_of(scenario)->turn = turned_out_of_order;
}

/* ---- The edge ---- */

/* In Python and Ruby, index -1 is the last item, and so on back to the first. */
static Cell cell_by_negative_index(const Board *board, Spot spot)
{
    const bool is_index = spot.row >= -board->rows && spot.row < board->rows &&
                          spot.col >= -board->cols && spot.col < board->cols;
    return is_index ? cell_wrapping_round(board, spot) : NO_CELL;
}

static void step_by_negative_index(Game *game, Step *step)
{
    snake_take_step(game, step);
    if (step->outcome == SNAKE_OUTCOME_EDGE && (step->heading == NORTH || step->heading == WEST)) {
        step->outcome = OUTCOME_UNDEFINED;
    }
}

static void wrap_at_near_edges(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_by_negative_index;
    scenario->take_step = step_by_negative_index;
}

static void wrap_round(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_wrapping_round;
}

static Cell cell_from_one(const Board *board, Spot spot)
{
    return spot.row > 0 && spot.col > 0 ? snake_cell_at(board, spot) : NO_CELL;
}

static void narrow_near_edges(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_from_one;
}

static Cell cell_below_top_row(const Board *board, Spot spot)
{
    return spot.row > 0 ? snake_cell_at(board, spot) : NO_CELL;
}

static void narrow_top_edge(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_below_top_row;
}

static Cell cell_right_of_first_column(const Board *board, Spot spot)
{
    return spot.col > 0 ? snake_cell_at(board, spot) : NO_CELL;
}

static void narrow_left_edge(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_right_of_first_column;
}

static Cell cell_before_the_last(const Board *board, Spot spot)
{
    const bool is_inner = spot.row < board->rows - 1 && spot.col < board->cols - 1;
    return is_inner ? snake_cell_at(board, spot) : NO_CELL;
}

static void narrow_far_edges(Scenario *scenario)
{
    parts_of(scenario)->cell_at = cell_before_the_last;
}

/* A step of a program whose test of the edges takes the map to have this size. */
static void step_within(Game *game, Step *step, int32_t rows, int32_t cols)
{
    SnakeGame *own = game->own;
    const Spot head = own->head;
    snake_take_step(game, step);
    const Spot ahead = spot_ahead(head, (Heading)step->heading);
    const bool passes_test =
        ahead.row >= 0 && ahead.row < rows && ahead.col >= 0 && ahead.col < cols;
    if (step->outcome == SNAKE_OUTCOME_EDGE && passes_test) {
        step->outcome = OUTCOME_UNDEFINED;
    } else if (step->outcome == OUTCOME_RUNNING && (ahead.row >= rows || ahead.col >= cols)) {
        own->covered[step->to] = false;
        game->event_count = 0;
        step->to = step->from;
        step->length--;
        step->outcome = SNAKE_OUTCOME_EDGE;
    }
}

static void step_within_swapped_bounds(Game *game, Step *step)
{
    step_within(game, step, game->scenario->board.cols, game->scenario->board.rows);
}

static void swap_bounds(Scenario *scenario)
{
    scenario->take_step = step_within_swapped_bounds;
}

static void step_within_height(Game *game, Step *step)
{
    step_within(game, step, game->scenario->board.rows, game->scenario->board.rows);
}

static void bound_both_by_height(Scenario *scenario)
{
    scenario->take_step = step_within_height;
}

static void step_within_width(Game *game, Step *step)
{
    step_within(game, step, game->scenario->board.cols, game->scenario->board.cols);
}

static void bound_both_by_width(Scenario *scenario)
{
    scenario->take_step = step_within_width;
}

/* ---- Obstacles ---- */

static Outcome obstacle_but_walls(const Game *game, Cell cell)
{
    const Outcome obstacle = snake_obstacle(game, cell);
    const bool is_open = obstacle == (Outcome)SNAKE_OUTCOME_WALL && !snake_covers(game, cell);
    return is_open ? OUTCOME_RUNNING : obstacle;
}

static void ignore_walls(Scenario *scenario)
{
    parts_of(scenario)->obstacle = obstacle_but_walls;
}

static Outcome obstacle_but_the_body(const Game *game, Cell cell)
{
    const Outcome obstacle = snake_obstacle(game, cell);
    return obstacle == (Outcome)SNAKE_OUTCOME_SELF ? OUTCOME_RUNNING : obstacle;
}

static void ignore_body(Scenario *scenario)
{
    parts_of(scenario)->obstacle = obstacle_but_the_body;
}

static Outcome obstacle_but_the_start(const Game *game, Cell cell)
{
    return cell == game->scenario->start ? OUTCOME_RUNNING : snake_obstacle(game, cell);
}

static void ignore_start(Scenario *scenario)
{
    parts_of(scenario)->obstacle = obstacle_but_the_start;
}

/* ---- A tick ---- */

static void step_or_wait(Game *game, Step *step)
{
    snake_take_step(game, step);
    step->outcome = OUTCOME_RUNNING;
}

static void wait_when_blocked(Scenario *scenario)
{
    scenario->take_step = step_or_wait;
}

static void step_over_obstacles(Game *game, Step *step)
{
    SnakeGame *own = game->own;
    snake_take_step(game, step);
    if (step->outcome != OUTCOME_RUNNING) {
        own->head = spot_ahead(own->head, (Heading)step->heading);
        step->outcome = OUTCOME_RUNNING;
    }
}

static void pass_over_obstacles(Scenario *scenario)
{
    scenario->take_step = step_over_obstacles;
}

static void step_or_turn(Game *game, Step *step)
{
    const size_t next = game->moves_used;
    if (next < game->scenario->move_count &&
        scenario_step_of_move(game->scenario, next) == game->state.steps) {
        game_next_move(game, step);
        step->to = step->from;
        step->outcome = OUTCOME_RUNNING;
    } else {
        snake_take_step(game, step);
    }
}

static void spend_tick_on_turn(Scenario *scenario)
{
    scenario->take_step = step_or_turn;
}

static void step_or_read_past_the_list(Game *game, Step *step)
{
    if (game->moves_used == game->scenario->move_count) {
        step_crashes(game, step);
    } else {
        snake_take_step(game, step);
    }
}

static void read_past_last_turn(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_the_list;
}

static void overrun_table_of_turns(Scenario *scenario)
{
    if (scenario->move_count > 0 && scenario->times[scenario->move_count - 1] >= scenario->ticks) {
        scenario->take_step = step_crashes;
    }
}

static void step_or_turn_below_zero(Game *game, Step *step)
{
    snake_take_step(game, step);
    if (step->move == 'L' && game->state.heading == NORTH) {
        step->outcome = OUTCOME_CRASH;
    }
}

static void turn_below_zero(Scenario *scenario)
{
    scenario->take_step = step_or_turn_below_zero;
}

static void step_marking_the_wall(Game *game, Step *step)
{
    SnakeGame *own = game->own;
    snake_take_step(game, step);
    if (step->outcome == SNAKE_OUTCOME_WALL) {
        own->covered[step->landed] = true;
    }
}

static void mark_the_wall(Scenario *scenario)
{
    scenario->take_step = step_marking_the_wall;
}

static void step_from_unmarked_start(Game *game, Step *step)
{
    SnakeGame *own = game->own;
    own->covered[game->scenario->start] &= game->state.steps > 0;
    snake_take_step(game, step);
}

static void leave_start_unmarked(Scenario *scenario)
{
    scenario->take_step = step_from_unmarked_start;
}

static void step_leaving_nothing_behind(Game *game, Step *step)
{
    SnakeGame *own = game->own;
    snake_take_step(game, step);
    if (step->to != step->from) {
        own->covered[step->from] = false;
        game_report(game, EVENT_COVER, step->from, NO_VALUE);
    }
    step->length = 1;
}

static void never_grow(Scenario *scenario)
{
    scenario->take_step = step_leaving_nothing_behind;
}

/* ---- The answer ---- */

static char symbol_but_for_start(const Game *game, Cell cell)
{
    return (char)(cell == game->scenario->start ? '.' : snake_symbol(game, cell));
}

static void omit_start(Scenario *scenario)
{
    parts_of(scenario)->symbol = symbol_but_for_start;
}

static char symbol_but_for_head(const Game *game, Cell cell)
{
    return (char)(cell == game->state.pawns[0] ? '.' : snake_symbol(game, cell));
}

static void omit_head(Scenario *scenario)
{
    parts_of(scenario)->symbol = symbol_but_for_head;
}

static char symbol_but_for_walls(const Game *game, Cell cell)
{
    return (char)(snake_covers(game, cell) ? SNAKE_BODY_SYMBOL : '.');
}

static void omit_walls(Scenario *scenario)
{
    parts_of(scenario)->symbol = symbol_but_for_walls;
}

static char symbol_with_body_as_wall(const Game *game, Cell cell)
{
    return (char)(snake_covers(game, cell) ? '#' : snake_symbol(game, cell));
}

static void print_body_as_wall(Scenario *scenario)
{
    parts_of(scenario)->symbol = symbol_with_body_as_wall;
}

static void print_if_blocked(const Game *game, GString *out)
{
    if (game->state.outcome >= OUTCOME_BLOCKED) {
        snake_print(game, out);
    }
}

static void be_silent_unless_blocked(Scenario *scenario)
{
    parts_of(scenario)->print = print_if_blocked;
}

static void print_unless_blocked(const Game *game, GString *out)
{
    if (game->state.outcome < OUTCOME_BLOCKED) {
        snake_print(game, out);
    }
}

static void be_silent_when_blocked(Scenario *scenario)
{
    parts_of(scenario)->print = print_unless_blocked;
}

enum { FACES = 1, TICKS, SIDES, TIMES, EDGES, OBSTACLES, STEPS, SYMBOLS };

static const char face_rule[] = "it starts facing up, towards row 0";
static const char tick_rule[] = "it grows for 100 ticks, 0 to 99, unless it is blocked";
static const char turn_rule[] = "L turns it left and R turns it right, as the snake sees it";
static const char time_rule[] = "at tick t, counted from 0, it first turns and then grows";
static const char edge_rule[] =
    "the snake may use rows 0 to H - 1 and columns 0 to W - 1, and stops at the edge";
static const char block_rule[] =
    "a wall, the edge or its own body stops it for good, just in front of it";
static const char print_rule[] = "the map is printed however the game ends";
static const char answer_rule[] =
    "the answer is the map with the whole body, start and head included, as *";

static const Mistake mistakes[] = {
    {"swapped-start", "reads the start as its column and then its row",
     "sy is the row and sx the column", swap_start, STEPS},
    {"start-from-1", "takes 1 from the start's row and column", "sy and sx count from 0 already",
     count_start_from_one, STEPS},
    {"faces-right", "starts the snake facing right", face_rule, face_right, FACES},
    {"faces-down", "starts the snake facing down", face_rule, moves_face_down, FACES},
    {"faces-left", "starts the snake facing left", face_rule, face_left, FACES},
    {"up-is-down", "adds 1 to the row to go up",
     "row 0 is the top one, so going up takes 1 from the row", flip_rows, FACES},
    {"swapped-axes", "changes the column where it should change the row, and the other way round",
     "going up or down changes the row, y", swap_axes, FACES},
    {"99-ticks", "stops one tick early", tick_rule, stop_early, TICKS},
    {"101-ticks", "grows for one tick too many", tick_rule, stop_late, TICKS},
    {"no-time-limit", "grows until it is blocked, however long that takes", tick_rule, never_stop,
     TICKS},
    {"stops-at-last-turn", "stops growing after the tick of the last turn", tick_rule,
     stop_at_last_turn, TICKS},
    {"stops-before-last-turn", "stops growing when it comes to the last turn", tick_rule,
     stop_before_last_turn, TICKS},
    {"stops-at-first-turn",
     "stops at its first turn, as when dy is overwritten before dx is worked out from it",
     turn_rule, stop_at_first_turn, TICKS},
    {"n-ticks", "grows for N ticks, one for each turn", tick_rule, tick_once_a_turn, TICKS},
    {"swapped-turns", "turns right for L and left for R", turn_rule, moves_swap_sides, SIDES},
    {"always-left", "turns left for R as well as for L", turn_rule, moves_all_left, SIDES},
    {"always-right", "turns right for L as well as for R", turn_rule, moves_all_right, SIDES},
    {"no-left-turns", "never turns left", turn_rule, moves_drop_left, SIDES},
    {"no-right-turns", "never turns right", turn_rule, moves_drop_right, SIDES},
    {"no-turns", "never turns", time_rule, moves_drop_all, SIDES},
    {"compass-turns", "reads L as 'face left' and R as 'face right'", turn_rule,
     read_compass_points, SIDES},
    {"directions-out-of-order",
     "turns by stepping through up, down, left and right, which is not the order of a turn",
     turn_rule, list_directions_out_of_order, SIDES},
    {"turns-early", "makes each turn a tick early", time_rule, turn_early, TIMES},
    {"turns-late", "grows first and then turns, so each turn comes a tick late", time_rule,
     moves_delay, TIMES},
    {"durations", "reads t as the time since the turn before", time_rule, moves_accumulate, TIMES},
    {"first-turn-only", "makes the first turn and no other", "every turn is made at its tick",
     moves_keep_first, TIMES},
    {"last-turn-lost", "leaves out the last turn", "every turn is made at its tick",
     moves_drop_last, TIMES},
    {"first-turn-lost", "leaves out the first turn", "every turn is made at its tick",
     moves_drop_first, TIMES},
    {"negative-remainder", "lets left turns make its direction negative, and then always goes left",
     "the remainder of -1 is -1 in many languages, so add 3 to turn left", moves_count_below_zero,
     SIDES},
    WRONG_TURN_ENTRY(left, right, up, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, right, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, down, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, left, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, up, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, right, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, down, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, left, turn_rule, SIDES),
    SWAPPED_TURN_ENTRIES(turn_rule, SIDES),
    {"negative-index",
     "does not stop at the top and left edges, where index -1 leads to the far side", edge_rule,
     wrap_at_near_edges, EDGES},
    {"wraps-round", "comes back in on the far side of the map", edge_rule, wrap_round, EDGES},
    {"near-edges-early", "never enters row 0 or column 0", edge_rule, narrow_near_edges, EDGES},
    {"top-edge-early", "never enters row 0", edge_rule, narrow_top_edge, EDGES},
    {"left-edge-early", "never enters column 0", edge_rule, narrow_left_edge, EDGES},
    {"far-edges-early", "never enters the last row or the last column", edge_rule, narrow_far_edges,
     EDGES},
    {"swapped-bounds", "compares the row with W and the column with H", edge_rule, swap_bounds,
     STEPS},
    {"column-against-height", "compares the column with H", edge_rule, bound_both_by_height, STEPS},
    {"row-against-width", "compares the row with W", edge_rule, bound_both_by_width, STEPS},
    {"reads-past-edge", "looks past the bottom or right edge, and crashes", edge_rule,
     moves_read_past_far_edges, STEPS},
    {"reads-past-near-edge", "looks past the top or left edge, and crashes", edge_rule,
     moves_read_past_near_edges, STEPS},
    {"reads-past-bottom", "looks past the bottom edge, and crashes", edge_rule,
     moves_read_past_bottom, STEPS},
    {"reads-past-right", "looks past the right edge, and crashes", edge_rule, moves_read_past_right,
     STEPS},
    {"reads-past-top", "looks past the top edge, and crashes", edge_rule, moves_read_past_top,
     STEPS},
    {"walls-ignored", "grows through walls", block_rule, ignore_walls, OBSTACLES},
    {"body-ignored", "grows through its own body", block_rule, ignore_body, OBSTACLES},
    {"start-crossed", "prints the start cell as body, but grows through it", block_rule,
     ignore_start, OBSTACLES},
    {"waits-when-blocked", "only waits when it is blocked, and grows again after a turn",
     block_rule, wait_when_blocked, STEPS},
    {"passes-over-obstacles", "only leaves a blocked cell unmarked, and goes on beyond it",
     block_rule, pass_over_obstacles, STEPS},
    {"turn-takes-a-tick", "does not grow on a tick with a turn", time_rule, spend_tick_on_turn,
     STEPS},
    {"reads-past-turns", "looks for another turn after the last one, and crashes",
     "after the last turn the snake grows straight on", read_past_last_turn, STEPS},
    {"turn-at-100", "has no room for a turn at time 100, and crashes",
     "t may be 100, though that turn is never made", overrun_table_of_turns, STEPS},
    {"negative-direction", "crashes on a left turn from facing up, where its direction becomes -1",
     "a left turn from facing up faces left", turn_below_zero, STEPS},
    {"marks-the-wall", "marks the wall that stops it as body", block_rule, mark_the_wall, STEPS},
    {"start-unmarked", "does not make the start cell part of the body",
     "the start cell is body from the beginning", leave_start_unmarked, STEPS},
    {"never-grows", "moves the head without leaving a body behind",
     "the snake keeps every cell that it has entered", never_grow, STEPS},
    {"start-not-printed", "leaves the start cell out of the map that it prints", answer_rule,
     omit_start, SYMBOLS},
    {"head-not-printed", "leaves the head out of the map that it prints", answer_rule, omit_head,
     SYMBOLS},
    {"walls-not-printed", "prints the walls as floor", answer_rule, omit_walls, SYMBOLS},
    {"body-as-wall", "prints the body as #", answer_rule, print_body_as_wall, SYMBOLS},
    {"silent-unless-blocked", "prints nothing when the snake lasts for all its ticks", print_rule,
     be_silent_unless_blocked, SYMBOLS},
    {"silent-when-blocked", "prints nothing when the snake is blocked", print_rule,
     be_silent_when_blocked, SYMBOLS},
};

const MistakeList snake_mistakes = {mistakes, G_N_ELEMENTS(mistakes)};
