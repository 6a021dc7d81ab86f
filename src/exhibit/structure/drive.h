/* A scene that is driven: pedals, the gravity of three worlds, and a rover that always comes back. */
#pragma once

#include "exhibit/structure/play.h"

extern const SceneLook drive_world_looks[DRIVE_WORLDS];

/* The one whose gravity is nearest to the world's. */
DriveWorld drive_world_of(const World *world);

void drive_start(Exhibit *exhibit);
void drive_steer(Exhibit *exhibit);
void drive_follow(Exhibit *exhibit);

void drive_press_pedal(Exhibit *exhibit, uint32_t finger);
void drive_choose_world(Exhibit *exhibit, DriveWorld chosen);

/* In place of the tour's throws. */
void drive_tour(Exhibit *exhibit);

/* Fits the view to the box's width, with the origin low in it but above `floor`. In pixels. */
void drive_frame_camera(Camera *camera, const World *world, Rect box, int floor);
