#include "ground_record.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

void ground_record_init(GroundRecord *record, const Scene *scene)
{
    const Scenario *scenario = scene->trace->scenario;
    *record = (GroundRecord){.revision = scene->revision, .lifted = ground_lifted_link(scene).from};
    scenario_copy(&record->scenario, scenario);
    if (scenario->puzzle->has_links) {
        record->links = memory_new(board_span(&scenario->board), sizeof(Cell));
        for (Cell cell = 0; cell <= scenario->board.last; cell++) {
            record->links[cell] = ground_jump_from(scene, cell);
        }
    }
}

void ground_record_free(GroundRecord *record)
{
    scenario_free(&record->scenario);
    free(record->links);
}

bool ground_record_is_current(const GroundRecord *record, const Scene *scene)
{
    return record->revision == scene->revision && record->lifted == ground_lifted_link(scene).from;
}

bool ground_record_is_comparable(const GroundRecord *record, const Scene *scene)
{
    const Scenario *a = &record->scenario;
    const Scenario *b = scene->trace->scenario;
    return a->puzzle == b->puzzle && memcmp(a->rules, b->rules, sizeof a->rules) == 0 &&
           a->board.rows == b->board.rows && a->board.cols == b->board.cols &&
           ground_sketches_links(a) == ground_sketches_links(b);
}

static bool cells_differ(const Patch *patch, const Scenario *a, const Scenario *b)
{
    const Cells cells = cells_within(&a->board, patch_rect(patch, TILE_REACH));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            const Cell cell = board_cell(&a->board, spot);
            if ((cell == a->start) != (cell == b->start) ||
                (a->tiles != NULL && a->tiles[cell] != b->tiles[cell])) {
                return true;
            }
        }
    }
    return false;
}

static bool link_touches(const Patch *patch, Link link)
{
    if (link.to == NO_CELL) {
        return false;
    }
    const Curve curve = curve_of_jump(&patch->scene->trace->scenario->board, link);
    return ground_jump_touches(patch, &curve);
}

bool ground_record_differs(const GroundRecord *record, const Patch *patch)
{
    for (Cell cell = 0; record->links != NULL && cell <= record->scenario.board.last; cell++) {
        const Link before = {cell, record->links[cell]};
        const Link after = {cell, ground_jump_from(patch->scene, cell)};
        if (before.to != after.to && (link_touches(patch, before) || link_touches(patch, after))) {
            return true;
        }
    }
    return cells_differ(patch, &record->scenario, patch->scene->trace->scenario);
}
