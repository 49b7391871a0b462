/* What a seat stakes in a conflict that comes to it. */
#include "orders.h"

/* "2", for what the seat can best spare; or the materials themselves. */
bool mars_read_stake(struct reader *r, const struct state *g, struct order *o)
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

bool mars_accept_stake_word(struct reader *r)
{
    if (!skip_keyword(r, "stake") && !skip_keyword(r, "staking"))
        return false;
    spell(r, "stake");
    return true;
}

struct goods mars_staked_by(const struct colony *c, const struct order *o)
{
    return goods_total(&o->gives) > 0 ? o->gives : mars_spare(c, o->amount);
}

static bool read_defend(struct reader *r, const struct state *g, struct order *o)
{
    skip_keyword(r, "with");
    if (!mars_accept_stake_word(r))
        spell(r, "stake");
    return mars_read_stake(r, g, o);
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
    .read = mars_read_stake,
    .check = check_stake,
    .never_implied = true,
};

static const struct verb defend_verb = {
    .name = "defend",
    .usage = "defend stake N",
    .help = "Spends N in each defence, unless it cannot even tie.",
    .example = "defend stake 1",
    .read = read_defend,
    .check = check_stake,
    .lasting = true,
    .never_implied = true,
};

/* How far the seat is behind in the conflict, before any stake. */
static int deficit(const struct state *g, int seat)
{
    return mars_strength(g, mars_opponent(g, seat), g->conflict.kind) -
           mars_strength(g, seat, g->conflict.kind);
}

bool mars_stake_is_withheld(const struct state *g, int seat, const struct order *o)
{
    struct goods stake = mars_staked_by(&g->seats[seat], o);
    return g->options.errata && o->verb == &defend_verb && goods_total(&stake) > 0 &&
           goods_total(&stake) < deficit(g, seat);
}

int mars_most_stake(const struct state *g, int seat)
{
    return MIN(g->box->basics.most_stake, g->seats[seat].hand.count);
}

/* No mail is sent to a seat that cannot even tie, or that cannot be caught. */
static bool stake_can_matter(const view *v)
{
    const struct state *g = v->g;
    if (v->ahead || g->conflict.kind == NONE)
        return v->ahead;
    return deficit(g, v->seat) <= mars_most_stake(g, v->seat) &&
           -deficit(g, v->seat) <= mars_most_stake(g, mars_opponent(g, v->seat));
}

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
    int rival = mars_opponent(v->g, v->seat);
    return because(v, "Stake in the %s conflict: your %d against %s's %d",
                   kind_name(conflict->kind), mars_strength(v->g, v->seat, conflict->kind),
                   seat_name(v->g, rival), mars_strength(v->g, rival, conflict->kind));
}

static void explain_amount(const view *v, struct pen *pen, int stake)
{
    int rival = mars_opponent(v->g, v->seat);
    int lead = stake - deficit(v->g, v->seat);
    struct goods spent = mars_spare(own(v), stake);
    struct phrase text = {0};
    phrase_add(&text, "spends %s, and %s", mars_goods_text(&spent).text,
               lead < 0    ? "loses"
               : lead == 0 ? "ties"
                           : "wins");
    if (lead >= 0 && lead <= mars_most_stake(v->g, rival))
        phrase_add(&text, " unless %s stakes %d or more", seat_name(v->g, rival), MAX(lead, 1));
    pen_explain(pen, "%s", text.text);
}

/* The first is also the default. */
static void offer_stakes(const view *v, struct pen *pen)
{
    if (v->ahead) {
        write_order(pen, "defend stake %d", pen_pick(pen, 1, v->g->box->basics.most_stake));
        return;
    }
    for (int stake = 0; stake <= mars_most_stake(v->g, v->seat); stake++) {
        write_order(pen, "stake %d", stake);
        if (v->g->conflict.kind != NONE)
            explain_amount(v, pen, stake);
    }
}

/* A stake that is written ahead costs nothing unless a conflict comes. */
static void foresee_stake(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    struct goods stake = mars_staked_by(&g->seats[seat], o);
    if (g->conflict.kind != NONE && !mars_stake_is_withheld(g, seat, o))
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
    .offers_shown = MOST_AMOUNT + 1,
    .worth_a_mail = stake_can_matter,
};
