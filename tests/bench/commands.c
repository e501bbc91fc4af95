/* The rows of the headless commands. */
#include "inputs.h"
#include "process.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>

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
                    2.5);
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
    compare_with_tenth("`run`, shortest 1,000×1,000", write_matrix("matrix.in", 1000),
                       write_matrix("matrix-tenth.in", 316));
    compare_with_tenth("`run`, apples 1,000×1,000", write_apples("i.in", 1000),
                       write_apples("j.in", 316));
}

static void measure_verify(void)
{
    const char *folder = write_cases("cases", MANY_CASES);
    const int count = 2 * MANY_CASES;
    Phrase *paths = g_new0(Phrase, (size_t)count);
    const char **arguments = g_new0(const char *, (size_t)count + 2);
    arguments[0] = "cat";
    for (int i = 0; i < count; i++) {
        paths[i] = case_path(folder, i / 2, i % 2 == 0 ? "in" : "out");
        arguments[i + 1] = paths[i].text;
    }
    Process verify = {.arguments = WORDS(SERPENTINE_PATH, "verify", folder)};
    Process cat = {.arguments = arguments};
    table_add_times("`verify`, 10,000 cases", "`cat`", duel_of_processes(&verify, &cat, 15), 2);
    g_free(arguments);
    g_free(paths);
}

/* Writes `head`, then `count` copies of `item`, then `tail`. */
static const char *write_repeated(const char *path, const char *head, const char *item,
                                  size_t count, const char *tail)
{
    g_autoptr(GString) text = g_string_new(head);
    for (size_t i = 0; i < count; i++) {
        g_string_append(text, item);
    }
    g_string_append(text, tail);
    require(g_file_set_contents(path, text->str, (gssize)text->len, NULL), "to write a file");
    return path;
}

/* Texts that the cleaner has to work through line by line. */
static void measure_awkward_texts(void)
{
    enum { LINES = 500000, THROWS = 2000000, CASES = 20000 };
    static const char race[] = "Input:\n0\n1\n4\nOutput:\nA 4\n";
    static const char prose[] = "This line says nothing of a game, and is here only to be read.\n";
    static const char board[] = "2 2\n* *\n* *\n";
    const char *const *const runs[][2] = {
        {WORDS(SERPENTINE_PATH, "run", write_repeated("a.in", "", prose, LINES, "0\n1\n4\n")),
         WORDS(SERPENTINE_PATH, "run", write_repeated("b.in", "", prose, LINES / 10, "0\n1\n4\n"))},
        {WORDS(SERPENTINE_PATH, "run", write_repeated("c.in", board, "1\n\n", THROWS, "")),
         WORDS(SERPENTINE_PATH, "run", write_repeated("d.in", board, "1\n\n", THROWS / 10, ""))},
        {WORDS(SERPENTINE_PATH, "verify", write_repeated("e.in", "", race, CASES, "")),
         WORDS(SERPENTINE_PATH, "verify", write_repeated("f.in", "", race, CASES / 10, ""))},
    };
    static const char *const names[] = {"`run`, 32 MB of prose",
                                        "`run`, 2,000,000 double-spaced throws",
                                        "`verify`, 20,000 headings without answers"};
    write_repeated("e.out", "", "Case #1:\n", CASES, "");
    write_repeated("f.out", "", "Case #1:\n", CASES / 10, "");
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        Process whole = {.arguments = runs[i][0]};
        Process tenth = {.arguments = runs[i][1]};
        table_add_times(names[i], "a tenth", duel_of_processes(&whole, &tenth, 3), 12);
        table_add_amount("… peak memory", whole.megabytes, "MB", 256);
    }
}

/* The slowest kinds of file that a search among short, repeated texts has found. */
static void measure_full_files(void)
{
    enum { BYTES = 33500000, LIMIT_SECONDS = 5 };
    static const struct {
        const char *name;
        const char *head;
        const char *item;
        int tenths_exit_code; /* the whole is always refused */
    } files[] = {
        {"`run`, 32 MiB of bad zigzags", "", "1 L\n0\n1\n1 L\n\n", 2},
        {"`run`, 32 MiB of apples 1,000×1,000", "", "1000\n0\n0\n\n", 2},
        {"`run`, 32 MiB of shortest boards", "", "1 1\n2 9\n8 3\n\n", 2},
        {"`run`, 32 MiB of stray numbers", "Input:\n0 1 4\nExplanation\n", "2 9\n", 2},
        {"`run`, 32 MiB of empty races", "", "0\n0\n\n", 2},
        {"`run`, 32 MiB of double-spaced throws", "2 2\n* *\n* *\n", "1\n\n", 0},
        {"`run`, 32 MiB of digits on one line", "", "1", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        const size_t count = BYTES / strlen(files[i].item);
        write_repeated("a.in", files[i].head, files[i].item, count, "");
        write_repeated("b.in", files[i].head, files[i].item, count / 10, "");
        Process whole = {.arguments = WORDS(SERPENTINE_PATH, "run", "a.in"),
                         .errors = "/dev/null",
                         .exit_code = 2};
        Process tenth = whole;
        tenth.arguments = WORDS(SERPENTINE_PATH, "run", "b.in");
        tenth.exit_code = files[i].tenths_exit_code;
        const Duel times = duel_of_processes(&whole, &tenth, 3);
        table_add_times(files[i].name, "a tenth", times, 12);
        table_add_times("… against the clock", "the limit",
                        (Duel){times.work, LIMIT_SECONDS, times.work / LIMIT_SECONDS}, 1);
    }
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

enum { CLASS_SIZE = 30, CLASS_CASES = 50 };

static void compile_and_spawn(void *folder)
{
    g_setenv("ASAN_OPTIONS", "detect_leaks=0", TRUE);
    for (int student = 0; student < CLASS_SIZE; student++) {
        g_autofree char *source = g_strdup_printf("class/%d.c", student);
        process_run(&(Process){.arguments = WORDS("gcc", "-O2", "-g1", "-fsanitize=address",
                                                  "-no-pie", "-w", source, "-lm", "-o", "bare")});
        for (int i = 0; i < CLASS_CASES; i++) {
            const Phrase path = case_path(folder, i, "in");
            process_run(&(Process){.arguments = WORDS("./bare"), .input = path.text});
        }
    }
}

/* With one job, as the baseline has. */
static void measure_grade(void)
{
    char folder[] = "graded";
    write_cases(folder, CLASS_CASES);
    g_autofree char *line =
        g_strdup_printf("mkdir class; for i in $(seq 0 %d); do cp '%s' class/$i.c; done",
                        CLASS_SIZE - 1, SOURCE_DIR "/tests/bench/baselines/scanf_race.c");
    process_run(&(Process){.arguments = WORDS("sh", "-c", line)});
    Process one = {.arguments = WORDS(SERPENTINE_PATH, "grade", "race", "class", "-j", "1")};
    Process two = {.arguments = WORDS(SERPENTINE_PATH, "grade", "race", "class", "-j", "2")};
    table_add_times("`grade -j 1`, 30 C programs on 50 cases", "compile and spawn",
                    duel((Work){process_run, &one}, (Work){compile_and_spawn, folder}, 3), 1.3);
    table_add_speedup("`grade -j 2`", "`-j 1`", duel_of_processes(&two, &one, 3), 1.6);
}

typedef struct {
    const char *language;
    const char *file;
    const char *build; /* a shell line that leaves `bare`, which runs the program as a site would */
} Subject;

/* The seconds between the lines of stress that open with `from` and `mark`. It notes how many cases
 * came first. */
static double time_stress(const char *path, const char *from, const char *mark, Samples *cases)
{
    process_run(&(Process){.arguments = WORDS("rm", "-rf", "found")});
    double began = 0;
    int output = -1;
    require(g_spawn_async_with_pipes(
                NULL,
                (char **)WORDS(SERPENTINE_PATH, "stress", "apples", "--program", path, "--out",
                               "found", "--cases", "200"),
                NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &output, NULL, NULL),
            "stress to start");
    FILE *lines = fdopen(output, "r");
    double seconds = -1;
    for (char line[BUFSIZ]; lines != NULL && fgets(line, sizeof line, lines) != NULL;) {
        began = g_str_has_prefix(line, from) ? stopwatch() : began;
        seconds = g_str_has_prefix(line, mark) ? stopwatch() - began : seconds;
        if (g_str_has_prefix(line, "Case ")) {
            samples_add(cases, g_ascii_strtod(line + strlen("Case "), NULL));
        }
    }
    require(lines != NULL && fclose(lines) == 0 && seconds >= 0, mark);
    return seconds;
}

static double time_of(Process *process, int runs)
{
    const double began = stopwatch();
    for (int run = 0; run < runs; run++) {
        process_run(process);
    }
    return stopwatch() - began;
}

static void add_report_row(const char *what, const Subject *subject, double seconds, double allowed)
{
    g_autofree char *name = g_strdup_printf("`stress`, %s: %s", subject->language, what);
    table_add_times(name, "1.5 × 150 bare runs, or 1 s",
                    (Duel){seconds, allowed, seconds / allowed}, 1);
}

/* The heading comes after the first run, so all up to there is timed apart, with nothing to
 * compile.
 */
static void measure_reports_on(const Subject *subject)
{
    enum { BARE_RUNS = 150, RECORDING_SECONDS = 3 };
    static const char sample[] = SOURCE_DIR "/scenarios/apples/01-orchard.in";
    static const char *const bugs[] = {"late", "tail", "apple"};
    g_autofree char *path = g_strconcat(SOURCE_DIR "/tests/bench/learners/", subject->file, NULL);
    g_unsetenv("BUG");
    process_run(&(Process){.arguments = WORDS("sh", "-c", subject->build, path)});
    g_autofree char *words = NULL;
    require(g_file_get_contents("bare", &words, NULL, NULL), "a command");
    g_auto(GStrv) command = g_strsplit(g_strchomp(words), "\n", -1);
    const double bare =
        time_of(&(Process){.arguments = (const char *const *)command, .input = sample}, BARE_RUNS);
    const double allowed = MAX(1, 1.5 * bare);
    g_autofree char *joined = g_strjoinv("' '", command);
    g_autofree char *line = g_strconcat("'", joined, "'", NULL);
    const double start = time_of(&(Process){.arguments = WORDS(SERPENTINE_PATH, "stress", "apples",
                                                               "--cases", "1", "--cmd", line)},
                                 1);

    Samples cases = {0};
    add_report_row("a right program", subject,
                   time_stress(path, "Testing ", "It has passed", &cases) + start, allowed);
    double slowest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(bugs); i++) {
        g_setenv("BUG", bugs[i], TRUE);
        const double seconds = time_stress(path, "Testing ", "Your program ", &cases);
        slowest = MAX(slowest, seconds);
    }
    add_report_row("the slowest of three names", subject, slowest + start, allowed);
    g_setenv("BUG", "unlisted", TRUE);
    add_report_row("no name", subject,
                   time_stress(path, "Testing ", "No known mistake", &cases) + start, allowed);
    const double recording = time_stress(path, "No known mistake", "Saved as ", &(Samples){0});
    table_add_times("… its recording", "the longest wait, 3 s",
                    (Duel){recording, RECORDING_SECONDS, recording / RECORDING_SECONDS}, 1);
    table_add_amount("… first failing case (median)", samples_quantile(&cases, 0.5), "runs", 25);
}

static void measure_reports(void)
{
    static const Subject subjects[] = {
        {"Python", "apples.py",
         "{ python3 -c 'import sys; print(sys.executable)'; echo \"$0\"; } > bare"},
        {"C++", "apples.cpp", "g++ -O2 \"$0\" -o program && echo ./program > bare"},
        {"Java", "Main.java", "javac -d . \"$0\" && printf 'java\\n-cp\\n.\\nMain' > bare"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        measure_reports_on(&subjects[i]);
    }
}

int main(int argc, char **argv)
{
    static const Benchmark rows[] = {{"sample", measure_sample},         {"throws", measure_throws},
                                     {"boards", measure_boards},         {"verify", measure_verify},
                                     {"awkward", measure_awkward_texts}, {"judge", measure_judge},
                                     {"reports", measure_reports},       {"grade", measure_grade},
                                     {"full", measure_full_files}};
    return table_run(rows, G_N_ELEMENTS(rows), argc, argv);
}
