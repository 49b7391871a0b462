/* Coming into a match, which always takes a confirming reply from the address that is to be used.
 */
#pragma once

#include "office/commands/request.h"

/* The name of the existing match that a word names, or NULL. The caller frees it. */
char *joining_find_match(const home *h, const char *word);

/* Makes an applicant, and mails it a request to confirm. */
member *joining_invite(step *s, enum role role, const char *name, const char *address, int seat);

/* An applicant has replied. It is freed. */
bool joining_confirm(step *s, member *applicant, const char *text, const char *in_reply_to,
                     GError **error);
