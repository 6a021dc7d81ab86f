/* Numbers as people write them: 5.97e24, 5,97×10^24, −3, 384 400, 150 million. */
#pragma once

#include "base/error.h"

enum { NUMBER_MOST_DIGITS = 80 };

/* Kept in decimal, so that a unit's power of ten adds no rounding: digits * 10^exponent. */
typedef struct {
    bool negative;
    char digits[NUMBER_MOST_DIGITS + 1];
    int exponent;
    bool decimal_comma;
    bool point_may_group; /* such as 384.400, which is 384400 to someone who writes decimal commas */
} Number;

/* Reads the number at the start of the text and moves past it. The error gets a cause only. */
bool number_read(const char **text, Number *number, Error *error);

/* The number times 10^shift, correctly rounded. It is never -0, and is infinite when too large. */
double number_value(const Number *number, int shift);
