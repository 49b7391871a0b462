/* The contexts of the pages that both mail and the command line show. The caller owns each. */
#pragma once

#include "office/step/step.h"

/* For rules.md: the rulebook, with the game's orders and all the options. */
json_object *pages_games(const char *home_folder);
json_object *pages_rules(const struct game *game, GError **error);

/* The same for a match, with its components and only the verbs that it uses. */
json_object *pages_match_rules(const match *m, GError **error);

/* That without the terms, added to another page's context. */
bool pages_add_rulebook(json_object *context, const match *m, GError **error);

/* For status.md. NULL is the host. */
json_object *pages_status(const office *o, const match *m, const member *reader);

/* For review.md: a past turn. It fails with EX_DATAERR if there is no such turn. */
json_object *pages_review(const match *m, int turn, int viewer, GError **error);

/* For list.md: the matches that anyone may ask to join or to watch. */
json_object *pages_list(const office *o, GError **error);

/* For unabridged.md: all that this turn's mails to the member may have had to shorten. */
json_object *pages_unabridged(const match *m, const member *reader);

/*
 * For matches.md: the matches whose mail goes to this very address. `in_hand` is one that is being
 * changed, and so is newer than its file; or NULL.
 */
json_object *pages_matches(const office *o, const char *address, match *in_hand, GError **error);
