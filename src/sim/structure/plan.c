/* Explicit substeps of length h are stable while each node's sum of (k h^2 + 2 c h) / m stays below 2. The plan keeps
 * it below 1: by halving h while the world can afford it, and after that by softening the bars that ask too much. */
#include "sim/structure/plan.h"

#include <string.h>

#include "base/integer.h"
#include "sim/structure/geometry.h"

/* In parts times substeps a tick: what the exhibit has time for, and what is worth spending on accuracy alone. */
enum { WATCHED_ALLOWANCE = 1 << 13, ACCURATE_ALLOWANCE = 1 << 14 };
enum { LEAST_LEVEL = 3, LEAST_ACCURATE_LEVEL = 5, ACCURATE_EXTRA_LEVELS = 7, LIGHTEST_BITS = 24, PARTING_BITS = 3 };

#define times scaled_multiply
#define over scaled_divide

static const Scaled one = {Q30_ONE, -30};

/* In SI units: a substep, the units of length, velocity and mass, and the arm. */
typedef struct {
    Scaled step, length, speed, mass, arm;
} Units;

/* Of a bar, in N/m and kg/s: along it, and across it for its stiff ends and its wheels' bearings. */
typedef struct {
    Scaled spring, damper, cross_spring, cross_damper;
} Load;

static Scaled larger(Scaled a, Scaled b)
{
    return scaled_compare(a, b) > 0 ? a : b;
}

static Scaled smaller(Scaled a, Scaled b)
{
    return scaled_compare(a, b) < 0 ? a : b;
}

static void add_to(Scaled *sum, Scaled value)
{
    *sum = scaled_add(*sum, value);
}

static Scaled metres(const World *world, int64_t length)
{
    return times(scaled_from_int(length), world->rules.units.metres);
}

static int64_t bounded(Scaled value)
{
    return clamp_int64(scaled_to_int(value), -(WORLD_LIMIT >> 4), WORLD_LIMIT >> 4);
}

static int node_count(const Structure *structure)
{
    return structure->counts[PART_JOINT] + structure->counts[PART_WHEEL];
}

static void count_bars(Plan *plan, const Structure *structure)
{
    for (int index = 0; index < structure->counts[PART_BAR]; index++) {
        const Bar *bar = &structure->bars[index];

        bool moves = plan->nodes[bar->joints[0]].moves || plan->nodes[bar->joints[1]].moves;
        plan->bars[index] = (BarPlan){.moves = moves};
        plan->part_count += moves;
        for (int end = 0; end < 2; end++) {
            int joint = bar->joints[end];

            plan->degrees[joint]++;
            plan->stiff_ends[joint] = (int16_t)(plan->stiff_ends[joint] + bar_end_is_stiff(bar, end));
        }
    }
}

static void weigh_wheels(Plan *plan, const Structure *structure)
{
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++) {
        const Wheel *wheel = &structure->wheels[index];
        int node = structure->counts[PART_JOINT] + index;
        WheelPlan *planned = &plan->wheels[index];
        *planned = (WheelPlan){.nodes = {node, node}};
        if (wheel->mount.kind == MOUNT_BAR) {
            memcpy(planned->nodes, structure->bars[wheel->mount.index].joints, sizeof planned->nodes);
            planned->along = wheel->mount.along;
            plan->bars[wheel->mount.index].turns = true;
        }
        plan->nodes[node].moves = wheel->mount.kind != MOUNT_BAR;
        add_to(&plan->masses[planned->nodes[0]], times(wheel->mass, scaled_make(Q30_ONE - planned->along, -30)));
        add_to(&plan->masses[planned->nodes[1]], times(wheel->mass, scaled_make(planned->along, -30)));
        plan->part_count += 4;
    }
}

/* Gives the heaviest mass that moves. No node is left without any. */
static Scaled weigh(Plan *plan, const World *world)
{
    const Structure *structure = &world->structure;
    plan->part_count = 0;
    for (int node = 0; node < node_count(structure); node++) {
        const Joint *joint = node < structure->counts[PART_JOINT] ? &structure->joints[node] : NULL;
        plan->nodes[node] = (NodePlan){.moves = joint && !(joint->part.flags & PART_FIXED)};
        plan->masses[node] = plan->stiffnesses[node] = plan->dampings[node] = (Scaled){0};
        plan->degrees[node] = 0;
        plan->part_count += plan->nodes[node].moves;
    }
    memset(plan->stiff_ends, 0, (size_t)structure->counts[PART_JOINT] * sizeof *plan->stiff_ends);
    structure_weigh_joints(structure, world->rules.units.metres, plan->masses);
    count_bars(plan, structure);
    weigh_wheels(plan, structure);
    Scaled heaviest = {0};
    for (int node = 0; node < node_count(structure); node++)
        if (plan->nodes[node].moves)
            heaviest = larger(heaviest, plan->masses[node]);
    heaviest = heaviest.mantissa ? heaviest : one;
    for (int node = 0; node < node_count(structure); node++)
        plan->masses[node] = larger(plan->masses[node], scaled_shift(heaviest, -LIGHTEST_BITS));
    return heaviest;
}

static bool end_is_at_corner(const Plan *plan, const Bar *bar, int end)
{
    return bar_end_is_stiff(bar, end) && plan->stiff_ends[bar->joints[end]] > 1;
}

/* kg/s at the rim. */
static Scaled bearing_of(const World *world, const Wheel *wheel)
{
    Scaled radius = metres(world, wheel->radius);
    return over(wheel->damping, times(radius, radius));
}

static Scaled motor_of(const Structure *structure, int wheel)
{
    for (const Motor *motor = structure->motors; motor < structure->motors + structure->counts[PART_MOTOR]; motor++)
        if (motor->wheel == wheel)
            return over(motor->stall_force, motor->top_speed);
    return (Scaled){0};
}

/* The mass that a wheel's spin has at its rim, and at most what its bar's ends offer against it there. */
static Scaled rim_mass(const Plan *plan, const World *world, int index, bool with_bar)
{
    const Wheel *wheel = &world->structure.wheels[index];
    const int32_t *nodes = plan->wheels[index].nodes;
    Scaled radius = metres(world, wheel->radius);
    Scaled mass = larger(over(wheel->inertia, times(radius, radius)), scaled_shift(plan->masses[nodes[0]], -30));
    for (int end = 0; with_bar && wheel->mount.kind == MOUNT_BAR && end < 2; end++) {
        Scaled ratio = scaled_ratio(world->structure.bars[wheel->mount.index].rest_length, wheel->radius);
        if (plan->nodes[nodes[end]].moves)
            mass = smaller(mass, scaled_shift(times(plan->masses[nodes[end]], times(ratio, ratio)), -2));
    }
    return mass;
}

/* Each stiff end is a spring of 2 I to its joint, so that two of them in a row make I. */
static Load load_of(const Plan *plan, const World *world, const Bar *bar)
{
    const Material *material = &bar->material;
    Scaled inverse = over(one, metres(world, bar->rest_length));
    int ends = end_is_at_corner(plan, bar, 0) + end_is_at_corner(plan, bar, 1);
    Scaled across = times(times(inverse, inverse), scaled_from_int(INT64_C(2) * ends));
    return (Load){times(material->stiffness, inverse), times(material->damping, inverse),
                  times(material->bending, across), times(material->bending_damping, across)};
}

static void sum_loads(Plan *plan, const World *world)
{
    const Structure *structure = &world->structure;
    for (int index = 0; index < structure->counts[PART_BAR]; index++) {
        const Bar *bar = &structure->bars[index];
        Load load = plan->bars[index].moves ? load_of(plan, world, bar) : (Load){0};
        for (int end = 0; end < 2; end++) {
            add_to(&plan->stiffnesses[bar->joints[end]], larger(load.spring, load.cross_spring));
            add_to(&plan->dampings[bar->joints[end]], larger(load.damper, load.cross_damper));
        }
    }
}

static bool is_overloaded(Scaled mass, Scaled stiffness, Scaled damping, Scaled step)
{
    return scaled_compare(times(scaled_add(times(stiffness, step), scaled_shift(damping, 1)), step), mass) > 0;
}

static int level_for(int level, Scaled tick, Scaled mass, Scaled stiffness, Scaled damping)
{
    while (level < DEEPEST_SUBSTEP_LEVEL && is_overloaded(mass, stiffness, damping, scaled_shift(tick, -level)))
        level++;
    return level;
}

static int stable_level(const Plan *plan, const World *world)
{
    const Structure *structure = &world->structure;
    Scaled tick = world->rules.units.seconds_per_tick;
    int level = -ACCURATE_EXTRA_LEVELS;
    for (int node = 0; node < structure->counts[PART_JOINT]; node++)
        if (plan->nodes[node].moves)
            level = level_for(level, tick, plan->masses[node], plan->stiffnesses[node],
                              scaled_add(plan->dampings[node], structure->joints[node].damping));
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++)
        level = level_for(level, tick, rim_mass(plan, world, index, true), (Scaled){0},
                          scaled_add(bearing_of(world, &structure->wheels[index]), motor_of(structure, index)));
    return level;
}

static int affordable_level(const Plan *plan, int allowance)
{
    return max_int(bit_length64((uint64_t)(allowance / max_int(plan->part_count, 1))) - 1, LEAST_LEVEL);
}

static void choose_level(Plan *plan, const World *world, int least_level)
{
    bool unhurried = world->structure.unhurried;
    int stable = stable_level(plan, world), level = max_int(stable, LEAST_LEVEL);
    if (unhurried || world->rules.method == METHOD_PRECISE)
        level = max_int(level, min_int(max_int(stable + ACCURATE_EXTRA_LEVELS, LEAST_ACCURATE_LEVEL),
                                       affordable_level(plan, ACCURATE_ALLOWANCE)));
    plan->most_level = unhurried ? DEEPEST_SUBSTEP_LEVEL : affordable_level(plan, WATCHED_ALLOWANCE);
    plan->own_level = min_int(level, plan->most_level);
    plan->level = clamp_int(least_level, plan->own_level, plan->most_level);
}

/* The share of `value` that stays within `most`. */
static Scaled share_within(Scaled value, Scaled most, bool *softened)
{
    if (scaled_compare(value, most) <= 0)
        return one;
    *softened = true;
    return over(most, value);
}

/* The share of each coefficient that is kept. At an overloaded joint, each bar may load an equal part of the mass. */
static Load softening_of(const Plan *plan, const Bar *bar, Load load, Scaled step, bool *softened)
{
    Scaled room = {0};
    for (int end = 0; end < 2; end++) {
        int node = bar->joints[end];
        if (!plan->nodes[node].moves ||
            !is_overloaded(plan->masses[node], plan->stiffnesses[node], plan->dampings[node], step))
            continue;
        Scaled part = over(plan->masses[node], scaled_from_int(plan->degrees[node]));
        room = room.mantissa ? smaller(room, part) : part;
    }
    if (!room.mantissa)
        return (Load){one, one, one, one};
    Scaled most_damper = over(scaled_shift(room, -2), step), most_spring = over(scaled_shift(most_damper, 1), step);
    return (Load){share_within(load.spring, most_spring, softened), share_within(load.damper, most_damper, softened),
                  share_within(load.cross_spring, most_spring, softened),
                  share_within(load.cross_damper, most_damper, softened)};
}

/* A contact is a spring, beside a damper that lets it recover in half a tick; `settling` is that plus a substep. */
static Scaled settling_time(const World *world, const Units *units)
{
    return scaled_add(scaled_shift(world->rules.units.seconds_per_tick, -1), units->step);
}

static int64_t yield_of(const World *world, const Units *units, Scaled stiffness)
{
    if (!stiffness.mantissa)
        return 0;
    Scaled mass = times(stiffness, times(units->step, settling_time(world, units)));
    return bounded(scaled_shift(over(units->mass, mass), MOBILITY_BITS));
}

static void list_corners(Plan *plan, const Structure *structure)
{
    plan->corner_count = 0;
    plan->corner_ends[0] = 0;
    for (int joint = 0; joint < structure->counts[PART_JOINT]; joint++) {
        if (plan->stiff_ends[joint] < 2)
            continue;
        int first = plan->corner_ends[plan->corner_count++];
        plan->next_end[joint] = (int16_t)first;
        plan->corner_ends[plan->corner_count] = first + plan->stiff_ends[joint];
    }
}

static void plan_bar(Plan *plan, const World *world, const Units *units, int index)
{
    const Bar *bar = &world->structure.bars[index];
    BarPlan *planned = &plan->bars[index];
    Load load = load_of(plan, world, bar), kept = softening_of(plan, bar, load, units->step, &planned->softened);
    Scaled per_mass = over(units->step, units->mass), rest = scaled_from_int(bar->rest_length);
    planned->spring = times(times(times(load.spring, kept.spring), per_mass), over(units->length, units->speed));
    planned->damper = times(times(load.damper, kept.damper), per_mass);
    planned->most_lever = over(scaled_make(4, plan->arm_bits), times(rest, scaled_from_int(3)));
    bool breaks = bar->material.breaking_strain.mantissa && !(bar->part.flags & PART_BROKEN);
    planned->most_stretch = breaks ? scaled_to_int(times(bar->material.breaking_strain, rest)) : INT64_MAX;
    planned->yield = yield_of(world, units, bar->material.contact_stiffness);
    for (int end = 0; end < 2; end++) {
        if (!end_is_at_corner(plan, bar, end))
            continue;
        Scaled per_arm = over(scaled_shift(per_mass, 1), units->arm);
        Scaled bending = times(times(bar->material.bending, kept.cross_spring), per_arm);
        plan->ends[plan->next_end[bar->joints[end]]++] = (EndPlan){
            .bar = index,
            .rest = bar->rest[end],
            .spring = scaled_shift(over(bending, units->speed), -ANGLE_BITS),
            .damper = over(times(times(bar->material.bending_damping, kept.cross_damper), per_arm), units->arm),
        };
        planned->turns = true;
    }
}

static int32_t share_of(Scaled part, Scaled whole)
{
    return (int32_t)scaled_to_int(scaled_shift(over(part, whole), 30));
}

static void balance_corner(EndPlan *first, EndPlan *last)
{
    Scaled springs = {0}, dampers = {0};
    Direction base = first->rest;
    for (const EndPlan *end = first; end < last; end++) {
        add_to(&springs, end->spring);
        add_to(&dampers, end->damper);
    }
    for (EndPlan *end = first; end < last; end++) {
        end->rest = direction_from(end->rest, base);
        end->spring_share = share_of(end->spring, springs);
        end->damper_share = share_of(end->damper, dampers);
    }
}

static void plan_wheel(Plan *plan, const World *world, const Units *units, int index)
{
    const Wheel *wheel = &world->structure.wheels[index];
    WheelPlan *planned = &plan->wheels[index];
    Scaled per_mass = over(units->step, units->mass), most = over(rim_mass(plan, world, index, true), units->mass);
    planned->response = over(units->mass, rim_mass(plan, world, index, false));
    planned->arm = scaled_make(wheel->radius, -plan->arm_bits);
    planned->bearing = smaller(times(bearing_of(world, wheel), per_mass), scaled_shift(most, -1));
    planned->motor = smaller(times(motor_of(&world->structure, index), per_mass), scaled_shift(most, -1));
    planned->yield = yield_of(world, units, wheel->contact_stiffness);
    planned->parting_speed = bounded(scaled_make(wheel->radius, world->rules.velocity_shift - PARTING_BITS));
}

static void plan_motor(Plan *plan, const Units *units, const Motor *motor)
{
    WheelPlan *planned = &plan->wheels[motor->wheel];
    planned->stall = bounded(over(times(motor->stall_force, units->step), times(units->mass, units->speed)));
    planned->target = -bounded(over(times(motor->top_speed, scaled_make(motor->throttle, -16)), units->speed));
}

static void plan_nodes(Plan *plan, const Structure *structure, const Units *units)
{
    for (int node = 0; node < node_count(structure); node++) {
        if (!plan->nodes[node].moves)
            continue;
        plan->nodes[node].response = over(units->mass, plan->masses[node]);
        if (node < structure->counts[PART_JOINT] && structure->joints[node].damping.mantissa)
            plan->nodes[node].drag = smaller(
                over(times(structure->joints[node].damping, units->step), plan->masses[node]), scaled_shift(one, -1));
    }
}

void plan_make(Plan *plan, const World *world, int least_level)
{
    const Structure *structure = &world->structure;
    const WorldUnits *own = &world->rules.units;
    Units units = {.length = own->metres, .speed = own->metres_per_second, .mass = weigh(plan, world)};
    sum_loads(plan, world);
    choose_level(plan, world, least_level);
    plan->arm_bits = 0;
    for (int index = 0; index < structure->counts[PART_BAR]; index++)
        if (plan->bars[index].moves)
            plan->arm_bits = max_int(plan->arm_bits, bit_length64((uint64_t)structure->bars[index].rest_length));
    units.step = scaled_shift(own->seconds_per_tick, -plan->level);
    units.arm = scaled_shift(units.length, plan->arm_bits);
    plan->recovery = over(units.length, times(units.speed, settling_time(world, &units)));

    plan_nodes(plan, structure, &units);
    list_corners(plan, structure);
    for (int index = 0; index < structure->counts[PART_BAR]; index++)
        plan_bar(plan, world, &units, index);
    for (int corner = 0; corner < plan->corner_count; corner++)
        balance_corner(&plan->ends[plan->corner_ends[corner]], &plan->ends[plan->corner_ends[corner + 1]]);
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++)
        plan_wheel(plan, world, &units, index);
    for (int index = 0; index < structure->counts[PART_MOTOR]; index++)
        plan_motor(plan, &units, &structure->motors[index]);
}
