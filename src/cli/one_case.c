#include "serpentine/cli/one_case.h"

#include "case_stream.h"
#include "interrupt.h"
#include "serpentine/load/files.h"

/* Returns whether the case is playable. */
static bool read_case(const Invocation *invocation, Case *loaded, Console *console)
{
    CaseStream stream;
    case_stream_open(&stream, invocation->paths[0], reader_open_file, invocation, console);
    case_stream_next(&stream, loaded);
    if (!loaded->is_only && invocation->case_number == 0) {
        Diagnostic note;
        diagnose(&note, NOWHERE, "this holds several cases, so the first is taken");
        diagnostic_hint(&note, "--case N picks another");
        console_note(console, stream.file, &note);
    }
    case_stream_print_notes(&stream, loaded, console);
    if (loaded->status != CASE_SOLVED) {
        (case_is_playable(loaded) ? console_note : console_error)(
            console, case_stream_label(&stream, &loaded->error), &loaded->error);
    }
    case_stream_close(&stream);
    return case_is_playable(loaded);
}

ExitCode one_case_run(const Invocation *invocation, CaseWork *work, const void *context)
{
    Console console;
    console_init(&console);
    Case loaded;
    ExitCode code = EXIT_BAD;
    if (read_case(invocation, &loaded, &console)) {
        code = work(context, &loaded, interrupt_watch(), &console.out);
    }
    case_free(&loaded);
    const bool is_printed = console_close(&console);
    interrupt_release();
    return is_printed ? code : EXIT_SYSTEM;
}
