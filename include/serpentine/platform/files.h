/* What GLib cannot say about a file on every system: which one it is, and when it changed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    FILE_MISSING, /* or out of reach */
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_SPECIAL, /* a pipe, a device or a socket */
} FileKind;

/* All zero for a missing file. */
typedef struct {
    FileKind kind;
    uint64_t volume; /* these two tell it from every other file, whatever its names */
    uint64_t number;
    int64_t size;
    int64_t modified; /* in nanoseconds */
    int permissions;  /* as g_chmod takes them */
} FileInfo;

/* Follows symbolic links. A NULL path is a missing file. */
FileInfo file_info(const char *path);
FileInfo file_info_of_stream(FILE *stream);

/* Whether both are one existing file. */
static inline bool file_is_same(FileInfo a, FileInfo b)
{
    return a.kind != FILE_MISSING && a.kind == b.kind && a.volume == b.volume &&
           a.number == b.number;
}

/* Whether they are two files for certain. Windows cannot tell for a pipe, which has no volume. */
static inline bool file_is_other(FileInfo a, FileInfo b)
{
    return a.volume != 0 && b.volume != 0 && !file_is_same(a, b);
}

/* Whether a path has been written, replaced, made or removed between two looks at it. */
static inline bool file_has_changed(FileInfo before, FileInfo after)
{
    return before.kind != after.kind || before.number != after.number ||
           before.size != after.size || before.modified != after.modified;
}

/* Opens a file for reading its bytes, such that no child process inherits it. Sets errno. */
FILE *file_open_to_read(const char *path);

/* Makes an empty file, unless anything has that name. Sets errno. */
bool file_create_new(const char *path);

/* Whether this process may write to an existing file. Sets errno if not. */
bool file_is_writable(const char *path);

/* Whether it is a folder itself, and no link or junction to one, nor another user's. */
bool file_is_own_folder(const char *path);

/* The absolute path of an existing file with every link resolved, or NULL. The caller frees it. */
char *file_real_path(const char *path);

/* Where the user's programs keep what they must not lose between runs. The caller frees it. */
char *file_state_folder(void);
