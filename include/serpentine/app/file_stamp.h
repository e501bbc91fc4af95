/* Enough about a file to tell that it has changed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zero for a missing file, or for no path. */
typedef struct {
    uint64_t inode;
    int64_t size;
    int64_t modified;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equal(FileStamp a, FileStamp b);

/* The stamp of the .out beside a scenario's file. */
FileStamp answer_file_stamp(const char *path);
