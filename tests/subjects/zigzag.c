/* zigzag, walked cell by cell. */
#include "subject.h"

enum { SIDE = 50, THROWS = 1000 };

typedef struct {
    const char *variant;
    int rows;
    int cols;
    char grid[SIDE][SIDE];
    int row;
    int col;
} Pawn;

static bool has_finished(const Pawn *pawn)
{
    return pawn->row < 0 || (pawn->row == 0 && pawn->col == 0);
}

static void hop(Pawn *pawn)
{
    const int next = pawn->col + (pawn->row % 2 != 0 ? 1 : -1);
    if (next >= 0 && next < pawn->cols) {
        pawn->col = next;
    } else {
        pawn->row--;
    }
}

static void walk(Pawn *pawn, int pips)
{
    const int from = pawn->row;
    for (; pips > 0 && pawn->row >= 0; pips--) {
        const Pawn before = *pawn;
        hop(pawn);
        if (is(pawn->variant, "one-row-a-throw") && from - pawn->row > 1 && pawn->row >= 0) {
            *pawn = before;
        }
    }
}

/* Returns whether the pawn moved. */
static bool jump(Pawn *pawn)
{
    const char *variant = pawn->variant;
    const char tile = pawn->grid[pawn->row][pawn->col];
    if (tile == 'L' && !(is(variant, "no-top-ladder") && pawn->row == 0) &&
        !(is(variant, "no-ladder-in-last-column") && pawn->col == SIDE - 1)) {
        pawn->row--;
        return true;
    }
    if (tile == 'S' && pawn->row < pawn->rows - 1) {
        pawn->row = is(variant, "snake-to-bottom") ? pawn->rows - 1 : pawn->row + 1;
        return true;
    }
    if (tile == 'S' && is(variant, "bottom-snake-restarts")) {
        pawn->col = 0;
    }
    return false;
}

static bool play_throw(Pawn *pawn, int pips)
{
    const char *variant = pawn->variant;
    walk(pawn, pips);
    if (has_finished(pawn)) {
        return pawn->row < 0 || !is(variant, "must-pass-the-goal");
    }
    bool goes_on = true;
    for (int jumps = 1; goes_on && !has_finished(pawn); jumps++) {
        const bool on_snake = pawn->grid[pawn->row][pawn->col] == 'S';
        goes_on = jump(pawn) && ((is(variant, "second-if") && on_snake &&
                                  pawn->grid[pawn->row][pawn->col] == 'L' && jumps == 1) ||
                                 is(variant, "chains") || (is(variant, "two-jumps") && jumps < 2));
    }
    return is(variant, "no-ladder-onto-goal") ? pawn->row < 0 : has_finished(pawn);
}

int main(int argc, char **argv)
{
    Pawn pawn = {.variant = argc > 1 ? argv[1] : ""};
    pawn.rows = read_number();
    pawn.cols = read_number();
    if (is(pawn.variant, "array-too-small") && pawn.rows * pawn.cols >= SIDE * SIDE) {
        abort();
    }
    for (int cell = 0; cell < pawn.rows * pawn.cols; cell++) {
        pawn.grid[cell / pawn.cols][cell % pawn.cols] = read_letter();
    }
    pawn.row = pawn.rows - 1;
    if (is(pawn.variant, "start-cell-acts")) {
        jump(&pawn);
    }

    int throws[THROWS];
    int count = 0;
    const int most =
        is(pawn.variant, "hundred-throws") ? 100 : THROWS - is(pawn.variant, "999-throws");
    while (count < most && (throws[count] = read_number()) > 0) {
        count++;
    }
    count -= is(pawn.variant, "drops-last-throw");
    for (int used = 0; used < count; used++) {
        if (play_throw(&pawn, throws[used])) {
            for (int i = 0; i <= used; i++) {
                printf("%d ", throws[i]);
            }
            return 0;
        }
    }
    puts("-1");
    return 0;
}
