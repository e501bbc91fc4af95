#include "shrink.h"

#include "serpentine/core/generate.h"

#include <string.h>

enum { CELL_BULK = 1, TILE_BULK = 1, MOVE_BULK = 2, LINK_BULK = 3, EARLIER_BOARD_BULK = 100 };

static void add_weight(Weight *weight, const Scenario *board)
{
    weight->bulk += (int64_t)(MOVE_BULK * board->move_count + LINK_BULK * board->link_count);
    weight->detail += board->start;
    if (board->puzzle->sizing != SIZING_FIXED) {
        weight->bulk += (int64_t)CELL_BULK * board->board.rows * board->board.cols;
    }
    for (Cell cell = 0; board->tiles != NULL && cell <= board->board.last; cell++) {
        weight->bulk += board->tiles[cell] != 0 ? TILE_BULK : 0;
    }
    for (size_t i = 0; i < board->link_count; i++) {
        weight->detail += board->links[i].to;
    }
    for (size_t i = 0; i < board->move_count; i++) {
        weight->detail +=
            board->times != NULL ? (int64_t)board->times[i] * MAX_SIDE : move_pips(board->moves[i]);
    }
}

static Weight scenario_weight(const Scenario *scenario)
{
    Weight weight = {.bulk = (int64_t)(EARLIER_BOARD_BULK * scenario->earlier_count)};
    for (size_t i = 0; i < scenario->earlier_count; i++) {
        add_weight(&weight, &scenario->earlier[i]);
    }
    add_weight(&weight, scenario);
    return weight;
}

static bool weight_is_less(Weight a, Weight b)
{
    return a.bulk != b.bulk ? a.bulk < b.bulk : a.detail < b.detail;
}

static Cuts cuts_of(const Puzzle *puzzle)
{
    return puzzle->cuts != NULL ? *puzzle->cuts : (Cuts){0};
}

/* ---- Cuts to an input of several boards ---- */

/* Stops at an earlier board: first on its own, and then with those before it. */
static bool cut_to_earlier_board(const Trace *trace, size_t index, Scenario *candidate)
{
    const Scenario *whole = trace->scenario;
    if (index >= 2 * whole->earlier_count) {
        return false;
    }
    const size_t last = index % whole->earlier_count;
    scenario_free(candidate);
    scenario_copy(candidate, &whole->earlier[last]);
    for (size_t i = 0; index >= whole->earlier_count && i < last; i++) {
        scenario_add_earlier(candidate, &whole->earlier[i]);
    }
    return true;
}

static bool cut_earlier_boards(const Trace *trace, size_t index, Scenario *candidate)
{
    CutChunk chunk;
    if (!chunk_at(trace->scenario->earlier_count, index, &chunk)) {
        return false;
    }
    scenario_remove_earlier(candidate, chunk.first, chunk.count);
    return true;
}

static bool cut_earlier_links(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t boards = trace->scenario->earlier_count;
    bool has_more = false;
    for (size_t i = 0; i < boards; i++) {
        CutChunk chunk;
        if (chunk_at(candidate->earlier[i].link_count, index / boards, &chunk)) {
            has_more = true;
            scenario_remove_links(&candidate->earlier[i], chunk.first,
                                  i == index % boards ? chunk.count : 0);
        }
    }
    return has_more;
}

/* ---- Cuts to the board, what stands on it, and the moves ---- */

/* All that the game never uses; or all but one spare move; or only the board's share of it. */
static bool cut_unused(const Trace *trace, size_t index, Scenario *candidate)
{
    const size_t kept = trace_moves_used(trace, trace->count) + index;
    if (index < 2 && kept < candidate->move_count) {
        scenario_remove_moves(candidate, kept, candidate->move_count - kept);
    }
    scenario_remove_untouched(candidate);
    return index < 3;
}

/* Where a row or column comes to lie once the chunk is gone. One within it joins a neighbour. */
static int32_t closed_up(CutChunk chunk, int32_t place, int32_t new_count)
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

/* Each band is tried with the moves fitted to the smaller board, and then with them as they are. */
static void cut_band(const Trace *trace, Band band, size_t index, Scenario *candidate)
{
    const Board *board = &trace->scenario->board;
    const Cuts own = cuts_of(candidate->puzzle);
    if (band.rows.count == (size_t)board->rows || band.cols.count == (size_t)board->cols) {
        return;
    }
    remove_band(trace->scenario, band, candidate);
    if (index % 2 == 0 && own.fit_moves != NULL) {
        own.fit_moves(trace, band, candidate);
    }
}

static bool has_grid(const Scenario *scenario, Sizing sizing)
{
    return scenario->tiles != NULL && scenario->puzzle->sizing == sizing;
}

static bool cut_rows(const Trace *trace, size_t index, Scenario *candidate)
{
    Band band = {0};
    if (!has_grid(candidate, SIZING_FREE) ||
        !chunk_at((size_t)candidate->board.rows, index / 2, &band.rows)) {
        return false;
    }
    cut_band(trace, band, index, candidate);
    return true;
}

static bool cut_cols(const Trace *trace, size_t index, Scenario *candidate)
{
    Band band = {0};
    if (!has_grid(candidate, SIZING_FREE) ||
        !chunk_at((size_t)candidate->board.cols, index / 2, &band.cols)) {
        return false;
    }
    cut_band(trace, band, index, candidate);
    return true;
}

/* A square board loses as many of each: the same ones, or the last columns, or the last rows. */
static bool cut_rows_and_cols(const Trace *trace, size_t index, Scenario *candidate)
{
    enum { PAIRINGS = 3 };
    const size_t side = (size_t)candidate->board.rows;
    CutChunk chunk;
    if (!has_grid(candidate, SIZING_SQUARE) || !chunk_at(side, index / 2 / PAIRINGS, &chunk)) {
        return false;
    }
    const CutChunk last = {side - chunk.count, chunk.count};
    const Band bands[PAIRINGS] = {{chunk, chunk}, {chunk, last}, {last, chunk}};
    cut_band(trace, bands[index / 2 % PAIRINGS], index, candidate);
    return true;
}

static bool cut_tiles(const Trace *trace, size_t index, Scenario *candidate)
{
    CutChunk chunk;
    if (candidate->tiles == NULL || !chunk_at(board_span(&trace->scenario->board), index, &chunk)) {
        return false;
    }
    memset(candidate->tiles + chunk.first, 0, chunk.count * sizeof(Tile));
    return true;
}

static bool cut_links(const Trace *trace, size_t index, Scenario *candidate)
{
    CutChunk chunk;
    if (!chunk_at(trace->scenario->link_count, index, &chunk)) {
        return false;
    }
    scenario_remove_links(candidate, chunk.first, chunk.count);
    return true;
}

/* Removes a link from a chain, and leads those that ended on it to where it went. */
static bool cut_chain(const Trace *trace, size_t index, Scenario *candidate)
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
static bool cut_link_length(const Trace *trace, size_t index, Scenario *candidate)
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

static bool cut_moves(const Trace *trace, size_t index, Scenario *candidate)
{
    CutChunk chunk;
    if (!chunk_at(trace->scenario->move_count, index, &chunk)) {
        return false;
    }
    scenario_remove_moves(candidate, chunk.first, chunk.count);
    return true;
}

/* ---- Cuts that draw new cases ---- */

/* Making a scenario costs far less than running a program, so each variant draws many and offers
 * the first that is lighter. */
enum { LIKE_CASES = 40, ANY_CASES = 80, NEW_GAMES = 80, DRAWS = 60, LARGEST_SIZE = 50 };

/* The same case always gets the same variants, however many of them are tried at once. */
static Random random_for(Weight weight, size_t index)
{
    return (Random){(uint64_t)weight.bulk << 40 ^ (uint64_t)weight.detail << 12 ^ index};
}

/* For a game that may be lighter than the trace's. */
static Recipe recipe_below(const Trace *trace)
{
    return (Recipe){.most_moves = (size_t)scenario_weight(trace->scenario).bulk / MOVE_BULK + 1};
}

/* Aims at the game's ending, and at what one of its steps shows: half of the time, the last. */
static Recipe recipe_like(const Trace *trace, Random *random)
{
    Recipe recipe = recipe_below(trace);
    recipe.ending = trace->outcome;
    if (trace->count > 0) {
        const int32_t last = (int32_t)trace->count - 1;
        const int32_t step = random_chance(random, 50) ? last : random_in(random, 0, last);
        recipe.aim = trace->steps[step].situations;
    }
    return recipe;
}

static void restore(Scenario *candidate, const Scenario *original)
{
    scenario_free(candidate);
    scenario_copy(candidate, original);
}

static void draw_lighter(const Trace *trace, Recipe recipe, Random *random, Scenario *candidate)
{
    const Weight weight = scenario_weight(trace->scenario);
    const int32_t largest = weight.bulk < LARGEST_SIZE ? (int32_t)weight.bulk / 4 : LARGEST_SIZE;
    const int32_t size = random_low(random, 0, largest);
    for (int draw = 0; draw < DRAWS; draw++) {
        recipe.size = random_in(random, 0, size);
        if (generate_attempt(candidate, random, &recipe)) {
            if (!weight_is_less(scenario_weight(candidate), weight)) {
                scenario_remove_untouched(candidate);
            }
            if (weight_is_less(scenario_weight(candidate), weight)) {
                return;
            }
        }
    }
    restore(candidate, trace->scenario);
}

static bool cut_to_like_case(const Trace *trace, size_t index, Scenario *candidate)
{
    Random random = random_for(scenario_weight(candidate), index);
    const Recipe recipe = recipe_like(trace, &random);
    draw_lighter(trace, recipe, &random, candidate);
    return index < LIKE_CASES;
}

static bool cut_to_any_case(const Trace *trace, size_t index, Scenario *candidate)
{
    Random random = random_for(scenario_weight(candidate), LIKE_CASES + index);
    draw_lighter(trace, recipe_below(trace), &random, candidate);
    return index < ANY_CASES;
}

/* What one board leaves behind for the next, many others leave too. */
static bool cut_to_tiny_earlier_board(const Trace *trace, size_t index, Scenario *candidate)
{
    if (trace->scenario->earlier_count != 1 || index >= LIKE_CASES) {
        return false;
    }
    Random random = random_for(scenario_weight(candidate), index);
    if (!generate_attempt(candidate->earlier, &random, &(Recipe){0})) {
        restore(candidate, trace->scenario);
    }
    return true;
}

/* Cuts a piece of the board, or nothing, and plays a new game on what is left. */
static bool cut_and_play_again(const Trace *trace, size_t index, Scenario *candidate)
{
    Cut *const pieces[] = {cut_rows, cut_cols, cut_tiles, cut_links};
    const Cuts own = cuts_of(candidate->puzzle);
    if (own.play_again == NULL || index >= NEW_GAMES) {
        return false;
    }
    const Weight weight = scenario_weight(candidate);
    Random random = random_for(weight, LIKE_CASES + ANY_CASES + index);
    for (int draw = 0; draw < DRAWS; draw++) {
        Cut *const cut = pieces[random_in(&random, 0, G_N_ELEMENTS(pieces) - 1)];
        cut(trace, (size_t)random_low(&random, 0, 30), candidate);
        Fault fault;
        if (scenario_validate(candidate, &fault)) {
            const Recipe recipe = recipe_like(trace, &random);
            candidate->move_count = 0;
            own.play_again(candidate, &random, &recipe);
            if (weight_is_less(scenario_weight(candidate), weight)) {
                break;
            }
        }
        restore(candidate, trace->scenario);
    }
    return true;
}

/* ---- The loop ---- */

static Cut *const opening_gambles[] = {cut_to_like_case};
/* Random ways out, for when no single cut keeps the failure. */
static Cut *const escapes[] = {cut_to_like_case, cut_and_play_again, cut_to_any_case};

static Cut *const batch_cuts[] = {cut_earlier_boards, cut_to_earlier_board,
                                  cut_to_tiny_earlier_board};
static Cut *const board_cuts[] = {cut_rows, cut_cols, cut_rows_and_cols};
static Cut *const item_cuts[] = {cut_moves, cut_links, cut_chain, cut_tiles, cut_earlier_links};

/* A case of this bulk, such as four cells and three throws, is not worth a long shot. */
enum { TINY_BULK = 10 };

static bool has_answer(const Scenario *scenario)
{
    g_autofree char *answer = solution_of(scenario).answer;
    return answer != NULL;
}

static bool has_playable_moves(const Scenario *candidate)
{
    if (candidate->move_count == 0) {
        return candidate->puzzle->moves.chosen;
    }
    return candidate->times == NULL || candidate->times[0] >= candidate->first_time;
}

static bool is_worth_trying(const Shrinker *shrinker, const Scenario *candidate)
{
    Fault fault;
    if (!weight_is_less(scenario_weight(candidate), shrinker->weight) ||
        !has_playable_moves(candidate) || !scenario_validate(candidate, &fault) ||
        seen_has(&shrinker->rejected, candidate)) {
        return false;
    }
    const Exclusions exclusions = exclusions_from_stress(candidate, shrinker->pinned);
    return (exclusions & ~shrinker->exclusions) == 0 &&
           ((exclusions & EXCLUDE_LOOP) == 0 || has_answer(candidate));
}

static bool must_stop(const Shrinker *shrinker)
{
    return (shrinker->must_stop != NULL && shrinker->must_stop(shrinker->owner)) ||
           (shrinker->gives_up_at != 0 && g_get_monotonic_time() >= shrinker->gives_up_at);
}

bool shrinker_next(Shrinker *shrinker, Scenario *candidate, size_t *variant)
{
    for (bool has_more = true; has_more && !must_stop(shrinker);) {
        *variant = shrinker->variant++;
        scenario_copy(candidate, shrinker->smallest);
        scenario_set_title(candidate, NULL);
        has_more = shrinker->cut(&shrinker->trace, *variant, candidate);
        if (has_more && is_worth_trying(shrinker, candidate)) {
            return true;
        }
        scenario_free(candidate);
    }
    return false;
}

/* Returns whether it gained, as do all that follow. */
static bool apply(Shrinker *shrinker, Cut *cut)
{
    bool has_gained = false;
    shrinker->cut = cut;
    shrinker->variant = 0;
    for (bool is_kept = cut != NULL; is_kept && !must_stop(shrinker); has_gained |= is_kept) {
        trace_init(&shrinker->trace, shrinker->smallest);
        shrinker->weight = scenario_weight(shrinker->smallest);
        shrinker->exclusions =
            shrinker->tolerated == 0
                ? 0
                : shrinker->tolerated &
                      exclusions_from_stress(shrinker->smallest, shrinker->pinned);
        is_kept = shrinker->try_variants(shrinker->owner);
        trace_free(&shrinker->trace);
    }
    return has_gained;
}

static bool apply_each(Shrinker *shrinker, Cut *const *cuts, size_t count)
{
    bool has_gained = false;
    for (size_t i = 0; i < count; i++) {
        has_gained |= apply(shrinker, cuts[i]);
    }
    return has_gained;
}

static bool remove_things(Shrinker *shrinker, const Cuts *own)
{
    bool has_gained = apply_each(shrinker, batch_cuts, G_N_ELEMENTS(batch_cuts));
    has_gained |= apply(shrinker, cut_unused);
    has_gained |= apply_each(shrinker, own->bold, MAX_OWN_CUTS);
    has_gained |= apply_each(shrinker, board_cuts, G_N_ELEMENTS(board_cuts));
    has_gained |= apply_each(shrinker, own->fine, MAX_OWN_CUTS);
    has_gained |= apply_each(shrinker, item_cuts, G_N_ELEMENTS(item_cuts));
    return has_gained;
}

static bool gamble(Shrinker *shrinker, Cut *const *cuts, size_t count)
{
    const bool is_tiny = scenario_weight(shrinker->smallest).bulk <= TINY_BULK;
    const gint64 share = (gint64)(shrinker->patience * G_USEC_PER_SEC / (double)count);
    bool has_gained = false;
    for (size_t i = 0; i < count && !has_gained && !is_tiny; i++) {
        shrinker->gives_up_at = share == 0 ? 0 : g_get_monotonic_time() + share;
        has_gained = apply(shrinker, cuts[i]);
    }
    shrinker->gives_up_at = 0;
    return has_gained;
}

void shrinker_run(Shrinker *shrinker)
{
    const Cuts own = cuts_of(shrinker->smallest->puzzle);
    Cut *const lowering_cuts[] = {own.last, cut_link_length};
    apply_each(shrinker, batch_cuts, G_N_ELEMENTS(batch_cuts));
    gamble(shrinker, opening_gambles, G_N_ELEMENTS(opening_gambles));
    for (bool has_gained = true; has_gained;) {
        has_gained = remove_things(shrinker, &own) ||
                     apply_each(shrinker, lowering_cuts, G_N_ELEMENTS(lowering_cuts)) ||
                     gamble(shrinker, escapes, G_N_ELEMENTS(escapes));
    }
}

/* ---- With a test that needs no program ---- */

typedef struct {
    Shrinker shrinker;
    Scenario *scenario;
    ScenarioTest *holds;
    void *context;
} TestedShrink;

static bool test_variants(void *owner)
{
    TestedShrink *shrink = owner;
    Scenario candidate;
    for (size_t variant = 0; shrinker_next(&shrink->shrinker, &candidate, &variant);) {
        if (shrink->holds(&candidate, shrink->context)) {
            scenario_free(shrink->scenario);
            *shrink->scenario = candidate;
            shrink->shrinker.variant = variant;
            return true;
        }
        seen_add(&shrink->shrinker.rejected, &candidate);
        scenario_free(&candidate);
    }
    return false;
}

void scenario_shrink(Scenario *scenario, PinnedRules pinned, ScenarioTest *holds, void *context)
{
    TestedShrink shrink = {.scenario = scenario, .holds = holds, .context = context};
    shrink.shrinker = (Shrinker){
        .smallest = scenario, .pinned = pinned, .try_variants = test_variants, .owner = &shrink};
    shrinker_run(&shrink.shrinker);
    seen_free(&shrink.shrinker.rejected);
}
