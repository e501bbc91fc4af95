/* Greedy shrinking: try the variants of each cut in turn, keep the first that is still of interest,
 * and go round until none is. */
#pragma once

#include "serpentine/core/cut.h"
#include "serpentine/judge/case_source.h"

typedef bool ScenarioTest(const Scenario *scenario, void *context);

/* Makes a scenario as small as it can while `holds` is true of it. All that `holds` is asked about
 * is valid and fair for stress. */
void scenario_shrink(Scenario *scenario, PinnedRules pinned, ScenarioTest *holds, void *context);

/* How hard a scenario is to follow by eye. Every cut that is kept lowers it, so shrinking ends. */
typedef struct {
    int64_t bulk;   /* boards, cells, tiles, links and moves */
    int64_t detail; /* the size of its numbers */
} Weight;

/* The same loop, for an owner that judges several candidates at once. */
typedef struct {
    const Scenario *smallest; /* the owner keeps it up to date */
    PinnedRules pinned;
    Exclusions tolerated; /* in a candidate, as long as the smallest has them too */
    double patience;      /* the seconds that random cuts get before they must gain; 0 for any */

    /* Judges what shrinker_next offers until one becomes the smallest, and says whether one did. */
    bool (*try_variants)(void *owner);
    bool (*must_stop)(void *owner); /* may be NULL */
    void *owner;

    Seen rejected; /* never offered again; the owner adds to it, and frees it */

    /* The cut that is being tried */
    Cut *cut;
    size_t variant; /* the next; what followed a piece that was cut has moved into its place */
    Trace trace;
    Weight weight;
    Exclusions exclusions;
    gint64 gives_up_at; /* 0 for never */
} Shrinker;

void shrinker_run(Shrinker *shrinker);

/* Makes the next lighter, fair candidate, which the caller frees. If that is kept, the caller sets
 * the shrinker's variant back to this one. */
bool shrinker_next(Shrinker *shrinker, Scenario *candidate, size_t *variant);
