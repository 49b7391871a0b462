/* D6, D11: the split. */
#include "sharing_orders.h"

enum {
    SPLITS_SHOWN = 15, /* all that 5 goods allow */
};

static bool read_split(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    o->place = dynasties_accept_place(r);
    if (!dynasties_read_lot(r, &dynasties_shared_names, &o->named))
        return false;
    if (!skip_keyword(r, "/") && !skip_keyword(r, "|") && !skip_keyword(r, "vs") &&
        !skip_keyword(r, "from"))
        return true;
    spell(r, "/");
    return dynasties_read_lot(r, &dynasties_shared_names, &o->rest);
}

static const char *check_split(const view *v, const struct order *o)
{
    if (v->ahead)
        return dynasties_check_ahead(v, o);
    const struct lot *lot = &v->g->share.groups[0];
    part items = 0;
    bool found = dynasties_find_named(v->g, lot, &o->named, &items);
    if (found && items == whole_of(lot))
        return "neither group may be empty, so name only one of them";
    if (!found || (o->rest.count > 0 &&
                   !(dynasties_find_named(v->g, lot, &o->rest, &items) && items == whole_of(lot))))
        return because(v, "what there is to split is %s", dynasties_lot_text(lot, on_ship(v)).text);
    return NULL;
}

static const struct verb split_verb = {
    .name = "split",
    .usage = "split [SHIP or CITY] THING…",
    .help = "Name one of two groups. You get whichever your rival leaves.",
    .example = "split cog 2 black pink",
    .read = read_split,
    .check = check_split,
    .impossible = dynasties_impossible_share,
};

static enum need need_split(const view *v)
{
    if (!v->ahead)
        return awaits_split(v->g, v->subject) ? NEED_ANSWER : NEED_NOTHING;
    return if_possible(on_ship(v) ? may_trade(v) : dynasties_may_marry_from(v, small_space));
}

static const char *explain_split(const view *v)
{
    if (v->ahead)
        return dynasties_split.prompt;
    return because(v, "Split the %s %s: %s", on_ship(v) ? "goods of the" : "dowry in",
                   place_name(v), dynasties_lot_text(&v->g->share.groups[0], on_ship(v)).text);
}

static void split_by_valuation(const view *v, struct pen *pen)
{
    const struct lot *lot = &v->g->share.groups[0];
    if (awaits_split(v->g, v->subject))
        dynasties_write_part(v, pen, "split", lot, dynasties_best_split(v->g, v->seat, lot));
}

static void offer_split(const view *v, struct pen *pen, const struct lot *lot, part items)
{
    struct lot one = dynasties_part_of(lot, items);
    struct lot other = dynasties_part_of(lot, ~items);
    dynasties_write_part(v, pen, "split", lot, items);
    pen_explain(pen, "%s against %s", dynasties_lot_text(&one, on_ship(v)).text,
                dynasties_lot_text(&other, on_ship(v)).text);
}

/* The first part that holds the same things as the rest of the lot. */
static part other_side(const struct lot *lot, part items)
{
    struct lot rest = dynasties_part_of(lot, ~items);
    part first = 0;
    dynasties_find_part(lot, &rest, false, &first);
    return first;
}

/* Either group names a split, so each is offered by its smaller one. */
static bool names_a_split(const struct lot *lot, part items)
{
    part other = other_side(lot, items);
    int excess = __builtin_popcount(items) - __builtin_popcount(other);
    return dynasties_is_first_of_its_like(lot, items) &&
           (excess < 0 || (excess == 0 && items <= other));
}

static void offer_splits_ahead(const view *v, struct pen *pen)
{
    if (!on_ship(v)) {
        if (dynasties_marriage_is_near(v))
            write_order(pen, "split %s child", place_name(v));
        return;
    }
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    if (!waits_on_ship(v) && v->g->ships[v->subject].trader != NONE && cargo.count >= GROUPS)
        dynasties_write_part(v, pen, "split", &cargo, dynasties_best_split(v->g, v->seat, &cargo));
}

static void offer_splits(const view *v, struct pen *pen)
{
    if (v->ahead) {
        offer_splits_ahead(v, pen);
        return;
    }
    const struct lot *lot = &v->g->share.groups[0];
    part best = dynasties_best_split(v->g, v->seat, lot);
    offer_split(v, pen, lot, best);
    part mirror = other_side(lot, best);
    for (part items = 1; items < whole_of(lot); items++)
        if (items != mirror && items != other_side(lot, mirror) && names_a_split(lot, items))
            offer_split(v, pen, lot, items);
}

const struct question dynasties_split = {
    .name = "split",
    .prompt = "Split a dowry or a ship's goods",
    .verbs = VERBS(&split_verb),
    .subjects = MOST_PLACES,
    .recurs = true,
    .need = need_split,
    .explain = explain_split,
    .fallback = split_by_valuation,
    .offer = offer_splits,
    .foresee = dynasties_foresee_split,
    .offers_shown = SPLITS_SHOWN,
    .worth_a_mail = always_worth_a_mail,
    .asked_with = QUESTIONS(&dynasties_choose),
};
