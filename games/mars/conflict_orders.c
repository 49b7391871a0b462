/* Starting a conflict, and the stakes. */
#include "orders.h"

/* "2", for what the seat can best spare; or the materials themselves. */
static bool read_amount_staked(struct reader *r, const struct state *g, struct order *o)
{
    int most = g->box->basics.most_stake;
    int material = NONE;
    if (skip_keyword(r, "none") || skip_keyword(r, "nothing")) {
        spell(r, "0");
        return true;
    }
    if (accept_number(r, "the stake", 0, most, &o->amount)) {
        if (!accept_name(r, &mars_material_names, &material))
            return true;
        o->gives.of[material] = o->amount;
    } else if (!read_more(r)) {
        return read_fail(r, "the stake is missing");
    }

    struct goods more = {0};
    if (read_more(r) && !mars_read_goods(r, &more))
        return false;
    FOR_EACH_MATERIAL (each)
        o->gives.of[each] += more.of[each];
    return goods_total(&o->gives) <= most || read_fail(r, "the stake must be from 0 to %d", most);
}

static bool accept_stake_word(struct reader *r)
{
    if (!skip_keyword(r, "stake") && !skip_keyword(r, "staking"))
        return false;
    spell(r, "stake");
    return true;
}

/* attack */

static bool read_attack(struct reader *r, const struct state *g, struct order *o)
{
    o->what = NOTHING;
    if (!peek_name(r, &seat_names) && accept_keyword(r, "none"))
        return true;
    if (!read_seat(r, &o->seat))
        return false;
    skip_keyword(r, "with");

    struct word word;
    o->what = MILITARY;
    if (!peek_word(r, &word) || g_str_has_prefix(word.folded, "stak"))
        spell(r, "%s", kind_name(MILITARY));
    else if (!mars_read_kind(r, &o->what))
        return false;
    if (!is_fought_over(o->what))
        return read_fail(r, "a conflict is military, communication or research");
    skip_keyword(r, "conflict");
    return !accept_stake_word(r) || read_amount_staked(r, g, o);
}

static const char *never_attack(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return o->what != NOTHING && o->seat == v->seat ? "you cannot attack yourself" : NULL;
}

static const char *check_attack(const view *v, const struct order *o)
{
    if (o->what == NOTHING || o->seat == v->seat)
        return never_attack(v, o, false);
    const char *why = mars_attack_fault(v->g, v->seat, o->what);
    if (why)
        return why;
    if (mars_under_truce(v->g, v->seat, o->seat) && !v->ahead)
        return because(v, "%s is behind you in points, and %s has beaten it since its last turn",
                       seat_name(v->g, o->seat), seat_name(v->g, v->g->seats[o->seat].beaten_by));
    struct state g = mars_outlook(v);
    return mars_lack(v, &g.seats[v->seat], &o->gives);
}

static const struct verb attack_verb = {
    .name = "attack",
    .usage = "attack SEAT military|communication|research [stake N], or attack none",
    .help = "Each material staked adds 1 strength, and is spent.",
    .example = "attack bob military stake 1",
    .read = read_attack,
    .check = check_attack,
    .several = true,
    .impossible = never_attack,
    .never_implied = true,
};

static enum need need_attack(const view *v)
{
    const int *active = own(v)->active;
    return active[MILITARY] || active[COMMUNICATION] || active[RESEARCH] ? NEED_OPTIONAL
                                                                         : NEED_NOTHING;
}

static void offer_attacks_of(const view *v, struct pen *pen, bool promising)
{
    for (int kind = RESEARCH; kind >= COMMUNICATION; kind--) {
        FOR_EACH_RIVAL (rival, v->g, v->seat) {
            int lead = mars_strength(v->g, v->seat, kind) - mars_strength(v->g, rival, kind);
            if ((lead > 0) != promising || mars_attack_fault(v->g, v->seat, kind) ||
                mars_under_truce(v->g, v->seat, rival))
                continue;
            int most = v->g->box->basics.most_stake;
            int stake = pen_pick(pen, CLAMP(1 - lead, 0, most), most);
            struct phrase order = {0};
            phrase_add(&order, "attack %s %s", seat_name(v->g, rival), kind_name(kind));
            if (stake > 0)
                phrase_add(&order, " stake %d", stake);
            write_order(pen, "%s", order.text);
        }
    }
}

static void offer_attacks(const view *v, struct pen *pen)
{
    offer_attacks_of(v, pen, true);
    if (!v->ahead)
        write_order(pen, "attack none");
    offer_attacks_of(v, pen, false);
}

static void foresee_attack(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    if (o->what == NOTHING)
        return;
    mars_look_ahead(g, seat);
    pile_add(&g->turn.attacks, o->what);
    struct goods stake = mars_staked_by(&g->seats[seat], o);
    mars_spend_goods(&g->seats[seat], &stake);
}

static void attack_nobody(G_GNUC_UNUSED const view *v, struct pen *pen)
{
    write_order(pen, "attack none");
}

const struct question mars_attack = {
    .name = "attack",
    .prompt = "Start a conflict",
    .verbs = VERBS(&attack_verb),
    .repeats = true,
    .explains_skip = true,
    .need = need_attack,
    .offer = offer_attacks,
    .foresee = foresee_attack,
    .prefill = attack_nobody,
};

/* stake */

struct goods mars_staked_by(const struct colony *c, const struct order *o)
{
    return goods_total(&o->gives) > 0 ? o->gives : mars_spare(c, o->amount);
}

static bool read_defend(struct reader *r, const struct state *g, struct order *o)
{
    skip_keyword(r, "with");
    if (!accept_stake_word(r))
        spell(r, "stake");
    return read_amount_staked(r, g, o);
}

static const char *check_stake(const view *v, const struct order *o)
{
    return v->ahead ? NULL : mars_lack(v, own(v), &o->gives);
}

static const struct verb stake_verb = {
    .name = "stake",
    .usage = "stake N, or stake MATERIAL…",
    .help = "Your secret stake in one conflict. Each material adds 1, and is spent.",
    .example = "stake 1",
    .read = read_amount_staked,
    .check = check_stake,
    .never_implied = true,
};

static const struct verb defend_verb = {
    .name = "defend",
    .usage = "defend stake N",
    .help = "Materials spent in each conflict that comes to you, for 1 strength each.",
    .example = "defend stake 1",
    .read = read_defend,
    .check = check_stake,
    .lasting = true,
    .never_implied = true,
};

static enum need need_stake(const view *v)
{
    const struct conflict *conflict = &v->g->conflict;
    if (v->g->box->basics.most_stake == 0)
        return NEED_NOTHING;
    if (v->ahead)
        return NEED_OPTIONAL;
    bool stakes =
        conflict->defender == v->seat || (conflict->attacker == v->seat && !conflict->declared);
    return conflict->kind != NONE && stakes && own(v)->hand.count > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_stake(const view *v)
{
    const struct conflict *conflict = &v->g->conflict;
    if (v->ahead || conflict->kind == NONE)
        return "Defence";
    int rival = conflict->attacker == v->seat ? conflict->defender : conflict->attacker;
    return because(v, "Stake in the %s conflict: your %d against %s's %d",
                   kind_name(conflict->kind), mars_strength(v->g, v->seat, conflict->kind),
                   seat_name(v->g, rival), mars_strength(v->g, rival, conflict->kind));
}

/* The first is also the default. */
static void offer_stakes(const view *v, struct pen *pen)
{
    int most = v->g->box->basics.most_stake;
    if (v->ahead)
        for (int stake = 1; stake <= most; stake++)
            write_order(pen, "defend stake %d", stake);
    else
        for (int stake = 0; stake <= MIN(most, own(v)->hand.count); stake++)
            write_order(pen, "stake %d", stake);
}

/* A stake that is written ahead costs nothing unless a conflict comes. */
static void foresee_stake(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    struct goods stake = mars_staked_by(&g->seats[seat], o);
    if (g->conflict.kind != NONE)
        mars_spend_goods(&g->seats[seat], &stake);
}

const struct question mars_stake = {
    .name = "stake",
    .prompt = "Stake in a conflict",
    .verbs = VERBS(&stake_verb, &defend_verb),
    .need = need_stake,
    .explain = explain_stake,
    .fallback = offer_stakes,
    .offer = offer_stakes,
    .foresee = foresee_stake,
};
