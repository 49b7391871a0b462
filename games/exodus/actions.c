/* The action phase: two or three rounds of cards and reactions, then the bonus action. */
#include "actions.h"

enum {
    CUBES_ON_OWN_CARD = 1,
    CUBES_ON_OTHER_CARD = 2,
};

/* E22 */
bool exodus_takes_part(const struct state *g, int seat, int action_round)
{
    return action_round < USUAL_ACTION_ROUNDS || exodus_ability(g, seat, THIRD_ACTION) > 0;
}

bool exodus_is_time_to_react(const struct state *g)
{
    bool any_shown = false;
    FOR_EACH_SEAT (seat, g) {
        if (g->seats[seat].deciding)
            return false;
        any_shown |= g->seats[seat].shown != NONE;
    }
    return any_shown;
}

void exodus_show_card(struct state *g, int seat, enum action card)
{
    g->seats[seat].shown = card;
    g->seats[seat].played[card] = true;
}

/* E21 */
void exodus_recall_card(struct state *g, int seat)
{
    struct seat *s = &g->seats[seat];
    if (s->shown != NONE && exodus_ability(g, seat, RECALL) > 0)
        s->played[s->shown] = false;
}

/* For the headline of a turn that stops in mid-phase. What lasts is more news than income. */
static int news_of(enum action action)
{
    static const enum action least_first[] = {ACTION_BANK,    ACTION_MINE,  ACTION_TRADE,
                                              ACTION_UPGRADE, ACTION_BUILD, ACTION_RESEARCH};
    int weight = 1;
    while (weight < ACTIONS && least_first[weight - 1] != action)
        weight++;
    return weight;
}

/* An order was legal when its card was laid, but a seat that acts sooner may have spoiled it. */
static void act(struct state *g, struct table *t, int seat, const struct order *o)
{
    struct phrase why;
    offer_headline(t, news_of(o->action), "round %d: %s takes the %s action", g->round,
                   seat_name(g, seat), exodus_action_names.words[o->action]);
    if (!exodus_perform(g, t, seat, o, &why))
        tell_only(t, seat, "When your turn came, not all of \"%s\" could be done: %s.",
                  exodus_action_text(g, o).text, why.text);
}

/* E19. A card that was laid bare gets its details when its turn comes. */
static void decide_details(struct state *g, struct table *t, int seat, int action_round,
                           struct order *card)
{
    struct order details;
    exodus_await_with_asides(g, t, &exodus_details, seat, action_round);
    if (ask_about(t, &exodus_details, seat, action_round, &details))
        *card = details;
    g->seats[seat].deciding = false;
}

/* E19 */
static void play_cards(struct state *g, struct table *t, int action_round)
{
    struct order cards[MOST_SEATS];
    call_for_about(t, QUESTIONS(&exodus_action), action_round);
    tell_heading(t, "Action %d", action_round + 1);
    exodus_take_asides(g, t);
    FOR_EACH_SEAT (seat, g)
        ask_about(t, &exodus_action, seat, action_round, &cards[seat]);

    struct phrase shown = {0};
    IN_TURN_ORDER (seat, g) {
        if (!cards[seat].verb)
            continue;
        enum action top = cards[seat].action;
        exodus_show_card(g, seat, top);
        g->seats[seat].deciding = cards[seat].bare;
        phrase_item(&shown, "%s %s/%s", seat_name(g, seat), exodus_action_names.words[top],
                    exodus_action_names.words[g->box->bottoms[top]]);
    }
    tell_detail(t, "The cards are shown: %s.", phrase_or(&shown, "none"));
    IN_TURN_ORDER (seat, g) {
        if (cards[seat].bare)
            decide_details(g, t, seat, action_round, &cards[seat]);
        if (cards[seat].verb)
            act(g, t, seat, &cards[seat]);
    }
}

int exodus_reaction_cost(const struct state *g, int seat, int card_owner)
{
    int cubes = card_owner == seat ? CUBES_ON_OWN_CARD : CUBES_ON_OTHER_CARD;
    cubes += exodus_ability(g, seat, REACTION_COST);
    return MAX(cubes, 0);
}

/* The seat's own card is the cheapest, and all the others cost the same. */
int exodus_reaction_card(const struct state *g, int seat, const struct order *o)
{
    int found = NONE;
    IN_TURN_ORDER (owner, g) {
        int card = g->seats[owner].shown;
        bool fits = card != NONE && g->box->bottoms[card] == o->action &&
                    (o->seat == NONE || o->seat == owner);
        if (fits && (found == NONE || owner == seat))
            found = owner;
    }
    return found;
}

void exodus_pay_reaction(struct state *g, int seat, int cubes)
{
    g->hexes[g->box->homes[seat]].cubes[seat] -= cubes;
    g->seats[seat].reacted += cubes;
}

/* E20 */
static void react(struct state *g, struct table *t, int seat, int action_round)
{
    struct order o;
    exodus_await_with_asides(g, t, &exodus_react, seat, action_round);
    if (!ask_about(t, &exodus_react, seat, action_round, &o) || o.declines)
        return;
    int owner = exodus_reaction_card(g, seat, &o);
    int cubes = exodus_reaction_cost(g, seat, owner);
    exodus_pay_reaction(g, seat, cubes);
    tell_detail(t, "%s reacts to %s%s card, for %d cube%s.", seat_name(g, seat),
                owner == seat ? "their own" : seat_name(g, owner), owner == seat ? "" : "'s", cubes,
                text_plural(cubes));
    act(g, t, seat, &o);
}

static bool anyone_takes_part(const struct state *g, int action_round)
{
    FOR_EACH_SEAT (seat, g)
        if (exodus_takes_part(g, seat, action_round))
            return true;
    return false;
}

/* Nobody is asked, but a seat that has written orders for this action round is told why not. */
static void skip_action_round(const struct state *g, struct table *t, int action_round)
{
    struct order o;
    FOR_EACH_SEAT (seat, g) {
        ask_about(t, &exodus_action, seat, action_round, &o);
        ask_about(t, &exodus_react, seat, action_round, &o);
    }
}

int exodus_bonus_action(const struct state *g)
{
    return g->bonus == NONE ? NONE : g->box->bonuses.items[g->bonus].action;
}

/* E23 */
static void use_bonus_action(struct state *g, struct table *t)
{
    struct order o;
    tell_heading(t, "The bonus action");
    IN_TURN_ORDER (seat, g) {
        exodus_await_with_asides(g, t, &exodus_bonus, seat, NONE);
        if (ask(t, &exodus_bonus, seat, &o))
            act(g, t, seat, &o);
    }
}

static void tell_story(const struct state *g, struct table *t, const struct state *before)
{
    int dearest = NONE;
    int finder = NONE;
    const struct technology *technologies = g->box->technologies.items;
    IN_TURN_ORDER (seat, g) {
        for (int i = 0; i < g->box->technologies.count; i++) {
            bool learned = g->seats[seat].technologies[i] && !before->seats[seat].technologies[i];
            if (learned && (dearest == NONE || technologies[i].cp > technologies[dearest].cp)) {
                dearest = i;
                finder = seat;
            }
        }
    }
    if (dearest == NONE)
        tell_headline(t, "the actions of round %d are played", g->round);
    else
        tell_headline(t, "%s researches %s", seat_name(g, finder), technologies[dearest].name);
}

int exodus_actions(struct state *g, struct table *t)
{
    const struct state before = *g;
    g->stage = STAGE_ACTIONS;
    for (int round = 0; round < ACTION_ROUNDS; round++) {
        if (!anyone_takes_part(g, round)) {
            skip_action_round(g, t, round);
            continue;
        }
        g->action_round = round + 1;
        play_cards(g, t, round);
        IN_TURN_ORDER (seat, g)
            react(g, t, seat, round);
        FOR_EACH_SEAT (seat, g) {
            exodus_recall_card(g, seat);
            g->seats[seat].shown = NONE;
        }
    }
    g->action_round = 0;
    use_bonus_action(g, t);

    /* A seat may have sent these while the turn waited for another. */
    tell_heading(t, "Before the conquest");
    exodus_take_asides(g, t);
    if (telling(t))
        tell_story(g, t, &before);
    return PHASE_CONQUEST;
}
