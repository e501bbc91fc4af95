/* The user's cases: bringing them in, choosing the open one, following its file, and saving it. */
#pragma once

#include "cases/backup.h"
#include "cases/library.h"
#include "serpentine/judge/source.h"
#include "ui/ui.h"

/* What has become of the open case. The app passes it on to the other features, and clears it. */
typedef struct {
    bool is_opened;
    size_t step;        /* where it is to rest; NOWHERE to play from the start */
    bool wants_playing; /* even beside a panel that would keep it still */
    bool is_reloaded;   /* it is the same case as before, read again */
    bool is_resized;    /* ...but its board has another size */
    bool is_edited;
} CaseChange;

/* The backups of unsaved edits. */
typedef struct {
    char *folder; /* NULL to keep none */
    GArray *kept;
    bool is_behind;
    double waited; /* seconds since it fell behind */
    bool has_failed;
    bool is_given_up; /* the user has chosen to quit without saving */
} Recovery;

typedef struct {
    View *view;
    const LoadOptions *options;
    LoadOptions plain_options; /* for the examples, which overrides would falsify */
    LoadOptions whole_options; /* the same, with a text of several boards as one case */
    Library library;
    Entry *entry;      /* the open case; there is always one */
    uint64_t revision; /* of the board's looks */
    uint64_t edition;  /* of the scenario: it changes with every edit and every case */
    CaseChange change;

    uint64_t wanted;     /* the id of the entry that is being read in order to be opened, or 0 */
    bool is_superseded;  /* the reading under way is of an earlier choice */
    GQueue drops;        /* paths and texts that are still to be listed; the first is being read */
    GPtrArray *programs; /* the paths of those that the last drop held, until the app takes them */
    char **class_paths;  /* ...and all that it named, if they are a class */
    PastedCode code;     /* ...or the program in its text... */
    const Puzzle *code_puzzle; /* ...with the puzzle of the samples beside that, or NULL */
    size_t texts_added;
    Recovery recovery;
} Cases;

/* cases.c */
void cases_init(Cases *cases, View *view, const LoadOptions *options, const char *backup_folder);
void cases_free(Cases *cases);
void cases_run(Cases *cases, Action action);
bool cases_allow(const Cases *cases, Command command);

/* Opens an entry once it is read, or shows why it cannot be opened and leaves the open one be. */
void cases_select(Cases *cases, Entry *entry);

/* Opens an entry with this playable case, which it takes over. */
void cases_open(Cases *cases, Entry *entry, OriginCase *found);

/* Lists a valid scenario that has no file, and opens it. */
void cases_add_scenario(Cases *cases, const char *group, const char *name,
                        const Scenario *scenario);

/* Lends the open case a wrong game of it, or NULL, until it is edited or left. */
void cases_show_ghost(const Cases *cases, const Trace *ghost);

/* Hides the examples of all other puzzles, unless one is open; with NULL, shows them again. */
void cases_keep_to(const Cases *cases, const Puzzle *puzzle);

/* To be called after the open document has been edited. */
void cases_note_edit(Cases *cases, bool board_changed);

/* The open case now lives in this file. Returns whether an answer file beside it disagrees. */
bool cases_note_saved(Cases *cases, const char *path);

/* Reloads the open case if its file or its answer file has changed. Returns whether one had. */
bool cases_check_file(Cases *cases);

bool cases_are_being_read(const Cases *cases);

/* The open file's name, or else the case's. */
const char *cases_title(const Cases *cases);

/* drops.c. The first lists the paths, or the examples if it has nothing else to show soon. */
void cases_start(Cases *cases, const char *const *paths, size_t count, size_t number, size_t step,
                 const char *example);
void cases_add_paths(Cases *cases, const char *const *paths, size_t count);
void cases_add_text(Cases *cases, const char *text);
void cases_ask_for_path(Cases *cases);

/* recovery.c */
void recovery_init(Recovery *recovery, const char *folder);
void recovery_note_change(Recovery *recovery);
void recovery_pass_time(Cases *cases, double seconds);

/* Seconds until backups are due, or INFINITY. */
double recovery_patience(const Cases *cases);

/* Removes this window's backups, and makes no more. */
void recovery_give_up(Cases *cases);

/* Brings the backups up to date, and waits until they are written. */
void recovery_catch_up(Cases *cases);

/* Brings the backups up to date, and leaves them for the next window. */
void recovery_finish(Cases *cases);

/* Puts a claimed backup's edits on top of the case that it is of, which it then takes over. Returns
 * false if the case has them already. */
bool recovery_restore(Cases *cases, Entry *entry, OriginCase *found, Backup *backup);

/* Lists a claimed backup as a case that has no file. */
Entry *recovery_list(Cases *cases, Backup *backup);

/* saving.c */
void save_case(Cases *cases);
void save_case_as(Cases *cases);
void save_over_file(Cases *cases);
void save_answer(Cases *cases);
void save_answer_over_file(Cases *cases);
void quit_carefully(Cases *cases);
void quit_after_saving(Cases *cases);
void quit_at_once(Cases *cases);

/* With a leading "~/" made the home folder, as a shell would. The caller frees it. */
char *expand_home(const char *text);

/* Asks for the path of a new file about the open case, and proposes one that is not taken. */
void cases_ask_for_new_file(const Cases *cases, const Question *question, void *asker,
                            const char *detail, const char *ending);

/* panel.c */

/* Verdicts that the list shows in place of the solver's. */
typedef struct {
    /* Returns false if it has none for an entry, and may then set `is_coming`. */
    bool (*find)(const void *owner, const Entry *entry, Verdict *verdict, bool *is_coming);
    const void *owner;
} Verdicts;

/* `verdicts` is NULL for the solver's. */
void case_list_build(Ui *ui, const Cases *cases, const Verdicts *verdicts, Rect rect);
void notes_dialog_build(Ui *ui, const Cases *cases, Rect room);

/* about.c */
/* Its name with its id, above a line on what it is. */
void puzzle_name_build(Ui *ui, Rect rect, const Puzzle *puzzle);

/* The judge's clean form, in lines of so many columns. The caller frees it. */
char *input_listing(const Scenario *scenario, size_t columns);

void puzzle_dialog_open(const Cases *cases);
void puzzle_dialog_build(Ui *ui, const Cases *cases, Rect room);

static inline Document *cases_document(const Cases *cases)
{
    return cases->entry->document;
}

static inline const Trace *cases_trace(const Cases *cases)
{
    return &cases_document(cases)->trace;
}

static inline const Scenario *cases_scenario(const Cases *cases)
{
    return &cases_document(cases)->loaded.scenario;
}
