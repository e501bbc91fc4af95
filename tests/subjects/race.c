/* race, with the jumps kept as a list. */
#include "subject.h"

enum { GOAL = 99, JUMPS = 100 };

typedef struct {
    const char *variant;
    int count;
    int from[JUMPS];
    int to[JUMPS];
} Track;

static int most_jumps(const char *variant)
{
    if (is(variant, "no-chains")) {
        return 1;
    }
    if (is(variant, "two-jumps")) {
        return 2;
    }
    return is(variant, "thirty-jumps") ? 30 : JUMPS;
}

static bool is_taken(const Track *track, int jump, int taken)
{
    const char *variant = track->variant;
    const int to = track->to[jump];
    return !(is(variant, "zero-means-no-jump") && to == 0) &&
           !(is(variant, "no-jump-from-98") && track->from[jump] == GOAL - 1) &&
           !(is(variant, "no-jump-from-goal") && track->from[jump] == GOAL) &&
           !(is(variant, "no-snake-after-jump") && taken > 0 && to < track->from[jump]);
}

static int follow(const Track *track, int cell)
{
    int taken = 0;
    for (int jump = 0; jump < track->count && taken < most_jumps(track->variant); jump++) {
        if (track->from[jump] == cell && is_taken(track, jump, taken)) {
            cell = track->to[jump];
            taken++;
            jump = is(track->variant, "one-pass") ? jump : -1;
        }
    }
    return cell;
}

static int advance(const Track *track, int cell, int pips)
{
    const int reached = cell + pips;
    if (reached > GOAL && is(track->variant, "stays")) {
        return cell;
    }
    if (reached > GOAL && is(track->variant, "clamps")) {
        return GOAL;
    }
    const bool bounces = reached > GOAL && is(track->variant, "bounces");
    return follow(track, bounces ? 2 * GOAL - reached : reached);
}

static bool has_won(const char *variant, int cell)
{
    if (is(variant, "stops-on-99-only")) {
        return cell == GOAL;
    }
    return !is(variant, "plays-on") && cell >= GOAL - is(variant, "wins-on-98");
}

int main(int argc, char **argv)
{
    Track track = {.variant = argc > 1 ? argv[1] : "", .count = read_number()};
    const char *variant = track.variant;
    for (int jump = 0; jump < track.count; jump++) {
        track.from[jump] = read_number();
        track.to[jump] = read_number();
    }
    if (is(variant, "fifty-jumps") && track.count > 50) {
        abort();
    }
    int throws = read_number();
    throws -= is(variant, "whole-rounds") ? throws % 2 : 0;

    int cells[2] = {0, 0};
    for (int i = 0; i < throws && !has_won(variant, cells[0]) && !has_won(variant, cells[1]); i++) {
        cells[i % 2] = advance(&track, cells[i % 2], read_number());
        if (is(variant, "captures") && cells[0] == cells[1]) {
            cells[1 - i % 2] = 0;
        }
    }
    const int leader = cells[0] >= cells[1] ? 0 : 1;
    printf("%c %d\n", 'A' + leader, cells[leader]);
    return 0;
}
