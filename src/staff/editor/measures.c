/* The editor's distances, and the round numbers that it gives them. */
#include <math.h>
#include <string.h>

#include "content/ini/number.h"
#include "sim/fine_float.h"
#include "staff/editor/draft.h"
#include "staff/editor/part_kinds.h"

double planar_distance(Planar a, Planar b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

void keep_radii_apart(Scaled *inner, Scaled *outer, const char *field)
{
    if (!inner->mantissa || scaled_compare(*inner, *outer) < 0)
        return;
    if (!strcmp(field, "inner_radius"))
        *outer = round_share(fine_from_scaled(*inner), 2);
    if (scaled_compare(*inner, *outer) >= 0)
        *inner = round_share(fine_from_scaled(*outer), 0.5);
}

double round_to_grain(double value, double grain)
{
    double power = 1;
    int exponent = 0;
    for (; power > grain; exponent--)
        power /= 10;
    for (; power * 10 <= grain; exponent++)
        power *= 10;
    /* Through decimal digits, so that it is the very number that those digits load to. */
    Number number = {.negative = value < 0, .exponent = exponent};
    snprintf(number.digits, sizeof number.digits, "%.0f", fabs(value / power));
    return number_value(&number, 0);
}

Scaled round_share(double value, double share)
{
    double part = fmin(value * share, MOST_SIZE / 2);
    return fine_to_scaled(part > 0 ? round_to_grain(part, part / 10) : 0);
}
