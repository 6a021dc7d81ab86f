/* Goals in the editor. Whatever is set, a goal stays one that the scene reader takes. */
#pragma once

#include "staff/editor/editor.h"

/* As the top rung. NO_PART when the ladder is full. */
DraftPart editor_add_goal(Editor *editor);
void editor_remove_goal(Editor *editor, int index);

/* What a new one is until staff change it. */
SceneGoal goal_for(const Scene *scene);

/* The calls of their row in part_kinds.c. */
bool goal_shows(const Scene *scene, int index, const char *field);
bool goal_allows(const Scene *scene, const char *field, int choice);
void goal_mend(Scene *scene, const Scene *before, int index, const char *field);
