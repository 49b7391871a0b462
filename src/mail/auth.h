/* Authentication-Results (RFC 8601): what our own mail server found out about the sender. */
#pragma once

#include "mail/mime.h"

/* Whether the topmost results under that server's name vouch for a domain. */
bool auth_vouches(const mime_part *root, const char *authserv_id, const char *domain);
