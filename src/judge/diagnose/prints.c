/* Reads a program's step prints, however it counts its cells. */
#include "positions.h"

#include <string.h>

/* Returns how many numbers a line that opens with '@' holds, or 0 if it holds anything else. */
static size_t read_numbers(const char *line, int32_t numbers[2])
{
    size_t count = 0;
    for (const char *at = line + 1;; count++) {
        at += strspn(at, " \t\r");
        if (*at == '\n') {
            return count;
        }
        char *end = NULL;
        const gint64 number = g_ascii_strtoll(at, &end, 10);
        if (end == at || count == 2) {
            return 0;
        }
        numbers[count] = (int32_t)CLAMP(number, -FAR_OFF, FAR_OFF);
        at = end;
    }
}

/* `shifted` takes them to count from 0 if the statement counts from 1, and the other way round. */
static GArray *read_prints(const Scenario *scenario, const char *prints, bool shifted)
{
    const Board *board = &scenario->board;
    const bool searches = puzzle_searches(scenario->puzzle);
    const int32_t origin = (scenario->puzzle->naming == CELLS_FROM_ONE) != shifted;
    GArray *items = new_positions();
    for (const char *line = prints; *line != '\0'; line = strchr(line, '\n') + 1) {
        int32_t numbers[2] = {0};
        const size_t count = read_numbers(line, numbers);
        Position position = {.cell = numbers[0] + shifted, .throws = numbers[1]};
        if (!searches) {
            position =
                count == 1
                    ? position_of_cell(board, numbers[0] - origin)
                    : position_of_spot(board, (Spot){numbers[0] - origin, numbers[1] - origin});
        }
        if (count == 2 || (count == 1 && !searches)) {
            g_array_append_val(items, position);
        }
    }
    return items;
}

/* The way of reading a program's prints that agrees longest with the rules. */
typedef struct {
    Ghost *ghost; /* NULL until a way has been tried */
    size_t agreed;
} BestFit;

static void try_positions(const Positions *positions, BestFit *best)
{
    size_t agreed = 0;
    first_wrong_step(positions, &agreed);
    if (best->ghost == NULL || agreed > best->agreed) {
        ghost_free(best->ghost);
        *best = (BestFit){ghost_of_positions(positions), agreed};
    }
}

/* From 0 and from 1, with and without a line for the start. */
static void try_each_counting(const Scenario *scenario, const Attempt *attempt, BestFit *best)
{
    /* Where the input itself numbers the cells from 0, nobody counts otherwise. */
    const bool is_fixed = scenario->puzzle->naming == CELLS_BY_NUMBER && scenario->start == 0;
    Trace right;
    trace_init(&right, scenario);
    for (int shifted = 0; shifted < (is_fixed ? 1 : 2); shifted++) {
        g_autoptr(GArray) items = read_prints(scenario, attempt->prints, shifted == 1);
        const Positions positions = {&right, items, attempt->verdict == VERDICT_AC,
                                     attempt->are_prints_cut};
        if (items->len == 0) {
            break;
        }
        try_positions(&positions, best);
        if (g_array_index(items, Position, 0).cell == scenario->start &&
            !puzzle_searches(scenario->puzzle)) {
            g_array_remove_index(items, 0);
            try_positions(&positions, best);
        }
    }
    trace_free(&right);
}

/* The prints of several boards cannot be told apart. */
Ghost *ghost_of_prints(const Scenario *scenario, PinnedRules pinned, const Attempt *attempt)
{
    if (attempt->prints == NULL || scenario->earlier_count > 0) {
        return NULL;
    }
    BestFit best = {0};
    Reading reading = {0};
    do {
        Scenario read;
        scenario_copy_under(&read, scenario, reading);
        try_each_counting(&read, attempt, &best);
        scenario_free(&read);
    } while (reading_next(scenario, pinned, &reading));
    return best.ghost;
}
