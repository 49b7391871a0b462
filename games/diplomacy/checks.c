/* Why an order is illegal, in words for its player. */
#include "diplomacy.h"

static const char *kind_of(const struct unit *u)
{
    return u->unit == ARMY ? "an army" : "a fleet";
}

static const char *no_unit_there(const view *v, int province)
{
    const struct state *g = v->g;
    struct phrase own = {0};
    FOR_EACH_PROVINCE (p, map_of(g)) {
        struct unit u = unit_to_order(g, v->seat, p);
        if (u.unit != NONE)
            phrase_item(&own, "%s", unit_text(map_of(g), &u).text);
    }
    return because(v, "you have no %sunit in %s%s%s", g->dislodged.count ? "dislodged " : "",
                   province_title(g, province), own.length ? "; you have " : "", own.text);
}

static const char *explain_step(const view *v, const struct unit *u, int to, enum illegality fault)
{
    const struct state *g = v->g;
    const struct map *map = map_of(g);
    struct command steps[MOST_STEPS];
    int shown = 0;
    bool is_coast = fault == COAST_NEEDED || fault == WRONG_COAST;
    for (int i = 0, count = list_steps(map, u, steps); i < count; i++)
        if (!is_coast || steps[i].to == to)
            steps[shown++] = steps[i];
    struct phrase ways = goals_text(map, steps, shown);
    if (fault == GOES_NOWHERE)
        return because(v, "it is in %s already", province_title(g, to));
    if (is_coast)
        return because(v, "%s; it can reach %s",
                       fault == COAST_NEEDED ? "name the coast" : "it cannot reach that coast",
                       ways.text);
    return because(v, "%s in %s cannot reach %s; it borders %s", kind_of(u),
                   province_title(g, u->province), province_title(g, to),
                   phrase_or(&ways, "nothing"));
}

static const char *check_movement(const view *v, const struct unit *u, struct command c)
{
    const struct state *g = v->g;
    enum illegality fault = command_fault(map_of(g), g->provinces, u, &c);
    switch (fault) {
    case LEGAL:
        return NULL;
    case NO_ROUTE:
        return because(v, "no chain of fleets at sea could carry it from %s to %s",
                       province_title(g, u->province), province_title(g, c.to));
    case NO_SUCH_UNIT:
        return because(v, "there is no other unit in %s", province_title(g, c.target));
    case OUT_OF_REACH:
        return because(v, "a unit supports only where it could move, and %s in %s cannot reach %s",
                       kind_of(u), province_title(g, u->province),
                       province_title(g, c.to == NONE ? c.target : c.to));
    case CANNOT_GO_THERE:
        return because(v, "the unit in %s cannot move to %s", province_title(g, c.target),
                       place_text(map_of(g), c.to, c.coast).text);
    case NOT_AT_SEA:
        return "only a fleet at sea can convoy";
    case NOT_AN_ARMY:
        return "only an army can be convoyed";
    case NOT_ON_ROUTE:
        return because(v, "no chain of fleets from %s to %s needs it", province_title(g, c.target),
                       province_title(g, c.to));
    default:
        return explain_step(v, u, c.to, fault);
    }
}

/* P9. A move is a retreat here, so that one line can be planned for either. */
static const char *check_retreat(const view *v, const struct unit *u, struct command c)
{
    const struct state *g = v->g;
    if (c.action == DISBAND)
        return NULL;
    if ((c.action != RETREAT && c.action != MOVE) || c.via_convoy)
        return "a dislodged unit can only retreat to a neighbour, or disband";
    enum illegality fault = step_fault(map_of(g), u, c.to, &c.coast);
    if (fault != LEGAL)
        return explain_step(v, u, c.to, fault);
    if (g->provinces[c.to].unit != NONE)
        return because(v, "%s is occupied", province_title(g, c.to));
    if (pile_has(&dislodged_in(g, u->province)->barred, c.to))
        return because(v, "%s is where its attacker came from, or had a stand-off",
                       province_title(g, c.to));
    return NULL;
}

/* P10. What rules a build out in any year. */
static const char *check_site(const view *v, struct unit u)
{
    const struct state *g = v->g;
    int power = power_of(g, v->seat);
    if (power != NONE && province_at(map_of(g), u.province)->home != power)
        return because(v, "%s is not a home centre of yours", province_title(g, u.province));
    const char *fault = stand_fault(map_of(g), &u);
    return fault ? because(v, "%s %s", province_title(g, u.province), fault) : NULL;
}

/* P10 */
static const char *check_adjustment(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    int power = power_of(g, v->seat);
    int due = adjustments_due(g, power);
    int province = o->unit.province;
    if (o->command.action != BUILD && o->command.action != WAIVE) {
        if (unit_to_order(g, v->seat, province).unit == NONE)
            return no_unit_there(v, province);
        if (is_adjusted(g, power, province))
            return "an earlier line removes it";
        return due < 0 ? NULL : "you have no more units to remove; \"cancel\" takes a line back";
    }
    if (o->command.action == BUILD && check_site(v, o->unit))
        return check_site(v, o->unit);
    if (o->command.action == BUILD && !may_build_in(g, power, province))
        return because(
            v, g->provinces[province].owner == power ? "%s is occupied" : "you do not own %s",
            province_title(g, province));
    return due > 0 ? NULL : "you have no build left; \"cancel\" takes a line back";
}

const char *check_unit_order(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    int action = o->command.action;
    if (g->season == WINTER)
        return is_adjustment(action) || action == DISBAND ? check_adjustment(v, o)
                                                          : "no unit moves in Winter";
    if (is_adjustment(action))
        return "units are built and removed only in Winter";
    struct unit u = unit_to_order(g, v->seat, o->unit.province);
    if (u.unit == NONE)
        return no_unit_there(v, o->unit.province);
    if (g->dislodged.count > 0)
        return check_retreat(v, &u, o->command);
    return is_movement(action) ? check_movement(v, &u, o->command) : "it has not been dislodged";
}

/* The whole position is public, so an order for this phase can be judged at once. */
const char *check_ever_possible(const view *v, const struct order *o, bool later)
{
    const struct map *map = map_of(v->g);
    const struct command *c = &o->command;
    if (!later)
        return check_unit_order(v, o);
    if (c->action == BUILD)
        return check_site(v, o->unit);
    if (c->action != MOVE && c->action != RETREAT && c->action != SUPPORT)
        return NULL;
    const struct province *from = province_at(map, o->unit.province);
    int to = c->to == NONE ? c->target : c->to;
    bool by_sea = c->action == MOVE && o->unit.unit != FLEET && to != o->unit.province &&
                  from->terrain == COASTAL && province_at(map, to)->terrain == COASTAL;
    if (by_sea || pile_has(&from->neighbours, to))
        return NULL;
    return because(v, "%s does not border %s", from->title, province_title(v->g, to));
}
