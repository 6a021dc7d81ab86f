/* Notes where a foreseen craft goes, until it has gone round. */
#include "sim/forecast/voyager.h"

static bool has_gone_round(Voyager *voyager, Point offset)
{
    int64_t cross = (int64_t)voyager->first.x * offset.y - (int64_t)voyager->first.y * offset.x;
    int side = cross < 0 ? -1 : 1;
    if (voyager->voyage->point_count == 1)
        voyager->first = offset;
    else if (side != voyager->side)
        voyager->laps++;
    voyager->side = voyager->voyage->point_count == 1 ? 0 : side;
    return voyager->laps > 2;
}

bool voyager_note(Voyager *voyager, Point place, const Track *const *tracks, const Source *sources, int count)
{
    Voyage *voyage = voyager->voyage;
    for (int index = 0; index < count; index++) {
        int64_t square = source_square(&sources[index], place);
        if (!voyager->target || tracks[index]->id != voyager->target || square >= voyager->least_square)
            continue;
        voyager->least_square = square;
        voyage->closest = voyage->point_count;
        voyage->meeting = world_place(voyager->forecast, sources[index].now.place);
    }
    Point centre = count > 0 ? sources->now.place : (Point){0, 0};
    bool round = has_gone_round(voyager, (Point){place.x - centre.x, place.y - centre.y});
    voyage->points[voyage->point_count++] = world_place(voyager->forecast, place);
    return !round && voyage->point_count < MOST_VOYAGE_POINTS - 1;
}
