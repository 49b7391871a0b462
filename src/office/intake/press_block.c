#include "office/intake/press_block.h"

#include "engine/orders/guess.h"
#include "engine/play/addressees.h"
#include "office/commands/commands.h"

static bool is_blank(const char *text)
{
    struct word word;
    return !word_read(text, &word);
}

const char *press_block_skip_names(const request *r, const char *text)
{
    const play *p = r->step->match->play;
    g_autoptr(view) v = p ? play_view(p, r->seat ? r->seat->seat : EVERYONE) : NULL;
    g_autoptr(address_book) book = v ? address_book_of(v) : NULL;
    const char *rest = text;
    for (struct word word = {.next = text}; word_read(word.next, &word);) {
        struct name_match name =
            book ? address_book_match(book, word.start) : (struct name_match){0};
        if (name.whole)
            rest = word.next = name.next;
        else if (word_is(&word, "all") || word_is(&word, "moderator"))
            rest = word.next;
        else if (rest == text || !word_is(&word, "and"))
            break;
    }
    return rest;
}

static bool is_press_word(const struct word *word)
{
    return word_is(word, "press") || word_is(word, "broadcast") ||
           guess_is_slip(NULL, word, "press");
}

/* The closing line that comes before any other press does. */
static enum closer closer_ahead(script rest)
{
    for (const char *text; (text = script_take(&rest));) {
        struct word first;
        word_read(skip_bullet(text), &first);
        if (script_closer(text) != CLOSER_NONE)
            return script_closer(text);
        if (is_press_word(&first))
            break;
    }
    return CLOSER_NONE;
}

static bool opens_block(const request *r, const script *lines, const char *text,
                        const struct word *first)
{
    enum closer closer = closer_ahead(*lines);
    if (closer == CLOSER_OF_PRESS)
        return true;
    if (word_is(first, "broadcast"))
        return is_blank(first->next);
    if (strchr(text, ':'))
        return script_opens_block(text) && closer == CLOSER_END;
    if (!word_is(first, "press"))
        return closer == CLOSER_END && !strpbrk(text, "!?");

    /* Without a closing line, "Press on!" and "press bob I accept" are not headers. */
    struct word second;
    bool has_to = word_read(first->next, &second) && word_is(&second, "to");
    const char *names = has_to ? second.next : first->next;
    const char *rest = press_block_skip_names(r, names);
    if (rest != names && is_blank(rest))
        return true;
    g_autofree char *without_to = g_strconcat("press", names, NULL);
    return (has_to || closer == CLOSER_END) && !command_sounds_like_prose(without_to);
}

char *press_block_header(const request *r, const script *lines, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    if (!is_press_word(&first) || !opens_block(r, lines, text, &first))
        return NULL;
    const char *colon = strchr(text, ':') ? "" : ":";
    return word_is(&first, "broadcast") ? g_strconcat("press all", first.next, colon, NULL)
                                        : g_strconcat(text, colon, NULL);
}
