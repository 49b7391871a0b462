#include "mail/read/opener.h"

#include <string.h>

#include "mail/read/attribution.h"
#include "mail/read/clues.h"
#include "mail/read/header_block.h"
#include "mail/read/phrases.h"

enum {
    SHORTEST_PROGRAMS_RULE = 20,
    FEWEST_FIELDS = 3,
    LONGEST_TITLE = 200, /* in bytes */
    MOST_RULES = 3,      /* such as an <hr>, a tag and a title */
};

static const char *skip_to_letter(const char *text)
{
    while (*text && !g_ascii_isalpha(*text))
        text++;
    return text;
}

/*
 * Whether `wanted` starts at `text`. Only letters are compared, and the match may run on into the
 * lines below, so that wrapping and quote marks do not matter.
 */
static bool spells(const GArray *lines, guint index, const char *text, const char *wanted)
{
    while (*(wanted = skip_to_letter(wanted))) {
        while (!*(text = skip_to_letter(text)) && ++index < lines->len)
            text = lines_at(lines, index)->text;
        if (*text != *wanted)
            return false;
        text++;
        wanted++;
    }
    return true;
}

const char *opener_our_first_line_in(const GArray *lines, guint index)
{
    for (const char *at = index < lines->len ? lines_at(lines, index)->text : ""; *at; at++)
        if (*at == MAIL_FIRST_LINE[0] && spells(lines, index, at, MAIL_FIRST_LINE))
            return at;
    return NULL;
}

bool opener_is_our_first_line(const GArray *lines, guint index)
{
    return opener_our_first_line_in(lines, index);
}

guint opener_find_our_first_line(const GArray *lines, guint index)
{
    while (index < lines->len && !opener_is_our_first_line(lines, index))
        index++;
    return index;
}

char opener_odd_mark(const struct line *line)
{
    const char *text = lines_unindent(line->text);
    if (*text && strchr("|:#%}", *text) && (text[1] == ' ' || text[1] == '\0'))
        return *text;
    return '\0';
}

static bool is_dash(gunichar c)
{
    return c == '_' || c == '=' || g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION;
}

/* A rule, with or without a title in it. One dash is a bullet. */
static bool is_ruled(const struct line *line)
{
    const char *text = lines_unindent(line->text);
    text += *text == '*';
    if (line->kind == LINE_RULE)
        return true;
    if (strlen(text) > LONGEST_TITLE || !is_dash(g_utf8_get_char(text)) ||
        !is_dash(g_utf8_get_char(g_utf8_next_char(text))))
        return false;
    if (g_str_equal(text, "--"))
        return false; /* a signature's separator */
    const char *last = g_utf8_prev_char(text + strlen(text));
    return is_dash(g_utf8_get_char(last)) || *last == '*';
}

static bool is_title(const struct line *line)
{
    const char *text = lines_unindent(line->text);
    if (is_ruled(line))
        return phrase_within(text, PHRASE_ORIGINAL);
    if (strlen(text) > LONGEST_TITLE)
        return false;
    g_autofree char *title = g_strndup(text, strlen(text) - g_str_has_suffix(text, ":"));
    return phrase_is(g_strchomp(title), PHRASE_ORIGINAL);
}

static bool is_quote(const GArray *lines, guint index)
{
    return lines_is(lines, index, LINE_QUOTED) || opener_is_our_first_line(lines, index) ||
           (index < lines->len && opener_odd_mark(lines_at(lines, index)));
}

static bool names_other(const char *text, const struct mail_host *host)
{
    return text && clue_has_address(text) && !clue_find_host(text, host);
}

/* The piece that ends an opener, by saying whose mail is quoted. */
static struct opener heading_at(const GArray *lines, guint index, const struct mail_host *host,
                                bool is_under_rule)
{
    if (lines_at(lines, index)->is_far)
        return (struct opener){0};
    struct header_block block = header_block_at(lines, index, host, is_under_rule);
    if (block.lines > 0)
        return (struct opener){.end = lines_skip_blank(lines, index + block.lines),
                               .is_others = names_other(block.sender, host)};

    struct attribution attribution = attribution_at(lines, index, host);
    if (attribution.lines == 0)
        return (struct opener){0};
    struct opener opener = {.end = lines_skip_blank(lines, index + attribution.lines),
                            .offset = attribution.offset,
                            .is_attribution = !is_under_rule};
    if (!attribution.is_certain && !is_quote(lines, opener.end))
        return (struct opener){0};
    for (guint i = index; i < index + attribution.lines; i++)
        opener.is_others |= names_other(lines_at(lines, i)->text, host);
    return opener;
}

/* An <hr> or a long row of underscores, as programs put above a quote. */
static bool is_programs_rule(const struct line *line)
{
    const char *text = lines_unindent(line->text);
    return line->kind == LINE_RULE ||
           (strlen(text) >= SHORTEST_PROGRAMS_RULE && text[strspn(text, "_")] == '\0');
}

/*
 * Signs of a quote that count only under a program's rule: the title of a mail of ours, or a few
 * header fields with a date.
 */
static bool hints_at_quote(const GArray *lines, guint index)
{
    const char *text = lines_unindent(lines_at(lines, index)->text);
    if (g_str_has_prefix(text + strcspn(text, " ,"), ", turn "))
        return true;
    guint fields = 0;
    bool has_date = false;
    for (; lines_is(lines, index + fields, LINE_TYPED) && fields < FEWEST_FIELDS; fields++) {
        text = lines_at(lines, index + fields)->text;
        if (!strstr(text, ": ") || g_ascii_islower(*text))
            break;
        has_date |= clue_has_date(text);
    }
    return fields == FEWEST_FIELDS && has_date;
}

/* Players draw rules too, so one counts only if something that proves a quote comes next. */
struct opener opener_at(const GArray *lines, guint index, const struct mail_host *host)
{
    struct opener proven = {0};
    bool is_under_programs_rule = false;
    for (int rules = 0; rules <= MOST_RULES && index < lines->len; rules++) {
        const struct line *line = lines_at(lines, index);
        if (line->kind == LINE_QUOTED)
            break;
        if (opener_is_our_first_line(lines, index))
            return (struct opener){.end = rules > 0 ? index : 0, .is_drawn = proven.end == 0};
        struct opener heading = heading_at(lines, index, host, rules > 0);
        if (heading.end > 0)
            return rules > 0 && heading.offset > 0 ? proven : heading;
        if (is_under_programs_rule && hints_at_quote(lines, index))
            return (struct opener){.end = index};

        bool is_proof = line->kind == LINE_QUOTE_TAG || is_title(line);
        if (!is_proof && !is_ruled(line))
            break;
        is_under_programs_rule = is_programs_rule(line);
        index = lines_skip_blank(lines, index + 1);
        if (is_proof)
            proven.end = index;
    }
    return proven;
}
