/* The controls of a scene that is driven: two pedals and the three worlds, in the tray's place. */
#include "layout/parts.h"

static void add_pedal(Layout *layout, int index, Rect box)
{
    Control *control = group_add(&layout->drive, CONTROL_PEDAL, index, box);
    control->face = rect_inset(box, max_int(layout->gap / 4, 1));
}

/* Each pedal takes two of the tray's cells. */
static void place_in_tray(Layout *layout)
{
    const Control *cells = layout->tray.controls;
    layout->drive.box = layout->tray.box;
    for (int pedal = 0; pedal < 2; pedal++, cells += 2)
        add_pedal(layout, pedal, (Rect){cells->box.x, cells->box.y, 2 * cells->box.width, cells->box.height});
    for (int world = 0; world < DRIVE_WORLDS; world++) {
        Control *control = group_add(&layout->drive, CONTROL_WORLD, world, cells[world].box);
        control->face = cells[world].face;
        control->label = cells[world].label;
    }
}

/* Without a tray, the bar's first button changes the world, and the pedals stand above its other end. */
static void place_above_bar(Layout *layout)
{
    int pad = max_int(layout->gap / 4, 1), height = layout->button + 4 * pad;
    int width = min_int(3 * layout->button + 6 * pad, layout->band.width);
    Rect bar = layout->bar.box;
    layout->drive.box = (Rect){bar.x + bar.width - width, bar.y - pad - height, width, height};
    Rect inside = rect_inset(layout->drive.box, pad);
    add_pedal(layout, 0, cut_left(&inside, inside.width / 2));
    add_pedal(layout, 1, inside);
}

void layout_drive(Layout *layout)
{
    if (layout->tray.count)
        place_in_tray(layout);
    else
        place_above_bar(layout);
    /* The ground takes the lower part of the sky, so the explanation moves up: beside the title, or under the goal. */
    const Screen *screen = &layout->screen;
    Rect box = layout->explanation;
    if (screen->table || rect_is_empty(box))
        return;
    if (screen->height > screen->width)
        box.y = layout->goal.y + layout->goal.height;
    else
        box = (Rect){screen->width * 36 / 100, layout->title.y + layout->title.height / 4, screen->width * 38 / 100,
                     4 * line_height(layout->small_text)};
    layout->drive_explanation = box;
}
