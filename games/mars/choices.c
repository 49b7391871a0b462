/*
 * Choices that cannot be foreseen, such as among drawn cards. Each is answered by `pick` when it is
 * put or once its cards are dealt, or by a standing list that was written beforehand.
 *
 * There are two sets of questions. One is asked about a topic, so that a line about cards does not
 * pass for an answer about materials. Without the errata a match asks the other, which has none.
 */
#include "orders.h"

enum {
    NAMED_IN_EXAMPLE = 3,
};

bool mars_has_lists_by_topic(const struct state *g)
{
    return g->options.errata;
}

const struct question *mars_question_for(const struct state *g, enum purpose purpose)
{
    bool by_topic = mars_has_lists_by_topic(g);
    if (purpose == CHOOSE_RUIN)
        return by_topic ? &mars_wreck : &mars_ruin;
    if (purpose == CHOOSE_SUPREMACY)
        return by_topic ? &mars_reopen : &mars_contest;
    if (purpose == CHOOSE_LOST_CARD || purpose == CHOOSE_LOST_COLONIST)
        return by_topic ? &mars_give_up : &mars_lose;
    return by_topic ? &mars_keep : &mars_prefer;
}

static enum topic topic_for(enum purpose purpose)
{
    static const enum topic topics[] = {
        [CHOOSE_EVENT] = ABOUT_EVENTS,         [CHOOSE_CARD] = ABOUT_CARDS,
        [CHOOSE_SUPPLY] = ABOUT_MATERIALS,     [CHOOSE_MATERIAL] = ABOUT_MATERIALS,
        [CHOOSE_CONTRACT] = ABOUT_MATERIALS,   [CHOOSE_RUIN] = ABOUT_BUILDINGS,
        [CHOOSE_LOST_CARD] = ABOUT_LOST_CARDS, [CHOOSE_LOST_COLONIST] = ABOUT_BUILDINGS,
        [CHOOSE_SUPREMACY] = ABOUT_BUILDINGS,
    };
    return topics[purpose];
}

int mars_choose(struct state *g, struct table *t, int seat, enum purpose purpose,
                const struct pile *things)
{
    if (things->count < 2)
        return things->count > 0 ? things->items[0] : NONE;
    const struct question *q = mars_question_for(g, purpose);
    struct colony *c = &g->seats[seat];
    struct pile options = c->options = mars_best_first(g, seat, purpose, things);
    struct order o;
    c->choosing = purpose;
    ask_about(t, q, seat, q->subjects > 0 ? (int)topic_for(purpose) : NONE, &o);
    c->choosing = NONE;
    c->options = (struct pile){0};
    int wished = mars_most_wished(&o.wishes, &options);
    return wished == NONE ? options.items[0] : wished;
}

struct pile mars_dealt_options(const struct state *g, int seat, enum purpose purpose)
{
    struct pile dealt = mars_dealt(g, seat, topic_for(purpose));
    bool keeps_all = purpose == CHOOSE_SUPPLY && g->seats[seat].active[SPACEPORT] == 0;
    return dealt.count > 1 && !keeps_all ? mars_best_first(g, seat, purpose, &dealt)
                                         : (struct pile){0};
}

static bool is_about(const view *v, enum purpose purpose)
{
    return v->subject == NONE || v->subject == (int)topic_for(purpose);
}

static enum need need_choice(const view *v, bool may_arise)
{
    if ((v->subject != NONE) != mars_has_lists_by_topic(v->g))
        return NEED_NOTHING;
    if (v->ahead)
        return may_arise ? NEED_OPTIONAL : NEED_NOTHING;
    return own(v)->options.count > 0 ? NEED_ANSWER : NEED_NOTHING;
}

static enum need need_prefer(const view *v)
{
    const struct colony *c = own(v);
    bool picks_materials = c->active[SPACEPORT] || v->g->supremacies[MINE] == v->seat;
    return need_choice(v, (is_about(v, CHOOSE_EVENT) && c->active[COMMUNICATION] > 1) ||
                              (is_about(v, CHOOSE_CARD) && c->active[RESEARCH]) ||
                              (is_about(v, CHOOSE_MATERIAL) && picks_materials));
}

static enum need need_ruin(const view *v)
{
    /* The dealt event is secret, so it is for offer_ruins() to say if it can bring a ruin. */
    bool may_win = v->g->options.early_draws || mars_strength(v->g, v->seat, MILITARY) > 0;
    return need_choice(v, is_about(v, CHOOSE_RUIN) && may_win);
}

static enum need need_lose(const view *v)
{
    return need_choice(v, is_about(v, CHOOSE_LOST_CARD) &&
                              own(v)->cards.count + own(v)->in_play.count > 1);
}

static enum need need_contest(const view *v)
{
    return need_choice(v,
                       is_about(v, CHOOSE_SUPREMACY) && mars_supremacies_in_play(v->g).count > 1);
}

/* A round's own report shows the dealt cards, so it promises a mail only for the others. */
static bool is_among_drawn_cards(const view *v)
{
    int purpose = own(v)->choosing;
    if (!v->ahead)
        return purpose == CHOOSE_EVENT || purpose == CHOOSE_CARD || purpose == CHOOSE_SUPPLY;
    return !v->g->options.early_draws ||
           (v->subject == ABOUT_CARDS && mars_decks_open(v->g, v->seat) == DECKS);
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

static void write_picks(const view *v, struct pen *pen, enum purpose purpose, struct pile options)
{
    for (int i = 0; i < options.count; i++) {
        write_order(pen, "pick %s", thing_name(v->g, options.items[i]));
        pen_explain(pen, "%s", mars_option_text(v->g, v->seat, purpose, options.items[i]).text);
    }
}

/* The first is also the default. */
static void offer_picks(const view *v, struct pen *pen)
{
    if (own(v)->choosing != NONE)
        write_picks(v, pen, own(v)->choosing, own(v)->options);
}

static void offer_list(const view *v, struct pen *pen, const struct verb *verb,
                       enum purpose purpose, struct pile things)
{
    if (!v->ahead || things.count == 0 || !is_about(v, purpose))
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

static struct pile cards_to_draw(const view *v)
{
    struct pile cards = {0};
    for (int card = 0; card < v->g->box->cards.count; card++)
        if (card_at(v->g, card)->deck <= mars_decks_open(v->g, v->seat))
            pile_add(&cards, first_card(v->g) + card);
    return cards;
}

/* Which cards a seat was dealt is secret, but not that it has some to choose from. */
static bool has_dealt_options(const view *v)
{
    const struct state *g = v->g;
    return g->options.early_draws &&
           ((is_about(v, CHOOSE_EVENT) && mars_events_drawn(g, v->seat) > 1) ||
            (is_about(v, CHOOSE_CARD) && mars_decks_open(g, v->seat) == 1) ||
            (is_about(v, CHOOSE_SUPPLY) && own(v)->active[SPACEPORT] > 0 &&
             mars_supplies_drawn(g, v->seat) > 1));
}

/* The options that are put now, or else those that have been dealt. */
static void offer_drawn(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    for (enum purpose purpose = CHOOSE_EVENT; v->ahead && purpose <= CHOOSE_SUPPLY; purpose++)
        if (is_about(v, purpose))
            write_picks(v, pen, purpose, mars_dealt_options(v->g, v->seat, purpose));
}

/* Picks among the dealt cards; and a standing list only for what is still unseen. */
static void offer_preferences(const view *v, struct pen *pen)
{
    const struct state *g = v->g;
    offer_drawn(v, pen);
    if (mars_dealt(g, v->seat, ABOUT_CARDS).count == 0)
        offer_list(v, pen, &mars_prefer_verb, CHOOSE_CARD, cards_to_draw(v));
    if (own(v)->active[COMMUNICATION] > 1 && !g->options.early_draws)
        offer_list(v, pen, &mars_prefer_verb, CHOOSE_EVENT,
                   things_from(FIRST_EVENT, g->box->events.count));
    if (g->supremacies[MINE] == v->seat || !g->options.early_draws)
        offer_list(v, pen, &mars_prefer_verb, CHOOSE_MATERIAL, mars_all_materials());
}

static bool brings_ruin(const struct event *event)
{
    return event->effect == EVENT_MAJOR_CONFLICT && event->kind == MILITARY;
}

static void offer_ruins(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    if (mars_may_draw(v->g, v->seat, brings_ruin))
        offer_list(v, pen, &mars_destroy_verb, CHOOSE_RUIN, things_from(0, FIRST_MINE));
}

static void offer_losses(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    if (mars_is_outgunned(v->g, v->seat, RESEARCH))
        offer_list(v, pen, &mars_lose_verb, CHOOSE_LOST_CARD, mars_all_cards(v->g, v->seat));
}

static bool is_contest(const struct event *event)
{
    return event->effect == EVENT_CONTEST;
}

static void offer_contests(const view *v, struct pen *pen)
{
    offer_picks(v, pen);
    if (mars_may_draw(v->g, v->seat, is_contest))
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

/* What a line does to the cards that the seat has been dealt. */
static void foresee_dealt_pick(struct state *g, int seat, int topic, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    for (enum purpose purpose = CHOOSE_EVENT; purpose <= CHOOSE_SUPPLY; purpose++) {
        struct pile options = mars_dealt_options(g, seat, purpose);
        int thing = mars_most_wished(&o->wishes, &options);
        if (thing == NONE || (topic != NONE && topic != (int)topic_for(purpose)))
            continue;
        pile_take(&c->dealt, thing);
        if (purpose != CHOOSE_SUPPLY || options.count == 2) /* the rest go back */
            mars_take_dealt(g, seat, topic_for(purpose), MOST_CARDS);
        if (purpose == CHOOSE_EVENT)
            pile_add(&c->dealt, thing);
        else if (purpose == CHOOSE_CARD)
            put_under(&c->cards, thing - first_card(g));
        else
            mars_gain(c, thing - FIRST_MATERIAL, 1);
    }
}

/* What a pick does to the seat's own colony. */
static void foresee_pick(struct state *g, int seat, int topic, const struct order *o)
{
    struct colony *c = &g->seats[seat];
    int thing = mars_most_wished(&o->wishes, &c->options);
    if (thing == NONE) {
        foresee_dealt_pick(g, seat, topic, o);
        return;
    }
    if (c->choosing == CHOOSE_SUPPLY || c->choosing == CHOOSE_MATERIAL)
        mars_gain(c, thing - FIRST_MATERIAL, 1);
    else if (c->choosing == CHOOSE_CARD)
        put_under(&c->cards, thing - first_card(g));
    else if (c->choosing == CHOOSE_LOST_COLONIST)
        mars_lose_colonist(g, seat, thing);
    else if (c->choosing == CHOOSE_LOST_CARD && pile_take(&c->cards, thing - first_card(g)) == NONE)
        pile_take(&c->in_play, thing - first_card(g));
}

#define CHOICE(name_, prompt_, verb, need_, explain_, offer_, worth_, topics, ...)                 \
    {                                                                                              \
        .name = name_, .prompt = prompt_, .verbs = VERBS(&mars_pick_verb, verb),                   \
        .subjects = topics, .recurs = (topics) > 0, .need = need_, .explain = explain_,            \
        .fallback = offer_picks, .offer = offer_, .foresee = foresee_pick,                         \
        .offers_shown = BUILDINGS, .worth_a_mail = worth_, __VA_ARGS__                             \
    }
#define KEEPING(name, topics)                                                                      \
    CHOICE(name, "Which drawn card you keep", &mars_prefer_verb, need_prefer, explain_prefer,      \
           offer_preferences, is_among_drawn_cards, topics, .is_in_sight = has_dealt_options,      \
           .prefill = offer_drawn)
#define DESTROYING(name, topics)                                                                   \
    CHOICE(name, "What you destroy", &mars_destroy_verb, need_ruin, explain_ruin, offer_ruins,     \
           NULL, topics)
#define LOSING(name, topics)                                                                       \
    CHOICE(name, "What a defeat costs you", &mars_lose_verb, need_lose, explain_lose,              \
           offer_losses, always_worth_a_mail, topics)
#define CONTESTING(name, topics)                                                                   \
    CHOICE(name, "Which supremacy you contest", &mars_contest_verb, need_contest, explain_contest, \
           offer_contests, NULL, topics)

const struct question mars_keep = KEEPING("keep", TOPICS);
const struct question mars_wreck = DESTROYING("wreck", TOPICS);
const struct question mars_give_up = LOSING("give-up", TOPICS);
const struct question mars_reopen = CONTESTING("reopen", TOPICS);

const struct question mars_prefer = KEEPING("prefer", 0);
const struct question mars_ruin = DESTROYING("destroy", 0);
const struct question mars_lose = LOSING("lose", 0);
const struct question mars_contest = CONTESTING("contest", 0);
