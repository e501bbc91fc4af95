/* The rules of zigzag. Cells are numbered along the walk, so a throw is an addition. */
#include "zigzag.h"

#include "serpentine/core/move_text.h"

void zigzag_derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, true);
    scenario->chained = scenario->rules[ZIGZAG_RULE_CHAIN] != 0;
}

bool zigzag_validate(const Scenario *scenario, Fault *fault)
{
    if (scenario->board.rows % 2 == 0) {
        return true;
    }
    return diagnose(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                    "R must be even, so that the walk ends at the top left, but it is %d",
                    scenario->board.rows);
}

/* Nothing acts on the goal, and a snake on the bottom row has nowhere to drop. */
Cell zigzag_tile_jump(const Scenario *scenario, Cell cell)
{
    const Board *board = &scenario->board;
    const Tile tile = scenario->tiles[cell];
    if (tile == ZIGZAG_EMPTY || cell == board->last) {
        return NO_CELL;
    }
    const Spot to = spot_ahead(board_spot(board, cell), tile == ZIGZAG_LADDER ? NORTH : SOUTH);
    return to.row == board->rows ? NO_CELL : board_cell(board, to);
}

static Situations walk_situations(const Board *board, const Step *step)
{
    const Cell reached = step->landed < board->last ? step->landed : board->last;
    const int32_t rows_risen = reached / board->cols - step->from / board->cols;
    return situation_if(rows_risen > 0, ZIGZAG_ROW_CHANGE) |
           situation_if(rows_risen > 1, ZIGZAG_TWO_ROWS) |
           situation_if(step->landed == board->last, ZIGZAG_EXACT_FINISH) |
           situation_if(step->landed > board->last, ZIGZAG_OVERSHOOT);
}

static Situations jump_situations(const Game *game, Route route)
{
    const Scenario *scenario = game->scenario;
    const Cell goal = scenario->board.last;
    const bool jumped = route.hops > 0;
    const bool jump_waits = routes_from(&game->routes, route.rest).next != NO_CELL;
    const bool on_snake = route.rest < goal && scenario->tiles[route.rest] == ZIGZAG_SNAKE;

    return situation_if(route.drops, ZIGZAG_BITE) | situation_if(route.climbs, ZIGZAG_CLIMB) |
           situation_if(route.hops > 1, ZIGZAG_CHAIN) | situation_if(route.loops, ZIGZAG_LOOP) |
           situation_if(on_snake && !jump_waits, ZIGZAG_BOTTOM_SNAKE) |
           situation_if(jump_waits && !route.loops, ZIGZAG_UNTAKEN_JUMP) |
           situation_if(jumped && route.rest > goal, ZIGZAG_TOP_LADDER) |
           situation_if(jumped && route.rest == goal, ZIGZAG_LADDER_TO_GOAL);
}

void zigzag_step(const Game *game, Move throw, Step *step)
{
    const Board *board = &game->scenario->board;
    const Cell from = game->state.pawns[game->turn];
    const Cell landed = from + move_pips(throw);
    const Route route = routes_from(&game->routes, landed);

    *step = (Step){
        .from = from,
        .landed = landed,
        .to = route.rest,
        .forward = (uint8_t)move_pips(throw),
        .jumped = route.hops > 0,
    };
    step->situations = walk_situations(board, step) | jump_situations(game, route);
    if (route.loops) {
        step->outcome = OUTCOME_LOOP;
    } else if (step->to >= board->last) {
        step->outcome = OUTCOME_GOAL;
    }
}

void zigzag_answer(const Game *game, Buffer *out, Notes *notes)
{
    if (game->state.outcome == OUTCOME_GOAL) {
        throws_format(game->scenario, game->state.steps, out);
        return;
    }
    if (game->scenario->move_count == 0) {
        notes_add(notes, NOWHERE, "there are no throws, so the pawn never moves");
    }
    buffer_add(out, "-1");
}
