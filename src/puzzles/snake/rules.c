/* The rules of snake. */
#include "snake.h"

void snake_derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, false);
    scenario->ticks = scenario->rules[SNAKE_RULE_TICKS];
}

bool snake_validate(const Scenario *scenario, Fault *fault)
{
    if (scenario->tiles[scenario->start] != SNAKE_WALL) {
        return true;
    }
    Diagnostic *error = fault_at(fault, PART_START, 0, scenario->start);
    diagnose(error, NOWHERE, "the start cell %s is a wall",
             scenario_cell_name(scenario, scenario->start).text);
    return diagnostic_hint(error,
                           "move the start or clear the wall; rows and columns count from 0");
}

static Outcome obstacle_at(const Game *game, Cell cell)
{
    if (cell == NO_CELL) {
        return (Outcome)SNAKE_OUTCOME_EDGE;
    }
    if (game->scenario->tiles[cell] == SNAKE_WALL) {
        return (Outcome)SNAKE_OUTCOME_WALL;
    }
    return game->covered[cell] ? (Outcome)SNAKE_OUTCOME_SELF : OUTCOME_RUNNING;
}

static Situations situations_of(const Game *game, const Step *step, Move turn)
{
    const bool turns = turn != NO_MOVE;
    const bool blocked = step->outcome != OUTCOME_RUNNING;
    const size_t tick = game->state.steps;
    return situation_if(turn == 'L', SNAKE_TURNS_LEFT) |
           situation_if(turn == 'R', SNAKE_TURNS_RIGHT) |
           situation_if(step->outcome == SNAKE_OUTCOME_WALL, SNAKE_HITS_WALL) |
           situation_if(step->outcome == SNAKE_OUTCOME_EDGE, SNAKE_HITS_EDGE) |
           situation_if(step->outcome == SNAKE_OUTCOME_SELF, SNAKE_HITS_ITSELF) |
           situation_if(step->landed == game->scenario->start, SNAKE_HITS_START) |
           situation_if(blocked && tick == 0, SNAKE_BLOCKED_AT_ONCE) |
           situation_if(blocked && turns, SNAKE_TURNS_INTO_BLOCK) |
           situation_if(turns && tick + 1 == game->step_limit, SNAKE_TURNS_AT_LAST_TICK);
}

void snake_step(const Game *game, Move turn, Step *step)
{
    const Board *board = &game->scenario->board;
    const Cell head = game->state.pawns[0];
    const Heading heading = heading_turned(game->state.heading, (turn == 'R') - (turn == 'L'));
    const Spot ahead = spot_ahead(board_spot(board, head), heading);
    const Cell landed = board_has(board, ahead) ? board_cell(board, ahead) : NO_CELL;
    const Outcome outcome = obstacle_at(game, landed);

    *step = (Step){
        .from = head,
        .landed = landed,
        .to = outcome == OUTCOME_RUNNING ? landed : head,
        .heading = (uint8_t)heading,
        .outcome = (uint8_t)outcome,
    };
    step->situations = situations_of(game, step, turn);
}

/* The start, and a cell for every tick but a blocked one. */
int64_t snake_length(const State *state)
{
    return (int64_t)state->steps + (state->outcome >= OUTCOME_BLOCKED ? 0 : 1);
}

void snake_answer(const Game *game, Buffer *out, Notes *notes)
{
    (void)notes;
    const Scenario *scenario = game->scenario;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (cell > 0 && cell % scenario->board.cols == 0) {
            buffer_add_char(out, '\n');
        }
        const char tile = snake_puzzle.tiles[scenario->tiles[cell]].symbol;
        buffer_add_char(out, (char)(game->covered[cell] ? SNAKE_BODY_SYMBOL : tile));
    }
}
