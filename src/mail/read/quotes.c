#include "mail/read/quotes.h"

#include <string.h>

#include "mail/read/opener.h"
#include "mail/read/own_text.h"
#include "mail/read/phrases.h"
#include "mail/read/signature.h"

enum {
    NARROWEST_INDENT = 2,
    WIDEST_INDENT = 8, /* Each new indent costs a pass over the mail, so their number is bounded. */
};

/* A pass over a mail's lines, from the top. */
struct scan {
    GArray *lines;
    const struct mail_host *host;
    guint ours;     /* where our first line is; the number of lines if nowhere */
    bool has_typed; /* new text has been passed */
};

/*
 * Some programs quote with a mark such as "|". If the first two lines of a known quote have one,
 * every later line with that mark is quoted.
 */
static void adopt_odd_mark(GArray *lines, guint start, guint second)
{
    char odd_mark = opener_odd_mark(lines_at(lines, start));
    if (!odd_mark || opener_odd_mark(lines_at(lines, second)) != odd_mark)
        return;
    for (guint i = start; i < lines->len; i++)
        if (opener_odd_mark(lines_at(lines, i)) == odd_mark)
            lines_at(lines, i)->kind = LINE_QUOTED;
}

/*
 * Likewise for an indent that those two lines share. The line after a full one is quoted too, since
 * a program that wraps the quote again does not indent the words that spill over.
 */
static void adopt_indent(GArray *lines, guint start, guint second)
{
    int indent = MIN(lines_at(lines, start)->indent, lines_at(lines, second)->indent);
    indent = MIN(indent, WIDEST_INDENT);
    bool runs_on = false;
    for (guint i = start; indent >= NARROWEST_INDENT && i < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        if (line->indent >= indent || runs_on)
            line->kind = LINE_QUOTED;
        runs_on = line->indent >= indent && line->is_full &&
                  !strchr(".:?!", line->text[strlen(line->text) - 1]);
    }
}

/* Whether the quote that starts here is marked, so that answers may be within and below it. */
static bool adopt_marks(GArray *lines, guint start)
{
    guint second = lines_skip_blank(lines, start + 1);
    if (second < lines->len && !lines_is(lines, start, LINE_QUOTED)) {
        adopt_odd_mark(lines, start, second);
        adopt_indent(lines, start, second);
    }
    return lines_is(lines, start, LINE_QUOTED);
}

/* Where unmarked text ends: at a marked quote, another opener or our first line. */
static guint end_of_unmarked(const struct scan *s, guint index)
{
    for (; (index = lines_skip_blank(s->lines, index)) < s->ours; index++) {
        struct opener opener = opener_at(s->lines, index, s->host);
        if (lines_is(s->lines, index, LINE_QUOTED) || (opener.end > 0 && !opener.is_drawn))
            break;
    }
    return index;
}

/* Whether the unmarked lines under an opener are new. The real quote must come below them. */
static bool is_typed_under(const struct scan *s, struct opener opener)
{
    if (s->ours <= opener.end || (s->ours == s->lines->len && !opener.is_others) ||
        lines_is(s->lines, opener.end, LINE_QUOTED))
        return false;
    guint end = end_of_unmarked(s, opener.end);
    if (end == s->lines->len)
        return false;
    if (end == s->ours && !opener.is_others)
        return true;
    if (!opener.is_attribution)
        return false;
    if (!s->has_typed || (end == s->ours && lines_is(s->lines, end, LINE_QUOTED)))
        return true; /* Some programs put an attribution above a draft that is taken up again. */
    for (guint i = opener.end; i < end; i++)
        lines_at(s->lines, i)->is_doubtful = true;
    return false;
}

/* Marks an opener, and everything below it unless its quote is marked. Returns where to go on. */
static guint mark_opened_quote(struct scan *s, guint index, struct opener opener)
{
    if (opener.offset > 0) {
        lines_at(s->lines, index++)->text[opener.offset] = '\0';
        s->has_typed = true;
    }
    bool reads_on = is_typed_under(s, opener) || adopt_marks(s->lines, opener.end);
    guint end = reads_on ? opener.end : s->lines->len;
    lines_mark(s->lines, index, end, LINE_QUOTED);
    return end;
}

static void mark_quotes(struct scan *s)
{
    GArray *lines = s->lines;
    bool is_under_opener = false;
    for (guint i = 0; (i = lines_skip_blank(lines, i)) < lines->len;) {
        struct line *line = lines_at(lines, i);
        struct opener opener = opener_at(lines, i, s->host);
        if (opener.end > 0) {
            is_under_opener = true;
            i = mark_opened_quote(s, i, opener);
        } else if (line->kind != LINE_QUOTED && opener_is_our_first_line(lines, i)) {
            i = mark_opened_quote(s, i, (struct opener){.end = i});
        } else {
            s->has_typed |= line->kind == LINE_TYPED;
            line->is_doubtful = line->kind == LINE_QUOTED && !is_under_opener && i < s->ours &&
                                s->ours < lines->len;
            i++;
        }
    }
}

/*
 * A firm's mail server may put a warning above our first line, which is also where a player may
 * type. This marks such a warning, so that it is not read as the player's text.
 */
static void mark_warnings(GArray *lines, guint ours)
{
    bool is_in_quote = false;
    for (guint i = 0; i < ours && ours < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        is_in_quote |= line->kind == LINE_QUOTED;
        bool runs_on = i > 0 && line[-1].kind == LINE_NOTICE && line[-1].is_full &&
                       !g_str_has_suffix(line[-1].text, ".");
        if (is_in_quote && line->kind == LINE_TYPED &&
            (runs_on || phrase_within(line->text, PHRASE_WARNING)))
            line->kind = LINE_NOTICE;
    }
}

void quotes_mark(GArray *lines, const struct mail_host *host)
{
    own_text_reclaim(lines, host);
    struct scan s = {lines, host, .ours = opener_find_our_first_line(lines, 0)};
    mark_quotes(&s);
    mark_warnings(lines, s.ours);
    signature_mark(lines, !s.has_typed);

    /*
     * If no new text was found, we have probably misjudged, since nobody means to send nothing.
     * Mark all above our first line as doubtful, so that the sender can be told what was left out.
     */
    for (guint i = 0; !s.has_typed && s.ours < lines->len && i < s.ours; i++)
        lines_at(lines, i)->is_doubtful = true;
}
