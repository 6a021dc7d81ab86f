/* What the parts of the view share while they draw one frame. */
#pragma once

#include "exhibit/exhibit.h"
#include "gfx/art.h"
#include "view/words.h"

enum { MOST_LIGHTS = 4 };

/* The places of the stars that light the planets. */
typedef struct {
    Point places[MOST_LIGHTS];
    int count;
} Lights;

/* What a sky is drawn for. A trial is the editor's draft once it has run. */
typedef enum { ON_EXHIBIT = 1, ON_DRAFT = 2, ON_TRIAL = 4, ON_THUMBNAIL = 8 } SkySurface;

typedef struct Joined Joined;     /* view/both.h */
typedef struct Room Room;         /* view/room.h */
typedef struct Sizes Sizes;       /* view/sizes.h */
typedef struct PlayView PlayView; /* view/plays/plays.h */

typedef struct {
    Painter *painter;
    const Art *art;
    const int *looks; /* the art's number for each SceneLook */
    const Exhibit *exhibit;
    const Layout *layout;
    Speaker speaker;
    SkySurface surface;
    Side side; /* for which the heading is being drawn */
    const Game *game;
    const Stage *stage; /* these three are the game's */
    const Camera *camera;
    const PlayView *play;
    const Fingers *fingers; /* NULL on a thumbnail */
    const Effects *effects;
    Lights lights;
    Room *room;
    Joined *joined;
    Sizes *sizes;
    Rect canvas;
    int stroke; /* the usual width of a line, in fine units */
} Drawing;

/* Sets all that follows from the game, and its lights. */
void drawing_show_game(Drawing *drawing, const Game *game, SkySurface surface);

/* The least move, in fine units, for which a faint line is drawn again: a power of two, and at least a pixel. */
int least_move(const Drawing *drawing);

/* For a scene's colour, or a throw's badge. */
Ink ink_of(int colour);
void draw_badge(const Drawing *drawing, int badge, Point centre, int side);

int look_of(const Drawing *drawing, BodyTag tag);
const char *name_of(const Drawing *drawing, BodyTag tag);

/* On the screen, and never too small to see. See view/sizes.h. */
int radius_of(const Drawing *drawing, const Body *body);

/* A body as an icon that fills the square, lit from the upper left. */
void draw_portrait(const Drawing *drawing, BodyTag tag, Rect square, int percent);

/* Text straight on the sky, which the tour moves about and a card or banner hides. Gives the box that it took. */
Rect draw_sky_text(const Drawing *drawing, const char *text, Rect box, TextStyle style);

/* From that row of the legend down. Gives the row below. */
int draw_flyby_speeds(const Drawing *drawing, Rect row);

/* The same for the charts that the scene has chosen. Until something is thrown, they leave the words from there down
 * their room. */
int draw_charts(const Drawing *drawing, Rect row, int words_from);

/* A few words beside a point of the sky, where there is room. Only among the labels. */
void draw_sky_label(const Drawing *drawing, Point at, int clearance, const char *text, Ink ink);

/* An icon that faces the nearer side of a table. `side` is in pixels. */
void draw_icon_at(const Drawing *drawing, Icon icon, Point centre, int side, Ink ink);

/* The same for a box: where it is to be drawn, or an empty one. */
Rect place_on_sky(const Drawing *drawing, Rect box);
bool is_under_controls(const Drawing *drawing, Rect box);
Rect shifted_by_tour(const Drawing *drawing, Rect box); /* which spares the screen a fixed picture */

void draw_arrow(const Drawing *drawing, Point from, Point to, Ink ink);

/* Its shaft is a row of dots, so that not only its colour tells it from a velocity. */
void draw_force_arrow(const Drawing *drawing, Point from, Point to);

/* In a direction of the world, from one distance to another. */
void draw_ray(const Drawing *drawing, Point centre, Vector direction, int from, int to, Ink ink);
void draw_panel(const Drawing *drawing, Rect box, int corner);

/* Turns the painter toward the side of a table that the point is on, and gives the point as that side sees it.
 * paint_turned(painter, false) ends that. */
Point face_point(const Drawing *drawing, Point at);

/* For all that the layout places: turns the painter toward a side, and mirrors it if the language asks for that. The
 * second gives where such a box then lies. */
void face_side(const Drawing *drawing, Side side);
Rect as_it_lies(const Drawing *drawing, Rect box);

/* Moves the box, in pixels, just far enough to lie between the screen's edges and the rows of controls. */
Rect keep_in_sky(const Drawing *drawing, Rect box);

/* The room in which a label was measured, moved to its corner and cut at the screen's edge. */
static inline Rect label_room(const Drawing *drawing, Point corner, Rect room)
{
    return (Rect){corner.x, corner.y, min_int(room.width, drawing->layout->screen.width - corner.x), room.height};
}

static inline Point point_along(Point from, Point toward, int length)
{
    int distance = max_int(point_distance(from, toward), 1);
    return (Point){from.x + (int)((int64_t)(toward.x - from.x) * length / distance),
                   from.y + (int)((int64_t)(toward.y - from.y) * length / distance)};
}

/* What a star's fate does to its picture, and what circles in a black hole's disc. */
void shape_star(const Drawing *drawing, const Body *body, BodyPaint *paint);
void draw_whirl(const Drawing *drawing, const BodyPaint *hole);

/* False, with nothing drawn, unless the tag is a galaxy's. */
bool draw_galaxy_emblem(const Drawing *drawing, BodyTag tag, Point centre, int radius, int opacity);

/* The same for a rocket or a satellite, which points along a direction of the screen. */
bool draw_craft(const Drawing *drawing, BodyTag tag, Point centre, int radius, Point heading, int opacity);

/* Whether that dust is drawn as added light. */
bool cloud_glows(const Scene *scene, const Cloud *cloud);

/* The parts, from back to front. */
void draw_overlays(const Drawing *drawing);
void draw_galaxies(const Drawing *drawing);
void draw_glowing_dust(const Drawing *drawing);
void draw_grid(const Drawing *drawing);
void draw_areas(const Drawing *drawing);
void draw_markers(const Drawing *drawing);
void draw_orbits(const Drawing *drawing);
void draw_turning_stars(const Drawing *drawing);
void draw_meetings(const Drawing *drawing);
void draw_foci(const Drawing *drawing);
void draw_lagrange_points(const Drawing *drawing);
void draw_centre_of_mass(const Drawing *drawing);
void draw_goal_zones(const Drawing *drawing);
void draw_trails(const Drawing *drawing);
void draw_bodies(const Drawing *drawing);
void draw_body_at(const Drawing *drawing, const Body *body, Point centre, int fade);
void draw_remnant(const Drawing *drawing);
void draw_flares(const Drawing *drawing);
void draw_debris(const Drawing *drawing);
void draw_crashes(const Drawing *drawing);
void draw_supernova(const Drawing *drawing);
void draw_vectors(const Drawing *drawing);
void draw_effects(const Drawing *drawing);
void draw_goal_marks(const Drawing *drawing);
void draw_logbook(const Drawing *drawing);
void draw_flyby_arrows(const Drawing *drawing);
void draw_edge_arrows(const Drawing *drawing);
void draw_path(const Drawing *drawing, const Path *path, int clearance, Ink ink);
void draw_fingers(const Drawing *drawing);

/* Then the labels, each of which keeps clear of those before it. */
void draw_all_labels(const Drawing *drawing);
void draw_star_words(const Drawing *drawing);
void draw_verdicts(const Drawing *drawing);
void draw_miss_reasons(const Drawing *drawing);
void draw_effect_words(const Drawing *drawing);
void draw_labels(const Drawing *drawing);
void draw_play_labels(const Drawing *drawing);
void draw_marker_names(const Drawing *drawing);
void draw_focus_names(const Drawing *drawing);
void draw_lagrange_names(const Drawing *drawing);
void draw_centre_name(const Drawing *drawing);

void draw_heading(const Drawing *drawing);
void draw_goal_panel(const Drawing *drawing, Rect box);
void draw_notice(const Drawing *drawing, const char *notice);
void draw_card_tether(const Drawing *drawing);
void draw_card(const Drawing *drawing, const CardLayout *layout);
void draw_buttons(const Drawing *drawing, const Group *group);
void draw_choice_cell(const Drawing *drawing, const Control *control, bool chosen, bool pressed);
void draw_control_label(const Drawing *drawing, const Control *control, const char *text, Ink ink);
void draw_pedal(const Drawing *drawing, const Control *control, bool pressed);
void draw_round_button(const Drawing *drawing, const Control *control, Icon icon, bool lit);
void draw_pill_button(const Drawing *drawing, const Control *control, const char *text, bool lit);
void draw_menu(const Drawing *drawing);
void draw_brand(const Drawing *drawing);
void reserve_brand(const Drawing *drawing); /* before any label looks for room */
void draw_interlude(const Drawing *drawing);
void draw_explanation(const Drawing *drawing, int status_bottom);
int explanation_top(const Drawing *drawing); /* where it shares the column of the status, as it does on a table */
void draw_banner(const Drawing *drawing);
void draw_plus(const Drawing *drawing, Point at, int arm, int width, Ink ink, int opacity);
void draw_tour(const Drawing *drawing, bool invites);
