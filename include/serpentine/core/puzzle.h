/* What makes a puzzle: one constant table of data and functions. Everything outside src/puzzles/
 * works from this table, and never asks which puzzle it has. */
#pragma once

#include "serpentine/core/json.h"
#include "serpentine/core/random.h"
#include "serpentine/core/scanner.h"
#include "serpentine/core/story.h"

typedef struct Explanation Explanation;
typedef struct Recipe Recipe;
typedef struct Trace Trace;

typedef enum { TILE_LOOKS_EMPTY, TILE_LOOKS_WALL, TILE_LOOKS_SNAKE, TILE_LOOKS_LADDER } TileLook;

typedef struct {
    char symbol; /* not a lower-case letter or a digit */
    const char *name;
    TileLook look;
} TileKind;

typedef struct {
    const char *noun;    /* "throw" */
    const char *symbols; /* "123456" */
    bool timed;          /* each move has its tick, and steps pass between them */
} MoveKind;

/* A situation's shape on the timeline. When a step has several, the last in this list shows. */
typedef enum { MARK_NONE, MARK_DOT, MARK_UP, MARK_DOWN, MARK_GOAL, MARK_STOP } Mark;

/* A named thing that a step can show. */
typedef struct {
    const char *name;   /* "wall" */
    const char *phrase; /* completes "cases that …": "end at a wall" */
    Mark mark;
} Situation;

typedef struct {
    int32_t min;
    int32_t max; /* 0 when there is no limit */
} Range;

/* The limits that the puzzle's statement sets. */
typedef struct {
    Range rows;
    Range cols;
    Range moves;
    Range times;
} Statement;

typedef enum {
    FIGURE_PAWNS, /* thrown by a die, they walk along the cells' numbers */
    FIGURE_BODY,  /* it is steered a cell a step, and covers the cells that it has been on */
} Figure;

typedef enum { CELLS_BY_NUMBER, CELLS_FROM_ZERO, CELLS_FROM_ONE } CellNaming;

struct Puzzle {
    const char *id;
    const char *summary;
    const char *form; /* the file's form in one line */

    /* A text is recognised by the numbers that it opens with and the tile that follows them. */
    size_t opening_numbers;
    const TileKind *tiles;
    size_t tile_count;
    bool has_links;
    bool has_free_start; /* the scenario chooses the start cell */
    MoveKind moves;
    Statement statement;

    const RuleOption *rules;
    size_t rule_count;
    const Situation *situations;
    size_t situation_count;
    const char *outcomes[MAX_OUTCOMES]; /* the names of those from OUTCOME_SPENT on */

    Figure figure;
    CellNaming naming;

    /* Works out the board, and whatever else follows from the size and the rules. */
    void (*derive)(Scenario *scenario);
    /* Reads the form into a scenario whose rules are already set. */
    bool (*parse)(Scanner *scanner, Scenario *scenario);
    bool (*validate)(const Scenario *scenario, Fault *fault);
    /* Writes the judge's exact form. */
    void (*format)(const Scenario *scenario, Buffer *out);

    /* Where a cell's tile throws a pawn, or NO_CELL. NULL when no tile jumps. */
    Cell (*tile_jump)(const Scenario *scenario, Cell cell);
    /* The rules: fills `step` with what `move` does to the pawn whose turn it is. */
    void (*step)(const Game *game, Move move, Step *step);
    void (*answer)(const Game *game, Buffer *out, Notes *notes);

    void (*describe)(const StepView *view, Story *story);
    /* Writes the members of the JSON object for a state. */
    void (*write_state)(const Scenario *scenario, const State *state, Json *json);

    /* Gives a scenario without links or moves a valid board and game, as near the recipe as one
     * attempt comes. */
    void (*generate)(Scenario *scenario, Random *random, const Recipe *recipe);
    /* Says what a wrong output claims. It is not blank, and differs by more than spacing. */
    void (*explain)(const Trace *trace, const char *output, Explanation *explanation);
};

typedef struct {
    const Puzzle *const *puzzles;
    size_t count;
} Registry;

/* NULL when there is no such puzzle. */
const Puzzle *registry_find(const Registry *registry, const char *id, size_t length);

/* "zigzag, race or snake" */
Phrase registry_ids(const Registry *registry);

/* The index of a rule option or a tile kind, in either letter case, or NOWHERE. */
size_t puzzle_find_rule(const Puzzle *puzzle, const char *key, size_t length);
size_t puzzle_find_tile(const Puzzle *puzzle, char symbol);

static inline TileLook scenario_tile_look(const Scenario *scenario, Cell cell)
{
    return scenario->tiles == NULL ? TILE_LOOKS_EMPTY
                                   : scenario->puzzle->tiles[scenario->tiles[cell]].look;
}

static inline bool puzzle_uses_die(const Puzzle *puzzle)
{
    return puzzle->figure == FIGURE_PAWNS;
}

const char *puzzle_outcome_name(const Puzzle *puzzle, Outcome outcome);
Mark puzzle_mark(const Puzzle *puzzle, Situations situations);
