/* What the ground showed when it was painted, to tell which patches an edit touches. */
#pragma once

#include "ground.h"

typedef struct {
    uint64_t revision;
    Cell lifted;
    Scenario scenario;
    Cell *links; /* by cell, as ground_jump_from; NULL for a puzzle without links */
} GroundRecord;

void ground_record_init(GroundRecord *record, const Scene *scene);
void ground_record_free(GroundRecord *record);
bool ground_record_is_current(const GroundRecord *record, const Scene *scene);

/* Whether the scene has changed in no more than its tiles, its links and its start. */
bool ground_record_is_comparable(const GroundRecord *record, const Scene *scene);

/* Whether a patch of such a scene may look different by now. */
bool ground_record_differs(const GroundRecord *record, const Patch *patch);
