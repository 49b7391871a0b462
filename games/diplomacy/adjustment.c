/* P10 and P11: centres change hands, and units are built and removed. */
#include "diplomacy.h"

enum {
    UNREACHABLE = MOST_PROVINCES,
};

bool is_adjusted(const struct state *g, int power, int province)
{
    int seat = seat_of(g, power);
    for (int i = 0; seat != NONE && i < g->seats[seat].pending.count; i++) {
        const struct ordered_unit *pending = &g->seats[seat].pending.items[i];
        if (pending->command.action != WAIVE && pending->unit.province == province)
            return true;
    }
    return false;
}

/* P10 */
bool may_build_in(const struct state *g, int power, int province)
{
    return province_at(map_of(g), province)->home == power &&
           g->provinces[province].owner == power && g->provinces[province].unit == NONE &&
           !is_adjusted(g, power, province);
}

int adjustments_due(const struct state *g, int power)
{
    int seat = seat_of(g, power);
    int surplus = centre_count(g, power) - unit_count(g, power);
    int made = seat == NONE ? 0 : g->seats[seat].pending.count;
    if (surplus <= 0)
        return MIN(surplus + made, 0);
    int sites = 0;
    FOR_EACH_PROVINCE (p, map_of(g))
        sites += province_at(map_of(g), p)->home == power && g->provinces[p].owner == power &&
                 g->provinces[p].unit == NONE;
    return MAX(MIN(surplus, sites) - made, 0);
}

/* P11. Every border counts as one step, by land or sea, whatever the unit. */
static void measure_from_centres(const struct state *g, int power, int distances[MOST_PROVINCES])
{
    int queue[MOST_PROVINCES];
    int count = 0;
    FOR_EACH_PROVINCE (p, map_of(g)) {
        distances[p] = g->provinces[p].owner == power ? 0 : UNREACHABLE;
        if (distances[p] == 0)
            queue[count++] = p;
    }
    for (int next = 0; next < count; next++) {
        const struct province *here = province_at(map_of(g), queue[next]);
        for (int i = 0; i < here->neighbours.count; i++) {
            int p = here->neighbours.items[i];
            if (distances[p] == UNREACHABLE) {
                distances[p] = distances[queue[next]] + 1;
                queue[count++] = p;
            }
        }
    }
}

/* P11. The furthest from a centre; then fleets before armies; then by the province's name. */
static bool goes_before(const struct state *g, const int *distances, int a, int b)
{
    if (distances[a] != distances[b])
        return distances[a] > distances[b];
    if (g->provinces[a].unit != g->provinces[b].unit)
        return g->provinces[a].unit == FLEET;
    return g_ascii_strcasecmp(province_title(g, a), province_title(g, b)) < 0;
}

static struct unit first_to_go(const struct state *g, int power)
{
    int distances[MOST_PROVINCES];
    int first = NONE;
    measure_from_centres(g, power, distances);
    FOR_EACH_UNIT (p, g, power)
        if (!is_adjusted(g, power, p) && (first == NONE || goes_before(g, distances, p, first)))
            first = p;
    return unit_in(g->provinces, first);
}

/* A power with no centre loses all its units, so it has nothing to choose. */
static bool has_choice(const struct state *g, int power)
{
    return g->season == WINTER && centre_count(g, power) > 0 && adjustments_due(g, power) != 0;
}

static enum need need_adjustment(const view *v)
{
    return has_choice(v->g, power_of(v->g, v->seat)) ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_adjustment(const view *v)
{
    int due = adjustments_due(v->g, power_of(v->g, v->seat));
    return because(v, "%s %d %s", due < 0 ? "Remove" : "Build or waive", ABS(due),
                   ABS(due) == 1 ? "unit" : "units in all");
}

static void remove_furthest(const view *v, struct pen *pen)
{
    int power = power_of(v->g, v->seat);
    if (v->g->season != WINTER || adjustments_due(v->g, power) >= 0)
        return;
    struct unit u = first_to_go(v->g, power);
    write_command(pen, v->g, &u, bare_command(REMOVE));
}

static void offer_adjustments(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    int power = power_of(g, v->seat);
    bool builds = adjustments_due(g, power) > 0;
    FOR_EACH_PROVINCE (p, map_of(g)) {
        struct unit u = unit_in(g->provinces, p);
        if (!builds && u.power == power && !is_adjusted(g, power, p))
            write_command(pen, g, &u, bare_command(REMOVE));
        for (int kind = ARMY; builds && may_build_in(g, power, p) && kind <= FLEET; kind++) {
            for (int coast = NONE; coast < COASTS; coast++) {
                u = (struct unit){power, kind, p, coast};
                if (!stand_fault(map_of(g), &u))
                    write_command(pen, g, &u, bare_command(BUILD));
            }
        }
    }
    if (builds)
        write_order(pen, "waive");
}

const struct question adjusting = {
    .name = "adjust",
    .prompt = "Build or remove units",
    .verbs = VERBS(&build_verb, &remove_verb, &waive_verb, &disband_verb),
    .repeats = true,
    .wants_all = true,
    .need = need_adjustment,
    .explain = explain_adjustment,
    .fallback = remove_furthest,
    .offer = offer_adjustments,
    .offers_shown = 2 * MOST_BORDERS,
    .offers_are_complete = true,
    .foresee = note_pending,
    .needs_picture = true,
};

static void adjust_unit(struct state *g, const struct unit *u, enum action action,
                        struct phrase *told)
{
    if (action == BUILD)
        place_unit(g, u);
    else
        lift_unit(g, u->province);
    note_past_order(g, (struct past_order){*u, bare_command(action), .failed = false});
    phrase_item(told, "%s", unit_text(map_of(g), u).text);
}

static void adjust_power(struct state *g, struct table *t, int power)
{
    int seat = seat_of(g, power);
    bool had_units = unit_count(g, power) > 0;
    struct phrase built = {0};
    struct phrase removed = {0};
    for (int i = 0; seat != NONE && i < g->seats[seat].pending.count; i++) {
        const struct ordered_unit *o = &g->seats[seat].pending.items[i];
        if (o->command.action == BUILD && !stand_fault(map_of(g), &o->unit))
            adjust_unit(g, &o->unit, BUILD, &built);
        else if (o->command.action == REMOVE || o->command.action == DISBAND)
            adjust_unit(g, &o->unit, REMOVE, &removed);
    }
    if (seat != NONE)
        g->seats[seat].pending.count = 0;
    while (unit_count(g, power) > centre_count(g, power)) {
        struct unit u = first_to_go(g, power);
        adjust_unit(g, &u, REMOVE, &removed);
    }

    int unused = centre_count(g, power) - unit_count(g, power);
    struct phrase who = power_and_player(g, power);
    if (built.length > 0)
        tell(t, "%s builds %s.", who.text, built.text);
    if (removed.length > 0)
        tell(t, "%s removes %s.", who.text, removed.text);
    if (unused > 0)
        tell(t, "%s stays %d unit%s short.", who.text, unused, text_plural(unused));
    if (had_units && !survives(g, power))
        tell(t, "%s is out of the game.", who.text);
}

static int end_year(struct state *g, struct table *t)
{
    tell_heading(t, "%s", date_text(g).text);
    FOR_EACH_POWER (power, map_of(g))
        adjust_power(g, t, power);
    g->year = MIN(g->year + 1, LAST_YEAR_OF_ALL);
    g->season = SPRING;
    return PHASE_MOVEMENT;
}

/* P10. Of too many builds or removals, the first legal ones count. */
int play_adjustments(struct state *g, struct table *t)
{
    call_for(t, QUESTIONS(&adjusting));
    FOR_EACH_SEAT (seat, g) {
        struct order o;
        while (has_choice(g, power_of(g, seat)) && ask(t, &adjusting, seat, &o))
            note_pending(g, seat, NONE, &o);
    }
    tell_headline(t, "%s: builds and removals", date_text(g).text);
    return end_year(g, t);
}

/* P2. The phase is skipped unless a player has a choice. */
int go_to_adjustments(struct state *g, struct table *t)
{
    FOR_EACH_SEAT (seat, g)
        if (has_choice(g, power_of(g, seat)))
            return PHASE_ADJUSTMENT;
    return end_year(g, t);
}

/* P10. Centres change hands after the Fall retreats. */
int end_fall(struct state *g, struct table *t)
{
    tell_heading(t, "Centres");
    FOR_EACH_POWER (power, map_of(g)) {
        struct phrase taken = {0};
        FOR_EACH_UNIT (p, g, power) {
            int owner = g->provinces[p].owner;
            if (!province_at(map_of(g), p)->centre || owner == power)
                continue;
            phrase_item(&taken, "%s", province_title(g, p));
            if (owner != NONE)
                phrase_add(&taken, " (from %s)", power_title(g, owner));
            g->provinces[p].owner = power;
            g->last_conquest = g->year;
        }
        if (taken.length > 0)
            tell(t, "%s takes %s.", power_and_player(g, power).text, taken.text);
    }
    g->season = WINTER;
    return year_ends_match(g, t) ? MATCH_OVER : go_to_adjustments(g, t);
}
