/* The other words that pilots use for their orders, and for what a report or the picture shows. */
#include "cave.h"

enum {
    SHORTEST_NICKNAME = 3, /* letters */
};

static const struct synonym everyday[] = {
    {"^ play|^ place|^ put|^ put down|^ lay down|^ drop|^ add|^ build|^ use|^ lay card|"
     "^ lay cave card",
     "lay"},
    {"lay left {1}", "lay {1} left"},
    {"lay right {1}", "lay {1} right"},
    {"left next", "next left"},
    {"right next", "next right"},
    {"next position|new position", "next"},

    {"^ play|^ activate|^ use card|^ use exploration|^ use exploration card", "use"},

    {"^ purchase|^ get|^ install|^ fit|^ equip|^ take|^ add|^ buy upgrade", "buy"},
    {"buy {1} or {2}", "buy {1} else buy {2}"},
    {"replace {2} with {1}|replace {2} by {1}|swap {2} for {1}|swap {2} with {1}|"
     "trade {2} for {1}|upgrade {2} to {1}",
     "buy {1} replacing {2}"},
    {"instead of|in place of|to replace|scrapping", "replacing"},
    {"rocket|torpedo|torpedoes", "missile"},
    {"^ buy boost", "buy booster"},
    {"boosts", "boosters"},
    {"^ fix|^ mend|repair everything|repair ship|repair flier|repair damage|repair upgrades|"
     "repair all upgrades",
     "repair"},

    {"^ use|^ play|^ enable|^ switch on|^ turn on|^ trigger|^ activate ability", "activate"},

    {"^ shoot|^ attack|^ launch|^ target|^ missile|^ use missile|^ fire 1 missile|^ fire on",
     "fire"},

    /* "Go on" and "go ahead" are chat, so `go` counts only with a way to go. */
    {"^ move|^ cross|^ fly on|^ advance|^ proceed|^ go to|^ go through|^ head|^ fly through|"
     "^ fly past|^ keep going|^ keep flying",
     "fly"},
    {"^ go left|^ take left|^ turn left|^ keep left", "fly left"},
    {"^ go right|^ take right|^ turn right|^ keep right", "fly right"},
    {"^ go forward|^ go straight|^ go easier|^ take easier|^ forward|^ leave cave|^ exit cave|"
     "^ exit",
     "fly easier"},
    {"fly {1} or {2}", "fly {1} else fly {2}"},
    {"easiest|safer|safest|straight|straight on|straight ahead|forwards|onward|onwards|"
     "easier side|easier way",
     "easier"},
    {"left side", "left"},
    {"right side", "right"},
    {"^ fly out|^ fly out exit|^ fly out the exit|^ fly out of the cave", "fly easier"},

    /* A letter alone is somebody's initial. */
    {"{1} l", "{1} left"},
    {"{1} r", "{1} right"},
    {"{1} l {2}", "{1} left {2}"},
    {"{1} r {2}", "{1} right {2}"},

    /* A boost is a step after the first. "boost left" alone does not say what the first is. */
    {"fly {1} and boost|fly {1} , boost|fly {1} then boost", "fly {1} then"},
    {"fly {1} and boost {2}|fly {1} , boost {2}|fly {1} then boost {2}", "fly {1} then {2}"},
    {"{1} then {2} with a booster|{1} then {2} using a booster", "{1} then {2}"},
    {"left boost right", "left right"},
    {"right boost left", "right left"},
    {"left boost left", "left left"},
    {"right boost right", "right right"},

    {"^ stay|^ stay put|^ stay still|^ stay where i am|^ hold|^ hold position|^ remain|"
     "^ don't move|^ do not move|^ don't fly|^ no move|^ hover here|^ hover in place",
     "hover"},

    {"^ tunnel|^ excavate|^ dig in|^ dig out", "dig"},
    {"^ call|^ rent|^ employ|^ pay|^ buy|^ get|^ use", "hire"},

    {"^ disable|^ lose", "sacrifice"},
    {"sacrifice {1} first|sacrifice {1} if i'm hit|sacrifice {1} if hit", "sacrifice {1}"},
    {"sacrifice {1} then {2}|sacrifice {1} before {2}", "sacrifice {1} , {2}"},

    {"or|or else|otherwise", "else"},
    {0},
};

/* "force-field" is also typed "forcefield" and "field". */
static void add_spellings(struct synonyms *s, const char *name, const char *meant)
{
    g_auto(GStrv) words = g_strsplit(name, "-", -1);
    guint count = g_strv_length(words);
    g_autofree char *joined = g_strjoinv("", words);
    if (!g_str_equal(name, meant))
        synonyms_add(s, name, "%s", meant);
    if (count < 2)
        return;
    synonyms_add(s, joined, "%s", meant);
    if (strlen(words[count - 1]) >= SHORTEST_NICKNAME)
        synonyms_add(s, words[count - 1], "%s", meant);
}

static void add_own(struct synonyms *s, const char *name)
{
    synonyms_add_own(s, name);
    add_spellings(s, name, name);
}

static void add_hand(const view *v, struct synonyms *s)
{
    for (int i = 0; i < own(v)->hand.count; i++) {
        int held = own(v)->hand.items[i];
        add_own(s, name_of(v->g, &cave_deck_card_names, held));
        if (!is_cave_card(v->g->box, held))
            continue;
        const struct cave_card *card = &v->g->box->cards.items[held];
        g_autofree char *order = g_strconcat("lay ", card->name, NULL);
        if (card->station)
            synonyms_add_typed(s, order, "lay station");
        else
            synonyms_add_typed(s, order, "lay %s %d", cave_symbol_names.words[card->test],
                               card->strength);
    }
    for (int i = 0; i < own(v)->explorations.count; i++)
        add_own(s, name_of(v->g, &cave_exploration_names, own(v)->explorations.items[i]));
}

static void add_spares(const view *v, struct synonyms *s)
{
    for (int i = 0; i < own(v)->spares.count; i++)
        add_own(s, name_of(v->g, &cave_card_names, own(v)->spares.items[i]));
}

static void add_equipment(const view *v, struct synonyms *s)
{
    for (int i = 0; i < own(v)->upgrades.count; i++)
        add_own(s, upgrade_name(v->g, own(v)->upgrades.items[i].upgrade));
    for (const char *const *word = KEYWORDS("boost", "booster", "boosters", "missile", "missiles");
         *word; word++)
        synonyms_add_own(s, *word);

    struct phrase ready = {0};
    for (int ability = 0; ability < v->g->box->abilities.count; ability++) {
        if (cave_has_ability(v->g, v->seat, ability))
            add_own(s, v->g->box->abilities.items[ability].name);
        if (cave_may_activate(v->g, v->seat, ability))
            phrase_item(&ready, "%s", v->g->box->abilities.items[ability].name);
    }
    if (ready.length > 0)
        synonyms_add(s, "activate all", "activate %s", ready.text);
}

/* A price that is copied from the market's table adds nothing. */
static void add_market(const view *v, struct synonyms *s)
{
    for (int upgrade = 0; upgrade < v->g->box->upgrades.count; upgrade++) {
        const char *name = upgrade_name(v->g, upgrade);
        int price = cave_upgrade_price(v->g, v->seat, upgrade);
        add_spellings(s, name, name);
        synonyms_add_typed(s, name, "%s for %d", name, price);
        synonyms_add_typed(s, name, "%s for %d credits", name, price);
    }
}

/* Orders name a laid card by its place. Reports and the picture show its name and its test. */
static void add_place(const view *v, struct place place, struct synonyms *s)
{
    const struct cave_card *card = cave_card_at(v->g, place);
    const char *side = side_name(place.side);
    g_autofree char *meant = g_strdup_printf("%d %s", place.position, side);
    synonyms_add_typed(s, meant, "%d%c", place.position, *side);
    synonyms_add_typed(s, meant, "%c%d", *side, place.position);
    if (card) {
        add_spellings(s, card->name, meant);
        synonyms_add_typed(s, meant, "%s %s", meant, card->name);
        synonyms_add_typed(s, meant, "%s %s", card->name, meant);
        synonyms_add_typed(s, meant, "%s at %s", card->name, meant);
        synonyms_add_typed(s, meant, "%s to %s|%s to the %s", side, card->name, side, card->name);
    }
    if (card && cave_has_test(v->g, place))
        synonyms_add_typed(s, meant, "%s %d", cave_symbol_names.words[card->test],
                           cave_strength_at(v->g, place));
    if (place.position == own(v)->position + 1 && cave_is_station(v->g, place) &&
        (card || place.side == LEFT))
        synonyms_add(s, "fly station", "fly %s", meant);
}

static void add_positions(const view *v, struct synonyms *s)
{
    for (int position = own(v)->position; position <= exit_position(v->g); position++) {
        g_autofree char *number = g_strdup_printf("%d", position);
        g_autofree char *flight = g_strconcat("fly ", number, NULL);
        synonyms_add_typed(s, flight, "^ go %d", position);
        synonyms_add_typed(s, number, "%d both", position);

        /* A gap is named by the position that follows it. */
        synonyms_add_typed(s, number, "%d-%d", position - 1, position);
        synonyms_add_typed(s, number, "after %d", position - 1);
        for (int side = 0; side < SIDES; side++)
            add_place(v, (struct place){position, side}, s);
    }
}

/* Each missile takes a line. */
static void add_salvos(const view *v, struct synonyms *s)
{
    struct phrase salvo = {0};
    phrase_add(&salvo, "fire {1}");
    for (int count = 2; count <= v->g->box->basics.carried; count++) {
        phrase_item(&salvo, "fire {1}");
        synonyms_add_typed(s, salvo.text, "fire {1} x%d", count);
        synonyms_add_typed(s, salvo.text, "fire %d missiles {1}", count);
    }
}

static void add_beasts(const view *v, struct synonyms *s)
{
    for (int beast = 0; beast < BEASTS; beast++) {
        const char *name = cave_beast_names.words[beast];
        const char *noun = strrchr(name, '-') + 1;
        if (!cave_beast_in_play(v->g, beast))
            continue;
        g_autofree char *order = g_strconcat("fire ", name, NULL);
        synonyms_add_typed(s, order, "fire %c", *noun); /* its letter in the picture */
        synonyms_add_typed(s, name, "%s's", name);
        synonyms_add_typed(s, name, "%s's", noun);
    }
    synonyms_add(s, "monster", "beast");
    synonyms_add(s, "beast's", "beast");
    synonyms_add(s, "fire {1} of {2}", "fire {2} {1}");
}

void cave_list_synonyms(const view *v, struct synonyms *s)
{
    synonyms_add_table(s, everyday);
    if (v->seat < 0)
        return;
    add_hand(v, s);
    add_spares(v, s);
    add_equipment(v, s);
    add_market(v, s);
    add_positions(v, s);
    add_salvos(v, s);
    add_beasts(v, s);
}
