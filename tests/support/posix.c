#include "support/posix.h"

#include "support/testing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

void make_link(const Path *folder, const char *name, const char *target)
{
    assert_int_equal(symlink(target, folder_path(folder, name).text), 0);
}

void make_pipe(const Path *path)
{
    assert_int_equal(mkfifo(path->text, S_IRWXU), 0);
}

void limit_file_size(bool is_limited)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = is_limited ? 4 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}
