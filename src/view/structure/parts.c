/* Triangles, bars, joints and wheels. A bar that can break shows its strain, in colour and then by a halo. */
#include "picture/gallery.h"

#include "sim/structure/geometry.h"
#include "view/structure/structure.h"

enum { SPOKES = 5 };

typedef struct {
    const Drawing *drawing;
    const Structure *structure;
    Point shift;
    Point joints[MOST_JOINTS];
} Sketch;

const SceneMaterial *material_of(const Drawing *drawing, PartTag tag)
{
    const SceneStructure *source = &drawing->stage->scene->structure;
    return tag.material > 0 && tag.material <= source->material_count ? &source->materials[tag.material - 1] : NULL;
}

static const ScenePaint *own_paint(const SceneStructure *source, PartKind kind, int index)
{
    if (kind == PART_BAR)
        return index < source->bar_count ? &source->bars[index].paint : NULL;
    if (kind == PART_WHEEL)
        return index < source->wheel_count ? &source->wheels[index].paint : NULL;
    return index < source->triangle_count ? &source->triangles[index].paint : NULL;
}

int texture_of(const Drawing *drawing, PartKind kind, PartTag tag)
{
    const ScenePaint *own = tag.origin > 0 ? own_paint(&drawing->stage->scene->structure, kind, tag.origin - 1) : NULL;
    const SceneMaterial *material = material_of(drawing, tag);
    if (own && own->picture.path)
        return gallery_texture(drawing->art, &own->picture);
    if (material && material->paint.picture.path && (!own || own->texture == SCENE_PLAIN))
        return gallery_texture(drawing->art, &material->paint.picture);
    return tag.texture > 0 && tag.texture <= LOOK_COUNT ? drawing->looks[tag.texture - 1] : -1;
}

static Ink ink_or(PartTag tag, Ink plain)
{
    return tag.colour ? ink_of(tag.colour - 1) : plain;
}

static Point project(const Sketch *sketch, Vector place)
{
    Point at = camera_project(sketch->drawing->camera, place);
    /* To a quarter of a pixel, so that a tremor too small to see costs no redrawing. */
    return (Point){(at.x + sketch->shift.x + 2) & ~3, (at.y + sketch->shift.y + 2) & ~3};
}

static void draw_triangle(const Sketch *sketch, const Triangle *triangle)
{
    Point corners[3], texels[3];
    for (int corner = 0; corner < 3; corner++) {
        corners[corner] = project(sketch, mount_position(sketch->structure, triangle->corners[corner]));
        texels[corner] = (Point){triangle->texels[corner][0], triangle->texels[corner][1]};
    }
    Painter *painter = sketch->drawing->painter;
    int texture = texture_of(sketch->drawing, PART_TRIANGLE, triangle->part.tag);
    if (texture >= 0)
        paint_textured_triangle(painter, corners, texels, texture);
    if (texture < 0 || triangle->part.tag.colour)
        paint_triangle(painter, corners[0], corners[1], corners[2], ink_or(triangle->part.tag, INK_EDGE),
                       texture < 0 ? OPAQUE : OPAQUE / 2);
}

/* From 0 to 3 * OPAQUE, at which it breaks. */
static int stress_of(const Structure *structure, const Bar *bar)
{
    return bar_stress(structure, bar) * 3 * OPAQUE / Q16_ONE;
}

static int width_of(const Drawing *drawing, const Bar *bar)
{
    return bar->width ? max_int(camera_length(drawing->camera, bar->width), FINE) : 3 * drawing->stroke / 2;
}

static Point point_between(Point from, Point to, int part, int whole)
{
    return (Point){from.x + (to.x - from.x) / whole * part, from.y + (to.y - from.y) / whole * part};
}

static bool is_panel(const Drawing *drawing, const Bar *bar)
{
    const SceneMaterial *material = material_of(drawing, bar->part.tag);
    return material && material->shape == SHAPE_PANEL;
}

/* A line costs less than a polygon, and nobody sees the ends of a thin one. */
static void draw_rod(const Drawing *drawing, Point from, Point to, int width, Ink ink, int opacity)
{
    (width <= 6 * drawing->stroke ? paint_line : paint_bar)(drawing->painter, from, to, width, ink, opacity);
}

/* Cells, on a thin stalk at its first joint. */
static void draw_panel_bar(const Drawing *drawing, Point from, Point to, int width, Ink ink)
{
    enum { CELLS = 3 };
    Point start = point_between(from, to, 1, 5);
    paint_line(drawing->painter, from, start, drawing->stroke * 2 / 3, INK_MUTED, OPAQUE);
    paint_bar(drawing->painter, start, to, width, ink, OPAQUE);
    Point side = point_along((Point){0, 0}, (Point){to.y - from.y, from.x - to.x}, width / 2);
    for (int cell = 1; cell < CELLS; cell++) {
        Point at = point_between(start, to, cell, CELLS);
        paint_line(drawing->painter, (Point){at.x - side.x, at.y - side.y}, (Point){at.x + side.x, at.y + side.y},
                   drawing->stroke / 2, INK_NIGHT, OPAQUE * 2 / 3);
    }
}

static void draw_bar(const Sketch *sketch, const Bar *bar)
{
    const Drawing *drawing = sketch->drawing;
    Painter *painter = drawing->painter;
    Point from = sketch->joints[bar->joints[0]], to = sketch->joints[bar->joints[1]];
    int width = width_of(drawing, bar), texture = texture_of(drawing, PART_BAR, bar->part.tag);
    int stress = stress_of(sketch->structure, bar) & ~3;
    Ink ink = bar->part.flags & PART_BROKEN ? INK_MUTED : ink_or(bar->part.tag, INK_WHITE);
    if (stress > 2 * OPAQUE)
        draw_rod(drawing, from, to, width + 3 * drawing->stroke, INK_CORAL, (stress - 2 * OPAQUE) / 2 + 2);
    if (texture >= 0)
        paint_textured_bar(painter, from, to, width, texture,
                           point_distance(from, to) / width * TEXTURE_UNIT + TEXTURE_UNIT);
    else if (is_panel(drawing, bar))
        draw_panel_bar(drawing, from, to, width, ink);
    else
        draw_rod(drawing, from, to, width,
                 stress >= 2 * OPAQUE ? INK_CORAL
                 : stress >= OPAQUE   ? INK_GOLD
                                      : ink,
                 OPAQUE);
    int tint = texture >= 0 ? min_int(stress / 3, OPAQUE) : stress < 2 * OPAQUE ? stress % OPAQUE : 0;
    if (tint > 0)
        draw_rod(drawing, from, to, width, stress < OPAQUE ? INK_GOLD : INK_CORAL, tint);
}

static bool is_ground(const Drawing *drawing, const Bar *bar)
{
    const SceneMaterial *material = material_of(drawing, bar->part.tag);
    return material && material->shape == SHAPE_GROUND;
}

/* Each is as wide as its widest bar, which closes the notch between two of them.  */
static void draw_joints(const Sketch *sketch)
{
    const Drawing *drawing = sketch->drawing;
    const Structure *structure = sketch->structure;
    int radii[MOST_JOINTS];
    for (int index = 0; index < structure->counts[PART_JOINT]; index++)
        radii[index] = -1;
    EACH (const Bar, bar, structure, bars, PART_BAR) {
        bool plain = !is_ground(drawing, bar) && !is_panel(drawing, bar);
        for (int end = 0; end < 2; end++)
            radii[bar->joints[end]] = max_int(radii[bar->joints[end]], plain ? width_of(drawing, bar) * 5 / 8 : 0);
    }
    for (int index = 0; index < structure->counts[PART_JOINT]; index++) {
        int radius = radii[index] < 0 ? drawing->stroke : radii[index];
        if (radius == 0)
            continue;
        paint_disc(drawing->painter, sketch->joints[index], radius, INK_WHITE, OPAQUE);
        if (radius >= 3 * FINE)
            paint_disc(drawing->painter, sketch->joints[index], radius / 2, INK_BUTTON, OPAQUE);
    }
}

static Point rim_point(Point centre, int radius, Angle angle)
{
    return (Point){centre.x + (int)((int64_t)radius * angle_cosine(angle) >> 30),
                   centre.y - (int)((int64_t)radius * angle_sine(angle) >> 30)};
}

/* A fan of triangles, so that the texture turns with it. */
static void draw_textured_wheel(const Drawing *drawing, const Wheel *wheel, Point centre, int radius, int texture)
{
    enum { SIDES = 9, REACH = TEXTURE_UNIT / 3 };
    const Point middle = {TEXTURE_UNIT, TEXTURE_UNIT / 2};
    Point corners[3] = {centre}, texels[3] = {middle};
    paint_disc(drawing->painter, centre, radius, ink_or(wheel->part.tag, INK_MUTED), OPAQUE);
    for (int side = 0; side <= SIDES; side++) {
        Angle angle = angle_from_degrees(360 / SIDES * side);
        corners[1] = corners[2], texels[1] = texels[2];
        corners[2] = rim_point(centre, radius * 15 / 16, wheel->angle + angle);
        texels[2] = rim_point(middle, REACH, angle);
        if (side > 0)
            paint_textured_triangle(drawing->painter, corners, texels, texture);
    }
}

static void draw_wheel(const Sketch *sketch, const Wheel *wheel)
{
    const Drawing *drawing = sketch->drawing;
    Painter *painter = drawing->painter;
    Point centre = project(sketch, wheel->motion.position);
    int radius = max_int(camera_length(drawing->camera, wheel->radius), 2 * FINE);
    int texture = texture_of(drawing, PART_WHEEL, wheel->part.tag);
    if (texture >= 0) {
        draw_textured_wheel(drawing, wheel, centre, radius, texture);
        return;
    }
    Ink ink = ink_or(wheel->part.tag, INK_WHITE);
    paint_disc(painter, centre, radius, INK_MUTED, OPAQUE);
    paint_disc(painter, centre, radius * 7 / 8, INK_NIGHT, OPAQUE);
    for (int spoke = 0; spoke < SPOKES; spoke++)
        paint_line(painter, centre,
                   rim_point(centre, radius * 3 / 4, wheel->angle + UINT32_MAX / SPOKES * (Angle)spoke),
                   max_int(radius / 7, FINE * 3 / 4), ink, OPAQUE);
    paint_ring(painter, centre, radius * 11 / 16, max_int(radius / 9, FINE * 3 / 4), ink, OPAQUE);
    paint_disc(painter, centre, radius / 4, ink, OPAQUE);
}

void draw_structure_parts(const Drawing *drawing, const Structure *structure, Point shift)
{
    Sketch sketch;
    sketch.drawing = drawing, sketch.structure = structure, sketch.shift = shift;
    for (int index = 0; index < structure->counts[PART_JOINT]; index++)
        sketch.joints[index] = project(&sketch, structure->joints[index].motion.position);
    EACH (const Triangle, triangle, structure, triangles, PART_TRIANGLE)
        draw_triangle(&sketch, triangle);
    EACH (const Bar, bar, structure, bars, PART_BAR)
        if (!is_ground(drawing, bar))
            draw_bar(&sketch, bar);
    draw_joints(&sketch);
    EACH (const Wheel, wheel, structure, wheels, PART_WHEEL)
        draw_wheel(&sketch, wheel);
}
