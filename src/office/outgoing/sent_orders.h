/*
 * Our mails are full of lines that read as orders, and replies quote them. To tell from these a
 * line that a player typed in the quote, a seat keeps hashes of this turn's: of how each such
 * phrase starts, wherever a wrapped line might start with it, and of how each mail ends.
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
