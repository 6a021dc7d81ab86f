/* Trails, which thin and fade with age. */
#include "play/badge.h"
#include "view/sizes.h"

enum { FADE_LEVELS = 32, FADE_STEPS = 16, BADGE_TICK_BITS = 6 };

/* Each piece fades in about FADE_STEPS steps. Pieces that lie together step together, in waves that cross the screen,
 * so that a crowded patch is redrawn once for a step and not once for each trail in it. */
typedef struct {
    uint32_t now;
    int lifetime, inverse; /* the second is Q16 levels for each tick */
    int period, wave_bits; /* a power of two, in ticks; and the log of the fine units that a wave moves in one */
} Fading;

static int level_of(const Fading *fading, uint32_t tick, Point place)
{
    uint32_t late =
        (fading->now + (uint32_t)((place.x + place.y) >> fading->wave_bits)) & (uint32_t)(fading->period - 1);
    int youth = fading->lifetime + (int32_t)(tick - fading->now + late) - fading->period / 2;
    return clamp_int(youth, 0, fading->lifetime) * fading->inverse >> 16;
}

static void draw_piece(const Drawing *drawing, Point from, Point to, int level, Ink ink)
{
    int opacity = level * (level + 12) * (OPAQUE - 4) / (FADE_LEVELS * (FADE_LEVELS + 12)) + 1;
    int width = max_int(drawing->stroke * (FADE_LEVELS + level) * 5 / (8 * FADE_LEVELS), FINE);
    paint_line(drawing->painter, from, to, width, ink, opacity);
}

/* A creeping camera would move every piece by a hair in the same frame. So each trail sees it in steps of at most the
 * least move, and takes them at its own time. */
static Camera stepped_camera(const Camera *camera, Point home, const Trail *trail, int move)
{
    Camera stepped = *camera;
    Point centre = {camera->coarse_centre.x - home.x, camera->coarse_centre.y - home.y};
    int step = 1 << clamp_int(23 + bit_length64((uint64_t)move) - bit_length64((uint64_t)camera->coarse_scale), 0, 24);
    int own = (int)(trail->body * 0x9e3779b1u >> 8) & (step - 1);
    stepped.coarse_centre.x = centre.x + step / 2 - ((centre.x + own) & (step - 1));
    stepped.coarse_centre.y = centre.y + step / 2 - ((centre.y + own) & (step - 1));
    return stepped;
}

static void draw_trail(const Drawing *drawing, const Fading *fading, const Trail *trail)
{
    Camera camera = stepped_camera(drawing->camera, drawing->stage->trails.home, trail, least_move(drawing));
    const TrailPoint *point = trail_point(trail, 0);
    Point from = camera_project_coarse(&camera, point->place);
    Ink ink = ink_of(trail->colour);
    bool badged = ink_is_a_badge(trail->colour);
    for (int index = 1; index < trail->count + trail->alive; index++) {
        int level = level_of(fading, point->tick, from);
        uint32_t tick = point->tick;
        point = trail_point(trail, index);
        Point to = camera_project_coarse(&camera, index < trail->count ? point->place : trail->head);
        if (to.x != from.x || to.y != from.y)
            draw_piece(drawing, from, to, level, ink);
        if (badged && index < trail->count && level > FADE_LEVELS / 3 && (tick ^ point->tick) >> BADGE_TICK_BITS)
            draw_badge(drawing, trail->colour, to,
                       drawing->layout->small_text * (level > FADE_LEVELS * 2 / 3 ? 3 : 2) / 4);
        from = to;
    }
}

static bool is_lost(const Drawing *drawing, const Trail *trail)
{
    const Body *body = drawing->sizes->count > 0 ? stage_body(drawing->stage, trail->body) : NULL;
    return body && layer_of(drawing, body) == LAYER_LOST;
}

void draw_trails(const Drawing *drawing)
{
    const Trails *trails = &drawing->stage->trails;
    int lifetime = max_int(trails->lifetime, 1),
        period_bits = bit_length64((uint64_t)(lifetime * 2 / (3 * FADE_STEPS)));
    Fading fading = {(uint32_t)drawing->stage->world->ticks, lifetime, (FADE_LEVELS << 16) / lifetime, 1 << period_bits,
                     max_int(bit_length64((uint64_t)drawing->camera->fit) - period_bits, FINE_BITS + 4)};
    paint_beneath(drawing->painter, true);
    for (const Trail *trail = trails->trails; trail < trails->trails + trails->count; trail++)
        if (trail->count > 0 && !is_lost(drawing, trail))
            draw_trail(drawing, &fading, trail);
    paint_beneath(drawing->painter, false);
}
