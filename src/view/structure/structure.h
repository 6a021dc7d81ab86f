/* Draws structures, and all that goes with playing them. */
#pragma once

#include "view/drawing.h"

/* Behind the bodies, the landscape of a scene that is driven; before them, the structures and their ground. */
void draw_backdrop(const Drawing *drawing);
void draw_structures(const Drawing *drawing);

/* Moved on the screen by `shift`. */
void draw_structure_parts(const Drawing *drawing, const Structure *structure, Point shift);

void draw_ground(const Drawing *drawing);

/* What visitors are to notice: a gap to mend, the planks under their fingers, and each flight's way to the goal. */
void draw_play_marks(const Drawing *drawing);

/* Whether a flung structure would miss all bodies on this path, but pass within the goal's inner ring. */
bool path_tears(const Drawing *drawing, const Path *path);

/* In place of the planet that a finger holds. */
void draw_held_structure(const Drawing *drawing, Point centre);

/* A pedal, a world, or the one button that stands for all worlds. Gives its label, which may be empty. */
const char *draw_drive_control(const Drawing *drawing, const Control *control);

/* The look of a part's texture, or -1. */
int texture_of(const Drawing *drawing, PartKind kind, PartTag tag);

/* NULL for the usual material. */
const SceneMaterial *material_of(const Drawing *drawing, PartTag tag);
