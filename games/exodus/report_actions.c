/* What a report shows in the action phase: all that the seat can buy, at its own prices. */
#include "actions.h"
#include "report.h"

static void describe_table(const struct state *g, page *p)
{
    if (g->bonus != NONE && g->box->bonuses.items[g->bonus].action == NONE)
        page_paragraph(p, "The bonus action is %s: the conquest will have a third step.",
                       name_of(g, &exodus_bonus_names, g->bonus));
    else if (g->bonus != NONE)
        page_paragraph(p, "The bonus action lets each seat %s once more, after the cards.",
                       exodus_action_names.words[g->box->bonuses.items[g->bonus].action]);

    page_table(p, "Seat\tCard shown\tReaction to it");
    IN_TURN_ORDER (seat, g) {
        int card = g->seats[seat].shown;
        if (card != NONE)
            page_row(p, "%s\t%s\t%s", seat_name(g, seat), exodus_action_names.words[card],
                     exodus_action_names.words[g->box->bottoms[card]]);
    }
}

static const char *action_help(const view *v, enum action action)
{
    switch (action) {
    case ACTION_RESEARCH:
        return "research TECHNOLOGY: buy one from the list below";
    case ACTION_BANK:
        return because(v, "bank: take %d CP", exodus_banking(v->g, v->seat));
    case ACTION_BUILD:
        return "build CLASS…: any number of ships, at home";
    case ACTION_UPGRADE:
        return "upgrade CLASS UPGRADE…, or upgrade HEX MISSILE: any number that you have "
               "researched";
    case ACTION_MINE:
        return because(v, "mine HEX POINTS…: add %d in all to the counters of your planets",
                       exodus_mining_points(v->g, v->seat));
    default:
        return because(v, "trade sell 2 axinium, or trade buy 1 phasium: up to %d units",
                       MOST_EXCHANGES);
    }
}

static void describe_hand(const view *v, page *p)
{
    const struct state *g = v->g;
    page_heading(p, "Your action cards");
    page_paragraph(p,
                   "Play %s, one for each action round%s. After each, you may react: use the "
                   "bottom of your card (cubes from home: %d) or of another seat's (%d).",
                   exodus_takes_part(g, v->seat, ACTION_ROUNDS - 1) ? "three" : "two",
                   exodus_ability(g, v->seat, RECALL) > 0 ? "" : ", and no card twice",
                   exodus_reaction_cost(g, v->seat, v->seat),
                   exodus_reaction_cost(g, v->seat, NONE));
    page_table(p, "Top: the action\tBottom");
    for (int card = 0; card < ACTIONS; card++)
        page_row(p, "%s%s\t%s", own(v)->played[card] ? "(played) " : "", action_help(v, card),
                 exodus_action_names.words[g->box->bottoms[card]]);
}

static struct phrase upgrade_text(const view *v, const struct upgrade *upgrade)
{
    struct phrase text = {0};
    if (upgrade->kind == SHIELD)
        phrase_add(&text, "shield, +%d HP", upgrade->power);
    else if (upgrade->kind == DRIVE)
        phrase_add(&text, "drive, speed %d", upgrade->power);
    else if (upgrade->kind == JUMP_DRIVE)
        phrase_add(&text, "drive, to any hex");
    else
        phrase_add(&text, "%d dice, takes a %s", upgrade->power,
                   upgrade->kind == HEAVY_CANNON ? "weapon pair" : "weapon slot");
    phrase_add(&text, " (%s)",
               exodus_goods_text(exodus_upgrade_price(v->g, v->seat, upgrade->price)).text);
    return text;
}

static struct phrase missile_text(const view *v, const struct missile *missile)
{
    struct phrase text = {0};
    phrase_add(&text, "%d dice, %s (%s)", missile->dice, exodus_warhead_text(missile),
               exodus_goods_text(exodus_upgrade_price(v->g, v->seat, missile->price)).text);
    return text;
}

static struct phrase technology_text(const view *v, int index)
{
    const struct box *box = v->g->box;
    const struct technology *technology = &box->technologies.items[index];
    struct phrase text = {0};
    if (technology->effect != NONE)
        text = exodus_effect_text(technology->effect, technology->amount);
    for (int i = 0; i < box->upgrades.count; i++)
        if (box->upgrades.items[i].technology == index)
            phrase_item(&text, "lets you buy an upgrade: %s",
                        upgrade_text(v, &box->upgrades.items[i]).text);
    for (int i = 0; i < box->missiles.count; i++)
        if (box->missiles.items[i].technology == index)
            phrase_item(&text, "lets you buy a site: %s",
                        missile_text(v, &box->missiles.items[i]).text);
    if (text.length == 0)
        phrase_add(&text, "only its discounts");
    return text;
}

static struct phrase family_text(const struct technology *technology)
{
    struct phrase text = {0};
    phrase_add(&text, "%s ", exodus_colour_names.words[technology->colour]);
    for (int type = 0; type < TECHNOLOGY_TYPES; type++)
        if (technology->types[type])
            phrase_add(&text, "%c", g_ascii_toupper(*exodus_type_names.words[type]));
    return text;
}

static void describe_research(const view *v, page *p)
{
    const struct box *box = v->g->box;
    int prices[MOST_TECHNOLOGIES] = {0};
    int dearest = 0;
    for (int i = 0; i < box->technologies.count; i++) {
        prices[i] = own(v)->technologies[i] ? NONE : exodus_research_price(v->g, v->seat, i);
        dearest = MAX(dearest, prices[i]);
    }

    page_heading(p, "Research, at your prices");
    page_paragraph(p, "A technology takes a cube from your reserve. Each that you own takes 1 CP "
                      "off the others of its colour, and 1 off those of its type: Military, "
                      "Civilian or Transport.");
    page_table(p, "Technology\t>CP\tWhat it gives");
    for (int cp = 0; cp <= dearest; cp++)
        for (int i = 0; i < box->technologies.count; i++)
            if (prices[i] == cp)
                page_row(p, "%s\t%d\t%s [%s]", box->technologies.items[i].name, cp,
                         technology_text(v, i).text, family_text(&box->technologies.items[i]).text);
}

static void describe_class(const view *v, int class, page *p)
{
    const struct state *g = v->g;
    const struct ship_class *c = &g->box->classes.items[class];
    const struct blueprint *blueprint = &own(v)->blueprints[class];
    struct phrase room = {0};
    if (c->singles > 0)
        phrase_item(&room, "%d weapon slot%s", c->singles, text_plural(c->singles));
    if (c->pairs > 0)
        phrase_item(&room, "%d weapon pair%s", c->pairs, text_plural(c->pairs));
    phrase_item(&room, "%d shield%s", c->shields, text_plural(c->shields));
    if (c->cargo > 0)
        phrase_item(&room, "%d cube%s", c->cargo, text_plural(c->cargo));
    for (int i = 0; i < blueprint->upgrades.count; i++)
        phrase_add(&room, "%s%s", i == 0 ? "; fitted: " : ", ",
                   name_of(g, &exodus_upgrade_names, blueprint->upgrades.items[i]));

    int unbuilt = 0;
    FOR_EACH_SHIP (ship, g)
        unbuilt += class_of(ship) == class && own(v)->ships[ship].hex == NONE;
    page_row(p, "%s\t%s\t%d\t%s", c->name,
             exodus_goods_text(exodus_ship_price(g, v->seat, class)).text, unbuilt, room.text);
}

static void describe_shipyard(const view *v, page *p)
{
    const struct box *box = v->g->box;
    page_heading(p, "Ships and upgrades");
    page_table(p, "Class\tPrice\t>Unbuilt\tRoom for");
    for (int class = 0; class < box->classes.count; ++class)
        describe_class(v, class, p);

    page_table(p, "You may buy\tWhat it gives");
    for (int i = 0; i < box->upgrades.count; i++)
        if (own(v)->technologies[box->upgrades.items[i].technology])
            page_row(p, "%s\t%s", box->upgrades.items[i].name,
                     upgrade_text(v, &box->upgrades.items[i]).text);
    for (int i = 0; i < box->missiles.count; i++)
        if (own(v)->technologies[box->missiles.items[i].technology])
            page_row(p, "%s\tsite: %s", box->missiles.items[i].name,
                     missile_text(v, &box->missiles.items[i]).text);
    page_paragraph(p, "Research alone changes no ship: buy the upgrade too. It serves both ships "
                      "of its class. If the slots are full, the weakest in them is scrapped.");
}

static void describe_market(const view *v, page *p)
{
    const struct state *g = v->g;
    bool red = exodus_ability(g, v->seat, RED_RATES) > 0;
    page_heading(p, "The market, at the %s rates", red ? "red" : "white");
    page_paragraph(p, "CP for one unit. A trade takes the first free space%s.",
                   red ? "" : ", and either buys or sells");
    page_table(p, "Space\t>Buy Ax\t>Sell Ax\t>Buy Ph\t>Sell Ph");
    for (int space = g->market.count; space < seat_count(g); space++) {
        const struct rates *rates = exodus_rates(g, v->seat, space);
        page_row(p, "%d\t%d\t%d\t%d\t%d", space + 1, rates->buy[AXINIUM], rates->sell[AXINIUM],
                 rates->buy[PHASIUM], rates->sell[PHASIUM]);
    }
}

static void describe_mines(const view *v, page *p)
{
    page_heading(p, "Your planets");
    page_paragraph(p,
                   "At each upkeep a planet gives %d CP, or 1 Ax or Ph for %d CP of tax, and its "
                   "counter drops by 1. At 0 it gives nothing until it is mined.",
                   exodus_income(v->g, v->seat), exodus_tax(v->g, v->seat));
    FOR_EACH_HEX (hex, v->g)
        if (v->g->hexes[hex].cubes[v->seat] > 0)
            page_item(p, "%s: %s", hex_name(v->g, hex), exodus_planet_text(v->g, hex).text);
}

void exodus_describe_actions(const view *v, page *p)
{
    describe_table(v->g, p);
    if (v->seat < 0)
        return;
    describe_hand(v, p);
    describe_research(v, p);
    describe_shipyard(v, p);
    describe_mines(v, p);
    describe_market(v, p);
}
