/*
 * Cuts an order into words, past the case, accents and punctuation that do not matter.
 * A word or a match points into the text that it was read from, and owns nothing.
 */
#pragma once

#include "engine/names.h"

enum {
    WORD_SIZE = 128,
};

struct word {
    const char *start, *end; /* as typed, without quotes and punctuation around it */
    const char *next;        /* where the rest of the line starts */
    bool after_comma;
    bool after_dash;        /* a dash with spaces around it came before the word */
    char folded[WORD_SIZE]; /* empty at the end of the line */
};

/* Reads the first word of valid UTF-8. False if there is none. */
bool word_read(const char *text, struct word *word);

static inline bool word_is(const struct word *word, const char *folded)
{
    return word->folded[0] == folded[0] && g_str_equal(word->folded, folded);
}

/* Whether it ends the order before it. */
bool word_ends_order(const struct word *word);

/* Whether a text starts with all the words of another. */
bool starts_with_words(const char *text, const char *start);

const char *skip_blanks(const char *text);

/* Passes a list's bullet or number. */
const char *skip_bullet(const char *line);

/* The name that the next words spell: whole, with spaces for hyphens, or cut short. */
struct name_match {
    int index;        /* or NONE */
    int rival;        /* another that fits as well, or NONE */
    const char *next; /* what follows those words */
    bool whole;
};
struct name_match word_match_name(const char *text, const struct names *names, const void *holder);

/* The name that the next words are a typing slip for. */
struct name_match word_guess_name(const char *text, const struct names *names, const void *holder);

/* The first name that an order could not tell from another, by alias too; or NONE. */
int word_find_clash(const struct names *names, const void *holder);
