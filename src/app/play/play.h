/* Playing the open case: the playhead, the camera, and the parts of the window that follow them. */
#pragma once

#include "cases/cases.h"

enum { MOST_GUESSES = 8 };

typedef struct {
    size_t step;                /* that is asked about, from 1; 0 for none */
    uint64_t edition;           /* of the scenario then */
    bool is_open;               /* the step has not been played yet */
    Cell guesses[MOST_GUESSES]; /* the latest, in a ring */
    size_t guess_count;
} Prediction;

typedef struct {
    View *view;
    const Cases *cases;
    Playback playback;
    Camera camera;
    bool follows; /* the camera keeps whoever moves in view */
    Prediction prediction;
    JumpStyle jumps;
} Player;

/* play.c */
void play_run(Player *player, Action action);
bool play_allows(const Player *player, Command command);

/* Starts afresh on a case that has just been opened. */
void play_opened_case(Player *player, CaseChange change);

/* Rests at the step that is shown. */
void play_pause(Player *player);

void play_toggle_presenting(Player *player);

/* Whether a step, counted from 1, may be shown yet. */
bool play_reveals(const Player *player, size_t step);

/* boards.c */
typedef struct {
    Rect stage;
    double strip; /* on its right, kept free for buttons */
    double scale;
    Rect bounds;    /* of what there is to see, in cells */
    bool has_words; /* the step is told below each board */
    bool is_zoomed;
    const char *ghost_name;

    /* boards_arrange fills these. */
    Rect viewport;      /* of the right game's board */
    Rect room;          /* that it is fitted into */
    double twin_offset; /* as in Scene */
} Boards;

/* A ghost gets a board of its own if both can then be read. */
void boards_arrange(Boards *boards, const Trace *trace);
void boards_aim(const Boards *boards, const Scenario *scenario, Camera *camera);
void boards_build(Ui *ui, const Boards *boards, const Story *story);

/* Points a camera at a board that is to fill `room` with its rulers. */
void frame_board(Camera *camera, const Scenario *scenario, Rect bounds, Rect viewport, Rect room,
                 double scale);

/* predict.c */
bool predict_is_asking(const Player *player);

/* Whether a request for the next or the previous step only asks a question, or takes it back. */
bool predict_intercepts(Player *player, int direction);
void predict_guess(Player *player, Cell cell);
void guesses_build(Ui *ui, const Player *player, Rect board);

/* The words and the moment to show: the playhead's, or those of the question. */
Story play_story(const Player *player);
Moment play_moment(const Player *player);

/* transport.c */
void transport_build(Ui *ui, const Player *player, size_t first_wrong_step, Rect rect);

/* panel.c. Each section cuts what it uses off the top of `rect`. */
void play_panel_build(Ui *ui, const Player *player, Rect rect);
void story_build(Ui *ui, const Player *player, Rect *rect);
void steps_build(Ui *ui, const Player *player, Rect *rect);

/* `chosen` is the move that the editor acts on, or NOWHERE. */
void moves_build(Ui *ui, const Player *player, Rect *rect, double most_height, size_t chosen);

/* What a step, counted from 1, is called: its own number, or its time by the statement's clock. */
int64_t step_number(const Scenario *scenario, size_t step);

/* "Step 5 of 7", or "Tick 4 of 99". */
Phrase step_counter(const Trace *trace, size_t step, bool hides_length);

/* The words for where the playhead stands, which at the start are about no step. */
Story story_at(const Trace *trace, Playhead playhead);

/* queue.c: a search's queue, with the key to the signs on the board; and the same in one line. */
void queue_build(Ui *ui, Rect *rect);
void queue_line_build(Ui *ui, Rect line, Font font);

/* answer.c. The sections cut what they use off the bottom of `rect`. */
void answer_build(Ui *ui, const Player *player, Rect *rect, double most_height);
void answer_line_build(Ui *ui, const Player *player, Rect *rect); /* where the card has no room */
void notes_build(Ui *ui, const Player *player, Rect *rect);

/* `output` is a program's, to show beside the right answer, or NULL. */
Point answer_dialog_size(const Ui *ui, const Player *player, const char *output, Rect room);
void answer_dialog_build(Ui *ui, const Player *player, const char *output, Rect rect);

/* caption.c: the current step in large type, below the board of a picture or a presentation. */
typedef struct {
    const Trace *trace;
    Playhead playhead;
    double font_size;      /* of the sentence; a long one shrinks until it fits */
    const char *answer;    /* shown at the end if it is one short line; may be NULL */
    bool hides_length;     /* of the game */
    const Story *question; /* about the next step, in place of this one's words; may be NULL */
} Caption;

/* A story and, beside it, that of the scene's ghost, in as large a font as fits up to `size`. */
void stories_build(Ui *ui, Rect rect, const Story *story, double size, Align align);

/* The share of a picture or a presentation that code takes, beside the board. */
enum { CODE_PERCENT = 40 };

/* It is the same for every step, so that the board above keeps its place. */
double caption_height(double font_size);

/* Fills `rect`, background and all. The die is that of the screen's scene. */
void caption_build(Ui *ui, Rect rect, const Caption *caption);

void present_build(Ui *ui, const Player *player, Rect board, Rect below, double font_size);

/* Seconds until the presentation's buttons go, or INFINITY. */
double present_patience(const Player *player);
