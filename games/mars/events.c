/* The Events step. */
#include "orders.h"

/* M3, M16 */
int mars_events_drawn(const struct state *g, int seat)
{
    return MAX(g->seats[seat].active[COMMUNICATION], 1);
}

/* Draws until the pile holds `count`, or no card is left. */
void mars_draw_events(struct state *g, struct table *t, struct pile *drawn, int count)
{
    for (int event; drawn->count < count && (event = deck_draw(t, &g->events, "events")) != NONE;)
        pile_add(drawn, FIRST_EVENT + event);
}

/* M3, M16. NONE if every card is in play. */
static int draw_event(struct state *g, struct table *t, int seat)
{
    int count = mars_events_drawn(g, seat);
    struct pile drawn = mars_take_dealt(g, seat, ABOUT_EVENTS, count);
    mars_draw_events(g, t, &drawn, count);
    if (drawn.count == 0)
        return NONE;

    int chosen = pile_take(&drawn, mars_choose(g, t, seat, CHOOSE_EVENT, &drawn));
    if (drawn.count > 0)
        tell_only(t, seat, "You put %s under the event deck.", mars_things_text(g, &drawn, 0).text);
    mars_put_back(g, &drawn);
    return chosen - FIRST_EVENT;
}

/* M5 */
static bool refuses(struct table *t, int seat)
{
    struct order o;
    return ask(t, &mars_refuse, seat, &o) && o.verb != &mars_accept_verb;
}

/* M8, M30 to M33 */
static void carry_out(struct state *g, struct table *t, int seat, const struct event *event)
{
    struct colony *c = &g->seats[seat];
    note_use(t, "event", event->name);
    switch (event->effect) {
    case EVENT_DEPOSIT:
        mars_gain(c, event->material, 1);
        tell_detail(t, "%s gains 1 %s.", seat_name(g, seat), material_name(event->material));
        break;
    case EVENT_COLONISTS:
        mars_add_colonists(c, 1);
        tell_detail(t, "%s gains a colonist, and has %d.", seat_name(g, seat), c->colonists);
        break;
    case EVENT_MINOR_CONFLICT:
        mars_event_conflict(g, t, seat, event->kind, MINOR);
        break;
    case EVENT_MAJOR_CONFLICT:
        mars_event_conflict(g, t, seat, event->kind, MAJOR);
        break;
    case EVENT_CONTEST:
        mars_contest_supremacy(g, t, seat);
        break;
    case EVENT_SUPREMACY:
        mars_decide_supremacy(g, t, event->kind);
        break;
    }
}

/* M8. A supremacy card stays in play, unless another copy of it is there already. */
static bool will_stay_in_play(const struct state *g, const struct event *event)
{
    return event->effect == EVENT_SUPREMACY && !mars_supremacy_in_play(g, event->kind);
}

/* A windfall touches no other seat, so only the drawer's report has it. */
static void tell_draw(const struct state *g, struct table *t, int seat, int event)
{
    const char *name = event_at(g, event)->name;
    if (is_windfall(event_at(g, event)))
        tell_about(t, seat, "%s draws the event %s (%s).", seat_name(g, seat), name,
                   mars_event_text(g, event).text);
    else
        tell(t, "%s draws the event %s.", seat_name(g, seat), name);
}

void mars_events(struct state *g, struct table *t, int seat)
{
    int event = g->turn.event = draw_event(g, t, seat);
    if (event == NONE)
        return;
    tell_draw(g, t, seat, event);

    bool refused = refuses(t, seat);
    bool stays = !refused && will_stay_in_play(g, event_at(g, event));
    if (refused)
        tell(t, "%s refuses %s.", seat_name(g, seat),
             is_windfall(event_at(g, event)) ? event_at(g, event)->name : "it");
    else
        carry_out(g, t, seat, event_at(g, event));
    if (!stays)
        put_under(&g->events.discard, event);
    g->turn.event = NONE;
}
