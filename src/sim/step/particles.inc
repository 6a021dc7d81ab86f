/* The working copy of the bodies during one call, and the moves that every method is made of. */

/* What each piece of work counts against the budget: about its ARMv5TE instructions with the fixed engine. */
enum {
    WORK_LOAD = 200,
    WORK_MOVE = 60,
    WORK_PAIR = 105,
    WORK_GENERAL_PAIR = 160,
    WORK_LIMIT_PAIR = 90,
    WORK_TREE_BODY = 900,
    WORK_TREE_SOURCE = 60,
    WORK_FLAT_PULL = 30,
    WORK_DEEP_PULL = 40,
    WORK_BOX = 300,
    WORK_BOX_PAIR = 10,
    WORK_CONTACT_TEST = 1000,
    WORK_IMPACT = 4000,
};

enum { UNKNOWN_LEVEL = -1, NO_PARTNER = -1, FIRST_WALL = -2 };

/* A body's earliest contact in this step. */
typedef struct {
    Real left;   /* the part of the step that is still to come then */
    int partner; /* a particle, NO_PARTNER, or FIRST_WALL minus an axis */
    int noted;   /* the number of impacts so far, when it was found */
} Contact;

typedef struct {
    PointMass point; /* its pull is the velocity gained in a whole step */
    Number velocity[3];
    Real mass;
    Number radius;
    bool pinned, merged, captive;
    bool weightless; /* too light to move anything */
    int mass_log, speed_log;
    int changed; /* the number of the last impact that it took part in */
    Number start_position[3], start_velocity[3];
    Number path[3], gain[3]; /* the chord that it is on, as long as a whole step; the velocity that gravity added */
    Contact contact;
} Particle;

typedef struct {
    int32_t low[3], high[3];
} Box;

typedef struct TreeNode {
    int32_t centre[3];
    int32_t reach; /* the top half of the square of the distance within which it never counts as one mass */
    int weight_root, error_root; /* logarithms of the roots of its weight, and of that times its roughness */
    int first, count;            /* its bodies, in the tree's order */
    struct TreeNode *after;      /* the next node that is not a part of it */
    CrowdMass mass;
    Small spread;     /* half the mean square of its bodies' distances from it, in units of 2^32; 0 unless flat */
    Small stretch[2]; /* the rest of a flat quadrupole, in the spread's unit: the means of (x^2 - y^2) / 2 and x y */
    Box box;
} TreeNode;

/* A list fills the end of `items`, so that one register serves to end a loop over it and to find the table. */
typedef struct {
    CrowdMass items[MOST_BODIES];
    CrowdTable table;
} Sources;

typedef struct {
    World *world;
    TickReport *report;
    int count;
    bool deep;
    int level;
    int pull_level, needed_level; /* for the state as it is, or UNKNOWN_LEVEL */
    bool has_captives;
    int impacts, contact_count;
    Real now; /* the part of the step that is left, while contacts are resolved */
    Particle particles[MOST_BODIES];
    Box boxes[MOST_BODIES];
    SortItem order[MOST_BODIES], spare_order[MOST_BODIES];

    TreeNode nodes[2 * MOST_BODIES];
    CrowdMass masses[MOST_BODIES];
    Sources near, far;
} Stepper;

/* Unrolled, since a loop of two turns costs as much as its work. */
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FOR_EACH_AXIS(axis, deep) _Pragma("GCC unroll 3") for (int axis = 0; axis < 3; axis++) if (axis < 2 || (deep))

static void count_work(Stepper *stepper, int64_t work)
{
    stepper->report->work += work;
}

static void forget_forces(Stepper *stepper)
{
    stepper->pull_level = UNKNOWN_LEVEL;
    stepper->needed_level = UNKNOWN_LEVEL;
}

static Stepper *load_particles(Stepper *stepper, World *world, TickReport *report)
{
    stepper->world = world;
    stepper->report = report;
    stepper->count = world->body_count;
    stepper->deep = world->rules.deep;
    stepper->level = 0;
    forget_forces(stepper);
    if (world->rules.method == METHOD_CROWD)
        crowd_table_fill(&stepper->near.table);
    for (int index = 0; index < stepper->count; index++) {
        Particle *particle = &stepper->particles[index];
        State state = state_read(world, index);
        particle->pinned = world->bodies[index].flags & BODY_PINNED;
        particle->merged = particle->weightless = false;
        particle->mass = state.mass;
        particle->radius = (Number)clamp_int64(world->bodies[index].radius, 0, WORLD_LIMIT);
        particle->point.position[2] = particle->velocity[2] = particle->path[2] = particle->gain[2] = 0;
        FOR_EACH_AXIS (axis, stepper->deep) {
            particle->point.position[axis] = number_limit(state.position[axis]);
            particle->velocity[axis] = particle->pinned ? 0 : number_limit(state.velocity[axis]);
        }
    }
    count_work(stepper, stepper->count * WORK_LOAD);
    return stepper;
}

static void publish_particles(const Stepper *stepper)
{
    for (int index = 0; index < stepper->count; index++) {
        const Particle *particle = &stepper->particles[index];
        const Number *position = particle->point.position, *velocity = particle->velocity;
        State state = {
            {position[0], position[1], position[2]}, {velocity[0], velocity[1], velocity[2]}, particle->mass};
        state_write(stepper->world, index, &state);
        Body *body = &stepper->world->bodies[index];
        body->radius = number_to_integer(particle->radius);
        stepper->world->saturations +=
            magnitude64(body->position.x) == WORLD_LIMIT || magnitude64(body->position.y) == WORLD_LIMIT;
    }
}

/* A velocity times 2 to this power is its travel in one step. */
static int travel_bits(const Stepper *stepper)
{
    return -stepper->world->rules.velocity_shift - stepper->level;
}

/* An acceleration times 2 to this power is the velocity that it adds in one step. */
static int pull_bits(const Stepper *stepper)
{
    return stepper->world->rules.velocity_shift - stepper->level;
}

static void start_pulls_from_field(Stepper *stepper)
{
    Vector field = stepper->world->rules.field;
    Number x = number_shift((Number)field.x, -stepper->level), y = number_shift((Number)field.y, -stepper->level);
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++) {
        particle->point.pull[0] = x;
        particle->point.pull[1] = y;
        particle->point.pull[2] = 0;
    }
}

static void kick(Stepper *stepper, Small fraction)
{
    bool deep = stepper->deep;
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++)
        if (!particle->pinned)
            FOR_EACH_AXIS (axis, deep)
                particle->velocity[axis] = number_limit(
                    particle->velocity[axis] + number_part(number_limit(particle->point.pull[axis]), fraction));
    count_work(stepper, stepper->count * WORK_MOVE);
}

static void drift(Stepper *stepper, Small fraction)
{
    bool deep = stepper->deep;
    int bits = travel_bits(stepper);
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++)
        FOR_EACH_AXIS (axis, deep)
            particle->point.position[axis] = number_limit(
                particle->point.position[axis] + number_shift(number_part(particle->velocity[axis], fraction), bits));
    count_work(stepper, stepper->count * WORK_MOVE);
}

static void remember_start(Stepper *stepper)
{
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++) {
        memcpy(particle->start_position, particle->point.position, sizeof particle->start_position);
        memcpy(particle->start_velocity, particle->velocity, sizeof particle->start_velocity);
    }
}

static void return_to_start(Stepper *stepper)
{
    for (Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++) {
        memcpy(particle->point.position, particle->start_position, sizeof particle->start_position);
        memcpy(particle->velocity, particle->start_velocity, sizeof particle->start_velocity);
    }
    forget_forces(stepper);
}

static Real square_of(Real value)
{
    return real_multiply(value, value);
}

static Real dot_product(const Stepper *stepper, const Real a[3], const Real b[3])
{
    Real sum = real_add(real_multiply(a[0], b[0]), real_multiply(a[1], b[1]));
    return stepper->deep ? real_add(sum, real_multiply(a[2], b[2])) : sum;
}

static void difference(Real result[3], const Number to[3], const Number from[3])
{
    for (int axis = 0; axis < 3; axis++)
        result[axis] = real_of(to[axis] - from[axis]);
}

static int difference_log(const Number to[3], const Number from[3])
{
    return length_log(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
}

/* The part of a change between two bodies that falls on `a`. Negative masses count by their size. */
static Real share_of(const Particle *a, const Particle *b)
{
    if (a->pinned || b->pinned)
        return real_of(!a->pinned);
    Real total = real_add(real_magnitude(a->mass), real_magnitude(b->mass));
    return real_sign(total) ? real_divide(real_magnitude(b->mass), total) : real_shift(real_of(1), -1);
}

static void move_toward(Number values[3], const Number others[3], Real share)
{
    for (int axis = 0; axis < 3; axis++)
        values[axis] = number_limit(number_add(values[axis], real_apply(share, others[axis] - values[axis])));
}
