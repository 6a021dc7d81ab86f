/* Where the rest of the exhibit meets a scene's structures. In a scene without [play] these do nothing. */
#pragma once

#include "exhibit/exhibit.h"

static inline bool scene_is_driven(const Scene *scene)
{
    return scene->play.kind == PLAY_DRIVE;
}

static inline bool scene_is_flung(const Scene *scene)
{
    return scene->play.kind == PLAY_FLING;
}

/* Once the scene is loaded. */
void play_start(Exhibit *exhibit);

/* Around each tick of the world; the second takes what the first gave. */
PartId play_before_tick(Exhibit *exhibit);
void play_after_tick(Exhibit *exhibit, PartId last_id);

/* The mean place of the joints that have any of the flags, or else that role. False when there is none. */
bool play_middle_of(const World *world, uint32_t flags, int role, Vector *middle);

/* A ripple, or a flash where one is allowed. */
void play_mark(Exhibit *exhibit, Vector place, bool bright);
