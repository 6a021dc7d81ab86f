/* The ground under a structure. */
#include "sim/structure/geometry.h"
#include "view/plays/plays.h"
#include "view/structure/structure.h"

static Point lowered(Point point, int depth)
{
    return (Point){point.x, point.y + depth};
}

/* A bar of the ground, on the screen. */
typedef struct {
    Point from, to;
    int look;  /* of its soil, or -1 */
    int depth; /* of its soil */
    Ink crust;
} Stretch;

/* The soil darkens down to rock on which words and controls stay legible. Its texture goes by the place across the
 * screen, so that it runs on from one bar to the next, and by the depth, between the map's poles. */
static void draw_soil(const Drawing *drawing, const Stretch *stretch)
{
    enum { TOP = TEXTURE_UNIT / 4, BOTTOM = TEXTURE_UNIT * 4 / 5 };
    if (stretch->look < 0)
        return;
    const Camera *camera = drawing->camera;
    Point corners[3] = {stretch->from, stretch->to, lowered(stretch->from, stretch->depth)}, texels[3];
    for (int corner = 0; corner < 3; corner++)
        texels[corner] = (Point){(int)((int64_t)(corners[corner].x - camera->origin.x) * TEXTURE_UNIT / camera->fit),
                                 corner < 2 ? TOP : BOTTOM};
    paint_fading_texture(drawing->painter, corners, texels, stretch->look);
}

static void draw_depths(const Drawing *drawing, const Stretch *stretch)
{
    int depth = stretch->look < 0 ? 0 : stretch->depth;
    paint_below(drawing->painter, lowered(stretch->from, depth), lowered(stretch->to, depth), drawing->canvas.height,
                INK_NIGHT);
}

static void draw_crust(const Drawing *drawing, const Stretch *stretch)
{
    paint_line(drawing->painter, stretch->from, stretch->to, drawing->stroke, stretch->crust, OPAQUE);
}

static Stretch stretch_of(const Drawing *drawing, const Bar *bar, Soil soil)
{
    const Structure *structure = &drawing->stage->world->structure;
    Stretch stretch = {.from = camera_project(drawing->camera, bar_end(structure, bar, 0)),
                       .to = camera_project(drawing->camera, bar_end(structure, bar, 1)),
                       .look = texture_of(drawing, PART_BAR, bar->part.tag),
                       /* On a table, words lie just under the surface. */
                       .depth = drawing->camera->fit / (drawing->layout->screen.table ? 7 : 3),
                       .crust = soil.crust};
    /* On the edges of pixels, neighbours meet without a seam. */
    stretch.from.x &= -FINE, stretch.to.x &= -FINE;
    if (stretch.look < 0)
        stretch.look = soil.look;
    if (bar->part.tag.colour)
        stretch.crust = ink_of(bar->part.tag.colour - 1);
    return stretch;
}

void draw_ground(const Drawing *drawing)
{
    static void (*const passes[])(const Drawing *, const Stretch *) = {draw_soil, draw_depths, draw_crust};
    Soil soil = drawing->play->soil ? drawing->play->soil(drawing) : (Soil){-1, INK_MUTED};
    for (int pass = 0; pass < COUNT_OF(passes); pass++)
        EACH (const Bar, bar, &drawing->stage->world->structure, bars, PART_BAR) {
            const SceneMaterial *material = material_of(drawing, bar->part.tag);
            if (material && material->shape == SHAPE_GROUND) {
                Stretch stretch = stretch_of(drawing, bar, soil);
                passes[pass](drawing, &stretch);
            }
        }
}
