#include "mail/read/plain.h"

#include <string.h>

/* Mail programs wrap between these columns. */
enum {
    NARROWEST_WRAP = 70,
    WIDEST_WRAP = 80,
    /* Only a very long word, such as a link, makes a wrapped line shorter. */
    SHORTEST_FULL_LINE = 50,
    QUOTE_MARK_WIDTH = 2,
};

static const char *after_line(const char *line, size_t length)
{
    return line[length] ? line + length + 1 : line + length;
}

static void read_fixed(const char *text, GArray *lines)
{
    while (*text && !lines_are_too_many(lines)) {
        size_t length = strcspn(text, "\n");
        lines_add(lines, text, length, LINE_TYPED);
        text = after_line(text, length);
    }
}

struct flowed_line {
    size_t depth;
    const char *text; /* without its quote marks and stuffing */
    size_t length;
    bool is_separator;
};

static struct flowed_line split_flowed(const char *text)
{
    struct flowed_line line = {.depth = strspn(text, ">")};
    line.text = text + line.depth + (text[line.depth] == ' ');
    line.length = strcspn(line.text, "\n");
    line.is_separator = line.length == strlen("-- ") && strncmp(line.text, "-- ", line.length) == 0;
    return line;
}

static bool flows_into(const struct flowed_line *line, const struct flowed_line *next)
{
    return line->length > 0 && line->text[line->length - 1] == ' ' && !line->is_separator &&
           next->length > 0 && next->depth == line->depth && !next->is_separator;
}

static void read_flowed(const char *text, bool delete_space, GArray *lines)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    while (*text && !lines_are_too_many(lines)) {
        struct flowed_line line = split_flowed(text);
        text = after_line(line.text, line.length);
        struct flowed_line next = split_flowed(text);
        while (joined->len < line.depth)
            g_string_append_c(joined, '>');
        g_string_append_len(joined, line.text, (gssize)line.length);
        if (!flows_into(&line, &next)) {
            lines_add(lines, joined->str, joined->len, LINE_TYPED);
            g_string_truncate(joined, 0);
        } else if (delete_space) {
            g_string_truncate(joined, joined->len - 1);
        }
    }
}

static long width(const char *text)
{
    return g_utf8_strlen(text, -1);
}

/* How wide a line would be with the first word of the next one. */
static long width_with_word(const char *text, const char *next)
{
    return width(text) + 1 + g_utf8_strlen(next, (gssize)strcspn(next, " "));
}

static bool is_full(const char *text, const char *next)
{
    return *next && width(text) >= SHORTEST_FULL_LINE && width(text) <= WIDEST_WRAP &&
           width_with_word(text, next) > NARROWEST_WRAP;
}

/* Whether the line after a quoted one could be that line's last words. */
static bool may_have_spilled(const GArray *lines, guint index, long widest)
{
    if (!lines_is(lines, index, LINE_QUOTED) || !lines_is(lines, index + 1, LINE_TYPED))
        return false;
    const char *text = lines_at(lines, index)->text;
    const char *spill = lines_at(lines, index + 1)->text;
    return is_full(text, spill) && width_with_word(text, spill) > widest &&
           width(text) + 1 + width(spill) <= WIDEST_WRAP + QUOTE_MARK_WIDTH;
}

/*
 * Whether the unmarked line is surely the end of the quoted one. It is if it stands in the middle
 * of a quoted sentence, where nobody would type an answer.
 */
static bool has_spilled(const GArray *lines, guint index, long widest)
{
    const char *text = lines_at(lines, index)->text;
    return may_have_spilled(lines, index, widest) && lines_is(lines, index + 2, LINE_QUOTED) &&
           !strchr(".:?!", text[strlen(text) - 1]);
}

/*
 * Some programs wrap after they have quoted, so that the last words of a line land unmarked. Once
 * a mail has shown that its program does this, the doubtful cases are taken for the same.
 */
static void notice_wrapping(GArray *lines, guint first)
{
    long widest = 0;
    for (guint i = first; i < lines->len; i++)
        if (strchr(lines_at(lines, i)->text, ' ') && width(lines_at(lines, i)->text) <= WIDEST_WRAP)
            widest = MAX(widest, width(lines_at(lines, i)->text));

    int spills = 0;
    for (guint i = first; i + 1 < lines->len; i++)
        spills += has_spilled(lines, i, widest);

    for (guint i = first; i + 1 < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        line->is_full = is_full(line->text, line[1].text);
        if (spills > 1 ? may_have_spilled(lines, i, widest) : has_spilled(lines, i, widest))
            line[1].kind = LINE_QUOTED;
    }
}

/* An mbox puts ">" before a line that starts with "From ". */
static void unescape_from(GArray *lines, guint first)
{
    for (guint i = first; i < lines->len; i++) {
        struct line *line = lines_at(lines, i);
        bool in_quote =
            (i > 0 && lines_is(lines, i - 1, LINE_QUOTED)) || lines_is(lines, i + 1, LINE_QUOTED);
        if (g_str_has_prefix(line->text, ">From ") && !in_quote) {
            memmove(line->text, line->text + 1, strlen(line->text));
            line->kind = LINE_TYPED;
            line->depth = 0;
        }
    }
}

void plain_read(const char *text, enum plain_format format, GArray *lines)
{
    guint first = lines->len;
    if (format == PLAIN_FLOWED || format == PLAIN_FLOWED_DELSP)
        read_flowed(text, format == PLAIN_FLOWED_DELSP, lines);
    else
        read_fixed(text, lines);
    if (format == PLAIN_FIXED) {
        unescape_from(lines, first);
        notice_wrapping(lines, first);
    }
}
