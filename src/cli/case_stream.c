#include "case_stream.h"

#include "serpentine/platform/files.h"
#include "serpentine/platform/terminal.h"

#include <string.h>

void named_case_free(NamedCase *named)
{
    case_free(&named->loaded);
    g_free(named->name);
}

const char *named_case_label(const NamedCase *named, const Diagnostic *diagnostic)
{
    return message_label(named->file, named->name, diagnostic);
}

void named_case_print_notes(const NamedCase *named, Console *console)
{
    for (size_t i = 0; i < named->loaded.notes.count; i++) {
        const Diagnostic *note = &named->loaded.notes.items[i];
        console_note(console, named_case_label(named, note), note);
    }
}

/* ---- One file ---- */

typedef Reader *ReaderOpener(const char *path, const LoadOptions *options);

static CaseStream open_with(ReaderOpener *open_reader, const char *path,
                            const Invocation *invocation, Console *console)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    if (is_stdin && terminal_is_attached(stdin)) {
        Diagnostic note;
        diagnostic_set(&note, NOWHERE,
                       "waiting for a scenario: type or paste it, then press Ctrl+D");
        console_note(console, NULL, &note);
    }
    return (CaseStream){
        .reader = open_reader(path, &invocation->load),
        .file = is_stdin ? "<stdin>" : path,
        .wanted = invocation->case_number,

    };
}

CaseStream case_stream_open(const char *path, const Invocation *invocation, Console *console)
{
    return open_with(reader_open_file, path, invocation, console);
}

void case_stream_close(CaseStream *stream)
{
    g_clear_pointer(&stream->reader, reader_close);
}

static void pick_wanted(CaseStream *stream, Case *loaded)
{
    size_t seen = 0;
    for (; reader_next(stream->reader, loaded); seen++) {
        if (loaded->number == stream->wanted || loaded->status == CASE_ABSENT ||
            loaded->is_past_limit) {
            return;
        }
        case_free(loaded);
    }
    *loaded = (Case){.status = CASE_REFUSED, .number = stream->wanted, .is_only = true};
    diagnostic_set(&loaded->error, NOWHERE, "there is no case %zu: this holds %s", stream->wanted,
                   counted((int64_t)seen, "case").text);
}

bool case_stream_next(CaseStream *stream, NamedCase *named)
{
    if (stream->reader == NULL || stream->is_over) {
        return false;
    }
    *named = (NamedCase){.file = stream->file};
    if (stream->wanted != 0) {
        pick_wanted(stream, &named->loaded);
        stream->is_over = true;
    } else if (!reader_next(stream->reader, &named->loaded)) {
        return false;
    }
    named->name = named->loaded.is_only
                      ? g_strdup(stream->file)
                      : g_strdup_printf("%s#%zu", stream->file, named->loaded.number);
    return true;
}

NamedCase read_one_case(const char *path, const Invocation *invocation, Console *console)
{
    CaseStream stream = case_stream_open(path, invocation, console);
    NamedCase named = {0};
    case_stream_next(&stream, &named);
    case_stream_close(&stream);
    return named;
}

/* ---- Files and folders ---- */

void case_walk_open(CaseWalk *walk, const Invocation *invocation, Console *console)
{
    *walk = (CaseWalk){
        .invocation = invocation,
        .console = console,
        .path_ends = g_new0(size_t, invocation->path_count),
    };
    for (size_t i = 0; i < invocation->path_count; i++) {
        case_files_add(&walk->files, invocation->paths[i]);
        walk->path_ends[i] = walk->files.count;
    }
    walk->passed_over = walk->files.passed_over;
}

void case_walk_close(CaseWalk *walk)
{
    case_stream_close(&walk->stream);
    case_files_free(&walk->files);
    g_free(walk->path_ends);
}

static bool is_readable(const char *path)
{
    FILE *file = file_open_to_read(path);
    return file != NULL && fclose(file) == 0;
}

/* A text that cannot be read, or that has an answer file, may well be a case gone bad. */
static bool is_unrelated(const CaseWalk *walk, const Case *loaded)
{
    const CaseFile *file = &walk->files.items[walk->opened - 1];
    return file->is_optional && loaded->status == CASE_ABSENT &&
           !reader_has_answers(walk->stream.reader) && is_readable(file->path);
}

static bool next_in_file(CaseWalk *walk, NamedCase *named)
{
    while (case_stream_next(&walk->stream, named)) {
        if (!is_unrelated(walk, &named->loaded)) {
            return true;
        }
        walk->passed_over++;
        named_case_free(named);
    }
    case_stream_close(&walk->stream);
    return false;
}

static bool next_in_path(CaseWalk *walk, NamedCase *named)
{
    while (!next_in_file(walk, named)) {
        if (walk->opened == walk->path_ends[walk->path]) {
            return false;
        }
        walk->stream = open_with(reader_open_with_answers, walk->files.items[walk->opened++].path,
                                 walk->invocation, walk->console);
    }
    return true;
}

bool case_walk_next(CaseWalk *walk, NamedCase *named)
{
    while (walk->path < walk->invocation->path_count) {
        if (next_in_path(walk, named)) {
            walk->path_has_case = true;
            named->file_number = walk->opened;
            return true;
        }
        const char *path = walk->invocation->paths[walk->path++];
        if (!walk->path_has_case) {
            *named = (NamedCase){.is_empty_path = true,
                                 .loaded.status = CASE_ABSENT,
                                 .file = path,
                                 .file_number = walk->opened};
            return true;
        }
        walk->path_has_case = false;
    }
    return false;
}
