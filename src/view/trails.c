/* Trails, which thin and fade with age. */
#include "view/drawing.h"

/* Few levels, so that each piece is redrawn seldom. */
enum { FADE_LEVELS = 16 };

static void draw_piece(const Drawing *drawing, Point from, Point to, int youth, Ink ink)
{
    int level = youth * FADE_LEVELS / drawing->stage->trails.lifetime;
    int opacity = (level * level + 6 * level) * (OPAQUE - 4) / (FADE_LEVELS * (FADE_LEVELS + 6)) + 1;
    int width = max_int(drawing->stroke * (FADE_LEVELS + level) * 5 / (8 * FADE_LEVELS), FINE);
    paint_line(drawing->painter, from, to, width, ink, opacity);
}

static void draw_trail(const Drawing *drawing, const Trail *trail)
{
    uint32_t faded = (uint32_t)(drawing->stage->world->ticks - drawing->stage->trails.lifetime);
    const TrailPoint *point = trail_point(trail, 0);
    Point from = camera_project_coarse(drawing->camera, point->place);
    for (int index = 1; index < trail->count + trail->alive; index++) {
        int youth = max_int((int32_t)(point->tick - faded), 0);
        point = trail_point(trail, index);
        Point to = camera_project_coarse(drawing->camera, index < trail->count ? point->place : trail->head);
        if (to.x != from.x || to.y != from.y)
            draw_piece(drawing, from, to, youth, ink_of(trail->colour));
        from = to;
    }
}

void draw_trails(const Drawing *drawing)
{
    const Trails *trails = &drawing->stage->trails;
    paint_beneath(drawing->painter, true);
    for (const Trail *trail = trails->trails; trail < trails->trails + trails->count; trail++)
        if (trail->count > 0)
            draw_trail(drawing, trail);
    paint_beneath(drawing->painter, false);
}
