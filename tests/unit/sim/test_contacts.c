/* Merges and bounces, against a brute-force oracle on seeded cases and against their own rules. */
#include "unit/sim/oracle.h"
#include "unit/sim/rig.h"
#include "unit/testing.h"

static void add_ball(Rig *rig, Oracle *oracle, SwarmMember ball)
{
    oracle->balls[oracle->count++] = rig_body(rig, rig_add(rig, ball));
}

typedef struct {
    int count;
    double mass, radius, speed, depth;
} Scatter;

/* None overlaps another at the start. */
static void scatter(Rig *rig, Oracle *oracle, Random *random, Scatter kind)
{
    while (oracle->count < kind.count) {
        double numbers[8];
        for (int index = 0; index < 8; index++)
            numbers[index] = random_real(random, -1, 1);
        SwarmMember ball = {kind.mass * (1.1 + numbers[0]),
                            kind.radius * (1 + numbers[1] / 2),
                            0.8 * numbers[2],
                            0.8 * numbers[3],
                            kind.depth * numbers[4],
                            kind.speed * numbers[5],
                            kind.speed * numbers[6],
                            kind.depth * kind.speed * numbers[7]};
        bool is_clear = true;
        for (const SwarmMember *other = oracle->balls; other < oracle->balls + oracle->count; other++)
            is_clear &= hypot(other->x - ball.x, other->y - ball.y) > other->radius + ball.radius;
        if (is_clear)
            add_ball(rig, oracle, ball);
    }
}

static void assert_agree(const Rig *rig, const Oracle *oracle, double tolerance)
{
    for (int index = 0; index < oracle->count; index++) {
        assert_int_equal(world_body_index(rig->world, (BodyId)index + 1) < 0, oracle->gone[index]);
        if (oracle->gone[index])
            continue;
        SwarmMember found = rig_body(rig, (BodyId)index + 1), ball = oracle->balls[index];
        assert_near(hypot(hypot(found.x - ball.x, found.y - ball.y), found.z - ball.z), 0, tolerance);
        assert_near(found.mass / ball.mass, 1, 1e-7);
        assert_near(found.radius / ball.radius, 1, 1e-6);
    }
}

/* The masses are too small for gravity to matter. The variant chooses the engine, the method and the depth. */
static int coast_beside_oracle(int variant, bool bounces, Scatter kind, int ticks)
{
    bool crowd = variant / 2 % 2 || kind.count > 50;
    Oracle oracle = {.bounces = bounces, .restitution = variant / 8 % 2 ? 0.75 : 1, .wall = bounces};
    Rig rig = rig_open(variant % 2, "method = %s\nrestitution = %g\n%s\n", crowd ? "crowd" : "precise",
                       oracle.restitution, bounces ? "collisions = bounce\nwalls = yes" : "");
    rig.world->rules.deep = variant / 4 % 2;
    kind.depth = rig.world->rules.deep ? kind.radius : 0;
    scatter(&rig, &oracle, &(Random){(uint64_t)variant}, kind);
    rig_run(&rig, ticks);
    oracle_coast(&oracle, ticks * RIG_TICK);
    assert_agree(&rig, &oracle, bounces ? 1e-3 : 1e-6);
    rig_close(&rig);
    return oracle.impacts;
}

TEST(merges_match_the_oracle)
{
    int impacts = 0;
    for (int variant = 0; variant < 96; variant++)
        impacts += coast_beside_oracle(variant, false, (Scatter){12, 1e-15, 0.06, variant < 48 ? 2 : 200, 0}, 40);
    assert_true(impacts > 200);
}

TEST(bounces_and_walls_match_the_oracle)
{
    int impacts = 0;
    for (int variant = 0; variant < 96; variant++)
        impacts += coast_beside_oracle(variant, true, (Scatter){8, 1e-15, 0.08, variant < 48 ? 2 : 80, 0},
                                       variant < 48 ? 40 : 1);
    assert_true(impacts > 500);
}

TEST(crowds_match_the_oracle)
{
    for (int variant = 0; variant < 16; variant += 5) {
        assert_true(coast_beside_oracle(variant, false, (Scatter){ORACLE_BALLS, 1e-15, 0.006, 8, 0}, 2) > 50);
        assert_true(coast_beside_oracle(variant, true, (Scatter){ORACLE_BALLS, 1e-15, 0.006, 6, 0}, 2) > 50);
    }
}

TEST(falling_bodies_match_the_oracle)
{
    int impacts = 0;
    for (int variant = 0; variant < 24; variant++) {
        Oracle oracle = {.bounces = variant / 2 % 2, .restitution = 1};
        Rig rig = rig_open(variant % 2, "collisions = %s\n", oracle.bounces ? "bounce" : "merge");
        scatter(&rig, &oracle, &(Random){(uint64_t)variant}, (Scatter){4, 0.5, 0.1, 0.3, 0});
        rig_run(&rig, 48);
        oracle_fall(&oracle, 48 * RIG_TICK, oracle.bounces ? 120000 : 20000);
        assert_agree(&rig, &oracle, oracle.bounces ? 5e-3 : 2e-4);
        impacts += oracle.impacts;
        rig_close(&rig);
    }
    assert_true(impacts > 30);
}

TEST(a_tiny_fast_body_hits_or_misses_by_a_hair)
{
    for (int variant = 0; variant < 8; variant++) {
        bool hits = variant / 2 % 2;
        Rig rig =
            rig_open(variant % 2,
                     "method = %s\n[body A]\nmass = 0 kg\nradius = 1e-6 m\n[body B]\nmass = 0 kg\nradius = 1e-6 m\n"
                     "x = -0.9 m\ny = %g m\nvx = 2000 m/s\n",
                     variant / 4 ? "crowd" : "precise", hits ? 1.99e-6 : 2.01e-6);
        assert_int_equal(rig_run(&rig, 1), hits);
        rig_close(&rig);
    }
}

TEST(a_low_orbit_does_not_hit_along_its_chord)
{
    FOR_EACH_ENGINE(engine)
    {
        Rig rig = rig_open(engine, "[body S]\nmass = 50 kg\nradius = 0.5 m\n");
        rig_add(&rig, (SwarmMember){.x = 0.501, .vy = sqrt(50 / 0.501)});
        assert_int_equal(rig_run(&rig, 100), 0);
        rig_close(&rig);
    }
}

TEST(a_soft_ball_comes_to_rest_on_the_surface)
{
    FOR_EACH_ENGINE(engine)
    {
        Rig rig = rig_open(engine, "collisions = bounce\nrestitution = 0.3\n[body S]\nmass = 1 kg\nradius = 0.4 m\n");
        BodyId id = rig_add(&rig, (SwarmMember){.radius = 0.1, .y = 0.7});
        rig_run(&rig, 1000);
        assert_near(rig_body(&rig, id).y, 0.5, 1e-3);
        rig_close(&rig);
    }
}

TEST(a_soft_heap_does_not_sink_into_itself)
{
    FOR_EACH_ENGINE(engine)
    {
        Rig rig = rig_open(engine, "collisions = bounce\nrestitution = 0\n[swarm S]\ncount = 12\nsize = 0.3 m\nmass = "
                                   "0.1 kg\nradius = 0.1 m\n");
        rig_run(&rig, 200);
        for (BodyId first = 1; first <= 12; first++)
            for (BodyId second = 1; second < first; second++)
                assert_true(hypot(rig_body(&rig, first).x - rig_body(&rig, second).x,
                                  rig_body(&rig, first).y - rig_body(&rig, second).y) > 0.198);
        rig_close(&rig);
    }
}

TEST(a_merge_is_reported_and_the_protected_survives)
{
    FOR_EACH_ENGINE(engine)
    {
        Rig rig =
            rig_open(engine, "[body A]\nmass = 3e-15 kg\nradius = 0.2 m\n"
                             "[body B]\nmass = 1e-15 kg\nradius = 0.1 m\nx = 0.31 m\nvx = -4 m/s\nprotected = yes\n");
        assert_int_equal(rig_run(&rig, 1), 1);
        Impact impact = rig.report.impacts[0];
        assert_true(impact.kind == IMPACT_MERGE && impact.body == 2 && impact.other == 1 &&
                    impact.other_tag.origin == 1);
        assert_near((double)impact.place.x * rig.units.metres, 0.2, 1e-7);
        assert_near((double)impact.speed * rig.units.metres_per_second, 4, 1e-7);
        assert_near(rig_body(&rig, 2).vx, -1, 1e-8);
        assert_near(rig_body(&rig, 2).radius, 0.1, 1e-12);
        rig_close(&rig);
    }
}

TEST(opposite_masses_keep_momentum_unless_they_cancel)
{
    for (int variant = 0; variant < 4; variant++) {
        bool cancels = variant / 2;
        Rig rig =
            rig_open(variant % 2,
                     "[body A]\nmass = %de-15 kg\nradius = 0.1 m\n[body B]\nmass = -1e-15 kg\nx = 0.2 m\nvx = -1 m/s\n",
                     cancels ? 1 : 3);
        assert_int_equal(rig_run(&rig, 10), 1);
        assert_near(rig_body(&rig, 1).mass, cancels ? 0 : 2e-15, 1e-23);
        assert_near(rig_body(&rig, 1).vx, cancels ? -0.5 : 0.5, 1e-8);
        rig_close(&rig);
    }
}

TEST(a_heap_of_overlapping_bodies_becomes_one)
{
    Rig rig = rig_open(ENGINE_FIXED, "[swarm S]\ncount = 300\nsize = 0.01 m\nmass = 1e-6 kg\nradius = 0.1 m\n");
    rig_run(&rig, 1);
    assert_int_equal(rig.world->body_count, 1);
    assert_near(rig_body(&rig, rig.world->bodies[0].id).mass, 3e-4, 1e-10);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merges_match_the_oracle),
        cmocka_unit_test(bounces_and_walls_match_the_oracle),
        cmocka_unit_test(crowds_match_the_oracle),
        cmocka_unit_test(falling_bodies_match_the_oracle),
        cmocka_unit_test(a_tiny_fast_body_hits_or_misses_by_a_hair),
        cmocka_unit_test(a_low_orbit_does_not_hit_along_its_chord),
        cmocka_unit_test(a_soft_ball_comes_to_rest_on_the_surface),
        cmocka_unit_test(a_soft_heap_does_not_sink_into_itself),
        cmocka_unit_test(a_merge_is_reported_and_the_protected_survives),
        cmocka_unit_test(opposite_masses_keep_momentum_unless_they_cancel),
        cmocka_unit_test(a_heap_of_overlapping_bodies_becomes_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
