#include "serpentine/load/save.h"

#include "serpentine/core/memory.h"
#include "serpentine/load/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINK_HOPS = 40, MAX_NAME_ATTEMPTS = 100, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

/* The functions here return 0 or an errno, which cleaning up cannot then overwrite. */

int file_write_descriptor(int descriptor, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(descriptor, (const char *)bytes + done, length - done);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        done += written < 0 ? 0 : (size_t)written;
    }
    return 0;
}

static int close_after(int descriptor, int failure)
{
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

static int write_directly(const char *path, const void *bytes, size_t length)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return descriptor < 0
               ? errno
               : close_after(descriptor, file_write_descriptor(descriptor, bytes, length));
}

static size_t folder_length(const char *path)
{
    return (size_t)(path_name(path) - path);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static void follow_links(Buffer *path)
{
    char target[PATH_MAX];
    for (int hop = 0; hop < MAX_LINK_HOPS; hop++) {
        const ssize_t length = readlink(path->data, target, sizeof target);
        if (length <= 0) {
            return;
        }
        buffer_set_length(path, target[0] == '/' ? 0 : folder_length(path->data));
        buffer_add_bytes(path, target, (size_t)length);
    }
}

/* In the same folder, because only there is a rename sure to be one step. */
static int create_beside(const char *path, mode_t mode, Buffer *name)
{
    int descriptor = -1;
    for (int attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
        buffer_set_length(name, 0);
        buffer_add_bytes(name, path, folder_length(path));
        buffer_printf(name, ".serpentine-%ld-%d.tmp", (long)getpid(), attempt);
        descriptor = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST) {
            break;
        }
    }
    return descriptor;
}

static int fill(int descriptor, const struct stat *old, const void *bytes, size_t length)
{
    /* The umask has had its say in the new file's mode, but must have none in an old one's. */
    if (old != NULL && fchmod(descriptor, old->st_mode & PERMISSION_BITS) != 0 && errno != EPERM) {
        return errno;
    }
    const int failure = file_write_descriptor(descriptor, bytes, length);
    return failure == 0 && fsync(descriptor) != 0 ? errno : failure;
}

/* `old` is NULL when there is no file yet. */
static int replace(const char *path, const struct stat *old, const void *bytes, size_t length)
{
    Buffer target = {0};
    Buffer temporary = {0};
    buffer_add(&target, path);
    follow_links(&target);

    const mode_t mode = old == NULL ? NEW_FILE_MODE : old->st_mode & PERMISSION_BITS;
    const int descriptor = create_beside(target.data, mode, &temporary);
    int failure =
        descriptor < 0 ? errno : close_after(descriptor, fill(descriptor, old, bytes, length));
    if (failure == 0 && rename(temporary.data, target.data) != 0) {
        failure = errno;
    }
    if (failure != 0 && descriptor >= 0) {
        unlink(temporary.data);
    }
    buffer_free(&target);
    buffer_free(&temporary);
    return failure;
}

static bool is_open_as(const struct stat *file, int descriptor)
{
    struct stat stream;
    return fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev &&
           stream.st_ino == file->st_ino;
}

static int write_whole(const char *path, const void *bytes, size_t length)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT ? replace(path, NULL, bytes, length) : errno;
    }
    /* /dev/stdout can lead to a regular file, and replacing that would lose what was printed. */
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (is_open_as(&old, stream)) {
            return file_write_descriptor(stream, bytes, length);
        }
    }
    if (!S_ISREG(old.st_mode)) {
        return write_directly(path, bytes, length);
    }
    /* A rename would get round the protection of a read-only file. */
    return access(path, W_OK) == 0 ? replace(path, &old, bytes, length) : errno;
}

bool file_write_whole(const char *path, const void *bytes, size_t length, Diagnostic *error)
{
    const int failure = write_whole(path, bytes, length);
    return failure == 0 ||
           diagnose(error, NOWHERE, "cannot write this file: %s", strerror(failure));
}

bool folder_make(const char *path, Diagnostic *error)
{
    enum { FOLDER_MODE = 0777 };

    /* Whatever goes wrong above the folder goes wrong again, and is reported, at the folder. */
    char *above = memory_copy_string(path);
    for (char *slash = strchr(above, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(above, FOLDER_MODE);
        *slash = '/';
    }
    free(above);

    const int failure = mkdir(path, FOLDER_MODE) == 0 ? 0 : errno;
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           diagnose(error, NOWHERE, "cannot make this folder: %s", strerror(failure));
}
