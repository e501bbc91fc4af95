/* With the future hidden, each step is put to the class as a question before it is played. */
#include "play/play.h"

#include <float.h>

static const Step *asked_step(const Player *player)
{
    return &cases_trace(player->cases)->steps[player->prediction.step - 1];
}

/* From the question until another step is shown. */
static bool is_current(const Player *player)
{
    const Prediction *prediction = &player->prediction;
    return prediction->step > 0 && prediction->edition == player->cases->edition &&
           player->view->hides_future &&
           playhead_step(player->playback.head) == prediction->step - prediction->is_open;
}

bool predict_is_asking(const Player *player)
{
    return is_current(player) && player->prediction.is_open;
}

/* Returns whether there is a step to ask about. */
static bool ask(Player *player)
{
    const size_t shown = playhead_step(player->playback.head);
    const bool is_editing = player->view->panel == PANEL_EDIT && !player->view->is_presenting;
    if (!player->view->hides_future || is_editing || shown >= cases_trace(player->cases)->count) {
        return false;
    }
    play_pause(player);
    player->prediction =
        (Prediction){.step = shown + 1, .edition = player->cases->edition, .is_open = true};
    return true;
}

bool predict_intercepts(Player *player, int direction)
{
    if (!predict_is_asking(player)) {
        player->prediction = (Prediction){0};
        return direction > 0 && ask(player);
    }
    player->prediction.is_open = false;
    return direction < 0;
}

static bool is_reached_first(const Player *player, Cell cell)
{
    const Events events = trace_events(cases_trace(player->cases), player->prediction.step);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_LABEL && events.items[i].cell == cell) {
            return true;
        }
    }
    return false;
}

static bool is_right(const Player *player, Cell cell)
{
    const Step *step = asked_step(player);
    switch (step->motion) {
    case MOTION_SEARCH:
        return is_reached_first(player, cell);
    case MOTION_CRAWL: /* a head that is blocked may be put where it stops, or on what stops it */
        return cell == step->to || cell == step->landed;
    default: /* the goal stands for every place beyond it */
        return step->outcome != OUTCOME_LOOP &&
               cell == MIN(step->to, cases_scenario(player->cases)->board.last);
    }
}

void predict_guess(Player *player, Cell cell)
{
    Prediction *prediction = &player->prediction;
    if (predict_is_asking(player) && cell != NO_CELL) {
        prediction->guesses[prediction->guess_count++ % MOST_GUESSES] = cell;
    }
}

static Story question_of(const Player *player)
{
    const Scenario *scenario = cases_scenario(player->cases);
    const Step *step = asked_step(player);
    Story story = {0};
    if (step->motion == MOTION_SEARCH) {
        format_into(story.action, sizeof story.action, "Cell %s tries its throws.",
                    scenario_cell_name(scenario, step->from).text);
        story_add_result(&story, "Which cells join the queue, if any?");
    } else if (step->motion == MOTION_THROW) {
        const char letter[] = {pawn_letter(step->pawn), '\0'};
        format_into(story.action, sizeof story.action, "%s throws %c.",
                    scenario->pawn_count > 1 ? letter : "The pawn", step->move);
        story_add_result(&story, "Where does it come to rest?");
    } else {
        const char symbol[] = {' ', step->move, '\0'};
        format_into(story.action, sizeof story.action, "%s has %s %s%s.",
                    step_counter(cases_trace(player->cases), player->prediction.step, true).text,
                    step->move == NO_MOVE ? "no" : "the", scenario->puzzle->moves.noun,
                    step->move == NO_MOVE ? "" : symbol);
        story_add_result(&story, "Where does the head go?");
    }
    return story;
}

Story play_story(const Player *player)
{
    if (!predict_is_asking(player)) {
        return story_at(cases_trace(player->cases), player->playback.head);
    }
    const Prediction *prediction = &player->prediction;
    Story story = question_of(player);
    Phrase verdict = {"Click a cell to guess."};
    if (prediction->guess_count > 0) {
        const Cell guess = prediction->guesses[(prediction->guess_count - 1) % MOST_GUESSES];
        format_into(verdict.text, sizeof verdict.text, "%s is %s.",
                    scenario_cell_name(cases_scenario(player->cases), guess).text,
                    is_right(player, guess) ? "right" : "wrong");
    }
    /* A caption would have to shrink for a third line. */
    g_strlcat(story.result, player->view->is_presenting ? " " : "\n", sizeof story.result);
    g_strlcat(story.result, verdict.text, sizeof story.result);
    return story;
}

Moment play_moment(const Player *player)
{
    Moment moment = moment_at(cases_trace(player->cases), player->playback.head);
    if (predict_is_asking(player)) {
        const Step *step = asked_step(player);
        moment.die = step->motion == MOTION_THROW ? move_pips(step->move) : 0;

        /* What the step before has lit up would be taken for a hint. */
        moment.focus = 0;
        moment.hops_walked = 0;
        moment.jump_count = 0;

        /* A search has just begun its step: the cell is off the queue, and no throw is tried. */
        const bool searches = step->motion == MOTION_SEARCH;
        moment.search = (Probing){.cell = searches ? step->from : NO_CELL, .taken = 1};
        moment.playhead.seconds = searches ? DBL_MIN : 0;
    }
    return moment;
}

/* Each sits on its cell's corner, clear of a pawn and of the number. */
void guesses_build(Ui *ui, const Player *player, Rect board)
{
    const Prediction *prediction = &player->prediction;
    const double size = clamp(player->camera.now.zoom * 0.5, 18, 44);
    for (size_t i = 0; is_current(player) && i < MIN(prediction->guess_count, MOST_GUESSES); i++) {
        const Cell cell = prediction->guesses[i];
        const Point place = place_of_cell(&cases_scenario(player->cases)->board, cell);
        const Point centre =
            camera_to_screen(&player->camera, (Point){place.x + 0.22, place.y - 0.22});
        if (rect_contains(rect_inset(board, size / 2, size / 2), centre)) {
            const bool right = is_right(player, cell);
            ui_card(ui, rect_around(centre, size, size), right ? INK_GOOD : INK_BAD, INK_WHITE,
                    size);
            ui_icon(ui, centre, size * 0.75, right ? ICON_CHECK : ICON_CROSS, INK_ON_ACCENT);
        }
    }
}
