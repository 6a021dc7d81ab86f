/* The buttons, their countdowns, the picker, tables and arcade buttons. */
#include "unit/testing.h"

#include "exhibit/controls.h"
#include "exhibit/fingers.h"
#include "unit/exhibit/visit.h"

TEST(pause_freezes_the_exact_state_and_go_continues_it)
{
    Visit *paused = visit_begin(sun_and_earth, ""), *steady = visit_begin(sun_and_earth, "");
    visit_press(paused, CONTROL_PAUSE, 0);
    uint64_t frozen = visit_state(paused);
    visit_wait(paused, 100);
    assert_int_equal(visit_state(paused), frozen);
    assert_true(paused->exhibit->still);
    visit_press(paused, CONTROL_PAUSE, 0);
    visit_wait(paused, 50);
    visit_wait(steady, (int)paused->exhibit->stage.world->ticks);
    assert_int_not_equal(visit_state(paused), frozen);
    assert_int_equal(visit_state(paused), visit_state(steady));
    visit_end(paused);
    visit_end(steady);
}

TEST(restart_returns_a_lone_visitor_to_the_initial_state_at_once)
{
    Visit *visit = visit_begin(sun_and_earth, "");
    uint64_t initial = visit_state(visit);
    visit_tap(visit, (Point){500, 400});
    visit_press(visit, CONTROL_RESTART, 0);
    assert_int_equal(visit_state(visit), initial);
    visit_end(visit);
}

TEST(a_kept_opening_plays_as_a_freshly_built_one)
{
    for (EngineKind engine = 0; engine < ENGINE_COUNT; engine++) {
        Visit *visit = visit_begin("first-orbit", engine == ENGINE_FLOAT ? "[exhibit]\nengine = float\n" : "");
        Exhibit *exhibit = visit->exhibit;
        World *worlds[2] = {exhibit->stage.world, exhibit->stage.twin};
        TickReport report;
        assert_true(exhibit->openings.count >= 3);
        for (int index = 0; index < exhibit->openings.count; index++) {
            for (int fresh = 0; fresh <= 1; fresh++) {
                openings_build(fresh ? NULL : &exhibit->openings, worlds[fresh], exhibit->openings.list[index].scene,
                               engine);
                world_tick(worlds[fresh], exhibit->stage.workspace, &report);
            }
            assert_int_equal(world_hash(worlds[0]), world_hash(worlds[1]));
        }
        visit_end(visit);
    }
}

TEST(speed_changes_how_many_steps_run_and_not_their_result)
{
    static const int ticks_in_twenty[] = {40, 80, 10, 20};
    Visit *visit = visit_begin(sun_and_earth, ""), *steady = visit_begin(sun_and_earth, "");
    const World *world = visit->exhibit->stage.world;
    for (int index = 0; index < COUNT_OF(ticks_in_twenty); index++) {
        visit_press(visit, CONTROL_SPEED, 0);
        int64_t before = world->ticks;
        visit_wait(visit, 20);
        assert_int_equal(world->ticks - before, ticks_in_twenty[index]);
    }
    visit_wait(steady, (int)world->ticks);
    assert_int_equal(visit_state(visit), visit_state(steady));
    visit_end(visit);
    visit_end(steady);
}

static void rewind_and_play_on(const char *scene, const char *settings)
{
    enum { TICKS = 300 };
    Visit *visit = visit_begin(scene, settings);
    const Stage *stage = &visit->exhibit->stage;
    visit_flick(visit, visit_beside_middle(visit, -250, 0), (Point){15, 0});
    visit_wait(visit, TICKS);
    assert_int_equal(visit_thrown_count(visit), 0);
    int64_t end = stage->world->ticks;
    uint64_t state = visit_state(visit), twin = world_hash(stage->twin);
    Point button = visit_control(visit, CONTROL_REWIND, 0);
    visit_touch(visit, INPUT_DOWN, 1, button);
    while (stage->world->ticks > 12 && visit->exhibit->tick < 3 * TICKS)
        visit_wait(visit, 1);
    visit_touch(visit, INPUT_UP, 1, button);
    visit_wait(visit, 1);
    assert_int_equal(visit_thrown_count(visit), 1);
    for (int tick = 0; stage->world->ticks < end && tick < 3 * TICKS; tick++)
        visit_wait(visit, 1);
    assert_int_equal(visit_state(visit), state);
    assert_int_equal(world_hash(stage->twin), twin);
    visit_end(visit);
}

TEST(playing_on_after_a_rewind_through_a_merge_gives_the_same_bits)
{
    rewind_and_play_on(sun_and_earth, "");
    rewind_and_play_on(sun_and_earth, "[exhibit]\nengine = float\n");
    rewind_and_play_on("[scene]\nview = 1 AU\npace = 60 d\ntwin = yes\n[body Sun]\nradius = 0.1 AU\n", "");
}

TEST(rewind_takes_back_a_throw_and_stops_at_the_start)
{
    Visit *visit = visit_begin(sun_and_earth, "");
    uint64_t initial = visit_state(visit);
    visit_tap(visit, (Point){500, 400});
    visit_wait(visit, 30 * TICKS_PER_SECOND);
    visit_touch(visit, INPUT_DOWN, 1, visit_control(visit, CONTROL_REWIND, 0));
    visit_wait(visit, 20 * TICKS_PER_SECOND);
    assert_int_equal(visit_state(visit), initial);
    visit_end(visit);
}

TEST(shared_controls_count_down_while_somebody_else_plays)
{
    static const ControlKind shared[] = {CONTROL_RESTART, CONTROL_REWIND, CONTROL_SCENES};
    for (int index = 0; index < COUNT_OF(shared); index++) {
        Visit *visit = visit_begin(sun_and_earth, "");
        const Exhibit *exhibit = visit->exhibit;
        visit_aim(visit, 1, (Point){500, 400}, (Point){0, 100});
        visit_press(visit, shared[index], 0);
        visit_wait(visit, CONSENT_TICKS - 10);
        assert_true(fingers_in_state(&exhibit->fingers, FINGER_AIMING));
        assert_int_equal(exhibit->stage.world->ticks, exhibit->tick);
        visit_wait(visit, 15);
        assert_false(fingers_in_state(&exhibit->fingers, FINGER_AIMING));
        assert_true(exhibit->stage.world->ticks < exhibit->tick);
        visit_touch(visit, INPUT_UP, 1, (Point){500, 500});
        assert_int_equal(visit_thrown_count(visit), 0);
        visit_end(visit);
    }
}

TEST(anyone_can_cancel_a_countdown)
{
    Visit *visit = visit_begin(sun_and_earth, "");
    visit_aim(visit, 1, (Point){500, 400}, (Point){0, 100});
    visit_press(visit, CONTROL_RESTART, 0);
    visit_press(visit, CONTROL_CANCEL, 0);
    visit_wait(visit, CONSENT_TICKS);
    assert_int_equal(visit->exhibit->stage.world->ticks, visit->exhibit->tick);
    visit_end(visit);
}

TEST(a_planet_can_be_chosen_in_the_tray_or_pulled_out_of_it)
{
    Visit *visit = visit_begin(sun_and_earth, "");
    visit_press(visit, CONTROL_CHOICE, 1);
    visit_tap(visit, (Point){500, 400});
    assert_int_equal(visit_newest(visit)->tag.look, LOOK_MARS);
    Point saturn = visit_control(visit, CONTROL_CHOICE, 4);
    visit_touch(visit, INPUT_DOWN, 1, saturn);
    visit_drag(visit, 1, saturn, (Point){700, 700}, 12);
    visit_touch(visit, INPUT_UP, 1, (Point){700, 700});
    assert_int_equal(visit_newest(visit)->tag.look, LOOK_SATURN);
    visit_end(visit);
}

TEST(zoom_is_bounded_and_keeps_the_middle)
{
    Visit *visit = visit_begin(sun_and_earth, "");
    int fit = visit->exhibit->stage.camera.fit;
    for (int press = 0; press < 20; press++) {
        visit_press(visit, press < 8 ? CONTROL_ZOOM_IN : CONTROL_ZOOM_OUT, 0);
        visit_wait(visit, 12);
        int view = camera_length(&visit->exhibit->stage.camera, visit->exhibit->stage.world->rules.view_radius);
        if (press == 7 || press == 19)
            assert_near((double)view / fit, press == 7 ? sqrt(8) : 1 / sqrt(8), 0.01);
        Point sun = visit_place_of(visit, stage_scene_body(&visit->exhibit->stage, 0));
        assert_in_range(point_distance(sun, visit_beside_middle(visit, 0, 0)), 0, 2);
    }
    visit_end(visit);
}

TEST(the_picker_pages_through_the_offered_scenes_in_their_order)
{
    Visit *visit =
        visit_begin("first-orbit", "[exhibit]\nscenes = solar-system, first-orbit, earth-moon-comet, earth-moon\n");
    visit_resize(visit, 480, 320);
    visit_press(visit, CONTROL_SCENES, 0);
    int each_page = visit->exhibit->layout.picker.cards.count;
    for (int page = visit->exhibit->picker.page; page < 3 / each_page; page++)
        visit_press(visit, CONTROL_NEXT_PAGE, 0);
    visit_press(visit, CONTROL_SCENE, 3 % each_page);
    assert_string_equal(visit->exhibit->stage.scene->name, "earth-moon");
    assert_false(visit->exhibit->picker.open);
    visit_end(visit);
}

TEST(the_language_button_goes_round_the_offered_languages)
{
    Visit *visit = visit_begin(sun_and_earth, "[exhibit]\nlanguage = de\nlanguages = de, fr\n");
    visit_press(visit, CONTROL_LANGUAGE, 0);
    assert_string_equal(visit->exhibit->language, "fr");
    visit_press(visit, CONTROL_LANGUAGE, 0);
    assert_string_equal(visit->exhibit->language, "de");
    visit_end(visit);
}

TEST(a_planet_that_is_thrown_during_a_pause_leaves_its_dot_on_the_chart)
{
    Visit *visit = visit_begin("kepler", "");
    visit_press(visit, CONTROL_PAUSE, 0);
    visit_tap(visit, visit_beside_middle(visit, -150, 0));
    visit_wait(visit, 5);
    visit_press(visit, CONTROL_PAUSE, 0);
    visit_wait(visit, 10 * TICKS_PER_SECOND);
    assert_int_equal(((const YearPoints *)visit->exhibit->game.years.kept)->count, 1);
    visit_end(visit);
}

TEST(a_table_answers_on_both_sides)
{
    Visit *visit = visit_begin(sun_and_earth, "[screen]\ntable = yes\n");
    Point near = visit_control(visit, CONTROL_PAUSE, 0);
    visit_tap(visit, (Point){visit->pixels.x - near.x, visit->pixels.y - near.y});
    assert_true(visit->exhibit->paused);
    visit_tap(visit, near);
    assert_false(visit->exhibit->paused);
    visit_end(visit);
}

TEST(arcade_buttons_aim_launch_and_choose_scenes)
{
    Visit *visit = visit_begin("first-orbit", "[exhibit]\nscenes = first-orbit, earth-moon\n");
    visit_key(visit, INPUT_KEY_LAUNCH, 0);
    Body plain = *visit_newest(visit);
    assert_near(angle_to_degrees(vector_heading(plain.velocity)), -90, 1);
    visit_key(visit, INPUT_KEY_LEFT, 32);
    visit_key(visit, INPUT_KEY_FASTER, 30);
    assert_true(fingers_in_state(&visit->exhibit->fingers, FINGER_AIMING));
    visit_key(visit, INPUT_KEY_LAUNCH, 0);
    assert_near(angle_to_degrees(vector_heading(visit_newest(visit)->velocity)), -45, 1);
    assert_near((double)vector_length(visit_newest(visit)->velocity) / (double)vector_length(plain.velocity), 1.25,
                0.02);
    visit_key(visit, INPUT_KEY_PREVIOUS_SCENE, 1);
    assert_string_equal(visit->exhibit->stage.scene->name, "earth-moon");
    visit_end(visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pause_freezes_the_exact_state_and_go_continues_it),
        cmocka_unit_test(restart_returns_a_lone_visitor_to_the_initial_state_at_once),
        cmocka_unit_test(a_kept_opening_plays_as_a_freshly_built_one),
        cmocka_unit_test(speed_changes_how_many_steps_run_and_not_their_result),
        cmocka_unit_test(playing_on_after_a_rewind_through_a_merge_gives_the_same_bits),
        cmocka_unit_test(rewind_takes_back_a_throw_and_stops_at_the_start),
        cmocka_unit_test(shared_controls_count_down_while_somebody_else_plays),
        cmocka_unit_test(anyone_can_cancel_a_countdown),
        cmocka_unit_test(a_planet_can_be_chosen_in_the_tray_or_pulled_out_of_it),
        cmocka_unit_test(zoom_is_bounded_and_keeps_the_middle),
        cmocka_unit_test(the_picker_pages_through_the_offered_scenes_in_their_order),
        cmocka_unit_test(the_language_button_goes_round_the_offered_languages),
        cmocka_unit_test(a_planet_that_is_thrown_during_a_pause_leaves_its_dot_on_the_chart),
        cmocka_unit_test(a_table_answers_on_both_sides),
        cmocka_unit_test(arcade_buttons_aim_launch_and_choose_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
