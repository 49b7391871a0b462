/* What a colony's buildings, colonists and permanent cards add up to. */
#include "mars.h"

static int of_kind(const int by_building[BUILDINGS], int kind)
{
    if (kind != MINE)
        return by_building[kind];
    int mines = 0;
    FOR_EACH_MATERIAL (material)
        mines += by_building[FIRST_MINE + material];
    return mines;
}

int mars_built(const struct colony *c, int kind)
{
    return of_kind(c->built, kind);
}

/* M6: a habitation needs neither colonist nor energy. */
int mars_active(const struct colony *c, int kind)
{
    return of_kind(kind == HABITATION ? c->built : c->active, kind);
}

/* M19: whoever has no post is in the habitations. */
int mars_assigned(const struct colony *c, int kind)
{
    if (kind != HABITATION)
        return mars_active(c, kind) + c->extra[kind];
    int at_home = c->colonists;
    for (int post = POWER; post < KINDS; post++)
        at_home -= mars_active(c, post) + c->extra[post];
    return at_home;
}

struct pile mars_contracts(const struct colony *c)
{
    struct pile contracts = {0};
    for (int contract = FIRST_CONTRACT; contract < BUILDINGS; contract++)
        if (c->built[contract])
            pile_add(&contracts, contract);
    return contracts;
}

/* M6 */
int mars_energy_used(const struct colony *c)
{
    int used = 0;
    FOR_EACH_BUILDING (building)
        used += building == POWER ? 0 : c->active[building];
    return used;
}

int mars_in_play(const struct state *g, int seat, enum card_effect effect, int about)
{
    const struct pile *in_play = &g->seats[seat].in_play;
    int sum = 0;
    for (int i = 0; i < in_play->count; i++) {
        const struct card *card = card_at(g, in_play->items[i]);
        if (card->effect == effect && (effect == CARD_BONUS ? card->kind : card->material) == about)
            sum += MAX(card->amount, 1);
    }
    return sum;
}

/* M5 */
int mars_energy(const struct state *g, int seat)
{
    return g->box->basics.energy + g->box->basics.plant_energy * g->seats[seat].active[POWER] +
           mars_in_play(g, seat, CARD_ENERGY, NONE);
}

/* M5, M6. Without more room, a colony with two mines could never save up a surcharge. */
int mars_hand_limit(const struct state *g, int seat)
{
    const struct basics *basics = &g->box->basics;
    return basics->hand_limit + basics->silo_room * g->seats[seat].active[SILO] +
           (mars_surcharge(g, seat) > 0 ? basics->surcharge_room : 0) +
           mars_in_play(g, seat, CARD_STORAGE, NONE);
}

/* M1: as they would be counted now. */
int mars_points(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    int points = mars_in_play(g, seat, CARD_POINTS, NONE);
    FOR_EACH_BUILDING (building)
        points += c->built[building];
    FOR_EACH_MATERIAL (material)
        points -= c->drafted[material];
    for (int kind = 0; kind < KINDS; kind++)
        points += g->supremacies[kind] == seat;
    return points;
}

/* M5, M9 */
int mars_tiles_left(const struct state *g, int building, int level)
{
    const struct building *b = &g->box->buildings[building];
    int tiles = b->levels.items[level - 1].tiles;
    if (building == HABITATION && level == b->levels.count)
        tiles = MIN(tiles, seat_count(g) - 1);
    if (is_mine(building))
        tiles -= g->removed[building - FIRST_MINE];
    FOR_EACH_SEAT (seat, g) {
        int built = g->seats[seat].built[building];
        tiles -= is_mine(building) || is_contract(building) ? built : built >= level;
    }
    return tiles;
}

/* M3 */
struct goods mars_production(const struct state *g, int seat)
{
    struct goods made;
    FOR_EACH_MATERIAL (material)
        made.of[material] = g->seats[seat].active[FIRST_MINE + material] +
                            mars_in_play(g, seat, CARD_PRODUCTION, material);
    return made;
}

void mars_add_colonists(struct colony *c, int count)
{
    c->colonists = MIN(c->colonists + count, MOST_COLONISTS);
}
