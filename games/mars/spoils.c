/* What the winner of a conflict gets, and what the loser suffers. */
#include "mars.h"

/* Where a colonist can be lost. Each mine has its own, and "mine" is one of the spare miners. */
static struct pile staffed_posts(const struct state *g, const struct colony *c)
{
    struct pile posts = {0};
    for (int kind = 0; kind < MINE; kind++)
        if (mars_assigned(c, kind) > 0)
            pile_add(&posts, kind);
    if (g->options.errata ? c->extra[MINE] > 0 : mars_assigned(c, MINE) > 0)
        pile_add(&posts, ANY_MINE);
    for (int mine = FIRST_MINE; g->options.errata && mine < FIRST_CONTRACT; mine++)
        if (c->active[mine] > 0)
            pile_add(&posts, mine);
    return posts;
}

/* M23 */
static void destroy_colonist(struct state *g, struct table *t, int loser)
{
    const struct colony *c = &g->seats[loser];
    if (c->colonists <= (g->options.colonist_floor ? g->box->basics.fewest_colonists : 0)) {
        tell(t, "%s has nothing to steal, and too few colonists to lose one.", seat_name(g, loser));
        return;
    }
    struct pile posts = staffed_posts(g, c);
    int post = mars_choose(g, t, loser, CHOOSE_LOST_COLONIST, &posts);
    mars_lose_colonist(g, loser, post);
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

struct pile mars_destructible(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    struct pile buildings = {0};
    FOR_EACH_BUILDING (building) {
        bool has_safe_ones = is_mine(building) && g->options.safe_mines;
        if (c->built[building] > (has_safe_ones ? c->drafted[building - FIRST_MINE] : 0))
            pile_add(&buildings, building);
    }
    return buildings;
}

/* M8, M40. With NONE for the building, the seat is asked. */
void mars_destroy(struct state *g, struct table *t, int seat, int victim, int building)
{
    struct colony *c = &g->seats[victim];
    struct pile standing = mars_destructible(g, victim);
    if (building == NONE)
        building = mars_choose(g, t, seat, CHOOSE_RUIN, &standing);
    standing = mars_destructible(g, victim); /* a ruling may have come between */
    if (!pile_has(&standing, building)) {
        tell(t, "%s has no building that can be destroyed.", seat_name(g, victim));
        return;
    }
    tell(t, "%s destroys %s's %s.", seat_name(g, seat), seat_name(g, victim),
         mars_building_text(building, c->built[building]).text);
    c->built[building]--;
    if (is_mine(building) && c->drafted[building - FIRST_MINE] > c->built[building])
        c->drafted[building - FIRST_MINE]--; /* those that score go first */
    if (is_contract(building))
        c->jammed[building - FIRST_CONTRACT] = false;
    mars_shut_down(g, victim);
}

/* M25, M26, M30 */
static void jam_contracts(struct state *g, struct table *t, enum scale scale, int winner, int loser)
{
    struct colony *c = &g->seats[loser];
    struct pile contracts = mars_contracts(c);
    if (contracts.count == 0) {
        c->skips = MAX(c->skips, scale == MAJOR ? MOST_SKIPS : 1);
        tell(t, "%s has no contract, so will miss its next %s.", seat_name(g, loser),
             scale == MAJOR ? "two Supplies" : "Supply");
        return;
    }

    struct pile jammed = contracts;
    if (scale == MINOR || g->options.errata)
        jammed = (struct pile){1, {mars_choose(g, t, winner, CHOOSE_CONTRACT, &contracts)}};
    for (int i = 0; i < jammed.count; i++)
        c->jammed[jammed.items[i] - FIRST_CONTRACT] = true;
    tell(t, "In its next turn %s may not use: %s.", seat_name(g, loser),
         mars_things_text(g, &jammed, 0).text);
    if (winner != g->turn.seat)
        return;

    const struct pile *borrowed = scale == MAJOR ? &contracts : &jammed;
    for (int i = 0; i < borrowed->count; i++)
        g->turn.borrowed[borrowed->items[i] - FIRST_CONTRACT] = true;
    tell(t, "Until this turn ends %s may use: %s.", seat_name(g, winner),
         mars_things_text(g, borrowed, 0).text);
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

    bool stolen = scale == MAJOR && g->options.card_theft;
    int thing = stolen ? held.items[draw_lot(t, held.count, "card from %s", seat_name(g, loser))]
                       : mars_choose(g, t, loser, CHOOSE_LOST_CARD, &held);
    int card = thing - first_card(g);
    bool hidden = pile_take(&c->cards, card) != NONE;
    if (!hidden && pile_take(&c->in_play, card) == NONE)
        return;
    const char *shown = hidden ? "an R&D card" : thing_name(g, thing);
    if (stolen) {
        put_under(&g->seats[winner].cards, card);
        tell(t, "%s takes %s from %s.", seat_name(g, winner), shown, seat_name(g, loser));
    } else {
        mars_return_card(g, card);
        tell(t, "%s puts %s under its deck.", seat_name(g, loser), shown);
    }
    if (hidden)
        tell_only(t, loser, "You lose %s.", thing_name(g, thing));
    if (hidden && stolen)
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
