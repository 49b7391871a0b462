/* What the action phase asks: a card, its details, the bonus action. */
#include "actions.h"

enum {
    EXAMPLES = 2, /* for each action round, in a report for the whole phase */
};

/* Tries an action on a copy of the position, after paying this many cubes for it. */
const char *exodus_rehearse(const view *v, const struct order *o, int cubes)
{
    struct state trial = *v->g;
    struct phrase why;
    exodus_pay_reaction(&trial, v->seat, cubes);
    return exodus_perform(&trial, NULL, v->seat, o, &why) ? NULL : because(v, "%s", why.text);
}

static void foresee_deed(struct state *g, int seat, G_GNUC_UNUSED int subject,
                         const struct order *o)
{
    struct phrase why;
    exodus_perform(g, NULL, seat, o, &why);
}

const char *exodus_check_action_round(const view *v)
{
    bool takes_part = exodus_takes_part(v->g, v->seat, v->subject);
    return takes_part ? NULL : "a third action round needs Master Politics";
}

/* action */

static bool read_action(struct reader *r, const struct state *g, struct order *o)
{
    if (!read_position(r, ACTION_ROUNDS))
        return false;
    o->action_round = r->subject;
    return exodus_read_card(r, g, o);
}

static int next_action(const view *v)
{
    return v->g->action_round + (own(v)->shown != NONE && !own(v)->deciding);
}

/* When a whole phase is ordered at once, nobody may be asked again. */
static const char *caution_action(const view *v, const struct order *o)
{
    if (!o->bare || !v->ahead || o->action == ACTION_MINE)
        return NULL;
    return because(v,
                   "it does not say what to %s. At balanced pace you will be asked once the cards "
                   "are shown, but at postal pace the card will do nothing",
                   exodus_action_names.words[o->action]);
}

static const struct verb action_verb = {
    .name = "action",
    .usage = "action [NUMBER] ACTION",
    .help = "Plays the card with that action on top. \"action trade nothing\" plays one only for "
            "its bottom.",
    .example = "action research fusion-drive",
    .read = read_action,
    .next_position = next_action,
    .caution = caution_action,
    .impossible = exodus_impossible_round,
};

static enum need need_action(const view *v)
{
    return exodus_check_action_round(v) ? NEED_NOTHING : NEED_ANSWER;
}

static const char *explain_action(const view *v)
{
    return because(v, "Play your card for action %d", v->subject + 1);
}

static const char *check_action(const view *v, const struct order *o)
{
    const char *why = exodus_check_action_round(v);
    if (!why && own(v)->played[o->action])
        why = because(v, "you have already played your %s card this round",
                      exodus_action_names.words[o->action]);
    return why ? why : exodus_rehearse(v, o, 0);
}

/* Banking and mining cost nothing. */
static void act_harmlessly(const view *v, struct pen *pen)
{
    if (exodus_check_action_round(v) || exodus_offer_a_use(v, pen, &exodus_action, ACTION_BANK) ||
        exodus_offer_a_use(v, pen, &exodus_action, ACTION_MINE))
        return;
    for (int card = ACTIONS - 1; card >= 0; card--)
        if (!own(v)->played[card])
            write_order(pen, "action %d %s nothing", v->subject + 1,
                        exodus_action_names.words[card]);
}

/* At the table only the card is chosen now. */
static void offer_bare_cards(const view *v, struct pen *pen)
{
    for (int card = 0; card < ACTIONS; card++) {
        if (own(v)->played[card])
            continue;
        write_order(pen, "action %d %s", v->subject + 1, exodus_action_names.words[card]);
        if (card != ACTION_BANK)
            pen_explain(pen, "you give the details once the cards are shown");
    }
}

/*
 * The examples for each action round start with a different card, so that a player can copy the
 * first of every round without playing a card twice.
 */
static void offer_actions(const view *v, struct pen *pen)
{
    if (!v->ahead && v->g->options.errata) {
        offer_bare_cards(v, pen);
        return;
    }
    int offered = 0;
    for (int i = 0, first = v->subject + pen_pick(pen, 0, ACTIONS - 1);
         i < ACTIONS && offered < EXAMPLES; i++)
        offered += exodus_offer_a_use(v, pen, &exodus_action, (first + i) % ACTIONS);
    if (offered == 0)
        act_harmlessly(v, pen);
}

static void foresee_action(struct state *g, int seat, int subject, const struct order *o)
{
    exodus_show_card(g, seat, o->action);
    foresee_deed(g, seat, subject, o);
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
    .offers_shown = ACTIONS,
};

/* The details of a card that was laid bare. The same order gives them, written in full. */

static enum need need_details(const view *v)
{
    return own(v)->deciding && v->subject == v->g->action_round - 1 ? NEED_ANSWER : NEED_NOTHING;
}

static const char *explain_details(const view *v)
{
    return because(v, "Say what your %s card does",
                   name_of(v->g, &exodus_action_names, own(v)->shown));
}

static const char *check_details(const view *v, const struct order *o)
{
    if (own(v)->shown != (int)o->action)
        return because(v, "the card that you laid is %s",
                       name_of(v->g, &exodus_action_names, own(v)->shown));
    return o->bare ? "it gives no details" : exodus_rehearse(v, o, 0);
}

static void do_nothing(const view *v, struct pen *pen)
{
    write_order(pen, "action %d %s nothing", v->subject + 1,
                exodus_action_names.words[own(v)->shown]);
}

static void decide_harmlessly(const view *v, struct pen *pen)
{
    if (need_details(v) != NEED_NOTHING &&
        (own(v)->shown != ACTION_MINE || !exodus_offer_a_use(v, pen, &exodus_details, ACTION_MINE)))
        do_nothing(v, pen);
}

static void offer_details(const view *v, struct pen *pen)
{
    exodus_offer_each_use(v, pen, &exodus_details, own(v)->shown, NULL);
    do_nothing(v, pen);
}

const struct question exodus_details = {
    .name = "details",
    .prompt = "Say what your card does",
    .verbs = VERBS(&action_verb),
    .subjects = ACTION_ROUNDS,
    .need = need_details,
    .explain = explain_details,
    .check = check_details,
    .fallback = decide_harmlessly,
    .offer = offer_details,
    .foresee = foresee_deed,
    .offers_shown = MOST_USES,
    .worth_a_mail = always_worth_a_mail,
};

/* bonus */

static const char *not_in_play(const view *v, const struct order *o)
{
    if (v->g->bonus == NONE)
        return "no bonus action is in play this round";
    if (exodus_bonus_action(v->g) == (int)o->action)
        return NULL;
    return because(v, "the bonus action in play is %s%s",
                   name_of(v->g, &exodus_bonus_names, v->g->bonus),
                   exodus_bonus_action(v->g) == NONE ? ", which takes no order" : "");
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
    return exodus_bonus_action(v->g) == NONE ? NEED_NOTHING : NEED_OPTIONAL;
}

static const char *explain_bonus(const view *v)
{
    return because(v, "Use the bonus action, %s",
                   name_of(v->g, &exodus_action_names, exodus_bonus_action(v->g)));
}

static const char *check_bonus(const view *v, const struct order *o)
{
    const char *why = not_in_play(v, o);
    return why ? why : exodus_rehearse(v, o, 0);
}

static void offer_bonus(const view *v, struct pen *pen)
{
    if (v->ahead)
        exodus_offer_a_use(v, pen, &exodus_bonus, exodus_bonus_action(v->g));
    else
        exodus_offer_each_use(v, pen, &exodus_bonus, exodus_bonus_action(v->g), NULL);
}

static void take_free_cp(const view *v, struct pen *pen)
{
    if (exodus_bonus_action(v->g) == ACTION_BANK)
        exodus_offer_a_use(v, pen, &exodus_bonus, ACTION_BANK);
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
    .foresee = foresee_deed,
    .offers_shown = MOST_USES,
};
