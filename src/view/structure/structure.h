/* Draws structures and their ground. */
#pragma once

#include "view/drawing.h"

/* Moved on the screen by `shift`. */
void draw_structure_parts(const Drawing *drawing, const Structure *structure, Point shift);

void draw_ground(const Drawing *drawing);

/* The look of a part's texture, or -1. */
int texture_of(const Drawing *drawing, PartKind kind, PartTag tag);

/* NULL for the usual material. */
const SceneMaterial *material_of(const Drawing *drawing, PartTag tag);
