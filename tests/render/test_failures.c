/* An export that is refused, fails or is cancelled says why, and changes nothing. */
#include "images.h"
#include "serpentine/render/export.h"
#include "support/cases.h"

#include <SDL.h>

SHELL_TEST(path_must_say_what_to_write)
{
    shell_refuses(shell, 2, "serpentine export race.in -o a.jpg",
                  "not a .png, a .gif, a .pdf or a folder");
    shell_refuses(shell, 2, "serpentine export race.in -o -", "not a .png");
    shell_refuses(shell, 2, "serpentine export race.in -o race.in", "not a .png");
    shell_refuses(shell, 2, "serpentine export race.in -o $(printf %05000d 0).png", "too long");
    assert_folder_holds(shell, ".", "race.in ");
}

SHELL_TEST(option_that_cannot_apply_is_refused)
{
    shell_refuses(shell, 2, "serpentine export race.in -o a.gif --step 1", "--step does not apply");
    shell_refuses(shell, 2, "serpentine export race.in -o a/ --frame 1", "--frame does not apply");
    shell_refuses(shell, 2, "serpentine export race.in -o a.png --to 1", "--to does not apply");
    shell_refuses(shell, 2, "serpentine export race.in -o a/ --speed 2", "--speed does not apply");
    shell_refuses(shell, 2, "serpentine export race.in -o a.gif --from 2 --to 1", "comes after");
    shell_refuses(shell, 2, "serpentine export race.in -o a/ --from 4", "the game lasts 3 steps");
    assert_folder_holds(shell, ".", "race.in ");
}

SHELL_TEST(bad_scenario_is_refused_at_its_place)
{
    shell_write(shell, "bad.in", "0\n2\n1 7\n");
    shell_refuses(shell, 2, "serpentine export bad.in -o a.png", "bad.in:3:3: error");
    shell_refuses(shell, 2, "serpentine export race.in -o a/ --case 2", "there is no case 2");
    assert_folder_holds(shell, ".", "bad.in race.in ");
}

/* Both players go 1, 2, 1, 2… for 3,000 throws. */
SHELL_TEST(absurd_export_is_refused_with_the_limit_and_the_way_round)
{
    shell_run(shell, 0, "{ echo 1; echo 3 1; echo 3000; yes 1 | head -n 3000; } > long.in");
    shell_refuses(shell, 2, "serpentine export long.in -o a.gif", "limit at 800x600 is 15,000");
    assert_contains(shell->last.err, "--from and --to, or all of it with --speed ");
    shell_refuses(shell, 2, "serpentine export long.in -o a.gif --size 1600x1200", "is 3,750");
    shell_refuses(shell, 2, "serpentine export long.in -o a/", "3,001 slides");
    assert_contains(shell->last.err, "--from 0 --to 1999");
    shell_refuses(shell, 2, "serpentine export race.in -o a.png --size 8000x8000", "33,177,600");
    shell_refuses(shell, 2, "serpentine export race.in -o a.png --size 99999x99999", "8192");
    assert_folder_holds(shell, ".", "long.in race.in ");
}

SHELL_TEST(place_that_cannot_be_written_is_the_systems_failure)
{
    shell_refuses(shell, 3, "serpentine export race.in -o no/a.gif", "folder does not exist");
    shell_refuses(shell, 3, "serpentine export race.in -o no/slides/", "no/slides/: error");
    shell_refuses(shell, 3, "serpentine export race.in -o race.in/", "Not a directory");
    assert_folder_holds(shell, ".", "race.in ");
}

static void write_earlier_exports(Shell *shell)
{
    shell_write(shell, "out/a.png", "1");
    shell_write(shell, "out/a.gif", "2");
    shell_write(shell, "out/a/step-0000.png", "3");
    shell_write(shell, "out/a/step-0099.png", "4");
}

static void assert_earlier_exports_are_whole(Shell *shell)
{
    assert_folder_holds(shell, "out", "a a.gif a.png ");
    assert_folder_holds(shell, "out/a", "step-0000.png step-0099.png ");
    assert_string_equal(shell_run(shell, 0, "cat out/a.png out/a.gif out/a/*"), "1234");
}

SHELL_TEST(write_that_fails_halfway_leaves_what_was_there)
{
    write_earlier_exports(shell);
    shell_run(shell, 0,
              "ulimit -f 4; for out in a.png a.gif a/ new.png new.gif new/; do"
              "  serpentine export race.in -o out/$out --size 400x300; [ $? = 3 ] || exit 1; done");
    assert_contains(shell->last.err, "out/new.gif: error: cannot write this file");
    assert_earlier_exports_are_whole(shell);
}

SHELL_TEST(slide_that_cannot_be_replaced_stops_them_all)
{
    write_earlier_exports(shell);
    shell_run(shell, 0, "mkdir out/a/step-0002.png");
    shell_refuses(shell, 3, "serpentine export race.in -o out/a", "replace 'step-0002.png'");
    shell_run(shell, 0, "rmdir out/a/step-0002.png");
    assert_earlier_exports_are_whole(shell);
}

/* Writes `interrupt.sh OUT FILE SIGNAL [LINE]`. The export takes the place of a shell, whose child
 * sends it the signal once it is at work, and then runs LINE. An export's first work is to make its
 * folder and to clear away what a killed one has left there. */
static void write_interrupter(const Shell *shell)
{
    shell_write(shell, "interrupt.sh",
                "left=$1/.serpentine-Ab12Cd\n"
                "[ -d $1 ] && mkdir $left && echo 1 > $left/step-0000.png\n"
                "(until [ -d $1 ] && [ ! -d $left ]; do kill -0 $$ || exit; sleep 0.02; done\n"
                " sleep 0.3; kill -$3 $$; eval \"$4\") > /dev/null 2>&1 &\n"
                "exec env --default-signal=INT serpentine export \"$2\" -o $1 --size 7680x4320\n");
}

SHELL_TEST(killed_export_leaves_no_hidden_folder)
{
    write_earlier_exports(shell);
    write_interrupter(shell);
    shell_run(shell, 0, "sh interrupt.sh out/a " CLASSIC " KILL; [ $? = 137 ]");
    assert_earlier_exports_are_whole(shell);
}

SHELL_TEST(export_clears_away_only_the_hidden_folders_of_exports)
{
    shell_write(shell, "a/.serpentine-Ab12Cd/step-0000.png", "1");
    shell_write(shell, "a/.serpentine-backup/notes", "2");
    shell_write(shell, "mine/notes", "3");
    shell_run(shell, 0, "ln -s ../mine a/.serpentine-linked");
    shell_run(shell, 0, "serpentine export race.in -o a --to 0");
    assert_folder_holds(shell, "a", ".serpentine-backup .serpentine-linked step-0000.png ");
    assert_string_equal(shell_run(shell, 0, "cat a/.serpentine-backup/notes mine/notes"), "23");
}

SHELL_TEST(ctrl_c_takes_the_unfinished_slides_away)
{
    write_earlier_exports(shell);
    write_interrupter(shell);
    shell_run(shell, 130, "sh interrupt.sh out/a " CLASSIC " INT");
    assert_contains(shell->last.err, "cancelled, so nothing was written");
    shell_run(shell, 130, "sh interrupt.sh out/new " CLASSIC " INT");
    assert_earlier_exports_are_whole(shell);
}

SHELL_TEST(export_that_is_slow_to_stop_still_says_that_it_was_cancelled)
{
    write_earlier_exports(shell);
    write_interrupter(shell);
    shell_run(shell, 130,
              "sh interrupt.sh out/a " CLASSIC
              " INT 'sleep 0.03; kill -STOP $$; sleep 1.3; kill -CONT $$'");
    assert_contains(shell->last.err, "cancelled, so nothing was written");
}

typedef struct {
    ExportPlan plan;
    Case loaded;
    Progress progress;
    SDL_Thread *thread;
} Job;

static int work(void *context)
{
    Job *job = context;
    Diagnostic error;
    return (int)export_run(&job->plan, &job->loaded.scenario, &job->progress, &error).status;
}

static void job_prepare(Job *job, const Shell *shell, const char *name)
{
    *job = (Job){.plan = export_plan_default(), .loaded = playable_case(RACE)};
    Diagnostic error;
    assert_true(export_plan_set_path(&job->plan, folder_path(&shell->folder, name).text, &error));
}

static void job_start(Job *job)
{
    job->thread = SDL_CreateThread(work, "export", job);
    assert_non_null(job->thread);
}

static int job_finish(Job *job)
{
    int status = -1;
    SDL_WaitThread(job->thread, &status);
    case_free(&job->loaded);
    return status;
}

SHELL_TEST(cancelled_export_stops_and_leaves_what_was_there)
{
    write_earlier_exports(shell);
    Job job;
    job_prepare(&job, shell, "out/a.gif");
    job.plan.speed = 0.01;
    job_start(&job);
    while (job.progress.done == 0) {
        SDL_Delay(1);
    }
    job.progress.is_cancelled = true;
    assert_int_equal(job_finish(&job), EXPORT_CANCELLED);
    assert_true(job.progress.done < job.progress.total);

    job_prepare(&job, shell, "out/a.png");
    job.progress.is_cancelled = true;
    job_start(&job);
    assert_int_equal(job_finish(&job), EXPORT_CANCELLED);
    assert_earlier_exports_are_whole(shell);
}

SHELL_TEST(threads_that_draw_at_once_do_not_disturb_each_other)
{
    static const char *const names[] = {"a/", "b/", "c/", "d/"};
    Job jobs[SDL_arraysize(names)];
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        job_prepare(&jobs[i], shell, names[i]);
        job_start(&jobs[i]);
    }
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        assert_int_equal(job_finish(&jobs[i]), EXPORT_DONE);
        assert_int_equal(jobs[i].progress.done, 4);
        assert_int_equal(jobs[i].progress.total, 4);
    }
    shell_run(shell, 0,
              "serpentine export race.in -o alone/ &&"
              "for other in a b c d; do diff -r alone $other || exit 1; done");
}

SHELL_TEST(export_draws_the_jumps_as_its_plan_says)
{
    static const char *const names[] = {
        [JUMPS_AS_FITS] = "usual.png", [JUMPS_DRAWN] = "drawn.png", [JUMPS_PLAIN] = "plain.png"};
    for (JumpStyle style = 0; style < G_N_ELEMENTS(names); style++) {
        Job job;
        job_prepare(&job, shell, names[style]);
        job.plan.jumps = style;
        job_start(&job);
        assert_int_equal(job_finish(&job), EXPORT_DONE);
    }
    shell_run(shell, 0, "cmp usual.png drawn.png && ! cmp -s usual.png plain.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_must_say_what_to_write),
        cmocka_unit_test(option_that_cannot_apply_is_refused),
        cmocka_unit_test(bad_scenario_is_refused_at_its_place),
        cmocka_unit_test(absurd_export_is_refused_with_the_limit_and_the_way_round),
        cmocka_unit_test(place_that_cannot_be_written_is_the_systems_failure),
        cmocka_unit_test(write_that_fails_halfway_leaves_what_was_there),
        cmocka_unit_test(slide_that_cannot_be_replaced_stops_them_all),
        cmocka_unit_test(killed_export_leaves_no_hidden_folder),
        cmocka_unit_test(export_clears_away_only_the_hidden_folders_of_exports),
        cmocka_unit_test(ctrl_c_takes_the_unfinished_slides_away),
        cmocka_unit_test(export_that_is_slow_to_stop_still_says_that_it_was_cancelled),
        cmocka_unit_test(cancelled_export_stops_and_leaves_what_was_there),
        cmocka_unit_test(threads_that_draw_at_once_do_not_disturb_each_other),
        cmocka_unit_test(export_draws_the_jumps_as_its_plan_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
