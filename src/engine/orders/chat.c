#include "engine/orders/chat.h"

#include "engine/orders/cancelling.h"

enum {
    SHORTEST_TERM = 3, /* letters */
    SHORTEST_CUT_TERM = 5,
    FEWEST_TERMS = 2,      /* one alone, such as "home" or "water", is everyday speech */
    LONGEST_NAME = 4,      /* words; a longer text among the components is a description */
    LONGEST_SENTENCE = 40, /* words that are looked at */
    LONGEST_ATTEMPT = 14,  /* words; a longer line is not a try at an order */
    LONGEST_FRAGMENT = 3,  /* words; so short a line is hardly a sentence */
    SHORTEST_UNMARKED = 3, /* words after the first, if it has no capital and no stop */
};

static const char *const articles[] = {"a", "an", "the", NULL};
static const char *const personal_words[] = {"me", "us", "you", "your", "yourself", NULL};

/* Words that show a line to be a sentence, but say nothing of what it is about. */
static const char *const small_words[] = {
    "a",    "about", "an",    "and",      "are",       "as",    "at",       "away", "be",
    "but",  "by",    "down",  "everyone", "everybody", "folks", "for",      "from", "guys",
    "her",  "him",   "his",   "i",        "if",        "in",    "is",       "it",   "me",
    "my",   "of",    "off",   "on",       "our",       "out",   "over",     "own",  "so",
    "some", "the",   "their", "them",     "till",      "to",    "until",    "up",   "us",
    "we",   "what",  "when",  "with",     "you",       "your",  "yourself", NULL,
};

/* Words that show a line to be a pleasantry, even if it names a seat. */
static const char *const social_words[] = {
    "best",  "care",    "congrats", "early", "fair",   "farewell", "fun",  "goodbye", "greetings",
    "hello", "hi",      "hug",      "hugs",  "kiss",   "love",     "luck", "nice",    "nicely",
    "often", "regards", "safe",     "well",  "wisely", "wishes",   NULL,
};

/* Words that show a line to be meant as an order, if it has nothing else that it could be about. */
static const char *const pointing_words[] = {
    "again",  "all",    "everything", "here", "none",  "nothing", "now",
    "please", "thanks", "that",       "this", "today", NULL,
};

/* Words that are about the game, whichever game it is, so that a line with one is not chat. */
static const char *const table_words[] = {
    "card",  "cards",   "deadline", "dice",   "die",    "order",   "orders",  "phase",   "round",
    "turn",  "zero",    "one",      "two",    "three",  "four",    "five",    "six",     "seven",
    "eight", "nine",    "ten",      "eleven", "twelve", "fifteen", "twenty",  "thirty",  "forty",
    "fifty", "hundred", "thousand", "dozen",  "half",   "max",     "maximum", "minimum", NULL,
};

bool chat_is_outburst(const char *text)
{
    const char *start = skip_bullet(text);
    struct word first;
    struct word second;
    word_read(start, &first);
    if (*first.end == '!' && !word_read(first.next, &second))
        return true;
    gunichar before = start > text ? g_utf8_get_char(g_utf8_prev_char(start)) : ' ';
    GUnicodeType type = g_unichar_type(before);
    return !text_is_blank(before) && type != G_UNICODE_CURRENCY_SYMBOL &&
           type != G_UNICODE_INITIAL_PUNCTUATION && before != '"';
}

bool chat_is_remark(const char *text)
{
    static const char *const remarks[] = {"all", "fine", "good", "great", "no",  "off",
                                          "ok",  "on",   "sure", "well",  "yes", NULL};
    struct word first;
    struct word second;
    word_read(skip_bullet(text), &first);
    bool is_alone = !word_read(first.next, &second);
    bool is_capitalised = g_unichar_isupper(g_utf8_get_char(first.start));
    return chat_is_outburst(text) ||
           (is_alone && (second.after_comma || g_strv_contains(remarks, first.folded) ||
                         (is_capitalised && word_is(&first, "right"))));
}

bool chat_is_small_talk(const char *text)
{
    static const char *const chatty_words[] = {"haha",  "he",     "hope", "lol", "she",  "sorry",
                                               "thank", "thanks", "they", "was", "were", NULL};
    int count = 0;
    for (struct word word = {.next = text}; word_read(word.next, &word); count++)
        if (g_strv_contains(social_words, word.folded) ||
            g_strv_contains(chatty_words, word.folded) ||
            (g_strv_contains(personal_words, word.folded) && !word_is(&word, "me")))
            return true;
    return count > LONGEST_ATTEMPT || strpbrk(text, "?!");
}

bool chat_is_denial(const char *text)
{
    static const char *const denials[] = {"don't", "dont", "never", "no", "not", "won't", NULL};
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        if (g_strv_contains(denials, word.folded))
            return true;
    return false;
}

static bool is_plain_word(const char *word)
{
    return g_strv_contains(small_words, word) || g_strv_contains(social_words, word) ||
           g_strv_contains(pointing_words, word);
}

static void learn_words(GHashTable *vocabulary, const char *text, guint most)
{
    g_autofree char *folded = text_fold(text ? text : "");
    g_auto(GStrv) words = g_strsplit_set(folded, " -_,:|[]", -1);
    for (char **word = words; g_strv_length(words) <= most && *word; word++)
        if (strlen(*word) >= SHORTEST_TERM && !is_plain_word(*word))
            g_hash_table_add(vocabulary, g_strdup(*word));
}

static void learn_names(GHashTable *vocabulary, json_object *value)
{
    if (json_object_is_type(value, json_type_object)) {
        json_object_object_foreach (value, key, member) {
            learn_names(vocabulary, member);
            if (g_str_equal(key, "name"))
                learn_words(vocabulary, json_string(member), G_MAXUINT);
            if (json_object_is_type(member, json_type_int))
                learn_words(vocabulary, key, LONGEST_NAME); /* a counter, or a kind of goods */
        }
    }
    for (size_t i = 0; i < json_length(value); i++)
        learn_names(vocabulary, json_object_array_get_idx(value, i));
    if (json_string(value))
        learn_words(vocabulary, json_string(value), LONGEST_NAME);
}

/*
 * Collects the words that this match uses. The state is read as the seat sees it, or the way in
 * which a receipt treats a line could give away a secret.
 */
static void learn_match(GHashTable *vocabulary, const view *v)
{
    const rules *r = v->rules;
    g_autoptr(json_object) box = schema_save(r->game->box, r->box, r->box, EVERYONE);
    g_autoptr(json_object) state = state_save(r, v->g, v->seat);
    learn_names(vocabulary, box);
    learn_names(vocabulary, state);
    for (guint i = 0; i < r->verbs->len; i++)
        learn_words(vocabulary, ((const struct verb *)r->verbs->pdata[i])->usage, G_MAXUINT);
}

/* Whether the word is one of the match's, or the start of one, or the plural of one. */
static bool is_in_vocabulary(GHashTable *vocabulary, const char *word, size_t shortest_cut)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, vocabulary);
    for (void *term; g_hash_table_iter_next(&each, &term, NULL);) {
        bool is_cut = strlen(word) >= shortest_cut && g_str_has_prefix(term, word);
        if (is_cut || g_str_equal(word, term) ||
            (g_str_has_prefix(word, term) && g_str_equal(word + strlen(term), "s")))
            return true;
    }
    return false;
}

/* Such as "E5" or "C2". */
static bool is_label(const char *word)
{
    return g_ascii_isalpha(word[0]) && g_ascii_isdigit(word[1]);
}

enum topic chat_topic(const view *v, GHashTable *vocabulary, const char *text)
{
    int terms = 0;
    int numbers = 0;
    int cuts = 0;
    int words = 0;
    if (chat_is_small_talk(text))
        return TOPIC_OTHER;
    if (g_hash_table_size(vocabulary) == 0)
        learn_match(vocabulary, v);
    for (struct word word = {.next = text}; word_read(word.next, &word);) {
        words++;
        numbers += g_ascii_isdigit(*word.folded);
        if (is_label(word.folded)) {
            terms++;
        } else if (names_find(&seat_names, box_of(v->g), word.folded) == NONE) {
            terms += is_in_vocabulary(vocabulary, word.folded, SHORTEST_CUT_TERM);
            cuts += !is_plain_word(word.folded) &&
                    is_in_vocabulary(vocabulary, word.folded, SHORTEST_TERM);
        }
    }

    /* A short cut, a number and a very short line are each a weak sign, so it takes two. */
    int weak_signs = (cuts > 0) + (numbers > 0) + (words <= LONGEST_FRAGMENT);
    if (terms == 0)
        return weak_signs > 1 && !chat_is_outburst(text) ? TOPIC_PERHAPS_GAME : TOPIC_OTHER;
    return terms + numbers >= FEWEST_TERMS ? TOPIC_GAME : TOPIC_PERHAPS_GAME;
}

/* How many words of each kind follow a line's first word. */
struct census {
    int words, small, social, pointing, seats;
    bool has_table_word;
    int other_count;
    struct word others[LONGEST_SENTENCE];
};

static void take_census(const view *v, const struct word *first, struct census *c)
{
    c->words = c->small = c->social = c->pointing = c->seats = c->other_count = 0;
    c->has_table_word = false;
    for (struct word word = *first; c->words < LONGEST_SENTENCE && word_read(word.next, &word);) {
        c->words++;
        if (g_strv_contains(table_words, word.folded))
            c->has_table_word = true;
        else if (g_strv_contains(small_words, word.folded))
            c->small++;
        else if (g_strv_contains(social_words, word.folded))
            c->social++;
        else if (g_strv_contains(pointing_words, word.folded))
            c->pointing++;
        else if (names_find(&seat_names, box_of(v->g), word.folded) != NONE)
            c->seats++;
        else if (!word_is(&word, first->folded))
            c->others[c->other_count++] = word;
    }
}

static bool is_written_as_sentence(const struct word *first, const struct census *c)
{
    const char *end = first->end + strlen(first->end);
    while (end > first->end && !g_ascii_isalnum(end[-1]))
        end--;
    bool has_capital = g_unichar_isupper(g_utf8_get_char(first->start));
    if (strpbrk(end, "!?"))
        return c->words > 0;
    if (c->small + c->social == 0)
        return has_capital && strchr(end, '.') && c->words > 1;
    return has_capital || strchr(end, '.') || c->words >= SHORTEST_UNMARKED;
}

/*
 * Whether a sentence is meant as an order after all, though it is wordy or names something that is
 * not there: "Vote for peace", "Play the joker".
 */
static bool is_attempt(const struct grammar *grammar, const struct word *first,
                       const struct census *c)
{
    const struct verb *verb = rules_verb(grammar->view->rules, first->folded);
    struct word second;
    word_read(first->next, &second);
    if (word_is(&second, "away")) /* "Fire away, Bob" */
        return false;
    if (c->social == 0 && (c->seats > 0 || (c->pointing > 0 && c->other_count == 0)))
        return true;
    if (!verb || !verb->read) /* "Done, I think" */
        return second.after_comma && !strchr(second.end, '?') && !word_is(first, "cancel");
    if (c->other_count == 0 || g_strv_contains(personal_words, second.folded))
        return false;
    if (c->words == 2 && g_strv_contains(articles, second.folded))
        return true;
    g_autofree char *terse = g_strconcat(verb->name, " ", c->others[0].folded, NULL);
    g_auto(reading) read = {0};
    return grammar_read(grammar, terse, STRICT, &read);
}

bool chat_is_sentence(const struct grammar *grammar, GHashTable *vocabulary, const char *text)
{
    struct word first;
    struct census census;
    word_read(text, &first);
    const struct verb *verb = rules_verb(grammar->view->rules, first.folded);
    if (!verb && !word_is(&first, "wait") && !word_is(&first, "done") && !word_is(&first, "cancel"))
        return false;
    if (strpbrk(text, G_CSET_DIGITS) || *first.next == ':' || (verb && verb->in_notation))
        return false;
    take_census(grammar->view, &first, &census);
    if (census.has_table_word || !is_written_as_sentence(&first, &census) ||
        is_attempt(grammar, &first, &census))
        return false;

    /*
     * A line that can be read as an order is not chat. But a line that reads only by a guess is
     * still chat if it goes on with "your" or the like: "Place your bets!" is not "place your at
     * bets".
     */
    struct word second;
    word_read(first.next, &second);
    bool is_personal = g_strv_contains(personal_words, second.folded);
    g_auto(reading) read = {0};
    g_auto(cancellation) cancelled = {0};
    if (verb ? grammar_read(grammar, text, GUESS, &read) || (read.line && !is_personal)
             : word_is(&first, "cancel") && cancellation_read(grammar, first.next, &cancelled))
        return false;
    if (census.other_count > 0 && g_hash_table_size(vocabulary) == 0)
        learn_match(vocabulary, grammar->view);
    for (int i = 0; i < census.other_count; i++)
        if (is_in_vocabulary(vocabulary, census.others[i].folded, SHORTEST_CUT_TERM))
            return false;
    return true;
}
