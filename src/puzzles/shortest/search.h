/* The breadth-first search, and the parts that it is made of. A mistake replaces some of them. */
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
    Outcome failure; /* how a wrong program broke down, or OUTCOME_RUNNING */
} Search;

typedef struct {
    Range die;
    /* Tries the throws from the current visit. */
    void (*expand)(Game *game);
    /* Tries one of them, and returns whether to go on to the next. */
    bool (*try_throw)(Game *game, Cell landed);
    bool (*may_land)(const Game *game, Cell landed);
    /* Where a pawn that lands on a cell comes to rest. NO_CELL drops the throw. */
    Cell (*rest)(const Game *game, Cell landed);
    /* Whether a visit joins the queue. It remembers those that do. */
    bool (*admit)(Search *search, Visit visit);
    bool (*is_goal)(const Game *game, Visit visit);
    void (*on_joining)(Game *game, int32_t visit);
    /* The visit to search from after the current one, or NO_VISIT. */
    int32_t (*next)(Game *game);
    /* The answer once the goal is found, the answer if it is not, and what writes either. */
    int32_t (*count)(const Game *game);
    const char *no_way;
    void (*print)(const Game *game, GString *out);

    /* What a wrong program has left over from the boards before. */
    int32_t old_labels[LISTED_GOAL + 1];
    int32_t old_rounds;
    Visit old_queue[LISTED_GOAL];
    int32_t old_count;
} Parts;

extern const Parts shortest_parts;

static inline const Parts *parts_of(const Game *game)
{
    return scenario_parts(game->scenario);
}

static inline Visit current_visit(const Search *search)
{
    return search->visits[search->current];
}

static inline bool search_is_on(const Search *search)
{
    return search->found == NO_VISIT && search->failure == OUTCOME_RUNNING;
}

/* Puts a visit in the queue if it is admitted. */
void search_offer(Game *game, Visit visit);

/* For the puzzles' tables. */
void search_begin(Game *game);
void search_take_step(Game *game, Step *step);
void search_try_move(const Game *game, Move throw, Step *step);
void search_answer(const Game *game, GString *out, Notes *notes);
json_t *search_state_json(const Game *game);

/* The number of throws that a valid board's search finds, or NO_WAY. */
int32_t search_fewest_throws(const Scenario *scenario);
