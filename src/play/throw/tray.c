#include "play/throw/tray.h"

#include "stage/galaxies.h"

/* A real mass is `digits` times ten to the `power`, in kilograms. */
typedef struct {
    const char *name;
    SceneLook look;
    SceneColour colour;
    int digits, power;
    int share;  /* its model's mass, in thousandths of the scene's */
    int radius; /* thousandths of the view */
} RealBody;

/* From light to heavy. The comet has about the mass of Halley's, and the star half the Sun's. */
static const RealBody real_bodies[] = {
    {"Comet", LOOK_COMET, COLOUR_CYAN, 22, 13, 1, 24},         {"Ceres", LOOK_ROCK, COLOUR_GREY, 9384, 17, 1, 27},
    {"Pluto", LOOK_ICE, COLOUR_CYAN, 1303, 19, 1, 31},         {"Moon", LOOK_MOON, COLOUR_GREY, 7346, 19, 1, 36},
    {"Mars", LOOK_MARS, COLOUR_CORAL, 64169, 19, 2, 46},       {"Earth", LOOK_EARTH, COLOUR_BLUE, 59722, 20, 4, 60},
    {"Neptune", LOOK_NEPTUNE, COLOUR_CYAN, 10241, 22, 10, 68}, {"Saturn", LOOK_SATURN, COLOUR_GOLD, 56832, 22, 20, 66},
    {"Jupiter", LOOK_JUPITER, COLOUR_GOLD, 18981, 23, 50, 90}, {"Star", LOOK_SUN, COLOUR_GOLD, 99420, 25, 500, 96},
};

/* Nothing may outweigh so many hundredths of the scene, or one throw would carry it all off. */
enum { MOST_SHARE = 55, FEWEST_REAL = 3, USUAL_RADIUS = 50 };

static Scaled real_mass(const RealBody *real, const Stage *stage)
{
    Scaled kilograms = scaled_from_int(real->digits);
    for (int power = 0; power < real->power; power++)
        kilograms = scaled_multiply(kilograms, scaled_from_int(10));
    return scaled_divide(kilograms, stage->world->rules.units.kilograms);
}

static bool is_within(Scaled mass, const Stage *stage, int part, int whole)
{
    return !stage->whole_mass.mantissa ||
           scaled_compare(mass, scaled_multiply(stage->whole_mass, scaled_ratio(part, whole))) <= 0;
}

/* A model looks like the real body, but is made light enough for the scene. */
static void place(Tray *tray, int index, const RealBody *real, const Stage *stage, bool model)
{
    Scaled mass = real_mass(real, stage);
    bool lightened = model && !is_within(mass, stage, real->share, 1000);
    tray->names[index] = lightened ? NULL : real->name;
    tray->planets[index] =
        (Body){.mass = lightened ? scaled_multiply(stage->whole_mass, scaled_ratio(real->share, 1000)) : mass,
               .radius = stage->world->rules.view_radius / 1000 * real->radius,
               .tag = {.look = (int16_t)real->look, .ink = (uint8_t)real->colour}};
}

static bool choose_look(Tray *tray, SceneLook look)
{
    for (tray->chosen = tray->count - 1; tray->chosen > 0; tray->chosen--)
        if (tray->planets[tray->chosen].tag.look == (int)look)
            break;
    return tray->planets[tray->chosen].tag.look == (int)look;
}

/* What the scene wants thrown first is too heavy for it, or no real body: a model takes the first place. */
static void place_stand_in(Tray *tray, const Stage *stage)
{
    const RealBody *real = real_bodies + COUNT_OF(real_bodies) - SCENE_MOST_THINGS;
    for (const RealBody *other = real; other < real_bodies + COUNT_OF(real_bodies); other++)
        real = other->look == stage->scene->planet ? other : real;
    place(tray, 0, real, stage, true);
    tray->names[0] = real->look == stage->scene->planet ? tray->names[0] : NULL;
    tray->planets[0].tag.look = (int16_t)stage->scene->planet;
}

/* The scene sets the size of its own planet, and the others keep their proportions. */
static void resize(Tray *tray, const Stage *stage)
{
    const Scene *scene = stage->scene;
    const WorldUnits *units = &stage->world->rules.units;
    Body own = tray->planets[tray->chosen];
    Scaled heavier = scaled_divide(scene->throw_mass, scaled_multiply(own.mass, units->kilograms));
    Scaled wider = scaled_divide(scene->throw_radius, scaled_multiply(scaled_from_int(own.radius), units->metres));
    for (int index = 0; index < tray->count; index++) {
        Body *planet = &tray->planets[index];
        if (heavier.mantissa) {
            planet->mass = scaled_multiply(planet->mass, heavier);
            tray->names[index] = NULL;
        }
        if (wider.mantissa)
            planet->radius = clamp_int64(scaled_apply(wider, planet->radius), 0, stage->world->rules.view_radius);
    }
}

/* The heaviest that suit the scene. Where too few do, or the scene sets the masses, there are models of the last. */
static void fill_with_real_bodies(Tray *tray, const Stage *stage)
{
    int end = COUNT_OF(real_bodies);
    while (end > 0 && !is_within(real_mass(&real_bodies[end - 1], stage), stage, MOST_SHARE, 100))
        end--;
    bool models = end < FEWEST_REAL || stage->scene->throw_mass.mantissa;
    end = models ? COUNT_OF(real_bodies) : end;
    tray->count = min_int(end, SCENE_MOST_THINGS);
    for (int index = 0; index < tray->count; index++)
        place(tray, index, &real_bodies[end - tray->count + index], stage, models);
    if (!choose_look(tray, stage->scene->planet))
        place_stand_in(tray, stage);
    resize(tray, stage);
}

static void fill_from_scene(Tray *tray, const Stage *stage)
{
    tray->count = stage->scene->thing_count;
    for (int index = 0; index < tray->count; index++) {
        Body *thing = &tray->planets[index];
        *thing = scene_world_thing(stage->world, stage->scene, index);
        if (thing->radius == 0 && !(thing->flags & BODY_GALAXY))
            thing->radius = stage->world->rules.view_radius / 1000 * USUAL_RADIUS;
    }
    choose_look(tray, stage->scene->planet);
}

static void fill_with_companion(Tray *tray, const Stage *stage)
{
    tray->count = galaxies_companion(stage, &tray->planets[0]);
    resize(tray, stage);
    tray->names[0] = "Galaxy";
}

void tray_fill(Tray *tray, const Stage *stage)
{
    *tray = (Tray){0};
    (stage->scene->thing_count ? fill_from_scene
     : stage->galaxies.first   ? fill_with_companion
                               : fill_with_real_bodies)(tray, stage);
    for (int index = 0; index < tray->count; index++)
        tray->planets[index].tag.thing = (int16_t)(index + 1);
}

const char *tray_name_of(const Tray *tray, BodyTag tag)
{
    static const char *const kinds[LOOK_COUNT] = {
        [LOOK_SUN] = "Star",      [LOOK_BLUE_STAR] = "Star", [LOOK_RED_STAR] = "Star",      [LOOK_MOON] = "Rock",
        [LOOK_JUPITER] = "Giant", [LOOK_SATURN] = "Giant",   [LOOK_COMET] = "Comet",        [LOOK_ROCK] = "Rock",
        [LOOK_BEAD] = "Bead",     [LOOK_ROCKET] = "Probe",   [LOOK_SATELLITE] = "Satellite"};
    if (tag.thing > 0 && tag.thing <= tray->count && tray->names[tag.thing - 1] &&
        (!(tag.role & ROLE_REWEIGHED) || tray->planets[tag.thing - 1].flags & BODY_GALAXY))
        return tray->names[tag.thing - 1];
    return tag.look >= 0 && tag.look < LOOK_COUNT && kinds[tag.look] ? kinds[tag.look] : "Planet";
}
