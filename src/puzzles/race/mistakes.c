/* Wrong programs for race: what their answer claims, and the mistakes that they make. */
#include "race.h"

#include "move_mistakes.h"
#include "serpentine/core/explanation.h"

#include <string.h>

/* ---- What an answer claims ---- */

enum { MAX_DIGITS = 9 };

/* Reads "B 24", or "B24", with nothing after it. */
static bool read_claim(const Scenario *scenario, const char *output, CellMark *claim)
{
    const size_t name = output_word(output, 0).begin;
    const Span number = output_word(output, name + 1);
    const size_t length = span_length(number);
    *claim = (CellMark){.kind = CELL_CLAIMED, .pawn = output[name] - pawn_letter(0)};
    if (claim->pawn < 0 || claim->pawn >= scenario->pawn_count || length == 0 ||
        length > MAX_DIGITS || span_length(output_word(output, number.end)) > 0) {
        return false;
    }
    for (size_t i = number.begin; i < number.end; i++) {
        if (!is_digit(output[i]) || (output[i] == '0' && i == number.begin && length > 1)) {
            return false;
        }
        claim->cell = claim->cell * 10 + (output[i] - '0');
    }
    return true;
}

/* The last step on which the pawn walked to the cell or came to rest there, or NOWHERE. */
static size_t last_step_at(const Trace *trace, CellMark claim)
{
    for (size_t i = trace->count; i-- > 0;) {
        const Step *step = &trace->steps[i];
        if (step->pawn == claim.pawn && (step->to == claim.cell || step->landed == claim.cell)) {
            return i;
        }
    }
    return NOWHERE;
}

static void explain_claim(const Trace *trace, CellMark claim, Explanation *explanation)
{
    const State end = trace_state(trace, trace->count);
    const int32_t leader = race_leader(trace->scenario, &end);
    const char name = pawn_letter(claim.pawn);
    const size_t visit = last_step_at(trace, claim);

    if (end.pawns[claim.pawn] == claim.cell) {
        explanation_say(explanation, "It names %c, on cell %d, but %c leads, on %d.", name,
                        claim.cell, pawn_letter(leader), end.pawns[leader]);
    } else if (visit != NOWHERE) {
        explanation_say(explanation,
                        "It claims cell %d for %c, who lands there on throw %zu but "
                        "ends on %d.",
                        claim.cell, name, visit + 1, end.pawns[claim.pawn]);
        explanation->steps = visit + 1;
    } else {
        explanation_say(explanation, "It claims cell %d for %c, who ends on %d.", claim.cell, name,
                        end.pawns[claim.pawn]);
    }
}

void race_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    const Scenario *scenario = trace->scenario;
    CellMark claim;
    if (!read_claim(scenario, output, &claim)) {
        const char *text = output + output_word(output, 0).begin;
        const size_t line = strcspn(text, "\r\n");
        if (span_length(output_word(text, line)) > 0) {
            explanation_say(explanation, "It prints several lines, not one player and a cell.");
        } else {
            explanation_say(explanation, "It prints %s, which is not a player and a cell.",
                            quoted(text, line).text);
        }
        return;
    }
    explain_claim(trace, claim, explanation);
    if (claim.cell >= scenario->start && claim.cell <= scenario->board.last) {
        explanation_mark(explanation, claim);
    }
}

/* ---- Jumps ---- */

static RaceParts *parts_of(Scenario *scenario)
{
    return scenario->parts;
}

static void stop_chaining(Scenario *scenario)
{
    scenario->chained = false;
}

static Route two_jumps(const Game *game, Cell landed)
{
    const Cell next = routes_from(&game->routes, landed).next;
    const Cell after = routes_from(&game->routes, next).next;
    const Cell rest = after == NO_CELL ? next : after;
    return (Route){next, rest, after == NO_CELL ? 1 : 2, rest > landed, rest < landed, false};
}

static void chain_twice(Scenario *scenario)
{
    parts_of(scenario)->jump = two_jumps;
}

static Route one_jump_for(int32_t player, const Game *game, Cell landed)
{
    const Route route = routes_from(&game->routes, landed);
    const Cell next = route.next;
    return game->turn == player ? (Route){next, next, 1, next > landed, next < landed, false}
                                : route;
}

static Route one_jump_for_a(const Game *game, Cell landed)
{
    return one_jump_for(0, game, landed);
}

static void stop_chaining_for_a(Scenario *scenario)
{
    parts_of(scenario)->jump = one_jump_for_a;
}

static Route one_jump_for_b(const Game *game, Cell landed)
{
    return one_jump_for(1, game, landed);
}

static void stop_chaining_for_b(Scenario *scenario)
{
    parts_of(scenario)->jump = one_jump_for_b;
}

static Route no_jump_yet(const Game *game, Cell landed)
{
    return (Route){.next = routes_from(&game->routes, landed).next, .rest = landed};
}

static Route jumps_as_listed(const Game *game, Cell landed)
{
    Route route = no_jump_yet(game, landed);
    for (size_t i = 0; i < game->scenario->link_count; i++) {
        if (game->scenario->links[i].from == route.rest) {
            route.rest = game->scenario->links[i].to;
            route.hops++;
        }
    }
    route.climbs = route.rest > landed;
    route.drops = route.rest < landed;
    return route;
}

static void scan_list_once(Scenario *scenario)
{
    parts_of(scenario)->jump = jumps_as_listed;
}

static Route jumps_but_the_first_listed(const Game *game, Cell landed)
{
    const Route whole = routes_from(&game->routes, landed);
    Route route = no_jump_yet(game, landed);
    while (route.hops < whole.hops &&
           (route.hops == 0 || route.rest != game->scenario->links[0].from)) {
        route.rest = routes_from(&game->routes, route.rest).next;
        route.hops++;
    }
    return route.hops == whole.hops ? whole : route;
}

static void rescan_from_second(Scenario *scenario)
{
    parts_of(scenario)->jump = jumps_but_the_first_listed;
}

static Route jumps_for_a_alone(const Game *game, Cell landed)
{
    return game->turn == 0 ? routes_from(&game->routes, landed) : no_jump_yet(game, landed);
}

static void ignore_jumps_of_b(Scenario *scenario)
{
    parts_of(scenario)->jump = jumps_for_a_alone;
}

/* Carries a route on over so many jumps at most, all of one kind. */
static Route follow(const Game *game, Route route, bool ladders, int32_t most)
{
    for (Cell next; most-- > 0 && (next = routes_from(&game->routes, route.rest).next) != NO_CELL &&
                    (next > route.rest) == ladders;) {
        route.rest = next;
        route.hops++;
        route.climbs |= ladders;
        route.drops |= !ladders;
    }
    return route;
}

static Route jumps_of_one_kind(const Game *game, Cell landed)
{
    const Route route = no_jump_yet(game, landed);
    return follow(game, route, route.next > landed, INT32_MAX);
}

static void chain_one_kind(Scenario *scenario)
{
    parts_of(scenario)->jump = jumps_of_one_kind;
}

static Route one_kind_then_the_other(const Game *game, Cell landed, bool ladders_first,
                                     int32_t most)
{
    return follow(game, follow(game, no_jump_yet(game, landed), ladders_first, most),
                  !ladders_first, most);
}

static Route ladders_then_snakes(const Game *game, Cell landed)
{
    return one_kind_then_the_other(game, landed, true, INT32_MAX);
}

static void chain_ladders_then_snakes(Scenario *scenario)
{
    parts_of(scenario)->jump = ladders_then_snakes;
}

static Route snakes_then_ladders(const Game *game, Cell landed)
{
    return one_kind_then_the_other(game, landed, false, INT32_MAX);
}

static void chain_snakes_then_ladders(Scenario *scenario)
{
    parts_of(scenario)->jump = snakes_then_ladders;
}

static Route ladder_then_snake(const Game *game, Cell landed)
{
    return one_kind_then_the_other(game, landed, true, 1);
}

static void take_ladder_then_snake(Scenario *scenario)
{
    parts_of(scenario)->jump = ladder_then_snake;
}

static Route snake_then_ladder(const Game *game, Cell landed)
{
    return one_kind_then_the_other(game, landed, false, 1);
}

static void take_snake_then_ladder(Scenario *scenario)
{
    parts_of(scenario)->jump = snake_then_ladder;
}

static void keep_links(Scenario *scenario, bool ladders, bool snakes, Cell least_end)
{
    size_t kept = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        if ((link.to > link.from ? ladders : snakes) && link.to >= least_end) {
            scenario->links[kept++] = link;
        }
    }
    scenario->link_count = kept;
}

static void ignore_jumps(Scenario *scenario)
{
    keep_links(scenario, false, false, 0);
}

static void ignore_snakes(Scenario *scenario)
{
    keep_links(scenario, true, false, 0);
}

static void ignore_ladders(Scenario *scenario)
{
    keep_links(scenario, false, true, 0);
}

static void ignore_jumps_to_zero(Scenario *scenario)
{
    keep_links(scenario, true, true, 1);
}

static void lose_last_jump(Scenario *scenario)
{
    scenario->link_count -= scenario->link_count > 0;
}

static void reverse_jumps(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        scenario->links[i] = (Link){scenario->links[i].to, scenario->links[i].from};
    }
}

static void climb_snakes(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        scenario->links[i] = (Link){MIN(link.from, link.to), MAX(link.from, link.to)};
    }
}

static void move_jumps_back(Scenario *scenario)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        scenario->links[i] = (Link){link.from - 1, link.to - 1};
    }
}

static void lose_first_jump(Scenario *scenario)
{
    if (scenario->link_count > 0) {
        scenario->links[0].to = scenario->links[0].from;
    }
}

/* ---- The start and the goal ---- */

static void start_one_on(Scenario *scenario)
{
    scenario->start++;
}

static void goal_one_on(Scenario *scenario)
{
    scenario->board.last++;
}

static bool rests_next_to_goal(const Game *game, const Step *step)
{
    return step->to + 1 >= game->scenario->board.last;
}

static bool rests_on_goal(const Game *game, const Step *step)
{
    return step->to == game->scenario->board.last;
}

static void win_exactly(Scenario *scenario)
{
    parts_of(scenario)->wins = rests_on_goal;
}

static bool walks_to_goal(const Game *game, const Step *step)
{
    return step->landed >= game->scenario->board.last;
}

static void win_before_jumping(Scenario *scenario)
{
    parts_of(scenario)->wins = walks_to_goal;
}

static bool first_player_reaches_goal(const Game *game, const Step *step)
{
    return game->turn == 0 && step->to >= game->scenario->board.last;
}

static void let_only_a_win(Scenario *scenario)
{
    parts_of(scenario)->wins = first_player_reaches_goal;
}

static bool never(const Game *game, const Step *step)
{
    (void)game;
    (void)step;
    return false;
}

static void play_on(Scenario *scenario)
{
    parts_of(scenario)->wins = never;
}

/* ---- Turns ---- */

static void step_to_early_goal(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->outcome == OUTCOME_RUNNING && rests_next_to_goal(game, step)) {
        step->outcome = OUTCOME_GOAL;
    }
}

static void goal_one_back(Scenario *scenario)
{
    scenario->take_step = step_to_early_goal;
}

static void step_to_end_of_round(Game *game, Step *step)
{
    game_next_move(game, step);
    const int32_t leader = race_leader(game->scenario, &game->state);
    const bool is_won = MAX(step->to, game->state.pawns[leader]) >= game->scenario->board.last;
    if (step->outcome != OUTCOME_LOOP) {
        const bool ends_round = step->pawn + 1 == game->scenario->pawn_count;
        step->outcome = is_won && ends_round ? OUTCOME_GOAL : OUTCOME_RUNNING;
    }
}

static void finish_round(Scenario *scenario)
{
    scenario->take_step = step_to_end_of_round;
}

static void step_seeing_win_late(Game *game, Step *step)
{
    const Cell lead = game->state.pawns[race_leader(game->scenario, &game->state)];
    game_next_move(game, step);
    if (step->outcome != OUTCOME_LOOP) {
        step->outcome = lead >= game->scenario->board.last ? OUTCOME_GOAL : OUTCOME_RUNNING;
    }
}

static void see_win_late(Scenario *scenario)
{
    scenario->take_step = step_seeing_win_late;
}

static void step_or_read_past_the_table(Game *game, Step *step)
{
    game_next_move(game, step);
    step->outcome = step_shows(step, RACE_OVERSHOOT) ? OUTCOME_CRASH : step->outcome;
}

static void read_past_table(Scenario *scenario)
{
    scenario->take_step = step_or_read_past_the_table;
}

static void step_with_second_player_first(Game *game, Step *step)
{
    game->turn = (int32_t)((game->state.steps + 1) % (size_t)game->scenario->pawn_count);
    game_next_move(game, step);
}

static void start_with_b(Scenario *scenario)
{
    scenario->take_step = step_with_second_player_first;
}

static void step_of_first_player(Game *game, Step *step)
{
    game->turn = 0;
    game_next_move(game, step);
}

static void never_switch(Scenario *scenario)
{
    scenario->take_step = step_of_first_player;
}

static void give_turn_back(Game *game, bool again)
{
    game->turn -= again ? 1 : 0;
}

static void step_again_on_six(Game *game, Step *step)
{
    game_next_move(game, step);
    give_turn_back(game, move_pips(step->move) == DIE_FACES);
}

static void throw_again_on_six(Scenario *scenario)
{
    scenario->take_step = step_again_on_six;
}

static void step_again_after_jump(Game *game, Step *step)
{
    game_next_move(game, step);
    give_turn_back(game, step->jumped);
}

static void throw_again_after_jump(Scenario *scenario)
{
    scenario->take_step = step_again_after_jump;
}

/* The pawn stays where it lands, and takes that cell's jumps before its next throw. */
static void step_jumping_late(Game *game, Step *step)
{
    Cell *pawn = &game->state.pawns[game->turn];
    *pawn = routes_from(&game->routes, *pawn).rest;
    game_next_move(game, step);
    step->to = step->forward == 0 ? step->from : step->landed;
    step->jumped = false;
    step->outcome = step->to >= game->scenario->board.last ? OUTCOME_GOAL : OUTCOME_RUNNING;
}

static void jump_late(Scenario *scenario)
{
    scenario->take_step = step_jumping_late;
}

static void step_using_jumps_up(Game *game, Step *step)
{
    game_next_move(game, step);
    if (!step->jumped) {
        return;
    }
    step->to = step->landed;
    for (Cell next; (next = routes_from(&game->routes, step->to).next) != NO_CELL;
         step->to = next) {
        game->routes.by_cell[step->to] = (Route){.next = NO_CELL, .rest = step->to};
    }
    step->outcome = step->to >= game->scenario->board.last ? OUTCOME_GOAL : OUTCOME_RUNNING;
}

static void use_jumps_up(Scenario *scenario)
{
    scenario->take_step = step_using_jumps_up;
}

static void step_unless_winning(Game *game, Step *step)
{
    game_next_move(game, step);
    if (step->outcome == OUTCOME_GOAL) {
        step->to = step->landed = step->from;
        step->forward = 0;
        step->jumped = false;
    }
}

static void lose_winning_move(Scenario *scenario)
{
    scenario->take_step = step_unless_winning;
}

/* A first throw of 1, made from D - 1 cells on, stands for a throw of D. */
static void step_after_throwing_count(Game *game, Step *step)
{
    if (game->state.steps == 0) {
        game->state.pawns[0] += (Cell)game->scenario->move_count - 2;
    }
    game_next_move(game, step);
}

static void throw_the_count(Scenario *scenario)
{
    scenario_insert_move(scenario, 0, move_of_pips(1), 0);
    scenario->take_step = step_after_throwing_count;
}

static void drop_unpaired_throw(Scenario *scenario)
{
    scenario->move_count -= scenario->move_count % (size_t)scenario->pawn_count;
}

/* ---- The answer ---- */

static int32_t first_player(const Game *game)
{
    (void)game;
    return 0;
}

static void name_a(Scenario *scenario)
{
    parts_of(scenario)->leader = first_player;
}

static int32_t second_player(const Game *game)
{
    return game->scenario->pawn_count > 1;
}

static void name_b(Scenario *scenario)
{
    parts_of(scenario)->leader = second_player;
}

static int32_t hindmost(const Game *game)
{
    int32_t last = 0;
    for (int32_t pawn = 1; pawn < game->scenario->pawn_count; pawn++) {
        last = game->state.pawns[pawn] < game->state.pawns[last] ? pawn : last;
    }
    return last;
}

static void name_hindmost(Scenario *scenario)
{
    parts_of(scenario)->leader = hindmost;
}

static int32_t winner_or_hindmost(const Game *game)
{
    return game->state.outcome == OUTCOME_GOAL ? race_leader(game->scenario, &game->state)
                                               : hindmost(game);
}

static void name_hindmost_unless_won(Scenario *scenario)
{
    parts_of(scenario)->leader = winner_or_hindmost;
}

static int32_t winner_or_first(const Game *game)
{
    return game->state.outcome == OUTCOME_GOAL ? race_leader(game->scenario, &game->state) : 0;
}

static void name_a_unless_won(Scenario *scenario)
{
    parts_of(scenario)->leader = winner_or_first;
}

static int32_t winner_or_second(const Game *game)
{
    return game->state.outcome == OUTCOME_GOAL ? winner_or_first(game) : second_player(game);
}

static void name_b_unless_won(Scenario *scenario)
{
    parts_of(scenario)->leader = winner_or_second;
}

static int32_t last_in_alphabet(const Game *game)
{
    int32_t last = 0;
    for (int32_t pawn = 1; pawn < game->scenario->pawn_count; pawn++) {
        const int order =
            strcmp(grouped(game->state.pawns[pawn]).text, grouped(game->state.pawns[last]).text);
        last = order >= 0 ? pawn : last;
    }
    return last;
}

static void compare_cells_as_text(Scenario *scenario)
{
    parts_of(scenario)->leader = last_in_alphabet;
}

static int32_t last_thrower(const Game *game)
{
    const int32_t count = game->scenario->pawn_count;
    return (game->turn + count - 1) % count;
}

static void name_last_thrower(Scenario *scenario)
{
    parts_of(scenario)->leader = last_thrower;
}

static int32_t next_thrower(const Game *game)
{
    return game->turn;
}

static void name_next_thrower(Scenario *scenario)
{
    parts_of(scenario)->leader = next_thrower;
}

static void print_cell_of_a(Scenario *scenario)
{
    parts_of(scenario)->placed = first_player;
}

static void print_cell_of_b(Scenario *scenario)
{
    parts_of(scenario)->placed = second_player;
}

static void print_cell_of_hindmost(Scenario *scenario)
{
    parts_of(scenario)->placed = hindmost;
}

static void print_cell_of_last_thrower(Scenario *scenario)
{
    parts_of(scenario)->placed = last_thrower;
}

static void print_if_won(const Game *game, GString *out)
{
    if (game->state.outcome == OUTCOME_GOAL) {
        race_print(game, out);
    }
}

static void be_silent_unless_won(Scenario *scenario)
{
    parts_of(scenario)->print = print_if_won;
}

enum { CHAINS = 1, LINKS, WINS, STEPS, THROWS, NAMES };

static const char chain_rule[] = "a pawn keeps jumping until it rests on a cell with no jump";
static const char jump_rule[] = "every pair 'from to' takes a pawn that lands on 'from' to 'to'";
static const char goal_rule[] = "the game ends as soon as a pawn rests on or past cell 99";
static const char turn_rule[] = "A throws first, and the players take turns after every throw";
static const char throw_rule[] = "every throw is used, in order, until somebody wins";
static const char name_rule[] = "the answer is whoever is furthest on, with that pawn's cell";

static const Mistake mistakes[] = {
    {"no-chain", "takes one jump and stops, even if that jump ends on another", chain_rule,
     stop_chaining, CHAINS},
    {"no-chain-for-a", "lets B follow a chain of jumps, but stops A after one", chain_rule,
     stop_chaining_for_a, CHAINS},
    {"no-chain-for-b", "lets A follow a chain of jumps, but stops B after one", chain_rule,
     stop_chaining_for_b, CHAINS},
    {"two-jumps", "takes at most two jumps in one throw", chain_rule, chain_twice, CHAINS},
    {"list-read-once",
     "goes through the list of jumps once, so it misses a jump that is listed before the one that "
     "leads to it",
     chain_rule, scan_list_once, CHAINS},
    {"rescans-from-second",
     "starts its list again at the second jump, so no chain goes on by the first one", chain_rule,
     rescan_from_second, CHAINS},
    {"no-jumps-for-b", "takes the jumps for A, but not for B", jump_rule, ignore_jumps_of_b,
     CHAINS},
    {"one-kind-chains", "chains ladder to ladder and snake to snake, but not one to the other",
     chain_rule, chain_one_kind, CHAINS},
    {"ladders-then-snakes",
     "follows ladders and then snakes, so it misses a ladder at the end of a snake", chain_rule,
     chain_ladders_then_snakes, CHAINS},
    {"snakes-then-ladders",
     "follows snakes and then ladders, so it misses a snake at the end of a ladder", chain_rule,
     chain_snakes_then_ladders, CHAINS},
    {"ladder-then-snake", "looks once for a ladder and then once for a snake", chain_rule,
     take_ladder_then_snake, CHAINS},
    {"snake-then-ladder", "looks once for a snake and then once for a ladder", chain_rule,
     take_snake_then_ladder, CHAINS},
    {"jumps-ignored", "takes no jumps", jump_rule, ignore_jumps, LINKS},
    {"snakes-ignored", "takes only the jumps that go up", jump_rule, ignore_snakes, LINKS},
    {"ladders-ignored", "takes only the jumps that go down", jump_rule, ignore_ladders, LINKS},
    {"zero-is-no-jump", "takes a jump to cell 0 for no jump at all",
     "a snake may lead back to cell 0", ignore_jumps_to_zero, LINKS},
    {"last-jump-lost", "leaves out the last jump of the list", jump_rule, lose_last_jump, LINKS},
    {"reversed-jumps", "jumps from the second number of a pair to the first", jump_rule,
     reverse_jumps, LINKS},
    {"snakes-as-ladders", "takes every jump from its lower cell to its higher one", jump_rule,
     climb_snakes, LINKS},
    {"jumps-from-1", "takes 1 from both cells of every jump",
     "the jumps' cells count from 0, as the track's do", move_jumps_back, LINKS},
    {"first-jump-lost", "leaves out the first jump of the list", jump_rule, lose_first_jump, LINKS},
    {"starts-on-1", "starts the pawns on cell 1", "they start on cell 0", start_one_on, 0},
    {"goal-100", "does not count cell 99 as a win, only 100 and beyond", goal_rule, goal_one_on,
     WINS},
    {"exact-goal", "sees a win only exactly on cell 99, so a pawn that passes it plays on",
     goal_rule, win_exactly, WINS},
    {"win-before-jump", "looks for a win before the jump, so it misses a ladder onto cell 99",
     goal_rule, win_before_jumping, WINS},
    {"only-a-wins", "plays on after B has won", goal_rule, let_only_a_win, WINS},
    {"plays-on", "plays on after a pawn has won", goal_rule, play_on, WINS},
    {"goal-98", "counts cell 98 as a win", goal_rule, goal_one_back, STEPS},
    {"finishes-round", "lets B throw once more after A has won", goal_rule, finish_round, STEPS},
    {"one-throw-after-win", "lets the other player throw once more after a win", goal_rule,
     see_win_late, STEPS},
    {"reads-past-99", "looks up a jump for a cell past 99, and crashes",
     "a throw may pass cell 99, and no jump starts there", read_past_table, STEPS},
    {"b-first", "gives the first throw to B", turn_rule, start_with_b, STEPS},
    {"never-switches", "gives every throw to A", turn_rule, never_switch, STEPS},
    {"six-again", "lets a player throw again after a 6", turn_rule, throw_again_on_six, STEPS},
    {"jump-again", "lets a player throw again after a jump", turn_rule, throw_again_after_jump,
     STEPS},
    {"jumps-late", "takes a cell's jump only before the pawn's next throw",
     "a pawn jumps as soon as it lands", jump_late, STEPS},
    {"jumps-used-up", "takes each jump only once in a game", jump_rule, use_jumps_up, STEPS},
    {"winning-move-lost", "ends the game before it stores the winning move", goal_rule,
     lose_winning_move, STEPS},
    {"count-as-throw", "plays D, the number of throws, as A's first throw",
     "the throws come after D", throw_the_count, STEPS},
    {"first-throw-lost", "leaves out the first throw", throw_rule, moves_drop_first, THROWS},
    {"last-throw-lost", "leaves out the last throw", throw_rule, moves_drop_last, THROWS},
    {"odd-throw-lost", "reads the throws in pairs, and leaves out an odd one at the end",
     throw_rule, drop_unpaired_throw, THROWS},
    {"names-a", "always names A", name_rule, name_a, NAMES},
    {"names-b", "always names B", name_rule, name_b, NAMES},
    {"names-trailer", "names the player who is behind", name_rule, name_hindmost, NAMES},
    {"names-trailer-unless-won", "names the player who is behind when the throws run out",
     name_rule, name_hindmost_unless_won, NAMES},
    {"names-a-unless-won", "names A whenever the throws run out", name_rule, name_a_unless_won,
     NAMES},
    {"names-b-unless-won", "names B whenever the throws run out", name_rule, name_b_unless_won,
     NAMES},
    {"cells-as-text", "compares the pawns' cells as text, so that 9 is ahead of 10", name_rule,
     compare_cells_as_text, NAMES},
    {"names-last-thrower", "names the player who threw last", name_rule, name_last_thrower, NAMES},
    {"names-next-thrower", "names the player who would throw next", name_rule, name_next_thrower,
     NAMES},
    {"silent-unless-won", "prints nothing when the throws run out before a pawn wins", name_rule,
     be_silent_unless_won, NAMES},
    {"cell-of-a", "names the leader, but prints A's cell", name_rule, print_cell_of_a, NAMES},
    {"cell-of-b", "names the leader, but prints B's cell", name_rule, print_cell_of_b, NAMES},
    {"cell-of-trailer", "names the leader, but prints the cell of the player who is behind",
     name_rule, print_cell_of_hindmost, NAMES},
    {"cell-of-last-thrower", "names the leader, but prints the cell of the player who threw last",
     name_rule, print_cell_of_last_thrower, NAMES},
};

const MistakeList race_mistakes = {mistakes, G_N_ELEMENTS(mistakes)};
