/* All that is in the world, in the order in which it is drawn, with a twin world's ghosts. */
#include "view/plays/plays.h"
#include "view/sizes.h"
#include "view/structure/structure.h"
#include "view/swarms.h"

void drawing_show_game(Drawing *drawing, const Game *game, SkySurface surface)
{
    const Stage *stage = drawing->stage = game->stage;
    const Camera *camera = drawing->camera = &stage->camera;
    drawing->game = game;
    drawing->play = view_of_play(game->lead);
    drawing->surface = surface;
    sizes_find(drawing);
    Lights *lights = &drawing->lights;
    lights->count = 0;
    for (const Body *body = stage->world->bodies, *end = body + stage->world->body_count; body < end; body++)
        if (!body->tag.swarm && lights->count < MOST_LIGHTS && is_star(drawing, body))
            lights->places[lights->count++] = camera_project(camera, body->position);
}

static void draw_ghosts(const Drawing *drawing)
{
    const World *twin = drawing->stage->twin;
    for (const Body *ghost = twin->bodies; ghost < twin->bodies + twin->body_count; ghost++) {
        Point centre = camera_project(drawing->camera, ghost->position);
        int radius = radius_of(drawing, ghost) + 2 * drawing->stroke;
        const Body *body = stage_body(drawing->stage, ghost->id);
        Point real = body ? camera_project(drawing->camera, body->position) : centre;
        if (point_distance(real, centre) > 2 * radius)
            paint_line(drawing->painter, point_along(real, centre, radius), point_along(centre, real, radius), FINE,
                       INK_WHITE, OPAQUE / 3);
        paint_disc(drawing->painter, centre, radius, ink_of(ghost->tag.ink), OPAQUE / 6);
        paint_ring(drawing->painter, centre, radius, drawing->stroke * 2 / 3, INK_WHITE, OPAQUE * 3 / 4);
    }
}

static void draw_walls(const Drawing *drawing)
{
    Vector walls = drawing->stage->world->rules.walls;
    Point low = point_to_pixels(camera_project(drawing->camera, (Vector){-walls.x, walls.y}));
    Point high = point_to_pixels(camera_project(drawing->camera, (Vector){walls.x, -walls.y}));
    int width = drawing->stroke / FINE;
    paint_outline(drawing->painter, rect_inset((Rect){low.x, low.y, high.x - low.x, high.y - low.y}, -width), 2 * width,
                  width, INK_BLUE);
}

static void draw_named(const Drawing *drawing, BodyLayer layer, bool stars, bool thronged)
{
    const World *world = drawing->stage->world;
    for (const Body *body = world->bodies, *end = body + world->body_count; body < end; body++)
        if (!body->tag.swarm && layer_of(drawing, body) == layer && is_star(drawing, body) == stars &&
            !(thronged && is_one_of_many(body)))
            draw_body_at(drawing, body, camera_project(drawing->camera, body->position), 0);
}

static void draw_structures(const Drawing *drawing)
{
    const Structure *structure = &drawing->stage->world->structure;
    if (structure->last_id == 0)
        return;
    draw_structure_parts(drawing, structure, (Point){0, 0});
    draw_ground(drawing);
}

void draw_bodies(const Drawing *drawing)
{
    draw_play_layer(drawing, PLAY_BACKDROP);
    const World *world = drawing->stage->world;
    bool thronged = is_thronged(drawing);
    if (world->rules.walls.x > 0)
        draw_walls(drawing);
    draw_play_layer(drawing, PLAY_FITTINGS);
    for (int stars = drawing->sizes->count > 0 ? 1 : -1; stars >= 0; stars--)
        draw_named(drawing, LAYER_BEHIND, stars, thronged);
    /* Stars go first, because a glow drawn later would wash out what passes in front. */
    draw_named(drawing, LAYER_USUAL, true, thronged);
    draw_the_many(drawing, thronged);
    draw_named(drawing, LAYER_USUAL, false, thronged);
    if (drawing->stage->scene->twin)
        draw_ghosts(drawing);
    draw_structures(drawing);
}
