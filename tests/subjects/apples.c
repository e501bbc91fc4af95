/* apples, with each cell holding the second in which the head was last there. */
#include "subject.h"

enum { SIDE = 100, SECONDS = 10000 };

typedef struct {
    const char *variant;
    int side;
    bool apples[SIDE + 2][SIDE + 2];
    int entered[SIDE + 2][SIDE + 2]; /* plus one */
    char turns[SECONDS + 1];
} World;

static void read_world(World *world)
{
    world->side = read_number();
    for (int left = read_number(); left > 0; left--) {
        const int row = read_number();
        world->apples[row][read_number()] = true;
    }
    for (int left = read_number(); left > 0; left--) {
        const int second = read_number();
        world->turns[second] = read_letter();
    }
}

static int play(World *world)
{
    const char *variant = world->variant;
    int row = 1;
    int col = 1;
    int down = 0;
    int right = 1;
    int length = 1;
    world->entered[1][1] = 1;
    for (int second = 1;; second++) {
        row += down;
        col += right;
        const int deadly = length - is(variant, "tail-first");
        if (row < 1 || col < 1 || row > world->side || col > world->side ||
            world->entered[row][col] > second - deadly) {
            return second;
        }
        world->entered[row][col] = second + 1;
        length += world->apples[row][col] && !(is(variant, "three-apples") && length > 3);
        world->apples[row][col] &= is(variant, "apple-stays");
        if (second <= SECONDS && world->turns[second] != '\0') {
            const int side = world->turns[second] == 'D' ? 1 : -1;
            const int was_down = down;
            down = side * right;
            right = -side * was_down;
        }
    }
}

int main(int argc, char **argv)
{
    World world = {.variant = argc > 1 ? argv[1] : ""};
    read_world(&world);
    printf("%d\n", play(&world));
    return 0;
}
