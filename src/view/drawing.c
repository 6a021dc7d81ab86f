#include "view/drawing.h"

#include "layout/parts.h"
#include "picture/gallery.h"
#include "play/badge.h"
#include "view/both.h"

/* No body has it, so that an icon keeps its own light. */
enum { PORTRAIT_ID = -1 };

/* The smallest board has no time for finer steps on a large screen than it takes on a small one. */
int least_move(const Drawing *drawing)
{
    return drawing->stage->power > 1 ? FINE : 1 << (bit_length64((uint64_t)max_int(drawing->stroke * 2 / 3, FINE)) - 1);
}

Ink ink_of(int colour)
{
    static const Ink badges[BADGE_COLOURS] = {INK_CYAN, INK_GOLD, INK_BLUE, INK_GREEN, INK_PINK, INK_CORAL};
    static const Ink inks[COLOUR_COUNT] = {
        [COLOUR_CYAN] = INK_CYAN, [COLOUR_GOLD] = INK_GOLD,  [COLOUR_CORAL] = INK_CORAL,
        [COLOUR_BLUE] = INK_BLUE, [COLOUR_GREY] = INK_MUTED, [COLOUR_GREEN] = INK_GREEN};
    return ink_is_a_badge(colour) ? badges[(colour - FIRST_BADGE) % BADGE_COLOURS]
                                  : inks[clamp_int(colour, 0, COLOUR_COUNT - 1)];
}

void draw_badge(const Drawing *drawing, int badge, Point centre, int side)
{
    Point at = point_to_pixels(centre);
    side += side / 4; /* a mark has a margin */
    paint_icon(drawing->painter, (Icon)(ICON_MARK_TRIANGLE + (badge - FIRST_BADGE) % BADGE_MARKS),
               (Rect){at.x - side / 2, at.y - side / 2, side, side}, ink_of(badge));
}

/* A star that has become a black hole keeps neither its picture nor its name. */
static bool is_a_remnant(BodyTag tag, const SceneBody *section)
{
    return tag.look == LOOK_BLACK_HOLE && (!section || section->look != LOOK_BLACK_HOLE);
}

int look_of(const Drawing *drawing, BodyTag tag)
{
    const SceneBody *section = stage_section_of(drawing->stage, tag);
    if (section && section->picture.path && !is_a_remnant(tag, section))
        return gallery_body_look(drawing->art, section);
    return drawing->looks[clamp_int(tag.look, 0, LOOK_COUNT - 1)];
}

/* A name that the scene has not translated may be one that the language files know. */
static const char *name_for(const Drawing *drawing, Speaker speaker, BodyTag tag)
{
    const SceneBody *section = stage_section_of(drawing->stage, tag);
    if (is_a_remnant(tag, section))
        return say(speaker, "body_black_hole");
    if (!section)
        return say_body(speaker, tray_name_of(&drawing->game->tray, tag));
    const char *name = scene_body_label(section, speaker.language);
    return text_own_form(section->label, speaker.language) ? name : say_body(speaker, name);
}

const char *name_of(const Drawing *drawing, BodyTag tag)
{
    return join_both(drawing, name_for(drawing, drawing->speaker, tag),
                     drawing->speaker.second ? name_for(drawing, second_speaker(drawing), tag) : "");
}

void draw_portrait(const Drawing *drawing, BodyTag tag, Rect square, int percent)
{
    if (draw_galaxy_emblem(drawing, tag, point_to_fine(rect_centre(square)), square.width * FINE / 2, OPAQUE) ||
        draw_craft(drawing, tag, point_to_fine(rect_centre(square)), square.width * FINE * percent / 260,
                   (Point){Q16_ONE, -Q16_ONE}, OPAQUE))
        return;
    /* Rings and halos reach beyond the globe. */
    int look = look_of(drawing, tag);
    int most = tag.look == LOOK_BLACK_HOLE            ? 34
               : tag.look == LOOK_SATURN              ? 52
               : art_look_is_star(drawing->art, look) ? 62
                                                      : 96;
    BodyPaint body = {.id = PORTRAIT_ID,
                      .centre = point_to_fine(rect_centre(square)),
                      .radius = square.width * FINE * min_int(percent, most) / 200,
                      .look = look,
                      .light = angle_from_degrees(150),
                      .small_halo = true};
    paint_body(drawing->painter, &body);
}

void draw_icon_at(const Drawing *drawing, Icon icon, Point centre, int side, Ink ink)
{
    Point at = point_to_pixels(face_point(drawing, centre));
    paint_icon(drawing->painter, icon, (Rect){at.x - side / 2, at.y - side / 2, side, side}, ink);
    paint_turned(drawing->painter, false);
}

void draw_arrow(const Drawing *drawing, Point from, Point to, Ink ink)
{
    int length = point_distance(from, to), head = min_int(5 * drawing->stroke, length);
    if (length < FINE)
        return;
    Point neck = point_along(to, from, head);
    Point wing = {(neck.y - to.y) / 2, (to.x - neck.x) / 2};
    if (length > head)
        paint_line(drawing->painter, from, point_along(to, from, head * 3 / 4), drawing->stroke, ink, OPAQUE);
    paint_triangle(drawing->painter, to, (Point){neck.x + wing.x, neck.y + wing.y},
                   (Point){neck.x - wing.x, neck.y - wing.y}, ink, OPAQUE);
}

void draw_plus(const Drawing *drawing, Point at, int arm, int width, Ink ink, int opacity)
{
    paint_line(drawing->painter, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, width, ink, opacity);
    paint_line(drawing->painter, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, width, ink, opacity);
}

void draw_force_arrow(const Drawing *drawing, Point from, Point to)
{
    int length = point_distance(from, to), shaft = max_int(length - 5 * drawing->stroke, 0);
    for (int along = drawing->stroke; along < shaft; along += 3 * drawing->stroke)
        paint_disc(drawing->painter, point_along(from, to, along), drawing->stroke * 7 / 8, INK_GOLD, OPAQUE);
    draw_arrow(drawing, point_along(from, to, shaft), to, INK_GOLD);
}

void draw_ray(const Drawing *drawing, Point centre, Vector direction, int from, int to, Ink ink)
{
    draw_arrow(drawing, camera_toward(drawing->camera, centre, direction, from),
               camera_toward(drawing->camera, centre, direction, to), ink);
}

void draw_panel(const Drawing *drawing, Rect box, int corner)
{
    corner = min_int(corner, min_int(box.width, box.height) / 2);
    paint_panel(drawing->painter, box, corner, INK_PANEL, OPAQUE);
    paint_outline(drawing->painter, box, corner, 1, INK_EDGE);
}

void face_side(const Drawing *drawing, Side side)
{
    paint_turned(drawing->painter, side == SIDE_FAR);
    if (drawing->layout->screen.mirrored)
        paint_mirrored(drawing->painter);
}

Rect as_it_lies(const Drawing *drawing, Rect box)
{
    return drawing->surface == ON_EXHIBIT ? screen_place(&drawing->layout->screen, drawing->side, box) : box;
}

Point face_point(const Drawing *drawing, Point at)
{
    bool far = screen_side_of(&drawing->layout->screen, at) == SIDE_FAR;
    paint_turned(drawing->painter, far);
    return far ? (Point){drawing->canvas.width * FINE - at.x, drawing->canvas.height * FINE - at.y} : at;
}

Rect keep_in_sky(const Drawing *drawing, Rect box)
{
    const Layout *layout = drawing->layout;
    int bottom = layout->sky.y + layout->sky.height;
    box.x = clamp_int(box.x, layout->margin, layout->screen.width - layout->margin - box.width);
    box.y = clamp_int(box.y, layout->margin + brand_bottom(layout), bottom - layout->margin / 2 - box.height);
    return box;
}
