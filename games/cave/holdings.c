/* What a pilot has, and where its things stand: for a report's first lines, and for forecasts. */
#include "report.h"

static void list_place(const struct state *g, int seat, struct holdings *h)
{
    struct place place = place_of(g, seat);
    const struct cave_card *card = cave_card_at(g, place);
    struct phrase text = {0};
    if (is_out(g, seat))
        phrase_add(&text, "out of the cave");
    else if (!cave_is_flyable(g, place))
        phrase_add(&text, "at position %d, if a card is laid there in time", place.position);
    else
        phrase_add(&text, "at %d %s, %s", place.position, side_name(place.side),
                   cave_is_station(g, place) ? "a station" : card->name);
    holdings_add_state(h, "your flier", "%s", text.text);
}

/* A receipt shows only what differs, which is the card that the seat lays. */
static void list_cards(const struct state *g, struct holdings *h)
{
    for (int position = ENTRANCE; position <= cave_front(g); position++) {
        for (int side = 0; side < SIDES; side++) {
            const struct cave_card *card = cave_card_at(g, (struct place){position, side});
            if (card)
                holdings_add_state(h, card->name, "laid at %d %s", position, side_name(side));
        }
    }
}

static void list_clouds(const struct state *g, int seat, struct holdings *h)
{
    for (int i = 0; i < g->box->clouds.count; i++) {
        const struct cloud *cloud = &g->clouds[i];
        if (cloud->before > 0)
            holdings_add_state(
                h, g->box->clouds.items[i].name, "between %d and %d%s%s", cloud->before - 1,
                cloud->before, cloud->open ? ", with a safe passage" : "",
                cloud->before <= g->fliers[seat].position ? "; you fly through it" : "");
    }
}

static void list_abilities(const struct state *g, int seat, struct holdings *h)
{
    const struct flier *f = &g->fliers[seat];
    for (int i = 0; i < g->box->abilities.count; i++) {
        const struct ability *card = &g->box->abilities.items[i];
        if (f->activated[i])
            holdings_add_state(h, card->name, "%s",
                               !card->permanent ? "used"
                               : f->active[i]   ? "on"
                                                : "off");
    }
}

/* Orders are carried out after the income, so that counts as had. */
void cave_list_holdings(const view *v, struct holdings *h)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    const struct flier *f = &g->fliers[v->seat];
    holdings_add_funds(h, "credits", f->credits);
    holdings_add_funds(h, "missiles", f->missiles);
    holdings_add_funds(h, "boosters", f->boosters);
    holdings_add_amount(h, "fame", f->fame);
    holdings_add_amount(h, "exploration cards", f->explorations.count);
    holdings_add_state(h, "upgrades", "%s", cave_upgrades_text(g, v->seat).text);
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        holdings_add_amount(h, cave_symbol_names.words[symbol], cave_rating(g, v->seat, symbol));
    list_abilities(g, v->seat, h);
    list_cards(g, h);
    list_clouds(g, v->seat, h);
    list_place(g, v->seat, h);
}
