#include "cases/origin.h"

#include "serpentine/core/embedded.h"
#include "serpentine/core/words.h"
#include "serpentine/load/files.h"

#include <string.h>

/* A missing file has only the path that it was asked for by. */
static char *real_path(const char *path)
{
    char *real = file_real_path(path);
    return real != NULL ? real : g_canonicalize_filename(path, NULL);
}

Origin *origin_of_file(const char *path, const char *folder, const LoadOptions *options)
{
    g_autofree char *file_name = g_path_get_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *real_folder = real_path(folder == NULL ? parent : folder);
    const bool is_within = folder != NULL && strlen(path) > strlen(folder);
    const char *name = is_within ? path + strlen(folder) : file_name;
    Origin *origin = g_new(Origin, 1);
    *origin = (Origin){
        .path = g_strdup(path),
        .key = real_path(path),
        .name = g_strdup(name + (is_within && G_IS_DIR_SEPARATOR(*name))),
        .file_name = utf8_visible_copy(file_name),
        .group = g_strconcat(real_folder, G_DIR_SEPARATOR_S, NULL),
        .options = options,
        .users = 1,
    };
    return origin;
}

Origin *origin_of_text(const char *text, const char *group, const char *name,
                       const LoadOptions *options)
{
    Origin *origin = g_new(Origin, 1);
    *origin = (Origin){
        .text = g_strdup(text),
        .key = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1),
        .name = g_strdup(name),
        .group = g_strdup(group),
        .options = options,
        .users = 1,
    };
    return origin;
}

GPtrArray *origin_examples(const LoadOptions *options)
{
    GPtrArray *examples = g_ptr_array_new_with_free_func((GDestroyNotify)origin_release);
    for (size_t p = 0; p < options->registry->count; p++) {
        const char *id = options->registry->puzzles[p]->id;
        g_autofree char *pattern = g_strconcat(id, "/*.in", NULL);
        for (size_t i = 0; i < embedded_scenarios.count; i++) {
            const EmbeddedFile *file = &embedded_scenarios.files[i];
            if (g_pattern_match_simple(pattern, file->name)) {
                Origin *origin =
                    origin_of_text((const char *)file->bytes,
                                   options->registry->puzzles[p]->about.name, file->name, options);
                g_free(origin->key); /* a pasted copy does not replace it */
                origin->key = g_strdup(file->name);
                origin->is_example = true;
                g_ptr_array_add(examples, origin);
            }
        }
    }
    return examples;
}

Origin *origin_share(Origin *origin)
{
    origin->users++;
    return origin;
}

void origin_release(Origin *origin)
{
    if (--origin->users > 0) {
        return;
    }
    g_free(origin->path);
    g_free(origin->text);
    g_free(origin->key);
    g_free(origin->name);
    g_free(origin->file_name);
    g_free(origin->group);
    g_free(origin);
}

void origin_case_free(OriginCase *found)
{
    case_free(&found->loaded);
}

size_t length_without_extension(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *dot = strrchr(name, '.');
    return strlen(path) - (dot == NULL || dot == name ? 0 : strlen(dot));
}

static char *usual_answer_path(const char *path)
{
    return g_strdup_printf("%.*s.out", (int)length_without_extension(path), path);
}

char *answer_path_beside(const char *path)
{
    char *found = answer_file_path(path);
    return found != NULL ? found : usual_answer_path(path);
}

static Reader *open_text(const Origin *origin)
{
    Reader *reader = reader_open_string(origin->text, origin->options);
    if (!origin->is_example) {
        return reader;
    }
    g_autofree char *name = usual_answer_path(origin->name);
    const EmbeddedFile *answer = embedded_find(&embedded_scenarios, name);
    if (answer != NULL) {
        g_autoptr(GString) bytes = g_string_new((const char *)answer->bytes);
        reader_set_answers(reader, bytes);
    }
    return reader;
}

/* A pipe or a device can be read only once, and might never end. */
static Reader *open_file(const Origin *origin, FileKind kind)
{
    if (kind != FILE_SPECIAL && strcmp(origin->path, "-") != 0) {
        return reader_open_with_answers(origin->path, origin->options);
    }
    Diagnostic error;
    diagnostic_set(&error, NOWHERE, "this is a pipe or a device, not a file");
    diagnostic_hint(&error, "save the scenario to a file, or paste it with Ctrl+V");
    return reader_open_failed(&error);
}

/* The file is looked at before it is read, so that a change in between is seen as one later. */
OriginReader origin_open(const Origin *origin)
{
    if (origin->path == NULL) {
        return (OriginReader){.reader = open_text(origin)};
    }
    const FileInfo file = file_info(origin->path);
    g_autofree char *answer_path = answer_path_beside(origin->path);
    const FileInfo answer_file = file_info(answer_path);
    return (OriginReader){open_file(origin, file.kind), file, answer_file};
}

void origin_close(OriginReader *reader)
{
    g_clear_pointer(&reader->reader, reader_close);
}

bool origin_read(OriginReader *reader, size_t number, OriginCase *found)
{
    *found = (OriginCase){.file = reader->file, .answer_file = reader->answer_file};
    while (reader_next(reader->reader, &found->loaded)) {
        if (found->loaded.number >= number) {
            return true;
        }
        case_free(&found->loaded);
    }
    return false;
}

OriginCase origin_load(const Origin *origin, size_t number, Progress *progress)
{
    OriginReader reader = origin_open(origin);
    reader_set_progress(reader.reader, progress);
    OriginCase found;
    if (!origin_read(&reader, number, &found)) {
        found.loaded = (Case){.status = CASE_ABSENT};
        diagnostic_set(&found.loaded.error, NOWHERE, "the file no longer has a case %zu", number);
    }
    origin_close(&reader);
    return found;
}
