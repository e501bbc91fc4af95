/* race as a contestant would solve it. The benchmark gives it only well-formed input. */
#include <stdio.h>
#include <stdlib.h>

enum { GOAL = 99 };

static int read_number(void)
{
    char digits[8];
    return scanf("%7s", digits) == 1 ? (int)strtol(digits, NULL, 10) : 0;
}

int main(void)
{
    int jumps[GOAL + 1] = {0}; /* the distance from each cell */
    for (int left = read_number(); left > 0; left--) {
        const int from = read_number();
        jumps[from] = read_number() - from;
    }
    int pawns[2] = {0, 0};
    const int throws = read_number();
    for (int i = 0; i < throws && pawns[0] < GOAL && pawns[1] < GOAL; i++) {
        int *pawn = &pawns[i % 2];
        *pawn += read_number();
        while (*pawn <= GOAL && jumps[*pawn] != 0) {
            *pawn += jumps[*pawn];
        }
    }
    const int leader = pawns[1] >= pawns[0];
    printf("%c %d\n", 'A' + leader, pawns[leader]);
    return 0;
}
