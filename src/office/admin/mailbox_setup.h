/* Points a home at a hosted mailbox, and says what is left for the host to do. */
#pragma once

#include "office/admin/providers.h"
#include "office/home/office.h"

/*
 * Writes the settings, and returns the remaining steps, for the caller to print and free.
 * `account` is the mailbox's own address, or NULL if that is mail.address without its "+" part.
 * A home that names other servers already is refused, and left as it is.
 */
char *mailbox_setup(const office *o, const provider *p, const char *account, GError **error);
