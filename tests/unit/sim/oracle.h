/* Collisions by brute force: every pair and wall is solved for its time of contact, over and over. */
#pragma once

#include "content/scene.h"

enum { ORACLE_BALLS = 400 };

typedef struct {
    bool bounces;
    double restitution, wall; /* 0 for no walls */
    int count, impacts;
    SwarmMember balls[ORACLE_BALLS];
    bool gone[ORACLE_BALLS];
} Oracle;

/* Along straight lines. */
void oracle_coast(Oracle *oracle, double duration);

/* With G = 1, by leapfrog in that many steps. */
void oracle_fall(Oracle *oracle, double duration, int steps);
