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
} CaseStream;

typedef Reader *ReaderOpener(const char *path, const LoadOptions *options);

void case_stream_open(CaseStream *stream, const char *path, ReaderOpener *open_reader,
                      const Invocation *invocation, Console *console);
void case_stream_close(CaseStream *stream);

/* The caller frees the case. There is always a first: a pick past the end is a refused case. */
bool case_stream_next(CaseStream *stream, Case *loaded);

/* What a message about the latest case opens with. */
const char *case_stream_label(const CaseStream *stream, const Diagnostic *diagnostic);

void case_stream_print_notes(const CaseStream *stream, const Case *loaded, Console *console);
