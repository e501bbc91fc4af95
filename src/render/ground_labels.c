/* The numbers and letters on the cells, which stay readable above the jumps. */
#include "ground.h"

enum { LEAST_NUMBERED_ZOOM = 22, LEAST_LETTERED_ZOOM = 44 };

static Phrase label_of(const Scenario *scenario, Cell cell)
{
    if (scenario->puzzle->naming == CELLS_BY_NUMBER) {
        return scenario_cell_name(scenario, cell);
    }
    if (cell == scenario->start) {
        return (Phrase){"START"};
    }
    if (scenario->board.winding && cell == scenario->board.last) {
        return (Phrase){"GOAL"};
    }
    const TileLook look = scenario_tile_look(scenario, cell);
    const bool is_jump = look == TILE_LOOKS_SNAKE || look == TILE_LOOKS_LADDER;
    return (Phrase){
        {(char)(is_jump ? scenario->puzzle->tiles[scenario->tiles[cell]].symbol : '\0')}};
}

static void paint_label(cairo_t *cr, const Patch *patch, Cell cell, Colour halo)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const Phrase label = label_of(scenario, cell);
    const bool is_word = label.text[0] != '\0' && !is_digit(label.text[0]) && label.text[1] != '\0';
    const double points =
        clamp(patch->zoom / patch->scale * (is_word ? 0.12 : 0.19), 8, is_word ? 14 : 20);
    const Point centre = place_of_cell(&scenario->board, cell);
    /* A body sets off upwards, and would cover the top of its start. */
    const double down = scenario->puzzle->figure == FIGURE_BODY ? 0.31 : -0.39;
    const Point at = {(centre.x - 0.41) * patch->zoom - patch->area.x,
                      (centre.y + down) * patch->zoom - patch->area.y};
    const LabelStyle style = {(int)lround(points * patch->scale), palette.label, halo};
    fonts_stamp(patch->fonts, cr, at, &style, label.text);
}

static bool has_room_for_labels(const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    const int numbered = LEAST_NUMBERED_ZOOM + (scenario->board.last >= 1000 ? 5 : 0);
    return patch->zoom / patch->scale >=
           (scenario->puzzle->naming == CELLS_BY_NUMBER ? numbered : LEAST_LETTERED_ZOOM);
}

void ground_paint_labels(cairo_t *cr, const Patch *patch)
{
    const Scenario *scenario = patch->scene->trace->scenario;
    if (!has_room_for_labels(patch)) {
        return;
    }
    cairo_save(cr);
    cairo_identity_matrix(cr);
    const Cells cells = cells_within(&scenario->board, patch_rect(patch, 0.1));
    for (Spot spot = {cells.top, 0}; spot.row < cells.bottom; spot.row++) {
        for (spot.col = cells.left; spot.col < cells.right; spot.col++) {
            if (board_has(&scenario->board, spot)) {
                paint_label(cr, patch, board_cell(&scenario->board, spot),
                            colour_faded(ground_tile_colour(patch, spot), 0.8));
            }
        }
    }
    if (scenario->start < scenario->board.first) {
        paint_label(cr, patch, scenario->start, 0);
    }
    cairo_restore(cr);
}
