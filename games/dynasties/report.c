/* The position in words and tables. What the picture shows is left to it, unless it is needed. */
#include "report.h"

#include "lap.h"
#include "round_end.h"
#include "sharing.h"

static void describe_round(const struct state *g, page *p)
{
    int rounds = g->box->start.rounds;
    if (g->stage == STAGE_OVER)
        page_paragraph(p, "After the final scoring.");
    else if (g->stage == STAGE_SCORING)
        page_paragraph(p, "The end of round %d of %d.", g->round, rounds);
    else
        page_paragraph(p, "Round %d of %d, lap %d.", g->round, rounds, g->lap);

    const struct share *share = &g->share;
    if (share->place == NONE)
        return;
    bool on_ship = is_ship(g, share->place);
    struct phrase text = {0};
    phrase_add(&text, "Being shared, from the %s%s: ", on_ship ? "" : "dowry in ",
               name_of(g, &dynasties_place_names, share->place));
    struct phrase first = dynasties_lot_text(&share->groups[0], on_ship);
    if (share->groups[1].count == 0)
        page_paragraph(p, "%s%s.", text.text, first.text);
    else
        page_paragraph(p, "%s(1) %s; (2) %s.", text.text, first.text,
                       dynasties_lot_text(&share->groups[1], on_ship).text);
}

static void describe_seats(const struct state *g, page *p)
{
    page_table(p, "In turn\t>Blk\t>Wht\t>Yel\t>Blu\t>Pnk\t>Cards");
    IN_TURN_ORDER (seat, g) {
        const int *goods = g->seats[seat].goods.of;
        page_row(p, "%s%s\t%d\t%d\t%d\t%d\t%d\t%d", seat_name(g, seat),
                 g->stage == STAGE_ACTIONS && has_passed(g, seat) ? " (passed)" : "",
                 goods[GIFT_BLACK], goods[GIFT_WHITE], goods[GIFT_YELLOW], goods[GIFT_BLUE],
                 goods[GIFT_PINK], g->seats[seat].hand.count);
    }
}

static void describe_ships(const struct state *g, page *p)
{
    page_heading(p, "Ships");
    FOR_EACH_SHIP (ship, g) {
        const struct berth *berth = &g->ships[ship];
        struct phrase text = dynasties_goods_text(&berth->goods);
        if (berth->trader != NONE)
            phrase_add(&text, ". %s waits on it", seat_name(g, berth->trader));
        page_item(p, "%s: %s", ship_name(g, ship), text.text);
    }
}

static void describe_characters(const struct state *g, page *p)
{
    struct phrase used = {0};
    page_heading(p, "%s", g->stage == STAGE_SCORING ? "Next round's characters" : "Characters");
    for (int space = 0; space < g->court.count; space++) {
        const struct character *c = &g->box->characters.items[g->court.items[space].character];
        if (g->court.items[space].used)
            phrase_item(&used, "%s", c->name);
        else if (is_blue_space(g, space))
            page_item(p, "%s, %d blue: %s", c->name, g->box->board.blue_spaces.items[space],
                      dynasties_character_text(c).text);
        else
            page_item(p, "%s, yellow space: %s", c->name, dynasties_character_text(c).text);
    }
    if (used.length > 0)
        page_paragraph(p, "Used this round: %s.", used.text);
}

static struct phrase space_text(const struct state *g, int city, enum sex sex)
{
    const struct household *h = &g->cities[city];
    struct price price = space_price(city_at(g, city), sex);
    int seat = h->spaces[sex];
    struct phrase text = {0};
    if (seat == NONE)
        phrase_add(&text, "%d %s", price.count, colour_name(price.good));
    else if (h->children[seat] > 0)
        phrase_add(&text, "%s +%d", seat_name(g, seat), h->children[seat]);
    else
        phrase_add(&text, "%s", seat_name(g, seat));
    if (sex == small_space(city_at(g, city)) && !is_married(g, city))
        phrase_add(&text, " (s)");
    return text;
}

static void describe_nation(const struct state *g, int nation, page *p)
{
    const struct tile *tile = &g->box->tiles.items[g->tiles[nation]];
    page_heading(p, "%s: %d for first, %d for second", nation_name(g, nation), tile->first,
                 tile->second);
    page_table(p, "City\tPrince\tPrincess\tReward");
    FOR_EACH_CITY (index, g) {
        const struct city *city = city_at(g, index);
        if (city->nation == nation && in_play(g, index))
            page_row(p, "%s\t%s\t%s\t%s", city->name, space_text(g, index, PRINCE).text,
                     space_text(g, index, PRINCESS).text, dynasties_reward_text(g, index).text);
    }

    g_autoptr(GString) strengths = g_string_new(NULL);
    IN_TURN_ORDER (seat, g) {
        int arms = g->seats[seat].arms[nation];
        if (dynasties_strength(g, seat, nation) == 0)
            continue;
        g_string_append_printf(strengths, "%s%s %d",
                               strengths->len > 0 ? ", " : "Strength: ", seat_name(g, seat),
                               dynasties_strength(g, seat, nation));
        if (arms > 0)
            g_string_append_printf(strengths, " (%d by arms)", arms);
    }
    page_paragraph(p, "%s%sCoats of arms left: %d.", strengths->str, strengths->len > 0 ? ". " : "",
                   dynasties_arms_left(g, nation));
}

static void describe_nations(const struct state *g, page *p)
{
    page_heading(p, "Cities");
    page_paragraph(p, "When both spaces are taken there is a marriage: the small space, marked "
                      "(s), splits three dowry dice, and the other chooses. +1 is a child. At the "
                      "end crowns score, and each nation pays its strongest, by family members "
                      "and coats of arms.");
    dynasties_describe_book(p);
    FOR_EACH_NATION (nation, g)
        describe_nation(g, nation, p);
}

/* What a placement, a coat of arms or a child would change. */
static void describe_strengths(const struct state *g, page *p)
{
    struct phrase columns = {0};
    phrase_add(&columns, "Nation\t>1st/2nd");
    IN_TURN_ORDER (seat, g)
        phrase_add(&columns, "\t>%s", seat_name(g, seat));
    page_heading(p, "Strength, and points at the end");
    page_table(p, columns.text);
    FOR_EACH_NATION (nation, g) {
        const struct tile *tile = &g->box->tiles.items[g->tiles[nation]];
        struct phrase strengths = {0};
        IN_TURN_ORDER (seat, g)
            phrase_add(&strengths, "\t%d", dynasties_strength(g, seat, nation));
        page_row(p, "%s\t%d/%d%s", nation_name(g, nation), tile->first, tile->second,
                 strengths.text);
    }
}

static void describe_homes(const view *v, page *p)
{
    struct phrase single = {0};
    struct phrase married = {0};
    FOR_EACH_CITY (city, v->g)
        if (lives_in(v->g, v->seat, city))
            phrase_item(is_married(v->g, city) ? &married : &single, "%s",
                        city_at(v->g, city)->name);
    if (single.length > 0 && !is_last_round(v->g))
        phrase_add(&single, ", for %d points this round", dynasties_singles_worth(v->g, v->seat));
    if (single.length > 0)
        page_item(p, "You are single in %s.", single.text);
    if (married.length > 0)
        page_item(p, "You are married in %s.", married.text);
}

static void describe_presence(const view *v, page *p)
{
    if (v->seat < 0)
        return;
    page_begin_beside(p, QUESTIONS(&dynasties_move, &dynasties_bonus, &dynasties_retain));
    describe_strengths(v->g, p);
    describe_homes(v, p);
}

static void describe_track(const struct state *g, page *p)
{
    const struct board *board = &g->box->board;
    g_autoptr(GString) queue = g_string_new(NULL);
    page_heading(p, "Pass track");
    for (int space = 1; space <= board->pass_track.count; space++) {
        int seat = dynasties_seat_on_track(g, space);
        if (seat != NONE)
            page_item(p, "space %d: %s", space, seat_name(g, seat));
        else if (g->stage == STAGE_ACTIONS)
            page_item(p, "space %d: for %d pink", space, board->pass_track.items[space - 1]);
    }
    for (int i = 0; i < g->track.count; i++)
        if (g->seats[g->track.items[i]].pass_space == QUEUE)
            g_string_append_printf(queue, "%s%s", queue->len > 0 ? ", " : "",
                                   seat_name(g, g->track.items[i]));
    page_item(p, "queue: %s", queue->len > 0 ? queue->str : "empty");
}

static void describe_bonuses(const struct state *g, page *p)
{
    page_paragraph(
        p,
        "%sIn track order, seats take a bonus action as the round ends. Each can be taken once, "
        "unless it says otherwise.",
        is_last_round(g) ? "" : "The seat furthest ahead starts the next round. ");
    for (int i = 0; i < g->box->bonuses.count; i++) {
        const struct bonus *bonus = &g->box->bonuses.items[i];
        int taker = dynasties_bonus_taker(g, i);
        if (taker != NONE)
            page_item(p, "%s: taken by %s", bonus->name, seat_name(g, taker));
        else if (dynasties_bonus_is_useless(g, i))
            page_item(p, "%s: of no use after the last round", bonus->name);
        else
            page_item(p, "%s: %s%s", bonus->name, dynasties_power_text(bonus->power).text,
                      bonus->shared ? ", for any number of seats" : "");
    }
}

/* A report has each seat's sum, and the reference its parts. */
static void describe_prospects(const struct state *g, page *p)
{
    struct phrase sums = {0};
    page_begin_reference(p);
    page_heading(p, "Where points will come from");
    page_table(p, "Seat\t>Singles\t>Nations\t>Crowns\t>Scoring cards held");
    IN_TURN_ORDER (seat, g) {
        int nations = 0;
        FOR_EACH_NATION (nation, g)
            nations += dynasties_majority_worth(g, seat, nation);
        int singles = is_last_round(g) ? 0 : dynasties_singles_worth(g, seat);
        int crowns = dynasties_crowns_worth(g, seat);
        page_row(p, "%s\t%d\t%d\t%d\t%d", seat_name(g, seat), singles, nations, crowns,
                 g->seats[seat].scoring.count);
        phrase_item(&sums, "%s %d", seat_name(g, seat), singles + nations + crowns);
    }
    page_begin_board(p);
    page_paragraph(p, "Points to come, besides scoring cards: %s.", sums.text);
    if (singles_must_leave(g) && g->stage == STAGE_ACTIONS)
        page_paragraph(p, "After this round each single leaves, unless you pay %d pink for it.",
                       PINKS_TO_RETAIN);
}

static void describe_scoring_rules(const struct state *g, page *p)
{
    if (is_last_round(g)) {
        page_paragraph(p, "Singles score no more. All scoring cards are played at the end.");
        return;
    }
    struct phrase tile = {0};
    for (int i = 0; i < g->box->board.singles.count; i++)
        phrase_item(&tile, "%d for %d", g->box->board.singles.items[i], i + 1);
    if (tile.length > 0)
        phrase_add(&tile, " or more");
    page_paragraph(p, "At this round's end your singles, the unmarried, score %s.",
                   phrase_or(&tile, "nothing"));
}

static void describe_own_affairs(const view *v, page *p)
{
    struct phrase values = {0};
    for (int kind = 0; kind < SHARED_KINDS; kind++)
        phrase_item(&values, "%s %d", dynasties_shared_names.words[kind],
                    v->g->box->start.valuation[kind]);
    page_heading(p, "Your family");
    page_paragraph(p, "Members to spare: %d, besides one for passing. Books: %d.",
                   dynasties_spare_members(v->g, v->seat), own(v)->books.count);
    page_paragraph(p,
                   "Splits and choices that you do not write out go by your value order. The "
                   "standard values are %s.",
                   values.text);
    page_paragraph(p,
                   "A move plays your least useful card that serves, unless it names one. %d pink "
                   "stand in for each good that you lack, unless it ends in \"without pink\" or, "
                   "say, \"with 2 pink\". If "
                   "you earn an extra action, your next line is that. If you board a ship twice, "
                   "or still wait on it at the round's end, you take %d of its goods.",
                   PINKS_FOR_A_GOOD, GOODS_TAKEN);
}

static void describe_hands(const view *v, page *p)
{
    FOR_EACH_SEAT (seat, v->g) {
        if (!sees(v, seat))
            continue;
        if (v->g->share.place != NONE && is_ship(v->g, v->g->share.place))
            page_begin_beside(p, QUESTIONS(&dynasties_split, &dynasties_choose));
        else
            page_begin_beside(p, QUESTIONS(&dynasties_move, &dynasties_bonus));
        if (v->g->stage != STAGE_OVER)
            dynasties_describe_action_cards(v, seat, p);
        if (v->g->share.place != NONE)
            page_begin_beside(p, QUESTIONS(&dynasties_split, &dynasties_choose));
        else if (v->g->stage == STAGE_SCORING && !is_last_round(v->g))
            page_begin_beside(p, QUESTIONS(&dynasties_cards, &dynasties_bonus));
        dynasties_describe_scoring_cards(v, seat, p);
    }
}

static void describe_lap(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_beside(p, QUESTIONS(&dynasties_move));
    describe_characters(g, p);
    page_begin_beside(p, QUESTIONS(&dynasties_move, &dynasties_choose));
    if (g->share.place != NONE)
        page_begin_reference(p);
    describe_ships(g, p);
    page_begin_reference(p);
    describe_track(g, p);
    describe_bonuses(g, p);
}

static void describe_round_end(const view *v, page *p)
{
    const struct state *g = v->g;
    page_begin_beside(p, QUESTIONS(&dynasties_bonus));
    describe_track(g, p);
    describe_bonuses(g, p);
    if (dynasties_deals_early(g))
        describe_characters(g, p);
    describe_presence(v, p);
    page_begin_reference(p);
    describe_ships(g, p);
}

void dynasties_describe(const view *v, page *p)
{
    const struct state *g = v->g;
    describe_round(g, p);
    describe_seats(g, p);
    page_begin_beside(p, QUESTIONS(&dynasties_split, &dynasties_choose));
    if (v->seat >= 0 && g->share.place != NONE)
        dynasties_describe_stakes(v, p);
    page_begin_beside(p, QUESTIONS(&dynasties_move));
    if (v->seat >= 0 && g->stage == STAGE_ACTIONS && !has_passed(g, v->seat) &&
        g->share.place == NONE)
        dynasties_describe_moves(v, p);
    if (g->stage == STAGE_ACTIONS)
        describe_presence(v, p);
    describe_hands(v, p);
    if (g->stage == STAGE_ACTIONS)
        describe_lap(v, p);
    else if (g->stage == STAGE_SCORING)
        describe_round_end(v, p);

    page_begin_reference(p);
    describe_nations(g, p);
    if (g->stage == STAGE_OVER)
        return;
    describe_prospects(g, p);
    page_begin_reference(p);
    describe_scoring_rules(g, p);
    if (v->seat >= 0)
        describe_own_affairs(v, p);
}
