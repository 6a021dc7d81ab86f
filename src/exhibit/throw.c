#include "exhibit/throw.h"

#include "exhibit/cannon.h"
#include "exhibit/departures.h"
#include "exhibit/goal.h"
#include "exhibit/structure/flights.h"

enum {
    SLOWEST_FLICK = 25, /* millimetres a second; anything slower is a tap or a planet put down */
    SHORTEST_AIM_MM = 4,
    UNIT_DRAG_MM = 45,
    TAP_SHOT = Q16_ONE * 7 / 10, /* it falls short, so that the cannon's orbit is left for visitors to find */
    CROSSING_TICKS = 80,
    WEIGHTLESS_TICKS = 3600 * TICKS_PER_SECOND,
};

/* An everyday flick makes a near-circle, and one of twice its speed escapes, which takes 1.41. */
static int flick_strength(int millimetres_a_second)
{
    static const struct {
        int speed, percent;
    } curve[] = {{0, 20}, {100, 55}, {300, 92}, {600, 145}, {1500, 250}};
    for (int index = 1; index < COUNT_OF(curve); index++) {
        int beyond = millimetres_a_second - curve[index - 1].speed, span = curve[index].speed - curve[index - 1].speed;
        if (beyond < span) {
            int rise = (curve[index].percent - curve[index - 1].percent) * Q16_ONE / 100;
            return curve[index - 1].percent * Q16_ONE / 100 + rise * beyond / span;
        }
    }
    return MOST_STRENGTH;
}

Gesture gesture_of_flick(const Exhibit *exhibit, Point from, Point velocity)
{
    int speed = point_distance(velocity, (Point){0, 0}) / exhibit_millimetres(exhibit, 1);
    return (Gesture){from, velocity, speed < SLOWEST_FLICK ? 0 : flick_strength(speed)};
}

int throw_unit_drag(const Exhibit *exhibit)
{
    const Screen *screen = &exhibit->layout.screen;
    int side = min_int(screen->width, screen->height) * FINE;
    return clamp_int(exhibit_millimetres(exhibit, UNIT_DRAG_MM), side / 10, side / 5);
}

Gesture gesture_of_aim(const Exhibit *exhibit, Point anchor, Point finger)
{
    int drag = point_distance(anchor, finger), unit = throw_unit_drag(exhibit);
    Gesture gesture = {anchor, {finger.x - anchor.x, finger.y - anchor.y}, 0};
    if (drag >= min_int(exhibit_millimetres(exhibit, SHORTEST_AIM_MM), unit / 4))
        gesture.strength = (int)clamp_int64((int64_t)drag * Q16_ONE / unit, 1, MOST_STRENGTH);
    return gesture;
}

static int64_t speed_to_cross(const World *world, int ticks)
{
    return world_velocity_for(world, (Vector){world->rules.view_radius / ticks, 0}).x;
}

int64_t throw_unit_speed(const World *world, const Attractor *attractor, Vector place)
{
    int64_t circular = orbit_circular_speed(world, attractor, place);
    return circular > speed_to_cross(world, WEIGHTLESS_TICKS) ? circular : speed_to_cross(world, CROSSING_TICKS);
}

static int64_t fire(const World *world, const Cannon *cannon, Body *ball, Gesture gesture)
{
    const Body *ground = cannon->ground;
    Attractor attractor = {ground->id, ground->position, ground->velocity, ground->mass, ground->radius};
    int64_t unit = throw_unit_speed(world, &attractor, cannon->mouth);
    int64_t speed = multiply_shift(unit, gesture.strength ? gesture.strength : TAP_SHOT, 16);
    bool anticlockwise = gesture.strength && cannon_fires_anticlockwise(cannon, gesture.direction);
    Angle heading = anticlockwise ? cannon->up + QUARTER_TURN : cannon->up - QUARTER_TURN;
    ball->position = cannon->mouth;
    ball->velocity = vector_add(ground->velocity, vector_from_heading(speed, heading));
    return speed;
}

int64_t throw_prepare(const Exhibit *exhibit, const Attractor *all, Body *planet, Gesture gesture)
{
    const World *world = exhibit->stage.world;
    planet->position = camera_unproject(&exhibit->camera, gesture.from);
    planet->depth = planet->depth_velocity = 0;
    Cannon cannon = cannon_of(&exhibit->stage);
    if (cannon.ground)
        return fire(world, &cannon, planet, gesture);
    if (world->rules.walls.x > 0) {
        Vector most = vector_subtract(world->rules.walls, (Vector){planet->radius, planet->radius});
        planet->position = (Vector){clamp_int64(planet->position.x, -most.x, most.x),
                                    clamp_int64(planet->position.y, -most.y, most.y)};
    }
    Attractor attractor = orbit_attractor_among(world, *all, planet->position, 0);
    int64_t circular = orbit_circular_speed(world, &attractor, planet->position);
    if (attractor.id)
        attractor.mass = scaled_add(attractor.mass, planet->mass);
    if (gesture.strength == 0) {
        planet->velocity = orbit_circular_velocity(world, &attractor, planet->position, false);
        return vector_length(vector_subtract(planet->velocity, attractor.velocity));
    }
    /* The motion of something that barely pulls, such as a bead, is nothing to throw relative to. */
    if (circular <= speed_to_cross(world, WEIGHTLESS_TICKS))
        attractor = (Attractor){0};
    int64_t speed = multiply_shift(throw_unit_speed(world, &attractor, planet->position), gesture.strength, 16);
    Vector relative = vector_with_length((Vector){gesture.direction.x, -gesture.direction.y}, speed);
    planet->velocity = vector_add(attractor.velocity, relative);
    return speed;
}

static void make_room(Exhibit *exhibit)
{
    const World *world = exhibit->stage.world;
    const Body *oldest = NULL;
    int count = 0;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (!body_is_thrown(body))
            continue;
        count++;
        oldest = !oldest || body->id < oldest->id ? body : oldest;
    }
    if (oldest && count >= exhibit->stage.scene->most_thrown)
        departures_retire(exhibit, oldest, EFFECT_FADE);
}

void throw_release(Exhibit *exhibit, Body planet)
{
    if (scene_is_flung(exhibit->stage.scene)) {
        flights_launch(exhibit, &planet);
        return;
    }
    planet.tag.role |= ROLE_HANDLED;
    goal_notice_hand(exhibit, &planet);
    Cannon cannon = cannon_of(&exhibit->stage);
    if (cannon.ground)
        exhibit->memory.fired_anticlockwise = vector_cross(vector_subtract(cannon.mouth, cannon.ground->position),
                                                           vector_subtract(planet.velocity, cannon.ground->velocity))
                                                  .mantissa > 0;
    if (body_is_thrown(&planet)) {
        make_room(exhibit);
        if (!planet.tag.serial)
            planet.tag.serial = ++exhibit->memory.throws;
    }
    if (stage_add(&exhibit->stage, &planet))
        effects_add(&exhibit->effects, EFFECT_RIPPLE, &planet);
}
