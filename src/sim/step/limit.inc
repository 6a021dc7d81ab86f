/* How short a step must be, and the two guards that keep extreme worlds moving. All times are logarithms of ticks. */

/* A step is at most this part of any pair's time to fall together or to pass: 1/3 and 1/20. */
enum { LIVE_STEP_LOG = -25, PRECISE_STEP_LOG = -69 };

/* A pair within 2^-10 of the view looks like one body. */
enum { UNSEEN_LOG = 10 * LOG_ONE };

/* A fall into the core is so much deeper than the orbit it came from that an ordinary error would set it free. So its
 * time counts as an eighth within 256 cores, and as a sixty-fourth within 4. */
static int fall_time(int distance, int mass, int core)
{
    int caution = distance >= core + 8 * LOG_ONE ? 0 : distance >= core + 2 * LOG_ONE ? 3 : 6;
    return ((3 * distance - mass) >> 1) - caution * LOG_ONE;
}

static int speed_log(const Stepper *stepper, int velocity_log)
{
    return velocity_log - LOG_ONE * stepper->world->rules.velocity_shift;
}

static int core_log(const Stepper *stepper)
{
    return log_of((uint64_t)stepper->world->rules.core);
}

/* The distance at which a pull is about its strongest. */
static int least_distance_log(const Stepper *stepper)
{
    return max_int(core_log(stepper), log_of((uint64_t)stepper->world->rules.softening));
}

/* Even from there, a mass below this adds less than 2^-32 of the unit of velocities in a tick. */
static int weightless_log(const Stepper *stepper)
{
    return 2 * least_distance_log(stepper) - LOG_ONE * (stepper->world->rules.velocity_shift + 32);
}

/* No pair further apart than this is captive. */
static int captive_log(const Stepper *stepper)
{
    const WorldRules *rules = &stepper->world->rules;
    return rules->softening < rules->core
               ? max_int(core_log(stepper), log_of((uint64_t)rules->view_radius) - UNSEEN_LOG)
               : LOG_OF_ZERO;
}

/* Two bodies that swing through each other without end would hold up all time. They are captive when they are too slow
 * to leave the core, or are too close to be seen apart and fall back into it within each tick. */
static bool are_captive(const Stepper *stepper, const Particle *a, const Particle *b)
{
    int distance = difference_log(a->point.position, b->point.position), core = core_log(stepper);
    int speed = speed_log(stepper, difference_log(a->velocity, b->velocity)), mass = max_int(a->mass_log, b->mass_log);
    if (distance >= captive_log(stepper) || 2 * speed >= mass - max_int(distance, core))
        return false;
    bool attract = real_sign(real_add(a->mass, b->mass)) > 0, head_on = 2 * (speed + distance) < mass + core;
    return distance < core || (attract && head_on && 3 * distance < mass && !can_touch(stepper, a, b));
}

/* Puts `first` and its captives at their centre of mass, with their momentum. */
static void join_captives_of(Stepper *stepper, Particle *first)
{
    Particle whole = *first, *end = stepper->particles + stepper->count;
    whole.mass = real_magnitude(first->mass);
    for (Particle *other = first; other < end; other++) {
        other->captive = other == first || (!(whole.pinned && other->pinned) && are_captive(stepper, first, other));
        if (other == first || !other->captive)
            continue;
        Real share = share_of(&whole, other);
        move_toward(whole.point.position, other->point.position, share);
        move_toward(whole.velocity, other->velocity, share);
        whole.mass = real_add(whole.mass, real_magnitude(other->mass));
        whole.pinned |= other->pinned;
    }
    for (Particle *other = first; other < end; other++) {
        if (other->captive && !other->pinned) {
            memcpy(other->point.position, whole.point.position, sizeof whole.point.position);
            memcpy(other->velocity, whole.velocity, sizeof whole.velocity);
        }
    }
}

static void join_captives(Stepper *stepper)
{
    for (int index = 0; index < stepper->count; index++)
        join_captives_of(stepper, &stepper->particles[index]);
    stepper->pull_level = UNKNOWN_LEVEL;
}

/* The least of `shortest` and all pairs' times to fall together or to pass. */
static int shortest_pair_time(Stepper *stepper, int shortest)
{
    int core = core_log(stepper), captive = captive_log(stepper), least_distance = least_distance_log(stepper);
    for (const Particle *a = stepper->particles, *end = a + stepper->count; a < end; a++) {
        for (const Particle *b = a + 1; b < end; b++) {
            int mass = max_int(a->mass_log, b->mass_log);
            if ((a->weightless && b->weightless && !can_touch(stepper, a, b)) || (a->pinned && b->pinned))
                continue;
            int distance = difference_log(a->point.position, b->point.position);
            if (distance < captive && are_captive(stepper, a, b)) {
                stepper->has_captives = true;
                continue;
            }
            distance = max_int(distance, least_distance);
            shortest = min_int(shortest, fall_time(distance, mass, core));
            if (distance - max_int(a->speed_log, b->speed_log) - LOG_ONE < shortest)
                shortest = min_int(shortest, distance - speed_log(stepper, difference_log(a->velocity, b->velocity)));
        }
    }
    return shortest;
}

static void find_needed_level(Stepper *stepper)
{
    const WorldRules *rules = &stepper->world->rules;
    int part = rules->method == METHOD_PRECISE ? PRECISE_STEP_LOG : LIVE_STEP_LOG, shortest = -part;
    int box = log_of((uint64_t)(rules->walls.x < rules->walls.y ? rules->walls.x : rules->walls.y));
    int weightless = weightless_log(stepper);
    Particle *end = stepper->particles + stepper->count;
    for (Particle *particle = stepper->particles; particle < end; particle++) {
        const Number *velocity = particle->velocity;
        particle->mass_log = real_log(particle->mass);
        particle->weightless = particle->mass_log < weightless;
        particle->speed_log = speed_log(stepper, length_log(velocity[0], velocity[1], velocity[2]));
        if (box != LOG_OF_ZERO)
            shortest = min_int(shortest, box - particle->speed_log - part);
    }
    stepper->has_captives = false;
    shortest = shortest_pair_time(stepper, shortest);
    stepper->needed_level = min_int((LOG_ONE - 1 - shortest - part) / LOG_ONE, DEEPEST_LEVEL);
    count_work(stepper, (int64_t)stepper->count * (stepper->count + 3) / 2 * WORK_LIMIT_PAIR);
}

static void coarsen_rules(WorldRules *rules, int length_bits, int velocity_bits)
{
    Scaled length = scaled_make(1, -length_bits);
    rules->view_radius = scaled_apply(length, rules->view_radius);
    rules->softening = scaled_apply(length, rules->softening);
    rules->core = clamp_int64(scaled_apply(length, rules->core), LEAST_CORE, MOST_CORE);
    rules->walls = vector_scale(rules->walls, length);
    rules->field = vector_scale(rules->field, scaled_make(1, -velocity_bits));
    rules->velocity_shift += length_bits - velocity_bits;
    rules->units.metres = scaled_shift(rules->units.metres, length_bits);
    rules->units.metres_per_second = scaled_shift(rules->units.metres_per_second, velocity_bits);
    rules->units.kilograms = scaled_shift(rules->units.kilograms, 3 * length_bits);
}

/* In an unbounded world the units double as often as it takes to keep the coming step well inside WORLD_LIMIT. */
static void make_room(Stepper *stepper)
{
    enum { ROOMY_BITS = 58 };
    WorldRules *rules = &stepper->world->rules;
    if (!rules->unbounded)
        return;
    Particle *end = stepper->particles + stepper->count;
    int place = LOG_OF_ZERO, speed = length_log((Number)rules->field.x, (Number)rules->field.y, 0);
    for (const Particle *particle = stepper->particles; particle < end; particle++) {
        const Number *position = particle->point.position, *velocity = particle->velocity;
        place = max_int(place, length_log(position[0], position[1], position[2]));
        speed = max_int(speed, length_log(velocity[0], velocity[1], velocity[2]));
    }
    int length_bits = max_int(max_int(place / LOG_ONE, speed / LOG_ONE + travel_bits(stepper)) - ROOMY_BITS, 0);
    int velocity_bits = max_int(speed / LOG_ONE - ROOMY_BITS, 0);
    if (length_bits == 0 && velocity_bits == 0)
        return;

    coarsen_rules(rules, length_bits, velocity_bits);
    for (Particle *particle = stepper->particles; particle < end; particle++) {
        FOR_EACH_AXIS (axis, stepper->deep) {
            particle->point.position[axis] = number_shift(particle->point.position[axis], -length_bits);
            particle->velocity[axis] = number_shift(particle->velocity[axis], -velocity_bits);
        }
        particle->radius = (Number)number_to_integer(number_shift(particle->radius, -length_bits));
        particle->mass = real_shift(particle->mass, -3 * length_bits);
    }
    stepper->pull_level = UNKNOWN_LEVEL;
}
