/* serpentine analyze: the odds of each case's board. */
#include "analyze.h"

#include "serpentine/load/files.h"
#include "source.h"
#include "subcommands.h"

/* Notes on how the text was read point into it. Those without a place come from playing the file's
 * throws, which the odds ignore. */
static void print_reading_notes(const Source *source, const Case *loaded, Console *console)
{
    for (size_t i = 0; i < loaded->notes.count; i++) {
        const Diagnostic *note = &loaded->notes.items[i];
        if (note->line > 0) {
            console_note(console, source_label(source, note), note);
        }
    }
}

static void print_odds(const Source *source, const Scenario *scenario, bool json, Console *console)
{
    Odds odds;
    odds_init(&odds, scenario, NULL);
    if (json) {
        analyze_add_json(&odds, scenario, &console->out);
    } else {
        analyze_add_text(&odds, scenario, buffer_text(&source->name), console->colour,
                         &console->out);
    }
    console_send(console);
    odds_free(&odds);
}

ExitCode analyze_execute(const Invocation *invocation, Console *console)
{
    Source source;
    source_open(&source, invocation->paths[0], reader_open_file, invocation, console);
    ExitCode code = EXIT_DONE;
    const char *gap = "";
    Case loaded;
    while (console->failure == 0 && source_next(&source, &loaded)) {
        print_reading_notes(&source, &loaded, console);
        if (case_is_playable(&loaded) && odds_can_analyse(&loaded.scenario, &loaded.error)) {
            buffer_add(&console->out, gap);
            print_odds(&source, &loaded.scenario, invocation->json, console);
            gap = invocation->json ? "" : "\n";
        } else {
            console_error(console, source_label(&source, &loaded.error), &loaded.error);
            code = EXIT_BAD;
        }
        case_free(&loaded);
    }
    source_close(&source);
    return code;
}
