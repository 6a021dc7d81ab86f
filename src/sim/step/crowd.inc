/* A crowd's pulls, after Barnes and Hut: the tree is walked once for each small group of neighbours.
 *
 * In the plane, two short cuts are taken wherever their error, which goes as weight * length^2 / distance^4, is a small
 * part of the pull that the group is likely to feel. A node counts as one mass: the length^2 is its roughness. And a
 * far source is felt at four places in the group's box only, and interpolated: the length is half the box's diagonal.
 */
enum { GROUP_BODIES = 20, CORNERS = 4, STRICTNESS = 4 * LOG_ONE, FAR_FIELD_BITS = 26 };

/* The top half of it. */
ALWAYS_INLINE int32_t gap_square(const Box *box, const TreeNode *node, int axis)
{
    int32_t gap = node->centre[axis] - clamp_int(node->centre[axis], box->low[axis], box->high[axis]);
    return signed_high_product(gap, gap);
}

/* The logarithm of the root of the pull that a node's bodies have on the group, within or beside them. */
static inline int pull_root(const Grid *grid, const TreeNode *node, const TreeNode *group)
{
    int32_t x = node->centre[0] - group->centre[0], y = node->centre[1] - group->centre[1];
    int32_t square = max_int(signed_high_product(x, x) + signed_high_product(y, y), 4 * (int32_t)node->spread);
    return node->weight_root - small_log_of((uint32_t)square + (uint32_t)grid->least_square) / 2;
}

/* The same for the strongest pull of any node that the group is a part of, or of either sign's whole branch. */
static int likely_pull_root(const Stepper *stepper, const Grid *grid, const TreeNode *group)
{
    int strongest = pull_root(grid, group, group);
    const TreeNode *node = stepper->nodes;
    if (node != group && has_both_signs(stepper, node))
        strongest = max_int(pull_root(grid, node + 1, group), pull_root(grid, node[1].after, group));
    for (; node != group; node = group < node[1].after ? node + 1 : node[1].after)
        strongest = max_int(strongest, pull_root(grid, node, group));
    return strongest;
}

/* The starts of the stepper's two lists. */
typedef struct {
    const CrowdMass *near, *far;
} Lists;

static inline int32_t middle_of(const Box *box, int axis)
{
    return (box->low[axis] + box->high[axis]) >> 1;
}

/* Even, and more than any member's distance from the middle. */
static inline int32_t half_side(const Box *box, int axis)
{
    return ((box->high[axis] - box->low[axis]) / 2 + 3) & ~1;
}

/* What a walk asks of a node's clearance: the top half of its distance's square, less its reach. Its logarithm must
 * exceed error_root + `whole`, and for a far source weight_root + `far`. */
typedef struct {
    int whole, far;
    int32_t least_far; /* of the clearance itself */
} Demands;

static Demands demands_of(const Stepper *stepper, const Grid *grid, const TreeNode *group)
{
    int32_t x = half_side(&group->box, 0), y = half_side(&group->box, 1);
    int32_t square = signed_high_product(x, x) + signed_high_product(y, y) + 1;
    int whole = STRICTNESS - likely_pull_root(stepper, grid, group);
    return (Demands){whole, whole + small_log_of((uint32_t)square) / 2,
                     group->count > CORNERS + 1 ? square : INT32_MAX};
}

/* Lists all that pulls on a group, its own members too. */
ALWAYS_INLINE Lists list_sources(Stepper *stepper, const Grid *grid, const TreeNode *group, bool deep)
{
    const Box box = group->box;
    Demands demands = deep ? (Demands){0} : demands_of(stepper, grid, group);
    CrowdMass *near = stepper->near.items + MOST_BODIES, *far = stepper->far.items + MOST_BODIES;
    for (const TreeNode *node = stepper->nodes, *end = node->after; node < end;) {
        int32_t square = gap_square(&box, node, 0) + gap_square(&box, node, 1) + (deep ? gap_square(&box, node, 2) : 0);
        int32_t clearance = square - node->reach;
        if (clearance > 0 && (deep || small_log_of((uint32_t)clearance) > node->error_root + demands.whole)) {
            if (!deep && small_log_of((uint32_t)clearance) > node->weight_root + demands.far &&
                clearance > demands.least_far)
                *--far = node->mass;
            else
                *--near = node->mass;
            node = node->after;
            continue;
        }
        if (node->count <= LEAF_BODIES)
            for (const CrowdMass *mass = stepper->masses + node->first, *last = mass + node->count; mass < last; mass++)
                *--near = *mass;
        node++;
    }
    return (Lists){near, far};
}

ALWAYS_INLINE void sum_sources(Number result[3], const Small place[3], const CrowdMass *source, const CrowdTable *table,
                               bool deep)
{
    Number sum[3] = {0};
    do
        crowd_pull(sum, place, source, table, deep);
    while (++source != (const void *)table);
    FOR_EACH_AXIS (axis, deep)
        result[axis] = sum[axis];
}

/* Apart from their caller, these loops have every register to themselves. */
NEVER_INLINE void sum_flat_sources(Number result[3], const Small place[3], const CrowdMass *first,
                                   const CrowdTable *table)
{
    sum_sources(result, place, first, table, false);
}

NEVER_INLINE void sum_deep_sources(Number result[3], const Small place[3], const CrowdMass *first,
                                   const CrowdTable *table)
{
    sum_sources(result, place, first, table, true);
}

/* The far sources' pull within a flat group's box, where u and v go from -1/2 to 1/2, in Q32: so many units as
 * mean + u * across + v * down + u * v * twist. */
typedef struct {
    int32_t middle[2], lift[2], factor[2];
    int32_t mean[2], across[2], down[2], twist[2];
    int32_t unit;
} FarField;

/* Halfway from the middle to each corner, which about evens out the error of the interpolation. Gives their unit. */
static int32_t sample_far_pulls(int32_t samples[2][CORNERS], const Stepper *stepper, const Box *box,
                                const CrowdMass *first, int bits)
{
    int64_t pulls[2][CORNERS];
    uint64_t sizes = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        Small place[3] = {0};
        Number sum[3];
        FOR_EACH_AXIS (axis, false)
            place[axis] = (Small)(middle_of(box, axis) + (corner >> axis & 1 ? 1 : -1) * (half_side(box, axis) / 2));
        sum_flat_sources(sum, place, first, &stepper->far.table);
        FOR_EACH_AXIS (axis, false) {
            pulls[axis][corner] = number_to_integer(number_shift(sum[axis], bits));
            sizes |= magnitude64(pulls[axis][corner]);
        }
    }
    int excess = max_int(bit_length64(sizes) - FAR_FIELD_BITS, 0);
    for (int corner = 0; corner < CORNERS; corner++)
        FOR_EACH_AXIS (axis, false)
            samples[axis][corner] = (int32_t)(pulls[axis][corner] >> excess);
    return 1 << min_int(excess, 30);
}

static void find_far_field(FarField *field, const Stepper *stepper, const Box *box, const CrowdMass *first, int bits)
{
    int32_t samples[2][CORNERS];
    field->unit = sample_far_pulls(samples, stepper, box, first, bits);
    FOR_EACH_AXIS (axis, false) {
        int zeros = __builtin_clz((uint32_t)half_side(box, axis));
        field->middle[axis] = middle_of(box, axis);
        field->lift[axis] = 1 << (zeros - 1);
        field->factor[axis] = (int32_t)(reciprocal((uint32_t)half_side(box, axis) << zeros) >> 1);
        const int32_t *pull = samples[axis];
        field->mean[axis] = (pull[0] + pull[1] + pull[2] + pull[3]) / CORNERS;
        field->across[axis] = pull[1] - pull[0] + pull[3] - pull[2];
        field->down[axis] = pull[2] - pull[0] + pull[3] - pull[1];
        field->twist[axis] = 4 * (pull[0] - pull[1] - pull[2] + pull[3]);
    }
}

static inline void find_far_pull(Number pull[3], const FarField *field, const Small place[3])
{
    int32_t u = 4 * signed_high_product(((int32_t)place[0] - field->middle[0]) * field->lift[0], field->factor[0]);
    int32_t v = 4 * signed_high_product(((int32_t)place[1] - field->middle[1]) * field->lift[1], field->factor[1]);
    FOR_EACH_AXIS (axis, false) {
        int32_t across = field->across[axis] + signed_high_product(field->twist[axis], v);
        int32_t units = field->mean[axis] + signed_high_product(across, u) + signed_high_product(field->down[axis], v);
        pull[axis] = (Number)((int64_t)units * field->unit);
    }
}

/* Adds to the pulls of a group's members, and their weighted pulls to `net`. */
static void pull_on_group(Stepper *stepper, const Grid *grid, const TreeNode *group, Number net[3])
{
    bool deep = stepper->deep;
    Lists lists = deep ? list_sources(stepper, grid, group, true) : list_sources(stepper, grid, group, false);
    int64_t near = stepper->near.items + MOST_BODIES - lists.near, far = stepper->far.items + MOST_BODIES - lists.far;
    FarField field = {0};

    int bits = pull_bits(stepper) - crowd_sum_bits(grid->softening) - grid->weight_shift - 2 * grid->shift;
    if (far > 0)
        find_far_field(&field, stepper, &group->box, lists.far, bits);
    for (int place = group->first; place < group->first + group->count; place++) {
        const CrowdMass *mass = &stepper->masses[place];
        Number sum[3], far_pull[3] = {0}, *pull = stepper->particles[stepper->order[place].index].point.pull;
        (deep ? sum_deep_sources : sum_flat_sources)(sum, mass->position, lists.near, &stepper->near.table);
        if (far > 0)
            find_far_pull(far_pull, &field, mass->position);
        FOR_EACH_AXIS (axis, deep) {
            Number gained = number_shift(sum[axis], bits) + far_pull[axis];
            pull[axis] += gained;
            net[axis] += number_part(gained, mass->weight);
        }
    }
    count_work(stepper, (near + far) * WORK_TREE_SOURCE +
                            (near * group->count + far * CORNERS) * (deep ? WORK_DEEP_PULL : WORK_FLAT_PULL));
}

/* The first group from this node on, or else the end of the tree. */
static const TreeNode *group_from(const Stepper *stepper, const TreeNode *node)
{
    while (node < stepper->nodes->after && node->count > GROUP_BODIES)
        node++;
    return node;
}

#define FOR_EACH_GROUP(group, stepper)                                                                                 \
    for (const TreeNode *group = group_from(stepper, (stepper)->nodes); group < (stepper)->nodes->after;               \
         group = group_from(stepper, group->after))

static Real inner_pull(const Grid *grid, const TreeNode *group)
{
    return real_divide(real_of((Number)group->mass.weight), real_of((Number)group->reach + grid->least_square));
}

/* A tree's errors are not equal and opposite, and would slowly push the whole crowd along. Groups take that back in
 * proportion to their inner pulls, so that a dense clump's error does not land on bodies far from it. */
static void remove_net_force(Stepper *stepper, const Grid *grid, const Number net[3])
{
    Real total = real_of(0);
    FOR_EACH_GROUP (group, stepper)
        total = real_add(total, real_multiply(inner_pull(grid, group), real_of((Number)group->mass.weight)));
    FOR_EACH_GROUP (group, stepper) {
        Real share = real_shift(real_divide(inner_pull(grid, group), total), 31);
        FOR_EACH_AXIS (axis, stepper->deep) {
            Number part = number_limit(real_apply(share, net[axis]));
            for (int place = group->first; place < group->first + group->count; place++)
                stepper->particles[stepper->order[place].index].point.pull[axis] -= part;
        }
    }
}

/* Those that have left the grid feel the rest as one mass, or as one of each sign, and pull on nothing. */
static void pull_on_outsiders(Stepper *stepper, const Grid *grid, const TreeNode *node)
{
    PointMass whole = {.strength =
                           strength_of(real_of((Number)node->mass.weight), pull_bits(stepper) - grid->weight_shift)};
    FOR_EACH_AXIS (axis, stepper->deep)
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
    build_tree(stepper, &grid);
    crowd_table_soften(&stepper->near.table, grid.softening);
    stepper->far.table = stepper->near.table;

    Number net[3] = {0};
    FOR_EACH_GROUP (group, stepper)
        pull_on_group(stepper, &grid, group, net);
    if (grid.balanced)
        remove_net_force(stepper, &grid, net);

    bool two_wholes = grid.inside > LEAF_BODIES && has_both_signs(stepper, stepper->nodes);
    pull_on_outsiders(stepper, &grid, &stepper->nodes[two_wholes]);
    if (two_wholes)
        pull_on_outsiders(stepper, &grid, stepper->nodes[1].after);
}
