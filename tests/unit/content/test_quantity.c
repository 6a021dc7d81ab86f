#include <string.h>

#include "base/integer.h"
#include "base/random.h"
#include "content/ini/quantity.h"
#include "unit/testing.h"

static double read_well(const char *text, Dimension dimension)
{
    double value = NAN;
    Error error;
    if (!quantity_read(text, dimension, false, &value, &error))
        fail_msg("%s: %s", text, error.cause);
    return value;
}

static void assert_refused(const char *text, Dimension dimension, bool among_commas, const char *words)
{
    double value = 7;
    Error error = {0};
    if (quantity_read(text, dimension, among_commas, &value, &error) || !strstr(error.cause, words))
        fail_msg("%s: got %g, '%s'", text, value, error.cause);
    assert_true(value == 7);
}

TEST(every_spelling_gives_the_same_bits)
{
    static const char *const masses[] = {
        "5.972e24 kg",        "5,972e24 kg",     "5.972E+24KG",      "5.972×10^24 kg",     "5,972 × 10^24 kg",
        "5.972x10^24 kg",     "5.972*10**24 kg", "5.972·10²⁴ kg",    "5.972 e24 kg",       "+5972e21 kilograms",
        "5.972 x 10^(24) kg", "5.972e21 t",      "5.972e24\u00a0kg", "0.005972e27\u2009kg"};
    for (int index = 0; index < COUNT_OF(masses); index++)
        assert_true(read_well(masses[index], DIMENSION_MASS) == 5.972e24);
    static const char *const lengths[] = {"-384400 km",     "−384 400 km",   "–384\u202f400 km",  "-384'400 km",
                                          "-384,400,000 m", "-384.400.000m", "-384,400.0 km",     "-384.400,0 km",
                                          "- 384400. km",   "-384,4 Mm",     "-0,3844 million km"};
    for (int index = 0; index < COUNT_OF(lengths); index++)
        assert_true(read_well(lengths[index], DIMENSION_LENGTH) == -3.844e8);
}

TEST(units_have_their_defined_sizes)
{
    assert_true(read_well("1 AU", DIMENSION_LENGTH) == 149597870700.0);
    assert_true(read_well("10yr", DIMENSION_TIME) == 315576000.0);
    assert_true(read_well("788940.5s", DIMENSION_TIME) == 788940.5);
    assert_true(read_well("1.022 km/s", DIMENSION_SPEED) == 1022.0);
    assert_true(read_well("2 Earth masses", DIMENSION_MASS) == 2 * 5.9722e24);
    assert_true(read_well("1earth", DIMENSION_MASS) == 5.9722e24);
    assert_true(read_well("10^3 mm", DIMENSION_LENGTH) == 1.0);
    assert_true(read_well("0,125", DIMENSION_NONE) == 0.125);
    assert_true(read_well("9,81 m/s²", DIMENSION_ACCELERATION) == 9.81);
    assert_true(read_well("6.674 30e-11 m^3/(kg s^2)", DIMENSION_GRAVITATION) == 6.6743e-11);
    assert_true(read_well("3 N·m·s", DIMENSION_TORQUE_DAMPING) == 3.0);
    assert_near(read_well("36 km/h", DIMENSION_SPEED), 10, 1e-14);
    assert_false(signbit(read_well("-0", DIMENSION_LENGTH)));
}

TEST(doubt_is_refused_with_its_cause)
{
    assert_refused("384,400 km", DIMENSION_LENGTH, false, "write 384400 or 384.400");
    assert_refused("1,022 km/s", DIMENSION_SPEED, true, "ambiguous");
    assert_refused("384.400 km", DIMENSION_LENGTH, true, "ambiguous");
    assert_refused("1,2,3 m", DIMENSION_LENGTH, false, "oddly grouped");
    assert_refused("5 6 m", DIMENSION_LENGTH, false, "oddly grouped");
    assert_refused("5.97x1024 kg", DIMENSION_MASS, false, "10^24");
    assert_refused("384400", DIMENSION_LENGTH, false, "needs a unit: m, km or AU");
    assert_refused("3 kg", DIMENSION_LENGTH, false, "unit of a mass, but this is a length");
    assert_refused("3 furlongs", DIMENSION_LENGTH, false, "no unit 'furlongs'");
    assert_refused("nan kg", DIMENSION_MASS, false, "expected a number");
    assert_refused("0x10 kg", DIMENSION_MASS, false, "10^24");
    assert_refused("1e99999999999 kg", DIMENSION_MASS, false, "too large");
    assert_refused("1e-999 kg", DIMENSION_MASS, false, "too small");
}

static void assert_written(double value, Dimension dimension, const char *expected)
{
    char text[QUANTITY_TEXT_SIZE];
    quantity_format(text, value, dimension, 0);
    assert_string_equal(text, expected);
}

TEST(written_quantities_are_short)
{
    assert_written(3.844e8, DIMENSION_LENGTH, "384400 km");
    assert_written(1.6 * ASTRONOMICAL_UNIT, DIMENSION_LENGTH, "1.6 AU");
    assert_written(172800, DIMENSION_TIME, "2 d");
    assert_written(7.346e22, DIMENSION_MASS, "7.346e22 kg");
    assert_written(0, DIMENSION_SPEED, "0 m/s");
    assert_written(0.25, DIMENSION_NONE, "0.25");
}

TEST(any_double_reads_back_to_the_same_bits)
{
    Random random = {3};
    for (int round = 0; round < 1500; round++) {
        int64_t bits = (int64_t)random_next(&random) / 2048;
        double value = ldexp((double)bits, random_between(&random, -120, 80));
        Dimension dimension = (Dimension)(round % DIMENSION_COUNT);
        char text[QUANTITY_TEXT_SIZE];
        quantity_format(text, value, dimension, 0);
        assert_true(read_well(text, dimension) == value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_bits), cmocka_unit_test(units_have_their_defined_sizes),
        cmocka_unit_test(doubt_is_refused_with_its_cause), cmocka_unit_test(written_quantities_are_short),
        cmocka_unit_test(any_double_reads_back_to_the_same_bits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
