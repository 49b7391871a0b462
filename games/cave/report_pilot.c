/* What a report shows of a pilot's own flier, and of what it could buy and activate. */
#include "report.h"

struct phrase cave_upgrades_text(const struct state *g, int seat)
{
    const struct flier *f = &g->fliers[seat];
    struct phrase text = {0};
    for (int i = 0; i < f->upgrades.count; i++)
        phrase_item(&text, "%s%s", upgrade_name(g, f->upgrades.items[i].upgrade),
                    f->upgrades.items[i].disabled ? " (disabled)" : "");
    if (text.length == 0)
        phrase_add(&text, "none");
    return text;
}

static struct phrase upgrade_gives(const struct upgrade *upgrade)
{
    struct phrase text = cave_symbols_text(upgrade->symbols);
    if (upgrade->gives.effect != NONE)
        phrase_item(&text, "%s", cave_benefit_text(upgrade->gives, true).text);
    return text;
}

void cave_describe_flier(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    page_heading(p, "Your flier");
    page_paragraph(p,
                   "With this round's income you have %d credit%s, %d missile%s and %d booster%s. "
                   "A turn runs: lay, use, buy%s, fire, fly.%s",
                   f->credits, text_plural(f->credits), f->missiles, text_plural(f->missiles),
                   f->boosters, text_plural(f->boosters),
                   g->options.factions ? " and activate" : "",
                   f->limp == LIMP_DUE ? " You are limping, and lose your next move." : "");
    page_table(p, ">Shield\t>Weapon\t>Engine\t>Sensor\t>Free slots");
    page_row(p, "%d\t%d\t%d\t%d\t%d", cave_rating(g, seat, SHIELD), cave_rating(g, seat, WEAPON),
             cave_rating(g, seat, ENGINE), cave_rating(g, seat, SENSOR),
             g->box->basics.slots - f->upgrades.count);
    for (int i = 0; i < f->upgrades.count; i++) {
        const struct upgrade *upgrade = &g->box->upgrades.items[f->upgrades.items[i].upgrade];
        page_item(p, "%s%s: %s", upgrade->name,
                  f->upgrades.items[i].disabled ? " (DISABLED until repaired)" : "",
                  upgrade_gives(upgrade).text);
    }
    for (int i = 0; i < f->surges.count; i++)
        page_item(p, "Also %s", cave_benefit_text(f->surges.items[i], false).text);
    if (cave_find_fitting(f, NONE, false) == NONE)
        page_paragraph(p, "With no working upgrade, any damage costs you 1 fame and a move.");
}

void cave_describe_market(const struct state *g, int seat, page *p)
{
    const struct basics *basics = &g->box->basics;
    page_heading(p, "The market");
    if (seat >= 0 && !cave_may_trade(g, seat))
        page_paragraph(p, "You can buy and repair only in a turn that you start at a station.");
    else if (seat >= 0)
        page_paragraph(p, "You can buy now, before you move.%s",
                       seat != g->start && g->turn == NONE
                           ? " Those before you buy first, so give a second choice with \"else\"."
                           : "");
    page_table(p, "Buy\t>Price\tGives");
    for (int upgrade = 0; upgrade < g->box->upgrades.count; upgrade++) {
        const struct upgrade *card = &g->box->upgrades.items[upgrade];
        struct phrase copies = {0};
        if (pile_copies(&g->market, upgrade) > 1)
            phrase_add(&copies, " (%d)", pile_copies(&g->market, upgrade));
        if (pile_has(&g->market, upgrade))
            page_row(p, "%s%s\t%d\t%s", card->name, copies.text,
                     seat >= 0 ? cave_upgrade_price(g, seat, upgrade) : card->price,
                     upgrade_gives(card).text);
    }
    page_row(p, "missile\t%d\t1 \"fire\", up to %d ahead", basics->prices[SUPPLY_MISSILE],
             basics->range + (seat >= 0 ? cave_edge(g, seat, EDGE_RANGE) : 0));
    page_row(p, "booster\t%d\t1 more position in a move", basics->prices[SUPPLY_BOOSTER]);
    page_row(p, "repair\t%d\t1 upgrade works again", basics->prices[SUPPLY_REPAIR]);
}

static struct phrase ability_status(const struct state *g, int seat, int ability)
{
    struct phrase text = {0};
    if (g->fliers[seat].active[ability])
        phrase_add(&text, "It is on");
    else if (cave_may_activate(g, seat, ability))
        phrase_add(&text, "READY to activate");
    else
        phrase_add(&text, "You still need %s", cave_symbols_lacking(g, seat, ability).text);
    return text;
}

void cave_describe_abilities(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    if (!g->options.factions)
        return;
    page_heading(p, "Your abilities");
    for (int ability = 0; ability < g->box->abilities.count; ability++) {
        const struct ability *card = &g->box->abilities.items[ability];
        if (!cave_has_ability(g, seat, ability) || (!card->permanent && f->activated[ability]))
            continue;
        struct phrase needs = cave_symbols_text(card->needs);
        page_item(p, "%s (%s; %s): %s. %s.", card->name, card->permanent ? "permanent" : "once",
                  phrase_or(&needs, "no symbols"),
                  cave_benefit_text(card->gives, card->permanent).text,
                  ability_status(g, seat, ability).text);
    }
    page_paragraph(p, "\"activate\" and its name switches one on, even on the line after you buy "
                      "its symbols. The first time earns 1 fame.");
}
