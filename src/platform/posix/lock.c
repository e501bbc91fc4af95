#include "serpentine/platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileLock {
    char *path;
    int descriptor;
};

FileLock *file_lock_try(const char *path)
{
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return NULL;
    }

    /* On a file system that has no locks, going without is better than doing nothing. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return NULL;
    }
    FileLock *lock = g_new(FileLock, 1);
    *lock = (FileLock){g_strdup(path), descriptor};
    return lock;
}

void file_lock_release(FileLock *lock)
{
    unlink(lock->path);
    close(lock->descriptor);
    g_free(lock->path);
    g_free(lock);
}
