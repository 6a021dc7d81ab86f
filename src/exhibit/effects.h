/* Short-lived marks of what has just happened. They have no bearing on the world. */
#pragma once

#include "sim/tick.h"

typedef enum {
    EFFECT_FLASH,  /* a merge */
    EFFECT_RIPPLE, /* a bounce, a throw, or a merge that may not flash */
    EFFECT_FADE,   /* a body that was taken away */
    EFFECT_ESCAPED,
    EFFECT_RETURNED,
} EffectKind;

typedef struct {
    EffectKind kind;
    Vector place;
    int64_t radius;
    BodyTag tag;
    int age, lifetime; /* in ticks of the screen */
} Effect;

enum { MOST_EFFECTS = 32 };

typedef struct {
    Effect list[MOST_EFFECTS];
    int count;
    int dark_ticks; /* left before the next flash is allowed */
} Effects;

/* Gives way when there are too many. */
void effects_add(Effects *effects, EffectKind kind, const Body *body);

/* Bodies that rest on each other bounce a little in every tick, so a bounce needs that speed to show. */
void effects_add_impacts(Effects *effects, const TickReport *report, int64_t least_bounce, bool may_flash);

void effects_tick(Effects *effects);
