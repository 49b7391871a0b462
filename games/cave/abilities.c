/* Faction abilities, and the order that activates one. */
#include "orders.h"

enum {
    ACTIVATION_FAME = 1, /* C15 */
};

/* C13 */
bool cave_has_ability(const struct state *g, int seat, int ability)
{
    int faction = g->box->abilities.items[ability].faction;
    return g->options.factions && (faction == NONE || faction == g->fliers[seat].faction);
}

struct phrase cave_symbols_text(const int symbols[SYMBOLS])
{
    return phrase_of_amounts(&cave_symbol_names, symbols, "");
}

/* C14: symbols are shown and not spent, so one upgrade serves every ability. */
static int lacking(const struct state *g, int seat, int ability, int symbol)
{
    return MAX(g->box->abilities.items[ability].needs[symbol] - cave_symbols(g, seat, symbol), 0);
}

struct phrase cave_symbols_lacking(const struct state *g, int seat, int ability)
{
    int symbols[SYMBOLS];
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        symbols[symbol] = lacking(g, seat, ability, symbol);
    return cave_symbols_text(symbols);
}

int cave_count_lacking(const struct state *g, int seat, int ability)
{
    int count = 0;
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        count += lacking(g, seat, ability, symbol);
    return count;
}

/* C14 */
bool cave_may_activate(const struct state *g, int seat, int ability)
{
    const struct flier *f = &g->fliers[seat];
    bool taken =
        g->box->abilities.items[ability].permanent ? f->active[ability] : f->activated[ability];
    return cave_has_ability(g, seat, ability) && !taken &&
           cave_count_lacking(g, seat, ability) == 0;
}

/* C15 */
void cave_activate(struct state *g, struct table *t, int seat, int ability)
{
    const struct ability *card = &g->box->abilities.items[ability];
    struct flier *f = &g->fliers[seat];
    struct phrase reward = {0};
    if (!f->activated[ability]) {
        cave_add_fame(g, seat, ACTIVATION_FAME);
        phrase_add(&reward, " That earns %d fame.", ACTIVATION_FAME);
    }
    f->activated[ability] = true;
    tell_about(t, seat, "%s activates %s: %s.%s", seat_name(g, seat), card->name,
               cave_benefit_text(card->gives, card->permanent).text, reward.text);
    note_use(t, "ability", card->name);
    if (card->permanent)
        f->active[ability] = true;
    else
        cave_grant(g, t, seat, card->gives);
}

/* C16 */
void cave_review_abilities(struct state *g, struct table *t, int seat)
{
    for (int ability = 0; ability < g->box->abilities.count; ability++) {
        if (!g->fliers[seat].active[ability] || cave_count_lacking(g, seat, ability) == 0)
            continue;
        g->fliers[seat].active[ability] = false;
        tell_about(t, seat, "%s's ability %s goes off for lack of symbols.", seat_name(g, seat),
                   g->box->abilities.items[ability].name);
    }
}

static bool read_activate(struct reader *r, G_GNUC_UNUSED const struct state *g, struct order *o)
{
    return read_name(r, &cave_ability_names, &o->what);
}

static const char *impossible_activate(const view *v, const struct order *o,
                                       G_GNUC_UNUSED bool later)
{
    const struct ability *card = &v->g->box->abilities.items[o->what];
    if (!v->g->options.factions)
        return "this match has no faction abilities";
    if (!cave_has_ability(v->g, v->seat, o->what))
        return because(v, "%s belongs to another faction", card->name);
    if (!card->permanent && own(v)->activated[o->what])
        return because(v, "%s works once, and you have used it", card->name);
    return NULL;
}

static const char *check_activate(const view *v, const struct order *o)
{
    struct state scratch;
    const struct state *g = cave_once_paid(v->g, v->seat, &scratch);
    const struct ability *card = &g->box->abilities.items[o->what];
    if (cave_may_activate(g, v->seat, o->what))
        return NULL;
    const char *why = impossible_activate(v, o, false);
    if (why)
        return why;
    if (own(v)->active[o->what])
        return because(v, "%s is on already", card->name);
    return because(v, "%s still needs %s on working upgrades%s", card->name,
                   cave_symbols_lacking(g, v->seat, o->what).text,
                   cave_may_trade(g, v->seat) ? "; write it after the purchase or repair" : "");
}

const struct verb cave_activate_verb = {
    .name = "activate",
    .usage = "activate ABILITY",
    .help = "Write it after any purchase that it needs. The first time earns 1 fame.",
    .example = "activate ace-pilot",
    .read = read_activate,
    .check = check_activate,
    .several = true,
    .impossible = impossible_activate,
};
