#include <stdlib.h>
#include <string.h>

#include "content/scene_world.h"
#include "sim/structure/structure_tick.h"
#include "store/check/lines.h"
#include "store/check/notes.h"

#define ADVICE                                                                                                         \
    "is too stiff or too strongly damped for its mass, so the exhibit softens it; use a lower stiffness, damping or "  \
    "pace, a higher density, or fewer and longer bars"

/* Sets `softened` for each of the scene's materials that the exhibit would have to soften, and last for the usual one.
 * False when memory is short. */
static bool find_softened(const Scene *scene, bool *softened)
{
    int material_count = scene->structure.material_count;
    memset(softened, 0, (size_t)material_count + 1);
    if (scene->structure.bar_count == 0)
        return true;
    World *world = world_create();
    StructureSpace *space = calloc(1, structure_space_size());
    bool has_memory = world && space;
    if (has_memory) {
        StructureReview review;
        scene_world_build(world, scene, ENGINE_FIXED);
        structure_review(world, space, &review);
        for (int index = 0; index < world->structure.counts[PART_BAR]; index++) {
            int material = world->structure.bars[index].part.tag.material;
            softened[material ? material - 1 : material_count] |= review.softened[index];
        }
    }
    free(space);
    world_destroy(world);
    return has_memory;
}

void note_softened_materials(const Scene *scene, const Ini *ini, Faults *notes)
{
    const SceneStructure *structure = &scene->structure;
    bool softened[SCENE_MOST_MATERIALS + 1];
    if (!find_softened(scene, softened))
        return;
    for (int index = 0; index < structure->material_count; index++)
        if (softened[index])
            faults_add(notes, ini->path, line_of_section(ini, &section_material, index),
                       "note: the material '%s' " ADVICE, structure->materials[index].name);
    for (int index = 0; softened[structure->material_count] && index < structure->bar_count; index++)
        if (structure->bars[index].material == SCENE_NOBODY) {
            faults_add(notes, ini->path, line_of_section(ini, &section_bar, index), "note: the usual material " ADVICE);
            return;
        }
}
