/* Setting up. */
#include "exodus.h"

static void lay_tiles(struct state *g, struct table *t)
{
    const struct box *box = g->box;
    LIST(int, MOST_TILES) tiles = {0};
    for (int kind = 0; kind < box->planets.count; kind++)
        for (int copy = 0; copy < box->planets.items[kind].copies; copy++)
            pile_add(&tiles, kind);
    pile_shuffle(t, &tiles, "tiles");

    FOR_EACH_HEX (hex, g) {
        struct hex *h = &g->hexes[hex];
        h->centaurian = box->guards[hex];
        if (hex == box->council)
            h->planet.resource = NONE;
        else if (exodus_home_owner(box, hex) != NONE)
            h->planet = box->start.home_planet;
        else
            h->planet = box->planets.items[pile_draw(&tiles)].planet;
    }
}

static void shuffle_decks(struct state *g, struct table *t)
{
    const struct box *box = g->box;
    for (int card = 0; card < box->politics.count; card++)
        pile_add(&g->politics.draw, card);
    pile_shuffle(t, &g->politics.draw, "political cards");

    for (int card = 0; card < box->combat.count; card++)
        pile_add(&g->combat.draw, card);
    pile_shuffle(t, &g->combat.draw, "combat cards");

    for (int card = 0; card < box->centaurians.count; card++)
        pile_add(&g->centaurians[box->centaurians.items[card].class].draw, card);
    for (int class = 0; class < CENTAURIAN_CLASSES; ++class)
        pile_shuffle(t, &g->centaurians[class].draw, "%s cards",
                     exodus_centaurian_classes.words[class]);
}

static void settle(struct state *g, int seat, int hex, const struct garrison *garrison)
{
    g->hexes[hex].cubes[seat] = garrison->cubes;
    for (int i = 0; i < garrison->ships.count; i++)
        g->seats[seat].ships[exodus_unbuilt(g, seat, garrison->ships.items[i])].hex = hex;
}

/* E1, E2 */
static void set_up_seat(struct state *g, int seat)
{
    const struct start *start = &g->box->start;
    struct seat *s = &g->seats[seat];
    s->goods = start->goods;
    s->shown = NONE;
    FOR_EACH_SHIP (ship, g)
        s->ships[ship].hex = NONE;
    settle(g, seat, g->box->homes[seat], &start->home);
    settle(g, seat, g->box->colonies[seat], &start->colony);
    for (int i = 0; i < start->upgrades.count; i++) {
        const struct fitting *fitting = &start->upgrades.items[i];
        exodus_fit(g->box, fitting->class, &s->blueprints[fitting->class], fitting->upgrade);
    }
}

void exodus_set_up(struct state *g, struct table *t)
{
    g->round = 1;
    g->bonus = g->battle = g->foe = g->politics.passed = NONE;
    lay_tiles(g, t);
    shuffle_decks(g, t);
    FOR_EACH_SEAT (seat, g) {
        set_up_seat(g, seat);
        pile_add(&g->turn_order, seat);
    }

    pile_shuffle(t, &g->turn_order, "turn order");
    struct phrase order = phrase_of_pile(g, &seat_names, &g->turn_order);
    tell(t, "The first turn order is drawn by lot: %s.", order.text);
    tell_headline(t, "the fleets reach Centauri");
}
