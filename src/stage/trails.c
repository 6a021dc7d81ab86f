#include "stage/trails.h"

#include <stdlib.h>

/* A corner of 1/12 radian is too blunt to see. A straight run is divided too, because each piece fades as one. */
enum { CORNER_COTANGENT = 12, LEAST_PIECES = 20, HEADING_BITS = 12 };

void trails_reset(Trails *trails, int lifetime)
{
    trails->lifetime = lifetime;
    trails->count = 0;
}

static Trail *trail_of(Trails *trails, const Body *body)
{
    for (Trail *trail = trails->trails; trail < trails->trails + trails->count; trail++)
        if (trail->body == body->id)
            return trail;
    if (trails->count == MOST_TRAILS)
        return NULL;
    Trail *trail = &trails->trails[trails->count++];
    trail->body = body->id;
    trail->colour = body->tag.ink;
    trail->first = trail->count = 0;
    return trail;
}

static Point heading_of(Vector velocity)
{
    int excess = max_int(bit_length64(magnitude64(velocity.x) | magnitude64(velocity.y)) - HEADING_BITS, 0);
    return (Point){(int)(velocity.x >> excess), (int)(velocity.y >> excess)};
}

static Vector seen_velocity(const Camera *camera, const World *world, const Body *body)
{
    const Turning *turning = &camera->turning;
    if (!turning->on)
        return body->velocity;
    return vector_turn(vector_subtract(body->velocity, camera_rest_velocity(camera, world, body->position)),
                       turning->cosine, -turning->sine);
}

static bool wants_point(const Trail *trail, Point heading, uint32_t tick, int lifetime)
{
    if (trail->count == 0)
        return true;
    int age = (int32_t)(tick - trail_point(trail, trail->count - 1)->tick);
    int across = abs(heading.x * trail->heading.y - heading.y * trail->heading.x);
    int along = heading.x * trail->heading.x + heading.y * trail->heading.y;
    return age > 0 && (age * LEAST_PIECES >= lifetime || across * CORNER_COTANGENT > along);
}

static void drop_oldest(Trail *trail)
{
    trail->first = (trail->first + 1) % TRAIL_POINTS;
    trail->count--;
}

static void extend(Trail *trail, const World *world, const Camera *camera, const Body *body, const Trails *trails)
{
    Point heading = heading_of(seen_velocity(camera, world, body));
    trail->alive = true;
    Point place = coarse_place(camera, body->position);
    trail->head = (Point){place.x - trails->home.x, place.y - trails->home.y};
    if (!wants_point(trail, heading, (uint32_t)world->ticks, trails->lifetime))
        return;
    if (trail->count == TRAIL_POINTS)
        drop_oldest(trail);
    trail->points[(trail->first + trail->count++) % TRAIL_POINTS] = (TrailPoint){trail->head, (uint32_t)world->ticks};
    trail->heading = heading;
}

/* Drops what has faded, and what a rewind has put in the future. */
static void prune(Trail *trail, uint32_t tick, int lifetime)
{
    while (trail->count > 0 && (int32_t)(tick - trail_point(trail, trail->count - 1)->tick) < 0)
        trail->count--;
    while (trail->count > 0 && (int32_t)(tick - trail_point(trail, 0)->tick) > lifetime)
        drop_oldest(trail);
}

void trails_follow(Trails *trails, const World *world, const Camera *camera, Vector home)
{
    if (trails->lifetime == 0)
        return;
    trails->home = coarse_unframed(camera, home);
    for (int index = trails->count - 1; index >= 0; index--) {
        Trail *trail = &trails->trails[index];
        trail->alive = false;
        prune(trail, (uint32_t)world->ticks, trails->lifetime);
        if (trail->count == 0 && index < --trails->count)
            *trail = trails->trails[trails->count];
    }
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        Trail *trail = body->tag.swarm ? NULL : trail_of(trails, body);
        if (trail)
            extend(trail, world, camera, body, trails);
    }
}

void trails_cut(Trails *trails, BodyId body)
{
    for (Trail *trail = trails->trails; trail < trails->trails + trails->count; trail++)
        if (trail->body == body)
            trail->count = 0;
}
