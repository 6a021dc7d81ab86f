/* The state of a tick in the making, and its way in and out of the world. */

enum { MOST_CONTACTS = 4096 };

typedef struct {
    Number x, y;
} Pair;

typedef struct {
    Pair position, velocity, impulse;
} Node;

/* A bar, as of this substep. */
typedef struct {
    Ray ray;
    Number pull, swing, torque;
    bool broken;
} Span;

typedef struct {
    Number rim, rolled; /* its speed, and the sum of that over the substeps, for their number */
} Spin;

typedef struct {
    Pair kick; /* of the body itself, in a substep */
    int reach_bits;
    Number pull;   /* the kick that it gives at a distance of 2^reach_bits */
    Number radius; /* within which that falls off toward the centre */
    Scaled inner_pull;
} Source;

/* A point between two nodes. */
typedef struct {
    int32_t nodes[2];
    Small along;
} Point;

typedef enum { TOUCH_BAR, TOUCH_WHEEL, TOUCH_BODY } TouchKind;

/* A wheel and something that it may soon touch. */
typedef struct {
    int16_t wheel, other;
    TouchKind kind;
} Contact;

typedef struct {
    World *world;
    Structure *structure;
    const Plan *plan;
    const Surroundings *surroundings;
    int first_body, drift_bits, break_count;
    Pair field;
    int mover_count, bar_count, contact_count;
    int16_t movers[MOST_NODES], bars[MOST_BARS]; /* those that move */
    Number least_radius;
    Number slack; /* how far a node may yet go before the contacts must be listed again */
    Node nodes[MOST_NODES];
    Span spans[MOST_BARS];
    Spin spins[MOST_WHEELS];
    Source sources[MOST_NEAR_BODIES];
    Number bends[MOST_BARS];
    Contact contacts[MOST_CONTACTS];
} Stepper;

ALWAYS_INLINE Number size_of(Number value)
{
    return value < 0 ? -value : value;
}

ALWAYS_INLINE Number larger(Number a, Number b)
{
    return a > b ? a : b;
}

ALWAYS_INLINE Number smaller(Number a, Number b)
{
    return a < b ? a : b;
}

ALWAYS_INLINE Number limited(Number value, Number most)
{
    return larger(smaller(value, most), -most);
}

ALWAYS_INLINE Pair pair_from(Pair a, Pair b)
{
    return (Pair){b.x - a.x, b.y - a.y};
}

ALWAYS_INLINE Number pair_along(Pair pair, Small x, Small y)
{
    return number_part(pair.x, x) + number_part(pair.y, y);
}

ALWAYS_INLINE void pair_boost(Pair *velocity, Number x, Number y)
{
    velocity->x = number_within(velocity->x + x, BOUND_BITS);
    velocity->y = number_within(velocity->y + y, BOUND_BITS);
}

static Ray ray_between(Pair from, Pair to)
{
    return ray_of(to.x - from.x, to.y - from.y);
}

static Node node_of(const Number state[STATE_SIZE])
{
    return (Node){
        .position = {number_within(state[STATE_X], PLACE_BITS), number_within(state[STATE_Y], PLACE_BITS)},
        .velocity = {number_within(state[STATE_VELOCITY_X], BOUND_BITS),
                     number_within(state[STATE_VELOCITY_Y], BOUND_BITS)},
    };
}

static Motion *motion_of(Structure *structure, int node)
{
    int joint_count = structure->counts[PART_JOINT];
    return node < joint_count ? &structure->joints[node].motion : &structure->wheels[node - joint_count].motion;
}

static void load_nodes(Stepper *stepper)
{
    int joint_count = stepper->structure->counts[PART_JOINT];
    stepper->mover_count = 0;
    for (int index = 0; index < stepper->first_body; index++) {
        Number state[STATE_SIZE];
        state_read(motion_of(stepper->structure, index), state);
        stepper->nodes[index] = node_of(state);
        if (stepper->plan->nodes[index].moves)
            stepper->movers[stepper->mover_count++] = (int16_t)index;
        else
            stepper->nodes[index].velocity = (Pair){0, 0};
        if (index >= joint_count)
            stepper->spins[index - joint_count] = (Spin){.rim = number_within(state[STATE_RIM], BOUND_BITS)};
    }
}

static void measure_span(Stepper *stepper, int index)
{
    const int32_t *joints = stepper->structure->bars[index].joints;
    stepper->spans[index].ray = ray_between(stepper->nodes[joints[0]].position, stepper->nodes[joints[1]].position);
}

/* A bar that stands still is measured once, and only if a corner or a contact needs it. */
static void load_bars(Stepper *stepper)
{
    stepper->bar_count = 0;
    for (int index = 0; index < stepper->structure->counts[PART_BAR]; index++) {
        Span *span = &stepper->spans[index];
        span->swing = span->torque = 0;
        span->broken = false;
        if (stepper->plan->bars[index].moves)
            stepper->bars[stepper->bar_count++] = (int16_t)index;
        else if (stepper->plan->bars[index].turns)
            measure_span(stepper, index);
    }
}

static void load_body(Stepper *stepper, int place)
{
    const NearBody *near = &stepper->surroundings->bodies[place];
    const Body *body = &stepper->world->bodies[near->index];
    int level = stepper->plan->level, shift = stepper->world->rules.velocity_shift;
    Number state[STATE_SIZE];
    body_read(stepper->world, near->index, state);
    Node *node = &stepper->nodes[stepper->first_body + place];
    *node = node_of(state);
    Pair gain = {number_within((Number)near->gain.x, BOUND_BITS), number_within((Number)near->gain.y, BOUND_BITS)};
    if (body->flags & BODY_PINNED)
        node->velocity = (Pair){0, 0};
    Scaled travel = scaled_make(1, -shift);
    node->position.x -= number_scale(travel, node->velocity.x - gain.x / 2);
    node->position.y -= number_scale(travel, node->velocity.y - gain.y / 2);
    pair_boost(&node->velocity, -gain.x, -gain.y);

    int64_t radius = clamp_int64(body->radius, LEAST_CORE, WORLD_LIMIT);
    int reach_bits = bit_length64((uint64_t)near->nearest);
    Scaled strength = scaled_shift(body->mass, shift - level), size = scaled_from_int(radius);
    stepper->sources[place] = (Source){
        .kick = {number_halve(gain.x, level), number_halve(gain.y, level)},
        .reach_bits = reach_bits,
        .pull = number_scale(scaled_shift(strength, -2 * reach_bits - 56), (Number)(INT64_C(1) << 56)),
        .radius = (Number)radius,
        .inner_pull = scaled_divide(strength, scaled_multiply(size, scaled_multiply(size, size))),
    };
}

static Stepper *load(void *scratch, World *world, const Plan *plan, const Surroundings *surroundings)
{
    Stepper *stepper = scratch;
    stepper->world = world;
    stepper->structure = &world->structure;
    stepper->plan = plan;
    stepper->surroundings = surroundings;
    stepper->first_body = world->structure.counts[PART_JOINT] + world->structure.counts[PART_WHEEL];
    stepper->drift_bits = clamp_int(world->rules.velocity_shift + plan->level, 0, 61);
    stepper->break_count = stepper->contact_count = 0;
    stepper->slack = -1;
    stepper->least_radius = (Number)WORLD_LIMIT;
    for (int index = 0; index < world->structure.counts[PART_WHEEL]; index++)
        stepper->least_radius = smaller(stepper->least_radius, (Number)world->structure.wheels[index].radius);
    stepper->field = (Pair){number_halve((Number)world->rules.field.x, plan->level),
                            number_halve((Number)world->rules.field.y, plan->level)};
    load_nodes(stepper);
    load_bars(stepper);
    for (int place = 0; place < surroundings->count; place++)
        load_body(stepper, place);
    return stepper;
}

static void publish_node(Stepper *stepper, int index, Number rim)
{
    const Node *node = &stepper->nodes[index];
    const Number state[STATE_SIZE] = {node->position.x, node->position.y, node->velocity.x, node->velocity.y, rim};
    state_write(motion_of(stepper->structure, index), state);
}

static void publish(Stepper *stepper)
{
    static const Scaled angle_per_radian = {1367130551, -1};
    Structure *structure = stepper->structure;
    int joint_count = structure->counts[PART_JOINT];
    for (int index = 0; index < joint_count; index++)
        publish_node(stepper, index, 0);
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++) {
        Wheel *wheel = &structure->wheels[index];
        publish_node(stepper, joint_count + index, stepper->spins[index].rim);
        Scaled turn = scaled_divide(angle_per_radian, scaled_make(wheel->radius, stepper->world->rules.velocity_shift));
        wheel->angle += (Angle)scaled_apply(turn, number_to_integer(stepper->spins[index].rolled));
    }
}
