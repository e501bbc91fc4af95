/* The checks on a scenario that hold for every puzzle. */
#include "serpentine/core/puzzle.h"

Diagnostic *fault_at(Fault *fault, Part part, size_t index, Cell cell)
{
    *fault = (Fault){.part = part, .index = index, .rival = NOWHERE, .cell = cell};
    return &fault->diagnostic;
}

static bool times_differ(const Scenario *scenario, Fault *fault)
{
    const char *noun = scenario->puzzle->moves.noun;
    for (size_t i = 1; scenario->times != NULL && i < scenario->move_count; i++) {
        if (scenario->times[i] == scenario->times[i - 1]) {
            diagnose(fault_at(fault, PART_MOVE, i, NO_CELL), NOWHERE, "two %ss at time %d", noun,
                     scenario->times[i]);
            fault->rival = i - 1;
            return diagnostic_hint(&fault->diagnostic, "a tick takes one %s; remove or move one",
                                   noun);
        }
    }
    return true;
}

bool scenario_validate(const Scenario *scenario, Fault *fault)
{
    return scenario->puzzle->validate(scenario, fault) && times_differ(scenario, fault);
}

static bool fits(Range range, int64_t value, const char *what, Diagnostic *error)
{
    if (range.max == 0 || (value >= range.min && value <= range.max)) {
        return true;
    }
    return diagnose(error, NOWHERE, "%s is %s, but the statement allows %d to %d", what,
                    grouped(value).text, range.min, range.max);
}

bool scenario_fits_statement(const Scenario *scenario, Fault *fault)
{
    const Statement *limits = &scenario->puzzle->statement;
    Phrase move_count;
    format_into(move_count.text, sizeof move_count.text, "the number of %ss",
                scenario->puzzle->moves.noun);

    bool ok = fits(limits->rows, scenario->board.rows, "the number of rows",
                   fault_at(fault, PART_SIZE, 0, NO_CELL)) &&
              fits(limits->cols, scenario->board.cols, "the number of columns",
                   fault_at(fault, PART_SIZE, 1, NO_CELL)) &&
              fits(limits->moves, (int64_t)scenario->move_count, move_count.text,
                   fault_at(fault, PART_MOVE_COUNT, 0, NO_CELL));
    for (size_t i = 0; ok && scenario->times != NULL && i < scenario->move_count; i++) {
        ok = fits(limits->times, scenario->times[i], "this time",
                  fault_at(fault, PART_MOVE, i, NO_CELL));
    }
    return ok;
}
