/* Who wins a supremacy, and what that gives at once. A lasting effect is with its step. */
#include "mars.h"

/* M29 */
static int compare_claims(const struct state *g, int kind, int a, int b)
{
    int lead = mars_active(&g->seats[a], kind) - mars_active(&g->seats[b], kind);
    if (lead == 0)
        lead = mars_in_play(g, a, CARD_BONUS, kind) - mars_in_play(g, b, CARD_BONUS, kind);
    if (lead == 0)
        lead = mars_assigned(&g->seats[a], kind) - mars_assigned(&g->seats[b], kind);
    return lead;
}

int mars_leader(const struct state *g, int kind)
{
    FOR_EACH_SEAT (seat, g) {
        bool leads = true;
        FOR_EACH_RIVAL (rival, g, seat)
            leads &= compare_claims(g, kind, seat, rival) > 0;
        if (leads)
            return seat;
    }
    return NONE;
}

static struct pile contracts_to_steal(const struct state *g, int thief, int victim)
{
    struct pile contracts = {0};
    for (int contract = FIRST_CONTRACT; contract < BUILDINGS; contract++)
        if (g->seats[victim].built[contract] &&
            !(g->options.new_contracts_only && g->seats[thief].built[contract]))
            pile_add(&contracts, contract);
    return contracts;
}

/* M34 */
static void steal_contract(struct state *g, struct table *t, int thief)
{
    g->rivals.count = 0;
    FOR_EACH_RIVAL (rival, g, thief) {
        if (contracts_to_steal(g, thief, rival).count == 0)
            continue;
        bool leads =
            g->rivals.count > 0 && g->seats[rival].points > g->seats[g->rivals.items[0]].points;
        *list_insert(&g->rivals, leads ? 0 : g->rivals.count) = rival;
    }
    if (g->rivals.count == 0) {
        tell_detail(t, "There is no contract for %s to steal.", seat_name(g, thief));
        return;
    }
    int victim = mars_choose_rival(g, t, thief);
    struct pile contracts = contracts_to_steal(g, thief, victim);
    int contract = mars_choose(g, t, thief, CHOOSE_CONTRACT, &contracts);
    if (contract == NONE || !g->seats[victim].built[contract])
        return;
    g->seats[victim].built[contract]--;
    g->seats[victim].jammed[contract - FIRST_CONTRACT] = false;
    g->seats[thief].built[contract]++;
    tell(t, "%s steals %s's %s.", seat_name(g, thief), seat_name(g, victim),
         thing_name(g, contract));
}

/* M8, M29 */
void mars_decide_supremacy(struct state *g, struct table *t, int kind)
{
    int winner = mars_leader(g, kind);
    int holder = g->supremacies[kind];
    const char *name = mars_supremacy_name(kind);
    g->unclaimed[kind] = winner == NONE && holder == NONE;
    if (g->unclaimed[kind]) {
        tell(t, "No seat leads alone, so the %s supremacy waits until one does, at a round's end.",
             name);
        return;
    }
    if (winner == NONE) {
        tell(t, "No seat leads alone, so the %s supremacy stays with %s.", name,
             seat_name(g, holder));
        return;
    }
    g->supremacies[kind] = winner;
    note_use(t, "supremacy", name);
    if (holder != NONE && holder != winner)
        tell(t, "%s wins the %s supremacy from %s: 1 point, and %s.", seat_name(g, winner), name,
             seat_name(g, holder), mars_supremacy_text(kind));
    else
        tell(t, "%s %s the %s supremacy: 1 point, and %s.", seat_name(g, winner),
             winner == holder ? "keeps" : "wins", name, mars_supremacy_text(kind));
    if (kind == COMMUNICATION)
        steal_contract(g, t, winner);
    if (kind == HABITATION) /* M35 */
        mars_add_colonists(&g->seats[winner], 1);
}

/* M8: just before the points are counted. */
void mars_award_unclaimed(struct state *g, struct table *t)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (g->unclaimed[kind] && mars_leader(g, kind) != NONE)
            mars_decide_supremacy(g, t, kind);
}

bool mars_supremacy_in_play(const struct state *g, int kind)
{
    return g->supremacies[kind] != NONE || g->unclaimed[kind];
}

struct pile mars_supremacies_in_play(const struct state *g)
{
    struct pile things = {0};
    for (int kind = 0; kind < KINDS; kind++)
        if (mars_supremacy_in_play(g, kind))
            pile_add(&things, thing_of_kind(kind));
    return things;
}

/* M8 */
void mars_contest_supremacy(struct state *g, struct table *t, int seat)
{
    struct pile in_play = mars_supremacies_in_play(g);
    int thing = mars_choose(g, t, seat, CHOOSE_SUPREMACY, &in_play);
    if (thing == NONE)
        tell(t, "No supremacy is in play, so nothing comes of it.");
    else
        mars_decide_supremacy(g, t, kind_of(thing));
}
