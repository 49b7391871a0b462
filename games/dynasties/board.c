/* Where things are, and how many are left. */
#include "dynasties.h"

/* Those that are on no ship and in no city. One on the pass track is still counted. */
int dynasties_members_at_home(const struct state *g, int seat)
{
    int count = g->box->start.family;
    FOR_EACH_SHIP (ship, g)
        count -= g->ships[ship].trader == seat;
    return count - dynasties_tally(g, seat, TALLY_MEMBERS, NONE);
}

/* D17: those that the seat can use, and still have one for the pass track. */
int dynasties_spare_members(const struct state *g, int seat)
{
    return MAX(dynasties_members_at_home(g, seat) - KEPT_FOR_PASSING, 0);
}

/* D17: one that is on the pass track, or is kept back for it, cannot be placed. */
int dynasties_placeable_members(const struct state *g, int seat)
{
    int at_home = dynasties_members_at_home(g, seat);
    bool on_track = has_passed(g, seat) && at_home > 0;
    return at_home - (g->options.keep_one_back || on_track ? KEPT_FOR_PASSING : 0);
}

const char *dynasties_member_fault(const view *v)
{
    bool spare = dynasties_placeable_members(v->g, v->seat) > 0;
    return spare ? NULL : "you have no family member to spare";
}

int dynasties_arms_left(const struct state *g, int nation)
{
    int left = g->box->nations.items[nation].arms;
    FOR_EACH_SEAT (seat, g)
        left -= g->seats[seat].arms[nation];
    return left;
}

int dynasties_space_of(const struct state *g, int character)
{
    for (int space = 0; space < g->court.count; space++)
        if (g->court.items[space].character == character)
            return space;
    return NONE;
}

/* Who is on an upper space, or NONE. */
int dynasties_seat_on_track(const struct state *g, int space)
{
    for (int i = 0; i < g->track.count; i++)
        if (g->seats[g->track.items[i]].pass_space == space)
            return g->track.items[i];
    return NONE;
}

/* D24: who has put a bonus action out of the others' reach, or NONE. */
int dynasties_bonus_taker(const struct state *g, int bonus)
{
    FOR_EACH_SEAT (seat, g)
        if (g->seats[seat].bonus == bonus && !g->box->bonuses.items[bonus].shared)
            return seat;
    return NONE;
}

/* D2, D23 */
void dynasties_deal_characters(struct state *g, struct table *t)
{
    LIST(int, MOST_CHARACTERS) characters = {0};
    for (int i = 0; i < g->box->characters.count; i++)
        pile_add(&characters, i);
    pile_shuffle(t, &characters, "characters");
    g->court.count = 0;
    while (characters.count > 0)
        list_append(&g->court)->character = pile_draw(&characters);
}
