/* The other words that players use for orders and things. reading.c has the buildings' names. */
#include "orders.h"

enum {
    LARGEST_COUNT = 9,    /* in "3C" */
    LONGEST_INITIALS = 3, /* in "CWO" */
};

static const struct synonym things[] = {
    {"h2o|ice", "water"},
    {"o2|air", "oxygen"},
    {"silicone", "silicon"},
    {"hab|habs|house|housing|home|dome|habitation module", "habitation"},
    {"generator|reactor|energy plant", "power"},
    {"storage|warehouse", "silo"},
    {"comms module|comm module|comms centre|comms center|radio", "communication"},
    {"mil|barracks|army", "military"},
    {"res|laboratory|science", "research"},
    {"lvl 1|lv1|l1", "1"},
    {"lvl 2|lv2|l2|ii", "2"},
    {"lvl 3|lv3|l3|iii", "3"},
    {"lvl 4|lv4|l4|iv", "4"},
    {"another|new|more|extra|second|next|each|material|materials|resource|resources", ""},
    {"this round|for now|right away|straight away|at once|immediately", ""},
    {0},
};

static const struct synonym founding_orders[] = {
    {"^ pick|^ choose|^ select|^ i want|^ i'd like|then|>|first", ""},
    {"^ get|^ grab|^ give me|^ materials|^ resources|^ first materials|^ start with|"
     "^ starting materials",
     "take"},
    {"{1} as materials|{1} as first materials|{1} to start|{1} to start with", "take {1}"},
    {"^ mines|^ first mines|^ build", "draft"},
    {"take {1} mine|take {1} mines", "draft {1} mine"},
    {0},
};

static const struct synonym market_orders[] = {
    {"^ buy|^ purchase|^ construct|^ make|^ erect|^ add|^ get|^ upgrade|^ expand|^ recruit|"
     "^ hire|^ dig",
     "build"},
    {"build {1} if possible|build {1} if i can|build {1} again", "build {1}"},
    {"build {1} or {2}|build {1} or build {2}|build {1} , or {2}|build {1} otherwise {2}|"
     "build {1} , otherwise {2}|build {1} or else {2}",
     "build {1} else build {2}"},
    {"trade to build {1}|trade and build {1}", "build {1} trading"},
    {"trade if needed|trading if needed|trade as needed|trading as needed|trade if necessary|"
     "trading if necessary|using trades|using trading|via trade|via trading|trade for it",
     "trading"},
    {"^ skip|^ skip turn|^ skip build|^ skip building|^ pass turn|^ pass build|^ nothing|"
     "^ do nothing|^ build nothing|^ build none|^ no build|^ no building|^ don't build|"
     "^ don't build anything|^ end turn|^ save up|^ saving up|^ saving",
     "pass"},
    {"saving up , {1}|saving , {1}|save up , {1}|saving up so {1}|{1} , saving up|"
     "{1} , i'm saving up",
     "{1}"},
    {"^ not building|^ not building anything", "pass"},
    {"{1} , saving for {2}|{1} , saving up for {2}", "{1}"},
    {"^ sell|^ exchange|^ convert|^ change", "trade"},
    {"buy {1} with {2}|buy {1} for {2}|get {1} for {2}", "trade {2} for {1}"},
    {"trade {1} with reserve|trade {1} with bank|trade {1} from reserve|swap {1} with reserve|"
     "swap {1} with bank|trade with reserve {1}",
     "trade {1}"},
    {"the reserve|the bank", "reserve"},
    {"to get|to gain|in exchange for|in return for", "for"},
    {"^ offer|^ give", "swap"},
    {0},
};

static const struct synonym conflict_orders[] = {
    {"^ raid|^ fight|^ invade|^ assault|^ challenge", "attack"},
    {"^ no attack|^ no conflict|^ don't attack|^ do not attack|^ skip attack|^ attack nobody|"
     "^ attack no one|^ don't attack anyone",
     "attack none"},
    {"attack {1} using {2}|attack {1} via {2}|attack {1} by {2}", "attack {1} with {2}"},
    {"^ rival is", "rival"},
    {"attack {1} in event|attack {1} for event|attack {1} with event|in event , attack {1}|"
     "pick {1} as rival|pick {1} for event",
     "rival {1}"},
    {"for event , fight {1}|in event , fight {1}|for event , attack {1}|"
     "event should target {1}|event should attack {1}",
     "rival {1}"},
    {"conflict event|event conflict|the event|my event|the conflict", "event"},
    {"if i win {1}|if i win , {1}|if i win then {1}", "{1} if i win"},
    {"destroy {1} if i win|destroy {1} , if i win", "destroy {1}"},
    {"^ destroy her|^ destroy his|^ destroy their|^ destroy its", "destroy"},
    {"if i lose {1}|if i lose , {1}|if i lose then {1}", "{1} if i lose"},
    {"lose {1} if i lose|lose {1} , if i lose", "lose {1}"},
    {"if {1} contested {2}|if {1} contested , {2}|if {1} contested then {2}", "contest {2}"},
    {"contested supremacy", "supremacy contested"},
    {"^ contest choose|^ contest pick|^ contest take|^ contest contest", "contest"},
    {"bet|bid|wager|commit|betting", "stake"},
    {"^ no stake|^ don't stake", "stake 0"},
    {"^ defence|^ defense|^ defend myself|^ if attacked|^ if attacked ,", "defend"},
    {"^ no defence|^ no defense|^ don't defend", "defend 0"},
    {0},
};

static const struct synonym card_orders[] = {
    {"^ use|^ activate", "play"},
    {"^ play everything|^ play cards|^ play every card|^ play all r&d cards", "play all"},
    {"whatever i|whatever card i|whichever i|anything i|everything i|the card i|the one i",
     "what i"},
    {"^ play what i draw|^ play what i get|^ play what i keep|^ play what i have|^ play what i can",
     "play all"},
    {"^ play nothing|^ play no cards|^ no cards|^ don't play|^ keep cards", "play none"},
    {"^ use deck|^ deck", "research"},
    {"^ draw|^ draw from|^ research from|^ r&d deck|^ draw r&d|^ draw from r&d", "research"},
    {"r&d {1} pay {2}|r&d {1} paying {2}|research {1} with {2}", "research {1} pay {2}"},
    {"^ choose|^ select|^ go with|^ go for", "pick"},
    {"^ prioritise|^ prioritize|^ favour|^ favor", "prefer"},
    {"mine bonus|mining bonus|mine supremacy|mine supremacy bonus", "bonus"},
    {"take {1} for bonus|take {1} as bonus|take {1} from bonus|pick {1} for bonus|"
     "pick {1} as bonus|{1} for bonus|{1} as bonus",
     "prefer {1}"},
    {"bonus {1}|bonus , {1}|for bonus , {1}", "prefer {1}"},
    {"^ accept event|^ accept it|^ take event", "accept"},
    {"^ reject|^ reject it|^ decline it|^ refuse it|^ decline event|^ refuse event|"
     "^ reject event|^ decline swap|^ decline offer|^ refuse swap|^ refuse offer|^ reject swap|"
     "^ reject offer|^ no swap|^ no deal",
     "decline"},
    {"^ reject|^ decline|^ avoid", "refuse"},
    {"^ demolish", "destroy"},
    {"^ give up|^ sacrifice", "lose"},
    {0},
};

static const struct synonym closing_orders[] = {
    {"^ assign|^ allocate", "staff"},
    {"colonists|workers|worker", "colonist"},
    {"all spare|all my spare|all the spare|my spare|the spare|spare|all other|all remaining|"
     "remaining|the remaining|the rest of the|the rest of my|the rest|the others|everyone else",
     "rest"},
    {"all my|all the|all of my|everyone|everybody", "all"},
    {"move {1} colonist {2}|send {1} colonist {2}|{1} colonist {2}", "staff {1} {2}"},
    {"put {1}|place {1}", "staff {1}"},
    {"go to|go in|go into", "to"},
    {"^ rest in|^ rest on|^ rest to", "staff rest"},
    {"assign {1} colonists to {2}|assign {1} to {2}|staff {1} with {2} colonists", "staff {1} {2}"},
    {"staff {1} colonist|staff {1} worker", "staff {1}"},
    {"^ drop|^ dump|^ throw away|^ toss", "discard"},
    {"^ stash|^ protect|^ save", "store"},
    {"store {1} in silo|put {1} in silo|keep {1} in silo|put {1} in store", "store {1}"},
    {"^ store nothing|^ don't store", "store none"},
    {0},
};

/* Adds synonyms in which each "@" stands for a name. */
static void add_named(struct synonyms *s, const char *name, const char *meant, const char *typed)
{
    g_autoptr(GString) ways = g_string_new(typed);
    g_autoptr(GString) order = g_string_new(meant);
    g_string_replace(ways, "@", name, 0);
    g_string_replace(order, "@", name, 0);
    synonyms_add(s, ways->str, "%s", order->str);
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
            const struct goods *cost = &box->buildings[building].levels.items[i].cost;
            if (goods_total(cost) > LONGEST_INITIALS)
                add_cost(s, mars_initials(cost).text);
        }
    }
}

/* The same for this seat's own prices: with its surcharge, or with just what it lacks. */
static void add_bills(const view *v, struct synonyms *s)
{
    struct state g = mars_outlook(v);
    FOR_EACH_BUILDING (building) {
        if (mars_build_fault(&g, v->seat, building))
            continue;
        struct bill bill = mars_bill(&g, v->seat, building);
        struct goods cost = mars_cost(&g, v->seat, building);
        struct phrase lacking = mars_lacking_text(&bill);
        if (bill.surcharge > 0)
            add_cost(s, mars_price_text(&cost, bill.surcharge).text);
        if (lacking.length > 0)
            synonyms_add_typed(s, "build {1}", "build {1} %s , lacks %s", mars_initials(&cost).text,
                               lacking.text);
    }
}

static void add_rival(struct synonyms *s, const char *name)
{
    add_named(s, name, "swap {1} with @",
              "trade {1} with @|swap @ {1}|trade @ {1}|swap {1} to @|swap {1} from @");
    add_named(s, name, "swap {1} for {2} with @",
              "swap {1} for @'s {2}|trade {1} for @'s {2}|swap {1} to @ for {2}|"
              "swap {1} with @ for {2}|trade {1} with @ for {2}|trade {1} to @ for {2}");
    add_named(s, name, "if i win", "^ if i beat @");
    add_named(s, name, "destroy", "^ destroy @'s");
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

/* "4 on mines, 2 in research" */
static void add_headcounts(struct synonyms *s)
{
    for (int count = 1; count <= MOST_COLONISTS; count++) {
        g_autofree char *number = g_strdup_printf("%d", count);
        add_named(s, number, "staff @", "^ @ in|^ @ on");
    }
}

static void add_cards(const struct state *g, struct synonyms *s)
{
    for (int i = 0; i < g->box->cards.count; i++) {
        const struct card *card = card_at(g, i);
        add_named(s, card->name, "pick @", "^ keep @");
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

/* The mail calls a colonist spare if nothing stops for its loss. */
static void add_lost_colonists(const view *v, struct synonyms *s)
{
    const struct pile *posts = &own(v)->options;
    for (int i = 0; own(v)->choosing == CHOOSE_LOST_COLONIST && i < posts->count; i++) {
        if (mars_stopped_by_loss(v->g, v->seat, posts->items[i]).length > 0)
            continue;
        g_autofree char *pick = g_strconcat("pick ", thing_name(v->g, posts->items[i]), NULL);
        synonyms_add(s, "{1} spare", "{1} spare one");
        for (const char *const *who = KEYWORDS("spare one", "spare colonist"); *who; who++)
            synonyms_add_typed(s, pick, "^ %s|^ lose %s|^ pick %s", *who, *who, *who);
    }
}

/* Words whose meaning comes from the question that has stopped the round. */
static void add_answers(const view *v, struct synonyms *s)
{
    const struct pile *options = &own(v)->options;
    for (int i = 0; i < options->count; i++)
        add_named(s, thing_name(v->g, options->items[i]), "pick @", "^ @|^ take @|^ keep @");

    for (enum purpose purpose = CHOOSE_EVENT; purpose <= CHOOSE_SUPPLY; purpose++) {
        struct pile dealt = mars_dealt_options(v->g, v->seat, purpose);
        /* A material's name also starts those of its mine and its contract. */
        const char *ways = purpose == CHOOSE_SUPPLY ? "^ take @|^ keep @" : "^ @|^ take @|^ keep @";
        for (int i = 0; i < dealt.count; i++)
            add_named(s, thing_name(v->g, dealt.items[i]), "pick @", ways);
    }

    const struct conflict *conflict = &v->g->conflict;
    bool is_staking = conflict->kind != NONE && options->count == 0 &&
                      (conflict->attacker == v->seat || conflict->defender == v->seat);
    for (int stake = 0; is_staking && stake <= v->g->box->basics.most_stake; stake++) {
        g_autofree char *number = g_strdup_printf("%d", stake);
        add_named(s, number, "stake @", "^ @");
    }

    const struct proposal *offer = &v->g->proposal;
    if (offer->from != NONE && offer->from != v->seat)
        synonyms_add(s, "^ accept swap|^ accept offer|^ accept trade|^ match|^ match it", "%s",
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
    synonyms_add_table(s, things);
    add_initials(s, "", "");
    if (v->seat < 0)
        return;
    FOR_EACH_MATERIAL (material)
        add_amounts(v, s, material);
    add_own(v, s);
    if (v->g->founding) {
        synonyms_add_table(s, founding_orders);
        return;
    }
    synonyms_add_table(s, market_orders);
    synonyms_add_table(s, conflict_orders);
    synonyms_add_table(s, card_orders);
    synonyms_add_table(s, closing_orders);
    add_costs(v->g->box, s);
    add_bills(v, s);
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        add_rival(s, seat_name(v->g, rival));
    add_stakes(v->g->box, s);
    add_headcounts(s);
    add_cards(v->g, s);
    add_conflict_events(v->g, s);
    add_answers(v, s);
    add_lost_colonists(v, s);
}
