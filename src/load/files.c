/* Reading a scenario file and the answer file that goes with it. */
#include "serpentine/load/files.h"

#include "lines.h"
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

void path_add_folder(Buffer *path, const char *folder)
{
    buffer_printf(path, "%s%s", folder, *path_name(folder) == '\0' ? "" : "/");
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL || dot == name ? name + strlen(name) : dot;
}

size_t path_stem_length(const char *path)
{
    return (size_t)(path_extension(path) - path);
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

/* How the name of an input, or of its folder, begins, and how that of its output does. */
static const char *const twins[][2] = {
    {"input", "output"}, {"Input", "Output"}, {"INPUT", "OUTPUT"},
    {"in", "out"},       {"In", "Out"},       {"IN", "OUT"},
};

/* Whether a name is this word, perhaps with an 's', a number or an extension after it. */
static bool is_named(const char *name, const char *word)
{
    const size_t length = strlen(word);
    return strncmp(name, word, length) == 0 &&
           !is_letter(name[length + (lower_case(name[length]) == 's' ? 1 : 0)]);
}

/* Adds a name, with "input" at its start changed to "output". Returns whether it was. */
static bool add_as_output(Buffer *out, const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        const size_t word = strlen(twins[i][0]);
        if (word <= length && is_named(name, twins[i][0])) {
            buffer_add(out, twins[i][1]);
            buffer_add_bytes(out, name + word, length - word);
            return true;
        }
    }
    buffer_add_bytes(out, name, length);
    return false;
}

/* Where the name of a path's last folder begins. */
static const char *path_folder(const char *path)
{
    const char *name = path_name(path);
    const char *folder = name == path ? name : name - 1;
    while (folder > path && folder[-1] != '/') {
        folder--;
    }
    return folder;
}

bool path_is_output(const char *path)
{
    const char *name = path_name(path);
    const char *folder = path_folder(path);
    bool is_output = false;
    Buffer inputs = {0};
    for (size_t i = 0; i < COUNT_OF(twins) && !is_output; i++) {
        is_output = is_named(name, twins[i][1]);
        if (!is_output && is_named(folder, twins[i][1])) {
            const char *rest = folder + strlen(twins[i][1]);
            buffer_set_length(&inputs, 0);
            buffer_printf(&inputs, "%.*s%s%.*s", (int)(folder - path), path, twins[i][0],
                          (int)(name - rest), rest);
            is_output = access(inputs.data, F_OK) == 0;
        }
    }
    buffer_free(&inputs);
    return is_output;
}

/* Tries `path` with each extension of an answer file in place of its own. */
static bool try_extensions(Reader *reader, const char *path, const char *input)
{
    static const char *const extensions[] = {".out", ".ans", ".OUT", ".ANS", ".Out", ".Ans"};

    bool found = false;
    Buffer sibling = {0};
    for (size_t i = 0; !found && i < COUNT_OF(extensions); i++) {
        buffer_set_length(&sibling, 0);
        buffer_add_bytes(&sibling, path, path_stem_length(path));
        buffer_add(&sibling, extensions[i]);
        found = strcmp(sibling.data, input) != 0 && try_answers(reader, sibling.data);
    }
    buffer_free(&sibling);
    return found;
}

/* Tries the output's name in `folder`, and the input's own if that folder holds only outputs. */
static bool try_twin(Reader *reader, const char *path, const char *folder, bool is_for_outputs)
{
    const char *name = path_name(path);
    Buffer twin = {0};
    buffer_add(&twin, folder);
    const bool found = (add_as_output(&twin, name, strlen(name)) || is_for_outputs) &&
                       (try_answers(reader, twin.data) || try_extensions(reader, twin.data, path));
    buffer_free(&twin);
    return found;
}

/* input/input00.txt goes with output/output00.txt, or with output00.txt beside it. */
static void try_twins(Reader *reader, const char *path)
{
    const char *name = path_name(path);
    const char *folder = path_folder(path);
    Buffer other = {0};
    buffer_add_bytes(&other, path, (size_t)(folder - path));
    const bool has_twin_folder = add_as_output(&other, folder, (size_t)(name - folder));
    Buffer own = {0};
    buffer_add_bytes(&own, path, (size_t)(name - path));
    if (!(has_twin_folder && try_twin(reader, path, other.data, true)) &&
        !try_twin(reader, path, own.data, false)) {
        /* From inside the folder of inputs, the path does not have its name. */
        buffer_add(&own, "../output/");
        try_twin(reader, path, own.data, false);
    }
    buffer_free(&own);
    buffer_free(&other);
}

/* CASE1.IN goes with case1.out, as it does where file names ignore letter case. */
static bool try_letter_case(Reader *reader, const char *path, char (*change)(char))
{
    Buffer changed = {0};
    buffer_add(&changed, path);
    for (size_t at = (size_t)(path_name(path) - path); at < changed.length; at++) {
        changed.data[at] = change(path[at]);
    }
    const size_t stem = path_stem_length(path);
    const bool found =
        strncmp(changed.data, path, stem) != 0 && try_extensions(reader, changed.data, path);
    buffer_free(&changed);
    return found;
}

Reader *reader_open_with_answers(const char *path, const LoadOptions *options)
{
    Reader *reader = reader_open_file(path, options);
    if (strcmp(path, "-") != 0 && !try_extensions(reader, path, path) &&
        !try_letter_case(reader, path, lower_case) && !try_letter_case(reader, path, upper_case)) {
        try_twins(reader, path);
    }
    return reader;
}
