/* Joining, watching and changing address. Each is confirmed by a reply from the new address. */
#pragma once

#include "office/commands/request.h"

/* The name of the existing match that a word names, or NULL. The caller frees it. */
char *joining_find_match(const home *h, const char *word);

/* Makes an applicant, and mails it a request to confirm. */
member *joining_invite(step *s, enum role role, const char *name, const char *address, int seat);

/* Acts on an applicant's reply, which may also decline. The applicant is freed. */
bool joining_confirm(step *s, member *applicant, const char *text, const char *in_reply_to,
                     GError **error);
