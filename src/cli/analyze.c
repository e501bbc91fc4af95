/* serpentine analyze: the odds of each case's board. */
#include "analyze.h"

#include "case_stream.h"
#include "serpentine/load/files.h"
#include "subcommands.h"

/* Notes on how the text was read point into it. Those without a place come from playing the file's
 * throws, which the odds ignore. */
static void print_reading_notes(const CaseStream *stream, const Case *loaded, Console *console)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        const Diagnostic *note = &loaded->notes.items[i];
        if (note->line > 0) {
            console_note(console, case_stream_label(stream, note), note);
        }
    }
}

static void print_odds(const CaseStream *stream, const Scenario *scenario, bool json,
                       Console *console)
{
    Odds odds;
    odds_init(&odds, scenario, NULL);
    if (json) {
        analyze_add_json(&odds, scenario, &console->out);
    } else {
        analyze_add_text(&odds, scenario, buffer_text(&stream->name), console->colour,
                         &console->out);
    }
    console_send(console);
    odds_free(&odds);
}

ExitCode analyze_execute(const Invocation *invocation, Console *console)
{
    CaseStream stream;
    case_stream_open(&stream, invocation->paths[0], reader_open_file, invocation, console);
    ExitCode code = EXIT_DONE;
    const char *gap = "";
    Case loaded;
    while (console->failure == 0 && case_stream_next(&stream, &loaded)) {
        print_reading_notes(&stream, &loaded, console);
        if (case_is_playable(&loaded) && odds_can_analyse(&loaded.scenario, &loaded.error)) {
            buffer_add(&console->out, gap);
            print_odds(&stream, &loaded.scenario, invocation->json, console);
            gap = invocation->json ? "" : "\n";
        } else {
            console_error(console, case_stream_label(&stream, &loaded.error), &loaded.error);
            code = EXIT_BAD;
        }
        case_free(&loaded);
    }
    case_stream_close(&stream);
    return code;
}
