/* Tells each order of a movement phase with its result, before any unit has left its place. */
#include "diplomacy.h"

struct telling {
    const struct state *g;
    struct table *t;
    const struct ordered_unit *units;
    const struct verdict *verdict;
};

static const struct result *result_in(const struct telling *s, int province)
{
    return &s->verdict->results[find_unit(s->units, province)];
}

static void tell_move(const struct telling *s, const char *order, const struct result *r)
{
    struct phrase rival = {0};
    if (r->rival != NONE)
        rival = nation_and_unit(s->g, r->rival);
    if (r->outcome == DONE && r->rival == NONE)
        tell(s->t, "%s: moves%s.", order, r->by_convoy ? " by convoy" : "");
    else if (r->outcome == DONE)
        tell(s->t, "%s: %s %s, %d to %d.", order, r->rival == r->command.to ? "dislodges" : "beats",
             rival.text, r->strength, r->rival_strength);
    else if (r->outcome == BOUNCED || r->outcome == REPELLED)
        tell(s->t, "%s: bounced by %s, %d to %d.", order, rival.text, r->strength,
             r->rival_strength);
    else if (r->outcome == BLOCKED)
        tell(s->t, "%s: bounced by its own side's unit.", order);
    else if (r->outcome == SUNK)
        tell(s->t, "%s: the convoy fails, as %s is dislodged.", order, rival.text);
    else if (r->outcome == PARADOX)
        tell(s->t, "%s: the convoy fails, as it makes a paradox.", order);
    else
        tell(s->t, "%s: no chain of fleets convoys it.", order);
}

/* A power's support does not help to dislodge its own unit, which would puzzle a player. */
static bool is_against_own(const struct telling *s, const struct unit *u, const struct command *c)
{
    return c->action == SUPPORT && c->to != NONE && s->g->provinces[c->to].power == u->power &&
           !result_is_move(result_in(s, c->to));
}

static void tell_unit(const struct telling *s, const struct unit *u, const struct result *r)
{
    struct phrase order = order_text(s->g, u, &r->command);
    if (r->command.action == MOVE)
        tell_move(s, order.text, r);
    else if (r->outcome == CUT)
        tell(s->t, "%s: cut by %s.", order.text, nation_and_unit(s->g, r->rival).text);
    else if (r->outcome == UNMATCHED)
        tell(s->t, "%s: void, as that unit did otherwise.", order.text);
    else if (is_against_own(s, u, &r->command))
        tell(s->t, "%s: counts for nothing against its own side.", order.text);
    else
        tell(s->t, "%s.", order.text);

    const struct result *attack = r->dislodged_by == NONE ? NULL : result_in(s, r->dislodged_by);
    if (attack)
        tell(s->t, "%s is dislodged by %s, %d to %d.", unit_text(map_of(s->g), u).text,
             nation_and_unit(s->g, r->dislodged_by).text, attack->strength, attack->rival_strength);
}

/* It comes first, so that the turn's main news is not buried among the orders. */
static void tell_upshot(const struct telling *s, int count)
{
    struct phrase losers = {0};
    for (int i = 0; i < count; i++)
        if (s->verdict->results[i].dislodged_by != NONE)
            phrase_item(&losers, "%s", nation_and_unit(s->g, s->units[i].unit.province).text);
    if (losers.length > 0)
        tell(s->t, "Dislodged: %s.", losers.text);
    else
        tell(s->t, "No unit is dislodged.");
}

void tell_moves(const struct state *g, struct table *t, const struct ordered_unit *units, int count,
                const struct verdict *verdict)
{
    struct telling s = {g, t, units, verdict};
    int moves = 0;
    int dislodged = 0;
    tell_upshot(&s, count);
    for (int i = 0; i < count; i++) {
        int power = units[i].unit.power;
        if (i == 0 || units[i - 1].unit.power != power)
            tell_heading(t, "%s", power_and_player(g, power).text);
        tell_unit(&s, &units[i].unit, &verdict->results[i]);
        moves += result_is_move(&verdict->results[i]);
        dislodged += verdict->results[i].dislodged_by != NONE;
    }
    if (dislodged > 0)
        tell_headline(t, "%s: %d move%s, %d dislodged", date_text(g).text, moves,
                      text_plural(moves), dislodged);
    else
        tell_headline(t, "%s: %d move%s", date_text(g).text, moves, text_plural(moves));
}
