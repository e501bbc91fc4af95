#include "serpentine/app/heat.h"

#include <math.h>

/* More visits than this to one cell mean a board that holds its pawn back. */
static const Real many_visits = 50;

Heat *heat_new(const Scenario *scenario, Progress *progress)
{
    Heat *heat = g_new0(Heat, 1);
    if (!odds_init(&heat->odds, scenario, progress)) {
        g_free(heat);
        return NULL;
    }
    for (size_t cell = 0; cell < heat->odds.cell_count; cell++) {
        const Real visits = heat->odds.cells[cell].visits.value;
        if (visits > 0) {
            heat->coldest = heat->coldest == 0 ? visits : fminl(heat->coldest, visits);
            heat->hottest = fmaxl(heat->hottest, visits);
        }
    }
    heat->is_logarithmic = heat->hottest > many_visits;
    return heat;
}

void heat_free(Heat *heat)
{
    if (heat != NULL) {
        odds_free(&heat->odds);
        g_free(heat);
    }
}

double heat_of_cell(const Heat *heat, Cell cell)
{
    const Quantity visits = heat->odds.cells[cell].visits;
    if (visits.kind != QUANTITY_KNOWN) {
        return 1;
    }
    if (visits.value == 0 || heat->hottest == heat->coldest) {
        return visits.value == 0 ? -1 : 1;
    }
    if (heat->is_logarithmic) {
        return (double)((logl(visits.value) - logl(heat->coldest)) /
                        (logl(heat->hottest) - logl(heat->coldest)));
    }
    return (double)((visits.value - heat->coldest) / (heat->hottest - heat->coldest));
}
