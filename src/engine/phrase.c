#include "engine/phrase.h"

#include <stdio.h>
#include <string.h>

void phrase_clear(struct phrase *p)
{
    p->length = 0;
    p->text[0] = '\0';
}

void phrase_add_list(struct phrase *p, const char *format, va_list arguments)
{
    static const char ellipsis[] = "…";
    if (p->length >= PHRASE_SIZE - sizeof ellipsis)
        return;
    size_t room = PHRASE_SIZE - sizeof ellipsis - p->length;
    size_t wanted = (size_t)vsnprintf(p->text + p->length, room, format, arguments);
    if (wanted < room) {
        p->length += wanted;
        return;
    }
    const char *whole_to = NULL;
    g_utf8_validate(p->text, -1, &whole_to);
    memcpy(p->text + (whole_to - p->text), ellipsis, sizeof ellipsis);
    p->length = PHRASE_SIZE;
}

void phrase_add(struct phrase *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(p, format, arguments);
    va_end(arguments);
}

void phrase_item(struct phrase *p, const char *format, ...)
{
    if (p->length > 0)
        phrase_add(p, ", ");
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(p, format, arguments);
    va_end(arguments);
}

const char *phrase_or(const struct phrase *p, const char *otherwise)
{
    return p->length > 0 ? p->text : otherwise;
}
