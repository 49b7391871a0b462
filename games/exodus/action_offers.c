/* The uses of an action as a mail offers them, each with what it costs and does. */
#include "actions.h"
#include "report.h"

/* The question's first verb leads the line, with the number of the action round if it has one. */
static bool offer(const view *v, struct pen *pen, const struct question *q, const struct order *o)
{
    if (q->check(v, o))
        return false;
    const char *verb = q->verbs[0]->name;
    if (v->subject == NONE)
        write_order(pen, "%s %s", verb, exodus_action_text(v->g, o).text);
    else
        write_order(pen, "%s %d %s", verb, v->subject + 1, exodus_action_text(v->g, o).text);
    return true;
}

static struct order blank_order(enum action action)
{
    return (struct order){.action = action, .seat = NONE, .amount = MOST_CUBES};
}

bool exodus_offer_a_use(const view *v, struct pen *pen, const struct question *q,
                        enum action action)
{
    struct order o = blank_order(action);
    return exodus_draft_action(v->g, v->seat, pen, &o) && offer(v, pen, q, &o);
}

static void add_class(const struct state *g, int seat, int class, struct phrase *text)
{
    struct rating rating = exodus_rate(g->box, class, &g->seats[seat].blueprints[class]);
    phrase_add(text, "%d %s, %d HP, speed %s", rating.dice, rating.dice == 1 ? "die" : "dice",
               rating.hull, exodus_speed_text(rating.speed).text);
}

static void add_counters(const struct state *after, const struct order *o, struct phrase *text)
{
    for (int i = 0; i < o->items.count; i++) {
        int hex = o->items.items[i].hex;
        const struct planet *planet = &after->hexes[hex].planet;
        phrase_item(text, "%s's %s counter goes to %d", hex_name(after, hex),
                    exodus_unit(planet->resource), planet->counter);
    }
}

/* What an action does, apart from its goods. */
static struct phrase effect_text(const view *v, const struct state *after, const struct order *o)
{
    const struct box *box = after->box;
    const struct item *item = &o->items.items[0];
    struct phrase text = {0};
    if (o->action == ACTION_RESEARCH) {
        text = exodus_technology_text(v, item->what);
    } else if (o->action == ACTION_MINE) {
        add_counters(after, o, &text);
    } else if (o->action == ACTION_BUILD) {
        add_class(after, v->seat, item->class, &text);
    } else if (o->action == ACTION_UPGRADE && item->hex != NONE) {
        phrase_add(&text, "%s", exodus_warhead_text(&box->missiles.items[item->what]));
    } else if (o->action == ACTION_UPGRADE) {
        add_class(after, v->seat, item->class, &text);
        phrase_add(&text, "%s",
                   exodus_scrap_text(box, &own(v)->blueprints[item->class],
                                     &after->seats[v->seat].blueprints[item->class], item->what)
                       .text);
    }
    return text;
}

static void explain(const view *v, struct pen *pen, const struct order *o, const char *cost)
{
    struct state after = *v->g;
    struct phrase why;
    exodus_perform(&after, NULL, v->seat, o, &why);

    struct phrase paid = {0};
    struct phrase got = effect_text(v, &after, o);
    if (cost)
        phrase_add(&paid, "%s", cost);
    for (int resource = 0; resource < RESOURCES; resource++) {
        int gain = after.seats[v->seat].goods.of[resource] - own(v)->goods.of[resource];
        if (gain != 0)
            phrase_item(gain > 0 ? &got : &paid, gain > 0 ? "+%d %s" : "%d %s", ABS(gain),
                        exodus_unit(resource));
    }
    if (paid.length > 0)
        pen_explain(pen, "for %s: %s", paid.text, phrase_or(&got, "nothing"));
    else
        pen_explain(pen, "%s", phrase_or(&got, "nothing"));
}

/* Every site for every planet would bury the rest, so each missile is offered once. */
static bool repeats_a_missile(enum action action, const struct uses *uses, int i)
{
    const struct item *use = &uses->items[i];
    return action == ACTION_UPGRADE && i > 0 && use->hex != NONE && use[-1].hex != NONE &&
           use[-1].what == use->what;
}

void exodus_offer_each_use(const view *v, struct pen *pen, const struct question *q,
                           enum action action, const char *cost)
{
    struct order o = blank_order(action);
    if (action == ACTION_BANK || action == ACTION_MINE) {
        if (exodus_draft_action(v->g, v->seat, pen, &o) && offer(v, pen, q, &o))
            explain(v, pen, &o, cost);
        return;
    }
    struct uses uses;
    exodus_list_uses(v->g, v->seat, action, &uses);
    o.items.count = 1;
    for (int i = 0; i < uses.count; i++) {
        o.items.items[0] = uses.items[i];
        if (!repeats_a_missile(action, &uses, i) && offer(v, pen, q, &o))
            explain(v, pen, &o, cost);
    }
}
