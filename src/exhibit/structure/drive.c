#include "exhibit/structure/drive.h"

#include "exhibit/fingers.h"
#include "exhibit/goal.h"
#include "exhibit/goal/course.h"
#include "exhibit/structure/planks.h"
#include "sim/structure/edit.h"

enum { STUCK_TICKS = 3 * TICKS_PER_SECOND };
enum { REST_TICKS = 2 * TICKS_PER_SECOND, UPSET_TICKS = TICKS_PER_SECOND, EVERY_WORLD = (1 << DRIVE_WORLDS) - 1 };

/* The tour's hand waits for the fall, and then swipes across the gap. */
enum { TOUR_WAIT_TICKS = 45, HAND_APPEARS = 70, HAND_PRESSES = 95, HAND_LIFTS = 140 };

const SceneLook drive_world_looks[DRIVE_WORLDS] = {LOOK_EARTH, LOOK_MARS, LOOK_MOON};

static int64_t field_of(const World *world, DriveWorld chosen)
{
    static const int millimetres[DRIVE_WORLDS] = {9810, 3710, 1620};
    const WorldUnits *units = &world->rules.units;
    Scaled gain = scaled_multiply(scaled_ratio(-millimetres[chosen], 1000), units->seconds_per_tick);
    return clamp_int64(scaled_to_int(scaled_divide(gain, units->metres_per_second)), -WORLD_LIMIT, 0);
}

DriveWorld drive_world_of(const World *world)
{
    int64_t mars = field_of(world, WORLD_MARS), field = world->rules.field.y;
    return field < mars + mars / 2 ? WORLD_EARTH : field > mars - mars / 4 ? WORLD_MOON : WORLD_MARS;
}

void drive_frame_camera(Camera *camera, const World *world, Rect box, int floor)
{
    int width = min_int(box.width, box.height * 5 / 2);
    int level = min_int(box.y + box.height - min_int(box.height / 4, width / 5), floor - width / 40);
    camera_frame(camera, world, (Rect){box.x + (box.width - width) / 2, level - width / 2, width, width});
}

/* The rover is all that hangs together with a driven wheel. */
static void flag_rover(Structure *structure)
{
    EACH (const Motor, motor, structure, motors, PART_MOTOR) {
        Wheel *wheel = &structure->wheels[motor->wheel];
        wheel->part.flags |= PART_OF_ROVER;
        if (wheel->mount.kind == MOUNT_BAR)
            structure->joints[structure->bars[wheel->mount.index].joints[0]].part.flags |= PART_OF_ROVER;
    }
    for (bool grew = true; grew;) {
        grew = false;
        EACH (Bar, bar, structure, bars, PART_BAR) {
            Part *from = &structure->joints[bar->joints[0]].part, *to = &structure->joints[bar->joints[1]].part;
            if (bar->part.flags & PART_OF_ROVER || !((from->flags | to->flags) & PART_OF_ROVER))
                continue;
            bar->part.flags |= PART_OF_ROVER, from->flags |= PART_OF_ROVER, to->flags |= PART_OF_ROVER;
            grew = true;
        }
    }
    EACH (Wheel, wheel, structure, wheels, PART_WHEEL)
        if (wheel->mount.kind == MOUNT_BAR)
            wheel->part.flags |= structure->bars[wheel->mount.index].part.flags & PART_OF_ROVER;
}

void drive_start(Exhibit *exhibit)
{
    flag_rover(&exhibit->stage.world->structure);
    world_copy(exhibit->pattern, exhibit->stage.world);
    planks_find_banks(exhibit->pattern, exhibit->memory.play.drive.banks);
}

void drive_press_pedal(Exhibit *exhibit, uint32_t finger)
{
    touch_filter_be_patient(&exhibit->filter, finger);
    exhibit->paused = false;
    exhibit->rewind_ticks = 0;
}

void drive_choose_world(Exhibit *exhibit, DriveWorld chosen)
{
    exhibit->stage.world->rules.field.y = field_of(exhibit->stage.world, chosen);
    exhibit->rewind_ticks = 0;
}

static int wanted_throttle(const Exhibit *exhibit)
{
    const DriveState *state = &exhibit->memory.play.drive;
    if (state->rest_ticks > 0)
        return 0;
    if (exhibit->tour.running)
        return exhibit->tour.ticks > TOUR_WAIT_TICKS && !state->gap_is_open;
    const bool *keys = exhibit->pilot.keys;
    return (fingers_on_control(exhibit, CONTROL_PEDAL, 1) || keys[INPUT_KEY_RIGHT]) -
           (fingers_on_control(exhibit, CONTROL_PEDAL, 0) || keys[INPUT_KEY_LEFT]);
}

void drive_steer(Exhibit *exhibit)
{
    int throttle = wanted_throttle(exhibit);
    EACH (Motor, motor, &exhibit->stage.world->structure, motors, PART_MOTOR)
        motor->throttle = throttle * Q16_ONE;
    if (throttle != 0)
        goal_notice_hand(exhibit, &(Body){0});
}

static void bring_back(Exhibit *exhibit)
{
    World *world = exhibit->stage.world;
    EACH (const Joint, first, &exhibit->pattern->structure, joints, PART_JOINT) {
        Joint *joint = first->part.flags & PART_OF_ROVER ? structure_joint(world, first->part.id) : NULL;
        if (joint)
            joint->motion = first->motion;
    }
    EACH (const Wheel, first, &exhibit->pattern->structure, wheels, PART_WHEEL) {
        Wheel *wheel = first->part.flags & PART_OF_ROVER ? structure_wheel(world, first->part.id) : NULL;
        if (wheel)
            wheel->motion = first->motion;
    }
    DriveState *state = &exhibit->memory.play.drive;
    state->rest_ticks = state->upset_ticks = 0;
    Vector middle;
    if (play_middle_of(world, PART_OF_ROVER, 0, &middle))
        play_mark(exhibit, middle, false);
}

/* Visitors meet the worlds from the easiest on, but the tour has time for only two, and shows the bridge break. */
static void go_on(Exhibit *exhibit)
{
    DriveState *state = &exhibit->memory.play.drive;
    int next = (int)drive_world_of(exhibit->stage.world);
    state->crossed = state->crossed == EVERY_WORLD ? 0 : state->crossed;
    while (state->crossed & 1u << next)
        next = (next + (exhibit->tour.running ? DRIVE_WORLDS - 1 : 1)) % DRIVE_WORLDS;
    drive_choose_world(exhibit, (DriveWorld)next);
    bring_back(exhibit);
}

/* The mean place of the driven wheels. */
static Vector wheels_of(const Structure *structure)
{
    Vector sum = {0, 0};
    Scaled share = scaled_ratio(1, structure->counts[PART_MOTOR]);
    EACH (const Motor, motor, structure, motors, PART_MOTOR)
        sum = vector_add(sum, vector_scale(structure->wheels[motor->wheel].motion.position, share));
    return sum;
}

/* It counts as upset when the wheels that were under its middle are level with it, or above. */
static bool is_upset(const Exhibit *exhibit, Vector wheels)
{
    Vector middle, first_middle;
    if (!play_middle_of(exhibit->stage.world, PART_OF_ROVER, 0, &middle) ||
        !play_middle_of(exhibit->pattern, PART_OF_ROVER, 0, &first_middle))
        return false;
    int64_t height = first_middle.y - wheels_of(&exhibit->pattern->structure).y;
    return height > exhibit->pattern->rules.view_radius / 256 && middle.y - wheels.y < height / 4;
}

static void judge(Exhibit *exhibit, Vector wheels)
{
    DriveState *state = &exhibit->memory.play.drive;
    Vector flag = course_of(&exhibit->stage).centre.position;
    int way = share_of_way(wheels.x, wheels_of(&exhibit->pattern->structure).x, flag.x);
    if (way < Q16_ONE / 2)
        state->crossing = (int32_t)drive_world_of(exhibit->stage.world);
    if (way == Q16_ONE && state->rest_ticks == 0) {
        state->crossed |= 1u << state->crossing;
        state->rest_ticks = 1;
        play_mark(exhibit, flag, true);
    }
    bool counts = !(state->crossed & 1u << state->crossing);
    exhibit->memory.goal.played = (__builtin_popcount(state->crossed) * Q16_ONE + (counts ? way : 0)) / DRIVE_WORLDS;
}

/* A small child will not think of backing up, so what is in the way goes: visitors' planks, or else the rover. */
static void free_if_stuck(Exhibit *exhibit, Vector wheels)
{
    DriveState *state = &exhibit->memory.play.drive;
    World *world = exhibit->stage.world;
    if (wanted_throttle(exhibit) == 0 ||
        vector_length(vector_subtract(wheels, state->stuck_at)) > world->rules.view_radius / 25) {
        state->stuck_at = wheels;
        state->stuck_ticks = 0;
    } else if (++state->stuck_ticks > STUCK_TICKS) {
        state->stuck_ticks = 0;
        if (!planks_clear(world))
            bring_back(exhibit);
    }
}

void drive_follow(Exhibit *exhibit)
{
    DriveState *state = &exhibit->memory.play.drive;
    const World *world = exhibit->stage.world;
    planks_follow(exhibit);
    Vector wheels = wheels_of(&world->structure);
    if (exhibit->stage.scene->goal.kind == GOAL_CROSS)
        judge(exhibit, wheels);
    free_if_stuck(exhibit, wheels);
    state->upset_ticks = is_upset(exhibit, wheels) ? state->upset_ticks + 1 : 0;
    if (state->rest_ticks > 0 && ++state->rest_ticks > (state->crossed == EVERY_WORLD ? CHEER_TICKS : REST_TICKS))
        go_on(exhibit);
    else if (state->rest_ticks == 0 && (state->upset_ticks > UPSET_TICKS || planks_is_lost(world, wheels)))
        bring_back(exhibit);
}

void drive_tour(Exhibit *exhibit)
{
    const DriveState *state = &exhibit->memory.play.drive;
    Tour *tour = &exhibit->tour;
    int moment = state->gap_ticks;
    if (moment < HAND_APPEARS) {
        tour->hand_presence = max_int(tour->hand_presence - Q16_ONE / 20, 0);
        return;
    }
    Point from = camera_project(&exhibit->camera, state->banks[0]),
          to = camera_project(&exhibit->camera, state->banks[1]);
    int part = clamp_int(moment - HAND_PRESSES, 0, HAND_LIFTS - HAND_PRESSES), whole = HAND_LIFTS - HAND_PRESSES;
    tour->hand = (Point){from.x + (to.x - from.x) * part / whole, from.y + (to.y - from.y) * part / whole};
    tour->hand_presence = min_int(tour->hand_presence + Q16_ONE / 20, Q16_ONE);
    Touch touch = {.kind = moment == HAND_LIFTS ? INPUT_UP : INPUT_MOVE, .id = GHOST_FINGER, .at = tour->hand};
    if (moment == HAND_PRESSES)
        fingers_begin_holding(exhibit, &touch);
    fingers_touch(exhibit, &touch);
}
