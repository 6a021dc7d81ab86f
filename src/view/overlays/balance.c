/* Places that follow from the masses: their centre, and the Lagrange points of a pair. */
#include "sim/heaviest.h"
#include "sim/lagrange.h"
#include "view/ellipses.h"

static Point centre_of_mass(const Drawing *drawing)
{
    return steady_point(drawing, orbit_barycentre(drawing->stage->world, 0).position);
}

/* Dark, since it mostly lies on a star. */
void draw_centre_of_mass(const Drawing *drawing)
{
    Point at = centre_of_mass(drawing);
    paint_disc(drawing->painter, at, 4 * drawing->stroke, INK_NIGHT, OPAQUE);
    draw_plus(drawing, at, 5 * drawing->stroke / 2, drawing->stroke * 3 / 4, INK_WHITE, OPAQUE);
}

void draw_centre_name(const Drawing *drawing)
{
    const Body *heaviest = stage_body(drawing->stage, orbit_barycentre(drawing->stage->world, 0).id);
    Point at = centre_of_mass(drawing);
    if (heaviest &&
        point_distance(at, camera_project(drawing->camera, heaviest->position)) > radius_of(drawing, heaviest))
        draw_sky_label(drawing, at, 5 * drawing->stroke, say(drawing->speaker, "centre_of_mass"), INK_WHITE);
}

/* Of the pair that the view turns with, or else of the two heaviest bodies. */
static bool find_lagrange_points(const Drawing *drawing, Point places[LAGRANGE_POINTS])
{
    const Stage *stage = drawing->stage;
    const Body *pair[2] = {NULL, NULL};
    if (stage->camera.turning.on) {
        pair[0] = stage_scene_body(stage, scene_turn_centre(stage->scene));
        pair[1] = stage_scene_body(stage, stage->scene->turn_with);
    } else {
        heaviest_bodies(stage->world, pair, COUNT_OF(pair));
    }
    if (!pair[0] || !pair[1] || pair[0]->mass.mantissa <= 0 || pair[1]->mass.mantissa <= 0)
        return false;
    bool swapped = scaled_compare(pair[0]->mass, pair[1]->mass) < 0;
    Vector points[LAGRANGE_POINTS];
    lagrange_points(pair[swapped], pair[!swapped], points);
    for (int index = 0; index < LAGRANGE_POINTS; index++)
        places[index] = steady_point(drawing, points[index]);
    return true;
}

void draw_lagrange_points(const Drawing *drawing)
{
    Point places[LAGRANGE_POINTS];
    for (int index = find_lagrange_points(drawing, places) ? 0 : LAGRANGE_POINTS; index < LAGRANGE_POINTS; index++)
        draw_plus(drawing, places[index], 5 * drawing->stroke / 2, drawing->stroke * 3 / 4, INK_GREEN, OPAQUE);
}

/* The first two are so near to a light partner that their names would hide it. */
void draw_lagrange_names(const Drawing *drawing)
{
    static const char *const names[LAGRANGE_POINTS] = {"L1", "L2", "L3", "L4", "L5"};
    Point places[LAGRANGE_POINTS];
    if (!find_lagrange_points(drawing, places))
        return;
    bool cramped = point_distance(places[0], places[1]) < 5 * drawing->layout->small_text * FINE;
    for (int index = cramped ? 2 : 0; index < LAGRANGE_POINTS; index++)
        draw_sky_label(drawing, places[index], 3 * drawing->stroke, names[index], INK_GREEN);
}
