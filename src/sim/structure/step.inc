/* The step source that both engines compile, after their own arithmetic: the structures' part of a tick. Substeps are
 * semi-implicit Euler's, between a half drift at either end of the tick, which makes them leapfrog's. */

/* In the order in which they use each other. */
#include "sim/structure/nodes.inc"

#include "sim/structure/forces.inc"

#include "sim/structure/contacts.inc"

ALWAYS_INLINE void drift_node(Node *node, int bits)
{
    node->position.x = number_within(node->position.x + number_halve(node->velocity.x, bits), PLACE_BITS);
    node->position.y = number_within(node->position.y + number_halve(node->velocity.y, bits), PLACE_BITS);
}

NEVER_INLINE void drift(Stepper *stepper, bool half)
{
    int bits = stepper->drift_bits + half;
    for (const int16_t *index = stepper->movers; index < stepper->movers + stepper->mover_count; index++)
        drift_node(&stepper->nodes[*index], bits);
    for (int place = 0; place < stepper->surroundings->count; place++)
        drift_node(&stepper->nodes[stepper->first_body + place], bits);
}

static int move(World *world, const Plan *plan, const Surroundings *surroundings, void *scratch)
{
    Stepper *stepper = load(scratch, world, plan, surroundings);
    bool has_wheels = world->structure.counts[PART_WHEEL] > 0;
    /* A wheel may have been given its speed since the last tick, so that no contact has seen it yet. */
    if (has_wheels)
        resolve_contacts(stepper, true);
    drift(stepper, true);
    for (int left = 1 << plan->level; left > 0; left--) {
        apply_forces(stepper);
        if (has_wheels)
            resolve_contacts(stepper, false);
        drift(stepper, left == 1);
    }
    publish(stepper);
    for (int index = 0; stepper->break_count && index < world->structure.counts[PART_BAR]; index++)
        if (stepper->spans[index].broken)
            world->structure.bars[index].part.flags |= PART_MARKED;
    return stepper->break_count;
}
