/* The playhead, and how it moves through time. */
#pragma once

#include "serpentine/core/trace.h"

enum { FRAMES_PER_SECOND = 60, SLOWEST_SPEED = -2, FASTEST_SPEED = 6 };

typedef struct {
    size_t done;    /* whole steps */
    double seconds; /* into the next one, at normal speed */
} Playhead;

/* The parts of a step's animation, in their order. */
typedef enum {
    PHASE_TAKE, /* a cell from the search's queue */
    PHASE_TRY,
    PHASE_THROW,
    PHASE_WALK,
    PHASE_JUMP,
    PHASE_TURN,
    PHASE_CRAWL,
    PHASE_GULP,
    PHASE_LATE_TURN,
    PHASE_COLLIDE,
    PHASE_SETTLE,
    PHASE_FINISH,
    PHASE_COUNT,
} Phase;

/* How many seconds each phase of a step lasts; 0 for those that it does not have. */
typedef struct {
    double phases[PHASE_COUNT];
    double total;
    int32_t hops; /* of the walk */
} Timing;

Timing timing_of_step(const Trace *trace, size_t index);

/* How long the playhead spends on a step: until both the game and its ghost have taken it. */
double step_seconds(const Trace *trace, size_t index);

/* A throw that a search tries. */
typedef struct {
    Cell landed;
    Cell rest;
    bool is_new; /* no earlier throw has come to rest there */
    double seconds;
} Trial;

/* Lists those of a step, in order, and returns how many there are. */
size_t step_trials(const Trace *trace, size_t index, Trial trials[MAX_EVENTS]);

/* Whether the board's jumps lead from where a step landed to where it rests. A ghost's need not. */
bool step_follows_route(const Trace *trace, const Step *step);

/* Whether the head that a step moves eats what lies on its new cell. */
bool step_eats(const Trace *trace, size_t index);

/* The way that a head faces before a step. */
Heading facing_before(const Trace *trace, size_t index);

/* How far a phase has come, `seconds` into the step: 0 before it and 1 after it. */
double timing_progress(const Timing *timing, Phase phase, double seconds);

/* The cell that a walk is on after `hops` hops. */
Cell walk_cell(const Step *step, int32_t hops);

/* The step that the playhead shows, counted from 1: the one under way, or else the last done. */
size_t playhead_step(Playhead playhead);

/* Moves by `seconds` towards the end of step `target`, forwards or back, and stops there. */
Playhead playhead_towards(const Trace *trace, Playhead playhead, size_t target, double seconds);

typedef struct {
    Playhead head;
    size_t target;
    bool is_moving;
    bool is_playing; /* on to the end, rather than through one step */
    int speed;       /* a power of two */
} Playback;

void playback_seek(Playback *playback, const Trace *trace, size_t step);

/* Pauses, or plays on; from the end, it starts again. */
void playback_toggle(Playback *playback, const Trace *trace);

/* Animates one step forwards or back, finishing any that was under way. */
void playback_step(Playback *playback, const Trace *trace, int direction);
void playback_step_frame(Playback *playback, const Trace *trace, int direction);
void playback_advance(Playback *playback, const Trace *trace, double seconds);
