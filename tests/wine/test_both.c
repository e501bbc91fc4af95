/* What one system writes, the other reads or writes alike. `serpentine` is the one for Windows. */
#include "cli/command.h"

#include <glib.h>

#define ON_LINUX "'" SERPENTINE_PATH "'"

SHELL_TEST(gen_writes_the_same_bytes_on_both_systems)
{
    static const char *const puzzles[] = {
        "zigzag", "race", "snake", "apples", "shortest-matrix", "shortest-pairs", "shortest-batch"};
    for (size_t i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        g_autofree char *line = g_strdup_printf(
            "p=%s; serpentine gen $p --seed 7 --out 窓/$p && " ON_LINUX
            " gen $p --seed 7 --out linux/$p && ls linux/$p/*.in && diff -r linux/$p 窓/$p",
            puzzles[i]);
        shell_run(shell, 0, line);
    }
}

SHELL_TEST(both_systems_print_the_same_answers_and_odds)
{
    shell_run(shell, 0,
              "cp -r \"$SOURCE/scenarios\" . && for file in scenarios/*/01-*.in; do "
              "serpentine run --json <$file >windows && " ON_LINUX " run --json <$file >linux && "
              "diff linux windows || exit 1; done");
    shell_run(shell, 0,
              "file=scenarios/race/03-classic.in; serpentine analyze - <$file >windows && " ON_LINUX
              " analyze - <$file >linux && diff linux windows");
    shell_run(shell, 0, "serpentine verify scenarios");
}

SHELL_TEST(every_format_is_exported_to_a_japanese_and_korean_path)
{
    shell_write(shell, "蛇/뱀.in", RACE);
    shell_run(
        shell, 0,
        "for kind in png gif pdf; do serpentine export 蛇/뱀.in -o 蛇/뱀.$kind || exit 1; done");
    shell_run(shell, 0, "identify 蛇/뱀.png 蛇/뱀.gif && grep -a '^%%EOF' 蛇/뱀.pdf");
}

SHELL_TEST(only_the_command_has_a_console_and_the_zip_has_a_licence_for_each_library)
{
    shell_run(shell, 0,
              "cd \"$SERPENTINE_UNDER_WINE\" && "
              "objdump -p serpentine.exe | grep 'Subsystem.*Windows CUI' && "
              "objdump -p serpentine-gui.exe | grep 'Subsystem.*Windows GUI' && cd licences && "
              "ls cairo/* cgif/* fonts/* freetype/* gcc/* glib/* jansson/* libintl/* libpng/* "
              "mingw-w64/* pcre2/* pixman/* SDL2/* SDL2_ttf/* zlib/*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gen_writes_the_same_bytes_on_both_systems),
        cmocka_unit_test(both_systems_print_the_same_answers_and_odds),
        cmocka_unit_test(every_format_is_exported_to_a_japanese_and_korean_path),
        cmocka_unit_test(only_the_command_has_a_console_and_the_zip_has_a_licence_for_each_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
