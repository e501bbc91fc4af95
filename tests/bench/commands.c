/* The rows of the headless commands. */
#include "inputs.h"
#include "process.h"
#include "serpentine/core/memory.h"
#include "table.h"

#include <stdlib.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { MANY_CASES = 10000, JUDGED_CASES = 500 };

static Duel duel_of_processes(Process *work, Process *baseline, int rounds)
{
    return duel((Work){process_run, work}, (Work){process_run, baseline}, rounds);
}

static void measure_sample(void)
{
    Process run = {.arguments =
                       WORDS(SERPENTINE_PATH, "run", SOURCE_DIR "/scenarios/zigzag/01-sample.in")};
    Process empty = {.arguments = WORDS(EMPTY_PATH)};
    table_add_times("`run`, a sample", "empty C program", duel_of_processes(&run, &empty, 1001),
                    1.3);
}

static void measure_throws(void)
{
    const char *path = write_endless_race("race.in", 2000000);
    Process run = {.arguments = WORDS(SERPENTINE_PATH, "run"), .input = path, .output = "ours"};
    Process plain = {.arguments = WORDS(SCANF_RACE_PATH), .input = path, .output = "theirs"};
    const Duel times = duel_of_processes(&run, &plain, 21);
    process_run(&(Process){.arguments = WORDS("cmp", run.output, plain.output)});
    table_add_speedup("`run`, 2,000,000 throws", "`scanf` solution", times, 4);
    table_add_amount("… peak memory", run.megabytes, "MB", 16);
}

static void compare_with_tenth(const char *work, const char *whole_path, const char *tenth_path)
{
    Process whole = {.arguments = WORDS(SERPENTINE_PATH, "run", whole_path)};
    Process tenth = {.arguments = WORDS(SERPENTINE_PATH, "run", tenth_path)};
    table_add_times(work, "a tenth", duel_of_processes(&whole, &tenth, 21), 12);
    table_add_memories("… peak memory", "a tenth",
                       (Duel){whole.megabytes, tenth.megabytes, whole.megabytes / tenth.megabytes},
                       12);
}

static void measure_boards(void)
{
    compare_with_tenth("`run`, zigzag 1,000×1,000", write_zigzag("a.in", 1000, 1000, 20, 200000),
                       write_zigzag("b.in", 100, 1000, 20, 20000));
    compare_with_tenth("`run`, snake 1,000×1,000", write_snake("c.in", 1000, 1000),
                       write_snake("d.in", 100, 1000));
}

static void measure_verify(void)
{
    const char *folder = write_cases("cases", MANY_CASES);
    const int count = 2 * MANY_CASES;
    Phrase *paths = memory_new((size_t)count, sizeof *paths);
    const char **arguments = memory_new((size_t)count + 2, sizeof *arguments);
    arguments[0] = "cat";
    for (int i = 0; i < count; i++) {
        paths[i] = case_path(folder, i / 2, i % 2 == 0 ? "in" : "out");
        arguments[i + 1] = paths[i].text;
    }
    Process verify = {.arguments = WORDS(SERPENTINE_PATH, "verify", folder)};
    Process cat = {.arguments = arguments};
    table_add_times("`verify`, 10,000 cases", "`cat`", duel_of_processes(&verify, &cat, 15), 2);
    free(arguments);
    free(paths);
}

static void spawn_for_each_case(void *folder)
{
    for (int i = 0; i < JUDGED_CASES; i++) {
        const Phrase path = case_path(folder, i, "in");
        process_run(&(Process){.arguments = WORDS(SCANF_RACE_PATH), .input = path.text});
    }
}

static void measure_judge(void)
{
    char folder[] = "judged";
    write_cases(folder, JUDGED_CASES);
    const char *command = "'" SCANF_RACE_PATH "'";
    Process one = {.arguments =
                       WORDS(SERPENTINE_PATH, "verify", folder, "--cmd", command, "-j", "1")};
    Process two = {.arguments =
                       WORDS(SERPENTINE_PATH, "verify", folder, "--cmd", command, "-j", "2")};
    table_add_times("`verify --cmd -j 1`, 500 cases", "spawn and wait",
                    duel((Work){process_run, &one}, (Work){spawn_for_each_case, folder}, 11), 1.3);
    table_add_speedup("`verify --cmd -j 2`", "`-j 1`", duel_of_processes(&two, &one, 11), 1.6);
}

int main(int argc, char **argv)
{
    static const Benchmark rows[] = {{"sample", measure_sample},
                                     {"throws", measure_throws},
                                     {"boards", measure_boards},
                                     {"verify", measure_verify},
                                     {"judge", measure_judge}};
    return table_run(rows, COUNT_OF(rows), argc, argv);
}
