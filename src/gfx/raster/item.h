/* One thing to draw, as plain data that can be compared with the last frame's, and the routines that draw each kind.
 *
 * Every routine changes a pixel in the same way whatever the clip, which is why redrawing only the damaged tiles gives
 * the same bytes as redrawing all. A clip is never empty, and lies within the item's box and the surface. */
#pragma once

#include "gfx/art/format.h"

/* In pixels; `right` and `bottom` lie just outside. */
typedef struct {
    int left, top, right, bottom;
} Box;

static inline Box box_intersection(Box a, Box b)
{
    return (Box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                 min_int(a.bottom, b.bottom)};
}

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/* The pixels whose centres lie between two fine coordinates are from pixel_after(low) up to pixel_after(high). */
static inline int pixel_after(int fine)
{
    return (fine + FINE / 2 - 1) >> FINE_BITS;
}

static inline int pixel_centre(int pixel)
{
    return pixel * FINE + FINE / 2;
}

static inline Box box_around(Point centre, int across, int down)
{
    return (Box){pixel_after(centre.x - across), pixel_after(centre.y - down), pixel_after(centre.x + across),
                 pixel_after(centre.y + down)};
}

typedef struct {
    const ArtFile *art;
    uint8_t *pixels;
    int width, height, stride;
    int top, bottom; /* the rows that it holds: all, or a band that starts at a tile */
} Surface;

typedef struct {
    Point from, to;
    int width;
} Line;

/* All points within `radius` of a rectangle that reaches `across` and `down` from the centre: a disc or a panel. */
typedef struct {
    Point centre;
    int16_t across, down;
    int radius;
    int width; /* of its rim; 0 when it is filled */
} Round;

/* The part of a rim that runs clockwise from the top. */
typedef struct {
    Point centre;
    int radius, width;
    Angle sweep;
} Arc;

/* A shape of light: the texel under the pixel (0, 0), and the steps from there, in Q16 with 32 bits that wrap. A haze
 * has only `v` and `across`, for the share of the way from its top to its bottom. */
typedef struct {
    uint32_t u, v;
    int across, turn;
    Shine shape;
} Light;

/* The first must be drawn within box_around(centre, reach, reach). */
Light light_around(Point centre, int reach, Shine shape);
Light light_along(Point head, int length, Angle direction, Shine shape);

/* Whether it is large and smooth enough for ITEM_SQUARES. */
bool light_suits_squares(const Light *light);

/* Pixels that were prepared earlier. The item's `source` tells one content from another. */
typedef struct {
    int16_t x, y, width, height;
    const void *data; /* after the words that are hashed */
    int corner;
} Stamp;

typedef struct {
    int first, count;
} SpeckRange;

typedef struct {
    Point corners[3];
    int16_t texels[3][2]; /* 256ths of the texture's height */
} Polygon;

typedef enum {
    ITEM_LINE,
    ITEM_ROUND,
    ITEM_ARC,
    ITEM_LIGHT,
    ITEM_MASK,
    ITEM_SPRITE,
    ITEM_PICTURE,
    ITEM_SPECKS,
    ITEM_POLYGON,
} ItemKind;

enum {
    ITEM_TURNED = 1,
    ITEM_TEXTURED = 2,
    ITEM_PARALLELOGRAM = 4,
    ITEM_HOLLOW = 8,
    ITEM_FADING = 16,
    ITEM_HAZE = 32,
    ITEM_SQUARES = 64, /* a light with one level for two by two pixels; its box has even sides */
};

/* All kinds but the polygon fit in the first SHORT_ITEM words. */
enum { SHORT_ITEM = 9, LONG_ITEM = 13 };

typedef union {
    struct {
        int16_t left, top, right, bottom;
        uint8_t kind, ink, opacity, flags; /* a light has its Glow for an ink */
        uint32_t source;
        union {
            Line line;
            Round round;
            Arc arc;
            Light light;
            Stamp stamp;
            SpeckRange specks;
            Polygon polygon;
        };
    };
    uint32_t words[LONG_ITEM];
} Item;

static inline Box item_box(const Item *item)
{
    return (Box){item->left, item->top, item->right, item->bottom};
}

void draw_line(const Surface *surface, const Item *item, const Box *clip);
void draw_round(const Surface *surface, const Item *item, const Box *clip);
void draw_arc(const Surface *surface, const Item *item, const Box *clip);
void draw_light(const Surface *surface, const Item *item, const Box *clip);
void draw_mask(const Surface *surface, const Item *item, const Box *clip); /* of opacities */
void draw_sprite(const Surface *surface, const Item *item, const Box *clip);
void draw_picture(const Surface *surface, const Item *item, const Box *clip);
void draw_polygon(const Surface *surface, const Item *item, const Box *clip);

/* A stretch of one row, which may be empty. */
void draw_span(const Surface *surface, int x, int end, int y, int ink, int opacity);

/* A disc of from half a pixel to 7 pixels in radius. */
void draw_dot(const Surface *surface, Point centre, int radius, int ink, int opacity, const Box *clip);

/* The seed places the stars. */
void draw_sky(const Surface *surface, Sky sky, int seed);
void draw_background(const Surface *surface, const Look *look);

/* Half the chord of a circle, at a distance from its centre; 0 beyond it. */
static inline int half_chord(int radius, int distance)
{
    if (distance == 0 || distance >= radius)
        return distance >= radius ? 0 : radius;
    return (int)square_root64((uint64_t)((int64_t)(radius - distance) * (radius + distance)));
}

static inline uint8_t *surface_at(const Surface *surface, int x, int y)
{
    return surface->pixels + (y - surface->top) * surface->stride + x;
}

/* The blends from `first` on, for blend_with. */
static inline const uint8_t *blends_from(const Surface *surface, Blend first)
{
    return (const uint8_t *)surface->art->tables.blends + first * PALETTE_SIZE;
}

static inline void blend_with(const uint8_t *blends, int blend, uint8_t *pixel)
{
    *pixel = blends[blend * PALETTE_SIZE + *pixel];
}

/* From 0 to 255. Each `draw`, from 1 to 3, is unrelated to the others and to the phases. */
static inline const uint8_t *noise_at(const Surface *surface, int x, int y, int draw)
{
    return surface->art->scenery.noise + noise_index(x + draw * 1365, y + draw * 7);
}

static inline const uint8_t *phases_at(const Surface *surface, int x, int y)
{
    return surface->art->scenery.phases + noise_index(x, y);
}
