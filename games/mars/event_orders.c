/* What an event asks of the seat that it befalls. */
#include "orders.h"

/* refuse */

static bool read_refuse(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_wishes(r, &mars_event_names, &o->wishes);
}

static const char *check_refuse(const view *v, const struct order *o)
{
    return v->ahead || pile_has(&o->wishes, v->g->turn.event) ? NULL : "it names other events";
}

static const struct verb refuse_verb = {
    .name = "refuse",
    .usage = "refuse EVENT…",
    .help = "Standing. Harmful events are refused by default.",
    .example = "refuse major-military-conflict",
    .read = read_refuse,
    .check = check_refuse,
    .standing = true,
    .several = true,
    .never_implied = true,
};

const struct verb mars_accept_verb = {
    .name = "accept",
    .usage = "accept",
    .help = "Carries out your event, whatever it is.",
    .example = "accept",
};

const struct verb mars_decline_verb = {
    .name = "decline",
    .usage = "decline",
    .help = "Turns down the event or the swap that is put to you, this once.",
    .example = "decline",
};

static enum need need_refusal(const view *v)
{
    if (own(v)->active[COMMUNICATION] == 0)
        return NEED_NOTHING;
    return v->ahead ? NEED_OPTIONAL : v->g->turn.event == NONE ? NEED_NOTHING : NEED_ANSWER;
}

static const char *explain_refusal(const view *v)
{
    int event = v->g->turn.event;
    if (v->ahead || event == NONE)
        return "Unwanted events";
    return because(v, "Accept or decline %s", event_at(v->g, event)->name);
}

static bool looks_harmful(const view *v, int event)
{
    return mars_worth(v->g, v->seat, CHOOSE_EVENT, FIRST_EVENT + event) < 0;
}

static void judge_event(const view *v, struct pen *pen)
{
    if (v->g->turn.event != NONE && own(v)->active[COMMUNICATION] > 0)
        write_order(pen, looks_harmful(v, v->g->turn.event) ? "decline" : "accept");
}

/* For each dealt event that could do harm, the order that overrules the default. */
static void offer_overrulings(const view *v, struct pen *pen)
{
    struct pile dealt = mars_dealt(v->g, v->seat, ABOUT_EVENTS);
    for (int i = 0; i < dealt.count; i++) {
        int event = dealt.items[i] - FIRST_EVENT;
        const char *name = event_at(v->g, event)->name;
        if (looks_harmful(v, event)) {
            write_order(pen, "accept");
            pen_explain(pen, "by default you refuse %s", name);
        } else if (!is_windfall(event_at(v->g, event))) {
            write_order(pen, "refuse %s", name);
        }
    }
}

static void offer_refusals(const view *v, struct pen *pen)
{
    if (!v->ahead) {
        write_order(pen, "accept");
        write_order(pen, "decline");
    } else if (v->g->options.early_draws) {
        offer_overrulings(v, pen);
    } else {
        for (int event = 0; event < v->g->box->events.count; event++)
            if (looks_harmful(v, event))
                write_order(pen, "refuse %s", event_at(v->g, event)->name);
    }
}

static void foresee_event(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    if (g->turn.event == NONE || o->verb != &mars_accept_verb)
        return;
    const struct event *event = event_at(g, g->turn.event);
    if (event->effect == EVENT_DEPOSIT)
        mars_gain(&g->seats[seat], event->material, 1);
    if (event->effect == EVENT_COLONISTS)
        mars_add_colonists(&g->seats[seat], 1);
}

const struct question mars_refuse = {
    .name = "refuse",
    .prompt = "Accept or decline your event",
    .verbs = VERBS(&mars_accept_verb, &mars_decline_verb, &refuse_verb),
    .need = need_refusal,
    .explain = explain_refusal,
    .fallback = judge_event,
    .offer = offer_refusals,
    .foresee = foresee_event,
};

/* rival */

static int wished_rival(const struct state *g, const struct wishes *wishes)
{
    for (int i = 0; i < wishes->count; i++)
        if (pile_has(&g->rivals, wishes->items[i]))
            return wishes->items[i];
    return NONE;
}

int mars_choose_rival(struct state *g, struct table *t, int seat)
{
    int by_default = g->rivals.items[0];
    struct order o;
    ask(t, &mars_rival, seat, &o);
    int rival = wished_rival(g, &o.wishes);
    memset(&g->rivals, 0, sizeof g->rivals);
    return rival == NONE || rival == seat ? by_default : rival;
}

static bool read_rivals(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    if (!read_wishes(r, &seat_names, &o->wishes))
        return false;
    return !pile_has(&o->wishes, r->view->seat) || read_fail(r, "you are not your own rival");
}

static const char *check_rivals(const view *v, const struct order *o)
{
    if (v->g->rivals.count == 0)
        return o->verb->standing ? NULL : "there is nobody to pick now; \"rival\" answers ahead";
    return wished_rival(v->g, &o->wishes) == NONE ? "that seat has no contract for you" : NULL;
}

static const struct verb target_verb = {
    .name = "target",
    .usage = "target SEAT",
    .help = "Names the rival that you are asked for, this once.",
    .example = "target bob",
    .read = read_rivals,
    .check = check_rivals,
};

static const struct verb rival_verb = {
    .name = "rival",
    .usage = "rival SEAT…",
    .help = "Standing: whom your events fight. By default, the weakest.",
    .example = "rival bob",
    .read = read_rivals,
    .check = check_rivals,
    .standing = true,
    .never_implied = true,
};

static enum need need_rival(const view *v)
{
    if (v->ahead)
        return seat_count(v->g) > FEWEST_SEATS ? NEED_OPTIONAL : NEED_NOTHING;
    return v->g->rivals.count > 1 ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_rival(const view *v)
{
    int event = v->g->turn.event;
    if (v->ahead || v->g->rivals.count == 0)
        return "Conflict events";
    if (event == NONE || !is_conflict(event_at(v->g, event)))
        return "Pick the seat whose contract you steal";
    return because(v, "Pick your rival in the %s", event_at(v->g, event)->name);
}

/* The first is also the default. */
static void offer_rivals(const view *v, struct pen *pen)
{
    for (int i = 0; i < v->g->rivals.count; i++)
        if (v->g->rivals.items[i] != v->seat)
            write_order(pen, "target %s", seat_name(v->g, v->g->rivals.items[i]));
    if (v->ahead && mars_may_draw(v->g, v->seat, is_conflict))
        FOR_EACH_RIVAL (rival, v->g, v->seat)
            write_order(pen, "rival %s", seat_name(v->g, rival));
}

const struct question mars_rival = {
    .name = "rival",
    .prompt = "Pick a rival",
    .verbs = VERBS(&target_verb, &rival_verb),
    .need = need_rival,
    .explain = explain_rival,
    .fallback = offer_rivals,
    .offer = offer_rivals,
};
