/* Where each body has been, as a line with a corner wherever it turned. Places are coarse (stage/camera.h), and
 * measured from the stage's home, so that trails go along with a scene that drifts. */
#pragma once

#include "stage/camera.h"

enum { MOST_TRAILS = 48, TRAIL_POINTS = 128 };

typedef struct {
    Point place;
    uint32_t tick; /* the world's; only differences count */
} TrailPoint;

typedef struct {
    BodyId body;
    bool alive; /* a trail outlasts its body, and fades */
    uint8_t colour;
    Point head;    /* where the body is now */
    Point heading; /* its direction at the newest point, with sides of at most 2^12 */
    int first, count;
    TrailPoint points[TRAIL_POINTS];
} Trail;

typedef struct {
    int lifetime; /* in ticks */
    Point home;
    int count;
    Trail trails[MOST_TRAILS];
} Trails;

void trails_reset(Trails *trails, int lifetime);

/* After each tick, forward or back. Members of swarms leave no trail. */
void trails_follow(Trails *trails, const World *world, const Camera *camera, Vector home);

/* After a body was moved by hand, so that no line marks the jump. */
void trails_cut(Trails *trails, BodyId body);

/* Index 0 is the oldest. */
static inline const TrailPoint *trail_point(const Trail *trail, int index)
{
    return &trail->points[(unsigned)(trail->first + index) % TRAIL_POINTS];
}
