/* Tells an order from the remarks and courtesies that follow it. */
#include "typed_order.h"

#include "order_parser.h"

static bool is_word(const struct token *token, const char *const *words)
{
    return g_strv_contains(words, token->text);
}

static bool is_courtesy(const struct token *token)
{
    return is_word(token, KEYWORDS("-", "please", "thanks", "again"));
}

static const struct token *pass_remarks(const struct token *at)
{
    while (at->bracket || is_courtesy(at))
        at++;
    return at;
}

/* The first of the tokens after an order that cannot be skipped. It is empty if all can. */
static const struct token *find_rest(const struct tokens *tokens, int taken)
{
    const struct token *rest = pass_remarks(tokens->items + taken);
    const struct token *end = tokens->items + tokens->count;
    if (is_word(rest, KEYWORDS("instead")))
        return is_word(rest + 1, KEYWORDS("of")) || pass_remarks(rest + 1) == end ? end : rest;
    bool is_or_else = is_word(rest, KEYWORDS("or")) && rest + 1 == end && *tokens->end;
    return is_or_else ? end : rest;
}

static bool is_all_read(const struct tokens *tokens, int taken)
{
    return !*find_rest(tokens, taken)->text;
}

static bool is_no_province(const struct typed_place *place, const char *from)
{
    return place->start && place->start >= from && place->candidates.count == 0;
}

/* Whether the order breaks off, or takes a word from there on for a province that is like none. */
static bool goes_astray(const struct typed_order *o, const char *from)
{
    return o->lacks_place || is_no_province(&o->unit, from) || is_no_province(&o->target, from) ||
           is_no_province(&o->to, from);
}

static bool starts_aside(const struct token *token)
{
    return token->after_pause ||
           is_word(token, KEYWORDS("-", "as", "because", "instead", "since", "this"));
}

/* "(north coast, of course)" names a coast, whereas "(north coast is too risky)" does not. */
static bool is_coast_or_convoy(const struct token *first, const struct token *last)
{
    return starts_aside(last + 1) &&
           (is_word(first, KEYWORDS("via")) ||
            is_word(last, KEYWORDS("coast", "c", "nc", "sc", "ec", "wc", "convoy")));
}

/*
 * A bracket is part of the order only if all its words are, as in "(north coast)". If the order
 * has taken the first words of a remark, this returns where that remark starts; or else NONE.
 */
static int find_misread_remark(const struct tokens *tokens, int taken, const struct typed_order *o)
{
    const struct token *items = tokens->items;
    int bracket = taken > 0 ? items[taken - 1].bracket : 0;
    if (!bracket || !is_all_read(tokens, taken))
        return NONE;
    int first = taken - 1;
    while (first > 0 && items[first - 1].bracket == bracket)
        first--;
    int next = taken;
    while (is_courtesy(&items[next]))
        next++;
    if (items[next].bracket != bracket && !goes_astray(o, items[first].start))
        return NONE;
    for (int i = first; i < taken; i++)
        if (is_coast_or_convoy(&items[first], &items[i]) && items[i + 1].bracket == bracket)
            return i + 1;
    return first;
}

typedef int order_parser(const struct map *map, const struct tokens *tokens, struct typed_order *o);

/* Reads again without each remark that was misread. Returns how many tokens the order took. */
static int parse_without_remarks(order_parser *parse, const struct map *map,
                                 const struct tokens *tokens, struct typed_order *o)
{
    int taken = parse(map, tokens, o);
    int remark = find_misread_remark(tokens, taken, o);
    if (remark == NONE)
        return taken;
    struct tokens shorter = *tokens;
    tokens_cut(&shorter, remark);
    return parse_without_remarks(parse, map, &shorter, o);
}

static bool reads_wholly(order_parser *parse, const struct map *map, const struct tokens *tokens)
{
    struct typed_order o;
    int taken = parse_without_remarks(parse, map, tokens, &o);
    return taken > 0 && is_all_read(tokens, taken) && !goes_astray(&o, tokens->items[0].start);
}

/* One with a slip counts, so that it is refused and not skipped. */
static bool is_choice(const struct map *map, const char *text)
{
    struct tokens tokens;
    tokens_read(text, &tokens);
    return is_word(tokens.items, KEYWORDS("if")) || reads_wholly(parse_order, map, &tokens) ||
           reads_wholly(parse_order_without_unit, map, &tokens);
}

/* The "else" of "everyone else holds" means "other". */
static bool is_pronoun(const struct token *token)
{
    return is_word(token, KEYWORDS("all", "anybody", "anyone", "anything", "anywhere", "everybody",
                                   "everyone", "everything", "everywhere", "nobody", "nothing",
                                   "nowhere", "one", "somebody", "someone", "something",
                                   "somewhere", "what", "where", "who"));
}

/* "(or else Gas)" gives another choice, but "(or else Moscow falls)" is a remark. */
static void cut_at_else_in_brackets(const struct map *map, struct tokens *tokens)
{
    for (int i = 1; i < tokens->count; i++) {
        const struct token *word = &tokens->items[i];
        if (word->bracket && is_word(word, KEYWORDS("else")) &&
            (word->after_pause || !is_pronoun(word - 1)) && is_choice(map, word->end))
            tokens_cut(tokens, i);
    }
}

void typed_order_read(const struct map *map, const char *text, struct typed_order *o)
{
    struct tokens tokens;
    tokens_read(text, &tokens);
    cut_at_else_in_brackets(map, &tokens);
    const struct token *rest =
        find_rest(&tokens, parse_without_remarks(parse_order, map, &tokens, o));
    o->is_question = tokens.has_question_mark;
    o->rest = rest->start;
    o->words_left = (int)(tokens.items + tokens.count - rest);
    o->rest_is_slip = o->words_left > 0 && is_slip_for_action(rest->text);
    o->rest_is_instead = is_word(rest, KEYWORDS("instead"));
    o->end = tokens.end;
}
