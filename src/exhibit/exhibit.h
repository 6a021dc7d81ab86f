/* The exhibit: what touches mean, sixty ticks a second. It is a pure function of its content, settings, screen and
 * input, and does no I/O. The view reads all of this, and changes none of it. Points are fine coordinates. */
#pragma once

#include "content/library.h"
#include "content/settings.h"
#include "exhibit/effects.h"
#include "exhibit/goal/state.h"
#include "exhibit/stroke.h"
#include "exhibit/structure/state.h"
#include "exhibit/tray.h"
#include "sim/forecast.h"
#include "sim/history.h"

enum { MOST_FINGERS = 24, MOST_NEEDED = 64 };

typedef enum {
    FINGER_FREE,
    FINGER_ON_CONTROL,
    FINGER_ON_BODY,  /* a tap or a grab: too early to tell */
    FINGER_HOLDING,  /* its planet goes where it goes */
    FINGER_AIMING,   /* its planet is anchored, and it drags out the velocity */
    FINGER_DRAGGING, /* it moves the body whose card is open */
    FINGER_LAYING,   /* it draws a plank, in a scene that is driven */
} FingerState;

typedef struct {
    FingerState state;
    uint32_t id;
    Point start, at;
    Point anchor; /* where it last came to rest, which is where an aimed planet stays */
    int64_t began, rested;
    bool travelled;
    Stroke stroke;
    Control control;
    Side side;     /* of the control */
    BodyId target; /* the body that it would pick up */
    BodyId tapped; /* the body whose card a tap would open */
    Body planet;   /* outside the world, so that it pulls on nothing; its id is 0 unless it was picked up */
    Path path;     /* while aiming */
    int64_t speed; /* of that throw, relative to what it would orbit */
} Finger;

/* The fingers that no panel reports. The touch filter numbers its own from 1. */
#define GHOST_FINGER UINT32_MAX
#define PILOT_FINGER (UINT32_MAX - 1)

typedef enum { WISH_NONE, WISH_RESTART, WISH_REWIND, WISH_PICKER, WISH_NEXT_SCENE, WISH_PREVIOUS_SCENE } Wish;

enum { CONSENT_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    Wish wish; /* that is being counted down */
    int ticks_left;
    int64_t crowded_until; /* two people were seen playing a short while before this tick */
} Consent;

typedef struct {
    BodyId body; /* 0 while it is closed */
    Side side;
    int place; /* an index into the layout's cards */
    bool following;
    bool clockwise;
    int64_t touched;
    bool held; /* while a finger changes the body, it waits as `pose` has it */
    Body pose;
    int values[SLIDER_COUNT]; /* Q16 along each slider */
    int64_t speed, period;
    int degrees;
    Path path;
} Card;

typedef struct {
    bool open;
    Side side;
    int page;
} Picker;

typedef struct {
    bool running;
    int ticks; /* in this scene */
    int stop;  /* how many scenes it has shown since the exhibit started */
    Point from, to, hand;
    int hand_presence; /* Q16 */
} Tour;

/* Aiming with arcade buttons or a keyboard. */
typedef struct {
    bool keys[INPUT_KEY_COUNT];
    Angle heading;
    int strength; /* Q16 of the circular speed */
    int64_t used;
} Pilot;

/* What rewinds together with the world. */
typedef struct {
    GoalState goal;
    PlayState play;
    uint32_t throws;
    uint32_t fired_anticlockwise;  /* the way that the cannon points */
    uint16_t absence[MOST_NEEDED]; /* ticks for which each of the scene's first needed bodies has been away */
} Memory;

typedef struct {
    const Library *library;
    Settings settings;
    int offered[LIBRARY_MOST_SCENES]; /* the scenes in the picker and the tour */
    int offered_count;
    int scene, first_scene;
    const char *language;

    Layout layout;
    Camera camera;
    Openings openings;
    Stage stage;
    Memory memory;
    Tray tray;
    Effects effects;
    GoalShow goal;
    uint32_t goals_won; /* since the exhibit started */

    int64_t tick;
    bool paused, arrows;
    int speed;        /* ticks of the world for every two of the screen */
    int rewind_ticks; /* a rewind goes on for so long, and for as long as its button is held */
    bool still;       /* the last tick changed nothing on the screen */
    Point pointer;    /* of a mouse */
    int64_t pointer_until;

    TouchFilter filter;
    Finger fingers[MOST_FINGERS];
    Consent consent;
    Card card;
    Picker picker;
    Tour tour;
    Pilot pilot;

    World *pattern; /* the scene's structures as they start, where visitors play with them */
    Workspace *workspace;
    Forecast *forecast;
    History *history, *twin_history;
} Exhibit;

enum { USUAL_SPEED = 2 };

/* NULL when memory is short. The library must outlive it. */
Exhibit *exhibit_create(const Library *library, const Settings *settings, int scene, bool touring);
void exhibit_destroy(Exhibit *exhibit);

/* The panel's own pixels, and the millimetres that it claims. Needed before the first input or tick. */
void exhibit_set_panel(Exhibit *exhibit, Point pixels, Point millimetres);

void exhibit_input(Exhibit *exhibit, const InputEvent *event);
void exhibit_tick(Exhibit *exhibit);

/* Starts a scene of the library from its initial state. */
void exhibit_start_scene(Exhibit *exhibit, int scene);

/* The offered scene that many places on from the one in play. */
int exhibit_neighbour_scene(const Exhibit *exhibit, int places);
void exhibit_next_language(Exhibit *exhibit);

/* Puts back all that the last visitor chose. */
void exhibit_forget_visitor(Exhibit *exhibit);

static inline int exhibit_millimetres(const Exhibit *exhibit, int millimetres)
{
    return millimetres * exhibit->filter.millimetre;
}
