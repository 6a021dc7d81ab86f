#include "content/world_csv.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "content/world_units.h"
#include "sim/fine_float.h"
#include "sim/sort.h"

enum { NAME_SIZE = 2 * SCENE_NAME_SIZE + 16 };

void world_csv_header(FILE *stream)
{
    fputs("t,name,x,y,vx,vy,mass,radius,z,vz\n", stream);
}

double world_csv_seconds(const World *world, const Scene *scene)
{
    double ticks = (double)world->ticks + ldexp((double)world->phase, -DEEPEST_LEVEL);
    return ticks * exact_units_of(&world->rules, scene).seconds_per_tick;
}

/* Grows `marks` until the name does not contain it. */
static void outgrow(char marks[SCENE_NAME_SIZE + 1], const char *name)
{
    for (size_t length = strlen(marks); strstr(name, marks); length++)
        marks[length] = '#';
}

/* What stands before a serial number: a run of '#' that is longer than any in the scene's own names. */
static void find_marks(char marks[SCENE_NAME_SIZE + 1], const Scene *scene)
{
    for (int index = 0; index < scene->body_count; index++)
        outgrow(marks, scene->bodies[index].name);
    for (int index = 0; index < scene->swarm_count; index++)
        outgrow(marks, scene->swarms[index].name);
}

static void find_name(char name[NAME_SIZE], const Scene *scene, const char *marks, BodyTag tag)
{
    const char *swarm = tag.swarm > 0 && tag.swarm <= scene->swarm_count ? scene->swarms[tag.swarm - 1].name : NULL;
    if (tag.origin > 0 && tag.origin <= scene->body_count)
        snprintf(name, NAME_SIZE, "%s", scene->bodies[tag.origin - 1].name);
    else if (swarm)
        snprintf(name, NAME_SIZE, "%s%s%" PRIu32 "%s", swarm, marks, tag.serial, strcmp(swarm, "thrown") ? "" : "s");
    else
        snprintf(name, NAME_SIZE, "thrown%s%" PRIu32, marks, tag.serial);
}

static void write_name(FILE *stream, const char *name)
{
    if (!strpbrk(name, ",\"")) {
        fputs(name, stream);
        return;
    }
    fputc('"', stream);
    for (const char *letter = name; *letter; letter++) {
        if (*letter == '"')
            fputc('"', stream);
        fputc(*letter, stream);
    }
    fputc('"', stream);
}

void world_csv_rows(FILE *stream, const World *world, const Scene *scene, double seconds)
{
    SortItem order[MOST_BODIES], spare[MOST_BODIES];
    for (int index = 0; index < world->body_count; index++)
        order[index] = (SortItem){world->bodies[index].id, index};
    sort_items(order, spare, world->body_count);

    char marks[SCENE_NAME_SIZE + 1] = "#";
    find_marks(marks, scene);
    ExactUnits units = exact_units_of(&world->rules, scene);
    double length = units.metres, speed = units.metres_per_second;
    for (const SortItem *item = order; item < order + world->body_count; item++) {
        const Body *body = &world->bodies[item->index];
        FineBody fine = fine_read(world, item->index);
        char name[NAME_SIZE];
        find_name(name, scene, marks, body->tag);
        fprintf(stream, "%.17g,", seconds);
        write_name(stream, name);
        fprintf(stream, ",%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g\n", fine.position[0] * length,
                fine.position[1] * length, fine.velocity[0] * speed, fine.velocity[1] * speed,
                fine.mass * units.kilograms, (double)body->radius * length, fine.position[2] * length,
                fine.velocity[2] * speed);
    }
}
