/* The beasts: how they enter, roam and attack. */
#include "cave.h"

enum {
    LEAP_FACE = 5, /* C25 */
};

/* C24, C27 */
int cave_far_end(const struct state *g)
{
    return g->options.beast_at_front && !cave_is_closed(g) ? cave_front(g) : exit_position(g);
}

static struct phrase whereabouts(const struct state *g, int position)
{
    struct phrase text = {0};
    if (position == exit_position(g))
        phrase_add(&text, "the exit");
    else
        phrase_add(&text, "position %d", position);
    return text;
}

/* C23, C24 */
void cave_beast_enters(struct state *g, struct table *t, int beast)
{
    g->beasts[beast] = (struct beast){.position = cave_far_end(g)};
    tell(t, "The %s enters at %s.", cave_beast_names.words[beast],
         whereabouts(g, cave_far_end(g)).text);
    note_use(t, "beast", cave_beast_names.words[beast]);
}

/* C28 */
bool cave_part_stands(const struct state *g, int part)
{
    return g->part_damage[part] < g->box->parts.items[part].damage;
}

int cave_trait(const struct state *g, int beast, enum trait trait)
{
    int amount = 0;
    for (int i = 0; i < g->box->parts.count; i++) {
        const struct part *part = &g->box->parts.items[i];
        if (part->beast == beast && part->trait == (int)trait && cave_part_stands(g, i))
            amount += part->amount;
    }
    return amount;
}

/* C28: its body's, and what damage has left of each part's. */
int cave_beast_strength(const struct state *g, int beast)
{
    int strength = g->box->beasts[beast].strength;
    for (int i = 0; i < g->box->parts.count; i++)
        if (g->box->parts.items[i].beast == beast && cave_part_stands(g, i))
            strength += MAX(g->box->parts.items[i].strength - g->part_damage[i], 0);
    return strength;
}

int cave_beast_reach(const struct state *g, int beast)
{
    return g->box->beasts[beast].reach + cave_trait(g, beast, TRAIT_REACH);
}

/* C28: whether a missile could hit one of a beast's parts. */
bool cave_has_beast_in_range(const struct state *g, int seat)
{
    for (int part = 0; part < g->box->parts.count; part++)
        if (cave_part_stands(g, part) &&
            cave_in_range(g, seat, g->beasts[g->box->parts.items[part].beast].position))
            return true;
    return false;
}

/* C26, C29: a beast reaches both sides of a position alike. */
bool cave_beast_reaches(const struct state *g, int beast, int position)
{
    int lair = g->beasts[beast].position;
    return lair > 0 && position < exit_position(g) &&
           ABS(position - lair) <= cave_beast_reach(g, beast);
}

static void take_away(struct state *g, struct table *t, int seat, int *stock, int amount,
                      const char *noun)
{
    int lost = MIN(*stock, amount);
    *stock -= lost;
    if (lost > 0)
        tell_about(t, seat, "%s loses %d %s%s to the beast.", seat_name(g, seat), lost, noun,
                   text_plural(lost));
}

/* What a flier suffers when it fails a beast's test. */
void cave_beast_strikes(struct state *g, struct table *t, int beast, int seat)
{
    struct flier *f = &g->fliers[seat];
    tell_about(t, seat, "The %s strikes %s.", cave_beast_names.words[beast], seat_name(g, seat));
    take_away(g, t, seat, &f->credits, cave_trait(g, beast, TRAIT_THEFT), "credit");
    take_away(g, t, seat, &f->boosters, cave_trait(g, beast, TRAIT_FROST), "booster");
    cave_damage(g, t, seat, 1 + cave_trait(g, beast, TRAIT_HARM));
}

static void regrow(struct state *g, struct table *t, int beast)
{
    int growth = cave_trait(g, beast, TRAIT_REGROWTH);
    for (int i = 0; i < g->box->parts.count; i++) {
        int healed = MIN(growth, g->part_damage[i]);
        if (g->box->parts.items[i].beast != beast || !cave_part_stands(g, i) || healed == 0)
            continue;
        g->part_damage[i] -= healed;
        tell_detail(t, "The %s heals %d damage on its %s.", cave_beast_names.words[beast], healed,
                    g->box->parts.items[i].name);
    }
}

/* C25, C27 */
static void step(struct state *g, struct table *t, int beast)
{
    struct beast *b = &g->beasts[beast];
    if (b->position == 0) /* a ruling took it out in mid-leap */
        return;
    if (b->position == ENTRANCE || b->position >= cave_far_end(g))
        b->outward = b->position == ENTRANCE;
    b->position += b->outward ? 1 : -1;

    bool turns = b->position == (b->outward ? exit_position(g) : ENTRANCE);
    if (turns)
        b->outward = !b->outward;
    tell_detail(t, "The %s moves to %s%s.", cave_beast_names.words[beast],
                whereabouts(g, b->position).text, turns ? " and turns round" : "");
}

/* C26, C30 */
static void attack(struct state *g, struct table *t, int beast)
{
    FOR_EACH_SEAT_FROM (seat, g, g->start) {
        if (!cave_beast_reaches(g, beast, g->fliers[seat].position))
            continue;
        struct hazard hazard = cave_beast_hazard(g, beast);
        if (g->options.withheld_fame && g->fliers[seat].hovered)
            hazard.fame = 0;
        bool passed = cave_face(g, t, seat, &hazard);
        tell_summary(t, seat, "%s %s %s.", seat_name(g, seat), passed ? "passes" : "fails",
                     hazard.name);
    }
}

/* C25, C26 */
void cave_move_beasts(struct state *g, struct table *t)
{
    for (int beast = 0; beast < BEASTS; beast++) {
        if (g->beasts[beast].position == 0)
            continue;
        const char *name = cave_beast_names.words[beast];
        regrow(g, t, beast);
        int face = g->box->dice[YELLOW].faces[roll(t, DIE_FACES, "roam %s", name) - 1];
        tell_detail(t, "The %s rolls %d.", name, face);
        for (int steps = face == LEAP_FACE ? LEAP_STEPS : 1; steps > 0; steps--) {
            step(g, t, beast);
            attack(g, t, beast);
        }
    }
}
