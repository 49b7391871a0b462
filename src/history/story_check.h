/*
 * Holds the story that a history tells of a turn to the one that replaying it tells.
 *
 * The replay is in this release's words, and the history may be in another's. So lines may come in
 * any order, and the replay may tell more. But each line of the history must be borne out:
 *
 *   1. by a line of the same words; or else
 *   2. if it is in the form of a line that is left, such as "%s bids %d.", by one of that form,
 * with no number, seat or thing changed; or else
 *   3. being worded otherwise, by any line that is left, if that has all its numbers and does not
 *      name another seat or thing in place of one of its own.
 *
 * It works on the words as they are read, and never trusts how a record divides them into a form
 * and arguments. That serves format 1 too, and a forger gains nothing by claiming that format.
 */
#pragma once

#include "engine/play/journal.h"
#include "history/facts.h"

/* What was not the same, over all the turns checked. */
struct story_tally {
    int turn;             /* that is being checked; the caller sets it */
    int reworded;         /* lines of the history that only their facts bear out */
    int added;            /* lines of the replay that bear none out */
    GPtrArray *examples;  /* strings: one reworded line of each kind */
    GPtrArray *additions; /* and one added line of each kind */
    GHashTable *forms;    /* the kinds that have an example */
};

struct story_tally story_tally_new(void);
void story_tally_clear(struct story_tally *tally);

/*
 * `orders` is the text of all the turn's orders. A failure quotes the line that is not borne out.
 */
bool story_check(lexicon *l, const journal *stored, const journal *replayed, const char *orders,
                 struct story_tally *tally, GError **error);
