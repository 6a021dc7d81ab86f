/* A scene's cannon, from whose mouth all throws start, level with the ground. */
#pragma once

#include "exhibit/stage.h"

typedef struct {
    const Body *ground; /* NULL when the scene has no cannon, or the body that it stands on is away */
    Vector mouth;
    Angle up;
} Cannon;

Cannon cannon_of(const Stage *stage);

/* Which way it fires for a gesture in that direction on the screen. Without a direction, that is clockwise. */
bool cannon_fires_anticlockwise(const Cannon *cannon, Point direction);
