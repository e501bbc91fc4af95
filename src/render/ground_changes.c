/* Which patches of the ground an edit touches. */
#include "ground.h"

#include <string.h>

bool ground_is_comparable(const Scenario *a, const Scenario *b)
{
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

/* Whether a link of `a` that `b` does not have in the same place of its list touches the patch. */
static bool has_own_link(const Patch *patch, const Scenario *a, const Scenario *b)
{
    for (size_t i = 0; i < a->link_count; i++) {
        const Link link = a->links[i];
        if (i >= b->link_count || link.from != b->links[i].from || link.to != b->links[i].to) {
            const Curve curve = curve_of_jump(&a->board, link);
            if (ground_jump_touches(patch, &curve)) {
                return true;
            }
        }
    }
    return false;
}

bool ground_differs(const Patch *patch, const Scenario *before)
{
    const Scenario *after = patch->scene->trace->scenario;
    return cells_differ(patch, before, after) || has_own_link(patch, before, after) ||
           has_own_link(patch, after, before);
}
