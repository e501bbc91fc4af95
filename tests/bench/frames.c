/* The rows of the window's frames. A frame's time includes the inputs that led to it. */
#include "inputs.h"
#include "table.h"
#include "viewer.h"

typedef struct {
    const char *name;
    const char *path;
} Subject;

/* What the user does before each frame. */
typedef void (*Script)(Viewer *viewer, int frame);

enum { EDITED_BOARDS = 3, SMALL_BOARDS = 5, ALL_BOARDS = 11 };

/* The small ones are each puzzle at 50 × 50. */
static void write_boards(Subject boards[ALL_BOARDS])
{
    boards[0] = (Subject){"zigzag 50×50", write_zigzag("a.in", 50, 50, 30, 1000)};
    boards[1] = (Subject){"race 50×50, 100 jumps", write_long_race("b.in", 100, 1000)};
    boards[2] = (Subject){"snake 50×50", write_snake("c.in", 50, 50)};
    boards[3] = (Subject){"shortest 50×50", write_matrix("h.in", 50)};
    boards[4] = (Subject){"apples 50×50", write_apples("i.in", 50)};
    boards[5] = (Subject){"race 50×50, 1,000 jumps", write_long_race("d.in", 1000, 1000)};
    boards[6] = (Subject){"zigzag 1,000×1,000", write_zigzag("e.in", 1000, 1000, 10, 200000)};
    boards[7] =
        (Subject){"zigzag 1,000×1,000, all jumps", write_zigzag("f.in", 1000, 1000, 100, 200000)};
    boards[8] = (Subject){"snake 1,000×1,000", write_snake("g.in", 1000, 1000)};
    boards[9] = (Subject){"shortest 1,000×1,000", write_matrix("j.in", 1000)};
    boards[10] = (Subject){"apples 1,000×1,000", write_apples("k.in", 1000)};
}

static void seek(Viewer *viewer, double share)
{
    const Rect timeline = viewer->app->screen.timeline;
    const Point at = {timeline.x + share * timeline.w, rect_centre(timeline).y};
    viewer_point(viewer, INPUT_POINTER_DOWN, at);
    viewer_point(viewer, INPUT_POINTER_UP, at);
}

/* Adds a row that sets a quantile of the frames' times against the median of the baseline's. */
static void add_frames(const char *work, Subject subject, Script script, int frames,
                       double quantile, double most)
{
    Viewer *viewer = viewer_open(subject.path, NULL);
    seek(viewer, 0.7);
    require(viewer->app->player.playback.head.done > 0, "the timeline to seek");
    viewer_draw(viewer);
    Samples times = {0};
    Samples baselines = {0};
    for (int frame = 0; frame < frames; frame++) {
        const double before = stopwatch();
        viewer_draw_baseline(viewer);
        const double start = stopwatch();
        samples_add(&baselines, start - before);
        script(viewer, frame);
        viewer_draw(viewer);
        samples_add(&times, stopwatch() - start);
    }
    viewer_close(viewer);

    char title[MESSAGE_SIZE];
    format_into(title, sizeof title, "%s, %s", work, subject.name);
    const double time = samples_quantile(&times, quantile);
    const double baseline = samples_quantile(&baselines, 0.5);
    table_add_times(title, "clear and copy", (Duel){time, baseline, time / baseline}, most);
}

static void play(Viewer *viewer, int frame)
{
    (void)frame;
    if (!viewer->app->player.playback.is_playing) {
        viewer_press(viewer, ' ');
    }
    require(viewer->app->player.playback.is_moving, "the game to play");
}

static void measure_playing(void)
{
    Subject boards[ALL_BOARDS];
    write_boards(boards);
    for (size_t i = 0; i < SMALL_BOARDS; i++) {
        add_frames("Playing (median)", boards[i], play, 900, 0.5, 10);
    }
}

static void play_and_draw(void *viewer)
{
    play(viewer, 0);
    viewer_draw(viewer);
}

/* Each board is about as large as still gets a twin. */
static void measure_twins(void)
{
    const struct {
        Subject subject;
        const char *mistake;
    } pairs[] = {
        {{"zigzag 20×20", write_zigzag("a.in", 20, 20, 30, 1000)}, "snakes-ignored"},
        {{"race 10×10", write_endless_race("b.in", 1000)}, "snakes-ignored"},
        {{"snake 20×20", write_snake("c.in", 20, 20)}, "turns-late"},
        {{"shortest 10×10", write_matrix("d.in", 10)}, "two-jumps"},
        {{"apples 20×20", write_apples("e.in", 20)}, "last-turn-lost"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        Viewer *two = viewer_open(pairs[i].subject.path, pairs[i].mistake);
        Viewer *one = viewer_open(pairs[i].subject.path, NULL);
        require(two->app->screen.scene.twin_offset > 0, "two boards");
        g_autofree char *title = g_strconcat("Two boards, ", pairs[i].subject.name, NULL);
        table_add_times(title, "one",
                        duel((Work){play_and_draw, two}, (Work){play_and_draw, one}, 1801), 1.5);
        viewer_close(two);
        viewer_close(one);
    }
}

enum { LEG_FRAMES = 90, WHEEL_FRAMES = 20, DRAG_START = 50, LEGS = 12 };

static Point near_the_action(const Viewer *viewer)
{
    const Scene *scene = &viewer->app->screen.scene;
    const Point at = camera_to_screen(&scene->camera, moment_subject(scene->trace, &scene->moment));
    const Rect room = rect_inset(scene->camera.viewport, 100, 100);
    return (Point){clamp(at.x, room.x, room.x + room.w), clamp(at.y, room.y, room.y + room.h)};
}

/* Each leg spins the wheel, lets the view settle, and drags it round a circle at 1,500 pixels a
 * second. Half of the legs lead from the whole board to the largest cells, and half lead back.
 * The game plays meanwhile. */
static void zoom_and_pan(Viewer *viewer, int frame)
{
    const Camera *camera = &viewer->app->player.camera;
    const Point middle = rect_centre(camera->viewport);
    const int within = frame % LEG_FRAMES;
    play(viewer, frame);
    if (within < WHEEL_FRAMES && within % 4 == 0) {
        const double notches = log(200 / camera->fit.zoom) / log(1.2) / (LEGS / 2.0) / 5;
        viewer_point(viewer, INPUT_POINTER_MOVE, near_the_action(viewer));
        viewer_send(viewer, (Input){.kind = INPUT_WHEEL,
                                    .amount = frame < LEG_FRAMES * LEGS / 2 ? notches : -notches});
        require(!camera->is_fitted, "the wheel to zoom");
    } else if (within >= DRAG_START) {
        const double angle = TAU * (within - DRAG_START) / (LEG_FRAMES - 1 - DRAG_START);
        const Point at = {middle.x + 160 * sin(angle), middle.y + 160 * (1 - cos(angle))};
        viewer_point(viewer, within == DRAG_START ? INPUT_POINTER_DOWN : INPUT_POINTER_MOVE, at);
        if (within == LEG_FRAMES - 1) {
            require(viewer->app->view.pointer.is_panning, "a drag to pan");
            viewer_point(viewer, INPUT_POINTER_UP, at);
        }
    }
}

static void measure_zooming(void)
{
    Subject boards[ALL_BOARDS];
    write_boards(boards);
    for (size_t i = 0; i < ALL_BOARDS; i++) {
        add_frames("Zoom and pan (99 %)", boards[i], zoom_and_pan, LEG_FRAMES * LEGS, 0.99, 40);
    }
}

/* One stroke, which comes to a new cell in each frame. */
static void paint(Viewer *viewer, int frame)
{
    const int row = frame / 40;
    const int col = row % 2 == 0 ? frame % 40 : 39 - frame % 40;
    const Point at = viewer_on_board(viewer, (col + 5.5) / 50, (row + 30.5) / 50);
    if (frame == 0) {
        viewer_press(viewer, 'e');
    }
    viewer_point(viewer, frame == 0 ? INPUT_POINTER_DOWN : INPUT_POINTER_MOVE, at);
    require(viewer->app->editor.stroke.is_active, "a drag to edit");
}

static void measure_painting(void)
{
    Subject boards[ALL_BOARDS];
    write_boards(boards);
    for (size_t i = 0; i < EDITED_BOARDS; i++) {
        add_frames("Editing stroke (95 %)", boards[i], paint, 200, 0.95, 40);
    }
}

static void seek_anywhere(void *context)
{
    Viewer *viewer = context;
    seek(viewer, random_in(&viewer->app->editor.random, 0, 1000) / 1000.0);
    viewer_draw(viewer);
}

static void scroll_anywhere(void *context)
{
    Viewer *viewer = context;
    const ListView list = viewer->app->screen.lists[LIST_CASES];
    const double rows =
        random_in(&viewer->app->editor.random, 0, (int32_t)list.rows) - (double)list.first;
    require(list.rows > list.shown, "a list of cases to scroll");
    viewer_point(viewer, INPUT_POINTER_MOVE, rect_centre(list.rect));
    viewer_send(viewer, (Input){.kind = INPUT_WHEEL, .amount = -rows / 3});
    viewer_draw(viewer);
}

static void compare_with_hundred(const char *work, void (*run)(void *viewer), const char *many_path,
                                 const char *few_path)
{
    Viewer *many = viewer_open(many_path, NULL);
    Viewer *few = viewer_open(few_path, NULL);
    table_add_times(work, "100", duel((Work){run, many}, (Work){run, few}, 601), 2);
    table_add_amount("… peak memory", peak_megabytes(), "MB", 200);
    viewer_close(many);
    viewer_close(few);
}

static void measure_seeking(void)
{
    compare_with_hundred("Seeking in 2,000,000 steps", seek_anywhere,
                         write_endless_race("many.in", 2000000), write_endless_race("few.in", 100));
}

static void measure_scrolling(void)
{
    compare_with_hundred("Scrolling 10,000 cases", scroll_anywhere, write_cases("many", 10000),
                         write_cases("few", 100));
}

int main(int argc, char **argv)
{
    static const Benchmark rows[] = {{"play", measure_playing}, {"twins", measure_twins},
                                     {"zoom", measure_zooming}, {"paint", measure_painting},
                                     {"seek", measure_seeking}, {"scroll", measure_scrolling}};
    return table_run(rows, G_N_ELEMENTS(rows), argc, argv);
}
