/* Controls that change the sky for everybody count down first, if somebody else is playing. */
#pragma once

#include "exhibit/exhibit.h"

/* Watches for a second visitor. */
void consent_notice_finger(Exhibit *exhibit, const Finger *finger);

/* `asker` is the finger that made the wish, which does not count as somebody else. */
void consent_ask(Exhibit *exhibit, Wish wish, uint32_t asker);

/* False when nothing is counted down. */
bool consent_tick(Exhibit *exhibit);
