/*
 * The players can end or pause a match by agreeing to. A seat that is out of the game or on
 * autopilot may never write again, so it stands in nobody's way.
 */
#pragma once

#include "office/step/step.h"

enum agreement {
    AGREED_NOTHING,
    AGREED_END,
    AGREED_PAUSE,
};

/* What all who have a say have agreed to, that has yet to be done. */
enum agreement agreement_reached(const match *m);

void agreement_carry_out(step *s);

/* The seats that have a say and have not agreed to it, as a list to print. */
struct phrase agreement_lacks(const match *m, enum agreement proposal);

/* How many seats have agreed. */
int agreement_count(const match *m, enum agreement proposal);
