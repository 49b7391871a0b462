/* The bag. */
#include "dynasties.h"

int dynasties_count_goods(const struct goods *goods)
{
    int count = 0;
    FOR_EACH_COLOUR (good)
        count += goods->of[good];
    return count;
}

/* D21: the bag is not stored. It holds every good that is nowhere else, so none can be lost. */
struct goods dynasties_bag(const struct state *g)
{
    struct goods bag = g->box->start.bag;
    FOR_EACH_COLOUR (good) {
        FOR_EACH_SEAT (seat, g)
            bag.of[good] -= g->seats[seat].goods.of[good];
        FOR_EACH_SHIP (ship, g)
            bag.of[good] -= g->ships[ship].goods.of[good];
    }
    return bag;
}

/* Draws blind while the bag lasts, and returns what came out. */
struct goods dynasties_draw_goods(struct state *g, struct table *t, struct goods *holder, int count,
                                  const char *whose)
{
    struct goods drawn = {0};
    struct goods bag = dynasties_bag(g);
    for (; t && count > 0 && dynasties_count_goods(&bag) > 0; count--) {
        int lot = draw_lot(t, dynasties_count_goods(&bag), "goods for %s", whose);
        int good = 0;
        for (; good < COLOURS - 1 && lot >= bag.of[good]; good++)
            lot -= bag.of[good];
        bag.of[good]--;
        drawn.of[good]++;
        holder->of[good]++;
    }
    return drawn;
}

/* D2, D8, D22 */
void dynasties_refill(struct state *g, struct table *t, int ship)
{
    struct goods *cargo = &g->ships[ship].goods;
    int room = g->box->ships.items[ship].goods - dynasties_count_goods(cargo);
    dynasties_draw_goods(g, t, cargo, room, ship_name(g, ship));
}
