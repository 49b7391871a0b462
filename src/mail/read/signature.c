#include "mail/read/signature.h"

#include <string.h>

#include "mail/read/phrases.h"

enum {
    LONGEST_SIGN_OFF = 120, /* in bytes, with a link */
    SHORTEST_DISCLAIMER = 150,
    LONGEST_DISCLAIMER = 4000,
};

/*
 * Makes the signature typed text again, for a mail that has no other. An editor's cursor often
 * lands in the signature's element, and the whole reply is then typed there.
 */
static void reclaim_signature(GArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        if (lines_is(lines, i, LINE_SIGNATURE))
            lines_at(lines, i)->kind = LINE_TYPED;
}

/*
 * "-- ", whose space many programs drop. The signature ends at the quote of a mail, which may hold
 * answers, but not at a single quoted line, which may be a motto.
 */
static void mark_below_separator(GArray *lines)
{
    bool in_signature = false;
    int quoted_in_a_row = 0;
    for (guint i = 0; i < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        quoted_in_a_row = line->kind == LINE_QUOTED ? quoted_in_a_row + 1 : 0;
        if (line->kind == LINE_QUOTED)
            in_signature = in_signature && quoted_in_a_row == 1;
        else if (g_str_equal(lines_unindent(line->text), "--"))
            in_signature = true;
        if (in_signature && line->kind == LINE_TYPED)
            line->kind = LINE_SIGNATURE;
    }
}

/* "Sent from my iPhone", which has no separator and would otherwise end up in press. */
static bool is_phones_sign_off(const char *text)
{
    text = lines_unindent(text);
    text += *text == '(';
    return strlen(text) <= LONGEST_SIGN_OFF && phrase_starts(text, PHRASE_SENT_FROM) &&
           phrase_within(text, PHRASE_DEVICE);
}

/* Whether a line was wrapped, rather than ended. An order may touch the end of a disclaimer. */
static bool runs_on(const GArray *lines, guint index)
{
    const struct line *line = lines_at(lines, index);
    return line->is_full && lines_is(lines, index + 1, LINE_TYPED) &&
           (!g_str_has_suffix(line->text, ".") || line[1].is_full);
}

/*
 * Marks a firm's disclaimer, and returns the line after the paragraph. Left in, it could be read as
 * orders, since wrapping can put a word such as "discard" or "secret" at the start of a line.
 */
static guint mark_if_disclaimer(GArray *lines, guint first)
{
    g_autoptr(GString) whole = g_string_new(lines_at(lines, first)->text);
    guint end = first + 1;
    for (; whole->len < LONGEST_DISCLAIMER && runs_on(lines, end - 1); end++)
        g_string_append_printf(whole, " %s", lines_at(lines, end)->text);
    if (whole->len < SHORTEST_DISCLAIMER || !phrase_within(whole->str, PHRASE_LEGALESE))
        return end;
    lines_mark(lines, first, end, LINE_NOTICE);
    return end;
}

void signature_mark(GArray *lines, bool nothing_typed)
{
    if (nothing_typed)
        reclaim_signature(lines);
    for (guint i = 0; i < lines->len;) {
        struct line *line = lines_at(lines, i);
        if (line->kind == LINE_TYPED && is_phones_sign_off(line->text))
            line->kind = LINE_NOTICE;
        bool may_disclaim =
            line->kind == LINE_TYPED && line->is_full && phrase_starts(line->text, PHRASE_NOTICE);
        i = may_disclaim ? mark_if_disclaimer(lines, i) : i + 1;
    }
    mark_below_separator(lines);
}
