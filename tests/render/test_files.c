/* What `serpentine export` writes. */
#include "images.h"

#include <stdlib.h>

SHELL_TEST(png_has_the_size_and_theme_asked_for_and_needs_no_display)
{
    shell_run(shell, 0, "env -u DISPLAY -u WAYLAND_DISPLAY serpentine export race.in -o a.png");
    shell_run(shell, 0, "serpentine export race.in -o b.PNG --size 333x217 --theme dark");
    shell_run(shell, 0, "serpentine export race.in -o c.png --no-caption --theme dark");
    assert_string_equal(shell_run(shell, 0, "identify -format '%m %wx%h,' a.png b.PNG"),
                        "PNG 800x600,PNG 333x217,");
    assert_string_equal(image_pixel(shell, "a.png", 0, 0), "#FFFFFF");
    assert_string_equal(image_pixel(shell, "a.png", 799, 599), "#FFFFFF");
    assert_string_equal(image_pixel(shell, "b.PNG", 332, 0), "#14161F");
    assert_string_equal(image_pixel(shell, "b.PNG", 332, 216), "#1D202B");
    assert_string_equal(image_pixel(shell, "c.png", 799, 599), "#14161F");
}

SHELL_TEST(a_mistake_is_played_by_a_ghost)
{
    shell_run(shell, 0, "serpentine export race.in -o right.png");
    shell_run(shell, 0, "serpentine export race.in -o ghost.png --mistake snakes-ignored");
    shell_run(shell, 1, "cmp right.png ghost.png");
    shell_refuses(shell, 2, "serpentine export race.in -o a.png --mistake no-chains", "'no-chain'");
}

SHELL_TEST(step_or_frame_past_the_end_is_the_end)
{
    shell_run(shell, 0,
              "serpentine export race.in -o end.png &&"
              "for o in '--step 3' '--step 99' '--frame 999999999' '--step 99 --frame 1'; do"
              "  serpentine export race.in -o a.png $o && cmp a.png end.png || exit; done");
    shell_run(shell, 1, "serpentine export race.in -o a.png --step 2 && cmp a.png end.png");
}

SHELL_TEST(frame_is_a_sixtieth_of_a_second_from_the_start_or_the_step)
{
    shell_write(shell, "snake.in", CORRIDOR);
    shell_run(shell, 0,
              "draw() { serpentine export snake.in -o \"$@\"; };"
              "draw 0.png --step 0 && draw 2.png --step 2 && draw 3.png --step 3 &&"
              "draw f0.png --frame 0 && draw f24.png --frame 24 && draw f30.png --frame 30 &&"
              "draw 2+6.png --step 2 --frame 6");
    shell_run(shell, 0, "cmp 0.png f0.png && cmp 2.png f24.png");
    assert_true(image_likeness(shell, "f30.png", "2+6.png") > 60);
    assert_true(image_likeness(shell, "f30.png", "2.png") < 45);
    assert_true(image_likeness(shell, "f30.png", "3.png") < 45);
}

SHELL_TEST(gif_loops_and_holds_its_first_and_last_frames)
{
    shell_write(shell, "snake.in", CORRIDOR);
    shell_run(shell, 0, "serpentine export snake.in -o a.gif --size 400x300 --from 2 --to 3");
    assert_string_equal(shell_run(shell, 0, "identify -format '%m %Wx%H' 'a.gif[0]'"),
                        "GIF 400x300");
    assert_string_equal(shell_run(shell, 0, "identify -format '%T ' a.gif"), "60 4 4 4 4 200 ");
    assert_contains(shell_run(shell, 0, "identify -verbose 'a.gif[0]'"), "Iterations: 0");
}

/* The holds add 260, and take the place of one frame's 4. */
SHELL_TEST(gif_lasts_as_long_as_its_steps_at_its_speed)
{
    shell_write(shell, "snake.in", CORRIDOR);
    shell_run(shell, 0,
              "for s in 0.5 1 2 1000; do"
              "  serpentine export snake.in -o $s.gif --size 320x240 --to 6 --speed $s; done");
    assert_int_equal(gif_duration(shell, "0.5.gif"), 240 + 256);
    assert_int_equal(gif_duration(shell, "1.gif"), 120 + 256);
    assert_int_equal(gif_duration(shell, "2.gif"), 60 + 256);
    assert_int_equal(gif_duration(shell, "1000.gif"), 4 + 256);
}

/* B's throw of 3 takes 0.36 s for the die, 0.15 s a hop, and 0.2 s at rest: 26 frames and the
 * first. Without a caption, nothing moves while the die rolls. */
SHELL_TEST(unchanged_frames_are_merged_and_keep_their_time)
{
    shell_write(shell, "plain.in", "0\n2\n5 3\n");
    shell_run(shell, 0, "serpentine export plain.in -o a.gif --from 1 --no-caption");
    assert_int_equal(gif_duration(shell, "a.gif"), 26 * 4 + 256);
    assert_in_range(strtol(shell_run(shell, 0, "identify a.gif | wc -l"), NULL, 10), 10, 20);
}

SHELL_TEST(gif_begins_and_ends_on_the_pictures_of_its_steps)
{
    shell_run(shell, 0,
              "draw() { serpentine export " CLASSIC " --theme dark -o \"$@\"; };"
              "draw a.gif --from 1 --to 3 --speed 3 && draw 1.png --step 1 &&"
              "draw 3.png --step 3 && convert 'a.gif[0]' first.png &&"
              "convert a.gif -coalesce -delete 0--2 last.png");
    assert_true(image_likeness(shell, "first.png", "1.png") > 42);
    assert_true(image_likeness(shell, "last.png", "3.png") > 42);
    assert_true(image_likeness(shell, "last.png", "1.png") < 35);
    assert_string_equal(image_pixel(shell, "last.png", 0, 0), "#14161F");
}

SHELL_TEST(gif_of_no_steps_is_one_frame)
{
    shell_run(shell, 0, "serpentine export race.in -o a.gif --from 3");
    assert_string_equal(shell_run(shell, 0, "identify -format '%T ' a.gif"), "200 ");
}

SHELL_TEST(classic_game_is_under_four_megabytes)
{
    shell_run(shell, 0, "serpentine export " CLASSIC " -o a.gif --size 800x600");
    assert_in_range(strtol(shell_run(shell, 0, "wc -c < a.gif"), NULL, 10), 1, 3999999);
}

SHELL_TEST(slides_are_the_start_and_each_step)
{
    shell_run(shell, 0, "serpentine export race.in -o slides/");
    assert_folder_holds(shell, "slides",
                        "step-0000.png step-0001.png step-0002.png step-0003.png ");
    shell_run(shell, 0,
              "for n in 0 1 2 3; do serpentine export race.in -o a.png --step $n &&"
              "  cmp a.png slides/step-000$n.png || exit; done");
}

SHELL_TEST(slides_replace_an_earlier_export_and_nothing_else)
{
    shell_write(shell, "slides/notes.txt", "mine");
    shell_write(shell, "slides/step-7.png", "mine");
    shell_write(shell, "slides/step-0007.png.bak", "mine");
    shell_run(shell, 0, "serpentine export race.in -o slides/step-00001.png");
    shell_run(shell, 0, "serpentine export race.in -o slides --size 200x200");
    assert_contains(shell->last.err, "removed 1 slide of an earlier export");
    shell_run(shell, 0, "serpentine export race.in -o slides --from 1 --to 2");
    assert_contains(shell->last.err, "removed 2 slides of an earlier export");
    assert_folder_holds(shell, "slides",
                        "notes.txt step-0001.png step-0002.png step-0007.png.bak step-7.png ");
    assert_string_equal(shell_run(shell, 0, "identify -format '%w ' slides/step-000?.png"),
                        "800 800 ");
}

SHELL_TEST(slides_of_the_users_own_or_changed_since_are_kept)
{
    shell_run(shell, 0,
              "serpentine export race.in -o s/ --size 200x200 && cd s && "
              "convert step-0000.png -flip step-0050.png && "
              "mogrify -flop step-0001.png step-0002.png step-0003.png && cp -r . ../was");
    shell_run(shell, 0, "serpentine export race.in -o s/ --to 2");
    assert_contains(shell->last.err, "as 'step-0001-1.png'");
    assert_contains(shell->last.err, "and 1 other likewise");
    shell_run(shell, 0, "serpentine export race.in -o s/ --to 2");
    assert_string_equal(shell->last.err, "");
    assert_folder_holds(shell, "s",
                        "step-0000.png step-0001-1.png step-0001.png step-0002-1.png "
                        "step-0002.png step-0003.png step-0050.png ");
    shell_run(shell, 0,
              "cmp was/step-0001.png s/step-0001-1.png && cmp was/step-0050.png s/step-0050.png");
}

/* One byte is changed in the middle, and one is added at the end. */
SHELL_TEST(an_export_replaces_its_own_file_and_keeps_any_other_under_a_numbered_name)
{
    shell_run(shell, 0,
              "mkdir out; for kind in png gif pdf; do"
              "  a=out/a.$kind; export=\"serpentine export race.in -o $a --size 200x200\";"
              "  echo mine > $a; $export --theme dark && $export &&"
              "  printf '\\1\\2' | dd of=$a bs=1 seek=999 conv=notrunc && cp $a 2 && $export &&"
              "  echo >> $a && cp $a 3 && $export && $export && grep -q mine out/a-1.$kind &&"
              "  cmp 2 out/a-2.$kind && cmp 3 out/a-3.$kind || exit;"
              "done");
    assert_contains(shell->last.err, "out/a.pdf: note: kept the file that was there as 'a-1.pdf'");
    assert_string_equal(shell_run(shell, 0, "ls -A out | wc -l"), "12\n");
}

SHELL_TEST(the_mark_is_a_comment_in_each_format)
{
    shell_run(
        shell, 0,
        "for kind in png gif pdf; do serpentine export race.in -o a.$kind --size 200x200; done");
    shell_run(shell, 0,
              "identify -regard-warnings -format '%[Software]' a.png | grep '^Serpentine '");
    shell_run(shell, 0, "pdfinfo a.pdf && identify -regard-warnings a.gif");
    assert_string_equal(shell->last.err, "");
}

SHELL_TEST(same_input_gives_the_same_bytes)
{
    shell_run(shell, 0,
              "for kind in .png .gif .pdf /; do"
              "  serpentine export race.in -o a$kind --size 320x240 &&"
              "  TZ=Asia/Tokyo serpentine export - -o b$kind --size 320x240 < race.in &&"
              "  diff -r a$kind b$kind || exit; done");
}

SHELL_TEST(game_that_loops_is_exported_up_to_its_loop)
{
    shell_write(shell, "loop.in", LOOPING_RACE);
    shell_run(shell, 0, "serpentine export loop.in -o slides/");
    assert_contains(shell->last.err, "note: ");
    assert_folder_holds(shell, "slides", "step-0000.png step-0001.png ");
    shell_run(shell, 0, "serpentine export loop.in -o a.gif --size 200x200 && identify a.gif");
}

SHELL_TEST(first_of_several_cases_is_taken_with_a_note)
{
    shell_write(shell, "other.in", "\n0\n1\n4\n");
    shell_run(shell, 0, "cat race.in other.in > both.in && serpentine export both.in -o 1.png");
    assert_contains(shell->last.err, "--case N");
    shell_run(shell, 0, "serpentine export both.in -o 2.png --case 2");
    assert_string_equal(shell->last.err, "");
    shell_run(shell, 0, "serpentine export race.in -o a.png && cmp a.png 1.png");
    shell_run(shell, 0, "serpentine export other.in -o a.png && cmp a.png 2.png");
}

SHELL_TEST(pdf_has_the_start_and_a_page_a_step)
{
    shell_run(shell, 0, "serpentine export race.in -o a.pdf");
    assert_string_equal(shell_run(shell, 0, "pdfinfo a.pdf | grep -e Pages -e Date | tr -d ' '"),
                        "Pages:4\n");
    shell_run(
        shell, 0,
        "pdftoppm -png -f 3 -l 3 -scale-to-x 1920 -scale-to-y 1440 a.pdf page &&"
        "for n in 1 2; do serpentine export race.in -o $n.png --size 1920x1440 --step $n; done");
    assert_true(image_likeness(shell, "page-3.png", "2.png") >
                image_likeness(shell, "page-3.png", "1.png") + 2);
    assert_string_equal(image_pixel(shell, "page-3.png", 2, 2), "#FFFFFF");
}

/* The games share their board and throws; in one the winner stands beyond the goal. */
SHELL_TEST(worksheet_does_not_show_how_the_game_goes)
{
    shell_write(shell, "a.in", "1\n1 96\n3\n1 2 6\n");
    shell_write(shell, "b.in", "1\n1 96\n3\n2 1 1\n");
    shell_run(shell, 0,
              "for f in a b; do serpentine export $f.in --worksheet -o $f.png --size 800x1131 &&"
              "  convert $f.png -crop 800x940+0+0 $f.ppm || exit; done; cmp a.ppm b.ppm");
    shell_run(shell, 1, "cmp a.png b.png");
}

SHELL_TEST(worksheet_is_one_page_of_a4_or_is_refused)
{
    shell_run(shell, 0, "serpentine export race.in --worksheet -o a.pdf");
    assert_contains(shell_run(shell, 0, "pdfinfo a.pdf | tr -d ' \n'"), "Pages:1Enc");
    assert_contains(shell_run(shell, 0, "pdfinfo a.pdf"), "(A4)");
    shell_refuses(shell, 2, "serpentine export race.in --worksheet -o a.gif",
                  "one picture or page");
    shell_refuses(shell, 2, "serpentine export race.in --worksheet --step 1 -o a.png",
                  "--step does not apply to a worksheet");
    shell_refuses(
        shell, 2,
        "(echo 0; echo 900; yes 1 | head -900) | serpentine export - --worksheet -o a.png",
        "too much for one worksheet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_has_the_size_and_theme_asked_for_and_needs_no_display),
        cmocka_unit_test(a_mistake_is_played_by_a_ghost),
        cmocka_unit_test(step_or_frame_past_the_end_is_the_end),
        cmocka_unit_test(frame_is_a_sixtieth_of_a_second_from_the_start_or_the_step),
        cmocka_unit_test(gif_loops_and_holds_its_first_and_last_frames),
        cmocka_unit_test(gif_lasts_as_long_as_its_steps_at_its_speed),
        cmocka_unit_test(unchanged_frames_are_merged_and_keep_their_time),
        cmocka_unit_test(gif_begins_and_ends_on_the_pictures_of_its_steps),
        cmocka_unit_test(gif_of_no_steps_is_one_frame),
        cmocka_unit_test(classic_game_is_under_four_megabytes),
        cmocka_unit_test(slides_are_the_start_and_each_step),
        cmocka_unit_test(slides_replace_an_earlier_export_and_nothing_else),
        cmocka_unit_test(slides_of_the_users_own_or_changed_since_are_kept),
        cmocka_unit_test(an_export_replaces_its_own_file_and_keeps_any_other_under_a_numbered_name),
        cmocka_unit_test(the_mark_is_a_comment_in_each_format),
        cmocka_unit_test(same_input_gives_the_same_bytes),
        cmocka_unit_test(game_that_loops_is_exported_up_to_its_loop),
        cmocka_unit_test(first_of_several_cases_is_taken_with_a_note),
        cmocka_unit_test(pdf_has_the_start_and_a_page_a_step),
        cmocka_unit_test(worksheet_does_not_show_how_the_game_goes),
        cmocka_unit_test(worksheet_is_one_page_of_a4_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
