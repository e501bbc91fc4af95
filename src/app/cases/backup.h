/* One case's unsaved edits, as a file in the user's state folder. docs/dev/formats.md has the
 * format. The window that holds the edits holds the file's lock, so no other window takes or
 * removes it. */
#pragma once

#include "serpentine/core/puzzle.h"
#include "serpentine/platform/lock.h"

/* Where a backup is kept. */
typedef struct {
    char *path;
    FileLock *lock;
} BackupFile;

typedef struct {
    char *case_path; /* the real path of the case's own file, or NULL */
    size_t number;   /* of the case within that */
    char *name;
    char *base; /* the checksum of the scenario that was edited */
    Scenario scenario;
    BackupFile *file; /* of one that is listed; it has a lock once it is claimed */
} Backup;

/* Makes the folder if need be. */
BackupFile *backup_file_new(const char *folder, Diagnostic *error);

/* Leaves the file for a later window; the other removes it. */
void backup_file_release(BackupFile *file);
void backup_file_remove(BackupFile *file);

bool backup_write(const Backup *backup, const char *path, Diagnostic *error);
void backup_free(Backup *backup);

/* The caller frees it. */
char *backup_checksum(const Scenario *scenario);

/* The backups in a folder, with only their first lines read. Damaged ones are set aside and
 * counted. */
GPtrArray *backups_list(const char *folder, size_t *damaged);

/* Locks a listed backup and reads its scenario. False if a running window has it, or it is damaged
 * or of a puzzle that is not known. */
bool backup_claim(Backup *backup, const Registry *registry, size_t *damaged);
