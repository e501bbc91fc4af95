/* Wrong programs for apples: what their answer claims, and the mistakes that they make. */
#include "apples.h"

#include "move_mistakes.h"
#include "serpentine/core/explanation.h"

#include <string.h>

void apples_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    g_autofree char *text = g_strstrip(g_strdup(output));
    guint64 second = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, INT32_MAX, &second, NULL) || text[0] == '0') {
        explanation_say(explanation, "It prints %s, which is not a second of the game.",
                        quoted(text, strlen(text)).text);
    } else if (second >= trace->count) {
        explanation_say(explanation, "It plays on for %s after second %zu ends the game.",
                        counted((int64_t)(second - trace->count), "second").text, trace->count);
    } else {
        const Cell head = trace_state(trace, (size_t)second).pawns[0];
        explanation_say(explanation, "It ends the game in second %s, when the head is safe on %s.",
                        text, scenario_cell_name(trace->scenario, head).text);
        explanation_mark(explanation, (CellMark){.cell = head, .kind = CELL_CLAIMED});
        explanation->steps = (size_t)second;
    }
}

static ApplesParts *parts_of(Scenario *scenario)
{
    return scenario->parts;
}

/* ---- What kills ---- */

static bool kills_but_the_leaving_tail(const Game *game, Cell cell)
{
    const ApplesParts *rules = scenario_parts(game->scenario);
    const ApplesGame *own = game->own;
    return own->squares[cell].is_covered &&
           (cell != apples_body_cell(game, 0) || rules->feeds(game, cell));
}

static void move_tail_first(Scenario *scenario)
{
    parts_of(scenario)->kills = kills_but_the_leaving_tail;
}

static bool never(const Game *game, Cell cell)
{
    (void)game;
    (void)cell;
    return false;
}

static void ignore_body(Scenario *scenario)
{
    parts_of(scenario)->kills = never;
}

static bool kills_but_the_unmarked_start(const Game *game, Cell cell)
{
    const ApplesGame *own = game->own;
    const bool has_never_left = (size_t)own->length == game->state.steps + 1;
    return own->squares[cell].is_covered && !(has_never_left && cell == game->scenario->start);
}

static void leave_start_unmarked(Scenario *scenario)
{
    parts_of(scenario)->kills = kills_but_the_unmarked_start;
}

static bool kills_also_on_the_start(const Game *game, Cell cell)
{
    const ApplesGame *own = game->own;
    return own->squares[cell].is_covered || cell == game->scenario->start;
}

static void leave_start_marked(Scenario *scenario)
{
    parts_of(scenario)->kills = kills_also_on_the_start;
}

/* ---- What feeds ---- */

static bool feeds_again(const Game *game, Cell cell)
{
    return game->scenario->tiles[cell] == APPLES_APPLE;
}

static void keep_apples(Scenario *scenario)
{
    parts_of(scenario)->feeds = feeds_again;
}

static bool always(const Game *game, Cell cell)
{
    return !never(game, cell);
}

static void always_grow(Scenario *scenario)
{
    parts_of(scenario)->feeds = always;
}

static bool feeds_without_an_apple(const Game *game, Cell cell)
{
    return !apples_has_apple(game, cell);
}

static void grow_without_apples(Scenario *scenario)
{
    parts_of(scenario)->feeds = feeds_without_an_apple;
}

/* ---- How the body follows ---- */

static void slide_without_marking_meals(Game *game, const Step *step)
{
    ApplesGame *own = game->own;
    apples_slide(game, step);
    own->squares[step->to].is_covered = !step_shows(step, APPLES_EATS);
}

static void leave_meals_unmarked(Scenario *scenario)
{
    parts_of(scenario)->slide = slide_without_marking_meals;
}

static void drop_newest(Game *game)
{
    ApplesGame *own = game->own;
    const Cell newest = apples_body_cell(game, --own->length);
    own->squares[newest].is_covered = false;
    game_report(game, EVENT_COVER, newest, NO_VALUE);
}

static void slide_dropping_the_neck(Game *game, const Step *step)
{
    if (!step_shows(step, APPLES_EATS)) {
        drop_newest(game);
    }
    apples_cover(game, step->to, game->state.steps + 1);
}

static void drop_neck(Scenario *scenario)
{
    parts_of(scenario)->slide = slide_dropping_the_neck;
}

static void slide_dropping_the_head(Game *game, const Step *step)
{
    apples_cover(game, step->to, game->state.steps + 1);
    if (!step_shows(step, APPLES_EATS)) {
        drop_newest(game);
    }
}

static void drop_head(Scenario *scenario)
{
    parts_of(scenario)->slide = slide_dropping_the_head;
}

/* ---- Turns ---- */

static void turn_to_compass_point(const Game *game, Move turn, Step *step)
{
    (void)game;
    if (turn != NO_MOVE) {
        step->late_turn = (int8_t)((turn == 'D' ? SOUTH : WEST) - step->heading);
    }
}

static void read_compass_points(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_to_compass_point;
}

static void turn_through_udlr(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    step->late_turn =
        (int8_t)((int)heading_in_udlr((Heading)step->heading, step->late_turn) - step->heading);
}

static void list_directions_as_udlr(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_through_udlr;
}

static void turn_through_rldu(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    step->late_turn =
        (int8_t)((int)heading_in_rldu((Heading)step->heading, step->late_turn) - step->heading);
}

static void list_directions_as_rldu(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_through_rldu;
}

static void turn_below_zero_facing_up(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    step->outcome = turn == 'L' && step->heading == NORTH ? OUTCOME_CRASH : OUTCOME_RUNNING;
}

static void go_below_zero_facing_up(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_below_zero_facing_up;
}

static void turn_below_zero_facing_right(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    step->outcome = turn == 'L' && step->heading == EAST ? OUTCOME_CRASH : OUTCOME_RUNNING;
}

static void go_below_zero_facing_right(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_below_zero_facing_right;
}

static void turn_unless_eating(const Game *game, Move turn, Step *step)
{
    apples_turn(game, (Move)(step_shows(step, APPLES_EATS) ? NO_MOVE : turn), step);
}

static void skip_turn_on_apple(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_unless_eating;
}

static void turn_or_read_past_the_list(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    step->outcome = step_shows(step, APPLES_OUTLIVES_TURNS) ? OUTCOME_CRASH : OUTCOME_RUNNING;
}

static void read_past_last_turn(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_or_read_past_the_list;
}

static void turn_and_stop_after_the_last(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    if (game->moves_used == game->scenario->move_count) {
        step->outcome = APPLES_OUTCOME_EDGE;
    }
}

static void stop_at_last_turn(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_and_stop_after_the_last;
}

static void turn_and_stop_a_second_later(const Game *game, Move turn, Step *step)
{
    apples_turn(game, turn, step);
    if (step_shows(step, APPLES_OUTLIVES_TURNS)) {
        step->outcome = APPLES_OUTCOME_EDGE;
    }
}

static void stop_after_last_turn(Scenario *scenario)
{
    parts_of(scenario)->turn = turn_and_stop_a_second_later;
}

static void turn_early(Scenario *scenario)
{
    moves_shift(scenario, -1);
    if (scenario->move_count > 0 && scenario->times[0] == 0) {
        scenario->heading = scenario->moves[0] == 'D' ? SOUTH : NORTH;
        scenario_remove_moves(scenario, 0, 1);
    }
}

static void face_up(Scenario *scenario)
{
    scenario->heading = NORTH;
}

/* ---- Where the apples lie, and where the board ends ---- */

static void swap_rows_and_columns(Scenario *scenario)
{
    const int32_t side = scenario->board.cols;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        const Cell mirrored = cell % side * side + cell / side;
        if (mirrored < cell) {
            const Tile tile = scenario->tiles[cell];
            scenario->tiles[cell] = scenario->tiles[mirrored];
            scenario->tiles[mirrored] = tile;
        }
    }
}

static void shift_apples(Scenario *scenario, int32_t cells)
{
    scenario_reframe(scenario, (Spot){-cells, -cells}, scenario->board.rows, scenario->board.cols);
    scenario->tiles[scenario->start] = APPLES_FLOOR;
}

static void shift_apples_on(Scenario *scenario)
{
    shift_apples(scenario, 1);
}

static bool has_apple_on_far_edge(const Scenario *scenario)
{
    const int32_t side = scenario->board.cols;
    for (int32_t i = 0; i < side; i++) {
        if (scenario->tiles[i * side + side - 1] == APPLES_APPLE ||
            scenario->tiles[scenario->board.last - i] == APPLES_APPLE) {
            return true;
        }
    }
    return false;
}

static void shift_apples_on_or_crash(Scenario *scenario)
{
    if (has_apple_on_far_edge(scenario)) {
        scenario->take_step = step_crashes;
    }
    shift_apples_on(scenario);
}

static void shift_apples_back(Scenario *scenario)
{
    shift_apples(scenario, -1);
}

static void resize(Scenario *scenario, int32_t before, int32_t after)
{
    const int32_t side = scenario->board.cols + before + after;
    scenario->corner = (Spot){-before, -before};
    scenario_reframe(scenario, scenario->corner, side, side);
    scenario->start = board_cell(&scenario->board, (Spot){before, before});
}

static void widen_far_edges(Scenario *scenario)
{
    resize(scenario, 0, 1);
}

static void widen_near_edges(Scenario *scenario)
{
    resize(scenario, 1, 0);
}

static void narrow_far_edges(Scenario *scenario)
{
    resize(scenario, 0, scenario->board.cols > 1 ? -1 : 0);
}

static void count_edges_from_zero(Scenario *scenario)
{
    resize(scenario, 1, scenario->board.cols > 1 ? -1 : 0);
}

static void start_on_second_row(Scenario *scenario)
{
    if (scenario->board.cols > 1) {
        scenario->start = board_cell(&scenario->board, (Spot){1, 1});
    }
}

/* ---- The answer ---- */

static int64_t seconds_survived(const Game *game)
{
    return (int64_t)game->state.steps - 1;
}

static void answer_early(Scenario *scenario)
{
    parts_of(scenario)->score = seconds_survived;
}

static int64_t second_after(const Game *game)
{
    return (int64_t)game->state.steps + 1;
}

static void answer_late(Scenario *scenario)
{
    parts_of(scenario)->score = second_after;
}

enum { KILLS = 1, FEEDS, SLIDES, TURNS, SIDES, TIMES, FACES, APPLES, EDGES, SCORES };

static const char turn_rule[] = "L turns it left and D turns it right, as the snake sees it";
static const char time_rule[] =
    "it turns after the move of second X, counted from the start of the game";
static const char straight_rule[] =
    "after the last turn the snake goes straight on until it hits something";
static const char tail_rule[] = "the tail stays when the head finds an apple, and otherwise leaves";
static const char apple_rule[] = "an apple is given as its row and then its column, both from 1";
static const char edge_rule[] = "the snake is safe on rows and columns 1 to N, and nowhere else";
static const char answer_rule[] = "the answer is the second in which the head hits something";

static const Mistake mistakes[] = {
    {"tail-first",
     "moves the tail before the head, so the head can enter the cell that the tail is leaving",
     "the head moves first, and that cell still kills", move_tail_first, KILLS},
    {"body-ignored",
     "never lets the head meet the body: either the snake does not grow, or nothing tests for it",
     "the snake grows on each apple, and meeting any cell of its body ends the game", ignore_body,
     KILLS},
    {"start-unmarked", "does not count the start cell as part of the body",
     "the snake covers (1, 1) until its tail leaves", leave_start_unmarked, KILLS},
    {"start-never-freed", "treats the start cell as body for ever",
     "the tail leaves (1, 1) like any other cell", leave_start_marked, KILLS},
    {"apple-stays", "leaves an eaten apple on the board, so the snake grows there again",
     "an apple is gone once it is eaten", keep_apples, FEEDS},
    {"tail-stays", "never frees the tail's cell, so the snake grows every second", tail_rule,
     always_grow, FEEDS},
    {"grows-on-empty", "grows the snake on empty cells, and not on apples", tail_rule,
     grow_without_apples, FEEDS},
    {"apple-cell-unmarked", "does not mark the cell of an apple as body when it is eaten",
     "the head covers every cell that it enters", leave_meals_unmarked, SLIDES},
    {"frees-neck", "takes from the wrong end of the body, freeing the cell behind the head",
     "the oldest cell, the tail, is the one that is freed", drop_neck, SLIDES},
    {"frees-head", "takes from the wrong end of the body, freeing the cell just entered",
     "the oldest cell, the tail, is the one that is freed", drop_head, SLIDES},
    {"compass-turns", "reads L as 'face left' and D as 'face down'", turn_rule, read_compass_points,
     TURNS},
    {"directions-out-of-order",
     "turns by stepping through up, down, left and right, which is not the order of a turn",
     turn_rule, list_directions_as_udlr, TURNS},
    {"directions-in-pairs",
     "turns by stepping through right, left, down and up, which is not the order of a turn",
     turn_rule, list_directions_as_rldu, TURNS},
    {"negative-direction",
     "crashes on a left turn from facing right, where its direction becomes -1",
     "a left turn from facing right faces up", go_below_zero_facing_right, TURNS},
    {"negative-direction-up",
     "crashes on a left turn from facing up, where its direction becomes -1",
     "a left turn from facing up faces left", go_below_zero_facing_up, TURNS},
    {"no-turn-on-apple", "skips a turn that falls in a second when the snake eats",
     "it turns after that second's move, apple or not", skip_turn_on_apple, TURNS},
    {"reads-past-turns", "looks for another turn after the last one, and crashes", straight_rule,
     read_past_last_turn, TURNS},
    {"stops-at-last-turn", "ends the game when the turns run out", straight_rule, stop_at_last_turn,
     TURNS},
    {"stops-after-last-turn", "ends the game in the second after the last turn", straight_rule,
     stop_after_last_turn, TURNS},
    {"swapped-turns", "turns right for L and left for D", turn_rule, moves_swap_sides, SIDES},
    {"always-left",
     "goes up and off the board at its first turn, as when D turns left as well as L", turn_rule,
     moves_all_left, SIDES},
    {"always-right", "turns right for L as well as for D", turn_rule, moves_all_right, SIDES},
    {"no-left-turns", "never turns left", turn_rule, moves_drop_left, SIDES},
    {"no-right-turns", "never turns right, as if it were waiting for an R", turn_rule,
     moves_drop_right, SIDES},
    {"no-turns", "never turns", time_rule, moves_drop_all, SIDES},
    {"turns-early", "turns before the move of second X, a second early", time_rule, turn_early,
     TIMES},
    {"turns-late", "turns after second X + 1, a second late", time_rule, moves_delay, TIMES},
    {"durations", "reads X as the time since the turn before", time_rule, moves_accumulate, TIMES},
    {"first-turn-only", "makes the first turn and no other", "every turn is made at its second",
     moves_keep_first, TIMES},
    {"last-turn-lost", "leaves out the last turn", "every turn is made at its second",
     moves_drop_last, TIMES},
    {"first-turn-lost", "leaves out the first turn", "every turn is made at its second",
     moves_drop_first, TIMES},
    {"swapped-coordinates", "reads an apple as its column and then its row", apple_rule,
     swap_rows_and_columns, APPLES},
    {"apples-from-zero", "puts each apple one row down and one column right", apple_rule,
     shift_apples_on, APPLES},
    {"apples-from-zero-crash",
     "puts each apple one row down and one column right, and crashes on one in row or column N",
     apple_rule, shift_apples_on_or_crash, APPLES},
    {"apples-shifted-back", "puts each apple one row up and one column left", apple_rule,
     shift_apples_back, APPLES},
    {"far-edges-late", "lets the snake go one cell past the right and bottom edges", edge_rule,
     widen_far_edges, EDGES},
    {"near-edges-late", "lets the snake go one cell past the left and top edges", edge_rule,
     widen_near_edges, EDGES},
    {"far-edges-early", "ends the game on the last row and the last column", edge_rule,
     narrow_far_edges, EDGES},
    {"edges-from-zero", "tests for rows and columns 0 to N - 1, though it counts them from 1",
     edge_rule, count_edges_from_zero, EDGES},
    {"starts-on-2-2",
     "starts on the second row and column, as with (1, 1) on a board that counts from 0",
     "the snake starts at the top left", start_on_second_row, EDGES},
    {"reads-past-edge", "looks past the bottom or right edge, and crashes", edge_rule,
     moves_read_past_far_edges, EDGES},
    {"reads-past-near-edge", "looks past the top or left edge, and crashes", edge_rule,
     moves_read_past_near_edges, EDGES},
    {"faces-down", "starts the snake facing down", "it starts facing right", moves_face_down,
     FACES},
    {"ends-at-once",
     "ends every game in the first second, as when the snake starts facing up, row 1 counts as "
     "outside, or the head is tested against a body that already holds it",
     "the snake starts on (1, 1), facing right, and its first move is safe", face_up, FACES},
    {"negative-remainder", "lets left turns make its direction negative, and then always goes up",
     "the remainder of -1 is -1 in many languages, so add 3 to turn left", moves_count_below_zero,
     SIDES},
    WRONG_TURN_ENTRY(left, right, up, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, right, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, down, turn_rule, SIDES),
    WRONG_TURN_ENTRY(left, right, left, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, up, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, down, turn_rule, SIDES),
    WRONG_TURN_ENTRY(right, left, left, turn_rule, SIDES),
    SWAPPED_TURN_ENTRIES(turn_rule, SIDES),
    {"one-second-short", "does not count the second in which the game ends", answer_rule,
     answer_early, SCORES},
    {"one-second-over", "counts one second too many", answer_rule, answer_late, SCORES},
};

const MistakeList apples_mistakes = {mistakes, G_N_ELEMENTS(mistakes)};
