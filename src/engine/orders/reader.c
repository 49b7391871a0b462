#include "engine/reader.h"

#include <string.h>

#include "base/text.h"
#include "engine/state/rules.h"

enum {
    MOST_DIGITS = 9,
};

bool read_fail(struct reader *r, const char *format, ...)
{
    if (r->why.length == 0) {
        va_list arguments;
        va_start(arguments, format);
        phrase_add_va(&r->why, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool peek_word(const struct reader *r, struct word *word)
{
    return word_read(r->at, word) && !word_ends_order(word);
}

bool peek_keyword(const struct reader *r, const char *const *keywords)
{
    struct word word;
    return peek_word(r, &word) && g_strv_contains(keywords, word.folded);
}

void take_word(struct reader *r, const struct word *word)
{
    r->at = word->next;
    r->names_something = true;
}

bool read_more(const struct reader *r)
{
    struct word word;
    return peek_word(r, &word);
}

static void spell_mark(struct reader *r, char mark)
{
    if (r->spelled)
        g_string_append_c(r->spelled, mark);
}

static void spell_plainly(struct reader *r, const char *text)
{
    if (!r->spelled)
        return;
    if (r->spelled->len > 0)
        spell_mark(r, ' ');
    g_string_append(r->spelled, text);
}

void spell(struct reader *r, const char *format, ...)
{
    if (!r->spelled)
        return;
    struct phrase text;
    phrase_clear(&text);
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&text, format, arguments);
    va_end(arguments);
    spell_plainly(r, text.text);
}

static struct name_match match_name(const struct reader *r, const struct names *names)
{
    return word_match_name(r->at, names, names_holder(names, r->view->g));
}

bool peek_name(const struct reader *r, const struct names *names)
{
    return match_name(r, names).whole;
}

static bool pass_name(struct reader *r, const struct names *names, struct name_match match,
                      int *index)
{
    if (match.index == NONE || match.rival != NONE)
        return false;
    *index = match.index;
    if (!match.whole)
        r->shortest_cut = MIN(r->shortest_cut, (int)(match.next - skip_blanks(r->at)));
    r->at = match.next;
    if (match.whole && names != &seat_names)
        r->names_something = true;
    else
        r->loose = true;
    return true;
}

static bool take_name(struct reader *r, const struct names *names, struct name_match match,
                      int *index)
{
    /*
     * Keep a comma in the spelling, or "iron, mine" would be read back as the one name iron-mine.
     */
    bool after_comma = *skip_blanks(r->at) == ',';
    if (!pass_name(r, names, match, index))
        return false;
    if (after_comma)
        spell_mark(r, ',');
    spell_plainly(r, name_of(r->view->g, names, *index));
    return true;
}

bool accept_alias(struct reader *r, const struct names *names, int *index)
{
    return pass_name(r, names, match_name(r, names), index);
}

bool accept_name(struct reader *r, const struct names *names, int *index)
{
    return take_name(r, names, match_name(r, names), index);
}

/* "plasma canon" is a slip for a whole name, and not one cut short with a stray word after it. */
static bool is_slip_in_later_word(const struct reader *r, const struct names *names,
                                  struct name_match match)
{
    if (r->strict || match.index == NONE || match.whole)
        return false;
    struct name_match guess = word_guess_name(r->at, names, names_holder(names, r->view->g));
    if (guess.index == NONE || guess.next <= match.next)
        return false;

    /*
     * Reject a guess that covers more words than the name has. In "7 of hea to bob" the name is cut
     * short, and "to" is not a misspelt part of it.
     */
    int spare_words = 1;
    for (const char *at = name_of(r->view->g, names, guess.index); *at; at++)
        spare_words += *at == ' ' || *at == '-';
    for (struct word word = {.next = r->at}; word.next < guess.next && word_read(word.next, &word);)
        spare_words--;
    return spare_words >= 0;
}

bool read_name(struct reader *r, const struct names *names, int *index)
{
    struct name_match match = match_name(r, names);
    if (!is_slip_in_later_word(r, names, match) && take_name(r, names, match, index))
        return true;
    if (r->strict)
        return read_fail(r, "there is no such %s", names->noun);

    const struct state *g = r->view->g;
    struct word word;
    bool present = peek_word(r, &word);
    struct name_match guess = word_guess_name(r->at, names, names_holder(names, g));
    if (match.rival != NONE && guess.next <= match.next)
        return read_fail(r, "\"%.*s\" could be %s or %s; write more of it",
                         (int)(match.next - word.start), word.start, name_of(g, names, match.index),
                         name_of(g, names, match.rival));

    const char *end = guess.next > word.next ? guess.next : word.end;
    g_autofree char *typed = g_strndup(word.start, present ? (size_t)(end - word.start) : 0);
    g_autofree char *why = names_explain(names, names_holder(names, g), typed);
    read_fail(r, "%s", why);
    if (guess.index == NONE)
        return false;
    *index = guess.index;
    r->at = guess.next;
    spell_plainly(r, name_of(g, names, *index));
    return true;
}

bool read_seat(struct reader *r, int *seat)
{
    return read_name(r, &seat_names, seat);
}

bool add_wish(struct reader *r, struct wishes *wishes, int item)
{
    if (pile_has(wishes, item))
        return read_fail(r, "the list names the same thing twice");
    if (list_full(wishes))
        return read_fail(r, "the list may name at most %d things", MOST_WISHES);
    pile_add(wishes, item);
    return true;
}

void skip_wish_link(struct reader *r, const struct wishes *wishes)
{
    struct word word;
    if (wishes->count > 0 && peek_keyword(r, KEYWORDS("or", "then")) && peek_word(r, &word))
        r->at = word.next;
}

bool read_wishes(struct reader *r, const struct names *names, struct wishes *wishes)
{
    int item = NONE;
    do {
        skip_wish_link(r, wishes);
        if (!read_name(r, names, &item) || !add_wish(r, wishes, item))
            return false;
    } while (read_more(r));
    return true;
}

bool accept_number(struct reader *r, const char *what, int low, int high, int *number)
{
    struct word word;
    if (!peek_word(r, &word))
        return false;
    const char *digits = word.folded + (word.folded[0] == '-' || word.folded[0] == '+');
    size_t count = strspn(digits, "0123456789");
    if (count == 0 || digits[count] != '\0')
        return false;

    gint64 given = count > MOST_DIGITS ? G_MAXINT64 : g_ascii_strtoll(word.folded, NULL, 10);
    if (given < low || given > high)
        read_fail(r, "%s must be from %d to %d", what, low, high);
    if (word.next[0] == ',' && strspn(word.next + 1, "0123456789") == 3)
        read_fail(r, "write %s without a comma", what);
    *number = (int)CLAMP(given, low, high);
    r->at = word.next;
    spell(r, "%d", *number);
    return true;
}

bool read_number(struct reader *r, const char *what, int low, int high, int *number)
{
    if (accept_number(r, what, low, high, number))
        return true;
    if (!read_more(r))
        return read_fail(r, "%s is missing", what);
    return read_fail(r, "%s must be a whole number in digits", what);
}

bool skip_keyword(struct reader *r, const char *keyword)
{
    struct word word;
    if (!word_read(r->at, &word) || !word_is(&word, keyword))
        return false;
    r->at = word.next;
    /* After words that a signature might fit, a keyword proves nothing: "Engineer at Acme". */
    r->names_something |= !r->loose;
    return true;
}

bool accept_keyword(struct reader *r, const char *keyword)
{
    if (!skip_keyword(r, keyword))
        return false;
    spell_plainly(r, keyword);
    return true;
}

bool read_keyword(struct reader *r, const char *keyword)
{
    if (accept_keyword(r, keyword))
        return true;
    read_fail(r, "the word \"%s\" is missing", keyword);
    if (r->strict)
        return false;

    struct word word;
    if (peek_word(r, &word) && text_slips(word.folded, keyword) == 1)
        r->at = word.next;
    spell_plainly(r, keyword);
    return true;
}

bool read_word(struct reader *r, const char *what, char word[NAME_SIZE])
{
    struct word next;
    if (!peek_word(r, &next))
        return read_fail(r, "%s is missing", what);
    size_t length = (size_t)(next.end - next.start);
    if (length >= NAME_SIZE)
        return read_fail(r, "%s is too long", what);
    g_strlcpy(word, next.start, length + 1);
    r->at = next.next;
    r->loose = r->has_free_text = true;
    spell_plainly(r, word);
    return true;
}

/* People write "else" in sentences, so it ends free text only in an `if`, and before a verb. */
static const char *end_of_text(const struct reader *r, const char *text)
{
    struct word word;
    struct word after;
    for (const char *at = text; r->conditional && word_read(at, &word); at = word.next)
        if (word_is(&word, "else") && word_read(word.next, &after) &&
            (word_is(&after, "if") || rules_verb(r->view->rules, after.folded)))
            return word.start;
    return text + strlen(text);
}

bool read_text(struct reader *r, const char *what, const char **text)
{
    const char *start = skip_blanks(r->at);
    if (*start == ':' && (start == r->at || skip_blanks(start + 1) != start + 1))
        start = skip_blanks(start + 1);
    r->at = end_of_text(r, start);

    const char *end = r->at;
    while (end > start && text_is_blank(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    if (end == start)
        return read_fail(r, "%s is missing", what);
    *text = g_string_chunk_insert_len(r->texts, start, end - start);
    r->loose = r->has_free_text = true;
    /* A leading colon is doubled, since reading the spelling back drops one after the verb. */
    if (*start == ':')
        spell_mark(r, ':');
    spell_plainly(r, *text);
    return true;
}

void mark_slot(struct reader *r)
{
    r->slot_end = r->spelled ? r->spelled->len : 0;
}

void mark_implied_subject(struct reader *r, int subject, const char *name)
{
    r->subject = subject;
    r->implied_subject = name;
}

void mark_subject(struct reader *r, int subject)
{
    r->subject = subject;
    mark_slot(r);
}

bool read_position(struct reader *r, int most)
{
    int position = r->position;
    if (!accept_number(r, "the order's number", 1, most, &position)) {
        if (position == NONE)
            return true;
        if (position > most)
            return read_fail(r, "there can be only %d such orders; number it to change one", most);
        spell(r, "%d", position);
    }
    r->position = position;
    mark_subject(r, position - 1);
    return true;
}
