/* Every puzzle and panel looks as its picture in references/ does. After a change that is meant,
 * build the target `renew_pictures`, and look at the files that it names. */
#include "app/driver.h"
#include "app/games.h"
#include "glass.h"
#include "serpentine/app/picture.h"
#include "serpentine/core/mistake.h"
#include "serpentine/puzzles/registry.h"
#include "support/cases.h"

#include <cairo.h>

enum { BOARD_WIDTH = 480, BOARD_HEIGHT = 420, WINDOW_WIDTH = 800, WINDOW_HEIGHT = 600 };

/* Other versions of cairo and FreeType shade edges and place letters a little differently. So a
 * pixel is measured against the range of the other picture's pixels around its place. */
enum { REACH = 2, PLAIN_GAP = 56, MOST_PLAIN = 12, FAINT_GAP = 6, MOST_FAINT = 1500 };

typedef struct {
    const uint32_t *pixels;
    int width;
    int height;
} Image;

static Image image_of(cairo_surface_t *surface)
{
    return (Image){(const void *)cairo_image_surface_get_data(surface),
                   cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

static int level_at(Image image, int x, int y, unsigned channel)
{
    const int index = CLAMP(y, 0, image.height - 1) * image.width + CLAMP(x, 0, image.width - 1);
    return (int)(image.pixels[index] >> (8 * channel) & 0xFFU);
}

/* How far one channel of a pixel lies outside the range around it in `other`. */
static int gap_at(Image image, Image other, int x, int y, unsigned channel)
{
    const int level = level_at(image, x, y, channel);
    int above = UINT8_MAX;
    int below = UINT8_MAX;
    for (int dy = -REACH; dy <= REACH && (above > 0 || below > 0); dy++) {
        for (int dx = -REACH; dx <= REACH; dx++) {
            const int gap = level - level_at(other, x + dx, y + dy, channel);
            above = MIN(above, gap);
            below = MIN(below, -gap);
        }
    }
    return MAX(above, below);
}

static bool shows_nothing_more(Image image, Image other)
{
    int plain = 0;
    int faint = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        int widest = 0;
        for (unsigned channel = 0; channel < 3; channel++) {
            const int gap = gap_at(image, other, i % image.width, i / image.width, channel);
            widest = MAX(widest, gap);
        }
        plain += widest > PLAIN_GAP;
        faint += widest > FAINT_GAP;
    }
    return plain <= MOST_PLAIN && faint <= MOST_FAINT;
}

static bool looks_like_file(cairo_surface_t *drawn, const char *path)
{
    cairo_surface_t *reference = cairo_image_surface_create_from_png(path);
    const Image a = image_of(drawn);
    const Image b = image_of(reference);
    const bool is_alike = a.width == b.width && a.height == b.height && shows_nothing_more(a, b) &&
                          shows_nothing_more(b, a);
    cairo_surface_destroy(reference);
    return is_alike;
}

/* A picture that differs is left in the working folder, or else renews its reference. */
static void assert_looks_like(const Glass *glass, const Screen *screen, const char *name)
{
    glass_draw(glass, screen);
    const SDL_Surface *surface = glass->surface;
    cairo_surface_t *drawn = cairo_image_surface_create_for_data(
        surface->pixels, CAIRO_FORMAT_RGB24, surface->w, surface->h, surface->pitch);
    g_autofree char *file = g_strconcat(name, ".png", NULL);
    g_autofree char *reference =
        g_build_filename(SOURCE_DIR "/tests/render/references", file, NULL);
    const bool is_renewing = g_getenv("RENEW_PICTURES") != NULL;
    const bool is_alike = looks_like_file(drawn, reference);
    if (!is_alike) {
        g_autofree char *path = g_canonicalize_filename(is_renewing ? reference : file, NULL);
        assert_int_equal(cairo_surface_write_to_png(drawn, path), CAIRO_STATUS_SUCCESS);
        print_message("wrote %s\n", path);
    }
    cairo_surface_destroy(drawn);
    if (!is_alike && !is_renewing) {
        fail_msg("it differs from %s; if that is meant, build renew_pictures", reference);
    }
}

static Case first_example(const Puzzle *puzzle)
{
    g_autofree char *folder = g_build_filename(SCENARIOS_DIR, puzzle->id, NULL);
    CaseFiles files = {0};
    case_files_add(&files, folder);
    assert_true(files.count > 0);
    const Case loaded = first_case(reader_open_file(files.items[0].path, &default_load_options));
    case_files_free(&files);
    return loaded;
}

/* As it is exported after `steps` steps. `explanation` may be NULL. */
static void assert_trace_looks_like(const Trace *trace, size_t steps,
                                    const Explanation *explanation, const char *name)
{
    Glass glass = glass_new(BOARD_WIDTH, BOARD_HEIGHT);
    Screen screen = {0};
    picture_build(&screen, &(Picture){
                               .trace = trace,
                               .playhead = {steps, 0},
                               .size = {BOARD_WIDTH, BOARD_HEIGHT},
                               .theme = THEME_LIGHT,
                               .caption = true,
                               .measure = canvas_measure(glass.canvas),
                           });
    screen.scene.explanation = explanation;
    assert_looks_like(&glass, &screen, name);
    screen_free(&screen);
    glass_free(&glass);
}

/* The game halfway through. */
static void assert_board_looks_like(Case loaded, const Explanation *explanation, const char *name)
{
    Trace trace;
    trace_init(&trace, &loaded.scenario);
    assert_trace_looks_like(&trace, trace.count / 2, explanation, name);
    trace_free(&trace);
    case_free(&loaded);
}

TEST(every_puzzle_looks_as_its_reference)
{
    for (size_t i = 0; i < builtin_puzzles.count; i++) {
        const Puzzle *puzzle = builtin_puzzles.puzzles[i];
        assert_board_looks_like(first_example(puzzle), NULL, puzzle->id);
    }
}

TEST(marks_of_a_wrong_answer_look_as_their_reference)
{
    CellMark marks[] = {
        {.cell = 1, .kind = CELL_CLAIMED},
        {.cell = 6, .kind = CELL_EXTRA},
        {.cell = 11, .kind = CELL_MISSING},
    };
    const Explanation explanation = {.marks = marks, .mark_count = G_N_ELEMENTS(marks)};
    assert_board_looks_like(playable_case(SHORT_SNAKE), &explanation, "wrong-answer");
}

TEST(ghosts_look_as_their_references)
{
    static const struct {
        const char *name;
        const char *game;
        const char *mistake;
        size_t steps;
    } ghosts[] = {
        {"ghost-pawn", SHORT_RACE, "no-chain", 4},
        {"ghost-snake", SHORT_APPLES, "tail-first", 6},
        {"ghost-search", SHORT_SEARCH, "two-jumps", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ghosts); i++) {
        Case loaded = playable_case(ghosts[i].game);
        const size_t mistake = mistake_find(loaded.scenario.puzzle, ghosts[i].mistake);
        assert_true(mistake != NOWHERE);
        Scenario wrong;
        scenario_copy_mistaken(&wrong, &loaded.scenario, mistakes_only(mistake));
        Trace trace;
        Trace ghost;
        trace_init(&trace, &loaded.scenario);
        trace_init(&ghost, &wrong);
        trace.ghost = &ghost;
        assert_trace_looks_like(&trace, ghosts[i].steps, NULL, ghosts[i].name);
        trace_free(&trace);
        trace_free(&ghost);
        scenario_free(&wrong);
        case_free(&loaded);
    }
}

TEST(every_panel_looks_as_its_reference)
{
    static const struct {
        const char *name;
        const char *game;
        const char *keys;
    } panels[] = {
        {"panel-play", SHORT_RACE, "]"},       {"panel-cases", SHORT_SNAKE, "lt"},
        {"panel-code", SHORT_APPLES, "dg2\n"}, {"panel-edit", SHORT_ZIGZAG, "e"},
        {"panel-odds", SHORT_RACE, "ot"},      {"panel-queue", SHORT_SEARCH, "g2\n"},
        {"panel-question", SHORT_ZIGZAG, "j"}, {"panel-judge", SHORT_ZIGZAG, "jecho 2 2\n"},
    };
    Glass glass = glass_new(WINDOW_WIDTH, WINDOW_HEIGHT);
    for (size_t i = 0; i < G_N_ELEMENTS(panels); i++) {
        App *app = launch_with(panels[i].game);
        app->measure = canvas_measure(glass.canvas);
        resize(app, WINDOW_WIDTH, WINDOW_HEIGHT);
        for (const char *key = panels[i].keys; *key != '\0'; key++) {
            press(app, *key == '\n' ? KEY_ENTER : (Key)*key);
        }
        come_to_rest(app);
        canvas_forget(glass.canvas);
        assert_looks_like(&glass, &app->screen, panels[i].name);
        quit(app);
    }
    glass_free(&glass);
}

TEST(hard_boards_look_as_their_references)
{
    assert_board_looks_like(playable_case("# goal: 25\n2\n3 13\n13 23\n4\n1 1 1 1\n"), NULL,
                            "ladders-in-line");
    assert_board_looks_like(playable_case("# goal: 25\n10\n2 22\n3 23\n4 24\n5 21\n6 20\n"
                                          "7 19\n18 1\n17 10\n16 9\n15 8\n1\n1\n"),
                            NULL, "crowded");
    assert_board_looks_like(playable_case("# goal: 2500\n2\n7 980\n2222 410\n2\n1 2\n"), NULL,
                            "round-numbers");
    assert_board_looks_like(playable_case("1 2 0 0 1\n..\n0 R\n"), NULL, "covered-start");
}

/* Draws the picture again without the ghost, which it takes off the trace, and compares the two.
 * Returns whether the ghost had a board of its own. */
static bool assert_ghost_shows(Trace *trace, Playhead playhead, const Glass glasses[2])
{
    const SDL_Surface *haunted = glasses[0].surface;
    Screen screen = {0};
    picture_build(&screen, &(Picture){.trace = trace,
                                      .playhead = playhead,
                                      .size = {haunted->w, haunted->h},
                                      .measure = canvas_measure(glasses[0].canvas)});
    glass_draw(&glasses[0], &screen);
    trace->ghost = NULL;
    for (Item *item = screen.items; item < screen.items + screen.item_count; item++) {
        item->value = item->kind == ITEM_BOARD ? 0 : item->value;
    }
    glass_draw(&glasses[1], &screen);
    assert_true(SDL_memcmp(glasses[1].surface->pixels, haunted->pixels,
                           (size_t)haunted->h * (size_t)haunted->pitch) != 0);
    const bool has_twin = screen.scene.twin_offset > 0;
    screen_free(&screen);
    return has_twin;
}

/* Wrong games crash, hang, leave the board and change its size. */
static void assert_every_ghost_shows(int width, int height, bool has_twin)
{
    Glass glasses[] = {glass_new(width, height), glass_new(width, height)};
    for (size_t i = 0; i < builtin_puzzles.count; i++) {
        const Puzzle *puzzle = builtin_puzzles.puzzles[i];
        Case loaded = first_example(puzzle);
        Trace trace;
        trace_init(&trace, &loaded.scenario);
        canvas_forget(glasses[0].canvas);
        canvas_forget(glasses[1].canvas);
        for (size_t mistake = 0; mistakes_next(mistakes_all(puzzle), &mistake); mistake++) {
            Scenario wrong;
            scenario_copy_mistaken(&wrong, &loaded.scenario, mistakes_only(mistake));
            Trace ghost;
            trace_init(&ghost, &wrong);
            trace.ghost = &ghost;
            const Playhead playhead = {mistake % 2 == 0 ? ghost.count : ghost.count / 2, 0.1};
            assert_true(assert_ghost_shows(&trace, playhead, glasses) == has_twin);
            trace_free(&ghost);
            scenario_free(&wrong);
        }
        trace_free(&trace);
        case_free(&loaded);
    }
    glass_free(&glasses[0]);
    glass_free(&glasses[1]);
}

TEST(every_ghost_shows_on_a_board_of_its_own_or_else_over_the_right_one)
{
    assert_every_ghost_shows(600, 300, true);
    assert_every_ghost_shows(100, 200, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_puzzle_looks_as_its_reference),
        cmocka_unit_test(marks_of_a_wrong_answer_look_as_their_reference),
        cmocka_unit_test(ghosts_look_as_their_references),
        cmocka_unit_test(every_panel_looks_as_its_reference),
        cmocka_unit_test(hard_boards_look_as_their_references),
        cmocka_unit_test(every_ghost_shows_on_a_board_of_its_own_or_else_over_the_right_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
