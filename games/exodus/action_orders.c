/* What the action phase asks: a card, a reaction, the bonus action. */
#include "actions.h"

/* Tries an action on a copy of the position, after paying this many cubes for it. */
static const char *rehearse(const view *v, const struct order *o, int cubes)
{
    struct state trial = *v->g;
    struct phrase why;
    exodus_pay_reaction(&trial, v->seat, cubes);
    return exodus_perform(&trial, NULL, v->seat, o, &why) ? NULL : because(v, "%s", why.text);
}

static void foresee_deed(struct state *g, int seat, const struct order *o)
{
    struct phrase why;
    exodus_perform(g, NULL, seat, o, &why);
}

static const char *check_action_round(const view *v)
{
    bool takes_part = exodus_takes_part(v->g, v->seat, v->subject);
    return takes_part ? NULL : "a third action round needs Master Politics";
}

/* Writes a legal use of one action, if there is one. */
static bool offer_deed(const view *v, struct pen *pen, const struct question *q, enum action action)
{
    struct order o = {.action = action, .seat = NONE, .amount = MOST_CUBES};
    if (!exodus_draft_action(v->g, v->seat, pen, &o) || q->check(v, &o))
        return false;
    if (v->subject == NONE)
        write_order(pen, "%s %s", q->name, exodus_action_text(v->g, &o).text);
    else
        write_order(pen, "%s %d %s", q->name, v->subject + 1, exodus_action_text(v->g, &o).text);
    return true;
}

/* action */

static bool read_action(struct reader *r, const struct state *g, struct order *o)
{
    return read_position(r, ACTION_ROUNDS) && exodus_read_action(r, g, o);
}

static int next_action(const view *v)
{
    return v->g->action_round + (own(v)->shown != NONE);
}

static const struct verb action_verb = {
    .name = "action",
    .usage = "action [NUMBER] ACTION",
    .help = "Plays the card with that action on top. \"action trade nothing\" plays one only for "
            "its bottom.",
    .example = "action research fusion-drive",
    .read = read_action,
    .next_position = next_action,
    .impossible = exodus_impossible_deed,
};

static enum need need_action(const view *v)
{
    return check_action_round(v) ? NEED_NOTHING : NEED_ANSWER;
}

static const char *explain_action(const view *v)
{
    return because(v, "Play your card for action %d", v->subject + 1);
}

static const char *check_action(const view *v, const struct order *o)
{
    const char *why = check_action_round(v);
    if (!why && own(v)->played[o->action])
        why = because(v, "you have already played your %s card this round",
                      exodus_action_names.words[o->action]);
    return why ? why : rehearse(v, o, 0);
}

/* Banking and mining cost nothing. */
static void act_harmlessly(const view *v, struct pen *pen)
{
    if (check_action_round(v) || offer_deed(v, pen, &exodus_action, ACTION_BANK) ||
        offer_deed(v, pen, &exodus_action, ACTION_MINE))
        return;
    for (int card = ACTIONS - 1; card >= 0; card--)
        if (!own(v)->played[card])
            write_order(pen, "action %d %s nothing", v->subject + 1,
                        exodus_action_names.words[card]);
}

/*
 * The examples for each action round start with a different card, so that a player can copy the
 * first of every round without playing a card twice.
 */
static void offer_actions(const view *v, struct pen *pen)
{
    bool any = false;
    for (int i = 0; i < ACTIONS; i++)
        any |= offer_deed(v, pen, &exodus_action, (i + v->subject) % ACTIONS);
    if (!any)
        act_harmlessly(v, pen);
}

static void foresee_action(struct state *g, int seat, G_GNUC_UNUSED int subject,
                           const struct order *o)
{
    exodus_show_card(g, seat, o->action);
    foresee_deed(g, seat, o);
    exodus_recall_card(g, seat);
}

const struct question exodus_action = {
    .name = "action",
    .prompt = "Play an action card",
    .verbs = VERBS(&action_verb),
    .subjects = ACTION_ROUNDS,
    .explains_skip = true,
    .need = need_action,
    .explain = explain_action,
    .check = check_action,
    .fallback = act_harmlessly,
    .offer = offer_actions,
    .foresee = foresee_action,
};

/* react */

static bool read_reaction(struct reader *r, const struct state *g, struct order *o)
{
    o->seat = NONE;
    o->amount = MOST_CUBES;
    return read_position(r, ACTION_ROUNDS) && exodus_read_action(r, g, o) &&
           (!accept_keyword(r, "on") || read_seat(r, &o->seat)) &&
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
    .help = "After that action round, uses the bottom of a card just played: the cheapest, unless "
            "you name whose.",
    .example = "react bank max 1",
    .read = read_reaction,
    .next_position = next_reaction,
    .impossible = exodus_impossible_deed,
    .never_implied = true,
};

static enum need need_reaction(const view *v)
{
    if (check_action_round(v))
        return NEED_NOTHING;
    FOR_EACH_SEAT (owner, v->g)
        if ((v->ahead || v->g->seats[owner].shown != NONE) &&
            exodus_reaction_cost(v->g, v->seat, owner) <= home_cubes(v->g, v->seat))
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
    if (check_action_round(v))
        return check_action_round(v);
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
    return rehearse(v, o, cubes);
}

static void offer_reactions(const view *v, struct pen *pen)
{
    for (int i = 0; i < ACTIONS; i++)
        offer_deed(v, pen, &exodus_react, v->g->box->bottoms[(i + v->subject) % ACTIONS]);
}

static void foresee_reaction(struct state *g, int seat, G_GNUC_UNUSED int subject,
                             const struct order *o)
{
    exodus_pay_reaction(g, seat, exodus_reaction_cost(g, seat, likely_owner(g, seat, o)));
    foresee_deed(g, seat, o);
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
    .offers_shown = 2,
};

/* bonus */

static int bonus_action(const struct state *g)
{
    return g->bonus == NONE ? NONE : g->box->bonuses.items[g->bonus].action;
}

static const char *not_in_play(const view *v, const struct order *o)
{
    if (v->g->bonus == NONE)
        return "no bonus action is in play this round";
    if (bonus_action(v->g) == (int)o->action)
        return NULL;
    return because(v, "the bonus action in play is %s%s",
                   name_of(v->g, &exodus_bonus_names, v->g->bonus),
                   bonus_action(v->g) == NONE ? ", which takes no order" : "");
}

static const char *impossible_bonus(const view *v, const struct order *o, bool later)
{
    const char *why = later ? NULL : not_in_play(v, o);
    return why ? why : exodus_impossible_deed(v, o, later);
}

static const struct verb bonus_verb = {
    .name = "bonus",
    .usage = "bonus ACTION",
    .help = "Uses the bonus action in play, after all the cards. It takes no card and no cube.",
    .example = "bonus bank",
    .read = exodus_read_action,
    .impossible = impossible_bonus,
    .never_implied = true,
};

static enum need need_bonus(const view *v)
{
    return bonus_action(v->g) == NONE ? NEED_NOTHING : NEED_OPTIONAL;
}

static const char *explain_bonus(const view *v)
{
    return because(v, "Use the bonus action, %s",
                   name_of(v->g, &exodus_action_names, bonus_action(v->g)));
}

static const char *check_bonus(const view *v, const struct order *o)
{
    const char *why = not_in_play(v, o);
    return why ? why : rehearse(v, o, 0);
}

static void offer_bonus(const view *v, struct pen *pen)
{
    if (bonus_action(v->g) != NONE)
        offer_deed(v, pen, &exodus_bonus, bonus_action(v->g));
}

static void take_free_cp(const view *v, struct pen *pen)
{
    if (bonus_action(v->g) == ACTION_BANK)
        offer_bonus(v, pen);
}

static void foresee_bonus(struct state *g, int seat, G_GNUC_UNUSED int subject,
                          const struct order *o)
{
    foresee_deed(g, seat, o);
}

const struct question exodus_bonus = {
    .name = "bonus",
    .prompt = "Use the bonus action",
    .verbs = VERBS(&bonus_verb),
    .explains_skip = true,
    .need = need_bonus,
    .explain = explain_bonus,
    .check = check_bonus,
    .fallback = take_free_cp,
    .offer = offer_bonus,
    .foresee = foresee_bonus,
};
