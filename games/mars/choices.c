/*
 * Choices that cannot be foreseen, such as among drawn cards. Each is answered by `pick` when it is
 * put, or by a standing list that was written beforehand.
 */
#include "orders.h"

enum {
    NAMED_IN_EXAMPLE = 3,
};

int mars_choose(struct state *g, struct table *t, int seat, enum purpose purpose,
                const struct pile *things)
{
    if (things->count < 2)
        return things->count > 0 ? things->items[0] : NONE;
    const struct question *q = &mars_prefer;
    if (purpose == CHOOSE_RUIN)
        q = &mars_ruin;
    else if (purpose == CHOOSE_SUPREMACY)
        q = &mars_contest;
    else if (purpose == CHOOSE_LOST_CARD || purpose == CHOOSE_LOST_COLONIST)
        q = &mars_lose;

    struct colony *c = &g->seats[seat];
    struct pile options = c->options = mars_best_first(g, seat, purpose, things);
    struct order o;
    c->choosing = purpose;
    ask(t, q, seat, &o);
    c->choosing = NONE;
    c->options = (struct pile){0};
    int wished = mars_most_wished(&o.wishes, &options);
    return wished == NONE ? options.items[0] : wished;
}

static enum need need_choice(const view *v, bool may_arise)
{
    if (v->ahead)
        return may_arise ? NEED_OPTIONAL : NEED_NOTHING;
    return own(v)->options.count > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static enum need need_prefer(const view *v)
{
    const struct colony *c = own(v);
    return need_choice(v, c->active[RESEARCH] || c->active[SPACEPORT] ||
                              c->active[COMMUNICATION] > 1 || v->g->supremacies[MINE] == v->seat);
}

static enum need need_ruin(const view *v)
{
    return need_choice(v, mars_strength(v->g, v->seat, MILITARY) > 0);
}

static enum need need_lose(const view *v)
{
    return need_choice(v, own(v)->cards.count + own(v)->in_play.count > 1);
}

static enum need need_contest(const view *v)
{
    return need_choice(v, mars_supremacies_in_play(v->g).count > 1);
}

static const char *explain_choice(const view *v, const char *beforehand)
{
    static const char *const prompts[] = {
        [CHOOSE_EVENT] = "Pick your event",
        [CHOOSE_CARD] = "Pick the R&D card to keep",
        [CHOOSE_SUPPLY] = "Pick a supply card to keep",
        [CHOOSE_MATERIAL] = "Pick a material to gain",
        [CHOOSE_CONTRACT] = "Pick a contract of your rival's",
        [CHOOSE_RUIN] = "Pick a building to destroy",
        [CHOOSE_LOST_COLONIST] = "Pick where you lose a colonist",
        [CHOOSE_LOST_CARD] = "Pick an R&D card to give up",
        [CHOOSE_SUPREMACY] = "Pick the supremacy to decide again",
    };
    if (own(v)->choosing == NONE)
        return beforehand;
    return because(v, "%s: %s", prompts[own(v)->choosing],
                   mars_things_text(v->g, &own(v)->options, 0).text);
}

/* The first is also the default. */
static void offer_picks(const view *v, struct pen *pen)
{
    for (int i = 0; i < own(v)->options.count; i++)
        write_order(pen, "pick %s", thing_name(v->g, own(v)->options.items[i]));
}

static void offer_list(const view *v, struct pen *pen, const struct verb *verb,
                       enum purpose purpose, struct pile things)
{
    if (!v->ahead || things.count == 0)
        return;
    struct pile sorted = mars_best_first(v->g, v->seat, purpose, &things);
    struct pile named = {0};
    int start = pen_pick(pen, 0, sorted.count - 1);
    for (int i = start; i < sorted.count && named.count < NAMED_IN_EXAMPLE; i++)
        if (!pile_has(&named, sorted.items[i]))
            pile_add(&named, sorted.items[i]);
    write_order(pen, "%s %s", verb->name, mars_things_text(v->g, &named, 0).text);
}

static struct pile things_from(int first, int count)
{
    struct pile things = {0};
    while (things.count < count)
        pile_add(&things, first + things.count);
    return things;
}

static void offer_preferences(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    struct pile cards = {0};
    for (int card = 0; card < v->g->box->cards.count; card++)
        if (card_at(v->g, card)->deck <= own(v)->active[RESEARCH])
            pile_add(&cards, first_card(v->g) + card);
    offer_list(v, pen, &mars_prefer_verb, CHOOSE_CARD, cards);
    if (own(v)->active[COMMUNICATION] > 1)
        offer_list(v, pen, &mars_prefer_verb, CHOOSE_EVENT,
                   things_from(FIRST_EVENT, v->g->box->events.count));
    offer_list(v, pen, &mars_prefer_verb, CHOOSE_MATERIAL, things_from(FIRST_MATERIAL, MATERIALS));
}

static void offer_ruins(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    offer_list(v, pen, &mars_destroy_verb, CHOOSE_RUIN, things_from(0, FIRST_MINE));
}

static void offer_losses(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    offer_list(v, pen, &mars_lose_verb, CHOOSE_LOST_CARD, mars_all_cards(v->g, v->seat));
}

static void offer_contests(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    offer_list(v, pen, &mars_contest_verb, CHOOSE_SUPREMACY, mars_supremacies_in_play(v->g));
}

static const char *explain_prefer(const view *v)
{
    return explain_choice(v, "Draws");
}

static const char *explain_ruin(const view *v)
{
    return explain_choice(v, "Major military wins");
}

static const char *explain_lose(const view *v)
{
    return explain_choice(v, "Defeats");
}

static const char *explain_contest(const view *v)
{
    return explain_choice(v, "Contested supremacies");
}

/* What a pick does to the seat's own colony. A list that is written ahead does nothing yet. */
static void foresee_pick(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    struct colony *c = &g->seats[seat];
    int thing = mars_most_wished(&o->wishes, &c->options);
    if (thing == NONE)
        return;
    if (c->choosing == CHOOSE_SUPPLY || c->choosing == CHOOSE_MATERIAL)
        mars_gain(c, thing - FIRST_MATERIAL, 1);
    else if (c->choosing == CHOOSE_CARD)
        put_under(&c->cards, thing - first_card(g));
    else if (c->choosing == CHOOSE_LOST_COLONIST)
        mars_lose_colonist(g, seat, kind_of(thing));
    else if (c->choosing == CHOOSE_LOST_CARD && pile_take(&c->cards, thing - first_card(g)) == NONE)
        pile_take(&c->in_play, thing - first_card(g));
}

#define CHOICE(name_, verb, need_, explain_, offer_)                                               \
    {                                                                                              \
        .name = name_, .prompt = "Make a choice", .verbs = VERBS(&mars_pick_verb, verb),           \
        .need = need_, .explain = explain_, .fallback = offer_picks, .offer = offer_,              \
        .foresee = foresee_pick, .offers_shown = BUILDINGS                                         \
    }

const struct question mars_prefer =
    CHOICE("prefer", &mars_prefer_verb, need_prefer, explain_prefer, offer_preferences);
const struct question mars_ruin =
    CHOICE("destroy", &mars_destroy_verb, need_ruin, explain_ruin, offer_ruins);
const struct question mars_lose =
    CHOICE("lose", &mars_lose_verb, need_lose, explain_lose, offer_losses);
const struct question mars_contest =
    CHOICE("contest", &mars_contest_verb, need_contest, explain_contest, offer_contests);
