/*
 * What may be done "at any time": cashing a Centaurian card and moving an upgrade. Neither stops a
 * turn. A line is carried out before the seat's next vote or action card.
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

void exodus_cash_cards(struct state *g, struct table *t)
{
    struct order o;
    IN_TURN_ORDER (seat, g)
        while (ask(t, &exodus_cash, seat, &o))
            cash(g, t, seat, o.what);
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
    return later ? NULL : check_cash(v, o);
}

static const struct verb cash_verb = {
    .name = "cash",
    .usage = "cash CARD",
    .help = "Gives up a Centaurian card and its VP for its bonus, before your other orders.",
    .example = "cash wasp",
    .read = read_cash,
    .check = check_cash,
    .impossible = impossible_cash,
    .never_implied = true,
};

static enum need need_cash(const view *v)
{
    return own(v)->trophies.count > 0 ? NEED_OPTIONAL : NEED_NOTHING;
}

static void offer_cash(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->trophies.count; i++)
        write_order(pen, "cash %s",
                    name_of(v->g, &exodus_centaurian_names, own(v)->trophies.items[i]));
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
    .foresee = foresee_cash,
};

/* E28 */
static void refit(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct blueprint *blueprints = g->seats[seat].blueprints;
    if (telling(t))
        tell(t, "%s moves %s from their %ss to their %ss%s.", seat_name(g, seat),
             name_of(g, &exodus_upgrade_names, o->what), name_of(g, &exodus_class_names, o->from),
             name_of(g, &exodus_class_names, o->to),
             exodus_scrap_text(g, seat, o->to, o->what).text);
    pile_take(&blueprints[o->from].upgrades, o->what);
    exodus_fit(g->box, o->to, &blueprints[o->to], o->what);
}

void exodus_refit_ships(struct state *g, struct table *t)
{
    struct order o;
    IN_TURN_ORDER (seat, g)
        while (ask(t, &exodus_refit, seat, &o))
            refit(g, t, seat, &o);
}

static bool read_refit(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_name(r, &exodus_upgrade_names, &o->what))
        return false;
    skip_keyword(r, "from");
    spell(r, "from");
    if (!exodus_read_class(r, g, &o->from))
        return false;
    skip_keyword(r, "to");
    spell(r, "to");
    return exodus_read_class(r, g, &o->to);
}

static const char *impossible_refit(const view *v, const struct order *o, G_GNUC_UNUSED bool later)
{
    return o->from == o->to ? "it names the same class twice"
                            : exodus_never_fits(v, o->to, o->what);
}

static const char *check_refit(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    const char *upgrade = name_of(g, &exodus_upgrade_names, o->what);
    struct blueprint from = own(v)->blueprints[o->from];
    struct blueprint to = own(v)->blueprints[o->to];
    const char *why = impossible_refit(v, o, false);
    if (why)
        return why;
    if (pile_take(&from.upgrades, o->what) == NONE)
        return because(v, "your %s has no %s", name_of(g, &exodus_class_names, o->from), upgrade);
    if (!exodus_fit(g->box, o->to, &to, o->what))
        return because(v, "the %s has no slot for %s that is free or holds something weaker",
                       name_of(g, &exodus_class_names, o->to), upgrade);

    int hull = exodus_rate(g->box, o->from, &from).hull;
    FOR_EACH_SHIP (ship, g)
        if (class_of(ship) == o->from && own(v)->ships[ship].damage >= hull)
            return because(v, "%s is too damaged to lose that shield", ship_name(g, ship));
    return NULL;
}

static const struct verb refit_verb = {
    .name = "refit",
    .usage = "refit UPGRADE from CLASS to CLASS",
    .help = "Moves an upgrade to another blueprint, free, before your next action card.",
    .example = "refit electromagnetic-shield from carrier to raider",
    .read = read_refit,
    .check = check_refit,
    .several = true,
    .impossible = impossible_refit,
};

static enum need need_refit(const view *v)
{
    for (int class = 0; class < v->g->box->classes.count; ++class)
        if (own(v)->blueprints[class].upgrades.count > 0)
            return NEED_OPTIONAL;
    return NEED_NOTHING;
}

static void offer_refits(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    int classes = g->box->classes.count;
    struct order o = {0};
    for (o.from = 0; o.from < classes; o.from++) {
        const struct blueprint *blueprint = &own(v)->blueprints[o.from];
        if (blueprint->upgrades.count == 0)
            continue;
        o.what = blueprint->upgrades.items[pen_pick(pen, 0, blueprint->upgrades.count - 1)];
        o.to = (o.from + pen_pick(pen, 1, classes - 1)) % classes;
        if (!check_refit(v, &o))
            write_order(pen, "refit %s from %s to %s", name_of(g, &exodus_upgrade_names, o.what),
                        name_of(g, &exodus_class_names, o.from),
                        name_of(g, &exodus_class_names, o.to));
    }
}

static void foresee_refit(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    refit(g, NULL, seat, o);
}

const struct question exodus_refit = {
    .name = "refit",
    .prompt = "Move an upgrade",
    .verbs = VERBS(&refit_verb),
    .repeats = true,
    .never_waits = true,
    .need = need_refit,
    .offer = offer_refits,
    .foresee = foresee_refit,
    .offers_shown = 1,
};
