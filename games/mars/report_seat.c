/* What a report tells one seat: its secrets, and what it may draw. */
#include "orders.h"

static void describe_cards(const struct state *g, const struct colony *c, page *p)
{
    for (int i = 0; i < c->cards.count; i++)
        page_item(p, "To play: %s (%s)", card_at(g, c->cards.items[i])->name,
                  mars_card_text(g, c->cards.items[i]).text);
}

static void describe_options(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    struct pile events = mars_dealt(g, seat, ABOUT_EVENTS);
    struct pile cards = mars_dealt(g, seat, ABOUT_CARDS);
    if (events.count > 1)
        page_item(p, "Events, to pick one: %s", mars_things_text(g, &events, 0).text);
    if (cards.count > 0)
        page_item(p, "R&D cards, to pick one: %s", mars_things_text(g, &cards, 0).text);
    for (int i = 0; i < c->options.count; i++) {
        int thing = c->options.items[i];
        if (thing >= FIRST_EVENT)
            page_item(p, "To pick: %s (%s)", thing_name(g, thing),
                      thing >= first_card(g) ? mars_card_text(g, thing - first_card(g)).text
                                             : mars_event_text(g, thing - FIRST_EVENT).text);
    }
}

/* Where there is a choice, each option's link says what it does. */
static void describe_dealt(const struct state *g, int seat, page *p)
{
    struct pile events = mars_dealt(g, seat, ABOUT_EVENTS);
    struct pile supplies = mars_dealt(g, seat, ABOUT_MATERIALS);
    if (events.count == 1)
        page_item(p, "Your event will be %s: %s", thing_name(g, events.items[0]),
                  mars_event_text(g, events.items[0] - FIRST_EVENT).text);
    for (int i = 0; i < events.count; i++) {
        const struct event *event = event_at(g, events.items[i] - FIRST_EVENT);
        if (event->effect == EVENT_SUPREMACY)
            mars_describe_race(g, seat, event->kind, p);
    }
    if (supplies.count > 0)
        page_item(p, "Supply%s: %s", g->seats[seat].active[SPACEPORT] ? ", to pick from" : "",
                  mars_things_text(g, &supplies, 0).text);
}

/* In initials, like the prices that it is compared with. The report's funds are spelt out. */
static struct phrase in_brief(const struct goods *goods)
{
    return goods_total(goods) > 0 ? mars_initials(goods) : mars_goods_text(goods);
}

static void describe_holdings(const struct state *g, int seat, page *p)
{
    const struct colony *c = &g->seats[seat];
    struct goods held = mars_count(&c->hand);
    struct goods stored = mars_count(&c->stored);
    struct goods made = mars_production(g, seat);
    page_item(p, "Hand%s: %s (limit %d)", g->turn.seat == NONE && !g->over ? " before income" : "",
              in_brief(&held).text, mars_hand_limit(g, seat));
    if (c->stored.count > 0)
        page_item(p, "Of those, in store: %s", mars_goods_text(&stored).text);
    if (goods_total(&c->first_materials) > 0)
        page_item(p, "Due in the first turn: %s", mars_goods_text(&c->first_materials).text);
    describe_dealt(g, seat, p);
    page_item(p, "Next production: %s%s", mars_goods_text(&made).text,
              g->supremacies[MINE] == seat ? ", and 1 by supremacy" : "");
    page_item(p, "Spare: colonists %d, energy %d",
              c->colonists - mars_energy_used(c) - c->active[POWER],
              mars_energy(g, seat) - mars_energy_used(c));
    struct phrase idle = mars_idle_text(g, seat);
    if (idle.length > 0)
        page_item(p, "Idle: %s", idle.text);
}

/* For the moderator, and at the end: there is no question for it to go beside. */
static void describe_secrets(const struct state *g, int seat, page *p)
{
    page_begin_board(p);
    page_heading(p, "%s's colony", seat_name(g, seat));
    describe_holdings(g, seat, p);
    describe_cards(g, &g->seats[seat], p);
    describe_options(g, seat, p);
}

void mars_describe_seat(const view *v, int seat, page *p)
{
    const struct state *g = v->g;
    if (v->seat != seat || g->over) {
        if (!g->founding)
            describe_secrets(g, seat, p);
        return;
    }
    mars_head_market(v, p);
    if (!g->founding)
        describe_holdings(g, seat, p);
    mars_describe_market(v, p);

    if (g->turn.seat == NONE || g->turn.step == STEP_CARDS)
        page_begin_beside(p, QUESTIONS(&mars_play));
    else
        page_begin_board(p);
    describe_cards(g, own(v), p);
    page_begin_reference(p); /* each option's link says as much */
    describe_options(g, seat, p);
}

/* For writing `prefer` and `refuse`, so only for a seat that can use them. */
void mars_describe_decks(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_reference(p);
    for (int deck = 1; deck <= mars_decks_open(g, v->seat); deck++) {
        page_heading(p, "The cards of R&D deck %d", deck);
        for (int card = 0; card < g->box->cards.count; card++)
            if (card_at(g, card)->deck == deck)
                page_item(p, "%s: %s", card_at(g, card)->name, mars_card_text(g, card).text);
    }
    if (own(v)->active[COMMUNICATION] == 0)
        return;
    page_heading(p, "The events");
    for (int event = 0; event < g->box->events.count; event++)
        page_item(p, "%s: %s", event_at(g, event)->name, mars_event_text(g, event).text);
}
