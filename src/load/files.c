/* Reading a scenario file and the answer file that goes with it. */
#include "serpentine/load/files.h"

#include "serpentine/core/memory.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024 };

bool refuse_file_size(Diagnostic *error)
{
    return diagnose(error, NOWHERE, "this is too large; the limit is %d MiB a file", MAX_FILE_MIB);
}

static bool refuse_errno(Diagnostic *error)
{
    if (errno == EISDIR) {
        diagnose(error, NOWHERE, "this is a folder, not a scenario file");
        return diagnostic_hint(error, "'serpentine verify' checks a folder of cases");
    }
    return diagnose(error, NOWHERE, "cannot read this file: %s", strerror(errno));
}

bool file_read_descriptor(int descriptor, Buffer *bytes, Diagnostic *error)
{
    struct stat status;
    const bool is_sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (is_sized && status.st_size > MAX_FILE_BYTES) {
        return refuse_file_size(error);
    }
    /* Asking for one byte more than a file has shows its end without a second call. */
    size_t wanted = is_sized ? (size_t)status.st_size + 1 : READ_CHUNK;
    while (bytes->length <= MAX_FILE_BYTES) {
        const ssize_t got = read(descriptor, buffer_reserve(bytes, wanted), wanted);
        if (got < 0 && errno != EINTR) {
            return refuse_errno(error);
        }
        buffer_set_length(bytes, bytes->length + (got < 0 ? 0 : (size_t)got));
        if (got == 0 || (is_sized && got > 0 && bytes->length == (size_t)status.st_size)) {
            return true;
        }
        wanted = READ_CHUNK;
    }
    return refuse_file_size(error);
}

bool file_read(const char *path, Buffer *bytes, Diagnostic *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return refuse_errno(error);
    }
    const bool ok = file_read_descriptor(descriptor, bytes, error);
    close(descriptor);
    return ok;
}

Reader *reader_open_file(const char *path, const LoadOptions *options)
{
    Buffer bytes = {0};
    Diagnostic error;
    const bool ok = strcmp(path, "-") == 0 ? file_read_descriptor(STDIN_FILENO, &bytes, &error)
                                           : file_read(path, &bytes, &error);
    Reader *reader = ok ? reader_open(&bytes, options) : reader_open_failed(&error);
    buffer_free(&bytes);
    return reader;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL || dot == name ? name + strlen(name) : dot;
}

/* Opens without waiting, because the name might turn out to be a pipe. */
static bool try_answers(Reader *reader, const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    Buffer bytes = {0};
    Diagnostic error;
    const bool ok = file_read_descriptor(descriptor, &bytes, &error);
    close(descriptor);
    if (ok) {
        reader_set_answers(reader, &bytes);
    }
    buffer_free(&bytes);
    return ok;
}

/* Adds `text`, with "input" at its start changed to "output" in the same letter case. */
static bool add_as_output(Buffer *out, const char *text, size_t length)
{
    static const char *const spellings[][2] = {
        {"input", "output"}, {"Input", "Output"}, {"INPUT", "OUTPUT"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const size_t word = strlen(spellings[i][0]);
        if (length >= word && strncmp(text, spellings[i][0], word) == 0) {
            buffer_add(out, spellings[i][1]);
            buffer_add_bytes(out, text + word, length - word);
            return true;
        }
    }
    buffer_add_bytes(out, text, length);
    return false;
}

/* input/input00.txt goes with output/output00.txt, or with output00.txt beside it. */
static bool try_output_twin(Reader *reader, const char *path)
{
    const char *name = path_name(path);
    const char *folder = name == path ? name : name - 1;
    while (folder > path && folder[-1] != '/') {
        folder--;
    }
    Buffer twin = {0};
    buffer_add_bytes(&twin, path, (size_t)(folder - path));
    const bool folder_differs = add_as_output(&twin, folder, (size_t)(name - folder));
    const bool name_differs = add_as_output(&twin, name, strlen(name));
    bool found = (folder_differs || name_differs) && try_answers(reader, twin.data);

    const char *const beside[] = {"", "../output/"};
    for (size_t i = 0; !found && name_differs && i < COUNT_OF(beside); i++) {
        buffer_set_length(&twin, 0);
        buffer_printf(&twin, "%.*s%s", (int)(name - path), path, beside[i]);
        add_as_output(&twin, name, strlen(name));
        found = try_answers(reader, twin.data);
    }
    buffer_free(&twin);
    return found;
}

Reader *reader_open_with_answers(const char *path, const LoadOptions *options)
{
    static const char *const extensions[] = {".out", ".ans", ".OUT", ".ANS", ".Out", ".Ans"};

    Reader *reader = reader_open_file(path, options);
    bool done = strcmp(path, "-") == 0;
    Buffer sibling = {0};
    for (size_t i = 0; !done && i < COUNT_OF(extensions); i++) {
        buffer_set_length(&sibling, 0);
        buffer_add_bytes(&sibling, path, (size_t)(path_extension(path) - path));
        buffer_add(&sibling, extensions[i]);
        done = strcmp(sibling.data, path) != 0 && try_answers(reader, sibling.data);
    }
    if (!done) {
        try_output_twin(reader, path);
    }
    buffer_free(&sibling);
    return reader;
}
