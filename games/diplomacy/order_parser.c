/*
 *     order  = [VERB] unit [action]
 *     unit   = [nation] ["A" | "F"] place
 *     action = "-" place {"-" place} ["via convoy"] | "H" | "R" place | "D" | "B"
 *            | "S" ["H"] unit ["H" | goal] | "C" unit goal | ("S" | "C") goal "from" place
 *     goal   = "-" place
 */
#include "order_parser.h"

enum {
    MOST_SLIPS = 2,
    MOST_WORDS_IN_NAME = 6,
    CODE_LETTERS = 3,
    SHORTEST_SLIPPED_WORD = 4,
};

struct parser {
    const struct map *map;
    const struct token *at;
};

struct action_words {
    enum action action;
    const char *const *words;
};

static const struct action_words after_unit[] = {
    {MOVE, KEYWORDS("-", "to", "m", "mv", "move", "moves", "moving", "attack", "attacks", "goes",
                    "into")},
    {HOLD, KEYWORDS("h", "hold", "holds", "holding", "stand", "stands", "st", "std", "stay",
                    "stays", "xxx")},
    {SUPPORT, KEYWORDS("s", "sh", "sm", "sup", "supp", "support", "supports", "supporting")},
    {CONVOY, KEYWORDS("c", "convoy", "convoys", "convoying", "t", "transport", "transports")},
    {RETREAT, KEYWORDS("r", "ret", "retreat", "retreats")},
    {DISBAND, KEYWORDS("d", "disband", "disbands", "otb")},
    {BUILD, KEYWORDS("b", "build", "builds")},
    {REMOVE, KEYWORDS("remove", "removes")},
    {0},
};

static const struct action_words before_unit[] = {
    {MOVE, KEYWORDS("move")},
    {HOLD, KEYWORDS("hold")},
    {RETREAT, KEYWORDS("retreat")},
    {DISBAND, KEYWORDS("d", "disband", "disbands")},
    {BUILD, KEYWORDS("b", "build", "builds")},
    {REMOVE, KEYWORDS("remove", "removes", "destroy")},
    {WAIVE, KEYWORDS("waive", "waives", "waived")},
    {0},
};

static bool peek(const struct parser *p, const char *const *words)
{
    for (; *words; words++)
        if (p->at->text[0] == **words && g_str_equal(p->at->text, *words))
            return true;
    return false;
}

static bool pass(struct parser *p, const char *const *words)
{
    bool is_there = peek(p, words);
    p->at += is_there;
    return is_there;
}

static void pass_all(struct parser *p, const char *const *words)
{
    while (pass(p, words))
        continue;
}

static bool is_at_place(const struct parser *p);

/* "St" is short for "stands", unless it starts "St Petersburg". */
static bool is_at_saint(const struct parser *p)
{
    return p->map && peek(p, KEYWORDS("st")) && is_at_place(p);
}

static int pass_action(struct parser *p, const struct action_words *table)
{
    for (; table->words && !is_at_saint(p); table++)
        if (pass(p, table->words))
            return (int)table->action;
    return NONE;
}

static bool is_action(const struct token *word)
{
    return pass_action(&(struct parser){.at = word}, after_unit) != NONE;
}

/* "France", "France's" or "French". Before a unit's letter it may be cut short: "Fre A Par". */
static bool pass_nation(struct parser *p)
{
    bool may_be_cut = *p->at->text && g_strv_contains(KEYWORDS("a", "f"), p->at[1].text);
    FOR_EACH_POWER (i, p->map) {
        const struct power *power = &p->map->powers.items[i];
        const char *word = p->at->text;
        bool is_name = g_str_has_prefix(word, power->name) &&
                       g_strv_contains(KEYWORDS("", "s"), word + strlen(power->name));
        size_t length = strlen(word) + !may_be_cut;
        if (is_name || g_ascii_strncasecmp(word, power->name, length) == 0 ||
            g_ascii_strncasecmp(word, power->adjective, length) == 0) {
            p->at++;
            return true;
        }
    }
    return false;
}

static void add_candidate(struct typed_place *place, int province)
{
    if (!pile_has(&place->candidates, province) && !list_full(&place->candidates))
        pile_add(&place->candidates, province);
}

static bool starts_word(const struct spelling *s, size_t at)
{
    return s->word_starts >> at & 1;
}

/*
 * Any word of a name may be cut short, as in "W Med". It may be typed apart only where the name is,
 * or "Swe - Den" would be Sweden.
 */
static bool abbreviates(const struct spelling *typed, const struct spelling *name)
{
    for (size_t i = 0, at = 0; typed->letters[i]; i++, at++) {
        while (starts_word(typed, i) && name->letters[at] && !starts_word(name, at))
            at++;
        if (name->letters[at] != typed->letters[i])
            return false;
    }
    return true;
}

static bool is_slip_for(const struct spelling *typed, guint32 alphabet, const struct spelling *s)
{
    if (__builtin_popcount(alphabet ^ s->alphabet) > 2 * MOST_SLIPS ||
        labs((long)strlen(s->letters) - (long)strlen(typed->letters)) > MOST_SLIPS ||
        (typed->word_starts && !s->word_starts))
        return false;
    int allowed = MAX(text_slips_allowed(s->letters), 1);
    return __builtin_popcount(alphabet ^ s->alphabet) <= 2 * allowed &&
           text_slips(typed->letters, s->letters) <= allowed;
}

/* Finds the names that these letters stand for, or else those that they are a slip for. */
static void look_up(const struct map *map, const struct spelling *typed, bool by_slip,
                    struct typed_place *place)
{
    const char *letters = typed->letters;
    guint32 alphabet = alphabet_of(letters);
    for (int i = 0; i < map->spellings.count; i++) {
        const struct spelling *s = &map->spellings.items[i];
        if (!by_slip && s->letters[0] != letters[0])
            continue;
        bool fits = by_slip ? is_slip_for(typed, alphabet, s) : abbreviates(typed, s);
        if (fits)
            add_candidate(place, s->province);
        if (fits && !by_slip && g_str_equal(s->letters, letters))
            place->exact = s->province;
    }
}

/* Takes the most words that make a name. A dash may be within one, as in "Mid-Atlantic". */
static const struct token *match_name(const struct parser *p, bool by_slip,
                                      struct typed_place *place)
{
    struct spelling typed = {0};
    const struct token *end = NULL;
    for (const struct token *word = p->at; *word->text && word < p->at + MOST_WORDS_IN_NAME;
         word++) {
        if (*word->text == '-' && (by_slip || word == p->at))
            break;
        if (*word->text == '-')
            continue;
        typed.word_starts |= (guint64)(word > p->at) << strlen(typed.letters);
        if (g_strlcat(typed.letters, word->text, NAME_SIZE) >= NAME_SIZE)
            break;
        struct typed_place found = {p->at->start, word->end, .exact = NONE, .is_slip = by_slip,
                                    .is_spelt_out = strlen(typed.letters) > CODE_LETTERS};
        look_up(p->map, &typed, by_slip, &found);
        /* The "S" of "Nor S Edi" is a support, and not the start of "Sea". */
        bool is_long_enough = strlen(word->text) >= CODE_LETTERS || found.exact != NONE ||
                              (word > p->at && !by_slip && !is_action(word));
        if (found.candidates.count > 0 && is_long_enough) {
            *place = found;
            end = word + 1;
        } else if (found.candidates.count == 0 && !by_slip) {
            break;
        }
    }
    return end;
}

static int pass_coast(struct parser *p)
{
    static const char *const sides[] = {[NORTH_COAST] = "north",
                                        [SOUTH_COAST] = "south",
                                        [EAST_COAST] = "east",
                                        [WEST_COAST] = "west"};
    for (int coast = 0; *p->at->text && coast < COASTS; coast++) {
        bool is_set_apart = p->at->after_slash || p->at->bracket;
        bool has_noun = g_strv_contains(KEYWORDS("coast", "c"), p->at[1].text);
        if (pass(p, KEYWORDS(coast_names.words[coast])))
            return coast;
        if (g_str_has_prefix(sides[coast], p->at->text) && (is_set_apart || has_noun)) {
            p->at += 1 + (has_noun && (p->at[1].bracket || p->at[1].text[1] || !is_set_apart));
            return coast;
        }
    }
    return NONE;
}

static bool is_at_place(const struct parser *p)
{
    struct typed_place place;
    return match_name(p, false, &place);
}

/* A word that is no province is taken all the same, so that the rest shows what was meant. */
static bool read_place(struct parser *p, struct typed_place *place)
{
    pass(p, KEYWORDS("the"));
    if (!*p->at->text || *p->at->text == '-')
        return false;
    const struct token *end = match_name(p, false, place) ?: match_name(p, true, place);
    if (!end)
        *place = (struct typed_place){p->at->start, p->at->end, .exact = NONE, .is_slip = true,
                                      .is_spelt_out = strlen(p->at->text) > CODE_LETTERS};
    p->at = end ? end : p->at + 1;
    bool has_coasts = place->exact != NONE && province_at(p->map, place->exact)->coasts.count > 0;
    if (has_coasts && *p->at->text == '-' && names_find(&coast_names, NULL, p->at[1].text) != NONE)
        p->at++; /* "Spa-nc" */
    place->coast = pass_coast(p);
    return true;
}

static int pass_kind(struct parser *p)
{
    if (pass(p, KEYWORDS("f", "fleet")))
        return FLEET;
    return pass(p, KEYWORDS("a", "army")) ? ARMY : NONE;
}

static bool read_unit(struct parser *p, int *kind, struct typed_place *place)
{
    pass_all(p, KEYWORDS("the", "my", "an", "new", "unit"));
    pass_nation(p);
    *kind = pass_kind(p);
    if (*kind == ARMY && peek(p, KEYWORDS("fleet", "army", "new"))) { /* "a fleet" */
        pass(p, KEYWORDS("new"));
        *kind = pass_kind(p);
    }
    pass(p, KEYWORDS("in", "at", "from", "-"));
    if (!read_place(p, place))
        return false;
    if (*kind == NONE && peek(p, KEYWORDS("fleet", "army")))
        *kind = pass_kind(p);
    return true;
}

/* Of a route such as "Lon-Nth-Nwy" only the end counts, as any chain of fleets will do. */
static bool read_destination(struct parser *p, struct typed_order *o)
{
    pass_all(p, after_unit[0].words);
    if (!read_place(p, &o->to))
        return false;
    while (*p->at->text == '-' && is_at_place(&(struct parser){p->map, p->at + 1})) {
        p->at++;
        o->via_convoy = read_place(p, &o->to);
    }
    bool has_way = pass(p, KEYWORDS("via", "by", "vc"));
    if (has_way && pass(p, KEYWORDS("land")))
        return true;
    o->via_convoy |= has_way;
    o->via_convoy |= pass(p, KEYWORDS("convoy", "convoyed", "c", "sea"));
    struct typed_place stop;
    while (o->via_convoy &&
           (pass(p, KEYWORDS("-", "and", "f", "the")) || (is_at_place(p) && read_place(p, &stop))))
        continue;
    return true;
}

static bool read_help(struct parser *p, struct typed_order *o)
{
    int kind = NONE;
    pass(p, KEYWORDS("-", "move", "hold"));
    bool names_goal_first = peek(p, KEYWORDS("to")); /* "to Bur from Par" */
    if ((names_goal_first && !read_destination(p, o)) || !read_unit(p, &kind, &o->target))
        return false;
    o->via_convoy = false;
    if (names_goal_first)
        return true;
    struct parser ahead = *p;
    pass(&ahead, KEYWORDS("-", "to", "in"));
    if (o->action == SUPPORT && !is_at_saint(&ahead) && pass(&ahead, after_unit[1].words)) {
        *p = ahead;
        return true;
    }
    bool moves = o->action == CONVOY || peek(p, after_unit[0].words) || is_at_place(p);
    bool is_whole = !moves || read_destination(p, o);
    o->via_convoy = false;
    return is_whole;
}

static int read_action(struct parser *p)
{
    int action = pass_action(p, after_unit);
    struct parser ahead = *p;
    if (action != MOVE && action != RETREAT)
        return action;

    /* "F Lon - H", "Mar to support Par" and "F Tri R OTB". */
    int second = is_at_place(p) ? NONE : pass_action(&ahead, after_unit);
    if (pass(&ahead, KEYWORDS("off"))) {
        pass_all(&ahead, KEYWORDS("the", "board"));
        second = DISBAND;
    }
    if (second == NONE || second == MOVE)
        return action;
    *p = ahead;
    return second;
}

static bool agree(int leading, int action)
{
    return leading == NONE || leading == action || (leading == RETREAT && action == MOVE) ||
           (leading == RETREAT && action == DISBAND);
}

/* The order has the action of any verb that stood before its unit. */
static bool read_after_unit(struct parser *p, struct typed_order *o)
{
    int leading = o->action;
    struct parser ahead = *p;
    int action = read_action(&ahead);
    if (action != NONE && agree(leading, action)) {
        *p = ahead;
        o->action = leading == RETREAT && action == MOVE ? RETREAT : action;
    } else if (leading == NONE && is_at_place(p)) {
        o->action = MOVE;
        o->is_bare_move = true;
    }
    if (o->action == HOLD)
        pass_all(p, KEYWORDS("position", "still", "put"));
    if (o->action == SUPPORT || o->action == CONVOY)
        return read_help(p, o);
    return (o->action != MOVE && o->action != RETREAT) || read_destination(p, o);
}

static bool read_order(struct parser *p, struct typed_order *o)
{
    int leading = pass_action(p, before_unit);
    o->leads_with_verb = leading != NONE;
    if (leading == BUILD && pass(p, KEYWORDS("waive", "waived")))
        leading = WAIVE;
    o->action = leading;
    if (leading == WAIVE) {
        pass_all(p, KEYWORDS("a", "one", "1", "my", "the", "build"));
        return true;
    }
    return read_unit(p, &o->kind, &o->unit) && read_after_unit(p, o);
}

bool is_slip_for_action(const char *word)
{
    for (const struct action_words *each = after_unit; each->words; each++)
        for (const char *const *known = each->words; *known; known++)
            if (strlen(*known) >= SHORTEST_SLIPPED_WORD &&
                labs((long)strlen(*known) - (long)strlen(word)) <= 1 &&
                text_slips(word, *known) == 1)
                return true;
    return false;
}

/* "Spring", "1901", "S01" or "F1901M". */
static void pass_date(struct parser *p, struct typed_order *o)
{
    const char *const *seasons = season_names.words;
    const char *word = g_str_equal(p->at->text, "autumn") ? seasons[FALL] : p->at->text;
    for (int season = SPRING; season <= WINTER; season++) {
        if (g_str_equal(word, seasons[season]) ||
            (*word == *seasons[season] && g_ascii_isdigit(word[1]))) {
            o->season = season;
            p->at++;
        }
    }
    p->at += g_ascii_isdigit(*p->at->text);
}

/* What may stand before an order: "Actually," or "France, Spring 1901:". */
static void pass_preamble(struct parser *p, struct typed_order *o)
{
    for (const struct token *start = NULL; start != p->at;) {
        start = p->at;
        pass_all(p, KEYWORDS("-", "please", "actually", "sorry", "correction", "change", "and",
                             "also", "then", "my", "order", "orders", "for"));
        if (pass(p, KEYWORDS("i", "ill", "we")))
            pass(p, KEYWORDS("will"));
        pass_date(p, o);
        if (pass_nation(p) && p->at->bracket && !is_at_place(p)) /* "France (ada):" */
            p->at++;
    }
}

static const struct typed_order unread = {.action = NONE, .kind = NONE, .season = NONE};

int parse_order(const struct map *map, const struct tokens *tokens, struct typed_order *o)
{
    struct parser p = {map, tokens->items};
    *o = unread;
    pass_preamble(&p, o);
    o->lacks_place = !read_order(&p, o);
    return (int)(p.at - tokens->items);
}

int parse_order_without_unit(const struct map *map, const struct tokens *tokens,
                             struct typed_order *o)
{
    struct parser p = {map, tokens->items};
    *o = unread;
    o->lacks_place = !read_after_unit(&p, o);
    return (int)(p.at - tokens->items);
}
