/* A scene being played: its world, the twin world of a scene that compares the engines, and the trails.
 * Edits go through here so that they reach both worlds. */
#pragma once

#include "exhibit/openings.h"
#include "exhibit/trails.h"

/* Bits of BodyTag.role. */
enum {
    ROLE_HANDLED = 1,   /* a visitor has thrown or changed it */
    ROLE_GHOST = 2,     /* the tour's hand threw it */
    ROLE_REWEIGHED = 4, /* its mass was set on its card */
};

typedef struct {
    const Scene *scene;
    const Openings *openings; /* NULL to build each scene afresh */
    World *world;
    World *twin; /* in use only when the scene says so */
    Trails trails;
    Vector first_home; /* where the protected bodies' barycentre started */
    Scaled whole_mass; /* of the scene as it starts, with negative masses counted as positive */
} Stage;

/* How far the bodies that a scene protects have drifted as a whole, and how fast. Throws push them about. */
typedef struct {
    Vector position, velocity;
} Drift;

bool stage_open(Stage *stage); /* false when memory is short */
void stage_close(Stage *stage);
void stage_load(Stage *stage, const Scene *scene, EngineKind engine);

/* NULL when the world is full. */
Body *stage_add(Stage *stage, const Body *def);
void stage_remove(Stage *stage, BodyId id);

/* After a body of the main world was changed in place. */
void stage_changed(Stage *stage, const Body *body);

const Body *stage_body(const Stage *stage, BodyId id);          /* NULL when it is gone */
const Body *stage_scene_body(const Stage *stage, int index);    /* by its place in the scene's file; NULL when gone */
const SceneBody *stage_origin(const Stage *stage, BodyTag tag); /* NULL unless it has a section of its own */
Drift stage_drift(const Stage *stage);

/* The largest distance between a body and its twin. */
int64_t stage_twin_gap(const Stage *stage);

static inline bool body_is_thrown(const Body *body)
{
    return !body->tag.origin && !body->tag.swarm;
}

static inline bool body_is_fixed(const Body *body)
{
    return body->flags & (BODY_PROTECTED | BODY_PINNED);
}
