/* Drawing R&D cards, and playing them. */
#include "orders.h"

enum {
    CARDS_DRAWN = 2,                /* M13 */
    CARDS_DRAWN_WITH_SUPREMACY = 3, /* M37 */
};

void mars_return_card(struct state *g, int card)
{
    put_under(&g->research[card_at(g, card)->deck - 1].draw, card);
}

struct pile mars_all_cards(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    struct pile things = {0};
    for (int i = 0; i < c->cards.count; i++)
        put_under(&things, first_card(g) + c->cards.items[i]);
    for (int i = 0; i < c->in_play.count; i++)
        put_under(&things, first_card(g) + c->in_play.items[i]);
    return things;
}

/* M14, M37 */
int mars_decks_open(const struct state *g, int seat)
{
    int level = g->seats[seat].active[RESEARCH];
    return level > 0 && g->supremacies[RESEARCH] == seat && g->options.errata ? DECKS
                                                                              : MIN(level, DECKS);
}

/* M13, M37 */
int mars_cards_drawn(const struct state *g, int seat)
{
    return g->supremacies[RESEARCH] == seat ? CARDS_DRAWN_WITH_SUPREMACY : CARDS_DRAWN;
}

/* Draws until the pile holds `count`, or the deck is empty. */
void mars_draw_cards(struct state *g, int deck, struct pile *drawn, int count)
{
    struct pile *draw = &g->research[deck - 1].draw;
    while (drawn->count < count && draw->count > 0)
        pile_add(drawn, first_card(g) + pile_draw(draw));
}

/* M13. Only deck 1 is ever dealt. */
static void draw_card(struct state *g, struct table *t, int seat, int deck)
{
    int count = mars_cards_drawn(g, seat);
    struct pile drawn = mars_take_dealt(g, seat, ABOUT_CARDS, deck == 1 ? count : 0);
    mars_draw_cards(g, deck, &drawn, count);
    if (drawn.count == 0) {
        tell(t, "R&D deck %d is empty, so %s draws nothing.", deck, seat_name(g, seat));
        return;
    }

    int kept = pile_take(&drawn, mars_choose(g, t, seat, CHOOSE_CARD, &drawn));
    put_under(&g->seats[seat].cards, kept - first_card(g));
    tell_detail(t, "%s takes a card from R&D deck %d.", seat_name(g, seat), deck);
    tell_only(t, seat, "You keep %s, and put back %s.", thing_name(g, kept),
              mars_things_text(g, &drawn, 0).text);
    mars_put_back(g, &drawn);
}

/* M14, M37 */
void mars_research(struct state *g, struct table *t, int seat)
{
    struct colony *c = &g->seats[seat];
    struct order o;
    g->turn.step = STEP_RESEARCH;
    if (mars_decks_open(g, seat) == 1) {
        ask(t, &mars_only_deck, seat, &o);
        draw_card(g, t, seat, 1);
        return;
    }
    if (!ask(t, &mars_deck, seat, &o))
        return;

    struct goods fee = mars_research_fee(g, seat, &o);
    if (mars_spend_goods(c, &fee) > 0)
        tell_detail(t, "%s pays %s for deck 2.", seat_name(g, seat), mars_goods_text(&fee).text);
    draw_card(g, t, seat, o.what);
}

static void spy(const struct state *g, struct table *t, int seat, int rival)
{
    const struct colony *c = &g->seats[rival];
    struct goods hand = mars_count(&c->hand);
    tell_only(t, seat, "%s's materials: %s. Its R&D cards: %s.", seat_name(g, rival),
              mars_goods_text(&hand).text, mars_things_text(g, &c->cards, first_card(g)).text);
}

/* All that a card does without luck, a question or another seat's secrets. */
void mars_foresee_card(struct state *g, int seat, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    const struct card *card = card_at(g, o->what);
    pile_take(&c->cards, o->what);
    if (is_permanent(card))
        put_under(&c->in_play, o->what);
    else if (card->effect == CARD_GAIN)
        mars_gain(c, card->material, card->amount);
    else if (card->effect == CARD_REQUISITION)
        mars_gain_goods(c, &o->gets);
    else if (card->effect == CARD_COLONISTS)
        mars_add_colonists(c, card->amount);
    else if (card->effect == CARD_DISCOUNT)
        g->turn.discount = MIN(g->turn.discount + card->amount, MOST_DISCOUNT);
    else if (card->effect == CARD_BARTER)
        FOR_EACH_MATERIAL (material)
            g->turn.borrowed[material] = true;
}

/* A card that only brings its player materials or colonists is left out of rivals' reports. */
static void tell_play(const struct state *g, struct table *t, int seat, const struct order *o)
{
    const struct card *card = card_at(g, o->what);
    const char *name = seat_name(g, seat);
    struct phrase effect = mars_card_text(g, o->what);
    if (is_aimed(card))
        tell(t, "%s plays %s on %s (%s).", name, card->name, seat_name(g, o->seat), effect.text);
    else if (is_permanent(card))
        tell(t, "%s plays %s (%s).", name, card->name, effect.text);
    else
        tell_about(t, seat, "%s plays %s (%s).", name, card->name, effect.text);
}

/* M39, M40, and the house cards. */
static void play_card(struct state *g, struct table *t, int seat, const struct order *o)
{
    const struct card *card = card_at(g, o->what);
    note_use(t, "card", card->name);
    if (telling(t))
        tell_play(g, t, seat, o);
    mars_foresee_card(g, seat, o);
    if (!is_permanent(card))
        mars_return_card(g, o->what);

    if (card->effect == CARD_SUPPLY)
        mars_draw_extra_supply(g, t, seat, card->amount);
    if (card->effect == CARD_ESPIONAGE)
        spy(g, t, seat, o->seat);
    if (card->effect == CARD_SABOTAGE)
        mars_destroy(g, t, seat, o->seat, o->building);
    if (card->effect == CARD_REQUISITION && goods_total(&o->gets) > 0)
        tell_about(t, seat, "%s takes %s from the reserve.", seat_name(g, seat),
                   mars_goods_text(&o->gets).text);
    if (card->effect == CARD_REQUISITION)
        for (int taken = goods_total(&o->gets); taken < card->amount; taken++)
            mars_take_from_reserve(g, t, seat);
}

bool mars_next_plain_card(const struct state *g, int seat, struct order *o)
{
    const struct pile *held = &g->seats[seat].cards;
    for (int i = 0; i < held->count; i++) {
        *o = (struct order){.what = held->items[i]};
        if (!is_aimed(card_at(g, o->what)))
            return true;
    }
    return false;
}

void mars_play_cards(struct state *g, struct table *t, int seat)
{
    g->turn.step = STEP_CARDS;
    for (struct order o; ask(t, &mars_play, seat, &o);) {
        if (o.what == EVERYTHING)
            while (mars_next_plain_card(g, seat, &o))
                play_card(g, t, seat, &o);
        else if (o.what != NOTHING)
            play_card(g, t, seat, &o);
    }
}
