/* A lock between processes, which the system lets go of however its holder ends. */
#pragma once

typedef struct FileLock FileLock;

/* Makes the file if need be. NULL if it is held already, by this process or another, or if it
 * cannot be made. */
FileLock *file_lock_try(const char *path);

/* Also removes the file. */
void file_lock_release(FileLock *lock);
