#include "view/sizes.h"

#include <stdlib.h>

#include "stage/galaxies.h"

/* A galaxy is marked at one size, whatever its stars cover: so many fit the screen's shorter side. */
enum { EMBLEMS_ACROSS = 9, CROWDED_EMBLEMS_ACROSS = 14 };

/* An enlarged body is a symbol, so under zoom it stays within these hundredths of its first size on the screen. */
enum { LEAST_SYMBOL = 60, MOST_SYMBOL = 160 };

static bool shines(const Drawing *drawing, const Body *body)
{
    return !body->tag.swarm && art_look_is_star(drawing->art, look_of(drawing, body->tag));
}

static int least_seen(const Drawing *drawing, const Body *body)
{
    int side = min_int(drawing->canvas.width, drawing->canvas.height) * FINE;
    return max_int(side / (shines(drawing, body) ? 60 : 150), 5 * FINE / 2);
}

static int true_radius(const Drawing *drawing, const Body *body)
{
    int side = min_int(drawing->canvas.width, drawing->canvas.height) * FINE;
    if (galaxies_section_of(drawing->stage, body->tag))
        return side / (drawing->effects->crowded ? CROWDED_EMBLEMS_ACROSS : EMBLEMS_ACROSS) / 2;
    return max_int(camera_length(drawing->camera, body->radius), least_seen(drawing, body));
}

/* A star has planets close by, and so does shrink as far as they come together. */
static int enlarged_radius(const Drawing *drawing, const Body *body)
{
    const SceneBody *section = stage_section_of(drawing->stage, body->tag);
    if (!section || !section->drawn_radius.mantissa)
        return 0;
    const Camera *camera = drawing->camera;
    int64_t length = stage_length(drawing->stage, section->drawn_radius);
    int first =
        (int)clamp_int64(scaled_apply(scaled_ratio(length, camera->view_radius), camera->fit), 0, 4 * camera->fit);
    return clamp_int(camera_length(camera, length), shines(drawing, body) ? 0 : first * LEAST_SYMBOL / 100,
                     first * MOST_SYMBOL / 100);
}

int radius_of(const Drawing *drawing, const Body *body)
{
    const Sizes *sizes = drawing->sizes;
    size_t offset = (uintptr_t)body - (uintptr_t)drawing->stage->world->bodies;
    if (offset < (size_t)sizes->count * sizeof *body)
        return sizes->list[offset / sizeof *body].radius;
    return max_int(true_radius(drawing, body), enlarged_radius(drawing, body));
}

static bool is_lost(const Drawing *drawing, const Body *body)
{
    const SceneBody *origin = body->tag.role & ROLE_HANDLED ? NULL : stage_origin(drawing->stage, body->tag);
    if (!origin || origin->orbit.around == SCENE_NOBODY || !origin->orbit.farthest.mantissa)
        return false;
    int orbit = camera_length(drawing->camera, stage_length(drawing->stage, origin->orbit.farthest));
    const Body *host = orbit < drawing->camera->fit / 4 ? stage_scene_body(drawing->stage, origin->orbit.around) : NULL;
    if (!host)
        return false;
    int cover = 2 * least_seen(drawing, host);
    return orbit < cover && point_distance(camera_project(drawing->camera, host->position),
                                           camera_project(drawing->camera, body->position)) < cover;
}

/* The smaller one gives way first, so that a sun seldom has to. */
static void keep_apart(const Drawing *drawing, int first, int second)
{
    struct Size *list = drawing->sizes->list;
    bool swapped = list[first].wanted > list[second].wanted;
    struct Size *small = &list[swapped ? second : first], *large = &list[swapped ? first : second];
    int excess = small->wanted + large->wanted + drawing->stroke - point_distance(small->centre, large->centre);
    if (excess <= 0)
        return;
    const Body *bodies = drawing->stage->world->bodies;
    int64_t height = subtract_saturating(bodies[small - list].depth, bodies[large - list].depth);
    int apart = camera_length(drawing->camera, (int64_t)magnitude64(height));
    if (height < 0)
        small->layer = LAYER_BEHIND;
    excess = min_int(excess, small->wanted + large->wanted - apart);
    small->radius = clamp_int(small->wanted - excess, small->least, small->radius);
    large->radius = clamp_int(large->wanted - (excess - small->wanted + small->least), large->least, large->radius);
}

static bool needs_sizes(const Stage *stage)
{
    const Scene *scene = stage->scene;
    bool needs = stage->world->rules.deep && scene->swarm_count == 0;
    for (int index = 0; !needs && index < min_int(scene->body_count, MOST_SIZED); index++)
        needs = scene->bodies[index].drawn_radius.mantissa;
    for (int index = 0; !needs && index < scene->thing_count; index++)
        needs = scene->things[index].drawn_radius.mantissa;
    return needs;
}

static void meet_others(const Drawing *drawing, int index)
{
    const struct Size *list = drawing->sizes->list, *own = &list[index];
    for (const struct Size *other = list; other < own; other++) {
        int reach = own->wanted + other->wanted + drawing->stroke;
        if (abs(own->centre.x - other->centre.x) < reach && abs(own->centre.y - other->centre.y) < reach &&
            other->layer != LAYER_LOST && !drawing->stage->world->bodies[other - list].tag.swarm)
            keep_apart(drawing, (int)(other - list), index);
    }
}

void sizes_find(const Drawing *drawing)
{
    const World *world = drawing->stage->world;
    Sizes *sizes = drawing->sizes;
    sizes->count = needs_sizes(drawing->stage) ? min_int(world->body_count, MOST_SIZED) : 0;
    for (int index = 0; index < sizes->count; index++) {
        const Body *body = &world->bodies[index];
        int least = true_radius(drawing, body), wanted = max_int(least, enlarged_radius(drawing, body));
        sizes->list[index] = (struct Size){camera_project(drawing->camera, body->position), wanted, least, wanted,
                                           is_lost(drawing, body) ? LAYER_LOST : LAYER_USUAL};
        if (!body->tag.swarm && sizes->list[index].layer != LAYER_LOST)
            meet_others(drawing, index);
    }
}
