/* A world's bytes: its head, its grains, each body with its fine state, and its structures. The bodies come late
 * because their number changes, and an edit should change few bytes of the packed form. */
#include "sim/world.h"

#include <string.h>

#include "base/hash.h"
#include "base/integer.h"
#include "sim/dust.h"
#include "sim/structure/storage.h"

enum { HEAD_SIZE = offsetof(World, bodies), MOST_EXPONENT = 1 << 14 };

_Static_assert(sizeof(Body) == 88 && HEAD_SIZE == 560, "the packed form is the same on every machine");

static size_t fine_size(const WorldRules *rules)
{
    return rules->engine == ENGINE_FLOAT ? sizeof(FineState) : 0;
}

static size_t packed_size(const WorldRules *rules, int body_count, int grain_count)
{
    return HEAD_SIZE + (size_t)grain_count * sizeof(Grain) + (size_t)body_count * (sizeof(Body) + fine_size(rules));
}

size_t world_packed_size(const World *world)
{
    return packed_size(&world->rules, world->body_count, world->grain_count) + structure_packed_size(&world->structure);
}

void world_copy(World *to, const World *from)
{
    size_t count = (size_t)from->body_count;
    memmove(to, from, HEAD_SIZE + count * sizeof(Body));
    memmove(to->fine, from->fine, count * fine_size(&from->rules));
    structure_copy(&to->structure, &from->structure);
    memmove(to->grains, from->grains, (size_t)from->grain_count * sizeof(Grain));
}

uint64_t world_hash(const World *world)
{
    size_t count = (size_t)world->body_count;
    uint64_t hash = hash_bytes(HASH_START, world, HEAD_SIZE + count * sizeof(Body));
    hash = hash_bytes(hash, world->fine, count * fine_size(&world->rules));
    hash = structure_hash(hash, &world->structure);
    return hash_bytes(hash, world->grains, (size_t)world->grain_count * sizeof(Grain));
}

static uint8_t *put(uint8_t *to, const void *from, size_t size)
{
    memcpy(to, from, size);
    return to + size;
}

static const uint8_t *take(void *to, const uint8_t *from, size_t size)
{
    memcpy(to, from, size);
    return from + size;
}

void world_pack(const World *world, void *buffer)
{
    structure_pack(&world->structure,
                   (uint8_t *)buffer + packed_size(&world->rules, world->body_count, world->grain_count));
    uint8_t *next = put(buffer, world, HEAD_SIZE);
    next = put(next, world->grains, (size_t)world->grain_count * sizeof(Grain));
    if (fine_size(&world->rules) == 0) {
        put(next, world->bodies, (size_t)world->body_count * sizeof(Body));
        return;
    }
    for (int index = 0; index < world->body_count; index++)
        next = put(put(next, &world->bodies[index], sizeof(Body)), &world->fine[index], sizeof(FineState));
}

static bool is_between(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static bool scaled_is_valid(Scaled value)
{
    return is_between(value.exponent, -MOST_EXPONENT, MOST_EXPONENT) &&
           (value.mantissa == 0 || bit_length64(magnitude64(value.mantissa)) == 31);
}

static bool rules_are_valid(const WorldRules *rules)
{
    const WorldUnits *units = &rules->units;
    return scaled_is_valid(units->metres) && scaled_is_valid(units->metres_per_second) &&
           scaled_is_valid(units->kilograms) && scaled_is_valid(units->seconds_per_tick) &&
           is_between(rules->view_radius, 0, WORLD_LIMIT) && is_between(rules->softening, 0, WORLD_LIMIT) &&
           is_between(rules->walls.x, 0, WORLD_LIMIT) && is_between(rules->walls.y, 0, WORLD_LIMIT) &&
           is_between(rules->field.x, -WORLD_LIMIT, WORLD_LIMIT) &&
           is_between(rules->field.y, -WORLD_LIMIT, WORLD_LIMIT) && is_between(rules->core, 0, MOST_CORE) &&
           is_between(rules->velocity_shift, -MOST_EXPONENT, MOST_EXPONENT) &&
           is_between(rules->engine, 0, ENGINE_COUNT - 1) && is_between(rules->method, 0, METHOD_CROWD) &&
           is_between(rules->contact, 0, CONTACT_NONE) && is_between(rules->restitution, 0, Q16_ONE) &&
           is_between(rules->crowd_level, 0, DEEPEST_LEVEL) && is_between(rules->dust_level, 0, DEEPEST_DUST_LEVEL);
}

/* The buffer need not be aligned, and a whole World is too large for the stack. */
#define PEEK(variable, bytes, member) take(&(variable), (bytes) + offsetof(World, member), sizeof(variable))

static bool clock_is_valid(const uint8_t *bytes)
{
    int64_t ticks;
    uint64_t phase;
    int32_t level;
    PEEK(ticks, bytes, ticks);
    PEEK(phase, bytes, phase);
    PEEK(level, bytes, level);
    return is_between(ticks, 0, WORLD_LIMIT) && phase >> DEEPEST_LEVEL == 0 && is_between(level, 0, DEEPEST_LEVEL);
}

static bool dust_is_valid(const uint8_t *bytes, int grain_count)
{
    int32_t cloud_count;
    Cloud clouds[MOST_CLOUDS];
    PEEK(cloud_count, bytes, cloud_count);
    PEEK(clouds, bytes, clouds);
    bool valid = is_between(cloud_count, 0, MOST_CLOUDS);
    for (int index = 0; valid && index < cloud_count; index++)
        valid = is_between(clouds[index].first, 0, grain_count) &&
                is_between(clouds[index].count, 0, grain_count - clouds[index].first);
    const uint8_t *next = bytes + HEAD_SIZE;
    for (int index = 0; valid && index < grain_count; index++) {
        Grain grain;
        next = take(&grain, next, sizeof grain);
        valid = grain_is_valid(&grain);
    }
    return valid;
}

/* Places and velocities need no check, because a tick brings any into range. */
static bool is_valid(const uint8_t *bytes, size_t size)
{
    if (size < HEAD_SIZE)
        return false;
    WorldRules rules;
    int32_t body_count, grain_count;
    PEEK(rules, bytes, rules);
    PEEK(body_count, bytes, body_count);
    PEEK(grain_count, bytes, grain_count);
    bool valid = rules_are_valid(&rules) && clock_is_valid(bytes) && is_between(body_count, 0, MOST_BODIES) &&
                 is_between(grain_count, 0, MOST_GRAINS) && size >= packed_size(&rules, body_count, grain_count) &&
                 dust_is_valid(bytes, grain_count);
    size_t used = valid ? packed_size(&rules, body_count, grain_count) : 0;
    valid = valid && structure_bytes_are_valid(bytes + used, size - used);
    for (int index = 0; valid && index < body_count; index++) {
        Scaled mass;
        take(&mass, bytes + packed_size(&rules, index, grain_count) + offsetof(Body, mass), sizeof mass);
        valid = scaled_is_valid(mass);
    }
    return valid;
}

void world_restore(World *world, const void *buffer)
{
    const uint8_t *next = take(world, buffer, HEAD_SIZE);
    structure_restore(&world->structure,
                      (const uint8_t *)buffer + packed_size(&world->rules, world->body_count, world->grain_count));
    next = take(world->grains, next, (size_t)world->grain_count * sizeof(Grain));
    if (fine_size(&world->rules) == 0) {
        take(world->bodies, next, (size_t)world->body_count * sizeof(Body));
        return;
    }
    for (int index = 0; index < world->body_count; index++)
        next = take(&world->fine[index], take(&world->bodies[index], next, sizeof(Body)), sizeof(FineState));
}

bool world_unpack(World *world, const void *buffer, size_t size)
{
    if (!is_valid(buffer, size))
        return false;
    world_restore(world, buffer);
    return true;
}
