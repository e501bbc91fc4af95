#include "driver.h"
#include "games.h"

static const double frame = 1.0 / FRAMES_PER_SECOND;

static const Moment *moment_of(const App *app)
{
    return &app->screen.scene.moment;
}

static void begin_step(App *app, int step)
{
    press(app, KEY_HOME);
    press_times(app, KEY_RIGHT, step);
}

/* Plays one step, and checks that the pawn passes over the centres of these cells in order. */
static void assert_passes(App *app, int step, int pawn, const Spot *spots, size_t count)
{
    size_t passed = 0;
    for (begin_step(app, step); app->player.playback.is_moving; pass_time(app, frame / 2)) {
        if (passed < count &&
            point_distance(moment_of(app)->pawns[pawn].at, place_of_spot(spots[passed])) < 0.05) {
            passed++;
        }
    }
    assert_int_equal(passed, count);
    assert_near(moment_of(app)->pawns[pawn].at, place_of_spot(spots[count - 1]), 1e-9);
}

static void assert_same_moment(const Moment *a, const Moment *b)
{
    for (int pawn = 0; pawn < MAX_PAWNS; pawn++) {
        assert_near(a->pawns[pawn].at, b->pawns[pawn].at, 1e-6);
        assert_float_equal(a->pawns[pawn].lift, b->pawns[pawn].lift, 1e-6);
        assert_float_equal(a->pawns[pawn].size, b->pawns[pawn].size, 1e-6);
    }
    assert_int_equal(a->done, b->done);
    assert_int_equal(a->die, b->die);
    assert_int_equal(a->head.cell, b->head.cell);
    assert_float_equal(a->head.angle, b->head.angle, 1e-6);
    assert_float_equal(a->head.advance, b->head.advance, 1e-6);
}

TEST(the_die_tumbles_and_shows_the_throw_before_the_pawn_moves)
{
    App *app = launch_with(SHORT_RACE);
    const Point start = moment_of(app)->pawns[0].at;
    bool has_tumbled = false;
    press(app, KEY_RIGHT);
    while (point_distance(moment_of(app)->pawns[0].at, start) == 0) {
        assert_true(app->player.playback.is_moving);
        pass_time(app, frame);
        assert_in_range(moment_of(app)->die, 1, 6);
        has_tumbled = has_tumbled || moment_of(app)->die != 2;
    }
    assert_true(has_tumbled);
    assert_int_equal(moment_of(app)->die, 2);
    quit(app);
}

TEST(a_pawn_walks_cell_by_cell_round_the_corner_and_slides_down_the_snake)
{
    static const Spot way[] = {{4, 3}, {4, 4}, {3, 4}, {3, 3}, {3, 2}, {3, 1}, {4, 1}};
    App *app = launch_with(SHORT_RACE);
    assert_passes(app, 4, 1, way, G_N_ELEMENTS(way));
    quit(app);
}

TEST(a_pawn_follows_each_link_of_a_chain)
{
    static const Spot way[] = {{4, 2}, {4, 3}, {2, 0}, {1, 2}};
    App *app = launch_with(SHORT_RACE);
    assert_passes(app, 3, 0, way, G_N_ELEMENTS(way));
    quit(app);
}

TEST(a_bouncing_pawn_touches_the_goal_and_walks_back)
{
    static const Spot way[] = {{0, 0}, {0, 1}, {0, 2}, {0, 1}, {0, 0}};
    App *app = launch_with("# goal: 9\n# players: 1\n# overshoot: bounce\n0\n2\n6 5\n");
    assert_passes(app, 2, 0, way, G_N_ELEMENTS(way));
    quit(app);
}

TEST(a_pawn_hops_once_for_each_pip)
{
    App *app = launch_with(SHORT_RACE);
    int hops = 0;
    bool was_high = false;
    for (begin_step(app, 6); app->player.playback.is_moving; pass_time(app, frame)) {
        const bool is_high = moment_of(app)->pawns[1].lift > 0.1;
        hops += is_high && !was_high;
        was_high = is_high;
    }
    assert_int_equal(hops, 5);
    quit(app);
}

TEST(no_pawn_ever_leaps)
{
    static const char *const games[] = {
        SHORT_RACE,
        SHORT_ZIGZAG,
        "# players: 4\n# goal: 9\n1\n5 0\n9\n1 1 1 1 4 2 2 6 6\n",
        "# players: 1\n# goal: 9\n# overshoot: stay\n0\n3\n6 6 3\n",
        "# players: 1\n# goal: 9\n# overshoot: clamp\n0\n2\n6 6\n",
        "# players: 1\n# goal: 10\n0\n2\n6 6\n",
        "2 2\n* L\n* *\n2\n",
        "2 1\n*\n*\n6\n",
        "2 2\n* *\nS S\n1 1\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        App *app = launch_with(games[i]);
        const Trace *trace = cases_trace(&app->cases);
        Moment last = *moment_of(app);
        for (Playhead head = {0}; head.done < trace->count;) {
            head = playhead_towards(trace, head, trace->count, 0.001);
            const Moment now = moment_at(trace, head);
            for (int pawn = 0; pawn < trace->scenario->pawn_count; pawn++) {
                assert_near(now.pawns[pawn].at, last.pawns[pawn].at, 0.05);
                assert_float_equal(now.pawns[pawn].size, last.pawns[pawn].size, 0.02);
            }
            last = now;
        }
        quit(app);
    }
}

TEST(pawns_that_share_a_cell_stand_apart_within_it)
{
    App *app = launch_with("# players: 8\n# goal: 9\n0\n8\n5 5 5 5 5 5 5 5\n");
    press(app, KEY_END);
    const Pose *pawns = moment_of(app)->pawns;
    for (int pawn = 0; pawn < 8; pawn++) {
        assert_near(pawns[pawn].at, place_of_spot((Spot){1, 1}), 0.4);
        for (int other = 0; other < pawn; other++) {
            assert_true(point_distance(pawns[pawn].at, pawns[other].at) > 0.2);
        }
    }
    quit(app);
}

TEST(the_snake_turns_first_and_then_grows_steadily)
{
    App *app = launch_with(SHORT_SNAKE);
    Point last = place_of_spot((Spot){0, 0});
    for (begin_step(app, 3); app->player.playback.is_moving;) {
        pass_time(app, frame);
        const Point head = moment_subject(cases_trace(&app->cases), moment_of(app));
        assert_true(head.x >= last.x);
        assert_near(head, last, 0.2);
        if (head.x > last.x) {
            assert_float_equal(moment_of(app)->head.angle, TAU / 4, 1e-6);
        }
        last = head;
    }
    assert_near(last, place_of_spot((Spot){0, 1}), 1e-9);
    quit(app);
}

TEST(a_collision_is_marked_and_the_head_stays_out_of_the_wall)
{
    App *app = launch_with(SHORT_SNAKE);
    begin_step(app, 5);
    assert_true(moment_of(app)->stop == 0);
    while (app->player.playback.is_moving) {
        pass_time(app, frame);
        assert_near(moment_subject(cases_trace(&app->cases), moment_of(app)),
                    place_of_spot((Spot){0, 2}), 0.25);
    }
    assert_true(moment_of(app)->stop == 1);
    quit(app);
}

TEST(the_finish_is_celebrated_once_the_pawn_is_on_the_goal)
{
    App *app = launch_with(SHORT_RACE);
    int frames = 0;
    for (begin_step(app, 7); app->player.playback.is_moving; pass_time(app, frame)) {
        if (moment_of(app)->celebration > 0) {
            assert_int_equal(moment_of(app)->pawns[0].cell, 25);
            frames++;
        }
    }
    assert_true(frames > 10);
    quit(app);
}

TEST(a_moment_is_the_same_whether_played_or_sought)
{
    static const char *const games[] = {SHORT_RACE, SHORT_ZIGZAG, SHORT_SNAKE, SHORT_APPLES};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        App *played = launch_with(games[i]);
        App *sought = launch_with(games[i]);
        for (size_t step = 1; step <= cases_trace(&played->cases)->count; step++) {
            press(played, KEY_RIGHT);
            come_to_rest(played);
            press(sought, KEY_END);
            click_action(sought, (Action){COMMAND_SEEK, (int64_t)step});
            assert_same_moment(moment_of(played), moment_of(sought));
        }
        quit(played);
        quit(sought);
    }
}

TEST(a_moment_depends_on_elapsed_time_and_not_on_the_frame_rate)
{
    App *smooth = launch_with(SHORT_RACE);
    App *jerky = launch_with(SHORT_RACE);
    press(jerky, ' ');
    for (int second = 0; second < 8; second++) {
        press_times(smooth, '.', FRAMES_PER_SECOND);
        pass_time(jerky, 1);
        assert_same_moment(moment_of(smooth), moment_of(jerky));
    }
    assert_true(moment_of(jerky)->done > 3);
    quit(smooth);
    quit(jerky);
}

TEST(a_search_tries_its_throws_in_order_and_follows_the_jump_of_a_new_one)
{
    static const Cell rests[] = {12, 3, 4, 3, 6, 7};
    App *app = launch_with(SHORT_SEARCH);
    const Probing *search = &moment_of(app)->search;
    bool has_climbed = false;
    size_t begun = 0;
    for (begin_step(app, 1); app->player.playback.is_moving; pass_time(app, frame)) {
        assert_in_range(search->count, begun, begun + 1);
        begun = search->count;
        has_climbed |= begun == 1 && point_distance(search->probe, (Point){1.5, 3.5}) < 0.2;
        assert_int_equal(moment_of(app)->pawns[0].cell, 1);
    }
    assert_true(has_climbed);
    assert_int_equal(search->arrived, G_N_ELEMENTS(rests));
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++) {
        assert_int_equal(search->trials[i].rest, rests[i]);
        assert_int_equal(search->trials[i].is_new, i != 3);
    }
    quit(app);
}

TEST(a_search_of_a_hundred_cells_plays_in_about_a_minute)
{
    App *app = launch_with("1 1\n3 4\n8 7\n");
    const Trace *trace = cases_trace(&app->cases);
    assert_true(trace->searched > 90);
    assert_true(playhead_towards(trace, (Playhead){0}, trace->count, 30).done < trace->searched);
    assert_true(playhead_towards(trace, (Playhead){0}, trace->count, 65).done >= trace->searched);
    quit(app);
}

TEST(a_snake_that_eats_gulps_and_keeps_its_tail_and_turns_only_then)
{
    App *app = launch_with(SHORT_APPLES);
    const Head *head = &moment_of(app)->head;
    bool has_gulped = false;
    for (begin_step(app, 2); app->player.playback.is_moving; pass_time(app, frame)) {
        assert_true(head->tail == 0);
        has_gulped |= head->gulp > 0 && head->gulp < 1;
        if (head->at.x < 2.5 || head->gulp < 1) {
            assert_float_equal(head->angle, TAU / 4, 1e-6);
        }
    }
    assert_true(has_gulped);
    assert_float_equal(head->angle, TAU / 2, 1e-6);
    assert_int_equal(head->index, 2);
    quit(app);
}

TEST(the_tail_keeps_pace_with_a_head_that_finds_no_apple)
{
    App *app = launch_with(SHORT_APPLES);
    const Head *head = &moment_of(app)->head;
    double furthest = 0;
    for (begin_step(app, 4); app->player.playback.is_moving; pass_time(app, frame)) {
        assert_float_equal(head->tail, head->advance, 1e-6);
        assert_int_equal(head->index, 3);
        furthest = fmax(furthest, head->tail);
    }
    assert_true(furthest > 0.8);
    quit(app);
}

TEST(a_ghost_that_lasts_longer_is_played_to_its_end_wherever_its_steps_lead)
{
    Step steps[] = {{.from = 0, .landed = 11, .to = 11}, {.from = 11, .landed = 4, .to = 1}};
    App *app = launch_with("4 3\n* * *\n* * *\n* * *\n* * *\n1\n");
    Trace trace = *cases_trace(&app->cases);
    Trace ghost = trace;
    ghost.steps = steps;
    ghost.count = G_N_ELEMENTS(steps);
    trace.ghost = &ghost;

    Playback playback = {0};
    Point last = place_of_spot((Spot){3, 0});
    for (playback_toggle(&playback, &trace); playback.is_moving;) {
        playback_advance(&playback, &trace, 0.001);
        const Point now = moment_of_ghost(&trace, playback.head).pawns[0].at;
        assert_near(now, last, 0.05);
        last = now;
    }
    assert_int_equal(playback.head.done, 2);
    assert_near(last, place_of_spot((Spot){3, 1}), 1e-9);
    assert_int_equal(moment_at(&trace, playback.head).done, 1);
    quit(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_die_tumbles_and_shows_the_throw_before_the_pawn_moves),
        cmocka_unit_test(a_pawn_walks_cell_by_cell_round_the_corner_and_slides_down_the_snake),
        cmocka_unit_test(a_pawn_follows_each_link_of_a_chain),
        cmocka_unit_test(a_bouncing_pawn_touches_the_goal_and_walks_back),
        cmocka_unit_test(a_pawn_hops_once_for_each_pip),
        cmocka_unit_test(no_pawn_ever_leaps),
        cmocka_unit_test(pawns_that_share_a_cell_stand_apart_within_it),
        cmocka_unit_test(the_snake_turns_first_and_then_grows_steadily),
        cmocka_unit_test(a_collision_is_marked_and_the_head_stays_out_of_the_wall),
        cmocka_unit_test(the_finish_is_celebrated_once_the_pawn_is_on_the_goal),
        cmocka_unit_test(a_moment_is_the_same_whether_played_or_sought),
        cmocka_unit_test(a_moment_depends_on_elapsed_time_and_not_on_the_frame_rate),
        cmocka_unit_test(a_search_tries_its_throws_in_order_and_follows_the_jump_of_a_new_one),
        cmocka_unit_test(a_search_of_a_hundred_cells_plays_in_about_a_minute),
        cmocka_unit_test(a_snake_that_eats_gulps_and_keeps_its_tail_and_turns_only_then),
        cmocka_unit_test(the_tail_keeps_pace_with_a_head_that_finds_no_apple),
        cmocka_unit_test(a_ghost_that_lasts_longer_is_played_to_its_end_wherever_its_steps_lead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
