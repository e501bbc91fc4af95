/* A program's own game, played from its mistakes or from its positions. */
#include "positions.h"

#include <string.h>

/* ---- The positions as a game ---- */

typedef struct {
    const Positions *positions;
    size_t next;
    size_t tail; /* how many of a body's cells it has left */
} Replay;

static Heading heading_between(Spot from, Spot to, Heading otherwise)
{
    for (Heading heading = NORTH; heading < HEADING_COUNT; heading++) {
        const Spot ahead = spot_ahead(from, heading);
        if (ahead.row == to.row && ahead.col == to.col) {
            return heading;
        }
    }
    return otherwise;
}

/* A print does not say how long a snake that eats is, so it is as long as the right one. */
static void crawl(Replay *replay, Game *game, Step *step)
{
    const Trace *right = replay->positions->right;
    const size_t steps = replay->next;
    step->length = (int32_t)steps + 1;
    if (game->scenario->puzzle->sheds_tail) {
        step->length = right->steps[MIN(steps, right->count) - 1].length;
    }
    if (steps + 1 - replay->tail > (size_t)step->length) {
        const Cell tail = replay->tail == 0
                              ? game->scenario->start
                              : position_at(replay->positions, replay->tail - 1)->cell;
        game_report(game, EVENT_COVER, tail, NO_VALUE);
        replay->tail++;
    }
    game_report(game, EVENT_COVER, step->to, (int32_t)steps);
}

/* It ends where the program is blocked, or leaves the board. */
static bool replay_move(void *context, Game *game, Step *step)
{
    Replay *replay = context;
    const Scenario *scenario = game->scenario;
    const Position *position = position_at(replay->positions, replay->next);
    if (position == NULL || game->state.outcome != OUTCOME_RUNNING) {
        return false;
    }
    const size_t pawn = replay->next++ % (size_t)scenario->pawn_count;
    const Cell from = game->state.pawns[pawn];
    *step = (Step){.from = from, .landed = position->cell, .pawn = (uint8_t)pawn};
    if (scenario->puzzle->figure == FIGURE_PAWNS) {
        step->to = step->landed = CLAMP(position->cell, 0, scenario->board.last);
        return true;
    }
    step->motion = MOTION_CRAWL;
    step->heading = (uint8_t)heading_between(board_spot(&scenario->board, from), position->spot,
                                             game->state.heading);
    if (is_on_board(scenario, position->cell) && !position->is_blocked) {
        step->to = position->cell;
        crawl(replay, game, step);
    } else {
        step->to = from;
        step->landed = is_on_board(scenario, position->cell) ? position->cell : NO_CELL;
        step->length = (int32_t)(replay->next - replay->tail);
        step->outcome = position->is_blocked ? OUTCOME_BLOCKED : OUTCOME_CRASH;
    }
    return true;
}

/* Each cell gets the program's number in the step in which the right search comes to it. */
static bool replay_search(void *context, Game *game, Step *step)
{
    Replay *replay = context;
    const Trace *right = replay->positions->right;
    const size_t index = game->state.steps;
    if (index >= right->searched && position_at(replay->positions, replay->next) == NULL) {
        return false;
    }
    const Cell from = right->steps[MIN(index, right->searched - 1)].from;
    *step =
        (Step){.from = from, .landed = from, .to = game->scenario->start, .motion = MOTION_SEARCH};
    for (const Position *due;
         (due = position_at(replay->positions, replay->next)) != NULL &&
         step_of_cell(right, due->cell) <= index + 1 && game->event_count < MAX_EVENTS;
         replay->next++) {
        if (is_on_board(game->scenario, due->cell) && due->cell != game->scenario->start) {
            game_report(game, EVENT_LABEL, due->cell, due->throws);
        }
    }
    return true;
}

static int by_step(const void *a, const void *b, void *right)
{
    return (int)step_of_cell(right, ((const Position *)a)->cell) -
           (int)step_of_cell(right, ((const Position *)b)->cell);
}

Ghost *ghost_of_positions(const Positions *positions)
{
    Ghost *ghost = g_rc_box_new(Ghost);
    size_t agreed = 0;
    ghost->first_wrong = first_wrong_step(positions, &agreed);
    scenario_copy(&ghost->scenario, positions->right->scenario);
    const bool searches = puzzle_searches(ghost->scenario.puzzle);
    if (searches) {
        g_array_sort_with_data(positions->items, by_step, (void *)positions->right);
    }
    trace_init_scripted(&ghost->trace, &ghost->scenario, searches ? replay_search : replay_move,
                        &(Replay){.positions = positions});
    return ghost;
}

bool ghosts_agree(const Ghost *a, const Ghost *b)
{
    bool agree =
        a->first_wrong.step == b->first_wrong.step && a->first_wrong.cell == b->first_wrong.cell;
    for (size_t i = 0; a->trace.searched == 0 && i < MIN(a->trace.count, b->trace.count); i++) {
        agree = agree && a->trace.steps[i].to == b->trace.steps[i].to;
    }
    return agree;
}

Ghost *ghost_share(Ghost *ghost)
{
    return ghost == NULL ? NULL : g_rc_box_acquire(ghost);
}

static void ghost_clear(void *ghost)
{
    trace_free(&((Ghost *)ghost)->trace);
    scenario_free(&((Ghost *)ghost)->scenario);
}

void ghost_free(Ghost *ghost)
{
    if (ghost != NULL) {
        g_rc_box_release_full(ghost, ghost_clear);
    }
}

/* ---- By its mistakes ---- */

static void add_labelled(const Trace *wrong, GArray *items)
{
    for (guint i = 0; i < wrong->events->len; i++) {
        const Event *event = &g_array_index(wrong->events, Event, i);
        if (event->kind == EVENT_LABEL) {
            const Position position = {.cell = event->cell, .throws = event->value};
            g_array_append_val(items, position);
        }
    }
}

static void add_moved(const Trace *wrong, const Board *right_board, GArray *items)
{
    const Scenario *scenario = wrong->scenario;
    for (size_t i = 0; i < wrong->count; i++) {
        /* It may crash on the turn that follows a move. */
        const Step *step = &wrong->steps[i];
        const bool breaks_down =
            step->outcome == OUTCOME_CRASH || step->outcome == OUTCOME_UNDEFINED;
        if (step->outcome >= OUTCOME_BLOCKED ||
            (breaks_down && (step->motion != MOTION_CRAWL || step->to == step->from))) {
            break;
        }
        Position position = position_of_ghost(scenario, right_board, step->to);
        position.pawn = step->pawn;
        g_array_append_val(items, position);
    }
}

/* Only the last of several boards is shown, so a jump that is left from another needs words. */
static void tell_leftover_jump(Ghost *ghost, const Scenario *right)
{
    for (size_t i = 0; i < ghost->scenario.link_count && ghost->first_wrong.step > 0; i++) {
        const Link link = ghost->scenario.links[i];
        const Scenario *before = &right->earlier[right->earlier_count - 1];
        const size_t old = scenario_find_link(before, link.from);
        if (old != NOWHERE && before->links[old].to == link.to &&
            scenario_find_link(right, link.from) == NOWHERE) {
            char *sentence = ghost->first_wrong.sentence;
            format_into(
                sentence + strlen(sentence), sizeof ghost->first_wrong.sentence - strlen(sentence),
                " It still has the jump from %d to %d of the board before.", link.from, link.to);
            return;
        }
    }
}

Ghost *ghost_of_mistakes(const Scenario *scenario, Mistakes mistakes)
{
    Ghost *ghost = g_rc_box_new(Ghost);
    scenario_copy_mistaken(&ghost->scenario, scenario, mistakes);
    trace_init(&ghost->trace, &ghost->scenario);

    Trace right;
    trace_init(&right, scenario);
    g_autoptr(GArray) items = new_positions();
    if (puzzle_searches(scenario->puzzle)) {
        add_labelled(&ghost->trace, items);
    } else {
        add_moved(&ghost->trace, &scenario->board, items);
    }
    size_t agreed = 0;
    ghost->first_wrong = first_wrong_step(&(Positions){&right, items, false, false}, &agreed);
    if (scenario->earlier_count > 0) {
        tell_leftover_jump(ghost, scenario);
    }
    trace_free(&right);
    return ghost;
}

/* ---- By the way that its answer shows ---- */

Ghost *ghost_of_answer(const Trace *right, const char *output)
{
    const Scenario *scenario = right->scenario;
    g_autoptr(GArray) way =
        scenario->puzzle->read_way == NULL ? NULL : scenario->puzzle->read_way(right, output);
    if (way == NULL) {
        return NULL;
    }
    g_autoptr(GArray) items = new_positions();
    for (guint i = 0; i < way->len; i++) {
        const Position position = position_of_cell(&scenario->board, g_array_index(way, Cell, i));
        g_array_append_val(items, position);
    }
    return ghost_of_positions(&(Positions){.right = right, .items = items});
}
