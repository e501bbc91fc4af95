#include "probe.h"

#include <string.h>

/* Fewer changes than this follow no game that is worth learning from. */
enum { LEAST_CHANGES = 3 };

/* ---- Reading ---- */

static size_t time_of(const Tape *tape, const GArray *beats, size_t index, Timing timing)
{
    index += timing != ON_BEAT;
    return index < beats->len ? g_array_index(beats, size_t, index) - (timing == BEFORE_NEXT_BEAT)
                              : tape->runs->len - 1;
}

/* A head that has stopped may be looked at again. The last cell that it tried has stopped it,
 * unless the time was up, or it crashed before it could try another. */
static void end_crawl(const Probe *probe, const Tape *tape, const Positions *positions)
{
    const Trace *game = positions->right;
    const Spot start = board_spot(&game->scenario->board, game->scenario->start);
    Position *items = (Position *)positions->items->data;
    guint count = positions->items->len;
    while (count > 0 && is_on_spot(&items[count - 1], count > 1 ? items[count - 2].spot : start)) {
        count--;
    }
    const bool got_further = tape->is_cut || (tape->has_crashed && count < positions->items->len);
    g_array_set_size(positions->items, count);
    if (count > 0 && probe->sees_end && !got_further) {
        items[count - 1].is_blocked = game->outcome != OUTCOME_SPENT || count < game->count;
    }
}

static void read_moves(const Probe *probe, const Tape *tape, const Positions *positions)
{
    const Scenario *scenario = positions->right->scenario;
    const GArray *beats = tape_rises(tape, probe->beat);
    for (size_t i = 0; i + tape->is_cut < beats->len; i++) {
        const size_t time = time_of(tape, beats, i, probe->timing);
        const char *name = probe->names[i % (size_t)scenario->pawn_count];
        const int32_t first = tape_value(tape, name, time) + probe->shift;
        const Position position =
            probe->is_spot
                ? position_of_spot(
                      &scenario->board,
                      (Spot){first, tape_value(tape, probe->names[1], time) + probe->shift})
                : position_of_cell(&scenario->board, first);
        g_array_append_val(positions->items, position);
    }
    if (scenario->puzzle->figure == FIGURE_BODY) {
        end_crawl(probe, tape, positions);
    }
}

static int32_t read_throws(const Probe *probe, const Tape *tape, int32_t index, size_t time)
{
    const char *name = probe->names[1];
    Phrase entry;
    if (probe->is_indexed) {
        format_into(entry.text, sizeof entry.text, "%.*s[%d]", (int)(strrchr(name, '[') - name),
                    name, index);
    }
    return tape_value(tape, probe->is_indexed ? entry.text : name, time) + probe->extra_throws;
}

static bool watches_queue(const Probe *probe)
{
    return g_str_has_prefix(probe->beat, "len(");
}

/* Right programs meet a cell again, and go past the goal. So a cell counts with its fewest throws,
 * unless more are written over those in a table, or its queue has grown past a limit. */
static void read_search(const Probe *probe, const Tape *tape, const Positions *positions)
{
    const bool counts_repeats = probe->is_indexed || (tape->has_overrun && watches_queue(probe));
    const Scenario *scenario = positions->right->scenario;
    const GArray *beats = tape_rises(tape, probe->beat);
    GArray *items = positions->items;
    guint *places = g_new0(guint, board_span(&scenario->board));
    for (size_t i = 0; i + tape->is_cut < beats->len; i++) {
        const size_t time = time_of(tape, beats, i, ON_BEAT);
        const int32_t value = tape_value(tape, probe->names[0], time);
        const Position position = {
            .cell = value + probe->shift,
            .throws = read_throws(probe, tape, value, time_of(tape, beats, i, probe->timing)),
            .time = time};
        if (position.cell <= scenario->start || position.cell > scenario->board.last) {
            continue;
        }
        guint *place = &places[position.cell];
        Position *before = *place == 0 ? NULL : &g_array_index(items, Position, *place - 1);
        if (before != NULL && position.throws < before->throws) {
            *before = position;
        } else if (before == NULL || (counts_repeats && position.throws > before->throws)) {
            g_array_append_val(items, position);
            *place = before == NULL ? items->len : *place;
        }
    }
    g_free(places);
}

Positions probe_read(const Probe *probe, const Tape *tape, const Trace *game)
{
    Positions positions = {game, new_positions(), .is_cut = tape->is_cut};
    if (puzzle_searches(game->scenario->puzzle)) {
        positions.has_passed = !probe->sees_end;
        read_search(probe, tape, &positions);
    } else {
        read_moves(probe, tape, &positions);
    }
    return positions;
}

/* ---- Choosing. The probe that agrees longest is believed, but not for merely seeing less ---- */

static int64_t search_merit(const Probe *probe, const Positions *positions, size_t agreed)
{
    int64_t right_cells = 0;
    for (guint i = 0; i < positions->items->len; i++) {
        const Position *position = position_at(positions, i);
        right_cells += position->throws ==
                       trace_layer(positions->right, EVENT_LABEL, position->cell, SIZE_MAX);
    }
    return (int64_t)watches_queue(probe) << 48 | right_cells << 25 |
           (int64_t)probe->sees_end << 24 | (int64_t)MIN(agreed, 0xFFFFFF);
}

int64_t probe_merit(const Probe *probe, const Tape *tape, const Positions *positions)
{
    const Trace *game = positions->right;
    size_t agreed = 0;
    first_wrong_step(positions, &agreed);
    if (puzzle_searches(game->scenario->puzzle)) {
        return search_merit(probe, positions, agreed);
    }
    /* A pawn's cell may be right for a while and then be spoilt, so its last copy counts. */
    if (game->scenario->puzzle->figure == FIGURE_PAWNS) {
        return (int64_t)(probe->timing == BEFORE_NEXT_BEAT) << 48 |
               (int64_t)probe->first_set << 24 | (int64_t)MIN(agreed, 0xFFFFFF);
    }
    /* A line between the test for the edge and that for the body may pass for one after both. So
     * a probe that sees the blocked move has the last word on whether the game ended. */
    const Position *next = position_at(positions, agreed);
    const bool was_bound_right = next != NULL && next->is_blocked && agreed < game->count &&
                                 next->cell == game->steps[agreed].to &&
                                 game->outcome != OUTCOME_SPENT && !tape->has_crashed;
    const size_t moves = game->count - (game->outcome >= OUTCOME_BLOCKED);
    return (int64_t)MIN(agreed + was_bound_right, moves) << 32 | (int64_t)probe->sees_end << 31 |
           (probe->sees_end ? positions->items->len : agreed == SIZE_MAX);
}

/* ---- Learning ---- */

typedef struct {
    GArray *probes;
    const Tape *tape;
    const Trace *game;
    bool has_rivals;
} Learning;

static const Variable *variable_at(const Learning *learning, size_t index)
{
    return learning->tape->variables->pdata[index];
}

static bool is_lively(const Variable *variable)
{
    return variable->assignments->len >= LEAST_CHANGES && !names_line(variable->name);
}

/* The top of a loop is the first line that runs once between any two beats, and leads to the same
 * line the first time as the second. A helper that is also called before the loop does not. */
static const char *find_top(const Learning *learning, const char *beat_name)
{
    const GArray *beats = tape_rises(learning->tape, beat_name);
    const size_t *beat = (const size_t *)beats->data;
    const LineRun *runs = (const LineRun *)learning->tape->runs->data;
    for (guint i = 0; i < learning->tape->variables->len; i++) {
        const Variable *line = variable_at(learning, i);
        const size_t *run = (const size_t *)line->rises->data;
        bool is_top = names_line(line->name) && line->rises->len >= beats->len;
        for (guint k = 0; is_top && k < beats->len; k++) {
            is_top = run[k] <= beat[k] && (k == 0 || run[k] > beat[k - 1]);
        }
        if (is_top && runs[run[0] + 1].line == runs[run[1] + 1].line) {
            return line->name;
        }
    }
    return beat_name;
}

static void keep_if_it_follows(const Learning *learning, Probe probe)
{
    const Positions positions = probe_read(&probe, learning->tape, learning->game);
    g_autoptr(GArray) items = positions.items;
    size_t agreed = 0;
    first_wrong_step(&positions, &agreed);
    if (probe.sees_end &&
        (items->len == 0 || !position_at(&positions, items->len - 1)->is_blocked)) {
        return; /* a crash has kept it from showing that */
    }
    for (guint i = 0; puzzle_searches(learning->game->scenario->puzzle) && i < items->len; i++) {
        probe.sees_end |= position_at(&positions, i)->cell == learning->game->scenario->board.last;
    }
    if (agreed == SIZE_MAX ||
        (probe.is_rough && search_agrees_for(learning->game, agreed, PLAIN_ROUNDS))) {
        const size_t time =
            time_of(learning->tape, tape_rises(learning->tape, probe.beat), 0, probe.timing);
        probe.first_set = tape_assignment(learning->tape, probe.names[0], time).time;
        probe.top = find_top(learning, probe.beat);
        g_array_append_val(learning->probes, probe);
    }
}

/* Whether a variable fits one of a probe's names in every step but the last. */
static bool fits_moves(const Learning *learning, const Probe *probe, size_t slot, size_t variable)
{
    const GArray *beats = tape_rises(learning->tape, probe->beat);
    const Trace *game = learning->game;
    bool fits = is_lively(variable_at(learning, variable));
    for (size_t i = 0; fits && i + 1 < game->count; i++) {
        const Step *step = &game->steps[i];
        const Spot spot = board_spot(&game->scenario->board, step->to);
        const int32_t part = slot == 0 ? spot.row : spot.col;
        fits = (!probe->is_spot && step->pawn != slot) ||
               tape_value(learning->tape, variable_at(learning, variable)->name,
                          time_of(learning->tape, beats, i, probe->timing)) +
                       probe->shift ==
                   (probe->is_spot ? part : step->to);
    }
    return fits;
}

/* Variables that belong together get their first values together. */
static const char *find_partner(const Learning *learning, const Probe *probe, size_t slot,
                                size_t first)
{
    const size_t count = learning->tape->variables->len;
    for (size_t i = 0; i < 2 * count; i++) {
        const size_t other = i % 2 == 0 ? first + i / 2 : first - i / 2;
        if (other < count && fits_moves(learning, probe, slot, other)) {
            return variable_at(learning, other)->name;
        }
    }
    return NULL;
}

/* By the entries of its tables, or else by the order of a pair. */
static bool puts_row_first(const Learning *learning, const Probe *probe)
{
    const Trace *game = learning->game;
    int votes = 0;
    for (size_t i = 0; i < game->count; i++) {
        const Spot spot = board_spot(&game->scenario->board, game->steps[i].to);
        const int32_t row = spot.row - probe->shift;
        const int32_t col = spot.col - probe->shift;
        g_autofree char *upright = g_strdup_printf("[%d][%d]", row, col);
        g_autofree char *mirrored = g_strdup_printf("[%d][%d]", col, row);
        for (guint j = 0; j < learning->tape->variables->len; j++) {
            const char *name = variable_at(learning, j)->name;
            votes += g_str_has_suffix(name, upright) - g_str_has_suffix(name, mirrored);
        }
    }
    return votes > 1 || (votes >= -1 && g_str_has_suffix(probe->names[0], "[0]"));
}

static void learn_moves(const Learning *learning, Probe probe, size_t first)
{
    const Scenario *scenario = learning->game->scenario;
    const size_t slots = probe.is_spot ? 2 : (size_t)scenario->pawn_count;
    bool is_whole = fits_moves(learning, &probe, 0, first);
    for (size_t slot = 1; is_whole && slot < slots; slot++) {
        probe.names[slot] = find_partner(learning, &probe, slot, first);
        is_whole = probe.names[slot] != NULL;
    }
    is_whole =
        is_whole && (!probe.is_spot || !learning->has_rivals || puts_row_first(learning, &probe));
    for (int ends = 0; is_whole && ends <= (scenario->puzzle->figure == FIGURE_BODY); ends++) {
        probe.sees_end = ends == 1;
        keep_if_it_follows(learning, probe);
    }
}

/* The first beat on which the probe's cell is this one, or NOWHERE. */
static size_t find_beat(const Learning *learning, const Probe *probe, Cell cell)
{
    const GArray *beats = tape_rises(learning->tape, probe->beat);
    for (size_t i = 0; i < beats->len; i++) {
        const size_t time = time_of(learning->tape, beats, i, ON_BEAT);
        if (tape_value(learning->tape, probe->names[0], time) + probe->shift == cell) {
            return i;
        }
    }
    return NOWHERE;
}

/* Whether the probe's cell takes every value that is two throws away or less. A queue must be
 * watched for the cell that joins it, which is another each time. */
static bool covers_first_rounds(const Learning *learning, const Probe *probe)
{
    const Trace *game = learning->game;
    const Tape *tape = learning->tape;
    const Cell *cell = (const Cell *)game->labelled->data;
    const size_t *beat = (const size_t *)tape_rises(tape, probe->beat)->data;
    bool covers = !watches_queue(probe) || tape_value(tape, probe->names[0], beat[1]) !=
                                               tape_value(tape, probe->names[0], beat[2]);
    for (guint i = 1; covers && i < game->labelled->len; i++) {
        covers = trace_layer(game, EVENT_LABEL, cell[i], SIZE_MAX) > 2 ||
                 find_beat(learning, probe, cell[i]) != NOWHERE;
    }
    return covers;
}

/* One cell of the second round tells how the throws would be counted, and its entry stands for a
 * whole table. */
static void learn_search(const Learning *learning, Probe probe)
{
    const Cell cell = g_array_index(learning->game->labelled, Cell, DIE_FACES + 1);
    const size_t beat = find_beat(learning, &probe, cell);
    g_autofree char *entry = g_strdup_printf("[%d]", cell - probe.shift);
    const GArray *beats = tape_rises(learning->tape, probe.beat);
    if (names_line(probe.beat) &&
        find_beat(learning, &probe, learning->game->scenario->start) == 0) {
        memcpy(probe.early_beats, &g_array_index(beats, size_t, 1), sizeof probe.early_beats);
    }
    for (guint i = 0; beat != NOWHERE && i < learning->tape->variables->len; i++) {
        const Variable *variable = variable_at(learning, i);
        const size_t time = time_of(learning->tape, beats, beat, probe.timing);
        probe.names[1] = variable->name;
        probe.is_indexed = g_str_has_suffix(variable->name, entry);
        if (probe.is_indexed || is_lively(variable)) {
            probe.extra_throws = trace_layer(learning->game, EVENT_LABEL, cell, SIZE_MAX) -
                                 tape_value(learning->tape, variable->name, time);
            if (ABS(probe.extra_throws) <= 1) {
                keep_if_it_follows(learning, probe);
            }
        }
    }
}

static void learn_on_beat(const Learning *learning, Probe probe)
{
    const Scenario *scenario = learning->game->scenario;
    for (guint i = 0; i < learning->tape->variables->len; i++) {
        probe.names[0] = variable_at(learning, i)->name;
        if (!puzzle_searches(scenario->puzzle)) {
            learn_moves(learning, probe, i);
        } else if (is_lively(variable_at(learning, i)) && covers_first_rounds(learning, &probe)) {
            learn_search(learning, probe);
        }
    }
}

void probes_learn(GArray *probes, const Tape *tape, const Trace *game, Lesson lesson,
                  bool has_rivals)
{
    enum { SHIFTED = 1, SPOT = 2, WAYS = 4 };
    const Learning learning = {probes, tape, game, has_rivals};
    const bool has_spots = game->scenario->puzzle->naming != CELLS_BY_NUMBER;
    const int ways = WAYS * (game->searched > 0 ? ON_NEXT_BEAT : TIMING_COUNT);
    const size_t least_beats = game->searched > 0 ? (size_t)2 * DIE_FACES : game->count - 1;
    const int32_t shift = game->scenario->board.first == 0 ? -1 : 1;
    for (guint i = 0; i < tape->variables->len; i++) {
        const Variable *beat = variable_at(&learning, i);
        for (int way = 0; way < ways && beat->rises->len >= least_beats; way++) {
            const Probe probe = {.beat = beat->name,
                                 .shift = (way & SHIFTED) != 0 ? shift : 0,
                                 .timing = (Timing)(way / WAYS),
                                 .is_spot = (way & SPOT) != 0,
                                 .is_rough = lesson == LESSON_PLAIN && game->searched > 0};
            if (has_spots || !probe.is_spot) {
                learn_on_beat(&learning, probe);
            }
        }
    }
}

/* ---- In words ---- */

char *probe_describe(const Probe *probe, const Scenario *scenario)
{
    static const char *const extras[] = {" - 1", "", " + 1"};
    const char *figure = scenario->puzzle->figure == FIGURE_BODY ? "head" : "pawn";
    const int32_t origin = scenario->board.first - probe->shift;
    g_autofree char *first = variable_spelling(probe->names[0]);
    g_autofree char *second = variable_spelling(probe->names[probe->names[1] != NULL]);
    if (puzzle_searches(scenario->puzzle)) {
        g_autofree char *entry =
            probe->is_indexed
                ? g_strdup_printf("%.*s[%s]", (int)(strrchr(second, '[') - second), second, first)
                : g_strdup(second);
        return g_strdup_printf("Your search's cell is `%s`, counted from %d, and its throws are "
                               "`%s`%s.",
                               first, origin, entry, extras[probe->extra_throws + 1]);
    }
    if (probe->is_spot) {
        return g_strdup_printf("Your %s is (`%s`, `%s`), counted from %d.", figure, first, second,
                               origin);
    }
    if (strcmp(first, second) == 0) {
        return g_strdup_printf("Your %s is `%s`, counted from %d.", figure, first, origin);
    }
    return g_strdup_printf("Your pawns A and B are `%s` and `%s`, counted from %d.", first, second,
                           origin);
}
