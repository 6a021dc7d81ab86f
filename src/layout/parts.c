#include "layout/parts.h"

#include <stddef.h>

Control *group_add(Group *group, ControlKind kind, int index, Rect box)
{
    Control *control = &group->controls[group->count++];
    *control = (Control){.kind = kind, .index = index, .box = box, .face = box};
    return control;
}

const Control *group_control_at(const Group *group, Point point)
{
    for (int index = 0; index < group->count; index++)
        if (rect_contains(group->controls[index].box, point))
            return &group->controls[index];
    return NULL;
}

Rect cut_top(Rect *rect, int height)
{
    Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect cut_bottom(Rect *rect, int height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect cut_left(Rect *rect, int width)
{
    Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

Rect cut_right(Rect *rect, int width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Rect centred_square(Rect box, int size)
{
    return (Rect){box.x + (box.width - size) / 2, box.y + (box.height - size) / 2, size, size};
}

int line_height(int text_size)
{
    return text_size * 4 / 3;
}
