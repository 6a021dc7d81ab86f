/* Finds contacts along the chords of a whole step. The stages inside a step are no path: one of them runs backward. */

/* More than rounding could feign. */
enum { LEAST_APPROACH = 16 };

/* How far a path may stray from the chord that stands for it. A bounce passes that error on to the energy, which
 * matters where little else is lost. */
static Number allowed_bend(const Stepper *stepper, Number distance, bool bounces)
{
    const WorldRules *rules = &stepper->world->rules;
    int bits = rules->method == METHOD_PRECISE ? 22 : bounces && rules->restitution > Q16_ONE / 8 * 7 ? 16 : 12;
    return number_shift(distance, -bits) + LEAST_APPROACH;
}

static Number size_of(Number value)
{
    return value < 0 ? -value : value;
}

/* A bound on how far a path lies from its chord, when gravity adds this much velocity along it. */
static Number bend_of(const Stepper *stepper, Number x, Number y, Number z)
{
    return number_shift(number_limit(size_of(x) + size_of(y)) + size_of(z), travel_bits(stepper) - 3);
}

static int32_t cell_of(Number coordinate)
{
    return (int32_t)(number_to_integer(number_limit(coordinate)) >> 32);
}

/* Holds all that the particle can touch, seen from above. */
static void find_box(Stepper *stepper, int index)
{
    const Particle *particle = &stepper->particles[index];
    Number bend = bend_of(stepper, particle->gain[0], particle->gain[1], particle->gain[2]);
    int32_t margin = cell_of(particle->radius + bend) + 2;
    for (int axis = 0; axis < 2; axis++) {
        Number end = particle->point.position[axis];
        int32_t to = cell_of(end), from = cell_of(end - particle->path[axis]);
        stepper->boxes[index].low[axis] = min_int(from, to) - margin;
        stepper->boxes[index].high[axis] = max_int(from, to) + margin;
    }
}

static bool boxes_overlap(const Box *a, const Box *b)
{
    return a->low[1] <= b->high[1] && b->low[1] <= a->high[1] && a->low[0] <= b->high[0] && b->low[0] <= a->high[0];
}

/* Two points have no surface to bounce off. */
static bool can_touch(const Stepper *stepper, const Particle *a, const Particle *b)
{
    int contact = stepper->world->rules.contact;
    return contact == CONTACT_MERGE || (contact == CONTACT_BOUNCE && a->radius + b->radius > 0);
}

static Number contact_distance(const Stepper *stepper, const Particle *a, const Particle *b)
{
    return a->radius + b->radius > 0 ? number_limit(a->radius + b->radius) : (Number)stepper->world->rules.core;
}

static int impacts_in_a_round(const Stepper *stepper)
{
    return stepper->count + 8;
}

/* A bounce needs this much approach in a step. A heap of soft bodies could bounce without end, ever more gently, so the
 * bar rises with the impacts that a step has had. What stays under it bounces at the start of the next. */
static Number least_approach(const Stepper *stepper, Number distance)
{
    enum { MOST_BITS = 26, LEAST_BITS = 6, BITS_PER_ROUND = 4 };
    int bits = max_int(MOST_BITS - BITS_PER_ROUND * stepper->impacts / impacts_in_a_round(stepper), LEAST_BITS);
    return number_shift(distance, -bits) + LEAST_APPROACH;
}

/* From `a` to `b` now, and how that changes over a whole step. False when one axis alone keeps them apart. */
static bool find_offset(const Stepper *stepper, const Particle *a, const Particle *b, Number reach, Real offset[3],
                        Real motion[3])
{
    FOR_EACH_AXIS (axis, stepper->deep) {
        Number end = b->point.position[axis] - a->point.position[axis], path = b->path[axis] - a->path[axis];
        Number start = end - real_apply(stepper->now, path);
        if ((start > reach && end > reach) || (start < -reach && end < -reach))
            return false;
        offset[axis] = real_of(start);
        motion[axis] = real_of(path);
    }
    return true;
}

typedef enum { TOUCH_NEVER, TOUCH_ALREADY, TOUCH_LATER } Touch;

/* When two chords first come within `reach`. It goes by their nearest approach, because the usual discriminant loses
 * small bodies on long chords to cancellation. */
static Touch find_touch(Stepper *stepper, const Particle *a, const Particle *b, Number reach, Real *left)
{
    Real offset[3] = {0}, motion[3] = {0}, miss[3] = {0};
    if (!find_offset(stepper, a, b, reach, offset, motion))
        return TOUCH_NEVER;
    count_work(stepper, WORK_CONTACT_TEST);
    Real reach_square = square_of(real_of(reach));
    Real closing = real_subtract(real_of(0), dot_product(stepper, offset, motion));
    if (stepper->world->rules.contact == CONTACT_BOUNCE &&
        real_compare(closing, real_multiply(real_of(reach), real_of(least_approach(stepper, reach)))) <= 0)
        return TOUCH_NEVER;
    *left = stepper->now;
    if (real_compare(dot_product(stepper, offset, offset), reach_square) <= 0)
        return TOUCH_ALREADY;
    if (real_sign(closing) <= 0)
        return TOUCH_NEVER;

    Real motion_square = dot_product(stepper, motion, motion), nearest = real_divide(closing, motion_square);
    FOR_EACH_AXIS (axis, stepper->deep)
        miss[axis] = real_add(offset[axis], real_multiply(motion[axis], nearest));
    Real inside = real_subtract(reach_square, dot_product(stepper, miss, miss));
    if (real_sign(inside) < 0)
        return TOUCH_NEVER;
    Real wait = real_subtract(nearest, real_square_root(real_divide(inside, motion_square)));
    if (real_sign(wait) > 0)
        *left = real_subtract(stepper->now, wait);
    return real_sign(*left) >= 0 ? TOUCH_LATER : TOUCH_NEVER;
}

static void note_contact(Stepper *stepper, Particle *particle, int partner, Real left)
{
    if (particle->contact.partner == NO_PARTNER || real_compare(left, particle->contact.left) >= 0)
        particle->contact = (Contact){left, partner, stepper->impacts};
    stepper->contact_count++;
}

/* With `picky`, these give false where a path is too bent for its chord to decide. */
static bool test_pair(Stepper *stepper, int first, int second, bool picky)
{
    Particle *a = &stepper->particles[first], *b = &stepper->particles[second];
    if (!can_touch(stepper, a, b))
        return true;
    Number reach = contact_distance(stepper, a, b);
    Real left;
    if (picky) {
        Number bend = bend_of(stepper, number_limit(b->gain[0] - a->gain[0]), number_limit(b->gain[1] - a->gain[1]),
                              number_limit(b->gain[2] - a->gain[2]));
        if (bend > allowed_bend(stepper, reach, stepper->world->rules.contact == CONTACT_BOUNCE) &&
            find_touch(stepper, a, b, number_limit(reach + bend), &left) != TOUCH_NEVER &&
            find_touch(stepper, a, b, reach, &left) != TOUCH_ALREADY)
            return false;
    }
    if (find_touch(stepper, a, b, reach, &left) != TOUCH_NEVER) {
        note_contact(stepper, a, second, left);
        note_contact(stepper, b, first, left);
    }
    return true;
}

/* A wall stops only what moves outward, so a body from outside can come in. */
static bool test_walls(Stepper *stepper, Particle *particle, bool picky)
{
    const Number walls[2] = {(Number)stepper->world->rules.walls.x, (Number)stepper->world->rules.walls.y};
    for (int axis = 0; axis < 2; axis++) {
        Number room = walls[axis] - particle->radius, path = particle->path[axis];
        if (walls[axis] == 0 || room <= 0)
            continue;
        Number end = particle->point.position[axis], bend = picky ? bend_of(stepper, particle->gain[axis], 0, 0) : 0;
        if (bend > allowed_bend(stepper, walls[axis], true) && size_of(end - path) <= room &&
            size_of(end) + bend > room)
            return false;
        Number beyond = (path < 0 ? -end : end) - room;
        if (beyond <= 0 || size_of(path) <= least_approach(stepper, particle->radius))
            continue;
        Real left = real_divide(real_of(beyond), real_of(size_of(path)));
        note_contact(stepper, particle, FIRST_WALL - axis, real_compare(left, stepper->now) < 0 ? left : stepper->now);
    }
    return true;
}

/* Sweep and prune: in the order of their left edges, each box meets only those that start before it ends. */
static bool test_overlapping_boxes(Stepper *stepper, bool picky)
{
    SortItem *end = stepper->order + stepper->count;
    for (int index = 0; index < stepper->count; index++) {
        find_box(stepper, index);
        stepper->order[index] = (SortItem){(uint32_t)stepper->boxes[index].low[0] ^ 1u << 31, index};
    }
    sort_items(stepper->order, stepper->spare_order, stepper->count);
    count_work(stepper, stepper->count * WORK_BOX);
    for (const SortItem *item = stepper->order; item < end; item++) {
        Box box = stepper->boxes[item->index];
        const SortItem *other = item + 1;
        for (uint32_t last_key = (uint32_t)box.high[0] ^ 1u << 31; other < end && other->key <= last_key; other++)
            if (boxes_overlap(&box, &stepper->boxes[other->index]) &&
                !test_pair(stepper, item->index, other->index, picky))
                return false;
        count_work(stepper, (other - item) * WORK_BOX_PAIR);
    }
    return true;
}

static bool has_walls(const Stepper *stepper)
{
    return stepper->world->rules.walls.x != 0 || stepper->world->rules.walls.y != 0;
}

static bool has_contacts(const Stepper *stepper)
{
    return stepper->world->rules.contact != CONTACT_NONE || has_walls(stepper);
}

/* Gives each particle its earliest contact in the step just taken. With `picky` it gives false when only a shorter
 * step can tell. */
static bool find_contacts(Stepper *stepper, bool picky)
{
    stepper->impacts = stepper->contact_count = 0;
    stepper->now = real_of(1);
    if (!has_contacts(stepper))
        return true;
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++) {
        FOR_EACH_AXIS (axis, stepper->deep) {
            particle->path[axis] = number_limit(particle->point.position[axis] - particle->start_position[axis]);
            particle->gain[axis] = number_limit(particle->velocity[axis] - particle->start_velocity[axis]);
        }
        particle->contact.partner = NO_PARTNER;
        particle->changed = 0;
        if (has_walls(stepper) && !test_walls(stepper, particle, picky))
            return false;
    }
    return stepper->world->rules.contact == CONTACT_NONE || test_overlapping_boxes(stepper, picky);
}

/* For a particle whose chord, or whose partner's, has changed. */
static void find_contact_again(Stepper *stepper, int index)
{
    Particle *particle = &stepper->particles[index];
    particle->contact.partner = NO_PARTNER;
    if (particle->merged)
        return;
    test_walls(stepper, particle, false);
    if (stepper->world->rules.contact == CONTACT_NONE)
        return;
    find_box(stepper, index);
    for (int other = 0; other < stepper->count; other++)
        if (boxes_overlap(&stepper->boxes[index], &stepper->boxes[other]) && other != index &&
            !stepper->particles[other].merged)
            test_pair(stepper, index, other, false);
    count_work(stepper, stepper->count * WORK_BOX_PAIR);
}
