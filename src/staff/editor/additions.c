/* Adds and removes the parts that have no tool: markers and goals. */

#include "staff/editor/goals.h"
#include "staff/editor/markers.h"

DraftPart editor_add_marker(Editor *editor)
{
    if (!editor_begin_change(editor))
        return NO_PART;
    Scene *draft = editor_draft(editor);
    SceneMarker marker = {.name = "Marker", .colour = COLOUR_GREEN};
    section_marker.begin(&marker);
    marker.distance = round_share(draft->view, 0.5);
    DraftPart part = draft_add(draft, &section_marker, &marker);
    selection_clear(editor_selection(editor));
    selection_set(editor_selection(editor), part, true);
    editor_end_change(editor, part.index != SCENE_NOBODY);
    return part;
}

DraftPart editor_add_goal(Editor *editor)
{
    if (!editor_begin_change(editor))
        return NO_PART;
    Scene *draft = editor_draft(editor);
    SceneGoal goal = goal_for(draft);
    DraftPart part = part_of(&section_goal, 0);
    if (draft->goal_count > scene_rungs(draft))
        draft->goals[0] = goal;
    else
        part = draft_add(draft, &section_goal, &goal);
    editor_end_change(editor, part.index != SCENE_NOBODY);
    return part;
}

void editor_remove_goal(Editor *editor, int index)
{
    if (!editor_begin_change(editor))
        return;
    Selection doomed = {0};
    selection_set(&doomed, part_of(&section_goal, index), true);
    draft_remove(editor_draft(editor), &doomed);
    editor_end_change(editor, true);
}
