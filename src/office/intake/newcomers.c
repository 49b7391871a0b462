#include "office/intake/newcomers.h"

#include "office/commands/joining.h"
#include "office/intake/script.h"

enum {
    LONGEST_MAIL = 1500, /* bytes */
    LONGEST_PLEA = 3,    /* words: "Help me please" */
};

/* Spam sells, so it has a link or a price. */
static const char *const selling_marks[] = {"://", "www.",    "$",           "€", "£",
                                            "%",   "million", "unsubscribe", NULL};

/*
 * A newcomer writes about themselves. An advertisement says "join us", "help you" or "your help".
 */
static const char *const selling_words[] = {"us", "our", "you", "now", "today", "thousands", NULL};
static const char *const club_words[] = {"game",    "games", "match", "matches",  "play",
                                         "playing", "seat",  "club",  "turnpost", NULL};

static bool sells(const char *text)
{
    for (const char *const *mark = selling_marks; *mark; mark++)
        if (strcasestr(text, *mark))
            return true;
    return false;
}

static bool asks(const char *sentence)
{
    int count = 0;
    int where = NONE; /* of the word that asks */
    bool is_about_club = false;
    bool is_selling = false;
    struct word before = {0};
    for (struct word word = {.next = sentence}; word_read(word.next, &word); count++) {
        if (where == NONE && (word_is(&word, "join") || word_is(&word, "help"))) {
            where = count;
            is_selling = word_is(&before, "your");
        } else if (where != NONE && where == count - 1) {
            is_selling |= g_strv_contains(selling_words, word.folded);
        }
        is_about_club |= g_strv_contains(club_words, word.folded);
        before = word;
    }
    bool is_order_to_reader = where == 0 && count > LONGEST_PLEA && !strchr(sentence, '?');
    return where != NONE && (is_about_club || !(is_selling || is_order_to_reader));
}

bool newcomer_asks(const letter *l)
{
    if (strlen(l->text) > LONGEST_MAIL || l->mail->may_be_list || sells(l->text) ||
        sells(l->mail->subject))
        return false;
    g_auto(script) lines = script_new(l->text);
    for (const char *each; (each = script_take(&lines));)
        if (asks(each))
            return true;
    return asks(l->mail->subject);
}

/* The name must end its clause: in "as Mary Ann" it is not "Mary". */
#define JOIN_PATTERN "\\bjoin +([a-z0-9-]+)(?: +as +([\\w-]+)(?= *(?:$|[.,!?;]|please|thank)))?"

/* "Watch" is an everyday word, so it must follow a wish. */
#define WATCH_PATTERN "\\b(?:(?:can|could|may) +i|(?:like|love|want) +to) +watch +([a-z0-9-]+)"

/* The pattern's groups are the match and any seat. */
static char *command_meant_by(const home *h, const char *text, const char *command,
                              const char *source)
{
    if (strlen(text) > LONGEST_MAIL || !strcasestr(text, command) || sells(text))
        return NULL;
    g_autoptr(GRegex) pattern = g_regex_new(source, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!g_regex_match(pattern, text, 0, &found))
        return NULL;
    g_autofree char *word = g_match_info_fetch(found, 1);
    g_autofree char *seat = g_match_info_fetch(found, 2);
    g_autofree char *name = joining_find_match(h, word);
    return name ? g_strconcat(command, " ", name, seat && *seat ? " as " : NULL, seat, NULL) : NULL;
}

char *newcomer_join_line(const home *h, const char *text)
{
    return command_meant_by(h, text, "join", JOIN_PATTERN);
}

char *newcomer_watch_line(const home *h, const char *text)
{
    return command_meant_by(h, text, "watch", WATCH_PATTERN);
}
