/* A crowd's pulls, after Barnes and Hut: the tree is walked once for each small group of neighbours. */

enum { GROUP_BODIES = 20 };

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

/* The first group from this node on, or NULL. */
static const TreeNode *group_from(const Stepper *stepper, const TreeNode *node)
{
    for (; node < stepper->nodes->after; node++)
        if (node->count <= GROUP_BODIES)
            return node;
    return NULL;
}

static Real inner_pull(const Grid *grid, const TreeNode *group)
{
    return real_divide(real_of((Number)group->mass.weight), real_of((Number)group->reach + grid->least_square));
}

/* A tree's errors are not equal and opposite, and would slowly push the whole crowd along. Groups take that back in
 * proportion to their inner pulls, so that a dense clump's error does not land on bodies far from it. */
static void remove_net_force(Stepper *stepper, const Grid *grid, const Number net[3])
{
    Real total = real_of(0);
    for (const TreeNode *group = group_from(stepper, stepper->nodes); group; group = group_from(stepper, group->after))
        total = real_add(total, real_multiply(inner_pull(grid, group), real_of((Number)group->mass.weight)));
    for (const TreeNode *group = group_from(stepper, stepper->nodes); group;
         group = group_from(stepper, group->after)) {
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
    for (const TreeNode *group = group_from(stepper, stepper->nodes); group; group = group_from(stepper, group->after))
        pull_on_group(stepper, &grid, group, net);
    if (grid.balanced)
        remove_net_force(stepper, &grid, net);

    bool two_wholes = grid.inside > LEAF_BODIES && has_both_signs(stepper, stepper->nodes);
    pull_on_outsiders(stepper, &grid, &stepper->nodes[two_wholes]);
    if (two_wholes)
        pull_on_outsiders(stepper, &grid, stepper->nodes[1].after);
}
