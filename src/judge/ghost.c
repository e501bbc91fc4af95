/* A program's positions are known from its mistakes, its step prints or the map that it answers
 * with. They are held against the right game, and played as a game of their own. */
#include "serpentine/judge/ghost.h"

#include "serpentine/judge/source.h"

#include <string.h>

/* Far off any board, and safe to reckon with. */
enum { MOST_PRINTED = 100000000 };

/* A program's place after a step or, in a search, a cell that it has reached. */
typedef struct {
    Cell cell; /* may lie off the board; NO_CELL if only `spot` can say where */
    Spot spot;
    int32_t pawn;   /* NO_VALUE if it is not known */
    int32_t throws; /* of a search */
} Position;

typedef struct {
    const Trace *right;
    GArray *items;   /* of Position */
    bool has_passed; /* its answer is right, so a doubtful last line is forgiven */
    bool is_cut;     /* there were more than were kept */
} Positions;

static GArray *new_positions(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Position));
}

static bool puzzle_searches(const Puzzle *puzzle)
{
    return puzzle->moves.chosen;
}

static Position position_of_cell(const Board *board, Cell cell)
{
    return (Position){.cell = cell, .spot = board_spot(board, MAX(cell, -1)), .pawn = NO_VALUE};
}

static Position position_of_spot(const Board *board, Spot spot)
{
    const Cell cell = board_has(board, spot) ? board_cell(board, spot) : NO_CELL;
    return (Position){.cell = cell, .spot = spot, .pawn = NO_VALUE};
}

static const Position *position_at(const Positions *positions, size_t index)
{
    return index < positions->items->len ? &g_array_index(positions->items, Position, index) : NULL;
}

static bool is_on_board(const Scenario *scenario, Cell cell)
{
    return cell >= 0 && cell <= scenario->board.last;
}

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
    if (position->pawn == NO_VALUE || scenario->pawn_count == 1) {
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
                "In %s %zu the program %s, but by the rules %s.", clock == NULL ? "step" : clock,
                time, deed.text, right_words(positions->right, index).text);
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

/* The step in which the right search reaches a cell; failing that, one in which it lands there, or
 * its last. */
static size_t step_of_cell(const Trace *right, Cell cell)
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
} Dispute;

/* Later disputes follow from the one with the fewest throws. */
static size_t dispute_rank(const Trace *right, Dispute dispute)
{
    const uint32_t throws = MIN((uint32_t)dispute.claimed, (uint32_t)dispute.right);
    return MIN(throws, right->searched) * (right->searched + 1) + step_of_cell(right, dispute.cell);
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
        format_into(claim.text, sizeof claim.text, "reaches cell %d in %s", dispute.cell,
                    counted(dispute.claimed, "throw").text);
    }
    WrongStep wrong = {.step = step_of_cell(right, dispute.cell)};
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
                                 right_throws(right, position->cell)};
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
        const Dispute dispute = {cell, NO_VALUE, right_throws(right, cell)};
        const bool is_missed = !positions->has_passed && trace_first_visit(right, cell) != NOWHERE;
        if (!is_seen[cell] && (dispute.right < whole_rounds || is_missed)) {
            keep_earlier(right, dispute, &first, agreed);
        }
    }
    g_free(is_seen);
    return *agreed == SIZE_MAX ? (WrongStep){0} : wrong_reach(right, first);
}

/* `agreed` gets a measure of how long they agree, which is SIZE_MAX if they never part. */
static WrongStep first_wrong_step(const Positions *positions, size_t *agreed)
{
    return puzzle_searches(positions->right->scenario->puzzle)
               ? first_wrong_reach(positions, agreed)
               : first_wrong_move(positions, agreed);
}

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

/* It ends where the program leaves the board. */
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
    if (is_on_board(scenario, position->cell)) {
        step->to = position->cell;
        crawl(replay, game, step);
    } else {
        step->to = from;
        step->landed = NO_CELL;
        step->length = (int32_t)(replay->next - replay->tail);
        step->outcome = OUTCOME_CRASH;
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

static Ghost *ghost_of_positions(const Positions *positions)
{
    Ghost *ghost = g_new(Ghost, 1);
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

void ghost_free(Ghost *ghost)
{
    if (ghost != NULL) {
        trace_free(&ghost->trace);
        scenario_free(&ghost->scenario);
        g_free(ghost);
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
    for (size_t i = 0;
         i < wrong->count && wrong->steps[i].outcome < OUTCOME_BLOCKED &&
         wrong->steps[i].outcome != OUTCOME_CRASH && wrong->steps[i].outcome != OUTCOME_UNDEFINED;
         i++) {
        Position position = position_of_cell(&scenario->board, wrong->steps[i].to);
        if (!right_board->winding) {
            position =
                position_of_spot(right_board, (Spot){position.spot.row + scenario->corner.row,
                                                     position.spot.col + scenario->corner.col});
        }
        position.pawn = wrong->steps[i].pawn;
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
    Ghost *ghost = g_new(Ghost, 1);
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

static Ghost *ghost_of_diagnosis(const Scenario *scenario, Pins pins, const Diagnosis *diagnosis)
{
    Scenario read;
    scenario_copy(&read, scenario);
    for (size_t rule = 0; rule < scenario->puzzle->rule_count; rule++) {
        if (rule_is_undecided(scenario->puzzle, rule, pins)) {
            scenario_set_rule(&read, rule, diagnosis->rules[rule]);
        }
    }
    Ghost *ghost = ghost_of_mistakes(&read, diagnosis->mistakes);
    scenario_free(&read);
    return ghost;
}

/* ---- By its step prints ---- */

/* Returns how many numbers a line that opens with '@' holds, or 0 if it holds anything else. */
static size_t read_numbers(const char *line, int32_t numbers[2])
{
    size_t count = 0;
    for (const char *at = line + 1;; count++) {
        at += strspn(at, " \t\r");
        if (*at == '\n') {
            return count;
        }
        char *end = NULL;
        const gint64 number = g_ascii_strtoll(at, &end, 10);
        if (end == at || count == 2) {
            return 0;
        }
        numbers[count] = (int32_t)CLAMP(number, -MOST_PRINTED, MOST_PRINTED);
        at = end;
    }
}

/* `shifted` takes them to count from 0 if the statement counts from 1, and the other way round. */
static GArray *read_prints(const Scenario *scenario, const char *prints, bool shifted)
{
    const Board *board = &scenario->board;
    const bool searches = puzzle_searches(scenario->puzzle);
    const int32_t origin = (scenario->puzzle->naming == CELLS_FROM_ONE) != shifted;
    GArray *items = new_positions();
    for (const char *line = prints; *line != '\0'; line = strchr(line, '\n') + 1) {
        int32_t numbers[2] = {0};
        const size_t count = read_numbers(line, numbers);
        Position position = {.cell = numbers[0] + shifted, .throws = numbers[1]};
        if (!searches) {
            position =
                count == 1
                    ? position_of_cell(board, numbers[0] - origin)
                    : position_of_spot(board, (Spot){numbers[0] - origin, numbers[1] - origin});
        }
        if (count == 2 || (count == 1 && !searches)) {
            g_array_append_val(items, position);
        }
    }
    return items;
}

/* The way of reading a program's prints that agrees longest with the rules. */
typedef struct {
    Reading reading;
    GArray *items; /* NULL until a way has been tried; the caller frees it */
    WrongStep wrong;
    size_t agreed;
} BestFit;

static Positions positions_of(const Trace *right, GArray *items, const Attempt *attempt)
{
    return (Positions){right, items, attempt->verdict == VERDICT_AC, attempt->are_prints_cut};
}

static void try_positions(const Positions *positions, Reading reading, BestFit *best)
{
    size_t agreed = 0;
    const WrongStep wrong = first_wrong_step(positions, &agreed);
    if (best->items == NULL || agreed > best->agreed) {
        g_clear_pointer(&best->items, g_array_unref);
        *best = (BestFit){reading, g_array_copy(positions->items), wrong, agreed};
    }
}

/* From 0 and from 1, with and without a line for the start. */
static void try_each_counting(const Scenario *scenario, Reading reading, const Attempt *attempt,
                              BestFit *best)
{
    /* Where the input itself numbers the cells from 0, nobody counts otherwise. */
    const bool is_fixed = scenario->puzzle->naming == CELLS_BY_NUMBER && scenario->start == 0;
    Trace right;
    trace_init(&right, scenario);
    for (int shifted = 0; shifted < (is_fixed ? 1 : 2); shifted++) {
        g_autoptr(GArray) items = read_prints(scenario, attempt->prints, shifted == 1);
        const Positions positions = positions_of(&right, items, attempt);
        if (items->len == 0) {
            break;
        }
        try_positions(&positions, reading, best);
        if (g_array_index(items, Position, 0).cell == scenario->start &&
            !puzzle_searches(scenario->puzzle)) {
            g_array_remove_index(items, 0);
            try_positions(&positions, reading, best);
        }
    }
    trace_free(&right);
}

/* The prints of several boards cannot be told apart. */
static BestFit fit_prints(const Scenario *scenario, Pins pins, const Attempt *attempt)
{
    BestFit best = {0};
    if (attempt->prints == NULL || scenario->earlier_count > 0) {
        return best;
    }
    Reading reading = OWN_READING;
    do {
        Scenario read;
        scenario_copy_under(&read, scenario, reading);
        try_each_counting(&read, reading, attempt, &best);
        scenario_free(&read);
    } while (reading_next(scenario, pins, &reading));
    return best;
}

WrongStep first_wrong_print(const Scenario *scenario, Pins pins, const Attempt *attempt)
{
    BestFit best = fit_prints(scenario, pins, attempt);
    g_clear_pointer(&best.items, g_array_unref);
    return best.wrong;
}

static Ghost *ghost_of_prints(const Scenario *scenario, Pins pins, const Attempt *attempt)
{
    const BestFit best = fit_prints(scenario, pins, attempt);
    if (best.items == NULL) {
        return NULL;
    }
    Scenario read;
    Trace right;
    scenario_copy_under(&read, scenario, best.reading);
    trace_init(&right, &read);
    const Positions positions = positions_of(&right, best.items, attempt);
    Ghost *ghost = ghost_of_positions(&positions);
    trace_free(&right);
    scenario_free(&read);
    g_array_unref(best.items);
    return ghost;
}

void step_prints_suggest(const Puzzle *puzzle, const char *path, GString *out)
{
    const char *what = "the cell of whoever moved, after each step";
    const char *names[2] = {"cell", NULL};
    if (puzzle_searches(puzzle)) {
        what = "each cell that joins the queue, with its throws";
        names[1] = "throws";
    } else if (puzzle->naming != CELLS_BY_NUMBER) {
        what = "the row and the column after each step";
        names[0] = "row";
        names[1] = "col";
    }
    const Language *language = path == NULL ? NULL : language_of(path);
    g_autofree char *line = language != NULL ? language_step_print(language, names[0], names[1])
                                             : g_strjoin(" ", "@", names[0], names[1], NULL);
    g_string_append_printf(
        out, "To find its first wrong step, print to standard error %s:\n    %s\n", what, line);
}

/* ---- By the way that its answer shows ---- */

static Ghost *ghost_of_way(const Scenario *scenario, const char *output)
{
    Trace right;
    trace_init(&right, scenario);
    g_autoptr(GArray) way = scenario->puzzle->read_way(&right, output);
    g_autoptr(GArray) items = new_positions();
    for (guint i = 0; way != NULL && i < way->len; i++) {
        const Position position = position_of_cell(&scenario->board, g_array_index(way, Cell, i));
        g_array_append_val(items, position);
    }
    Ghost *ghost =
        way == NULL ? NULL : ghost_of_positions(&(Positions){.right = &right, .items = items});
    trace_free(&right);
    return ghost;
}

Ghost *ghost_new(const Scenario *scenario, Pins pins, const Diagnosis *diagnosis,
                 const Attempt *attempt)
{
    if (diagnosis != NULL && mistakes_any(diagnosis->mistakes)) {
        return ghost_of_diagnosis(scenario, pins, diagnosis);
    }
    Ghost *ghost = ghost_of_prints(scenario, pins, attempt);
    if (ghost == NULL && attempt->verdict == VERDICT_WA && scenario->puzzle->read_way != NULL) {
        ghost = ghost_of_way(scenario, attempt->output);
    }
    return ghost;
}
