/* The things that visitors can throw: those that the scene lists, or else real bodies that are light enough for it. */
#pragma once

#include "stage/stage.h"

typedef struct {
    Body planets[SCENE_MOST_THINGS];      /* with look, colour, mass and radius */
    const char *names[SCENE_MOST_THINGS]; /* of a real body that has its real mass, in English; else NULL */
    int count, chosen;
} Tray;

void tray_fill(Tray *tray, const Stage *stage);

/* In English, for a body that has no section: a real body's name while it has that body's mass, or else its kind. */
const char *tray_name_of(const Tray *tray, BodyTag tag);
