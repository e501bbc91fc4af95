/* The breadth-first search. */
#pragma once

#include "shortest.h"

#include "serpentine/core/mistake.h"

enum { NO_VISIT = -1, NO_WAY = -1 };

/* One way to get to a cell: an entry of the queue. */
typedef struct {
    Cell landed;
    Cell cell; /* where the pawn rests */
    int32_t throws;
    int32_t parent; /* the visit that the throw was made from */
} Visit;

typedef struct {
    Visit *visits; /* all that ever joined the queue; the start is the first */
    int32_t count;
    int32_t room;
    int32_t current; /* the visit to search from next, and later the one where the pawn stands */
    int32_t found;   /* the goal's visit */
    int32_t *onward; /* by visit: the next one of the way, once that is found */
    bool *seen;      /* by cell */
    int32_t *labels; /* by cell: its number of throws, or NO_VALUE */
} Search;

static inline Visit current_visit(const Search *search)
{
    return search->visits[search->current];
}

/* The parts of a step of the search: it takes the current visit from the queue, tries throws, puts
 * visits in the queue and, if one is the goal, leaves the way to it for the pawn. */
Step search_take_visit(Game *game);
void search_report_throw(Game *game, Visit visit);
void search_enqueue(Game *game, Visit visit);
void search_trace_way_back(Search *search);

/* For the puzzles' tables. */
void search_begin(Game *game);
void search_take_step(Game *game, Step *step);
void search_try_move(const Game *game, Move throw, Step *step);
void search_answer(const Game *game, GString *out, Notes *notes);
json_t *search_state_json(const Game *game);

/* The number of throws that a valid board's search finds, or NO_WAY. */
int32_t search_fewest_throws(const Scenario *scenario);
