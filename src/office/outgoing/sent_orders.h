/*
 * Finds orders that a player typed inside the quoted text of a reply.
 *
 * Our own mails are full of lines that read as orders, and replies quote them. To tell the two
 * apart, each seat keeps hashes of what it was sent this turn: the first words of each phrase that
 * starts like an order, and the last words of each mail. Phrases in mid-line count too, since a
 * mail program may wrap a line anywhere.
 */
#pragma once

#include "store/match.h"

/* Notes a mail to a seat, given as Markdown. */
void sent_orders_note(const match *m, member *seat, const char *markdown);

/*
 * The lines of a quote that start as an order does, and that we did not write. None unless the
 * quote has the end of a mail that was noted, since nothing is known of any other text.
 */
GPtrArray *sent_orders_find_foreign(const match *m, const member *seat, const char *quote);
