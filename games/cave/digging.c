/* Spare cards, which change a cave that is closed. */
#include "cave.h"

/* Whether some later round may still bring a card to a place that the front has passed. */
bool cave_may_yet_be_dug(const struct state *g)
{
    bool cards_left = !cave_is_closed(g);
    FOR_EACH_SEAT (seat, g)
        cards_left |= g->fliers[seat].spares.count > 0 && !is_out(g, seat);
    return g->options.digging && cards_left;
}

/* C31: what keeps the seat from digging at a place for good, in words that follow its name. */
const char *cave_dig_obstacle(const struct state *g, int seat, struct place place)
{
    if (place.position >= exit_position(g))
        return "is beyond the cave";
    if (place.position <= g->fliers[seat].position)
        return "is not ahead of you";
    if (cave_is_station(g, place))
        return "is a station";
    if (cave_card_at(g, place) && g->dug[spot_at(g, place)->card])
        return "has been dug already";
    return NULL;
}

static bool is_free(const struct state *g, int seat, struct place place)
{
    FOR_EACH_SEAT (other, g)
        if (g->fliers[other].position == place.position && g->fliers[other].side == place.side)
            return false;
    return !cave_dig_obstacle(g, seat, place);
}

/* C31. Fills in what an order left out: the nearest position, and a bare side before a card. */
struct place cave_place_for_dig(const struct state *g, int seat, struct place wanted)
{
    for (int position = g->fliers[seat].position + 1; position <= cave_front(g); position++) {
        int first = cave_card_at(g, (struct place){position, RIGHT}) ? LEFT : RIGHT;
        for (int i = 0; i < SIDES; i++) {
            struct place place = {position, (first + i) % SIDES};
            if ((wanted.position == NONE || wanted.position == position) &&
                (wanted.side == NONE || wanted.side == place.side) && is_free(g, seat, place))
                return place;
        }
    }
    return (struct place){NONE, NONE};
}

bool cave_can_dig(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    return f->spares.count > 0 && f->credits >= g->box->endgame.dig_price &&
           cave_place_for_dig(g, seat, (struct place){NONE, NONE}).position != NONE;
}

/* C31 */
void cave_dig(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct flier *f = &g->fliers[seat];
    struct place place = cave_place_for_dig(g, seat, o->place);
    const struct cave_card *covered = cave_card_at(g, place);
    const char *name = g->box->cards.items[o->what].name;
    f->credits -= g->box->endgame.dig_price;
    *spot_at(g, place) = (struct spot){.card = pile_take(&f->spares, o->what)};
    g->dug[o->what] = true;
    tell(t, "%s digs %s at %d %s%s%s.", seat_name(g, seat), name, place.position,
         side_name(place.side), covered ? ", in place of " : "", covered ? covered->name : "");
    note_use(t, "card", name);
}
