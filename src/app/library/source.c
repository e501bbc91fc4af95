#include "serpentine/app/source.h"

#include "serpentine/app/embedded.h"
#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Source *source_new(const char *path, const char *text, const char *name, const LoadOptions *options)
{
    Source *source = memory_new(1, sizeof *source);
    *source = (Source){
        .path = memory_copy_string(path),
        .text = memory_copy_string(text),
        .name = memory_copy_string(name),
        .file_name = path == NULL ? NULL : utf8_visible_copy(path_name(path)),
        .options = options,
        .users = 1,
    };
    return source;
}

void source_release(Source *source)
{
    if (--source->users == 0) {
        free(source->path);
        free(source->text);
        free(source->name);
        free(source->file_name);
        free(source);
    }
}

static void give_example_answer(const Source *source, Reader *reader)
{
    Buffer name = {0};
    buffer_printf(&name, "%.*s.out", (int)path_stem_length(source->name), source->name);
    const EmbeddedFile *file = embedded_find(&embedded_scenarios, name.data);
    buffer_free(&name);
    if (file != NULL) {
        Buffer bytes = {0};
        buffer_add_bytes(&bytes, (const char *)file->bytes, file->size);
        reader_set_answers(reader, &bytes);
    }
}

/* A pipe or a device can be read only once, and might never end; the window would hang. */
static bool is_special_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

Reader *source_reader(const Source *source)
{
    if (source->path == NULL) {
        Reader *reader = reader_open_string(source->text, source->options);
        if (source->is_example) {
            give_example_answer(source, reader);
        }
        return reader;
    }
    if (is_special_file(source->path)) {
        Diagnostic error;
        diagnose(&error, NOWHERE, "this is a pipe or a device, not a file");
        diagnostic_hint(&error, "save the scenario to a file, or paste it with Ctrl+V");
        return reader_open_failed(&error);
    }
    return reader_open_with_answers(source->path, source->options);
}

bool reader_find(Reader *reader, size_t number, Case *loaded)
{
    while (reader_next(reader, loaded)) {
        if (loaded->number >= number) {
            return true;
        }
        case_free(loaded);
    }
    return false;
}

int source_compare(const Source *a, const Source *b)
{
    if ((a->path == NULL) != (b->path == NULL) || a->is_example != b->is_example) {
        return 2 * ((a->path == NULL) - (b->path == NULL)) + (a->is_example - b->is_example);
    }
    return a->path == NULL ? strcmp(a->text, b->text) : strcmp(a->path, b->path);
}
