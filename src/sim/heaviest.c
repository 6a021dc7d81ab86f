#include "sim/heaviest.h"

#include "base/integer.h"

static bool is_heavier(const Body *a, const Body *b)
{
    if (a->mass.exponent != b->mass.exponent)
        return a->mass.exponent > b->mass.exponent;
    return magnitude64(a->mass.mantissa) > magnitude64(b->mass.mantissa);
}

int heaviest_bodies(const World *world, const Body **list, int most)
{
    int count = 0;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body->mass.mantissa == 0 || (count == most && !is_heavier(body, list[most - 1])))
            continue;
        count += count < most;
        int place = count - 1;
        for (; place > 0 && is_heavier(body, list[place - 1]); place--)
            list[place] = list[place - 1];
        list[place] = body;
    }
    return count;
}
