/* The end of a round, its scoring, and the final scoring. */
#include "round_end.h"

#include "sharing.h"

void dynasties_take_bonus(struct state *g, struct table *t, int seat, int bonus,
                          const struct target *target)
{
    const struct bonus *taken = &g->box->bonuses.items[bonus];
    g->seats[seat].bonus = bonus;
    tell(t, "%s takes the bonus action \"%s\".", seat_name(g, seat), taken->name);
    offer_headline(t, NEWS_OF_CHARACTER, "%s takes the bonus action \"%s\"", seat_name(g, seat),
                   taken->name);
    note_use(t, "bonus", taken->name);
    dynasties_give(g, t, seat, taken->power, target);
}

/* D24 */
static void take_bonuses(struct state *g, struct table *t)
{
    if (g->track.count > 0 && !is_last_round(g)) {
        g->first = g->track.items[0];
        tell(t, "%s will be the first player.", seat_name(g, g->first));
    }
    for (int place = 0; place < g->track.count; place++) {
        struct order o;
        int seat = g->track.items[place];
        if (ask(t, &dynasties_bonus, seat, &o))
            dynasties_take_bonus(g, t, seat, o.bonus, &o.target);
    }
}

/* D25 */
static void draw_cards(struct state *g, struct table *t)
{
    struct gift cards = {GIFT_ACTION_CARDS, g->box->start.cards_a_round};
    IN_TURN_ORDER (seat, g)
        dynasties_give_foretold(g, t, seat, cards, &(struct target){0});
}

/* D26 */
static void score_singles(struct state *g, struct table *t)
{
    IN_TURN_ORDER (seat, g) {
        int singles = dynasties_tally(g, seat, TALLY_SINGLES, NONE);
        int points = dynasties_singles_worth(g, seat);
        dynasties_add_points(g, seat, points);
        if (singles > 0)
            tell(t, "%s scores %d for %d single%s.", seat_name(g, seat), points, singles,
                 text_plural(singles));
    }
}

/* A green card is dealt once, and leaves the game when it is played. */
static void play_card(struct state *g, struct table *t, int seat, int index)
{
    const struct scoring_card *card = &g->box->scoring.items[index];
    int points = dynasties_card_worth(g, seat, index);
    pile_take(&g->seats[seat].scoring, index);
    if (card->deck == YELLOW_DECK)
        pile_add(&g->scoring.discard, index);
    dynasties_add_points(g, seat, points);
    note_use(t, "scoring card", card->name);
    if (!telling(t))
        return;

    /* The final scoring has one summary for each seat instead. */
    tell_about(t, is_last_round(g) ? NONE : seat, "%s scores %d with %s (%s).", seat_name(g, seat),
               points, card->name, dynasties_scoring_card_text(g, index).text);
    if (!is_last_round(g))
        tell_summary(t, seat, "%s scores %d with %s.", seat_name(g, seat), points, card->name);
}

/* The scoring card in hand that is worth most now, or NONE. */
static int richest_card(const struct state *g, int seat)
{
    int richest = NONE;
    for (int i = 0; i < g->seats[seat].scoring.count; i++) {
        int card = g->seats[seat].scoring.items[i];
        if (richest == NONE ||
            dynasties_card_worth(g, seat, card) > dynasties_card_worth(g, seat, richest))
            richest = card;
    }
    return richest;
}

static void play_all_but(struct state *g, struct table *t, int seat, const bool *kept)
{
    for (int card = 0; card < g->box->scoring.count; card++)
        if (pile_has(&g->seats[seat].scoring, card) && !(kept && kept[card]))
            play_card(g, t, seat, card);
}

void dynasties_follow_card_order(struct state *g, struct table *t, int seat, const struct order *o,
                                 struct card_plan *plan)
{
    plan->plays_the_rest |= o->keeps || o->all;
    for (int i = 0; i < o->cards.count; i++) {
        if (o->keeps)
            plan->kept[o->cards.items[i]] = true;
        else
            play_card(g, t, seat, o->cards.items[i]);
    }
}

void dynasties_finish_card_plan(struct state *g, struct table *t, int seat,
                                const struct card_plan *plan)
{
    if (plan->plays_the_rest)
        play_all_but(g, t, seat, plan->kept);
    if (g->seats[seat].scoring.count > SCORING_CARDS_KEPT)
        tell_only(t, seat, "You may keep only %d scoring cards, so you keep those worth least.",
                  SCORING_CARDS_KEPT);
    while (g->seats[seat].scoring.count > SCORING_CARDS_KEPT)
        play_card(g, t, seat, richest_card(g, seat));
}

/* D28 */
static void play_cards(struct state *g, struct table *t, int seat)
{
    struct card_plan plan = {0};
    for (struct order o; ask(t, &dynasties_cards, seat, &o);)
        dynasties_follow_card_order(g, t, seat, &o, &plan);
    dynasties_finish_card_plan(g, t, seat, &plan);

    int count = g->seats[seat].scoring.count;
    if (count > 0)
        tell_detail(t, "%s keeps %d scoring card%s.", seat_name(g, seat), count,
                    text_plural(count));
}

/* D27 */
void dynasties_send_singles_home(struct state *g, struct table *t, int seat, const struct order *o)
{
    FOR_EACH_CITY (city, g) {
        if (!is_single_in(g, seat, city))
            continue;
        enum sex sex = g->cities[city].spaces[PRINCE] == seat ? PRINCE : PRINCESS;
        if (o->all || o->cities[city]) {
            g->seats[seat].goods.of[GIFT_PINK] -= PINKS_TO_RETAIN;
            tell(t, "%s pays %d pink to keep the %s in %s.", seat_name(g, seat), PINKS_TO_RETAIN,
                 sex_name(sex), city_at(g, city)->name);
        } else {
            g->cities[city].spaces[sex] = NONE;
            tell(t, "%s's %s leaves %s unmarried.", seat_name(g, seat), sex_name(sex),
                 city_at(g, city)->name);
        }
    }
}

static void score_round(struct state *g, struct table *t)
{
    tell_heading(t, "Scoring round %d", g->round);
    score_singles(g, t);
    call_for(t, QUESTIONS(&dynasties_cards));
    IN_TURN_ORDER (seat, g)
        play_cards(g, t, seat);
    if (singles_must_leave(g)) {
        IN_TURN_ORDER (seat, g) {
            struct order o;
            ask(t, &dynasties_retain, seat, &o);
            dynasties_send_singles_home(g, t, seat, &o);
        }
    }
    tell_headline(t, "round %d is scored", g->round);
}

/* D30 */
static void score_majority(struct state *g, struct table *t, int nation)
{
    note_use(t, "tile", g->box->tiles.items[g->tiles[nation]].name);
    IN_TURN_ORDER (seat, g) {
        int points = dynasties_majority_worth(g, seat, nation);
        dynasties_add_points(g, seat, points);
        if (points > 0)
            tell_detail(t, "%s scores %d in %s, with a strength of %d.", seat_name(g, seat), points,
                        nation_name(g, nation), dynasties_strength(g, seat, nation));
    }
}

/* A report has this one line for a seat, and the history a line for each part. */
static void sum_up(const struct state *g, struct table *t, int seat)
{
    struct phrase parts = {0};
    FOR_EACH_NATION (nation, g)
        if (dynasties_majority_worth(g, seat, nation) > 0)
            phrase_item(&parts, "%d in %s", dynasties_majority_worth(g, seat, nation),
                        nation_name(g, nation));
    if (dynasties_crowns_worth(g, seat) > 0)
        phrase_item(&parts, "%d for crowns", dynasties_crowns_worth(g, seat));
    for (int card = 0; card < g->box->scoring.count; card++)
        if (pile_has(&g->seats[seat].scoring, card))
            phrase_item(&parts, "%d with %s", dynasties_card_worth(g, seat, card),
                        g->box->scoring.items[card].name);
    if (parts.length > 0)
        tell_summary(t, NONE, "%s scores %d: %s.", seat_name(g, seat),
                     dynasties_final_worth(g, seat), parts.text);
}

/* D29 to D31 */
static void score_match(struct state *g, struct table *t)
{
    tell_heading(t, "The final scoring");
    IN_TURN_ORDER (seat, g) {
        if (telling(t))
            sum_up(g, t, seat);
        play_all_but(g, t, seat, NULL);
    }
    FOR_EACH_NATION (nation, g)
        score_majority(g, t, nation);
    IN_TURN_ORDER (seat, g) {
        int points = dynasties_crowns_worth(g, seat);
        dynasties_add_points(g, seat, points);
        if (points > 0)
            tell_detail(t, "%s scores %d for crowns.", seat_name(g, seat), points);
    }
    tell_headline(t, "the final scoring");
    g->stage = STAGE_OVER;
}

static void begin_next_round(struct state *g)
{
    g->round = MIN(g->round + 1, g->box->start.rounds);
    g->lap = 0;
    g->track.count = 0;
    FOR_EACH_SEAT (seat, g) {
        g->seats[seat].pass_space = QUEUE;
        g->seats[seat].bonus = NONE;
    }
}

/* D23 follows D22. If no seat has goods to pick there, the phase's report can show the new deal. */
bool dynasties_deals_early(const struct state *g)
{
    FOR_EACH_SHIP (ship, g) {
        struct lot cargo = dynasties_cargo(g, ship);
        if (g->ships[ship].trader != NONE && dynasties_leaves_a_pick(&cargo))
            return false;
    }
    return g->options.errata && !is_last_round(g);
}

/* D22 to D31. After the last round there is no use for new characters or action cards. */
int dynasties_end_round(struct state *g, struct table *t)
{
    g->stage = STAGE_SCORING;
    g->alone = false;
    tell_heading(t, "The end of round %d", g->round);
    bool dealt = dynasties_deals_early(g);
    if (dealt)
        dynasties_deal_characters(g, t);
    end_opening(t);

    dynasties_clear_ships(g, t);
    if (!dealt && !is_last_round(g))
        dynasties_deal_characters(g, t);
    take_bonuses(g, t);
    if (is_last_round(g)) {
        score_match(g, t);
        return MATCH_OVER;
    }
    draw_cards(g, t);
    score_round(g, t);
    begin_next_round(g);
    return PHASE_LAP;
}
