/* The controls of a scene that is driven, and the marks that guide visitors without a word. */
#include <stdlib.h>

#include "exhibit/fingers.h"
#include "exhibit/goal/course.h"
#include "exhibit/structure/drive.h"
#include "exhibit/structure/planks.h"
#include "view/structure/structure.h"

enum { DASHES = 9, CUE_WAIT_TICKS = 60, CUE_TICKS = 110, SWIPE_TICKS = 70 };

static void draw_pedal(const Drawing *drawing, const Control *control)
{
    Rect face = control->face;
    bool pressed = fingers_on_control(drawing->exhibit, CONTROL_PEDAL, control->index), forward = control->index == 1;
    Ink ink = pressed ? INK_WHITE : forward ? INK_CYAN : INK_BUTTON;
    int side = min_int(face.width, face.height), size = side * FINE / 4, sense = forward ? size : -size;
    Point middle = point_to_fine(rect_centre(face));
    Ink arrow = ink == INK_BUTTON ? INK_WHITE : INK_NIGHT;
    paint_panel(drawing->painter, face, side / 4, ink, OPAQUE);
    paint_bar(drawing->painter, (Point){middle.x - sense * 5 / 4, middle.y}, (Point){middle.x + sense / 4, middle.y},
              size * 3 / 4, arrow, OPAQUE);
    paint_triangle(drawing->painter, (Point){middle.x, middle.y - size}, (Point){middle.x, middle.y + size},
                   (Point){middle.x + sense * 5 / 4, middle.y}, arrow, OPAQUE);
}

const char *draw_drive_control(const Drawing *drawing, const Control *control)
{
    static const char *const names[DRIVE_WORLDS] = {"Earth", "Mars", "Moon"};
    static const int percents[DRIVE_WORLDS] = {92, 76, 62};
    if (control->kind == CONTROL_PEDAL) {
        draw_pedal(drawing, control);
        return "";
    }
    int present = (int)drive_world_of(drawing->stage->world);
    int world = control->kind == CONTROL_WORLD ? control->index : present;
    Rect face = control->face;
    if (control->kind == CONTROL_WORLD && world == present) {
        paint_panel(drawing->painter, control->box, face.width / 5, INK_BUTTON, OPAQUE * 3 / 4);
        paint_outline(drawing->painter, control->box, face.width / 5, max_int(drawing->stroke * 2 / 3 / FINE, 1),
                      INK_CYAN);
    }
    draw_portrait(drawing, (BodyTag){.look = (int16_t)drive_world_looks[world]}, face, percents[world]);
    if (drawing->exhibit->memory.play.drive.crossed & 1u << world)
        paint_icon(drawing->painter, ICON_STAR, (Rect){face.x + face.width / 2, face.y, face.width / 2, face.width / 2},
                   INK_GOLD);
    return say_body(drawing->speaker, names[world]);
}

static Point part_way(Point from, Point to, int part, int whole)
{
    return (Point){from.x + (to.x - from.x) * part / whole, from.y + (to.y - from.y) * part / whole};
}

/* Dashes across the gap, and a hand that shows the swipe. */
static void draw_gap_cue(const Drawing *drawing, const DriveState *state)
{
    const Exhibit *exhibit = drawing->exhibit;
    Point from = camera_project(drawing->camera, state->banks[0]),
          to = camera_project(drawing->camera, state->banks[1]);
    for (int dash = 0; dash < DASHES; dash++)
        paint_bar(drawing->painter, part_way(from, to, 2 * dash, 2 * DASHES - 1),
                  part_way(from, to, 2 * dash + 1, 2 * DASHES - 1), 2 * drawing->stroke, INK_CYAN, OPAQUE * 3 / 4);
    if (exhibit->tour.running || fingers_in_state(exhibit, FINGER_LAYING))
        return;
    int moment = exhibit->settings.reduced_motion ? SWIPE_TICKS / 2 : (state->gap_ticks - CUE_WAIT_TICKS) % CUE_TICKS;
    paint_hand(drawing->painter, part_way(from, to, clamp_int(moment - 15, 0, SWIPE_TICKS), SWIPE_TICKS),
               drawing->camera->fit / FINE / 4, min_int(2 * min_int(moment, CUE_TICKS - moment), OPAQUE));
}

static void draw_laying(const Drawing *drawing, const Finger *finger)
{
    Laying laying = planks_laying(drawing->exhibit, finger);
    Point ends[2] = {camera_project(drawing->camera, laying.ends[0]), camera_project(drawing->camera, laying.ends[1])};
    paint_line(drawing->painter, ends[0], ends[1], 3 * drawing->stroke, INK_CYAN, OPAQUE);
    for (int end = 0; end < 2; end++) {
        bool holds = laying.is_bridge || laying.joints[end];
        paint_ring(drawing->painter, ends[end], (holds ? 4 : 8) * drawing->stroke, drawing->stroke * (holds ? 2 : 1),
                   holds ? INK_GOLD : INK_CYAN, OPAQUE);
    }
}

static void draw_drive_marks(const Drawing *drawing)
{
    const Exhibit *exhibit = drawing->exhibit;
    const DriveState *state = &exhibit->memory.play.drive;
    if (state->gap_ticks > CUE_WAIT_TICKS)
        draw_gap_cue(drawing, state);
    if (state->rest_ticks > 0) {
        Point foot = point_to_pixels(camera_project(drawing->camera, course_of(drawing->stage).centre.position));
        int size = drawing->camera->fit / FINE / 7, rise = 2 * size + size * min_int(state->rest_ticks, 30) / 40;
        paint_icon(drawing->painter, ICON_STAR, (Rect){foot.x - size / 2, foot.y - rise - size / 2, size, size},
                   INK_GOLD);
    }
    for (const Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->state == FINGER_LAYING)
            draw_laying(drawing, finger);
}

static void draw_flight_marks(const Drawing *drawing)
{
    int size = drawing->layout->small_text * 3 / 2;
    for (int place = 0; place < MOST_FLIGHTS; place++) {
        const Flight *flight = &drawing->exhibit->memory.play.flights[place];
        Vector middle;
        if (flight->progress < Q16_ONE || flight->broken_ticks ||
            !play_middle_of(drawing->stage->world, 0, place + 1, &middle))
            continue;
        Point at = point_to_pixels(camera_project(drawing->camera, middle));
        paint_icon(drawing->painter, ICON_STAR, (Rect){at.x - size / 2, at.y - size / 2, size, size}, INK_GOLD);
    }
}

void draw_play_marks(const Drawing *drawing)
{
    if (scene_is_driven(drawing->stage->scene))
        draw_drive_marks(drawing);
    else if (scene_is_flung(drawing->stage->scene))
        draw_flight_marks(drawing);
}

bool path_tears(const Drawing *drawing, const Path *path)
{
    if (drawing->stage->scene->goal.kind != GOAL_HOLD || path->outcome == OUTCOME_CRASH)
        return false;
    Course course = course_of(drawing->stage);
    Point centre = camera_project(drawing->camera, course.centre.position);
    int64_t radius = camera_length(drawing->camera, course.inner_radius);
    for (int index = 0; index < path->point_count; index += 2) {
        Point at = camera_project(drawing->camera, path->points[index]);
        int64_t x = (int64_t)at.x - centre.x, y = (int64_t)at.y - centre.y;
        if (llabs(x) < radius && llabs(y) < radius && x * x + y * y < radius * radius)
            return true;
    }
    return false;
}

void draw_held_structure(const Drawing *drawing, Point centre)
{
    Point origin = camera_project(drawing->camera, (Vector){0, 0});
    draw_structure_parts(drawing, &drawing->exhibit->pattern->structure,
                         (Point){centre.x - origin.x, centre.y - origin.y});
}
