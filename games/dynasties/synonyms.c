/* Other words for the orders: those of everyday speech, the reports and the picture. */
#include "lap.h"
#include "round_end.h"
#include "sharing.h"

enum {
    HIGHEST_PRICE = 5, /* that a line may repeat from the report */
};

static const struct synonym for_any_phase[] = {
    {"or|or else|otherwise|failing that|if not|if taken|if full|if that fails|else then", "else"},
    {"bk|blk", "black"},
    {"wh|wht", "white"},
    {"ye|yel", "yellow"},
    {"bu|blu", "blue"},
    {"pk|pnk", "pink"},
    {"england|uk", "britannia"},
    {"germany|holy roman empire|hre", "empire"},
    {"cube|cubes", "goods"},
    {"pts|vp|victory points", "points"},
    {"^ values|^ valuation|^ set values|^ set value", "value"},
    {"{1} is worth {2}|{1} are worth {2}|{1} is worth {2} to me|{1} are worth {2} to me",
     "value {1} {2}"},
    {"coats of arms|coat of arms", "arms"},
    {"take both {1}", "take 2 {1}"},
    {"from {1} i take {2}|from {1} take {2}|from {1} , take {2}|{1} take {2}", "take {1} {2}"},
    {"^ grab|^ pick|^ choose", "take"},
    {"take {1} from {2}|take {1} off {2}", "take {2} {1}"},
    {0},
};

static const struct synonym for_moves[] = {
    {"^ board|^ sail|^ embark|^ go aboard|^ get aboard|^ go on|^ get on|^ wait on|^ join|"
     "^ take|^ put someone|^ send someone|^ put a member|^ put a family member",
     "trade"},
    {"boat", "ship"},
    {"{1} ship", "{1}"},
    {"son|boy|groom", "prince"},
    {"daughter|girl|bride", "princess"},
    {"as prince|as a prince", "prince"},
    {"as princess|as a princess", "princess"},
    {"^ send|^ marry|^ marry off|^ wed|^ add|^ move|^ buy", "place"},
    {"place {1} with {2}|play {1} with {2}", "{1} with {2}"},
    {"^ hire|^ visit|^ use|^ take|^ get|^ buy|^ call|^ activate|^ play|^ pick|^ choose|^ recruit",
     "character"},
    {"special action", "special"},
    {"{1} using special|{1} with special|{1} by special|{1} as special|{1} via special",
     "special {1}"},
    {"^ throw away|^ throw out|^ drop|^ dump|^ toss|^ ditch|^ give up|^ burn|^ get rid of",
     "discard"},
    {"discard {1} for a good|discard {1} for a random good|discard {1} for goods|"
     "discard {1} and draw a good|discard {1} to draw a good",
     "discard {1}"},
    {"discard for a good|discard for a random good|^ draw a good|^ draw a random good", "discard"},
    {"^ queue|^ free queue|^ join queue|^ join the queue|^ join the free queue|^ end round|"
     "^ end my round|^ pass track|^ pass the round|^ pass this round|^ passing|^ i'm passing",
     "pass"},
    {"^ extra action|^ for extra action|^ for the extra action|^ as my extra action", ""},
    {"^ pass , and pay|^ pass and pay", "pay"},
    {"^ space|^ take space|^ pass space", "pass"},
    {"pass 1st|pass first", "pass 1"},
    {"pass 2nd|pass second", "pass 2"},
    {"pass 3rd|pass third", "pass 3"},
    {"keeping|retaining|holding", "keep"},
    {"paying|costing", "for"},
    {"pay with|paying with|paid with|and pay with|playing", "with"},
    {"pay {1} for {2}|spend {1} on {2}", "{2} for {1}"},
    {"{1} never use pink|{1} don't use pink", "{1} without pink"},
    {"^ never use pink|^ never spend pink|^ don't use pink|^ do not use pink|^ don't spend pink|"
     "^ no pink",
     "pink never"},
    {"^ use pink|^ spend pink|^ pay pink", "pink"},
    {0},
};

static const struct synonym for_sharing[] = {
    {"^ divide|^ cut", "split"},
    {"^ pick|^ select|^ want|^ take group|^ take option", "choose"},
    {"pile|lot|option", "group"},
    {"first group|the first group|the first one", "group 1"},
    {"second group|the second group|the second one", "group 2"},
    {"^ group|^ take the group|^ take group", "choose group"},
    {"split {1} from the {2}|split {1} on {2}|split {1} in {2}", "split {2} {1}"},
    {"choose {1} from {2}|choose {1} on {2}|choose {1} in {2}", "choose {2} {1}"},
    {"{1} on one side , the rest on the other|{1} on one side and the rest on the other|"
     "{1} on one side , rest on the other|{1} against the rest|{1} vs the rest|{1} vs rest",
     "split {1}"},
    {"kid|baby", "child"},
    {0},
};

static const struct synonym for_scoring[] = {
    {"^ take|^ pick|^ choose|^ get|^ claim|^ bonus action|^ take bonus", "bonus"},
    {"{1} bonus|{1} as my bonus|{1} as bonus", "bonus {1}"},
    {"score {1} and keep the rest|score {1} and keep the others|score {1} and keep the other two|"
     "score {1} and keep the other",
     "score {1}"},
    {"^ play|^ cash|^ cash in|^ use", "score"},
    {"^ hold|^ save|^ hold on to|^ hold onto", "keep"},
    {"keep {1} for later|keep {1} , play the rest|keep {1} and play the rest", "keep {1}"},
    {"^ don't score|^ do not score|^ don't score anything|^ don't play any cards", "score none"},
    {"{1} stays|{1} stay", "retain {1}"},
    {"^ pay for|^ pay to keep|^ pay pink for|^ pay 1 pink for", "retain"},
    {"^ keep all singles|^ keep my singles|^ keep all my singles|^ retain all singles|"
     "^ retain my singles|^ retain all my singles",
     "retain all"},
    {"^ let them leave|^ let them go|^ let my singles leave|^ let my singles go|^ keep no singles",
     "retain none"},
    {0},
};

static const struct synonym for_ranking[] = {
    {"^ prefer|^ ranking|^ my ranking", "rank"},
    {"the larger group|larger group|the bigger group|bigger group|larger|bigger", "most"},
    {"^ choose most|^ choose the most", "rank most"},
    {"choose {1} most", "rank {1} most"},
    {"^ second trade|^ trade again|^ second ship", "retrade"},
    {0},
};

/* Only while the seat is to choose, when a bare list of things can be nothing else. */
static const struct synonym for_the_chooser[] = {
    {"^ take|^ get|^ claim", "choose"},
    {"{1} then {2}|{1} > {2}|{1} over {2}|{1} before {2}", "rank {1} {2}"},
    {0},
};

/* These count only after a verb, as "both" or "nothing" alone says too little. */
static const struct synonym quantities[] = {
    {"everything|both|them all|both cards|all cards|all my cards|all scoring cards|"
     "all my scoring cards|both scoring cards|my cards|my scoring cards",
     "all"},
    {"nothing|no cards|no scoring cards|nobody", "none"},
};

/* The rules fix each price, so one that is repeated from the report adds nothing. */
static void add_prices(const struct state *g, struct synonyms *s)
{
    for (int count = 1; count <= HIGHEST_PRICE; count++) {
        for (int good = GIFT_BLACK; good < GIFT_PINK; good++)
            synonyms_add_typed(s, "{1}", "{1} for %d %s", count, colour_name(good));
        synonyms_add_typed(s, "prince {1}", "prince {1} %d black", count);
        synonyms_add_typed(s, "princess {1}", "princess {1} %d white", count);
        synonyms_add_typed(s, "{1}", "{1} uses %d pink", count * PINKS_FOR_A_GOOD);
    }
    for (int space = 1; space <= g->box->board.pass_track.count; space++) {
        int price = g->box->board.pass_track.items[space - 1];
        g_autofree char *pass = g_strdup_printf("pass %d", space);
        synonyms_add_typed(s, pass, "^ pay %d pink for space %d", price, space);
        synonyms_add_typed(s, pass, "pass #%d", space);
        synonyms_add_typed(s, pass, "^ #%d", space);
        synonyms_add_typed(s, pass, "pass for %d pink", price);
        synonyms_add_typed(s, pass, "%s for %d pink", pass, price);
        synonyms_add_typed(s, pass, "%s uses %d pink", pass, price);
    }
}

/* D19: "with a pair of pink", and "with 2 pink and 1 black". */
static void add_pink_pairs(struct synonyms *s)
{
    synonyms_add(s, "with a pair of pink|with one pair of pink", "with %d pink", PINKS_FOR_A_GOOD);
    for (int pairs = 1; pairs < HIGHEST_PRICE; pairs++) {
        g_autofree char *pink = g_strdup_printf("%d pink", pairs * PINKS_FOR_A_GOOD);
        g_autofree char *terms = g_strconcat("with ", pink, NULL);
        synonyms_add_typed(s, terms, "with %d pair of pink|with %d pairs of pink", pairs, pairs);
        for (int rest = 1; pairs + rest <= HIGHEST_PRICE; rest++)
            for (int good = GIFT_BLACK; good < GIFT_PINK; good++)
                synonyms_add_typed(s, terms, "%s and %d %s|with %d %s and %s", terms, rest,
                                   colour_name(good), rest, colour_name(good), pink);
    }
}

static void add_cities(const view *v, struct synonyms *s)
{
    FOR_EACH_CITY (city, v->g) {
        const char *name = city_at(v->g, city)->name;
        for (enum sex sex = PRINCE; sex < SEXES; sex++) {
            g_autofree char *order = g_strdup_printf("%s %s", sex_name(sex), name);
            int spouse = v->g->cities[city].spaces[!sex];
            synonyms_add_typed(s, order, "^ %s %s", name, sex_name(sex));
            struct price price = space_price(city_at(v->g, city), sex);
            synonyms_add_typed(s, order, "%s %d %s to %s", order, price.count,
                               colour_name(price.good), dynasties_reward_text(v->g, city).text);
            if (spouse == NONE || spouse == v->seat || is_married(v->g, city))
                continue;
            synonyms_add_typed(s, order, "^ marry %s", name);
            synonyms_add_typed(s, order, "^ marry %s %s", seat_name(v->g, spouse), name);
            synonyms_add_typed(s, order, "%s to %s in %s", sex_name(sex), seat_name(v->g, spouse),
                               name);
        }
    }
    FOR_EACH_RIVAL (rival, v->g, v->seat) {
        synonyms_add_typed(s, "{1}", "{1} marries %s", seat_name(v->g, rival));
        synonyms_add_typed(s, "{1}", "{1} marry %s", seat_name(v->g, rival));
        synonyms_add_typed(s, "trade on", "^ trade %s on", seat_name(v->g, rival));
    }
}

/* Whether the seat is to choose from a dowry or a ship's goods that lie on the table. */
static bool is_choosing(const view *v)
{
    return v->g->share.place != NONE && chooser_at(v->g, v->g->share.place) == v->seat;
}

/* "poet: 5 points", "herald: coat of arms in france", and the poet as "take the 5 points". */
static void add_powers(const view *v, struct synonyms *s)
{
    const struct state *g = v->g;
    for (int i = 0; i < g->box->characters.count; i++) {
        const struct character *c = &g->box->characters.items[i];
        struct phrase power = dynasties_gift_text(c->power);
        const char *noun = strchr(power.text, ' ') + 1;
        synonyms_add_typed(s, c->name, "%s %s", c->name, power.text);
        synonyms_add_typed(s, c->name, "%s %s", c->name, noun);
        g_autofree char *visit = g_strconcat("character ", c->name, NULL);
        if (!is_choosing(v))
            synonyms_add_typed(s, visit, "^ character %s|^ character %s", power.text, noun);
    }
}

/* A card that passes is played only if the line says so, since that ends the seat's round. */
static void add_special(const struct state *g, const struct action_card *card, struct synonyms *s)
{
    g_autofree char *order = g_strconcat("special ", card->name, NULL);
    synonyms_add_typed(s, order, "^ play %s", card->name);
    synonyms_add_typed(s, order, "^ use %s", card->name);
    synonyms_add_typed(s, order, "^ play %s special|^ use %s special|^ use %s's special",
                       card->name, card->name, card->name);
    if (card->special == SPECIAL_PASS)
        synonyms_add_typed(s, order, "^ pass with %s", card->name);
    else
        synonyms_add_typed(s, order, "^ %s", card->name);
    if (card->special == SPECIAL_CITY)
        synonyms_add_typed(s, "with special",
                           "with %s special|using %s special|with %s's special|using %s's special",
                           card->name, card->name, card->name, card->name);
    if (card->special == SPECIAL_TRADE_TWICE) {
        synonyms_add_typed(s, order, "^ trade twice|^ %s to trade", order);
        FOR_EACH_SHIP (ship, g) {
            g_autofree char *both =
                g_strjoin(" ", order, ship_name(g, ship), ship_name(g, ship), NULL);
            synonyms_add_typed(s, both, "%s %s twice", order, ship_name(g, ship));
        }
    }
    for (int space = 0; card->special == SPECIAL_CHARACTER && space < g->court.count; space++) {
        const char *name = g->box->characters.items[g->court.items[space].character].name;
        g_autofree char *visit = g_strjoin(" ", order, name, NULL);
        if (is_blue_space(g, space))
            continue;
        g_autofree char *with_details = g_strconcat(visit, " {1}", NULL);
        synonyms_add_typed(s, visit, "^ %s|^ special %s", name, name);
        synonyms_add_typed(s, visit, "%s with %s", name, card->name);
        synonyms_add_typed(s, with_details, "%s {1} with %s", name, card->name);
    }
}

static void add_action_card(const struct state *g, const struct action_card *card,
                            struct synonyms *s)
{
    for (enum move_kind kind = MOVE_TRADE; kind < ORDINARY_ACTIONS; kind++) {
        const char *verb = dynasties_move_names.words[kind];
        g_autofree char *order = g_strdup_printf("%s {1} with %s", verb, card->name);
        synonyms_add_typed(s, order, "play %s %s {1}", card->name, verb);
        synonyms_add_typed(s, order, "use %s %s {1}", card->name, verb);
        synonyms_add_typed(s, order, "%s %s {1}", card->name, verb);
        synonyms_add_typed(s, order, "%s {1} card %s", verb, card->name);
    }
    if (card->special != NONE)
        add_special(g, card, s);
}

static void add_quantities(const struct question *q, struct synonyms *s)
{
    for (const struct verb *const *verb = q->verbs; *verb; verb++) {
        for (size_t i = 0; i < G_N_ELEMENTS(quantities); i++) {
            g_autofree char *order = g_strjoin(" ", (*verb)->name, quantities[i].meant, NULL);
            g_auto(GStrv) forms = g_strsplit(quantities[i].typed, "|", -1);
            for (char **form = forms; *form; form++)
                synonyms_add_typed(s, order, "^ %s %s", (*verb)->name, *form);
        }
    }
}

static void add_singles(const view *v, struct synonyms *s)
{
    FOR_EACH_CITY (city, v->g) {
        if (!is_single_in(v->g, v->seat, city))
            continue;
        const char *name = city_at(v->g, city)->name;
        g_autofree char *order = g_strconcat("retain ", name, NULL);
        synonyms_add_typed(s, order, "^ keep %s", name);
        synonyms_add_typed(s, name, "single in %s", name);
        for (enum sex sex = PRINCE; sex < SEXES; sex++)
            synonyms_add_typed(s, name, "%s in %s", sex_name(sex), name);
    }
}

/* "bonus 3 black" leaves out the name of the bonus action that gives them. */
static void add_bonus_goods(const struct bonus *bonus, struct synonyms *s)
{
    for (int count = 0; count <= bonus->power.amount; count++) {
        FOR_EACH_COLOUR (good) {
            struct phrase goods = {0};
            if (count > 0)
                phrase_add(&goods, "%d ", count);
            phrase_add(&goods, "%s", colour_name(good));
            g_autofree char *order = g_strjoin(" ", "bonus", bonus->name, goods.text, NULL);
            synonyms_add_typed(s, order, "^ bonus %s", goods.text);
        }
    }
}

void dynasties_list_synonyms(const view *v, struct synonyms *s)
{
    const struct state *g = v->g;
    synonyms_add_table(s, for_any_phase);
    if (g->stage == STAGE_ACTIONS) {
        synonyms_add_table(s, for_moves);
        synonyms_add_table(s, for_sharing);
        synonyms_add_table(s, for_ranking);
        add_prices(g, s);
        add_pink_pairs(s);
        add_powers(v, s);
        if (is_choosing(v))
            synonyms_add_table(s, for_the_chooser);
    } else {
        synonyms_add_table(s, for_scoring);
        add_quantities(&dynasties_cards, s);
        add_quantities(&dynasties_retain, s);
        for (int i = 0; i < g->box->bonuses.count; i++)
            if (g->box->bonuses.items[i].power.kind == GIFT_CHOSEN_GOODS)
                add_bonus_goods(&g->box->bonuses.items[i], s);
    }
    if (v->seat < 0)
        return;

    if (g->stage == STAGE_ACTIONS)
        add_cities(v, s);
    else
        add_singles(v, s);
    for (int i = 0; i < own(v)->hand.count; i++) {
        const struct action_card *card = action_card(g, own(v)->hand.items[i]);
        synonyms_add_own(s, card->name);
        if (g->stage == STAGE_ACTIONS)
            add_action_card(g, card, s);
    }
    for (int i = 0; i < own(v)->scoring.count; i++)
        synonyms_add_own(s, g->box->scoring.items[own(v)->scoring.items[i]].name);
}
