/* The rules of apples, its text, and its steps in words. */
#include "apples.h"

#include "serpentine/core/scenario_text.h"
#include "timed_cuts.h"

#include <string.h>

/* ---- The rules ---- */

static void derive(Scenario *scenario)
{
    scenario->board = board_full(scenario->board.rows, scenario->board.cols, false);
    scenario->heading = EAST;
    scenario->first_time = 1;
    scenario->ticks = INT32_MAX; /* going straight on always ends the game */
}

Cell apples_body_cell(const Game *game, int32_t index)
{
    const ApplesGame *own = game->own;
    return own->body[(own->tail + (size_t)index) % own->capacity];
}

void apples_cover(Game *game, Cell cell, size_t steps)
{
    ApplesGame *own = game->own;
    own->body[(own->tail + (size_t)own->length++) % own->capacity] = cell;
    own->squares[cell].is_covered = true;
    game_report(game, EVENT_COVER, cell, (int32_t)steps);
}

static void begin(Game *game)
{
    const size_t span = board_span(&game->scenario->board);
    ApplesGame *own = g_malloc0(sizeof *own + span * (sizeof(Cell) + sizeof(Square)));
    own->body = (Cell *)(own + 1);
    own->squares = (Square *)(own->body + span);
    own->capacity = span;
    own->vacated = NO_CELL;
    game->own = own;
    apples_cover(game, game->scenario->start, 0);
}

void apples_vacate(Game *game, bool is_newest)
{
    ApplesGame *own = game->own;
    own->vacated = apples_body_cell(game, is_newest ? own->length - 1 : 0);
    own->tail = (own->tail + !is_newest) % own->capacity;
    own->length--;
    own->squares[own->vacated].is_covered = false;
    game_report(game, EVENT_COVER, own->vacated, NO_VALUE);
}

bool apples_has_apple(const Game *game, Cell cell)
{
    const ApplesGame *own = game->own;
    return game->scenario->tiles[cell] == APPLES_APPLE && !own->squares[cell].is_eaten;
}

void apples_eat(Game *game, Cell cell)
{
    ApplesGame *own = game->own;
    own->squares[cell].is_eaten = true;
    own->vacated = NO_CELL;
    game_report(game, EVENT_TILE, cell, APPLES_FLOOR);
}

static void survive(const Game *game, Move turn, Step *step)
{
    const ApplesGame *own = game->own;
    const bool eats = apples_has_apple(game, step->landed);
    step->to = step->landed;
    step->length += eats;
    step->late_turn = apples_turn(turn);
    step->situations =
        situation_if(turn == 'L', APPLES_TURNS_LEFT) |
        situation_if(turn == 'D', APPLES_TURNS_RIGHT) | situation_if(eats, APPLES_EATS) |
        situation_if(eats && turn != NO_MOVE, APPLES_EATS_AND_TURNS) |
        situation_if(own->squares[step->to].is_eaten, APPLES_CROSSES_EATEN) |
        situation_if(step->to == own->vacated, APPLES_CHASES_TAIL) |
        situation_if(turn == NO_MOVE && game->moves_used == game->scenario->move_count,
                     APPLES_OUTLIVES_TURNS);
}

static void try_move(const Game *game, Move turn, Step *step)
{
    const ApplesGame *own = game->own;
    const Board *board = &game->scenario->board;
    const Cell head = game->state.pawns[0];
    const Spot ahead = spot_ahead(board_spot(board, head), game->state.heading);
    *step = (Step){
        .from = head,
        .landed = board_has(board, ahead) ? board_cell(board, ahead) : NO_CELL,
        .to = head,
        .length = own->length,
        .motion = MOTION_CRAWL,
        .heading = (uint8_t)game->state.heading,
    };
    if (step->landed == NO_CELL) {
        step->outcome = APPLES_OUTCOME_EDGE;
        step->situations = situation_if(true, APPLES_HITS_EDGE);
    } else if (own->squares[step->landed].is_covered) {
        /* The head moves first, so the tail's cell is as deadly as any other. */
        const bool is_tail = step->landed == apples_body_cell(game, 0);
        step->outcome = APPLES_OUTCOME_SELF;
        step->situations = situation_if(true, is_tail ? APPLES_HITS_TAIL : APPLES_HITS_BODY);
    } else {
        survive(game, turn, step);
    }
}

static void take_step(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->outcome != OUTCOME_RUNNING) {
        return;
    }
    if (step_shows(step, APPLES_EATS)) {
        apples_eat(game, step->to);
    } else {
        apples_vacate(game, false);
    }
    apples_cover(game, step->to, game->state.steps + 1);
}

static void answer(const Game *game, GString *out, Notes *notes)
{
    (void)notes;
    g_string_append_printf(out, "%zu", game->state.steps);
}

static json_t *state_json(const Game *game)
{
    const ApplesGame *own = game->own;
    const Spot head = board_spot(&game->scenario->board, game->state.pawns[0]);
    return json_pack("{si si ss# si}", "row", head.row + 1, "col", head.col + 1, "heading",
                     &"NESW"[game->state.heading], 1, "length", own->length);
}

/* ---- What can be played, and what the statement allows ---- */

/* A wait longer than the board is wide ends the game, so any time may follow it. */
static bool ends_in_time(const Scenario *scenario, Fault *fault)
{
    int32_t now = 0;
    for (size_t i = 0; i < scenario->move_count; i++) {
        if (scenario->times[i] - now >= scenario->board.cols) {
            break;
        }
        now = scenario->times[i];
        if (now > MAX_MOVES) {
            return diagnostic_set(fault_at(fault, PART_MOVE, i, NO_CELL), NOWHERE,
                                  "this turn is past the limit of %s seconds",
                                  grouped(MAX_MOVES).text);
        }
    }
    return true;
}

static bool validate(const Scenario *scenario, Fault *fault)
{
    if (scenario->board.rows != scenario->board.cols) {
        return diagnostic_set(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                              "the board must be square");
    }
    if (scenario->tiles[scenario->start] == APPLES_APPLE) {
        return diagnostic_set(fault_at(fault, PART_START, 0, scenario->start), NOWHERE,
                              "an apple lies on (1, 1), where the snake starts");
    }
    if (scenario->move_count > 0 && scenario->times[0] < 1) {
        return diagnostic_set(fault_at(fault, PART_MOVE, 0, NO_CELL), NOWHERE,
                              "a turn comes after its second, and seconds count from 1");
    }
    return ends_in_time(scenario, fault);
}

static int32_t count_apples(const Scenario *scenario)
{
    int32_t count = 0;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        count += scenario->tiles[cell] == APPLES_APPLE;
    }
    return count;
}

static bool has_few_enough_apples(const Scenario *scenario, Fault *fault)
{
    const int32_t count = count_apples(scenario);
    return count <= APPLES_MOST_STATED ||
           diagnostic_set(fault_at(fault, PART_SIZE, 1, NO_CELL), NOWHERE,
                          "the number of apples is %s, but the statement allows 0 to %d",
                          grouped(count).text, APPLES_MOST_STATED);
}

/* ---- The text ---- */

static int32_t match_count(FormMatch *match)
{
    int32_t count = 0;
    match_blank_lines(match);
    match_numbers(match, 1, &count);
    return count;
}

static void recognise(FormMatch *match)
{
    const int32_t side = match_count(match);
    match->fits = match->fits && side > 0;
    for (int32_t apples = match_count(match); apples > 0 && match->fits; apples--) {
        match_blank_lines(match);
        match_numbers(match, 2, NULL);
    }
    for (int32_t turns = match_count(match); turns > 0 && match->fits; turns--) {
        match_blank_lines(match);
        match_timed_move(match);
    }
}

/* An apple as it stands in the text, counted from 1. */
typedef struct {
    Spot spot;
    size_t offset;
} Apple;

static bool scan_apple(Scanner *scanner, int32_t side, GArray *apples)
{
    Apple apple = {.offset = word_anywhere(scanner->text, scanner->at).begin};
    if (!scan_number(scanner, "an apple's row", 1, side, &apple.spot.row) ||
        !scan_word_as_number(scanner, word_on_line(scanner->text, scanner->at), "an apple's column",
                             1, side, &apple.spot.col) ||
        !scan_line_end(scanner, "an apple")) {
        return diagnostic_hint(scanner->error,
                               "rows and columns count from 1 to N; check K, the number of apples");
    }
    g_array_append_val(apples, apple);
    return true;
}

static void place_apple(Scanner *scanner, Scenario *scenario, Apple apple)
{
    const Spot spot = apple.spot;
    const Cell cell = board_cell(&scenario->board, (Spot){spot.row - 1, spot.col - 1});
    if (scenario->tiles[cell] == APPLES_APPLE) {
        notes_add(scanner->notes, apple.offset, "the apple on (%d, %d) is repeated", spot.row,
                  spot.col);
    } else if (cell == scenario->start) {
        scan_mark_at(scanner, PART_START, apple.offset);
    }
    scenario->tiles[cell] = APPLES_APPLE;
}

static bool parse(Scanner *scanner, Scenario *scenario)
{
    int32_t side = 0;
    int32_t count = 0;
    scan_mark(scanner, PART_SIZE);
    if (!scan_number(scanner, "N, the side of the board", 1, MAX_SIDE, &side)) {
        return false;
    }
    scan_mark(scanner, PART_SIZE);
    g_autoptr(GArray) apples = g_array_new(FALSE, FALSE, sizeof(Apple));
    bool ok = scan_line_end(scanner, "N") &&
              scan_number(scanner, "K, the number of apples", 0, MAX_SIDE * MAX_SIDE, &count) &&
              scan_line_end(scanner, "K, the number of apples");
    for (int32_t i = 0; ok && i < count; i++) {
        ok = scan_apple(scanner, side, apples);
    }
    scan_mark(scanner, PART_MOVE_COUNT);
    if (!ok || !scan_number(scanner, "L, the number of turns", 0, MAX_MOVES, &count) ||
        !scan_line_end(scanner, "L, the number of turns") ||
        !timed_moves_scan(scanner, scenario, (size_t)count)) {
        return false;
    }
    /* Only now, or each stray "1000" that is tried as a scenario would clear a million cells. */
    scenario_set_size(scenario, side, side);
    for (size_t i = 0; i < apples->len; i++) {
        place_apple(scanner, scenario, g_array_index(apples, Apple, i));
    }
    return true;
}

static void format(const Scenario *scenario, GString *out)
{
    g_string_append_printf(out, "%d\n%d\n", scenario->board.rows, count_apples(scenario));
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        if (scenario->tiles[cell] == APPLES_APPLE) {
            const Spot spot = board_spot(&scenario->board, cell);
            g_string_append_printf(out, "%d %d\n", spot.row + 1, spot.col + 1);
        }
    }
    g_string_append_printf(out, "%zu\n", scenario->move_count);
    timed_moves_format(scenario, out);
}

/* ---- Steps in words ---- */

static void tell_ending(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const size_t second = view->after.steps;
    const bool is_tail = step_shows(step, APPLES_HITS_TAIL);
    Phrase obstacle = {"the edge"};
    if (step->landed != NO_CELL) {
        format_into(obstacle.text, sizeof obstacle.text, "its %s at %s", is_tail ? "tail" : "body",
                    scenario_cell_name(view->scenario, step->landed).text);
    }
    format_into(story->action, sizeof story->action, "Second %zu: the head meets %s.", second,
                obstacle.text);
    format_into(story->brief, sizeof story->brief, "Meets %s", obstacle.text);
    if (is_tail) {
        story_add_result(story, "The head moves first, so the tail has not left yet.");
    }
    story_add_result(story, "The game ends in this second.");
}

static void tell_slide(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const Phrase head = scenario_cell_name(view->scenario, step->to);
    const bool eats = step_shows(step, APPLES_EATS);
    format_into(story->action, sizeof story->action, "Second %zu: goes %s to %s.",
                view->after.steps, heading_name((Heading)step->heading), head.text);
    if (eats) {
        story_add_result(story, "It eats an apple, so the tail stays: %s long.",
                         counted(step->length, "cell").text);
    } else if (step_shows(step, APPLES_CROSSES_EATEN)) {
        story_add_result(story, "The apple here is gone, so the tail follows.");
    } else if (step_shows(step, APPLES_CHASES_TAIL)) {
        story_add_result(story, "The tail left this cell a second ago.");
    }
    Phrase turn = {""};
    if (step->late_turn != 0) {
        const char *side = step->late_turn < 0 ? "left" : "right";
        story_add_result(story, "Then it turns %s, to face %s.", side,
                         heading_name(step_facing(step)));
        format_into(turn.text, sizeof turn.text, ", turns %s", side);
    }
    format_into(story->brief, sizeof story->brief, "%s %s%s", eats ? "Eats on" : "To", head.text,
                turn.text);
}

static void describe(const StepView *view, Story *story)
{
    if (view->step->outcome >= OUTCOME_BLOCKED) {
        tell_ending(view, story);
    } else {
        tell_slide(view, story);
    }
}

static Pseudocode pseudocode(const StepView *view)
{
    const Step *step = view->step;
    const bool has_begun = view->after.steps > 0;
    const bool ends = step->outcome >= OUTCOME_BLOCKED;
    const bool slides = has_begun && !ends;
    const bool eats = step_shows(step, APPLES_EATS);
    return (Pseudocode){{
        {"body = [(1, 1)], facing right", !has_begun},
        {"for second = 1, 2, 3, ...:", has_begun},
        {"    next = the cell ahead", has_begun},
        {"    if next is off the board or body:", has_begun},
        {"        print second, and stop", ends},
        {"    add next to the body", slides},
        {"    if next has an apple:", slides},
        {"        remove the apple", eats},
        {"    else remove the tail", slides && !eats},
        {"    if a turn has this second:", slides},
        {"        turn left or right", step->late_turn != 0},
    }};
}

/* ---- The table ---- */

static const TileKind tiles[] = {
    [APPLES_FLOOR] = {'.', "floor", TILE_LOOKS_EMPTY},
    [APPLES_APPLE] = {'@', "apple", TILE_LOOKS_APPLE},
};

static const Situation situations[] = {
    [APPLES_TURNS_LEFT] = {"left turn", "turn left", MARK_DOT},
    [APPLES_TURNS_RIGHT] = {"right turn", "turn right", MARK_DOT},
    [APPLES_EATS] = {"apple", "eat an apple", MARK_UP},
    [APPLES_EATS_AND_TURNS] = {"turn on an apple", "eat and turn in one second", MARK_NONE},
    [APPLES_CROSSES_EATEN] = {"where an apple was", "cross a cell where an apple was", MARK_NONE},
    [APPLES_CHASES_TAIL] = {"chasing the tail", "enter the cell that the tail just left",
                            MARK_NONE},
    [APPLES_OUTLIVES_TURNS] = {"after the last turn", "go on after the last turn", MARK_NONE},
    [APPLES_HITS_EDGE] = {"edge", "end at the edge", MARK_STOP},
    [APPLES_HITS_BODY] = {"own body", "end at the snake's own body", MARK_STOP},
    [APPLES_HITS_TAIL] = {"own tail", "end at the tail's cell", MARK_STOP},
};

static const Check checks[] = {
    {"straight", "Goes straight to the wall", 0, 0, NULL},
    {"one-turn", "Turns once", 1U << APPLES_TURNS_LEFT | 1U << APPLES_TURNS_RIGHT, 1, NULL},
    {"many-turns", "Turns many times", 1U << APPLES_TURNS_LEFT | 1U << APPLES_TURNS_RIGHT, 2, NULL},
    {"own-track", "Crosses its own track", 0, 0, "tail-stays"},
    {"apple", "Eats an apple and goes on", 1U << APPLES_EATS, 1, NULL},
    {"body", "Runs into its body", 1U << APPLES_HITS_BODY, 1, NULL},
    {"tail", "Runs into the tail's cell", 1U << APPLES_HITS_TAIL, 1, NULL},
    {"eaten-apple", "Crosses an eaten apple's cell", 0, 0, "apple-stays"},
    {"start-cell", "Runs into its body on the start cell", 0, 0, "start-unmarked"},
};

const Puzzle apples_puzzle = {
    .id = "apples",
    .summary = "a snake slides over a square board and grows on apples",
    .form = "N, K, K lines of 'row column', L, then L lines of 'X L' or 'X D'",
    .about =
        {
            .name = "Snake with apples · Baekjoon 3190",
            .posed = "Baekjoon 3190",
            .rules = "The snake starts on (1, 1), facing right. Each second its head goes one cell "
                     "ahead; the edge or its body, tail included, ends the game. It eats an apple "
                     "there, or else its tail follows. After second X it turns left (L) or right "
                     "(D). The answer is the second in which the game ends.",
            .limits = "N from 2 to 100, up to 100 apples, 1 to 100 turns, X rising up to 10,000",
        },
    .judging = {.macro = "BOJ", .clues = "'[ld]' 'd' apple|사과|3190 que|tail snake|body %.?4"},
    .tiles = tiles,
    .tile_count = G_N_ELEMENTS(tiles),
    .lists_tiles = true,
    .sizing = SIZING_SQUARE,
    .moves = {.noun = "turn", .symbols = "LD", .clock = "second", .timed = true},
    .statement = {.rows = {2, 100},
                  .cols = {2, 100},
                  .moves = {1, 100},
                  .times = {1, 10000},
                  .tiles = {0, APPLES_MOST_STATED},
                  .check = has_few_enough_apples},
    .situations = situations,
    .situation_count = G_N_ELEMENTS(situations),
    .checks = checks,
    .check_count = G_N_ELEMENTS(checks),
    .outcomes = {[APPLES_OUTCOME_EDGE] = "edge", [APPLES_OUTCOME_SELF] = "self"},
    .cuts = &timed_cuts,
    .learner = &apples_learner,
    .figure = FIGURE_BODY,
    .sheds_tail = true,
    .naming = CELLS_FROM_ONE,
    .derive = derive,
    .recognise = recognise,
    .parse = parse,
    .validate = validate,
    .format = format,
    .try_move = try_move,
    .begin = begin,
    .take_step = take_step,
    .answer = answer,
    .describe = describe,
    .pseudocode = pseudocode,
    .state_json = state_json,
    .generate = apples_generate,
    .extremes = {{"the longest body", apples_make_longest_body},
                 {"the longest game", apples_make_longest_game}},
    .explain = apples_explain,
};
