#include "inputs.h"

#include "measure.h"
#include "serpentine/core/random.h"
#include "serpentine/core/words.h"

#include <glib/gstdio.h>

static FILE *begin_file(const char *path)
{
    FILE *file = g_fopen(path, "wb");
    require(file != NULL, "to create a file");
    return file;
}

static void end_file(FILE *file)
{
    require(fclose(file) == 0, "to write a file");
}

static void end_with_throws(FILE *file, Random *random, int count)
{
    for (int i = 1; i <= count; i++) {
        fprintf(file, "%d%c", random_in(random, 1, 6), i < count ? ' ' : '\n');
    }
    end_file(file);
}

const char *write_zigzag(const char *path, int rows, int cols, int percent, int throws)
{
    Random random = {1};
    FILE *file = begin_file(path);
    fprintf(file, "%d %d\n", rows, cols);
    for (int cell = 1; cell <= rows * cols; cell++) {
        const int jump = random_chance(&random, 45) ? 'S' : 'L';
        fprintf(file, "%c%c", random_chance(&random, percent) ? jump : '*',
                cell % cols == 0 ? '\n' : ' ');
    }
    end_with_throws(file, &random, throws);
    return path;
}

/* Jumps start on even cells and end on odd ones, so they form no loop. */
const char *write_long_race(const char *path, int jumps, int throws)
{
    enum { GOAL = 2500, REACH = 500 };
    Random random = {2};
    FILE *file = begin_file(path);
    fprintf(file, "# goal: %d\n%d\n", GOAL, jumps);
    for (int i = 0; i < jumps; i++) {
        const int from = 2 + i * (GOAL / 2 - 1) / jumps * 2;
        const int to = random_in(&random, from > REACH ? from - REACH : 0,
                                 from + REACH < GOAL ? from + REACH : GOAL - 2);
        fprintf(file, "%d %d\n", from, to / 2 * 2 + 1);
    }
    fprintf(file, "%d\n", throws);
    end_with_throws(file, &random, throws);
    return path;
}

const char *write_endless_race(const char *path, int throws)
{
    Random random = {3};
    FILE *file = begin_file(path);
    fprintf(file, "10\n4 25\n33 49\n47 12\n62 81\n90 2\n91 15\n92 28\n93 41\n94 54\n95 67\n%d\n",
            throws);
    end_with_throws(file, &random, throws);
    return path;
}

const char *write_snake(const char *path, int rows, int cols)
{
    const int laps = rows / 2;
    Random random = {4};
    FILE *file = begin_file(path);
    fprintf(file, "# ticks: %d\n%d %d %d 0 %d\n", laps * cols - 1, rows, cols, rows - 1,
            2 * laps - 1);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            fputc(row < rows - laps && random_chance(&random, 40) ? '#' : '.', file);
        }
        fputc('\n', file);
    }
    fputs("0 R\n", file);
    for (int lap = 1; lap < laps; lap++) {
        const int turn = lap % 2 == 1 ? 'L' : 'R';
        fprintf(file, "%d %c\n%d %c\n", lap * cols - 1, turn, lap * cols, turn);
    }
    end_file(file);
    return path;
}

const char *write_apples(const char *path, int side)
{
    const int laps = side / 2;
    FILE *file = begin_file(path);
    fprintf(file, "%d\n%d\n", side, side * (side / 2));
    for (int row = 1; row <= side; row++) {
        for (int col = 2; col <= side; col += 2) {
            fprintf(file, "%d %d\n", row, col);
        }
    }
    fprintf(file, "%d\n", 2 * (laps - 1));
    for (int lap = 1; lap < laps; lap++) {
        const int turn = lap % 2 == 1 ? 'D' : 'L';
        fprintf(file, "%d %c\n%d %c\n", lap * side - 1, turn, lap * side, turn);
    }
    end_file(file);
    return path;
}

Phrase case_path(const char *folder, int index, const char *extension)
{
    Phrase path;
    format_into(path.text, sizeof path.text, "%s/%05d.%s", folder, index, extension);
    return path;
}

/* A climbs to beyond where B can come, and meets no other jump, so its answer is a sum. */
static void write_case(const char *folder, int index, Random *random)
{
    enum { THROWS = 14 };
    int lead = random_in(random, 43, 60);
    FILE *file = begin_file(case_path(folder, index, "in").text);
    fprintf(file, "3\n1 %d\n20 8\n31 17\n%d\n1 2", lead, THROWS);
    for (int i = 2; i < THROWS; i++) {
        const int pips = random_in(random, 1, 6);
        lead += i % 2 == 0 ? pips : 0;
        fprintf(file, " %d", pips);
    }
    fputc('\n', file);
    end_file(file);
    file = begin_file(case_path(folder, index, "out").text);
    fprintf(file, "A %d\n", lead);
    end_file(file);
}

const char *write_cases(const char *path, int count)
{
    Random random = {5};
    require(g_mkdir(path, 0777) == 0, "to make a new folder");
    for (int i = 0; i < count; i++) {
        write_case(path, i, &random);
    }
    return path;
}

const char *write_matrix(const char *path, int side)
{
    Random random = {4};
    FILE *file = begin_file(path);
    for (int row = 0; row < side; row++) {
        const int first = (side - 1 - row) * side + 1;
        fputs(row == 0 ? "[[" : "],[", file);
        for (int col = 0; col < side; col++) {
            const int cell = first + ((side - 1 - row) % 2 == 0 ? col : side - 1 - col);
            const bool jumps = cell > 10 && cell < side * side - 10 && random_chance(&random, 10);
            fprintf(file, "%s%d", col == 0 ? "" : ",",
                    jumps ? cell + random_in(&random, -9, 9) : -1);
        }
    }
    fputs("]]\n", file);
    end_file(file);
    return path;
}
