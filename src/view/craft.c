/* Rockets and satellites, which are a few flat shapes rather than globes. */
#include "view/drawing.h"

/* A bar, or with no width a triangle. Lengths are sixteenths of the radius, with x toward the nose. */
typedef struct {
    Point corners[3];
    int width;
    Ink ink;
} Shape;

enum { MOST_SHAPES = 6, SHAPE_UNIT = 16 };

static const struct {
    SceneLook look;
    int count;
    Shape shapes[MOST_SHAPES];
} crafts[] = {{LOOK_ROCKET,
               5,
               {{{{-2, 0}, {-19, 13}, {-14, 0}}, 0, INK_CORAL},
                {{{-2, 0}, {-19, -13}, {-14, 0}}, 0, INK_CORAL},
                {{{-14, 0}, {8, 0}}, 12, INK_WHITE},
                {{{8, 6}, {8, -6}, {20, 0}}, 0, INK_CORAL},
                {{{0, 0}, {5, 0}}, 5, INK_BLUE}}},
              {LOOK_SATELLITE,
               5,
               {{{{0, -10}, {0, 10}}, 2, INK_MUTED},
                {{{0, 8}, {0, 22}}, 11, INK_BLUE},
                {{{0, -8}, {0, -22}}, 11, INK_BLUE},
                {{{4, 0}, {12, 6}, {12, -6}}, 0, INK_WHITE},
                {{{-7, 0}, {6, 0}}, 10, INK_GOLD}}}};

static Point place_corner(Point centre, Point nose, Point corner)
{
    return (Point){centre.x + (corner.x * nose.x - corner.y * nose.y) / SHAPE_UNIT,
                   centre.y + (corner.x * nose.y + corner.y * nose.x) / SHAPE_UNIT};
}

bool draw_craft(const Drawing *drawing, BodyTag tag, Point centre, int radius, Point heading, int opacity)
{
    int kind = 0;
    while (kind < COUNT_OF(crafts) && (int)crafts[kind].look != tag.look)
        kind++;
    const SceneBody *section = kind < COUNT_OF(crafts) ? stage_section_of(drawing->stage, tag) : NULL;
    if (kind == COUNT_OF(crafts) || (section && section->picture.path))
        return false;
    Point nose = point_along((Point){0, 0}, heading.x || heading.y ? heading : (Point){0, -1}, radius);
    for (const Shape *shape = crafts[kind].shapes; opacity > 0 && shape < crafts[kind].shapes + crafts[kind].count;
         shape++) {
        Point from = place_corner(centre, nose, shape->corners[0]), to = place_corner(centre, nose, shape->corners[1]);
        if (shape->width)
            paint_bar(drawing->painter, from, to, max_int(radius * shape->width / SHAPE_UNIT, FINE), shape->ink,
                      opacity);
        else
            paint_triangle(drawing->painter, from, to, place_corner(centre, nose, shape->corners[2]), shape->ink,
                           opacity);
    }
    return true;
}
