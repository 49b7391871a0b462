/* D7, D22: the goods that a seat picks from a ship. */
#include "sharing_orders.h"

enum {
    PICKS_SHOWN = 10, /* all that 5 goods allow */
};

static bool read_take(struct reader *r, const struct state *g, struct order *o)
{
    int place = dynasties_accept_place(r);
    if (!dynasties_read_lot(r, &dynasties_colour_names, &o->named))
        return false;
    if (place == NONE && skip_keyword(r, "from"))
        return read_fail(r, "name the ship first, as in \"take %s black white\"", ship_name(g, 0));
    if (place != NONE && !is_ship(g, place))
        return read_fail(r, "goods are taken from a ship, and not from a city");

    int count = 0;
    for (int i = 0; i < o->named.count; i++)
        count += MAX(o->named.items[i].amount, 1);
    return count == GOODS_TAKEN ||
           read_fail(r, "name %d goods, as in \"black white\" or \"2 black\"", GOODS_TAKEN);
}

static const char *check_take(const view *v, const struct order *o)
{
    if (v->subject == NONE || (v->ahead && v->g->stage == STAGE_ACTIONS))
        return NULL;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    if (dynasties_find_part(&cargo, &o->named, true, &(part){0}))
        return NULL;
    return because(v, "the %s carries %s", place_name(v),
                   dynasties_lot_text(&cargo, on_ship(v)).text);
}

static const struct verb take_verb = {
    .name = "take",
    .usage = "take [SHIP] GOOD GOOD",
    .help = "Your pick, if you board twice or still wait as the round ends.",
    .example = "take cog black white",
    .read = read_take,
    .check = check_take,
};

static bool has_a_pick(const view *v)
{
    if (!waits_on_ship(v))
        return false;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    return dynasties_leaves_a_pick(&cargo);
}

static enum need need_take(const view *v)
{
    if (v->ahead)
        return if_possible(may_trade(v) || (v->g->stage == STAGE_SCORING && has_a_pick(v)));
    return has_a_pick(v) ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_take(const view *v)
{
    return because(v, "Take %d goods from the %s: %s", GOODS_TAKEN, place_name(v),
                   dynasties_goods_text(&v->g->ships[v->subject].goods).text);
}

static void take_by_valuation(const view *v, struct pen *pen)
{
    if (!has_a_pick(v))
        return;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    dynasties_write_part(v, pen, "take", &cargo, dynasties_best_pick(v->g, v->seat, &cargo));
}

static void offer_take(const view *v, struct pen *pen, const struct lot *cargo, part items)
{
    struct lot left = dynasties_part_of(cargo, ~items);
    dynasties_write_part(v, pen, "take", cargo, items);
    if (!v->ahead && v->g->stage == STAGE_ACTIONS)
        pen_explain(pen, "leaves %s aboard", dynasties_lot_text(&left, true).text);
}

static void offer_takes(const view *v, struct pen *pen)
{
    if (!has_a_pick(v))
        return;
    struct lot cargo = dynasties_cargo(v->g, v->subject);
    part best = dynasties_best_pick(v->g, v->seat, &cargo);
    offer_take(v, pen, &cargo, best);
    if (v->ahead && v->g->stage == STAGE_ACTIONS)
        return;
    for (part items = 1; items < whole_of(&cargo); items++)
        if (items != best && __builtin_popcount(items) == GOODS_TAKEN &&
            dynasties_is_first_of_its_like(&cargo, items))
            offer_take(v, pen, &cargo, items);
}

/* As a round ends the report shows the goods. Within a lap the ship may have been filled since. */
static bool is_within_a_lap(const view *v)
{
    return v->g->stage == STAGE_ACTIONS;
}

const struct question dynasties_take = {
    .name = "take",
    .prompt = "Pick your goods from a ship",
    .verbs = VERBS(&take_verb),
    .subjects = MOST_SHIPS,
    .recurs = true,
    .need = need_take,
    .explain = explain_take,
    .fallback = take_by_valuation,
    .offer = offer_takes,
    .foresee = dynasties_foresee_take,
    .offers_shown = PICKS_SHOWN,
    .worth_a_mail = is_within_a_lap,
};
