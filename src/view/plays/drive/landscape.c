#include "view/plays/drive/landscape.h"

#include "base/random.h"

typedef struct {
    Ink crust;
    bool warm;
    int glow; /* the opacity of its air, at the horizon */
    SceneLook in_the_sky;
    int its_size; /* thousandths of the view */
    SceneLook soil;
} Scenery;

static const Scenery sceneries[DRIVE_WORLDS] = {
    [WORLD_EARTH] = {INK_GREEN, false, OPAQUE * 3 / 4, LOOK_MOON, 36, LOOK_ROCK},
    [WORLD_MARS] = {INK_GOLD, true, OPAQUE * 5 / 8, LOOK_SUN, 14, LOOK_MARS},
    [WORLD_MOON] = {INK_WHITE, false, 0, LOOK_EARTH, 66, LOOK_MOON},
};

static const Scenery *scenery_of(const Drawing *drawing)
{
    return &sceneries[drive_world_of(drawing->stage->world)];
}

/* In thousandths of the view, from the origin. */
static Point view_point(const Drawing *drawing, int x, int y)
{
    const Camera *camera = drawing->camera;
    return (Point){camera->origin.x + camera->fit * x / 1000, camera->origin.y - camera->fit * y / 1000};
}

static void draw_flag(const Drawing *drawing)
{
    Point foot = camera_project(drawing->camera, course_of(drawing->stage, drawing->game->goal.source).centre.position);
    int height = drawing->camera->fit / 4, size = height / FINE / 4;
    Point top = {foot.x, foot.y - height};
    paint_triangle(drawing->painter, top, (Point){top.x + height * 3 / 5, top.y + height / 5},
                   (Point){top.x, top.y + height * 2 / 5}, INK_GOLD, OPAQUE);
    paint_icon(drawing->painter, ICON_STAR, (Rect){top.x / FINE + size / 5, top.y / FINE + size * 3 / 10, size, size},
               INK_NIGHT);
    paint_line(drawing->painter, foot, top, drawing->stroke, INK_WHITE, OPAQUE);
}

/* Heights are in thousandths of the view. */
typedef struct {
    int foot, height, spacing; /* of its crags */
    Ink ink;
} Range;

/* The same crag is always as high: a swell that takes four of them, and some roughness. */
static int crag_height(const Range *range, int crag)
{
    int heights[3], swell = crag >> 2, along = crag & 3;
    const int seeds[] = {2 * swell, 2 * swell + 2, 2 * crag + 1};
    for (int index = 0; index < COUNT_OF(seeds); index++)
        heights[index] = random_between(&(Random){(uint64_t)(seeds[index] + 1000 * range->spacing)}, 0, range->height);
    return range->foot + (heights[0] * (4 - along) + heights[1] * along) / 5 + heights[2] / 5;
}

/* It is filled down to the row `bottom`, from where something nearer covers it. */
static void draw_range(const Drawing *drawing, const Range *range, int bottom)
{
    enum { MOST_CRAGS = 64 };
    const Camera *camera = drawing->camera;
    int spacing = max_int(camera->fit * range->spacing / 1000, drawing->canvas.width * FINE / MOST_CRAGS + 1);
    int foot = view_point(drawing, 0, range->foot).y, crag = -camera->origin.x / spacing - 1;
    Point from = {camera->origin.x + crag * spacing, view_point(drawing, 0, crag_height(range, crag)).y};
    while (from.x < drawing->canvas.width * FINE) {
        Point to = {from.x + spacing, view_point(drawing, 0, crag_height(range, ++crag)).y};
        paint_below(drawing->painter, from, to, foot / FINE, range->ink);
        from = to;
    }
    int top = max_int(foot / FINE, 0);
    paint_panel(drawing->painter, (Rect){0, top, drawing->canvas.width, min_int(bottom, drawing->canvas.height) - top},
                0, range->ink, OPAQUE);
}

static int row_at(const Drawing *drawing, int height)
{
    return view_point(drawing, 0, height).y / FINE;
}

/* Air lies behind the mountains and between them, so that the far ones are paler. */
static void draw_distance(const Drawing *drawing, const Scenery *scenery)
{
    static const Range far = {30, 190, 47, INK_BUTTON}, middle = {-70, 170, 61, INK_PANEL},
                       near = {-260, 170, 83, INK_NIGHT};
    Painter *painter = drawing->painter;
    paint_beneath(painter, true);
    paint_haze(painter, row_at(drawing, 800), row_at(drawing, far.foot), scenery->warm, scenery->glow);
    draw_range(drawing, &far, row_at(drawing, middle.foot) + 1);
    paint_haze(painter, row_at(drawing, 330), row_at(drawing, middle.foot), scenery->warm, scenery->glow * 2 / 3);
    draw_range(drawing, &middle, row_at(drawing, near.foot) + 1);
    draw_range(drawing, &near, drawing->canvas.height);
    paint_beneath(painter, false);
}

void draw_landscape(const Drawing *drawing, const Play *play)
{
    enum { SKY_BODY_ID = -2 };
    const Scenery *scenery = scenery_of(drawing);
    draw_distance(drawing, scenery);
    BodyPaint body = {.id = SKY_BODY_ID,
                      .centre = view_point(drawing, 600, 400),
                      .radius = drawing->camera->fit * scenery->its_size / 1000,
                      .look = drawing->looks[scenery->in_the_sky],
                      .light = angle_from_degrees(150),
                      .small_halo = true};
    paint_body(drawing->painter, &body);
    if (play_goal(play)->kind == GOAL_CROSS)
        draw_flag(drawing);
}

Soil landscape_soil(const Drawing *drawing)
{
    return (Soil){drawing->looks[scenery_of(drawing)->soil], scenery_of(drawing)->crust};
}
