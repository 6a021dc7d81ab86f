/* A scene in motion: its world, the twin world of a scene that compares the engines, their past, the trails, the camera
 * and the tick's events. Edits go through here so that they reach both worlds. */
#pragma once

#include "base/crew.h"
#include "base/date.h"
#include "base/ticks.h"
#include "content/scene_world.h"
#include "sim/history.h"
#include "stage/aftermath.h"
#include "stage/events.h"
#include "stage/openings.h"
#include "stage/trails.h"

enum { MOST_ABSENCES = 64, KEPT_BYTES = 3600 };

/* Bits of BodyTag.role. */
enum {
    ROLE_HANDLED = 1,   /* a visitor has thrown or changed it */
    ROLE_GHOST = 2,     /* the tour's hand threw it */
    ROLE_REWEIGHED = 4, /* its mass was set on its card */
};

/* A needed body that is away. */
typedef struct {
    uint16_t origin, ticks;
} Absence;

/* What rewinds together with the world. It has no padding. */
typedef struct {
    uint32_t throws;
    int32_t absence_count;
    Absence absences[MOST_ABSENCES]; /* by origin */
    int64_t stirred;                 /* the tick at which a heavy thrown body was last about */
    Aftermath aftermath;
    uint64_t kept[KEPT_BYTES / 8]; /* see stage_keep */
} Memory;

/* The stars of the scene's galaxies: see stage/galaxies.h. */
typedef struct {
    struct Starfield *field; /* NULL without any */
    const SceneBody *first;
    int flock_count, own_count;
    int source_count, most_sources;       /* of the bodies that pull them */
    int16_t origins[SCENE_MOST_GALAXIES]; /* of the first `own_count` flocks; the rest are for thrown galaxies */
    bool lags;
} Galaxies;

typedef struct {
    const Scene *scene;
    const Openings *openings; /* NULL to build each scene afresh */
    Crew *crew;
    int today; /* as YYYYMMDD, or 0 without a trusted clock; it counts from the next load */
    int power; /* the setting; it counts from the next load */
    World *world;
    World *twin; /* in use only when the scene says so */
    Workspace *workspace;
    History *history, *twin_history; /* NULL unless it rewinds */
    Memory memory;
    size_t kept_words;
    bool in_hand[SCENE_MOST_BODIES + 1]; /* by origin: out of the world, and yet not away */
    Body pose;                           /* while a hand changes a body, it waits like this; the id is 0 for none */
    bool wants_renewal;                  /* little of the scene is left; see stage_take_renewal */
    Galaxies galaxies;
    Trails trails;
    Camera camera;
    Events events;
    Vector first_home; /* where the protected bodies' barycentre started */
    Scaled whole_mass; /* of the scene as it starts, with negative masses counted as positive */
} Stage;

/* How far the bodies that a scene protects have drifted as a whole, and how fast. Throws push them about. */
typedef struct {
    Vector position, velocity;
} Drift;

/* False when memory is short; stage_close is due either way. */
bool stage_open(Stage *stage, bool rewinds);
void stage_close(Stage *stage);
void stage_load(Stage *stage, const Scene *scene, EngineKind engine);

/* For each call on the world and its twin, until the next load. */
void stage_set_budget(Stage *stage, int32_t budget);

/* Puts a stored moment of the loaded scene in the place of its start. */
void stage_adopt(Stage *stage, const RunningState *state);

/* Zeroed memory that rewinds with the world, until the next load. */
void *stage_keep(Stage *stage, size_t size);

/* NULL when the world is full. */
Body *stage_add(Stage *stage, const Body *def);
void stage_remove(Stage *stage, BodyId id);

/* Removes a body that a hand will put back. */
void stage_lift(Stage *stage, const Body *body);

/* An event of that body, and one of a place on a structure. */
void stage_tell(Stage *stage, EventKind kind, Actor by, const Body *body);
void stage_mark(Stage *stage, EventKind kind, Actor by, Vector place);

/* After a body of the main world was changed in place. */
void stage_changed(Stage *stage, const Body *body);

const Body *stage_body(const Stage *stage, BodyId id);          /* NULL when it is gone */
const Body *stage_scene_body(const Stage *stage, int index);    /* by its place in the scene's file; NULL when gone */
const SceneBody *stage_origin(const Stage *stage, BodyTag tag); /* NULL unless it has a section of its own */
Drift stage_drift(const Stage *stage);

/* The [body] or [throw] section that a body comes from, or NULL. */
const SceneBody *stage_section_of(const Stage *stage, BodyTag tag);

/* A scene's length in the world's units. */
int64_t stage_length(const Stage *stage, Scaled metres);

/* What a body goes round: that which its scene says, or else what pulls on it there, which may be several bodies as
 * one. The id is 0 for nothing. The body need not be in the world. */
Body stage_host_of(const Stage *stage, const Body *body);

/* Where a scene with a date has got to. */
Date stage_date(const Stage *stage);

/* Where the camera belongs, and whether throws have pushed the scene so far that it must start afresh. */
Vector stage_home(const Stage *stage);
bool stage_is_adrift(const Stage *stage);

/* True now and then, once the scene has been wrecked and visitors have had time to look. */
static inline bool stage_take_renewal(Stage *stage)
{
    bool wanted = stage->wants_renewal;
    stage->wants_renewal = false;
    return wanted;
}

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

static inline uint8_t role_of(Actor by)
{
    return by == BY_TOUR ? ROLE_HANDLED | ROLE_GHOST : ROLE_HANDLED;
}

/* Who last set it going. */
static inline Actor actor_of(BodyTag tag)
{
    return tag.role & ROLE_GHOST ? BY_TOUR : tag.role & ROLE_HANDLED ? BY_VISITOR : BY_NATURE;
}
