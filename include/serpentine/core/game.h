/* Plays a scenario step by step. The rules, and whatever they need to remember, are the puzzle's.
 * The rest of the program sees only what each step reports. */
#pragma once

#include "serpentine/core/routes.h"

typedef enum {
    OUTCOME_RUNNING,
    OUTCOME_LOOP,      /* a pawn jumps for ever, so there is no answer */
    OUTCOME_CRASH,     /* only in a wrong program's game, which has no answer either */
    OUTCOME_UNDEFINED, /* programs with the mistake differ from here on, as past an array */
    OUTCOME_SLOW,      /* they find the right answer, but may take too long over it */
    OUTCOME_SPENT,     /* the moves or the time ran out */
    OUTCOME_GOAL,
    OUTCOME_BLOCKED, /* a puzzle numbers its ways of being blocked from here */
    MAX_OUTCOMES = OUTCOME_BLOCKED + 4,
} Outcome;

/* What a game without an answer does, such as "never ends". NULL for any other. */
const char *outcome_failure(Outcome outcome);

/* A set of the puzzle's situations: bit n stands for its n-th. */
typedef uint16_t Situations;

enum { MAX_SITUATIONS = 16 };

/* How an actor gets about in a step. */
typedef enum {
    MOTION_THROW,  /* a pawn walks along the cells' numbers, and may jump */
    MOTION_CRAWL,  /* a head goes one cell ahead */
    MOTION_SEARCH, /* nobody moves: `from` is the cell that a search works on */
} Motion;

/* What an actor did in one step. */
typedef struct {
    Cell from;
    Cell landed;    /* where the move itself led, or was blocked; NO_CELL for off the edge */
    Cell to;        /* where the actor came to rest, after any jumps */
    int32_t length; /* of its body afterwards, if it has one */
    Situations situations;
    Move move;        /* NO_MOVE on a step without one */
    uint8_t pawn;     /* who moved */
    uint8_t motion;   /* a Motion */
    uint8_t forward;  /* hops made forwards; the way from there to `landed` is walked back */
    uint8_t heading;  /* a Heading: the way that it went */
    int8_t late_turn; /* quarter turns clockwise, made once it has arrived */
    uint8_t outcome;  /* an Outcome: OUTCOME_RUNNING unless this step ends the game by itself */
    bool jumped;      /* the pawn took the route from `landed` */
} Step;

/* What a step does to a cell. All but the last set a layer of the cell, which keeps that value. */
typedef enum {
    EVENT_COVER, /* by a body, whose head came here after so many steps; NO_VALUE uncovers it */
    EVENT_TILE,  /* its tile changes to this one */
    EVENT_LABEL, /* it gets this number, and joins the search's queue */
    EVENT_SHADE, /* a Shade */
    EVENT_TRY,   /* a search tries a throw that lands on it, and rests on this cell */
    LAYER_COUNT = EVENT_TRY,
} EventKind;

typedef enum {
    SHADE_SEARCHED, /* taken from the queue */
    SHADE_PASSED,   /* landed on, but the pawn rests elsewhere */
    SHADE_BLOCKING, /* one of those that cut off the goal */
} Shade;

enum { NO_VALUE = -1, MAX_EVENTS = 32 };

typedef struct {
    EventKind kind;
    Cell cell;
    int32_t value;
} Event;

typedef struct {
    const Event *items;
    size_t count;
} Events;

/* Where the actors stand: what the steps so far add up to. */
typedef struct {
    size_t steps; /* taken so far */
    Cell pawns[MAX_PAWNS];
    Heading heading;
    Outcome outcome;
} State;

typedef struct Game Game;

struct Game {
    const Scenario *scenario;
    Routes routes;
    State state;
    int32_t turn;      /* the pawn that moves next */
    size_t moves_used; /* so far */
    size_t step_limit;
    void (*take_step)(Game *game, Step *step);
    void *own;     /* what else the puzzle keeps, in one block, which the game frees */
    void *learner; /* the same for its learner */

    Event events[MAX_EVENTS]; /* of the latest step, or of the start */
    size_t event_count;
};

/* The scenario must be valid, and outlive the game. */
void game_init(Game *game, const Scenario *scenario);
void game_free(Game *game);

/* Takes the next step. Returns false, and leaves `step` alone, once the game is over. */
bool game_step(Game *game, Step *step);

/* Takes steps until `steps` have been taken in all, or the game is over. */
void game_play_to(Game *game, size_t steps);

/* Takes all the steps that are left, and returns every situation that they show. */
Situations game_finish(Game *game, Step *last);

/* The step that `move` would be, without taking it. */
Step game_try(const Game *game, Move move);

/* For a puzzle's `begin` and `take_step`. */

/* Uses up the move that is due, and returns it, or NO_MOVE. */
Move game_take_move(Game *game);

/* The same, and fills `step` with what it does by the rules. */
void game_next_move(Game *game, Step *step);
void game_report(Game *game, EventKind kind, Cell cell, int32_t value);

/* The state before the first step. */
State state_at_start(const Scenario *scenario);
void state_apply(State *state, const Step *step);

/* The way that the actor faces afterwards. */
static inline Heading step_facing(const Step *step)
{
    return (Heading)((unsigned)(step->heading + step->late_turn) % HEADING_COUNT);
}

static inline Situations situation_if(bool happens, int situation)
{
    return (Situations)(happens ? 1U << situation : 0U);
}

static inline bool step_shows(const Step *step, int situation)
{
    return (step->situations & (1U << situation)) != 0;
}

/* The end of a game, reached without keeping its steps. */
typedef struct {
    State state;
    Situations situations; /* all that any step showed */
    bool has_loop;         /* entered or not */
    bool is_tied;
    bool has_notes; /* solving it had something to say */
    char *answer;   /* the judge's answer without its final newline; NULL after a loop */
} Solution;

/* Solves a valid scenario, adding to `notes`. Returns false, with the loop's cells in `error`,
 * when a pawn enters a loop; the solution is filled either way. */
bool solution_init(Solution *solution, const Scenario *scenario, Notes *notes, Diagnostic *error);

/* The same, for a caller with nobody to tell. */
Solution solution_of(const Scenario *scenario);
void solution_free(Solution *solution);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Solution, solution_free)

/* ---- Steps in words ---- */

/* One step in words. */
typedef struct {
    char action[128]; /* what happened: "B throws 4 and walks 43 → 47." */
    char result[320]; /* the rule that applied, if any: "A snake takes it down to 26." */
    char brief[128];  /* both, for a list: "B throws 4: 43 → 47, snake to 26" */
} Story;

/* What a puzzle needs in order to put a step into words. */
typedef struct {
    const Scenario *scenario;
    const Routes *routes;
    const Step *step;
    Events events;
    State after;
} StepView;

/* The words for the step that a game has just taken. */
Story game_story(const Game *game, const Step *step);

/* Adds a sentence to the story's result. */
void story_add_result(Story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds the whole story as one line. */
void story_add_sentence(const Story *story, GString *out);

/* Tells a step's chain of jumps, or its endless loop. */
void story_tell_chain(const StepView *view, Story *story);

/* Adds ", snake to 26" and the like to the brief of a step that jumped. */
void story_brief_jumps(const StepView *view, Story *story);
