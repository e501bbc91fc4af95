/* What a wrong snake answer claims: a map with a body on it. */
#include "snake.h"

#include "serpentine/core/explanation.h"

/* Gathers the output's cells, without its spacing. Says so if they are not the map's shape. */
static bool read_map(const Board *board, const char *output, Buffer *cells,
                     Explanation *explanation)
{
    int64_t rows = 0;
    for (const char *at = output + output_word(output, 0).begin; *at != '\0';
         at += output_word(at, 0).begin) {
        const size_t before = cells->length;
        for (; *at != '\n' && *at != '\0'; at++) {
            if (!is_white_space(*at)) {
                buffer_add_char(cells, *at);
            }
        }
        const int64_t width = (int64_t)(cells->length - before);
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
        explanation_say(explanation, "It marks %s too many (+).", counted(extra, "cell").text);
    } else if (extra == 0) {
        explanation_say(explanation, "It misses %s (−).", counted(missing, "cell").text);
    } else {
        explanation_say(explanation, "It marks %s too many (+) and misses %s (−).",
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
    Buffer cells = {0};
    if (read_map(&trace->scenario->board, output, &cells, explanation)) {
        compare_cells(trace, buffer_text(&cells), explanation);
    }
    buffer_free(&cells);
}
