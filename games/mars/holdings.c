/* What a seat has: the funds that head its report, and all that a receipt's forecast compares. */
#include "mars.h"

static void list_founding(const struct state *g, int seat, struct holdings *h)
{
    const struct colony *c = &g->seats[seat];
    FOR_EACH_MATERIAL (material)
        holdings_add_amount(h, thing_name(g, FIRST_MINE + material), c->drafted[material]);
    holdings_add_amount(h, "mines still to draft", mars_drafts_left(g, seat));
    holdings_add_state(h, "first materials", "%s", mars_goods_text(&c->first_materials).text);
}

static void list_things(const struct state *g, int seat, struct holdings *h)
{
    const struct colony *c = &g->seats[seat];
    struct goods stored = mars_count(&c->stored);
    holdings_add_amount(h, "points", mars_points(g, seat));
    FOR_EACH_BUILDING (building)
        holdings_add_amount(h, thing_name(g, building), c->built[building]);
    holdings_add_amount(h, "colonists", c->colonists);
    holdings_add_state(h, "cards in hand", "%s",
                       mars_things_text(g, &c->cards, first_card(g)).text);
    holdings_add_state(h, "cards in play", "%s",
                       mars_things_text(g, &c->in_play, first_card(g)).text);
    holdings_add_state(h, "in store", "%s", mars_goods_text(&stored).text);
}

/* All of this follows from where the colonists work. */
static void list_workings(const struct state *g, int seat, struct holdings *h)
{
    const struct colony *c = &g->seats[seat];
    struct goods made = mars_production(g, seat);
    struct phrase idle = mars_idle_text(g, seat);
    holdings_add_state(h, "production", "%s", mars_goods_text(&made).text);
    holdings_add_state(h, "idle buildings", "%s", phrase_or(&idle, "none"));
    holdings_add_amount(h, "spare energy", mars_energy(g, seat) - mars_energy_used(c));
    holdings_add_amount(h, "hand limit", mars_hand_limit(g, seat));
    for (int kind = POWER; kind < KINDS; kind++) {
        struct phrase strength = {0};
        struct phrase extra = {0};
        phrase_add(&strength, "%s strength", kind_name(kind));
        phrase_add(&extra, "extra %s colonists", kind_name(kind));
        if (is_fought_over(kind))
            holdings_add_amount(h, strength.text, mars_strength(g, seat, kind));
        holdings_add_amount(h, extra.text, c->extra[kind]);
    }
}

void mars_list_holdings(const view *v, struct holdings *h)
{
    if (v->g->founding) {
        list_founding(v->g, v->seat, h);
        return;
    }

    /*
     * A sheet for a whole turn can spend the turn's production, so between turns that counts as
     * held. Otherwise a forecast would set it off against the costs.
     */
    bool is_between_turns = v->g->turn.seat == NONE && !v->g->over;
    struct state g = is_between_turns ? mars_outlook(v) : *v->g;
    holdings_date_funds(h, is_between_turns ? "after income" : "in hand now");
    struct goods hand = mars_count(&g.seats[v->seat].hand);
    FOR_EACH_MATERIAL (material)
        holdings_add_funds(h, material_name(material), hand.of[material]);
    list_things(v->g, v->seat, h);

    /* A new building starts to work only when the turn ends. */
    if (v->g->turn.seat == v->seat)
        mars_look_to_end(&g, v->seat);
    list_workings(&g, v->seat, h);
}
