#include "source.h"

#include <string.h>
#include <unistd.h>

void source_open(Source *source, const char *path, ReaderOpener *open_reader,
                 const Invocation *invocation, Console *console)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    if (is_stdin && isatty(STDIN_FILENO) == 1) {
        Diagnostic note;
        diagnose(&note, NOWHERE, "waiting for a scenario: type or paste it, then press Ctrl+D");
        console_note(console, NULL, &note);
    }
    *source = (Source){
        .reader = open_reader(path, &invocation->load),
        .file = is_stdin ? "<stdin>" : path,
        .wanted = invocation->case_number,
    };
}

void source_close(Source *source)
{
    reader_close(source->reader);
    buffer_free(&source->name);
}

static void pick_wanted(Source *source, Case *loaded)
{
    size_t seen = 0;
    for (; reader_next(source->reader, loaded); seen++) {
        if (loaded->number == source->wanted || loaded->status == CASE_ABSENT) {
            return;
        }
        case_free(loaded);
    }
    *loaded = (Case){.status = CASE_REFUSED, .number = source->wanted, .is_only = true};
    diagnose(&loaded->error, NOWHERE, "there is no case %zu: this holds %s", source->wanted,
             counted((int64_t)seen, "case").text);
}

bool source_next(Source *source, Case *loaded)
{
    if (source->is_over) {
        return false;
    }
    if (source->wanted != 0) {
        pick_wanted(source, loaded);
        source->is_over = true;
    } else if (!reader_next(source->reader, loaded)) {
        return false;
    }
    buffer_set_length(&source->name, 0);
    buffer_add(&source->name, source->file);
    if (!loaded->is_only) {
        buffer_printf(&source->name, "#%zu", loaded->number);
    }
    return true;
}

const char *source_label(const Source *source, const Diagnostic *diagnostic)
{
    return message_label(source->file, buffer_text(&source->name), diagnostic);
}

void source_print_notes(const Source *source, const Case *loaded, Console *console)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        const Diagnostic *note = &loaded->notes.items[i];
        console_note(console, source_label(source, note), note);
    }
}
