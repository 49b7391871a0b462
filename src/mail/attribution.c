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

/* As in "press all: …". The only colons within an attribution are in times and links. */
static bool has_label(const char *text)
{
    const char *colon = strstr(text, ": ");
    return colon && colon > text && !g_ascii_isdigit(colon[-1]);
}

static enum likeness judge_before_colon(const char *text)
{
    bool has_address = clue_has_address(text);
    bool has_time = clue_has_date(text) || clue_has_clock(text);
    bool has_verb = phrase_within(text, PHRASE_WROTE);
    if (has_address + has_time + has_verb >= 2)
        return CERTAIN;
    if (has_address || has_time || (has_verb && count_words(text) <= LONGEST_WITHOUT_DATE))
        return POSSIBLE;
    return UNLIKE;
}

static enum likeness judge_without_colon(const char *text)
{
    if (!clue_has_date(text))
        return UNLIKE;
    if (g_str_has_prefix(text, ">>>")) /* GroupWise */
        return CERTAIN;
    if (g_str_has_prefix(text, "--") && phrase_within(text, PHRASE_WROTE)) /* Zoho */
        return CERTAIN;
    if (!clue_has_address(text))
        return UNLIKE;
    if (phrase_starts(text, PHRASE_ON) && phrase_within(text, PHRASE_WROTE))
        return POSSIBLE;
    /* "2030/3/4 Judge <judge@example.net>" */
    bool starts_with_year = strspn(text, G_CSET_DIGITS) == strlen("2030");
    return starts_with_year && g_str_has_suffix(text, ">") ? POSSIBLE : UNLIKE;
}

static enum likeness judge(const char *text)
{
    if (has_label(text))
        return UNLIKE;
    if (g_str_has_suffix(text, ":") || g_str_has_suffix(text, "："))
        return judge_before_colon(text);
    return judge_without_colon(text);
}

/* An order that touches an attribution must not pass for the first half of it. */
static bool may_be_wrapped(const char *text, const char *next)
{
    if (clue_has_address(text) && phrase_within(text, PHRASE_WROTE))
        return true;
    if (!clue_has_date(text) || strcspn(text, G_CSET_DIGITS) > DATE_WITHIN)
        return false;
    if (g_str_has_suffix(text, "<") || phrase_starts(text, PHRASE_ON))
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

static struct attribution starting_at(const GArray *lines, guint index, const char *text)
{
    enum likeness likeness = judge(text);
    guint count = 1;
    if (likeness == UNLIKE && index + 1 < lines->len &&
        may_be_wrapped(text, lines_at(lines, index + 1)->text)) {
        g_autoptr(GString) joined = g_string_new(text);
        while (likeness == UNLIKE && count < MOST_LINES && index + count < lines->len &&
               continues(joined, lines_at(lines, index + count))) {
            g_string_append_printf(joined, " %s", lines_at(lines, index + count++)->text);
            likeness = judge(joined->str);
        }
    }
    return (struct attribution){
        .lines = likeness == UNLIKE ? 0 : count,
        .is_certain = likeness == CERTAIN,
    };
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
        struct attribution found = starting_at(lines, index, late_start);
        /* "press all: On 4 March 2030 Bob wrote:" is the player's, if nothing is quoted. */
        found.is_certain = found.is_certain && (clue_has_address(late_start) || found.lines > 1);
        while (late_start > text && strchr("- ", late_start[-1]))
            late_start--;
        found.offset = (size_t)(late_start - lines_at(lines, index)->text);
        if (found.lines > 0)
            return found;
    }
    return starting_at(lines, index, text);
}
