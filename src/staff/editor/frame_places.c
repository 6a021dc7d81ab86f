/* Where a structure's parts lie in a draft. */
#include <math.h>

#include "staff/editor/frame.h"

Planar frame_joint_place(const Scene *scene, int joint)
{
    return (Planar){scene->structure.joints[joint].x, scene->structure.joints[joint].y};
}

Planar frame_bar_place(const Scene *scene, int bar, double along)
{
    Planar from = frame_joint_place(scene, scene->structure.bars[bar].from);
    Planar to = frame_joint_place(scene, scene->structure.bars[bar].to);
    return (Planar){from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
}

Planar frame_wheel_place(const Scene *scene, int wheel)
{
    const SceneWheel *source = &scene->structure.wheels[wheel];
    return source->bar == SCENE_NOBODY ? (Planar){source->x, source->y}
                                       : frame_bar_place(scene, source->bar, source->along);
}

Planar frame_corner_place(const Scene *scene, SceneCorner corner)
{
    return corner.bar == SCENE_NOBODY ? frame_joint_place(scene, corner.joint)
                                      : frame_bar_place(scene, corner.bar, corner.along);
}

double frame_nearest_along(const Scene *scene, int bar, Planar place)
{
    Planar from = frame_bar_place(scene, bar, 0), to = frame_bar_place(scene, bar, 1);
    double x = to.x - from.x, y = to.y - from.y, square = x * x + y * y;
    return square > 0 ? fmin(fmax(((place.x - from.x) * x + (place.y - from.y) * y) / square, 0), 1) : 0;
}
