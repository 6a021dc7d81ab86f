#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "content/ini/quantity.h"
#include "content/scene/orbits.h"
#include "unit/content/parsing.h"
#include "unit/testing.h"

#define G 6.67430e-11

TEST(values_are_taken_as_written)
{
    Scene scene = scene_from("[scene]\nformat = 1\ntitle = Earth and Moon\ntitle.de = Erde und Mond\nview = 500000 km\n"
                             "pace = 2 d\ncollisions = none\naccuracy = high\n"
                             "[body Earth]\nmass = 5.9722e24 kg\nradius = 6371 km\n"
                             "[body Moon]\nmass = 7.346e22 kg\nx = 384400 km\nvy = 1.022 km/s\n");
    assert_true(scene.view == 5e8 && scene.pace == 172800 && scene.gravitational_constant == G);
    assert_true(scene.collisions == SCENE_PASS_THROUGH && scene.accuracy == SCENE_ACCURACY_HIGH);
    assert_string_equal(text_in(scene.title, "de-at"), "Erde und Mond");
    assert_string_equal(text_in(scene.title, "fr"), "Earth and Moon");
    assert_string_equal(text_in(scene.note, "en"), "");
    assert_true(scene.bodies[0].vy == 0 && scene.bodies[0].radius == 6371e3);
    assert_true(scene.bodies[1].x == 3.844e8 && scene.bodies[1].vy == 1022 && scene.bodies[1].radius == 0);
    assert_int_equal(scene.bodies[1].look, LOOK_MOON);
    assert_int_equal(scene_find_body(&scene, "MOON"), 1);
    scene_free(&scene);
}

TEST(comments_and_quotes_leave_texts_whole)
{
    Scene scene = scene_from("[scene] ; here\ntitle = Planet #2; a: b = c ; gone\nnote = \"Up ; \"\"down\"\"\" # gone\n"
                             "challenge = \"Up\" or \"down\"\nview = 2 km;gone\n[Body: Blue  Star]\nColor = Gray\n");
    assert_string_equal(text_in(scene.title, "en"), "Planet #2; a: b = c");
    assert_string_equal(text_in(scene.note, "en"), "Up ; \"down\"");
    assert_string_equal(text_in(scene.challenge, "en"), "\"Up\" or \"down\"");
    assert_true(scene.view == 2000);
    assert_int_equal(scene.bodies[scene_find_body(&scene, "blue star")].colour, COLOUR_GREY);
    scene_free(&scene);
}

TEST(names_alone_make_a_system_that_stays_put)
{
    Scene scene = scene_from("[body Mond]\norbits = earth\n[body Earth]\norbits = Sun\nangle = 90\n[body Sun]\n");
    const SceneBody *moon = &scene.bodies[0], *earth = &scene.bodies[1], *sun = &scene.bodies[2];
    assert_true(earth->x == 0 && earth->y == ASTRONOMICAL_UNIT && earth->radius == 6371e3 && moon->x == 3.844e8);
    assert_near(moon->vy - earth->vy, 1024.5, 0.1);
    assert_near(earth->vx - sun->vx, -29784.7, 0.1);
    assert_near(moon->mass * moon->vx + earth->mass * earth->vx + sun->mass * sun->vx, 0, 1e15);
    assert_near(moon->mass * moon->vy + earth->mass * earth->vy + sun->mass * sun->vy, 0, 1e15);
    assert_near(scene.view / ASTRONOMICAL_UNIT, 1.25, 0.01);
    assert_near(scene.pace / 86400, 365.25 * pow(0.625, 1.5) / 8, 0.1);
    assert_string_equal(scene_body_label(moon, "fr"), "Lune");
    assert_string_equal(scene_body_label(moon, "it"), "Mond");
    assert_string_equal(text_in(scene.title, "en"), "test");
    scene_free(&scene);
}

TEST(an_orbit_has_its_eccentricity_and_direction)
{
    Scene scene =
        scene_from("[body A]\nmass = 1 sun\nx = 1 AU\nvy = 5 km/s\n[body B]\nmass = 0.5 sun\norbits = A\n"
                   "distance = 2 AU\neccentricity = 0.6\nstart = farthest\nangle = 33\ndirection = clockwise\n");
    const SceneBody *a = &scene.bodies[0], *b = &scene.bodies[1];
    assert_true(a->vx == 0 && a->vy == 5000);
    double x = b->x - a->x, y = b->y - a->y, spin = x * (b->vy - a->vy) - y * (b->vx - a->vx);
    assert_near(atan2(y, x) * 180 / M_PI, 33, 1e-12);
    assert_near(spin * spin / (G * 1.5 * SUN_MASS) / hypot(x, y), 1 - 0.6, 1e-14);
    assert_true(spin < 0);
    scene_free(&scene);
}

TEST(headings_agree_with_libm_and_are_exact_on_the_axes)
{
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        Planar unit = planar_from_degrees(tenths / 10.0);
        assert_near(unit.x, cos(remainder(tenths / 10.0, 360) * M_PI / 180), 1e-15);
        assert_near(unit.y, sin(remainder(tenths / 10.0, 360) * M_PI / 180), 1e-15);
    }
    Scene scene = scene_from("[body A]\nspeed = 3 km/s\nheading = 270°\n");
    assert_true(scene.bodies[0].vx == 0 && !signbit(scene.bodies[0].vx) && scene.bodies[0].vy == -3000);
    scene_free(&scene);
}

TEST(a_ring_is_even_and_circles_its_body)
{
    Scene scene = scene_from("[body Saturn]\nx = 1e9 m\nvx = 7 m/s\n[swarm Ring]\ncount = 4000\ndust = yes\n"
                             "shape = ring\nsize = 2e8 m\ninner_size = 1e8 m\naround = Saturn\n");
    int inner_half = 0, upper_half = 0;
    for (int index = 0; index < 4000; index++) {
        SwarmMember grain = scene_swarm_member(&scene, scene.swarms, index);
        double x = grain.x - 1e9, distance = hypot(x, grain.y);
        assert_true(distance >= 1e8 && distance <= 2e8 && grain.mass == 0 && grain.z == 0);
        assert_near((x * grain.vy - grain.y * (grain.vx - 7)) / sqrt(G * scene.bodies[0].mass * distance), 1, 1e-12);
        inner_half += distance < sqrt(2.5) * 1e8;
        upper_half += grain.y > 0;
    }
    assert_near(inner_half, 2000, 100);
    assert_near(upper_half, 2000, 100);
    assert_int_equal(scene.method, SCENE_METHOD_PRECISE);
    scene_free(&scene);
}

TEST(a_cube_keeps_to_its_ranges)
{
    Scene scene = scene_from("[swarm S]\ncount = 500\nshape = square\nsize = 4 m\ndepth = 2 m\nmass = -1 kg\n"
                             "most_mass = 3 kg\nmotion = random\nspeed = 5 m/s\n");
    double mass = 0, height = 0;
    for (int index = 0; index < 500; index++) {
        SwarmMember star = scene_swarm_member(&scene, scene.swarms, index);
        assert_true(fabs(star.x) <= 4 && fabs(star.y) <= 4 && fabs(star.z) <= 2 && star.mass >= -1 && star.mass <= 3);
        assert_true(star.vx * star.vx + star.vy * star.vy + star.vz * star.vz <= 25 && star.vz != 0);
        mass += star.mass;
        height += fabs(star.z);
    }
    assert_near(mass / 500, 1, 0.15);
    assert_near(height / 500, 1, 0.1);
    assert_int_equal(scene.method, SCENE_METHOD_CROWD);
    scene_free(&scene);
}

TEST(each_fault_has_its_line_and_cause)
{
    static const struct {
        const char *text;
        int line;
        const char *words;
    } cases[] = {
        {"", 1, "empty"},
        {"view = 1 AU\n[body A]\n", 1, "above the first heading"},
        {"[scene]\nformat = 2\nnew = 1\n", 2, "newer version"},
        {"[scene]\n[scene]\n", 2, "duplicate section"},
        {"[scene]\nview = 0 m\n", 2, "lower limit"},
        {"[scene]\ncollisions = bonce\n", 2, "did you mean 'bounce'?"},
        {"[scene]\ntitle.de = a\nTitle.DE = b\n", 3, "duplicate"},
        {"[scene]\ntitle.german = a\n", 2, "language code"},
        {"[scene]\nbackground = /etc/passwd\n", 2, "outside the content folder"},
        {"[scene]\nbackground = nowhere.png\n", 2, "missing"},
        {"[scene]\nnote = one\nand two\n", 3, "expected 'key = value'"},
        {"[bdoy A]\n", 1, "did you mean 'body'?"},
        {"[body A\nmass = 1 kg\n", 1, "closing ]"},
        {"[body]\n", 1, "needs a name"},
        {"[body Öl]\n[body o\u0308L]\n", 2, "already on line 1"},
        {"[body A]\nmas = 1 kg\n", 2, "did you mean 'mass'?"},
        {"[body A]\nweight = 1 kg\n", 2, "did you mean 'mass'?"},
        {"[body A]\nx = 1 m\nX = 2 m\n", 3, "already given on line 2"},
        {"[body A]\nmass =\n", 2, "missing"},
        {"[body A]\nmass = 2,5 kg\nx = 384.400 km\n", 3, "ambiguous"},
        {"[body A]\nspeed = 1 m/s\nvx = 1 m/s\n", 3, "either"},
        {"[body A]\nheading = 1\n", 2, "needs a 'speed'"},
        {"[body A]\ndistance = 1 m\n", 2, "'orbits = NAME'"},
        {"[body A]\npinned = yes\nvx = 1 m/s\n", 2, "cannot move"},
        {"[body Sun]\norbits = Sun\n", 2, "loop"},
        {"[body Sun]\n[body A]\norbits = Snu\ndistance = 1 m\n", 3, "did you mean 'Sun'?"},
        {"[body Sun]\n[body A]\norbits = Sun\n", 3, "needs a 'distance'"},
        {"[body Snu]\n[body A]\norbits = Snu\ndistance = 1 m\n", 3, "too little mass"},
        {"[body Sun]\n[body Mars]\norbits = Sun\nx = 1 m\n", 4, "already sets"},
        {"[swarm S]\ncount = 1000000000\n", 2, "limit is 20000"},
        {"[swarm S]\ncount = 3.000\n", 2, "whole number"},
        {"[body A]\n[swarm S]\ncount = 4096\nsize = 1 m\nmass = 1 kg\n", 3, "4097 bodies, and the limit is 4096"},
        {"[swarm S]\ncount = 4\nsize = 1 m\n", 1, "'dust = yes'"},
        {"[goal]\nkind = survive\n", 2, "needs a 'time'"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_scene_fault(cases[index].text, cases[index].line, cases[index].words);
}

TEST(all_faults_come_in_the_order_of_their_lines)
{
    static const char text[] = "[body Earth]\norbits = Moon\n[body Moon]\norbits = Earth\nradius = 3 kg\n?\n"
                               "[scene]\npace = fast\n";
    Scene scene;
    Faults faults = {0};
    assert_false(scene_parse(&scene, "test.ini", text, strlen(text), NULL, &faults));
    assert_int_equal(faults.total, 5);
    assert_fault(&faults, 0, 2, "loop");
    assert_fault(&faults, 1, 4, "loop");
    assert_fault(&faults, 2, 5, "unit of a mass");
    assert_fault(&faults, 3, 6, "key = value");
    assert_fault(&faults, 4, 8, "expected a number");
    faults_free(&faults);
}

TEST(the_most_bodies_load_and_one_more_is_refused)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs("[body B0]\nmass = 1 kg\n", stream);
    for (int index = 1; index < SCENE_MOST_BODIES; index++)
        fprintf(stream, "[body B%d]\nmass = 1 kg\norbits = B%d\ndistance = 1 m\n", index, index - 1);
    fflush(stream);
    Scene scene = scene_from(text);
    assert_true(scene.bodies[SCENE_MOST_BODIES - 1].x == SCENE_MOST_BODIES - 1);
    scene_free(&scene);
    fputs("[body More]\n", stream);
    fclose(stream);
    assert_scene_fault(text, 4 * SCENE_MOST_BODIES - 1, "limit is 4096");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(values_are_taken_as_written),
                                       cmocka_unit_test(comments_and_quotes_leave_texts_whole),
                                       cmocka_unit_test(names_alone_make_a_system_that_stays_put),
                                       cmocka_unit_test(an_orbit_has_its_eccentricity_and_direction),
                                       cmocka_unit_test(headings_agree_with_libm_and_are_exact_on_the_axes),
                                       cmocka_unit_test(a_ring_is_even_and_circles_its_body),
                                       cmocka_unit_test(a_cube_keeps_to_its_ranges),
                                       cmocka_unit_test(each_fault_has_its_line_and_cause),
                                       cmocka_unit_test(all_faults_come_in_the_order_of_their_lines),
                                       cmocka_unit_test(the_most_bodies_load_and_one_more_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
