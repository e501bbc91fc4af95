#include "serpentine/cli/one_case.h"

#include "interrupt.h"
#include "serpentine/load/files.h"
#include "source.h"

/* Returns whether the case is playable. */
static bool read_case(const Invocation *invocation, Case *loaded, Console *console)
{
    Source source;
    source_open(&source, invocation->paths[0], reader_open_file, invocation, console);
    source_next(&source, loaded);
    if (!loaded->is_only && invocation->case_number == 0) {
        Diagnostic note;
        diagnose(&note, NOWHERE, "this holds several cases, so the first is taken");
        diagnostic_hint(&note, "--case N picks another");
        console_note(console, source.file, &note);
    }
    source_print_notes(&source, loaded, console);
    if (loaded->status != CASE_SOLVED) {
        (case_is_playable(loaded) ? console_note : console_error)(
            console, source_label(&source, &loaded->error), &loaded->error);
    }
    source_close(&source);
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
