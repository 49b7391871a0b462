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
                   "are for all the "
                   "tests at that place, as things stand.",
                   dice.text);
}

static void describe_cloud(const struct state *g, int gap, page *p)
{
    int cloud = cave_cloud_before(g, gap);
    if (cloud == NONE)
        return;
    const struct cloud_card *card = &g->box->clouds.items[cloud];
    page_item(p,
              "The cloud %s, between %d and %d, does %d damage. %s, and %d more damage destroys "
              "it.",
              card->name, gap - 1, gap, card->harm,
              g->clouds[cloud].open ? "It is open for the rest of this round"
                                    : "\"fire cloud\" opens it for the round",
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
    if (targets.length > 0)
        page_item(p,
                  "\"fire POSITION SIDE\" lowers a card's strength by the missile's roll. Enough "
                  "damage clears the card, for %d fame in place of its own: %s.",
                  g->box->basics.wreck_fame, targets.text);
}

/* The table leaves out the cards behind, which matter only if they reach forward. */
static void describe_reach(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    int first = f->position + 1;
    bool reach = false;
    for (int position = first - MOST_REACH; position <= cave_front(g); position++) {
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
        page_item(p, "A card with reach also tests you, for no fame, as you enter a place that "
                     "many steps from it, along or across. Stations are sheltered.");
}

void cave_describe_way(const struct state *g, int seat, page *p)
{
    int first = seat >= 0 ? g->fliers[seat].position + 1 : ENTRANCE;
    int front = cave_front(g);
    bool any_test = false;
    page_heading(p, seat >= 0 ? "The way ahead" : "The cave");
    page_table(p, seat >= 0 ? "At\tCard\tTest\t>Fame\t>Odds" : "At\tCard\tTest\t>Fame");
    for (int position = first; position <= front; position++) {
        for (int side = 0; side < SIDES; side++) {
            struct place place = {position, side};
            if (cave_card_at(g, place) || (position <= PLAIN_STATIONS && side == LEFT))
                describe_place(g, seat, place, p);
            any_test |= cave_has_test(g, place);
        }
    }
    if (cave_is_closed(g))
        page_paragraph(p, "%s", first > front ? "The exit is next." : "Then comes the exit.");
    else
        page_paragraph(p, "No card lies beyond position %d yet.", front);
    for (int position = first; position <= cave_front(g); position++)
        describe_cloud(g, position, p);
    if (seat < 0)
        return;
    describe_reach(g, seat, p);
    if (g->fliers[seat].missiles > 0 || cave_may_trade(g, seat))
        describe_targets(g, seat, p);
    if (any_test || !cave_is_closed(g))
        describe_dice(g, p);
}
