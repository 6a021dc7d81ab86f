/* The scene's goal: who gets the credit, the celebration, the hint, and starting afresh. */
#pragma once

#include "exhibit/exhibit.h"

/* A visitor or the tour's hand has thrown or changed this body. */
void goal_notice_hand(Exhibit *exhibit, const Body *body);

/* After each call that moves the world on. */
void goal_judge(Exhibit *exhibit, const TickReport *report);

/* Once in each tick of the screen. False when that changed nothing on it. */
bool goal_tick(Exhibit *exhibit);

/* Whether the tour's hand has had a part in what a visitor could now achieve. */
bool goal_is_spoiled(const Exhibit *exhibit);

static inline bool goal_shows_hint(const Exhibit *exhibit)
{
    return exhibit->goal.stalled_ticks >= HINT_TICKS;
}
