/* What must be true of any position, so that no ruling or stored file can break the rules. */
#include "cave.h"

static const char *audit_cave(const struct state *g)
{
    int front = cave_front(g);
    for (int position = ENTRANCE; position <= g->box->positions.count; position++) {
        for (int side = 0; side < SIDES; side++) {
            struct place place = {position, side};
            const struct spot *spot = spot_at(g, place);
            if (spot->card != NONE && (position <= PLAIN_STATIONS || position > front))
                return "cards lie in an unbroken line, from position 3 up to the cave's length";
            if (spot->damage > (spot->card == NONE ? 0 : g->box->cards.items[spot->card].damage))
                return "a card would have more damage than its damage value";
        }
    }
    return NULL;
}

static const char *audit_clouds_and_beasts(const struct state *g)
{
    for (int i = 0; i < g->box->clouds.count; i++) {
        const struct cloud *cloud = &g->clouds[i];
        if (cloud->before == 0)
            continue;
        if (cloud->before == ENTRANCE || cloud->before > cave_front(g) ||
            cave_cloud_before(g, cloud->before) != i)
            return "a cloud lies alone, between two positions that have been laid";
        if (cloud->gone || cloud->damage >= g->box->clouds.items[i].damage)
            return "a cloud that is destroyed cannot be in the cave";
    }
    for (int beast = 0; beast < BEASTS; beast++)
        if (g->beasts[beast].position > cave_far_end(g))
            return "a beast would be beyond the end of the cave";
    for (int part = 0; part < g->box->parts.count; part++)
        if (g->part_damage[part] > g->box->parts.items[part].damage)
            return "a beast's part would have more damage than its damage value";
    return NULL;
}

static const char *audit_flier(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    if (!cave_is_flyable(g, place_of(g, seat)))
        return "a flier would be where no card has been laid";
    if (pile_copies(&g->finishers, seat) != is_out(g, seat))
        return "the finishers must name each flier at the exit once, and no other";
    if (f->upgrades.count > g->box->basics.slots)
        return "a flier would have more upgrades than slots";
    if (MAX(f->missiles, f->boosters) > g->box->basics.carried)
        return "a flier would have more missiles or boosters than it can carry";
    if (f->spares.count > 0 && !(g->options.digging && cave_is_closed(g)))
        return "a pilot has spares only in a closed cave, in a match with digging";
    for (int i = 0; i < f->hand.count; i++)
        if (beast_on_card(g->box, f->hand.items[i]) != NONE)
            return "a beast's card cannot be held";
    for (int i = 0; i < g->box->abilities.count; i++)
        if (f->active[i] && (!g->box->abilities.items[i].permanent || !f->activated[i] ||
                             !cave_has_ability(g, seat, i) || cave_count_lacking(g, seat, i) > 0))
            return "an ability is on only if it is permanent, activated, the seat's own, and has "
                   "its symbols";
    return NULL;
}

const char *cave_audit(const struct state *g)
{
    if (g->round > g->last_round)
        return "the round would be past the last round";
    if (g->stretch == RED && !g->options.red_cards)
        return "there is no red stretch without the red cards";

    const char *why = cave_mode_fault(g);
    why = why ? why : audit_cave(g);
    why = why ? why : audit_clouds_and_beasts(g);
    FOR_EACH_SEAT (seat, g)
        why = why ? why : audit_flier(g, seat);
    return why;
}
