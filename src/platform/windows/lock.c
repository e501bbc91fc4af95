/* The lock is the file itself, open and shared with nobody. */
#include "serpentine/platform/lock.h"

#include "win32.h"

#include <errno.h>

struct FileLock {
    HANDLE file;
};

FileLock *file_lock_try(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        errno = last_errno();
        return NULL;
    }
    FileLock *lock = g_new(FileLock, 1);
    lock->file = file;
    return lock;
}

void file_lock_release(FileLock *lock)
{
    CloseHandle(lock->file);
    g_free(lock);
}
