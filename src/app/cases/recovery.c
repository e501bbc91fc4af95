/* Keeps a backup of every case that has unsaved edits, and brings back those that an earlier window
 * has left. */
#include "cases/cases.h"

#include "serpentine/core/words.h"

#include <string.h>

/* Edits are gathered for this long, so that a drag is not written cell by cell. */
static const double backup_seconds = 0.5;

/* The backup that this window keeps of one entry. */
typedef struct {
    uint64_t entry_id;
    uint64_t changes; /* of its document, when it was written */
    BackupFile *file;
} Kept;

/* One backup for the worker to write. */
typedef struct {
    char *path;
    Backup *backup;
    Scenario base;
} Writing;

typedef struct {
    GArray *writings;
    Diagnostic error;
    Cases *cases; /* for the app's thread alone */
} BackupJob;

void recovery_init(Recovery *recovery, const char *folder)
{
    *recovery =
        (Recovery){.folder = g_strdup(folder), .kept = g_array_new(FALSE, FALSE, sizeof(Kept))};
}

static Kept *find_kept(const Recovery *recovery, uint64_t entry_id)
{
    for (guint i = 0; i < recovery->kept->len; i++) {
        Kept *kept = &g_array_index(recovery->kept, Kept, i);
        if (kept->entry_id == entry_id) {
            return kept;
        }
    }
    return NULL;
}

static Kept *keep(Recovery *recovery, Kept kept)
{
    g_array_append_val(recovery->kept, kept);
    return &g_array_index(recovery->kept, Kept, recovery->kept->len - 1);
}

static void write_backups(void *context, Progress *progress)
{
    (void)progress; /* they matter most when the window is about to end */
    BackupJob *job = context;
    for (guint i = 0; i < job->writings->len; i++) {
        Writing *writing = &g_array_index(job->writings, Writing, i);
        writing->backup->base =
            writing->base.puzzle == NULL ? g_strdup("") : backup_checksum(&writing->base);
        backup_write(writing->backup, writing->path, &job->error);
    }
}

static void finish_backups(void *context, bool was_cancelled)
{
    (void)was_cancelled;
    BackupJob *job = context;
    Recovery *recovery = &job->cases->recovery;
    const bool has_failed = job->error.message[0] != '\0';
    if (has_failed && !recovery->has_failed) {
        view_toast(job->cases->view, "Save soon: your edits cannot be backed up (%s)",
                   job->error.message);
    }
    recovery->has_failed = has_failed;
    for (guint i = 0; i < job->writings->len; i++) {
        Writing *writing = &g_array_index(job->writings, Writing, i);
        g_free(writing->path);
        backup_free(writing->backup);
        scenario_free(&writing->base);
    }
    g_array_unref(job->writings);
    g_free(job);
}

static void plan_writing(Recovery *recovery, BackupJob *job, const Entry *entry)
{
    const Document *document = entry->document;
    Kept *kept = find_kept(recovery, entry->id);
    if (kept == NULL) {
        BackupFile *file = backup_file_new(recovery->folder, &job->error);
        if (file == NULL) {
            return;
        }
        kept = keep(recovery, (Kept){.entry_id = entry->id, .file = file});
    } else if (kept->changes == document->changes && !recovery->has_failed) {
        return;
    }
    kept->changes = document->changes;
    Writing writing = {.path = g_strdup(kept->file->path), .backup = g_new(Backup, 1)};
    *writing.backup = (Backup){
        .case_path = entry->origin->path == NULL ? NULL : g_strdup(entry->origin->key),
        .number = entry->number,
        .name = g_strdup(entry->name),
    };
    scenario_copy(&writing.backup->scenario, &document->loaded.scenario);
    if (entry->origin->path != NULL && document->saved.puzzle != NULL) {
        scenario_copy(&writing.base, &document->saved);
    }
    g_array_append_val(job->writings, writing);
}

/* A backup goes once its edits are saved, undone or deliberately given up. */
static void remove_needless(Cases *cases)
{
    Recovery *recovery = &cases->recovery;
    for (guint i = recovery->kept->len; i-- > 0;) {
        const Kept kept = g_array_index(recovery->kept, Kept, i);
        const Entry *entry = library_find(&cases->library, kept.entry_id);
        if (recovery->is_given_up || entry == NULL || !document_is_unsaved(entry->document)) {
            backup_file_remove(kept.file);
            g_array_remove_index_fast(recovery->kept, i);
        }
    }
}

static void update_backups(Cases *cases)
{
    static const TaskKind kind = {.work = write_backups, .finish = finish_backups};
    Recovery *recovery = &cases->recovery;
    recovery->is_behind = false;
    recovery->waited = 0;
    remove_needless(cases);
    g_autoptr(GPtrArray) unsaved = library_unsaved(&cases->library);
    if (recovery->folder == NULL || recovery->is_given_up || unsaved->len == 0) {
        return;
    }
    BackupJob *job = g_new(BackupJob, 1);
    *job = (BackupJob){.writings = g_array_new(FALSE, FALSE, sizeof(Writing)), .cases = cases};
    for (guint i = 0; i < unsaved->len; i++) {
        plan_writing(recovery, job, unsaved->pdata[i]);
    }
    task_start(cases->view, TASK_BACKUP, &kind, job);
}

void recovery_note_change(Recovery *recovery)
{
    recovery->is_behind = recovery->folder != NULL;
}

double recovery_patience(const Cases *cases)
{
    const Recovery *recovery = &cases->recovery;
    return recovery->is_behind && !task_is_running(cases->view, TASK_BACKUP)
               ? fmax(0, backup_seconds - recovery->waited)
               : INFINITY;
}

void recovery_pass_time(Cases *cases, double seconds)
{
    cases->recovery.waited += cases->recovery.is_behind ? seconds : 0;
    if (recovery_patience(cases) == 0) {
        update_backups(cases);
    }
}

void recovery_give_up(Cases *cases)
{
    task_wait(cases->view, TASK_BACKUP);
    cases->recovery.is_given_up = true;
    remove_needless(cases);
}

void recovery_catch_up(Cases *cases)
{
    task_wait(cases->view, TASK_BACKUP);
    update_backups(cases);
    task_wait(cases->view, TASK_BACKUP);
}

void recovery_finish(Cases *cases)
{
    Recovery *recovery = &cases->recovery;
    recovery_catch_up(cases);
    for (guint i = 0; i < recovery->kept->len; i++) {
        backup_file_release(g_array_index(recovery->kept, Kept, i).file);
    }
    g_array_unref(recovery->kept);
    g_free(recovery->folder);
}

/* The entry's document has the backup's edits now, so this window looks after its file. */
static void adopt(Cases *cases, Entry *entry, Backup *backup)
{
    entry_rate(entry, &entry->document->loaded);
    keep(&cases->recovery,
         (Kept){entry->id, entry->document->changes, g_steal_pointer(&backup->file)});
}

bool recovery_restore(Cases *cases, Entry *entry, OriginCase *found, Backup *backup)
{
    if (scenario_equal(&backup->scenario, &found->loaded.scenario)) {
        backup_file_remove(g_steal_pointer(&backup->file)); /* it was saved at the last moment */
        return false;
    }
    g_autofree char *base = backup_checksum(&found->loaded.scenario);
    entry->document = document_new(found);
    if (strcmp(base, backup->base) != 0) {
        entry->document->file = (FileInfo){0}; /* so saving asks first */
    }
    document_edit(entry->document, &backup->scenario, false);
    backup->scenario = (Scenario){0};
    adopt(cases, entry, backup);
    return true;
}

Entry *recovery_list(Cases *cases, Backup *backup)
{
    /* The text is never read, since the entry keeps its document. It only tells it from others. */
    Origin *origin =
        origin_of_text(backup->file->path, "Recovered", backup->name, &cases->plain_options);
    OriginCase found = {.loaded = {.number = 1, .is_only = true, .scenario = backup->scenario}};
    backup->scenario = (Scenario){0};
    Document *document = document_new_unsaved(&found);
    Entry *entry = library_add(&cases->library, origin, &(OriginCase){.loaded = document->loaded});
    origin_release(origin);
    entry->document = document;
    adopt(cases, entry, backup);
    return entry;
}
