/* [cannon]: a mountain on a body, from whose top all throws are fired. */
#include "content/scene/sections.h"

static const Key keys[] = {
    {KEY("on", key_reference, SceneCannon, on), .refers_to = "body"},
    {KEY("height", key_scaled, SceneCannon, height), RANGE(LENGTH, 1e-12, MOST_SIZE)},
    {KEY("angle", key_integer, SceneCannon, degrees), RANGE(ANGLE, -3600, 3600)},
    {0},
};

static void begin(void *item)
{
    *(SceneCannon *)item = (SceneCannon){.on = SCENE_NOBODY, .degrees = 90};
}

static void finish(Section *section)
{
    if (!section->given.faulty && (!section_line(section, "on") || !section_line(section, "height")))
        section_fault(section, "", "a cannon needs the body that it stands 'on', and its 'height' above the ground");
}

static void abridge(const Scene *scene, void *item)
{
    if (scene->cannon.on == SCENE_NOBODY || !scene->cannon.height.mantissa)
        begin(item);
}

const SectionType section_cannon = {.kind = "cannon",
                                    .keys = keys,
                                    .item_size = sizeof(SceneCannon),
                                    .offset = offsetof(Scene, cannon),
                                    .begin = begin,
                                    .finish = finish,
                                    .abridge = abridge};
