/*
 *     order  = [VERB] unit [action]
 *     unit   = [nation] ["A" | "F"] place
 *     action = "-" place {"-" place} ["via convoy"] | "H" | "R" place | "D" | "B"
 *            | "S" unit ["H" | "-" place] | "C" unit "-" place
 */
#include "typed_order.h"

#include "tokens.h"

enum {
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
    {MOVE,
     KEYWORDS("-", "to", "m", "move", "moves", "moving", "attack", "attacks", "goes", "into")},
    {HOLD, KEYWORDS("h", "hold", "holds", "holding", "stand", "stands", "stay", "stays", "xxx")},
    {SUPPORT, KEYWORDS("s", "sup", "supp", "support", "supports", "supporting")},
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

static int pass_action(struct parser *p, const struct action_words *table)
{
    for (; table->words; table++)
        if (pass(p, table->words))
            return (int)table->action;
    return NONE;
}

/* "France", "France's" or "French". */
static bool pass_nation(struct parser *p)
{
    FOR_EACH_POWER (i, p->map) {
        const struct power *power = &p->map->powers.items[i];
        const char *word = p->at->text;
        bool is_name = g_str_has_prefix(word, power->name) &&
                       g_strv_contains(KEYWORDS("", "s"), word + strlen(power->name));
        if (is_name || g_ascii_strcasecmp(word, power->adjective) == 0) {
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

/*
 * Finds the names that start with these letters, or else those that they are a slip for. They may
 * be typed apart only where the name is, or "Swe - Den" would be Sweden.
 */
static void look_up(const struct map *map, const struct spelling *typed, bool by_slip,
                    struct typed_place *place)
{
    const char *letters = typed->letters;
    size_t length = strlen(letters);
    for (int i = 0; i < map->spellings.count; i++) {
        const struct spelling *s = &map->spellings.items[i];
        if (!by_slip && s->letters[0] != letters[0])
            continue;
        bool fits = strncmp(s->letters, letters, length) == 0;
        if (by_slip)
            fits = labs((long)strlen(s->letters) - (long)length) <= 2 &&
                   text_slips(letters, s->letters) <= MAX(text_slips_allowed(s->letters), 1);
        fits &= by_slip ? !typed->word_starts || s->word_starts
                        : !(typed->word_starts & ~s->word_starts);
        if (fits)
            add_candidate(place, s->province);
        if (fits && !by_slip && !s->letters[length])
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
        bool is_long_enough = strlen(word->text) >= CODE_LETTERS || found.exact != NONE;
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
        bool is_set_apart = p->at->after_slash || p->at->in_brackets;
        bool has_noun = g_strv_contains(KEYWORDS("coast", "c"), p->at[1].text);
        if (pass(p, KEYWORDS(coast_names.words[coast])))
            return coast;
        if (g_str_has_prefix(sides[coast], p->at->text) && (is_set_apart || has_noun)) {
            p->at += 1 + (has_noun && (p->at[1].in_brackets || p->at[1].text[1] || !is_set_apart));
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
    pass_all(p, KEYWORDS("the", "my", "an", "new"));
    pass_nation(p);
    *kind = pass_kind(p);
    if (*kind == ARMY && peek(p, KEYWORDS("fleet", "army", "new"))) { /* "a fleet" */
        pass(p, KEYWORDS("new"));
        *kind = pass_kind(p);
    }
    pass(p, KEYWORDS("in", "at", "from"));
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
    o->via_convoy |= pass(p, KEYWORDS("via", "by", "vc"));
    o->via_convoy |= pass(p, KEYWORDS("convoy", "convoyed", "c", "sea"));
    struct typed_place stop;
    while (o->via_convoy &&
           (pass(p, KEYWORDS("-", "and", "f")) || (is_at_place(p) && read_place(p, &stop))))
        continue;
    return true;
}

static bool read_help(struct parser *p, struct typed_order *o)
{
    int kind = NONE;
    pass(p, KEYWORDS("-"));
    if (!read_unit(p, &kind, &o->target))
        return false;
    struct parser ahead = *p;
    pass(&ahead, KEYWORDS("-", "to", "in"));
    if (o->action == SUPPORT && pass(&ahead, after_unit[1].words)) {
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
    if (!read_unit(p, &o->kind, &o->unit))
        return false;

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

static bool is_slip_for_action(const char *word)
{
    for (const struct action_words *each = after_unit; each->words; each++)
        for (const char *const *known = each->words; *known; known++)
            if (strlen(*known) >= SHORTEST_SLIPPED_WORD && text_slips(word, *known) == 1)
                return true;
    return false;
}

void typed_order_read(const struct map *map, const char *text, struct typed_order *o)
{
    struct tokens tokens;
    tokens_read(text, &tokens);
    struct parser p = {map, tokens.items};
    *o = (struct typed_order){
        .action = NONE, .kind = NONE, .is_question = tokens.has_question_mark, .end = tokens.end};
    do
        pass_all(&p, KEYWORDS("-", "please", "i", "ill", "we", "will", "actually", "and", "also",
                              "then", "order", "orders"));
    while (pass_nation(&p));
    o->lacks_place = !read_order(&p, o);

    while (p.at->in_brackets || peek(&p, KEYWORDS("-", "please", "thanks", "again")))
        p.at++;
    o->rest = p.at->start;
    o->words_left = peek(&p, KEYWORDS("instead")) ? 0 : (int)(tokens.items + tokens.count - p.at);
    o->rest_is_slip = o->words_left > 0 && is_slip_for_action(p.at->text);
}
