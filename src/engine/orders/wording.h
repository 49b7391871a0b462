/*
 * An order as plain words, and the other ways in which the same might have been written.
 * Its text is the folded words and any commas, with one space between each two.
 */
#pragma once

#include "engine/state/rules.h"

/* The caller frees it. */
char *wording_of(const char *text);

/* A game's list for one view. */
typedef struct synonyms synonyms;
synonyms *synonyms_of(const view *v);
void synonyms_free(synonyms *s);

/* The wordings of the seat's own things, with a space at each end. */
const GPtrArray *synonyms_own(const synonyms *s);

/* Whether a wording names one of the seat's own things. */
bool synonyms_find_own(const synonyms *s, const char *wording);

/*
 * Whether the wording has a game's synonym for a thing. Those for first words are common in chat.
 */
bool synonyms_find_word(const synonyms *s, const char *wording);

/* A verb of the phase for which a wording's first words are a synonym, or NULL. */
const struct verb *synonyms_find_verb(const synonyms *s, const rules *r, const struct phase *phase,
                                      const char *wording);

struct rewording {
    char *text;
    int cost;        /* the further it is from what was typed, the more */
    bool needs_name; /* it is no evidence of an order, unless it names something in the game */
};

/* Each wording that is one change away, as struct rewording. The caller frees the list. */
GArray *wording_changes(const synonyms *s, const rules *r, const char *wording);

/* The words from `first` up to `end`, with spaces between. The caller frees it. */
char *wording_join(char *const *words, guint first, guint end);
