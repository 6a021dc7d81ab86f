#include "bench/structures_peer.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

#include "sim/structure/parts.h"

enum { GROUND_GROUP = 1, ROVER_GROUP, MOST_THINGS = 512 };

struct Peer {
    const SceneStructure *source;
    cpSpace *space;
    cpBody *joints[MOST_JOINTS], *planks[MOST_BARS];
    cpVect anchors[MOST_JOINTS]; /* on their bodies */
    cpConstraint *motors[MOST_WHEELS];
    bool of_rover[MOST_JOINTS];
    cpBody *bodies[MOST_THINGS];
    cpShape *shapes[MOST_THINGS];
    cpConstraint *constraints[MOST_THINGS];
    int body_count, shape_count, constraint_count;
};

static cpVect place_of(const Peer *peer, int joint)
{
    return cpv(peer->source->joints[joint].x, peer->source->joints[joint].y);
}

static double length_of(const Peer *peer, const SceneBar *bar)
{
    return cpvdist(place_of(peer, bar->from), place_of(peer, bar->to));
}

static int hub_of(const Peer *peer, const SceneWheel *wheel)
{
    return wheel->along < 0.5 ? peer->source->bars[wheel->bar].from : peer->source->bars[wheel->bar].to;
}

static cpBody *add_body(Peer *peer, double mass, double moment, cpVect place)
{
    cpBody *body = peer->bodies[peer->body_count++] = cpSpaceAddBody(peer->space, cpBodyNew(mass, moment));
    cpBodySetPosition(body, place);
    return body;
}

static void add_shape(Peer *peer, cpShape *shape, double friction, cpGroup group)
{
    peer->shapes[peer->shape_count++] = cpSpaceAddShape(peer->space, shape);
    cpShapeSetFriction(shape, friction);
    cpShapeSetFilter(shape, cpShapeFilterNew(group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
}

static cpConstraint *add_constraint(Peer *peer, cpConstraint *constraint)
{
    return peer->constraints[peer->constraint_count++] = cpSpaceAddConstraint(peer->space, constraint);
}

static bool is_plank(const Peer *peer, const SceneBar *bar)
{
    return scene_material(peer->source, bar->material)->solid && !peer->of_rover[bar->from] &&
           !(peer->source->joints[bar->from].fixed && peer->source->joints[bar->to].fixed);
}

/* A plank keeps half of its mass for its segment. */
static double mass_of(const Peer *peer, int joint)
{
    const SceneStructure *source = peer->source;
    double mass = source->joints[joint].mass;
    for (const SceneBar *bar = source->bars; bar < source->bars + source->bar_count; bar++)
        if (bar->from == joint || bar->to == joint)
            mass +=
                scene_material(source, bar->material)->density * length_of(peer, bar) / (is_plank(peer, bar) ? 4 : 2);
    for (const SceneWheel *wheel = source->wheels; wheel < source->wheels + source->wheel_count; wheel++)
        mass += hub_of(peer, wheel) == joint ? wheel->mass : 0;
    return mass;
}

static void find_rover(Peer *peer)
{
    const SceneStructure *source = peer->source;
    peer->of_rover[hub_of(peer, &source->wheels[source->motors[0].wheel])] = true;
    for (int pass = 0; pass < source->joint_count; pass++)
        for (const SceneBar *bar = source->bars; bar < source->bars + source->bar_count; bar++)
            peer->of_rover[bar->from] = peer->of_rover[bar->to] |= peer->of_rover[bar->from];
}

/* A driven wheel and its hub are one body. */
static void add_wheels(Peer *peer)
{
    const SceneStructure *source = peer->source;
    for (int index = 0; index < source->motor_count; index++) {
        const SceneWheel *wheel = &source->wheels[source->motors[index].wheel];
        int hub = hub_of(peer, wheel);
        cpBody *body = peer->joints[hub] = add_body(
            peer, mass_of(peer, hub), cpMomentForCircle(wheel->mass, 0, wheel->radius, cpvzero), place_of(peer, hub));
        add_shape(peer, cpCircleShapeNew(body, wheel->radius, cpvzero), 1, ROVER_GROUP);
        peer->motors[index] = add_constraint(peer, cpSimpleMotorNew(cpSpaceGetStaticBody(peer->space), body,
                                                                    source->motors[index].top_speed / wheel->radius));
    }
}

static void add_chassis(Peer *peer)
{
    double mass = 0, moment = 0;
    cpVect middle = cpvzero;
    for (int joint = 0; joint < peer->source->joint_count; joint++) {
        double own = peer->of_rover[joint] && !peer->joints[joint] ? mass_of(peer, joint) : 0;
        mass += own;
        middle = cpvadd(middle, cpvmult(place_of(peer, joint), own));
        moment += own * cpvlengthsq(place_of(peer, joint));
    }
    middle = cpvmult(middle, 1 / mass);
    cpBody *chassis = add_body(peer, mass, moment - mass * cpvlengthsq(middle), middle);
    for (int joint = 0; joint < peer->source->joint_count; joint++)
        if (peer->of_rover[joint] && !peer->joints[joint])
            peer->joints[joint] = chassis;
}

static void add_plank(Peer *peer, int index)
{
    const SceneBar *bar = &peer->source->bars[index];
    const SceneMaterial *material = scene_material(peer->source, bar->material);
    cpVect from = place_of(peer, bar->from), half = cpvmult(cpvsub(place_of(peer, bar->to), from), 0.5);
    double mass = material->density * cpvlength(half);
    cpBody *plank = peer->planks[index] =
        add_body(peer, mass, cpMomentForSegment(mass, cpvneg(half), half, 0), cpvadd(from, half));
    add_shape(peer, cpSegmentShapeNew(plank, cpvneg(half), half, material->width / 2), material->friction,
              GROUND_GROUP);
    add_constraint(peer, cpPivotJointNew(plank, peer->joints[bar->from], from));
    add_constraint(peer,
                   cpGrooveJointNew(plank, peer->joints[bar->to], cpvzero, cpvmult(half, 2), peer->anchors[bar->to]));
    for (int other = 0; other < index; other++)
        if (peer->planks[other] && peer->source->bars[other].to == bar->from)
            add_constraint(peer, cpDampedRotarySpringNew(peer->planks[other], plank, 0, material->bending,
                                                         material->bending_damping));
}

static void add_bar(Peer *peer, int index, bool rigid)
{
    const double rigid_stiffness = 1e5;
    const SceneBar *bar = &peer->source->bars[index];
    const SceneMaterial *material = scene_material(peer->source, bar->material);
    cpBody *from = peer->joints[bar->from], *to = peer->joints[bar->to];
    cpVect a = peer->anchors[bar->from], b = peer->anchors[bar->to];
    double length = length_of(peer, bar);
    if (from == to && material->solid && !peer->of_rover[bar->from])
        add_shape(peer, cpSegmentShapeNew(from, a, b, material->width / 2), material->friction, GROUND_GROUP);
    if (from == to)
        return;
    if (rigid && material->stiffness >= rigid_stiffness)
        add_constraint(peer, cpPinJointNew(from, to, a, b));
    else
        add_constraint(
            peer, cpDampedSpringNew(from, to, a, b, length, material->stiffness / length, material->damping / length));
    if (is_plank(peer, bar))
        add_plank(peer, index);
}

Peer *peer_create(const Scene *scene, bool rigid, int iterations)
{
    Peer *peer = calloc(1, sizeof *peer);
    const SceneStructure *source = peer->source = &scene->structure;
    peer->space = cpSpaceNew();
    cpSpaceSetGravity(peer->space, cpv(0, -scene->gravity));
    cpSpaceSetIterations(peer->space, iterations);
    cpSpaceSetCollisionSlop(peer->space, 0.005); /* the default is meant for pixels */
    find_rover(peer);
    add_wheels(peer);
    if (rigid)
        add_chassis(peer);
    for (int joint = 0; joint < source->joint_count; joint++) {
        if (source->joints[joint].fixed)
            peer->joints[joint] = cpSpaceGetStaticBody(peer->space);
        else if (!peer->joints[joint])
            peer->joints[joint] = add_body(peer, mass_of(peer, joint), INFINITY, place_of(peer, joint));
        peer->anchors[joint] = cpBodyWorldToLocal(peer->joints[joint], place_of(peer, joint));
    }
    for (int index = 0; index < source->bar_count; index++)
        add_bar(peer, index, rigid);
    return peer;
}

void peer_destroy(Peer *peer)
{
    cpSpaceFree(peer->space);
    while (peer->constraint_count > 0)
        cpConstraintFree(peer->constraints[--peer->constraint_count]);
    while (peer->shape_count > 0)
        cpShapeFree(peer->shapes[--peer->shape_count]);
    while (peer->body_count > 0)
        cpBodyFree(peer->bodies[--peer->body_count]);
    free(peer);
}

void peer_tick(Peer *peer, int steps)
{
    for (int index = 0; index < peer->source->motor_count; index++) {
        const SceneMotor *motor = &peer->source->motors[index];
        double radius = peer->source->wheels[motor->wheel].radius;
        double speed = -cpBodyGetAngularVelocity(cpConstraintGetBodyB(peer->motors[index])) * radius;
        cpConstraintSetMaxForce(peer->motors[index],
                                motor->stall_force * radius * cpfclamp01(cpfabs(1 - speed / motor->top_speed)));
    }
    for (int step = 0; step < steps; step++)
        cpSpaceStep(peer->space, 1.0 / 60 / steps);
}

void peer_joint_place(const Peer *peer, int joint, double place[2])
{
    cpVect at = cpBodyLocalToWorld(peer->joints[joint], peer->anchors[joint]);
    place[0] = at.x, place[1] = at.y;
}
