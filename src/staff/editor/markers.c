#include "staff/editor/markers.h"

#include <math.h>

#include "sim/fine_float.h"

static Planar place_of(const Scene *scene, int body)
{
    return body == SCENE_NOBODY ? (Planar){0, 0} : (Planar){scene->bodies[body].x, scene->bodies[body].y};
}

/* The unit vector from which its angle counts at the start. */
static Planar baseline(const Scene *scene, const SceneMarker *marker)
{
    Planar from = place_of(scene, marker->around), to = place_of(scene, marker->turn_with);
    double length = marker->turn_with == SCENE_NOBODY ? 0 : planar_distance(from, to);
    return length > 0 ? (Planar){(to.x - from.x) / length, (to.y - from.y) / length} : (Planar){1, 0};
}

Spot marker_spot(const Scene *scene, int index)
{
    const SceneMarker *marker = &scene->markers[index];
    Planar centre = place_of(scene, marker->around), base = baseline(scene, marker);
    Planar turn = planar_from_degrees(marker->angle / 1000.0);
    double distance = fine_from_scaled(marker->distance);
    return (Spot){{centre.x + distance * (base.x * turn.x - base.y * turn.y),
                   centre.y + distance * (base.x * turn.y + base.y * turn.x)},
                  fine_from_scaled(marker->radius)};
}

void marker_put(Scene *scene, int index, Planar place, double grain)
{
    SceneMarker *marker = &scene->markers[index];
    Planar centre = place_of(scene, marker->around), base = baseline(scene, marker);
    Planar way = {(place.x - centre.x) / grain, (place.y - centre.y) / grain};
    Angle bearing =
        angle_of(fine_to_integer(way.x * base.x + way.y * base.y), fine_to_integer(way.y * base.x - way.x * base.y));
    marker->angle = 1000 * angle_to_degrees(bearing);
    marker->distance = fine_to_scaled(fmin(round_to_grain(planar_distance(centre, place), grain), MOST_SIZE / 2));
}

void marker_mend(Scene *scene, const Scene *before, int index, const char *field)
{
    (void)before;
    SceneMarker *marker = &scene->markers[index];
    keep_radii_apart(&marker->inner_radius, &marker->radius, field);
}
