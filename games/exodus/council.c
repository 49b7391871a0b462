/* The council: a vote, a bonus action, and the election. */
#include "council.h"

#include "actions.h"

static const char *card_name(const struct state *g, int card)
{
    return name_of(g, &exodus_political_names, card);
}

/* The other seats have no say, but one that has written the order is told why not. */
static bool ask_title_holder(const struct state *g, struct table *t, const struct question *q,
                             enum title title, int subject, struct order *answer)
{
    int holder = seat_in_place(g, title);
    FOR_EACH_SEAT (seat, g)
        if (seat != holder)
            ask_about(t, q, seat, subject, answer);
    return ask_about(t, q, holder, subject, answer);
}

/* E11 */
static void end_resolutions(struct state *g, struct table *t)
{
    struct politics *politics = &g->politics;
    for (int i = politics->in_force.count - 1; i >= 0; i--) {
        int card = politics->in_force.items[i];
        if (g->box->politics.items[card].kind == RESOLUTION) {
            pile_add(&politics->removed, pile_take(&politics->in_force, card));
            tell(t, "The resolution %s lapses.", card_name(g, card));
        }
    }
}

/* E12 */
static void show_political_cards(struct state *g, struct table *t)
{
    int wanted = seat_count(g) == FEWEST_SEATS ? MOST_ON_DOCKET - 1 : MOST_ON_DOCKET;
    while (g->politics.docket.count < wanted) {
        int card = deck_draw(t, &g->politics, "political cards");
        if (card == NONE)
            return;
        list_append(&g->politics.docket)->card = card;
    }
}

static int docket_place(const struct state *g, int card)
{
    for (int i = 0; i < g->politics.docket.count; i++)
        if (g->politics.docket.items[i].card == card)
            return i;
    return NONE;
}

bool exodus_on_docket(const struct state *g, int card)
{
    return docket_place(g, card) != NONE;
}

bool exodus_card_is_tied(const struct state *g, int card)
{
    int place = docket_place(g, card);
    int equals = 0;
    for (int i = 0; place != NONE && i < g->politics.docket.count; i++) {
        int lead = g->politics.docket.items[i].cp - g->politics.docket.items[place].cp;
        if (lead > 0)
            return false;
        equals += lead == 0;
    }
    return equals > 1;
}

static void sum_up_votes(const struct state *g, struct table *t, const struct order *votes)
{
    for (int i = 0; i < g->politics.docket.count; i++) {
        int card = g->politics.docket.items[i].card;
        struct phrase backers = {0};
        IN_TURN_ORDER (seat, g)
            if (votes[seat].amount > 0 && votes[seat].what == card)
                phrase_item(&backers, "%s %d", seat_name(g, seat), votes[seat].amount);
        if (backers.length > 0)
            tell_summary(t, NONE, "CP on %s: %s.", card_name(g, card), backers.text);
    }
}

/* E13. `backed` gets the card that each seat put CP on, or NONE. */
static int hold_vote(struct state *g, struct table *t, int backed[MOST_SEATS])
{
    struct order votes[MOST_SEATS];
    call_for(t, QUESTIONS(&exodus_vote, &exodus_colony));
    exodus_choose_colonies(g, t);
    tell_heading(t, "The vote");
    exodus_take_asides(g, t);
    FOR_EACH_SEAT (seat, g)
        ask(t, &exodus_vote, seat, &votes[seat]);

    IN_TURN_ORDER (seat, g) {
        const struct order *vote = &votes[seat];
        backed[seat] = vote->amount > 0 ? vote->what : NONE;
        if (backed[seat] == NONE) {
            tell_about(t, seat, "%s abstains.", seat_name(g, seat));
            continue;
        }
        exodus_gain(g, seat, CP, -vote->amount);
        struct motion *motion = &g->politics.docket.items[docket_place(g, vote->what)];
        motion->cp = MIN(motion->cp + vote->amount, MOST_VOTES);
        tell_detail(t, "%s puts %d CP on %s.", seat_name(g, seat), vote->amount,
                    card_name(g, vote->what));
    }
    sum_up_votes(g, t, votes);

    struct order ruling;
    int chancellor = seat_in_place(g, CHANCELLOR);
    if (ask_title_holder(g, t, &exodus_tiebreak, CHANCELLOR, TIE_IN_VOTE, &ruling))
        tell(t, "The vote is tied, and %s settles it as Chancellor.", seat_name(g, chancellor));

    const struct motion *best = &g->politics.docket.items[0];
    for (int i = 1; i < g->politics.docket.count; i++) {
        const struct motion *motion = &g->politics.docket.items[i];
        bool preferred =
            wish_rank(&ruling.wishes, motion->card) < wish_rank(&ruling.wishes, best->card);
        if (motion->cp > best->cp || (motion->cp == best->cp && preferred))
            best = motion;
    }
    return best->card;
}

static bool is_foremost(const struct state *g, int seat, int sign)
{
    FOR_EACH_SEAT (rival, g)
        if (sign * exodus_score(g, rival) > sign * exodus_score(g, seat))
            return false;
    return true;
}

static void execute(struct state *g, struct table *t, int card, const int backed[MOST_SEATS])
{
    const struct political_card motion = exodus_motion(g, card);
    const struct political_card *decision = &motion;
    bool concerned[MOST_SEATS] = {0};
    FOR_EACH_SEAT (seat, g)
        concerned[seat] = decision->whom == FOR_ALL ||
                          (decision->whom == FOR_SUPPORTERS && backed[seat] == card) ||
                          (decision->whom == FOR_LEADERS && is_foremost(g, seat, +1)) ||
                          (decision->whom == FOR_STRAGGLERS && is_foremost(g, seat, -1));
    IN_TURN_ORDER (seat, g)
        if (concerned[seat])
            exodus_apply(g, t, seat, decision->effect, decision->amount);
}

/* E14 */
static void pass_card(struct state *g, struct table *t, int card, const int backed[MOST_SEATS])
{
    struct politics *politics = &g->politics;
    for (; politics->docket.count > 0; list_remove(&politics->docket, 0))
        if (politics->docket.items[0].card != card)
            pile_add(&politics->discard, politics->docket.items[0].card);

    const struct political_card motion = exodus_motion(g, card);
    const struct political_card *passed = &motion;
    if (g->options.errata)
        politics->passed = card;
    note_use(t, "political", passed->name);
    tell(t, "The council passes %s (%s): %s.", passed->name,
         exodus_political_kinds.words[passed->kind], exodus_political_text(passed).text);
    tell_headline(t, "the council passes %s", passed->name);
    if (passed->kind == EXECUTIVE) {
        execute(g, t, card, backed);
        pile_add(&politics->removed, card);
    } else {
        pile_add(&politics->in_force, card);
    }
}

int exodus_bonuses_to_offer(const struct state *g)
{
    return seat_count(g) == FEWEST_SEATS ? 3 : 2;
}

/* E15 */
static void choose_bonus_action(struct state *g, struct table *t)
{
    struct order o;
    int vice = seat_in_place(g, VICE_CHANCELLOR);
    ask_title_holder(g, t, &exodus_offer, VICE_CHANCELLOR, NONE, &o);
    g->offered.count = 0;
    for (int i = 0; i < o.wishes.count; i++)
        pile_add(&g->offered, o.wishes.items[i]);
    struct phrase names = phrase_of_pile(g, &exodus_bonus_names, &g->offered);
    tell_heading(t, "The bonus action");
    tell(t, "%s, as Vice-Chancellor, offers: %s.", seat_name(g, vice), names.text);

    int chancellor = seat_in_place(g, CHANCELLOR);
    ask_title_holder(g, t, &exodus_enact, CHANCELLOR, NONE, &o);
    g->bonus = NONE;
    for (int i = 0; i < g->offered.count; i++)
        if (wish_rank(&o.wishes, g->offered.items[i]) < wish_rank(&o.wishes, g->bonus))
            g->bonus = g->offered.items[i];
    memset(&g->offered, 0, sizeof g->offered);

    const char *name = name_of(g, &exodus_bonus_names, g->bonus);
    note_use(t, "bonus", name);
    tell(t, "%s, as Chancellor, puts %s in play.", seat_name(g, chancellor),
         g->bonus == NONE ? "no bonus action" : name);
}

/* The Chancellor loses every tie, so only a tie between others needs a ruling. */
bool exodus_seat_is_tied(const struct state *g, int seat)
{
    int chancellor = seat_in_place(g, CHANCELLOR);
    FOR_EACH_RIVAL (rival, g, seat)
        if (rival != chancellor && g->seats[rival].bid == g->seats[seat].bid)
            return seat != chancellor;
    return false;
}

static int bid_more(const struct state *g, int a, int b)
{
    return g->seats[a].bid - g->seats[b].bid;
}

/* E16. Fills in the seats from the highest bid down. */
static void hold_election(struct state *g, struct table *t, int ranking[MOST_SEATS])
{
    struct order bids[MOST_SEATS];
    call_for(t, QUESTIONS(&exodus_bid));
    tell_heading(t, "The election");
    exodus_take_more_asides(g, t);
    FOR_EACH_SEAT (seat, g)
        ask(t, &exodus_bid, seat, &bids[seat]);
    struct phrase sums = {0};
    IN_TURN_ORDER (seat, g) {
        int paid = -exodus_gain(g, seat, CP, -bids[seat].amount);
        g->seats[seat].bid = paid;
        tell_detail(t, "%s bids %d CP.", seat_name(g, seat), paid);
        phrase_item(&sums, "%s %d", seat_name(g, seat), paid);
        if (paid < bids[seat].amount)
            tell_only(t, seat, "Your bid of %d was cut to %d, as you had %s left.",
                      bids[seat].amount, paid, exodus_too_few(paid, "CP").text);
    }
    tell_summary(t, NONE, "The bids, in CP: %s.", sums.text);

    struct order ruling;
    int chancellor = seat_in_place(g, CHANCELLOR);
    if (ask_title_holder(g, t, &exodus_tiebreak, CHANCELLOR, TIE_IN_ELECTION, &ruling))
        tell(t, "%s settles the tied bids as Chancellor.", seat_name(g, chancellor));

    /*
     * List the seats in the order that breaks ties, which the sort keeps: those that the Chancellor
     * named, then the rest in turn order, then the Chancellor.
     */
    int count = 0;
    for (int rank = 0; rank <= MOST_WISHES; rank++)
        IN_TURN_ORDER (seat, g)
            if (seat != chancellor && wish_rank(&ruling.wishes, seat) == rank)
                ranking[count++] = seat;
    ranking[count++] = chancellor;
    rank_seats(g, ranking, count, bid_more);
}

bool exodus_place_is_free(const struct state *g, int card)
{
    FOR_EACH_SEAT (seat, g)
        if (g->seats[seat].pick == card)
            return false;
    return card <= seat_count(g);
}

static int picked_earlier(const struct state *g, int a, int b)
{
    return g->seats[b].pick - g->seats[a].pick;
}

/* E17 */
static void pick_turn_order(struct state *g, struct table *t, const int ranking[MOST_SEATS])
{
    for (int i = 0; i < seat_count(g); i++) {
        struct order o;
        struct seat *picker = &g->seats[ranking[i]];
        ask(t, &exodus_pick, ranking[i], &o);
        for (int wish = 0; wish < o.wishes.count && picker->pick == 0; wish++)
            if (exodus_place_is_free(g, o.wishes.items[wish]))
                picker->pick = o.wishes.items[wish];

        int title = picker->pick - 1;
        tell_about(t, ranking[i], "%s takes turn order card %d%s%s.", seat_name(g, ranking[i]),
                   picker->pick, title < TITLES ? " and is " : "",
                   title < TITLES ? name_of(g, &exodus_title_names, title) : "");
    }
    rank_seats(g, g->turn_order.items, g->turn_order.count, picked_earlier);
    FOR_EACH_SEAT (seat, g)
        g->seats[seat].bid = g->seats[seat].pick = 0;
}

/* E18 */
static void draw_combat_cards(struct state *g, struct table *t)
{
    IN_TURN_ORDER (seat, g) {
        int card =
            list_full(&g->seats[seat].hand) ? NONE : deck_draw(t, &g->combat, "combat cards");
        if (card == NONE)
            continue;
        pile_add(&g->seats[seat].hand, card);
        tell_only(t, seat, "%s draws the combat card %s: %s.", seat_name(g, seat),
                  g->box->combat.items[card].name,
                  exodus_tactic_text(&g->box->combat.items[card]).text);
    }
}

int exodus_council(struct state *g, struct table *t)
{
    g->stage = STAGE_VOTE;
    exodus_upkeep(g, t);

    end_resolutions(g, t);
    show_political_cards(g, t);
    int passed = NONE;
    if (g->politics.docket.count > 0) {
        int backed[MOST_SEATS] = {0};
        passed = hold_vote(g, t, backed);
        pass_card(g, t, passed, backed);
    }

    g->stage = STAGE_ELECTION;
    int ranking[MOST_SEATS] = {0};
    choose_bonus_action(g, t);
    hold_election(g, t, ranking);
    pick_turn_order(g, t, ranking);
    if (g->options.combat_cards)
        draw_combat_cards(g, t);
    exodus_take_more_asides(g, t);
    g->politics.passed = NONE;

    tell_headline(t, "%s passes, and %s is elected Chancellor", card_name(g, passed),
                  seat_name(g, seat_in_place(g, CHANCELLOR)));
    return PHASE_ACTIONS;
}
