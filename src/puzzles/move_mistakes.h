/* Ways to misread and misplay a list of moves, which several puzzles list among their mistakes. */
#pragma once

#include "serpentine/core/scenario.h"

void moves_drop_all(Scenario *scenario);
void moves_drop_first(Scenario *scenario);
void moves_drop_last(Scenario *scenario);
void moves_keep_first(Scenario *scenario);

/* For timed turns. The puzzle's first symbol turns left, and its second right. */

void moves_swap_sides(Scenario *scenario);
void moves_all_left(Scenario *scenario);
void moves_all_right(Scenario *scenario);
void moves_drop_left(Scenario *scenario);
void moves_drop_right(Scenario *scenario);

/* A table of turns with one wrong entry, which goes to the other side. */
void moves_miss_left_facing_up(Scenario *scenario);
void moves_miss_left_facing_right(Scenario *scenario);
void moves_miss_left_facing_down(Scenario *scenario);
void moves_miss_left_facing_left(Scenario *scenario);
void moves_miss_right_facing_up(Scenario *scenario);
void moves_miss_right_facing_right(Scenario *scenario);
void moves_miss_right_facing_down(Scenario *scenario);
void moves_miss_right_facing_left(Scenario *scenario);

/* The row of one of them in a list of mistakes, after any that change the first heading or the
 * turns. */
#define WRONG_TURN_ENTRY(side, other, facing, rule, family)                                     \
    {                                                                                           \
#side "-turn-facing-" #facing,                                                          \
            "turns " #other " where it should turn " #side ", but only when it faces " #facing, \
            rule, moves_miss_##side##_facing_##facing, family                                   \
    }

/* Both turns go to the other side, but only from some headings. */
void moves_swap_sides_facing_down(Scenario *scenario);
void moves_swap_sides_in_columns(Scenario *scenario);
void moves_swap_sides_in_rows(Scenario *scenario);

/* Their rows in a list of mistakes. */
#define SWAPPED_TURN_ENTRIES(rule, family)                                                      \
    {"swapped-facing-down", "swaps left and right, but only when it faces down", rule,          \
     moves_swap_sides_facing_down, family},                                                     \
        {"swapped-in-columns", "swaps left and right, but only when it faces up or down", rule, \
         moves_swap_sides_in_columns, family},                                                  \
    {                                                                                           \
        "swapped-in-rows", "swaps left and right, but only when it faces left or right", rule,  \
            moves_swap_sides_in_rows, family                                                    \
    }

/* The heading that lies `places` on in a list of up, down, left and right, or of right, left, down
 * and up. */
Heading heading_in_udlr(Heading heading, int places);
Heading heading_in_rldu(Heading heading, int places);

/* Counts directions with a remainder that goes negative, and takes any such for the last one. */
void moves_count_below_zero(Scenario *scenario);

void moves_shift(Scenario *scenario, int32_t ticks);
void moves_delay(Scenario *scenario);

/* Takes each time for the wait since the turn before. */
void moves_accumulate(Scenario *scenario);

/* For a head that crawls. */

void moves_face_down(Scenario *scenario);

/* The program looks at the cell ahead before it tests these edges, and so crashes there. */
void moves_read_past_far_edges(Scenario *scenario);
void moves_read_past_near_edges(Scenario *scenario);
void moves_read_past_bottom(Scenario *scenario);
void moves_read_past_right(Scenario *scenario);
void moves_read_past_top(Scenario *scenario);

/* A `take_step` in which the program crashes before it moves. */
void step_crashes(Game *game, Step *step);
