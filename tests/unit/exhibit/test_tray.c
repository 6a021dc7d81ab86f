/* What the tray offers, and what it is called. */
#include "unit/testing.h"

#include <ctype.h>
#include <string.h>

#include "content/scene/known_bodies.h"
#include "unit/exhibit/visit.h"

static double kilograms_of(const Visit *visit, const Body *body)
{
    Scaled mass = scaled_multiply(body->mass, visit->exhibit->stage.world->rules.units.kilograms);
    return ldexp(mass.mantissa, mass.exponent);
}

static const char *name_of_thing(const Visit *visit, int index)
{
    const Tray *tray = &visit->exhibit->game.tray;
    const SceneBody *section = stage_section_of(&visit->exhibit->stage, tray->planets[index].tag);
    return section ? scene_body_label(section, "en") : tray_name_of(tray, tray->planets[index].tag);
}

static void expect_names(const char *scene, const char *expected)
{
    Visit *visit = visit_begin(scene, "");
    const Tray *tray = &visit->exhibit->game.tray;
    char names[256], *end = names;
    for (int index = 0; index < tray->count; index++)
        end += sprintf(end, index == tray->chosen ? "[%s] " : "%s ", name_of_thing(visit, index));
    assert_string_equal(names, expected);
    visit_end(visit);
}

TEST(a_tray_suits_its_scene)
{
    expect_names("first-orbit", "Moon Mars Earth [Neptune] Saturn Jupiter Star ");
    expect_names("earth-moon", "Comet Ceres Pluto [Moon] Mars ");
    expect_names("[body Earth]\n", "[Planet] Ceres Pluto Moon Mars ");
    expect_names("[body Ball]\nmass = 1 kg\n", "Rock Planet [Planet] Planet Giant Giant Star ");
    expect_names("[scene]\nthrow_mass = 2 earth\n[body Sun]\n", "Rock Planet [Planet] Planet Giant Giant Star ");
    expect_names("[scene]\nplanet = ice\n[throw Io]\n[throw Europa]\n[throw Teapot]\nmass = 1 kg\n",
                 "Io [Europa] Teapot ");
}

TEST(in_every_shipped_tray_a_real_name_has_its_real_mass)
{
    Visit *visit = visit_begin("first-orbit", "");
    int checked = 0;
    for (int scene = 0; scene < visit->library.scene_count; scene++) {
        exhibit_start_scene(visit->exhibit, scene);
        const Tray *tray = &visit->exhibit->game.tray;
        for (int index = 0; index < tray->count; index++) {
            const KnownBody *known = known_body(name_of_thing(visit, index));
            checked += known != NULL;
            if (known)
                assert_near(kilograms_of(visit, &tray->planets[index]) / known->mass, 1, 1e-4);
        }
    }
    assert_true(checked > 20);
    visit_end(visit);
}

TEST(a_scenes_own_thing_is_thrown_as_it_is_listed)
{
    Visit *visit = visit_begin("[scene]\nview = 2 AU\n[body Sun]\n[throw Jupiter]\n[throw Teapot]\nmass = 2 kg\n", "");
    visit_press(visit, CONTROL_CHOICE, 1);
    visit_tap(visit, visit_beside_middle(visit, 300, 0));
    assert_near(kilograms_of(visit, visit_newest(visit)), 2, 1e-6);
    assert_string_equal(stage_section_of(&visit->exhibit->stage, visit_newest(visit)->tag)->name, "Teapot");
    assert_true(visit_newest(visit)->radius > 0);
    assert_int_equal(visit->exhibit->layout.deck.count, 2);
    visit_end(visit);
}

TEST(a_planet_loses_its_real_name_with_its_real_mass)
{
    Visit *visit = visit_begin("first-orbit", "");
    const Tray *tray = &visit->exhibit->game.tray;
    BodyTag tag = tray->planets[tray->chosen].tag;
    tag.role |= ROLE_REWEIGHED;
    assert_string_equal(tray_name_of(tray, tag), "Planet");
    visit_end(visit);
}

/* Proper names, and the letters of other stars' planets. */
static bool is_same_everywhere(const char *name)
{
    static const char *const names[] = {"Encke", "Khufu", "ISS", "GPS", "Meteosat", "TRAPPIST-1", "Sagittarius A*"};
    for (int index = 0; index < COUNT_OF(names); index++)
        if (!strcasecmp(names[index], name))
            return true;
    return strlen(name) == 1;
}

TEST(no_shipped_body_shows_an_inner_name)
{
    Visit *visit = visit_begin("first-orbit", "");
    for (int index = 0; index < visit->library.scene_count; index++) {
        const Scene *scene = &visit->library.scenes[index].scene;
        for (const SceneBody *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
            char key[SCENE_NAME_SIZE + 8];
            snprintf(key, sizeof key, "body_%s", scene_body_label(body, "en"));
            key[5] = (char)tolower(key[5]);
            bool translated = (body->label && body->label->next) || caption(&visit->library.captions, "de", key) != key;
            if (!translated && !is_same_everywhere(key + 5))
                fail_msg("%s shows '%s'", scene->name, key + 5);
        }
    }
    visit_end(visit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tray_suits_its_scene),
        cmocka_unit_test(in_every_shipped_tray_a_real_name_has_its_real_mass),
        cmocka_unit_test(a_scenes_own_thing_is_thrown_as_it_is_listed),
        cmocka_unit_test(a_planet_loses_its_real_name_with_its_real_mass),
        cmocka_unit_test(no_shipped_body_shows_an_inner_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
