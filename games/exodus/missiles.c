/* Missiles. Their orders come with those for the first step of the conquest. */
#include "actions.h"
#include "conquest.h"

/* A missile in flight. All are launched before any lands (E38). */
struct shot {
    int seat, from, missile, target;
    int modifier;
};

/* E33 */
bool exodus_commands_sites(const struct state *g, int seat, int hex)
{
    return g->hexes[hex].sites.count > 0 && exodus_majority(g, hex) == seat;
}

/* E34 */
const char *exodus_aim_fault(const struct state *g, int from, int missile, int target)
{
    if (!has_planet(g, target))
        return "there is no planet there";
    if (exodus_distance(g->box, from, target) > MISSILE_RANGE)
        return "it is more than 6 hexes away";
    if (g->box->missiles.items[missile].warhead == AGAINST_PLANET &&
        exodus_home_owner(g->box, target) != NONE)
        return "that missile may not be aimed at a home planet";
    return NULL;
}

/* The first site that the order may mean; failing that, one that shows what is wrong with it. */
int exodus_site_for(const struct state *g, const struct order *o)
{
    int found = NONE;
    for (int i = 0; i < g->hexes[o->from].sites.count; i++) {
        const struct site *site = &g->hexes[o->from].sites.items[i];
        if (site->target != NONE || (o->what != NONE && o->what != site->missile))
            continue;
        if (!exodus_aim_fault(g, o->from, site->missile, o->to))
            return i;
        found = i;
    }
    return found;
}

void exodus_aim(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct site *site = &g->hexes[o->from].sites.items[exodus_site_for(g, o)];
    site->target = o->to;
    tell_detail(t, "%s aims the %s site on %s at %s.", seat_name(g, seat),
                name_of(g, &exodus_missile_names, site->missile), hex_name(g, o->from),
                hex_name(g, o->to));
}

int exodus_range_modifier(const struct state *g, int seat, int target)
{
    int holder = exodus_majority(g, target);
    int defense = holder == NONE || holder == seat ? 0 : exodus_ability(g, holder, DEFENSE);
    return exodus_ability(g, seat, RANGE) - defense;
}

/* E35 */
static bool reaches(const struct state *g, struct table *t, const struct shot *shot)
{
    int distance = exodus_distance(g->box, shot->from, shot->target);
    int die = roll(t, DIE_SIDES, "range %s", hex_name(g, shot->from));
    bool reached = die + shot->modifier > distance;
    struct phrase sum = {0};
    if (shot->modifier != 0)
        phrase_add(&sum, "%+d", shot->modifier);
    tell_about(
        t, shot->seat, "The %s missile from %s rolls %d%s against a distance of %d, and %s %s.",
        name_of(g, &exodus_missile_names, shot->missile), hex_name(g, shot->from), die, sum.text,
        distance, reached ? "reaches" : "falls short of", hex_name(g, shot->target));
    return reached;
}

/* The cubes that a round's missiles have killed. */
struct toll {
    int cubes[MOST_SEATS][MOST_HEXES];
};

/* E36. Rivals' cubes die first, the largest group before the others; then the firer's own. */
static void kill_cube(struct state *g, struct table *t, const struct shot *shot, struct toll *toll)
{
    int *cubes = g->hexes[shot->target].cubes;
    int victim = shot->seat;
    IN_TURN_ORDER (seat, g)
        if (seat != shot->seat && cubes[seat] > (victim == shot->seat ? 0 : cubes[victim]))
            victim = seat;
    if (cubes[victim] == 0)
        return;
    cubes[victim]--;
    toll->cubes[victim][shot->target]++;
    tell_detail(t, "A cube of %s's dies on %s.", seat_name(g, victim), hex_name(g, shot->target));
}

/* E37. Ships are not on the planet, and come to no harm (E38). */
static void destroy_planet(struct state *g, struct table *t, const struct shot *shot)
{
    struct hex *hex = &g->hexes[shot->target];
    *hex = (struct hex){.planet.resource = NONE, .centaurian = hex->centaurian};
    tell(t, "The planet of %s is destroyed, with all that was on it.", hex_name(g, shot->target));
}

/* E36, E37 */
static void strike(struct state *g, struct table *t, const struct shot *shot, struct toll *toll)
{
    const struct missile *missile = &g->box->missiles.items[shot->missile];
    struct planet *planet = &g->hexes[shot->target].planet;
    struct phrase faces = {0};
    int hits = 0;
    for (int i = 0; i < missile->dice; i++) {
        int die = roll(t, DIE_SIDES, "damage %s", hex_name(g, shot->from));
        phrase_add(&faces, " %d", die);
        hits += die >= HIT_ON;
    }
    tell_about(t, shot->seat, "It rolls%s: %d hit%s.", faces.text, hits, text_plural(hits));
    if (hits == 0)
        tell_detail(t, "It does no harm.");
    if (hits == 0 || !has_planet(g, shot->target))
        return;

    switch (missile->warhead) {
    case AGAINST_COUNTER:
        planet->counter = MAX(planet->counter - hits, 0);
        tell(t, "The counter of %s falls to %d.", hex_name(g, shot->target), planet->counter);
        break;
    case AGAINST_CUBES:
        while (hits-- > 0)
            kill_cube(g, t, shot, toll);
        break;
    case AGAINST_PLANET:
        destroy_planet(g, t, shot);
        break;
    }
}

/* "A2 ×2, B3", from a count for each hex. */
static struct phrase hexes_text(const struct state *g, const int counts[MOST_HEXES])
{
    struct phrase text = {0};
    FOR_EACH_HEX (hex, g) {
        if (counts[hex] > 0)
            phrase_item(&text, "%s", hex_name(g, hex));
        if (counts[hex] > 1)
            phrase_add(&text, " ×%d", counts[hex]);
    }
    return text;
}

static void take_aim(struct state *g, struct table *t, int seat)
{
    struct order o;
    int shots_at[MOST_HEXES] = {0};
    while (ask(t, &exodus_fire, seat, &o)) {
        exodus_aim(g, t, seat, &o);
        shots_at[o.to]++;
    }
    struct phrase targets = hexes_text(g, shots_at);
    if (targets.length > 0)
        tell_summary(t, seat, "%s fires at %s.", seat_name(g, seat), targets.text);
}

static void sum_up_toll(const struct state *g, struct table *t, const struct toll *toll)
{
    IN_TURN_ORDER (seat, g) {
        struct phrase planets = hexes_text(g, toll->cubes[seat]);
        int cubes = 0;
        FOR_EACH_HEX (hex, g)
            cubes += toll->cubes[seat][hex];
        if (cubes > 0)
            tell_summary(t, NONE, "%s loses %d cube%s: %s.", seat_name(g, seat), cubes,
                         text_plural(cubes), planets.text);
    }
}

void exodus_fire_missiles(struct state *g, struct table *t)
{
    tell_heading(t, "Missiles");
    exodus_take_more_asides(g, t);
    IN_TURN_ORDER (seat, g) {
        exodus_await_with_asides(g, t, &exodus_fire, seat, NONE);
        take_aim(g, t, seat);
    }

    LIST(struct shot, MOST_HEXES * MOST_SITES) shots = {0};
    FOR_EACH_HEX (hex, g) {
        for (int i = 0; i < g->hexes[hex].sites.count; i++) {
            struct site *site = &g->hexes[hex].sites.items[i];
            int seat = exodus_majority(g, hex);
            if (site->target != NONE && seat != NONE)
                *list_append(&shots) = (struct shot){seat, hex, site->missile, site->target,
                                                     exodus_range_modifier(g, seat, site->target)};
            site->target = NONE;
        }
    }
    struct toll toll = {0};
    for (int i = 0; i < shots.count; i++) {
        note_use(t, "missile", name_of(g, &exodus_missile_names, shots.items[i].missile));
        if (reaches(g, t, &shots.items[i]))
            strike(g, t, &shots.items[i], &toll);
    }
    sum_up_toll(g, t, &toll);
    if (shots.count > 0)
        exodus_take_more_asides(g, t);
}
