#include "office/intake/script.h"

#include <string.h>

#include "engine/word.h"

script script_new(const char *text)
{
    return (script){g_strsplit(text, "\n", -1), 0};
}

void script_clear(script *s)
{
    g_strfreev(s->lines);
}

const char *script_peek(const script *s)
{
    const char *text = s->lines[s->next];
    return text && *skip_blanks(text) ? text : NULL;
}

const char *script_take(script *s)
{
    while (s->lines[s->next] && !script_peek(s))
        s->next++;
    return s->lines[s->next] ? s->lines[s->next++] : NULL;
}

bool script_opens_block(const char *text)
{
    const char *colon = strchr(text, ':');
    return colon && !*skip_blanks(colon + 1);
}

enum closer script_closer(const char *text)
{
    struct word first;
    struct word second;
    struct word third;
    word_read(text, &first);
    word_read(first.next, &second);
    if (!g_str_has_prefix(first.folded, "end") || word_read(second.next, &third))
        return CLOSER_NONE;
    g_autofree char *what = g_strconcat(first.folded + strlen("end"), second.folded, NULL);
    if (g_str_equal(what, "press") || g_str_equal(what, "broadcast"))
        return CLOSER_OF_PRESS;
    return *what ? CLOSER_NONE : CLOSER_END;
}

char *script_take_block(script *s, const char *opener)
{
    g_autoptr(GString) block = g_string_new(opener);
    while (s->lines[s->next]) {
        const char *text = s->lines[s->next++];
        if (script_closer(text) != CLOSER_NONE)
            return g_string_free(g_steal_pointer(&block), FALSE);
        g_string_append_c(block, '\n');
        g_string_append(block, text);
    }
    return NULL;
}
