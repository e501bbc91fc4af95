/* How a text is given to a puzzle. */
#include "samples.h"
#include "support/testing.h"

static Puzzle copy_of_race(const char *id)
{
    Puzzle puzzle = *registry_find(default_load_options.registry, "race", 4);
    puzzle.id = id;
    return puzzle;
}

TEST(a_text_in_two_forms_is_refused_naming_both)
{
    const Puzzle first = copy_of_race("first");
    const Puzzle second = copy_of_race("second");
    const LoadOptions options = {.registry =
                                     &(Registry){(const Puzzle *const[]){&first, &second}, 2}};
    assert_refused_with(&options, RACE, 1, 1, "both first and second");
    assert_refused_with(&options, "Input:\n" RACE, 2, 1, "both first and second");
    Case loaded = first_case(reader_open_string("# puzzle: second\n" RACE, &options));
    assert_ptr_equal(loaded.scenario.puzzle, &second);
    case_free(&loaded);
}

static void recognise_two_races(FormMatch *match)
{
    const Puzzle race = copy_of_race("race");
    race.recognise(match);
    race.recognise(match);
    match->boards = 2;
}

TEST(each_board_of_a_form_is_a_case_with_its_line_of_the_answer)
{
    static const char *const answers[] = {RACE_ANSWER, "A 4"};
    Puzzle twice = copy_of_race("twice");
    twice.recognise = recognise_two_races;
    const LoadOptions options = {.registry = &(Registry){(const Puzzle *const[]){&twice}, 1}};
    Reader *reader = reader_open_string("Input\n" RACE "0\n1\n4\nOutput\nA 13\nA 4\n", &options);
    Case loaded;
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        assert_true(reader_next(reader, &loaded));
        assert_string_equal(loaded.solution.answer, answers[i]);
        assert_string_equal(loaded.expected, answers[i]);
        case_free(&loaded);
    }
    assert_false(reader_next(reader, &loaded));
    reader_close(reader);
}

TEST(a_damaged_case_after_a_zigzag_is_not_more_throws)
{
    static const char text[] = "2 4\n* * * *\n* * * *\n1 1\n\n1\n5 2\n3\n5 3\n";
    Case first = first_case(reader_open_string(text, &default_load_options));
    assert_string_equal(first.solution.answer, "-1");
    case_free(&first);
    assert_refused(text, 9, 4, "3 throws promised, but 2");
    assert_noted(ZIGZAG "\n5 2\n3\n5 3\n", 8, "more throws");
}

TEST(a_byte_that_is_not_utf8_is_a_blank)
{
    Case loaded = playable_case("# title: Café, caf\xE9s\n０\xA0\n1\n4\n");
    assert_string_equal(loaded.scenario.title, "Café, caf\uFFFDs");
    assert_string_equal(loaded.solution.answer, "A 4");
    case_free(&loaded);
}

TEST(a_cancelled_reader_gives_no_case)
{
    Progress progress = {0};
    Reader *reader = reader_open_string(RACE "\n" RACE "\n" RACE, &default_load_options);
    reader_set_progress(reader, &progress);
    Case loaded;
    assert_true(reader_next(reader, &loaded));
    assert_in_range(progress.done, 1, progress.total - 1);
    case_free(&loaded);
    progress.is_cancelled = true;
    assert_true(reader_next(reader, &loaded));
    assert_int_equal(loaded.status, CASE_ABSENT);
    assert_false(reader_next(reader, &loaded));
    reader_close(reader);
}

TEST(a_scenario_that_the_first_release_saved_opens_whole)
{
    Case loaded =
        first_case(reader_open_file(CASES_DIR "/released/race.in", &default_load_options));
    g_autofree char *stored = NULL;
    assert_true(g_file_get_contents(CASES_DIR "/released/race.in", &stored, NULL, NULL));
    g_autoptr(GString) saved = g_string_new(NULL);
    scenario_format_file(&loaded.scenario, saved);
    assert_string_equal(saved->str, stored);
    assert_true(loaded.is_bare);
    case_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_in_two_forms_is_refused_naming_both),
        cmocka_unit_test(each_board_of_a_form_is_a_case_with_its_line_of_the_answer),
        cmocka_unit_test(a_damaged_case_after_a_zigzag_is_not_more_throws),
        cmocka_unit_test(a_byte_that_is_not_utf8_is_a_blank),
        cmocka_unit_test(a_cancelled_reader_gives_no_case),
        cmocka_unit_test(a_scenario_that_the_first_release_saved_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
