/* The kernels and the tree, against Newton's law in doubles. */
#include "cli/bench_world.h"
#include "sim/kernel/pair.h"
#include "unit/sim/newton.h"
#include "unit/sim/rig.h"
#include "unit/testing.h"

TEST(the_table_meets_its_stated_errors)
{
    static const double bounds[] = {5e-4, 9e-6, 4e-9};
    for (uint64_t u = 1u << 30; u <= UINT32_MAX; u += 16381) {
        double exact = 0x1p28 * pow(((double)u + 0.5) * 0x1p-32, -1.5);
        for (int degree = 1; degree <= 3; degree++)
            assert_near(inverse_cube((uint32_t)u, degree) / exact, 1, bounds[degree - 1]);
    }
}

/* Gives the relative error of the pull on `a`, and adds it to the sums along the line between them and along x. */
static double pair_error(const int64_t offset[3], int64_t softening, bool general, Random *random, double sums[2])
{
    double x = (double)offset[0], y = (double)offset[1], z = (double)offset[2], distance = sqrt(x * x + y * y + z * z);
    double softened = hypot(distance, (double)softening), size = exp2(random_real(random, 36, 58));
    Scaled mass = fine_to_scaled(size * pow(softened, 3) / distance);
    PointMass a = {.strength = strength_of(mass, 0)}, b = {{offset[0], offset[1], offset[2]}, {0}, a.strength};
    assert_true(pull_pair(&a, &b, softening, general));
    double factor = fine_from_scaled(mass) / pow(softened, 3), square = 0;
    for (int axis = 0; axis < 3; axis++) {
        assert_int_equal(a.pull[axis], -b.pull[axis]);
        double error = ((double)a.pull[axis] - factor * (double)offset[axis]) / size;
        square += error * error;
        sums[0] += error * (double)offset[axis] / distance;
        sums[1] += axis == 0 ? error : 0;
    }
    return sqrt(square);
}

TEST(a_pair_is_within_1e_8_and_has_no_bias)
{
    enum { SAMPLES = 200000 };
    Random random = {1};
    for (int general = 0; general < 2; general++) {
        double worst = 0, sums[2] = {0};
        for (int sample = 0; sample < SAMPLES; sample++) {
            double distance = exp2(random_real(&random, 33, 62)), angle = random_real(&random, 0, 2 * M_PI);
            double tilt = general ? random_real(&random, -1.5, 1.5) : 0, flat = distance * cos(tilt);
            int64_t offset[3] = {(int64_t)(flat * cos(angle)), (int64_t)(flat * sin(angle)),
                                 (int64_t)(distance * sin(tilt))};
            int64_t softening = general ? (int64_t)(distance * random_real(&random, 0, 0.5)) : 0;
            worst = fmax(worst, pair_error(offset, softening, general, &random, sums));
        }
        print_message("worst error %.1e, bias %.1e along the line and %.1e along x\n", worst, sums[0] / SAMPLES,
                      sums[1] / SAMPLES);
        assert_near(worst, 0, 1e-8);
        assert_near(sums[0] / SAMPLES, 0, 1e-10);
        assert_near(sums[1] / SAMPLES, 0, 1e-10);
    }
}

TEST(powers_of_two_and_their_neighbours_do_not_overflow)
{
    Random random = {2};
    double sums[2] = {0};
    for (int bits = 33; bits <= 62; bits++) {
        for (int variant = 0; variant < 3 * 2 * 3; variant++) {
            int64_t x = ((INT64_C(1) << bits) - (bits == 62 ? 3 : 0) + variant % 3 - 1) * (variant / 3 % 2 ? -1 : 1);
            int64_t offset[3] = {x, variant / 6 > 0 ? x : 0, variant / 6 > 1 ? x : 0};
            assert_near(pair_error(offset, 0, variant / 6 > 1, &random, sums), 0, 1e-8);
        }
    }
}

static void assert_tree_errors(World *world, const char *name)
{
    static double errors[MOST_BODIES];
    double worst = newton_errors(world, errors), median = errors[world->body_count / 2];
    print_message("%s, %d bodies: median %.2f%%, worst %.1f%% of the mean pull\n", name, world->body_count,
                  100 * median, 100 * worst);
    assert_near(median, 0, 0.01);
    assert_near(worst, 0, 0.15);
}

TEST(the_tree_has_a_median_error_below_one_percent)
{
    static const char *const swarms[] = {"shape = square\ndepth = 0.8 m\nmass = 1 kg", "shape = ring\nmass = 1 kg",
                                         "mass = -1 kg\nmost_mass = 1 kg",
                                         "mass = 0.001 kg\n[body Star]\nmass = 100 kg"};
    static const char *const names[] = {"cube", "ring", "both signs", "around a star"};
    FOR_EACH_ENGINE(engine)
    {
        for (int kind = 0; kind < COUNT_OF(swarms); kind++) {
            Rig rig = rig_open(engine, "[swarm S]\ncount = 500\nsize = 0.8 m\n%s\n", swarms[kind]);
            assert_tree_errors(rig.world, names[kind]);
            rig_close(&rig);
        }
        World *world = world_create();
        for (int count = 100; count <= 1000; count += 300) {
            bench_world_scatter(world, engine, METHOD_CROWD, count);
            assert_tree_errors(world, "the benchmark's disc");
        }
        world_destroy(world);
    }
}

/* Clumps of every size, up to the grid's edge, with bodies that coincide or weigh nothing beside the rest. */
static void scatter_clumps(World *world, Random *random)
{
    int64_t view = world->rules.view_radius;
    world->rules.softening = view >> random_between(random, 4, 9);
    for (int first = 0, count; first < world->body_count; first += count) {
        count = min_int(random_between(random, 1, 150), world->body_count - first);
        double size = exp2(random_real(random, -12, 1)), far = exp2(random_real(random, -3, 1.5));
        double x = random_real(random, -far, far), y = random_real(random, -far, far), flat = random_real(random, 0, 1);
        int heavier = random_between(random, 0, 3) ? 0 : random_between(random, -40, 8);
        for (Body *body = world->bodies + first; body < world->bodies + first + count; body++) {
            body->position.x = (int64_t)((x + random_real(random, -size, size)) * (double)view);
            body->position.y = (int64_t)((y + random_real(random, -size, size) * flat) * (double)view);
            body->mass = scaled_shift(body->mass, heavier);
        }
        world->bodies[first].position = world->bodies[first + count / 2].position;
    }
}

/* Between clumps, pulls can all but cancel. */
TEST(the_tree_keeps_its_median_error_among_clumps)
{
    static double errors[MOST_BODIES];
    World *world = world_create();
    Random random = {3};
    int within_one_percent = 0;
    for (int round = 0; round < 100; round++) {
        bench_world_scatter(world, (EngineKind)(round % 2), METHOD_CROWD, random_between(&random, 30, 600));
        scatter_clumps(world, &random);
        newton_errors(world, errors);
        assert_near(errors[world->body_count / 2], 0, 0.02);
        within_one_percent += errors[world->body_count / 2] <= 0.01;
    }
    print_message("clumps: a median error of at most 1%% in %d worlds of 100\n", within_one_percent);
    assert_in_range(within_one_percent, 90, 100);
    world_destroy(world);
}

TEST(a_body_far_off_the_grid_still_feels_the_crowd)
{
    static Pull pulls[MOST_BODIES];
    FOR_EACH_ENGINE(engine)
    {
        Rig rig = rig_open(engine, "[swarm S]\ncount = 100\nsize = 0.5 m\nmass = 0.01 kg\nx = 0.2 m\n");
        rig_add(&rig, (SwarmMember){.x = 100.2, .mass = 0.01});
        world_measure_pulls(rig.world, rig.workspace, 1, pulls);
        assert_near((double)pulls[100].x * rig.units.metres_per_second / RIG_TICK, -1e-4, 1e-6);
        rig_close(&rig);
    }
}

TEST(a_pair_too_close_for_the_kernel_obeys_the_same_law)
{
    double errors[2];
    FOR_EACH_ENGINE(engine)
    {
        Rig rig = rig_open(engine, "collisions = none\n");
        rig.world->rules.core = LEAST_CORE;
        rig_add(&rig, (SwarmMember){.mass = 1e-16});
        rig_add(&rig, (SwarmMember){.mass = 2e-16, .x = 3e-8, .y = -4e-8});
        newton_errors(rig.world, errors);
        assert_near(errors[1], 0, 1e-8);
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_meets_its_stated_errors),
        cmocka_unit_test(a_pair_is_within_1e_8_and_has_no_bias),
        cmocka_unit_test(powers_of_two_and_their_neighbours_do_not_overflow),
        cmocka_unit_test(the_tree_has_a_median_error_below_one_percent),
        cmocka_unit_test(the_tree_keeps_its_median_error_among_clumps),
        cmocka_unit_test(a_body_far_off_the_grid_still_feels_the_crowd),
        cmocka_unit_test(a_pair_too_close_for_the_kernel_obeys_the_same_law),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
