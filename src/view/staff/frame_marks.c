/* What only the editor shows of structures: fixed joints, hinges, motors, and what a tool is about to make. */
#include "staff/editor/frame.h"
#include "staff/editor/tools.h"
#include "view/staff/staff.h"

static void draw_fixings(const Drawing *drawing, const Editor *editor)
{
    const Scene *draft = editor_draft(editor);
    const SceneStructure *structure = &draft->structure;
    int size = 4 * drawing->stroke;
    for (int index = 0; index < structure->joint_count; index++) {
        Point at = editor_project(editor, frame_joint_place(draft, index));
        if (structure->joints[index].fixed)
            paint_triangle(drawing->painter, at, (Point){at.x - size, at.y + 3 * size / 2},
                           (Point){at.x + size, at.y + 3 * size / 2}, INK_CORAL, OPAQUE);
    }
    for (int index = 0; index < structure->bar_count; index++)
        for (int end = 0; end < 2; end++) {
            if (!(structure->bars[index].hinged & (end ? HINGED_TO : HINGED_FROM)))
                continue;
            Point at = point_along(editor_project(editor, frame_bar_place(draft, index, end)),
                                   editor_project(editor, frame_bar_place(draft, index, !end)), 2 * size);
            paint_disc(drawing->painter, at, size, INK_GOLD, OPAQUE);
            paint_disc(drawing->painter, at, size / 2, INK_NIGHT, OPAQUE);
        }
    for (int index = 0; index < structure->motor_count; index++) {
        Point at = editor_project(editor, frame_wheel_place(draft, structure->motors[index].wheel));
        paint_disc(drawing->painter, at, 3 * size / 2, INK_GOLD, OPAQUE);
        paint_icon(drawing->painter, ICON_MOTOR, rect_inset((Rect){at.x / FINE, at.y / FINE, 0, 0}, -size / FINE),
                   INK_NIGHT);
    }
}

void draw_frame_marks(const Drawing *drawing, const Editor *editor)
{
    const SkyGesture *gesture = &editor->gesture;
    draw_fixings(drawing, editor);
    if (editor->tool == TOOL_BAR && gesture->down && gesture->moved)
        paint_bar(drawing->painter, gesture->from, gesture->at, 2 * drawing->stroke, INK_CYAN, OPAQUE);
    if (editor->tool == TOOL_WHEEL && gesture->down && gesture->moved)
        paint_ring(drawing->painter, gesture->from, point_distance(gesture->from, gesture->at), drawing->stroke,
                   INK_CYAN, OPAQUE);
    for (int index = 0; editor->tool == TOOL_FILL && index < editor->corner_count; index++)
        paint_disc(drawing->painter,
                   editor_project(editor, frame_corner_place(editor_draft(editor), editor->corners[index])),
                   editor->reach / 2, INK_CYAN, OPAQUE);
}
