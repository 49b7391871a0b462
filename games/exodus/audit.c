/* What must be true of any position, so that no ruling or stored file can break the rules. */
#include "conquest.h"

static const char *audit_politics(const struct state *g)
{
    const struct politics *politics = &g->politics;
    int cards[MOST_POLITICAL_CARDS] = {0};
    census_add(cards, &politics->draw);
    census_add(cards, &politics->discard);
    census_add(cards, &politics->in_force);
    census_add(cards, &politics->removed);
    for (int i = 0; i < politics->docket.count; i++)
        cards[politics->docket.items[i].card]++;
    if (!census_within(cards, g->box->politics.count, 1, 1))
        return "each political card must be in exactly one place";

    int seats[MOST_SEATS] = {0};
    census_add(seats, &g->turn_order);
    return census_within(seats, seat_count(g), 1, 1) ? NULL
                                                     : "the turn order must name each seat once";
}

static const char *audit_combat_cards(const struct state *g)
{
    int cards[MOST_COMBAT_CARDS] = {0};
    census_add(cards, &g->combat.draw);
    census_add(cards, &g->combat.discard);
    FOR_EACH_SEAT (seat, g)
        census_add(cards, &g->seats[seat].hand);
    return census_within(cards, g->box->combat.count, 1, 1)
               ? NULL
               : "each combat card must be in exactly one place";
}

static const char *audit_centaurians(const struct state *g)
{
    int cards[MOST_CENTAURIAN_CARDS] = {0};
    for (int class = 0; class < CENTAURIAN_CLASSES; ++class) {
        int deck[MOST_CENTAURIAN_CARDS] = {0};
        census_add(deck, &g->centaurians[class].draw);
        census_add(deck, &g->centaurians[class].discard);
        FOR_EACH_SEAT (seat, g)
            if (g->battle != NONE && g->hexes[g->battle].centaurian == class)
                census_add(deck, &g->seats[seat].drawn);
        if (g->foe != NONE && (int)g->box->centaurians.items[g->foe].class == class)
            deck[g->foe]++;

        int spare = 0;
        for (int card = 0; card < g->box->centaurians.count; card++) {
            if (deck[card] && (int)g->box->centaurians.items[card].class != class)
                return "a Centaurian card would be in another class's deck";
            cards[card] += deck[card];
            spare += deck[card];
        }
        FOR_EACH_HEX (hex, g)
            spare -= g->hexes[hex].centaurian == class;
        if (spare < 0)
            return "a class of Centaurians would have more ships than cards";
    }
    FOR_EACH_SEAT (seat, g)
        census_add(cards, &g->seats[seat].trophies);
    return census_within(cards, g->box->centaurians.count, 1, 1)
               ? NULL
               : "each Centaurian card must be in exactly one place";
}

static const char *audit_seat(const struct state *g, int seat)
{
    const struct seat *s = &g->seats[seat];
    if (MAX(s->goods.of[AXINIUM], s->goods.of[PHASIUM]) > MOST_OF_AN_ORE)
        return "Axinium and Phasium stop at 10";
    if (exodus_reserve(g, seat) < 0)
        return "a seat would use more cubes than it has";
    if (s->drawn.count > 0 && (g->battle == NONE || g->hexes[g->battle].centaurian == NONE))
        return "Centaurian cards are drawn only for a battle with a Centaurian";
    if (s->deciding && s->shown == NONE)
        return "a seat can decide only about an action card that it has shown";
    if (!has_planet(g, g->box->homes[seat]))
        return "a home must have its planet";

    FOR_EACH_SHIP (i, g) {
        const struct ship *ship = &s->ships[i];
        if (!exodus_blueprint_holds(g->box, class_of(i), &s->blueprints[class_of(i)]))
            return "a blueprint would have more upgrades than slots";
        if (ship->hex == NONE && (ship->cargo || ship->damage || ship->cloaked))
            return "a ship that is not built has no cargo, damage or cloak";
        if (ship->cargo > ship_class(g, i)->cargo)
            return "a ship would carry more cubes than it has room for";
        if (ship->damage >= exodus_rating(g, seat, i).hull)
            return "a ship would have as much damage as hit points";
    }
    return NULL;
}

static const char *audit_hex(const struct state *g, int hex)
{
    const struct hex *h = &g->hexes[hex];
    int things = h->sites.count + h->planet.most + h->planet.vp;
    FOR_EACH_SEAT (seat, g)
        things += h->cubes[seat];
    if (!has_planet(g, hex) && things > 0)
        return "empty space has no cubes, sites, counter or VP";
    if (h->planet.counter > h->planet.most)
        return "a counter would be above its planet's most";
    for (int i = 0; i < h->sites.count; i++) {
        const struct site *site = &h->sites.items[i];
        if (site->target != NONE && exodus_aim_fault(g, hex, site->missile, site->target))
            return "a site would be aimed where it may not fire";
    }
    return NULL;
}

const char *exodus_audit(const struct state *g)
{
    if (g->round > g->box->start.rounds)
        return "the match does not have so many rounds";
    if (g->market.count > seat_count(g))
        return "the market has only a space for each seat";

    const char *why = audit_politics(g);
    why = why ? why : audit_combat_cards(g);
    why = why ? why : audit_centaurians(g);
    FOR_EACH_SEAT (seat, g)
        why = why ? why : audit_seat(g, seat);
    FOR_EACH_HEX (hex, g)
        why = why ? why : audit_hex(g, hex);
    return why;
}
