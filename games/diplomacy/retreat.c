/* P9: the retreat phase. */
#include "diplomacy.h"

int list_retreats(const struct state *g, const struct dislodged *d,
                  struct command retreats[MOST_STEPS])
{
    int count = 0;
    for (int i = 0, steps = list_steps(map_of(g), &d->unit, retreats); i < steps; i++) {
        if (g->provinces[retreats[i].to].unit != NONE || pile_has(&d->barred, retreats[i].to))
            continue;
        retreats[count] = retreats[i];
        retreats[count++].action = RETREAT;
    }
    return count;
}

static enum need need_retreat(const view *v)
{
    struct command retreats[MOST_STEPS];
    const struct dislodged *d = dislodged_in(v->g, v->subject);
    return d && need_unit_order(v) != NEED_NOTHING && list_retreats(v->g, d, retreats) > 0
               ? NEED_ANSWER
               : NEED_NOTHING;
}

static void disband(const view *v, struct pen *pen)
{
    const struct dislodged *d = dislodged_in(v->g, v->subject);
    if (d) /* The moderator may have taken it away. */
        write_command(pen, v->g, &d->unit, bare_command(DISBAND));
}

static void offer_retreats(const view *v, struct pen *pen)
{
    struct command retreats[MOST_STEPS];
    const struct dislodged *d = dislodged_in(v->g, v->subject);
    for (int i = 0, count = list_retreats(v->g, d, retreats); i < count; i++)
        write_command(pen, v->g, &d->unit, retreats[i]);
    disband(v, pen);
}

/* Where a dislodged unit's pending order sends it, or NONE. */
static int goal_of(const struct state *g, const struct dislodged *d)
{
    return pending_order(g, &d->unit, bare_command(DISBAND)).to;
}

static const struct dislodged *rival_of(const struct state *g, const struct dislodged *d)
{
    for (int i = 0; goal_of(g, d) != NONE && i < g->dislodged.count; i++)
        if (&g->dislodged.items[i] != d && goal_of(g, &g->dislodged.items[i]) == goal_of(g, d))
            return &g->dislodged.items[i];
    return NULL;
}

static const char *review_retreat(const view *v, G_GNUC_UNUSED const struct order *o)
{
    const struct dislodged *rival = rival_of(v->g, dislodged_in(v->g, v->subject));
    return rival ? because(v, "your %s goes there too, so both would be disbanded",
                           unit_text(map_of(v->g), &rival->unit).text)
                 : NULL;
}

const struct question retreating = {
    .name = "retreat",
    .prompt = "Retreat or disband",
    .verbs = VERBS(&retreat_verb, &disband_verb, &move_verb),
    .subjects = MOST_PROVINCES,
    .need = need_retreat,
    .name_subject = name_unit,
    .fallback = disband,
    .offer = offer_retreats,
    .offers_shown = MOST_BORDERS,
    .offers_are_complete = true,
    .foresee = note_pending,
    .review = review_retreat,
    .fate_is_open = true,
    .needs_picture = true,
};

static void tell_retreat(const struct state *g, struct table *t, const struct dislodged *d,
                         const struct command *c)
{
    struct command retreats[MOST_STEPS];
    const char *adjective = power_adjective(g, d->unit.power);
    struct phrase unit = unit_text(map_of(g), &d->unit);
    const struct dislodged *rival = rival_of(g, d);
    if (rival)
        tell(t, "%s %s is disbanded, as %s %s also retreats to %s.", adjective, unit.text,
             power_adjective(g, rival->unit.power), unit_text(map_of(g), &rival->unit).text,
             place_text(map_of(g), c->to, NONE).text);
    else if (c->to != NONE)
        tell(t, "%s %s retreats to %s.", adjective, unit.text,
             place_text(map_of(g), c->to, c->coast).text);
    else
        tell(t, "%s %s is disbanded%s.", adjective, unit.text,
             list_retreats(g, d, retreats) == 0 ? ", as it has nowhere to go" : "");
}

/* Two that retreat to one place are both disbanded. */
static void carry_out_retreats(struct state *g, struct table *t)
{
    struct unit arrivals[G_N_ELEMENTS(g->dislodged.items)];
    int count = 0;
    if (g->dislodged.count > 0)
        tell_heading(t, "Retreats");
    for (int i = 0; i < g->dislodged.count; i++) {
        const struct dislodged *d = &g->dislodged.items[i];
        struct command c = pending_order(g, &d->unit, bare_command(DISBAND));
        bool arrives = c.to != NONE && step_fault(map_of(g), &d->unit, c.to, &c.coast) == LEGAL &&
                       !rival_of(g, d);
        c = (struct command){c.to == NONE ? DISBAND : RETREAT, NONE, c.to, c.coast, false};
        tell_retreat(g, t, d, &c);
        note_past_order(g, (struct past_order){d->unit, c, .failed = c.to != NONE && !arrives});
        if (arrives)
            arrivals[count++] = (struct unit){d->unit.power, d->unit.unit, c.to, c.coast};
    }
    for (int i = 0; i < count; i++)
        place_unit(g, &arrivals[i]);
    g->dislodged.count = 0;
    forget_pending(g);
}

static int end_season(struct state *g, struct table *t)
{
    carry_out_retreats(g, t);
    if (g->season != SPRING)
        return end_fall(g, t);
    g->season = FALL;
    return PHASE_MOVEMENT;
}

int play_retreats(struct state *g, struct table *t)
{
    ask_about_units(g, t, &retreating);
    tell_headline(t, "%s: retreats", date_text(g).text);
    return end_season(g, t);
}

/* P2. The phase is skipped unless a player has a choice. */
int go_to_retreats(struct state *g, struct table *t)
{
    struct command retreats[MOST_STEPS];
    for (int i = 0; i < g->dislodged.count; i++) {
        const struct dislodged *d = &g->dislodged.items[i];
        if (seat_of(g, d->unit.power) != NONE && list_retreats(g, d, retreats) > 0)
            return PHASE_RETREAT;
    }
    return end_season(g, t);
}
