#include "support/posix.h"

#include "support/testing.h"

void make_link(const Path *folder, const char *name, const char *target)
{
    (void)folder;
    (void)name;
    (void)target;
    skip_on_windows("symbolic links");
}

void make_pipe(const Path *path)
{
    (void)path;
    skip_on_windows("a pipe within a folder");
}

void limit_file_size(bool is_limited)
{
    (void)is_limited;
    skip_on_windows("a limit on the size of files");
}
