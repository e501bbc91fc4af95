/* Holds the files of tests/cases/refused to what its EXPECT.md asks. */
#include "support/cases.h"
#include "support/testing.h"

#define REFUSED_DIR CASES_DIR "/refused"

typedef struct {
    const char *name;
    size_t line; /* 0 when any will do, and so for the column */
    size_t column;
    const char *words[3]; /* in the message or its hint */
} Refusal;

static const Refusal refusals[] = {
    {"empty", 0, 0, {"no scenario"}},
    {"prose", 0, 0, {"R C", "from to", "H W sy sx N"}},
    {"zigzag-odd-rows", 1, 0, {"R must be even"}},
    {"zigzag-short-row", 3, 0, {"2 cells", "3"}},
    {"zigzag-unknown-cell", 2, 3, {"*", "S", "L"}},
    {"zigzag-throw-of-7", 4, 3, {"1 to 6"}},
    {"zigzag-throw-of-12", 4, 3, {"12"}},
    {"zigzag-loop-entered", 0, 0, {"(4, 2)", "(3, 2)"}},
    {"zigzag-huge", 1, 0, {"1,000"}},
    {"race-loop-entered", 0, 0, {"3 → 10"}},
    {"race-two-jumps-from-one-cell", 3, 0, {"lines 2 and 3"}},
    {"race-jump-to-itself", 2, 0, {"own cell"}},
    {"race-cell-100", 2, 0, {"end at 99", "goal"}},
    {"race-too-few-throws", 0, 0, {"5", "3"}},
    {"race-number-overflows", 2, 0, {"4294967301"}},
    {"race-bad-setting", 1, 0, {"pass, clamp, stay or bounce"}},
    {"snake-starts-on-wall", 0, 0, {"start cell", "wall"}},
    {"snake-starts-off-map", 1, 0, {"from 0"}},
    {"snake-two-turns-at-once", 6, 0, {"lines 5 and 6"}},
    {"snake-unknown-turn", 5, 3, {"L or R"}},
    {"snake-missing-row", 4, 0, {"row 3"}},
};

static void assert_refusal(const Refusal *refusal)
{
    char path[1024];
    format_into(path, sizeof path, "%s/%s.in", REFUSED_DIR, refusal->name);
    Case loaded = first_case(reader_open_file(path, &default_load_options));
    const Diagnostic *error = &loaded.error;
    if (loaded.status == CASE_SOLVED || (refusal->line != 0 && error->line != refusal->line) ||
        (refusal->column != 0 && error->column != refusal->column)) {
        fail_msg("%s:%zu:%zu: '%s'", path, error->line, error->column, error->message);
    }
    char said[2 * MESSAGE_SIZE];
    format_into(said, sizeof said, "%s\n%s", error->message, error->hint);
    for (size_t i = 0; i < G_N_ELEMENTS(refusal->words) && refusal->words[i] != NULL; i++) {
        assert_contains(said, refusal->words[i]);
    }
    case_free(&loaded);
}

TEST(a_refusal_names_its_place_and_its_reason)
{
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        assert_refusal(&refusals[i]);
    }
}

TEST(every_refused_file_has_its_expectation)
{
    CaseFiles files = {0};
    case_files_add(&files, REFUSED_DIR);
    assert_int_equal(files.count, G_N_ELEMENTS(refusals));
    case_files_free(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_names_its_place_and_its_reason),
        cmocka_unit_test(every_refused_file_has_its_expectation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
