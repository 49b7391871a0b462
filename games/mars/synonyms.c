/* The other words that players use for orders and things. reading.c has the buildings' names. */
#include "orders.h"

enum {
    LARGEST_COUNT = 9,    /* in "3C" */
    LONGEST_INITIALS = 3, /* in "CWO" */
};

/* The ways of typing one thing are parted by "|". */
struct synonym_group {
    const char *meant, *typed;
};

static const struct synonym_group things[] = {
    {"water", "h2o|ice"},
    {"oxygen", "o2|air"},
    {"silicon", "silicone"},
    {"habitation", "house|housing|home|dome|habitation module"},
    {"power", "generator|reactor|energy plant"},
    {"silo", "storage|warehouse"},
    {"communication", "comms module|comm module|comms centre|comms center|radio"},
    {"military", "barracks|army"},
    {"research", "laboratory|science"},
    {"1", "lvl 1|lv1|l1"},
    {"2", "lvl 2|lv2|l2|ii"},
    {"3", "lvl 3|lv3|l3|iii"},
    {"4", "lvl 4|lv4|l4|iv"},
    {"", "another|new|more|extra|second|next|each|material|materials|resource|resources"},
    {"", "this round|for now"},
    {0},
};

static const struct synonym_group founding_orders[] = {
    {"", "^ pick|^ choose|^ select|^ i want|^ i'd like|then|>|first"},
    {"take", "^ get|^ grab|^ give me|^ materials|^ resources|^ first materials|^ start with|"
             "^ starting materials"},
    {"take {1}", "{1} as materials|{1} as first materials|{1} to start|{1} to start with"},
    {"draft", "^ mines|^ first mines|^ build"},
    {"draft {1} mine", "take {1} mine|take {1} mines"},
    {0},
};

static const struct synonym_group market_orders[] = {
    {"build", "^ buy|^ purchase|^ construct|^ make|^ erect|^ add|^ get|^ upgrade|^ expand|"
              "^ recruit|^ hire|^ dig"},
    {"build {1}", "build {1} if possible|build {1} if i can|build {1} again"},
    {"build {1} else build {2}", "build {1} or {2}|build {1} or build {2}|build {1} , or {2}|"
                                 "build {1} otherwise {2}|build {1} , otherwise {2}|"
                                 "build {1} or else {2}"},
    {"build {1} trading", "trade to build {1}|trade and build {1}"},
    {"trading", "trade if needed|trading if needed|trade as needed|trading as needed|"
                "trade if necessary|trading if necessary|using trades|using trading|via trade|"
                "via trading|trade for it"},
    {"pass", "^ skip|^ skip turn|^ skip build|^ skip building|^ pass turn|^ pass build|^ nothing|"
             "^ do nothing|^ build nothing|^ build none|^ no build|^ no building|^ don't build|"
             "^ don't build anything|^ end turn|^ save up"},
    {"trade", "^ sell|^ exchange|^ convert|^ change"},
    {"trade {2} for {1}", "buy {1} with {2}|buy {1} for {2}|get {1} for {2}"},
    {"trade {1}", "trade {1} with reserve|trade {1} with bank|trade {1} from reserve|"
                  "swap {1} with reserve|swap {1} with bank|trade with reserve {1}"},
    {"reserve", "the reserve|the bank"},
    {"for", "to get|to gain|in exchange for|in return for"},
    {"swap", "^ offer|^ give"},
    {0},
};

static const struct synonym_group conflict_orders[] = {
    {"attack", "^ raid|^ fight|^ invade|^ assault|^ challenge"},
    {"attack none", "^ no attack|^ no conflict|^ don't attack|^ do not attack|^ skip attack|"
                    "^ attack nobody|^ attack no one|^ don't attack anyone"},
    {"attack {1} with {2}", "attack {1} using {2}|attack {1} via {2}|attack {1} by {2}"},
    {"rival", "^ rival is"},
    {"stake", "bet|bid|wager|commit|betting"},
    {"stake 0", "^ no stake|^ don't stake"},
    {"defend", "^ defence|^ defense|^ defend myself|^ if attacked|^ if attacked ,"},
    {"defend 0", "^ no defence|^ no defense|^ don't defend"},
    {0},
};

static const struct synonym_group card_orders[] = {
    {"play", "^ use|^ activate"},
    {"play all", "^ play everything|^ play cards|^ play every card|^ play all r&d cards"},
    {"play none", "^ play nothing|^ play no cards|^ no cards|^ don't play|^ keep cards"},
    {"research", "^ draw|^ draw from|^ research from|^ r&d deck|^ draw r&d|^ draw from r&d"},
    {"research {1} pay {2}", "r&d {1} pay {2}|r&d {1} paying {2}|research {1} with {2}"},
    {"pick", "^ choose|^ select"},
    {"prefer", "^ prioritise|^ prioritize|^ favour|^ favor"},
    {"accept", "^ accept event|^ accept it|^ take event"},
    {"decline", "^ reject|^ reject it|^ decline it|^ refuse it|^ decline event|^ refuse event|"
                "^ reject event|^ decline swap|^ decline offer|^ refuse swap|^ refuse offer|"
                "^ reject swap|^ reject offer|^ no swap|^ no deal"},
    {"refuse", "^ reject|^ decline|^ avoid"},
    {"destroy", "^ demolish"},
    {"lose", "^ give up|^ sacrifice"},
    {0},
};

static const struct synonym_group closing_orders[] = {
    {"staff", "^ assign|^ allocate"},
    {"staff {1} {2}", "staff {1} colonist {2}|staff {1} worker {2}|put {1} colonist {2}|"
                      "move {1} colonist {2}|send {1} colonist {2}|place {1} colonist {2}|"
                      "{1} colonist to {2}|{1} colonist in {2}"},
    {"staff {1} {2}", "assign {1} colonists to {2}|assign {1} to {2}|staff {1} with {2} colonists"},
    {"staff {1}", "staff {1} colonist|staff {1} worker"},
    {"discard", "^ drop|^ dump|^ throw away|^ toss"},
    {"store", "^ stash|^ protect|^ save"},
    {"store {1}", "store {1} in silo|put {1} in silo|keep {1} in silo|put {1} in store"},
    {"store none", "^ store nothing|^ don't store"},
    {0},
};

static void add_each(struct synonyms *s, const char *typed, const char *meant)
{
    g_auto(GStrv) ways = g_strsplit(typed, "|", -1);
    for (char **way = ways; *way; way++)
        synonyms_add(s, *way, "%s", meant);
}

static void add_groups(struct synonyms *s, const struct synonym_group *group)
{
    for (; group->meant; group++)
        add_each(s, group->typed, group->meant);
}

/* Adds a group in which each "@" stands for a name. */
static void add_named(struct synonyms *s, const char *name, const char *meant, const char *typed)
{
    g_autoptr(GString) ways = g_string_new(typed);
    g_autoptr(GString) order = g_string_new(meant);
    g_string_replace(ways, "@", name, 0);
    g_string_replace(order, "@", name, 0);
    add_each(s, ways->str, order->str);
}

/* Initials count only after a first word, or "wow" would be three materials. */
static void add_initials(struct synonyms *s, const char *letters, const char *names)
{
    static const char *const verbs[] = {"take", "draft", "trade", "swap", "discard", "store"};
    for (size_t i = 0; strlen(letters) > 1 && i < G_N_ELEMENTS(verbs); i++) {
        g_autofree char *typed = g_strdup_printf("^ %s %s", verbs[i], letters);
        synonyms_add(s, typed, "%s %s", verbs[i], names);
    }
    for (int material = 0; strlen(letters) < LONGEST_INITIALS && material < MATERIALS; material++) {
        g_autofree char *longer = g_strdup_printf("%s%c", letters, *material_name(material));
        g_autofree char *more = g_strdup_printf("%s %s", names, material_name(material));
        add_initials(s, longer, more);
    }
}

/* "3C", "for C", "trade carbon carbon carbon" and "all carbon". */
static void add_amounts(const view *v, struct synonyms *s, int material)
{
    /* An initial with none of these words beside it may be a signature. */
    static const char *const settings[] = {"for @",      "@ for", "to @", "@ mine",
                                           "@ contract", "1 @",   "2 @",  "3 @"};
    const char *name = material_name(material);
    struct state g = mars_outlook(v);
    int held = mars_count(&g.seats[v->seat].hand).of[material];
    struct phrase repeated = {0};
    phrase_add(&repeated, "^ trade");
    for (int count = 1; count <= LARGEST_COUNT; count++) {
        g_autofree char *typed = g_strdup_printf("%d%c", count, *name);
        synonyms_add(s, typed, "%d %s", count, name);
        phrase_add(&repeated, " %s", name);
        synonyms_add(s, repeated.text, "trade %d %s", count, name);
    }
    g_autofree char *initial = g_strndup(name, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(GString) meant = g_string_new(settings[i]);
        g_string_replace(meant, "@", name, 0);
        add_named(s, initial, meant->str, settings[i]);
    }
    g_autofree char *all = g_strdup_printf("all %s", name);
    if (held > 0)
        synonyms_add(s, all, "%d %s", held, name);
}

/* The second gap is what the report says that the seat lacks. */
static void add_cost(struct synonyms *s, const char *cost)
{
    add_named(s, cost, "build {1}", "{1} @|build {1} @");
    add_named(s, cost, "build {1} trading", "build {1} @ trading|build {1} @ , lacks {2} trading");
}

/* A report shows a building's cost after its name, and players copy both. */
static void add_costs(const struct box *box, struct synonyms *s)
{
    FOR_EACH_BUILDING (building) {
        for (int i = 0; i < box->buildings[building].levels.count; i++) {
            struct phrase cost = mars_initials(&box->buildings[building].levels.items[i].cost);
            if (cost.length > LONGEST_INITIALS)
                add_cost(s, cost.text);
        }
    }
}

static void add_rival(struct synonyms *s, const char *name)
{
    add_named(s, name, "swap {1} with @",
              "trade {1} with @|swap @ {1}|trade @ {1}|swap {1} to @|swap {1} from @");
    add_named(s, name, "swap {1} for {2} with @",
              "swap {1} for @'s {2}|trade {1} for @'s {2}|swap {1} to @ for {2}|"
              "swap {1} with @ for {2}|trade {1} with @ for {2}|trade {1} to @ for {2}");
    add_named(s, name, "attack @ military", "^ military attack @|^ military conflict @");
    add_named(s, name, "attack @ communication",
              "^ communication attack @|^ comms attack @|^ communication conflict @|^ jam @");
    add_named(s, name, "attack @ research",
              "^ research attack @|^ r&d attack @|^ research conflict @");
}

static void add_stakes(const struct box *box, struct synonyms *s)
{
    for (int stake = 0; stake <= box->basics.most_stake; stake++) {
        g_autofree char *number = g_strdup_printf("%d", stake);
        add_named(s, number, "attack {1} stake @", "attack {1} @|attack {1} +@");
        add_named(s, number, "attack {1} stake @ {2}", "attack {1} with @ {2}");
        if (stake == box->basics.most_stake) {
            add_named(s, number, "stake @", "stake all|stake max|stake maximum|stake everything");
            add_named(s, number, "defend @", "^ defend all|^ defend max|^ defend everything");
        }
    }
}

static void add_cards(const struct state *g, struct synonyms *s)
{
    for (int i = 0; i < g->box->cards.count; i++) {
        const struct card *card = card_at(g, i);
        g_autofree char *spaced = g_strdelimit(g_strdup(card->name), "-", ' ');
        add_named(s, card->name, "pick @", "^ keep @");
        add_named(s, spaced, "pick @", "^ keep @");
        if (card->effect == CARD_ESPIONAGE)
            synonyms_add(s, "^ spy", "play %s", card->name);
    }
}

static void add_conflict_events(const struct state *g, struct synonyms *s)
{
    struct phrase all = {0};
    struct phrase major = {0};
    for (int i = 0; i < g->box->events.count; i++) {
        if (is_conflict(event_at(g, i)))
            phrase_item(&all, "%s", event_at(g, i)->name);
        if (event_at(g, i)->effect == EVENT_MAJOR_CONFLICT)
            phrase_item(&major, "%s", event_at(g, i)->name);
    }
    add_named(s, all.text, "refuse @", "^ refuse conflicts|^ refuse all conflicts");
    add_named(s, major.text, "refuse @", "^ refuse major conflicts|^ refuse all major conflicts");
}

/* Words whose meaning comes from the question that has stopped the round. */
static void add_answers(const view *v, struct synonyms *s)
{
    const struct pile *options = &own(v)->options;
    for (int i = 0; i < options->count; i++) {
        const char *name = thing_name(v->g, options->items[i]);
        g_autofree char *spaced = g_strdelimit(g_strdup(name), "-", ' ');
        add_named(s, name, "pick @", "^ @|^ take @|^ keep @");
        add_named(s, spaced, "pick @", "^ @|^ take @|^ keep @");
    }

    const struct proposal *offer = &v->g->proposal;
    if (offer->from != NONE && offer->from != v->seat)
        add_each(s, "^ accept swap|^ accept offer|^ accept trade|^ match|^ match it",
                 mars_swap_text(v->g, &offer->gets, &offer->gives, offer->from).text);
}

/* The other buildings' names, such as "power", are common in chat. */
static void add_own(const view *v, struct synonyms *s)
{
    struct pile cards = mars_all_cards(v->g, v->seat);
    for (int i = 0; i < cards.count; i++)
        synonyms_add_own(s, thing_name(v->g, cards.items[i]));
    for (int i = 0; i < own(v)->options.count; i++)
        if (own(v)->options.items[i] >= FIRST_EVENT)
            synonyms_add_own(s, thing_name(v->g, own(v)->options.items[i]));
    for (int building = FIRST_MINE; building < BUILDINGS; building++)
        if (own(v)->built[building] > 0)
            synonyms_add_own(s, thing_name(v->g, building));
}

void mars_list_synonyms(const view *v, struct synonyms *s)
{
    add_groups(s, things);
    add_initials(s, "", "");
    if (v->seat < 0)
        return;
    FOR_EACH_MATERIAL (material)
        add_amounts(v, s, material);
    add_own(v, s);
    if (v->g->founding) {
        add_groups(s, founding_orders);
        return;
    }
    add_groups(s, market_orders);
    add_groups(s, conflict_orders);
    add_groups(s, card_orders);
    add_groups(s, closing_orders);
    add_costs(v->g->box, s);
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        add_rival(s, seat_name(v->g, rival));
    add_stakes(v->g->box, s);
    add_cards(v->g, s);
    add_conflict_events(v->g, s);
    add_answers(v, s);
}
