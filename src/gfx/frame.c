#include "gfx/frame.h"

Rect frame_rect_on_panel(const Frame *frame, Rect rect)
{
    int from_right = frame->width - rect.x - rect.width, from_bottom = frame->height - rect.y - rect.height;
    switch (frame->rotation) {
    case 90:
        return (Rect){from_bottom, rect.x, rect.height, rect.width};
    case 180:
        return (Rect){from_right, from_bottom, rect.width, rect.height};
    case 270:
        return (Rect){rect.y, from_right, rect.height, rect.width};
    default:
        return rect;
    }
}

PanelOrder frame_panel_order(const Frame *frame)
{
    int last_column = frame->width - 1, last_row = (frame->height - 1) * frame->stride;
    switch (frame->rotation) {
    case 90:
        return (PanelOrder){frame->pixels + last_row, -frame->stride, 1};
    case 180:
        return (PanelOrder){frame->pixels + last_row + last_column, -1, -frame->stride};
    case 270:
        return (PanelOrder){frame->pixels + last_column, frame->stride, -1};
    default:
        return (PanelOrder){frame->pixels, 1, frame->stride};
    }
}

void frame_panel_row(const Frame *frame, int y, uint8_t *indices)
{
    PanelOrder order = frame_panel_order(frame);
    for (int x = 0, width = frame_panel_width(frame); x < width; x++)
        indices[x] = order.origin[x * order.across + y * order.down];
}
