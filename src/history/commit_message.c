#include "history/commit_message.h"

#include <string.h>

#include "base/text.h"

#define WORD_JOINER "\u2060"

/* What starts a mention, or a reference to an issue, a request, a label, a snippet and so on. */
#define SIGILS "@#!$%&~^*["

enum {
    SHORTEST_COMMIT_ID = 7,
};

/* Whether a forge could read this character and the next as part of a link. */
static bool joins_a_link(const char *text, const char *at)
{
    bool follows_word = at > text && !g_ascii_isspace(at[-1]);
    if (!at[1] || g_ascii_isspace(at[1]))
        return false;
    if (*at == '.')
        return follows_word && at[1] != '.' && at[1] != '"';
    if (*at == ':')
        return !g_ascii_isdigit(at[1]);
    if (*at == '-') /* GH-1, and the keys of other trackers */
        return follows_word && g_ascii_isalpha(at[-1]) && g_ascii_isdigit(at[1]);
    return strchr(SIGILS, *at);
}

char *commit_message_defuse(const char *text)
{
    g_autofree char *plain = commit_message_plain(text);
    GString *safe = g_string_new(NULL);
    int digits = 0;
    for (const char *at = plain; *at; at++) {
        digits = g_ascii_isxdigit(*at) ? digits + 1 : 0;
        if (digits == SHORTEST_COMMIT_ID) {
            g_string_append(safe, WORD_JOINER);
            digits = 1;
        }
        g_string_append_c(safe, *at);
        if (joins_a_link(plain, at))
            g_string_append(safe, WORD_JOINER);
    }
    return g_string_free(safe, FALSE);
}

char *commit_message_plain(const char *text)
{
    g_autofree char *straight = text_without_overrides(text);
    GString *plain = g_string_new(straight);
    text_replace(plain, WORD_JOINER, "");
    return g_string_free(plain, FALSE);
}
