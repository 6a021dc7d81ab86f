/* The integer forms of operations on doubles, bit for bit against the host's FPU. */
#include <float.h>

#include "base/integer.h"
#include "base/random.h"
#include "sim/kernel/exact_float.h"
#include "unit/testing.h"

static void assert_same_as_the_host(double value)
{
    const double found[] = {square_root_by_integers(value), inverse_by_integers(value)};
    const double expected[] = {sqrt(value), 1 / value};
    for (int index = 0; index < 2; index++)
        if (found[index] != expected[index] && !(isnan(found[index]) && isnan(expected[index])))
            fail_msg("%a gives %a in place of %a", value, found[index], expected[index]);
}

static void assert_same_around(double value)
{
    assert_same_as_the_host(nextafter(value, 0));
    assert_same_as_the_host(value);
    assert_same_as_the_host(nextafter(value, INFINITY));
}

TEST(random_values_and_the_neighbours_of_squares_round_correctly)
{
    Random random = {1};
    for (int round = 0; round < 200000; round++) {
        double value = ldexp((double)(random_next(&random) >> 11), random_between(&random, -1100, 970));
        double short_root = (double)(random_next(&random) >> random_between(&random, 38, 60));
        assert_same_as_the_host(value);
        assert_same_around(short_root * short_root);
    }
}

TEST(powers_of_two_and_odd_values_round_correctly)
{
    for (int exponent = -1074; exponent <= 1023; exponent++)
        assert_same_around(ldexp(1, exponent));
    const double odd[] = {0, -0.0, -2, DBL_MAX, INFINITY, -INFINITY, NAN};
    for (int index = 0; index < COUNT_OF(odd); index++)
        assert_same_as_the_host(odd[index]);
}

TEST(powers_of_two_and_comparisons_with_them_are_exact)
{
    for (int exponent = -800; exponent <= 800; exponent++) {
        double power = power_of_two(exponent), under = nextafter(power, 0);
        assert_true(power == ldexp(1, exponent));
        assert_true(is_below_power(under, exponent) && is_below_power(-under, exponent) && is_below_power(0, exponent));
        assert_false(is_below_power(power, exponent) || is_below_power(-power, exponent));
        assert_false(is_below_power(INFINITY, exponent) || is_below_power(NAN, exponent));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_values_and_the_neighbours_of_squares_round_correctly),
        cmocka_unit_test(powers_of_two_and_odd_values_round_correctly),
        cmocka_unit_test(powers_of_two_and_comparisons_with_them_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
