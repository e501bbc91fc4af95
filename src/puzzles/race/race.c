/* The rules of race, its text, and its steps in words. */
#include "race.h"

#include "dice.h"
#include "serpentine/core/scenario_text.h"

/* ---- The rules ---- */

/* The side of the smallest square that holds `cells`. */
static int32_t square_side(int32_t cells)
{
    int32_t side = 1;
    while (side * side < cells) {
        side++;
    }
    return side;
}

static void derive(Scenario *scenario)
{
    const Cell goal = scenario->rules[RACE_RULE_GOAL];
    scenario->start = scenario->rules[RACE_RULE_START];
    scenario->pawn_count = scenario->rules[RACE_RULE_PLAYERS];
    scenario->chained = scenario->rules[RACE_RULE_CHAIN] != 0;

    /* Cell 0 stands beside the board when that leaves the rest square. */
    const int32_t side = square_side(goal);
    const Cell first = side * side == goal ? 1 : scenario->start;
    const int32_t cells = goal - first + 1;
    const int32_t cols = square_side(cells);
    scenario->board = (Board){.rows = (cells + cols - 1) / cols,
                              .cols = cols,
                              .first = first,
                              .last = goal,
                              .winding = true};
}

static bool is_on_track(const Scenario *scenario, Cell cell)
{
    return cell >= scenario->start && cell <= scenario->board.last;
}

static bool refuse_off_track(const Scenario *scenario, size_t index, Fault *fault)
{
    const Link link = scenario->links[index];
    const bool from_is_on = is_on_track(scenario, link.from);
    const Cell stray = from_is_on ? link.to : link.from;
    Diagnostic *error = fault_at(fault, PART_LINK, index, from_is_on ? link.from : link.to);

    diagnostic_set(error, NOWHERE,
                   "cell %d is off the board, whose cells start at %d and end at %d", stray,
                   scenario->start, scenario->board.last);
    if (stray > scenario->board.last && stray <= RACE_MAX_GOAL) {
        diagnostic_hint(error, "for a longer board, begin the file with the setting '# goal: %d'",
                        stray);
    }
    return false;
}

static bool validate(const Scenario *scenario, Fault *fault)
{
    /* Each link's index plus one. They all start on different cells, so that is a small number. */
    uint16_t link_from[RACE_MAX_GOAL + 1] = {0};

    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if (!is_on_track(scenario, link.from) || !is_on_track(scenario, link.to)) {
            return refuse_off_track(scenario, i, fault);
        }
        if (link.from == link.to) {
            return diagnostic_set(fault_at(fault, PART_LINK, i, link.from), NOWHERE,
                                  "the jump from cell %d leads to its own cell", link.from);
        }
        if (link_from[link.from] != 0) {
            const size_t rival = link_from[link.from] - 1U;
            diagnostic_set(fault_at(fault, PART_LINK, i, link.from), NOWHERE,
                           "two jumps from cell %d, to %d and to %d", link.from,
                           scenario->links[rival].to, link.to);
            fault->rival = rival;
            return diagnostic_hint(&fault->diagnostic, "a cell has one jump; remove or move one");
        }
        link_from[link.from] = (uint16_t)(i + 1);
    }
    return true;
}

bool race_settle_overshoot(const Scenario *scenario, Step *step)
{
    const Cell goal = scenario->board.last;
    switch (scenario->rules[RACE_RULE_OVERSHOOT]) {
    case OVERSHOOT_CLAMP:
        step->forward = (uint8_t)(goal - step->from);
        step->landed = goal;
        return true;
    case OVERSHOOT_BOUNCE:
        step->forward = (uint8_t)(goal - step->from);
        step->landed = goal - (step->landed - goal);
        return true;
    case OVERSHOOT_STAY:
        step->forward = 0;
        step->landed = step->to = step->from;
        return false;
    default:
        return true;
    }
}

void race_take_jumps(const Game *game, Route route, Step *step)
{
    const bool jump_waits = !route.loops && routes_from(&game->routes, route.rest).next != NO_CELL;
    step->to = route.rest;
    step->jumped = true;
    step->outcome = route.loops ? OUTCOME_LOOP : OUTCOME_RUNNING;
    step->situations |=
        situation_if(route.drops, RACE_BITE) | situation_if(route.climbs, RACE_CLIMB) |
        situation_if(route.hops > 1, RACE_CHAIN) | situation_if(route.hops > 2, RACE_LONG_CHAIN) |
        situation_if(jump_waits, RACE_UNTAKEN_JUMP) | situation_if(route.loops, RACE_LOOP) |
        situation_if(route.rest == game->scenario->start, RACE_BACK_TO_START);
}

static void settle_landing(const Game *game, Step *step)
{
    const Cell goal = game->scenario->board.last;
    const bool overshoots = step->landed > goal;
    step->situations = situation_if(overshoots, RACE_OVERSHOOT);
    if (overshoots && !race_settle_overshoot(game->scenario, step)) {
        return;
    }
    const Route route = routes_from(&game->routes, step->landed);
    step->to = step->landed;
    if (route.hops > 0) {
        race_take_jumps(game, route, step);
    }
    if (!route.loops && step->to >= goal) {
        step->outcome = OUTCOME_GOAL;
        step->situations |= situation_if(true, RACE_WIN) |
                            situation_if(step->jumped, RACE_LADDER_WIN) |
                            situation_if(!step->jumped && !overshoots, RACE_EXACT_WIN);
    }
}

static void try_move(const Game *game, Move throw, Step *step)
{
    const Cell from = game->state.pawns[game->turn];
    const Cell landed = from + move_pips(throw);
    *step =
        (Step){.from = from, .landed = landed, .to = landed, .forward = (uint8_t)move_pips(throw)};
    /* Most throws meet neither the goal nor a jump. */
    if (landed >= game->scenario->board.last || routes_from(&game->routes, landed).hops > 0) {
        settle_landing(game, step);
    }
}

/* In a tie the later player leads. */
int32_t race_leader(const Scenario *scenario, const State *state)
{
    int32_t leader = 0;
    for (int32_t pawn = 1; pawn < scenario->pawn_count; pawn++) {
        if (state->pawns[pawn] >= state->pawns[leader]) {
            leader = pawn;
        }
    }
    return leader;
}

/* The first player on the leader's cell. */
static int32_t first_to_lead(const Scenario *scenario, const State *state)
{
    const Cell lead = state->pawns[race_leader(scenario, state)];
    int32_t pawn = 0;
    while (state->pawns[pawn] != lead) {
        pawn++;
    }
    return pawn;
}

static bool is_tied(const Scenario *scenario, const State *state)
{
    return first_to_lead(scenario, state) != race_leader(scenario, state);
}

static void answer(const Game *game, GString *out, Notes *notes)
{
    const State *state = &game->state;
    const int32_t leader = race_leader(game->scenario, state);
    g_string_append_printf(out, "%c %d", pawn_letter(leader), state->pawns[leader]);
    if (is_tied(game->scenario, state)) {
        notes_add(notes, NOWHERE,
                  "%c and %c tie on cell %d, which the statement rules out; the later player leads",
                  pawn_letter(first_to_lead(game->scenario, state)), pawn_letter(leader),
                  state->pawns[leader]);
    }
}

static json_t *state_json(const Game *game)
{
    json_t *positions = json_array();
    for (int32_t pawn = 0; pawn < game->scenario->pawn_count; pawn++) {
        json_array_append_new(positions, json_integer(game->state.pawns[pawn]));
    }
    return json_pack("{so}", "positions", positions);
}

/* ---- The text, which is all numbers, so only the shape of its lines shows a mistake ---- */

static bool refuse_jump_line(Scanner *scanner, int32_t index, int32_t count)
{
    if (scanner->error == NULL) {
        return false;
    }
    const Span first = word_anywhere(scanner->text, scanner->at);
    char what[MESSAGE_SIZE];
    format_into(what, sizeof what, "jump %d of %d, as 'from to'", index + 1, count);
    if (!word_is_number(scanner->text, first)) {
        return scan_expected(scanner, first, what);
    }
    const size_t words = words_on_line(scanner->text, first.begin, SIZE_MAX);
    diagnostic_set(scanner->error, first.begin, "expected %s, but found %s", what,
                   counted((int64_t)words, "number").text);
    return diagnostic_hint(scanner->error, "check this line, and N, the number of jumps");
}

static bool scan_cell(Scanner *scanner, Cell *cell)
{
    return scan_number(scanner, "a cell", 0, RACE_MAX_GOAL, cell);
}

/* `listed` has the index, plus one, of the last jump read from each cell. */
static bool scan_jump(Scanner *scanner, Scenario *scenario, uint32_t *listed)
{
    const size_t begin = word_anywhere(scanner->text, scanner->at).begin;
    Link link = {0};
    if (!scan_cell(scanner, &link.from) || !scan_cell(scanner, &link.to)) {
        return false;
    }
    if (listed[link.from] != 0 && scenario->links[listed[link.from] - 1].to == link.to) {
        notes_add(scanner->notes, begin, "the jump from %d to %d is repeated", link.from, link.to);
        return true;
    }
    scan_mark_at(scanner, PART_LINK, begin);
    scenario_add_link(scenario, link);
    listed[link.from] = (uint32_t)scenario->link_count;
    return true;
}

/* Whether the line has one word from `at` on, and a number below. */
static bool is_lone_number(const char *text, size_t at)
{
    const Span word = word_on_line(text, at);
    const Span next = word_anywhere(text, word.end);
    return words_on_line(text, at, 2) == 1 && word_is_number(text, word) &&
           word_is_number(text, next) && text[word.begin] != '0';
}

static bool is_jump_line(const char *text, size_t at)
{
    const Span first = word_anywhere(text, at);
    return words_on_line(text, first.begin, 3) == 2 && word_is_number(text, first);
}

/* The jumps stand one on each line, or all on one. */
static bool scan_jumps(Scanner *scanner, Scenario *scenario, int32_t count)
{
    const char *text = scanner->text;
    const size_t numbers = 2 * (size_t)count;
    const bool shares_line = scan_line_has_more(scanner);
    const size_t words = words_on_line(text, word_anywhere(text, scanner->at).begin, numbers + 1);
    const bool single_line = words == numbers || (shares_line && words > numbers);
    /* "0 5" above more numbers is a jump that has lost its N. */
    if (shares_line && (count > 0 ? !single_line : is_lone_number(text, scanner->at))) {
        return scan_expected(scanner, word_on_line(text, scanner->at),
                             "the end of the line after N, or all N jumps");
    }
    /* Nearly all trials of stray numbers end here, which spares them clearing the table. */
    if (count == 0 || (!single_line && !is_jump_line(text, scanner->at))) {
        return count == 0 || refuse_jump_line(scanner, 0, count);
    }
    uint32_t listed[RACE_MAX_GOAL + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        if (!single_line && !is_jump_line(text, scanner->at)) {
            return refuse_jump_line(scanner, i, count);
        }
        if (!scan_jump(scanner, scenario, listed)) {
            return false;
        }
    }
    return true;
}

/* Where D is due, a line of two numbers is one jump too many, unless it is D and every throw. */
static bool is_surplus_jump(const char *text, size_t at)
{
    const Span first = word_anywhere(text, at);
    const Span second = word_on_line(text, first.end);
    return words_on_line(text, first.begin, 3) == 2 && word_is_number(text, first) &&
           word_is_number(text, second) && text[second.end] == '\n' &&
           word_is_number(text, word_on_line(text, second.end + 1));
}

static bool scan_throws(Scanner *scanner, Scenario *scenario)
{
    const bool begins_line = !scan_line_has_more(scanner);
    int32_t count = 0;
    scan_mark(scanner, PART_MOVE_COUNT);
    if (!scan_number(scanner, "D, the number of throws", 0, MAX_MOVES, &count)) {
        return false;
    }
    /* With the line of D lost, the first throw would pass for it. */
    if (begins_line && count >= 1 && count <= DIE_FACES && scan_line_has_more(scanner)) {
        notes_add(scanner->notes, scan_origin(scanner, PART_MOVE_COUNT, 0),
                  "this %d was read as D, the number of throws, and not as a throw", count);
    }
    return throws_scan_counted(scanner, scenario, (size_t)count);
}

static void recognise(FormMatch *match)
{
    int32_t jumps = 0;
    int32_t throws = 0;
    match_numbers(match, 1, &jumps);
    for (int32_t i = 0; i < jumps && match->fits; i++) {
        match_numbers(match, 2, NULL);
    }
    match_numbers(match, 1, &throws);
    const size_t length = match_characters(match, "123456 ");
    match->fits = match->fits && (length + 1) / 2 == (size_t)throws;
}

static bool parse(Scanner *scanner, Scenario *scenario)
{
    int32_t jumps = 0;
    if (!scan_number(scanner, "N, the number of jumps", 0, MAX_LINKS, &jumps) ||
        !scan_jumps(scanner, scenario, jumps)) {
        return false;
    }
    if (!scan_line_has_more(scanner) && is_surplus_jump(scanner->text, scanner->at)) {
        diagnostic_set(scanner->error, word_anywhere(scanner->text, scanner->at).begin,
                       "expected D, the number of throws, but found another jump");
        return diagnostic_hint(scanner->error, "N promises %s; correct it, or remove this line",
                               counted(jumps, "jump").text);
    }
    return scan_throws(scanner, scenario);
}

static void format(const Scenario *scenario, GString *out)
{
    g_string_append_printf(out, "%zu\n", scenario->link_count);
    for (size_t i = 0; i < scenario->link_count; i++) {
        g_string_append_printf(out, "%d %d\n", scenario->links[i].from, scenario->links[i].to);
    }
    g_string_append_printf(out, "%zu\n", scenario->move_count);
    throws_format(scenario, scenario->move_count, out);
    g_string_append_c(out, '\n');
}

/* ---- Steps in words ---- */

static void tell_overshoot(const StepView *view, Story *story)
{
    const Cell goal = view->scenario->board.last;
    const Cell excess = view->step->from + move_pips(view->step->move) - goal;
    switch (view->scenario->rules[RACE_RULE_OVERSHOOT]) {
    case OVERSHOOT_CLAMP:
        story_add_result(story, "A throw past the goal stops on it.");
        break;
    case OVERSHOOT_STAY:
        story_add_result(story, "That is %d too many: the goal needs an exact throw.", excess);
        break;
    case OVERSHOOT_BOUNCE:
        story_add_result(story, "That is %d too many, so it bounces back from %d.", excess, goal);
        break;
    default:
        story_add_result(story, "A throw may pass the goal.");
    }
}

static void tell_walk(const StepView *view, Story *story)
{
    const Step *step = view->step;
    const char player = pawn_letter(step->pawn);
    if (step->forward == 0) {
        format_into(story->action, sizeof story->action, "%c throws %c and stays on %d.", player,
                    step->move, step->from);
        format_into(story->brief, sizeof story->brief, "%c throws %c: stays on %d", player,
                    step->move, step->from);
        return;
    }
    format_into(story->action, sizeof story->action, "%c throws %c and walks %d → %d.", player,
                step->move, step->from, step->landed);
    const bool bounces = step->landed < step->from + step->forward;
    format_into(story->brief, sizeof story->brief, "%c throws %c: %d %s %d", player, step->move,
                step->from, bounces ? "bounces to" : "→", step->landed);
}

static void tell_jumps(const StepView *view, Story *story)
{
    const Step *step = view->step;
    if (step_shows(step, RACE_CHAIN)) {
        story_tell_chain(view, story);
    } else if (step_shows(step, RACE_CLIMB)) {
        story_add_result(story, "A ladder takes it up to %d.", step->to);
    } else if (step_shows(step, RACE_BITE)) {
        story_add_result(story, "A snake takes it down to %d.", step->to);
    }
    if (step_shows(step, RACE_UNTAKEN_JUMP)) {
        story_add_result(story, "The jump there does not act: a throw takes one jump.");
    }
    story_brief_jumps(view, story);
}

static void tell_ending(const StepView *view, Story *story)
{
    const int32_t leader = race_leader(view->scenario, &view->after);
    if (view->after.outcome == OUTCOME_GOAL) {
        story_add_result(story, "%c wins.", pawn_letter(leader));
    } else if (view->after.outcome == OUTCOME_SPENT) {
        story_add_result(story, "The throws run out with %c in the lead, on %d.",
                         pawn_letter(leader), view->after.pawns[leader]);
    }
}

static void describe(const StepView *view, Story *story)
{
    tell_walk(view, story);
    if (step_shows(view->step, RACE_OVERSHOOT)) {
        tell_overshoot(view, story);
    }
    tell_jumps(view, story);
    tell_ending(view, story);
}

/* ---- The table ---- */

static const char *const overshoot_choices[] = {
    [OVERSHOOT_PASS] = "pass",
    [OVERSHOOT_CLAMP] = "clamp",
    [OVERSHOOT_STAY] = "stay",
    [OVERSHOOT_BOUNCE] = "bounce",
};

static const RuleOption rules[] = {
    [RACE_RULE_OVERSHOOT] = {.key = "overshoot",
                             .meaning = "what a throw past the goal does",
                             .choices = overshoot_choices,
                             .max = OVERSHOOT_BOUNCE,
                             .standard = OVERSHOOT_PASS,
                             .is_open = true},
    [RACE_RULE_CHAIN] = {.key = "chain",
                         .meaning = "a jump that ends on another jump goes on",
                         .choices = rule_no_yes,
                         .max = 1,
                         .standard = 1},
    [RACE_RULE_GOAL] =
        {.key = "goal", .meaning = "the last cell", .min = 9, .max = RACE_MAX_GOAL, .standard = 99},
    [RACE_RULE_START] = {.key = "start", .meaning = "the first cell", .max = 1},
    [RACE_RULE_PLAYERS] =
        {.key = "players", .meaning = "how many play", .min = 1, .max = MAX_PAWNS, .standard = 2},
};

static void tell_rules(const Scenario *scenario, GString *out)
{
    static const char *const overshoots[] = {
        [OVERSHOOT_PASS] = "counts in full",
        [OVERSHOOT_CLAMP] = "lands on it",
        [OVERSHOOT_STAY] = "is lost",
        [OVERSHOOT_BOUNCE] = "walks back by the rest",
    };
    const int32_t *values = scenario->rules;
    g_string_append_printf(
        out,
        "The pawns start on %d and throw in turn, A first. A pawn that lands on the start of a "
        "jump goes to its end, and %s. "
        "A throw past %d %s. The game ends when a pawn rests on %d or beyond, or the throws run "
        "out. "
        "Who leads then, and on which cell? In a tie, the later player does.",
        values[RACE_RULE_START],
        scenario->chained ? "on from there if another starts there" : "no further",
        values[RACE_RULE_GOAL], overshoots[values[RACE_RULE_OVERSHOOT]], values[RACE_RULE_GOAL]);
}

static Pseudocode pseudocode(const StepView *view)
{
    static const char *const overshoots[] = {
        [OVERSHOOT_PASS] = "        let it stay there",
        [OVERSHOOT_CLAMP] = "        cell = the goal",
        [OVERSHOOT_STAY] = "        go on to the next throw",
        [OVERSHOOT_BOUNCE] = "        walk back by the rest",
    };
    const Step *step = view->step;
    const int32_t overshoot = view->scenario->rules[RACE_RULE_OVERSHOOT];
    const bool has_begun = view->after.steps > 0;
    const bool passes = step_shows(step, RACE_OVERSHOOT);
    const bool lands = has_begun && !(passes && overshoot == OVERSHOOT_STAY);
    const bool rests = lands && step->outcome != OUTCOME_LOOP;
    return (Pseudocode){{
        {"put every pawn on the start", !has_begun},
        {"for each throw, the pawns in turn:", has_begun},
        {"    cell = pawn + throw", has_begun},
        {"    if cell is past the goal:", has_begun},
        {overshoots[overshoot], passes},
        {view->scenario->chained ? "    while a jump starts on cell:"
                                 : "    if a jump starts on cell:",
         lands},
        {"        cell = the jump's end", step->jumped},
        {"    pawn = cell", rests},
        {"    if pawn is on or past the goal:", rests},
        {"        leave the loop", step->outcome == OUTCOME_GOAL},
        {"print the leader and its cell", view->after.outcome >= OUTCOME_SPENT},
    }};
}

static const Situation situations[] = {
    [RACE_BITE] = {"snake", "slide down a snake", MARK_DOWN},
    [RACE_CLIMB] = {"ladder", "climb a ladder", MARK_UP},
    [RACE_CHAIN] = {"chain", "take several jumps in one throw", MARK_NONE},
    [RACE_LONG_CHAIN] = {"chain of three", "take three or more jumps in one throw", MARK_NONE},
    [RACE_UNTAKEN_JUMP] = {"jump onto a jump", "stop on a jump without taking it", MARK_NONE},
    [RACE_BACK_TO_START] = {"back to the start", "send a pawn back to the start", MARK_NONE},
    [RACE_OVERSHOOT] = {"overshoot", "throw past the goal", MARK_DOT},
    [RACE_EXACT_WIN] = {"exact win", "walk exactly onto the goal", MARK_NONE},
    [RACE_LADDER_WIN] = {"ladder onto the goal", "climb onto the goal", MARK_NONE},
    [RACE_WIN] = {"win", "end with a winner", MARK_GOAL},
    [RACE_LOOP] = {"loop", "enter an endless loop", MARK_STOP},
};

static const Check checks[] = {
    {"walk", "Moves the players in turn", 0, 0, NULL},
    {"ladder", "Climbs a ladder", 1U << RACE_CLIMB, 1, NULL},
    {"snake", "Slides down a snake", 1U << RACE_BITE, 1, NULL},
    {"back-to-start", "Slides back to the start", 1U << RACE_BACK_TO_START, 1, NULL},
    {"chain", "Meets a jump that ends on another", 1U << RACE_CHAIN | 1U << RACE_UNTAKEN_JUMP, 1,
     NULL},
    {"long-chain", "Follows a long chain of jumps", 1U << RACE_LONG_CHAIN, 1, NULL},
    {"win", "Stops when a player wins", 1U << RACE_WIN, 1, NULL},
    {"overshoot", "Throws past the goal", 1U << RACE_OVERSHOOT, 1, NULL},
    {"ladder-win", "Wins by a ladder", 1U << RACE_LADDER_WIN, 1, NULL},
};

const Puzzle race_puzzle = {
    .id = "race",
    .summary = "players race along a numbered track of snakes and ladders",
    .form = "N, N lines of 'from to', D, then D throws",
    .about = {.name = "Snake and Ladder race",
              .posed = "a contest problem titled Snake and Ladder",
              .rules = "Players A and B start on cell 0 and throw in turn. A pawn that lands on "
                       "the start of a jump goes to its end, and on from there if another starts "
                       "there. The game ends when a pawn rests on or past cell 99, or the throws "
                       "run out. The answer is the leader and its cell.",
              .limits = "cells 0 to 99, throws from 1 to 6, and no tie"},
    .opening_numbers = 1,
    .has_links = true,
    .moves = {.noun = "throw", .symbols = "123456"},
    .statement = {.leaves_start_open = true, .leaves_goal_open = true},
    .rules = rules,
    .rule_count = G_N_ELEMENTS(rules),
    .judging = {.clues = "'a\\b 'b\\b|'ab' player|winner|leader \\b99\\b"},
    .situations = situations,
    .situation_count = G_N_ELEMENTS(situations),
    .checks = checks,
    .check_count = G_N_ELEMENTS(checks),
    .outcomes = {[OUTCOME_SPENT] = "stopped", [OUTCOME_GOAL] = "won"},
    .cuts = &dice_cuts_on_links,
    .learner = &race_learner,
    .figure = FIGURE_PAWNS,
    .naming = CELLS_BY_NUMBER,
    .derive = derive,
    .recognise = recognise,
    .parse = parse,
    .validate = validate,
    .format = format,
    .try_move = try_move,
    .answer = answer,
    .is_tied = is_tied,
    .tell_rules = tell_rules,
    .describe = describe,
    .pseudocode = pseudocode,
    .state_json = state_json,
    .generate = race_generate,
    .extremes = {{"the longest chain", race_make_longest_chain}},
    .explain = race_explain,
};
