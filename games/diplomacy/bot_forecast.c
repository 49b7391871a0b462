/* What a plan is likely to be worth, given the chances in the survey. */
#include "bot.h"

/* These are in centres. */
static const double CENTRE_IN_SPRING = 0.45; /* the Fall may undo it */
static const double NEUTRAL_KEPT_FROM_RIVAL = 0.2;
static const double DISLODGEMENT = 0.15;
static const double BLOCKED_BUILD = 0.5;

/* The chances that a rival uses one more of its supports, or one that it used last time too. */
static const double ADDS_SUPPORT = 0.6;
static const double ADDS_SUPPORT_AGAIN = 0.9;

static const double CUTS_SUPPORT = 0.3; /* the chance, for a rival that is next to the supporter */

/* A plan, by province. */
struct board {
    const struct survey *s;
    const struct task *mover[MOST_PROVINCES]; /* that goes there */
    const struct task *occupant[MOST_PROVINCES];
    double support[MOST_PROVINCES]; /* each counts for its chance of not being cut */
    double sinking[MOST_PROVINCES]; /* the chance that a convoy to there is broken */
};

/* P5. A rival's unit gives no support if the plan attacks it. */
static int rival_force(const struct board *b, int province)
{
    const struct danger *danger = &b->s->dangers[province];
    int uncut = 0;
    for (int i = 0; i < danger->neighbours.count; i++)
        uncut += !b->mover[danger->neighbours.items[i]];
    return MIN(danger->force, 1 + uncut);
}

/* The chance that a rival has at least so much strength there. It need not be a whole number. */
static double chance_of_strength(const struct board *b, int province, double strength)
{
    double chance = b->s->dangers[province].chance;
    int force = rival_force(b, province);
    for (int each = 1; each < strength && chance > 0; each++) {
        double adds = each < b->s->dangers[province].shown ? ADDS_SUPPORT_AGAIN : ADDS_SUPPORT;
        double one_more = each < force ? chance * adds : 0;
        chance += (one_more - chance) * MIN(strength - each, 1);
    }
    return chance;
}

/* The chance that a rival gets in, against a unit that stays or comes with all its support. */
static double chance_of_defeat(const struct board *b, int province)
{
    return chance_of_strength(b, province, 2 + b->support[province]);
}

/* P5. The unit that a support is aimed at cannot cut it. */
static double chance_of_support(const struct survey *s, const struct task *t)
{
    const struct danger *danger = &s->dangers[t->unit.province];
    int cutters = danger->neighbours.count - pile_has(&danger->neighbours, t->goal);
    return cutters > 0 ? 1 - CUTS_SUPPORT : 1;
}

/* A move into the province of one of the bot's own units needs that one to get away too. */
static double chance_of_arriving(const struct board *b, const struct task *first)
{
    double chance = 1;
    const struct task *t = first;
    do {
        chance *= 1 - chance_of_strength(b, t->goal, 1 + b->support[t->goal]);
        chance *= 1 - b->sinking[t->goal];
        t = b->occupant[t->goal];
    } while (t && t != first);
    return chance;
}

/* For a province with no rival's unit in it yet. */
static double chance_of_loss(const struct board *b, int province)
{
    const struct task *occupant = b->occupant[province];
    if (b->mover[province] || (occupant && occupant->action != MOVE))
        return chance_of_defeat(b, province);
    double is_empty = occupant ? chance_of_arriving(b, occupant) : 1;
    return is_empty * chance_of_strength(b, province, 1) +
           (1 - is_empty) * chance_of_strength(b, province, 2);
}

static void lay_out(struct board *b, const struct plan *plan)
{
    const struct task *end = plan->tasks + plan->count;
    for (const struct task *t = plan->tasks; t < end; t++) {
        b->occupant[t->unit.province] = t;
        if (t->action == MOVE)
            b->mover[t->goal] = t;
        if (t->action == SUPPORT)
            b->support[t->goal] += chance_of_support(b->s, t);
    }
    for (const struct task *t = plan->tasks; t < end; t++)
        if (t->action == CONVOY)
            b->sinking[t->goal] +=
                (1 - b->sinking[t->goal]) * chance_of_defeat(b, t->unit.province);
}

/* What a plan is expected to bring. */
struct outlook {
    double centres;     /* more than the bot owns now */
    double homes_taken; /* that it could build in but for its own units */
    double position;
};

static void expect_unit(const struct survey *s, const struct unit *u, double chance,
                        struct outlook *o)
{
    o->position += chance * pull_on(s, u);
    if (is_prize(s, u->province))
        o->centres += chance;
    else if (province_at(map_of(s->g), u->province)->home == s->power)
        o->homes_taken += chance;
}

static void expect_task(const struct board *b, const struct task *t, struct outlook *o)
{
    const struct survey *s = b->s;
    int here = t->unit.province;
    double arrives = 0;
    double is_beaten = chance_of_defeat(b, here);
    if (t->action == MOVE) {
        struct unit arrived = moved_to(&t->unit, t->goal, t->coast);
        arrives = chance_of_arriving(b, t);
        is_beaten = (1 - arrives) * chance_of_strength(b, here, 2);
        expect_unit(s, &arrived, arrives, o);
        if (has_rival_unit(s, t->goal))
            o->position += DISLODGEMENT * (arrives - (1 - s->dangers[t->goal].chance));
    }
    expect_unit(s, &t->unit, 1 - arrives - is_beaten, o);
    o->position += is_beaten * (pull_on(s, &t->unit) - DISLODGEMENT);
}

double forecast_plan(const struct survey *s, const struct plan *plan)
{
    struct board b = {.s = s};
    struct outlook o = {0};
    lay_out(&b, plan);
    for (int i = 0; i < plan->count; i++)
        expect_task(&b, &plan->tasks[i], &o);

    double builds = -plan->count;
    double sites = -o.homes_taken;
    FOR_EACH_PROVINCE (p, map_of(s->g)) {
        const struct province *here = province_at(map_of(s->g), p);
        int owner = s->g->provinces[p].owner;
        if (!here->centre || has_rival_unit(s, p))
            continue;
        if (owner == NONE)
            o.position -= NEUTRAL_KEPT_FROM_RIVAL * chance_of_loss(&b, p);
        if (owner == s->power) {
            o.centres -= chance_of_loss(&b, p);
            builds++;
            sites += here->home == s->power;
        }
    }
    if (s->g->season != FALL)
        return o.position + CENTRE_IN_SPRING * o.centres;
    return o.position + o.centres - BLOCKED_BUILD * MAX(builds + o.centres - sites, 0);
}
