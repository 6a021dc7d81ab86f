#include "content/ini/quantity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/integer.h"
#include "content/ini/number.h"
#include "text/unicode.h"

#define YEAR 31557600.0 /* 365.25 days */

enum { UNIT_SIZE = 40, MOST_WRITTEN_UNITS = 5, DOUBLE_DIGITS = 17 };

/* One of it is factor * 10^shift. */
typedef struct {
    Dimension dimension;
    const char *spellings; /* as plain_unit leaves them, each between spaces */
    double factor;
    int shift;
} Unit;

static const Unit units[] = {
    {DIMENSION_NONE, " % percent ", 1, -2},
    {DIMENSION_LENGTH, " m metre metres meter meters ", 1, 0},
    {DIMENSION_LENGTH, " mm ", 1, -3},
    {DIMENSION_LENGTH, " Mm ", 1, 6},
    {DIMENSION_LENGTH, " cm ", 1, -2},
    {DIMENSION_LENGTH, " km kilometre kilometres kilometer kilometers ", 1, 3},
    {DIMENSION_LENGTH, " mi mile miles ", 1609.344, 0},
    {DIMENSION_LENGTH, " au ae ua ", ASTRONOMICAL_UNIT, 0},
    {DIMENSION_LENGTH, " ly lightyear lightyears ", LIGHT_YEAR, 0},
    {DIMENSION_LENGTH, " pc parsec parsecs ", 3.0856775814913673e16, 0},
    {DIMENSION_LENGTH, " kpc ", 3.0856775814913673e16, 3},
    {DIMENSION_LENGTH, " mpc ", 3.0856775814913673e16, 6},
    {DIMENSION_LENGTH, " earthradius earthradii rearth ", EARTH_RADIUS, 0},
    {DIMENSION_LENGTH, " jupiterradius jupiterradii rjupiter rjup ", JUPITER_RADIUS, 0},
    {DIMENSION_LENGTH, " solarradius solarradii sunradius sunradii rsun ", SUN_RADIUS, 0},
    {DIMENSION_MASS, " kg kilogram kilograms ", 1, 0},
    {DIMENSION_MASS, " g gram grams ", 1, -3},
    {DIMENSION_MASS, " t tonne tonnes ", 1, 3},
    {DIMENSION_MASS, " moon moons moonmass moonmasses ", 7.346e22, 0},
    {DIMENSION_MASS, " earth earths earthmass earthmasses mearth ", EARTH_MASS, 0},
    {DIMENSION_MASS, " jupiter jupiters jupitermass jupitermasses mjupiter mjup ", JUPITER_MASS, 0},
    {DIMENSION_MASS, " sun suns solarmass solarmasses msun ", SUN_MASS, 0},
    {DIMENSION_TIME, " s sec secs second seconds ", 1, 0},
    {DIMENSION_TIME, " ms ", 1, -3},
    {DIMENSION_TIME, " min mins minute minutes ", 60, 0},
    {DIMENSION_TIME, " h hr hrs hour hours ", 3600, 0},
    {DIMENSION_TIME, " d day days ", 86400, 0},
    {DIMENSION_TIME, " week weeks ", 604800, 0},
    {DIMENSION_TIME, " yr yrs y year years ", YEAR, 0},
    {DIMENSION_TIME, " kyr ", YEAR, 3},
    {DIMENSION_TIME, " myr ", YEAR, 6},
    {DIMENSION_TIME, " gyr ", YEAR, 9},
    {DIMENSION_SPEED, " mph ", 0.44704, 0},
    {DIMENSION_ACCELERATION, " m/s2 m/s/s ms-2 n/kg ", 1, 0},
    {DIMENSION_ANGLE, " deg degree degrees ° º ", 1, 0},
    {DIMENSION_ANGLE, " rad radian radians ", 57.29577951308232, 0},
    {DIMENSION_PERCENT, " % percent ", 1, 0},
    {DIMENSION_GRAVITATION, " m3/kg/s2 m3/kgs2 m3kg-1s-2 nm2/kg2 nm2kg-2 ", 1, 0},
    {DIMENSION_FORCE, " n newton newtons ", 1, 0},
    {DIMENSION_FORCE, " kn ", 1, 3},
    {DIMENSION_DAMPING, " ns ", 1, 0},
    {DIMENSION_DAMPING, " kns ", 1, 3},
    {DIMENSION_TORQUE, " nm ", 1, 0},
    {DIMENSION_TORQUE, " knm ", 1, 3},
    {DIMENSION_TORQUE_DAMPING, " nms ", 1, 0},
    {DIMENSION_TORQUE_DAMPING, " knms ", 1, 3},
    {DIMENSION_MASS_PER_LENGTH, " kg/m ", 1, 0},
    {DIMENSION_MASS_PER_LENGTH, " g/m ", 1, -3},
    {DIMENSION_FORCE_PER_LENGTH, " n/m ", 1, 0},
    {DIMENSION_FORCE_PER_LENGTH, " kn/m n/mm ", 1, 3},
    {DIMENSION_DRAG, " kg/s ns/m ", 1, 0},
    {DIMENSION_INERTIA, " kgm2 ", 1, 0},
};

static const struct {
    const char *name;
    bool unit_optional;
    const char *written[MOST_WRITTEN_UNITS + 1]; /* the first is the SI unit */
    const char *vast[3];                         /* also written, for at least one of them, but not suggested */
} dimensions[DIMENSION_COUNT] = {
    [DIMENSION_NONE] = {"a plain number", true, {""}, {0}},
    [DIMENSION_LENGTH] = {"a length", false, {"m", "km", "AU"}, {"ly", "kpc"}},
    [DIMENSION_MASS] = {"a mass", false, {"kg", "earth", "jupiter", "sun"}, {0}},
    [DIMENSION_TIME] = {"a time", false, {"s", "min", "h", "d", "yr"}, {"Myr"}},
    [DIMENSION_SCREEN_TIME] = {"a time", true, {"s", "min"}, {0}},
    [DIMENSION_SPEED] = {"a speed", false, {"m/s", "km/s"}, {0}},
    [DIMENSION_ACCELERATION] = {"an acceleration", false, {"m/s2"}, {0}},
    [DIMENSION_ANGLE] = {"an angle", true, {"deg"}, {0}},
    [DIMENSION_PERCENT] = {"a percentage", true, {"%"}, {0}},
    [DIMENSION_GRAVITATION] = {"a gravitational constant", true, {"m3/kg/s2"}, {0}},
    [DIMENSION_FORCE] = {"a force", false, {"N", "kN"}, {0}},
    [DIMENSION_DAMPING] = {"a force times a time", false, {"N*s"}, {0}},
    [DIMENSION_TORQUE] = {"a torque", false, {"N*m"}, {0}},
    [DIMENSION_TORQUE_DAMPING] = {"a torque times a time", false, {"N*m*s"}, {0}},
    [DIMENSION_MASS_PER_LENGTH] = {"a mass per length", false, {"kg/m"}, {0}},
    [DIMENSION_FORCE_PER_LENGTH] = {"a force per length", false, {"N/m"}, {0}},
    [DIMENSION_DRAG] = {"a force per speed", false, {"kg/s"}, {0}},
    [DIMENSION_INERTIA] = {"a moment of inertia", false, {"kg*m2"}, {0}},
};

const char *dimension_name(Dimension dimension)
{
    return dimensions[dimension].name;
}

const char *const *dimension_units(Dimension dimension)
{
    return dimensions[dimension].written;
}

/* Drops spaces, brackets and signs for "times" and "to the power", so that N·m and m/s² need no entries. */
static void plain_unit(char plain[UNIT_SIZE], const char *text)
{
    size_t length = 0;
    while (*text && length + UNICODE_MOST_BYTES < UNIT_SIZE) {
        uint32_t sign = unicode_next(&text);
        if (unicode_is_space(sign) || sign == 0xb7 || sign == 0x22c5 || (sign < 0x80 && strchr("*^()._", (int)sign)))
            continue;
        if (sign == 0xb2 || sign == 0xb3 || sign == 0xb9)
            sign = sign == 0xb9 ? '1' : sign - 0xb0 + '0';
        length += unicode_put(plain + length, sign == 0x207b || sign == 0x2212 ? '-' : sign);
    }
    plain[length] = '\0';
}

/* The letter case counts only where it tells two units apart. */
static bool find_listed_unit(const char *plain, Dimension dimension, Unit *found)
{
    char word[UNIT_SIZE + 2];
    snprintf(word, sizeof word, " %s ", plain);
    for (int any_case = 0; any_case < 2; any_case++)
        for (int index = 0; index < COUNT_OF(units); index++)
            if (units[index].dimension == dimension &&
                (any_case ? strcasestr(units[index].spellings, word) : strstr(units[index].spellings, word))) {
                *found = units[index];
                return true;
            }
    return false;
}

static bool find_unit(const char *text, Dimension dimension, Unit *found)
{
    char plain[UNIT_SIZE];
    plain_unit(plain, text);
    if (find_listed_unit(plain, dimension == DIMENSION_SCREEN_TIME ? DIMENSION_TIME : dimension, found))
        return true;
    char *slash = strchr(plain, '/');
    if (dimension != DIMENSION_SPEED || !slash)
        return false;
    *slash = '\0';
    Unit length, time;
    if (!find_listed_unit(plain, DIMENSION_LENGTH, &length) || !find_listed_unit(slash + 1, DIMENSION_TIME, &time))
        return false;
    *found = (Unit){.factor = length.factor / time.factor, .shift = length.shift - time.shift};
    return true;
}

bool quantity_has_unit(const char *unit, Dimension dimension)
{
    return find_unit(unit, dimension, &(Unit){0});
}

static bool refuse_unit(const char *text, const char *unit, Dimension dimension, Error *error)
{
    if (dimension == DIMENSION_NONE)
        return error_set(error, NULL, 0, "expected a plain number without a unit, not '%.60s'", text);
    char list[QUANTITY_TEXT_SIZE] = "";
    const char *const *written = dimensions[dimension].written;
    for (int index = 0; written[index]; index++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s",
                 !index               ? ""
                 : written[index + 1] ? ", "
                                      : " or ",
                 written[index]);
    if (!*unit)
        return error_set(error, NULL, 0, "'%.60s' needs a unit: %s", text, list);
    Unit other;
    for (int kind = DIMENSION_LENGTH; kind < DIMENSION_COUNT; kind++)
        if (find_unit(unit, (Dimension)kind, &other))
            return error_set(error, NULL, 0, "'%.40s' is the unit of %s, but this is %s; use %s", unit,
                             dimensions[kind].name, dimensions[dimension].name, list);
    return error_set(error, NULL, 0, "there is no unit '%.40s'; for %s use %s", unit, dimensions[dimension].name, list);
}

bool quantity_read(const char *text, Dimension dimension, bool among_decimal_commas, double *value, Error *error)
{
    const char *rest = text;
    Number number;
    if (!number_read(&rest, &number, error))
        return false;
    if (among_decimal_commas && number.point_may_group)
        return error_set(error, NULL, 0,
                         "'%.60s' is ambiguous in a file with decimal commas, where a point may mark thousands; "
                         "write %s, or drop the last 0",
                         text, number.digits);
    rest = unicode_skip_spaces(rest);
    Unit unit = {.factor = 1};
    bool is_zero = !number.digits[strspn(number.digits, "0")];
    if (*rest ? !find_unit(rest, dimension, &unit) : !dimensions[dimension].unit_optional && !is_zero)
        return refuse_unit(text, rest, dimension, error);
    double product = number_value(&number, unit.shift) * unit.factor;
    if (!isfinite(product))
        return error_set(error, NULL, 0, "'%.60s' is too large", text);
    if (product == 0 && !is_zero)
        return error_set(error, NULL, 0, "'%.60s' is too small; write 0", text);
    *value = product;
    return true;
}

/* With that many significant digits; without an exponent where that is easy to read. */
static void format_number(char *text, size_t size, double number, int digits, const char *unit)
{
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.*e", digits - 1, number);
    char *mark = strchr(rounded, 'e');
    int exponent = mark ? (int)strtol(mark + 1, NULL, 10) : 0;
    const char *gap = *unit ? " " : "";
    if (exponent >= -4 && exponent < 9)
        snprintf(text, size, "%.*f%s%s", max_int(0, digits - 1 - exponent), strtod(rounded, NULL), gap, unit);
    else
        snprintf(text, size, "%.*se%d%s%s", (int)(mark - rounded), rounded, exponent, gap, unit);
}

static double number_in(const char *name, double value, Dimension dimension)
{
    Unit unit = {.factor = 1};
    find_unit(name, dimension, &unit);
    double power = 1;
    for (int shift = 0; shift < unit.shift; shift++)
        power *= 10;
    return value / unit.factor / power;
}

/* With the fewest digits that read back. Gives how clumsy that is, or INT32_MAX if none do. */
static int format_in(char text[QUANTITY_TEXT_SIZE], const char *unit, double value, Dimension dimension,
                     double tolerance)
{
    double number = number_in(unit, value, dimension), read = 0;
    Error error;
    for (int digits = 1; digits <= DOUBLE_DIGITS; digits++) {
        format_number(text, QUANTITY_TEXT_SIZE, number, digits, unit);
        /* The shortest number wins, but not by hiding in a unit that is far too large or small for it. */
        if (quantity_read(text, dimension, false, &read, &error) && fabs(read - value) <= tolerance)
            return (int)strcspn(text, " ") + (fabs(number) < 0.01 ? 9 : 0) + (fabs(number) >= 1e9 ? 3 : 0);
    }
    return INT32_MAX;
}

void quantity_format(char text[QUANTITY_TEXT_SIZE], double value, Dimension dimension, double tolerance)
{
    const char *const *lists[] = {dimensions[dimension].written, dimensions[dimension].vast};
    format_number(text, QUANTITY_TEXT_SIZE, value, DOUBLE_DIGITS, lists[0][0]);
    int least_cost = INT32_MAX;
    for (int vast = 0; vast < COUNT_OF(lists); vast++) {
        for (const char *const *unit = lists[vast]; *unit; unit++) {
            char candidate[QUANTITY_TEXT_SIZE];
            if (vast && fabs(number_in(*unit, value, dimension)) < 1)
                continue;
            int cost = format_in(candidate, *unit, value, dimension, tolerance);
            if (cost < least_cost) {
                least_cost = cost;
                memcpy(text, candidate, sizeof candidate);
            }
        }
    }
}

void quantity_format_in(char text[QUANTITY_TEXT_SIZE], const char *unit, double value, Dimension dimension,
                        double tolerance)
{
    format_in(text, unit, value, dimension, tolerance);
}
