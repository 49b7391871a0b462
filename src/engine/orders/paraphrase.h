/*
 * Finds the orders that a line means, when it does not read as it stands.
 *
 * It searches outward from the typed words, the cheapest change first (see wording.h). Each wording
 * is tried as it is, with a first word put in front, and as a list of orders. The cheapest reading
 * wins, unless another is as cheap. If there is none, the search starts again from the
 * skimmed line (see skim.h), then from that without its commas, and last with each of the seat's
 * pieces put in as the order's subject. No change mends a typing slip or touches free text.
 */
#pragma once

#include "engine/orders/grammar.h"

/* Whether a line would be carried out, after the orders that are on file. */
typedef bool line_judge(const line *l, void *data);

/* For one mail. It borrows the grammar, and limits the work that the mail can cause. */
typedef struct paraphraser paraphraser;
paraphraser *paraphraser_new(const struct grammar *grammar, const struct phase *phase,
                             line_judge *judge, void *data);
void paraphraser_free(paraphraser *p);

/* Counts other work, as so many readings, towards that limit. False once it is reached. */
bool paraphraser_spend(paraphraser *p, int readings);

/* Notes an order that has been filed, since "it" in the next line is what that names. */
void paraphraser_note_order(paraphraser *p, const reading *read);

/* Each text has a line for each order. */
typedef struct meaning {
    char *lines;   /* to be filed; NULL if there is no reading */
    char *spelled; /* the same in their true spelling */
    char *rival;   /* the spelling of another reading that is as good, or NULL */
    int cost;
} meaning;

void meaning_clear(meaning *m);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(meaning, meaning_clear)

meaning paraphrase(paraphraser *p, const char *typed);

/* A verb of this phase for which the line's first words are a synonym, or NULL. */
const struct verb *paraphrase_first_word(paraphraser *p, const char *typed);

/* Whether a line has one of the game's other words for a thing. */
bool paraphrase_has_synonym(paraphraser *p, const char *typed);

/* Whether a line names a card or piece of the seat's. */
bool paraphrase_names_own(paraphraser *p, const char *typed);
