/* The other words that players use for orders, and for what the reports and the picture show. */
#include "actions.h"
#include "conquest.h"
#include "report.h"

enum {
    MOST_CP_JOINED = 50, /* in a word such as "3cp" */
};

static const struct synonym council_sayings[] = {
    {"^ abstain|^ no vote|^ don't vote|vote nothing|vote pass|vote abstain|vote 0|vote for nothing",
     "vote none"},
    {"^ support|^ back|^ put|^ spend|^ voting", "vote"},
    {"vote {1} on {2}|vote {1} for {2}|{1} on {2}|{1} for {2}", "vote {2} {1}"},
    {"^ no bid|^ don't bid|bid nothing|bid none|bid pass", "bid 0"},
    {"^ pass|^ do nothing", "vote none, bid 0"},
    {"^ election|^ bidding|election bid", "bid"},
    {"bid {1} for chancellor|bid {1} election|bid {1} for turn order", "bid {1}"},
    {"^ turn order|^ turn order card|^ take card|^ pick card|^ take seat|^ pick seat|^ seats|"
     "^ take turn order card|^ pick turn order card|^ pick|seat card",
     "seat"},
    {"vice chancellor", "vice-chancellor"},
    {"seat {1} or {2}|seat {1} then {2}", "seat {1} {2}"},
    {"offer {1} or {2}", "offer {1} {2}"},
    {"enact {1} or {2}|enact {1} then {2}", "enact {1} {2}"},
    {"enact nothing|enact neither|^ no bonus|^ no bonus action", "enact none"},
    {"put {1} in play|enact {1} bonus|enact {1} bonus action", "enact {1}"},
    {"^ break tie|^ break ties|^ tie-break|^ settle tie|^ settle ties", "tiebreak"},
    {"^ break election ties|^ break election tie", "tiebreak election"},
    {"^ break vote ties|^ break vote tie", "tiebreak vote"},
    {"^ start on|^ start at|^ starting colony|^ colonise|^ colonize|^ settle", "colony"},
    {"^ cash in|^ cash out|^ redeem|cash card", "cash"},
    {0},
};

static const struct synonym action_sayings[] = {
    {"^ first action|^ 1st action|^ first", "action 1"},
    {"^ second action|^ 2nd action|^ second", "action 2"},
    {"^ third action|^ 3rd action|^ third", "action 3"},
    {"^ play|^ use|^ do|^ actions", "action"},
    {"^ make action|^ change action|^ switch action", "action"},
    {"just|only", ""},
    {"^ reaction|^ respond", "react"},
    {"^ after action 1 ,|^ after action 1", "react 1"},
    {"^ after action 2 ,|^ after action 2", "react 2"},
    {"by researching", "research"},
    {"by building", "build"},
    {"by mining", "mine"},
    {"by upgrading", "upgrade"},
    {"by banking", "bank"},
    {"by trading", "trade"},
    {"^ bonus action", "bonus"},
    {"learn|study|develop|invent|tech", "research"},
    {"buy|purchase|construct|make|build ship", "build"},
    {"fit|install|equip|buy upgrade|add", "upgrade"},
    {"purchase", "buy"},
    {"move {1} from {2} to {3}|swap {1} from {2} to {3}", "refit {1} from {2} to {3}"},
    {"em", "electromagnetic"},
    {"replacing|replace|instead of|in place of|scrapping|discard|discarding", "scrap"},
    {"swapping|swap with|in exchange for", "swap"},
    {"^ no reaction|^ don't react|^ no react", "react none"},
    {"at most|maximum|up to", "max"},
    {"points|point|units|unit|site|missile|missiles|rocket|rockets", ""},
    {0},
};

static const struct synonym deed_sayings[] = {
    {"upgrade {1} on {2}|upgrade {1} to {2}|upgrade {1} for {2}|upgrade {1} at {2}|"
     "put {1} on {2}|build {1} on {2}|build {1} at {2}|build {1} for {2}",
     "upgrade {2} {1}"},
    {"give {1} {2}", "upgrade {1} {2}"},
    {"mine {1} on {2}|mine {1} at {2}|mine {1} from {2}|mine {1} in {2}", "mine {2} {1}"},
    {"trade {1} for cp|sell {1} for cp", "trade sell {1}"},
    {"trade cp for {1}|trade for {1}", "trade buy {1}"},
    {"build {1} at home", "build {1}"},
    {0},
};

static const struct synonym conquest_sayings[] = {
    {"^ send|^ fly|^ go|^ bring|^ take|^ return|^ retreat|^ advance|^ jump|^ moving", "move"},
    {"{1} goes {2}|{1} go {2}|{1} moves {2}|{1} flies {2}|{1} move {2}|{1} returns {2}",
     "move {1} {2}"},
    {"{1} attacks {2}|{1} attack {2}|attack {2} with {1}|move to {2} with {1}", "move {1} to {2}"},
    {"hold rest|hold others|^ rest hold|^ others hold|hold all others|^ all others hold|^ all "
     "other ships hold|^ other ships hold",
     "hold"},
    {"back home|homeward|homewards", "to home"},
    {"back to|towards|toward", "to"},
    {"everything|all ships|all my ships|fleet|whole fleet|every ship|ships", "all"},
    {"move all {1}|all to {1}", "move all to {1}"},
    {"^ stay|^ stay put|^ stand still|^ remain|^ keep|hold position|hold positions|hold still|"
     "^ no move|^ no moves|^ don't move|^ pass|^ do nothing|move none|move nothing|^ all hold|"
     "^ all stay",
     "hold"},
    {"{1} stays|{1} stay|{1} stays put|{1} holds|{1} hold|{1} remains|{1} stays home|"
     "{1} stays at home|{1} stays here|{1} stays there|{1} stays behind|{1} waits",
     "hold {1}"},
    {"leave {1} where it is|leave {1} where they are|{1} stays where it is|"
     "{1} stay where they are|keep {1} where it is",
     "hold {1}"},
    {"move {1} to {2} and land|move {1} to {2} and unload", "move {1} to {2}, land {1}"},
    {"{1} stays at {2}|{1} stay at {2}|{1} holds at {2}", "hold {1} at {2}"},
    {"^ embark|^ fill|^ fill up|^ pick up|^ put", "load"},
    {"load {1} on {2}|load {1} onto {2}|load {1} into {2}|load {1} in {2}|load {1} to {2}|"
     "load {1} with {2}|"
     "{2} takes {1}|{2} picks up {1}|{2} loads {1}",
     "load {2} {1}"},
    {"load {1} from {2} on {3}|load {1} from {2} onto {3}", "load {3} {1} at {2}"},
    {"^ unload|^ drop|^ drop off|^ disembark|^ deploy|^ settle|^ colonise|^ colonize", "land"},
    {"land {1} from {2}|land {1} with {2}|{2} lands {1}|{2} unloads {1}|{2} drops {1}",
     "land {2} {1}"},
    {"land {1} from {2} on {3}|land {1} from {2} at {3}|land {1} on {3} from {2}",
     "land {2} {1} at {3}"},
    {"land there|land here", "land"},
    {"{1} lands|{1} unloads", "land {1}"},
    {"cubes|cube|colonists|population|ship", ""},
    {"full|fully", "all"},
    {"^ transfer|^ shuttle", "ferry"},
    {"^ launch|^ shoot|^ aim", "fire"},
    {"fire at {1} from {2}", "fire {2} {1}"},
    {"fire {1} from {2} at {3}|fire {1} at {3} from {2}|fire {1} from {2} to {3}",
     "fire {2} {1} {3}"},
    {"fire from", "fire"},
    {"^ play|^ use|combat card", "combat"},
    {"combat {1} if there is a battle|combat {1} if there is a fight|combat {1} in a battle|"
     "combat {1} if attacked",
     "combat {1}"},
    {"^ hide", "cloak"},
    {"^ focus|^ focus on", "target"},
    {"target {1} first", "target {1}"},
    {"^ pick|^ choose", "centaurian"},
    {"^ centaurians|centaurian card", "centaurian"},
    {0},
};

/* A deed may follow "action 2", "react" or "bonus". */
static void add_led_deeds(struct synonyms *s)
{
    for (const struct synonym *deed = deed_sayings; deed->typed; deed++) {
        g_autoptr(GString) typed = g_string_new(deed->typed);
        g_string_replace(typed, "|", "|{3} ", 0);
        g_string_prepend(typed, "{3} ");
        synonyms_add(s, typed->str, "{3} %s", deed->meant);
    }
}

/* In "C1 to B2 and land it there", only that ship lands. */
static void add_landings(struct synonyms *s)
{
    static const char *const landings[] = {"land it", "land them", "unload it", "unload them"};
    for (size_t i = 0; i < G_N_ELEMENTS(landings); i++) {
        const char *landing = landings[i];
        synonyms_add_typed(s, landing, "%s there", landing);
        synonyms_add_typed(s, "move {1} to {2}, land {1}",
                           "{1} to {2} and %s|move {1} to {2} and %s", landing, landing);
    }
}

/* Once the cards have acted, a deed with no first word is a reaction, and not the next action. */
static void add_reactions(const view *v, struct synonyms *s)
{
    if (!exodus_is_time_to_react(v->g))
        return;
    synonyms_add(s, "^ pass|^ skip|^ none|^ nothing|^ do nothing|^ keep cubes", "react none");
    synonyms_add(s, "^ sell", "react sell");
    for (int action = 0; action < ACTIONS; action++) {
        const char *name = exodus_action_names.words[action];
        g_autofree char *reaction = g_strconcat("react ", name, NULL);
        synonyms_add_typed(s, reaction, "^ %s", name);
    }
}

/* "Take the bonus" is a whole order only if it is banking. Otherwise it must not pass for chat. */
static void add_bonus(const view *v, struct synonyms *s)
{
    int action = exodus_bonus_action(v->g);
    if (v->g->stage != STAGE_ACTIONS || action == NONE)
        return;
    for (const char *const *verb = KEYWORDS("take", "use"); *verb; verb++) {
        g_autofree char *saying = g_strconcat(*verb, " the bonus", NULL);
        g_autofree char *typed = g_strdup_printf("^ %s bonus|^ %s bonus action", *verb, *verb);
        synonyms_add(s, typed, "bonus");
        synonyms_add(s, typed, "bonus %s", exodus_action_names.words[action]);
        synonyms_add_own(s, saying);
    }
}

static void add_goods(const view *v, struct synonyms *s)
{
    struct phrase meant = {0};
    for (int resource = 0; resource < RESOURCES; resource++) {
        const char *name = exodus_resource_names.words[resource];
        for (int n = 0; n <= (resource == CP ? MOST_CP_JOINED : MOST_OF_AN_ORE); n++) {
            phrase_clear(&meant);
            phrase_add(&meant, "%d %s", n, name);
            synonyms_add_typed(s, meant.text, "%d%s", n, exodus_unit(resource));
            if (resource != CP)
                synonyms_add_typed(s, meant.text, "%s %d", name, n);
            if (resource != CP && n == own(v)->goods.of[resource])
                synonyms_add_typed(s, meant.text, "all %s", name);
        }
        if (resource != CP)
            synonyms_add(s, exodus_unit(resource), "%s", name);
    }
    int cp = exodus_banking(v->g, v->seat);
    synonyms_add_typed(s, "bank", "take %d cp", cp);
    synonyms_add_typed(s, "bank", "bank %d cp", cp);
    synonyms_add_typed(s, "bank", "bank %d", cp);
}

/* A price or a bonus that is repeated from the report adds nothing. */
static void add_prices(const view *v, struct synonyms *s)
{
    const struct box *box = v->g->box;
    for (int i = 0; i < box->technologies.count; i++) {
        const char *name = box->technologies.items[i].name;
        int cp = exodus_research_price(v->g, v->seat, i);
        synonyms_add_typed(s, name, "%s %d cp|%s for %d cp", name, cp, name, cp);
    }
    for (int i = 0; i < own(v)->trophies.count; i++) {
        const struct centaurian_card *card = &box->centaurians.items[own(v)->trophies.items[i]];
        struct phrase bonus = exodus_effect_text(card->effect, card->amount);
        synonyms_add_typed(s, card->name, "%s for %s|%s for %s", card->name, bonus.text, card->name,
                           bonus.text + (*bonus.text == '+'));
    }
}

/* A title is a number only after `seat`: "bid for chancellor" is no bid of 1. */
static void add_council_labels(const struct state *g, struct synonyms *s)
{
    for (int title = 0; title < TITLES; title++) {
        const char *name = exodus_title_names.words[title];
        g_autofree char *first = g_strconcat("seat ", name, NULL);
        g_autofree char *last = g_strconcat("seat {1} ", name, NULL);
        g_autofree char *between = g_strconcat(last, " {2}", NULL);
        synonyms_add(s, first, "seat %d", title + 1);
        synonyms_add(s, last, "seat {1} %d", title + 1);
        synonyms_add(s, between, "seat {1} %d {2}", title + 1);
    }
    for (int i = 0; i < g->box->bonuses.count; i++) {
        const struct bonus *bonus = &g->box->bonuses.items[i];
        if (bonus->action != NONE)
            synonyms_add(s, exodus_action_names.words[bonus->action], "%s", bonus->name);
    }
    FOR_EACH_SEAT (seat, g) {
        synonyms_add_typed(s, seat_name(g, seat), "%s's", seat_name(g, seat));
        synonyms_add_typed(s, hex_name(g, g->box->homes[seat]), "%s's home", seat_name(g, seat));
    }
}

static void add_places(const view *v, struct synonyms *s)
{
    const struct state *g = v->g;
    synonyms_add_typed(s, hex_name(g, g->box->council), "council");
    synonyms_add_typed(s, hex_name(g, g->box->council), "centre");
    synonyms_add_typed(s, hex_name(g, g->box->council), "center");
    synonyms_add_typed(s, hex_name(g, g->box->homes[v->seat]), "home");
    synonyms_add_typed(s, hex_name(g, g->box->homes[v->seat]), "home planet");
    FOR_EACH_HEX (hex, g) {
        const struct place *place = &g->box->hexes.items[hex];
        const struct planet *planet = &g->hexes[hex].planet;
        if (*place->alias) {
            synonyms_add_typed(s, place->name, "%s", exodus_hex_title(g, hex).text);
            synonyms_add_typed(s, place->name, "%s %s", place->name, place->alias);
        }
        synonyms_add_typed(s, place->name, "planet %s", place->name);
        synonyms_add_typed(s, place->name, "hex %s", place->name);
        if (g->hexes[hex].centaurian != NONE)
            synonyms_add_typed(s, place->name, "%s at %s",
                               exodus_centaurian_classes.words[g->hexes[hex].centaurian],
                               place->name);

        int points = MIN(planet->most - planet->counter, exodus_mining_points(g, v->seat));
        g_autofree char *mining = g_strconcat("mine ", place->name, NULL);
        if (g->hexes[hex].cubes[v->seat] == 0)
            continue;
        synonyms_add(s, mining, "%s %d", mining, MAX(points, 1));
        for (int n = 1; g->stage == STAGE_ACTIONS && n <= exodus_mining_points(g, v->seat); n++) {
            g_autofree char *typed =
                g_strdup_printf("%d at %s|%d on %s", n, place->name, n, place->name);
            synonyms_add(s, typed, "%s %d", place->name, n);
        }
    }
}

/* "R1 to picket" is any picket in its reach. If there are two, the line is ambiguous. */
static void add_centaurians(const view *v, struct synonyms *s, int ship)
{
    const struct state *g = v->g;
    const char *name = ship_name(g, ship);
    FOR_EACH_HEX (hex, g) {
        int class = g->hexes[hex].centaurian;
        if (class == NONE || !exodus_can_reach(g, v->seat, ship, hex))
            continue;
        g_autofree char *meant = g_strdup_printf("%s to %s", name, hex_name(g, hex));
        synonyms_add_typed(s, meant, "%s to %s", name, exodus_centaurian_classes.words[class]);
        synonyms_add_typed(s, meant, "%s to %s", name, exodus_centaurian_label(class));
        synonyms_add_typed(s, meant, "%s to centaurian", name);
    }
}

static void add_ship(const view *v, struct synonyms *s, int ship)
{
    const struct state *g = v->g;
    const char *name = ship_name(g, ship);
    const char *hex = hex_name(g, own(v)->ships[ship].hex);
    g_autofree char *hold = g_strconcat("hold ", name, NULL);
    g_autofree char *from = g_strconcat(name, " from ", hex, " to", NULL);
    synonyms_add_own(s, name);
    synonyms_add_typed(s, name, "%s %s", ship_class(g, ship)->name, name);
    synonyms_add_typed(s, name, "%s %d", ship_class(g, ship)->name, ship % SHIPS_OF_A_CLASS + 1);
    synonyms_add_typed(s, hold, "%s at %s", hold, hex);
    synonyms_add_typed(s, from, "%s %s to", name, hex);
    add_centaurians(v, s, ship);
    FOR_EACH_SHIP (other, g) {
        g_autofree char *pair = g_strconcat(name, " ", ship_name(g, other), NULL);
        if (other != ship)
            synonyms_add(s, pair, "%s, %s", name, ship_name(g, other));
    }
}

/* The seat's ships of a class and in a hex, as a list. NONE stands for any. */
static struct phrase list_ships(const view *v, int class, int hex)
{
    struct phrase names = {0};
    FOR_EACH_SHIP (ship, v->g) {
        int at = own(v)->ships[ship].hex;
        if (at != NONE && (class == NONE || class == class_of(ship)) && (hex == NONE || hex == at))
            phrase_item(&names, "%s", ship_name(v->g, ship));
    }
    return names;
}

static void add_class(const view *v, struct synonyms *s, int class)
{
    const struct ship_class *c = &v->g->box->classes.items[class];
    struct phrase ships = list_ships(v, class, NONE);
    g_autofree char *plural = g_strconcat(c->name, "s", NULL);
    synonyms_add(s, c->alias, "%s", c->name);
    synonyms_add_typed(s, plural, "%ss", c->alias);
    synonyms_add_typed(s, c->name, "%s", c->letter);
    for (int round = 1; round <= ACTION_ROUNDS; round++) {
        g_autofree char *build = g_strdup_printf("action %d build %s", round, c->name);
        for (const char *const *link = KEYWORDS("", "a", "to a"); *link; link++)
            synonyms_add_typed(s, build, "^ action %d %s %s", round, *link, c->name);
    }
    if (ships.length == 0)
        return;
    synonyms_add_typed(s, ships.text, "%ss", c->name);
    synonyms_add_typed(s, ships.text, "both %ss", c->name);
    synonyms_add_typed(s, ships.text, "all %ss", c->name);
    if (!strchr(ships.text, ','))
        synonyms_add_typed(s, ships.text, "%s", c->name);
}

static void add_fleet(const view *v, struct synonyms *s)
{
    const struct state *g = v->g;
    struct phrase loaders = {0};
    for (int class = 0; class < g->box->classes.count; ++class)
        add_class(v, s, class);
    FOR_EACH_SHIP (ship, g) {
        if (own(v)->ships[ship].hex != NONE)
            add_ship(v, s, ship);
        if (exodus_most_to_load(g, v->seat, ship) > 0)
            phrase_item(&loaders, "%s", ship_name(g, ship));
    }
    if (loaders.length > 0)
        synonyms_add(s, "load all", "load %s", loaders.text);
    if (exodus_has_ships(g, v->seat))
        synonyms_add(s, "move all to {1}", "move %s to {1}", list_ships(v, NONE, NONE).text);
    FOR_EACH_HEX (hex, g) {
        struct phrase ships = list_ships(v, NONE, hex);
        if (ships.length == 0)
            continue;
        synonyms_add_typed(s, ships.text, "all from %s", hex_name(g, hex));
        synonyms_add_typed(s, ships.text, "all at %s", hex_name(g, hex));
    }
}

void exodus_list_synonyms(const view *v, struct synonyms *s)
{
    const struct state *g = v->g;
    if (v->seat < 0)
        return;
    synonyms_add_table(s, council_sayings);
    synonyms_add_table(s, action_sayings);
    synonyms_add_table(s, deed_sayings);
    add_led_deeds(s);
    synonyms_add_table(s, conquest_sayings);
    add_landings(s);
    add_reactions(v, s);
    add_bonus(v, s);
    add_goods(v, s);
    add_prices(v, s);
    add_council_labels(g, s);
    add_places(v, s);
    add_fleet(v, s);
    for (int i = 0; i < g->box->missiles.count; i++)
        synonyms_add(s, name_of(g, &exodus_technology_names, g->box->missiles.items[i].technology),
                     "%s", g->box->missiles.items[i].name);
    for (int i = 0; i < own(v)->hand.count; i++)
        synonyms_add_own(s, name_of(g, &exodus_combat_names, own(v)->hand.items[i]));
    for (int i = 0; i < own(v)->trophies.count; i++)
        synonyms_add_own(s, name_of(g, &exodus_centaurian_names, own(v)->trophies.items[i]));
}
