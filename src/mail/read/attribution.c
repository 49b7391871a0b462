#include "mail/read/attribution.h"

#include <string.h>

#include "mail/read/clues.h"
#include "mail/read/phrases.h"

enum {
    SHORTEST = 8, /* in bytes */
    LONGEST = 400,
    MOST_LINES = 3,     /* if it is wrapped */
    MOST_SCATTERED = 9, /* lines, if it has come apart */
    LONGEST_NAME = 3,   /* in words */
    LONGEST_DAY = 4,    /* in bytes: "Sept" */
    MOST_WORDS_IN_DATE = 10,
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

static const char *last_word(const char *text)
{
    const char *space = strrchr(text, ' ');
    return space ? space + 1 : text;
}

/*
 * Whether the text has a label, as "press all: …" does. An attribution has none: its only inner
 * colons are in times, links and brackets.
 */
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

/* "On 4 March", "4.3.2030", "Mon, 4 Mar", "man. 4. mar.", "Mar 4"; not "seal on 4 March". */
static bool starts_with_date(const char *text)
{
    size_t first = strcspn(text, " ");
    size_t digit = strcspn(text, G_CSET_DIGITS);
    if (digit > DATE_WITHIN)
        return false;
    bool names_day = first > 0 && strchr(",.", text[first - 1]) && digit > first;
    bool names_month = !g_unichar_islower(g_utf8_get_char(text)) && digit > first &&
                       first <= LONGEST_DAY && digit <= 2 * (first + 1);
    bool is_bullet = digit < first && !g_ascii_isdigit(text[1]) && text[1] != '\0' &&
                     strchr(".)", text[1]) && text[2] == ' ' && g_ascii_islower(text[3]);
    return (digit < first && !is_bullet) || names_day || names_month ||
           phrase_starts(text, PHRASE_ON);
}

/* "2030-03-04 09:15 GMT+01:00 The Judge": only a program gives the zone like that. */
static bool is_stamp_and_name(const char *text)
{
    const char *zone = strstr(text, " GMT");
    zone = zone ? zone : strstr(text, " UTC");
    return g_ascii_isdigit(*text) && zone && strpbrk(zone, "+-") == zone + strlen(" GMT") &&
           count_words(zone + 1) > 1 && count_words(zone + 1) <= 1 + LONGEST_NAME;
}

/* "… a écrit" or "… schrieb Judge", and not "… wrote to me". */
static bool ends_with_verb_or_name(const char *text)
{
    const char *last = last_word(text);
    const char *before = last > text ? last - 1 : last;
    while (before > text && before[-1] != ' ')
        before--;
    return !g_ascii_islower(*last) || phrase_within(before, PHRASE_WROTE);
}

/*
 * Judges a text that is known to have a date. A player's sentence may have one too, so the text
 * must also name the host, or have a verb such as "wrote" with an address or a time.
 */
static bool has_shape_of_attribution(const char *text, const struct mail_host *host)
{
    bool has_verb = phrase_within(text, PHRASE_WROTE);
    bool is_brief = count_words(text) <= MOST_WORDS_IN_DATE + LONGEST_NAME;
    if (clue_starts_with_host(text, host))
        return is_brief && (has_verb || clue_has_clock(text));
    if (!starts_with_date(text))
        return has_verb && clue_has_clock(text) && clue_has_address(text) && strstr(text, "> ");
    bool names_host =
        clue_find_host(text, host) || (host->name && *host->name && strcasestr(text, host->name));
    if (is_brief && names_host && (has_verb || clue_has_clock(text)))
        return true;
    if (has_verb)
        return clue_has_address(text) ||
               (is_brief && clue_has_clock(text) && ends_with_verb_or_name(text));
    return (is_brief && clue_ends_with_host(text, host)) || is_stamp_and_name(text);
}

static enum likeness judge_without_colon(const char *text, const struct mail_host *host)
{
    if (g_str_has_prefix(text, "----") && g_str_has_suffix(text, "----") &&
        phrase_within(text, PHRASE_WROTE)) /* Sony */
        return CERTAIN;
    if (!clue_has_date(text))
        return clue_has_address(text) && phrase_is(last_word(text), PHRASE_WROTE) ? POSSIBLE
                                                                                  : UNLIKE;
    if (g_str_has_prefix(text, ">>>")) /* GroupWise */
        return CERTAIN;
    if (g_str_has_prefix(text, "--") && phrase_within(text, PHRASE_WROTE)) /* Zoho */
        return CERTAIN;
    if (has_shape_of_attribution(text, host))
        return CERTAIN;
    if (phrase_starts(text, PHRASE_ON) && phrase_is(last_word(text), PHRASE_WROTE))
        return POSSIBLE;
    if (!clue_has_address(text))
        return UNLIKE;
    /* "2030/3/4 Judge <judge@example.net>" */
    g_autofree char *first_word = g_strndup(text, strcspn(text, " "));
    return clue_has_date(first_word) && g_str_has_suffix(text, ">") ? POSSIBLE : UNLIKE;
}

static bool ends_with_colon(const char *text)
{
    return g_str_has_suffix(text, ":") || g_str_has_suffix(text, "：");
}

static enum likeness judge(const char *text, const struct mail_host *host)
{
    if (has_label(text))
        return UNLIKE;
    if (!ends_with_colon(text))
        return judge_without_colon(text, host);
    return clue_has_date(text) && has_shape_of_attribution(text, host) ? CERTAIN
                                                                       : judge_before_colon(text);
}

/*
 * Whether the text may be the first line of a wrapped attribution. This is strict, or an order
 * typed just above an attribution would be taken for part of it.
 */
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

static bool is_in_brackets(const char *text)
{
    const char *bracket = strrchr(text, '<');
    return bracket && !strchr(bracket, '>');
}

/* Gmail may wrap before the bracket that closes the address, which then looks like a quote mark. */
static bool continues(const GString *start, const struct line *line)
{
    if (!*line->text || strlen(line->text) > LONGEST)
        return false;
    if (clue_has_date(line->text) && (clue_has_date(start->str) || clue_has_address(line->text)))
        return false;
    return line->kind == LINE_TYPED || (line->kind == LINE_QUOTED && is_in_brackets(start->str));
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

/*
 * Whether a line is a stray piece of an attribution, which no player would type on a line of its
 * own: a sender, a bracket or a verb.
 */
static bool is_scrap(const char *start, const struct line *line, const struct mail_host *host)
{
    if (strlen(line->text) > LONGEST || (line->kind != LINE_TYPED && !is_in_brackets(start)))
        return false;
    g_autofree char *plain = clue_plain(line->text);
    const char *text = plain + strspn(plain, "<>[](), ");
    g_autofree char *first_word = g_strndup(text, strcspn(text, " "));
    if (clue_has_date(text) && clue_has_date(start))
        return false;
    return !*text || *text == ':' || clue_has_address(first_word) ||
           clue_starts_with_host(text, host) ||
           (clue_has_clock(text) && clue_ends_with_host(text, host)) ||
           (phrase_starts(text, PHRASE_WROTE) && count_words(text) <= LONGEST_WITHOUT_DATE);
}

/* The line that carries on an attribution of which `start` has been read, or 0. */
static guint find_next_piece(const GArray *lines, guint index, guint last, const GString *start,
                             bool is_wrapped, const struct mail_host *host)
{
    guint next = lines_skip_blank(lines, last + 1);
    if (next >= lines->len || next >= index + MOST_SCATTERED || !*lines_at(lines, next)->text)
        return 0;
    const struct line *line = lines_at(lines, next);
    bool touches = is_wrapped && next == last + 1 && next < index + MOST_LINES;
    return (touches && continues(start, line)) || is_scrap(start->str, line, host) ? next : 0;
}

static struct attribution starting_at(const GArray *lines, guint index, const char *typed,
                                      const struct mail_host *host)
{
    g_autofree char *text = clue_plain(typed);
    if (runs_into_quote(text))
        return (struct attribution){.lines = 1, .is_certain = true};
    enum likeness best = judge(text, host);
    guint count = best == UNLIKE ? 0 : 1;
    const char *named = clue_find_host(text, host);
    bool names_host = named && named > text && named[-1] == '<'; /* a player types no brackets */
    bool is_wrapped =
        index + 1 < lines->len && may_be_wrapped(text, lines_at(lines, index + 1)->text);
    bool may_go_on = is_wrapped || clue_starts_with_host(text, host) ||
                     (clue_has_date(text) && starts_with_date(text));

    /*
     * Join the lines below, even if the text already looks like a whole attribution. If a last
     * piece such as "> wrote:" were left over, it would be taken for the start of a marked quote.
     */
    g_autoptr(GString) joined = g_string_new(text);
    for (guint last = index; may_go_on && !ends_with_colon(joined->str);) {
        bool lacks_end = best != CERTAIN || (last + 1 < lines->len &&
                                             ends_with_colon(lines_at(lines, last + 1)->text));
        last = find_next_piece(lines, index, last, joined, is_wrapped && lacks_end, host);
        if (last == 0)
            break;
        g_autofree char *piece = clue_plain(lines_at(lines, last)->text);
        g_string_append_printf(joined, " %s", piece);

        /*
         * Judge the joined text only if it ends as an attribution could. Otherwise a player's dated
         * sentence and the order below it might together look like one.
         */
        bool may_end = ends_with_colon(piece) || clue_has_address(joined->str) ||
                       phrase_within(piece, PHRASE_WROTE) || clue_starts_with_host(piece, host);
        enum likeness likeness = may_end ? judge(joined->str, host) : UNLIKE;
        if (likeness > best || (likeness == best && best == CERTAIN))
            count = last - index + 1;
        best = MAX(best, likeness);
    }
    return (struct attribution){.lines = count, .is_certain = best == CERTAIN || names_host};
}

/* Where "On 4 March" starts within a line, since some programs lose the break before it. */
static const char *find_late_start(const char *text)
{
    text += strspn(text, "- ");
    g_autofree char *plain = clue_plain(text);
    if (phrase_starts(plain, PHRASE_ON))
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
static bool is_notes_heading(const GArray *lines, guint index, const struct mail_host *host)
{
    const char *text = lines_at(lines, index)->text;
    if (!clue_has_address(text) || !clue_ends_with_host(text, host) ||
        !lines_is(lines, index + 1, LINE_TYPED))
        return false;
    const char *time = lines_unindent(lines_at(lines, index + 1)->text);
    return g_ascii_isdigit(*time) && clue_has_date(time) && clue_has_clock(time);
}

struct attribution attribution_at(const GArray *lines, guint index, const struct mail_host *host)
{
    const char *text = lines_unindent(lines_at(lines, index)->text);
    if (strlen(text) < SHORTEST || strlen(text) > LONGEST)
        return (struct attribution){0};
    if (is_notes_heading(lines, index, host))
        return (struct attribution){.lines = 2, .is_certain = true};

    const char *late_start = clue_has_date(text) ? find_late_start(text) : NULL;
    if (late_start) {
        struct attribution found = starting_at(lines, index, late_start, host);
        /*
         * Without an address, "press all: On 4 March 2030 Bob wrote:" may be the player's own
         * words, so it counts only if a quote follows.
         */
        found.is_certain = found.is_certain && (clue_has_address(late_start) || found.lines > 1);
        while (late_start > text && strchr("- ", late_start[-1]))
            late_start--;
        found.offset = (size_t)(late_start - lines_at(lines, index)->text);
        if (found.lines > 0)
            return found;
    }
    return starting_at(lines, index, text, host);
}
