/* Numbers with units, to and from text. Values are in SI units, except that angles are in degrees. */
#pragma once

#include "base/error.h"

#define ASTRONOMICAL_UNIT 149597870700.0
#define LIGHT_YEAR 9460730472580800.0
#define EARTH_MASS 5.9722e24
#define JUPITER_MASS 1.89813e27
#define SUN_MASS 1.98841e30
#define USUAL_GRAVITATION 6.67430e-11
#define LIGHT_SPEED 299792458.0

/* The IAU's nominal radii, of the equator. */
#define EARTH_RADIUS 6378.1e3
#define JUPITER_RADIUS 71492e3
#define SUN_RADIUS 695700e3

typedef enum {
    DIMENSION_NONE,
    DIMENSION_LENGTH,
    DIMENSION_MASS,
    DIMENSION_TIME,
    DIMENSION_SCREEN_TIME, /* a time whose unit may be left out, for seconds */
    DIMENSION_SPEED,
    DIMENSION_ACCELERATION,
    DIMENSION_ANGLE,
    DIMENSION_PERCENT,
    DIMENSION_GRAVITATION,
    DIMENSION_FORCE,
    DIMENSION_DAMPING,          /* N*s */
    DIMENSION_TORQUE,           /* N*m */
    DIMENSION_TORQUE_DAMPING,   /* N*m*s */
    DIMENSION_MASS_PER_LENGTH,  /* kg/m */
    DIMENSION_FORCE_PER_LENGTH, /* N/m */
    DIMENSION_DRAG,             /* kg/s */
    DIMENSION_INERTIA,          /* kg*m2 */
    DIMENSION_COUNT
} Dimension;

enum { QUANTITY_TEXT_SIZE = 64 };

/* The result is finite. With `among_decimal_commas`, 384.400 is refused as ambiguous. The error gets a cause only. */
bool quantity_read(const char *text, Dimension dimension, bool among_decimal_commas, double *value, Error *error);

/* Whether the text is a unit of that dimension. */
bool quantity_has_unit(const char *unit, Dimension dimension);

/* Such as "a length", and the units to suggest for it, up to a NULL. */
const char *dimension_name(Dimension dimension);
const char *const *dimension_units(Dimension dimension);

/* A short text that reads back to within `tolerance` of the value: to the same bits, for 0. */
void quantity_format(char text[QUANTITY_TEXT_SIZE], double value, Dimension dimension, double tolerance);

/* The same in that unit. */
void quantity_format_in(char text[QUANTITY_TEXT_SIZE], const char *unit, double value, Dimension dimension,
                        double tolerance);
