/* Authentication-Results (RFC 8601): what our own mail server found out about the sender. */
#pragma once

#include "mail/read/mime.h"

/* The name of a server that writes none, as Microsoft's do. */
#define AUTH_UNNAMED "unnamed"

/* Whether a server's name fits mail.authserv_id, which is a name, "*.DOMAIN" or AUTH_UNNAMED. */
bool auth_name_fits(const char *name, const char *authserv_id);

/* Whether the results that our server added, and no others, vouch for a domain. */
bool auth_vouches(const mime_part *root, const char *authserv_id, const char *domain);

bool auth_names_only_others(const mime_part *root, const char *authserv_id);

/* The server's name in each field, from the top, in lower case. The caller frees the list. */
GPtrArray *auth_names(const mime_part *root);
