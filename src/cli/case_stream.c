#include "case_stream.h"

#include <string.h>
#include <unistd.h>

void case_stream_open(CaseStream *stream, const char *path, ReaderOpener *open_reader,
                      const Invocation *invocation, Console *console)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    if (is_stdin && isatty(STDIN_FILENO) == 1) {
        Diagnostic note;
        diagnose(&note, NOWHERE, "waiting for a scenario: type or paste it, then press Ctrl+D");
        console_note(console, NULL, &note);
    }
    *stream = (CaseStream){
        .reader = open_reader(path, &invocation->load),
        .file = is_stdin ? "<stdin>" : path,
        .wanted = invocation->case_number,
    };
}

void case_stream_close(CaseStream *stream)
{
    reader_close(stream->reader);
    buffer_free(&stream->name);
}

static void pick_wanted(CaseStream *stream, Case *loaded)
{
    size_t seen = 0;
    for (; reader_next(stream->reader, loaded); seen++) {
        if (loaded->number == stream->wanted || loaded->status == CASE_ABSENT) {
            return;
        }
        case_free(loaded);
    }
    *loaded = (Case){.status = CASE_REFUSED, .number = stream->wanted, .is_only = true};
    diagnose(&loaded->error, NOWHERE, "there is no case %zu: this holds %s", stream->wanted,
             counted((int64_t)seen, "case").text);
}

bool case_stream_next(CaseStream *stream, Case *loaded)
{
    if (stream->is_over) {
        return false;
    }
    if (stream->wanted != 0) {
        pick_wanted(stream, loaded);
        stream->is_over = true;
    } else if (!reader_next(stream->reader, loaded)) {
        return false;
    }
    buffer_set_length(&stream->name, 0);
    buffer_add(&stream->name, stream->file);
    if (!loaded->is_only) {
        buffer_printf(&stream->name, "#%zu", loaded->number);
    }
    return true;
}

const char *case_stream_label(const CaseStream *stream, const Diagnostic *diagnostic)
{
    return message_label(stream->file, buffer_text(&stream->name), diagnostic);
}

void case_stream_print_notes(const CaseStream *stream, const Case *loaded, Console *console)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        const Diagnostic *note = &loaded->notes.items[i];
        console_note(console, case_stream_label(stream, note), note);
    }
}
