/* Distances, and who is where. */
#include <stdlib.h>

#include "exodus.h"

const struct names exodus_direction_names =
    WORDS("direction", [NORTH_EAST] = "ne", [EAST] = "e", [SOUTH_EAST] = "se", [SOUTH_WEST] = "sw",
          [WEST] = "w", [NORTH_WEST] = "nw");

int exodus_distance(const struct box *box, int from, int to)
{
    int q = box->hexes.items[to].q - box->hexes.items[from].q;
    int r = box->hexes.items[to].r - box->hexes.items[from].r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

int exodus_home_owner(const struct box *box, int hex)
{
    return pile_index(box->homes, box->seats.count, hex);
}

int exodus_majority(const struct state *g, int hex)
{
    int holder = NONE;
    int most = 0;
    FOR_EACH_SEAT (seat, g) {
        int cubes = g->hexes[hex].cubes[seat];
        if (cubes >= most)
            holder = cubes > most ? seat : NONE;
        most = MAX(most, cubes);
    }
    return holder;
}

int exodus_ships_in(const struct state *g, int hex, int seat)
{
    int count = 0;
    FOR_EACH_SHIP (ship, g)
        count += g->seats[seat].ships[ship].hex == hex;
    return count;
}

int exodus_uncloaked_in(const struct state *g, int hex, int seat)
{
    int count = 0;
    FOR_EACH_SHIP (ship, g)
        count += g->seats[seat].ships[ship].hex == hex && !g->seats[seat].ships[ship].cloaked;
    return count;
}

/* A Centaurian counts, and so do cloaked ships. */
int exodus_enemies_in(const struct state *g, int hex, int seat)
{
    int ships = g->hexes[hex].centaurian != NONE;
    FOR_EACH_RIVAL (rival, g, seat)
        ships += exodus_ships_in(g, hex, rival);
    return ships;
}

/* "Castor (C3)", for a heading or a headline. */
struct phrase exodus_hex_title(const struct state *g, int hex)
{
    const struct place *place = &g->box->hexes.items[hex];
    struct phrase title;
    phrase_clear(&title);
    if (*place->alias)
        phrase_add(&title, "%s (%s)", place->alias, place->name);
    else
        phrase_add(&title, "%s", place->name);
    return title;
}
