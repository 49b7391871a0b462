#include "engine/phrase.h"

#include <stdio.h>
#include <string.h>

#include "base/ensure.h"
#include "base/text.h"

void phrase_clear(struct phrase *p)
{
    p->length = 0;
    p->text[0] = '\0';
}

static bool has_only_plain_fields(const char *format)
{
    for (; *format; format++)
        if (*format == '%' && format[1] != 's' && format[1] != 'd')
            return false;
    return true;
}

/* Gives `room` or more if the text was cut. vsnprintf() is slow for so many short texts. */
G_GNUC_PRINTF(3, 0)
static size_t print(char *out, size_t room, const char *format, va_list arguments)
{
    if (!has_only_plain_fields(format))
        return (size_t)vsnprintf(out, room, format, arguments);
    size_t length = 0;
    for (char digits[TEXT_NUMBER_SIZE]; *format && length < room; format++) {
        if (*format != '%') {
            out[length++] = *format;
            continue;
        }
        const char *text = *++format == 's' ? va_arg(arguments, const char *)
                                            : text_of_number(va_arg(arguments, int), digits);
        for (text = text ?: "(null)"; *text && length < room;)
            out[length++] = *text++;
    }
    out[MIN(length, room - 1)] = '\0';
    return length;
}

void phrase_add_va(struct phrase *p, const char *format, va_list arguments)
{
    static const char ellipsis[] = "…";
    if (p->length >= PHRASE_SIZE - sizeof ellipsis)
        return;
    size_t room = PHRASE_SIZE - sizeof ellipsis - p->length;
    size_t wanted = print(p->text + p->length, room, format, arguments);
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
    phrase_add_va(p, format, arguments);
    va_end(arguments);
}

void phrase_item(struct phrase *p, const char *format, ...)
{
    if (p->length > 0)
        phrase_add(p, ", ");
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(p, format, arguments);
    va_end(arguments);
}

const char *phrase_or(const struct phrase *p, const char *otherwise)
{
    return p->length > 0 ? p->text : otherwise;
}

struct phrase phrase_of_amounts(const struct names *words, const int *amounts, const char *if_none)
{
    ensure(words->words, "phrase_of_amounts() needs fixed words, but each %s is named by the match",
           words->noun);
    struct phrase text;
    phrase_clear(&text);
    for (int i = 0; i < words->word_count; i++)
        if (amounts[i] != 0)
            phrase_item(&text, "%d %s", amounts[i], words->words[i]);
    if (text.length == 0)
        phrase_add(&text, "%s", if_none);
    return text;
}

struct phrase phrase_of_names(const struct state *g, const struct names *names, const int *items,
                              int count)
{
    struct phrase text;
    phrase_clear(&text);
    for (int i = 0; i < count; i++)
        phrase_item(&text, "%s", name_of(g, names, items[i]));
    return text;
}
