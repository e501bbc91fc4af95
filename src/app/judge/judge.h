/* Judging the user's program: on the cases in the list, and on those that stress makes up. */
#pragma once

#include "play/play.h"
#include "serpentine/app/preferences.h"
#include "serpentine/judge/grade.h"

/* A source file that the user is asked about before it runs. */
typedef struct {
    char *path;
    const Puzzle *puzzle; /* the chosen one */
    char **class_paths;   /* the files and folders of a whole class, if it is one of those */
} Offer;

/* Programs that are graded together, in place of the user's own. */
typedef struct {
    char **due;          /* the paths to grade once the judge's thread is idle, or NULL */
    GArray *submissions; /* NULL until they are graded */
    Grades grades;
    const GradeRow *shown; /* whose failure was opened last, or NULL */
} Class;

/* What stress has learnt of the program as it now is. */
typedef struct {
    const Puzzle *puzzle; /* NULL until there is something to tell */
    Diagnosis diagnosis;  /* without telling cases if the command line gave it */
    char *pass;           /* what was tried and left out, if nothing failed */
    char *evidence;
    uint64_t evidence_for; /* the id of the entry that it fits */
} Finding;

typedef struct {
    View *view;
    Cases *cases;
    Player *player;

    Offer offer;
    Offer last; /* the latest file that was run, maybe by an earlier window */
    char *name; /* a command or a file's path; NULL until the user gives one */
    bool is_file;
    FileInfo file;        /* when it was last looked at */
    const Puzzle *puzzle; /* that it is taken to solve */

    /* Made of `name` only while the judge's thread is idle, so that thread may borrow it. */
    Program program;
    Diagnostic not_made; /* why the file has become no program, if it has not */

    /* What is still to be done, in this order. Cases fall due by being edited or added, so the
     * list is searched only when the edition or the rows change. */
    bool needs_making;
    uint64_t seen_edition;
    size_t seen_rows;
    bool needs_stress;

    bool seeks_failure; /* the user has asked for a run, and wants to see how it fails */
    bool seeks_step;    /* the playhead is to go to the step that matters; not so after an edit */
    size_t runs;        /* that the user has asked for */
    uint64_t seed; /* of unasked stress, so that a save which fixes nothing finds no new case */

    Class class;
    Finding finding;
    size_t failures_found;
    Explanation explanation; /* of the open case's wrong answer */
    uint64_t explained;      /* the edition that it and the ghost are about, or 0 */
} Judge;

/* judge.c */
void judge_run(Judge *judge, Action action);
bool judge_allows(const Judge *judge, Command command);
void judge_free(Judge *judge);

/* Each sets the program, and has every case judged. A file is then stressed too. */
bool judge_set_command(Judge *judge, const char *command, Diagnostic *error);
void judge_set_file(Judge *judge, const char *path, const Puzzle *puzzle);

/* Takes these mistakes, up to a NULL, to be the program's. Without a program, they are a lesson. */
bool judge_set_mistakes(Judge *judge, const char *const *ids, Diagnostic *error);

/* Runs the program's file again if it has been saved. Returns whether it had. */
bool judge_check_file(Judge *judge);

/* Starts on whatever is due, unless an edit is under way, and explains the open case's failure. */
void judge_refresh(Judge *judge, bool is_edit_under_way);

/* What is known of how the open case's puzzle is got wrong, or NULL. */
const Diagnosis *judge_diagnosis(const Judge *judge);

/* That of the program on show, or NULL if it is a command. */
const char *judge_source_path(const Judge *judge);

/* Unless the user is editing. */
void judge_show_panel(const Judge *judge);

/* Forgets the program, and has those in these paths graded, which it takes over. */
void judge_set_class(Judge *judge, char **paths, const Puzzle *puzzle);

/* Forgets every verdict and finding, and stops the work that would bring more. */
void judge_forget_results(Judge *judge);

void finding_clear(Finding *finding);

/* offer.c */
void judge_offer(Judge *judge, const char *path);
void judge_offer_class(Judge *judge, const GPtrArray *programs, char **paths);
void offer_recall(Judge *judge, const LastProgram *program);

/* Leaves `program` alone unless this window has run a file. */
void offer_remember(const Judge *judge, LastProgram *program);

void offer_run(Judge *judge, Action action);
void offer_move_choice(Judge *judge, int by);
void offer_sheet_build(Ui *ui, const Judge *judge);

/* Cuts a row that offers the last program off the top of `rect`, if it is the time for that. */
void reminder_build(Ui *ui, const Judge *judge, Rect *rect);

/* grading.c */
void class_start_grading(Judge *judge);
void class_open_row(Judge *judge, size_t index);
void class_clear(Class *class);
void class_sheet_build(Ui *ui, const Judge *judge, Rect room);

/* batch.c: one run of the program over some entries, on the judge's thread. */
void judge_start_batch(Judge *judge, const GPtrArray *entries);

/* stress.c */
typedef enum { SEARCH_UNASKED, SEARCH_ASKED, SEARCH_SHRINK } SearchKind;
void judge_start_stress(Judge *judge, SearchKind kind);

/* panel.c */
void judge_panel_build(Ui *ui, const Judge *judge, Rect rect);

/* The line that prints a step, and in `advice`, which may be NULL, what it is for. The caller frees
 * both. */
char *judge_step_print(const Judge *judge, char **advice);

/* output.c: what the program and its compiler printed. The first two cut what they use off the top
 * of `rect`. */
void comparison_build(Ui *ui, Rect *rect, const char *expected, const char *output);
void errors_build(Ui *ui, const Judge *judge, Rect *rect, size_t most_rows);
void errors_sheet_build(Ui *ui, const Judge *judge, Rect room);
