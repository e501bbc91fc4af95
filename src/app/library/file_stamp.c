#include "serpentine/app/file_stamp.h"

#include "serpentine/load/files.h"

#include <sys/stat.h>

FileStamp file_stamp(const char *path)
{
    struct stat status;
    if (path == NULL || stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    return (FileStamp){(uint64_t)status.st_ino, (int64_t)status.st_size,
                       status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

FileStamp answer_file_stamp(const char *path)
{
    Buffer answer = {0};
    if (path != NULL) {
        buffer_printf(&answer, "%.*s.out", (int)path_stem_length(path), path);
    }
    const FileStamp stamp = file_stamp(answer.data);
    buffer_free(&answer);
    return stamp;
}
