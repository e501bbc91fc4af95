/* The lists of mistakes. The wrong answers were worked out on paper, from each mistake's sentence.
 */
#include "serpentine/core/generate.h"
#include "serpentine/core/mistake.h"
#include "support/cases.h"
#include "support/folder.h"
#include "support/testing.h"

#include <string.h>

enum { GENERATED = 1500, LARGEST_SIZE = 40, SAMPLES = SWEEP(200), CASES_A_SAMPLE = 12 };

typedef struct {
    const char *id;
    const char *answer; /* NULL for none */
} Wrong;

static void assert_wrong_answers(const char *text, const Wrong *wrong)
{
    Case loaded = playable_case(text);
    for (; wrong->id != NULL; wrong++) {
        const size_t index = mistake_find(loaded.scenario.puzzle, wrong->id);
        assert_true(index != NOWHERE);
        g_autofree char *answer = mistaken_solution(&loaded.scenario, mistakes_only(index)).answer;
        if (g_strcmp0(answer, wrong->answer) != 0) {
            fail_msg("%s gives %s for:\n%s", wrong->id, answer == NULL ? "nothing" : answer, text);
        }
    }
    case_free(&loaded);
}

#define ASSERT_WRONG(text, ...) assert_wrong_answers(text, (const Wrong[]){__VA_ARGS__, {0}})

TEST(apples_is_played_wrongly_as_each_mistake_says)
{
    ASSERT_WRONG("2\n3\n2 1\n2 2\n1 2\n3\n1 D\n2 D\n3 D\n", {"tail-first", "5"},
                 {"start-unmarked", "5"}, {"one-second-short", "3"}, {"swapped-turns", "2"},
                 {"ends-at-once", "1"}, {"stops-at-last-turn", "3"});
    ASSERT_WRONG("2\n2\n1 2\n2 2\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n", {"apple-stays", "6"},
                 {"tail-stays", "4"}, {"start-never-freed", "4"}, {"first-turn-only", "3"});
    ASSERT_WRONG("5\n0\n2\n2 D\n5 L\n", {"durations", "7"}, {"turns-early", "8"},
                 {"far-edges-late", "9"}, {"far-edges-early", "7"}, {"no-turns", "5"},
                 {"reads-past-turns", NULL}, {"compass-turns", "8"}, {"stops-after-last-turn", "6"},
                 {"edges-from-zero", "7"}, {"starts-on-2-2", "7"}, {"no-left-turns", "7"});
    ASSERT_WRONG("5\n0\n2\n1 D\n2 L\n", {"swapped-facing-down", "4"}, {"swapped-in-columns", "4"},
                 {"swapped-in-rows", "2"});
}

TEST(race_is_played_wrongly_as_each_mistake_says)
{
    ASSERT_WRONG("3\n20 30\n3 10\n10 20\n2\n3 4\n", {"no-chain", "A 10"}, {"two-jumps", "A 20"},
                 {"list-read-once", "A 20"}, {"jumps-ignored", "B 4"}, {"starts-on-1", "B 5"},
                 {"b-first", "B 30"}, {"never-switches", "A 34"}, {"names-trailer", "B 4"},
                 {"first-throw-lost", "A 4"}, {"jumps-late", "B 4"}, {"no-chain-for-a", "A 10"},
                 {"no-chain-for-b", "A 30"}, {"silent-unless-won", ""},
                 {"names-b-unless-won", "B 4"});
    ASSERT_WRONG("1\n4 50\n2\n3 4\n", {"no-jumps-for-b", "B 4"}, {"names-a-unless-won", "A 3"});
    /* From 3 the jumps go up, up, down, down, up. From 4 they go down, up, up. */
    ASSERT_WRONG("5\n3 50\n50 60\n60 40\n40 30\n30 70\n1\n3\n", {"one-kind-chains", "A 60"},
                 {"ladders-then-snakes", "A 30"}, {"snakes-then-ladders", "A 60"},
                 {"ladder-then-snake", "A 50"});
    ASSERT_WRONG("3\n4 2\n2 50\n50 60\n1\n4\n", {"ladders-then-snakes", "A 2"},
                 {"snake-then-ladder", "A 50"}, {"ladder-then-snake", "A 2"});
    ASSERT_WRONG("2\n1 98\n2 97\n5\n1 2 2 5 1\n", {"exact-goal", "B 102"}, {"plays-on", "B 102"},
                 {"finishes-round", "B 102"}, {"goal-98", "A 98"}, {"reads-past-99", NULL},
                 {"one-throw-after-win", "B 102"});
    ASSERT_WRONG("1\n1 99\n3\n1 2 3\n", {"goal-100", "A 102"}, {"win-before-jump", "A 102"});
}

TEST(zigzag_is_played_wrongly_as_each_mistake_says)
{
    /* The ladder leads from the path's cell 1 to its cell 6, one short of the goal. */
    ASSERT_WRONG("2 4\n* * * *\n* L * *\n1 1 3 2\n", {"ladders-ignored", "1 1 3 2"},
                 {"jumps-by-width", "1 1 3"}, {"starts-off-board", "1 1 3"},
                 {"reaching-missed", "1 1 3"}, {"goal-one-early", "1"}, {"prints-count", "2"},
                 {"omits-finishing-throw", "1"}, {"prints-all-throws", "1 1 3 2"},
                 {"ladder-to-top-row-finishes", "1"});
    ASSERT_WRONG("2 3\n* * S\n* * *\n3 2 1\n", {"second-row-snake-ignored", "3 2"});
    ASSERT_WRONG("2 2\n* *\n* *\n3 1\n", {"stops-at-row-change", "3 1"});
    ASSERT_WRONG("6 2\n* *\n* *\n* *\n* *\n* *\n* *\n2 4\n", {"wraps-once-crash", NULL});
    ASSERT_WRONG("2 3\n* * *\n* * S\n2 3\n", {"reads-below-board", NULL},
                 {"bottom-snake-to-start", "-1"}, {"last-throw-lost", "-1"});
    /* A throw takes one jump, so the second snake is never looked at. */
    ASSERT_WRONG("2 2\n* S\n* S\n2\n", {"reads-below-board", "-1"});
    ASSERT_WRONG("2 2\n* *\n* *\n2\n", {"no-minus-one", "2"}, {"silent-when-unfinished", ""},
                 {"starts-one-on", "2"});
}

TEST(snake_is_played_wrongly_as_each_mistake_says)
{
    ASSERT_WRONG("3 4 2 1 1\n....\n...#\n....\n1 R\n", {"swapped-turns", "....\n**.#\n.*.."},
                 {"turns-late", ".***\n.*.#\n.*.."}, {"turns-early", "....\n...#\n.***"},
                 {"walls-ignored", "....\n.***\n.*.."}, {"marks-the-wall", "....\n.***\n.*.."},
                 {"start-unmarked", "....\n.**#\n...."}, {"never-grows", "....\n..*#\n...."},
                 {"no-turns", ".*..\n.*.#\n.*.."}, {"reads-past-turns", NULL},
                 {"stops-at-first-turn", "....\n.*.#\n.*.."},
                 {"swapped-in-columns", "....\n**.#\n.*.."}, {"body-as-wall", "....\n.###\n.#.."},
                 {"silent-when-blocked", ""});
    ASSERT_WRONG("3 3 2 1 3\n...\n...\n...\n1 R\n2 R\n3 R\n", {"start-crossed", "...\n.**\n***"});
    ASSERT_WRONG("1 1 0 0 1\n.\n100 L\n", {"turn-at-100", NULL});
    ASSERT_WRONG("# ticks: 2\n5 1 4 0 0\n.\n.\n.\n.\n.\n", {"99-ticks", ".\n.\n.\n*\n*"},
                 {"101-ticks", ".\n*\n*\n*\n*"}, {"no-time-limit", "*\n*\n*\n*\n*"},
                 {"silent-unless-blocked", ""});
}

/* These answers were printed by solutions that were written without sight of the lists. */
TEST(a_mistake_prints_what_a_real_program_with_it_does)
{
    ASSERT_WRONG("4 3\n* * *\n* * *\n* S *\n* * *\n4 3 6 1 1 1\n",
                 {"direction-kept-after-snake", "-1"});
    ASSERT_WRONG("2\n9 3\n20 30\n2\n3 4\n", {"snakes-as-ladders", "A 9"});
    ASSERT_WRONG("0\n2\n3 4\n", {"cell-of-a", "B 3"});
    ASSERT_WRONG("4 4 1 1 3\n....\n....\n....\n....\n1 R\n2 R\n3 R\n",
                 {"right-turn-facing-down", ".**.\n.***\n....\n...."});
    ASSERT_WRONG("2 4 1 0 1\n....\n....\n1 R\n", {"column-against-height", "**..\n*..."});
    ASSERT_WRONG("3 2 1 0 1\n..\n..\n..\n9 R\n", {"negative-index", "*.\n*.\n*."});
    ASSERT_WRONG("2 2 0 0 2\n..\n..\n1 L\n2 R\n", {"negative-index", NULL});
    ASSERT_WRONG("3\n0\n1\n1 L\n", {"negative-direction", NULL});
    ASSERT_WRONG("1\n1 98\n3\n1 2 3\n", {"winning-move-lost", "A 98"});
    ASSERT_WRONG("0\n2\n3 4\n", {"count-as-throw", "A 6"});
    ASSERT_WRONG("3 4 2 3 2\n....\n....\n....\n1 L\n2 L\n",
                 {"negative-remainder", "....\n****\n...*"});
    ASSERT_WRONG("4 2\n* *\n* *\n* *\n* *\n4 2 1\n", {"free-row-change-left", "4 2"});
    ASSERT_WRONG("4 2\n* *\nL *\n* *\n* *\n4\n", {"wraps-once", "-1"});
    ASSERT_WRONG("2\n7 3\n1 7\n1\n1\n", {"rescans-from-second", "A 7"});
    ASSERT_WRONG("0\n3\n6 6 5\n", {"cells-as-text", "B 6"});
}

/* Returns the mistake that a line of witnesses.tsv is about. */
static const Mistake *check_witness(const char *line)
{
    enum { PUZZLE, ID, OUTPUT, INPUT };
    g_auto(GStrv) columns = g_strsplit(line, "\t", -1);
    LoadOptions options = {.registry = default_load_options.registry, .joins_boards = true};
    options.puzzle = registry_find(options.registry, columns[PUZZLE], strlen(columns[PUZZLE]));
    Case loaded = first_case(reader_open_string(g_strdelimit(columns[INPUT], "/", '\n'), &options));
    assert_int_equal(loaded.status, CASE_SOLVED);
    const size_t index = mistake_find(options.puzzle, columns[ID]);
    assert_true(index != NOWHERE);

    Solution wrong = mistaken_solution(&loaded.scenario, mistakes_only(index));
    g_autofree char *output = wrong.answer != NULL
                                  ? g_strdelimit(g_strdup(wrong.answer), "\n", '/')
                                  : g_strdup_printf("(%s)", outcome_failure(wrong.state.outcome));
    if (strcmp(output, columns[OUTPUT]) != 0) {
        fail_msg("the output is %s, for: %s", output, line);
    }
    solution_free(&wrong);
    case_free(&loaded);
    return mistake_at(options.puzzle, index);
}

TEST(every_mistake_has_a_witness_and_prints_what_that_says)
{
    g_autofree char *text = file_text(SOURCE_DIR "/tests/puzzles/witnesses.tsv");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_autoptr(GHashTable) witnessed = g_hash_table_new(NULL, NULL);
    for (char **line = lines; *line != NULL; line++) {
        if (**line != '#') {
            g_hash_table_add(witnessed, (void *)check_witness(*line));
        }
    }
    const Registry *registry = default_load_options.registry;
    for (size_t p = 0; p < registry->count; p++) {
        const Puzzle *puzzle = registry->puzzles[p];
        for (size_t i = 0; mistakes_next(mistakes_all(puzzle), &i); i++) {
            assert_true(puzzle->learner->mistakes->count <= MAX_MISTAKES);
            assert_true(mistake_at(puzzle, i)->knob < MAX_KNOBS);
            if (!g_hash_table_contains(witnessed, mistake_at(puzzle, i))) {
                fail_msg("%s needs a line in witnesses.tsv, for %s or a puzzle that shares it",
                         mistake_at(puzzle, i)->id, puzzle->id);
            }
        }
    }
}

static Scenario generated(const Puzzle *puzzle, Random *random)
{
    Scenario scenario;
    scenario_init(&scenario, puzzle);
    for (bool is_made = false; !is_made;) {
        Recipe recipe = {.size = random_low(random, 0, LARGEST_SIZE)};
        if (random_chance(random, 20)) {
            recipe = (Recipe){.size = LARGEST_SIZE, .ending = OUTCOME_SPENT};
        }
        is_made = generate_attempt(&scenario, random, &recipe);
    }
    return scenario;
}

static void add_to_digest(uint64_t *digest, Solution solution)
{
    *digest = *digest * 1000003 +
              (solution.answer == NULL ? solution.state.outcome : g_str_hash(solution.answer));
    solution_free(&solution);
}

/* A digest stands for all that the right rules, or one mistake, answer on many cases. */
static void assert_all_differ(const Puzzle *puzzle)
{
    const Mistakes all = mistakes_all(puzzle);
    uint64_t right = 0;
    uint64_t digests[MAX_MISTAKES] = {0};
    Random random = {1};
    for (int round = 0; round < GENERATED; round++) {
        Scenario scenario = generated(puzzle, &random);
        add_to_digest(&right, solution_of(&scenario));
        for (size_t i = 0; mistakes_next(all, &i); i++) {
            add_to_digest(&digests[i], mistaken_solution(&scenario, mistakes_only(i)));
        }
        scenario_free(&scenario);
    }
    for (size_t i = 0; mistakes_next(all, &i); i++) {
        for (size_t j = i; mistakes_next(all, &j); j++) {
            if (digests[i] == (j == i ? right : digests[j])) {
                fail_msg("%s: no case tells %s from %s", puzzle->id, mistake_at(puzzle, i)->id,
                         j == i ? "the right rules" : mistake_at(puzzle, j)->id);
            }
        }
    }
}

TEST(generated_cases_tell_every_mistake_from_the_rules_and_from_the_others)
{
    skip_sweep();
    const Registry *registry = default_load_options.registry;
    for (size_t i = 0; i < registry->count; i++) {
        assert_all_differ(registry->puzzles[i]);
    }
}

TEST(a_habit_alone_changes_no_answer)
{
    enum { CASES = 200 };
    const Registry *registry = default_load_options.registry;
    Random random = {1};
    size_t tried = 0;
    for (size_t round = 0; round < CASES * registry->count; round++) {
        const Puzzle *puzzle = registry->puzzles[round % registry->count];
        Scenario scenario = generated(puzzle, &random);
        g_autofree char *right = solution_of(&scenario).answer;
        for (size_t i = 0; mistakes_next(habits_all(puzzle), &i); i++, tried++) {
            g_autofree char *answer = mistaken_solution(&scenario, mistakes_only(i)).answer;
            assert_string_equal(answer, right);
        }
        scenario_free(&scenario);
    }
    assert_true(tried > 0);
}

/* Draws two or three of the ids, and adds cases with them: as entries for the subject, and as the
 * learner's solutions. */
static void add_sample(const Puzzle *puzzle, const json_t *ids, Random *random, json_t *entries,
                       GArray *solutions)
{
    const char *chosen[4] = {0};
    for (int32_t i = random_in(random, 2, 3); i-- > 0;) {
        const int32_t index = random_in(random, 0, (int32_t)json_array_size(ids) - 1);
        chosen[i] = json_string_value(json_array_get(ids, (size_t)index));
    }
    Mistakes mistakes;
    const bool may_combine = mistakes_parse(puzzle, chosen, &mistakes, NULL);
    for (int round = 0; may_combine && round < CASES_A_SAMPLE; round++) {
        Scenario scenario = generated(puzzle, random);
        g_autoptr(GString) input = g_string_new(NULL);
        puzzle->format(&scenario, input);
        json_array_append_new(entries, json_pack("[s [s s s*] s]", puzzle->id, chosen[0], chosen[1],
                                                 chosen[2], input->str));
        const Solution solution = mistaken_solution(&scenario, mistakes);
        g_array_append_val(solutions, solution);
        scenario_free(&scenario);
    }
}

static json_t *ask_subject(const char *path)
{
    const char *arguments[] = {"python3", SOURCE_DIR "/tests/subjects/learners.py", path, NULL};
    g_autofree char *output = NULL;
    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &output, NULL, NULL, NULL));
    json_t *json = json_loads(output, 0, NULL);
    assert_non_null(json);
    return json;
}

static bool agrees(const Solution *solution, const char *output)
{
    return solution->state.outcome == OUTCOME_UNDEFINED ||
           (solution->answer == NULL || output == NULL
                ? solution->answer == output
                : same_but_for_spacing(solution->answer, output));
}

TEST(two_or_three_mistakes_combine_as_in_a_program_that_was_written_with_them)
{
    skip_without("python3");
    const Registry *registry = default_load_options.registry;
    json_t *planted = ask_subject(NULL);
    json_t *entries = json_array();
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(Solution));
    Random random = {3};
    for (size_t i = 0; i < SAMPLES * registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i % registry->count];
        add_sample(puzzle, json_object_get(planted, puzzle->id), &random, entries, solutions);
    }
    const Path folder = folder_new();
    const Path file = folder_path(&folder, "entries.json");
    assert_int_equal(json_dump_file(entries, file.text, 0), 0);
    json_t *outputs = ask_subject(file.text);
    assert_int_equal(json_array_size(outputs), solutions->len);

    size_t disagreements = 0;
    for (guint i = 0; i < solutions->len; i++) {
        Solution *solution = &g_array_index(solutions, Solution, i);
        const char *output = json_string_value(json_array_get(outputs, i));
        if (!json_is_false(json_array_get(outputs, i)) && !agrees(solution, output)) {
            g_autofree char *entry = json_dumps(json_array_get(entries, i), JSON_COMPACT);
            print_error("the subject prints %s, and the learner %s, for %.300s\n",
                        output == NULL ? "nothing" : quoted(output, strlen(output)).text,
                        solution->answer == NULL
                            ? "nothing"
                            : quoted(solution->answer, strlen(solution->answer)).text,
                        entry);
            disagreements++;
        }
        solution_free(solution);
    }
    if (disagreements > 0) {
        fail_msg("mend the learner or learners.py; if both are fair, list the pair in OPEN_PAIRS");
    }
    json_decref(planted);
    json_decref(entries);
    json_decref(outputs);
    folder_remove(&folder);
}

static void assert_answer_with(const char *text, const char *const *ids, const char *expected)
{
    Case loaded = playable_case(text);
    Mistakes mistakes;
    assert_true(mistakes_parse(loaded.scenario.puzzle, ids, &mistakes, NULL));
    g_autofree char *answer = mistaken_solution(&loaded.scenario, mistakes).answer;
    assert_string_equal(answer, expected);
    case_free(&loaded);
}

TEST(mistakes_on_different_knobs_both_act)
{
    const char *const walks[] = {"one-cell-over", "exact-throw", NULL};
    const char *const searches[] = {"overwrites-throws", "breaks-at-jump", NULL};
    /* The goal is 5 cells on. The throws walk 2, 4 and 3 cells, and the 4 is too many. */
    assert_answer_with("2 3\n* * *\n* * *\n1 3 2\n", walks, "1 3 2");
    /* Every cell before the snake on 7 stops there, so nothing beyond it is ever tried. */
    assert_answer_with("1 1\n35 65\n7 6\n", searches, "-1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(apples_is_played_wrongly_as_each_mistake_says),
        cmocka_unit_test(race_is_played_wrongly_as_each_mistake_says),
        cmocka_unit_test(zigzag_is_played_wrongly_as_each_mistake_says),
        cmocka_unit_test(snake_is_played_wrongly_as_each_mistake_says),
        cmocka_unit_test(a_mistake_prints_what_a_real_program_with_it_does),
        cmocka_unit_test(a_habit_alone_changes_no_answer),
        cmocka_unit_test(every_mistake_has_a_witness_and_prints_what_that_says),
        cmocka_unit_test(generated_cases_tell_every_mistake_from_the_rules_and_from_the_others),
        cmocka_unit_test(two_or_three_mistakes_combine_as_in_a_program_that_was_written_with_them),
        cmocka_unit_test(mistakes_on_different_knobs_both_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
