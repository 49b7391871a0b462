#include "report/flow.h"

#include <stdbool.h>
#include <string.h>

#define GAP "\x1F"   /* a space, unless the line breaks there */
#define JOINT "\x1E" /* nothing, but the line may break there */

/* Korean is wide, but has spaces. No line should start with a full stop or end with a bracket. */
static bool is_ideograph(gunichar c)
{
    return g_unichar_iswide(c) && g_unichar_type(c) == G_UNICODE_OTHER_LETTER &&
           g_unichar_get_script(c) != G_UNICODE_SCRIPT_HANGUL;
}

void flow_add_prose(GString *flow, const char *text)
{
    gunichar before = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (is_ideograph(c) && g_unichar_iswide(before) &&
            g_unichar_type(before) != G_UNICODE_OPEN_PUNCTUATION)
            g_string_append(flow, JOINT);
        g_string_append_unichar(flow, c == ' ' || g_unichar_iscntrl(c) ? (gunichar)*GAP : c);
        before = c;
    }
}

void flow_add_whole(GString *flow, const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(flow, g_unichar_iscntrl(c) ? ' ' : c);
    }
}

static int columns(const char *text, size_t length)
{
    int count = 0;
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(c))
            count += g_unichar_iswide(c) ? 2 : 1;
    }
    return count;
}

/* Appends the words that fit, and returns what is left. */
static const char *fill_line(GString *line, const char *flow, int width)
{
    int used = 0;
    while (*flow && *flow != '\n') {
        const char *word = flow + strspn(flow, GAP JOINT);
        size_t length = strcspn(word, GAP JOINT "\n");
        bool is_spaced = line->len > 0 && length > 0 && *flow == *GAP;
        used += is_spaced + columns(word, length);
        if (used > width && line->len > 0 && length > 0)
            return word;
        if (is_spaced)
            g_string_append_c(line, ' ');
        g_string_append_len(line, word, (gssize)length);
        flow = word + length;
    }
    return flow + (*flow == '\n');
}

GPtrArray *flow_wrap(const char *flow, int width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    do {
        GString *line = g_string_new(NULL);
        flow = fill_line(line, flow, width);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    } while (*flow);
    return lines;
}

int flow_width(const char *flow, int width)
{
    g_autoptr(GPtrArray) lines = flow_wrap(flow, width);
    int widest = 0;
    for (guint i = 0; i < lines->len; i++) {
        int line_width = columns(lines->pdata[i], strlen(lines->pdata[i]));
        widest = MAX(widest, line_width);
    }
    return widest;
}

void flow_repeat(GString *out, char c, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_c(out, c);
}
