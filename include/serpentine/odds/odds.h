/* The exact odds of a board under a fair die. The scenario's own throws play no part.
 * Everything but the chances of winning is about one pawn that plays alone. */
#pragma once

#include "serpentine/core/progress.h"
#include "serpentine/core/scenario.h"

#include <float.h>

/* A game can last 10^1945 throws, so a Real is the widest number that the processor has. Where that
 * is a double, figures past its range are out of reach. NARROW_REAL tests this on any processor. */
#if LDBL_MAX_EXP > DBL_MAX_EXP && !defined(NARROW_REAL)
typedef long double Real;
#define REAL_IS_WIDE 1
#define REAL_MIN LDBL_MIN
#else
typedef double Real;
#define REAL_IS_WIDE 0
#define REAL_MIN DBL_MIN
#endif

typedef enum {
    QUANTITY_NONE, /* it does not exist: the mean of a game that may never end */
    QUANTITY_KNOWN,
    QUANTITY_OUT_OF_REACH, /* it exists, but could not be pinned down */
} QuantityKind;

typedef struct {
    QuantityKind kind;
    Real value; /* finite, but perhaps too large for a double; 0 unless known */
} Quantity;

/* Known, or out of reach if `value` is not finite. */
Quantity quantity_of(Real value);

/* "39.23", "32", "12,345", "0.0417", "1.2e+31" */
Phrase real_text(Real value);

/* The same, or "none" or "out of reach". */
Phrase quantity_text(Quantity quantity);

/* "50.79%". Only 0 and 1 read as "0%" and "100%": near them it is "1.2e-09%" and ">99.99%". */
Phrase chance_text(Real chance);

enum { MAX_ODDS_CELLS = 2500 };

typedef struct {
    /* How often the pawn arrives here in a game, by a throw or by a jump. So a snake's head counts
     * as well as its tail, the start counts once for setting out, and a throw that leaves the pawn
     * standing does not count. None where the visits never end: in a trap or a loop. */
    Quantity visits;
    Quantity taken; /* how often the jump from here is; each link of a chain counts */
    Cell jump;      /* where that leads, which may be past the last cell; or NO_CELL */
} CellOdds;

typedef enum {
    TROUBLE_NO_FINISH, /* no throws reach the goal; its cell is the furthest a pawn can rest on */
    TROUBLE_TRAP,      /* cells among which a pawn goes on throwing for ever */
    TROUBLE_LOOP,      /* cells whose jumps lead round and round */
    TROUBLE_COUNT,
} TroubleKind;

typedef struct {
    Cell *cells;       /* rising; only those that a pawn can reach */
    size_t cell_count; /* 0 when the board is free of this trouble */
    Real chance;       /* that the pawn meets it; NaN if out of reach */
    char sentence[MESSAGE_SIZE];
} Trouble;

/* The chance of finishing on each throw: listed for the first `count`, then a geometric tail. */
typedef struct {
    Real *chances; /* of throws 1 to `count`, from index 0 */
    size_t count;
    Real tail;      /* the chance of finishing later than that */
    Real tail_rate; /* the share of the tail that each throw takes; 0 if that is out of reach */
} Lengths;

typedef struct {
    Real finish_chance; /* exactly 1 only on a board without trouble; NaN if out of reach */

    /* Of the number of throws. A game that never finishes counts as endless, so trouble leaves no
     * mean or deviation, and no median unless half of all games finish. */
    Quantity mean;
    Quantity deviation;
    Quantity median;
    Quantity mode;          /* the shortest of the likeliest lengths */
    Quantity finished_mean; /* over the games that finish */
    Lengths lengths;

    Move *shortest;        /* the throws of a shortest game, as a string; NULL if there is none */
    size_t shortest_count; /* 0 if there is none */

    /* By turn order. A trapped pawn lets the others play on; a loop ends the game for all. */
    int32_t player_count;
    Quantity wins[MAX_PAWNS];
    Quantity no_winner;

    CellOdds *cells; /* by cell */
    size_t cell_count;
    Trouble troubles[TROUBLE_COUNT];
} Odds;

/* Whether the scenario's puzzle is played with a die, on a board that is small enough. */
bool odds_can_analyse(const Scenario *scenario, Diagnostic *refusal);

/* The scenario must be valid and pass odds_can_analyse. Returns false, and leaves `odds` zeroed,
 * if it was cancelled. */
bool odds_init(Odds *odds, const Scenario *scenario, Progress *progress);

/* Accepts a zeroed record. */
void odds_free(Odds *odds);

/* Replaces the scenario's throws by the shortest game. Every player throws the same, so the first
 * one wins. */
void odds_set_shortest_game(const Odds *odds, Scenario *scenario);

enum { MAX_CHART_BARS = 120 };

/* Game lengths in bars of one round width. Bar i holds the games of `first + i * width` throws up
 * to one fewer than the next bar's. A length n lies `(n - first + 0.5) / width` bars along. */
typedef struct {
    size_t count; /* 0 when no game finishes, or the lengths are out of reach */
    Real first;
    Real width; /* a whole number */
    Real chances[MAX_CHART_BARS];
    Real tallest;
    Real beyond; /* the chance of finishing after the last bar */
} Chart;

/* Covers 99% of the games that finish, or those within reach, in at most `max_bars` bars, which is
 * 2 or more. */
Chart odds_chart(const Odds *odds, size_t max_bars);
