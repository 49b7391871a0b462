/* Coming into a match, which always takes a confirming reply from the address that is to be used.
 */
#pragma once

#include "office/intake/request.h"

/* The existing match that a `join` or `watch` line names, or NULL. The caller frees it. */
char *joining_match_in(const home *h, const char *text);

/* Makes an applicant, and mails it a request to confirm. */
member *joining_invite(step *s, enum role role, const char *name, const char *address, int seat);

/* Forgets a change of address that has not been confirmed. */
void joining_cancel_move(match *m, const member *who);

/* An applicant has replied. It is freed. */
bool joining_confirm(step *s, member *applicant, const char *text, const char *in_reply_to,
                     GError **error);

/* Gives a seat to a new player, or to the bot if `address` is NULL. Nothing of the old one stays.
 */
bool joining_hand_over(step *s, member *seat, const char *address, GError **error);

/* Keeps the directory's list of matches with a free seat true of this one. */
bool joining_advertise(const match *m, GError **error);
