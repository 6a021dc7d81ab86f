/* cmocka with the headers that it needs first, and the assertions that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>

/* Tests run from the top of the checkout. */
#define SHIPPED_CONTENT "build/share/orrery"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, expected, tolerance)                                                                        \
    check_near((double)(value), (double)(expected), (double)(tolerance), __FILE__, __LINE__)

static inline void check_near(double value, double expected, double tolerance, const char *file, int line)
{
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%.17g is not within %g of %.17g\n", value, tolerance, expected);
        _fail(file, line);
    }
}
