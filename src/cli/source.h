/* The cases that a subcommand takes from one file: all of them, or the one that --case picks. */
#pragma once

#include "console.h"
#include "serpentine/cli/invocation.h"

typedef struct {
    Reader *reader;
    const char *file; /* its name in messages */
    size_t wanted;    /* 0 for every case */
    bool is_over;
    Buffer name; /* of the latest case: "FILE", or "FILE#2" for one of several */
} Source;

typedef Reader *ReaderOpener(const char *path, const LoadOptions *options);

void source_open(Source *source, const char *path, ReaderOpener *open_reader,
                 const Invocation *invocation, Console *console);
void source_close(Source *source);

/* The caller frees the case. There is always a first: a pick past the end is a refused case. */
bool source_next(Source *source, Case *loaded);

/* What a message about the latest case opens with. */
const char *source_label(const Source *source, const Diagnostic *diagnostic);

void source_print_notes(const Source *source, const Case *loaded, Console *console);
