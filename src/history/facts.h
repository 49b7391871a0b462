/*
 * The facts in a line of text: its numbers and its names. These are what `verify` holds a history
 * to, since all the other words are wording, which any release may change.
 */
#pragma once

#include "engine/state/rules.h"

enum word_kind {
    WORD_PLAIN,
    WORD_NUMBER,
    WORD_SEAT,
    WORD_THING, /* from a component's name, or from a player's order */
};

struct fact_word {
    const char *text; /* folded; equal words have the same pointer */
    enum word_kind kind;
    guint files;         /* a bit for each component file that has it in a name */
    bool continues_list; /* of numbers, as the 5 does in "2 5" and in "2, 5." */
};

typedef GArray fact_words; /* struct fact_word */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(fact_words, g_array_unref)

/* Knows a match's names, and owns the text of every word that it has read. */
typedef struct lexicon lexicon;

/* `files` maps each component file's name to its text. */
lexicon *lexicon_new(const struct seats *seats, json_object *files);
void lexicon_free(lexicon *l);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(lexicon, lexicon_free)

fact_words *facts_new(void);

/* Appends a text's words. "2d6-1" is 2, d, 6 and 1; only a minus that starts a word is a sign. */
void facts_read(lexicon *l, const char *text, fact_words *words);

/* Changes a word's count in a table keyed by pointers, and returns what it was. */
int facts_count(GHashTable *counts, const char *word, int change);

/* The words of `a` that are left when each word of `b` has struck one out. */
fact_words *facts_without(const fact_words *a, const fact_words *b);

static inline struct fact_word *facts_at(const fact_words *words, guint index)
{
    return &g_array_index(words, struct fact_word, index);
}

bool facts_have(const fact_words *words, enum word_kind kind);

/* Whether each list has a thing from the same component file: a card for a card, say. */
bool facts_have_like_things(const fact_words *a, const fact_words *b);

/* Whether `said` has only some of a list of numbers in `truth`, such as two dice of three. */
bool facts_cut_a_list(const fact_words *said, const fact_words *truth);

/* Whether two lists have the same words of one kind, in the same order. */
bool facts_run_alike(const fact_words *a, const fact_words *b, enum word_kind kind);

/* Whether two texts have the same numbers and seats, in the same order. */
bool facts_are_same(lexicon *l, const char *a, const char *b);

/* Whether one list has a word such as "wins", and the other its opposite. */
bool facts_are_opposed(const fact_words *a, const fact_words *b);
