/* What the bot expects of its rivals in each province. It takes them not to help each other. */
#include "bot.h"

/* The chances that a rival who can do so keeps a unit in a province, or sends one there. */
static const double STAYS_IN_CENTRE = 0.85;
static const double STAYS_ELSEWHERE = 0.65;
static const double ENTERS_CENTRE_IN_FALL = 0.6;
static const double ENTERS_CENTRE = 0.4;
static const double ENTERS_ELSEWHERE = 0.25;
static const double MOST_WHIM = 0.15;

/* P13. A unit in civil disorder neither moves nor supports. */
static bool is_active_rival(const struct survey *s, int province)
{
    return has_rival_unit(s, province) && seat_of(s->g, s->g->provinces[province].power) != NONE;
}

static double chance_of_rival(const struct survey *s, int province)
{
    bool is_centre = province_at(map_of(s->g), province)->centre;
    if (has_rival_unit(s, province))
        return is_centre ? STAYS_IN_CENTRE : STAYS_ELSEWHERE;
    if (!is_centre)
        return ENTERS_ELSEWHERE;
    return s->g->season == FALL ? ENTERS_CENTRE_IN_FALL : ENTERS_CENTRE;
}

static struct danger danger_in(const struct survey *s, int province, struct pen *pen)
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

    struct danger danger = from[strongest];
    if (has_rival_unit(s, province) && !is_active_rival(s, province))
        danger.chance = 1;
    else if (danger.force > 0)
        danger.chance = chance_of_rival(s, province) + whim(pen, MOST_WHIM);
    return danger;
}

void survey_dangers(struct survey *s, struct pen *pen)
{
    FOR_EACH_PROVINCE (p, map_of(s->g))
        s->dangers[p] = danger_in(s, p, pen);
}
