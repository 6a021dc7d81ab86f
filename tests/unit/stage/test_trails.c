/* Where trails lie. */
#include "unit/testing.h"

#include "unit/exhibit/visit.h"

TEST(a_trail_keeps_its_shape_in_a_scene_that_drifts)
{
    Visit *visit = visit_begin("[scene]\nview = 1.3 AU\npace = 120 d\ntrail = 4 s\n[body Sun]\nprotected = yes\n"
                               "[body Earth]\norbits = Sun\n",
                               "");
    Stage *stage = &visit->exhibit->stage;
    Vector push = stage->world->bodies[1].velocity;
    for (Body *body = stage->world->bodies; body < stage->world->bodies + 2; body++)
        body->velocity = vector_add(body->velocity, (Vector){push.y / 4, push.x / 4});
    visit_wait(visit, 6 * TICKS_PER_SECOND);
    assert_true(vector_length(stage_home(stage)) > stage->world->rules.view_radius);

    const Trails *trails = &stage->trails;
    Point sun = coarse_place(&stage->camera, stage->world->bodies[0].position);
    double orbit = coarse_length(&stage->camera, stage->world->rules.view_radius) / 1.3;
    assert_true(trails->trails[1].count > 20);
    for (int index = 0; index < trails->trails[1].count; index++) {
        Point place = trail_point(&trails->trails[1], index)->place;
        assert_near(hypot(place.x + trails->home.x - sun.x, place.y + trails->home.y - sun.y) / orbit, 1, 0.04);
    }
    visit_end(visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_trail_keeps_its_shape_in_a_scene_that_drifts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
