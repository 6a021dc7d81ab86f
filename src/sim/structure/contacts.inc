/* Wheels against bars, wheels and bodies. A contact changes velocities after all other forces, with the coming drift in
 * view: so it is stable at any stiffness, friction truly holds, and no speed carries a wheel through. */

enum { MOST_GUARD_PASSES = 32 };

/* Where a wheel and the other come nearest. The normal points toward the wheel. */
typedef struct {
    Point own, other;
    Small x, y;
    Number gap;
} Touch;

static Pair pair_between(Pair from, Pair to, Small along)
{
    if (along == 0)
        return from;
    return (Pair){from.x + number_part(to.x - from.x, along), from.y + number_part(to.y - from.y, along)};
}

static Pair position_at(const Stepper *stepper, const Point *point)
{
    return pair_between(stepper->nodes[point->nodes[0]].position, stepper->nodes[point->nodes[1]].position,
                        point->along);
}

static Pair velocity_at(const Stepper *stepper, const Point *point)
{
    return pair_between(stepper->nodes[point->nodes[0]].velocity, stepper->nodes[point->nodes[1]].velocity,
                        point->along);
}

static Point hub_of(const Stepper *stepper, int wheel)
{
    const WheelPlan *planned = &stepper->plan->wheels[wheel];
    if (planned->along == Q30_ONE)
        return (Point){{planned->nodes[1], planned->nodes[1]}, 0};
    return (Point){{planned->nodes[0], planned->nodes[1]}, planned->along};
}

static Number radius_of(const Stepper *stepper, int wheel)
{
    return number_within((Number)stepper->structure->wheels[wheel].radius, PLACE_BITS - 1);
}

static Number half_width(const Bar *bar)
{
    return number_within((Number)(bar->width >> 1), PLACE_BITS - 1);
}

ALWAYS_INLINE bool is_beside(Number from, Number to, Number centre, Number reach)
{
    return from < to ? centre + reach >= from && centre - reach <= to : centre + reach >= to && centre - reach <= from;
}

static void add_contact(Stepper *stepper, int wheel, TouchKind kind, int other)
{
    if (stepper->contact_count < MOST_CONTACTS)
        stepper->contacts[stepper->contact_count++] = (Contact){(int16_t)wheel, (int16_t)other, kind};
}

/* A mounted wheel passes its own bar, and those that are joined to it. */
static void list_bars_near(Stepper *stepper, int wheel, Pair centre, Number reach)
{
    const int32_t *own = stepper->plan->wheels[wheel].nodes;
    for (int index = 0; index < stepper->structure->counts[PART_BAR]; index++) {
        const Bar *bar = &stepper->structure->bars[index];
        if (bar->part.flags & PART_PASSABLE)
            continue;
        int from = bar->joints[0], to = bar->joints[1];
        const Pair *a = &stepper->nodes[from].position, *b = &stepper->nodes[to].position;
        Number wide = reach + half_width(bar);
        if (!is_beside(a->x, b->x, centre.x, wide) || !is_beside(a->y, b->y, centre.y, wide) || from == own[0] ||
            from == own[1] || to == own[0] || to == own[1])
            continue;
        measure_span(stepper, index);
        add_contact(stepper, wheel, TOUCH_BAR, index);
    }
}

static bool are_near(Pair a, Pair b, Number reach)
{
    return size_of(a.x - b.x) <= reach && size_of(a.y - b.y) <= reach;
}

static void list_contacts(Stepper *stepper, Number margin)
{
    stepper->contact_count = 0;
    for (int wheel = 0; wheel < stepper->structure->counts[PART_WHEEL]; wheel++) {
        Point hub = hub_of(stepper, wheel);
        Pair centre = position_at(stepper, &hub);
        Number reach = radius_of(stepper, wheel) + margin;
        list_bars_near(stepper, wheel, centre, reach);
        const int32_t *own = stepper->plan->wheels[wheel].nodes;
        for (int other = 0; other < wheel; other++) {
            const int32_t *nodes = stepper->plan->wheels[other].nodes;
            Point point = hub_of(stepper, other);
            if ((nodes[0] != own[0] || nodes[1] != own[1]) &&
                are_near(centre, position_at(stepper, &point), reach + radius_of(stepper, other)))
                add_contact(stepper, wheel, TOUCH_WHEEL, other);
        }
        for (int place = 0; place < stepper->surroundings->count; place++)
            if (stepper->world->bodies[stepper->surroundings->bodies[place].index].radius > 0 &&
                are_near(centre, stepper->nodes[stepper->first_body + place].position,
                         reach + stepper->sources[place].radius))
                add_contact(stepper, wheel, TOUCH_BODY, place);
    }
}

/* Along either axis, in the coming substep. */
static Number farthest_travel(const Stepper *stepper)
{
    Number most = 0;
    for (int mover = 0; mover < stepper->mover_count + stepper->surroundings->count; mover++) {
        int index =
            mover < stepper->mover_count ? stepper->movers[mover] : stepper->first_body + mover - stepper->mover_count;
        Pair velocity = stepper->nodes[index].velocity;
        most = larger(most, larger(size_of(velocity.x), size_of(velocity.y)));
    }
    return number_halve(most, stepper->drift_bits);
}

/* The list holds all that can meet until some node has gone half the margin. A contact can double a speed. */
static void keep_contacts_listed(Stepper *stepper)
{
    Number travel = farthest_travel(stepper);
    if (stepper->slack < 2 * travel) {
        stepper->slack = smaller(travel, (Number)(INT64_C(1) << 54)) * 16 + 2 * travel + stepper->least_radius / 16;
        list_contacts(stepper, 2 * stepper->slack);
    }
    stepper->slack -= travel;
}

static void touch_point(Touch *touch, Pair centre, Pair place, Number reach)
{
    Ray ray = ray_between(place, centre);
    touch->x = ray.x, touch->y = ray.y;
    touch->gap = ray.length - reach;
}

static void touch_bar(const Stepper *stepper, Touch *touch, Pair centre, int index, Number radius)
{
    const Bar *bar = &stepper->structure->bars[index];
    const Ray *ray = &stepper->spans[index].ray;
    Pair offset = pair_from(stepper->nodes[bar->joints[0]].position, centre);
    Number along = pair_along(offset, ray->x, ray->y), reach = radius + half_width(bar);
    if (along <= 0 || along >= ray->length) {
        int end = bar->joints[along > 0];
        touch->other = (Point){{end, end}, 0};
        touch_point(touch, centre, stepper->nodes[end].position, reach);
        return;
    }
    Number across = pair_along(offset, -ray->y, ray->x);
    touch->other = (Point){{bar->joints[0], bar->joints[1]}, (Small)smaller(number_over(along, ray, 30), Q30_ONE)};
    touch->x = across < 0 ? ray->y : -ray->y, touch->y = across < 0 ? -ray->x : ray->x;
    touch->gap = size_of(across) - reach;
}

static Touch touch_of(const Stepper *stepper, const Contact *contact)
{
    Touch touch = {.own = hub_of(stepper, contact->wheel)};
    Pair centre = position_at(stepper, &touch.own);
    Number radius = radius_of(stepper, contact->wheel);
    if (contact->kind == TOUCH_BAR) {
        touch_bar(stepper, &touch, centre, contact->other, radius);
        return touch;
    }
    int body = stepper->first_body + contact->other;
    bool is_wheel = contact->kind == TOUCH_WHEEL;
    touch.other = is_wheel ? hub_of(stepper, contact->other) : (Point){{body, body}, 0};
    radius += is_wheel ? radius_of(stepper, contact->other) : stepper->sources[contact->other].radius;
    touch_point(&touch, centre, position_at(stepper, &touch.other), radius);
    return touch;
}

/* Nothing pushes a body. */
static bool can_be_pushed(const Stepper *stepper, int node, Small share)
{
    return share != 0 && node < stepper->first_body && stepper->plan->nodes[node].moves;
}

static Number mobility_at(const Stepper *stepper, const Point *point)
{
    Number mobility = 0;
    for (int end = 0; end < 2; end++) {
        Small share = end ? point->along : Q30_ONE - point->along;
        if (can_be_pushed(stepper, point->nodes[end], share))
            mobility += number_scale(stepper->plan->nodes[point->nodes[end]].response,
                                     (Number)small_products(share, share, 0, 0));
    }
    return mobility;
}

static void push_at(Stepper *stepper, const Point *point, Number x, Number y)
{
    for (int end = 0; end < 2; end++) {
        Small share = end ? point->along : Q30_ONE - point->along;
        if (!can_be_pushed(stepper, point->nodes[end], share))
            continue;
        Scaled response = stepper->plan->nodes[point->nodes[end]].response;
        pair_boost(&stepper->nodes[point->nodes[end]].velocity, number_scale(response, number_part(x, share)),
                   number_scale(response, number_part(y, share)));
    }
}

static void push_apart(Stepper *stepper, const Touch *touch, Number normal, Number tangential)
{
    Number x = number_part(normal, touch->x) - number_part(tangential, touch->y);
    Number y = number_part(normal, touch->y) + number_part(tangential, touch->x);
    push_at(stepper, &touch->own, x, y);
    push_at(stepper, &touch->other, -x, -y);
}

static Number impulse_for(Number change, Number mobility)
{
    Ray ray = ray_between((Pair){0, 0}, (Pair){mobility, 0});
    return number_over(change, &ray, MOBILITY_BITS);
}

static void spin_up(Stepper *stepper, int wheel, Number impulse)
{
    Number *rim = &stepper->spins[wheel].rim;
    *rim = number_within(*rim + number_scale(stepper->plan->wheels[wheel].response, impulse), BOUND_BITS);
}

/* Coulomb's friction: the impulse that would stop the slip, as far as the pressure allows. It turns the wheels. */
static Number rub(Stepper *stepper, const Contact *contact, Number sliding, Number mobility, Number pressure)
{
    const Structure *structure = stepper->structure;
    Scaled friction = structure->wheels[contact->wheel].friction, other = friction;
    Number slip = sliding - stepper->spins[contact->wheel].rim;
    mobility += number_scale(stepper->plan->wheels[contact->wheel].response, 1 << MOBILITY_BITS);
    if (contact->kind == TOUCH_BAR)
        other = structure->bars[contact->other].material.friction;
    if (contact->kind == TOUCH_WHEEL) {
        other = structure->wheels[contact->other].friction;
        slip -= stepper->spins[contact->other].rim;
        mobility += number_scale(stepper->plan->wheels[contact->other].response, 1 << MOBILITY_BITS);
    }
    Number grip = number_scale(scaled_compare(friction, other) < 0 ? friction : other, pressure);
    Number impulse = limited(impulse_for(-slip, mobility), grip);
    spin_up(stepper, contact->wheel, -impulse);
    if (contact->kind == TOUCH_WHEEL)
        spin_up(stepper, contact->other, -impulse);
    return impulse;
}

static Number yield_of(const Stepper *stepper, const Contact *contact)
{
    const Plan *plan = stepper->plan;
    int64_t other = contact->kind == TOUCH_BAR     ? plan->bars[contact->other].yield
                    : contact->kind == TOUCH_WHEEL ? plan->wheels[contact->other].yield
                                                   : 0;
    return (Number)(plan->wheels[contact->wheel].yield + other);
}

/* The impulse of the contact's own spring and damper, implicitly. An overlap from an edit must not fling things. */
static Number press(const Stepper *stepper, const Contact *contact, Number depth, Number parting, Number mobility)
{
    Number wanted = number_scale(stepper->plan->recovery, depth);
    Number most = (Number)stepper->plan->wheels[contact->wheel].parting_speed;
    Number impulse = impulse_for(wanted - parting, mobility + yield_of(stepper, contact));
    return wanted > most ? smaller(impulse, impulse_for(most - parting, mobility)) : impulse;
}

/* Gives whether it was a hard blow. A guard only keeps the wheel from sinking by more than half its radius. */
static bool resolve_contact(Stepper *stepper, const Contact *contact, bool guard)
{
    Touch touch = touch_of(stepper, contact);
    Pair relative = pair_from(velocity_at(stepper, &touch.other), velocity_at(stepper, &touch.own));
    Number parting = pair_along(relative, touch.x, touch.y), approach = -number_halve(parting, stepper->drift_bits);
    if (touch.gap > 0 && approach <= touch.gap)
        return false;
    Number give = radius_of(stepper, contact->wheel) / 2;
    bool is_deep = approach > larger(touch.gap + give, give / 256);
    if (guard && !is_deep)
        return false;
    Number mobility = mobility_at(stepper, &touch.own) + mobility_at(stepper, &touch.other), impulse = 0;
    if (mobility < 1 << (MOBILITY_BITS - 10))
        return false;
    Number room = larger(touch.gap + (yield_of(stepper, contact) > 0 ? give : 0), 0);
    if (approach > room)
        impulse = impulse_for(-parting - number_scale((Scaled){Q30_ONE, stepper->drift_bits - 30}, room), mobility);
    if (touch.gap <= 0 && !guard)
        impulse = larger(impulse, press(stepper, contact, -touch.gap, parting, mobility));
    if (impulse > 0)
        push_apart(stepper, &touch, impulse,
                   guard ? 0 : rub(stepper, contact, pair_along(relative, -touch.y, touch.x), mobility, impulse));
    return is_deep || approach > stepper->least_radius / 8;
}

/* A hard blow passes its speed on, so that more may be about to meet. */
static void resolve_contacts(Stepper *stepper, bool guard)
{
    bool again = true;
    for (int pass = 0; again && pass < MOST_GUARD_PASSES; pass++) {
        keep_contacts_listed(stepper);
        again = false;
        for (int index = 0; index < stepper->contact_count; index++)
            again |= resolve_contact(stepper, &stepper->contacts[index], guard || pass > 0);
    }
}
