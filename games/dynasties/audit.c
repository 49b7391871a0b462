/*
 * What must be true of any position, so that no ruling or stored file can break the rules. A card
 * may be missing, so that a moderator can move one in two rulings.
 */
#include "sharing.h"

static const char *audit_cards(const struct state *g)
{
    int actions[MOST_ACTION_CARDS] = {0};
    int scoring[MOST_SCORING_CARDS] = {0};
    int books[MOST_BOOKS] = {0};
    census_add(actions, &g->actions.draw);
    census_add(actions, &g->actions.discard);
    census_add(scoring, &g->scoring.draw);
    census_add(scoring, &g->scoring.discard);
    FOR_EACH_CITY (city, g)
        census_add(books, &g->cities[city].books);
    FOR_EACH_SEAT (seat, g) {
        census_add(actions, &g->seats[seat].hand);
        census_add(scoring, &g->seats[seat].scoring);
        census_add(books, &g->seats[seat].books);
    }
    for (int card = 0; card < g->box->actions.count; card++)
        if (actions[card] > action_card(g, card)->copies)
            return "there would be more of an action card than the box has";
    if (!census_within(scoring, MOST_SCORING_CARDS, 0, 1))
        return "a scoring card would be in two places";
    return census_within(books, MOST_BOOKS, 0, 1) ? NULL : "a book would be in two places";
}

static const char *audit_supplies(const struct state *g)
{
    struct goods bag = dynasties_bag(g);
    FOR_EACH_COLOUR (good)
        if (bag.of[good] < 0)
            return "ships and seats would hold more goods of a colour than the box has";
    FOR_EACH_SHIP (ship, g)
        if (dynasties_count_goods(&g->ships[ship].goods) > g->box->ships.items[ship].goods)
            return "a ship would carry more goods than it has room for";
    FOR_EACH_NATION (nation, g)
        if (dynasties_arms_left(g, nation) < 0)
            return "seats would hold more coats of arms than a nation has";
    FOR_EACH_SEAT (seat, g)
        if (dynasties_placeable_members(g, seat) < 0)
            return "a seat would use more family members than it has";
    return NULL;
}

static const char *audit_cities(const struct state *g)
{
    FOR_EACH_CITY (city, g) {
        const struct household *h = &g->cities[city];
        if (is_married(g, city) && h->spaces[PRINCE] == h->spaces[PRINCESS])
            return "a seat cannot hold both spaces of a city";
        FOR_EACH_SEAT (seat, g) {
            if (lives_in(g, seat, city) && !in_play(g, city))
                return "the extra cities are in play only with 5 seats";
            if (h->children[seat] > 0 && !(lives_in(g, seat, city) && is_married(g, city)))
                return "a seat has children only where it is married";
        }
    }
    return NULL;
}

static const char *audit_court(const struct state *g)
{
    int characters[MOST_CHARACTERS] = {0};
    for (int space = 0; space < g->court.count; space++)
        characters[g->court.items[space].character]++;
    if (!census_within(characters, g->box->characters.count, 1, 1))
        return "each character must be on exactly one space";
    return NULL;
}

static const char *audit_track(const struct state *g)
{
    int seats[MOST_SEATS] = {0};
    int spaces[MOST_PASS_SPACES + 1] = {0};
    census_add(seats, &g->track);
    if (!census_within(seats, MOST_SEATS, 0, 1))
        return "a seat would be on the pass track twice";
    for (int i = 0; i < g->track.count; i++) {
        int space = g->seats[g->track.items[i]].pass_space;
        if (space > g->box->board.pass_track.count)
            return "the pass track does not have so many spaces";
        spaces[space] += space != QUEUE;
    }
    return census_within(spaces, G_N_ELEMENTS(spaces), 0, 1)
               ? NULL
               : "two seats would share a space of the pass track";
}

static const char *audit_share(const struct state *g)
{
    const struct share *share = &g->share;
    int items = share->groups[0].count + share->groups[1].count;
    if (share->place == NONE)
        return items > 0 ? "what is being shared must come from a ship or a city" : NULL;
    if (items < GROUPS || share->groups[0].count == 0)
        return "a share needs something for each group";

    bool on_ship = is_ship(g, share->place);
    struct goods goods = {0};
    for (int group = 0; group < GROUPS; group++) {
        for (int i = 0; i < share->groups[group].count; i++) {
            struct gift item = share->groups[group].items[i];
            if (on_ship ? item.kind >= COLOURS || item.amount != 1 : item.kind >= SHARED_KINDS)
                return "only single goods, or the faces of dowry dice, can be shared";
            if (on_ship)
                goods.of[item.kind]++;
        }
    }
    if (on_ship && memcmp(&goods, &g->ships[share->place].goods, sizeof goods) != 0)
        return "a ship's goods cannot change while they are being shared";
    if (!on_ship && (items != DOWRY_DICE || !is_married(g, city_of_place(g, share->place))))
        return "a dowry is three dice, in a city whose spaces are both taken";
    return NULL;
}

const char *dynasties_audit(const struct state *g)
{
    static const char *(*const audits[])(const struct state *g) = {
        audit_cards, audit_supplies, audit_cities, audit_court, audit_track, audit_share,
    };
    const char *why = g->round > g->box->start.rounds ? "the match has fewer rounds" : NULL;
    for (size_t i = 0; !why && i < G_N_ELEMENTS(audits); i++)
        why = audits[i](g);
    return why;
}
