#include "mail/read/lines.h"

#include <string.h>

#include "base/text.h"
#include "mail/limits.h"

enum {
    LONGEST_INITIALS = 12,
    TAB_WIDTH = 8,
    NO_BREAK_SPACE = 0xA0,
    PICTURE_PLACEHOLDER = 0xFFFC,
};

static void clear_line(void *line)
{
    g_free(((struct line *)line)->text);
}

GArray *lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(struct line));
    g_array_set_clear_func(lines, clear_line);
    return lines;
}

const char *lines_unindent(const char *text)
{
    while (text_is_blank(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

/* Passes ">", or the writer's initials or name and then ">". NULL if there is no such mark. */
static const char *skip_quote_mark(const char *text)
{
    text = lines_unindent(text);
    if (*text == '>')
        return text + 1;
    for (int i = 0; i < LONGEST_INITIALS && g_unichar_isalpha(g_utf8_get_char(text)); i++)
        text = g_utf8_next_char(text);
    bool is_mark = text[0] == '>' && (text[1] == '\0' || text[1] == ' ' || text[1] == '>');
    return is_mark ? text + 1 : NULL;
}

const char *lines_unmark(const char *text)
{
    for (const char *rest; (rest = skip_quote_mark(text));)
        text = rest;
    return lines_unindent(text);
}

static int count_quote_marks(const char *text)
{
    /* GroupWise puts its attribution between arrows, and does not mark the quote. */
    if (g_str_has_prefix(lines_unindent(text), ">>> ") && g_str_has_suffix(text, " >>>"))
        return 0;
    int marks = 0;
    while ((text = skip_quote_mark(text)))
        marks++;
    return marks;
}

static int measure_indent(const char *text)
{
    int columns = 0;
    for (; *text == ' ' || *text == '\t'; text++)
        columns += *text == '\t' ? TAB_WIDTH : 1;
    return columns;
}

static char *copy_visible(const char *text, size_t length)
{
    char *copy = g_malloc(length + 1);
    char *out = copy;
    char *visible_end = copy;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == PICTURE_PLACEHOLDER)
            continue;
        out += g_unichar_to_utf8(c == NO_BREAK_SPACE ? ' ' : c, out);
        if (!text_is_blank(c))
            visible_end = out;
    }
    *visible_end = '\0';
    return copy;
}

struct line *lines_add(GArray *lines, const char *text, size_t length, enum line_kind kind)
{
    struct line line = {.text = copy_visible(text, length), .kind = kind};
    line.depth = count_quote_marks(line.text);
    line.indent = measure_indent(line.text);
    if (line.depth > 0)
        line.kind = LINE_QUOTED;
    g_array_append_val(lines, line);
    return lines_at(lines, lines->len - 1);
}

bool lines_are_too_many(const GArray *lines)
{
    return lines->len > LIMIT_TEXT_LINES;
}

guint lines_skip_blank(const GArray *lines, guint index)
{
    while (index < lines->len && !*lines_at(lines, index)->text &&
           !lines_is(lines, index, LINE_RULE) && !lines_is(lines, index, LINE_QUOTE_TAG))
        index++;
    return index;
}

bool lines_is(const GArray *lines, guint index, enum line_kind kind)
{
    return index < lines->len && lines_at(lines, index)->kind == kind;
}

void lines_mark(GArray *lines, guint first, guint end, enum line_kind kind)
{
    for (guint i = first; i < end; i++)
        lines_at(lines, i)->kind = kind;
}
