/* What the bot expects of its rivals in each province. It takes them not to help each other. */
#include "bot.h"

/* The chances that a rival who can do so keeps a unit in a province, or sends one there. */
static const double STAYS_IN_CENTRE = 0.85;
static const double STAYS_ELSEWHERE = 0.65;
static const double ENTERS_CENTRE_IN_FALL = 0.6;
static const double ENTERS_CENTRE = 0.4;
static const double ENTERS_ELSEWHERE = 0.25;
static const double FIGHTS_AGAIN = 0.75;
static const double MOST_WHIM = 0.15;

/* P13. A unit in civil disorder neither moves nor supports. */
static bool is_active_rival(const struct survey *s, int province)
{
    return has_rival_unit(s, province) && seat_of(s->g, s->g->provinces[province].power) != NONE;
}

static double chance_of_rival(const struct survey *s, int province)
{
    bool is_centre = province_at(map_of(s->g), province)->centre;
    if (has_rival_unit(s, province) && is_centre)
        return STAYS_IN_CENTRE;
    if (s->dangers[province].shown > 0)
        return FIGHTS_AGAIN;
    if (has_rival_unit(s, province))
        return STAYS_ELSEWHERE;
    if (!is_centre)
        return ENTERS_ELSEWHERE;
    return s->g->season == FALL ? ENTERS_CENTRE_IN_FALL : ENTERS_CENTRE;
}

static struct danger force_near(const struct survey *s, int province)
{
    const struct province *here = province_at(map_of(s->g), province);
    struct danger from[MOST_POWERS] = {0};
    int strongest = 0;
    if (has_rival_unit(s, province)) {
        strongest = s->g->provinces[province].power;
        from[strongest].force = 1;
    }
    for (int i = 0; i < here->neighbours.count; i++) {
        struct unit u = unit_in(s->g->provinces, here->neighbours.items[i]);
        if (!is_active_rival(s, u.province) || !unit_borders(map_of(s->g), &u, province) ||
            list_full(&from[u.power].neighbours))
            continue;
        pile_add(&from[u.power].neighbours, u.province);
        if (++from[u.power].force > from[strongest].force)
            strongest = u.power;
    }
    return from[strongest];
}

/* The province to which an order gave its unit's strength. */
static int aim_of(const struct past_order *past)
{
    const struct command *c = &past->command;
    if (c->action == SUPPORT && !past->failed)
        return c->to == NONE ? c->target : c->to;
    return c->action == MOVE ? c->to : past->unit.province;
}

/* Without this the bot would try the same failed attack year after year. */
static void recall_fights(struct survey *s)
{
    bool was_fought_over[MOST_PROVINCES] = {0};
    const struct past_order *first = s->g->last_orders.items;
    const struct past_order *end = first + s->g->last_orders.count;
    for (const struct past_order *past = first; past < end; past++)
        if (past->command.action == MOVE && past->failed)
            was_fought_over[past->command.to] = true;
    for (const struct past_order *past = first; past < end; past++)
        if (past->unit.power != s->power && is_movement(past->command.action))
            s->dangers[aim_of(past)].shown += was_fought_over[aim_of(past)];
}

void survey_dangers(struct survey *s, struct pen *pen)
{
    FOR_EACH_PROVINCE (p, map_of(s->g))
        s->dangers[p] = force_near(s, p);
    recall_fights(s);
    FOR_EACH_PROVINCE (p, map_of(s->g)) {
        if (has_rival_unit(s, p) && !is_active_rival(s, p))
            s->dangers[p].chance = 1;
        else if (s->dangers[p].force > 0)
            s->dangers[p].chance = chance_of_rival(s, p) + whim(pen, MOST_WHIM);
    }
}
