/* Draws the board of a frame: its painted layers, and all that moves above them. */
#pragma once

#include "draw.h"
#include "ground.h"

/* Whose game a stage shows. A ghost has a board of its own, or lies over the right game. */
typedef enum { CAST_RIGHT, CAST_TWIN, CAST_OVERLAY } Cast;

/* A board and a game on it, as this frame sees them. Lengths are in pixels. */
typedef struct Stage {
    const Scene *scene;
    const Scenario *scenario; /* whose cells it is counted in */
    const Trace *trace;
    const Moment *moment;
    Cast cast;
    const struct Stage *overlay; /* or NULL */
    const Theme *theme;
    SDL_Rect viewport;
    SDL_Point origin; /* of the board's top-left corner */
    double zoom;
    double scale;
} Stage;

/* The camera's zoom is in points. A whole number must not come back a rounding error short. */
static inline double zoom_in_pixels(double zoom, double scale)
{
    const double pixels = zoom * scale;
    return fabs(pixels - round(pixels)) < 1e-6 ? round(pixels) : pixels;
}

/* The stage of the ghost that is seen on this board, or NULL. */
static inline const Stage *stage_ghost(const Stage *stage)
{
    return stage->cast == CAST_TWIN ? stage : stage->overlay;
}

/* A place on the board, in pixels of the frame. */
static inline Point stage_point(const Stage *stage, Point place)
{
    return point_moved((Point){stage->origin.x, stage->origin.y}, place, stage->zoom);
}

static inline Rect stage_cell(const Stage *stage, Cell cell)
{
    return rect_around(stage_point(stage, place_of_cell(&stage->scenario->board, cell)),
                       stage->zoom, stage->zoom);
}

/* What is in view, in cells. */
static inline Rect stage_view(const Stage *stage)
{
    const SDL_Rect view = stage->viewport;
    return (Rect){(view.x - stage->origin.x) / stage->zoom,
                  (view.y - stage->origin.y) / stage->zoom, view.w / stage->zoom,
                  view.h / stage->zoom};
}

/* Returns whether it is all sharp. */
bool stage_draw(Canvas *canvas, const Screen *screen, Rect viewport, bool is_twin, bool may_defer);

/* Calls `draw` for each cell in view. */
void stage_draw_cells(Canvas *canvas, const Stage *stage,
                      void (*draw)(Canvas *canvas, const Stage *stage, Cell cell));

void stage_draw_search(Canvas *canvas, const Stage *stage);
void stage_draw_body(Canvas *canvas, const Stage *stage);

/* pawns.c */
void stage_draw_pawns(Canvas *canvas, const Stage *stage);

/* A bold line along the latest throw or, after a search, along all of the way that it found. */
void stage_draw_way(Canvas *canvas, const Stage *stage);

/* Brings one snake or ladder to the fore. */
void stage_draw_jump(Canvas *canvas, const Stage *stage, Link jump, double opacity);

/* specks.c. A trail is drawn step by step, and a bitmap pixel by pixel. Beyond this many steps the
 * bitmap is less work. */
enum { LONGEST_TRAIL = 10000 };

/* Colours those cells in `cols` of a row that are to show, and leaves the others as they are. */
typedef void (*RowInker)(const Stage *stage, int32_t row, Range cols, Colour *by_col);

void stage_draw_bitmap(Canvas *canvas, const Stage *stage, RowInker inker);

/* The same for broad areas, where one cell may stand for a square of `stage_grain` cells a side.
 * The inker is asked for every such row, and need colour only every such column. */
void stage_draw_coarse_bitmap(Canvas *canvas, const Stage *stage, RowInker inker);
int32_t stage_grain(const Stage *stage);

/* The cells from which the steps from `first` to before `end` set out. */
void stage_draw_trail(Canvas *canvas, const Stage *stage, size_t first, size_t end, Colour colour);

/* marks.c */
void stage_draw_marks(Canvas *canvas, const Stage *stage);
void stage_draw_stop_mark(Canvas *canvas, const Stage *stage, Cell cell, double opacity);
