/*
 * The sensible bot. It surveys the board, guesses what its rivals may do, and tries changes to its
 * orders until it finds no better ones. Values are in centres: 1 is a centre won in the Fall.
 */
#pragma once

#include "diplomacy.h"

enum {
    FOOTINGS = 2 + COASTS, /* an army, a fleet, or a fleet on one of several coasts */
};

/* What the strongest rival could bring to a province. */
struct danger {
    int force;                          /* its units there or next to it */
    LIST(int, MOST_BORDERS) neighbours; /* where those next to it stand */
    double chance;                      /* that any rival stays there or goes for it */
    int shown; /* the strength that rivals had there, if it was fought over in the last moves */
};

struct survey {
    const struct state *g;
    int power;
    struct danger dangers[MOST_PROVINCES];
    double pull[MOST_PROVINCES][FOOTINGS]; /* how good a place it is for each kind of unit */
    bool is_stranded[MOST_PROVINCES];      /* an army there can walk to nothing of use */
};

/*
 * What a unit is to do about a province. A support or a convoy is for whichever of the bot's units
 * stays there or goes there, so it still fits when the plan gives that job to another unit.
 */
struct task {
    struct unit unit;
    int action;
    int goal, coast;
};

/* No two units move to one province, and none moves to where one of the others stays. */
struct plan {
    int count;
    struct task tasks[MOST_PROVINCES];
};

static inline bool has_rival_unit(const struct survey *s, int province)
{
    return s->g->provinces[province].unit != NONE && s->g->provinces[province].power != s->power;
}

/* A centre that the bot will not own after the Fall, unless it has a unit there. */
static inline bool is_prize(const struct survey *s, int province)
{
    return province_at(map_of(s->g), province)->centre &&
           (s->g->provinces[province].owner != s->power || has_rival_unit(s, province));
}

static inline int footing_of(const struct unit *u)
{
    return u->unit == ARMY ? 0 : 2 + u->coast;
}

static inline double pull_on(const struct survey *s, const struct unit *u)
{
    return s->pull[u->province][footing_of(u)];
}

static inline struct unit moved_to(const struct unit *u, int province, int coast)
{
    return (struct unit){u->power, u->unit, province, coast};
}

/* A number from 0 to `most`, which keeps the bot from being predictable. */
static inline double whim(struct pen *pen, double most)
{
    return most * pen_pick(pen, 0, 100) / 100;
}

/* bot_danger.c and bot_pull.c fill in the survey, in that order. */
void survey_dangers(struct survey *s, struct pen *pen);
void survey_pull(struct survey *s, struct pen *pen);

/* bot_pull.c. Each way in which a unit could stand there: at most FOOTINGS. Returns how many. */
int list_stands(const struct survey *s, int province, struct unit *stands);

/* bot_forecast.c. What the position after a plan is likely to be worth. */
double forecast_plan(const struct survey *s, const struct plan *plan);

/* bot_moves.c */
void write_moves(const struct survey *s, struct pen *pen);

/* bot_forces.c */
void write_retreats(const struct survey *s, struct pen *pen);
void write_adjustments(const struct survey *s, struct pen *pen);
