/* Glows, blazes, stars' halos and comets' tails, cut into bands whose boxes follow their shapes. */
#include <stdlib.h>

#include "gfx/paint/state.h"

enum { LONGEST_LIGHT = 1 << 20 };

/* Pixels of wide halos that are moved in a frame, unless they would fall too far behind. */
enum { HALO_BUDGET = 12000 };

static int distance_to_band(Point centre, int top, int height)
{
    int above = top * FINE - centre.y;
    return max_int(max_int(above, -above - height * FINE), 0);
}

static Box band_of_disc(const Painter *painter, Point centre, int reach, int top, int height)
{
    int across = half_chord(reach, distance_to_band(centre, top, height));
    Box band = box_intersection(box_around(centre, across, reach), painter->bounds);
    return box_intersection(band, (Box){0, top, painter->bounds.right, top + height});
}

/* The box must lie on the canvas. The opacity may be above OPAQUE. */
static void add_band(DisplayList *list, Box box, const Light *light, Glow glow, int opacity)
{
    bool squares = light_suits_squares(light);
    if (squares)
        box = (Box){(box.left + 1) & -2, (box.top + 1) & -2, box.right & -2, box.bottom & -2};
    Item *item = display_list_add(list, box, ITEM_LIGHT, (int)glow, opacity);
    item->opacity = (uint8_t)clamp_int(opacity, 0, UINT8_MAX);
    item->flags = squares ? ITEM_SQUARES : 0;
    item->light = *light;
}

static void add_bands(Painter *painter, Point centre, int reach, Light light, Glow glow, int opacity)
{
    Box whole = box_intersection(box_around(centre, reach, reach), painter->bounds);
    int height = reach > 4 * BAND * FINE ? 2 * BAND : LARGEST_CANVAS;
    for (int top = whole.top & -height; top < whole.bottom; top += height)
        add_band(light.shape == SHINE_HALO ? painter->lists[LAYER_HALOS] : painter->list,
                 band_of_disc(painter, centre, reach, top, height), &light, glow, opacity);
}

void painter_add_light(Painter *painter, Point centre, int reach, Shine shape, Glow glow, int opacity)
{
    if (reach >= FINE && reach <= LONGEST_LIGHT)
        add_bands(painter, centre, reach, light_around(centre, reach, shape), glow, min_int(opacity, OPAQUE));
}

void paint_blaze(Painter *painter, const Blaze *blaze)
{
    static const Shine shapes[] = {[BLAZE_BURST] = SHINE_BURST,
                                   [BLAZE_FIREBALL] = SHINE_FIREBALL,
                                   [BLAZE_FLARE] = SHINE_FLARE,
                                   [BLAZE_REMNANT] = SHINE_REMNANT,
                                   [BLAZE_SPIRAL] = SHINE_SPIRAL};
    int reach = blaze->reach;
    if (reach < FINE || reach > LONGEST_LIGHT)
        return;
    Point centre = painter_place(painter, blaze->centre);
    Light light = light_around(centre, reach, shapes[blaze->shape]);
    if (blaze->shape == BLAZE_FLARE) {
        Angle direction = blaze->direction + (painter->turned ? HALF_TURN : 0);
        Point foot = {centre.x - (int)((int64_t)reach * angle_cosine(direction) >> 30),
                      centre.y + (int)((int64_t)reach * angle_sine(direction) >> 30)};
        light = light_along(foot, 2 * reach, direction, SHINE_FLARE);
    }
    add_bands(painter, centre, reach, light, blaze->glow, blaze->exposure);
}

void paint_glow(Painter *painter, Point centre, int radius, bool warm, int opacity)
{
    painter_add_light(painter, painter_place(painter, centre), radius, SHINE_PUFF, warm ? GLOW_WARM : GLOW_COOL,
                      opacity);
}

void paint_haze(Painter *painter, int top, int bottom, bool warm, int opacity)
{
    top = clamp_int(top, -LARGEST_CANVAS, LARGEST_CANVAS);
    bottom = clamp_int(bottom, -LARGEST_CANVAS, 2 * LARGEST_CANVAS);
    if (bottom <= top || opacity <= 0)
        return;
    int step = Q16_ONE / (bottom - top);
    Item *item = painter_add(painter, (Box){0, top, painter->bounds.right, bottom}, ITEM_LIGHT,
                             warm ? GLOW_WARM : GLOW_COOL, opacity);
    item->flags = ITEM_HAZE;
    item->light = (Light){.v = (uint32_t)(-top * step), .across = step};
}

static int lag_of(const HaloBand *band, Point centre, int reach)
{
    return max_int(abs(band->centre.x - centre.x), abs(band->centre.y - centre.y)) +
           abs(band->reach - reach) * 16 / HALO_REACH;
}

/* Moving a wide halo by one pixel would take most of a frame, and the eye cannot tell when its bands follow in turn. */
void painter_add_halo(Painter *painter, Point centre, int reach, Glow glow, int opacity)
{
    if (painter->picture_slot >= 0 || painter->halo_count == MOST_LAGGING_HALOS || reach > LONGEST_LIGHT) {
        painter_add_light(painter, centre, reach, SHINE_HALO, glow, opacity);
        return;
    }
    Halo *halo = &painter->lagging_halos[painter->halo_count++];
    int worst_lag = FINE + reach / 128, budget = HALO_BUDGET;
    Box whole = box_intersection(box_around(centre, reach + 5 * worst_lag, reach + 5 * worst_lag), painter->bounds);
    int first = whole.top / BAND, count = box_is_empty(whole) ? 0 : (whole.bottom - 1) / BAND + 1 - first;
    for (int turn = 0, index = clamp_int(halo->next - first, 0, count); turn < count; turn++, index++) {
        index = index < count ? index : 0;
        HaloBand *band = &halo->bands[first + index];
        bool moved = band->centre.x != centre.x || band->centre.y != centre.y || band->reach != reach;
        if (!moved || (budget <= 0 && lag_of(band, centre, reach) <= worst_lag))
            continue;
        *band = (HaloBand){centre, reach, light_around(centre, reach, SHINE_HALO),
                           band_of_disc(painter, centre, reach, (first + index) * BAND, BAND)};
        halo->next = budget > 0 ? first + index + 1 : halo->next;
        budget -= box_is_empty(band->box) ? 0 : (band->box.right - band->box.left) * BAND;
    }
    for (const HaloBand *band = halo->bands + first; count > 0; count--, band++)
        add_band(painter->lists[LAYER_HALOS], band->box, &band->light, glow, min_int(opacity, OPAQUE));
}

/* Each band's box is found from a string of discs that widen along the tail. */
void painter_add_tail(Painter *painter, Point head, int length, Angle direction, int opacity)
{
    enum { DISCS = 11, PARTS = 12 };
    length = min_int(length, LONGEST_LIGHT);
    Light light = light_along(head, length, direction, SHINE_TAIL);
    int across = (int)((int64_t)length * angle_cosine(direction) >> 30),
        up = (int)((int64_t)length * angle_sine(direction) >> 30);
    Point centres[DISCS];
    int radii[DISCS];
    for (int index = 0; index < DISCS; index++) {
        centres[index] = (Point){head.x + across * index / PARTS, head.y - up * index / PARTS};
        radii[index] = length * min_int(9 + 3 * index, 26) / 100;
    }
    Box whole = box_intersection(box_around(head, 2 * length, 2 * length), painter->bounds);
    for (int top = whole.top & -BAND; top < whole.bottom; top += BAND) {
        Box part = {whole.right, top, whole.left, top + BAND};
        for (int index = 0; index < DISCS; index++) {
            int away = distance_to_band(centres[index], top, BAND);
            if (away >= radii[index])
                continue;
            Box chord = box_around(centres[index], half_chord(radii[index], away), 0);
            part.left = min_int(part.left, chord.left), part.right = max_int(part.right, chord.right);
        }
        add_band(painter->list, box_intersection(part, whole), &light, GLOW_COOL, min_int(opacity, OPAQUE));
    }
}
