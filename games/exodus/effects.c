/* What technologies and cards do, and how that is put in words. */
#include "exodus.h"

const struct names exodus_effect_names =
    WORDS("effect", [GROWTH] = "growth", [REPAIR] = "repair", [CP_REFINERY] = "cp-refinery",
          [AXINIUM_REFINERY] = "axinium-refinery", [PHASIUM_REFINERY] = "phasium-refinery",
          [INCOME] = "income", [TAX] = "tax", [NO_TAX] = "no-tax", [BANKING] = "banking",
          [MINING] = "mining", [RECALL] = "recall", [THIRD_ACTION] = "third-action",
          [REACTION_COST] = "reaction-cost", [RESEARCH_COST] = "research-cost",
          [SHIP_COST] = "ship-cost", [UPGRADE_COST] = "upgrade-cost", [RED_RATES] = "red-rates",
          [RANGE] = "range", [DEFENSE] = "defense", [MISSILE_BAN] = "missile-ban",
          [FERRY] = "ferry", [CLOAK] = "cloak", [DEEP_CLOAK] = "deep-cloak", [RADAR] = "radar",
          [LANDING] = "landing", [CENTAURIAN_DICE] = "centaurian-dice", [BOUNTY] = "bounty",
          [HEX_VP] = "hex-vp", [COUNCIL_VP] = "council-vp", [GIVE_CP] = "cp",
          [GIVE_AXINIUM] = "axinium", [GIVE_PHASIUM] = "phasium", [GIVE_CUBES] = "cubes",
          [GIVE_VP] = "vp", [MEND] = "mend", [REPLENISH] = "replenish", [DISARM] = "disarm");

/* A "#" stands for the amount, and "+#" for the amount with its sign. */
static const char *const effect_texts[EFFECTS] = {
    [GROWTH] = "+# to the new cubes at home each round",
    [REPAIR] = "each ship mends # damage a round",
    [CP_REFINERY] = "collect # more time from each CP planet",
    [AXINIUM_REFINERY] = "+# Ax from each Ax planet",
    [PHASIUM_REFINERY] = "+# Ph from each Ph planet",
    [INCOME] = "+# CP each time a CP planet pays",
    [TAX] = "+# CP tax on each Ax and Ph",
    [NO_TAX] = "no tax on Ax and Ph",
    [BANKING] = "+# CP from banking",
    [MINING] = "+# points when mining",
    [RECALL] = "a played action card returns to hand at once",
    [THIRD_ACTION] = "a third action each round",
    [REACTION_COST] = "+# to the cubes that a reaction costs",
    [RESEARCH_COST] = "+# CP on the price of research",
    [SHIP_COST] = "+# CP on the price of a ship",
    [UPGRADE_COST] = "+# CP on the price of an upgrade or site",
    [RED_RATES] = "trade at the red rates, and both buy and sell",
    [RANGE] = "+# on missile range checks",
    [DEFENSE] = "# off range checks against planets you hold",
    [MISSILE_BAN] = "no missile may be fired",
    [FERRY] = "ferry cubes between planets you inhabit",
    [CLOAK] = "ships may cloak and avoid battle",
    [DEEP_CLOAK] = "ships may cloak, and radar cannot find them",
    [RADAR] = "uncloak a rival's ships",
    [LANDING] = "land among moons with no roll",
    [CENTAURIAN_DICE] = "+# to each Centaurian's dice",
    [BOUNTY] = "+# VP for each ship destroyed in a battle won",
    [HEX_VP] = "+# VP for each hex with a ship",
    [COUNCIL_VP] = "+# VP for the High Council hex",
    [GIVE_CP] = "+# CP",
    [GIVE_AXINIUM] = "+# Ax",
    [GIVE_PHASIUM] = "+# Ph",
    [GIVE_CUBES] = "+# cubes at home",
    [GIVE_VP] = "+# VP",
    [MEND] = "up to # damage mended on each ship",
    [REPLENISH] = "+# on the counter of each planet held",
    [DISARM] = "# missile site scrapped on each planet held",
};

const struct names exodus_tactic_names =
    WORDS("tactic", [TACTIC_DICE] = "dice", [TACTIC_AIM] = "aim", [TACTIC_AMBUSH] = "ambush",
          [TACTIC_ARMOUR] = "armour", [TACTIC_EVASION] = "evasion", [TACTIC_SALVAGE] = "salvage",
          [TACTIC_MENDING] = "mending");

static const char *const tactic_texts[TACTICS] = {
    [TACTIC_DICE] = "+# to the fleet's dice in each volley",
    [TACTIC_AIM] = "+# on each of the fleet's dice",
    [TACTIC_AMBUSH] = "# free volley before the battle",
    [TACTIC_ARMOUR] = "the fleet shrugs off # of the hits on it",
    [TACTIC_EVASION] = "# off each die rolled against the fleet",
    [TACTIC_SALVAGE] = "# CP for each ship destroyed, if the fleet wins",
    [TACTIC_MENDING] = "each survivor mends # damage after the battle",
};

static struct phrase fill_in(const char *text, int amount)
{
    struct phrase filled;
    phrase_clear(&filled);
    const char *mark = strchr(text, '#');
    if (!mark)
        phrase_add(&filled, "%s", text);
    else if (mark > text && mark[-1] == '+')
        phrase_add(&filled, "%.*s%+d%s", (int)(mark - text - 1), text, amount, mark + 1);
    else
        phrase_add(&filled, "%.*s%d%s", (int)(mark - text), text, amount, mark + 1);
    return filled;
}

struct phrase exodus_effect_text(enum effect effect, int amount)
{
    return fill_in(effect_texts[effect], amount);
}

struct phrase exodus_tactic_text(const struct combat_card *card)
{
    return fill_in(tactic_texts[card->tactic], card->amount);
}

/* E14. A political card as it would act if it passed in this round. */
struct political_card exodus_motion(const struct state *g, int card)
{
    struct political_card motion = g->box->politics.items[card];
    if (is_last_round(g) && motion.last_round.amount != 0) {
        motion.kind = EXECUTIVE;
        motion.effect = motion.last_round.effect;
        motion.amount = motion.last_round.amount;
        motion.whom = motion.last_round.whom;
    }
    return motion;
}

struct phrase exodus_political_text(const struct political_card *card)
{
    static const char *const groups[] = {
        [FOR_ALL] = "every seat",
        [FOR_LEADERS] = "the seats with the most VP",
        [FOR_STRAGGLERS] = "the seats with the fewest VP",
        [FOR_SUPPORTERS] = "each seat that put CP on this card",
    };
    struct phrase text = exodus_effect_text(card->effect, card->amount);
    if (card->kind == EXECUTIVE)
        phrase_add(&text, ", for %s", groups[card->whom]);
    return text;
}

/* How much of a lasting effect a seat has, from its technologies and the cards in force. */
int exodus_ability(const struct state *g, int seat, enum effect effect)
{
    const struct box *box = g->box;
    int amount = 0;
    const bool *known = g->seats[seat].technologies;
    for (int i = 0; i < box->with_effect[effect].count; i++) {
        int which = box->with_effect[effect].items[i];
        const struct technology *technology = &box->technologies.items[which];
        if (known[which] && (technology->needed == NONE || known[technology->needed]))
            amount += technology->amount;
    }
    for (int i = 0; i < g->politics.in_force.count; i++) {
        const struct political_card *card = &box->politics.items[g->politics.in_force.items[i]];
        if (card->effect == (int)effect)
            amount += card->amount;
    }
    return amount;
}

static int replenish(struct state *g, int seat, int points)
{
    int added = 0;
    FOR_EACH_HEX (hex, g) {
        struct planet *planet = &g->hexes[hex].planet;
        int gain =
            exodus_majority(g, hex) == seat ? MIN(points, planet->most - planet->counter) : 0;
        planet->counter += gain;
        added += gain;
    }
    return added;
}

/* The newest site goes first. */
static int disarm(struct state *g, int seat, int sites)
{
    int scrapped = 0;
    FOR_EACH_HEX (hex, g) {
        struct hex *h = &g->hexes[hex];
        for (int i = 0; i < sites && h->sites.count > 0 && exodus_majority(g, hex) == seat; i++) {
            list_remove(&h->sites, h->sites.count - 1);
            scrapped++;
        }
    }
    return scrapped;
}

/* An effect that acts once. */
void exodus_apply(struct state *g, struct table *t, int seat, enum effect effect, int amount)
{
    const char *name = seat_name(g, seat);
    int done = 0;
    switch (effect) {
    case GIVE_CUBES:
        done = exodus_grow(g, seat, amount);
        tell_about(t, seat, "%s gets %d cube%s at home.", name, done, text_plural(done));
        break;
    case GIVE_VP:
        exodus_bank_vp(g, seat, VP_HONOURS, amount);
        tell_about(t, seat, "%s scores %d VP.", name, amount);
        break;
    case MEND:
        done = exodus_mend(g, seat, amount);
        tell_about(t, seat, "%s mends %d damage.", name, done);
        break;
    case REPLENISH:
        done = replenish(g, seat, amount);
        tell_about(t, seat, "The counters of %s's planets rise by %d in all.", name, done);
        break;
    case DISARM:
        done = disarm(g, seat, amount);
        tell_about(t, seat, "%s scraps %d missile site%s.", name, done, text_plural(done));
        break;
    case GIVE_CP:
    case GIVE_AXINIUM:
    case GIVE_PHASIUM:
        done = exodus_gain(g, seat, effect - GIVE_CP, amount);
        tell_about(t, seat, "%s %s %d %s.", name, amount < 0 ? "loses" : "gets", ABS(done),
                   exodus_unit(effect - GIVE_CP));
        break;
    default:
        g_assert_not_reached();
    }
}
