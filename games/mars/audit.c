/* What must be true of any position, so that no ruling or stored file can break the rules. */
#include "mars.h"

static const char *audit_building(const struct state *g, const struct colony *c, int building)
{
    int levels = g->box->buildings[building].levels.count;
    if (building < FIRST_MINE && c->built[building] > levels)
        return "a building would be above its highest level";
    if (is_mine(building) && c->drafted[building - FIRST_MINE] > c->built[building])
        return "a colony would lack a mine that it drafted";
    if (c->active[building] > c->built[building])
        return "a building would be active without being built";
    if (c->active[building] && (building == HABITATION || is_contract(building)))
        return "habitations and contracts need nobody, so their \"active\" stays 0";
    for (int level = 1; level <= levels; level++)
        if (mars_tiles_left(g, building, level) < 0)
            return "the colonies would use more tiles of a building than there are";
    return NULL;
}

static const char *audit_colony(const struct state *g, int seat)
{
    const struct colony *c = &g->seats[seat];
    FOR_EACH_BUILDING (building) {
        const char *why = audit_building(g, c, building);
        if (why)
            return why;
    }
    if (mars_built(c, MINE) > g->box->basics.mine_slots)
        return "a colony would have more mines than slots";
    if (c->extra[HABITATION] > 0)
        return "colonists with no post live in the habitations, so that \"extra\" stays 0";
    if (mars_assigned(c, HABITATION) < 0)
        return "a colony would assign more colonists than it has";
    if (mars_energy_used(c) > mars_energy(g, seat))
        return "a colony would use more energy than it has";

    struct goods stored = mars_count(&c->stored);
    struct goods missing = mars_shortfall(c, &stored);
    if (goods_total(&missing) > 0)
        return "a stored material must be in the hand too";
    if (c->hand.count > MOST_HAND)
        return "a hand would hold more materials than any may";
    for (int i = 0; i < c->in_play.count; i++)
        if (!is_permanent(card_at(g, c->in_play.items[i])))
            return "only a permanent card stays in play";
    for (int i = 0; i < c->dealt.count; i++) {
        int thing = c->dealt.items[i];
        if (thing < FIRST_MATERIAL ||
            (thing >= first_card(g) && card_at(g, thing - first_card(g))->deck != 1))
            return "only events, materials and cards of R&D deck 1 are dealt";
    }
    if ((c->choosing == NONE) != (c->options.count == 0))
        return "a seat has options while it is choosing, and only then";
    return NULL;
}

static const char *audit_decks(const struct state *g)
{
    for (int deck = 0; deck < DECKS; deck++)
        for (int i = 0; i < g->research[deck].draw.count; i++)
            if (card_at(g, g->research[deck].draw.items[i])->deck != deck + 1)
                return "an R&D card would be in the other deck";
    return NULL;
}

const char *mars_audit(const struct state *g)
{
    if (g->round > g->box->basics.rounds)
        return "the match does not have so many rounds";
    if (mars_supremacy_in_play(g, SPACEPORT))
        return "there is no spaceport supremacy";
    for (int kind = 0; kind < KINDS; kind++)
        if (g->unclaimed[kind] && g->supremacies[kind] != NONE)
            return "a supremacy would be both held and unclaimed";
    const struct conflict *conflict = &g->conflict;
    if (conflict->kind != NONE && (!is_fought_over(conflict->kind) || conflict->attacker == NONE ||
                                   conflict->defender == NONE))
        return "a conflict is military, communication or research, and has two sides";

    const char *why = audit_decks(g);
    FOR_EACH_SEAT (seat, g)
        why = why ? why : audit_colony(g, seat);
    return why;
}
