/* Starting a conflict. */
#include "orders.h"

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
    return !mars_accept_stake_word(r) || mars_read_stake(r, g, o);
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
    .help = "Each material spent adds 1 strength.",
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
            pen_explain(pen, "%d against %d", mars_strength(v->g, v->seat, kind) + stake,
                        mars_strength(v->g, rival, kind));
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
    .offers_shown = 2,
    .prefill = attack_nobody,
};
