/* Splitting, choosing and taking. Where a seat gives no order, its valuation decides. */
#include "sharing.h"

/* The questions' defaults see only the state, so the valuation is copied there first. */
static void consult_valuation(struct state *g, struct table *t, int seat)
{
    struct order o;
    g->seats[seat].has_valuation = ask(t, &dynasties_value, seat, &o);
    memcpy(g->seats[seat].valuation, o.valuation, sizeof o.valuation);
}

/*
 * The valuation is read twice: before waiting, so that the report can rank its examples, and after,
 * since the reply may bring a new one.
 */
static bool ask_sharer(struct state *g, struct table *t, const struct question *q, int seat,
                       int place, struct order *o)
{
    consult_valuation(g, t, seat);
    await_answer(t, q, seat, place);
    consult_valuation(g, t, seat);
    if (q == &dynasties_choose && awaits_split(g, place))
        return false; /* a ruling has undone the split */
    return ask_about(t, q, seat, place, o);
}

/* A turn may open in the middle of a share, so each of its lines says where it is. */
static struct phrase whereabouts(const struct state *g, int place)
{
    struct phrase text = {0};
    phrase_add(&text, is_ship(g, place) ? "On the %s" : "In %s",
               name_of(g, &dynasties_place_names, place));
    return text;
}

static void split(struct state *g, struct table *t, int place, int seat)
{
    struct order o = {0};
    if (t && !ask_sharer(g, t, &dynasties_split, seat, place, &o))
        return; /* a ruling has made the split, or called it off */
    struct lot lot = g->share.groups[0];
    part first = t ? 0 : dynasties_best_split(g, seat, &lot);
    dynasties_find_named(g, &lot, &o.named, &first);
    g->share.groups[0] = dynasties_part_of(&lot, first);
    g->share.groups[1] = dynasties_part_of(&lot, ~first);
    if (telling(t))
        tell_detail(t, "%s, %s splits the %s: (1) %s; (2) %s.", whereabouts(g, place).text,
                    seat_name(g, seat), is_ship(g, place) ? "goods" : "dice",
                    dynasties_lot_text(&g->share.groups[0], is_ship(g, place)).text,
                    dynasties_lot_text(&g->share.groups[1], is_ship(g, place)).text);
}

static int measure(const struct lot *group, int wish)
{
    return wish == LARGER_GROUP ? group->count : dynasties_amount_in(group, wish);
}

/* The first wish that tells the groups apart decides. If none does, the valuation does. */
static int group_ranked_first(const struct state *g, int seat, const struct wishes *ranking)
{
    for (int i = 0; i < ranking->count; i++) {
        int lead = measure(&g->share.groups[1], ranking->items[i]) -
                   measure(&g->share.groups[0], ranking->items[i]);
        if (lead != 0)
            return lead > 0;
    }
    return dynasties_better_group(g, seat);
}

/* The group, from 0, that a `choose` or a `rank` means; the better one if both fit; or NONE. */
int dynasties_group_meant(const struct state *g, int seat, const struct order *o)
{
    if (o->kinds.count > 0)
        return group_ranked_first(g, seat, &o->kinds);
    if (o->group > 0)
        return o->group - 1;
    bool fits[GROUPS];
    for (int group = 0; group < GROUPS; group++)
        fits[group] = dynasties_find_named(g, &g->share.groups[group], &o->named, &(part){0});
    if (fits[0] != fits[1])
        return fits[0] ? 0 : 1;
    return fits[0] ? dynasties_better_group(g, seat) : NONE;
}

static int choose(struct state *g, struct table *t, int place, int seat)
{
    struct order o;
    if (t && ask_sharer(g, t, &dynasties_choose, seat, place, &o))
        return dynasties_group_meant(g, seat, &o);
    return dynasties_better_group(g, seat);
}

/* D6, D11 */
struct portions dynasties_share(struct state *g, struct table *t, int place, const struct lot *lot,
                                int splitter, int chooser)
{
    g->share = (struct share){place, {*lot}};
    split(g, t, place, splitter);
    int group = choose(g, t, place, chooser);
    struct portions portions = {g->share.groups[group], g->share.groups[!group]};
    close_share(g);
    offer_headline(t, is_ship(g, place) ? NEWS_OF_CARGO : NEWS_OF_DOWRY,
                   "%s and %s share the %s %s", seat_name(g, splitter), seat_name(g, chooser),
                   is_ship(g, place) ? "goods of the" : "dowry in",
                   name_of(g, &dynasties_place_names, place));
    if (telling(t))
        tell(t, "%s, %s chooses %s, which leaves %s %s.", whereabouts(g, place).text,
             seat_name(g, chooser), dynasties_lot_text(&portions.chosen, is_ship(g, place)).text,
             seat_name(g, splitter), dynasties_lot_text(&portions.left, is_ship(g, place)).text);
    return portions;
}

/* D7, D22 */
struct lot dynasties_pick_goods(struct state *g, struct table *t, int seat, int ship)
{
    struct order o = {0};
    struct lot cargo = dynasties_cargo(g, ship);
    if (t && dynasties_leaves_a_pick(&cargo)) {
        ask_sharer(g, t, &dynasties_take, seat, ship, &o);
        cargo = dynasties_cargo(g, ship); /* a ruling may have changed it meanwhile */
    }
    part taken = o.verb ? 0 : dynasties_best_pick(g, seat, &cargo);
    dynasties_find_part(&cargo, &o.named, true, &taken);
    return dynasties_part_of(&cargo, taken);
}
