/* Judging the user's program: on the cases in the list, and on those that stress makes up. */
#pragma once

#include "play/play.h"
#include "serpentine/app/preferences.h"
#include "serpentine/judge/grade.h"

/* Source that the user is asked about before it runs. */
typedef struct {
    char *path;
    char *code;           /* if it was pasted, and the path is only a name */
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

/* What has happened that is for the app to act on. */
typedef struct {
    enum {
        SHOW_AS_IS,
        SHOW_IF_FREE, /* there is something to see in its panel, unless the user is editing */
        SHOW_NOW,
        SHOW_NOTHING,
    } panel;
    const Puzzle *puzzle; /* the only one that matters, or NULL */
    const Trace *ghost;   /* of the open case, or NULL; it lasts until the next refresh */
    size_t step;          /* the one that matters, if that has just become known; else NOWHERE */
    bool has_new_source;
} JudgeNews;

typedef struct {
    View *view;
    Cases *cases;
    Player *player;
    Limits limits;

    Offer offer;
    Offer last;           /* the latest source that was run, maybe by an earlier window */
    char *name;           /* a command or a file's path; NULL until the user gives one */
    bool is_file;         /* it is that source, though that may have been pasted */
    FileInfo file;        /* when it was last looked at */
    const Puzzle *puzzle; /* that it is taken to solve */

    /* Made of `name` only while the judge's threads are idle, so they may borrow it. */
    Program program;
    char **source;       /* its lines, fit to show; NULL unless it has been made of a file */
    Diagnostic not_made; /* why the file has become no program, if it has not */

    /* What is still to be done, in this order. Cases fall due by being added, opened or edited,
     * so the list is searched only after one of those. */
    bool needs_making;
    uint64_t seen_version;
    bool needs_stress;

    bool seeks_failure; /* the user has asked for a run, and wants to see how it fails */
    bool seeks_step;    /* the playhead is to go to the step that matters; not so after an edit */
    size_t sought_step; /* where it was last sent, or NOWHERE */
    size_t runs;        /* that the user has asked for */
    uint64_t seed; /* of unasked stress, so that a save which fixes nothing finds no new case */

    GHashTable *results; /* by the versions of the cases; NULL until there is a program */
    Class class;
    Failure found; /* by stress or by grading. The command line may give just a diagnosis. */
    uint64_t found_version; /* of the case that it was opened as, or 0 */
    char *pass;             /* what stress has tried and left out, if nothing failed */
    uint64_t failing_entry; /* the id of the one case that was listed for a failure, or 0 */
    uint64_t kept_entry;    /* that of the case which the user is trying to fix, or 0 */
    Tallies checks;
    bool are_checks_done;

    /* The open case: its input, its check, and all that is known of how it fails. */
    uint64_t listed; /* the edition that the first two are about, or 0 */
    char *input;
    size_t check;
    uint64_t explained; /* the same for these two */
    Failure open;
    Report report;
    uint64_t recorded; /* and for these three, which are empty until the recorder is through */
    Recording recording;
    size_t *widest_values; /* see Code */
    size_t shown_run;      /* if its lines are stepped through alone */
    JudgeNews news;
} Judge;

/* judge.c */
void judge_run(Judge *judge, Action action);
bool judge_allows(const Judge *judge, Command command);
void judge_free(Judge *judge);

/* Each sets the program, and has every case judged. Source is then stressed too. */
bool judge_set_command(Judge *judge, const char *command, Diagnostic *error);
void judge_set_source(Judge *judge, const char *path, const char *code, const Puzzle *puzzle);

/* Takes these mistakes, up to a NULL, to be the program's. Without a program, they are a lesson. */
bool judge_set_mistakes(Judge *judge, const char *const *ids, Diagnostic *error);

bool judge_watches_file(const Judge *judge);

/* Runs the program's file again if it has been saved. Returns whether it had. */
bool judge_check_file(Judge *judge);

/* Starts on whatever is due, unless an edit is under way, and explains the open case's failure. */
JudgeNews judge_refresh(Judge *judge, bool is_edit_under_way);

/* What is known of how the open case's puzzle is got wrong, or NULL. */
const Diagnosis *judge_diagnosis(const Judge *judge);

/* Whether there is a program, a class or a lesson's mistake to show. */
bool judge_has_subject(const Judge *judge);

/* Whose game the ghost is: "Your program". */
const char *judge_subject(const Judge *judge);

/* That of the program on show, or NULL if it is a command. */
const char *judge_source_path(const Judge *judge);

/* For work on the judge's thread, which must give it its progress. */
Runner judge_runner(const Judge *judge);

/* Says why a runner has stopped, if that is news to the user. */
void judge_tell_runner_state(const Judge *judge, const Runner *runner, const char *title);

/* Forgets the program, and has those in these paths graded, which it takes over. */
void judge_set_class(Judge *judge, char **paths, const Puzzle *puzzle);

/* Forgets every verdict and finding, and stops the work that would bring more. */
void judge_forget_results(Judge *judge);

/* Takes over a failure as the one that is found. */
void judge_take_failure(Judge *judge, Failure failure);

/* A model of its puzzle under the rules in force, which the caller frees. */
Scenario judge_model(const Judge *judge);

/* found.c: the cases that the judge itself lists. */

/* Opens the case of the found failure, in place of any earlier one. */
void found_open(Judge *judge);

/* The listed failure goes, as soon as it is not open. */
void found_drop(Judge *judge);

/* Whether the open case is the user's own or one that they are trying to fix, and fails. */
bool found_may_wait(const Judge *judge);

/* Opens a case of the program's puzzle that no other program's failure is, if there is one. */
void found_leave(Judge *judge);
void found_open_check(Judge *judge, size_t check);

/* offer.c */
void judge_offer(Judge *judge, const char *path);
void judge_offer_code(Judge *judge, const PastedCode *code, const Puzzle *of_samples);
void judge_offer_class(Judge *judge, const GPtrArray *programs, char **paths);
void offer_clear(Offer *offer);
void offer_recall(Judge *judge, const LastProgram *program);

/* Leaves `program` alone unless this window has run a file. */
void offer_remember(const Judge *judge, LastProgram *program);

void offer_run(Judge *judge, Action action);
void offer_move_choice(Judge *judge, int by);
void offer_dialog_build(Ui *ui, const Judge *judge);

/* Cuts a row that offers the last program off the top of `rect`, if it is the time for that. */
void reminder_build(Ui *ui, const Judge *judge, Rect *rect);

/* grading.c */
void class_start_grading(Judge *judge);
void class_open_row(Judge *judge, size_t index);
void class_ask_for_csv(Judge *judge);
void class_clear(Class *class);
void class_dialog_build(Ui *ui, const Judge *judge, Rect room);

/* batch.c */
void judge_start_due_cases(Judge *judge);

/* NULL unless the program has run on the entry as it now is. */
const Attempt *judge_attempt(const Judge *judge, const Entry *entry);
bool judge_has_failed(const Judge *judge, const Entry *entry);

/* Takes the attempt over. */
void judge_set_attempt(Judge *judge, uint64_t version, Attempt attempt);
GHashTable *results_new(void);

/* For a Verdicts, whose owner is the judge. */
bool judge_find_verdict(const void *judge, const Entry *entry, Verdict *verdict, bool *is_coming);

/* stress.c */
typedef enum { SEARCH_UNASKED, SEARCH_ASKED, SEARCH_SHRINK } SearchKind;
void judge_start_stress(Judge *judge, SearchKind kind);

/* recorder.c. It takes the failure over, which may be a pass. */
void judge_start_recording(Judge *judge, Failure failure);
void judge_forget_recording(Judge *judge);

/* code_pane.c */
void code_pane_build(Ui *ui, const Judge *judge, Rect rect, double font_size);
bool code_pane_allows(const Judge *judge, Command command);
void code_pane_run(Judge *judge, Action action);

/* panel.c */
void judge_panel_build(Ui *ui, const Judge *judge, Rect rect);

/* output.c: the open case's input, and what the program and its compiler printed. Each section has
 * the height that it would like, which is 0 if it has nothing to show, and fills what it gets. */
double input_height(const Ui *ui, const Judge *judge, double width);
void input_build(Ui *ui, const Judge *judge, Rect rect);
double answers_height(const Ui *ui, const Judge *judge, double width);
void answers_build(Ui *ui, const Judge *judge, Rect rect);
double errors_height(const Ui *ui, const Judge *judge, double width);
void errors_build(Ui *ui, const Judge *judge, Rect rect);
void errors_dialog_build(Ui *ui, const Judge *judge, Rect room);
