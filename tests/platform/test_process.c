#include "serpentine/platform/process.h"

#include "../../src/platform/posix/cgroup.h"
#include "serpentine/platform/shell.h"
#include "support/folder.h"
#include "support/testing.h"

#include <math.h>

TEST(a_process_runs_in_its_own_folder_and_environment)
{
    g_auto(GStrv) arguments = shell_arguments("read n; echo $PWD $WORD $n");
    g_auto(GStrv) environment = g_environ_setenv(NULL, "WORD", "ladder", TRUE);
    g_autoptr(GString) input = g_string_new("7\n");
    const ChildSetup setup = {
        .arguments = arguments, .folder = "/", .environment = environment, .input = input};
    ChildSet *set = child_set_new();
    int failure = 0;
    Child *child = child_start(set, &setup, &failure);
    assert_int_equal(failure, 0);
    while (!child_has_exited(child)) {
        child_set_wait(set, 1);
    }
    ChildResult result = child_end(set, child);
    assert_string_equal(result.output->str, "/ ladder 7\n");
    child_result_free(&result);
    child_set_free(set);
}

static void put(const Path *root, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(root->text, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

TEST(the_tightest_quota_of_a_group_and_those_above_it_counts)
{
    const Path root = folder_new();
    put(&root, "a/b/cpu.max", "max 100000\n");
    assert_true(isinf(cgroup_processor_quota(root.text, "0::/a/b\n")));
    put(&root, "cpu.max", "400000 100000\n");
    assert_true(cgroup_processor_quota(root.text, "0::/\n") == 4);
    put(&root, "a/cpu.max", "150000 100000\n");
    assert_true(cgroup_processor_quota(root.text, "0::/a/b\n") == 1.5);
    folder_remove(&root);
}

TEST(a_version_1_quota_counts_where_the_group_is_mounted_as_the_top)
{
    static const char membership[] = "4:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n";
    const Path root = folder_new();
    put(&root, "cpu,cpuacct/cpu.cfs_period_us", "50000\n");
    put(&root, "cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    assert_true(isinf(cgroup_processor_quota(root.text, membership)));
    put(&root, "cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
    assert_true(cgroup_processor_quota(root.text, membership) == 2);
    folder_remove(&root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_process_runs_in_its_own_folder_and_environment),
        cmocka_unit_test(the_tightest_quota_of_a_group_and_those_above_it_counts),
        cmocka_unit_test(a_version_1_quota_counts_where_the_group_is_mounted_as_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
