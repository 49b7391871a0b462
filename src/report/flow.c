#include "report/flow.h"

#include <stdbool.h>
#include <string.h>

#include "base/text.h"

#define GAP "\x1F"   /* a space, unless the line breaks there */
#define JOINT "\x1E" /* nothing, but the line may break there */

/*
 * Whether a line may break next to this character without a space, as in Chinese and Japanese.
 * Korean is left out because it has spaces, and punctuation so that no line starts with a full
 * stop.
 */
static bool is_ideograph(gunichar c)
{
    return g_unichar_iswide(c) && g_unichar_type(c) == G_UNICODE_OTHER_LETTER &&
           g_unichar_get_script(c) != G_UNICODE_SCRIPT_HANGUL;
}

static bool may_break_between(gunichar before, gunichar c)
{
    return is_ideograph(c) && g_unichar_iswide(before) &&
           g_unichar_type(before) != G_UNICODE_OPEN_PUNCTUATION;
}

void flow_add_prose(GString *flow, const char *text)
{
    gunichar before = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        if (g_ascii_isprint(*text)) { /* nearly all, and GLib's tables are slow */
            g_string_append_c(flow, *text == ' ' ? *GAP : *text);
            before = 0;
            continue;
        }
        gunichar c = g_utf8_get_char(text);
        if (may_break_between(before, c))
            g_string_append(flow, JOINT);
        g_string_append_unichar(flow, g_unichar_iscntrl(c) ? (gunichar)*GAP : c);
        before = c;
    }
}

void flow_add_whole(GString *flow, const char *text)
{
    for (; *(text = text_copy_plain(flow, text)); text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(flow, g_unichar_iscntrl(c) ? ' ' : c);
    }
}

static int columns_of(gunichar c)
{
    return g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
}

static int columns(const char *text, size_t length)
{
    int count = 0;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at))
        count += g_ascii_isprint(*at) ? 1 : columns_of(g_utf8_get_char(at));
    return count;
}

/* Passes the words that fit on a line, and gives their width. Any `line` gets them. */
static int fill_line(GString *line, const char **flow, int width)
{
    int used = 0;
    for (bool begun = false; **flow && **flow != '\n';) {
        const char *word = *flow + strspn(*flow, GAP JOINT);
        size_t length = strcspn(word, GAP JOINT "\n");
        bool is_spaced = begun && length > 0 && **flow == *GAP;
        int more = is_spaced + columns(word, length);
        if (begun && length > 0 && used + more > width) {
            *flow = word;
            return used;
        }
        if (line && is_spaced)
            g_string_append_c(line, ' ');
        if (line)
            g_string_append_len(line, word, (gssize)length);
        used += more;
        begun |= length > 0;
        *flow = word + length;
    }
    *flow += **flow == '\n';
    return used;
}

GPtrArray *flow_wrap(const char *flow, int width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    do {
        GString *line = g_string_new(NULL);
        fill_line(line, &flow, width);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    } while (*flow);
    return lines;
}

/* Gives the width of the widest line. Any `out` gets them all. */
static int fill_lines(GString *out, const char *flow, int width)
{
    int widest = 0;
    while (*flow) {
        int used = fill_line(out, &flow, width);
        widest = MAX(widest, used);
        if (out)
            g_string_append_c(out, '\n');
    }
    return widest;
}

int flow_write(GString *out, const char *flow, int width)
{
    size_t start = out->len;
    int widest = fill_lines(out, flow, width);
    if (widest == 0)
        g_string_truncate(out, start);
    return widest;
}

int flow_width(const char *flow, int width)
{
    return fill_lines(NULL, flow, width);
}

void flow_repeat(GString *out, char c, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_c(out, c);
}
