/* Drives the app as a user does, by inputs alone. Places are in points, as on the Screen. */
#pragma once

#include "state.h"
#include "support/testing.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 800 };

/* A setup and a teardown that make cmocka's state the Path of a temporary folder. */
int make_folder(void **state);
int remove_folder(void **state);
#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

/* An app of the usual size that plays an example, or else starts with these paths. */
App *launch(const char *const *paths, size_t path_count, size_t step);

/* The same, for another set of puzzles. */
App *launch_for(const LoadOptions *options, const char *const *paths, size_t path_count,
                size_t step);

/* The same, for any command line. */
App *launch_as(Launch launch);

/* An app that backs up unsaved edits, and starts with this path unless it is NULL. */
App *launch_with_backups(const char *backup_folder, const char *path);

/* An app that rests at the start of this scenario. */
App *launch_with(const char *scenario);
void quit(App *app);

void resize(App *app, double width, double height);
void press(App *app, Key key);
void press_times(App *app, Key key, int times);
void type_text(App *app, const char *text);

/* Every input that the driver gives is followed by this. */
void finish_reading(App *app);

void drop_text(App *app, const char *text);
void drop_paths(App *app, const char *const *paths, size_t count);
void drop_path(App *app, const char *path);

/* In one go, as after a slow frame. */
void pass_time(App *app, double seconds);

/* Passes time until the app asks for no more; fails if it never stops. */
void come_to_rest(App *app);

void point_at(App *app, Point place);
void button_down(App *app, Point place);
void button_up(App *app, Point place);
void click_at(App *app, Point place);
void drag(App *app, Point from, Point to);
void turn_wheel(App *app, Point place, double notches);

/* Each fails unless the action's hotspot is on the screen and uncovered. */
Point place_of_action(const App *app, Action action);
void click_action(App *app, Action action);
void click(App *app, Command command);

/* Where a cell is on the screen. Rows and columns count from 0 at the top left. */
Point cell_on_screen(const App *app, int32_t row, int32_t col);
void click_cell(App *app, int32_t row, int32_t col);
void drag_cell(App *app, Spot from, Spot to);

/* Points at a place for long enough to raise its tooltip. */
void hover(App *app, Point place);

/* The frontmost line of text that is exactly `text`, or NULL. */
const Item *find_text(const App *app, const char *text);

/* Fails if the text is not on the screen. */
Point place_of_text(const App *app, const char *text);

/* These see the screen's lines joined by spaces, so a wrapped sentence is found whole. */
#define assert_shows(app, text) check_shown(app, text, true, __FILE__, __LINE__)
#define assert_hides(app, text) check_shown(app, text, false, __FILE__, __LINE__)
void check_shown(const App *app, const char *text, bool is_wanted, const char *file, int line);

#define assert_near(a, b, tolerance) check_near(a, b, tolerance, __FILE__, __LINE__)
void check_near(Point a, Point b, double tolerance, const char *file, int line);

/* Fails unless the playhead stands still at the end of this step. */
#define assert_rests_at(app, step) check_rests_at(app, step, __FILE__, __LINE__)
void check_rests_at(const App *app, size_t step, const char *file, int line);
