/* Words that lie on the sky, and give way to the controls and to each other. */

#include "exhibit/controls.h"
#include "view/room.h"

Rect shifted_by_tour(const Drawing *drawing, Rect box)
{
    Point shift = tour_shift(&drawing->exhibit->tour, drawing->layout);
    return (Rect){box.x + shift.x, box.y + shift.y, box.width, box.height};
}

/* A card or a banner would leave half a sentence showing, so the whole of it gives way. */
bool is_under_controls(const Drawing *drawing, Rect box)
{
    ShownGroup shown[MOST_SHOWN_GROUPS];
    if (drawing->surface != ON_EXHIBIT)
        return false;
    box = as_it_lies(drawing, box);
    for (int index = controls_shown(drawing->exhibit, shown) - 1; index >= 0; index--)
        if (rect_overlaps(controls_box(drawing->exhibit, shown[index]), box))
            return true;
    return false;
}

Rect place_on_sky(const Drawing *drawing, Rect box)
{
    box = shifted_by_tour(drawing, box);
    if (is_under_controls(drawing, box))
        return (Rect){0};
    room_take(drawing, as_it_lies(drawing, box));
    return box;
}

Rect draw_sky_text(const Drawing *drawing, const char *text, Rect box, TextStyle style)
{
    box = shifted_by_tour(drawing, box);
    style.shadowed = true;
    if (!text[0] || rect_is_empty(box) ||
        is_under_controls(drawing, painter_measure_text(drawing->painter, text, box, style)))
        return (Rect){box.x, box.y, 0, 0};
    box = paint_text(drawing->painter, text, box, style);
    room_take(drawing, as_it_lies(drawing, box));
    return box;
}

void draw_sky_label(const Drawing *drawing, Point at, int clearance, const char *text, Ink ink)
{
    int size = drawing->layout->small_text;
    TextStyle style = {.size = size, .ink = ink, .shadowed = true};
    Rect room = {0, 0, 16 * size, 3 * size / 2}, box = painter_measure_text(drawing->painter, text, room, style);
    if (!rect_contains(drawing->canvas, point_to_pixels(at)))
        return;
    Point inward = {drawing->camera->origin.x - at.x, drawing->camera->origin.y - at.y};
    box = room_find(drawing, at, clearance, inward, (Point){box.width, box.height});
    if (!rect_is_empty(box))
        paint_text(drawing->painter, text, label_room(drawing, (Point){box.x, box.y}, room), style);
    paint_turned(drawing->painter, false);
}
