/* The rows of `export`, for the classic game of 43 throws. */
#include "process.h"
#include "table.h"

#include <glib.h>

#define EXPORT(...) ((const char *const[]){SERPENTINE_PATH, "export", game, __VA_ARGS__, NULL})

enum { ROUNDS = 3 };

static const char game[] = SOURCE_DIR "/scenarios/race/03-classic.in";

static double playing_seconds(const char *gif)
{
    Process identify = {
        .arguments = (const char *const[]){"identify", "-ping", "-format", "%T ", gif, NULL},
        .output = "delays",
    };
    process_run(&identify);
    g_autofree char *text = NULL;
    require(g_file_get_contents(identify.output, &text, NULL, NULL), "the GIF's delays");
    g_auto(GStrv) delays = g_strsplit(text, " ", -1);
    double seconds = 0;
    for (size_t i = 0; delays[i] != NULL; i++) {
        seconds += g_ascii_strtod(delays[i], NULL) / 100;
    }
    return seconds;
}

static void measure_gif(void)
{
    Process gif = {.arguments = EXPORT("-o", "a.gif")};
    Samples times = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const double start = stopwatch();
        process_run(&gif);
        samples_add(&times, stopwatch() - start);
    }
    const double taken = samples_quantile(&times, 0.5);
    const double played = playing_seconds("a.gif");
    table_add_times("`export`, a GIF of 800×600", "playing it",
                    (Duel){taken, played, taken / played}, 0.06);
}

static void measure_slides(void)
{
    Process slides = {.arguments = EXPORT("-o", "slides/", "--size", "1920x1080")};
    Process rewrite = {.arguments =
                           (const char *const[]){"mogrify", "-path", ".", "slides/*.png", NULL}};
    process_run(&slides);
    table_add_times("`export`, 44 slides of 1920×1080", "ImageMagick rewriting them",
                    duel((Work){process_run, &slides}, (Work){process_run, &rewrite}, ROUNDS), 0.4);
}

int main(int argc, char **argv)
{
    static const Benchmark rows[] = {{"gif", measure_gif}, {"slides", measure_slides}};
    return table_run(rows, G_N_ELEMENTS(rows), argc, argv);
}
