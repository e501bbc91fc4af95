/* What a run may take and touch. */
#include "solution.h"

#include <glib.h>

#define C_PROGRAM(statements) \
    "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { " statements " puts(\"A 8\"); }\n"

#define TAKES(megabytes)                                                                  \
    "volatile char *room = malloc(" #megabytes " << 20); for (int i = 0; i < " #megabytes \
    " << 20; i += 4096) room[i] = 1;"

SHELL_TEST(a_program_has_a_folder_of_its_own_and_a_command_has_the_users)
{
    shell_write(shell, "output.txt", "mine");
    assert_passes(shell, "race.in", "a.c", C_PROGRAM("fclose(fopen(\"output.txt\", \"w\"));"));
    shell_write(shell, "script", "#!/bin/sh\necho lost > output.txt; echo A 8\n");
    shell_run(shell, 0, "chmod +x script; serpentine verify race.in --program script");
    shell_run(shell, 0, "serpentine verify race.in --cmd 'grep -q mine output.txt && echo A 8'");
}

SHELL_TEST(a_log_is_no_answer)
{
    const char *out = shell_run(shell, 1,
                                "serpentine stress shortest-pairs --seed 1 --budget 0 --json --cmd "
                                "'echo started > log.txt'");
    assert_contains(out, "\"mistakes\":[{\"id\":\"never-prints\"");
}

SHELL_TEST(memory_counts_once_it_is_used_and_the_limit_can_be_set)
{
    assert_fails(shell, "race.in", "a.c", C_PROGRAM("for (;;) {" TAKES(8) "}"), "MLE",
                 "more than 512 MB");
    assert_passes(shell, "race.in", "a.c",
                  C_PROGRAM("static volatile char idle[900 << 20]; idle[0] = 1;" TAKES(150)));
    assert_contains(
        shell_run(shell, 1, "serpentine verify race.in --program a.c --memory 40 --json"),
        "\"verdict\":\"MLE\"");
    shell_refuses(shell, 2, "serpentine verify race.in --program a.c --memory 0", "--memory");
}

SHELL_TEST(the_memory_of_what_a_command_starts_counts)
{
    assert_contains(
        shell_run(
            shell, 1,
            "serpentine verify race.in --timeout 20 --memory 20 --cmd 'tail /dev/zero | cat'"),
        "MLE");
}

SHELL_TEST(a_sanitizer_and_java_are_allowed_their_own_memory)
{
    shell_write(shell, "a.c", C_PROGRAM(TAKES(90)));
    shell_run(shell, 0, "serpentine verify race.in --timeout 20 --memory 100 --program a.c");
    skip_without("javac");
    shell_write(shell, "a.java",
                "class A { public static void main(String[] a) { System.out.println(\"A 8\"); } }");
    shell_run(shell, 0, "serpentine verify race.in --timeout 20 --memory 8 --program a.java");
}

SHELL_TEST(a_program_that_fills_one_file_or_many_is_stopped)
{
    static const char *const scripts[] = {
        "exec cat /dev/zero > a", "while :; do head -c 9000000 /dev/zero > $((i += 1)); done"};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *script = g_strconcat("#!/bin/sh\n", scripts[i], NULL);
        shell_write(shell, "fill", script);
        assert_contains(
            shell_run(shell, 1,
                      "chmod +x fill; serpentine verify race.in --timeout 20 --program fill"),
            "wrote more than 64 MB of files");
    }
}

SHELL_TEST(a_link_that_a_program_leaves_is_not_followed)
{
    shell_write(shell, "mine/keep", "");
    shell_write(shell, "link", "#!/bin/sh\nln -s \"$MINE\" away; echo A 8\n");
    shell_run(shell, 0,
              "chmod +x link; MINE=$PWD/mine serpentine verify race.in --program link && test -e "
              "mine/keep");
}

SHELL_TEST(a_later_run_removes_the_folder_of_a_killed_one_and_no_other)
{
    shell_write(shell, "killer", "#!/bin/sh\nkill -9 $PPID\n");
    shell_write(shell, "right", "#!/bin/sh\necho A 8\n");
    shell_write(shell, "nested",
                "#!/bin/sh\nserpentine verify \"$HERE/race.in\" --program \"$HERE/right\" >&2 && "
                "test -d \"$PWD\" && echo A 8\n");
    shell_write(shell, "tmp/serpentine-notes/keep", "");
    assert_string_equal(
        shell_run(shell, 0,
                  "chmod +x killer right nested; export HERE=$PWD TMPDIR=$PWD/tmp; serpentine "
                  "verify race.in --program killer; ls tmp | wc -l; serpentine verify race.in "
                  "--timeout 20 --program nested > said && ls tmp"),
        "2\nserpentine-notes\n");
}

/* The sanitizer reads this limit at its start and sets it again, which fails if it fell between. */
SHELL_TEST(the_hard_limit_on_core_files_does_not_fall_under_a_running_program)
{
    shell_write(shell, "race.out", "A 8\n");
    shell_run(shell, 0,
              "export was=$(ulimit -Hc); serpentine verify race.in --timeout 30 "
              "--cmd 'sleep 0.2; [ $(ulimit -Hc) = $was ] && echo A 8'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hard_limit_on_core_files_does_not_fall_under_a_running_program),
        cmocka_unit_test(a_program_has_a_folder_of_its_own_and_a_command_has_the_users),
        cmocka_unit_test(a_log_is_no_answer),
        cmocka_unit_test(memory_counts_once_it_is_used_and_the_limit_can_be_set),
        cmocka_unit_test(the_memory_of_what_a_command_starts_counts),
        cmocka_unit_test(a_sanitizer_and_java_are_allowed_their_own_memory),
        cmocka_unit_test(a_program_that_fills_one_file_or_many_is_stopped),
        cmocka_unit_test(a_link_that_a_program_leaves_is_not_followed),
        cmocka_unit_test(a_later_run_removes_the_folder_of_a_killed_one_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
