/* Grading a class's programs, their table, and opening the failure of one of them. */
#include "judge/judge.h"

enum { TABLE_WIDTH = 1000, ROW_HEIGHT = 28, LEAST_NAME_WIDTH = 150, FIGURE_WIDTH = 74 };

typedef struct {
    char **paths;
    Scenario model;
    GradeOptions options;
    GArray *submissions;
    Grades grades;
    Runner runner;

    /* The worker leaves these alone. */
    size_t run; /* a later one makes it stale */
    Judge *judge;
} Grading;

void class_clear(Class *class)
{
    if (class->submissions != NULL) {
        grades_free(&class->grades);
        g_array_unref(class->submissions);
    }
    g_strfreev(class->due);
    *class = (Class){0};
}

static void grade(void *context, Progress *progress)
{
    Grading *work = context;
    work->submissions =
        submissions_find((const char *const *)work->paths, NULL, work->model.puzzle, progress);
    work->options.submissions = work->submissions;
    work->runner.progress = progress;
    grade_run(&work->runner, &work->options, &work->grades);
}

static void finish_grading(void *context, bool was_cancelled)
{
    Grading *work = context;
    Judge *judge = work->judge;
    Class class = {.submissions = work->submissions, .grades = work->grades};
    judge_tell_runner_state(judge, &work->runner, "The programs could not be graded");
    if (work->runner.state == RUNNER_READY && !was_cancelled && work->run == judge->runs) {
        judge->class = class;
        judge->news.panel = SHOW_IF_FREE;
        dialog_open(judge->view, DIALOG_CLASS);
    } else {
        class_clear(&class);
    }
    scenario_free(&work->model);
    g_strfreev(work->paths);
    g_free(work);
}

void class_start_grading(Judge *judge)
{
    static const TaskKind kind = {"Grading", grade, NULL, finish_grading, .yields_to_dialog = true};
    Grading *work = g_new(Grading, 1);
    *work = (Grading){.paths = g_steal_pointer(&judge->class.due),
                      .runner = judge_runner(judge),
                      .run = judge->runs,
                      .judge = judge};
    Diagnostic error;
    scenario_init(&work->model, judge->puzzle);
    load_apply_rules(judge->cases->options, &work->model, &error);
    work->options = (GradeOptions){
        .model = &work->model, .load = judge->cases->options, .seed = DEFAULT_GRADE_SEED};
    task_start(judge->view, TASK_JUDGE, &kind, work);
}

/* It shows the run that grading made, and runs nothing. */
void class_open_row(Judge *judge, size_t index)
{
    const GradeRow *row = &judge->class.grades.rows[index];
    judge_forget_results(judge);
    judge->class.shown = row;
    if (row->verdict != VERDICT_CE) {
        judge_take_failure(judge, failure_copy(&row->failure), "Class", row->submission->name);
    } else {
        judge->news.panel = SHOW_NOW;
        dialog_open(judge->view, DIALOG_PROGRAM_ERRORS);
    }
}

/* As wide as the longest name, whose end may be the id that tells it from another. */
static double name_width(const Ui *ui, const Grades *grades, Rect table)
{
    double width = LEAST_NAME_WIDTH;
    for (size_t i = 0; i < grades->row_count; i++) {
        g_autofree char *name = utf8_visible_copy(grades->rows[i].submission->name);
        width = fmax(width, ui_text_width(ui, font_small, name) + 1);
    }
    return fmin(width, table.w / 3);
}

static void cells_build(Ui *ui, Rect line, double names, Font font, Ink verdict_ink,
                        const char *const cells[4])
{
    line = rect_inset(line, 10, 0);
    ui_text(ui, rect_cut_left(&line, names), font, INK_TEXT, ALIGN_LEFT, cells[0]);
    rect_cut_left(&line, 10);
    ui_text(ui, rect_cut_left(&line, FIGURE_WIDTH), font_button, verdict_ink, ALIGN_LEFT, cells[1]);
    ui_text(ui, rect_cut_left(&line, FIGURE_WIDTH), font, INK_TEXT, ALIGN_LEFT, cells[2]);
    ui_text(ui, line, font, INK_TEXT, ALIGN_LEFT, cells[3]);
}

static void row_build(Ui *ui, const Grades *grades, Rect line, double names, size_t index)
{
    const GradeRow *row = &grades->rows[index];
    if ((failure_exists(&row->failure) || row->unjudged != NULL) &&
        ui_hotspot(ui, line, (Action){COMMAND_OPEN_GRADE, (int64_t)index})) {
        ui_box(ui, line, INK_CARD, RADIUS);
    }
    g_autofree char *name = utf8_visible_copy(row->submission->name);
    g_autofree char *passed = g_strdup_printf("%zu/%zu", row->passed, grades->cases);
    g_autofree char *remark = grade_remark_with_file(row);
    cells_build(ui, line, names, font_small, row->verdict == VERDICT_AC ? INK_GOOD : INK_BAD,
                (const char *const[]){name, verdict_code(row->verdict), passed, remark});
}

/* A click opens the failure of the group's first program. */
static void group_build(Ui *ui, const Grades *grades, Rect line, size_t index)
{
    const GradeGroup *group = &g_array_index(grades->groups, GradeGroup, index);
    const GradeRow *first = group->rows->pdata[0];
    if (ui_hotspot(ui, line, (Action){COMMAND_OPEN_GRADE, first - grades->rows})) {
        ui_box(ui, line, INK_CARD, RADIUS);
    }
    g_autofree char *common = grade_group_text(group);
    g_autofree char *text =
        g_strdup_printf("%s: %s", counted(group->rows->len, "program").text, common);
    ui_text(ui, rect_inset(line, 10, 0), font_small, INK_TEXT, ALIGN_LEFT, text);
}

void class_dialog_build(Ui *ui, const Judge *judge, Rect room)
{
    const Grades *grades = &judge->class.grades;
    const size_t lines = grades->row_count + (grades->groups->len > 0) + grades->groups->len;
    g_autofree char *title = g_strdup_printf(
        "%s on %s", counted((int64_t)grades->row_count, "program").text, judge->puzzle->id);
    Rect rect = dialog_frame_build(
        ui, title,
        (Point){fmin(room.w, TABLE_WIDTH), fmin(room.h, (double)(lines + 1) * ROW_HEIGHT + 1)});
    const double names = name_width(ui, grades, rect);
    cells_build(ui, rect_cut_top(&rect, ROW_HEIGHT), names, font_button, INK_TEXT,
                (const char *const[]){"Program", "Verdict", "Passed", "Mistake"});
    ui_box(ui, rect_cut_top(&rect, 1), INK_LINE, 0);
    const ListView view = ui_list(ui, LIST_DIALOG, rect, ROW_HEIGHT, lines, NOWHERE);
    for (size_t i = view.first; i < view.first + view.shown; i++) {
        const Rect line = rect_cut_top(&rect, ROW_HEIGHT);
        if (i < grades->row_count) {
            row_build(ui, grades, line, names, i);
        } else if (i == grades->row_count) {
            ui_text(ui, rect_inset(line, 10, 0), font_button, INK_MUTED, ALIGN_LEFT,
                    "By mistake, most common first");
        } else {
            group_build(ui, grades, line, i - grades->row_count - 1);
        }
    }
}
