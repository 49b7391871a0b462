/* What a report shows of the cave: its cards and clouds, and the odds of getting past them. */
#include "report.h"

struct phrase cave_card_text(const struct cave_card *card)
{
    struct phrase text = {0};
    phrase_add(&text, "%s", card->name);
    if (card->reach > 0)
        phrase_add(&text, ", reach %d", card->reach);
    if (card->explore)
        phrase_add(&text, ", explore");
    return text;
}

static void describe_place(const struct state *g, int seat, struct place place, page *p)
{
    const struct cave_card *card = cave_card_at(g, place);
    struct phrase row = {0};
    phrase_add(&row, "%d %s\t", place.position, card ? side_name(place.side) : "both");
    if (card && cave_has_test(g, place))
        phrase_add(&row, "%s\t%s %d\t%d", cave_card_text(card).text,
                   cave_symbol_names.words[card->test], cave_strength_at(g, place), card->fame);
    else
        phrase_add(&row, "%s\t%s\t0", card ? card->name : "plain",
                   cave_is_station(g, place) ? "station" : "cleared");
    if (seat >= 0)
        phrase_add(&row, "\t%d%%", cave_odds_at(g, seat, place));
    page_row(p, "%s", row.text);
}

static void describe_dice(const struct state *g, page *p)
{
    struct phrase dice = {0};
    for (int die = 0; die <= g->stretch; die++) {
        phrase_item(&dice, "%s", cave_colour_names.words[die]);
        for (int pips = 0; pips <= MOST_PIPS; pips++)
            for (int i = 0; i < DIE_FACES; i++)
                if (g->box->dice[die].faces[i] == pips)
                    phrase_add(&dice, " %d", pips);
    }
    page_paragraph(p,
                   "You pass a test, and gain its fame, if your number of that kind and the die "
                   "(%s) reach its strength. Failing disables an upgrade and ends your move. Odds "
                   "are for all the tests at that place, as things stand.",
                   dice.text);
}

static void describe_cloud(const struct state *g, int gap, page *p)
{
    int cloud = cave_cloud_before(g, gap);
    if (cloud == NONE)
        return;
    const struct cloud_card *card = &g->box->clouds.items[cloud];
    page_item(p,
              "The cloud %s, between %d and %d, does %d damage. %s%s, and %d more damage destroys "
              "it.",
              card->name, gap - 1, gap, card->harm,
              g->clouds[cloud].open ? "A safe passage is open" : "\"fire cloud\" opens it",
              g->options.closing_passage ? " for the round" : "",
              card->damage - g->clouds[cloud].damage);
}

static void describe_targets(const struct state *g, int seat, page *p)
{
    struct phrase targets = {0};
    for (int at = g->fliers[seat].position + 1; cave_in_range(g, seat, at); at++) {
        for (int side = 0; side < SIDES; side++) {
            struct place place = {at, side};
            if (cave_has_test(g, place))
                phrase_item(&targets, "%d %s takes %d", at, side_name(side),
                            cave_card_at(g, place)->damage - spot_at(g, place)->damage);
        }
    }
    page_begin_beside(p, g->fliers[seat].missiles > 0 ? QUESTIONS(&cave_fire_question)
                                                      : QUESTIONS(&cave_refit_question));
    if (targets.length > 0)
        page_paragraph(p,
                       "A missile's roll lowers a card's strength. Enough damage clears it, for "
                       "only %d fame: %s.",
                       g->box->basics.wreck_fame, targets.text);
}

/* The table leaves out the cards behind, which matter only if they reach forward. */
static void describe_reach(const struct state *g, int seat, int last, page *p)
{
    const struct flier *f = &g->fliers[seat];
    int first = f->position + 1;
    bool reach = false;
    for (int position = first - MOST_REACH; position <= last; position++) {
        for (int side = 0; side < SIDES; side++) {
            struct place place = {position, side};
            if (!cave_has_test(g, place) || cave_card_at(g, place)->reach == 0)
                continue;
            const struct cave_card *card = cave_card_at(g, place);
            reach |= position + card->reach >= first;
            if (position < first && position + card->reach >= first)
                page_item(p, "%s at %d %s (%s %d, reach %d) can still test you.", card->name,
                          position, side_name(side), cave_symbol_names.words[card->test],
                          cave_strength_at(g, place), card->reach);
        }
    }
    for (int i = 0; i < f->hand.count; i++)
        reach |= is_cave_card(g->box, f->hand.items[i]) &&
                 g->box->cards.items[f->hand.items[i]].reach > 0;
    if (reach)
        page_item(p, "The odds include reach: a test from that far away.");
}

/* The last position that the seat could fly to or fire at in this turn. */
int cave_horizon(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    int boosters =
        f->boosters + (cave_may_trade(g, seat) ? cave_affordable(g, seat, SUPPLY_BOOSTER) : 0);
    for (int i = 0; i < f->explorations.count; i++) {
        struct benefit gives = g->box->explorations.items[f->explorations.items[i]].gives;
        boosters += gives.effect == GAIN_BOOSTERS ? gives.amount : 0;
    }
    int range = g->box->basics.range + cave_edge(g, seat, EDGE_RANGE);
    return MIN(f->position + MAX(1 + boosters, range), cave_front(g));
}

static void describe_stretch(const struct state *g, int seat, int first, int last, page *p)
{
    page_table(p, seat >= 0 ? "Ahead\tCard\tTest\t>Fame\t>Odds" : "At\tCard\tTest\t>Fame");
    for (int position = first; position <= last; position++)
        for (int side = 0; side < SIDES; side++)
            if (cave_card_at(g, (struct place){position, side}) ||
                (position <= PLAIN_STATIONS && side == LEFT))
                describe_place(g, seat, (struct place){position, side}, p);
    if (last == cave_front(g) && cave_is_closed(g))
        page_paragraph(p, "%s", first > last ? "The exit is next." : "Then comes the exit.");
    else if (last == cave_front(g))
        page_paragraph(p, "No card lies beyond position %d yet.", last);
    for (int position = first; position <= last; position++)
        describe_cloud(g, position, p);
}

static void describe_danger(const struct flier *f, page *p)
{
    if (f->limp == LIMP_DUE)
        page_item(p, "You are limping, and lose your next move.");
    if (cave_find_fitting(f, NONE, false) == NONE)
        page_item(p, "With no working upgrade, any damage costs you 1 fame and a move.");
}

/* Unless `to_front`, what is beyond this turn's reach is reference, since the picture shows it. */
void cave_describe_way(const struct state *g, int seat, bool to_front, page *p)
{
    if (seat < 0) {
        page_begin_reference(p);
        page_heading(p, "The cave");
        describe_stretch(g, seat, ENTRANCE, cave_front(g), p);
        return;
    }
    int last = to_front ? cave_front(g) : cave_horizon(g, seat);
    cave_begin_outlook(g, seat, p);
    describe_stretch(g, seat, g->fliers[seat].position + 1, last, p);
    describe_reach(g, seat, last, p);
    describe_danger(&g->fliers[seat], p);
    if (g->fliers[seat].missiles > 0 || cave_may_trade(g, seat))
        describe_targets(g, seat, p);
    page_begin_reference(p);
    page_heading(p, "The cave");
    if (last < cave_front(g))
        describe_stretch(g, seat, last + 1, cave_front(g), p);
    describe_dice(g, p);
}
