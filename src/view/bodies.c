/* One star or planet, with its light, spin and heat. */
#include "sim/haste.h"
#include "stage/crashes.h"
#include "stage/galaxies.h"
#include "stage/markers.h"
#include "view/swarms.h"

enum { SPIN_TICKS = 16 * TICKS_PER_SECOND };

/* Toward the stars, the near ones counting for more. Without a star, the Sun is far off to the upper left. */
static Angle light_at(const Lights *lights, Point at)
{
    int64_t x = 0, y = 0;
    for (int index = 0; index < lights->count; index++) {
        Point way = {lights->places[index].x - at.x, at.y - lights->places[index].y};
        int64_t weight =
            lights->count == 1 ? 1 : (INT64_C(1) << 44) / ((int64_t)way.x * way.x + (int64_t)way.y * way.y + 1);
        x += way.x * weight;
        y += way.y * weight;
    }
    return x || y ? angle_of(x, y) : angle_from_degrees(155);
}

/* A comet's tail grows as it nears its star. */
static int tail_at(const Drawing *drawing, const Lights *lights, Point at, int radius)
{
    int view = camera_length(drawing->camera, drawing->stage->world->rules.view_radius);
    int distance = lights->count ? point_distance(lights->places[0], at) : view;
    return clamp_int((int)((int64_t)view * view / 5 / (distance + view / 4 + 1)), 3 * radius,
                     max_int(view / 2, 3 * radius));
}

/* The magma lies over the body's own surface, which shows through as it cools. */
static void paint_with_heat(const Drawing *drawing, const Body *body, const BodyPaint *paint)
{
    int heat = crashes_heat_of(drawing->stage, body->id) * (OPAQUE - paint->fade) / 255;
    if (heat < OPAQUE || body->tag.look == LOOK_SATURN)
        paint_body(drawing->painter, paint);
    BodyPaint magma = *paint;
    magma.look = drawing->looks[LOOK_MOLTEN];
    magma.id = ~paint->id;
    magma.fade = OPAQUE - heat;
    magma.no_halo = drawing->effects->crowded;
    magma.spin = drawing->effects->crowded ? 0 : magma.spin;
    paint_body(drawing->painter, &magma);
}

/* Along its way round what it orbits. */
static Point heading_of(const Drawing *drawing, const Body *body)
{
    Attractor attractor = orbit_attractor_at(drawing->stage->world, body->position, body->id);
    return camera_direction_on_screen(drawing->camera,
                                      vector_with_length(vector_subtract(body->velocity, attractor.velocity), Q16_ONE));
}

/* A real spin is part of what the scene shows, so reduced motion keeps it. One too quick to follow is left out. */
static void give_spin(const Drawing *drawing, const Body *body, BodyPaint *paint)
{
    enum { QUICKEST_TURN_TICKS = TICKS_PER_SECOND / 2 };
    const World *world = drawing->stage->world;
    const SceneBody *origin = stage_origin(drawing->stage, body->tag);
    paint->from_above = origin && origin->rotation.mantissa;
    if (!paint->from_above) {
        Angle spin = exhibit_is_calm(drawing->exhibit) ? 0 : (Angle)world->ticks * (UINT32_MAX / SPIN_TICKS);
        paint->spin = spin + body->tag.serial * angle_from_degrees(137);
        return;
    }
    Scaled quickest = scaled_make(world_tick_length(world) * QUICKEST_TURN_TICKS, -MOST_HASTE);
    if (scaled_compare(scaled_magnitude(origin->rotation),
                       scaled_multiply(quickest, world->rules.units.seconds_per_tick)) > 0)
        paint->spin = spin_of(drawing->stage, origin) - drawing->camera->turning.angle;
}

void draw_body_at(const Drawing *drawing, const Body *body, Point centre, int fade)
{
    /* A galaxy's emblem gives way to its stars. */
    int troops = body->flags & BODY_GALAXY ? galaxies_troops_shown(drawing->stage, body->id) : 0;
    if (draw_galaxy_emblem(drawing, body->tag, centre, radius_of(drawing, body),
                           OPAQUE - fade - troops * OPAQUE / FLOCK_TROOPS))
        return;
    if (body->tag.look >= LOOK_ROCKET &&
        draw_craft(drawing, body->tag, centre, radius_of(drawing, body), heading_of(drawing, body), OPAQUE - fade))
        return;
    const Lights *lights = &drawing->lights;
    BodyPaint paint = {.id = (int)body->id,
                       .centre = centre,
                       .radius = radius_of(drawing, body),
                       .look = look_of(drawing, body->tag),
                       .light = light_at(lights, centre),
                       .fade = fade,
                       .no_halo = !body->tag.origin && drawing->effects->crowded,
                       .small_halo = !body->tag.origin || lights->count > 2 || drawing->surface != ON_EXHIBIT};
    give_spin(drawing, body, &paint);
    if (body->tag.look == LOOK_COMET)
        paint.tail = tail_at(drawing, lights, centre, paint.radius);
    if (scene_look_is_star((SceneLook)body->tag.look))
        shape_star(drawing, body, &paint);
    paint_with_heat(drawing, body, &paint);
    if (body->tag.look == LOOK_BLACK_HOLE)
        draw_whirl(drawing, &paint);
    if (body->mass.mantissa >= 0)
        return;
    /* Negative mass wears a minus sign, so that no colour has to say it. */
    int half = paint.radius / 2;
    paint_ring(drawing->painter, centre, paint.radius + drawing->stroke, drawing->stroke, INK_CORAL, OPAQUE - fade);
    paint_disc(drawing->painter, centre, paint.radius, INK_NIGHT, (OPAQUE - fade) / 3);
    paint_line(drawing->painter, (Point){centre.x - half, centre.y}, (Point){centre.x + half, centre.y},
               max_int(half / 2, FINE), INK_WHITE, OPAQUE - fade);
}
