/* snake, drawn straight onto the map. */
#include "subject.h"

enum { SIDE = 50, TICKS = 100 };

typedef struct {
    const char *variant;
    int height;
    int width;
    int y;
    int x;
    char map[SIDE][SIDE + 1];
    char turns[TICKS + 2];
} World;

static void read_world(World *world)
{
    world->height = read_number();
    world->width = read_number();
    world->y = read_number();
    world->x = read_number();
    const int count = read_number();
    for (int cell = 0; cell < world->height * world->width; cell++) {
        world->map[cell / world->width][cell % world->width] = read_letter();
    }
    for (int i = 0; i < count; i++) {
        const int time = read_number() + is(world->variant, "turns-late");
        const char side = read_letter();
        if (!(is(world->variant, "no-turn-at-99") && time == TICKS - 1) &&
            !(is(world->variant, "98-turns") && i >= 98)) {
            world->turns[time] = side;
        }
    }
}

static bool is_free(const World *world, int y, int x)
{
    const char *variant = world->variant;
    const int width =
        is(variant, "square-map") && world->height < world->width ? world->height : world->width;
    if (y < 0 || y >= world->height || x < 0 || x >= width ||
        (is(variant, "no-row-49") && y == SIDE - 1)) {
        return false;
    }
    return world->map[y][x] == '.' || (is(variant, "crosses-itself") && world->map[y][x] == '*') ||
           (is(variant, "ignores-walls") && world->map[y][x] == '#');
}

static void grow(World *world)
{
    const char *variant = world->variant;
    const int ticks = TICKS + is(variant, "101-ticks") - is(variant, "99-ticks");
    int dy = -1;
    int dx = 0;
    for (int time = 0; time < ticks; time++) {
        if (world->turns[time] != '\0') {
            const int side = world->turns[time] == 'R' ? 1 : -1;
            const int old_dy = is(variant, "mirrored-going-south") && dy == 1 ? -1 : dy;
            dy = side * dx;
            dx = -side * old_dy;
        }
        const int y = world->y + dy;
        const bool wraps = is(variant, "wraps-west") && world->x + dx < 0;
        const int x = wraps ? world->width - 1 : world->x + dx;
        if (is_free(world, y, x)) {
            world->y = y;
            world->x = x;
            world->map[y][x] = '*';
        } else if (!is(variant, "waits-when-blocked")) {
            return;
        }
    }
}

int main(int argc, char **argv)
{
    World world = {.variant = argc > 1 ? argv[1] : ""};
    read_world(&world);
    char *start = &world.map[world.y][world.x];
    *start = (char)(is(world.variant, "start-is-free") ? '.' : '*');
    grow(&world);
    *start = '*';
    for (int y = 0; y < world.height; y++) {
        puts(world.map[y]);
    }
    return 0;
}
