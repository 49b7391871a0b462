/* OpenPGP armour within the text itself (RFC 4880, sections 6 and 7). */
#pragma once

#include "mail/read/lines.h"

/* Leaves only the text of a signed message. The signature is not checked. */
void armour_remove(GArray *lines);

/* Whether the typed lines hold an encrypted message. */
bool armour_is_encrypted(const GArray *lines);
