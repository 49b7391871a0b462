/* Moving an upgrade from one blueprint to another (E28). asides.c says when. */
#include "actions.h"

/* The two blueprints as a refit would leave them. The order's item is what arrives. */
struct refitting {
    struct blueprint from, to;
    struct phrase why;
};

static const char *try_refit(const struct state *g, int seat, const struct order *o,
                             struct refitting *after)
{
    const struct item *moved = &o->items.items[0];
    const struct blueprint *blueprints = g->seats[seat].blueprints;
    *after = (struct refitting){.from = blueprints[o->from], .to = blueprints[moved->class]};
    if (pile_take(&after->from.upgrades, moved->what) == NONE) {
        phrase_add(&after->why, "your %s has no %s", name_of(g, &exodus_class_names, o->from),
                   name_of(g, &exodus_upgrade_names, moved->what));
        return after->why.text;
    }
    if (exodus_fit_item(g, seat, moved, &after->to, &after->why))
        return after->why.text;
    if (!o->swaps)
        return exodus_too_damaged(g, seat, o->from, &after->from, &after->why);
    struct item returned = {.what = moved->scrap, .class = o->from, .scrap = NONE};
    return exodus_fit_item(g, seat, &returned, &after->from, &after->why);
}

static void tell_move(const struct state *g, struct table *t, int seat, int upgrade, int from,
                      int to, const struct phrase *scrapped)
{
    tell_about(t, seat, "%s moves %s from their %ss to their %ss%s.", seat_name(g, seat),
               name_of(g, &exodus_upgrade_names, upgrade), name_of(g, &exodus_class_names, from),
               name_of(g, &exodus_class_names, to), scrapped->text);
}

static void refit(struct state *g, struct table *t, int seat, const struct order *o)
{
    const struct item *moved = &o->items.items[0];
    struct blueprint *from = &g->seats[seat].blueprints[o->from];
    struct blueprint *to = &g->seats[seat].blueprints[moved->class];
    struct refitting after;
    if (try_refit(g, seat, o, &after))
        return;

    /* What moves is not scrapped, so it comes off before the losses are counted. */
    pile_take(&from->upgrades, moved->what);
    if (o->swaps)
        pile_take(&to->upgrades, moved->scrap);
    struct phrase scrapped = exodus_scrap_text(g->box, to, &after.to, moved->what);
    tell_move(g, t, seat, moved->what, o->from, moved->class, &scrapped);
    if (o->swaps) {
        scrapped = exodus_scrap_text(g->box, from, &after.from, moved->scrap);
        tell_move(g, t, seat, moved->scrap, moved->class, o->from, &scrapped);
    }
    *from = after.from;
    *to = after.to;
}

void exodus_refit_ships(struct state *g, struct table *t, int seat)
{
    struct order o;
    while (ask(t, &exodus_refit, seat, &o))
        refit(g, t, seat, &o);
}

static bool read_refit(struct reader *r, const struct state *g, struct order *o)
{
    struct item *moved = list_append(&o->items);
    if (!read_name(r, &exodus_upgrade_names, &moved->what))
        return false;
    skip_keyword(r, "from");
    spell(r, "from");
    if (!exodus_read_class(r, g, &o->from))
        return false;
    skip_keyword(r, "to");
    spell(r, "to");
    if (!exodus_read_class(r, g, &moved->class))
        return false;
    o->swaps = accept_keyword(r, "swap");
    return o->swaps ? read_name(r, &exodus_upgrade_names, &moved->scrap)
                    : exodus_read_scrap(r, &moved->scrap);
}

static const char *impossible_refit(const view *v, const struct order *o, bool later)
{
    const struct item *moved = &o->items.items[0];
    const char *why = later ? NULL : exodus_aside_fault(v, STAGE_ACTIONS);
    if (!why && o->from == moved->class)
        why = "it names the same class twice";
    if (!why && o->swaps)
        why = exodus_never_fits(v, o->from, moved->scrap);
    return why ? why : exodus_impossible_fitting(v, moved);
}

static const char *check_refit(const view *v, const struct order *o)
{
    struct refitting after;
    const char *why = impossible_refit(v, o, false);
    if (!why && try_refit(v->g, v->seat, o, &after))
        return because(v, "%s", after.why.text);
    return why;
}

static const struct verb refit_verb = {
    .name = "refit",
    .usage = "refit UPGRADE from CLASS to CLASS [scrap|swap UPGRADE]",
    .help = "Moves an upgrade, free, before your other orders.",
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
            return exodus_aside_fault(v, STAGE_ACTIONS) ? NEED_NOTHING : NEED_OPTIONAL;
    return NEED_NOTHING;
}

/*
 * Where there is no room, the example is a swap. The council's report has none, since a refit
 * gains nothing before the actions.
 */
static void offer_refits(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    if (g->stage < STAGE_ACTIONS)
        return;
    int classes = g->box->classes.count;
    struct order o = {0};
    struct item *moved = list_append(&o.items);
    for (o.from = 0; o.from < classes; o.from++) {
        const struct blueprint *from = &own(v)->blueprints[o.from];
        if (from->upgrades.count == 0)
            continue;
        moved->what = from->upgrades.items[pen_pick(pen, 0, from->upgrades.count - 1)];
        moved->class = (o.from + pen_pick(pen, 1, classes - 1)) % classes;
        moved->scrap = NONE;
        o.swaps = false;

        const struct blueprint *to = &own(v)->blueprints[moved->class];
        if (check_refit(v, &o) && to->upgrades.count > 0) {
            moved->scrap = to->upgrades.items[pen_pick(pen, 0, to->upgrades.count - 1)];
            o.swaps = true;
        }
        if (moved->scrap != moved->what && !check_refit(v, &o))
            write_order(pen, "refit %s from %s to %s%s%s",
                        name_of(g, &exodus_upgrade_names, moved->what),
                        name_of(g, &exodus_class_names, o.from),
                        name_of(g, &exodus_class_names, moved->class), o.swaps ? " swap " : "",
                        o.swaps ? name_of(g, &exodus_upgrade_names, moved->scrap) : "");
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
