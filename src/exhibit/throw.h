/* Turns a gesture into a planet's velocity, and lets the planet go. Strength is measured against the speed of a
 * circular orbit at that place, so that the same gesture does the same in every scene. */
#pragma once

#include "exhibit/exhibit.h"
#include "sim/orbit.h"

typedef struct {
    Point from;      /* on the screen */
    Point direction; /* of any length */
    int strength;    /* Q16 of the circular speed; 0 asks for a circular orbit */
} Gesture;

enum { MOST_STRENGTH = 5 * Q16_ONE / 2 };

Gesture gesture_of_flick(const Exhibit *exhibit, Point from, Point velocity);
Gesture gesture_of_aim(const Exhibit *exhibit, Point anchor, Point finger);

/* The length of drag that aims at the circular speed. */
int throw_unit_drag(const Exhibit *exhibit);

/* The circular speed, or where nothing pulls, a speed that crosses the view at a watchable rate. */
int64_t throw_unit_speed(const World *world, const Attractor *attractor, Vector place);

/* Sets the planet's position and velocity, and gives its speed relative to what it would orbit. `all` is the
 * world's orbit_barycentre, which ten fingers can share. */
int64_t throw_prepare(const Exhibit *exhibit, const Attractor *all, Body *planet, Gesture gesture);

/* Puts a prepared planet in the world. At the scene's limit the oldest thrown one fades out. */
void throw_release(Exhibit *exhibit, Body planet);
