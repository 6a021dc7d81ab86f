/* A scene whose structure is flung: each throw sends off a copy of it, in place of a planet. */
#pragma once

#include "exhibit/structure/play.h"

/* The scene's own structure becomes the first flight, and the pattern a copy of it at rest on the origin. */
void flights_start(Exhibit *exhibit);

/* From where the planet is, and as fast. The oldest one makes room. */
void flights_launch(Exhibit *exhibit, const Body *planet);

/* After each tick: counts laps, burns up what touches a body, and clears away what is broken or gone. */
void flights_follow(Exhibit *exhibit);
