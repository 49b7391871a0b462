/* What the winner of a conflict gets, and what the loser suffers. */
#include "mars.h"

/* M23 */
static void destroy_colonist(struct state *g, struct table *t, int loser)
{
    const struct colony *c = &g->seats[loser];
    if (c->colonists <= g->box->basics.fewest_colonists) {
        tell(t, "%s has nothing to steal, and too few colonists to lose one.", seat_name(g, loser));
        return;
    }
    struct pile posts = {0};
    for (int kind = 0; kind < KINDS; kind++)
        if (mars_assigned(c, kind) > 0)
            pile_add(&posts, thing_of_kind(kind));
    int post = mars_choose(g, t, loser, CHOOSE_LOST_COLONIST, &posts);
    mars_lose_colonist(g, loser, kind_of(post));
    tell(t, "%s has nothing to steal, so loses a colonist (%s), and has %d.", seat_name(g, loser),
         thing_name(g, post), c->colonists);
}

/* M7, M15, M23, M32, M39 */
static void plunder(struct state *g, struct table *t, int winner, int loser)
{
    struct colony *c = &g->seats[loser];
    if (mars_in_play(g, loser, CARD_BUNKER, NONE)) {
        tell(t, "%s's bunker keeps its materials and colonists safe.", seat_name(g, loser));
        return;
    }
    struct pile exposed = c->hand;
    for (int i = 0; i < c->stored.count; i++)
        pile_take(&exposed, c->stored.items[i]);
    if (exposed.count == 0) {
        destroy_colonist(g, t, loser);
        return;
    }
    int material = exposed.items[draw_lot(t, exposed.count, "theft from %s", seat_name(g, loser))];
    mars_spend(c, material, 1);
    mars_gain(&g->seats[winner], material, 1);
    tell(t, "%s steals a material from %s.", seat_name(g, winner), seat_name(g, loser));
    tell_only(t, winner, "You get 1 %s.", material_name(material));
    tell_only(t, loser, "You lose 1 %s.", material_name(material));
}

/* The drafted mines are safe, so that a colony always has an income. */
struct pile mars_destructible(const struct colony *c)
{
    struct pile buildings = {0};
    FOR_EACH_BUILDING (building)
        if (c->built[building] > (is_mine(building) ? c->drafted[building - FIRST_MINE] : 0))
            pile_add(&buildings, building);
    return buildings;
}

/* M8, M40. With NONE for the building, the seat is asked. */
void mars_destroy(struct state *g, struct table *t, int seat, int victim, int building)
{
    struct colony *c = &g->seats[victim];
    struct pile standing = mars_destructible(c);
    if (building == NONE)
        building = mars_choose(g, t, seat, CHOOSE_RUIN, &standing);
    standing = mars_destructible(c); /* a ruling may have come between */
    if (!pile_has(&standing, building)) {
        tell(t, "%s has no building that can be destroyed.", seat_name(g, victim));
        return;
    }
    tell(t, "%s destroys %s's %s.", seat_name(g, seat), seat_name(g, victim),
         mars_building_text(building, c->built[building]).text);
    c->built[building]--;
    if (is_contract(building))
        c->jammed[building - FIRST_CONTRACT] = false;
    mars_shut_down(g, victim);
}

/* M25, M26, M30 */
static void jam_contracts(struct state *g, struct table *t, enum scale scale, int winner, int loser)
{
    struct colony *c = &g->seats[loser];
    struct pile contracts = {0};
    for (int contract = FIRST_CONTRACT; contract < BUILDINGS; contract++)
        if (c->built[contract])
            pile_add(&contracts, contract);
    if (contracts.count == 0) {
        c->skips = MAX(c->skips, scale == MAJOR ? MOST_SKIPS : 1);
        tell(t, "%s has no contract, so will miss its next %s.", seat_name(g, loser),
             scale == MAJOR ? "two Supplies" : "Supply");
        return;
    }

    if (scale == MINOR)
        contracts = (struct pile){1, {mars_choose(g, t, winner, CHOOSE_CONTRACT, &contracts)}};
    for (int i = 0; i < contracts.count; i++) {
        int material = contracts.items[i] - FIRST_CONTRACT;
        c->jammed[material] = true;
        g->turn.borrowed[material] |= winner == g->turn.seat;
    }
    struct phrase named = mars_things_text(g, &contracts, 0);
    tell(t, "In its next turn %s may not use: %s.", seat_name(g, loser), named.text);
    if (winner == g->turn.seat)
        tell(t, "Until this turn ends %s may use: %s.", seat_name(g, winner), named.text);
}

/* M27, M28, M31 */
static void raid_research(struct state *g, struct table *t, enum scale scale, int winner, int loser)
{
    struct colony *c = &g->seats[loser];
    struct pile held = mars_all_cards(g, loser);
    if (held.count == 0) {
        tell_detail(t, "%s has no R&D card to lose.", seat_name(g, loser));
        mars_take_from_reserve(g, t, winner);
        if (scale == MAJOR)
            mars_take_from_reserve(g, t, winner);
        return;
    }

    int thing = scale == MAJOR
                    ? held.items[draw_lot(t, held.count, "card from %s", seat_name(g, loser))]
                    : mars_choose(g, t, loser, CHOOSE_LOST_CARD, &held);
    int card = thing - first_card(g);
    bool hidden = pile_take(&c->cards, card) != NONE;
    if (!hidden && pile_take(&c->in_play, card) == NONE)
        return;
    const char *shown = hidden ? "an R&D card" : thing_name(g, thing);
    if (scale == MAJOR) {
        put_under(&g->seats[winner].cards, card);
        tell(t, "%s takes %s from %s.", seat_name(g, winner), shown, seat_name(g, loser));
    } else {
        mars_return_card(g, card);
        tell(t, "%s puts %s under its deck.", seat_name(g, loser), shown);
    }
    if (hidden)
        tell_only(t, loser, "You lose %s.", thing_name(g, thing));
    if (hidden && scale == MAJOR)
        tell_only(t, winner, "You get %s.", thing_name(g, thing));
    mars_shut_down(g, loser);
}

void mars_take_spoils(struct state *g, struct table *t, int kind, enum scale scale, int winner,
                      int loser)
{
    if (kind == COMMUNICATION)
        jam_contracts(g, t, scale, winner, loser);
    else if (kind == RESEARCH)
        raid_research(g, t, scale, winner, loser);
    else if (scale == MAJOR)
        mars_destroy(g, t, winner, loser, NONE);
    else
        plunder(g, t, winner, loser);
}
