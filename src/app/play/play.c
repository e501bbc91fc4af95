/* The commands that move the playhead and the camera. */
#include "play/play.h"

#include <string.h>

static const double zoom_per_press = 1.5;
static const double following_zoom = 44;

void play_pause(Player *player)
{
    Playback *playback = &player->playback;
    playback_seek(playback, cases_trace(player->cases), playhead_step(playback->head));
}

static void play_from_start(Player *player)
{
    playback_seek(&player->playback, cases_trace(player->cases), 0);
    playback_toggle(&player->playback, cases_trace(player->cases));
}

void play_opened_case(Player *player, CaseChange change)
{
    View *view = player->view;
    if (!change.is_reloaded || change.is_resized) {
        player->camera = (Camera){.is_fitted = true};
    }
    player->follows = false;
    view->scrolls[LIST_MOVES] = view->scrolls[LIST_STEPS] = (Scroll){0};
    if (change.is_reloaded) {
        play_pause(player);
    } else if (change.step != NOWHERE) {
        playback_seek(&player->playback, cases_trace(player->cases), change.step);
    } else if (!change.wants_playing &&
               (view->panel == PANEL_EDIT || view->is_presenting || view->shows_odds)) {
        playback_seek(&player->playback, cases_trace(player->cases), 0);
    } else {
        play_from_start(player);
    }
}

bool play_reveals(const Player *player, size_t step)
{
    return !player->view->hides_future || step <= playhead_step(player->playback.head);
}

static void play_seek(Player *player, int64_t step)
{
    player->prediction = (Prediction){0};
    playback_seek(&player->playback, cases_trace(player->cases), (size_t)step);
}

static void play_seek_mark(Player *player, int64_t by)
{
    const Playhead head = player->playback.head;
    const size_t from = by > 0 ? head.done : playhead_step(head);
    play_seek(player, (int64_t)document_find_mark(cases_document(player->cases), from, (int)by));
}

static bool accept_step(void *asker, const char *text, Diagnostic *error)
{
    Player *player = asker;
    int64_t step = 0;
    const size_t length = strlen(text);
    if (strspn(text, "0123456789, ") != length || strpbrk(text, "0123456789") == NULL) {
        return diagnostic_set(error, NOWHERE, "type a whole number");
    }
    for (size_t i = 0; i < length && step <= MAX_MOVES; i++) {
        step = is_digit(text[i]) ? step * 10 + (text[i] - '0') : step;
    }
    play_seek(player, step - step_number(cases_scenario(player->cases), 0));
    return true;
}

static void play_ask_for_step(Player *player)
{
    static const Question for_step = {"Go to step", "Go", accept_step};
    static const Question for_time = {"Go to time", "Go", accept_step};
    const Trace *trace = cases_trace(player->cases);
    const char *clock = trace->scenario->puzzle->moves.clock;
    GString *detail = g_string_new("From 0, the start");
    if (clock != NULL) {
        g_string_printf(detail, "From %s %d", clock, trace->scenario->first_time);
    }
    if (!player->view->hides_future) {
        g_string_append_printf(detail, ", to %s",
                               grouped(step_number(trace->scenario, trace_length(trace))).text);
    }
    dialog_ask(player->view, clock == NULL ? &for_step : &for_time, player,
               g_string_append_c(detail, '.')->str, "");
    g_string_free(detail, TRUE);
}

/* By 0 goes back to normal speed. */
static void play_change_speed(Player *player, int64_t by)
{
    const double speed = by == 0 ? 0 : (double)(player->playback.speed + by);
    player->playback.speed = (int)clamp(speed, SLOWEST_SPEED, FASTEST_SPEED);
}

static void zoom(Player *player, int64_t by)
{
    camera_zoom(&player->camera, rect_centre(player->camera.viewport),
                pow(zoom_per_press, (double)by));
}

static void fit_board(Player *player)
{
    player->follows = false;
    camera_fit(&player->camera);
}

/* With the whole board in view there would be nothing to follow, so it moves in closer. */
static void toggle_follow(Player *player)
{
    Camera *camera = &player->camera;
    player->follows = !player->follows;
    if (player->follows && camera->is_fitted) {
        camera_zoom(camera, rect_centre(camera->viewport),
                    fmax(zoom_per_press, following_zoom / camera->goal.zoom));
    }
}

void play_toggle_presenting(Player *player)
{
    player->view->is_presenting = !player->view->is_presenting;
    fit_board(player);
    if (player->view->is_presenting) {
        play_pause(player);
        view_toast(player->view, "H hides what is to come; Esc leaves");
    }
}

static void toggle_future(Player *player)
{
    player->view->hides_future = !player->view->hides_future;
    player->prediction = (Prediction){0};
    view_toast(player->view, "The answer and the steps to come are %s",
               player->view->hides_future ? "hidden" : "shown");
}

bool play_allows(const Player *player, Command command)
{
    const size_t steps = trace_length(cases_trace(player->cases));
    switch (command) {
    case COMMAND_PLAY:
        return steps > 0;
    case COMMAND_STEP_FORWARD:
    case COMMAND_FRAME_FORWARD:
    case COMMAND_LAST_STEP:
    case COMMAND_NEXT_MARK:
        return player->playback.head.done < steps;
    case COMMAND_STEP_BACK:
        return playhead_step(player->playback.head) > 0 || predict_is_asking(player);
    case COMMAND_FRAME_BACK:
    case COMMAND_PREVIOUS_MARK:
        return playhead_step(player->playback.head) > 0;
    case COMMAND_ARROWS:
        return cases_trace(player->cases)->routes.by_cell != NULL &&
               cases_scenario(player->cases)->link_count <= MOST_DRAWN_LINKS;
    case COMMAND_SHOW_ANSWER:
        return !player->view->hides_future;
    default:
        return true;
    }
}

void play_run(Player *player, Action action)
{
    const Trace *trace = cases_trace(player->cases);
    switch (action.command) {
    case COMMAND_PLAY:
        playback_toggle(&player->playback, trace);
        break;
    case COMMAND_STEP_FORWARD:
    case COMMAND_STEP_BACK:
        if (!predict_intercepts(player, (int)action.value)) {
            playback_step(&player->playback, trace, (int)action.value);
        }
        break;
    case COMMAND_FRAME_FORWARD:
    case COMMAND_FRAME_BACK:
        playback_step_frame(&player->playback, trace, (int)action.value);
        break;
    case COMMAND_FIRST_STEP:
    case COMMAND_LAST_STEP:
    case COMMAND_SEEK:
        play_seek(player, action.value);
        break;
    case COMMAND_NEXT_MARK:
    case COMMAND_PREVIOUS_MARK:
        play_seek_mark(player, action.value);
        break;
    case COMMAND_GO_TO_STEP:
        play_ask_for_step(player);
        break;
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
    case COMMAND_NORMAL_SPEED:
        play_change_speed(player, action.value);
        break;
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
        zoom(player, action.value);
        break;
    case COMMAND_FIT:
        fit_board(player);
        break;
    case COMMAND_FOLLOW:
        toggle_follow(player);
        break;
    case COMMAND_ARROWS:
        player->jumps = jumps_are_plain(trace->scenario, player->jumps) ? JUMPS_DRAWN : JUMPS_PLAIN;
        break;
    case COMMAND_PRESENT:
        play_toggle_presenting(player);
        break;
    case COMMAND_HIDE_FUTURE:
        toggle_future(player);
        break;
    default:
        break;
    }
}
