/* A scenario of any puzzle: a board, what stands on it, a start and a list of moves. */
#pragma once

#include "serpentine/core/board.h"
#include "serpentine/core/diagnostic.h"

enum { MAX_RULES = 6, MAX_KNOBS = 40 };

enum { MAX_SIDE = 1000, MAX_MOVES = 2000000, MAX_LINKS = 2000000, MAX_PAWNS = 8, DIE_FACES = 6 };

typedef struct Learner Learner;
typedef struct Puzzle Puzzle;

/* An index into the puzzle's tile kinds. 0 is the empty tile. */
typedef uint8_t Tile;

/* A move is its own symbol: '4' for a throw, 'L' for a turn. */
typedef char Move;

enum { NO_MOVE = 0 };

typedef struct {
    Cell from;
    Cell to;
} Link;

typedef struct Scenario Scenario;

struct Scenario {
    const Puzzle *puzzle;
    char *title;              /* NULL when it has none */
    int32_t rules[MAX_RULES]; /* in the order of the puzzle's options */

    Board board;
    Tile *tiles; /* by cell; NULL for a puzzle without tiles */
    Cell start;

    Link *links;
    size_t link_count;
    size_t link_capacity;

    Move *moves;
    int32_t *times; /* each move's tick, rising; NULL unless the puzzle's moves are timed */
    size_t move_count;
    size_t move_capacity;

    /* What the rules imply. The puzzle's `derive` keeps them, and the board, up to date. */
    int32_t pawn_count;
    Heading heading;    /* at the start */
    int32_t ticks;      /* the most steps, unless each step is one move */
    int32_t first_time; /* what the first step is called by a timed move */
    bool chained;       /* a jump that ends on another jump goes on */

    /* In a form that holds several boards, those that the same run of a program solves first. */
    Scenario *earlier;
    size_t earlier_count;

    /* Only in a wrong program's game, which need not be valid; see mistake.h. */
    const Learner *learner; /* plays it in place of the rules */
    uint8_t knobs[MAX_KNOBS];
    uint8_t breakdown; /* an Outcome: how reading it ends the program, if it does */
    Spot corner;       /* where its top-left cell lies on the right board */
};

/* The part of a scenario that a fault lies in. */
typedef enum { PART_SIZE, PART_START, PART_MOVE_COUNT, PART_LINK, PART_MOVE, PART_COUNT } Part;

/* Why a scenario is invalid. The loader shows it in the text, the editor on the board. */
typedef struct {
    Diagnostic diagnostic;
    Part part;
    size_t index; /* which link or move */
    size_t rival; /* the earlier one that it clashes with, or NOWHERE */
    Cell cell;    /* or NO_CELL */
} Fault;

/* Starts a scenario with the default rules, no moves and, until it is sized, no tiles. */
void scenario_init(Scenario *scenario, const Puzzle *puzzle);
void scenario_free(Scenario *scenario);
void scenario_copy(Scenario *copy, const Scenario *scenario);
bool scenario_equal(const Scenario *a, const Scenario *b);

/* Gives it a board of this size, with no tile but empty ones. */
void scenario_set_size(Scenario *scenario, int32_t rows, int32_t cols);
void scenario_set_rule(Scenario *scenario, size_t rule, int32_t value);
void scenario_add_link(Scenario *scenario, Link link);
void scenario_reserve_moves(Scenario *scenario, size_t count);

/* `time` is ignored unless the puzzle's moves are timed. */
void scenario_add_move(Scenario *scenario, Move move, int32_t time);

/* Puts a copy of `board`, without the boards before it, last among the earlier ones. */
void scenario_add_earlier(Scenario *scenario, const Scenario *board);
void scenario_remove_earlier(Scenario *scenario, size_t first, size_t count);

/* Gives a single board all those of `before` as its earlier ones. That is left with its last. */
void scenario_follow(Scenario *scenario, Scenario *before);

/* The index of the step that uses a move, if the game lasts that long. */
static inline size_t scenario_step_of_move(const Scenario *scenario, size_t move)
{
    return scenario->times == NULL ? move : (size_t)(scenario->times[move] - scenario->first_time);
}

/* The most steps that its game can have. */
size_t scenario_step_limit(const Scenario *scenario);

/* "47" or "(4, 5)", as the puzzle counts. */
Phrase scenario_cell_name(const Scenario *scenario, Cell cell);

/* Whether it can be played. */
bool scenario_validate(const Scenario *scenario, Fault *fault);

/* Whether it keeps within the limits of the puzzle's statement. */
bool scenario_fits_statement(const Scenario *scenario, Fault *fault);

/* The judge's clean form, after a setting for the title, for each rule that is not the default, and
 * for the puzzle where the form might not tell it. */
void scenario_format_file(const Scenario *scenario, GString *out);

/* Points `fault` at a part, and returns its diagnostic for the caller to word. */
Diagnostic *fault_at(Fault *fault, Part part, size_t index, Cell cell);

static inline char pawn_letter(int32_t pawn)
{
    return (char)('A' + pawn);
}

static inline int32_t move_pips(Move move)
{
    return move - '0';
}

static inline Move move_of_pips(int32_t pips)
{
    return (Move)('0' + pips);
}

/* Changes, whose result need not be valid. */

/* The index of the first link that starts at `cell`, or NOWHERE. */
size_t scenario_find_link(const Scenario *scenario, Cell from);
void scenario_remove_links(Scenario *scenario, size_t first, size_t count);

/* A timed move must be put where its time keeps the order. */
void scenario_insert_move(Scenario *scenario, size_t index, Move move, int32_t time);
void scenario_remove_moves(Scenario *scenario, size_t first, size_t count);

/* Gives a puzzle with tiles a new size. What stood at `corner` comes to the top left, so a negative
 * corner adds empty rows or columns before the old ones. A free start stays on the board. */
void scenario_reframe(Scenario *scenario, Spot corner, int32_t rows, int32_t cols);

/* NULL or an empty title removes it. */
void scenario_set_title(Scenario *scenario, const char *title);
