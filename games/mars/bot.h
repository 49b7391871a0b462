/* What the parts of the sensible bot share. */
#pragma once

#include "orders.h"

enum {
    MATERIAL_WORTH = 10, /* the unit of all the bot's reckoning */
};

/* A turn, played out on a scratch copy of the bot's view. */
struct plan {
    struct state g;
    int seat;
    struct pen *pen;
};

static inline struct colony *planned(struct plan *p)
{
    return &p->g.seats[p->seat];
}

/* bot_building.c */
int mars_point_worth(const struct state *g, int seat);
int mars_most_wanted(struct state g, int seat); /* a building, whatever it costs; or NONE */
int mars_prospects(struct state g, int seat);   /* what the hand can do in Construction */
void mars_plan_building(struct plan *p, bool hopeful);
void mars_plan_staffing(struct plan *p);

/* bot_conflict.c */
int mars_leading_rival(const struct state *g, int seat);
void mars_plan_attacks(const struct plan *p);
void mars_plan_stake(const view *v, struct pen *pen);
