/* The shape of the cave as it has been laid. */
#include "cave.h"

static bool is_plain_station(int position)
{
    return position >= ENTRANCE && position <= PLAIN_STATIONS;
}

const struct cave_card *cave_card_at(const struct state *g, struct place place)
{
    if (place.position <= PLAIN_STATIONS || place.position >= exit_position(g))
        return NULL;
    int card = spot_at(g, place)->card;
    return card == NONE ? NULL : &g->box->cards.items[card];
}

/* The last position that has a card. */
int cave_front(const struct state *g)
{
    int front = PLAIN_STATIONS;
    while (cave_card_at(g, (struct place){front + 1, LEFT}) ||
           cave_card_at(g, (struct place){front + 1, RIGHT}))
        front++;
    return front;
}

/* C10 */
bool cave_is_closed(const struct state *g)
{
    return cave_front(g) == length_card(g)->positions;
}

/*
 * C2, C12. The cave is divided into a stretch for each colour, as evenly as can be. Any spare
 * positions go to the easier colours.
 */
int cave_colour_at(const struct state *g, int position)
{
    int colours = g->options.red_cards ? COLOURS : RED;
    int laid_before =
        CLAMP(position, PLAIN_STATIONS + 1, exit_position(g) - 1) - PLAIN_STATIONS - 1;
    return laid_before * colours / (length_card(g)->positions - PLAIN_STATIONS);
}

int cave_leading_position(const struct state *g)
{
    int lead = ENTRANCE;
    FOR_EACH_SEAT (seat, g)
        lead = MAX(lead, g->fliers[seat].position);
    return lead;
}

/* C3 */
bool cave_is_flyable(const struct state *g, struct place place)
{
    if (place.position == exit_position(g))
        return cave_is_closed(g);
    return is_plain_station(place.position) || cave_card_at(g, place);
}

/* C3, C10: a side with no card gets none once the cave has gone on past it, or is closed. */
bool cave_stays_bare(const struct state *g, struct place place)
{
    return !cave_is_flyable(g, place) && (place.position < cave_front(g) || cave_is_closed(g));
}

/* C1, C2 */
bool cave_is_station(const struct state *g, struct place place)
{
    const struct cave_card *card = cave_card_at(g, place);
    return is_plain_station(place.position) || (card && card->station);
}

/* C8: a card that has been cleared is open space. */
bool cave_has_test(const struct state *g, struct place place)
{
    const struct cave_card *card = cave_card_at(g, place);
    return card && !card->station && spot_at(g, place)->damage < card->damage;
}

/* C8 */
int cave_strength_at(const struct state *g, struct place place)
{
    return MAX(cave_card_at(g, place)->strength - spot_at(g, place)->damage, 0);
}

int cave_cloud_before(const struct state *g, int position)
{
    for (int cloud = 0; cloud < g->box->clouds.count; cloud++)
        if (g->clouds[cloud].before == position)
            return cloud;
    return NONE;
}
