/*
 * Early draws. What a seat will draw in its turn is dealt to it as the round opens, so that it can
 * write its turn with the cards in sight. They take effect only at their own steps.
 */
#include "mars.h"

/*
 * A seat with a choice of decks must make it unseen, so it is dealt no R&D card. `promised` counts
 * the cards of deck 1 that such seats may still draw, which no later seat may be dealt.
 */
static struct pile deal_cards(struct state *g, int seat, int *promised)
{
    struct pile cards = {0};
    int count = mars_decks_open(g, seat) > 0 ? mars_cards_drawn(g, seat) : 0;
    if (mars_decks_open(g, seat) == 1 && g->research[0].draw.count >= *promised + count)
        mars_draw_cards(g, 1, &cards, count);
    else
        *promised += count;
    return cards;
}

void mars_deal(struct state *g, struct table *t)
{
    int promised = 0;
    FOR_EACH_SEAT_FROM (seat, g, g->first) {
        struct pile *dealt = &g->seats[seat].dealt;
        mars_put_back(g, dealt);
        *dealt = deal_cards(g, seat, &promised);
        mars_draw_events(g, t, dealt, dealt->count + mars_events_drawn(g, seat));
        mars_draw_supplies(g, t, dealt, dealt->count + mars_supplies_drawn(g, seat));
    }
}

struct pile mars_dealt(const struct state *g, int seat, enum topic topic)
{
    const struct pile *dealt = &g->seats[seat].dealt;
    struct pile things = {0};
    for (int i = 0; i < dealt->count; i++)
        if (topic_of(g, dealt->items[i]) == topic)
            pile_add(&things, dealt->items[i]);
    return things;
}

bool mars_may_draw(const struct state *g, int seat, bool (*fits)(const struct event *event))
{
    struct pile events = mars_dealt(g, seat, ABOUT_EVENTS);
    for (int i = 0; i < events.count; i++)
        if (fits(event_at(g, events.items[i] - FIRST_EVENT)))
            return true;
    return !g->options.early_draws;
}

struct pile mars_take_dealt(struct state *g, int seat, enum topic topic, int most)
{
    struct pile things = mars_dealt(g, seat, topic);
    things.count = MIN(things.count, most);
    for (int i = 0; i < things.count; i++)
        pile_take(&g->seats[seat].dealt, things.items[i]);
    return things;
}

void mars_put_back(struct state *g, struct pile *things)
{
    while (things->count > 0) {
        int thing = pile_draw(things);
        if (thing >= first_card(g))
            mars_return_card(g, thing - first_card(g));
        else if (thing >= FIRST_EVENT)
            put_under(&g->events.draw, thing - FIRST_EVENT);
        else
            put_under(&g->supply, thing - FIRST_MATERIAL);
    }
}

/* M8, M33, M35: what an event brings if no rival does anything first. */
static void foresee_event(struct state *g, int seat, const struct event *event)
{
    int leader = event->effect == EVENT_SUPREMACY ? mars_leader(g, event->kind) : NONE;
    if (event->effect == EVENT_DEPOSIT)
        mars_gain(&g->seats[seat], event->material, 1);
    if (event->effect == EVENT_COLONISTS || (leader == seat && event->kind == HABITATION))
        mars_add_colonists(&g->seats[seat], 1);
    if (leader == seat)
        g->supremacies[event->kind] = seat;
}

/* On a scratch state: takes the Supply and the event, where they leave nothing to choose. */
void mars_foresee_dealt(struct state *g, int seat)
{
    struct colony *c = &g->seats[seat];
    struct pile supplies = mars_take_dealt(g, seat, ABOUT_MATERIALS, mars_supplies_drawn(g, seat));
    while (supplies.count > 0 && c->active[SPACEPORT] == 0)
        mars_gain(c, pile_draw(&supplies) - FIRST_MATERIAL, 1);

    struct pile events = mars_take_dealt(g, seat, ABOUT_EVENTS, MOST_CARDS);
    if (events.count == 1)
        foresee_event(g, seat, event_at(g, events.items[0] - FIRST_EVENT));
}
