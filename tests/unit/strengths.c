#include "strengths.h"

#define FOR_EACH_UNIT(unit, m) for (int unit = 0; unit < (m)->count; unit++)

static int home_of(const struct melee *m, int unit)
{
    return m->units[unit].unit.province;
}

static int power_of(const struct melee *m, int unit)
{
    return m->units[unit].unit.power;
}

/* Where a unit is ordered to move, or NONE. */
static int goal_of(const struct melee *m, int unit)
{
    return m->units[unit].command.action == MOVE ? m->units[unit].command.to : NONE;
}

static bool carries(const struct melee *m, int fleet, int army)
{
    const struct command *c = &m->units[fleet].command;
    return c->action == CONVOY && c->target == home_of(m, army) && c->to == goal_of(m, army);
}

/* P7 */
static bool goes_by_sea(const struct melee *m, int unit)
{
    if (m->units[unit].unit.unit != ARMY)
        return false;
    FOR_EACH_UNIT (fleet, m)
        if (carries(m, fleet, unit) && power_of(m, fleet) == power_of(m, unit))
            return true;
    return m->units[unit].command.via_convoy ||
           !m->map->marches[home_of(m, unit)][goal_of(m, unit)];
}

bool guess_dislodges(const struct melee *m, const struct guess *g, int unit)
{
    FOR_EACH_UNIT (other, m)
        if (g->moves[other] && goal_of(m, other) == home_of(m, unit))
            return !g->moves[unit];
    return false;
}

/* P6 */
static bool sails_on(const struct melee *m, const struct guess *g, int army, int from, bool *used)
{
    FOR_EACH_UNIT (fleet, m) {
        int sea = home_of(m, fleet);
        if (used[fleet] || !carries(m, fleet, army) || !m->map->sails[from][sea] ||
            guess_dislodges(m, g, fleet))
            continue;
        used[fleet] = true;
        if (m->map->sails[sea][goal_of(m, army)] || sails_on(m, g, army, sea, used))
            return true;
    }
    return false;
}

static bool has_path(const struct melee *m, const struct guess *g, int unit)
{
    bool used[MOST_PROVINCES] = {0};
    return !goes_by_sea(m, unit) ||
           (!g->is_stranded[unit] && sails_on(m, g, unit, home_of(m, unit), used));
}

/* P3, P5, P8 */
bool guess_gives_support(const struct melee *m, const struct guess *g, int unit)
{
    const struct command *c = &m->units[unit].command;
    int helped = melee_unit_in(m, c->target);
    if (c->to != goal_of(m, helped) ||
        (c->coast != NONE && c->coast != m->units[helped].command.coast))
        return false;
    FOR_EACH_UNIT (other, m)
        if (goal_of(m, other) == home_of(m, unit) && power_of(m, other) != power_of(m, unit) &&
            home_of(m, other) != c->to && has_path(m, g, other))
            return false;
    return !guess_dislodges(m, g, unit);
}

static int strength(const struct melee *m, const struct guess *g, int unit, int power_left_out)
{
    int sum = 1;
    FOR_EACH_UNIT (other, m) {
        const struct command *c = &m->units[other].command;
        sum += c->action == SUPPORT && c->target == home_of(m, unit) &&
               power_of(m, other) != power_left_out && guess_gives_support(m, g, other);
    }
    return sum;
}

static bool meets_head_on(const struct melee *m, int unit, int other)
{
    return other != NONE && goal_of(m, other) == home_of(m, unit) && !goes_by_sea(m, unit) &&
           !goes_by_sea(m, other);
}

/* P4, P5 */
static bool would_succeed(const struct melee *m, const struct guess *g, int unit)
{
    int occupant = melee_unit_in(m, goal_of(m, unit));
    bool is_head_on = meets_head_on(m, unit, occupant);
    bool is_met = occupant != NONE && (is_head_on || !g->moves[occupant]);
    if (!has_path(m, g, unit) || (is_met && power_of(m, occupant) == power_of(m, unit)))
        return false;
    int attack = strength(m, g, unit, is_met ? power_of(m, occupant) : NONE);
    if (is_met) {
        bool has_support = is_head_on || goal_of(m, occupant) == NONE;
        if (attack <= (has_support ? strength(m, g, occupant, NONE) : 1))
            return false;
    }
    FOR_EACH_UNIT (rival, m) {
        if (rival == unit || goal_of(m, rival) != goal_of(m, unit) || !has_path(m, g, rival) ||
            (meets_head_on(m, rival, occupant) && g->moves[occupant]))
            continue;
        if (attack <= strength(m, g, rival, NONE))
            return false;
    }
    return true;
}

bool guess_is_borne_out(const struct melee *m, const struct guess *g)
{
    FOR_EACH_UNIT (unit, m)
        if (g->moves[unit] != (goal_of(m, unit) != NONE && would_succeed(m, g, unit)))
            return false;
    return true;
}
