/* Cuts to the board and what stands on it. */
#include "cuts.h"

#include "serpentine/core/edit.h"

#include <string.h>

/* All that the game never uses; or all but one spare move; or only the board's share of it. */
bool cut_unused(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t kept = trace_moves_used(trace, trace->count) + index;
    if (index < 2 && kept < candidate->move_count) {
        scenario_remove_moves(candidate, kept, candidate->move_count - kept);
    }
    remove_untouched(candidate);
    return index < 3;
}

/* Some rows and some columns; one of the two runs is empty. */
typedef struct {
    Chunk rows;
    Chunk cols;
} Band;

static bool chunk_has(Chunk chunk, int32_t place)
{
    return (size_t)place >= chunk.first && (size_t)place < chunk.first + chunk.count;
}

static bool band_has(Band band, Spot spot)
{
    return chunk_has(band.rows, spot.row) || chunk_has(band.cols, spot.col);
}

/* Where a row or column comes to lie once the chunk is gone. One within it joins a neighbour. */
static int32_t closed_up(Chunk chunk, int32_t place, int32_t new_count)
{
    if (chunk_has(chunk, place)) {
        return (int32_t)chunk.first < new_count ? (int32_t)chunk.first : new_count - 1;
    }
    return (size_t)place < chunk.first ? place : place - (int32_t)chunk.count;
}

static Cell closed_up_cell(const Board *board, Band band, Spot spot)
{
    return board_cell(board, (Spot){closed_up(band.rows, spot.row, board->rows),
                                    closed_up(band.cols, spot.col, board->cols)});
}

static void remove_band(const Scenario *whole, Band band, Scenario *candidate)
{
    scenario_set_size(candidate, whole->board.rows - (int32_t)band.rows.count,
                      whole->board.cols - (int32_t)band.cols.count);
    for (Cell cell = whole->board.first; cell <= whole->board.last; cell++) {
        const Spot spot = board_spot(&whole->board, cell);
        if (!band_has(band, spot)) {
            candidate->tiles[closed_up_cell(&candidate->board, band, spot)] = whole->tiles[cell];
        }
    }
    if (whole->puzzle->has_free_start) {
        candidate->start =
            closed_up_cell(&candidate->board, band, board_spot(&whole->board, whole->start));
    }
}

/* Brings each timed move forward by the ticks that were spent in the band before it. */
static void skip_ticks_in_band(const Trace *trace, Band band, Scenario *candidate)
{
    size_t step = 0;
    int32_t skipped = 0;
    for (size_t i = 0; i < candidate->move_count; i++) {
        for (; step < trace->count && step < (size_t)candidate->times[i]; step++) {
            skipped += band_has(band, board_spot(&trace->scenario->board, trace->steps[step].to));
        }
        candidate->times[i] -= skipped;
    }
}

/* Shortens each throw by the cells of the band that it walked over, and drops it if none is left.
 */
static void skip_pips_in_band(const Trace *trace, Band band, Scenario *candidate)
{
    const Board *board = &trace->scenario->board;
    for (size_t i = trace->count; i-- > 0;) {
        const Step *step = &trace->steps[i];
        int32_t pips = move_pips(step->move);
        for (Cell cell = step->from + 1; cell <= step->landed && cell <= board->last; cell++) {
            pips -= band_has(band, board_spot(board, cell));
        }
        candidate->moves[i] = move_of_pips(pips);
        if (pips == 0) {
            scenario_remove_moves(candidate, i, 1);
        }
    }
}

/* Drops the moves that steer into a row or a column of the band, and keeps those along one. */
static void skip_moves_across_band(const Trace *trace, Band band, Scenario *candidate)
{
    for (size_t i = trace->count; i-- > 0;) {
        const Spot from = board_spot(&trace->scenario->board, trace->steps[i].from);
        const Spot to = board_spot(&trace->scenario->board, trace->steps[i].to);
        if ((to.row != from.row && chunk_has(band.rows, to.row)) ||
            (to.col != from.col && chunk_has(band.cols, to.col))) {
            scenario_remove_moves(candidate, i, 1);
        }
    }
}

/* Each band is tried with the moves fitted to the smaller board, and then with them as they are. */
static bool cut_band(const Trace *trace, size_t index, bool of_rows, Scenario *candidate)
{
    const Board *board = &trace->scenario->board;
    const size_t total = (size_t)(of_rows ? board->rows : board->cols);
    Band band = {0};
    Chunk *chunk = of_rows ? &band.rows : &band.cols;
    if (candidate->tiles == NULL || !chunk_at(total, index / 2, chunk)) {
        return false;
    }
    if (chunk->count == total) {
        return true;
    }
    remove_band(trace->scenario, band, candidate);
    if (index % 2 == 0 && candidate->puzzle->moves.timed) {
        skip_ticks_in_band(trace, band, candidate);
    } else if (index % 2 == 0 && puzzle_uses_die(candidate->puzzle)) {
        skip_pips_in_band(trace, band, candidate);
    } else if (index % 2 == 0) {
        skip_moves_across_band(trace, band, candidate);
    }
    return true;
}

bool cut_rows(const Trace *trace, size_t index, Scenario *candidate)
{
    return cut_band(trace, index, true, candidate);
}

bool cut_cols(const Trace *trace, size_t index, Scenario *candidate)
{
    return cut_band(trace, index, false, candidate);
}

bool cut_tiles(const Trace *trace, size_t index, Scenario *candidate)
{
    Chunk chunk;
    if (candidate->tiles == NULL || !chunk_at(board_span(&trace->scenario->board), index, &chunk)) {
        return false;
    }
    memset(candidate->tiles + chunk.first, 0, chunk.count * sizeof(Tile));
    return true;
}

bool cut_links(const Trace *trace, size_t index, Scenario *candidate)
{
    Chunk chunk;
    if (!chunk_at(trace->scenario->link_count, index, &chunk)) {
        return false;
    }
    scenario_remove_links(candidate, chunk.first, chunk.count);
    return true;
}

/* Removes a link from a chain, and leads those that ended on it to where it went. */
bool cut_chain(const Trace *trace, size_t index, Scenario *candidate)
{
    if (index >= trace->scenario->link_count) {
        return false;
    }
    const Link skipped = candidate->links[index];
    scenario_remove_links(candidate, index, 1);
    for (size_t i = 0; i < candidate->link_count; i++) {
        if (candidate->links[i].to == skipped.from) {
            candidate->links[i].to = skipped.to;
        }
    }
    return true;
}

/* Halves the cell that a link ends on, and moves a link that starts there along with it. */
bool cut_link_length(const Trace *trace, size_t index, Scenario *candidate)
{
    if (index >= trace->scenario->link_count) {
        return false;
    }
    Link *link = &candidate->links[index];
    const size_t onward = scenario_find_link(candidate, link->to);
    link->to /= 2;
    if (onward != NOWHERE) {
        candidate->links[onward].from = link->to;
    }
    return true;
}
