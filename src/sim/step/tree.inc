/* A crowd's pulls, from a Barnes-Hut tree on the rough grid. The tree is binary, over bodies in Morton order, and is
 * walked once for each small group of neighbours. Negative masses get a branch of their own, because a mixed node has
 * no centre of mass worth the name. */

/* A node counts as one mass when the square of its distance from a group's box exceeds so many quarters of its radius's
 * square, plus so many times its stretch. */
enum { FLAT_OPENING = 8, DEEP_OPENING = 16, STRETCH_OPENING = 22 };
enum { LEAF_BODIES = 4, GROUP_BODIES = 16, CENTRE_SAMPLES = 15 };

typedef struct {
    Number origin[3];
    int shift, weight_shift;
    int inside;    /* the bodies on the grid, which come first in the stepper's order */
    bool balanced; /* whether their pulls must add up to no force at all */
    RoughSoftening softening;
} Grid;

/* The grid follows the median of a few bodies, which escapers cannot drag away. */
static Number median_coordinate(const Stepper *stepper, int axis)
{
    SortItem samples[CENTRE_SAMPLES], spare[CENTRE_SAMPLES];
    for (int sample = 0; sample < CENTRE_SAMPLES; sample++) {
        int index = sample * stepper->count / CENTRE_SAMPLES;
        int64_t coordinate = number_to_integer(stepper->particles[index].point.position[axis]);
        samples[sample] = (SortItem){(uint32_t)(coordinate >> 32) ^ 1u << 31, index};
    }
    sort_items(samples, spare, CENTRE_SAMPLES);
    return stepper->particles[samples[CENTRE_SAMPLES / 2].index].point.position[axis];
}

static Grid grid_for(const Stepper *stepper)
{
    const WorldRules *rules = &stepper->world->rules;
    Grid grid = {.shift = rough_shift(rules->view_radius), .balanced = true};
    for (int axis = 0; axis < stepper->axes; axis++)
        grid.origin[axis] = median_coordinate(stepper, axis);
    Real total = real_of(0);
    for (const Particle *particle = stepper->particles, *end = particle + stepper->count; particle < end; particle++) {
        total = real_add(total, real_magnitude(particle->mass));
        grid.balanced &= !particle->pinned && real_sign(particle->mass) >= 0;
    }
    /* A sum of thousands is rounded down as often, so the bound gets a sixteenth of a bit to spare. */
    grid.weight_shift = real_sign(total) ? WEIGHT_BITS - 1 - ((real_log(total) + 1) >> LOG_BITS) : 0;
    grid.softening =
        rough_softening((Small)clamp_int64(rules->softening >> grid.shift, ROUGH_LEAST_SOFTENING, ROUGH_LIMIT));
    return grid;
}

static bool place_on_grid(const Stepper *stepper, const Grid *grid, const Particle *particle, RoughMass *mass)
{
    mass->position[2] = mass->spread = 0;
    for (int axis = 0; axis < stepper->axes; axis++) {
        Number coordinate = number_shift(particle->point.position[axis] - grid->origin[axis], -grid->shift);
        if (coordinate < -ROUGH_LIMIT || coordinate > ROUGH_LIMIT)
            return false;
        mass->position[axis] = (Small)coordinate;
    }
    mass->weight = (Small)real_apply(real_shift(particle->mass, grid->weight_shift), 1);
    return true;
}

static const Box empty_box = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};

static inline void widen_box(Box *box, int axis, int32_t low, int32_t high)
{
    box->low[axis] = min_int(box->low[axis], low);
    box->high[axis] = max_int(box->high[axis], high);
}

/* Puts one zero between each two of 15 bits, or two between each two of 10. */
static inline uint32_t spread_bits(uint32_t bits, bool deep)
{
    if (deep) {
        bits = (bits | bits << 16) & 0x030000ff;
        bits = (bits | bits << 8) & 0x0300f00f;
        bits = (bits | bits << 4) & 0x030c30c3;
        return (bits | bits << 2) & 0x09249249;
    }
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* Fills `masses` and the start of `order` in Morton order. Those off the grid go to the end of `order`. */
static void sort_onto_grid(Stepper *stepper, Grid *grid)
{
    Box box = empty_box;
    int axes = stepper->axes, outside = stepper->count;
    for (int index = 0; index < stepper->count; index++) {
        RoughMass *mass = &stepper->sources[index];
        bool fits = place_on_grid(stepper, grid, &stepper->particles[index], mass);
        stepper->order[fits ? grid->inside++ : --outside].index = index;
        for (int axis = 0; fits && axis < axes; axis++)
            widen_box(&box, axis, (int32_t)mass->position[axis], (int32_t)mass->position[axis]);
    }
    int drop = 0;
    for (int axis = 0; grid->inside > 0 && axis < axes; axis++)
        drop = max_int(drop, bit_length64((uint32_t)(box.high[axis] - box.low[axis])) - 30 / axes);
    for (SortItem *item = stepper->order; item < stepper->order + grid->inside; item++) {
        const RoughMass *mass = &stepper->sources[item->index];
        item->key = mass->weight < 0 ? 1u << 31 : 0;
        for (int axis = 0; axis < axes; axis++)
            item->key |= spread_bits((uint32_t)((int32_t)mass->position[axis] - box.low[axis]) >> drop, axes == 3)
                         << axis;
    }
    sort_items(stepper->order, stepper->spare_order, grid->inside);
    for (int place = 0; place < grid->inside; place++)
        stepper->masses[place] = stepper->sources[stepper->order[place].index];
}

/* How many of these go to the first branch: those that lack the highest bit in which the keys differ. */
static int split_count(const SortItem *items, int count)
{
    uint32_t differing = items[0].key ^ items[count - 1].key;
    if (differing == 0)
        return count / 2;
    uint32_t bit = 1u << (31 - __builtin_clz(differing));
    int low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(items[middle].key & bit ? &high : &low) = middle;
    }
    return high;
}

/* Sums of weight, and of weight times each coordinate. */
typedef struct {
    Number weight, moment[3];
} Moments;

/* Adds a part's weight times the spread and the stretch that it gives the node. */
static void add_shape(Number sums[3], const TreeNode *node, const RoughMass *part, const Small stretch[2])
{
    int64_t x = (int32_t)part->position[0] - node->centre[0], y = (int32_t)part->position[1] - node->centre[1];
    sums[0] += (Number)part->weight * (part->spread + (int32_t)((x * x + y * y) >> 33));
    sums[1] += (Number)part->weight * (stretch[0] + (int32_t)((x * x - y * y) >> 33));
    sums[2] += (Number)part->weight * (stretch[1] + (int32_t)(x * y >> 32));
}

/* The pull of a flat node allows for its spread but not for its stretch, which therefore adds to the square of the
 * distance at which it must stay. Gives that addition, in the spread's unit. */
static int64_t find_shape(const Stepper *stepper, TreeNode *node, Real inverse_weight)
{
    Number sums[3] = {0};
    for (int member = 0; node->count <= LEAF_BODIES && member < node->count; member++)
        add_shape(sums, node, &stepper->masses[node->first + member], (Small[2]){0});
    for (const TreeNode *child = node + 1; child < stepper->nodes + node->after; child = stepper->nodes + child->after)
        add_shape(sums, node, &child->mass, child->stretch);
    node->mass.spread = (Small)real_apply(inverse_weight, sums[0]);
    node->stretch[0] = (Small)real_apply(inverse_weight, sums[1]);
    node->stretch[1] = (Small)real_apply(inverse_weight, sums[2]);
    uint64_t stretch = rough_length(magnitude64((int32_t)node->stretch[0]), magnitude64((int32_t)node->stretch[1]));
    return (int64_t)stretch * STRETCH_OPENING;
}

static void finish_node(const Stepper *stepper, TreeNode *node, const Moments *moments, bool mixed)
{
    Real inverse = real_divide(real_of(1), real_of(moments->weight));
    int64_t radius_square = 0;
    node->mass.weight = (Small)moments->weight;
    node->mass.position[2] = 0;
    for (int axis = 0; axis < stepper->axes; axis++) {
        int32_t low = node->box.low[axis], high = node->box.high[axis];
        Number centre = real_apply(inverse, moments->moment[axis]);
        node->mass.position[axis] = (Small)(centre < low ? low : centre > high ? high : centre);
        node->centre[axis] = (int32_t)node->mass.position[axis];
        int32_t farthest = max_int(node->centre[axis] - low, high - node->centre[axis]);
        radius_square += (int64_t)farthest * farthest;
    }
    node->mass.spread = node->stretch[0] = node->stretch[1] = 0;
    int64_t reach = (radius_square >> 8) * (stepper->axes == 3 ? DEEP_OPENING : FLAT_OPENING) >> 26;
    if (!mixed && stepper->axes == 2)
        reach += find_shape(stepper, node, inverse);
    node->reach = mixed || reach > INT32_MAX ? INT32_MAX : (int32_t)reach;
}

/* Nodes lie in the order of a walk from the root. The depth is bounded by the key's bits plus log2 of the count. */
static Moments build_node(Stepper *stepper, int first, int count)
{
    TreeNode *node = &stepper->nodes[stepper->node_count++];
    const SortItem *items = stepper->order + first;
    bool mixed = (items[0].key ^ items[count - 1].key) >> 31;
    Moments moments = {0};
    node->first = first;
    node->count = count;
    node->box = empty_box;
    if (count <= LEAF_BODIES) {
        for (const RoughMass *mass = stepper->masses + first; mass < stepper->masses + first + count; mass++) {
            moments.weight += mass->weight;
            for (int axis = 0; axis < stepper->axes; axis++) {
                moments.moment[axis] += (Number)mass->weight * mass->position[axis];
                widen_box(&node->box, axis, (int32_t)mass->position[axis], (int32_t)mass->position[axis]);
            }
        }
    } else {
        int split = split_count(items, count);
        for (int branch = 0; branch < 2; branch++) {
            const TreeNode *child = &stepper->nodes[stepper->node_count];
            Moments part =
                branch ? build_node(stepper, first + split, count - split) : build_node(stepper, first, split);
            moments.weight += part.weight;
            for (int axis = 0; axis < stepper->axes; axis++) {
                moments.moment[axis] += part.moment[axis];
                widen_box(&node->box, axis, child->box.low[axis], child->box.high[axis]);
            }
        }
    }
    node->after = stepper->node_count;
    finish_node(stepper, node, &moments, mixed);
    return moments;
}

ALWAYS_INLINE int64_t gap_square(const Box *box, const TreeNode *node, int axis)
{
    int32_t gap = max_int(max_int(box->low[axis] - node->centre[axis], node->centre[axis] - box->high[axis]), 0);
    return (int64_t)gap * gap;
}

/* Lists in `sources` all that pulls on a group, its own members too. Gives their number. */
ALWAYS_INLINE int list_sources(Stepper *stepper, const Box *box, bool deep)
{
    RoughMass *next = stepper->sources;
    int visits = 0;
    for (const TreeNode *node = stepper->nodes, *end = node + stepper->node_count; node < end; visits++) {
        int64_t square = gap_square(box, node, 0) + gap_square(box, node, 1) + (deep ? gap_square(box, node, 2) : 0);
        if ((int32_t)(square >> 32) > node->reach) {
            *next++ = node->mass;
            node = stepper->nodes + node->after;
            continue;
        }
        for (int member = 0; node->count <= LEAF_BODIES && member < node->count; member++)
            *next++ = stepper->masses[node->first + member];
        node++;
    }
    count_work(stepper, visits * WORK_TREE_VISIT);
    return (int)(next - stepper->sources);
}

NEVER_INLINE void sum_flat_sources(Number result[3], const RoughMass *target, const RoughMass *source, int count,
                                   const RoughSoftening *softening)
{
    Number sum[3] = {0};
    for (const RoughMass *end = source + count; source < end; source++)
        rough_patch_pull(sum, target->position, source, *softening);
    memcpy(result, sum, sizeof sum);
}

NEVER_INLINE void sum_deep_sources(Number result[3], const RoughMass *target, const RoughMass *source, int count,
                                   const RoughSoftening *softening)
{
    Number sum[3] = {0};
    for (const RoughMass *end = source + count; source < end; source++)
        rough_pull(sum, target->position, source, *softening, true);
    memcpy(result, sum, sizeof sum);
}

/* Adds to the pulls of a group's members, and their weighted pulls to `net`. */
static void pull_on_group(Stepper *stepper, const Grid *grid, const TreeNode *group, Number net[3])
{
    bool deep = stepper->axes == 3;
    int count = deep ? list_sources(stepper, &group->box, true) : list_sources(stepper, &group->box, false);
    int bits = pull_bits(stepper) - rough_sum_bits(grid->softening) - grid->weight_shift - 2 * grid->shift;
    for (int place = group->first; place < group->first + group->count; place++) {
        const RoughMass *mass = &stepper->masses[place];
        Number sum[3], *pull = stepper->particles[stepper->order[place].index].point.pull;
        (deep ? sum_deep_sources : sum_flat_sources)(sum, mass, stepper->sources, count, &grid->softening);
        for (int axis = 0; axis < stepper->axes; axis++) {
            Number gained = number_shift(sum[axis], bits);
            pull[axis] += gained;
            net[axis] += number_part(gained, mass->weight);
        }
    }
    count_work(stepper, (int64_t)count * group->count * WORK_ROUGH_PULL);
}

/* A tree's errors are not equal and opposite, and would slowly push the whole crowd along. */
static void remove_net_force(Stepper *stepper, const Grid *grid, const Number net[3])
{
    Real factor = real_divide(real_shift(real_of(1), 31), real_of((Number)stepper->nodes[0].mass.weight));
    for (int axis = 0; axis < stepper->axes; axis++) {
        Number mean = number_limit(real_apply(factor, net[axis]));
        for (int place = 0; place < grid->inside; place++)
            stepper->particles[stepper->order[place].index].point.pull[axis] -= mean;
    }
}

/* Those that have left the grid feel the rest as one mass, or as one of each sign, and pull on nothing. */
static void pull_on_outsiders(Stepper *stepper, const Grid *grid, const TreeNode *node)
{
    PointMass whole = {.strength =
                           strength_of(real_of((Number)node->mass.weight), pull_bits(stepper) - grid->weight_shift)};
    for (int axis = 0; axis < stepper->axes; axis++)
        whole.position[axis] = number_limit(grid->origin[axis] + number_shift(node->mass.position[axis], grid->shift));
    for (int place = grid->inside; place < stepper->count; place++) {
        PointMass *point = &stepper->particles[stepper->order[place].index].point;
        point->strength = strength_of(real_of(0), 0);
        pull_pair(point, &whole, (Number)stepper->world->rules.softening, true);
    }
}

static void find_tree_pulls(Stepper *stepper)
{
    start_pulls_from_field(stepper);
    if (stepper->count == 0)
        return;
    Grid grid = grid_for(stepper);
    sort_onto_grid(stepper, &grid);
    count_work(stepper, stepper->count * WORK_TREE_BODY);
    if (grid.inside == 0)
        return;
    stepper->node_count = 0;
    build_node(stepper, 0, grid.inside);

    Number net[3] = {0};
    for (int index = 0; index < stepper->node_count;) {
        const TreeNode *node = &stepper->nodes[index];
        if (node->count <= GROUP_BODIES)
            pull_on_group(stepper, &grid, node, net);
        index = node->count <= GROUP_BODIES ? node->after : index + 1;
    }
    if (grid.balanced)
        remove_net_force(stepper, &grid, net);

    bool has_both_signs =
        grid.inside > LEAF_BODIES && (stepper->order[0].key ^ stepper->order[grid.inside - 1].key) >> 31;
    pull_on_outsiders(stepper, &grid, &stepper->nodes[has_both_signs]);
    if (has_both_signs)
        pull_on_outsiders(stepper, &grid, &stepper->nodes[stepper->nodes[1].after]);
}
