/* Marks above the board: what can be edited, what is at fault, and what a wrong answer claims. */
#include "stage.h"

/* The least that a mark shrinks to, in points. */
enum { LEAST_MARK = 14 };

typedef void (*MarkArt)(cairo_t *cr);

static void draw_mark(Canvas *canvas, const Stage *stage, Cell cell, const char *name, MarkArt art,
                      double least, double opacity)
{
    const double size = fmax(stage->zoom, least);
    const Point centre = rect_centre(stage_cell(stage, cell));
    const SDL_Rect to = pixels_of(rect_around(centre, size, size));
    if (SDL_HasIntersection(&to, &stage->viewport)) {
        draw_art(canvas, centre, size, name, art, opacity);
    }
}

void stage_draw_stop_mark(Canvas *canvas, const Stage *stage, Cell cell, double opacity)
{
    draw_mark(canvas, stage, cell, "stop", art_stop_mark, LEAST_MARK * stage->scale, opacity);
}

static void draw_handle(Canvas *canvas, const Stage *stage, Cell cell, bool is_chosen)
{
    if (cell <= stage->scenario->board.last) {
        const double size = clamp(stage->zoom * 0.62, 9 * stage->scale, 46 * stage->scale);
        const Rect ring = rect_around(rect_centre(stage_cell(stage, cell)), size, size);
        draw_ring(canvas, ring, size, (is_chosen ? 3 : 1.5) * stage->scale,
                  colour_faded(palette.handle, is_chosen ? 1 : 0.6));
    }
}

/* Rings show what can be dragged. */
static void draw_editing(Canvas *canvas, const Stage *stage)
{
    const SceneEditing *editing = &stage->scene->editing;
    for (size_t i = 0; i < stage->scenario->link_count; i++) {
        draw_handle(canvas, stage, stage->scenario->links[i].from, i == editing->chosen_link);
        draw_handle(canvas, stage, stage->scenario->links[i].to, i == editing->chosen_link);
    }
    if (editing->faulty != NO_CELL) {
        stage_draw_stop_mark(canvas, stage, editing->faulty, 1);
    }
}

static void draw_claim(Canvas *canvas, const Stage *stage, CellMark mark)
{
    const bool is_lettered = stage->scenario->puzzle->naming == CELLS_BY_NUMBER;
    Phrase words = {"yours"};
    if (is_lettered) {
        format_into(words.text, sizeof words.text, "your %c", pawn_letter(mark.pawn));
    }
    draw_mark(canvas, stage, mark.cell, "claim", art_claim_mark, 2 * LEAST_MARK * stage->scale, 1);
    const Point centre = rect_centre(stage_cell(stage, mark.cell));
    const double below = fmax(stage->zoom, 2 * LEAST_MARK * stage->scale) / 2;
    draw_tag(canvas, (Point){centre.x, centre.y + below}, 11 * stage->scale, palette.danger,
             palette.white, words.text);
}

static void draw_explanation(Canvas *canvas, const Stage *stage, const Explanation *explanation)
{
    /* An answer can be wrong in a million cells; the first thousands make the point. */
    enum { MOST_MARKS = 5000 };
    /* A lone mark on small cells is enlarged, or it could not be found. */
    const double least =
        explanation->mark_count <= 2 ? 2 * LEAST_MARK * stage->scale : LEAST_DETAILED_ZOOM;
    for (size_t i = 0; i < explanation->mark_count && i < MOST_MARKS; i++) {
        const CellMark mark = explanation->marks[i];
        if (mark.kind == CELL_CLAIMED) {
            draw_claim(canvas, stage, mark);
        } else if (mark.kind == CELL_EXTRA) {
            draw_mark(canvas, stage, mark.cell, "extra", art_extra_mark, least, 1);
        } else {
            draw_mark(canvas, stage, mark.cell, "missing", art_missing_mark, least, 1);
        }
    }
}

static void draw_troubles(Canvas *canvas, const Stage *stage, const Odds *odds)
{
    for (const Trouble *trouble = odds->troubles; trouble < odds->troubles + TROUBLE_COUNT;
         trouble++) {
        for (size_t i = 0; i < trouble->cell_count; i++) {
            draw_mark(canvas, stage, trouble->cells[i], "claim", art_claim_mark, 0, 1);
        }
    }
}

/* Without a word, a ghost that has no answer would seem only to have stopped. */
static void draw_ghost_failure(Canvas *canvas, const Stage *stage)
{
    const Trace *ghost = stage->trace;
    if (stage->moment->done < ghost->count || outcome_failure(ghost->outcome) == NULL) {
        return;
    }
    Point at = stage_point(stage, moment_subject(ghost, stage->moment));
    at.y -= fmax(stage->zoom / 2, LEAST_MARK * stage->scale);
    draw_tag(canvas, at, 11 * stage->scale, palette.ghost.edge, palette.white,
             outcome_failure(ghost->outcome));
}

void stage_draw_marks(Canvas *canvas, const Stage *stage)
{
    const Scene *scene = stage->scene;
    if (scene->heat != NULL) {
        draw_troubles(canvas, stage, &scene->heat->odds);
    }
    if (stage_ghost(stage) != NULL) {
        draw_ghost_failure(canvas, stage_ghost(stage));
    }
    if (scene->is_editing) {
        draw_editing(canvas, stage);
    }
    if (scene->explanation != NULL) {
        draw_explanation(canvas, stage, scene->explanation);
    }
}
