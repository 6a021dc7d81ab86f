/* The ground under a structure and, in a scene that is driven, the sky and the far hills of its world, and the flag. */
#include "exhibit/goal/course.h"
#include "exhibit/structure/drive.h"
#include "sim/structure/geometry.h"
#include "view/structure/structure.h"

typedef struct {
    Ink crust;
    bool warm;
    int glow; /* the opacity of its air, at the horizon */
    SceneLook in_the_sky;
    int its_size; /* thousandths of the view */
    SceneLook soil;
} Scenery;

static const Scenery sceneries[DRIVE_WORLDS] = {
    [WORLD_EARTH] = {INK_CYAN, false, OPAQUE, LOOK_MOON, 36, LOOK_ROCK},
    [WORLD_MARS] = {INK_GOLD, true, OPAQUE * 3 / 4, LOOK_SUN, 14, LOOK_MARS},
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
    Point foot = camera_project(drawing->camera, course_of(drawing->stage).centre.position);
    int height = drawing->camera->fit / 4, size = height / FINE / 4;
    Point top = {foot.x, foot.y - height};
    paint_triangle(drawing->painter, top, (Point){top.x + height * 3 / 5, top.y + height / 5},
                   (Point){top.x, top.y + height * 2 / 5}, INK_GOLD, OPAQUE);
    paint_icon(drawing->painter, ICON_STAR, (Rect){top.x / FINE + size / 5, top.y / FINE + size * 3 / 10, size, size},
               INK_NIGHT);
    paint_line(drawing->painter, foot, top, drawing->stroke, INK_WHITE, OPAQUE);
}

void draw_backdrop(const Drawing *drawing)
{
    static const struct {
        int x, height, flatness;
    } hills[] = {{-1050, 210, 14}, {820, 230, 14}, {-620, 130, 15}, {330, 120, 16}, {-130, 60, 17}};
    enum { SKY_BODY_ID = -2 };
    if (!scene_is_driven(drawing->stage->scene))
        return;
    const Scenery *scenery = scenery_of(drawing);
    if (scenery->glow)
        paint_glow(drawing->painter, view_point(drawing, 0, -300), drawing->camera->fit * 4 / 3, scenery->warm,
                   scenery->glow);
    BodyPaint body = {.id = SKY_BODY_ID,
                      .centre = view_point(drawing, 600, 400),
                      .radius = drawing->camera->fit * scenery->its_size / 1000,
                      .look = drawing->looks[scenery->in_the_sky],
                      .light = angle_from_degrees(150),
                      .small_halo = true};
    paint_body(drawing->painter, &body);
    /* The slopes run on to the bottom of the screen, so that the canyon shows no end to them. */
    int foot = (drawing->camera->origin.y - drawing->canvas.height * FINE) * 1000 / drawing->camera->fit - 10;
    for (int index = 0; index < COUNT_OF(hills); index++) {
        int x = hills[index].x, width = (hills[index].height - foot) * hills[index].flatness / 10;
        Point peak = view_point(drawing, x, hills[index].height), left = view_point(drawing, x - width, foot);
        Point ridge = view_point(drawing, x - width / 5, foot);
        paint_triangle(drawing->painter, left, peak, ridge, INK_BUTTON, OPAQUE);
        paint_triangle(drawing->painter, ridge, peak, view_point(drawing, x + width, foot), INK_PANEL, OPAQUE);
    }
    if (drawing->stage->scene->goal.kind == GOAL_CROSS)
        draw_flag(drawing);
}

/* The texture goes by the place on the screen, so that it runs on from one bar to the next. */
static void fill_soil(const Drawing *drawing, Point a, Point b, Point c, int look)
{
    const Camera *camera = drawing->camera;
    Point corners[3] = {a, b, c}, texels[3];
    for (int corner = 0; corner < 3; corner++)
        texels[corner] =
            (Point){(int)((int64_t)(corners[corner].x - camera->origin.x) * TEXTURE_UNIT / camera->fit),
                    (int)((int64_t)(corners[corner].y - camera->origin.y) * TEXTURE_UNIT * 3 / 4 / camera->fit) +
                        TEXTURE_UNIT * 2 / 5};
    paint_textured_triangle(drawing->painter, corners, texels, look);
}

static Point lowered(Point point, int depth)
{
    return (Point){point.x, point.y + depth};
}

/* A bar of the ground, on the screen. */
typedef struct {
    Point from, to;
    int look;  /* of its soil, or -1 */
    int layer; /* the thickness of each of the soil's */
    Ink crust;
} Stretch;

enum { LAYERS = 6 };

static void draw_soil(const Drawing *drawing, const Stretch *stretch)
{
    if (stretch->look < 0)
        return;
    Point under_to = lowered(stretch->to, LAYERS * stretch->layer);
    fill_soil(drawing, stretch->from, stretch->to, under_to, stretch->look);
    fill_soil(drawing, stretch->from, under_to, lowered(stretch->from, LAYERS * stretch->layer), stretch->look);
}

/* The soil darkens in layers, down to rock on which words and controls stay legible. */
static void draw_depths(const Drawing *drawing, const Stretch *stretch)
{
    int layers = stretch->look < 0 ? 0 : LAYERS, layer = stretch->layer;
    for (int index = 1; index < layers; index++)
        paint_parallelogram(drawing->painter, lowered(stretch->from, index * layer),
                            lowered(stretch->to, index * layer), lowered(stretch->from, (index + 1) * layer), INK_NIGHT,
                            OPAQUE * (index + 1) / (LAYERS + 1));
    Point from = lowered(stretch->from, layers * layer), to = lowered(stretch->to, layers * layer);
    int bottom = max_int(drawing->canvas.height * FINE, max_int(from.y, to.y));
    paint_triangle(drawing->painter, from, to, (Point){to.x, bottom}, INK_NIGHT, OPAQUE);
    paint_triangle(drawing->painter, from, (Point){to.x, bottom}, (Point){from.x, bottom}, INK_NIGHT, OPAQUE);
}

static void draw_crust(const Drawing *drawing, const Stretch *stretch)
{
    paint_line(drawing->painter, stretch->from, stretch->to, drawing->stroke, stretch->crust, OPAQUE);
}

static Stretch stretch_of(const Drawing *drawing, const Bar *bar, const Scenery *scenery)
{
    const Structure *structure = &drawing->stage->world->structure;
    Stretch stretch = {.from = camera_project(drawing->camera, bar_end(structure, bar, 0)),
                       .to = camera_project(drawing->camera, bar_end(structure, bar, 1)),
                       .look = texture_of(drawing, PART_BAR, bar->part.tag),
                       .layer = drawing->camera->fit / 17,
                       .crust = scenery ? scenery->crust : INK_MUTED};
    /* On the edges of pixels, neighbours' layers meet without a seam. */
    stretch.from.x &= -FINE, stretch.to.x &= -FINE;
    if (stretch.look < 0 && scenery)
        stretch.look = drawing->looks[scenery->soil];
    if (bar->part.tag.colour)
        stretch.crust = ink_of(bar->part.tag.colour - 1);
    return stretch;
}

void draw_ground(const Drawing *drawing)
{
    static void (*const passes[])(const Drawing *, const Stretch *) = {draw_soil, draw_depths, draw_crust};
    const Scenery *scenery = scene_is_driven(drawing->stage->scene) ? scenery_of(drawing) : NULL;
    for (int pass = 0; pass < COUNT_OF(passes); pass++)
        EACH (const Bar, bar, &drawing->stage->world->structure, bars, PART_BAR) {
            const SceneMaterial *material = material_of(drawing, bar->part.tag);
            if (material && material->shape == SHAPE_GROUND) {
                Stretch stretch = stretch_of(drawing, bar, scenery);
                passes[pass](drawing, &stretch);
            }
        }
}
