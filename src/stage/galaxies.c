#include "stage/galaxies.h"

#include "sim/heaviest.h"

/* Besides the cores, so many other bodies pull the stars. The stars' grid wraps at 16 views from anywhere, so what is
 * farther than FARTHEST_VIEWS from home would seem to be near. */
enum { MOST_OTHER_SOURCES = 4, MOST_SOURCES = MOST_FLOCKS + MOST_OTHER_SOURCES, FARTHEST_VIEWS = 10 };
enum { LARGEST_SIZE = 4 << STAR_VIEW_BITS, FASTEST = 1 << STAR_VIEW_BITS, PULL_WORK = 28 };

/* In hundredths: the most of the stars that thrown galaxies get beside the scene's own, and a companion's size. */
enum { THROWN_SHARE = 36, COMPANION_SIZE = 60, COMPANION_MASS = 25 };

_Static_assert((int)SCENE_MOST_GALAXIES + MOST_THROWN_GALAXIES <= MOST_FLOCKS, "every galaxy has a flock");

static Scaled grid_scale(const World *world)
{
    return scaled_ratio(1 << STAR_VIEW_BITS, world->rules.view_radius);
}

int64_t galaxies_length(const World *world, int64_t length)
{
    return scaled_apply(grid_scale(world), length);
}

static Spiral spiral_from(const World *world, const SceneGalaxy *galaxy, int percent)
{
    Scaled size = scaled_multiply(scaled_divide(galaxy->size, world->rules.units.metres), grid_scale(world));
    return (Spiral){.size = (int32_t)(clamp_int64(scaled_to_int(size), 100, LARGEST_SIZE) * percent / 100),
                    .tilt = angle_from_thousandths(galaxy->tilt),
                    .turn = angle_from_thousandths(galaxy->tilt_axis),
                    .arms = galaxy->arms,
                    .bulge = galaxy->bulge,
                    .clockwise = galaxy->spin == DIRECTION_CLOCKWISE,
                    .seed = (uint32_t)galaxy->seed};
}

static bool is_companion(const Stage *stage, BodyTag tag)
{
    return tag.thing > 0 && stage->scene->thing_count == 0;
}

const SceneGalaxy *galaxies_section_of(const Stage *stage, BodyTag tag)
{
    const SceneBody *section = is_companion(stage, tag) ? stage->galaxies.first : stage_section_of(stage, tag);
    return section && section->galaxy.present ? &section->galaxy : NULL;
}

static bool find_spiral(const Stage *stage, BodyTag tag, Spiral *spiral)
{
    const SceneGalaxy *galaxy = galaxies_section_of(stage, tag);
    if (!galaxy)
        return false;
    *spiral = spiral_from(stage->world, galaxy, is_companion(stage, tag) ? COMPANION_SIZE : 100);
    /* Two that keep the default seed would be twins. */
    spiral->seed += (uint32_t)(tag.origin * 16 + tag.thing) << 20;
    return true;
}

bool galaxies_companion(const Stage *stage, Body *companion)
{
    if (!stage->galaxies.first)
        return false;
    Body first = scene_world_body(stage->world, stage->scene, (int)(stage->galaxies.first - stage->scene->bodies));
    *companion = (Body){.mass = scaled_multiply(first.mass, scaled_ratio(COMPANION_MASS, 100)),
                        .radius = first.radius / 100 * COMPANION_SIZE,
                        .flags = BODY_GALAXY,
                        .tag = {.look = first.tag.look, .ink = first.tag.ink}};
    return true;
}

/* Stars are shared out by size, which lets a small galaxy keep enough to show its shape. 0 for any other body. */
static int64_t claim_of(const Stage *stage, BodyTag tag)
{
    Spiral spiral;
    return find_spiral(stage, tag, &spiral) ? spiral.size : 0;
}

/* The scene's own galaxies come first, and then the flocks for thrown ones. Gives the number of flocks. */
static int share_stars(Stage *stage, int *stars)
{
    const Scene *scene = stage->scene;
    Galaxies *galaxies = &stage->galaxies;
    int64_t claims[MOST_FLOCKS], own = 0, thrown = 0, all = (int64_t)STARS_FOR_POWER * stage->power;
    int count = 0;
    for (int origin = 1; origin <= scene->body_count && count < SCENE_MOST_GALAXIES; origin++) {
        claims[count] = claim_of(stage, (BodyTag){.origin = (int16_t)origin});
        galaxies->origins[count] = (int16_t)origin;
        own += claims[count];
        count += claims[count] > 0;
    }
    galaxies->own_count = count;
    for (int thing = 1; thing <= max_int(scene->thing_count, 1); thing++)
        thrown = clamp_int64(claim_of(stage, (BodyTag){.thing = (int16_t)thing}), thrown, INT64_MAX);
    int places = thrown ? min_int(scene->most_thrown, MOST_THROWN_GALAXIES) : 0;
    int64_t for_thrown =
        !own ? all : clamp_int64(all * places * thrown / (own + places * thrown), 0, all * THROWN_SHARE / 100);
    for (int flock = 0; flock < count + places; flock++)
        stars[flock] = (int)(flock < count ? (all - for_thrown) * claims[flock] / own : for_thrown / places);
    return count + places;
}

static bool is_in_range(const World *world, const Body *body, Vector home)
{
    Vector offset = vector_subtract(body->position, home);
    uint64_t reach = (uint64_t)multiply_shift(world->rules.view_radius, FARTHEST_VIEWS, 0);
    return magnitude64(offset.x) < reach && magnitude64(offset.y) < reach && magnitude64(body->depth) < reach;
}

static StarSource source_of(const World *world, const Body *body)
{
    Scaled scale = grid_scale(world), volume = scaled_multiply(scale, scaled_multiply(scale, scale));
    uint32_t place[] = {(uint32_t)scaled_apply(scale, body->position.x),
                        (uint32_t)scaled_apply(scale, body->position.y), (uint32_t)scaled_apply(scale, body->depth)};
    Scaled mass = scaled_shift(scaled_multiply(body->mass, volume), 2 * STAR_STEP_BITS - 3 * STAR_COARSE_BITS);
    return star_source_make(place, mass, scaled_apply(scale, world->rules.softening));
}

static void advance(Stage *stage, Vector home)
{
    const World *world = stage->world;
    StarSource sources[MOST_SOURCES];
    int count = 0, most = stage->galaxies.most_sources;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count && count < most; body++)
        if (body->flags & BODY_GALAXY && is_in_range(world, body, home))
            sources[count++] = source_of(world, body);
    const Body *heaviest[MOST_SOURCES];
    most = min_int(most, count + MOST_OTHER_SOURCES);
    for (int index = 0, found = heaviest_bodies(world, heaviest, most); index < found && count < most; index++) {
        if (heaviest[index]->flags & BODY_GALAXY || !is_in_range(world, heaviest[index], home))
            continue;
        sources[count] = source_of(world, heaviest[index]);
        count += sources[count].mantissa != 0;
    }
    starfield_advance(stage->galaxies.field, sources, count);
    stage->galaxies.source_count = count;
}

static void give_stars(const Stage *stage, int flock, const Body *core, bool sudden)
{
    const World *world = stage->world;
    Life life = {.core = core->id, .galaxy.core = source_of(world, core), .sudden = sudden};
    if (!find_spiral(stage, core->tag, &life.galaxy.spiral))
        return;
    Scaled scale = scaled_shift(grid_scale(world), STAR_STEP_BITS - world->rules.velocity_shift);
    const int64_t velocity[] = {core->velocity.x, core->velocity.y, core->depth_velocity};
    for (int axis = 0; axis < STAR_AXES; axis++)
        life.galaxy.velocity[axis] = (uint32_t)clamp_int64(scaled_apply(scale, velocity[axis]), -FASTEST, FASTEST);
    starfield_begin_life(stage->galaxies.field, flock, &life);
}

static int flock_of(const Galaxies *galaxies, BodyId core)
{
    for (int flock = 0; flock < galaxies->flock_count; flock++)
        if (starfield_flock(galaxies->field, flock).core == core)
            return flock;
    return -1;
}

/* A thrown one gets the flock that has been empty longest, or else that of the oldest orphans. -1 for none. */
static int flock_for(const Galaxies *galaxies, const Body *core)
{
    for (int flock = 0; flock < galaxies->own_count; flock++)
        if (galaxies->origins[flock] == core->tag.origin)
            return flock;
    int best = -1;
    FlockState found = {0};
    for (int flock = galaxies->own_count; flock < galaxies->flock_count; flock++) {
        FlockState state = starfield_flock(galaxies->field, flock);
        if (!state.core &&
            (best < 0 || (state.has_stars == found.has_stars ? state.since < found.since : found.has_stars))) {
            best = flock;
            found = state;
        }
    }
    return best;
}

/* A core that a hand is moving would leave its stars behind, so it gets new ones when it is let go. */
static bool holds_stars(const Stage *stage, const Body *body, Vector home)
{
    return body && body->flags & BODY_GALAXY && body->id != stage->pose.id && is_in_range(stage->world, body, home);
}

static void match_flocks(const Stage *stage, Vector home, bool sudden)
{
    const Galaxies *galaxies = &stage->galaxies;
    for (int flock = 0; flock < galaxies->flock_count; flock++) {
        BodyId core = starfield_flock(galaxies->field, flock).core;
        if (core && !holds_stars(stage, stage_body(stage, core), home))
            starfield_begin_life(galaxies->field, flock, &(Life){0});
    }
    for (const Body *body = stage->world->bodies; body < stage->world->bodies + stage->world->body_count; body++) {
        int flock = holds_stars(stage, body, home) && flock_of(galaxies, body->id) < 0 ? flock_for(galaxies, body) : -1;
        if (flock >= 0)
            give_stars(stage, flock, body, sudden);
    }
}

void galaxies_stop(Stage *stage)
{
    starfield_destroy(stage->galaxies.field);
    stage->galaxies = (Galaxies){0};
}

void galaxies_start(Stage *stage)
{
    Galaxies *galaxies = &stage->galaxies;
    galaxies_stop(stage);
    galaxies->first = scene_first_galaxy(stage->scene);
    int stars[MOST_FLOCKS];
    galaxies->flock_count = share_stars(stage, stars);
    galaxies->most_sources = galaxies->flock_count + MOST_OTHER_SOURCES;
    if (galaxies->flock_count > 0)
        galaxies->field = starfield_create(stars, galaxies->flock_count, galaxies->most_sources, stage->world->ticks);
    if (!galaxies->field) {
        galaxies->flock_count = 0;
        return;
    }
    match_flocks(stage, stage_drift(stage).position, true);
    starfield_settle(galaxies->field, stage->crew);
}

static void notice_merges(const Galaxies *galaxies, const TickReport *report)
{
    for (const Impact *impact = report->impacts; impact < report->impacts + report->impact_count; impact++) {
        int flock = impact->kind == IMPACT_MERGE ? flock_of(galaxies, impact->other) : -1;
        if (flock >= 0)
            starfield_orphan(galaxies->field, flock);
    }
}

void galaxies_follow(Stage *stage, const TickReport *report)
{
    Starfield *field = stage->galaxies.field;
    if (!field)
        return;
    if (report)
        notice_merges(&stage->galaxies, report);
    if (stage->world->ticks < starfield_tick(field))
        starfield_retreat(field, stage->world->ticks);
    if (stage->world->ticks > starfield_tick(field)) {
        Vector home = stage_drift(stage).position;
        while (stage->world->ticks > starfield_tick(field))
            advance(stage, home);
        match_flocks(stage, home, false);
    }
    stage->galaxies.lags = !starfield_settle(field, stage->crew);
}

bool galaxies_catch_up(Stage *stage)
{
    bool lagged = stage->galaxies.lags;
    if (lagged)
        galaxies_follow(stage, NULL);
    return lagged;
}

int64_t galaxies_work(const Stage *stage)
{
    return (int64_t)stage->galaxies.source_count * (STARS_FOR_POWER / STAR_STEP_TICKS * PULL_WORK);
}

int galaxies_troops_shown(const Stage *stage, BodyId core)
{
    int flock = core ? flock_of(&stage->galaxies, core) : -1, shown = 0;
    Troop troop;
    for (int index = 0; flock >= 0 && index < FLOCK_TROOPS; index++)
        shown += starfield_troop(stage->galaxies.field, flock, index, &troop) && troop.life->core == core;
    return shown;
}

int64_t galaxies_age(const Stage *stage, BodyId core)
{
    int flock = flock_of(&stage->galaxies, core);
    return flock < 0 ? -1 : stage->world->ticks - starfield_flock(stage->galaxies.field, flock).since;
}
