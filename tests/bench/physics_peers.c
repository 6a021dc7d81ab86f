/* The same pass over all pairs as `orrery bench pairs`, as one would write it without the integer kernel: each pair
 * once, one inverse square root, and no division where Newton's method can stand in.
 *
 *     physics_peers LOOP BODIES PASSES
 *
 * It prints the same line, and the worst relative error of a pair's pull. */
#include <libfixmath/fix16.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/random.h"
#include "cli/simulation.h"

enum { MOST = 4096, ERROR_SAMPLES = 1001 };

typedef struct {
    double x, y, mass, pull_x, pull_y;
} DoubleBody;

typedef struct {
    float x, y, mass, pull_x, pull_y;
} FloatBody;

typedef struct {
    fix16_t x, y, mass, pull_x, pull_y;
} FixBody;

typedef struct {
    int count;
    DoubleBody doubles[MOST];
    FloatBody floats[MOST];
    FixBody fixes[MOST];
} Bodies;

/* The first guess comes from the bits; each round squares its error of 3.4%. */
static float newton_float(float square)
{
    uint32_t bits;
    float root, half = 0.5f * square;
    memcpy(&bits, &square, sizeof bits);
    bits = 0x5f375a86 - (bits >> 1);
    memcpy(&root, &bits, sizeof root);
    for (int round = 0; round < 3; round++)
        root *= 1.5f - half * root * root;
    return root * root * root;
}

static double newton_double(double square)
{
    uint64_t bits;
    double root, half = 0.5 * square;
    memcpy(&bits, &square, sizeof bits);
    bits = UINT64_C(0x5fe6eb50c7b537a9) - (bits >> 1);
    memcpy(&root, &bits, sizeof root);
    for (int round = 0; round < 3; round++)
        root *= 1.5 - half * root * root;
    return root * root * root;
}

static float library_float(float square)
{
    return 1 / (square * sqrtf(square));
}

static double library_double(double square)
{
    return 1 / (square * sqrt(square));
}

#define DEFINE_PASS(name, Number, Kind, member, inverse_cube)                                                          \
    static void name(Bodies *bodies)                                                                                   \
    {                                                                                                                  \
        for (int first = 0; first < bodies->count; first++) {                                                          \
            Kind a = bodies->member[first];                                                                            \
            for (int second = first + 1; second < bodies->count; second++) {                                           \
                Kind b = bodies->member[second];                                                                       \
                Number x = b.x - a.x, y = b.y - a.y, factor = inverse_cube(x * x + y * y);                             \
                x *= factor;                                                                                           \
                y *= factor;                                                                                           \
                a.pull_x += x * b.mass;                                                                                \
                a.pull_y += y * b.mass;                                                                                \
                bodies->member[second].pull_x -= x * a.mass;                                                           \
                bodies->member[second].pull_y -= y * a.mass;                                                           \
            }                                                                                                          \
            bodies->member[first] = a;                                                                                 \
        }                                                                                                              \
    }

DEFINE_PASS(pass_double, double, DoubleBody, doubles, library_double)
DEFINE_PASS(pass_double_newton, double, DoubleBody, doubles, newton_double)
DEFINE_PASS(pass_float, float, FloatBody, floats, library_float)
DEFINE_PASS(pass_float_newton, float, FloatBody, floats, newton_float)

/* The order of the products keeps them within Q16.16 for as long as possible. */
static void pass_libfixmath(Bodies *bodies)
{
    for (FixBody *a = bodies->fixes, *end = a + bodies->count; a < end; a++) {
        for (FixBody *b = a + 1; b < end; b++) {
            fix16_t x = b->x - a->x, y = b->y - a->y;
            fix16_t inverse = fix16_div(fix16_one, fix16_sqrt(fix16_mul(x, x) + fix16_mul(y, y) + 1));
            fix16_t strength = fix16_mul(inverse, inverse);
            x = fix16_mul(fix16_mul(x, inverse), strength);
            y = fix16_mul(fix16_mul(y, inverse), strength);
            a->pull_x += fix16_mul(x, b->mass);
            a->pull_y += fix16_mul(y, b->mass);
            b->pull_x -= fix16_mul(x, a->mass);
            b->pull_y -= fix16_mul(y, a->mass);
        }
    }
}

static const struct {
    const char *name;
    void (*pass)(Bodies *bodies);
} loops[] = {{"double", pass_double},
             {"double-newton", pass_double_newton},
             {"float", pass_float},
             {"float-newton", pass_float_newton},
             {"libfixmath", pass_libfixmath}};

/* In a square of side 8, which suits Q16.16. Every number is exact in all three types. */
static void scatter(Bodies *bodies, int count, Random *random)
{
    bodies->count = count;
    for (int index = 0; index < count; index++) {
        fix16_t x = random_between(random, 0, 8 * Q16_ONE), y = random_between(random, 0, 8 * Q16_ONE);
        fix16_t mass = random_between(random, Q16_ONE / 2, Q16_ONE);
        bodies->fixes[index] = (FixBody){x, y, mass, 0, 0};
        bodies->floats[index] = (FloatBody){fix16_to_float(x), fix16_to_float(y), fix16_to_float(mass), 0, 0};
        bodies->doubles[index] = (DoubleBody){fix16_to_dbl(x), fix16_to_dbl(y), fix16_to_dbl(mass), 0, 0};
    }
}

/* A pass fills one of the three types, and leaves the others at 0. */
static double worst_error(Bodies *bodies, void (*pass)(Bodies *bodies))
{
    Random random = {2};
    double worst = 0;
    for (int sample = 0; sample < ERROR_SAMPLES; sample++) {
        scatter(bodies, 2, &random);
        pass(bodies);
        const DoubleBody *a = &bodies->doubles[0], *b = a + 1;
        double x = b->x - a->x, y = b->y - a->y, distance = hypot(x, y), factor = b->mass / pow(distance, 3);
        double found_x = a->pull_x + bodies->floats[0].pull_x + fix16_to_dbl(bodies->fixes[0].pull_x);
        double found_y = a->pull_y + bodies->floats[0].pull_y + fix16_to_dbl(bodies->fixes[0].pull_y);
        worst = fmax(worst, hypot(found_x - x * factor, found_y - y * factor) / (distance * factor));
    }
    return worst;
}

int main(int count, char **words)
{
    static Bodies bodies;
    for (int index = 0; count == 4 && index < COUNT_OF(loops); index++) {
        if (strcmp(words[1], loops[index].name) != 0)
            continue;
        double error = worst_error(&bodies, loops[index].pass);
        scatter(&bodies, (int)clamp_int64(strtol(words[2], NULL, 10), 2, MOST), &(Random){1});
        long passes = strtol(words[3], NULL, 10);
        double pairs = (double)passes * bodies.count * (bodies.count - 1) / 2, start = processor_seconds();
        for (long pass = 0; pass < passes; pass++)
            loops[index].pass(&bodies);
        printf("pairs=%.0f nanoseconds_each=%.2f error=%.0e\n", pairs,
               (processor_seconds() - start) * 1e9 / fmax(pairs, 1), error);
        return 0;
    }
    fputs("usage: physics_peers double|double-newton|float|float-newton|libfixmath BODIES PASSES\n", stderr);
    return 2;
}
