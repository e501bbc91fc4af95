#include "serpentine/cli/cli.h"
#include "support/program.h"
#include "support/testing.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* The sanitizers end a program that asks for too much, unless they are told to fail as malloc does.
 */
static ProgramResult run_self(const char *self, const char *task)
{
    return program_run(COMMAND("env", "ASAN_OPTIONS=allocator_may_return_null=1", self, task), "");
}

static void run_task(const char *task)
{
    cli_prepare_process();
    if (strcmp(task, "glib") == 0) {
        g_string_free(g_string_sized_new(G_MAXSIZE / 8), TRUE);
    } else if (strcmp(task, "jansson") == 0) {
        json_decref(json_stringn_nocheck(task, G_MAXSIZE / 8));
    } else {
        errno = 0;
        abort();
    }
}

static void lack_of_memory_in_a_library_is_told_and_exits_3(void **self)
{
    static const char *const libraries[] = {"glib", "jansson"};
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        ProgramResult result = run_self(*self, libraries[i]);
        assert_int_equal(result.status, EXIT_SYSTEM);
        assert_contains(result.err, "serpentine: error: out of memory\n");
        program_result_free(&result);
    }
}

static void another_abort_is_not_blamed_on_memory(void **self)
{
    ProgramResult result = run_self(*self, "abort");
    assert_int_not_equal(result.status, EXIT_DONE);
    assert_lacks(result.err, "out of memory");
    program_result_free(&result);
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        run_task(argv[1]);
        return EXIT_SUCCESS;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(lack_of_memory_in_a_library_is_told_and_exits_3, argv[0]),
        cmocka_unit_test_prestate(another_abort_is_not_blamed_on_memory, argv[0]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
