/* What is asked once the cards have acted: a reaction (E20). */
#include "actions.h"

enum {
    EXAMPLES = 1, /* for each action round, before the cards are known */
};

static bool read_reaction(struct reader *r, const struct state *g, struct order *o)
{
    o->seat = NONE;
    o->amount = MOST_CUBES;
    if (!read_position(r, ACTION_ROUNDS))
        return false;
    o->action_round = r->subject;
    return exodus_read_reaction(r, g, o) && (!accept_keyword(r, "on") || read_seat(r, &o->seat)) &&
           (!accept_keyword(r, "max") ||
            read_number(r, "the most cubes to pay", 0, MOST_CUBES, &o->amount));
}

static int next_reaction(const view *v)
{
    return v->g->action_round;
}

static const struct verb react_verb = {
    .name = "react",
    .usage = "react [NUMBER] ACTION [on SEAT] [max CUBES]",
    .help = "Uses the bottom of a card of that action round: the cheapest, unless you name whose. "
            "Or \"react none\".",
    .example = "react bank max 1",
    .read = read_reaction,
    .next_position = next_reaction,
    .impossible = exodus_impossible_round,
    .never_implied = true,
};

/* Those at home, and those that cashing its cards would bring. */
static int cubes_to_hand(const view *v)
{
    int cubes = 0;
    for (int i = 0; v->g->options.errata && i < own(v)->trophies.count; i++) {
        const struct centaurian_card *card =
            &v->g->box->centaurians.items[own(v)->trophies.items[i]];
        cubes += card->effect == GIVE_CUBES ? card->amount : 0;
    }
    return home_cubes(v->g, v->seat) + (cubes > 0 ? MIN(cubes, exodus_reserve(v->g, v->seat)) : 0);
}

static enum need need_reaction(const view *v)
{
    if (exodus_check_action_round(v))
        return NEED_NOTHING;
    FOR_EACH_SEAT (owner, v->g)
        if ((v->ahead || v->g->seats[owner].shown != NONE) &&
            exodus_reaction_cost(v->g, v->seat, owner) <= cubes_to_hand(v))
            return NEED_OPTIONAL;
    return NEED_NOTHING;
}

static const char *explain_reaction(const view *v)
{
    return because(v, "React to a card of action %d", v->subject + 1);
}

/*
 * Whose card a reaction uses. Ahead of time no card may be showing yet, so assume that somebody
 * will play it: the seat itself, if it has not yet played.
 */
static int likely_owner(const struct state *g, int seat, const struct order *o)
{
    int owner = exodus_reaction_card(g, seat, o);
    bool undecided = g->seats[seat].shown == NONE;
    if (owner != NONE || (o->seat == seat && !undecided))
        return owner;
    if (o->seat != NONE)
        return o->seat;
    return undecided ? seat : left_of(g, seat, 1);
}

static const char *no_card_for(const view *v, const struct order *o)
{
    const struct state *g = v->g;
    const char *const *actions = exodus_action_names.words;
    if (o->seat == NONE)
        return because(v, "nobody played a card with %s on its bottom half", actions[o->action]);
    int card = g->seats[o->seat].shown;
    const char *owner = o->seat == v->seat ? "you" : seat_name(g, o->seat);
    if (card == NONE)
        return because(v, "%s played no card in action %d", owner, v->subject + 1);
    return because(v, "%s played the %s card, whose bottom half is %s", owner, actions[card],
                   actions[g->box->bottoms[card]]);
}

static const char *check_reaction(const view *v, const struct order *o)
{
    if (o->declines)
        return NULL;
    if (exodus_check_action_round(v))
        return exodus_check_action_round(v);
    int owner = v->ahead ? likely_owner(v->g, v->seat, o) : exodus_reaction_card(v->g, v->seat, o);
    if (owner == NONE)
        return no_card_for(v, o);

    int cubes = exodus_reaction_cost(v->g, v->seat, owner);
    if (cubes > o->amount)
        return because(v, "it costs %d cube%s, which is over your limit", cubes,
                       text_plural(cubes));
    if (cubes > home_cubes(v->g, v->seat))
        return because(v, "it costs %d cube%s, and you have %s at home", cubes, text_plural(cubes),
                       exodus_too_few_cubes(home_cubes(v->g, v->seat)).text);
    return exodus_rehearse(v, o, cubes);
}

static void decline(const view *v, struct pen *pen)
{
    write_order(pen, "react %d none", v->subject + 1);
}

static void offer_what_is_shown(const view *v, struct pen *pen)
{
    for (int action = 0; action < ACTIONS; action++) {
        int owner =
            exodus_reaction_card(v->g, v->seat, &(struct order){.action = action, .seat = NONE});
        if (owner == NONE)
            continue;
        int cubes = exodus_reaction_cost(v->g, v->seat, owner);
        struct phrase cost = {0};
        phrase_add(&cost, "%d cube%s", cubes, text_plural(cubes));
        exodus_offer_each_use(v, pen, &exodus_react, action, cost.text);
    }
    decline(v, pen);
    pen_explain(pen, "keep your cubes");
}

static void offer_reactions(const view *v, struct pen *pen)
{
    if (!v->ahead) {
        offer_what_is_shown(v, pen);
        return;
    }
    int first = v->subject + pen_pick(pen, 0, ACTIONS - 1);
    for (int i = 0, offered = 0; i < ACTIONS && offered < EXAMPLES; i++)
        offered +=
            exodus_offer_a_use(v, pen, &exodus_react, v->g->box->bottoms[(first + i) % ACTIONS]);
}

static void foresee_reaction(struct state *g, int seat, G_GNUC_UNUSED int subject,
                             const struct order *o)
{
    struct phrase why;
    if (o->declines)
        return;
    exodus_pay_reaction(g, seat, exodus_reaction_cost(g, seat, likely_owner(g, seat, o)));
    exodus_perform(g, NULL, seat, o, &why);
    exodus_recall_card(g, seat);
}

const struct question exodus_react = {
    .name = "react",
    .prompt = "React to a card",
    .verbs = VERBS(&react_verb),
    .subjects = ACTION_ROUNDS,
    .in_step = true,
    .explains_skip = true,
    .need = need_reaction,
    .explain = explain_reaction,
    .check = check_reaction,
    .offer = offer_reactions,
    .foresee = foresee_reaction,
    .prefill = decline,
    .offers_shown = MOST_USES,
    .worth_a_mail = always_worth_a_mail,
    .asked_with = QUESTIONS(&exodus_react),
};
