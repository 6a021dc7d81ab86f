#include "sim/barycentre.h"

#include "base/integer.h"

/* Weights of 2^18 leave room to sum offsets of 2^32 over a full world. */
enum { WEIGHT_DROP = 13 };

static int64_t coarse_offset(int64_t to, int64_t from)
{
    return (to >> 32) - (from >> 32);
}

int64_t coarse_square(Vector a, Vector b)
{
    int32_t x = (int32_t)(coarse_offset(a.x, b.x) / 2), y = (int32_t)(coarse_offset(a.y, b.y) / 2);
    return (int64_t)x * x + (int64_t)y * y;
}

static bool is_lighter(Scaled a, Scaled b)
{
    return a.exponent != b.exponent ? a.exponent < b.exponent : a.mantissa < b.mantissa;
}

static bool is_selected(const Selection *selection, const Body *body)
{
    return body->mass.mantissa > 0 && body->id != selection->ignore &&
           (selection->lighter_than.mantissa == 0 || is_lighter(body->mass, selection->lighter_than)) &&
           (selection->within == 0 || coarse_square(body->position, selection->centre) < selection->within);
}

static void add_moment(Vector *moment, Vector value, Vector reference, int32_t weight)
{
    moment->x += coarse_offset(value.x, reference.x) * weight;
    moment->y += coarse_offset(value.y, reference.y) * weight;
}

Attractor barycentre_of(const World *world, const Selection *selection)
{
    const Body *end = world->bodies + world->body_count, *heaviest = NULL;
    for (const Body *body = world->bodies; body < end; body++)
        if ((!heaviest || is_lighter(heaviest->mass, body->mass)) && is_selected(selection, body))
            heaviest = body;
    if (!heaviest)
        return (Attractor){0};

    /* Offsets from the heaviest make the result exact when it is alone. */
    int64_t mass = 0;
    Vector place = {0, 0}, velocity = {0, 0};
    for (const Body *body = world->bodies; body < end; body++) {
        if (!is_selected(selection, body))
            continue;
        int32_t share = body->mass.mantissa >> min_int(heaviest->mass.exponent - body->mass.exponent, 31);
        mass += share;
        add_moment(&place, body->position, heaviest->position, share >> WEIGHT_DROP);
        add_moment(&velocity, body->velocity, heaviest->velocity, share >> WEIGHT_DROP);
    }
    Scaled mean = scaled_ratio(INT64_C(1) << (32 + WEIGHT_DROP), mass);
    return (Attractor){
        .id = heaviest->id,
        .position = vector_add(heaviest->position, vector_scale(place, mean)),
        .velocity = vector_add(heaviest->velocity, vector_scale(velocity, mean)),
        .mass = scaled_make(mass, heaviest->mass.exponent),
        .radius = 3 * mass < 4 * (int64_t)heaviest->mass.mantissa ? heaviest->radius : 0,
    };
}
