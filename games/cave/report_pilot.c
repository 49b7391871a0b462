/* What a report shows of a pilot's own flier, and of what it could activate. */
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

struct phrase cave_upgrade_gives(const struct upgrade *upgrade)
{
    struct phrase text = cave_symbols_text(upgrade->symbols);
    if (upgrade->gives.effect != NONE)
        phrase_item(&text, "%s", cave_benefit_text(upgrade->gives, true).text);
    return text;
}

void cave_describe_flier(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    page_begin_board(p);
    page_heading(p, "Your flier");
    page_table(p, ">Shield\t>Weapon\t>Engine\t>Sensor\t>Free slots");
    page_row(p, "%d\t%d\t%d\t%d\t%d", cave_rating(g, seat, SHIELD), cave_rating(g, seat, WEAPON),
             cave_rating(g, seat, ENGINE), cave_rating(g, seat, SENSOR),
             g->box->basics.slots - f->upgrades.count);
    for (int i = 0; i < f->upgrades.count; i++) {
        const struct upgrade *upgrade = &g->box->upgrades.items[f->upgrades.items[i].upgrade];
        page_item(p, "%s%s: %s", upgrade->name,
                  f->upgrades.items[i].disabled ? " (DISABLED until repaired)" : "",
                  cave_upgrade_gives(upgrade).text);
    }
    for (int i = 0; i < f->surges.count; i++)
        page_item(p, "Also %s", cave_benefit_text(f->surges.items[i], false).text);
    for (int ability = 0; ability < g->box->abilities.count; ability++) {
        const struct ability *card = &g->box->abilities.items[ability];
        struct phrase needs = cave_symbols_text(card->needs);
        if (f->active[ability])
            page_item(p, "%s (on; needs %s): %s", card->name, phrase_or(&needs, "any symbols"),
                      cave_benefit_text(card->gives, true).text);
    }
    page_begin_reference(p);
    page_paragraph(p,
                   "A turn runs: lay, use, buy%s, fire%s. What you have to spend includes this "
                   "round's income.",
                   g->options.factions ? " and activate" : "",
                   g->options.fly_together ? "; then all fly" : ", fly");
}

static void describe_ability(const struct state *g, int seat, int ability, page *p)
{
    const struct ability *card = &g->box->abilities.items[ability];
    struct phrase status = {0};
    if (cave_may_activate(g, seat, ability))
        phrase_add(&status, "READY to activate");
    else
        phrase_add(&status, "Lacks %s", cave_symbols_lacking(g, seat, ability).text);
    page_item(p, "%s (%s): %s. %s.", card->name, card->permanent ? "permanent" : "once",
              cave_benefit_text(card->gives, card->permanent).text, status.text);
}

/*
 * Those that are on are shown with the flier. A purchase depends on the symbols that an ability
 * still lacks, so the whole of what it needs is reference.
 */
void cave_describe_abilities(const struct state *g, int seat, page *p)
{
    const struct flier *f = &g->fliers[seat];
    g_autoptr(GString) all_needs = g_string_new(NULL);
    page_begin_beside(p, QUESTIONS(&cave_refit_question));
    for (int ability = 0; ability < g->box->abilities.count; ability++) {
        const struct ability *card = &g->box->abilities.items[ability];
        bool spent = !card->permanent && f->activated[ability];
        if (!cave_has_ability(g, seat, ability) || f->active[ability] || spent)
            continue;
        if (all_needs->len == 0)
            page_paragraph(p, "Abilities to activate:");
        describe_ability(g, seat, ability, p);
        struct phrase needs = cave_symbols_text(card->needs);
        g_string_append_printf(all_needs, "%s%s needs %s", all_needs->len > 0 ? "; " : "",
                               card->name, phrase_or(&needs, "no symbols"));
    }
    page_begin_reference(p);
    if (all_needs->len > 0)
        page_paragraph(p, "Your abilities in full: %s.", all_needs->str);
}
