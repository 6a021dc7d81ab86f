/* A net that is drawn in toward every mass, as a sheet that sinks looks from above. Light bodies' dents are enlarged.
 */
#include <stdlib.h>

#include "view/drawing.h"

/* There are so many cells in a view's radius, and so many from the middle to the rim. */
enum { CELLS_IN_VIEW = 8, REACH = 10, SIDE = 2 * REACH + 1, MOST_DENTS = 16, DEPTH_ONE = 256 };

/* A dent ends at so many times its width. */
enum { DENT_WIDTHS = 4 };

typedef struct {
    Point centre;
    int width, depth; /* the depth is in DEPTH_ONE, and negative for a negative mass */
} Dent;

typedef struct {
    Dent list[MOST_DENTS];
    int count;
    int step; /* by which they move a knot */
} Dents;

typedef struct {
    Point place;
    int depth;
} Knot;

/* By the square root of its share of the scene's mass, and by the eighth root, so that a planet shows beside a star.
 * The widest come first, because a narrow dent must lie where its body is seen. */
static void add_dent(const Drawing *drawing, Dents *dents, Point centre, Scaled mass)
{
    Scaled whole = drawing->stage->whole_mass.mantissa ? drawing->stage->whole_mass : scaled_magnitude(mass);
    Scaled root = scaled_square_root(scaled_divide(scaled_magnitude(mass), whole));
    int strong = (int)clamp_int64(scaled_apply(root, DEPTH_ONE), 0, 3 * DEPTH_ONE);
    int faint = (int)clamp_int64(scaled_apply(scaled_square_root(scaled_square_root(root)), DEPTH_ONE), 0, DEPTH_ONE);
    Dent dent = {point_to_fine(point_to_pixels(centre)),
                 drawing->camera->fit * (32 + faint / 6 + strong * 5 / 8) / DEPTH_ONE,
                 (DEPTH_ONE / 2 + faint * 3 / 8) * (mass.mantissa < 0 ? -1 : 1)};
    int place = dents->count;
    if (!mass.mantissa || (place == MOST_DENTS && dent.width <= dents->list[--place].width))
        return;
    dents->count = place + 1;
    for (; place > 0 && dents->list[place - 1].width < dent.width; place--)
        dents->list[place] = dents->list[place - 1];
    dents->list[place] = dent;
}

static void find_dents(const Drawing *drawing, Dents *dents)
{
    const World *world = drawing->stage->world;
    dents->count = 0;
    dents->step = least_move(drawing);
    if (drawing->fingers)
        EACH_FINGER (finger, drawing->fingers)
            if (finger_has_planet(finger))
                add_dent(drawing, dents, finger_planet_place(finger), finger->planet.mass);
    for (const Body *body = world->bodies, *end = body + min_int(world->body_count, 4 * MOST_DENTS); body < end; body++)
        if (!body->tag.swarm)
            add_dent(drawing, dents, camera_project(drawing->camera, body->position), body->mass);
}

/* It comes nearer by depth / (1 + (distance / width)^2)^2 of its distance, so no two knots cross. */
static void sink(Knot *knot, const Dent *dent)
{
    int x = dent->centre.x - knot->place.x, y = dent->centre.y - knot->place.y;
    if (abs(x) > DENT_WIDTHS * dent->width || abs(y) > DENT_WIDTHS * dent->width)
        return;
    int width = dent->width / FINE + 1, across = x / FINE, down = y / FINE, square = across * across + down * down;
    if (square / (DENT_WIDTHS * DENT_WIDTHS) > width * width)
        return;
    int nearness = width * width / ((width * width + square) / DEPTH_ONE + 1);
    int share = dent->depth * nearness / DEPTH_ONE * nearness;
    knot->place.x += (int)((int64_t)x * share >> 16);
    knot->place.y += (int)((int64_t)y * share >> 16);
    knot->depth += abs(share) / DEPTH_ONE;
}

/* In whole steps, so that most threads stay as they were. */
static Knot knot_at(const Drawing *drawing, const Dents *dents, int column, int row)
{
    const Camera *camera = drawing->camera;
    Knot knot = {
        {camera->origin.x + column * camera->fit / CELLS_IN_VIEW, camera->origin.y + row * camera->fit / CELLS_IN_VIEW},
        0};
    for (const Dent *dent = dents->list; dent < dents->list + dents->count; dent++)
        sink(&knot, dent);
    knot.place = (Point){knot.place.x & -dents->step, knot.place.y & -dents->step};
    return knot;
}

/* Brighter where it is deeper, and fading out toward the rim. `rest` is how far it is from that, in squared cells. */
static void draw_thread(const Drawing *drawing, Knot from, Knot to, int rest)
{
    int depth = from.depth + to.depth, opacity = min_int(10 + depth / 32 * 2, OPAQUE * 7 / 8);
    paint_line(drawing->painter, from.place, to.place, max_int(drawing->stroke / 2, FINE),
               depth > DEPTH_ONE / 3 ? INK_CYAN : INK_BLUE, min_int(opacity, 3 + rest / 3));
}

static int rest_of(int column, int row)
{
    return REACH * (REACH + 1) - column * column - row * row;
}

void draw_grid(const Drawing *drawing)
{
    Dents dents;
    Knot above[SIDE], left = {{0, 0}, 0};
    find_dents(drawing, &dents);
    paint_beneath(drawing->painter, true);
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            if (rest_of(column, row) < 0)
                continue;
            Knot knot = knot_at(drawing, &dents, column, row);
            if (rest_of(column - 1, row) >= 0)
                draw_thread(drawing, left, knot, min_int(rest_of(column - 1, row), rest_of(column, row)));
            if (rest_of(column, row - 1) >= 0)
                draw_thread(drawing, above[column + REACH], knot,
                            min_int(rest_of(column, row - 1), rest_of(column, row)));
            left = above[column + REACH] = knot;
        }
    }
    paint_beneath(drawing->painter, false);
}
