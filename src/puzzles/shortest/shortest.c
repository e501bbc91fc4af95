/* The three tables of shortest. They differ in their form, their limits and their mistakes. */
#include "search.h"

enum { SMALLEST_SIDE = 2 };

#define SEARCH_CLUES "\\b10[01]\\b que visit|seen|dist \\b[67]\\b "

static void derive(Scenario *scenario)
{
    const bool is_listed = scenario->puzzle->sizing == SIZING_FIXED;
    const int32_t side = is_listed ? LISTED_SIDE : MAX(scenario->board.rows, SMALLEST_SIDE);
    scenario->board =
        (Board){.rows = side, .cols = side, .first = 1, .last = side * side, .winding = true};
    scenario->start = 1;
    /* The search takes each cell once at most, and so does the pawn. */
    scenario->ticks = 2 * scenario->board.last;
}

static Phrase matrix_indices(const Scenario *scenario, Cell cell)
{
    const Spot spot = board_spot(&scenario->board, cell);
    Phrase indices;
    format_into(indices.text, sizeof indices.text, "[%d][%d]", spot.row, spot.col);
    return indices;
}

static const Situation situations[] = {
    [SHORTEST_CLIMB] = {"ladder", "climb a ladder on the best way", MARK_UP},
    [SHORTEST_BITE] = {"snake", "take a snake on the best way", MARK_DOWN},
    [SHORTEST_UNTAKEN_JUMP] = {"jump onto a jump", "rest on a jump without taking it", MARK_DOT},
    [SHORTEST_LADDER_WIN] = {"ladder onto the goal", "climb onto the goal", MARK_NONE},
    [SHORTEST_WIN] = {"goal", "reach the goal", MARK_GOAL},
    [SHORTEST_BLOCKED] = {"cut off", "have the goal cut off", MARK_STOP},
    [SHORTEST_ODD_SIDE] = {"odd n", "reach a goal at the top right, as n is odd", MARK_NONE},
};

/* The form of pairs has only these. */
enum { PAIRS_CHECKS = 5 };
#define FIRST_CHECKS                                                                  \
    {"walk", "Counts the throws where no jump helps", 0, 0, NULL},                    \
        {"ladder", "Climbs one ladder", 1U << SHORTEST_CLIMB, 1, NULL},               \
        {"ladders", "Climbs several ladders", 1U << SHORTEST_CLIMB, 2, NULL},         \
        {"forced-jump", "Takes every jump that it lands on", 0, 0, "optional-jumps"}, \
    {                                                                                 \
        "useful-snake", "Goes down a snake that helps", 1U << SHORTEST_BITE, 1, NULL  \
    }

static const Check matrix_checks[] = {
    FIRST_CHECKS,
    {"ladder-win", "Wins by a ladder onto the goal", 1U << SHORTEST_LADDER_WIN, 1, NULL},
    {"jump-onto-jump", "Rests where a jump ends on another", 1U << SHORTEST_UNTAKEN_JUMP, 1, NULL},
    {"cut-off", "Answers -1 when the goal is cut off", 1U << SHORTEST_BLOCKED, 1, NULL},
};

static const Check list_checks[] = {
    FIRST_CHECKS,
    {"ladder-win", "Wins by a ladder onto the goal", 1U << SHORTEST_LADDER_WIN, 1, NULL},
    {"cut-off", "Answers -1 when the goal is cut off", 1U << SHORTEST_BLOCKED, 1, NULL},
    {"boards", "Starts each board afresh", 0, 0, "first-board-only"},
};

#define TWO_USEFUL_SNAKES                                       \
    {                                                           \
        "two snakes that help", shortest_make_two_useful_snakes \
    }

#define RULES                                                                                     \
    "A pawn on cell 1 chooses each throw, from 1 to 6, but none past the goal. It must take the " \
    "jump on the cell where it lands, and rests where that ends, even on another jump. The "      \
    "answer is the fewest throws to rest on the goal, or -1."

#define SHARED_BY_ALL_FORMS                                                                    \
    .has_links = true, .moves = {.noun = "throw", .symbols = "123456", .chosen = true},        \
    .situations = situations,                                                                  \
    .outcomes =                                                                                \
        {[OUTCOME_SPENT] = "stopped", [OUTCOME_GOAL] = "won", [SHORTEST_CUT_OFF] = "cut off"}, \
    .learner = &shortest_learner, .figure = FIGURE_PAWNS, .naming = CELLS_BY_NUMBER,           \
    .derive = derive, .validate = shortest_validate, .try_move = search_try_move,              \
    .begin = search_begin, .take_step = search_take_step, .answer = search_answer,             \
    .describe = shortest_describe, .pseudocode = shortest_pseudocode,                          \
    .state_json = search_state_json, .explain = shortest_explain

const Puzzle shortest_matrix_puzzle = {
    SHARED_BY_ALL_FORMS,
    .id = "shortest-matrix",
    .summary = "the fewest throws to the goal, on a board given as a matrix",
    .form = "[[-1,-1],[-1,3]]: n rows of n numbers, each -1 or the end of a jump",
    .about = {.name = "Snakes and Ladders · LeetCode 909",
              .posed = "LeetCode 909",
              .rules = RULES " Cell 1 is at the bottom left, and the rows run to and fro.",
              .limits = "n is 2 to 20. No jump starts on the first or the last cell."},
    .judging = {.method = "snakesAndLadders", .clues = "\\bsolution\\b \\b909\\b"},
    .sizing = SIZING_SQUARE,
    .statement = {.rows = {2, 20}, .cols = {2, 20}, .check = shortest_check_matrix},
    .situation_count = G_N_ELEMENTS(situations),
    .cuts = &shortest_matrix_cuts,
    .checks = matrix_checks,
    .check_count = G_N_ELEMENTS(matrix_checks),
    .form_bit = MATRIX,
    .recognise = shortest_recognise_matrix,
    .parse = shortest_parse_matrix,
    .format = shortest_format_matrix,
    .cell_alias = matrix_indices,
    .generate = shortest_generate_matrix,
    .extremes = {{"the deepest search", shortest_make_deepest_matrix}, TWO_USEFUL_SNAKES},
};

const Puzzle shortest_pairs_puzzle = {
    SHARED_BY_ALL_FORMS,
    .id = "shortest-pairs",
    .summary = "the fewest throws to cell 100, with the jumps given as pairs",
    .form = "N M, then N ladders and M snakes as 'from to'",
    .about = {.name = "Snakes and Ladders · Baekjoon 16928",
              .posed = "Baekjoon 16928",
              .rules = RULES " The goal is 100.",
              .limits = "N and M are 1 to 15. The jumps' ends are all different cells, and never "
                        "1 or 100. The goal can be reached."},
    .judging = {.macro = "BOJ", .clues = SEARCH_CLUES "\\bn.?[+,].?m\\b|ladder|사다리|16928"},
    .statement = {.links = {2, 2 * MOST_OF_A_KIND},
                  .rules_out = 1U << SHORTEST_UNTAKEN_JUMP | 1U << SHORTEST_LADDER_WIN |
                               1U << SHORTEST_BLOCKED,
                  .check = shortest_check_pairs},
    .situation_count = SHORTEST_ODD_SIDE,
    .checks = list_checks,
    .check_count = PAIRS_CHECKS,
    .form_bit = PAIRS,
    .recognise = shortest_recognise_pairs,
    .parse = shortest_parse_pairs,
    .format = shortest_format_pairs,
    .generate = shortest_generate_pairs,
    .extremes = {{"the deepest search", shortest_make_deepest_list}, TWO_USEFUL_SNAKES},
};

const Puzzle shortest_batch_puzzle = {
    SHARED_BY_ALL_FORMS,
    .id = "shortest-batch",
    .summary = "the fewest throws to cell 100, on each of several boards",
    .form = "T, then T times: N, N ladders as 'from to', M, M snakes",
    .about = {.name = "The Quickest Way Up · HackerRank",
              .posed = "HackerRank, The Quickest Way Up",
              .rules = RULES " The goal is 100, and each board gets a line.",
              .limits = "T is 1 to 10, and N and M are 1 to 15. The jumps' ends are all different "
                        "cells, and none starts on 1 or 100."},
    .judging =
        {.function = "quickestWayUp",
         .reads_output_path = true,
         .clues = SEARCH_CLUES
         "output_path|quickest wayup|way_up test|\\btc?--|\\(tc?\\)|<=?.?tc?;|in.range\\(int"},
    .statement = {.links = {2, 2 * MOST_OF_A_KIND},
                  .boards = {1, 10},
                  .rules_out = 1U << SHORTEST_UNTAKEN_JUMP,
                  .check = shortest_check_batch},
    .situation_count = SHORTEST_ODD_SIDE,
    .checks = list_checks,
    .check_count = G_N_ELEMENTS(list_checks),
    .form_bit = BATCH,
    .recognise = shortest_recognise_batch,
    .parse = shortest_parse_batch,
    .format = shortest_format_batch,
    .generate = shortest_generate_batch,
    .extremes = {{"the deepest search", shortest_make_deepest_list}, TWO_USEFUL_SNAKES},
};
