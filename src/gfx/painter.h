/* Draws frames on a 256-colour canvas. The caller describes the whole frame every time, back to front; the painter
 * compares it with the last one and redraws only the tiles that differ.
 *
 * Rects are in pixels. Points, radii and widths are fine coordinates (base/rect.h) unless they say otherwise, and may
 * lie far off the canvas. An opacity runs from 0 to OPAQUE. */
#pragma once

#include "base/angle.h"
#include "base/error.h"
#include "base/rect.h"
#include "text/style.h"

typedef struct Painter Painter;
typedef struct Art Art;
typedef struct Frame Frame;

enum { OPAQUE = 32 };

typedef enum {
    INK_WHITE,  /* titles and icons */
    INK_MUTED,  /* second-rank text, grey trails */
    INK_EDGE,   /* a panel's outline */
    INK_BUTTON, /* a button on a panel */
    INK_PANEL,
    INK_NIGHT, /* the darkest slate: text on a light button, shadows */
    INK_CYAN,
    INK_GOLD,
    INK_CORAL,
    INK_BLUE,
    INK_GREEN,
    INK_PINK,
    INK_ACCENT, /* what is chosen or asked for: cyan, unless the museum has its own */
    INK_COUNT,
} Ink;

/* The last has no clouds. */
typedef enum { SKY_NEBULA, SKY_MILKY_WAY, SKY_EMBER, SKY_LAGOON, SKY_VEIL, SKY_GALAXY, SKY_STARS, SKY_COUNT } Sky;

typedef enum {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_REWIND,
    ICON_RESTART,
    ICON_SPEED,
    ICON_SCENES,
    ICON_LANGUAGE,
    ICON_CLOSE,
    ICON_PLUS,
    ICON_MINUS,
    ICON_ARROWS,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_TICK,
    ICON_STAR,
    ICON_HOLLOW_STAR,
    ICON_FLAG,
    ICON_WARNING,
    ICON_UNDO,
    ICON_REDO,
    ICON_COPY,
    ICON_PASTE,
    ICON_DELETE,
    ICON_SAVE,
    ICON_OPEN,
    ICON_NEW,
    ICON_EDIT,
    ICON_PICTURE,
    ICON_SELECT,
    ICON_STOP,
    ICON_LOCK,
    ICON_BACKSPACE,
    ICON_INFO,
    ICON_FOLLOW,
    ICON_ORBIT,
    ICON_SNAIL,
    ICON_ROCKET,
    ICON_STRAIGHT,
    ICON_MARK_TRIANGLE, /* the marks of throws */
    ICON_MARK_HEART,
    ICON_MARK_SQUARE,
    ICON_MARK_CROSS,
    ICON_MARK_DIAMOND,
    ICON_BAR,
    ICON_WHEEL,
    ICON_MOTOR,
    ICON_TRIANGLE,
    ICON_PIN,
    ICON_SOUND,
    ICON_MUTED,
    ICON_CLOCK,
    ICON_FUEL,
    ICON_ACCESS,
    ICON_LARGE_TEXT,
    ICON_CONTRAST,
    ICON_CALM,
    ICON_LOWER,
    ICON_COUNT,
} Icon;

/* Ramps of light, from faint to brightest. A blast's runs from blue through violet, pink and gold to white. */
typedef enum { GLOW_WARM, GLOW_COOL, GLOW_RED, GLOW_WHITE, GLOW_BLAST, GLOW_COUNT } Glow;

typedef enum { BLAZE_BURST, BLAZE_FIREBALL, BLAZE_FLARE, BLAZE_REMNANT, BLAZE_SPIRAL } BlazeShape;

typedef struct {
    BlazeShape shape;
    Glow glow;
    Point centre;
    int reach;
    int exposure;    /* an opacity, which burns the brightest parts out when it is above OPAQUE; at most 255 */
    Angle direction; /* in which a flare rises, anticlockwise as seen */
} Blaze;

/* A black hole's disc is turned anticlockwise by so many degrees, and is so many times as wide as high. */
enum { ACCRETION_TILT = 12, ACCRETION_FLATNESS = 5 };

typedef struct {
    int size; /* pixels to the em, before any shrinking */
    Weight weight;
    Ink ink;
    Align across, down;
    int fade;             /* taken off OPAQUE */
    bool optional;        /* where it does not fit at the least size, it is left out rather than cut off */
    bool shadowed;        /* a dark rim keeps it legible over anything */
    const char *language; /* NULL for the painter's */
} TextStyle;

typedef struct {
    Point centre;
    int radius;      /* of the globe or the star's disc; rings, halo and tail reach beyond it */
    int look;        /* from art_find_look */
    Angle spin;      /* about its own axis */
    Angle light;     /* the direction of its star, anticlockwise as seen; a comet's tail points away from it */
    int tail;        /* a comet's length of tail, beyond its glowing head */
    int fade;        /* taken off OPAQUE */
    int swelling;    /* the part of a star's radius that its wide halo does not follow, which would cost too much */
    Point shudder;   /* and a move that it does not follow */
    bool from_above; /* it is seen from over its north pole, and `spin` is the direction of its longitude 0 */
    bool small_halo; /* for a fast star or an icon, where a wide glow costs too much or has no room */
    bool no_halo;
    int id; /* any number that stays with the body from frame to frame, so that it finds its sprite again */
} BodyPaint;

enum { LARGEST_SPECK = 6 * FINE };

/* One of thousands of tiny things: dust, rubble, the stars of a cluster. */
typedef struct {
    Point centre;
    uint8_t radius; /* up to LARGEST_SPECK */
    uint8_t ink, opacity;
} Speck;

Painter *painter_create(const Art *art, int width, int height, Error *error);
void painter_destroy(Painter *painter);

void painter_begin(Painter *painter);
void painter_finish(Painter *painter);

/* The last finished frame (gfx/frame.h). It holds until the next painter_finish. */
const Frame *painter_frame(Painter *painter);

/* Degrees clockwise by which frames go on the panel: 0, 90, 180 or 270. The canvas itself stays upright. */
void painter_set_rotation(Painter *painter, int degrees);

/* Scatters the stars afresh, against burn-in. Any change of `step` costs a new sky. */
void painter_shift_sky(Painter *painter, int step);

/* Makes the next frame a full redraw. */
void painter_invalidate(Painter *painter);

/* While this is on, all that is painted is turned by 180 degrees about the canvas's centre, for a table's far side. */
void paint_turned(Painter *painter, bool turned);

/* From now until the next paint_turned, left and right change places, for a language that is read from the right.
 * Letters, icons and pictures move, but are not flipped. */
void paint_mirrored(Painter *painter);

/* Words and outlines at full strength, and stronger lines. */
void painter_set_high_contrast(Painter *painter, bool high);

/* While this is on, what is painted lies under all that is not, and is not drawn again when things pass over it.
 * It suits what is wide and changes little, such as trails. */
void paint_beneath(Painter *painter, bool beneath);

/* The sky of this frame or picture; without this call it is the first. A change costs a full redraw. */
void paint_sky(Painter *painter, Sky sky);

/* A look that was imported as a background takes the sky's place in this frame or picture; any other number does not.
 */
void paint_background(Painter *painter, int look);

/* Bodies lie on whole pixels. When many turn at once, their spin and light lag by a few frames. A star's wide halo lies
 * on the sky, under all else. */
void paint_body(Painter *painter, const BodyPaint *body);

/* A flat picture in its own shape, as large as the box allows. Both give the part of the box that it takes, which is
 * empty for any other look. */
Rect painter_measure_flat(const Painter *painter, int look, Rect box, Align across, Align down);
Rect paint_flat(Painter *painter, int look, Rect box, Align across, Align down);

void paint_specks(Painter *painter, const Speck *specks, int count);
void paint_glow(Painter *painter, Point centre, int radius, bool warm, int opacity);
void paint_blaze(Painter *painter, const Blaze *blaze);

/* The glow of air, across the canvas, which thickens from one row of pixels down to another. It is never turned. */
void paint_haze(Painter *painter, int top, int bottom, bool warm, int opacity);

/* Lines that share an end join without a bead or a gap, so a trail is a run of short ones. */
void paint_line(Painter *painter, Point from, Point to, int width, Ink ink, int opacity);
/* A ring's radius is that of the middle of its rim, which is at most 40 pixels wide. */
void paint_disc(Painter *painter, Point centre, int radius, Ink ink, int opacity);
void paint_ring(Painter *painter, Point centre, int radius, int width, Ink ink, int opacity);
void paint_triangle(Painter *painter, Point a, Point b, Point c, Ink ink, int opacity);

/* All from a line down to the row `bottom`. Neighbours meet without a seam. */
void paint_below(Painter *painter, Point from, Point to, int bottom, Ink ink);

/* A thick line with smooth square ends. */
void paint_bar(Painter *painter, Point from, Point to, int width, Ink ink, int opacity);

/* Any look with a map serves as a texture. It is TEXTURE_UNIT high and twice that wide, and repeats. A bar shows its
 * whole height, and `length` of those units along it. */
enum { TEXTURE_UNIT = 256 };
void paint_textured_triangle(Painter *painter, const Point corners[3], const Point texels[3], int look);
void paint_textured_bar(Painter *painter, Point from, Point to, int width, int look, int length);

/* A textured parallelogram that darkens from the side between its first two corners to INK_NIGHT at the third. */
void paint_fading_texture(Painter *painter, const Point corners[3], const Point texels[3], int look);

/* Part of a ring, clockwise from the top. `share` is Q16. */
void paint_arc(Painter *painter, Point centre, int radius, int width, int share, Ink ink);

/* `corner` and `width` are in pixels. */
void paint_panel(Painter *painter, Rect box, int corner, Ink ink, int opacity);
void paint_outline(Painter *painter, Rect box, int corner, int width, Ink ink);

void paint_icon(Painter *painter, Icon icon, Rect square, Ink ink);

/* A translucent pointing hand, `height` pixels tall, with its fingertip at `tip`. */
void paint_hand(Painter *painter, Point tip, int height, int opacity);

/* From now on no text is set smaller, whatever its style says. */
void painter_set_least_text(Painter *painter, int size);

/* The second is that of what follows SECOND_LANGUAGE in a text. Where both parts would have to shrink to fit, only one
 * is shown: the second if it is `seconds_turn`. */
void painter_set_languages(Painter *painter, TextLanguage first, TextLanguage second, bool seconds_turn);

/* UTF-8 text wraps, and then shrinks, until it fits the box. What is too long at the least size ends in an ellipsis.
 * Both give the part of the box that it takes, which is empty for optional text that is left out. */
Rect paint_text(Painter *painter, const char *text, Rect box, TextStyle style);
Rect painter_measure_text(Painter *painter, const char *text, Rect box, TextStyle style);

/* Between these two calls, which come outside a frame, painting goes to a picture of its own, over its own sky.
 * The picture is kept in a numbered slot, and replaces what was there. Together they may have the pixels of
 * PICTURE_CANVASES canvases; past that the first call gives false. */
enum { PICTURE_SLOTS = 64, PICTURE_CANVASES = 3 };
bool painter_begin_picture(Painter *painter, int slot, int width, int height);
void painter_finish_picture(Painter *painter);
void painter_forget_pictures(Painter *painter);

/* With its corners rounded. In pixels. */
void paint_picture(Painter *painter, int slot, Point top_left, int corner);
