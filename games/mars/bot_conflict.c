/* Whom the bot attacks, and what it stakes. It guesses a rival's reply from public facts. */
#include "bot.h"

enum {
    FORAYS_LISTED = 3,
    SLIGHT_HARM = 3, /* a jammed contract, or a spare colonist */
    CARD_HARM = 12,
    WORTH_THE_RISK = 8, /* of a secret stake, or of a strength that has changed by its turn */
    CLOSE_RACE = 2,     /* a rival within so many points of the lead is one to hurt */
};

/* What winning a conflict is worth to the winner, and what it costs the loser. */
struct spoils {
    int gain, harm;
};

static struct spoils military_spoils(const struct state *g, enum scale scale, int loser)
{
    const struct colony *c = &g->seats[loser];
    if (scale == MAJOR)
        return (struct spoils){0, mars_destructible(g, loser).count > 0 ? mars_point_worth(g, loser)
                                                                        : 0};
    if (mars_in_play(g, loser, CARD_BUNKER, NONE))
        return (struct spoils){0, 0};
    if (c->hand.count > c->stored.count)
        return (struct spoils){MATERIAL_WORTH, MATERIAL_WORTH};
    return (struct spoils){0, mars_assigned(c, HABITATION) > 1 ? SLIGHT_HARM : MATERIAL_WORTH};
}

static struct spoils spoils_of(const struct state *g, int kind, enum scale scale, int loser)
{
    const struct colony *c = &g->seats[loser];
    int materials = scale == MAJOR ? 2 : 1;
    if (kind == MILITARY)
        return military_spoils(g, scale, loser);
    if (kind == RESEARCH)
        return c->cards.count + c->in_play.count > 0
                   ? (struct spoils){0, CARD_HARM}
                   : (struct spoils){materials * MATERIAL_WORTH, 0};
    if (mars_contracts(c).count > 0)
        return (struct spoils){SLIGHT_HARM, SLIGHT_HARM};
    return (struct spoils){0, MAX(materials - c->skips, 0) * MATERIAL_WORTH};
}

int mars_leading_rival(const struct state *g, int seat)
{
    int leader = left_of(g, seat, 1);
    FOR_EACH_RIVAL (rival, g, seat)
        if (mars_points(g, rival) > mars_points(g, leader))
            leader = rival;
    return leader;
}

/* How much of the rival's loss the seat counts as its own gain, in percent. */
static int rivalry(const struct state *g, int seat, int rival)
{
    int behind = mars_points(g, mars_leading_rival(g, seat)) - mars_points(g, rival);
    return (behind < CLOSE_RACE ? 100 : 50) / (seat_count(g) - 1);
}

struct clash {
    int seat, rival, kind;
    enum scale scale;
};

/* What the conflict comes to for the seat, given both stakes. */
static int outcome(const struct state *g, struct clash clash, int stake, int rival_stake)
{
    int lead = mars_strength(g, clash.seat, clash.kind) + stake -
               mars_strength(g, clash.rival, clash.kind) - rival_stake;
    int own_gain = -stake * MATERIAL_WORTH;
    int rival_gain = -rival_stake * MATERIAL_WORTH;
    if (lead != 0) {
        struct spoils spoils =
            spoils_of(g, clash.kind, clash.scale, lead > 0 ? clash.rival : clash.seat);
        own_gain += lead > 0 ? spoils.gain : -spoils.harm;
        rival_gain += lead > 0 ? -spoils.harm : spoils.gain;
    }
    return own_gain - rival_gain * rivalry(g, clash.seat, clash.rival) / 100;
}

static int best_stake(const struct state *g, struct clash clash, int rival_stake)
{
    int best = 0;
    for (int stake = 1; stake <= mars_most_stake(g, clash.seat); stake++)
        if (outcome(g, clash, stake, rival_stake) > outcome(g, clash, best, rival_stake))
            best = stake;
    return best;
}

static int likely_reply(const struct state *g, struct clash clash)
{
    return best_stake(g, (struct clash){clash.rival, clash.seat, clash.kind, clash.scale}, 0);
}

/* Ahead of the round it stakes only on a conflict that its own event will bring. */
void mars_plan_stake(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    struct clash clash = {v->seat, mars_opponent(g, v->seat), g->conflict.kind,
                          mars_conflict_scale(g)};
    struct pile events = mars_dealt(g, v->seat, ABOUT_EVENTS);
    if (clash.kind == NONE) {
        const struct event *event =
            events.count == 1 ? event_at(g, events.items[0] - FIRST_EVENT) : NULL;
        if (!event || !is_conflict(event))
            return;
        clash = (struct clash){v->seat, mars_weakest_rival(g, v->seat, event->kind), event->kind,
                               mars_scale_of(event)};
    }
    int expected = pen_pick(pen, 0, 1) ? likely_reply(g, clash) : 0;
    write_order(pen, "stake %d", best_stake(g, clash, expected));
}

/* The rival may or may not answer with its best stake. Among equals, the leader is the target. */
static int attack_worth(const struct state *g, struct clash clash)
{
    if (mars_attack_fault(g, clash.seat, clash.kind))
        return 0;
    int worth = outcome(g, clash, 0, 0) + outcome(g, clash, 0, likely_reply(g, clash));
    return worth >= WORTH_THE_RISK ? worth * MOST_POINTS + mars_points(g, clash.rival) : 0;
}

struct foray {
    int rival, kind, worth;
};

/* A truce may forbid the best conflict by the seat's turn, so the line then has other choices. */
void mars_plan_attacks(const struct plan *p)
{
    LIST(struct foray, MOST_SEATS * KINDS) forays = {0};
    FOR_EACH_RIVAL (rival, &p->g, p->seat) {
        for (int kind = COMMUNICATION; kind <= RESEARCH; kind++) {
            struct clash clash = {p->seat, rival, kind, MINOR};
            struct foray foray = {rival, kind, attack_worth(&p->g, clash)};
            int place = 0;
            while (place < forays.count && forays.items[place].worth >= foray.worth)
                place++;
            if (foray.worth > 0 &&
                mars_strength(&p->g, p->seat, kind) > mars_strength(&p->g, rival, kind))
                *list_insert(&forays, place) = foray;
        }
    }

    struct phrase line = {0};
    for (int i = 0; i < MIN(forays.count, p->g.options.truce ? FORAYS_LISTED : 1); i++)
        phrase_add(&line, "%sattack %s %s", i > 0 ? " else " : "",
                   seat_name(&p->g, forays.items[i].rival), kind_name(forays.items[i].kind));
    if (forays.count == 0)
        return;
    bool twice = p->g.supremacies[MILITARY] == p->seat && forays.items[0].kind == MILITARY;
    for (int i = p->g.turn.attacks.count; i < (twice ? MOST_ATTACKS : 1); i++)
        write_order(p->pen, "%s", line.text);
}
