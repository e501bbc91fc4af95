/* Whether ten minutes of dropping, playing, editing and undoing make the window grow. */
#include "inputs.h"
#include "table.h"
#include "viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MINUTES = 10, WARMING_MINUTES = 2 };

static double resident_megabytes(void)
{
    char line[MESSAGE_SIZE] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    require(file != NULL && fgets(line, sizeof line, file) != NULL, "to read /proc/self/statm");
    fclose(file);
    char *second = NULL;
    strtod(line, &second);
    return strtod(second, NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}

static void watch(Viewer *viewer, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        const double due = clock_seconds(CLOCK_MONOTONIC) + 1.0 / FRAMES_PER_SECOND;
        viewer_draw(viewer);
        sleep_for(due - clock_seconds(CLOCK_MONOTONIC));
    }
}

static Point anywhere(Viewer *viewer)
{
    const double across = random_in(&viewer->app->editor.random, 1, 99) / 100.0;
    return viewer_on_board(viewer, across, random_in(&viewer->app->editor.random, 1, 99) / 100.0);
}

static void use(Viewer *viewer, const char *path)
{
    viewer_drop(viewer, path);
    viewer_press(viewer, KEY_HOME);
    viewer_press(viewer, ' ');
    viewer_press(viewer, 'z');
    watch(viewer, 40);
    viewer_press(viewer, 'f');
    watch(viewer, 20);

    viewer_press(viewer, 'e');
    const uint64_t edition = viewer->app->cases.edition;
    while (viewer->app->cases.edition == edition) {
        viewer_point(viewer, INPUT_POINTER_DOWN, anywhere(viewer));
        viewer_point(viewer, INPUT_POINTER_UP, anywhere(viewer));
        require(viewer->app->view.panel == PANEL_EDIT, "the editor to be open");
    }
    watch(viewer, 5);
    viewer_press(viewer, KEY_CTRL | 'z');
    watch(viewer, 5);
    viewer_press(viewer, 'e');
}

/* Caches fill and are swept, so each minute is judged by its median. */
static void measure_memory(void)
{
    const char *const paths[] = {write_zigzag("a.in", 50, 50, 30, 1000),
                                 write_long_race("b.in", 100, 1000), write_snake("c.in", 50, 50)};
    Viewer *viewer = viewer_open(paths[0], NULL);
    double medians[MINUTES];
    for (int minute = 0; minute < MINUTES; minute++) {
        Samples sizes = {0};
        for (const double end = clock_seconds(CLOCK_MONOTONIC) + 60;
             clock_seconds(CLOCK_MONOTONIC) < end;) {
            for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
                use(viewer, paths[i]);
                samples_add(&sizes, resident_megabytes());
            }
        }
        medians[minute] = samples_quantile(&sizes, 0.5);
        fprintf(stderr, "Minute %d: %.1f MB\n", minute + 1, medians[minute]);
    }
    viewer_close(viewer);
    const double last = medians[MINUTES - 1];
    const double warm = medians[WARMING_MINUTES];
    table_add_memories("Drop, play, edit and undo, tenth minute", "third minute",
                       (Duel){last, warm, last / warm}, 1.02);
}

int main(int argc, char **argv)
{
    return table_run(&(Benchmark){"memory", measure_memory}, 1, argc, argv);
}
