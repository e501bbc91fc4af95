/* What a wrong answer to snake claims, and the way that its map shows. */
#include "snake.h"

#include "serpentine/core/explanation.h"

#include <string.h>

/* Gathers the output's cells, without its spacing. Says so if they are not the map's shape. */
static bool read_map(const Board *board, const char *output, GString *cells,
                     Explanation *explanation)
{
    int64_t rows = 0;
    for (const char *at = output + output_word(output, 0).begin; *at != '\0';
         at += output_word(at, 0).begin) {
        const size_t before = cells->len;
        for (; *at != '\n' && *at != '\0'; at++) {
            /* The first byte of a character stands for all of it. */
            if (!is_white_space(*at) && ((unsigned char)*at & 0xC0U) != 0x80) {
                g_string_append_c(cells, *at);
            }
        }
        const int64_t width = (int64_t)(cells->len - before);
        if (width != board->cols && rows < board->rows) {
            explanation_say(explanation, "Its row %d has %s, but the map is %d wide.",
                            (int32_t)rows, counted(width, "character").text, board->cols);
            return false;
        }
        rows++;
    }
    if (rows != board->rows) {
        explanation_say(explanation, "It prints %s, but the map has %d.", counted(rows, "row").text,
                        board->rows);
    }
    return rows == board->rows;
}

static void tell_marks(Explanation *explanation)
{
    int64_t extra = 0;
    for (size_t i = 0; i < explanation->mark_count; i++) {
        extra += explanation->marks[i].kind == CELL_EXTRA;
    }
    const int64_t missing = (int64_t)explanation->mark_count - extra;
    if (missing == 0) {
        explanation_say(explanation, "It marks %s too many.", counted(extra, "cell").text);
    } else if (extra == 0) {
        explanation_say(explanation, "It misses %s.", counted(missing, "cell").text);
    } else {
        explanation_say(explanation, "It marks %s too many and misses %s.",
                        counted(extra, "cell").text, grouped(missing).text);
    }
}

/* The step that matters is the first to reach a missing cell, or else the last. */
static void compare_cells(const Trace *trace, const char *cells, Explanation *explanation)
{
    const Scenario *scenario = trace->scenario;
    Cell altered = NO_CELL;
    for (Cell cell = 0; cell <= scenario->board.last; cell++) {
        const size_t visit = trace_first_visit(trace, cell);
        const bool is_marked = cells[cell] == SNAKE_BODY_SYMBOL;
        if (is_marked && visit == NOWHERE) {
            explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_EXTRA});
        } else if (!is_marked && visit != NOWHERE) {
            explanation_mark(explanation, (CellMark){.cell = cell, .kind = CELL_MISSING});
            explanation->steps = visit < explanation->steps ? visit : explanation->steps;
        } else if (!is_marked && altered == NO_CELL &&
                   cells[cell] != snake_puzzle.tiles[scenario->tiles[cell]].symbol) {
            altered = cell;
        }
    }
    if (explanation->mark_count > 0 || altered == NO_CELL) {
        tell_marks(explanation);
        return;
    }
    explanation_say(explanation, "The body is right, but it prints %s for the %s at %s.",
                    quoted(cells + altered, 1).text,
                    snake_puzzle.tiles[scenario->tiles[altered]].name,
                    scenario_cell_name(scenario, altered).text);
    explanation_mark(explanation, (CellMark){.cell = altered, .kind = CELL_EXTRA});
}

void snake_explain(const Trace *trace, const char *output, Explanation *explanation)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    if (read_map(&trace->scenario->board, output, cells, explanation)) {
        compare_cells(trace, cells->str, explanation);
    }
}

/* ---- The way through a map ---- */

/* How many cells the walk may try before it settles for the longest way so far. */
enum { MOST_TRIES = 100000 };

typedef struct {
    Cell cell;
    Heading heading; /* in which it was entered */
    int ways_tried;
} WayCell;

/* A map gives no order, so this seeks the longest way through its marks, keeping to the right
 * game's way, or else to a straight line, for as long as that works. */
static GArray *walk_map(const Trace *right, char *cells)
{
    const Scenario *scenario = right->scenario;
    const Board *board = &scenario->board;
    g_autofree WayCell *way = g_new(WayCell, board_span(board));
    GArray *longest = g_array_new(FALSE, FALSE, sizeof(Cell));
    guint shared = 0; /* how much of the way `longest` still has */
    guint depth = 1;
    way[0] = (WayCell){scenario->start, scenario->heading, 0};
    cells[scenario->start] = '.';
    for (size_t tries = 0; depth > 0 && tries < MOST_TRIES; tries++) {
        WayCell *last = &way[depth - 1];
        if (last->ways_tried == HEADING_COUNT) {
            cells[last->cell] = SNAKE_BODY_SYMBOL;
            depth--;
            shared = MIN(shared, MAX(depth, 1) - 1);
            continue;
        }
        const Step *step = depth <= right->count ? &right->steps[depth - 1] : NULL;
        const Heading first =
            step != NULL && step->from == last->cell ? (Heading)step->heading : last->heading;
        const Heading heading = heading_turned(first, last->ways_tried++);
        const Spot ahead = spot_ahead(board_spot(board, last->cell), heading);
        if (board_has(board, ahead) && cells[board_cell(board, ahead)] == SNAKE_BODY_SYMBOL) {
            cells[board_cell(board, ahead)] = '.';
            way[depth++] = (WayCell){board_cell(board, ahead), heading, 0};
        }
        if (depth - 1 > longest->len) {
            g_array_set_size(longest, depth - 1);
            for (; shared < depth - 1; shared++) {
                g_array_index(longest, Cell, shared) = way[shared + 1].cell;
            }
        }
    }
    return longest;
}

GArray *snake_read_way(const Trace *trace, const char *output)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    Explanation explanation = {0};
    if (read_map(&trace->scenario->board, output, cells, &explanation)) {
        compare_cells(trace, cells->str, &explanation);
    }
    const bool has_wrong_body = explanation.mark_count > 0;
    explanation_free(&explanation);
    return has_wrong_body ? walk_map(trace, cells->str) : NULL;
}
