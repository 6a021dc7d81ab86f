/* A world's bodies as CSV in SI units: t,name,x,y,vx,vy,mass,radius,z,vz. Names are unique: a scene's body has its own,
 * a swarm's member is "NAME#SERIAL", and a thrown planet is "thrown#SERIAL". */
#pragma once

#include <stdio.h>

#include "content/scene.h"
#include "sim/world.h"

void world_csv_header(FILE *stream);

/* In the order of their ids. `seconds` is the column t; world_csv_seconds gives it for the exhibit's world. */
void world_csv_rows(FILE *stream, const World *world, const Scene *scene, double seconds);
double world_csv_seconds(const World *world, const Scene *scene);
