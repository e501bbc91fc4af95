/* Holds a program's positions against the right game, and says where they part. */
#include "positions.h"

/* ---- The first wrong step of a pawn or a head ---- */

static Phrase place_name(const Scenario *scenario, const Position *position)
{
    const CellNaming naming = scenario->puzzle->naming;
    const int32_t origin = naming == CELLS_FROM_ONE ? 1 : 0;
    Phrase name;
    if (naming == CELLS_BY_NUMBER) {
        format_into(name.text, sizeof name.text, "cell %d", position->cell);
    } else {
        format_into(name.text, sizeof name.text, "(%d, %d)%s", position->spot.row + origin,
                    position->spot.col + origin,
                    is_on_board(scenario, position->cell) ? "" : ", off the board");
    }
    return name;
}

/* "goes to (4, 5)", "moves B to cell 12" */
static Phrase move_words(const Scenario *scenario, const Position *position)
{
    Phrase words;
    const Phrase place = place_name(scenario, position);
    if (position->is_blocked) {
        format_into(words.text, sizeof words.text, "heads for %s, and stops", place.text);
    } else if (position->pawn == NO_VALUE || scenario->pawn_count == 1) {
        format_into(words.text, sizeof words.text, "goes to %s", place.text);
    } else {
        format_into(words.text, sizeof words.text, "moves %c to %s", pawn_letter(position->pawn),
                    place.text);
    }
    return words;
}

static Phrase right_words(const Trace *right, size_t index)
{
    const Scenario *scenario = right->scenario;
    const State state = trace_state(right, index + 1);
    const int32_t pawn = right->count == 0 ? 0 : right->steps[MIN(index, right->count - 1)].pawn;
    Position position = position_of_cell(&scenario->board, state.pawns[pawn]);
    position.pawn = pawn;
    Phrase words;
    if (index >= right->count || state.outcome >= OUTCOME_BLOCKED) {
        format_into(words.text, sizeof words.text, "the game %s on %s",
                    index >= right->count ? "has ended" : "ends",
                    place_name(scenario, &position).text);
    } else {
        format_into(words.text, sizeof words.text, "%s %s",
                    scenario->puzzle->figure == FIGURE_BODY ? "the head"
                    : scenario->pawn_count > 1              ? "the throw"
                                                            : "the pawn",
                    move_words(scenario, &position).text);
    }
    return words;
}

static WrongStep wrong_move(const Positions *positions, size_t index)
{
    const Scenario *scenario = positions->right->scenario;
    const Position *position = position_at(positions, index);
    /* The statement's own counter, where it has one. */
    const char *clock = scenario->puzzle->moves.clock;
    const size_t time = index + (clock == NULL ? 1 : (size_t)scenario->first_time);
    Phrase deed = {"has not moved"};
    if (position != NULL && index >= positions->right->count &&
        position->cell == trace_state(positions->right, index).pawns[0] &&
        scenario->pawn_count == 1) {
        deed = (Phrase){"plays on"};
    } else if (position != NULL) {
        deed = move_words(scenario, position);
    } else if (index > 0) {
        format_into(deed.text, sizeof deed.text, "has stopped on %s",
                    place_name(scenario, position_at(positions, index - 1)).text);
    }
    WrongStep wrong = {.step = index + 1};
    format_into(wrong.sentence, sizeof wrong.sentence,
                "In %s %zu the program %s, but by the rules %s.",
                puzzle_step_noun(scenario->puzzle), time, deed.text,
                right_words(positions->right, index).text);
    return wrong;
}

static bool agrees_with_step(const Positions *positions, size_t index)
{
    const Scenario *scenario = positions->right->scenario;
    const Step *step = &positions->right->steps[index];
    const Position *position = position_at(positions, index);
    /* A blocked step moves nothing, so it needs no line. */
    if (step->outcome >= OUTCOME_BLOCKED && (position == NULL || positions->has_passed)) {
        return true;
    }
    if (position == NULL || (position->pawn != NO_VALUE && position->pawn != step->pawn)) {
        return false;
    }
    if (position->is_blocked) {
        const Spot ahead =
            spot_ahead(board_spot(&scenario->board, step->from), (Heading)step->heading);
        return step->outcome >= OUTCOME_BLOCKED && is_on_spot(position, ahead);
    }
    /* Where cells have no numbers, nothing says where a pawn stands once it is past the goal. */
    if (step->to > scenario->board.last && scenario->puzzle->naming != CELLS_BY_NUMBER) {
        return position->cell >= scenario->board.last || position->spot.row < 0;
    }
    return position->cell == step->to;
}

static WrongStep first_wrong_move(const Positions *positions, size_t *agreed)
{
    const size_t steps = positions->right->count;
    const size_t lines = positions->items->len;
    size_t index = 0;
    while (index < steps && agrees_with_step(positions, index)) {
        index++;
    }
    const bool agrees = index >= lines && (index == steps || positions->is_cut);
    *agreed = agrees ? SIZE_MAX : index;
    return agrees ? (WrongStep){0} : wrong_move(positions, index);
}

/* ---- The first wrong step of a search, whose cells may come in any order ---- */

static int32_t right_throws(const Trace *right, Cell cell)
{
    return trace_layer(right, EVENT_LABEL, cell, right->count);
}

size_t step_of_cell(const Trace *right, Cell cell)
{
    const EventKind layer = right_throws(right, cell) == NO_VALUE ? EVENT_SHADE : EVENT_LABEL;
    const CellHistory *history = &right->layers[layer];
    if (trace_layer(right, layer, cell, right->count) == NO_VALUE) {
        return right->searched;
    }
    return (size_t)MAX(history->changes[history->first[cell]].steps, 1);
}

/* A cell that the two searches disagree on. NO_VALUE is for not reached. */
typedef struct {
    Cell cell;
    int32_t claimed;
    int32_t right;
    bool is_repeat;
} Dispute;

/* Later disputes follow from the one with the fewest throws. */
static size_t dispute_rank(const Trace *right, Dispute dispute)
{
    const uint32_t throws = MIN((uint32_t)dispute.claimed, (uint32_t)dispute.right);
    return MIN(throws, right->searched) * (right->searched + 1) + step_of_cell(right, dispute.cell);
}

bool search_agrees_for(const Trace *right, size_t agreed, size_t throws)
{
    return agreed / (right->searched + 1) > throws;
}

static void keep_earlier(const Trace *right, Dispute dispute, Dispute *first, size_t *rank)
{
    if (dispute_rank(right, dispute) < *rank) {
        *rank = dispute_rank(right, dispute);
        *first = dispute;
    }
}

static WrongStep wrong_reach(const Trace *right, Dispute dispute)
{
    const bool is_cut_off = right_throws(right, right->scenario->board.last) == NO_VALUE;
    const Cell jump = routes_from(&right->routes, dispute.cell).next;
    Phrase truth;
    if (dispute.right != NO_VALUE) {
        format_into(truth.text, sizeof truth.text, "the pawn rests there in %s",
                    counted(dispute.right, "throw").text);
    } else if (jump != NO_CELL) {
        format_into(truth.text, sizeof truth.text, "a pawn that lands there goes on to %d", jump);
    } else {
        format_into(truth.text, sizeof truth.text, "the pawn cannot rest there%s",
                    is_cut_off ? "" : " so soon");
    }
    Phrase claim;
    if (dispute.claimed == NO_VALUE) {
        format_into(claim.text, sizeof claim.text, "never reaches cell %d", dispute.cell);
    } else {
        format_into(claim.text, sizeof claim.text, "reaches cell %d %sin %s", dispute.cell,
                    dispute.is_repeat ? "again, " : "", counted(dispute.claimed, "throw").text);
    }
    WrongStep wrong = {step_of_cell(right, dispute.cell), dispute.cell, ""};
    format_into(wrong.sentence, sizeof wrong.sentence,
                "The program %s, but by the rules %s (step %zu).", claim.text, truth.text,
                wrong.step);
    return wrong;
}

/* A right search may stop anywhere in its last two rounds, or go on past the goal. */
static WrongStep first_wrong_reach(const Positions *positions, size_t *agreed)
{
    const Trace *right = positions->right;
    const Scenario *scenario = right->scenario;
    const int32_t to_goal = right_throws(right, scenario->board.last);
    bool *is_seen = g_new0(bool, board_span(&scenario->board));
    int32_t whole_rounds = to_goal == NO_VALUE ? INT32_MAX : to_goal - 1;
    Dispute first = {0};
    *agreed = SIZE_MAX;
    for (guint i = 0; i < positions->items->len; i++) {
        const Position *position = position_at(positions, i);
        const Dispute dispute = {position->cell, position->throws,
                                 right_throws(right, position->cell),
                                 is_on_board(scenario, position->cell) && is_seen[position->cell]};
        const bool is_beyond =
            dispute.right == NO_VALUE && to_goal != NO_VALUE && dispute.claimed >= to_goal;
        if (dispute.claimed != dispute.right && !is_beyond) {
            keep_earlier(right, dispute, &first, agreed);
        }
        if (is_on_board(scenario, dispute.cell)) {
            is_seen[dispute.cell] = true;
        }
        whole_rounds = MAX(whole_rounds, MIN(dispute.claimed, to_goal));
    }
    for (guint i = 1; i < right->labelled->len && !positions->is_cut; i++) {
        const Cell cell = g_array_index(right->labelled, Cell, i);
        const Dispute dispute = {cell, NO_VALUE, right_throws(right, cell), false};
        const bool is_missed = !positions->has_passed && trace_first_visit(right, cell) != NOWHERE;
        if (!is_seen[cell] && (dispute.right < whole_rounds || is_missed)) {
            keep_earlier(right, dispute, &first, agreed);
        }
    }
    g_free(is_seen);
    return *agreed == SIZE_MAX ? (WrongStep){0} : wrong_reach(right, first);
}

WrongStep first_wrong_step(const Positions *positions, size_t *agreed)
{
    return puzzle_searches(positions->right->scenario->puzzle)
               ? first_wrong_reach(positions, agreed)
               : first_wrong_move(positions, agreed);
}

/* ---- A ghost's steps in words ---- */

/* "It reaches 8, 9 in 2 throws." A cell with another number than the first has it in brackets. */
static void tell_reached(const Trace *ghost, size_t step, Story *story)
{
    const Events events = trace_events(ghost, step);
    g_autoptr(GString) cells = g_string_new(NULL);
    int32_t throws = 0;
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == EVENT_LABEL) {
            throws = cells->len == 0 ? event->value : throws;
            g_string_append_printf(cells, "%s%d", cells->len == 0 ? "" : ", ", event->cell);
            if (event->value != throws) {
                g_string_append_printf(cells, " (in %d)", event->value);
            }
        }
    }
    format_into(story->action, sizeof story->action,
                cells->len == 0 ? "It reaches no new cell." : "It reaches %s in %s.", cells->str,
                counted(throws, "throw").text);
}

Story ghost_story(const Trace *right, size_t step)
{
    const Trace *ghost = right->ghost;
    const Step *last =
        MIN(step, ghost->count) == 0 ? NULL : &ghost->steps[MIN(step, ghost->count) - 1];
    Position position = position_of_ghost(ghost->scenario, &right->scenario->board,
                                          last == NULL ? ghost->scenario->start : last->to);
    position.pawn = last == NULL ? NO_VALUE : last->pawn;
    Story story = {0};
    if (step > ghost->count) {
        story = (Story){.action = "Its game is over."};
    } else if (last != NULL && last->motion == MOTION_SEARCH) {
        tell_reached(ghost, step, &story);
    } else if (last == NULL || (last->motion == MOTION_CRAWL && last->to == last->from)) {
        format_into(story.action, sizeof story.action, "It %s on %s.",
                    last == NULL ? "starts" : "stops", place_name(right->scenario, &position).text);
    } else {
        format_into(story.action, sizeof story.action, "It %s.",
                    move_words(right->scenario, &position).text);
    }
    if (step >= ghost->count && outcome_failure(ghost->outcome) != NULL) {
        story_add_result(&story, "It %s.", outcome_failure(ghost->outcome));
    } else if (step == ghost->count || (step >= right->count && step < ghost->count)) {
        story_add_result(&story, step == ghost->count ? "Its game ends." : "Its game goes on.");
    }
    return story;
}
