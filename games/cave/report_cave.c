/* What a report shows of the cave: the way ahead, the beasts, and the cards that could be laid. */
#include "report.h"

static struct phrase card_text(const struct cave_card *card)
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
        phrase_add(&row, "%s\t%s %d\t%d", card_text(card).text, cave_symbol_names.words[card->test],
                   cave_strength_at(g, place), card->fame);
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
        for (int i = 0; i < DIE_FACES; i++)
            phrase_add(&dice, " %d", g->box->dice[die].faces[i]);
    }
    page_paragraph(p,
                   "You pass a test, and gain its fame, if your number of that kind and the die "
                   "(%s) reach its strength. Failing disables an upgrade. Odds are for all the "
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
                  "\"fire POSITION SIDE\" lowers a card's strength by the missile's roll. Too much "
                  "damage clears the "
                  "card, for %d fame in place of its own: %s.",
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

static void add_part_text(const struct state *g, int index, struct phrase *text)
{
    static const char *const traits[][2] = {
        [TRAIT_REACH] = {"+", " reach"},           [TRAIT_THEFT] = {"steals ", " credits"},
        [TRAIT_HARM] = {"+", " damage"},           [TRAIT_REGROWTH] = {"parts heal ", " a round"},
        [TRAIT_FROST] = {"freezes ", " boosters"}, [TRAIT_ARMOUR] = {"missiles do ", " less"},
    };
    const struct part *part = &g->box->parts.items[index];
    phrase_item(text, "%s (+%d strength, %s%d%s; %d more damage destroys it)", part->name,
                MAX(part->strength - g->part_damage[index], 0), traits[part->trait][0],
                part->amount, traits[part->trait][1], part->damage - g->part_damage[index]);
}

static void describe_beast(const struct state *g, int seat, int beast, page *p)
{
    const struct beast *b = &g->beasts[beast];
    struct hazard hazard = cave_beast_hazard(g, beast);
    struct phrase text = {0};
    if (b->position == 0)
        phrase_add(&text, "is yet to come");
    else if (b->position == exit_position(g))
        phrase_add(&text, "is at the exit, heading in");
    else
        phrase_add(&text, "is at %d, heading %s", b->position, b->outward ? "out" : "in");
    phrase_add(&text, ": %s %d, %s die, %d fame, reach %d", cave_symbol_names.words[hazard.test],
               hazard.strength, cave_colour_names.words[hazard.colour], hazard.fame,
               cave_beast_reach(g, beast));
    if (seat >= 0)
        phrase_add(&text, ", your odds %d%%", cave_odds(g, seat, &hazard));

    struct phrase parts = {0};
    for (int part = 0; part < g->box->parts.count; part++)
        if (g->box->parts.items[part].beast == beast && cave_part_stands(g, part))
            add_part_text(g, part, &parts);
    if (b->position > 0)
        phrase_add(&text, ". Parts: %s", phrase_or(&parts, "none left"));
    page_item(p, "The %s %s.", hazard.name, text.text);
}

void cave_describe_beasts(const struct state *g, int seat, page *p)
{
    bool headed = false;
    for (int beast = 0; beast < BEASTS; beast++) {
        if (g->beasts[beast].position == 0 && (!cave_beast_in_play(g, beast) || cave_is_closed(g)))
            continue;
        if (!headed)
            page_heading(p, "Beasts");
        headed = true;
        describe_beast(g, seat, beast, p);
    }
    if (headed && seat >= 0)
        page_paragraph(p, "After each round a beast moves 1, or 2 on a roll of 5. It tests the "
                          "fliers in its reach, on both sides, and any that fly into it.");
}

static void describe_room(const struct state *g, page *p)
{
    int front = cave_front(g);
    int free_side = cave_free_side_at_front(g);
    if (free_side != NONE && cave_may_open_position(g))
        page_paragraph(p,
                       "As things stand, a card laid on the %s opens position %d, and one on the "
                       "%s fills position %d.",
                       side_name(!free_side), front + 1, side_name(free_side), front);
    else if (cave_may_open_position(g))
        page_paragraph(p, "As things stand, a card on either side opens position %d.", front + 1);
    else if (free_side != NONE)
        page_paragraph(p, "The only room this round is at %d %s.", front, side_name(free_side));
    else
        page_paragraph(p, "There is no room for another card this round. If you are asked to lay, "
                          "that is only in case you hold a cloud.");
}

void cave_describe_hand(const struct state *g, int seat, bool own, page *p)
{
    const struct flier *f = &g->fliers[seat];
    bool explores = false;
    if (f->hand.count == 0)
        return;
    page_heading(p, "%s%s cave cards (secret)", own ? "Your" : seat_name(g, seat), own ? "" : "'s");
    page_table(p, "Card\tTest\t>Fame\t>Odds");
    for (int i = 0; i < f->hand.count; i++) {
        if (!is_cave_card(g->box, f->hand.items[i]))
            continue;
        const struct cave_card *card = &g->box->cards.items[f->hand.items[i]];
        struct hazard hazard = cave_card_hazard(g, seat, f->hand.items[i], 0);
        explores |= card->explore;
        if (card->station)
            page_row(p, "%s\tstation\t0\t%d%%", card->name, CERTAIN);
        else
            page_row(p, "%s\t%s %d\t%d\t%d%%", card_text(card).text,
                     cave_symbol_names.words[card->test], hazard.strength, card->fame,
                     cave_odds(g, seat, &hazard));
    }
    for (int i = 0; i < f->hand.count; i++) {
        int cloud = cloud_on_card(g->box, f->hand.items[i]);
        if (cloud != NONE)
            page_item(p,
                      "The cloud %s does %d damage to all who fly through. It is laid as well as "
                      "a card, as soon as there is room before position %d or a later one.",
                      g->box->clouds.items[cloud].name, g->box->clouds.items[cloud].harm,
                      cave_first_cloud_gap(g));
    }
    if (own && explores)
        page_item(p, "Passing a card marked \"explore\" also draws an exploration card.");
    if (own)
        describe_room(g, p);
}
