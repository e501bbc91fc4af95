#include "samples.h"
#include "support/testing.h"

#define TWO_LADDERS "2\n1 10\n10 20\n1\n1\n"

TEST(a_title_is_kept_as_written_and_comments_are_ignored)
{
    Case loaded = playable_case("# just a remark\n# title: Two, 50×50 %s\n" TWO_LADDERS);
    assert_string_equal(loaded.scenario.title, "Two, 50×50 %s");
    assert_int_equal(loaded.notes.count, 0);
    case_free(&loaded);
}

TEST(an_unknown_setting_gets_a_note_that_names_the_nearest)
{
    Case loaded = playable_case("# chian: no\n" TWO_LADDERS);
    assert_string_equal(loaded.solution.answer, "A 20");
    assert_int_equal(loaded.notes.count, 1);
    assert_contains(loaded.notes.items[0].message, "'chain'");
    case_free(&loaded);
}

TEST(a_bad_value_is_refused_with_the_values_allowed)
{
    assert_refused("# goal: 8\n" TWO_LADDERS, 1, 0, "9 to 2500");
    assert_refused("# goal: 2501\n" TWO_LADDERS, 1, 0, "9 to 2500");
    assert_refused("# title: x\n# players: 9\n" TWO_LADDERS, 2, 0, "1 to 8");
    assert_refused("# puzzle: ludo\n" TWO_LADDERS, 1, 0, "zigzag, race, snake");
}

TEST(a_setting_may_not_have_two_values)
{
    assert_refused("# chain: no\n# chain: yes\n" TWO_LADDERS, 2, 0, "'chain'");
}

TEST(the_puzzle_setting_outranks_the_content)
{
    Case loaded = case_from_text("# puzzle: snake\n" TWO_LADDERS);
    assert_false(case_is_playable(&loaded));
    case_free(&loaded);
}

TEST(an_override_outranks_the_setting)
{
    LoadOptions options = default_load_options;
    options.rules = (const char *const[]){"chain=no", "ticks=5"};
    options.rule_count = 2;
    Case loaded = first_case(reader_open_string("# chain: yes\n" TWO_LADDERS, &options));
    assert_string_equal(loaded.solution.answer, "A 10");
    case_free(&loaded);
}

TEST(an_override_needs_a_known_key_and_value)
{
    Diagnostic error;
    assert_true(load_check_rule(&default_load_options, "ticks=5", &error));
    assert_false(load_check_rule(&default_load_options, "ticks", &error));
    assert_false(load_check_rule(&default_load_options, "ticks=-1", &error));
    assert_false(load_check_rule(&default_load_options, "tiks=5", &error));
    assert_contains(error.hint, "'ticks'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_is_kept_as_written_and_comments_are_ignored),
        cmocka_unit_test(an_unknown_setting_gets_a_note_that_names_the_nearest),
        cmocka_unit_test(a_bad_value_is_refused_with_the_values_allowed),
        cmocka_unit_test(a_setting_may_not_have_two_values),
        cmocka_unit_test(the_puzzle_setting_outranks_the_content),
        cmocka_unit_test(an_override_outranks_the_setting),
        cmocka_unit_test(an_override_needs_a_known_key_and_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
