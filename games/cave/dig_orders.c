/* The order that digs a spare card into a closed cave. */
#include "orders.h"
#include "report.h"

static bool read_dig(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    skip_keyword(r, "the");
    return read_name(r, &cave_card_names, &o->what) && cave_read_place(r, &o->place);
}

static const char *obstacle_fault(const view *v, struct place place)
{
    if (place.position == NONE)
        return NULL;
    const char *obstacle = NULL;
    for (int side = 0; side < SIDES; side++) {
        if (place.side != NONE && place.side != side)
            continue;
        obstacle = cave_dig_obstacle(v->g, v->seat, (struct place){place.position, side});
        if (!obstacle)
            return NULL;
    }
    if (place.side == NONE)
        return because(v, "neither side of position %d can be dug", place.position);
    return because(v, "%d %s %s", place.position, side_name(place.side), obstacle);
}

static const char *impossible_dig(const view *v, const struct order *o, bool later)
{
    if (!v->g->options.digging)
        return "this match has no digging";
    if (!later && own(v)->spares.count == 0)
        return "you have no spare card; those are what is left of your hand after the cave closes";
    if (own(v)->spares.count > 0 && !pile_has(&own(v)->spares, o->what))
        return because(v, "%s is not one of your spares", v->g->box->cards.items[o->what].name);
    return obstacle_fault(v, o->place);
}

static const char *check_dig(const view *v, const struct order *o)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    const char *why = impossible_dig(v, o, false);
    if (!why)
        why = cave_price_fault(v, &g->fliers[v->seat], g->box->endgame.dig_price);
    if (why || cave_place_for_dig(g, v->seat, o->place).position != NONE)
        return why;
    if (o->place.position == NONE)
        return "there is no such place left to dig ahead of you";
    return v->ahead ? NULL : "a flier is there"; /* it may yet fly on */
}

static const struct verb dig_verb = {
    .name = "dig",
    .usage = "dig CARD [POSITION] [SIDE]",
    .help = "After all flights, lays a spare ahead, even over a card.",
    .example = "dig geyser 9 left",
    .read = read_dig,
    .check = check_dig,
    .impossible = impossible_dig,
    .never_implied = true,
};

static enum need need_dig(const view *v)
{
    struct state scratch;
    if (own(v)->spares.count == 0 || v->g->round == v->g->last_round)
        return NEED_NOTHING;
    return cave_can_dig(cave_once_paid(v->g, v->seat, &scratch), v->seat) ? NEED_OPTIONAL
                                                                          : NEED_NOTHING;
}

static const char *explain_dig(const view *v)
{
    int price = v->g->box->endgame.dig_price;
    return because(v, "Dig, for %d credit%s", price, text_plural(price));
}

/* One for each spare. An offer made before the flight leaves room for a step. */
static void offer_digs(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    LIST(struct place, MOST_POSITIONS) places = {0};
    for (int position = own(v)->position + 1 + v->ahead; position <= cave_front(g); position++) {
        struct place place = cave_place_for_dig(g, v->seat, (struct place){position, NONE});
        if (place.position != NONE)
            *list_append(&places) = place;
    }
    for (int i = 0; i < own(v)->spares.count && places.count > 0; i++) {
        int card = own(v)->spares.items[i];
        struct place place = places.items[pen_pick(pen, 0, places.count - 1)];
        write_order(pen, "dig %s %d %s", g->box->cards.items[card].name, place.position,
                    side_name(place.side));
        pen_explain(pen, "%s", cave_card_values(g, v->seat, card).text);
    }
}

static void foresee_dig(struct state *g, int seat, G_GNUC_UNUSED int subject, const struct order *o)
{
    cave_take_income(g, NULL, seat);
    if (cave_place_for_dig(g, seat, o->place).position != NONE)
        cave_dig(g, NULL, seat, o);
}

const struct question cave_dig_question = {
    .name = "dig",
    .prompt = "Dig a spare card",
    .verbs = VERBS(&dig_verb),
    .explains_skip = true,
    .need = need_dig,
    .explain = explain_dig,
    .offer = offer_digs,
    .foresee = foresee_dig,
    .offers_shown = MOST_IN_HAND,
};
