#include "sim/barycentre.h"

#include "base/integer.h"
#include "sim/kernel/inline.h"

/* Weights of 2^18 leave room to sum offsets of 2^32 over a full world. */
enum { WEIGHT_DROP = 13 };

/* Orders positive masses. */
static inline int64_t rank_of(Scaled mass)
{
    return (int64_t)((uint64_t)mass.exponent << 32 | (uint32_t)mass.mantissa);
}

/* Gives the end of the list. With `near`, a constant, only bodies within the selection's distance count. */
ALWAYS_INLINE const Body **list_selected(const World *world, const Selection *selection, bool near, const Body **list)
{
    const Selection wanted = *selection;
    int64_t too_heavy = wanted.lighter_than.mantissa ? rank_of(wanted.lighter_than) : INT64_MAX;
    for (const Body *body = world->bodies, *end = body + world->body_count; body < end; body++)
        if ((!near || coarse_square(body->position, wanted.centre) < wanted.within) && body->mass.mantissa > 0 &&
            body->id != wanted.ignore && rank_of(body->mass) < too_heavy)
            *list++ = body;
    return list;
}

NEVER_INLINE const Body *heaviest_of(const Body **list, const Body **end)
{
    const Body *heaviest = *list;
    int64_t highest = rank_of(heaviest->mass);
    while (++list < end) {
        if (rank_of((*list)->mass) > highest) {
            heaviest = *list;
            highest = rank_of(heaviest->mass);
        }
    }
    return heaviest;
}

static inline void add_moment(Vector *moment, Vector value, int32_t weight)
{
    moment->x += (int64_t)high_word(value.x) * weight;
    moment->y += (int64_t)high_word(value.y) * weight;
}

Attractor barycentre_of(const World *world, const Selection *selection)
{
    const Body *list[MOST_BODIES];
    const Body **end =
        selection->within ? list_selected(world, selection, true, list) : list_selected(world, selection, false, list);
    if (end == list)
        return (Attractor){0};
    const Body *heaviest = heaviest_of(list, end);
    int64_t mass = 0;
    int32_t weights = 0;
    Vector place = {0, 0}, velocity = {0, 0};
    for (const Body **body = list; body < end; body++) {
        int32_t share = (*body)->mass.mantissa >> min_int(heaviest->mass.exponent - (*body)->mass.exponent, 31);
        mass += share;
        weights += share >> WEIGHT_DROP;
        add_moment(&place, (*body)->position, share >> WEIGHT_DROP);
        add_moment(&velocity, (*body)->velocity, share >> WEIGHT_DROP);
    }
    /* Offsets from the heaviest make the result exact when it is alone. */
    add_moment(&place, heaviest->position, -weights);
    add_moment(&velocity, heaviest->velocity, -weights);
    Scaled mean = scaled_ratio(INT64_C(1) << (32 + WEIGHT_DROP), mass);
    return (Attractor){
        .id = heaviest->id,
        .position = vector_add(heaviest->position, vector_scale(place, mean)),
        .velocity = vector_add(heaviest->velocity, vector_scale(velocity, mean)),
        .mass = scaled_make(mass, heaviest->mass.exponent),
        .radius = 3 * mass < 4 * (int64_t)heaviest->mass.mantissa ? heaviest->radius : 0,
    };
}
