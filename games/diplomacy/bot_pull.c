/*
 * Where the bot wants its units. Each centre that it could win or lose pulls on them, and the pull
 * drops by the same amount with each step away, so that even a distant unit heads for the front.
 */
#include "bot.h"

static const double STEP = 0.08;
static const double NO_PULL = -100;

/* These are in steps. */
static const double NEUTRAL_CENTRE = 1;
static const double LOST_HOME = 1;
static const double CENTRE_TO_GUARD = -1.2;
static const double EACH_DEFENDER = -0.3;
static const double EACH_PRIZE_IN_REACH = 0.35;
static const double OPEN_SEA = 0.3; /* a fleet there reaches more, and can convoy */
static const double FERRY = 1;
static const double WAIT_FOR_FERRY = 1.5;
static const double MOST_WHIM = 0.6;

static double pull_of_centre(const struct survey *s, int province)
{
    if (!is_prize(s, province))
        return s->g->provinces[province].owner == s->power && s->dangers[province].force > 0
                   ? STEP * CENTRE_TO_GUARD
                   : NO_PULL;
    double steps = EACH_DEFENDER * s->dangers[province].force;
    if (s->g->provinces[province].owner == NONE)
        steps += NEUTRAL_CENTRE;
    if (province_at(map_of(s->g), province)->home == s->power)
        steps += LOST_HOME;
    return STEP * steps;
}

int list_stands(const struct survey *s, int province, struct unit *stands)
{
    const struct province *here = province_at(map_of(s->g), province);
    int count = 0;
    if (here->terrain != SEA)
        stands[count++] = (struct unit){s->power, ARMY, province, NONE};
    if (here->terrain != INLAND && here->coasts.count == 0)
        stands[count++] = (struct unit){s->power, FLEET, province, NONE};
    for (int i = 0; i < here->coasts.count; i++)
        stands[count++] = (struct unit){s->power, FLEET, province, here->coasts.items[i].coast};
    return count;
}

static bool raise_pull(struct survey *s, const struct unit *u, double pull)
{
    if (pull <= pull_on(s, u))
        return false;
    s->pull[u->province][footing_of(u)] = pull;
    return true;
}

/* An army counts a sea as a step, and as more if the bot has no fleet there yet. */
static double cost_of_entering(const struct survey *s, int province)
{
    bool must_wait = province_at(map_of(s->g), province)->terrain == SEA &&
                     s->g->provinces[province].power != s->power;
    return STEP * (must_wait ? 1 + WAIT_FOR_FERRY : 1);
}

/* Passes an army's pull on to the provinces around it. Returns whether any of them gained. */
static bool spread_to_armies(struct survey *s, int from, bool by_sea)
{
    const struct map *map = map_of(s->g);
    const struct province *here = province_at(map, from);
    struct unit army = {s->power, ARMY, from, NONE};
    double pull = pull_on(s, &army) - cost_of_entering(s, from);
    bool has_spread = false;
    for (int i = 0; i < here->neighbours.count; i++) {
        army.province = here->neighbours.items[i];
        bool is_crossing = here->terrain == SEA || province_at(map, army.province)->terrain == SEA;
        if (is_crossing ? by_sea : map->marches[from][army.province])
            has_spread |= raise_pull(s, &army, pull);
    }
    return has_spread;
}

static void spread_among_armies(struct survey *s, bool by_sea)
{
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        FOR_EACH_PROVINCE (p, map_of(s->g))
            has_spread |= spread_to_armies(s, p, by_sea);
    }
}

/* Whenever a place gains, so may those around it. */
static void spread_to_fleets(struct survey *s, const struct unit *fleet)
{
    struct command steps[MOST_STEPS];
    int gained = 0;
    for (int i = 0, count = list_steps(map_of(s->g), fleet, steps); i < count; i++) {
        struct unit next = moved_to(fleet, steps[i].to, steps[i].coast);
        if (raise_pull(s, &next, pull_on(s, fleet) - STEP))
            steps[gained++] = steps[i];
    }
    for (int i = 0; i < gained; i++) {
        struct unit next = moved_to(fleet, steps[i].to, steps[i].coast);
        spread_to_fleets(s, &next);
    }
}

/* What a place is good for besides being on the way somewhere, in steps. */
static double merit_of(const struct survey *s, const struct unit *u)
{
    const struct province *here = province_at(map_of(s->g), u->province);
    bool is_ferry = false;
    double merit = here->terrain == SEA ? OPEN_SEA : 0;
    for (int i = 0; i < here->neighbours.count; i++) {
        struct unit other = unit_in(s->g->provinces, here->neighbours.items[i]);
        if (is_prize(s, other.province) && unit_borders(map_of(s->g), u, other.province))
            merit += EACH_PRIZE_IN_REACH;
        is_ferry |= here->terrain == SEA && other.power == s->power && other.unit == ARMY &&
                    s->is_stranded[other.province];
    }
    return is_ferry ? merit + FERRY : merit;
}

void survey_pull(struct survey *s, struct pen *pen)
{
    struct unit stands[MOST_PROVINCES * FOOTINGS];
    int count = 0;
    FOR_EACH_PROVINCE (p, map_of(s->g)) {
        count += list_stands(s, p, stands + count);
        for (int footing = 0; footing < FOOTINGS; footing++)
            s->pull[p][footing] = NO_PULL;
    }
    for (int i = 0; i < count; i++)
        raise_pull(s, &stands[i], pull_of_centre(s, stands[i].province));

    spread_among_armies(s, false);
    FOR_EACH_PROVINCE (p, map_of(s->g))
        s->is_stranded[p] = pull_on(s, &(struct unit){s->power, ARMY, p, NONE}) <= NO_PULL;
    spread_among_armies(s, true);
    for (int i = 0; i < count; i++)
        if (stands[i].unit == FLEET)
            spread_to_fleets(s, &stands[i]);

    for (int i = 0; i < count; i++)
        s->pull[stands[i].province][footing_of(&stands[i])] +=
            STEP * (merit_of(s, &stands[i]) + whim(pen, MOST_WHIM));
}
