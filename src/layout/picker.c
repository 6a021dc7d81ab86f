/* The scene picker: a heading with its buttons, and a page of cards. */
#include "layout/parts.h"

static void place_buttons(Layout *layout, Rect *heading, bool paged)
{
    static const ControlKind kinds[] = {CONTROL_CLOSE_PICKER, CONTROL_NEXT_PAGE, CONTROL_PREVIOUS_PAGE};
    Group *buttons = &layout->picker.buttons;
    int pitch = layout->button + layout->gap / 2;
    for (int index = 0; index < (paged ? COUNT_OF(kinds) : 1); index++) {
        Control *control = group_add(buttons, kinds[index], 0, cut_right(heading, pitch));
        control->face = centred_square(control->box, layout->button);
    }
    buttons->box = (Rect){heading->x + heading->width, heading->y, buttons->count * pitch, heading->height};
}

static void place_cards(Layout *layout, Rect area, int columns, int rows)
{
    Group *cards = &layout->picker.cards;
    int gap = max_int(layout->gap * 3 / 4, 4);
    int width = (area.width + gap) / columns, height = min_int((area.height + gap) / rows, width);
    cards->box = area;
    for (int index = 0; index < columns * rows; index++) {
        Rect box = {area.x + index % columns * width, area.y + index / columns * height, width - gap, height - gap};
        Control *control = group_add(cards, CONTROL_SCENE, index, box);
        int words = min_int(4 * layout->small_text, box.height / 2);
        control->label = rect_inset(cut_bottom(&control->face, words), layout->small_text / 3);
    }
}

void layout_picker(Layout *layout, int scene_count)
{
    Rect area = rect_inset(layout->band, layout->margin);
    int words = line_height(layout->title_text) + line_height(layout->body_text);
    Rect heading = cut_top(&area, max_int(layout->button, words));
    cut_top(&area, layout->margin);
    int least_width = max_int(14 * layout->small_text, 2 * layout->button);
    int columns = clamp_int(area.width / least_width, 1, 6);
    int rows = clamp_int(area.height / (least_width * 3 / 4), 1, GROUP_MOST_CONTROLS / columns);
    /* Few scenes get larger cards. */
    while (columns > 3 && rows > 1 && (columns - 1) * (rows - 1) >= scene_count) {
        columns--;
        rows--;
    }
    rows = clamp_int((scene_count + columns - 1) / columns, 1, rows);
    place_cards(layout, area, columns, rows);
    place_buttons(layout, &heading, scene_count > columns * rows);
    layout->picker.title = cut_top(&heading, line_height(layout->title_text));
    layout->picker.subtitle = heading;
}
