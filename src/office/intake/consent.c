#include "office/intake/consent.h"

#include "engine/word.h"
#include "office/intake/script.h"

enum {
    LINES_WEIGHED = 4, /* further down is a signature, which may say anything */
};

static const char *const yes_words[] = {"yes",  "y",      "ok",      "okay",
                                        "sure", "accept", "confirm", NULL};
static const char *const no_words[] = {"no",      "stop", "cancel", "unsubscribe",
                                       "decline", "nope", NULL};
static const char *const doubtful_words[] = {
    "no",    "not",    "cannot", "can't",         "cant", "won't",  "don't",
    "sorry", "afraid", "pass",   "maybe",         "away", "office", "busy",
    "later", "never",  "unable", "unfortunately", NULL,
};

static bool has_word(const char *text, const char *const *words)
{
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        if (g_strv_contains(words, word.folded))
            return true;
    return false;
}

enum consent consent_of(const char *text)
{
    g_auto(script) lines = script_new(text);
    bool is_doubtful = false;
    const char *each = NULL;
    for (int i = 0; i < LINES_WEIGHED && (each = script_take(&lines)); i++) {
        struct word first;
        word_read(each, &first);
        if (g_strv_contains(yes_words, first.folded))
            return CONSENT_GIVEN;
        if (g_strv_contains(no_words, first.folded))
            return CONSENT_REFUSED;
        is_doubtful |= has_word(each, doubtful_words) || has_word(each, no_words);
    }
    return is_doubtful ? CONSENT_UNCLEAR : CONSENT_GIVEN;
}
