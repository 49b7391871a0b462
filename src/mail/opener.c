#include "mail/opener.h"

#include <string.h>

#include "mail/attribution.h"
#include "mail/header_block.h"
#include "mail/incoming.h"
#include "mail/phrases.h"

enum {
    SHORTEST_BARE_RULE = 20,
    LONGEST_TITLE = 200, /* in bytes */
    MOST_RULES = 3,      /* such as an <hr>, a tag and a title */
};

static const char *skip_to_letter(const char *text)
{
    while (*text && !g_ascii_isalpha(*text))
        text++;
    return text;
}

/* Compares letters alone, and reads on into the lines below. */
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

bool opener_is_our_first_line(const GArray *lines, guint index)
{
    if (index >= lines->len)
        return false;
    for (const char *at = lines_at(lines, index)->text; *at; at++)
        if (*at == MAIL_FIRST_LINE[0] && spells(lines, index, at, MAIL_FIRST_LINE))
            return true;
    return false;
}

bool opener_is_bare_rule(const struct line *line)
{
    const char *text = lines_unindent(line->text);
    return line->kind == LINE_RULE ||
           (strlen(text) >= SHORTEST_BARE_RULE && text[strspn(text, "_")] == '\0');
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

/* The piece that ends an opener, by saying whose mail is quoted. */
static struct opener heading_at(const GArray *lines, guint index, const char *host,
                                bool is_under_rule)
{
    guint block = header_block_at(lines, index, host, is_under_rule);
    if (block > 0)
        return (struct opener){.end = lines_skip_blank(lines, index + block)};

    struct attribution attribution = attribution_at(lines, index, host);
    if (attribution.lines == 0)
        return (struct opener){0};
    guint end = lines_skip_blank(lines, index + attribution.lines);
    if (!attribution.is_certain && !is_quote(lines, end))
        return (struct opener){0};
    return (struct opener){end, attribution.offset, !is_under_rule};
}

/* Players draw rules too, so one counts only if something that proves a quote comes next. */
struct opener opener_at(const GArray *lines, guint index, const char *host)
{
    struct opener proven = {0};
    for (int rules = 0; rules <= MOST_RULES && index < lines->len; rules++) {
        const struct line *line = lines_at(lines, index);
        if (line->kind == LINE_QUOTED)
            break;
        if (opener_is_our_first_line(lines, index))
            return (struct opener){.end = rules > 0 ? index : 0};
        struct opener heading = heading_at(lines, index, host, rules > 0);
        if (heading.end > 0)
            return rules > 0 && heading.offset > 0 ? proven : heading;

        bool is_proof = line->kind == LINE_QUOTE_TAG || is_title(line);
        if (!is_proof && !is_ruled(line))
            break;
        index = lines_skip_blank(lines, index + 1);
        if (is_proof)
            proven.end = index;
    }
    return proven;
}
