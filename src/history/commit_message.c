#include "history/commit_message.h"

#include <string.h>

#include "base/text.h"

#define WORD_JOINER "\u2060"

#define NOTHING_TOLD "Nothing happened in public."
#define CUT_MARK "The turn's page has the rest."

/* What starts a mention, or a reference to an issue, a request, a label, a snippet and so on. */
#define SIGILS "@#!$%~^*["

enum {
    SHORTEST_COMMIT_ID = 7,
    LONGEST_BODY = 64 * 1024,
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
    if (*at == '&') /* "&1" is an epic, and "R&D" nothing */
        return g_ascii_isdigit(at[1]);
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

char *commit_message_subject(const char *message)
{
    g_autofree char *first = g_strndup(message, strcspn(message, "\n"));
    return commit_message_plain(first);
}

static bool is_told(const struct entry *entry)
{
    return entry->audience == EVERYONE && !entry->is_summary &&
           (entry->kind == ENTRY_EVENT || entry->kind == ENTRY_NOTICE);
}

/* Every line is marked or indented, so that git takes none of a player's for a trailer. */
static void add_lines(GString *body, const char *mark, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **each = lines; *each; each++)
        if (*g_strchomp(*each))
            g_string_append_printf(body, "%s%s\n", mark, *each);
}

static char *body_of(const journal *story, size_t most)
{
    GString *body = g_string_new(NULL);
    const char *heading = NULL;
    for (guint i = 0; i < story->len; i++) {
        const struct entry *entry = journal_entry(story, i);
        if (entry->kind == ENTRY_HEADING && entry->audience == EVERYONE)
            heading = entry->text;
        if (!is_told(entry))
            continue;
        if (body->len > most) {
            g_string_append(body, "\n" CUT_MARK "\n");
            break;
        }
        if (heading && *heading)
            g_string_append_printf(body, "%s%s\n", body->len > 0 ? "\n" : "", heading);
        heading = NULL;
        add_lines(body, "- ", entry->text);
        add_lines(body, "  > ", entry->quote);
    }
    return g_string_free(body, FALSE);
}

void commit_message_add_story(GString *message, const journal *story)
{
    g_autofree char *body = body_of(story, LONGEST_BODY);
    g_string_append_printf(message, "\n%s", *body ? body : NOTHING_TOLD "\n");
}

bool commit_message_tells(const char *message, const journal *story)
{
    g_autofree char *body = body_of(story, G_MAXSIZE);
    g_autofree char *told = commit_message_plain(body);
    g_autofree char *found = commit_message_plain(message + strcspn(message, "\n"));
    g_auto(GStrv) told_lines = g_strsplit(told, "\n", -1);
    g_auto(GStrv) found_lines = g_strsplit(found, "\n", -1);
    char **next = told_lines;
    for (char **each = found_lines; *each; each++) {
        if (!**each || g_str_equal(*each, CUT_MARK) || (!*told && g_str_equal(*each, NOTHING_TOLD)))
            continue;
        while (*next && !g_str_equal(*next, *each))
            next++;
        if (!*next++)
            return false;
    }
    return true;
}
