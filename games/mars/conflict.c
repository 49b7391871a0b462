/* M7: who may start a conflict, and who wins it. */
#include "orders.h"

enum side {
    ATTACKER,
    DEFENDER,
    SIDES,
};

enum scale mars_scale_of(const struct event *event)
{
    return event->effect == EVENT_MAJOR_CONFLICT ? MAJOR : MINOR;
}

enum scale mars_conflict_scale(const struct state *g)
{
    return g->turn.event == NONE ? MINOR : mars_scale_of(event_at(g, g->turn.event));
}

int mars_strength(const struct state *g, int seat, int kind)
{
    return mars_active(&g->seats[seat], kind) + mars_in_play(g, seat, CARD_BONUS, kind);
}

int mars_opponent(const struct state *g, int seat)
{
    return g->conflict.attacker == seat ? g->conflict.defender : g->conflict.attacker;
}

/* The rival that is weakest in this kind. Among equals, the one with the most points. */
int mars_weakest_rival(const struct state *g, int seat, int kind)
{
    int weakest = left_of(g, seat, 1);
    FOR_EACH_RIVAL (rival, g, seat) {
        int stronger = mars_strength(g, rival, kind) - mars_strength(g, weakest, kind);
        if (stronger < 0 || (stronger == 0 && g->seats[rival].points > g->seats[weakest].points))
            weakest = rival;
    }
    return weakest;
}

/* Whether some rival could attack the seat in this kind, and win with no stake. */
bool mars_is_outgunned(const struct state *g, int seat, int kind)
{
    FOR_EACH_RIVAL (rival, g, seat)
        if (g->seats[rival].active[kind] > 0 &&
            mars_strength(g, rival, kind) > mars_strength(g, seat, kind))
            return true;
    return false;
}

/* M22, M24, M36 */
const char *mars_attack_fault(const struct state *g, int seat, int kind)
{
    if (g->seats[seat].active[kind] == 0)
        return kind == MILITARY        ? "you have no active military base"
               : kind == COMMUNICATION ? "you have no active communication module"
                                       : "you have no active research centre";
    if (g->turn.attacks.count == 0)
        return NULL;
    if (g->supremacies[MILITARY] != seat)
        return "you may start only one conflict a turn";
    if (list_full(&g->turn.attacks) || kind != MILITARY || g->turn.attacks.items[0] != MILITARY)
        return "you may start one conflict a turn, or two military ones";
    return NULL;
}

/*
 * With a truce, a beaten colony is safe until its next turn from other attackers that have more
 * points. Otherwise the leaders could take all that a weak colony makes, round after round.
 */
bool mars_under_truce(const struct state *g, int attacker, int defender)
{
    const struct colony *c = &g->seats[defender];
    return g->options.truce && c->beaten_by != NONE && c->beaten_by != attacker &&
           c->points < g->seats[attacker].points;
}

static int pay_stake(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    struct goods stake = mars_staked_by(c, o);
    if (mars_stake_is_withheld(g, seat, o)) {
        tell_only(t, seat, "You stake nothing, as your defence could not even tie.");
        return 0;
    }
    if (goods_total(&stake) > 0)
        tell_only(t, seat, "You stake %s.", mars_goods_text(&stake).text);
    return mars_spend_goods(c, &stake);
}

/* `attack` holds the attacker's stake; an event has none, and asks both sides at once. */
static void fight(struct state *g, struct table *t, struct conflict conflict, enum scale scale,
                  const struct order *attack)
{
    const int seats[SIDES] = {conflict.attacker, conflict.defender};
    struct order stakes[SIDES];
    g->conflict = conflict;
    tell(t, "%s %s %s in a %s%s conflict.", seat_name(g, seats[ATTACKER]),
         attack ? "attacks" : "meets", seat_name(g, seats[DEFENDER]),
         scale == MAJOR ? "major " : "", kind_name(conflict.kind));
    call_for(t, QUESTIONS(&mars_stake));
    if (attack)
        stakes[ATTACKER] = *attack;
    else
        ask(t, &mars_stake, seats[ATTACKER], &stakes[ATTACKER]);
    ask(t, &mars_stake, seats[DEFENDER], &stakes[DEFENDER]);

    int totals[SIDES];
    struct phrase sides = {0};
    for (int side = 0; side < SIDES; side++) {
        int staked = pay_stake(g, t, seats[side], &stakes[side]);
        totals[side] = mars_strength(g, seats[side], conflict.kind) + staked;
        phrase_item(&sides, "%s %d", seat_name(g, seats[side]), totals[side]);
        if (staked > 0)
            phrase_add(&sides, " (%d staked)", staked);
    }
    g->conflict = NO_CONFLICT;
    if (totals[ATTACKER] == totals[DEFENDER]) {
        tell(t, "Strength: %s. It is a tie.", sides.text);
        return;
    }
    bool repelled = totals[DEFENDER] > totals[ATTACKER];
    int winner = seats[repelled ? DEFENDER : ATTACKER];
    int loser = seats[repelled ? ATTACKER : DEFENDER];
    tell(t, "Strength: %s. %s wins.", sides.text, seat_name(g, winner));
    if (attack && !repelled && g->seats[loser].beaten_by == NONE)
        g->seats[loser].beaten_by = winner;
    mars_take_spoils(g, t, conflict.kind, scale, winner, loser);
}

/* M22: it needs no building, and is not the seat's one conflict of the turn. */
void mars_event_conflict(struct state *g, struct table *t, int seat, int kind, enum scale scale)
{
    g->rivals.count = 0;
    pile_add(&g->rivals, mars_weakest_rival(g, seat, kind));
    FOR_EACH_RIVAL (rival, g, seat)
        if (!pile_has(&g->rivals, rival))
            pile_add(&g->rivals, rival);
    fight(g, t, (struct conflict){kind, seat, mars_choose_rival(g, t, seat), false}, scale, NULL);
}

static void carry_out_attacks(struct state *g, struct table *t, int seat)
{
    for (struct order o; ask(t, &mars_attack, seat, &o);) {
        if (o.what == NOTHING)
            continue;
        pile_add(&g->turn.attacks, o.what);
        note_use(t, "attack", kind_name(o.what));
        fight(g, t, (struct conflict){o.what, seat, o.seat, true}, MINOR, &o);
    }
}

/* M22, M24, M36 */
void mars_start_conflicts(struct state *g, struct table *t, int seat)
{
    g->turn.step = STEP_CONFLICT;
    carry_out_attacks(g, t, seat);

    /* At exact pace the seat may see how the first went before it starts a second. */
    if (g->turn.attacks.count > 0 && !mars_attack_fault(g, seat, MILITARY))
        carry_out_attacks(g, t, seat);
}
