#include "view/staff/staff.h"

#include "view/sky.h"

static void draw_touch_test(const Drawing *drawing, const Staff *staff)
{
    static const Ink inks[] = {INK_ACCENT, INK_GOLD, INK_CORAL, INK_BLUE};
    const TouchTest *test = &staff->touch_test;
    Rect canvas = drawing->canvas;
    int unit = staff->layout.unit;
    for (int x = canvas.width / 2 % unit; x < canvas.width; x += unit)
        paint_panel(drawing->painter, (Rect){x, 0, 1, canvas.height}, 0, INK_EDGE, OPAQUE / 2);
    for (int y = canvas.height / 2 % unit; y < canvas.height; y += unit)
        paint_panel(drawing->painter, (Rect){0, y, canvas.width, 1}, 0, INK_EDGE, OPAQUE / 2);
    for (int index = 0; index < min_int(test->marks_made, MOST_TEST_MARKS); index++)
        paint_disc(drawing->painter, test->marks[index], drawing->stroke, INK_WHITE, OPAQUE * 2 / 3);
    for (int index = 0; index < test->count; index++) {
        Ink ink = inks[test->fingers[index].id % COUNT_OF(inks)];
        paint_ring(drawing->painter, test->fingers[index].at, unit * FINE * 3 / 4, 2 * drawing->stroke, ink, OPAQUE);
        draw_plus(drawing, test->fingers[index].at, unit * FINE, drawing->stroke / 2, ink, OPAQUE);
    }
}

static void draw_targets(const Drawing *drawing, const Staff *staff)
{
    int radius = staff->layout.unit * FINE / 2, step = staff->calibration.step;
    for (int index = 0; index <= step && index < CALIBRATION_TARGETS; index++) {
        Point target = calibration_target(index);
        Point at = {target.x * drawing->canvas.width / (INPUT_RANGE / FINE),
                    target.y * drawing->canvas.height / (INPUT_RANGE / FINE)};
        if (index < step) {
            paint_icon(drawing->painter, ICON_TICK,
                       rect_inset((Rect){at.x / FINE, at.y / FINE, 0, 0}, -radius / FINE / 2), INK_MUTED);
            continue;
        }
        paint_disc(drawing->painter, at, radius, INK_ACCENT, staff->calibration.down ? OPAQUE / 2 : OPAQUE / 6);
        paint_ring(drawing->painter, at, radius, drawing->stroke, INK_ACCENT, OPAQUE);
        draw_plus(drawing, at, radius * 3 / 2, drawing->stroke * 2 / 3, INK_WHITE, OPAQUE);
    }
}

/* On black, where smears show best. */
static void draw_cleaning(const Drawing *drawing, const Staff *staff)
{
    int left = CLEANING_TICKS - staff->page_ticks, radius = 2 * staff->layout.unit;
    Point centre = rect_centre(staff->layout.band);
    centre.y -= staff->layout.unit / 2;
    Rect dial = rect_inset((Rect){centre.x, centre.y, 0, 0}, -radius * 2 / 3);
    paint_panel(drawing->painter, drawing->canvas, 0, INK_NIGHT, OPAQUE);
    paint_ring(drawing->painter, point_to_fine(centre), radius * FINE, 3 * drawing->stroke, INK_BUTTON, OPAQUE);
    int seconds = (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    paint_arc(drawing->painter, point_to_fine(centre), radius * FINE, 3 * drawing->stroke,
              seconds * Q16_ONE / (CLEANING_TICKS / TICKS_PER_SECOND), INK_ACCENT);
    paint_text(drawing->painter, say_whole(seconds).text, dial,
               (TextStyle){.size = 2 * staff->layout.title_text,
                           .weight = WEIGHT_MEDIUM,
                           .ink = INK_WHITE,
                           .across = ALIGN_CENTRE,
                           .down = ALIGN_CENTRE});
}

void draw_staff(Drawing *drawing, const Staff *staff)
{
    if (staff->page == PAGE_EDITOR || staff->page == PAGE_BACKGROUNDS)
        draw_behind(drawing, editor_draft(staff->editor));
    if (staff->page == PAGE_EDITOR)
        draw_draft(drawing, staff);
    else if (staff->page == PAGE_TOUCH_TEST)
        draw_touch_test(drawing, staff);
    else if (staff->page == PAGE_CALIBRATION)
        draw_targets(drawing, staff);
    else if (staff->page == PAGE_CLEANING)
        draw_cleaning(drawing, staff);
    for (int index = 0; index < staff->sheet.count; index++)
        draw_widget(drawing, staff, &staff->sheet.widgets[index]);
    if (staff->focus >= 0 && staff->focus < staff->sheet.count)
        paint_outline(drawing->painter, staff->sheet.widgets[staff->focus].box, staff->layout.unit / 5,
                      max_int(drawing->stroke / FINE, 2), INK_GOLD);
}

void draw_corner_press(const Drawing *drawing, const Gate *gate)
{
    /* Only in its second half, so that visitors who aim from a corner do not find it. */
    int shown = gate->held - CORNER_TICKS / 2;
    if (shown > 0)
        paint_arc(drawing->painter, gate->at, exhibit_millimetres(drawing->exhibit, 12), 2 * drawing->stroke,
                  shown * Q16_ONE / (CORNER_TICKS / 2), INK_MUTED);
}
