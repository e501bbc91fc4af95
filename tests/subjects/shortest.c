/* shortest, by relaxing every throw until nothing improves. Its form is the first argument. */
#include "subject.h"

enum { MOST_CELLS = 400, LISTED_GOAL = 100, FAR = 1000 };

static int fewest_throws(const int *jumps, int goal, const char *variant)
{
    int throws[MOST_CELLS + 1];
    for (int cell = 0; cell <= MOST_CELLS; cell++) {
        throws[cell] = cell == 1 ? 0 : FAR;
    }
    for (bool improves = true; improves; improves &= !is(variant, "one-pass")) {
        improves = false;
        for (int cell = 1; cell < goal; cell++) {
            for (int landed = cell + 1; landed <= cell + 6 && landed <= goal; landed++) {
                const int rest = jumps[landed] > 0 ? jumps[landed] : landed;
                if (throws[cell] + 1 < throws[rest]) {
                    throws[rest] = throws[cell] + 1;
                    improves = true;
                }
            }
        }
    }
    return throws[goal] == FAR ? -1 : throws[goal];
}

static void solve_matrix(const char *variant)
{
    int numbers[MOST_CELLS] = {0};
    int count = 0;
    for (char word[8]; scanf("%*[][,]%7[-0-9]", word) == 1;) {
        numbers[count++] = (int)strtol(word, NULL, 10);
    }
    int side = 1;
    while (side * side < count) {
        side++;
    }
    int jumps[MOST_CELLS + 1] = {0};
    for (int i = 0; i < count; i++) {
        const int height = side - 1 - i / side;
        const int parity = is(variant, "parity-from-top") ? i / side + 1 : height;
        jumps[height * side + (parity % 2 == 0 ? i % side + 1 : side - i % side)] = numbers[i];
    }
    printf("%d\n", fewest_throws(jumps, count, variant));
}

static void read_jumps(int *jumps, int count)
{
    for (; count > 0; count--) {
        const int from = read_number();
        jumps[from] = read_number();
    }
}

static void solve_pairs(const char *variant)
{
    int jumps[MOST_CELLS + 1] = {0};
    const int ladders = read_number();
    read_jumps(jumps, ladders + read_number());
    printf("%d\n", fewest_throws(jumps, LISTED_GOAL, variant));
}

static void solve_batch(const char *variant)
{
    int jumps[MOST_CELLS + 1] = {0};
    for (int left = read_number(); left > 0; left--) {
        if (!is(variant, "no-reset")) {
            memset(jumps, 0, sizeof jumps);
        }
        read_jumps(jumps, read_number());
        read_jumps(jumps, read_number());
        printf("%d\n", fewest_throws(jumps, LISTED_GOAL, variant));
    }
}

int main(int argc, char **argv)
{
    const char *form = argc > 1 ? argv[1] : "";
    const char *variant = argc > 2 ? argv[2] : "";
    if (is(form, "matrix")) {
        solve_matrix(variant);
    } else if (is(form, "pairs")) {
        solve_pairs(variant);
    } else {
        solve_batch(variant);
    }
    return 0;
}
