#include "exhibit/structure/flights.h"

#include <stdlib.h>

#include "exhibit/goal.h"
#include "exhibit/goal/course.h"
#include "sim/heaviest.h"
#include "sim/structure/edit.h"
#include "sim/structure/geometry.h"
#include "sim/structure/storage.h"

enum { WRECK_TICKS = 8 * TICKS_PER_SECOND, FARTHEST_VIEWS = 4, MOST_OBSTACLES = 4 };

/* Gives each part that is selected, or has that role already, the role and the flags. */
static void tag_parts(Structure *structure, int role, uint32_t flags)
{
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        for (int index = 0; index < structure->counts[kind]; index++) {
            Part *part = structure_part_at(structure, kind, index);
            if (part->flags & PART_SELECTED || part->tag.role == role) {
                part->tag.role = (uint8_t)role;
                part->flags = (part->flags & ~(uint32_t)PART_SELECTED) | flags;
            }
        }
}

static void set_velocity(Structure *structure, int role, Vector velocity)
{
    EACH (Joint, joint, structure, joints, PART_JOINT)
        if (joint->part.tag.role == role)
            joint->motion.velocity = velocity;
    EACH (Wheel, wheel, structure, wheels, PART_WHEEL)
        if (wheel->part.tag.role == role)
            wheel->motion.velocity = velocity;
}

void flights_start(Exhibit *exhibit)
{
    World *world = exhibit->stage.world;
    Vector middle;
    play_middle_of(world, 0, 0, &middle);
    world_copy(exhibit->pattern, world);
    structure_translate(exhibit->pattern, false, (Vector){-middle.x, -middle.y});
    structure_set_flags(world, EVERY_PART, PART_SELECTED);
    tag_parts(&world->structure, 1, 0);
    exhibit->memory.play.flights[0] = (Flight){.serial = ++exhibit->memory.throws, .progress = -1};
}

static void retire(Exhibit *exhibit, int place)
{
    World *world = exhibit->stage.world;
    Vector middle;
    if (play_middle_of(world, 0, place + 1, &middle))
        play_mark(exhibit, middle, false);
    tag_parts(&world->structure, place + 1, PART_LEAVING);
    structure_remove_flagged(world, PART_LEAVING);
    exhibit->memory.play.flights[place] = (Flight){0};
}

/* A free place, or else the oldest wreck's, or else the oldest one's. */
static int place_for_next(const Flight *flights, int most)
{
    int best = 0;
    for (int place = 1; place < most; place++) {
        const Flight *one = &flights[place], *other = &flights[best];
        bool spent = !one->serial || one->broken_ticks, other_spent = !other->serial || other->broken_ticks;
        if (spent != other_spent ? spent : one->serial < other->serial)
            best = place;
    }
    return best;
}

void flights_launch(Exhibit *exhibit, const Body *planet)
{
    World *world = exhibit->stage.world;
    Flight *flights = exhibit->memory.play.flights;
    int place = place_for_next(flights, clamp_int(exhibit->stage.scene->most_thrown, 1, MOST_FLIGHTS));
    retire(exhibit, place);
    if (!structure_add_from(world, exhibit->pattern, false, planet->position, -1))
        return;
    tag_parts(&world->structure, place + 1, 0);
    set_velocity(&world->structure, place + 1, vector_in_world(planet->velocity));
    flights[place] = (Flight){
        .serial = ++exhibit->memory.throws,
        .bearing = vector_heading(vector_subtract(planet->position, course_of(&exhibit->stage).centre.position)),
        .progress = planet->tag.role & ROLE_GHOST ? -1 : 0,
    };
    play_mark(exhibit, planet->position, false);
}

static void wreck(Exhibit *exhibit, int role)
{
    Flight *flight = role >= 1 && role <= MOST_FLIGHTS ? &exhibit->memory.play.flights[role - 1] : NULL;
    if (flight && flight->broken_ticks == 0)
        flight->broken_ticks = 1;
}

static bool is_inside(const Body *body, Vector place)
{
    Vector offset = vector_subtract(place, body->position);
    return llabs(offset.x) < body->radius && llabs(offset.y) < body->radius && vector_length(offset) < body->radius;
}

static void find_damage(Exhibit *exhibit)
{
    World *world = exhibit->stage.world;
    const Body *obstacles[MOST_OBSTACLES];
    int count = heaviest_bodies(world, obstacles, MOST_OBSTACLES);
    bool any = false;
    EACH (const Bar, bar, &world->structure, bars, PART_BAR)
        if (bar->part.flags & PART_BROKEN)
            wreck(exhibit, bar->part.tag.role);
    EACH (Joint, joint, &world->structure, joints, PART_JOINT)
        for (int index = 0; index < count; index++)
            if (is_inside(obstacles[index], joint->motion.position)) {
                wreck(exhibit, joint->part.tag.role);
                play_mark(exhibit, joint->motion.position, true);
                joint->part.flags |= PART_LEAVING;
                any = true;
            }
    if (any) {
        structure_remove_flagged(world, PART_LEAVING);
        structure_remove_unused_joints(world);
    }
}

/* Gives the progress that it adds to the goal: none once it has won. */
static int count_laps(Exhibit *exhibit, Flight *flight, Vector offset)
{
    Angle bearing = vector_heading(offset);
    flight->swept += (int32_t)(bearing - flight->bearing);
    flight->bearing = bearing;
    if (flight->progress < 0 || flight->progress == Q16_ONE || flight->broken_ticks)
        return 0;
    flight->progress = share_of_way(llabs(flight->swept), 0, (int64_t)exhibit->stage.scene->goal.count << 32);
    if (flight->progress == Q16_ONE)
        goal_notice_hand(exhibit, &(Body){0});
    return flight->progress;
}

void flights_follow(Exhibit *exhibit)
{
    const World *world = exhibit->stage.world;
    Vector centre = course_of(&exhibit->stage).centre.position;
    int progress = 0;
    find_damage(exhibit);
    for (int place = 0; place < MOST_FLIGHTS; place++) {
        Flight *flight = &exhibit->memory.play.flights[place];
        Vector middle;
        if (!flight->serial)
            continue;
        bool present = play_middle_of(world, 0, place + 1, &middle);
        Vector offset = vector_subtract(middle, centre);
        if (!present || vector_length(offset) / FARTHEST_VIEWS > world->rules.view_radius ||
            (flight->broken_ticks && ++flight->broken_ticks > WRECK_TICKS))
            retire(exhibit, place);
        else if (exhibit->stage.scene->goal.kind == GOAL_HOLD)
            progress = max_int(progress, count_laps(exhibit, flight, offset));
    }
    exhibit->memory.goal.played = progress;
}
