#include "engine/orders/guess.h"

#include "engine/orders/chat.h"

/*
 * Everyday words that are one typing slip away from a verb that takes free text, or nothing. Any
 * line would fit such a verb, but "Real fun!" and "Note that" are not attempts at `seal` and
 * `vote`, and a wrong guess would hold up the turn.
 */
static const char *const everyday_words[] = {
    "bass",    "bold",   "bone",  "cait",  "cass",  "cold", "cote",  "dane",  "deal", "dine",
    "dione",   "doe",    "dome",  "don",   "dona",  "donc", "donn",  "donne", "dont", "dope",
    "dose",    "dove",   "dress", "drone", "dune",  "gold", "gone",  "heal",  "held", "hole",
    "holy",    "kait",   "mass",  "meal",  "neal",  "none", "note",  "old",   "one",  "over",
    "pads",    "pals",   "past",  "paws",  "peal",  "piss", "press", "puss",  "real", "remote",
    "removed", "repeal", "sal",   "sea",   "seals", "seam", "sean",  "sear",  "seas", "seat",
    "secrets", "sell",   "sold",  "steal", "teal",  "told", "tone",  "veal",  "vole", "voted",
    "voter",   "votes",  "votre", "waif",  "wail",  "walt", "want",  "wart",  "watt", "zeal",
    "zone",    NULL,
};

static bool is_one_slip(const char *typed, const char *word)
{
    return labs((long)strlen(typed) - (long)strlen(word)) <= 2 && text_slips(typed, word) == 1;
}

static bool are_neighbours(char a, char b)
{
    static const char keys[] = "qwertyuiop asdfghjkl   zxcvbnm";
    const long row = (long)strlen("qwertyuiop ");
    const char *first = g_ascii_islower(a) ? strchr(keys, a) : NULL;
    const char *second = g_ascii_islower(b) ? strchr(keys, b) : NULL;
    long apart = first && second ? labs(first - second) : 0;
    return apart == 1 || (apart >= row - 1 && apart <= row + 1);
}

enum slip {
    SLIP_ODD,     /* a letter from a distant key, which more often means another word */
    SLIP_COMMON,  /* a letter dropped, a neighbouring key, or another vowel */
    SLIP_TELLING, /* letters swapped or doubled, which seldom makes a real word */
};

/* The kind of slip that turns `word` into `typed`. They must be exactly one slip apart. */
static enum slip slip_between(const char *typed, const char *word)
{
    size_t at = 0;
    while (typed[at] == word[at])
        at++;
    char letter = typed[at];
    const char *before = at > 0 ? &typed[at - 1] : "";
    if (strlen(typed) < strlen(word))
        return SLIP_COMMON;
    if (strlen(typed) > strlen(word) && letter == *before)
        return SLIP_TELLING;
    if (strlen(typed) > strlen(word))
        return are_neighbours(letter, *before) || are_neighbours(letter, word[at]) ? SLIP_COMMON
                                                                                   : SLIP_ODD;
    if (typed[at + 1] != word[at + 1])
        return SLIP_TELLING;
    bool are_vowels = strchr("aeiouy", letter) && strchr("aeiouy", word[at]);
    return are_vowels || are_neighbours(letter, word[at]) ? SLIP_COMMON : SLIP_ODD;
}

/*
 * Catches words and names that everyday_words lacks. A lone word with "!" or "?", such as "Wat!",
 * is an exclamation. A capitalised one whose wrong letter is far off on the keyboard, such as
 * "Tait", is a name.
 */
static bool is_meant_as_typed(const struct word *first, const char *word)
{
    struct word second;
    bool is_alone = !word_read(first->next, &second);
    enum slip slip = slip_between(first->folded, word);
    if (slip == SLIP_TELLING)
        return false;
    if (is_alone && strpbrk(first->end, "!?"))
        return true;
    return slip == SLIP_ODD && g_unichar_isupper(g_utf8_get_char(first->start)) &&
           (is_alone || strpbrk(first->end, "!?"));
}

bool guess_is_slip(const view *v, const struct word *first, const char *word)
{
    const char *typed = first->folded;
    return text_slips_allowed(word) > 0 && is_one_slip(typed, word) &&
           !g_strv_contains(everyday_words, typed) && !is_meant_as_typed(first, word) &&
           (!v || names_find(&seat_names, box_of(v->g), typed) == NONE);
}

/* Reads the line with `word` in place of what lies between `from` and `to`. */
static bool read_with(const struct grammar *grammar, const char *text, const char *from,
                      const char *to, const char *word, reading *result)
{
    g_autofree char *mended =
        g_strdup_printf("%.*s %s %s", (int)(from - text), text, word, to + (*to == ':'));
    reading_clear(result);
    return grammar_read(grammar, mended, STRICT, result) &&
           (!result->verb->in_notation || grammar_starts_order(grammar->view, mended));
}

static bool guess_slip(const struct grammar *grammar, const char *text, const struct word *first,
                       reading *result)
{
    static const char *const openers[] = {"always", "plan", "if"};
    const GPtrArray *verbs = grammar->view->rules->verbs;
    for (guint i = 0; i < verbs->len + G_N_ELEMENTS(openers); i++) {
        const char *word =
            i < verbs->len ? ((const struct verb *)verbs->pdata[i])->name : openers[i - verbs->len];
        if (is_one_slip(first->folded, word) &&
            read_with(grammar, text, first->start, first->next, word, result) &&
            (result->names_something || guess_is_slip(grammar->view, first, word)))
            return true;

        /*
         * Try a missing space, as in "bid5". The guess is dropped if the verb takes free text, or
         * "Sealed with a kiss" would become a `seal` order.
         */
        size_t length = strlen(word);
        if (g_ascii_strncasecmp(first->start, word, length) == 0 &&
            read_with(grammar, text, first->start, first->start + length, word, result) &&
            !result->loose)
            return true;
    }
    return false;
}

/* Such a line more likely answers our own "Did you mean" than leaves out a rare verb. */
static bool is_bare_answer(const struct word *first)
{
    struct word second;
    return (word_is(first, "yes") || word_is(first, "no")) && !word_read(first->next, &second);
}

/*
 * Tries each of the phase's verbs in front of the line. A guess is taken if the line names
 * something in the game, or if it is only numbers and makes a legal order. Legal orders are tried
 * first.
 */
static bool guess_missing_verb(const struct grammar *grammar, const struct phase *phase,
                               const char *text, const struct word *first, bool by_number,
                               reading *result)
{
    const GPtrArray *verbs = grammar->view->rules->verbs;
    bool fitted = false;
    for (int legal_only = 1; legal_only >= 0 && (legal_only || fitted); legal_only--) {
        for (guint i = 0; i < verbs->len; i++) {
            const struct verb *verb = verbs->pdata[i];
            if (!verb->read || verb->in_notation || !phase_takes(phase, verb) ||
                (verb->never_implied && is_bare_answer(first)) ||
                !read_with(grammar, text, first->start, first->start, verb->name, result))
                continue;
            fitted |= result->names_something;
            if (legal_only ? (result->names_something || (by_number && !result->loose)) &&
                                 grammar_passes_check(grammar, line_choice(result->line, 0))
                           : result->names_something)
                return true;
        }
    }
    return false;
}

/* An order after words that only lead up to it: "please bid 5", "place a prince in york". */
static bool guess_after_lead_in(const struct grammar *grammar, const char *text,
                                const struct word *first, reading *result)
{
    static const char *const lead_ins[] = {"place", "play", "please", "put", "use", NULL};
    static const char *const articles[] = {"a", "an", "my", "the", NULL};
    struct word second;
    if (!g_strv_contains(lead_ins, first->folded) || !word_read(first->next, &second))
        return false;
    bool article = g_strv_contains(articles, second.folded);
    const char *order = article ? second.next : first->next;

    /* Free text alone proves nothing, or "Use the seal with care" would become an order. */
    return read_with(grammar, text, first->start, order, "", result) &&
           (result->names_something || !result->loose);
}

/*
 * Whether a line of one word is a greeting or a signature. A seat's name alone could be an order
 * without its verb, but "Bob," opens a letter, and one's own name or initial ends it.
 */
static bool is_greeting_or_signature(const view *v, const struct word *first)
{
    struct word second;
    if (word_read(first->next, &second))
        return false;
    g_autofree char *own = text_fold(seat_name(v->g, v->seat));
    bool is_initial = g_utf8_strlen(first->folded, -1) == 1 && g_str_has_prefix(own, first->folded);
    return second.after_comma || is_initial || g_str_equal(first->folded, own);
}

bool guess_order(const struct grammar *grammar, const struct phase *phase, const char *typed,
                 reading *result)
{
    const char *text = skip_bullet(typed);
    struct word first;
    if (!word_read(text, &first))
        return false;
    if (guess_slip(grammar, text, &first, result))
        return true;
    if (word_is(&first, "always") || word_is(&first, "plan")) {
        if (!word_read(first.next, &first))
            return false;
        if (guess_slip(grammar, text, &first, result))
            return true;
    }
    if (guess_after_lead_in(grammar, text, &first, result))
        return true;
    if (is_greeting_or_signature(grammar->view, &first))
        return false;
    if (strcasestr(text, "then") &&
        read_with(grammar, text, first.start, first.start, "if", result))
        return true;
    return guess_missing_verb(grammar, phase, text, &first, !chat_is_outburst(typed), result);
}
