#include "exhibit/structure/play.h"

#include "exhibit/structure/drive.h"
#include "exhibit/structure/flights.h"

void play_start(Exhibit *exhibit)
{
    if (scene_is_driven(exhibit->stage.scene))
        drive_start(exhibit);
    else if (scene_is_flung(exhibit->stage.scene))
        flights_start(exhibit);
}

PartId play_before_tick(Exhibit *exhibit)
{
    if (scene_is_driven(exhibit->stage.scene))
        drive_steer(exhibit);
    return exhibit->stage.world->structure.last_id;
}

/* A bar that tore in this tick hangs on a joint that was made in it. */
static void mark_breaks(Exhibit *exhibit, PartId last_id)
{
    const Structure *structure = &exhibit->stage.world->structure;
    for (int index = structure->counts[PART_JOINT] - 1; index >= 0 && structure->joints[index].part.id > last_id;
         index--)
        play_mark(exhibit, structure->joints[index].motion.position, true);
}

void play_after_tick(Exhibit *exhibit, PartId last_id)
{
    mark_breaks(exhibit, last_id);
    if (scene_is_driven(exhibit->stage.scene))
        drive_follow(exhibit);
    else if (scene_is_flung(exhibit->stage.scene))
        flights_follow(exhibit);
}

bool play_middle_of(const World *world, uint32_t flags, int role, Vector *middle)
{
    enum { SPARE_BITS = 10 };
    const Structure *structure = &world->structure;
    Vector sum = {0, 0};
    int count = 0;
    for (const Joint *joint = structure->joints; joint < structure->joints + structure->counts[PART_JOINT]; joint++)
        if (flags ? joint->part.flags & flags : joint->part.tag.role == role) {
            sum.x += joint->motion.position.x >> SPARE_BITS;
            sum.y += joint->motion.position.y >> SPARE_BITS;
            count++;
        }
    *middle = vector_scale(sum, scaled_ratio(1 << SPARE_BITS, count));
    return count > 0;
}

void play_mark(Exhibit *exhibit, Vector place, bool bright)
{
    TickReport report;
    report.impact_count = 1;
    report.impacts[0] = (Impact){.kind = bright ? IMPACT_MERGE : IMPACT_BOUNCE,
                                 .place = place,
                                 .radius = exhibit->stage.world->rules.view_radius / 60};
    effects_add_impacts(&exhibit->effects, &report, 0, !exhibit->settings.reduced_motion);
}
