/* Gives the fuzz target its kept inputs and its seeds, with no need of libFuzzer. */
#include "support/cases.h"
#include "support/testing.h"
#include "target.h"

static void replay_folder(const char *folder)
{
    CaseFiles files = {0};
    case_files_add(&files, folder);
    assert_true(files.count > 0);
    for (size_t i = 0; i < files.count; i++) {
        g_autoptr(GString) bytes = g_string_new(NULL);
        Diagnostic error;
        assert_true(file_read(files.items[i].path, bytes, &error));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes->str, bytes->len);
    }
    case_files_free(&files);
}

TEST(no_kept_input_breaks_a_promise)
{
    replay_folder(SOURCE_DIR "/tests/fuzz/kept");
}

TEST(no_seed_breaks_a_promise)
{
    replay_folder(CASES_DIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_kept_input_breaks_a_promise),
        cmocka_unit_test(no_seed_breaks_a_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
