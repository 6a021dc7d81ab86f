/* The integer maths, against the host's floating point. */
#include "unit/testing.h"

#include "base/integer.h"
#include "base/random.h"
#include "base/vector.h"

enum { ROUNDS = 20000 };

static int64_t any_size(Random *random)
{
    return (int64_t)random_next(random) >> random_between(random, 1, 62);
}

static double real(Scaled value)
{
    return ldexp(value.mantissa, value.exponent);
}

TEST(square_root_is_exact)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t root = (random_next(&random) >> random_between(&random, 32, 63)) | 1;
        assert_int_equal(square_root64(root * root), root);
        assert_int_equal(square_root64(root * root - 1), root - 1);
    }
    assert_int_equal(square_root64(UINT64_MAX), UINT32_MAX);
}

TEST(products_round_toward_zero_and_saturate)
{
    assert_int_equal(multiply_shift(-7, 3, 1), -10);
    assert_int_equal(multiply_shift(INT64_MAX, Q30_ONE, 30), INT64_MAX);
    assert_int_equal(multiply_shift(INT64_MIN, 2, 0), -INT64_MAX);
    assert_int_equal(multiply_shift(3, 5, -4), 240);
    assert_int_equal(multiply_shift(1, 1, -200), INT64_MAX);
    assert_int_equal(multiply_shift(INT64_MAX, INT32_MAX, 200), 0);
}

TEST(scaled_numbers_keep_29_bits)
{
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Scaled a = scaled_make(any_size(&random), random_between(&random, -40, 40));
        Scaled b = scaled_make(any_size(&random) | 1, random_between(&random, -40, 40));
        double x = real(a), y = real(b);
        assert_near(real(scaled_add(a, b)), x + y, fabs(x + y) * 0x1p-29);
        assert_near(real(scaled_multiply(a, b)), x * y, fabs(x * y) * 0x1p-29);
        assert_near(real(scaled_divide(a, b)), x / y, fabs(x / y) * 0x1p-29);
        assert_near(real(scaled_square_root(scaled_magnitude(a))), sqrt(fabs(x)), sqrt(fabs(x)) * 0x1p-29);
        assert_int_equal(scaled_compare(a, b), (x > y) - (x < y));
    }
}

TEST(a_reciprocal_is_just_below_the_truth)
{
    for (uint64_t step = 0; step < 1u << 31; step += step < 1000 ? 1 : 4099) {
        const uint64_t values[] = {(1u << 31) + step, UINT32_MAX - step};
        for (int end = 0; end < 2; end++)
            assert_in_range((UINT64_C(1) << 63) / values[end] - reciprocal((uint32_t)values[end]), 0, 4);
    }
}

static void assert_same_scaled(Scaled a, Scaled b)
{
    assert_int_equal(a.mantissa, b.mantissa);
    assert_int_equal(a.exponent, b.exponent);
}

/* Saved states and recordings depend on these bits. */
TEST(scaled_short_cuts_give_the_bits_of_the_long_way)
{
    Random random = {5};
    for (int round = 0; round < ROUNDS; round++) {
        Scaled a = scaled_make(any_size(&random), random_between(&random, -70, 70));
        Scaled b = scaled_make(any_size(&random) | 1, random_between(&random, -70, 70));
        assert_same_scaled(scaled_divide(a, b),
                           scaled_make(a.mantissa * (INT64_C(1) << 32) / b.mantissa, a.exponent - b.exponent - 32));
        assert_int_equal(scaled_to_int(a), scaled_apply(a, 1));
        int unit = (a.mantissa ? max_int(a.exponent, b.exponent) : b.exponent) - 31;
        int64_t sum = scaled_apply(scaled_shift(a, -unit), 1) + scaled_apply(scaled_shift(b, -unit), 1);
        assert_same_scaled(scaled_add(a, b), scaled_make(sum, unit));
    }
}

TEST(sines_and_headings_meet_their_bounds)
{
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Angle angle = (Angle)random_next(&random);
        double radians = angle * (M_PI / HALF_TURN);
        assert_near(angle_sine(angle) * 0x1p-30, sin(radians), 1e-8);
        assert_near(angle_cosine(angle) * 0x1p-30, cos(radians), 1e-8);
        Angle found = vector_heading(vector_from_heading(INT64_C(1) << 50, angle));
        assert_near((int32_t)(found - angle) * (M_PI / HALF_TURN), 0, 1e-6);
    }
    assert_int_equal(angle_to_degrees(angle_from_degrees(-450)), -90);
}

TEST(vectors_add_scale_and_measure)
{
    Vector sum = vector_subtract(vector_add((Vector){1, 2}, (Vector){10, 20}), (Vector){8, 26});
    assert_true(sum.x == 3 && sum.y == -4);
    assert_int_equal(vector_length(vector_scale(sum, scaled_from_int(1000))), 5000);
    assert_near(vector_with_length((Vector){1, 1}, 1000000).x, 707106, 1);
    Random random = {4};
    for (int round = 0; round < ROUNDS; round++) {
        Vector vector = {any_size(&random), any_size(&random)};
        double length = hypot((double)vector.x, (double)vector.y);
        assert_near(vector_length(vector), length, 1 + length * 0x1p-29);
    }
}

TEST(vectors_saturate)
{
    Vector far = {INT64_MAX, -INT64_MAX};
    Vector twice = vector_add(far, far);
    assert_true(twice.x == INT64_MAX && twice.y == -INT64_MAX);
    assert_int_equal(vector_length(far), INT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_root_is_exact),
        cmocka_unit_test(products_round_toward_zero_and_saturate),
        cmocka_unit_test(scaled_numbers_keep_29_bits),
        cmocka_unit_test(sines_and_headings_meet_their_bounds),
        cmocka_unit_test(vectors_add_scale_and_measure),
        cmocka_unit_test(vectors_saturate),
        cmocka_unit_test(a_reciprocal_is_just_below_the_truth),
        cmocka_unit_test(scaled_short_cuts_give_the_bits_of_the_long_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
