/* What makes a puzzle: one constant table of data and functions. Everything outside src/puzzles/
 * works from this table, and never asks which puzzle it has. */
#pragma once

#include "serpentine/core/game.h"
#include "serpentine/core/random.h"
#include "serpentine/core/scanner.h"

#include <jansson.h>

typedef struct Cuts Cuts;
typedef struct Explanation Explanation;
typedef struct Recipe Recipe;
typedef struct Trace Trace;

typedef enum {
    TILE_LOOKS_EMPTY,
    TILE_LOOKS_WALL,
    TILE_LOOKS_SNAKE,
    TILE_LOOKS_LADDER,
    TILE_LOOKS_APPLE,
} TileLook;

typedef struct {
    char symbol; /* not a lower-case letter or a digit */
    const char *name;
    TileLook look;
} TileKind;

typedef struct {
    const char *noun;    /* "throw" */
    const char *symbols; /* "123456" */
    const char *clock;   /* "tick", if the statement counts its steps by that name; or NULL */
    bool timed;          /* each move has its tick, and steps pass between them */
    bool chosen;         /* the solver chooses them, so a scenario lists none */
} MoveKind;

/* A choice that the statement leaves open, or an adjustable number. */
typedef struct {
    const char *key;
    const char *meaning;
    const char *const *choices; /* the names of the values 0 to `max`, or NULL for a number */
    int32_t min;
    int32_t max;
    int32_t standard; /* the default */
    bool is_open;     /* correct solutions disagree on it */
} RuleOption;

/* The choices of an option that is off or on. */
extern const char *const rule_no_yes[2];

bool rule_parse(const RuleOption *option, const char *text, size_t length, int32_t *value);

/* A value as a setting spells it. */
Phrase rule_value_name(const RuleOption *option, int32_t value);

/* "no or yes", "9 to 2500" */
Phrase rule_allowed_values(const RuleOption *option);

/* A situation's shape on the timeline. When a step has several, the last in this list shows. */
typedef enum { MARK_NONE, MARK_DOT, MARK_UP, MARK_DOWN, MARK_GOAL, MARK_STOP } Mark;

/* A named thing that a step can show. */
typedef struct {
    const char *name;   /* "wall" */
    const char *phrase; /* completes "cases that …": "end at a wall" */
    Mark mark;
} Situation;

/* A class of cases: those that need one rule, and none that a learner would build after it. A case
 * belongs to the last check that it shows, or else to the first. */
typedef struct {
    const char *id;        /* "many-turns" */
    const char *text;      /* "Turns many times" */
    Situations situations; /* a case shows it if so many of its steps show one of these... */
    size_t steps;
    const char *catches; /* ...or if the mistake with this id changes its answer; may be NULL */
} Check;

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
    Range links;
    Range tiles;          /* that are not empty */
    Range boards;         /* in one input, for a form that holds several */
    Situations rules_out; /* no game within the limits shows these */
    /* It allows a jump from that cell, but does not say what happens there. */
    bool leaves_start_open;
    bool leaves_goal_open;
    /* Whatever else it demands. NULL for nothing. */
    bool (*check)(const Scenario *scenario, Fault *fault);
} Statement;

typedef enum { SIZING_FIXED, SIZING_FREE, SIZING_SQUARE } Sizing;

/* A puzzle in a few lines, for somebody who has not met it. */
typedef struct {
    const char *name;  /* that people know: "Snakes and Ladders · LeetCode 909" */
    const char *posed; /* where: "LeetCode 909" */
    const char *rules;
    const char *limits;
} About;

/* How the puzzle's judge takes a solution, and how to tell one. */
typedef struct {
    const char *method;   /* it calls this on the input, a JSON matrix; NULL if it runs a program */
    const char *function; /* its template's main calls this, and is no part of the judge; or NULL */
    const char *macro;    /* it defines this beside ONLINE_JUDGE; or NULL */
    bool reads_output_path; /* the answer may go to the file that $OUTPUT_PATH names */
    /* Patterns, parted by spaces, for what solutions tend to hold: in lower case, with ' for either
     * quote. */
    const char *clues;
} Judging;

typedef enum {
    FIGURE_PAWNS, /* thrown by a die, they walk along the cells' numbers */
    FIGURE_BODY,  /* it is steered a cell a step, and covers cells that it has been on */
} Figure;

typedef enum { CELLS_BY_NUMBER, CELLS_FROM_ZERO, CELLS_FROM_ONE } CellNaming;

/* A game at the statement's limits that chance would never make. */
typedef struct {
    const char *name; /* "the longest game"; NULL for none */
    void (*make)(Scenario *scenario, Random *random);
} Extreme;

enum { MAX_EXTREMES = 2, MAX_PSEUDOCODE_LINES = 12, PSEUDOCODE_COLUMNS = 37 };

/* A puzzle's solver in a few lines, of which the unused ones are NULL. */
typedef struct {
    struct {
        const char *text;
        bool runs; /* in the step that was asked about */
    } lines[MAX_PSEUDOCODE_LINES];
} Pseudocode;

struct Puzzle {
    const char *id;
    const char *summary;
    const char *form; /* the file's form in one line */
    About about;
    Judging judging;

    /* A text in no exact form is known by the numbers that it opens with and the tile that follows
     * them, and is read in any layout. With 0 it is known only by its shape: see `recognise`. */
    size_t opening_numbers;
    const TileKind *tiles;
    size_t tile_count;
    bool lists_tiles; /* its text gives their places, in any order, and not a grid of symbols */
    Sizing sizing;    /* whether a scenario chooses the size of its board */
    bool has_links;
    bool has_free_start; /* the scenario chooses the start cell */
    MoveKind moves;
    Statement statement;

    const RuleOption *rules;
    size_t rule_count;
    const Situation *situations;
    size_t situation_count;
    const Check *checks; /* at most nine, since the judge adds one for the limits */
    size_t check_count;
    const char *outcomes[MAX_OUTCOMES]; /* the names of those from OUTCOME_SPENT on */

    const Cuts *cuts;       /* NULL if the shrinker's own are enough */
    const Learner *learner; /* NULL if it lists no mistakes */
    unsigned form_bit;      /* among the puzzles that share that learner; see Mistake.forms */

    Figure figure;
    bool sheds_tail; /* its body leaves cells again, so that only a step tells its length */
    CellNaming naming;

    /* Works out the board, and whatever else follows from the size and the rules. */
    void (*derive)(Scenario *scenario);
    /* Follows a text through the judge's exact form. */
    void (*recognise)(FormMatch *match);
    /* Reads the form into a scenario whose rules are already set. A form of several boards is
     * read by one call for each, in order; see Scanner.board. */
    bool (*parse)(Scanner *scanner, Scenario *scenario);
    bool (*validate)(const Scenario *scenario, Fault *fault);
    /* Writes the judge's exact form. */
    void (*format)(const Scenario *scenario, GString *out);

    /* Where a cell's tile throws a pawn, or NO_CELL. NULL when no tile jumps. */
    Cell (*tile_jump)(const Scenario *scenario, Cell cell);
    /* Fills `step` with what `move` would do to the actor whose turn it is. */
    void (*try_move)(const Game *game, Move move, Step *step);
    /* Set up `game->own`, and take a step that changes it, reporting what happens to cells. Both
     * are NULL if where the actors stand is all that there is to remember. */
    void (*begin)(Game *game);
    void (*take_step)(Game *game, Step *step);
    void (*answer)(const Game *game, GString *out, Notes *notes);
    /* Whether an ending is a tie, to which the statement gives no answer. NULL if none can be. */
    bool (*is_tied)(const Scenario *scenario, const State *state);

    /* Its rules as they hold for one scenario, fit to solve it by. NULL if `about` says as much. */
    void (*tell_rules)(const Scenario *scenario, GString *out);
    void (*describe)(const StepView *view, Story *story);
    /* At the start, the view's step is zeroed, and no steps have been taken. */
    Pseudocode (*pseudocode)(const StepView *view);
    /* The other way that programs know a cell by: "[4][0]". NULL if there is none. */
    Phrase (*cell_alias)(const Scenario *scenario, Cell cell);
    /* The state as the object that --json prints. */
    json_t *(*state_json)(const Game *game);

    /* Gives a scenario without links or moves a valid board and game, as near the recipe as one
     * attempt comes. */
    void (*generate)(Scenario *scenario, Random *random, const Recipe *recipe);
    Extreme extremes[MAX_EXTREMES];
    /* Says what a wrong output claims. It is not blank, and differs by more than spacing. */
    void (*explain)(const Trace *trace, const char *output, Explanation *explanation);
    /* The Cells that an output shows the actor to have gone through after the start, or NULL if it
     * shows none. The caller frees them. NULL for a puzzle whose answers never do. */
    GArray *(*read_way)(const Trace *trace, const char *output);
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

static inline bool puzzle_is_known_by_shape(const Puzzle *puzzle)
{
    return puzzle->opening_numbers == 0;
}

/* What its statement calls a step: "second". */
static inline const char *puzzle_step_noun(const Puzzle *puzzle)
{
    return puzzle->moves.clock == NULL ? "step" : puzzle->moves.clock;
}

static inline bool puzzle_uses_die(const Puzzle *puzzle)
{
    return puzzle->figure == FIGURE_PAWNS;
}

const char *puzzle_outcome_name(const Puzzle *puzzle, Outcome outcome);
Mark puzzle_mark(const Puzzle *puzzle, Situations situations);
