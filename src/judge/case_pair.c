#include "serpentine/judge/case_pair.h"

#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_MODE = 0666 };

void case_pair_init(CasePair *pair, const Scenario *scenario, bool with_settings)
{
    *pair = (CasePair){0};
    if (with_settings) {
        scenario_format_file(scenario, &pair->input);
    } else {
        scenario->puzzle->format(scenario, &pair->input);
    }
    Solution solution = solution_of(scenario);
    if (solution.answer != NULL) {
        buffer_printf(&pair->answer, "%s\n", solution.answer);
    }
    solution_free(&solution);
}

void case_pair_free(CasePair *pair)
{
    buffer_free(&pair->input);
    buffer_free(&pair->answer);
}

/* Only a regular file is read, since a pipe of that name would never end. */
static bool holds(const char *path, const Buffer *content)
{
    struct stat status;
    Buffer bytes = {0};
    Diagnostic error;
    const bool is_same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                         file_read(path, &bytes, &error) && bytes.length == content->length &&
                         memcmp(buffer_text(&bytes), buffer_text(content), bytes.length) == 0;
    buffer_free(&bytes);
    return is_same;
}

static bool is_in_the_way(const char *stem, const char *extension, const Buffer *content)
{
    Buffer path = {0};
    buffer_printf(&path, "%s%s", stem, extension);
    struct stat status;
    const bool is_other = lstat(path.data, &status) == 0 && !holds(path.data, content);
    buffer_free(&path);
    return is_other;
}

const char *case_pair_obstacle(const CasePair *pair, const char *stem)
{
    if (is_in_the_way(stem, ".in", &pair->input)) {
        return ".in";
    }
    return is_in_the_way(stem, ".out", &pair->answer) ? ".out" : NULL;
}

/* Returns 0 or an errno. Half a file is worse than none, so it is removed. */
static int create(const char *path, const Buffer *content)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        const int failure = errno;
        return failure == EEXIST && holds(path, content) ? 0 : failure;
    }
    int failure = file_write_descriptor(descriptor, content->data, content->length);
    if (close(descriptor) != 0 && failure == 0) {
        failure = errno;
    }
    if (failure != 0) {
        unlink(path);
    }
    return failure;
}

static bool write_new(const char *stem, const char *extension, const Buffer *content,
                      Diagnostic *error)
{
    Buffer path = {0};
    buffer_printf(&path, "%s%s", stem, extension);
    const int failure = create(path.data, content);
    if (failure != 0) {
        const char *name = path_name(path.data);
        diagnose(error, NOWHERE, "cannot write %s in this folder: %s",
                 quoted(name, strlen(name)).text, strerror(failure));
    }
    buffer_free(&path);
    return failure == 0;
}

bool case_pair_write(const CasePair *pair, const char *stem, Diagnostic *error)
{
    return write_new(stem, ".in", &pair->input, error) &&
           write_new(stem, ".out", &pair->answer, error);
}

char *failure_save(const Scenario *scenario, const char *folder, Diagnostic *error)
{
    if (!folder_make(folder, error)) {
        return NULL;
    }
    CasePair pair;
    case_pair_init(&pair, scenario, true);
    Buffer path = {0};
    size_t number = 1;
    do {
        buffer_set_length(&path, 0);
        path_add_folder(&path, folder);
        buffer_printf(&path, "%s-%zu", scenario->puzzle->id, number++);
    } while (case_pair_obstacle(&pair, path.data) != NULL);

    const bool is_saved = case_pair_write(&pair, path.data, error);
    case_pair_free(&pair);
    buffer_add(&path, ".in");
    if (!is_saved) {
        buffer_free(&path);
        return NULL;
    }
    return buffer_take(&path);
}
