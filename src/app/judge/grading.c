/* Grading a class's programs, their table, and opening the failure of one of them. */
#include "judge/judge.h"

#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

enum { TABLE_WIDTH = 1000, ROW_HEIGHT = 28, LEAST_NAME_WIDTH = 150, FIGURE_WIDTH = 74 };
enum { GAP = 10, LINE_PADDING = 4 };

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
    work->model = judge_model(judge);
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
        judge_take_failure(judge, failure_copy(&row->failure));
        judge->checks = row->checks;
        judge->are_checks_done = true;
        found_open(judge);
    } else {
        found_leave(judge);
        judge->news.panel = SHOW_NOW;
        dialog_open(judge->view, DIALOG_PROGRAM_ERRORS);
    }
}

static bool accept_csv_path(void *asker, const char *text, Diagnostic *error)
{
    const Judge *judge = asker;
    g_autofree char *path = expand_home(text);
    g_autoptr(GString) csv = grades_to_csv(&judge->class.grades);
    if (!output_check_kind(path, OUTPUT_GRADES, error) || !output_write(path, csv, error)) {
        return false;
    }
    g_autofree char *name = path_shown_name(path);
    view_toast(judge->view, "Saved %s%s%s", name, *error->message == '\0' ? "" : "; ",
               error->message);
    dialog_open(judge->view, DIALOG_CLASS);
    return true;
}

void class_ask_for_csv(Judge *judge)
{
    static const Question question = {"Save the table as", "Save", accept_csv_path};
    g_autofree char *path = g_canonicalize_filename("grades.csv", NULL);
    dialog_ask_for_file(judge->view, &question, judge,
                        "It gets a line for each program, and a column for each check.", path,
                        ".csv");
}

/* ---- The table: a line for each program, a heading, and one for each common mistake ---- */

/* As wide as the longest name, whose end may be the id that tells it from another. */
static double name_width(const Ui *ui, const Grades *grades, double table_width)
{
    double width = LEAST_NAME_WIDTH;
    for (size_t i = 0; i < grades->row_count; i++) {
        g_autofree char *name = utf8_visible_copy(grades->rows[i].submission->name);
        width = fmax(width, ui_text_width(ui, font_small, name) + 1);
    }
    return fmin(width, table_width / 3);
}

/* The groups come in order of size, and one program is no group. */
static size_t line_count(const Grades *grades)
{
    size_t groups = 0;
    while (groups < grades->groups->len &&
           g_array_index(grades->groups, GradeGroup, groups).rows->len > 1) {
        groups++;
    }
    return grades->row_count + (groups > 0) + groups;
}

static const GradeGroup *group_on_line(const Grades *grades, size_t line)
{
    return &g_array_index(grades->groups, GradeGroup, line - grades->row_count - 1);
}

/* The words that end a line. The caller frees them. */
static char *remark_on_line(const Grades *grades, size_t line)
{
    if (line <= grades->row_count) {
        return line < grades->row_count ? grade_remark_with_file(&grades->rows[line])
                                        : g_strdup("By mistake, most common first");
    }
    const GradeGroup *group = group_on_line(grades, line);
    g_autofree char *common = grade_group_text(group);
    return g_strdup_printf("%s: %s", counted(group->rows->len, "program").text, common);
}

static double line_height(const Ui *ui, const Grades *grades, size_t line, double width,
                          double names)
{
    g_autofree char *remark = remark_on_line(grades, line);
    width -= 2 * GAP + (line < grades->row_count ? names + GAP + 2 * FIGURE_WIDTH : 0);
    return fmax(ROW_HEIGHT, ui_paragraph_height(ui, width, font_small, remark) + 2 * LINE_PADDING);
}

/* Cuts a name, a verdict and a count off the left of `line`. */
static void cells_build(Ui *ui, Rect *line, double names, Font font, Ink verdict_ink,
                        const char *const cells[3])
{
    Rect row = rect_cut_left(line, names + GAP + 2 * FIGURE_WIDTH);
    row.h = ROW_HEIGHT;
    ui_text(ui, rect_cut_left(&row, names), font, INK_TEXT, ALIGN_LEFT, cells[0]);
    rect_cut_left(&row, GAP);
    ui_text(ui, rect_cut_left(&row, FIGURE_WIDTH), font_button, verdict_ink, ALIGN_LEFT, cells[1]);
    ui_text(ui, row, font, INK_TEXT, ALIGN_LEFT, cells[2]);
}

/* A click opens the failure of its program, or of its group's first. */
static void line_build(Ui *ui, const Grades *grades, size_t line, Rect rect, double names)
{
    const GradeRow *row = line < grades->row_count ? &grades->rows[line] : NULL;
    const GradeRow *opened =
        line > grades->row_count ? group_on_line(grades, line)->rows->pdata[0] : row;
    if (opened != NULL && (failure_exists(&opened->failure) || opened->unjudged != NULL) &&
        ui_hotspot(ui, rect, (Action){COMMAND_OPEN_GRADE, opened - grades->rows})) {
        ui_box(ui, rect, INK_CARD, RADIUS);
    }
    rect = rect_inset(rect, GAP, 0);
    if (row != NULL) {
        const size_t run = row->passed + row->failed;
        g_autofree char *name = utf8_visible_copy(row->submission->name);
        g_autofree char *passed = g_strdup_printf(run == 0 ? "–" : "%zu/%zu", row->passed, run);
        cells_build(ui, &rect, names, font_small, row->verdict == VERDICT_AC ? INK_GOOD : INK_BAD,
                    (const char *const[]){name, verdict_code(row->verdict), passed});
    }
    g_autofree char *remark = remark_on_line(grades, line);
    rect_cut_top(&rect, LINE_PADDING);
    ui_paragraph(ui, &rect, opened == NULL ? font_button : font_small,
                 opened == NULL ? INK_MUTED : INK_TEXT, ALIGN_LEFT, remark);
}

void class_dialog_build(Ui *ui, const Judge *judge, Rect room)
{
    const Grades *grades = &judge->class.grades;
    const size_t lines = line_count(grades);
    const double width = fmin(room.w, TABLE_WIDTH);
    const double names = name_width(ui, grades, width);

    /* Lines differ in height, so the list is made to end where the last ones fit. */
    double height = ROW_HEIGHT + 1 + DIALOG_FOOT_HEIGHT;
    size_t fitting = 0;
    for (; fitting < lines && height < room.h; fitting++) {
        height += line_height(ui, grades, lines - 1 - fitting, width, names);
    }
    fitting -= height > room.h;

    g_autofree char *title = g_strdup_printf(
        "%s on %s", counted((int64_t)grades->row_count, "program").text, judge->puzzle->about.name);
    Rect rect = dialog_frame_build(ui, title, (Point){width, fmin(room.h, height)});
    Rect foot = rect_cut_bottom(&rect, DIALOG_FOOT_HEIGHT);
    foot = rect_cut_bottom(&foot, BUTTON_HEIGHT);
    ui_button_right(ui, &foot, word_button(COMMAND_SAVE_GRADES, "Save as CSV…"));
    Rect head = rect_inset(rect_cut_top(&rect, ROW_HEIGHT), GAP, 0);
    cells_build(ui, &head, names, font_button, INK_TEXT,
                (const char *const[]){"Program", "Verdict", "Passed"});
    ui_text(ui, head, font_button, INK_TEXT, ALIGN_LEFT, "Mistake");
    ui_box(ui, rect_cut_top(&rect, 1), INK_LINE, 0);
    const ListView view =
        ui_list(ui, LIST_DIALOG, rect, rect.h / (double)MAX(fitting, 1), lines, NOWHERE);
    for (size_t line = view.first; line < lines && rect.h >= ROW_HEIGHT - 0.01; line++) {
        line_build(ui, grades, line,
                   rect_cut_top(&rect, line_height(ui, grades, line, width, names)), names);
    }
}
