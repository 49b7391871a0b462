/*
 * The bot's retreats, builds and removals: each puts a unit, or leaves one, where it is of most
 * use.
 */
#include "bot.h"

/* These are in centres. */
static const double PRIZE = 0.6;
static const double GUARD = 0.25;
static const double STRANDED_ARMY = 0.1;
static const double IMBALANCE = 0.5; /* if all the units were of one kind */

/* Only armies can go inland, so most powers want more of them than of fleets. */
static const double USUAL_SHARE[] = {[ARMY] = 0.6, [FLEET] = 0.4};

/* The bot's units, as its adjustments so far leave them. */
struct forces {
    int count[FLEET + 1];
    int stranded;
    bool is_settled[MOST_PROVINCES];
};

static double use_of(const struct survey *s, const struct unit *u)
{
    bool guards =
        s->g->provinces[u->province].owner == s->power && s->dangers[u->province].force > 0;
    return pull_on(s, u) + (is_prize(s, u->province) ? PRIZE : 0) + (guards ? GUARD : 0);
}

/* P9. No two go to one province, where both would be disbanded. */
void write_retreats(const struct survey *s, struct pen *pen)
{
    bool is_taken[MOST_PROVINCES] = {0};
    for (int i = 0; i < s->g->dislodged.count; i++) {
        const struct dislodged *d = &s->g->dislodged.items[i];
        if (!pen_asked_about(pen, &retreating, d->unit.province))
            continue;
        struct command retreats[MOST_STEPS];
        struct command best = bare_command(DISBAND);
        double best_use = -G_MAXDOUBLE;
        for (int k = 0, count = list_retreats(s->g, d, retreats); k < count; k++) {
            struct unit u = moved_to(&d->unit, retreats[k].to, retreats[k].coast);
            if (!is_taken[u.province] && use_of(s, &u) > best_use) {
                best_use = use_of(s, &u);
                best = retreats[k];
            }
        }
        if (best.to != NONE)
            is_taken[best.to] = true;
        write_command(pen, s->g, &d->unit, best);
    }
}

static bool is_stranded(const struct survey *s, const struct unit *u)
{
    return u->unit == ARMY && s->is_stranded[u->province];
}

static void count_unit(const struct survey *s, struct forces *f, const struct unit *u, int change)
{
    f->count[u->unit] += change;
    f->stranded += change * is_stranded(s, u);
}

/* A unit is worth less when there are many of its kind, or when others wait for a convoy. */
static double use_among(const struct survey *s, const struct forces *f, const struct unit *u)
{
    double share = (double)f->count[u->unit] / MAX(f->count[ARMY] + f->count[FLEET], 1);
    return use_of(s, u) - IMBALANCE * (share - USUAL_SHARE[u->unit]) -
           (is_stranded(s, u) ? STRANDED_ARMY * f->stranded : 0);
}

/* The builds or the removals that the rules allow. Returns how many. */
static int list_choices(const struct survey *s, bool builds,
                        struct unit choices[MOST_PROVINCES * FOOTINGS])
{
    int count = 0;
    FOR_EACH_PROVINCE (p, map_of(s->g)) {
        if (!builds && s->g->provinces[p].power == s->power && !is_adjusted(s->g, s->power, p))
            choices[count++] = unit_in(s->g->provinces, p);
        if (builds && may_build_in(s->g, s->power, p))
            count += list_stands(s, p, choices + count);
    }
    return count;
}

/* P10. It builds the most useful units, or removes the least. */
void write_adjustments(const struct survey *s, struct pen *pen)
{
    int due = adjustments_due(s->g, s->power);
    int change = due > 0 ? 1 : -1;
    struct unit choices[MOST_PROVINCES * FOOTINGS];
    int count = list_choices(s, due > 0, choices);
    struct forces f = {0};
    FOR_EACH_UNIT (p, s->g, s->power) {
        struct unit u = unit_in(s->g->provinces, p);
        count_unit(s, &f, &u, 1);
    }
    for (; due != 0; due -= change) {
        const struct unit *best = NULL;
        for (const struct unit *u = choices; u < choices + count; u++)
            if (!f.is_settled[u->province] &&
                (!best || change * use_among(s, &f, u) > change * use_among(s, &f, best)))
                best = u;
        if (!best)
            return;
        f.is_settled[best->province] = true;
        count_unit(s, &f, best, change);
        write_command(pen, s->g, best, bare_command(due > 0 ? BUILD : REMOVE));
    }
}
