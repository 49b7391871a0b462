#include "mail/quotes.h"

#include "mail/opener.h"
#include "mail/signature.h"

static void mark(GArray *lines, guint first, guint end, enum line_kind kind)
{
    for (guint i = first; i < end; i++)
        lines_at(lines, i)->kind = kind;
}

static bool shows(const GArray *lines, guint index, enum line_kind kind)
{
    return lines_is(lines, index, kind) && *lines_at(lines, index)->text;
}

/* The first line of a kind that shows anything, or the number of lines. */
static guint find(const GArray *lines, enum line_kind kind)
{
    guint i = 0;
    while (i < lines->len && !shows(lines, i, kind))
        i++;
    return i;
}

/* Where a quote is known to start, a mark such as "|" on its first lines is its quote mark. */
static void adopt_odd_mark(GArray *lines, guint start)
{
    guint second = lines_skip_blank(lines, start + 1);
    if (second >= lines->len || lines_is(lines, start, LINE_QUOTED))
        return;
    char odd_mark = opener_odd_mark(lines_at(lines, start));
    if (!odd_mark || opener_odd_mark(lines_at(lines, second)) != odd_mark)
        return;
    for (guint i = start; i < lines->len; i++)
        if (opener_odd_mark(lines_at(lines, i)) == odd_mark)
            lines_at(lines, i)->kind = LINE_QUOTED;
}

/* Whether the lines from here on were typed between an attribution and its marked quote. */
static bool is_typed_above_quote(const GArray *lines, guint index, const char *host)
{
    for (; index < lines->len && !shows(lines, index, LINE_QUOTED); index++)
        if (opener_is_our_first_line(lines, index) ||
            (*lines_at(lines, index)->text && opener_at(lines, index, host).end > 0))
            return false;
    return opener_is_our_first_line(lines, index);
}

/* Marks an opener, and everything below it unless its quote is marked. Returns where to go on. */
static guint mark_opened_quote(GArray *lines, guint index, struct opener opener, const char *host)
{
    adopt_odd_mark(lines, opener.end);
    bool reads_on = lines_is(lines, opener.end, LINE_QUOTED) ||
                    (opener.is_attribution && is_typed_above_quote(lines, opener.end, host));
    guint end = reads_on ? opener.end : lines->len;
    if (opener.offset > 0)
        lines_at(lines, index++)->text[opener.offset] = '\0';
    mark(lines, index, end, LINE_QUOTED);
    return end;
}

static void mark_quotes(GArray *lines, const char *host)
{
    for (guint i = 0; (i = lines_skip_blank(lines, i)) < lines->len;) {
        struct opener opener = opener_at(lines, i, host);
        if (opener.end > 0)
            i = mark_opened_quote(lines, i, opener, host);
        else if (!lines_is(lines, i, LINE_QUOTED) && opener_is_our_first_line(lines, i))
            i = mark_opened_quote(lines, i, (struct opener){.end = i}, host);
        else
            i++;
    }
}

static void mark_below_bare_rule(GArray *lines)
{
    for (guint i = find(lines, LINE_TYPED) + 1; i < lines->len; i++) {
        if (opener_is_bare_rule(lines_at(lines, i))) {
            mark(lines, i, lines->len, LINE_QUOTED);
            return;
        }
    }
}

void quotes_mark(GArray *lines, const char *host)
{
    mark_quotes(lines, host);
    if (find(lines, LINE_QUOTED) == lines->len)
        mark_below_bare_rule(lines);
    signature_mark(lines, find(lines, LINE_TYPED) == lines->len);
}
