/* Which boards of shortest can be played, and which of those each statement allows. */
#include "search.h"

static bool is_on_board(const Scenario *scenario, Cell cell)
{
    return cell >= scenario->board.first && cell <= scenario->board.last;
}

/* `link_from` has, by cell, the index plus one of the link that starts there. */
static bool validate_link(const Scenario *scenario, size_t index, uint32_t *link_from, Fault *fault)
{
    const Link link = scenario->links[index];
    const bool from_is_on = is_on_board(scenario, link.from);
    if (!from_is_on || !is_on_board(scenario, link.to)) {
        return diagnostic_set(fault_at(fault, PART_LINK, index, from_is_on ? link.from : link.to),
                              NOWHERE,
                              "cell %d is off the board, whose cells start at 1 and end at %d",
                              from_is_on ? link.to : link.from, scenario->board.last);
    }
    /* A list has no place for what is neither a ladder nor a snake. */
    if (link.from == link.to && scenario->puzzle->sizing == SIZING_FIXED) {
        return diagnostic_set(fault_at(fault, PART_LINK, index, link.from), NOWHERE,
                              "the jump from cell %d leads to its own cell", link.from);
    }
    if (link_from[link.from] != 0) {
        const size_t rival = link_from[link.from] - 1U;
        diagnostic_set(fault_at(fault, PART_LINK, index, link.from), NOWHERE,
                       "two jumps from cell %d, to %d and to %d", link.from,
                       scenario->links[rival].to, link.to);
        fault->rival = rival;
        return diagnostic_hint(&fault->diagnostic, "a cell has one jump; remove or move one");
    }
    link_from[link.from] = (uint32_t)index + 1;
    return true;
}

bool shortest_validate(const Scenario *scenario, Fault *fault)
{
    /* Its text would not be read back: "0 0" is a race. */
    if (scenario->puzzle->sizing == SIZING_FIXED && scenario->link_count == 0) {
        return diagnostic_set(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                              "the board needs a ladder or a snake");
    }
    uint32_t *link_from = g_new0(uint32_t, board_span(&scenario->board));
    bool valid = true;
    for (size_t i = 0; valid && i < scenario->link_count; i++) {
        valid = validate_link(scenario, i, link_from, fault);
    }
    g_free(link_from);
    return valid;
}

/* ---- The statements ---- */

size_t shortest_count_ladders(const Scenario *scenario)
{
    size_t ladders = 0;
    for (size_t i = 0; i < scenario->link_count; i++) {
        ladders += is_ladder(scenario->links[i]);
    }
    return ladders;
}

static bool is_first_or_last(const Scenario *scenario, Cell cell)
{
    return cell == scenario->board.first || cell == scenario->board.last;
}

static bool check_ends_of_board(const Scenario *scenario, bool may_end_there, Fault *fault)
{
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        const bool starts = is_first_or_last(scenario, link.from);
        if (starts || (!may_end_there && is_first_or_last(scenario, link.to))) {
            return diagnostic_set(fault_at(fault, PART_LINK, i, link.from), NOWHERE,
                                  "the statement lets no jump %s on cell %d",
                                  starts ? "start" : "end", starts ? link.from : link.to);
        }
    }
    return true;
}

static bool check_count(size_t count, const char *kind, Fault *fault)
{
    return (count >= 1 && count <= MOST_OF_A_KIND) ||
           diagnostic_set(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                          "the number of %s is %zu, but the statement allows 1 to %d", kind, count,
                          MOST_OF_A_KIND);
}

static bool check_ends_differ(const Scenario *scenario, Fault *fault)
{
    size_t link_at[LISTED_GOAL + 1] = {0}; /* by cell: the index plus one */
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        const Cell shared = link_at[link.from] != 0 ? link.from : link.to;
        if (link_at[shared] != 0) {
            diagnostic_set(fault_at(fault, PART_LINK, i, shared), NOWHERE,
                           "the statement lets no two jumps share a cell, but two share %d",
                           shared);
            fault->rival = link_at[shared] - 1;
            return false;
        }
        link_at[link.from] = link_at[link.to] = i + 1;
    }
    return true;
}

bool shortest_check_matrix(const Scenario *scenario, Fault *fault)
{
    return check_ends_of_board(scenario, true, fault);
}

bool shortest_check_batch(const Scenario *scenario, Fault *fault)
{
    const size_t ladders = shortest_count_ladders(scenario);
    return check_count(ladders, "ladders", fault) &&
           check_count(scenario->link_count - ladders, "snakes", fault) &&
           check_ends_of_board(scenario, true, fault) && check_ends_differ(scenario, fault);
}

bool shortest_check_pairs(const Scenario *scenario, Fault *fault)
{
    return shortest_check_batch(scenario, fault) && check_ends_of_board(scenario, false, fault) &&
           (search_fewest_throws(scenario) != NO_WAY ||
            diagnostic_set(fault_at(fault, PART_SIZE, 0, NO_CELL), NOWHERE,
                           "the goal is cut off, but the statement promises a way to it"));
}
