/* The commands that move the playhead. */
#include "actions.h"

#include <string.h>

void play_or_pause(App *app)
{
    playback_toggle(&app->playback, app_trace(app));
}

void play_step(App *app, int64_t by)
{
    playback_step(&app->playback, app_trace(app), (int)by);
}

void play_frame(App *app, int64_t by)
{
    playback_step_frame(&app->playback, app_trace(app), (int)by);
}

void play_seek(App *app, int64_t step)
{
    playback_seek(&app->playback, app_trace(app), (size_t)step);
}

void play_seek_mark(App *app, int64_t by)
{
    const Playhead head = app->playback.head;
    const size_t from = by > 0 ? head.done : playhead_step(head);
    play_seek(app, (int64_t)document_find_mark(app_document(app), from, (int)by));
}

static bool accept_step(App *app, const char *text, Diagnostic *error)
{
    int64_t step = 0;
    const size_t length = strlen(text);
    if (strspn(text, "0123456789, ") != length || strpbrk(text, "0123456789") == NULL) {
        return diagnose(error, NOWHERE, "type a whole number");
    }
    for (size_t i = 0; i < length && step <= MAX_MOVES; i++) {
        step = is_digit(text[i]) ? step * 10 + (text[i] - '0') : step;
    }
    play_seek(app, step);
    return true;
}

void play_ask_for_step(App *app)
{
    static const Question question = {"Go to step", "Go", accept_step};
    char detail[MESSAGE_SIZE];
    format_into(detail, sizeof detail, "From 0, the start, to %s.",
                grouped((int64_t)app_trace(app)->count).text);
    sheet_ask(app, &question, app->hides_future ? "Step 0 is the start." : detail, "");
}

/* By 0 goes back to normal speed. */
void play_change_speed(App *app, int64_t by)
{
    const double speed = by == 0 ? 0 : (double)(app->playback.speed + by);
    app->playback.speed = (int)clamp(speed, SLOWEST_SPEED, FASTEST_SPEED);
}

bool play_has_steps(const App *app)
{
    return app_trace(app)->count > 0;
}

bool play_can_go_on(const App *app)
{
    return app->playback.head.done < app_trace(app)->count;
}

bool play_can_go_back(const App *app)
{
    return playhead_step(app->playback.head) > 0;
}
