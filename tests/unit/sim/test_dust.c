/* Grains of dust, against the orbits that they should follow. */
#include "sim/dust.h"
#include "unit/sim/rig.h"
#include "unit/testing.h"

static double grain_distance(const Rig *rig, int index, double x, double y)
{
    double unit = ldexp(rig->units.metres, dust_shift(rig->world));
    return hypot(rig->world->grains[index].x * unit - x, rig->world->grains[index].y * unit - y);
}

TEST(a_grain_circles_a_moving_planet)
{
    for (int level = 0; level < 3; level++) {
        Rig rig = rig_open(ENGINE_FIXED, "[body S]\nmass = 0.125 kg\nradius = 0.2 m\nvx = 0.1 m/s\n");
        rig.world->rules.dust_level = level;
        dust_add_cloud(rig.world, (BodyTag){0});
        dust_add_grain(rig.world, rig_place(&rig, 0.5, 0), rig_velocity(&rig, 0.1, 0.5));
        rig_run(&rig, 640);
        assert_near(grain_distance(&rig, 0, 1 + 0.5 * cos(10), 0.5 * sin(10)), 0, 2e-3);
        rig_close(&rig);
    }
}

TEST(grains_that_hit_or_leave_are_gone_and_the_others_keep_their_place)
{
    Rig rig = rig_open(ENGINE_FLOAT, "[body S]\nmass = 0.125 kg\nradius = 0.2 m\n");
    assert_false(dust_add_grain(rig.world, (Vector){0, 0}, (Vector){0, 0}));
    dust_add_cloud(rig.world, (BodyTag){0});
    static const double speeds[] = {0, 9, 0.5};
    for (int index = 0; index < 3; index++)
        dust_add_grain(rig.world, rig_place(&rig, 0.5, 0), rig_velocity(&rig, 0, speeds[index]));
    rig_run(&rig, 256);
    assert_true(grain_is_gone(&rig.world->grains[0]) && grain_is_gone(&rig.world->grains[1]));
    assert_near(grain_distance(&rig, 2, 0, 0), 0.5, 1e-3);
    rig_close(&rig);
}

TEST(a_world_holds_the_stated_bodies_and_dust)
{
    Rig rig = rig_open(
        ENGINE_FIXED,
        "[swarm S]\ncount = 4096\nsize = 1 m\nmass = 1e-6 kg\n[swarm D]\ncount = 20000\nsize = 1 m\ndust = yes\n");
    assert_false(dust_add_grain(rig.world, (Vector){0, 0}, (Vector){0, 0}));
    rig_run(&rig, 2);
    assert_int_equal(rig.world->body_count, 4096);
    assert_int_equal(rig.world->clouds[0].count, 20000);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grain_circles_a_moving_planet),
        cmocka_unit_test(grains_that_hit_or_leave_are_gone_and_the_others_keep_their_place),
        cmocka_unit_test(a_world_holds_the_stated_bodies_and_dust),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
