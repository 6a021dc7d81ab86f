/* A scene's structures in Chipmunk2D. Joints are point masses and bars are damped springs. A solid bar that moves also
 * has a segment to drive on, with rotary springs to its neighbours. Wheels sit at the ends of their bars. */
#pragma once

#include "content/scene.h"

typedef struct Peer Peer;

/* With `rigid`, the rover's body is one rigid piece on pin joints and springs, as a game would have it. */
Peer *peer_create(const Scene *scene, bool rigid, int iterations);
void peer_destroy(Peer *peer);

/* A sixtieth of a second at full throttle. */
void peer_tick(Peer *peer, int steps);

void peer_joint_place(const Peer *peer, int joint, double place[2]);
