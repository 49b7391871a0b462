#include "office/intake/closing.h"

#include "mail/read/phrases.h"

enum {
    LONGEST_CLOSING = 80, /* in bytes, with a name */
    LONGEST_NAME = 5,     /* in words */
};

static bool has_word(const char *text, const struct word *wanted)
{
    for (struct word word = {.next = text}; word_read(word.next, &word);)
        if (word_is(&word, wanted->folded))
            return true;
    return false;
}

/* Some or all of the name in From, or the seat's, with any initials. */
static bool is_own_name(const request *r, const char *text)
{
    bool has_name = false;
    for (struct word word = {.next = skip_bullet(text)}; word_read(word.next, &word);) {
        if (g_utf8_strlen(word.folded, -1) == 1)
            continue;
        if (!has_word(r->from_name ? r->from_name : "", &word) &&
            !(r->seat && has_word(r->seat->name, &word)))
            return false;
        has_name = true;
    }
    return has_name;
}

/* With `has_particles`, words after the first may be in lower case, as in "Ada van Dam". */
static bool could_be_name(const char *text, bool has_particles)
{
    int words = 0;
    for (struct word word = {.next = skip_bullet(text)}; word_read(word.next, &word); words++)
        if ((g_unichar_islower(g_utf8_get_char(word.start)) && (words == 0 || !has_particles)) ||
            words == LONGEST_NAME)
            return false;
    return words > 0 && !strpbrk(text, ":!?" G_CSET_DIGITS);
}

/* A closing may open a mail too, as "Thanks!" does, so a name must follow it. */
static bool starts_signature(const request *r, const script *lines, const char *text)
{
    if (strlen(text) > LONGEST_CLOSING)
        return false;
    bool follows_orders =
        r->understood + r->refused + (r->filing ? r->filing->taken + r->filing->refused : 0) > 0;
    if (follows_orders && is_own_name(r, text))
        return true;

    text = skip_bullet(text);
    const char *stop = text + strcspn(text, ",!.:;");
    g_autofree char *closing = g_strchomp(g_strndup(text, (size_t)(stop - text)));
    bool is_formal = follows_orders && *stop == ',';
    if (!phrase_is(closing, PHRASE_CLOSING) &&
        !(is_formal && phrase_within(closing, PHRASE_CLOSING) &&
          strlen(closing) <= LONGEST_CLOSING / 2))
        return false;
    script ahead = *lines;
    const char *name = *skip_bullet(stop) ? stop : script_take(&ahead);
    if (!name || strlen(name) > LONGEST_CLOSING)
        return false;
    bool is_order = r->filing && filing_weigh(r->filing, name, NULL) != SIGN_NONE;
    return is_own_name(r, name) || (name != stop && could_be_name(name, is_formal && !is_order) &&
                                    (!is_order || is_formal));
}

/*
 * Whether a line was added below the signature: a "PS", or a paragraph that starts in lower case.
 */
static bool is_afterthought(const script *lines, const char *text)
{
    struct word first;
    word_read(skip_bullet(text), &first);
    bool starts_paragraph = lines->next < 2 || !*skip_blanks(lines->lines[lines->next - 2]);
    return word_is(&first, "ps") || word_is(&first, "p.s") ||
           (starts_paragraph && g_unichar_islower(g_utf8_get_char(first.start)) &&
            !strpbrk(first.folded, "@.") && !g_str_has_prefix(first.next, "://"));
}

bool closing_covers(const request *r, const script *lines, const char *text)
{
    return (r->in_signature && !is_afterthought(lines, text)) || starts_signature(r, lines, text);
}
