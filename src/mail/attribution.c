#include "mail/attribution.h"

#include <string.h>

#include "mail/clues.h"
#include "mail/phrases.h"

enum {
    SHORTEST = 8, /* in bytes */
    LONGEST = 400,
    MOST_LINES = 3,
    SHORTEST_WRAPPED = 50,
    LONGEST_WITHOUT_DATE = 3, /* in words: "The Judge wrote:" */
    DATE_WITHIN = 28,         /* bytes from its start: "Il giorno mercoledì 5" */
};

enum likeness {
    UNLIKE,
    POSSIBLE,
    CERTAIN,
};

static int count_words(const char *text)
{
    int words = 1;
    for (; *text; text++)
        words += text[0] == ' ' && text[1] != ' ' && text[1] != ':';
    return words;
}

/* As in "press all: …". The only colons within an attribution are in times, links and brackets. */
static bool has_label(const char *text)
{
    const char *colon = strstr(text, ": ");
    bool in_brackets = colon && memchr(text, '(', (size_t)(colon - text)) && strstr(colon, "):");
    return colon && colon > text && !g_ascii_isdigit(colon[-1]) && !in_brackets;
}

static enum likeness judge_before_colon(const char *text)
{
    bool has_address = clue_has_address(text);
    bool has_time = clue_has_date(text) || clue_has_clock(text);
    bool has_verb =
        phrase_within(text, PHRASE_WROTE) ||
        (clue_has_date(text) && clue_has_clock(text) && phrase_within(text, PHRASE_SAID));
    bool names_day = phrase_starts(text, PHRASE_ON) && strchr(text, ','); /* "On Monday, " */
    if (has_address + (has_time || (names_day && strpbrk(text, G_CSET_DIGITS))) + has_verb >= 2)
        return CERTAIN;
    if (has_address || has_time ||
        (has_verb && (names_day || count_words(text) <= LONGEST_WITHOUT_DATE)))
        return POSSIBLE;
    return UNLIKE;
}

static enum likeness judge_without_colon(const char *text)
{
    if (g_str_has_prefix(text, "----") && g_str_has_suffix(text, "----") &&
        phrase_within(text, PHRASE_WROTE)) /* Sony */
        return CERTAIN;
    if (!clue_has_date(text))
        return clue_has_address(text) && g_str_has_suffix(text, " writes") ? POSSIBLE : UNLIKE;
    if (g_str_has_prefix(text, ">>>")) /* GroupWise */
        return CERTAIN;
    if (g_str_has_prefix(text, "--") && phrase_within(text, PHRASE_WROTE)) /* Zoho */
        return CERTAIN;
    if (!clue_has_address(text))
        return UNLIKE;
    if (phrase_starts(text, PHRASE_ON) && phrase_within(text, PHRASE_WROTE))
        return POSSIBLE;
    /* "2030/3/4 Judge <judge@example.net>" */
    g_autofree char *first_word = g_strndup(text, strcspn(text, " "));
    return clue_has_date(first_word) && g_str_has_suffix(text, ">") ? POSSIBLE : UNLIKE;
}

/* In Hebrew and Arabic, marks of direction follow the colon. */
static char *without_last_marks(const char *text)
{
    const char *end = text + strlen(text);
    while (end > text && g_unichar_type(g_utf8_get_char(g_utf8_prev_char(end))) == G_UNICODE_FORMAT)
        end = g_utf8_prev_char(end);
    return g_strndup(text, (size_t)(end - text));
}

static enum likeness judge(const char *line)
{
    g_autofree char *text = without_last_marks(line);
    if (has_label(text))
        return UNLIKE;
    if (g_str_has_suffix(text, ":") || g_str_has_suffix(text, "："))
        return judge_before_colon(text);
    return judge_without_colon(text);
}

/* An order that touches an attribution must not pass for the first half of it. */
static bool may_be_wrapped(const char *text, const char *next)
{
    if (clue_has_address(text) &&
        (phrase_within(text, PHRASE_WROTE) || (strstr(text, ">, ") && clue_has_clock(text))))
        return true;
    if (!clue_has_date(text) || strcspn(text, G_CSET_DIGITS) > DATE_WITHIN)
        return false;
    if (g_str_has_suffix(text, "<") || phrase_starts(text, PHRASE_ON) ||
        (clue_has_address(text) && phrase_starts(next, PHRASE_WROTE)))
        return true;
    return clue_has_clock(text) &&
           (next[0] == '<' || (strlen(text) >= SHORTEST_WRAPPED && clue_has_address(text)));
}

/* Gmail may wrap before the bracket that closes the address, which then looks like a quote mark. */
static bool continues(const GString *start, const struct line *line)
{
    if (!*line->text || strlen(line->text) > LONGEST)
        return false;
    if (clue_has_date(line->text) && (clue_has_date(start->str) || clue_has_address(line->text)))
        return false;
    const char *bracket = strrchr(start->str, '<');
    bool is_in_brackets = bracket && !strchr(bracket, '>');
    return line->kind == LINE_TYPED || (line->kind == LINE_QUOTED && is_in_brackets);
}

/* Some programs lose the break after the colon, so that the quote starts on the same line. */
static bool runs_into_quote(const char *text)
{
    const char *colon = strstr(text, ": ");
    if (!colon || !phrase_starts(text, PHRASE_ON))
        return false;
    g_autofree char *head = g_strndup(text, (size_t)(colon - text));
    return clue_has_date(head) && clue_has_address(head) && phrase_within(head, PHRASE_WROTE);
}

static struct attribution starting_at(const GArray *lines, guint index, const char *text,
                                      const char *host)
{
    enum likeness best = runs_into_quote(text) ? CERTAIN : judge(text);
    guint count = best == UNLIKE ? 0 : 1;
    const char *named = *host ? strcasestr(text, host) : NULL;
    bool names_host = named && named > text && named[-1] == '<'; /* a player types no brackets */
    if (best != CERTAIN && !g_str_has_suffix(text, ":") && index + 1 < lines->len &&
        may_be_wrapped(text, lines_at(lines, index + 1)->text)) {
        g_autoptr(GString) joined = g_string_new(text);
        for (guint n = 1; best != CERTAIN && n < MOST_LINES && index + n < lines->len &&
                          continues(joined, lines_at(lines, index + n));
             n++) {
            g_string_append_printf(joined, " %s", lines_at(lines, index + n)->text);
            enum likeness likeness = judge(joined->str);
            count = likeness > best ? n + 1 : count;
            best = MAX(best, likeness);
        }
    }
    return (struct attribution){.lines = count, .is_certain = best == CERTAIN || names_host};
}

/* Where "On 4 March" starts within a line, since some programs lose the break before it. */
static const char *find_late_start(const char *text)
{
    text += strspn(text, "- ");
    if (phrase_starts(text, PHRASE_ON))
        return NULL;
    for (const char *at = text + strlen(text) - 1; at > text; at--) {
        if (!g_ascii_isupper(at[0]) || !g_ascii_islower(at[1]) || at[2] != ' ')
            continue;
        const char word[] = {at[0], at[1], '\0'};
        if (phrase_is(word, PHRASE_ON) && strcspn(at, G_CSET_DIGITS) <= DATE_WITHIN &&
            clue_has_date(at))
            return at;
    }
    return NULL;
}

/* Lotus Notes writes the sender and the time on two lines, and no verb. */
static bool is_notes_heading(const GArray *lines, guint index, const char *host)
{
    const char *text = lines_at(lines, index)->text;
    if (!clue_ends_with_address(text, host) || !lines_is(lines, index + 1, LINE_TYPED))
        return false;
    const char *time = lines_unindent(lines_at(lines, index + 1)->text);
    return g_ascii_isdigit(*time) && clue_has_date(time) && clue_has_clock(time);
}

struct attribution attribution_at(const GArray *lines, guint index, const char *host)
{
    const char *text = lines_unindent(lines_at(lines, index)->text);
    if (strlen(text) < SHORTEST || strlen(text) > LONGEST)
        return (struct attribution){0};
    if (is_notes_heading(lines, index, host))
        return (struct attribution){.lines = 2, .is_certain = true};

    const char *late_start = clue_has_date(text) ? find_late_start(text) : NULL;
    if (late_start) {
        struct attribution found = starting_at(lines, index, late_start, host);
        /* "press all: On 4 March 2030 Bob wrote:" is the player's, if nothing is quoted. */
        found.is_certain = found.is_certain && (clue_has_address(late_start) || found.lines > 1);
        while (late_start > text && strchr("- ", late_start[-1]))
            late_start--;
        found.offset = (size_t)(late_start - lines_at(lines, index)->text);
        if (found.lines > 0)
            return found;
    }
    return starting_at(lines, index, text, host);
}
