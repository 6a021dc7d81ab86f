/* The impulses of one substep: of bars along and across themselves, of motors, and of gravity. */

/* value * 2^arm_bits / length: a swing from a speed across the bar, or a force across it from a torque. */
ALWAYS_INLINE Number lever(const Stepper *stepper, int index, Number value)
{
    const Ray *ray = &stepper->spans[index].ray;
    int64_t rest = stepper->structure->bars[index].rest_length;
    if (ray->length < (Number)(rest - (rest >> 2)))
        return number_scale(stepper->plan->bars[index].most_lever, value);
    return number_over(value, ray, stepper->plan->arm_bits);
}

ALWAYS_INLINE void push_ends(Node *from, Node *to, Number x, Number y)
{
    number_gather(&from->impulse.x, x);
    number_gather(&from->impulse.y, y);
    number_gather(&to->impulse.x, -x);
    number_gather(&to->impulse.y, -y);
}

NEVER_INLINE void stretch_bar(Stepper *stepper, int index)
{
    const Bar *bar = &stepper->structure->bars[index];
    const BarPlan *planned = &stepper->plan->bars[index];
    Span *span = &stepper->spans[index];
    Node *from = &stepper->nodes[bar->joints[0]], *to = &stepper->nodes[bar->joints[1]];
    Ray ray = span->ray = ray_of(to->position.x - from->position.x, to->position.y - from->position.y);
    Number stretch = ray.length - (Number)bar->rest_length, pull = 0;
    if (size_of(stretch) > (Number)planned->most_stretch && !span->broken) {
        span->broken = true;
        stepper->break_count++;
    }
    Pair parting = pair_from(from->velocity, to->velocity);
    if (!span->broken)
        pull =
            number_scale(planned->spring, stretch) + number_scale(planned->damper, pair_along(parting, ray.x, ray.y));
    if (planned->turns) {
        span->pull = pull;
        span->swing = lever(stepper, index, pair_along(parting, -ray.y, ray.x));
    } else
        push_ends(from, to, number_part(pull, ray.x), number_part(pull, ray.y));
}

/* The angle of a unit vector. The series for the arc sine is good to 5e-7 as far as it is used. */
ALWAYS_INLINE Number angle_in_radians(Small x, Small y)
{
    enum { THIRD = Q30_ONE / 6, FIFTH = Q30_ONE / 40 * 3, SEVENTH = Q30_ONE / 112 * 5, QUARTER_PI = 843314857 };
    if (x < 0 || y > (Q30_ONE >> 2) || y < -(Q30_ONE >> 2)) {
        int64_t turn = (int32_t)angle_of(number_to_integer((Number)x), number_to_integer((Number)y));
        return number_part((Number)(turn * (INT64_C(1) << (ANGLE_BITS - 29))), QUARTER_PI);
    }
    Small square = small_products(y, y, 0, 0);
    Small series = THIRD + small_products(square, FIFTH + small_products(square, SEVENTH, 0, 0), 0, 0);
    return (Number)(y + small_products(small_products(square, series, 0, 0), y, 0, 0)) * (1 << (ANGLE_BITS - 30));
}

/* A joint has no inertia of its own, so it turns to where its bars' moments cancel. Angles count from the first bar. */
NEVER_INLINE void bend_corner(Stepper *stepper, const EndPlan *first, const EndPlan *last)
{
    Span *base = &stepper->spans[first->bar];
    Number mean_bend = 0, mean_swing = 0;
    for (const EndPlan *end = first + 1; end < last; end++) {
        const Span *span = &stepper->spans[end->bar];
        Small x = small_products(span->ray.x, base->ray.x, span->ray.y, base->ray.y);
        Small y = small_products(span->ray.y, base->ray.x, -span->ray.x, base->ray.y);
        Number bend = angle_in_radians(small_products(x, end->rest.x, y, end->rest.y),
                                       small_products(y, end->rest.x, -x, end->rest.y));
        stepper->bends[end - first] = bend;
        mean_bend += number_part(bend, end->spring_share);
        mean_swing += number_part(span->swing - base->swing, end->damper_share);
    }
    for (const EndPlan *end = first + 1; end < last; end++) {
        Span *span = &stepper->spans[end->bar];
        Number moment = number_scale(end->spring, stepper->bends[end - first] - mean_bend) +
                        number_scale(end->damper, span->swing - base->swing - mean_swing);
        number_gather(&span->torque, -moment);
        number_gather(&base->torque, moment);
    }
}

static void drive_wheel(Stepper *stepper, int index)
{
    const WheelPlan *planned = &stepper->plan->wheels[index];
    Mount mount = stepper->structure->wheels[index].mount;
    Span *span = mount.kind == MOUNT_BAR ? &stepper->spans[mount.index] : NULL;
    Spin *spin = &stepper->spins[index];
    Number speed = spin->rim - (span ? number_scale(planned->arm, span->swing) : 0);
    Number impulse = limited(number_scale(planned->motor, (Number)planned->target - speed), (Number)planned->stall) -
                     number_scale(planned->bearing, speed);
    number_gather(&spin->rolled, number_halve(spin->rim, stepper->plan->level));
    spin->rim = number_within(spin->rim + number_scale(planned->response, impulse), BOUND_BITS);
    if (span)
        number_gather(&span->torque, -number_scale(planned->arm, impulse));
}

NEVER_INLINE void turn_bar(Stepper *stepper, int index)
{
    const int32_t *joints = stepper->structure->bars[index].joints;
    Span *span = &stepper->spans[index];
    Number across = lever(stepper, index, number_within(span->torque, BOUND_BITS));
    span->torque = 0;
    push_ends(&stepper->nodes[joints[0]], &stepper->nodes[joints[1]],
              number_part(span->pull, span->ray.x) + number_part(across, span->ray.y),
              number_part(span->pull, span->ray.y) - number_part(across, span->ray.x));
}

NEVER_INLINE void attract(Node *node, const Node *centre, const Source *source)
{
    Ray ray = ray_between(node->position, centre->position);
    Number pull = ray.length < source->radius
                      ? number_scale(source->inner_pull, ray.length)
                      : number_over(number_over(source->pull, &ray, source->reach_bits), &ray, source->reach_bits);
    pair_boost(&node->velocity, number_part(pull, ray.x), number_part(pull, ray.y));
}

NEVER_INLINE void kick_nodes(Stepper *stepper)
{
    for (const int16_t *index = stepper->movers; index < stepper->movers + stepper->mover_count; index++) {
        Node *node = &stepper->nodes[*index];
        const NodePlan *planned = &stepper->plan->nodes[*index];
        if (planned->drag.mantissa)
            pair_boost(&node->velocity, -number_scale(planned->drag, node->velocity.x),
                       -number_scale(planned->drag, node->velocity.y));
        pair_boost(&node->velocity, stepper->field.x + number_scale(planned->response, node->impulse.x),
                   stepper->field.y + number_scale(planned->response, node->impulse.y));
        node->impulse = (Pair){0, 0};
        for (int place = 0; place < stepper->surroundings->pulling_count; place++)
            attract(node, &stepper->nodes[stepper->first_body + place], &stepper->sources[place]);
    }
    for (int place = 0; place < stepper->surroundings->count; place++) {
        Pair kick = stepper->sources[place].kick;
        pair_boost(&stepper->nodes[stepper->first_body + place].velocity, kick.x, kick.y);
    }
}

static void apply_forces(Stepper *stepper)
{
    const Plan *plan = stepper->plan;
    const int16_t *last_bar = stepper->bars + stepper->bar_count;
    for (const int16_t *index = stepper->bars; index < last_bar; index++)
        stretch_bar(stepper, *index);
    for (int corner = 0; corner < plan->corner_count; corner++)
        bend_corner(stepper, &plan->ends[plan->corner_ends[corner]], &plan->ends[plan->corner_ends[corner + 1]]);
    for (int index = 0; index < stepper->structure->counts[PART_WHEEL]; index++)
        drive_wheel(stepper, index);
    for (const int16_t *index = stepper->bars; index < last_bar; index++)
        if (plan->bars[*index].turns)
            turn_bar(stepper, *index);
    kick_nodes(stepper);
}
