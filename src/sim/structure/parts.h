/* The parts of a world's structures, as plain data: joints, bars, wheels, motors and triangles.
 *
 * Places, lengths and velocities are in the world's units. Every Scaled is in SI units. Parts refer to each other by
 * index, which a removal changes; callers keep ids. No struct here has padding. */
#pragma once

#include "base/vector.h"

enum { MOST_JOINTS = 1024, MOST_BARS = 2048, MOST_WHEELS = 128, MOST_TRIANGLES = 1024 };

typedef enum { PART_JOINT, PART_BAR, PART_WHEEL, PART_MOTOR, PART_TRIANGLE, PART_KINDS } PartKind;

/* Never 0, and larger for each later part, of whatever kind. */
typedef uint32_t PartId;

enum {
    PART_SELECTED = 1 << 0,
    PART_FIXED = 1 << 1,       /* a joint that never moves */
    PART_HINGED_FROM = 1 << 2, /* a bar that turns freely at that end */
    PART_HINGED_TO = 1 << 3,
    PART_PASSABLE = 1 << 4,        /* a bar that wheels pass, as if it stood behind them */
    PART_BROKEN = 1 << 5,          /* a bar that has torn loose at one end, and breaks no further */
    PART_MARKED = 1 << 6,          /* in use only within an edit */
    PART_FIRST_OWN_FLAG = 1 << 16, /* this and the higher ones are the caller's */
};

/* The caller's own; the physics only carries it along. */
typedef struct {
    int16_t origin;   /* 1 + the index of the scene's section that this is, or 0 */
    int16_t material; /* 1 + the index of the scene's material, or 0 */
    int16_t texture;  /* 1 + a look, or 0 */
    uint8_t colour, role;
} PartTag;

/* Each kind of part starts with this. */
typedef struct {
    PartId id;
    uint32_t flags;
    PartTag tag;
} Part;

typedef struct {
    Vector position, velocity;
    int64_t rim_speed; /* of a wheel, anticlockwise */
    uint64_t fine[5];  /* the float engine's own state of those five, as the bits of doubles */
} Motion;

typedef struct {
    Scaled stiffness, damping;       /* E in N and D in N*s: the pull is (E * stretch + D * its rate) / rest length */
    Scaled bending, bending_damping; /* I in N*m and BD in N*m*s: the moment is I * angle + BD * its rate */
    Scaled density;                  /* kg/m */
    Scaled breaking_strain;          /* 0 for never */
    Scaled friction;                 /* the lower of two that touch counts */
    Scaled contact_stiffness;        /* N/m; 0 for unyielding */
} Material;

typedef struct {
    Part part;
    Scaled mass;    /* besides that of its bars and wheels */
    Scaled damping; /* kg/s: a drag against its velocity */
    Motion motion;
} Joint;

/* A unit vector, in Q30. */
typedef struct {
    int32_t x, y;
} Direction;

typedef struct {
    Part part;
    int32_t joints[2]; /* from and to */
    int64_t rest_length, width;
    Direction rest[2]; /* at each end; the bars at a joint are relaxed when all have turned alike from these */
    Material material;
} Bar;

typedef enum { MOUNT_NONE, MOUNT_JOINT, MOUNT_BAR } MountKind;

/* A place on a structure. */
typedef struct {
    int16_t kind, index;
    int32_t along; /* a bar, in Q30 */
} Mount;

typedef struct {
    Part part;
    Mount mount; /* on a bar, or none */
    int64_t radius;
    Scaled mass, inertia;
    Scaled damping; /* N*m*s, in its bearing */
    Scaled friction, contact_stiffness;
    Motion motion; /* a mounted wheel's place and velocity follow from its bar's */
    Angle angle;
    uint32_t note; /* the caller's own */
} Wheel;

/* Its force at the rim is stall_force * (throttle - speed / top_speed), and at most stall_force. */
typedef struct {
    Part part;
    Scaled stall_force, top_speed;
    int32_t wheel;
    int32_t throttle; /* Q16, from -1 to 1; above 0 it turns clockwise, and so drives to the right */
} Motor;

/* A texture is this high, and twice as wide. */
enum { TEXTURE_HEIGHT = 256 };

/* It is only drawn. */
typedef struct {
    Part part;
    Mount corners[3];
    int32_t texels[3][2];
    int64_t tile; /* the height at which its texture repeats; 0 fits it to the triangle */
} Triangle;

/* A loop over one kind: EACH (const Bar, bar, structure, bars, PART_BAR). */
#define EACH(Type, item, structure, array, kind)                                                                       \
    for (__typeof__(Type) *(item) = (structure)->array; (item) < (structure)->array + (structure)->counts[kind];       \
         (item)++)

/* Parts stay in the order of their ids. */
typedef struct {
    int32_t counts[PART_KINDS];
    PartId last_id;
    int32_t unhurried; /* nobody watches, so a tick may take all the substeps that its materials ask for */
    uint32_t breaks;   /* how many bars have broken */
    Joint joints[MOST_JOINTS];
    Bar bars[MOST_BARS];
    Wheel wheels[MOST_WHEELS];
    Motor motors[MOST_WHEELS];
    Triangle triangles[MOST_TRIANGLES];
} Structure;
