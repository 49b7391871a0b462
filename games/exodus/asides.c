/*
 * What may be done at any time before the conquest: cashing a Centaurian card, and moving an
 * upgrade, which is in refit.c. Neither stops a turn. A line is carried out before the seat's next
 * decision that it could bear on.
 */
#include "actions.h"

/* E49 */
static void cash(struct state *g, struct table *t, int seat, int card)
{
    const struct centaurian_card *trophy = &g->box->centaurians.items[card];
    pile_add(&g->centaurians[trophy->class].discard, pile_take(&g->seats[seat].trophies, card));
    note_use(t, "cashed", trophy->name);
    tell(t, "%s cashes the Centaurian card %s.", seat_name(g, seat), trophy->name);
    exodus_apply(g, t, seat, trophy->effect, trophy->amount);
}

static void cash_cards(struct state *g, struct table *t, int seat)
{
    struct order o;
    while (ask(t, &exodus_cash, seat, &o))
        cash(g, t, seat, o.what);
}

void exodus_take_asides(struct state *g, struct table *t)
{
    IN_TURN_ORDER (seat, g)
        cash_cards(g, t, seat);
    IN_TURN_ORDER (seat, g)
        exodus_refit_ships(g, t, seat);
}

void exodus_take_more_asides(struct state *g, struct table *t)
{
    if (g->options.errata)
        exodus_take_asides(g, t);
}

void exodus_await_with_asides(struct state *g, struct table *t, const struct question *q, int seat,
                              int subject)
{
    if (!g->options.errata)
        return;
    await_answer(t, q, seat, subject);
    cash_cards(g, t, seat);
    exodus_refit_ships(g, t, seat);
}

const char *exodus_aside_fault(const view *v, enum stage earliest_without_errata)
{
    enum stage stage = v->g->stage;
    if (stage > STAGE_MISSILES)
        return "the conquest has begun, so that must wait for the next council";
    if (!v->g->options.errata && (stage < earliest_without_errata || stage > STAGE_ACTIONS))
        return "in this match that must wait for another phase";
    return NULL;
}

static bool read_cash(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_name(r, &exodus_centaurian_names, &o->what))
        return false;
    mark_slot(r);
    return true;
}

static const char *check_cash(const view *v, const struct order *o)
{
    if (pile_has(&own(v)->trophies, o->what))
        return NULL;
    return because(v, "you do not hold %s", name_of(v->g, &exodus_centaurian_names, o->what));
}

static const char *impossible_cash(const view *v, const struct order *o, bool later)
{
    if (later)
        return NULL;
    const char *why = exodus_aside_fault(v, STAGE_VOTE);
    return why ? why : check_cash(v, o);
}

static const struct verb cash_verb = {
    .name = "cash",
    .usage = "cash CARD",
    .help = "Trades a Centaurian card's VP for its bonus, before your other orders.",
    .example = "cash wasp",
    .read = read_cash,
    .check = check_cash,
    .impossible = impossible_cash,
    .never_implied = true,
};

static enum need need_cash(const view *v)
{
    bool may = own(v)->trophies.count > 0 && !exodus_aside_fault(v, STAGE_VOTE);
    return may ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_cash(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->trophies.count; i++) {
        const struct centaurian_card *card =
            &v->g->box->centaurians.items[own(v)->trophies.items[i]];
        write_order(pen, "cash %s", card->name);
        pen_explain(pen, "%d VP for %s", card->vp,
                    exodus_effect_text(card->effect, card->amount).text);
    }
}

static void foresee_cash(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    cash(g, NULL, seat, o->what);
}

const struct question exodus_cash = {
    .name = "cash",
    .prompt = "Cash a Centaurian card",
    .verbs = VERBS(&cash_verb),
    .repeats = true,
    .never_waits = true,
    .explains_skip = true,
    .need = need_cash,
    .offer = offer_cash,
    .offers_shown = MOST_CENTAURIAN_CARDS,
    .foresee = foresee_cash,
};
