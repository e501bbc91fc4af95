/* Whose files are whose in a class, and which of them grade takes for the program. */
#include "command.h"

#include <glib.h>

/* On one case, whose answer is "A 8". Each row becomes "name verdict file". */
#define GRADE "serpentine grade race --timeout 30 --tests race.in "
#define ROWS \
    " --csv m.csv > said; sed '1d; s/,[0-9].*,\"\\(.*\\)\",[^\"]*$/ \\1/; s/\"//g; s/,/ /' m.csv"
#define NAMES " --csv m.csv > said; sed 1d m.csv | cut -d '\"' -f 2"

#define PYTHON "input()\nprint('A 8')\n"
#define C "#include <stdio.h>\nint main(void) { puts(\"A 8\"); }\n"

/* Makes these files, and grades them with no compiler on PATH, which is enough for their rows. */
static const char *names_of(Shell *shell, const char *files)
{
    g_autofree char *line = g_strdup_printf(
        "mkdir class; cd class; for f in %s; do mkdir -p \"$(dirname \"$f\")\"; echo 'fn main() { "
        "stdin }' > \"$f\"; done; "
        "cd ..; mkdir bin; ln -s \"$(command -v serpentine)\" bin; PATH=$PWD/bin " GRADE
        "class" NAMES "; rm -r class bin",
        files);
    return shell_run(shell, 0, line);
}

SHELL_TEST(each_file_or_folder_is_a_student_but_for_litter_and_paperwork)
{
    assert_string_equal(names_of(shell,
                                 "ann/src/x.rs ann/tests/y.rs bo/a.rs bo/b.rs bo.zip cy.rs "
                                 "__MACOSX/x.rs .git/x.rs ._x.rs README.md tests/x.rs hw_1_2.rs"),
                        "ann\nbo\ncy.rs\nhw_1_2.rs\n");
}

SHELL_TEST(a_download_gives_the_students_names_with_ids_where_they_collide)
{
    static const char *const classes[][2] = {
        {"'Cy Dé_123_assignsubmission_file_/x.rs' 'Cy Dé_123_assignsubmission_onlinetext_/a.html' "
         "Di_7_assignsubmission_file_x.rs Di_7_assignsubmission_file_y.rs",
         "Cy Dé\nDi\n"},
        {"Participant_9_assignsubmission_file/x.rs Participant_10_assignsubmission_file/x.rs",
         "Participant (9)\nParticipant (10)\n"},
        {"ed_1_2_x-1.rs ed_1_3_y.rs gil_LATE_12_34_x.rs gil_13_35_x.rs hal_14_link.html",
         "ed\ngil (12)\ngil (13)\nhal\n"},
        {"anon_aB3x9_5_x.rs LATE_anon_Zq7Lm_6_x.rs anon_aB3x9_7_y.rs",
         "anon (aB3x9)\nanon (Zq7Lm)\n"},
        {"Lab_1_2_ab_attempt_2025-02-03-10-11-12_x.rs Lab_1_2_ab_attempt_2025-02-03-10-11-12.txt "
         "Lab_1_2_cd_attempt_2025-02-03-10-11-13.txt",
         "ab\ncd\n"},
        {"ed_1_2_x.zip ed_1_2_x/a.rs flo.tar.gz flo/a.rs", "ed\nflo\n"},
        {"a/ed_1_2_x.rs a/flo_2_3_x.rs b/gil_4_5_x.rs b/hal_6_7_x.rs", "ed\nflo\ngil\nhal\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        assert_string_equal(names_of(shell, classes[i][0]), classes[i][1]);
    }
}

SHELL_TEST(names_that_only_look_like_downloads_join_no_students)
{
    assert_string_equal(
        names_of(shell, "lab_1_2_ann.rs lab_1_2_bo.rs cy/hw_1_2_x.rs di/hw_1_2_x.rs"),
        "cy\ndi\nlab_1_2_ann.rs\nlab_1_2_bo.rs\n");
    assert_string_equal(names_of(shell, "h_3_21_a.rs h_3_22_b.rs h_3_23_c.rs"),
                        "h_3_21_a.rs\nh_3_22_b.rs\nh_3_23_c.rs\n");
    assert_string_equal(
        names_of(shell, "ann/a.zip ann/Shot_20_10_x.jpg ann/Shot_21_11_x.jpg marks_2025_10_12.csv"),
        "ann\n");
}

SHELL_TEST(a_lone_folder_of_many_programs_is_the_class)
{
    assert_string_equal(names_of(shell, "hw/ann/x.rs hw/bo/x.rs hw/cy.rs"), "ann\nbo\ncy.rs\n");
    assert_string_equal(names_of(shell, "hw/a.rs hw/b.rs hw/c.rs di.zip"),
                        "a.rs\nb.rs\nc.rs\ndi.zip\n");
    assert_string_equal(names_of(shell, "ann/a.rs ann/b.rs ann/c.rs bo.rs"), "ann\nbo.rs\n");
    assert_contains(shell_run(shell, 0, "cat said"), ", the best of several programs");
    assert_string_equal(names_of(shell, "ann/new.rs ann/old.rs ann/test.rs"), "ann\n");
}

SHELL_TEST(a_link_back_to_the_class_gives_nobody_the_others_files)
{
    shell_write(shell, "class/bo/x.c", C);
    shell_run(shell, 0, "mkdir class/ann; ln -s .. class/ann/up; ln -s ../bo class/ann/next");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS), "ann CE \nbo AC x.c\n");
}

SHELL_TEST(a_student_without_a_program_has_a_row_with_the_reason)
{
    shell_run(
        shell, 0,
        "mkdir -p class/ann class/bo; cd class; touch bo/main.go cy.zip di_1_2_hw-1.7z ed.zig");
    const char *json = shell_run(shell, 2, GRADE "class --json");
    assert_contains(
        json, "{\"name\":\"ann\",\"verdict\":\"CE\",\"passed\":0,\"failed\":0,\"mistakes\":[],"
              "\"file\":null,\"reason\":\"there is no source file to grade\",");
    assert_contains(json, "'main.go' is no program in Python, C,");
    assert_contains(json, "'cy.zip' is an archive: unpack it");
    assert_contains(json, "'hw-1.7z' is an archive: unpack it");
    assert_contains(json, "'ed.zig' is no program");
}

SHELL_TEST(namesakes_do_not_share_their_helpers)
{
    skip_without("python3");
    shell_write(shell, "class/Kim_1_assignsubmission_file_/main.py", "import say\n");
    shell_write(shell, "class/Kim_1_assignsubmission_file_/say.py", "print('A 8')\n");
    shell_write(shell, "class/Kim_2_assignsubmission_file_/main.py", "import say\n");
    shell_write(shell, "class/Kim_2_assignsubmission_file_/say.py", "print('A 9')\n");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS),
                        "Kim (1) AC main.py\nKim (2) WA main.py\n");
}

SHELL_TEST(files_are_built_under_the_names_that_the_student_gave_them)
{
    skip_without("python3");
    shell_write(shell, "class/ann_1_2_a-1.c", "#include \"say.h\"\nint main(void) { say(); }\n");
    shell_write(shell, "class/ann_1_3_say-1.h", "void say(void);\n");
    shell_write(shell, "class/ann_1_4_say-2.c",
                "#include \"part-2.h\"\nvoid say(void) { puts(\"A 8\"); }\n");
    shell_write(shell, "class/ann_1_5_part-2.h", "#include <stdio.h>\n");
    shell_write(shell, "class/bo_6_7_b.py-1.txt", "import turn\n# turn-1\n");
    shell_write(shell, "class/bo_6_8_turn-1.py", "print('A 8')\n");
    shell_write(shell, "class/cy/c.py", "import game\n");
    shell_write(shell, "class/cy/game/__init__.py", "print('A 8')\n");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS),
                        "ann AC a.c\nbo AC b.py\ncy AC c.py\n");
}

SHELL_TEST(each_of_several_folders_is_a_student)
{
    shell_write(shell, "ann/a.c", "#include \"say.h\"\nint main(void) { say(); }\n");
    shell_write(shell, "ann/say.h", "void say(void);\n");
    shell_write(shell, "ann/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"A 8\"); }\n");
    shell_write(shell, "bo/b.c", C);
    assert_string_equal(shell_run(shell, 0, GRADE "ann bo" ROWS), "ann AC a.c\nbo AC b.c\n");
}

SHELL_TEST(only_the_last_attempt_counts)
{
    shell_write(shell, "class/Lab_ann_attempt_2025-02-03-09-00-00_old.c", C);
    shell_write(shell, "class/Lab_ann_attempt_2025-02-03-10-00-00_new.c", "(");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS), "ann CE new.c\n");
}

SHELL_TEST(the_solution_is_graded_and_not_what_tries_it_out)
{
    skip_without("python3");
    shell_write(shell, "class/ann/race.py", PYTHON);
    shell_write(shell, "class/ann/play.py", "import race\nprint('That was the game.')\n");
    shell_write(shell, "class/bo/race.py", "input(\n");
    shell_write(shell, "class/bo/tests/test_race.py", "print('no input is wrong')\n");
    shell_write(shell, "class/cy/main.py", "import read\nread.line()\nraise KeyError\n");
    shell_write(shell, "class/cy/read.py",
                "def line():\n    return input()  # without its line end\n");
    shell_write(shell, "class/di/race.c",
                "int puts(const char *);\nsigned main(void) { puts(\"A 8\"); }\n");
    shell_write(shell, "class/di/note.py", "print('hello')\n");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS),
                        "ann AC race.py\nbo CE race.py\ncy RE main.py\ndi AC race.c\n");
    assert_contains(shell_run(shell, 0, "cat said"), "graded race.py: ");
}

SHELL_TEST(java_may_have_a_module_and_a_main_in_a_helper)
{
    skip_without("javac");
    shell_write(shell, "class/ann/src/module-info.java", "module race {}\n");
    shell_write(
        shell, "class/ann/src/race/Main.java",
        "package race; public class Main { public static void main(String[] a) { Say.it(); } }");
    shell_write(shell, "class/ann/src/race/Say.java",
                "package race; class Say { static void it() { System.out.println(\"A 8\"); }\n"
                "public static void main(String[] a) {} }");
    assert_string_equal(shell_run(shell, 0, GRADE "class" ROWS), "ann AC src/race/Main.java\n");
}

SHELL_TEST(a_method_in_snake_case_marks_the_solution)
{
    skip_without("ruby");
    shell_write(shell, "class/ann/way.rb", "def snakes_and_ladders(board)\n  -5\nend\n");
    shell_write(shell, "class/ann/try.rb",
                "require_relative 'way'\nputs 'It loads without an error.'\n");
    assert_string_equal(
        shell_run(shell, 0, "serpentine grade shortest-matrix class --count 1" ROWS),
        "ann WA way.rb\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_or_folder_is_a_student_but_for_litter_and_paperwork),
        cmocka_unit_test(a_download_gives_the_students_names_with_ids_where_they_collide),
        cmocka_unit_test(names_that_only_look_like_downloads_join_no_students),
        cmocka_unit_test(a_lone_folder_of_many_programs_is_the_class),
        cmocka_unit_test(a_link_back_to_the_class_gives_nobody_the_others_files),
        cmocka_unit_test(a_student_without_a_program_has_a_row_with_the_reason),
        cmocka_unit_test(namesakes_do_not_share_their_helpers),
        cmocka_unit_test(files_are_built_under_the_names_that_the_student_gave_them),
        cmocka_unit_test(each_of_several_folders_is_a_student),
        cmocka_unit_test(only_the_last_attempt_counts),
        cmocka_unit_test(the_solution_is_graded_and_not_what_tries_it_out),
        cmocka_unit_test(java_may_have_a_module_and_a_main_in_a_helper),
        cmocka_unit_test(a_method_in_snake_case_marks_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
