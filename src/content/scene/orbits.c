#include "content/scene/orbits.h"

#include <math.h>
#include <stdlib.h>

enum { SERIES_TERMS = 9 };

/* libm's sine and cosine differ between machines in the last bit, so these are Taylor series, up to 45 degrees. */
Planar planar_from_degrees(double degrees)
{
    double reduced = fmod(degrees, 360), quarters = round(reduced / 90);
    double radians = (reduced - 90 * quarters) * (M_PI / 180), square = radians * radians;
    double sine = 1, cosine = 1;
    for (int term = SERIES_TERMS; term > 0; term--) {
        sine = 1 - sine * square / (2 * term * (2 * term + 1));
        cosine = 1 - cosine * square / (2 * term * (2 * term - 1));
    }
    Planar unit = {cosine, sine * radians};
    for (int turn = ((int)quarters + 4) % 4; turn > 0; turn--)
        unit = (Planar){-unit.y, unit.x};
    return unit;
}

/* A body together with all that orbit it, directly or not. */
typedef struct {
    double mass;
    Planar velocity; /* of its centre of mass, relative to the body that it orbits */
    Planar momentum; /* of its satellites, relative to the body itself */
    int waiting;     /* satellites that are not yet counted in */
} Family;

static Planar orbital_velocity(const SceneOrbit *orbit, double pull)
{
    double stretch = orbit->start == START_FARTHEST ? 1 - orbit->eccentricity : 1 + orbit->eccentricity;
    double speed = sqrt(fmax(pull, 0) * stretch / orbit->distance);
    if (orbit->direction == DIRECTION_CLOCKWISE)
        speed = -speed;
    Planar outward = planar_from_degrees(orbit->angle);
    return (Planar){-speed * outward.y, speed * outward.x};
}

/* Fills `order` so that every satellite comes before the body that it orbits. */
static int gather_families(const SceneBody *bodies, int count, double constant, Family *families, int *order)
{
    for (int index = 0; index < count; index++) {
        families[index].mass = bodies[index].mass;
        if (bodies[index].orbit.around != SCENE_NOBODY)
            families[bodies[index].orbit.around].waiting++;
    }
    int ready = 0;
    for (int index = 0; index < count; index++)
        if (!families[index].waiting)
            order[ready++] = index;
    for (int done = 0; done < ready; done++) {
        const SceneOrbit *orbit = &bodies[order[done]].orbit;
        if (orbit->around == SCENE_NOBODY)
            continue;
        Family *own = &families[order[done]], *host = &families[orbit->around];
        const SceneBody *centre = &bodies[orbit->around];
        own->velocity = orbital_velocity(orbit, constant * (centre->mass + (centre->pinned ? 0 : own->mass)));
        host->mass += own->mass;
        host->momentum.x += own->mass * own->velocity.x;
        host->momentum.y += own->mass * own->velocity.y;
        if (--host->waiting == 0)
            order[ready++] = orbit->around;
    }
    return ready;
}

/* Every sum starts from 0, so that no result is -0, which a file cannot hold. */
static void place(SceneBody *body, const SceneBody *bodies, const Family *family)
{
    if (body->orbit.around == SCENE_NOBODY && !body->recoils)
        return;
    body->vx = body->vy = 0;
    if (body->orbit.around != SCENE_NOBODY) {
        const SceneBody *centre = &bodies[body->orbit.around];
        Planar outward = planar_from_degrees(body->orbit.angle);
        body->x = centre->x + body->orbit.distance * outward.x;
        body->y = centre->y + body->orbit.distance * outward.y;
        body->vx += centre->vx + family->velocity.x;
        body->vy += centre->vy + family->velocity.y;
    }
    if (body->recoils && family->mass > 0) {
        body->vx -= family->momentum.x / family->mass;
        body->vy -= family->momentum.y / family->mass;
    }
}

bool orbits_resolve(SceneBody *bodies, int count, double gravitational_constant)
{
    Family *families = calloc((size_t)count + 1, sizeof *families);
    int *order = calloc((size_t)count + 1, sizeof *order);
    bool enough_memory = families && order;
    if (enough_memory)
        for (int left = gather_families(bodies, count, gravitational_constant, families, order); left-- > 0;)
            place(&bodies[order[left]], bodies, &families[order[left]]);
    free(families);
    free(order);
    return enough_memory;
}
