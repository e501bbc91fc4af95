#include "serpentine/platform/files.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NANOSECONDS = 1000000000 };

static FileKind kind_of(mode_t mode)
{
    if (S_ISREG(mode)) {
        return FILE_REGULAR;
    }
    return S_ISDIR(mode) ? FILE_FOLDER : FILE_SPECIAL;
}

static FileInfo info_of(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec modified = status->st_mtimespec;
#else
    const struct timespec modified = status->st_mtim;
#endif
    return (FileInfo){
        .kind = kind_of(status->st_mode),
        .volume = (uint64_t)status->st_dev,
        .number = (uint64_t)status->st_ino,
        .size = status->st_size,
        /* Unsigned, so that a date centuries away wraps round instead of overflowing. */
        .modified = (int64_t)((uint64_t)modified.tv_sec * NANOSECONDS + (uint64_t)modified.tv_nsec),
        .permissions = (int)(status->st_mode & PERMISSION_BITS),
    };
}

FileInfo file_info(const char *path)
{
    struct stat status;
    return path != NULL && stat(path, &status) == 0 ? info_of(&status) : (FileInfo){0};
}

FileInfo file_info_of_stream(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? info_of(&status) : (FileInfo){0};
}

FILE *file_open_to_read(const char *path)
{
    return fopen(path, "rbe");
}

bool file_create_new(const char *path)
{
    FILE *file = fopen(path, "wxe");
    return file != NULL && fclose(file) == 0;
}

bool file_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool file_is_own_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
}

char *file_real_path(const char *path)
{
    return realpath(path, NULL);
}

/* g_get_user_state_dir would need GLib 2.72. */
char *file_state_folder(void)
{
    const char *state = g_getenv("XDG_STATE_HOME");
    return state != NULL && g_path_is_absolute(state)
               ? g_strdup(state)
               : g_build_filename(g_get_home_dir(), ".local", "state", NULL);
}
