#include "office/intake/consent.h"

#include "engine/word.h"
#include "office/intake/script.h"

enum {
    LINES_WEIGHED = 4, /* further down is a signature, which may say anything */
};

/*
 * These count wherever they stand in a line. The longest are first, since they win over their
 * parts.
 */
static const char *const yes_sayings[] = {
    "no problem",   "no worries", "why not",    "can't wait", "count me in", "deal me in",
    "sign me up",   "i am in",    "i'm in",     "im in",      "go ahead",    "sounds good",
    "sounds great", "sounds fun", "looks good", "love to",    "happy to",    "glad to",
    "let's play",   "let's go",   "of course",  "please do",  "yes",         "y",
    "yep",          "yeah",       "yup",        "ok",         "okay",        "sure",
    "accept",       "accepted",   "confirm",    "confirmed",  "agreed",      "gladly",
    "absolutely",   "definitely", NULL};
static const char *const doubts[] = {"no",     "not",           "but",   "if",    "wait",  "wrong",
                                     "maybe",  "cannot",        "can't", "won't", "don't", "sorry",
                                     "afraid", "unfortunately", NULL};

/* These count at the start of a line. */
static const char *const no_sayings[] = {
    "no",      "nope",         "stop",      "cancel",           "unsubscribe",
    "decline", "count me out", "remove me", "please remove me", "please unsubscribe",
    NULL};

/* What follows the saying with which a text starts, or NULL. */
static const char *after_saying(const char *text, const char *const *sayings)
{
    for (; *sayings; sayings++) {
        if (!starts_with_words(text, *sayings))
            continue;
        struct word word = {.next = text};
        for (struct word own = {.next = *sayings}; word_read(own.next, &own);)
            word_read(word.next, &word);
        return word.next;
    }
    return NULL;
}

static enum consent weigh_line(const char *text)
{
    bool says_yes = false;
    bool has_doubt = false;
    for (struct word word = {.next = text}; word_read(word.next, &word);) {
        const char *after = after_saying(word.start, yes_sayings);
        says_yes |= after != NULL;
        has_doubt |= !after && g_strv_contains(doubts, word.folded);
        word.next = after ? after : word.next;
    }
    if (says_yes)
        return has_doubt ? CONSENT_UNCLEAR : CONSENT_GIVEN;
    return after_saying(text, no_sayings) ? CONSENT_REFUSED : CONSENT_UNCLEAR;
}

char *consent_line(const char *text)
{
    g_auto(script) lines = script_new(text);
    const char *each = NULL;
    for (int i = 0; i < LINES_WEIGHED && (each = script_take(&lines)); i++)
        if (weigh_line(each) != CONSENT_UNCLEAR)
            return g_strdup(each);
    return NULL;
}

enum consent consent_of(const char *text)
{
    g_autofree char *line = consent_line(text);
    return line ? weigh_line(line) : CONSENT_UNCLEAR;
}
