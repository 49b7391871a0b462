/* What each option of a choice would do, in the few words that go beside its link. */
#include "mars.h"

static struct phrase lost_colonist_text(const struct state *g, int seat, int post)
{
    struct phrase stopped = mars_stopped_by_loss(g, seat, post);
    struct phrase text = {0};
    if (stopped.length > 0)
        phrase_add(&text, "stops %s", stopped.text);
    else
        phrase_add(&text, "a spare colonist, so nothing stops");
    return text;
}

static struct phrase supremacy_text(const struct state *g, int kind)
{
    int leader = mars_leader(g, kind);
    int holder = g->supremacies[kind];
    struct phrase text = {0};
    if (leader == NONE)
        phrase_add(&text, "no seat leads alone");
    else
        phrase_add(&text, "%s %s it", seat_name(g, leader), leader == holder ? "keeps" : "wins");
    if (leader != NONE && holder != NONE && leader != holder)
        phrase_add(&text, " from %s", seat_name(g, holder));
    return text;
}

struct phrase mars_option_text(const struct state *g, int seat, enum purpose purpose, int thing)
{
    const struct colony *c = &g->seats[seat];
    struct phrase text = {0};
    switch (purpose) {
    case CHOOSE_EVENT: {
        const struct event *event = event_at(g, thing - FIRST_EVENT);
        text = mars_event_text(g, thing - FIRST_EVENT);
        if (event->effect == EVENT_SUPREMACY)
            phrase_add(&text, "; as things stand, %s", supremacy_text(g, event->kind).text);
        break;
    }
    case CHOOSE_LOST_CARD:
        phrase_add(&text, "%s; ",
                   pile_has(&c->cards, thing - first_card(g)) ? "unplayed" : "in play");
        G_GNUC_FALLTHROUGH;
    case CHOOSE_CARD:
        phrase_add(&text, "%s", mars_card_text(g, thing - first_card(g)).text);
        break;
    case CHOOSE_SUPPLY:
    case CHOOSE_MATERIAL:
        phrase_add(&text, "you hold %d, and produce %d",
                   mars_count(&c->hand).of[thing - FIRST_MATERIAL],
                   mars_production(g, seat).of[thing - FIRST_MATERIAL]);
        break;
    case CHOOSE_CONTRACT:
        phrase_add(&text, "trades %d %s for 1", g->box->basics.contract_rate,
                   material_name(thing - FIRST_CONTRACT));
        break;
    case CHOOSE_RUIN:
        phrase_add(&text, "destroys %s", has_levels(thing) ? "its top level" : "one");
        break;
    case CHOOSE_LOST_COLONIST:
        return lost_colonist_text(g, seat, thing);
    case CHOOSE_SUPREMACY:
        return supremacy_text(g, kind_of(thing));
    }
    return text;
}
